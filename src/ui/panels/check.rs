use leptos::prelude::*;

use crate::editor::Edit;
use crate::engine::diagnosis::Review;
use crate::engine::{Candidate, Grid};
use crate::ui::components::{Button, CardBody, OfferButton, Sheet, Waiting};
use crate::ui::state::asking::{Lane, Query};
use crate::ui::state::{Fleeting, State};
use crate::words::card::{Card, Highlight, Overlay};
use crate::words::diagnosis::Findings;
use crate::words::{count, short_list};
use crate::worker::questions::Check;

const NO_SOLUTION: &str = "The clues have no solution, so there is nothing to compare with.";

/// What is unfolded, and so drawn on the board.
#[derive(Clone, Copy, Default, PartialEq)]
enum Shown {
    #[default]
    Nothing,
    Finding(usize),
    Mistakes,
}

/// What is wrong with the puzzle or with the player's digits, and how to mend it.
#[component]
pub fn CheckPanel() -> impl IntoView {
    let State { editing, verdicts, panels, .. } = expect_context();
    let shown = editing.fleeting();
    let findings = move || {
        let Findings { fixes, causes, afterword, .. } = (*verdicts.diagnosis.answer()?).clone();
        let cards = [fixes, causes, afterword].into_iter().flatten().enumerate();
        Some(cards.map(|(index, card)| view! { <Finding index card shown /> }).collect_view())
    };
    // A broken puzzle is the news. In a sound one, the player's digits are.
    let is_broken = move || verdicts.is_help_due.get();
    view! {
        <Sheet title="Check">
            <Show
                when=move || editing.clues.get() != Grid::EMPTY
                fallback=|| view! { <p>"Type in a puzzle first."</p> }
            >
                <Show when=move || !is_broken()>
                    <MyDigits shown />
                    <h3>"The clues"</h3>
                </Show>
                <Waiting on=verdicts.diagnosis.wait on_cancel=move || panels.close() />
                <div class="list">{findings}</div>
                <Show when=is_broken>
                    <MyDigits shown />
                </Show>
            </Show>
        </Sheet>
    }
}

#[component]
fn Finding(index: usize, card: Card, shown: Fleeting<Shown>) -> impl IntoView {
    let is_open = Memo::new(move |_| shown.get() == Shown::Finding(index));
    let toggle =
        move || shown.set(if is_open.get() { Shown::Nothing } else { Shown::Finding(index) });
    let (title, offered) = (card.title.clone(), card.clone());
    view! {
        <div class="stack finding">
            <div class="offer">
                <Button class="entry" expanded=move || is_open.get() on_press=toggle>
                    {title}
                </Button>
                <OfferButton card=offered />
            </div>
            <Show when=move || is_open.get()>
                <CardBody card=card.clone() />
            </Show>
        </div>
    }
}

#[component]
fn MyDigits(shown: Fleeting<Shown>) -> impl IntoView {
    let State { editing, notices, overlays, .. } = expect_context();
    let review = Query::new(Lane::Quick, move || {
        Some(Check { puzzle: editing.clues.get(), marks: editing.board.read().marks() })
    });
    let checked = move || review.answer().filter(|_| shown.get() == Shown::Mistakes);
    overlays.draw(move || {
        let Review { wrong_digits, wrong_notes, .. } = (*checked()?).clone()?;
        // The player's own marks, even where a solution is showing.
        let (digits, notes) = editing.board.with(|it| (it.marks().digits, it.small_digits()));
        let faults = Overlay::highlighting([(Highlight::Fault, wrong_digits | wrong_notes)]);
        Some(Overlay { digits: Some(digits), notes: Some(notes), ..faults })
    });
    let result = move || {
        checked().map(|review| match &*review {
            None => NO_SOLUTION.into(),
            Some(review) if review.has_mistakes() => mistakes(review),
            Some(_) if editing.board.read().is_played() => "No mistakes so far.".into(),
            Some(_) => "You have no digits of your own yet.".into(),
        })
    };
    let reveal = move || {
        let (cell, Some(review)) = (editing.cursor(), review.answer()) else { return };
        match (*review).as_ref().map(|review| review.certain.get(cell)) {
            None => notices.warn(NO_SOLUTION),
            Some(None) => notices.tell(format!("The solutions differ at {cell}.")),
            Some(_) if editing.clues.get().get(cell).is_some() => {
                notices.tell("That is a clue. Select an empty cell first.")
            }
            Some(Some(digit)) => {
                editing.edit(Edit::Advance(vec![Candidate::new(cell, digit)], None));
                notices.tell(format!("It is {digit} at {cell}."));
            }
        }
    };
    view! {
        <div class="row">
            <Button on_press=move || shown.set(Shown::Mistakes)>"Check my digits"</Button>
            <Button disabled=move || review.answer().is_none() on_press=reveal>
                "Reveal this cell"
            </Button>
        </div>
        <p class="result" aria-live="polite">
            {move || result().unwrap_or_default()}
        </p>
    }
}

fn mistakes(&Review { wrong_digits, wrong_notes, .. }: &Review) -> String {
    let digits = (!wrong_digits.is_empty()).then(|| {
        format!("{}: {}.", count(wrong_digits.len(), "wrong digit"), short_list(wrong_digits))
    });
    let notes = (!wrong_notes.is_empty())
        .then(|| format!("Your notes rule out the right digit in {}.", short_list(wrong_notes)));
    digits.into_iter().chain(notes).collect::<Vec<_>>().join(" ")
}
