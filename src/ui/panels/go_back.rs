//! The choice of how to go back from a mistake that other moves have followed.

use leptos::prelude::*;

use crate::ui::components::{Button, Sheet};
use crate::ui::state::{Editing, Offers, Overlays};
use crate::words::card::{Highlight, Overlay};
use crate::words::count;

#[component]
pub fn GoBackPanel() -> impl IntoView {
    let offers = expect_context::<Offers>();
    let editing = expect_context::<Editing>();
    // Only wrong digits are marked. A wrongly struck candidate is the cell's right digit, so
    // marking a cell with one strike would give that away.
    expect_context::<Overlays>().draw(move || {
        let wrong = offers.way_back()?.mistakes & editing.board.read().own_digits().filled_cells();
        Some(Overlay::highlighting([(Highlight::Fault, wrong)]))
    });
    move || {
        let way_back = offers.way_back()?;
        let moves = way_back.moves?;
        let bar = move || {
            view! { <h3>{format!("You made {} after the mistake", count(moves - 1, "move"))}</h3> }
        };
        Some(view! {
            <Sheet title="Go back" bar>
                <div class="row">
                    <Button class="primary" on_press=move || offers.take_out(way_back)>
                        "Take out only what is wrong"
                    </Button>
                    <Button on_press=move || offers.undo_moves(moves)>
                        "Undo my later moves too"
                    </Button>
                </div>
            </Sheet>
        })
    }
}
