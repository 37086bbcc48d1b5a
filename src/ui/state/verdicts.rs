//! What is known of the clues: the *verdict* (whether they have a duplicate, or no, one or several
//! solutions), the level of difficulty and, when it will be welcome, a *diagnosis*. A diagnosis
//! says what is wrong with the clues, and asks the user questions to find the one that was
//! miscopied.

use leptos::prelude::*;

use super::asking::{Phase, Query, Queue, answer_early};
use super::{Editing, Panel, Panels, ResetOnEdit};
use crate::engine::Grid;
use crate::engine::diagnosis::Ambiguity;
use crate::engine::explain::Level;
use crate::service::{Counted, Verdict};
use crate::ui::browser::workers::Failure;
use crate::words::card::{Card, Overlay};
use crate::words::diagnosis::Findings;
use crate::worker::questions::{Count, Diagnose, Grade};

#[derive(Clone, Copy, PartialEq)]
pub enum LiveVerdict {
    Empty,
    Conflict,
    Checking,
    Counted(Counted),
    Failed(Failure),
}

impl LiveVerdict {
    pub fn settled(self) -> Option<Verdict> {
        match self {
            Self::Conflict => Some(Verdict::Conflict),
            Self::Counted(counted) => Some(Verdict::of_count(counted.count)),
            Self::Empty | Self::Checking | Self::Failed(_) => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Verdicts {
    pub verdict: Memo<LiveVerdict>,
    pub is_slow: Signal<bool>,
    level: Query<Option<Level>>,
    pub diagnosis: Query<Findings>,
    /// Whether to offer the diagnosis without being asked.
    pub is_help_due: Memo<bool>,
    /// How many of the diagnosis's questions the user has said No to.
    refusals: ResetOnEdit<usize>,
}

impl Verdicts {
    pub(super) fn new(editing: Editing, panels: Panels) -> Self {
        let has_duplicates = move || !editing.clue_duplicates.read().is_empty();
        let question = move || {
            let puzzle = editing.clues.get();
            (puzzle != Grid::EMPTY && !has_duplicates())
                .then_some(Count { puzzle, limit: Ambiguity::COUNT_LIMIT + 1 })
        };
        let early_count = Memo::new(move |_| answer_early(question()?)?.ok());
        let count =
            Query::new(Queue::Quick, move || question().filter(|_| early_count.get().is_none()));
        let verdict =
            Memo::new(move |_| match (count.answer().as_deref(), count.wait.phase.get()) {
                _ if let Some(counted) = early_count.get() => LiveVerdict::Counted(counted),
                (Some(&Ok(counted)), _) => LiveVerdict::Counted(counted),
                (_, Phase::Failed(failure)) => LiveVerdict::Failed(failure),
                (_, Phase::Waiting) => LiveVerdict::Checking,
                _ if has_duplicates() => LiveVerdict::Conflict,
                _ => LiveVerdict::Empty,
            });
        let is_help_due = Memo::new(move |_| match verdict.get().settled() {
            Some(Verdict::None) => true,
            Some(Verdict::Conflict | Verdict::Multiple) => looks_finished(editing),
            _ => false,
        });
        Self {
            verdict,
            is_slow: count.wait.is_slow(),
            level: Query::new(Queue::Quick, move || {
                (verdict.get().settled() == Some(Verdict::Unique))
                    .then(|| Grade(editing.clues.get()))
            }),
            diagnosis: Query::new(Queue::Slow, move || {
                let is_wanted = is_help_due.get() || panels.current() == Some(Panel::Check);
                (is_wanted && verdict.get().settled().is_some()).then(|| Diagnose {
                    clues: editing.clues.get(),
                    has_own_digits: editing.game.read().digits != Grid::EMPTY,
                })
            }),
            is_help_due,
            refusals: editing.reset_on_edit(),
        }
    }

    pub fn level(self) -> Option<Level> {
        *self.level.answer()?
    }

    /// The first of the diagnosis's questions that the user has not said No to.
    pub fn question(self) -> Option<Card> {
        self.diagnosis.answer()?.questions.get(self.refusals.get()).cloned()
    }

    pub fn refuse_question(self) {
        self.refusals.set(untrack(|| self.refusals.get()) + 1);
    }

    pub fn ask_again(self) {
        self.refusals.set(0);
    }

    /// What the diagnosis says unasked: a line for the status, and highlights that cover no digit.
    pub fn unasked_help(self) -> Option<(String, Overlay)> {
        if !self.is_help_due.get() {
            return None;
        }
        if let Some(headline) = &self.diagnosis.answer()?.headline {
            return Some(headline.clone());
        }
        // A puzzle with several solutions may have been printed that way, so a question comes
        // unprompted only if there is no solution.
        let is_unsolvable = self.verdict.get().settled() == Some(Verdict::None);
        let Card { title, overlay, .. } = self.question().filter(|_| is_unsolvable)?;
        // Some questions draw corrected clues on the board, and make sense only beside those.
        // Nothing may cover the user's digits unasked, so a general question stands in.
        let is_about_board = overlay.clues.is_none();
        let text =
            if is_about_board { title } else { "Are the marked cells one place off?".into() };
        Some((text, Overlay::highlighting(overlay.highlights)))
    }
}

/// Whether the user seems to have typed all the clues. A half-typed grid nearly always has several
/// solutions. That is worth saying only once there are at least 17 clues, and either they reach the
/// last rows or the user has pressed Solve or Play.
fn looks_finished(editing: Editing) -> bool {
    let clues = editing.clues.get();
    let has_clue = |row: &usize| clues.digits().any(|clue| clue.cell.row() == *row);
    // A puzzle's last row may be empty, so a clue in the row above it counts too, once the cursor
    // is out of that row.
    let reaches_the_end = has_clue(&8) || (has_clue(&7) && editing.cursor().row() != 7);
    let is_typed_through = (0..9).filter(has_clue).count() >= 7 && reaches_the_end;
    let is_in_use = editing.is_playing.get() || editing.board.read().solution().is_some();
    !clues.has_too_few_clues() && (is_typed_through || is_in_use)
}
