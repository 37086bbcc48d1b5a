//! The few words in the corner of the status area. While entering they count what is in, and while
//! playing they give the level of difficulty, or what is wrong with the number of solutions.

use leptos::prelude::*;

use crate::service::Verdict;
use crate::ui::state::{Counter, Editing, Panels, Verdicts, has_too_few_clues};
use crate::words::{self, capitalised, verdict};

#[component]
pub fn Badge() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let counter = expect_context::<Counter>();
    let verdicts = expect_context::<Verdicts>();
    let panels = expect_context::<Panels>();
    let has_too_few = move || !editing.is_playing.get() && has_too_few_clues(&editing.board.read());
    // A hint or a fault takes over the status headline. If the clues have no solution or several,
    // the badge then has to say so.
    let is_verdict_displaced = move || panels.is_hint_up() || !editing.faults.read().is_empty();
    let text = move || match counter.settled() {
        // A fault's headline needs the room, or else it would push the board from under a finger.
        _ if editing.aim.get().drawing.is_some() && !editing.faults.read().is_empty() => {
            String::new()
        }
        _ if !editing.is_playing.get() => words::editing::entered(&editing.board.read()),
        Some(broken @ (Verdict::Multiple | Verdict::None)) if is_verdict_displaced() => {
            capitalised(verdict::name(broken))
        }
        _ => verdicts.level().map(|level| capitalised(&level.to_string())).unwrap_or_default(),
    };
    view! {
        <p
            class="badge"
            class:too-few=has_too_few
            title=move || has_too_few().then(verdict::too_few_clues)
        >
            {text}
        </p>
    }
}
