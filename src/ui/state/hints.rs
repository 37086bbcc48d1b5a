//! What the Hint button does. Each press gives away a little more, and the last places the digit.
//!
//! What one press says is a *nudge*. The last nudge carries an *offer* to place the digit, which
//! the next press accepts.

use leptos::prelude::*;

use super::asking::{Phase, Query, Queue};
use super::solving::point_at;
use super::{Editing, Notices, Offers, Overlays, Panel, Panels};
use crate::editor::Edit;
use crate::engine::{Game, Grid};
use crate::service::Verdict;
use crate::words::card::Offer;
use crate::words::hint::Nudge;
use crate::words::status::Activity;
use crate::worker::helping::Hint;
use crate::worker::questions::Solve;

#[derive(Clone, Copy)]
pub struct Hints {
    action: Action<(), ()>,
    nudges: Query<Vec<Nudge>>,
    /// The nudge that the presses so far have reached, and whether another follows.
    pub nudge: Memo<Option<(Nudge, bool)>>,
    pub is_slow: Signal<bool>,
}

impl Hints {
    pub(super) fn new(
        editing: Editing,
        panels: Panels,
        notices: Notices,
        overlays: Overlays,
        offers: Offers,
    ) -> Self {
        let nudges = Query::new(Queue::Slow, move || {
            (panels.hint_presses() > 0).then(|| Hint(editing.game.get(), editing.excuses()))
        });
        let nudge = Memo::new(move |_| {
            let nudges = nudges.answer()?;
            let presses = panels.hint_presses().min(nudges.len());
            Some((nudges.get(presses.checked_sub(1)?)?.clone(), presses < nudges.len()))
        });
        overlays.draw(move || Some(nudge.get()?.0.brief.overlay));
        let is_slow = nudges.wait.is_slow();
        // Any change to the board hides the hint. If the digits and candidates are still the same,
        // the next press shows it again as far as it had come.
        let reached = StoredValue::new(None::<(Game, usize)>);
        let go_on = move || {
            let game = editing.game.get_untracked();
            let presses = match (untrack(|| panels.hint_presses()), reached.get_value()) {
                (0, Some((earlier, presses))) if earlier == game => presses,
                (presses, _) => presses + 1,
            };
            reached.set_value(Some((game, presses)));
            panels.show_hint(presses);
        };
        let action = Action::new_local(move |()| async move {
            if !is_ready(editing, panels, notices).await || is_slow.get_untracked() {
                return;
            }
            match nudge.get_untracked().and_then(|(nudge, _)| nudge.brief.offer) {
                Some(offer @ Offer::Place(_)) => offers.accept(offer),
                _ => go_on(),
            }
        });
        Self { action, nudges, nudge, is_slow }
    }

    pub fn press(self) {
        self.action.dispatch_local(());
    }

    /// What the status should say of the hint, if one has been asked for.
    pub fn activity(self) -> Option<Activity> {
        if let Phase::Failed(failure) = self.nudges.wait.phase.get() {
            return Some(Activity::HintFailed(failure.to_string()));
        }
        if self.is_slow.get() {
            return Some(Activity::LookingForHint {
                steps_tried: self.nudges.wait.progress.get().done,
            });
        }
        let (nudge, has_more) = self.nudge.get()?;
        Some(Activity::Hint { nudge: nudge.into(), has_more })
    }
}

/// Returns whether a hint can be given. If so, it goes from entering clues to playing, and hides
/// any solution. If not, it shows what is wrong, and clues that are being entered stay unlocked.
async fn is_ready(editing: Editing, panels: Panels, notices: Notices) -> bool {
    let clues = editing.clues.get_untracked();
    if clues == Grid::EMPTY {
        notices.tell("Type in a puzzle first.");
        return false;
    }
    if let Some(duplicate) = editing.clue_duplicates.get_untracked().first() {
        point_at(duplicate, editing, notices);
        return false;
    }
    let Some((verdict, _)) = editing.ask(Solve(clues)).await else { return false };
    match (verdict, editing.is_playing.get_untracked()) {
        (Verdict::Unique, false) => editing.edit(Edit::Play),
        (Verdict::Unique | Verdict::Multiple, true) => {}
        (Verdict::Multiple, false) if clues.has_too_few_clues() => {
            notices.warn("Type the other clues first: so few leave several solutions.");
            return false;
        }
        _ => {
            panels.open(Panel::Check);
            return false;
        }
    }
    if editing.board.read_untracked().solution().is_some() {
        editing.edit(Edit::HideSolution);
    }
    true
}
