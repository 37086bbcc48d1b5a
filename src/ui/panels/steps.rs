//! "Steps": the puzzle's rating, and its whole path as a list that the board follows.

use leptos::prelude::*;

use super::answer;
use super::cards::headed_card;
use crate::ui::app::App;
use crate::ui::browser;
use crate::ui::browser::workers::Lane;
use crate::ui::query::Query;
use crate::ui::widgets::{announced, block, button, group, live, paragraph, scrubber};
use crate::words::card::{Card, Deck};
use crate::worker::questions::Steps;

pub fn steps(app: App) -> AnyView {
    let query = Query::new(app, Lane::Slow, move || Some(Steps(app.clues.get())));
    answer(app, query, move |deck| path(app, deck))
}

fn path(app: App, deck: &Deck) -> AnyView {
    // 0 is the summary, so that opening the panel gives no digit away.
    let position = RwSignal::new(0_usize);
    let entry = |(card, number): (&Card, usize)| {
        let select = move || {
            position.set(number);
            browser::reveal("#panel-top");
        };
        button(format!("{number}. {}", card.title), select)
            .class("entry")
            .pressed(move || position.get() == number)
            .view()
    };
    let list = group("list", "Steps", deck.cards.iter().zip(1..).map(entry).collect());
    let scrubber = scrubber("Step", position, deck.cards.len());
    let Deck { summary, cards } = deck.clone();
    let current =
        live(move || match position.get().checked_sub(1).and_then(|index| cards.get(index)) {
            Some(card) => headed_card(app, card),
            None => block(
                "stack",
                [paragraph("", summary.as_deref().unwrap_or_default()), paragraph("aside", LEGEND)],
            ),
        });
    block("stack", [scrubber, block("step", [announced(current)]), list])
}

const LEGEND: &str = "Step forward to see each deduction on the board. “r3c5” is row 3, column 5, and a \
    cell sees the others in its row, column and box. Round candidates make the pattern, and \
    struck-out red ones are ruled out.";
