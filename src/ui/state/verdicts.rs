//! What follows from the *verdict* on the clues: the level of difficulty and, when it will be
//! welcome, a *diagnosis*. A diagnosis says what is wrong with the clues, and asks the user
//! questions to find what was miscopied.

use leptos::prelude::*;

use super::asking::{Query, Queue};
use super::{Counter, Editing, LiveVerdict, Panel, Panels, ResetOnEdit};
use crate::editor::{Board, Shape};
use crate::engine::Kind;
use crate::engine::explain::Level;
use crate::service::Verdict;
use crate::words::card::{Card, Offer, Overlay};
use crate::words::diagnosis::Findings;
use crate::worker::questions::{Diagnose, Grade};

/// No X or windoku is known that has one solution with fewer clues.
const FEWEST_CLUES_OF_ANY_KIND: usize = 11;

#[derive(Clone, Copy)]
pub struct Verdicts {
    level: Query<Option<Level>>,
    pub diagnosis: Query<Findings>,
    /// Whether to offer the diagnosis without being asked.
    pub is_help_due: Memo<bool>,
    /// How many of the diagnosis's questions the user has said No to.
    refusals: ResetOnEdit<usize>,
    counter: Counter,
}

impl Verdicts {
    pub(super) fn new(editing: Editing, counter: Counter, panels: Panels) -> Self {
        let is_help_due = Memo::new(move |_| match (counter.verdict.get(), counter.settled()) {
            _ if editing.lack.get().is_some() => false,
            (LiveVerdict::Counted(_), Some(Verdict::None)) => true,
            (_, Some(Verdict::None | Verdict::Conflict | Verdict::Multiple)) => {
                !has_too_few_clues(&editing.board.read()) && looks_finished(editing)
            }
            _ => false,
        });
        // An X or a windoku may have too few clues for a classic puzzle, and is asked about even so.
        let may_be_other_kind = move || {
            counter.settled() == Some(Verdict::Multiple)
                && editing.clues.get().clue_count() >= FEWEST_CLUES_OF_ANY_KIND
                && looks_finished(editing)
        };
        Self {
            level: Query::new(Queue::Quick, move || {
                (counter.settled() == Some(Verdict::Unique)).then(|| Grade(editing.puzzle.get()))
            }),
            diagnosis: Query::new(Queue::Slow, move || {
                let is_wanted = is_help_due.get()
                    || may_be_other_kind()
                    || panels.current() == Some(Panel::Check);
                let is_known = counter.settled().is_some_and(|verdict| verdict != Verdict::GaveUp);
                (is_wanted && is_known && editing.lack.get().is_none()).then(|| Diagnose {
                    puzzle: editing.puzzle.get(),
                    has_own_digits: editing.game.read().digits.clue_count() > 0,
                })
            }),
            is_help_due,
            refusals: editing.reset_on_edit(),
            counter,
        }
    }

    pub fn level(self) -> Option<Level> {
        *self.level.answer()?
    }

    /// The first of the diagnosis's questions that the user has not said No to.
    pub fn question(self) -> Option<Card> {
        self.diagnosis.answer()?.questions.get(self.refusals.get()).cloned()
    }

    /// The open question, if it asks whether the puzzle is of another kind.
    pub fn other_kind(self) -> Option<Card> {
        self.question().filter(|card| matches!(card.offer, Some(Offer::AddKind(_))))
    }

    pub fn refuse_question(self) {
        self.refusals.set(untrack(|| self.refusals.get()) + 1);
    }

    pub fn ask_again(self) {
        self.refusals.set(0);
    }

    /// What the diagnosis says unasked: a line for the status, and highlights that cover no digit.
    pub fn unasked_help(self) -> Option<(String, Overlay)> {
        if let Some(Card { title, overlay, .. }) = self.other_kind() {
            return Some((title, overlay));
        }
        if !self.is_help_due.get() {
            return None;
        }
        if let Some(headline) = &self.diagnosis.answer()?.headline {
            return Some(headline.clone());
        }
        // A puzzle with several solutions may have been printed that way, so a question comes
        // unprompted only if there is no solution.
        let is_unsolvable = self.counter.settled() == Some(Verdict::None);
        let Card { title, overlay, .. } = self.question().filter(|_| is_unsolvable)?;
        // Some questions draw corrected clues on the board, and make sense only beside those.
        // Nothing may cover the user's digits unasked, so a general question stands in.
        let is_about_board = overlay.clues.is_none();
        let text =
            if is_about_board { title } else { "Are the marked cells one place off?".into() };
        Some((text, Overlay::highlighting(overlay.highlights)))
    }
}

/// Whether the board is a classic one with fewer than 17 clues.
pub fn has_too_few_clues(board: &Board) -> bool {
    board.is(Kind::Classic) && board.clues().has_too_few_clues()
}

/// Whether the user seems to have entered the whole puzzle. A half-typed grid nearly always has
/// several solutions. That is worth saying only once the clues reach the last rows, or the cages
/// cover the grid, or the user has pressed Solve or Play.
fn looks_finished(editing: Editing) -> bool {
    let (board, aim, clues) = (editing.board.get(), editing.aim.get(), editing.clues.get());
    if editing.is_playing.get() || board.solution().is_some() {
        return true;
    }
    if aim.drawing.is_some() || clues.clue_count() == 0 {
        return board.is(Kind::Killer) && board.undrawn(Shape::Cage).is_empty();
    }
    let has_clue = |row: &usize| clues.digits().any(|clue| clue.cell.row() == *row);
    let last = clues.size() - 1;
    // A puzzle's last row may be empty, so a clue in the row above it counts too, once the cursor
    // is out of that row.
    let reaches_the_end =
        has_clue(&last) || (has_clue(&(last - 1)) && aim.cursor.row() != last - 1);
    (0..=last).filter(has_clue).count() >= last - 1 && reaches_the_end
}
