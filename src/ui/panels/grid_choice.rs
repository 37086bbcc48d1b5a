//! Lets the user choose among the grids of a picture that has several.

use leptos::prelude::*;

use crate::ui::browser::images::ObjectUrl;
use crate::ui::components::{Button, Sheet};
use crate::ui::state::{Opening, Photos, Source};
use crate::worker::scanning::{Corners, Scan};

#[component]
pub fn GridChoice(scan: Scan, grids: Vec<Corners>) -> impl IntoView {
    let opening = expect_context::<Opening>();
    let photos = expect_context::<Photos>();
    let address = StoredValue::new(ObjectUrl::of(&scan.file.0));
    let scan = StoredValue::new(scan);
    let bar = move || {
        view! {
            <h3>"Tap your grid"</h3>
            <Button on_press=move || photos.grids.set(Vec::new())>"None of these"</Button>
        }
    };
    let choice = move |(corners, number): (Corners, usize)| {
        let read = move || {
            opening.open(Source::Picture(Scan { corners: Some(corners), ..scan.get_value() }))
        };
        let middle =
            |axis: usize| percent(corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0);
        view! {
            <Button class="grid-choice" label=format!("Grid {number}") on_press=read style:left=middle(0) style:top=middle(1)>
                {number.to_string()}
            </Button>
        }
    };
    view! {
        <Sheet title="Corners" is_tall=true bar>
            <div class="corners">
                <div>
                    <img src=address.read_value().to_string() alt="Your picture" />
                    {grids.into_iter().zip(1..).map(choice).collect_view()}
                </div>
            </div>
        </Sheet>
    }
}

/// Writes a fraction of the picture as a CSS length.
pub fn percent(part: f32) -> String {
    let tenths = (part * 1000.0).round() as u32;
    format!("{}.{}%", tenths / 10, tenths % 10)
}
