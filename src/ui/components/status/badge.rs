//! The few words in the corner of the status area: the clue count while entering clues, and while
//! playing the level of difficulty, or what is wrong with the number of solutions.

use leptos::prelude::*;

use crate::service::Verdict;
use crate::ui::state::{Editing, Panels, Verdicts};
use crate::words::{capitalised, count, verdict};

#[component]
pub fn Badge() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let verdicts = expect_context::<Verdicts>();
    let panels = expect_context::<Panels>();
    let has_too_few = move || !editing.is_playing.get() && editing.clues.get().has_too_few_clues();
    // A hint or a duplicate takes over the status headline. If the clues have no solution or
    // several, the badge then has to say so.
    let is_verdict_displaced = move || panels.is_hint_up() || !editing.duplicates.read().is_empty();
    let text = move || match (editing.clues.get().clue_count(), verdicts.verdict.get().settled()) {
        (0, _) => String::new(),
        (clues, _) if !editing.is_playing.get() => count(clues, "clue"),
        (_, Some(broken @ (Verdict::Multiple | Verdict::None))) if is_verdict_displaced() => {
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
