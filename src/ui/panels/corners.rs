//! The panel in which the user marks a grid's corners in a picture, if no grid or the wrong one was
//! found.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html::Img;
use leptos::prelude::*;
use web_sys::Element;

use super::grid_choice::{GridChoice, percent};
use crate::ui::browser::images::ObjectUrl;
use crate::ui::components::{Button, Sheet};
use crate::ui::state::{Opening, Photos, Source};
use crate::worker::scanning::{Corners, Scan};

const NAMES: [&str; 4] = ["Top left", "Top right", "Bottom right", "Bottom left"];
const AT_FIRST: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];
/// How far an arrow key moves a corner, as a fraction of the picture's width or height.
const NUDGE: f32 = 0.01;

#[component]
pub fn CornersPanel() -> impl IntoView {
    let photos = expect_context::<Photos>();
    move || {
        let (scan, grids) = (photos.to_mark.get()?, photos.grids.get());
        Some(if grids.is_empty() {
            view! { <Marking scan /> }.into_any()
        } else {
            view! { <GridChoice scan grids /> }.into_any()
        })
    }
}

#[component]
fn Marking(scan: Scan) -> impl IntoView {
    let opening = expect_context::<Opening>();
    let corners = RwSignal::new(scan.corners.unwrap_or(AT_FIRST));
    let address = StoredValue::new(ObjectUrl::of(&scan.file.0));
    let scan = StoredValue::new(scan);
    let read = move || {
        opening.open(Source::Picture(Scan { corners: Some(corners.get()), ..scan.get_value() }))
    };
    let bar = move || {
        view! {
            <h3>"Drag the rings to the grid’s corners"</h3>
            <Button class="primary" on_press=read>
                "Read"
            </Button>
        }
    };
    let picture = NodeRef::<Img>::new();
    let side = move |from: usize| {
        let end =
            move |corner: usize, axis: usize| move || percent(corners.get()[corner % 4][axis]);
        view! { <line x1=end(from, 0) y1=end(from, 1) x2=end(from + 1, 0) y2=end(from + 1, 1) /> }
    };
    view! {
        <Sheet title="Corners" is_tall=true bar>
            <div class="corners">
                <div>
                    <img src=address.read_value().to_string() alt="Your picture" node_ref=picture />
                    <svg aria-hidden="true">{(0..4).map(side).collect_view()}</svg>
                    {(0..4).map(|index| view! { <Handle index corners picture /> }).collect_view()}
                </div>
            </div>
        </Sheet>
    }
}

#[component]
fn Handle(index: usize, corners: RwSignal<Corners>, picture: NodeRef<Img>) -> impl IntoView {
    let place = move || corners.get()[index];
    let move_to =
        move |place: [f32; 2]| corners.write()[index] = place.map(|part| part.clamp(0.0, 1.0));
    let pointer = move |event: &PointerEvent| {
        let size =
            picture.get().map_or([1; 2], |image| [image.client_width(), image.client_height()]);
        [
            event.client_x() as f32 / size[0].max(1) as f32,
            event.client_y() as f32 / size[1].max(1) as f32,
        ]
    };
    // A drag keeps the corner at this offset from the pointer, so that a finger need not cover it.
    let grip = StoredValue::new(None::<[f32; 2]>);
    let take = move |event: PointerEvent| {
        grip.set_value(Some([0, 1].map(|axis| place()[axis] - pointer(&event)[axis])));
        let _ = event_target::<Element>(&event).set_pointer_capture(event.pointer_id());
    };
    let drag = move |event: PointerEvent| {
        if let Some(grip) = grip.get_value() {
            move_to([0, 1].map(|axis| pointer(&event)[axis] + grip[axis]));
        }
    };
    let nudge = move |event: KeyboardEvent| {
        let [x, y] = place();
        move_to(match event.key().as_str() {
            "ArrowLeft" => [x - NUDGE, y],
            "ArrowRight" => [x + NUDGE, y],
            "ArrowUp" => [x, y - NUDGE],
            "ArrowDown" => [x, y + NUDGE],
            _ => return,
        });
        event.prevent_default();
    };
    view! {
        <button
            type="button"
            aria-label=format!("{} corner", NAMES[index])
            style:left=move || percent(place()[0])
            style:top=move || percent(place()[1])
            on:pointerdown=take
            on:pointermove=drag
            on:lostpointercapture=move |_| grip.set_value(None)
            on:keydown=nudge
        ></button>
    }
}
