//! "Hint": where to look, then which technique, then the step itself.

use leptos::prelude::*;

use super::cards::{caveat, headed_card};
use super::{Panel, answer};
use crate::editor::Edit;
use crate::ui::app::App;
use crate::ui::browser;
use crate::ui::browser::workers::Lane;
use crate::ui::query::Query;
use crate::ui::reactive::effect;
use crate::ui::widgets::{announced, block, button, live, nothing};
use crate::worker::questions::Hint;

/// Each press of Hint gives away one card more.
pub fn ask(app: App) {
    app.edit(Edit::HideSolution);
    let is_open = app.panel.get_untracked() == Some(Panel::Hint);
    app.hint_stage.update(|stage| *stage = if is_open { *stage + 1 } else { 0 });
    app.panel.set(Some(Panel::Hint));
}

pub fn hint(app: App) -> AnyView {
    let query = Query::new(app, Lane::Slow, move || {
        let board = app.board.read();
        Some(Hint { puzzle: board.clues, marks: board.marks() })
    });
    // The hint for a changed board starts again from its first card.
    let seen = StoredValue::new(app.board.get());
    effect(move || {
        if std::mem::replace(&mut *seen.write_value(), app.board.get()) != app.board.get() {
            app.hint_stage.set(0);
        }
    });
    announced(answer(app, query, move |deck| {
        let (cards, last) = (deck.cards.clone(), deck.cards.len().saturating_sub(1));
        let card = live(move || {
            cards
                .get(app.hint_stage.get().min(last))
                .map_or_else(nothing, |card| headed_card(app, card))
        });
        let tell_more = move || {
            ask(app);
            request_animation_frame(|| browser::focus(".panel h2 + .primary"));
        };
        let more = button("Tell me more", tell_more)
            .class("more")
            .enabled(move || app.hint_stage.get() < last);
        block("stack", [card, more.view(), caveat(app, deck.summary.as_deref())])
    }))
}
