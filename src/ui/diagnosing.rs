//! When the puzzle is diagnosed: after its verdict, and unasked only if that will be welcome.

use leptos::prelude::*;

use super::app::App;
use super::browser::workers::Lane;
use super::panels::Panel;
use super::query::Query;
use super::reactive::memo;
use super::solving::{LiveVerdict, Solving};
use crate::words::card::Overlay;
use crate::worker::questions::Diagnose;

#[derive(Clone, Copy)]
pub struct Diagnosing {
    pub query: Query<Diagnose>,
    /// Whether to offer help without being asked.
    pub is_due: Memo<bool>,
}

impl Diagnosing {
    pub fn start(app: App, solving: Solving) -> Self {
        let is_due = memo(move || match *solving.verdict.read() {
            LiveVerdict::Conflict => looks_finished(app),
            LiveVerdict::Counted(counted) => {
                counted.count == 0 || counted.count > 1 && looks_finished(app)
            }
            _ => false,
        });
        let query = Query::new(app, Lane::Slow, move || {
            let has_verdict =
                matches!(*solving.verdict.read(), LiveVerdict::Conflict | LiveVerdict::Counted(_));
            let is_wanted = is_due.get() || app.panel.get() == Some(Panel::Check);
            (has_verdict && is_wanted).then(|| Diagnose(app.clues.get()))
        });
        Self { query, is_due }
    }

    /// The line for the status, while no better one is known.
    pub fn summary(self) -> Option<String> {
        self.query.answer()?.summary.clone().filter(|_| self.is_due.get())
    }

    /// The marks that go with the summary. They never change a digit on the board.
    pub fn overlay(self) -> Option<Overlay> {
        self.summary()?;
        Some(Overlay::highlighting(self.query.answer()?.cards.first()?.overlay.highlights.clone()))
    }
}

/// Every half-typed grid has several solutions. One that reaches the last rows, or that the user
/// has tried to solve, should not.
fn looks_finished(app: App) -> bool {
    let board = app.board.read();
    let rows = board.clues.digits().fold(0_u16, |rows, clue| rows | 1 << clue.cell.row());
    let is_typed_through =
        rows.count_ones() >= 7 && (rows >> 8 == 1 || rows >> 7 == 1 && app.cursor.get().row() != 7);
    !app.clues.read().has_too_few_clues() && (is_typed_through || board.solution.is_some())
}
