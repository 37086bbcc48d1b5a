//! The choice of how to go back from a mistake that other moves have followed.

use leptos::prelude::*;

use crate::ui::components::{Button, Sheet};
use crate::ui::state::State;
use crate::words::count;

#[component]
pub fn GoBackPanel() -> impl IntoView {
    let State { offers, .. } = expect_context();
    move || {
        let way_back = offers.way_back()?;
        let moves = way_back.moves?;
        Some(view! {
            <Sheet title="Go back">
                <div class="row">
                    <Button class="primary" on_press=move || offers.take_out(way_back)>
                        "Take out only what is wrong"
                    </Button>
                    <Button on_press=move || offers.undo_moves(moves)>
                        {format!("Undo {moves} moves")}
                    </Button>
                </div>
                <p class="aside">
                    {format!(
                        "You made {} after the mistake. Undoing takes those out too, right or wrong.",
                        count(moves - 1, "move"),
                    )}
                </p>
            </Sheet>
        })
    }
}
