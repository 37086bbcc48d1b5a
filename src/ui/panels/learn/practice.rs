//! Practice of one technique, on new positions without end.

use leptos::prelude::*;

use super::board::LessonBoard;
use crate::editor::remember_practice;
use crate::engine::explain::Technique;
use crate::engine::{Candidate, Cell, Digit};
use crate::ui::browser;
use crate::ui::browser::storage::Store;
use crate::ui::components::{Button, Icon, LetterKey, Lettered, Sheet, Waiting};
use crate::ui::state::Panels;
use crate::ui::state::asking::{Query, Queue};
use crate::words::practice::{Attempt, Feedback};
use crate::worker::learning::{Judge, NewExercise};

#[component]
pub fn PracticePanel(technique: Technique) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let seed = RwSignal::new(browser::random_seed());
    let attempts = RwSignal::new(Vec::new());
    let cursor = RwSignal::new(Cell::FIRST);
    let exercise =
        Query::new(Queue::Slow, move || Some(NewExercise { technique, seed: seed.get() }));
    let judgement = Query::new(Queue::Quick, move || {
        Some(Judge { technique, game: (*exercise.answer()?).clone()?, attempts: attempts.get() })
    });
    // The last feedback stays up until the next has come, so that the board does not flicker.
    let feedback = Memo::new(move |previous: Option<&Option<Feedback>>| {
        exercise.answer()?;
        judgement.answer().map_or_else(|| previous?.clone(), |feedback| (*feedback).clone())
    });
    let is_done =
        Memo::new(move |_| feedback.read().as_ref().is_some_and(|feedback| feedback.is_done));
    Effect::new(move || {
        if is_done.get() {
            // If there is no room, only a tick in the list is lost.
            let _ = remember_practice(&Store::Shared, technique);
        }
    });

    let attempt = move |attempt| {
        if feedback.read().is_some() && !is_done.get() {
            attempts.write().push(attempt);
        }
    };
    let mark =
        Callback::new(move |digit| attempt(Attempt::Mark(Candidate::new(cursor.get(), digit))));
    let another = move || {
        *seed.write() += 1;
        attempts.set(Vec::new());
    };
    let bar = move || {
        view! {
            <Button icon=Icon::Back label="Back" on_press=move || panels.go_back() />
            <Button class="skip" disabled=is_done on_press=move || attempt(Attempt::AskForHelp)>
                "Help me"
            </Button>
            <Button class:primary=is_done on_press=another>
                "Another"
            </Button>
        }
    };
    let words = move || {
        let Feedback { text, overlay, is_wrong, .. } = feedback.get()?;
        Some(view! {
            <span class:problem=is_wrong>
                <Lettered text overlay=overlay.clone() />
            </span>
            <LetterKey overlay />
        })
    };
    let key = move |digit: Digit| {
        view! {
            <Button class="key" on_press=move || mark.run(digit)>
                {digit.to_string()}
            </Button>
        }
    };
    view! {
        <LessonBoard
            heading=format!("{technique}: practice")
            label="Practice board"
            overlay=move || feedback.get().map(|feedback| feedback.overlay).unwrap_or_default()
            cursor
            on_digit=mark
        />
        <Sheet title="Practice" bar focus=".lesson-board [tabindex='0']">
            <div class="keypad practice-keys" role="group" aria-label="Keypad">
                {Digit::all().map(key).collect_view()}
            </div>
            <div class="card-words" aria-live="polite" aria-atomic="true">
                {words}
            </div>
            <Waiting on=exercise.wait on_cancel=move || panels.go_back() />
            <Waiting on=judgement.wait on_cancel=move || panels.go_back() />
        </Sheet>
    }
}
