//! Counts the solutions of the puzzle on the board after every change, and gives the *verdict*.
//!
//! A variant's search can be long. So a short one is tried first, and only if that gives up does a
//! full one follow, in the other worker and with a way to cancel it.

use leptos::prelude::*;

use super::asking::{Phase, Query, Queue, answer_early, is_slow};
use super::{Editing, ResetOnEdit};
use crate::editor::{Lack, Shape, unfinished_sum};
use crate::engine::diagnosis::Ambiguity;
use crate::service::{self, Counted, Patience, Verdict};
use crate::ui::browser::workers::Failure;
use crate::worker::questions::Count;

const CLASSIC_LIMIT: u64 = Ambiguity::COUNT_LIMIT + 1;
/// A variant's further solutions can each take a long search, so it is only asked for a second.
const VARIANT_LIMIT: u64 = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum LiveVerdict {
    Empty,
    /// Some cages or regions are still being drawn, and nothing is known yet.
    Unfinished,
    /// A fault settles the verdict without a search.
    Faulty(Verdict),
    Checking,
    Cancelled,
    Counted(Counted),
    Failed(Failure),
}

impl LiveVerdict {
    pub fn settled(self) -> Option<Verdict> {
        match self {
            Self::Faulty(verdict) => Some(verdict),
            Self::Counted(counted) => Some(counted.verdict()),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Counter {
    pub verdict: Memo<LiveVerdict>,
    pub is_slow: Signal<bool>,
    full: Query<Counted>,
    is_cancelled: ResetOnEdit<bool>,
}

impl Counter {
    pub(super) fn new(editing: Editing) -> Self {
        let without_search = Memo::new(move |_| verdict_without_search(editing));
        let question = move |patience| {
            let puzzle = without_search.get().is_none().then(|| editing.puzzle.get())?;
            let limit = if puzzle.rules().is_classic() { CLASSIC_LIMIT } else { VARIANT_LIMIT };
            Some(Count { puzzle, limit, patience })
        };
        let early = Memo::new(move |_| {
            let Count { puzzle, limit, .. } = question(Patience::Keystroke)?;
            answer_early(&puzzle, |clues| service::count(clues, limit))?.ok()
        });
        let short = Query::new(Queue::Quick, move || {
            question(Patience::Keystroke).filter(|_| early.get().is_none())
        });
        let is_hard = move || short.answer().is_some_and(|counted| counted.gave_up);
        // No long search begins while cages are being drawn, since the next cage would cancel it.
        // The exception is a solution that is on show, whose status needs the verdict.
        let is_half_drawn = move || {
            let board = editing.board.read();
            editing.aim.get().drawing.is_some()
                && !board.undrawn(Shape::Cage).is_empty()
                && board.solution().is_none()
        };
        let is_cancelled = editing.reset_on_edit::<bool>();
        let full = Query::new(Queue::Slow, move || {
            question(Patience::Full)
                .filter(|_| is_hard() && !is_half_drawn() && !is_cancelled.get())
        });
        let verdict = Memo::new(move |_| {
            if let Some(verdict) = without_search.get().or(early.get().map(LiveVerdict::Counted)) {
                return verdict;
            }
            let latest = if is_hard() { full } else { short };
            match (latest.answer(), latest.wait.phase.get()) {
                (Some(counted), _) => LiveVerdict::Counted(*counted),
                (None, Phase::Failed(failure)) => LiveVerdict::Failed(failure),
                (None, Phase::Waiting) => LiveVerdict::Checking,
                (None, Phase::Settled) if is_cancelled.get() => LiveVerdict::Cancelled,
                (None, Phase::Settled) => LiveVerdict::Unfinished,
            }
        });
        let is_slow = is_slow(Signal::derive(move || verdict.get() == LiveVerdict::Checking));
        Self { verdict, is_slow, full, is_cancelled }
    }

    pub fn settled(self) -> Option<Verdict> {
        self.verdict.get().settled()
    }

    /// How many guesses a full search has made, while one is under way.
    pub fn long_search(self) -> Option<usize> {
        (self.full.wait.phase.get() == Phase::Waiting).then(|| self.full.wait.progress.get().done)
    }

    /// Whether a full search has kept the user waiting long enough to offer Cancel.
    pub fn can_cancel(self) -> bool {
        self.is_slow.get() && self.long_search().is_some()
    }

    /// Whether the user is waiting for a full search, or has cancelled one.
    pub fn is_or_was_long(self) -> bool {
        self.can_cancel() || self.is_cancelled.get()
    }

    pub fn cancel(self) {
        self.is_cancelled.set(true);
    }
}

fn verdict_without_search(editing: Editing) -> Option<LiveVerdict> {
    let faults = editing.clue_faults.read();
    if faults.iter().any(|fault| fault.is_repeat()) {
        Some(LiveVerdict::Faulty(Verdict::Conflict))
    } else if !faults.is_empty() {
        Some(LiveVerdict::Faulty(Verdict::None))
    } else if let Some(lack) = editing.lack.get() {
        let is_begun = lack == Lack::Regions && !editing.is_blank.get();
        Some(if is_begun { LiveVerdict::Unfinished } else { LiveVerdict::Empty })
    } else {
        unfinished_sum(&editing.board.read(), editing.aim.get()).map(|_| LiveVerdict::Unfinished)
    }
}
