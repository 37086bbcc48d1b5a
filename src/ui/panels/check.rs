//! The Check panel, which says whether the game has a mistake and what is wrong with the clues.
//!
//! Each result is a *card*: some words, an *overlay* to draw on the board, and perhaps an *offer*,
//! which is an action that the user may take.

use leptos::prelude::*;

use crate::editor::Edit;
use crate::engine::{Candidate, Grid};
use crate::service::Verdict;
use crate::ui::components::{
    Button, CardBody, OfferButton, Sheet, UnlessUnsure, Waiting, WithPuzzle,
};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{
    Counter, Editing, Notices, Offers, Overlays, Panels, ResetOnEdit, Verdicts,
};
use crate::words::card::Card;
use crate::words::diagnosis::Findings;
use crate::worker::helping::Check;

#[component]
pub fn CheckPanel() -> impl IntoView {
    view! {
        <Sheet title="Check">
            <WithPuzzle>
                <UnlessUnsure reason="A misread cell can make a right digit look wrong, and a wrong one right.">
                    <Results />
                </UnlessUnsure>
            </WithPuzzle>
        </Sheet>
    }
}

/// Shows whether the player has made a mistake. The findings about the clues are shown too, unless
/// the player has begun and the clues are known to have exactly one solution.
#[component]
fn Results() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let counter = expect_context::<Counter>();
    let check =
        Query::new(Queue::Quick, move || Some(Check(editing.game.get(), editing.excuses())));
    let checked = move || (*check.answer()?).clone();
    let is_played = move || editing.game.read().has_progress();
    let verdict = move || {
        let (card, _) = checked().filter(|_| is_played())?;
        Some(view! { <CardBody heading=card.title.clone() card /> })
    };
    let are_clues_news = move || !is_played() || counter.settled() != Some(Verdict::Unique);
    view! {
        <div class="stack result" aria-live="polite">
            {verdict}
        </div>
        <Show when=are_clues_news>
            <Clues />
        </Show>
        {move || checked().map(|(_, certain)| view! { <Reveal certain /> })}
    }
}

/// Shows what was found out about the clues and, if they are wrong, how to mend them.
#[component]
fn Clues() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let verdicts = expect_context::<Verdicts>();
    let panels = expect_context::<Panels>();
    let unfolded = editing.reset_on_edit();
    let findings = move || {
        // Some findings offer to change a clue, which must wait until the kind is settled.
        if verdicts.other_kind().is_some() {
            return None;
        }
        let Findings { causes, afterword, .. } = (*verdicts.diagnosis.answer()?).clone();
        let cards = [causes, afterword].into_iter().flatten().enumerate();
        Some(cards.map(|(index, card)| view! { <Finding index card unfolded /> }).collect_view())
    };
    view! {
        <Waiting on=verdicts.diagnosis.wait on_cancel=move || panels.close() />
        <Questions />
        <div class="list">{findings}</div>
    }
}

/// Asks the user what the printed puzzle shows, one question at a time, since only that can settle
/// which clue was miscopied.
#[component]
fn Questions() -> impl IntoView {
    let verdicts = expect_context::<Verdicts>();
    let offers = expect_context::<Offers>();
    let overlays = expect_context::<Overlays>();
    let question = Memo::new(move |_| verdicts.question());
    overlays.draw(move || Some(question.get()?.overlay));
    let say_yes = move || {
        if let Some(offer) = question.get().and_then(|card| card.offer) {
            offers.accept(offer);
        }
    };
    let has_questions =
        move || verdicts.diagnosis.answer().is_some_and(|found| !found.questions.is_empty());
    let none_left = move || {
        view! {
            <div class="offer">
                <p>"No other single slip explains it. Compare every clue with your puzzle."</p>
                <Button on_press=move || verdicts.ask_again()>"Ask again"</Button>
            </div>
        }
    };
    view! {
        <Show when=has_questions>
            <Show when=move || question.read().is_some() fallback=none_left>
                <div class="offer question">
                    <h3 aria-live="polite">{move || question.get().map(|card| card.title)}</h3>
                    <Button class="primary" on_press=say_yes>
                        "Yes"
                    </Button>
                    <Button class="primary" on_press=move || verdicts.refuse_question()>
                        "No"
                    </Button>
                </div>
                <p class="aside">{move || question.get().map(|card| card.paragraphs.join(" "))}</p>
            </Show>
        </Show>
    }
}

#[component]
fn Finding(index: usize, card: Card, unfolded: ResetOnEdit<Option<usize>>) -> impl IntoView {
    let is_open = Memo::new(move |_| unfolded.get() == Some(index));
    let toggle = move || unfolded.set((!is_open.get()).then_some(index));
    let (title, offer) = (card.title.clone(), card.offer.clone());
    view! {
        <div class="stack finding">
            <div class="offer">
                <Button class="entry" expanded=move || is_open.get() on_press=toggle>
                    {title}
                </Button>
                <OfferButton offer />
            </div>
            <Show when=move || is_open.get()>
                <CardBody card=card.clone() />
            </Show>
        </div>
    }
}

/// A button that fills in the cursor's cell. `certain` has the digits that every solution shares.
#[component]
fn Reveal(certain: Grid) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let notices = expect_context::<Notices>();
    let reveal = move || {
        let cell = editing.cursor();
        match certain.get(cell) {
            None => notices.tell(format!("The solutions differ at {cell}.")),
            Some(_) if editing.clues.get().get(cell).is_some() => {
                notices.tell("That is a clue. Select an empty cell first.")
            }
            Some(digit) => {
                editing.edit(Edit::Place(vec![Candidate::new(cell, digit)]));
                notices.tell(format!("It is {digit} at {cell}."));
            }
        }
    };
    view! {
        <div class="row">
            <Button on_press=reveal>"Reveal this cell"</Button>
        </div>
    }
}
