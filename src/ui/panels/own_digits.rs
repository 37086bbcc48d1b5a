//! The panel for someone who typed their own digits in as clues. While it is open, a tap on a cell
//! switches its digit between a clue and the player's.

use leptos::prelude::*;

use crate::ui::components::{Button, Sheet};
use crate::ui::state::{BoardFocus, Editing, Overlays, Panel, Panels};
use crate::words::card::{Highlight, Overlay};
use crate::words::count;

#[component]
pub fn OwnDigitsPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let overlays = expect_context::<Overlays>();
    // The cells are picked on the board, so the keyboard's focus belongs there and not in the
    // panel.
    let focus = expect_context::<BoardFocus>();
    request_animation_frame(move || focus.take());
    let own_cells = Memo::new(move |_| editing.board.read().own_digits().filled_cells());
    overlays.draw(move || {
        let highlighted = Overlay::highlighting([(Highlight::Involved, own_cells.get())]);
        Some(Overlay { hides_solution: true, ..highlighted })
    });
    let finish = move || {
        if own_cells.get().is_empty() { panels.close() } else { panels.open(Panel::Check) }
    };
    let bar = move || {
        view! {
            <h3 aria-live="polite">
                {move || format!("{} of yours", count(own_cells.get().len(), "digit"))}
            </h3>
            <Button class="primary" on_press=finish>
                "Done"
            </Button>
        }
    };
    view! {
        <Sheet title="Which digits are mine" bar>
            <p>
                "Tap each digit that you wrote in yourself. Another tap makes it a printed clue again."
                <span class="for-keyboard">" The arrow keys and Space work too."</span>
            </p>
        </Sheet>
    }
}
