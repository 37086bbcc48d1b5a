//! Shows the cards that diagnoses, hints and steps come as.

use leptos::prelude::*;

use super::Panel;
use crate::editor::Edit;
use crate::ui::app::App;
use crate::ui::overlay;
use crate::ui::widgets::{announced, block, button, heading, live, nothing, paragraph, scrubber};
use crate::words::card::{Card, Offer};
use crate::words::count;

/// As [`open_card`], under the card's title and offer.
pub fn headed_card(app: App, card: &Card) -> AnyView {
    block("stack", [header(app, card), open_card(app, card)])
}

fn header(app: App, card: &Card) -> AnyView {
    block("offer", [heading(&card.title), offer(app, card)])
}

/// A warning about the puzzle, if there is one, with the way to its diagnosis.
pub fn caveat(app: App, text: Option<&str>) -> AnyView {
    let card = Card { offer: Some(Offer::Diagnose), ..Card::default() };
    text.map_or_else(nothing, |text| block("offer", [paragraph("aside", text), offer(app, &card)]))
}

/// A card's words, with its overlay on the board, and a way to step through its parts.
pub fn open_card(app: App, card: &Card) -> AnyView {
    let (words, parts) = (paragraphs(card), card.parts.len());
    let card = StoredValue::new(card.clone());
    // 0 is the card itself.
    let position = RwSignal::new(0_usize);
    let part = move || card.read_value().parts.get(position.get().checked_sub(1)?).cloned();
    overlay::draw(app, move || {
        Some(part().map_or_else(|| card.read_value().overlay.clone(), |it| it.overlay))
    });
    if parts == 0 {
        return words;
    }
    let part = live(move || match part() {
        Some(part) => block("stack", [header(app, &part), paragraphs(&part)]),
        None => paragraphs(&card.read_value()),
    });
    let label = paragraph("aside", &format!("Step through its {}", count(parts, "part")));
    block("stack parts", [label, scrubber("Part", position, parts), announced(part)])
}

fn paragraphs(card: &Card) -> AnyView {
    let paragraphs = card.paragraphs.iter().map(|text| paragraph("", text));
    block(
        "stack",
        paragraphs
            .chain(card.footnote.iter().map(|text| paragraph("aside", text)))
            .collect::<Vec<_>>(),
    )
}

pub fn offer(app: App, card: &Card) -> AnyView {
    let Some(offer) = card.offer.clone() else { return nothing() };
    let label = if offer == Offer::Diagnose { "Check the puzzle" } else { "Apply" };
    let title = card.title.clone();
    let accept = move || {
        let edit = match offer.clone() {
            Offer::Diagnose => return app.panel.set(Some(Panel::Check)),
            Offer::Mend(clues) => Edit::SetClues(clues),
            Offer::Advance(digits, notes) => Edit::Advance(digits, notes.map(Box::new)),
        };
        app.close_panel();
        app.edit(edit);
        app.tell(format!("Applied. {title}."));
    };
    button(label, accept).class("primary").view()
}
