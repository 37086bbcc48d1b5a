//! What the Solve button does.

use leptos::prelude::*;

use super::asking::{answer_early, is_slow};
use super::{Editing, Notices, Overlays, Panels};
use crate::editor::Edit;
use crate::engine::{Duplicate, Grid};
use crate::words;
use crate::worker::questions::Solve;

#[derive(Clone, Copy)]
pub struct Solving {
    action: Action<(), ()>,
    pub is_slow: Signal<bool>,
}

impl Solving {
    pub(super) fn new(
        editing: Editing,
        panels: Panels,
        notices: Notices,
        overlays: Overlays,
    ) -> Self {
        let action = Action::new_local(move |()| async move {
            if editing.clues.get_untracked() == Grid::EMPTY {
                return notices.tell("Type in a puzzle first, or press Photo.");
            }
            // Other digits drawn over the board would hide the answer.
            if untrack(|| overlays.current())
                .is_some_and(|overlay| overlay.digits.is_some() || overlay.hides_solution)
            {
                panels.close();
            }
            if let Some(duplicate) = editing.clue_duplicates.get_untracked().first() {
                return point_at(duplicate, editing, notices);
            }
            let clues = editing.clues.get_untracked();
            let answer = match answer_early(Solve(clues)) {
                Some(answer) => Some(answer),
                None => editing.ask(Solve(clues)).await,
            };
            match answer {
                Some((_, Some(solution))) => editing.edit(Edit::ShowSolution(solution)),
                Some(_) => {
                    notices.warn("There is nothing to show. Compare the clues with your source.")
                }
                None => {}
            }
        });
        Self { action, is_slow: is_slow(action.pending().into()) }
    }

    pub fn solve(self) {
        self.action.dispatch_local(());
    }
}

/// Moves the cursor to a duplicate, and asks the user to fix it.
pub(super) fn point_at(duplicate: &Duplicate, editing: Editing, notices: Notices) {
    if let Some(cell) = duplicate.cells.first() {
        editing.edit(Edit::Go(cell));
    }
    notices.warn(format!(
        "Fix this first: see {}.",
        words::list(duplicate.cells.iter().take(2), "and")
    ));
}
