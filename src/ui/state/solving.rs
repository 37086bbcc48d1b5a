//! What the Solve button does.

use leptos::prelude::*;

use super::asking::{answer_early, is_slow};
use super::{Editing, Notices, Overlays, Panel, Panels};
use crate::editor::{Edit, Lack};
use crate::service::{self, Verdict};
use crate::words;
use crate::words::status::Activity;
use crate::worker::questions::Solve;
use crate::worker::wire::Progress;

#[derive(Clone, Copy)]
pub struct Solving {
    action: Action<(), ()>,
    pub is_slow: Signal<bool>,
    progress: RwSignal<Progress>,
}

impl Solving {
    pub(super) fn new(
        editing: Editing,
        panels: Panels,
        notices: Notices,
        overlays: Overlays,
    ) -> Self {
        let progress = RwSignal::new(Progress::default());
        let action = Action::new_local(move |()| async move {
            if editing.lack.get_untracked() == Some(Lack::Clues) {
                return notices.tell("Type in a puzzle first, or press Photo.");
            }
            // Other digits drawn over the board would hide the answer.
            if untrack(|| overlays.current())
                .is_some_and(|overlay| overlay.digits.is_some() || overlay.hides_solution)
            {
                panels.close();
            }
            if !is_worth_searching(editing, panels, notices) {
                return;
            }
            let puzzle = editing.puzzle.get_untracked();
            progress.set(Progress::default());
            let answer = match answer_early(&puzzle, service::solve_watchably) {
                Some(solved) => Some((solved.verdict, solved.solution)),
                None => editing.ask_reporting(Solve(puzzle), move |news| progress.set(news)).await,
            };
            match answer {
                Some((_, Some(solution))) => editing.edit(Edit::ShowSolution(solution)),
                Some((Verdict::GaveUp, None)) => {
                    notices.warn("The search reached its limit, and found no solution.")
                }
                Some(_) => {
                    notices.warn("There is nothing to show. Compare the clues with your source.")
                }
                None => {}
            }
        });
        Self { action, is_slow: is_slow(action.pending().into()), progress }
    }

    pub fn solve(self) {
        self.action.dispatch_local(());
    }

    /// What the status should say of a long search.
    pub fn activity(self) -> Option<Activity> {
        let guesses = self.progress.get().done;
        (self.is_slow.get() && guesses > 0).then_some(Activity::Solving { guesses })
    }
}

/// Returns whether the board holds a puzzle without a fault. If not, it shows what to do first.
pub(super) fn is_worth_searching(editing: Editing, panels: Panels, notices: Notices) -> bool {
    // A sum that is half typed, or a region that is half drawn, now has to count as it is.
    if editing.aim.get_untracked().drawing.is_some() {
        editing.edit(Edit::Deselect);
    }
    let Some(fault) = editing.clue_faults.get_untracked().first().copied() else {
        let lack = editing.lack.get_untracked();
        if let Some(lack) = lack {
            notices.tell(words::editing::lack(lack));
        }
        return lack.is_none();
    };
    let area = fault.area(&editing.rules.get_untracked());
    let cells = if fault.digits().is_empty() { area } else { fault.digits() };
    match cells.first() {
        Some(cell) => {
            editing.edit(Edit::Go(cell));
            let place = match cells.len() {
                ..=2 => words::list(cells, "and"),
                _ => "the red cells".into(),
            };
            notices.warn(format!("Fix this first: see {place}."));
        }
        None => panels.open(Panel::Check),
    }
    false
}
