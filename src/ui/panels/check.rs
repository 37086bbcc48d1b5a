//! "Check": what is wrong with the puzzle or with the user's digits, and how to mend it.

use leptos::prelude::*;

use super::answer;
use super::cards::{offer, open_card};
use crate::editor::{Edit, Mode};
use crate::engine::Marks;
use crate::engine::diagnosis::Review;
use crate::ui::app::App;
use crate::ui::browser;
use crate::ui::browser::workers::Lane;
use crate::ui::diagnosing::Diagnosing;
use crate::ui::overlay;
use crate::ui::query::Query;
use crate::ui::reactive::effect;
use crate::ui::widgets::{announced, block, button, live, nothing, paragraph};
use crate::words::card::{Card, Highlight, Overlay};
use crate::words::{count, short_list};
use crate::worker::questions::Check;

/// No card is open.
const NO_CARD: usize = usize::MAX;

pub fn check(app: App, diagnosing: Diagnosing) -> AnyView {
    let open = RwSignal::new(0);
    let is_reviewing = RwSignal::new(false);
    effect(move || {
        app.board.track();
        is_reviewing.set(false);
        // A proper puzzle's card is for setters, and would distract a player.
        let is_playing = untrack(|| app.board.read().is_played());
        open.set(if is_playing && !diagnosing.is_due.get() { NO_CARD } else { 0 });
    });
    let cards = answer(app, diagnosing.query, move |deck| {
        let entry = |(index, card): (usize, &Card)| {
            let is_open = move || open.get() == index && !is_reviewing.get();
            let toggle = move || {
                open.set(if untrack(is_open) { NO_CARD } else { index });
                is_reviewing.set(false);
                // Closing the card above may have pulled this one under the board.
                request_animation_frame(|| browser::reveal(".entry[aria-pressed=true]"));
            };
            let title = button(card.title.clone(), toggle).class("entry").pressed(is_open).view();
            let header = block("offer", [title, offer(app, card)]);
            let card = card.clone();
            block(
                "stack",
                [header, live(move || if is_open() { open_card(app, &card) } else { nothing() })],
            )
        };
        block("stack", deck.cards.iter().enumerate().map(entry).collect::<Vec<_>>())
    });
    let own_work = own_work(app, is_reviewing);
    let parts = if app.board.read().is_played() { [own_work, cards] } else { [cards, own_work] };
    block("stack", parts)
}

fn own_work(app: App, is_reviewing: RwSignal<bool>) -> AnyView {
    let query = Query::new(app, Lane::Quick, move || {
        let board = app.board.read();
        Some(Check { puzzle: board.clues, marks: board.marks() })
    });
    let review = move || query.answer().as_deref().cloned();
    let message = RwSignal::new(String::new());
    let reveal = move || {
        let (cell, is_clue) = (app.cursor.get(), app.clues.read().get(app.cursor.get()).is_some());
        is_reviewing.set(false);
        message.set(match review().flatten().map(|review| review.certain.get(cell)) {
            None => NO_SOLUTION.into(),
            Some(None) => format!("The solutions differ at {cell}."),
            Some(_) if is_clue => "That cell holds a clue. Select an empty one first.".into(),
            Some(Some(digit)) => {
                app.edit(Edit::Enter(Mode::Digit, cell, digit));
                format!("It is {digit} at {cell}.")
            }
        });
    };
    let result = live(move || match review().filter(|_| is_reviewing.get()) {
        None => paragraph("", &message.read()),
        Some(None) => paragraph("", NO_SOLUTION),
        Some(Some(review)) => findings(app, review),
    });
    let check = move || {
        message.set(String::new());
        is_reviewing.set(true);
    };
    let reveal = button("Reveal this cell", reveal).enabled(move || review().is_some());
    block(
        "stack",
        [block("row", [button("Check my digits", check).view(), reveal.view()]), announced(result)],
    )
}

const NO_SOLUTION: &str = "The clues have no solution, so there is nothing to compare with.";

fn findings(app: App, Review { wrong_digits, wrong_notes, .. }: Review) -> AnyView {
    overlay::draw(app, move || {
        // The user's own marks, even where a solution is showing.
        let Marks { digits, notes } = app.board.read().marks();
        let faults = Overlay::highlighting([(Highlight::Fault, wrong_digits | wrong_notes)]);
        Some(Overlay { digits: Some(digits), notes: Some(notes), ..faults })
    });
    let mut text = String::new();
    if !wrong_digits.is_empty() {
        text += &format!(
            "{}: {}. ",
            count(wrong_digits.len(), "wrong digit"),
            short_list(wrong_digits)
        );
    }
    if !wrong_notes.is_empty() {
        text += &format!("Your notes rule out the right digit in {}.", short_list(wrong_notes));
    }
    match (&text[..], untrack(|| app.board.read().is_played())) {
        ("", true) => paragraph("", "No mistakes so far."),
        ("", false) => {
            paragraph("", "You have no digits of your own yet. Choose My digit to enter some.")
        }
        _ => paragraph("problem", &text),
    }
}
