//! What the Hint button does. Each press gives away a little more, and the last places the digit.
//!
//! The first press gives a *nudge* in the status line. The next ones go through the cards of the
//! hint's steps, in a panel. What a step rules out is kept on the board once its result is told.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::asking::{Phase, Query, Queue};
use super::solving::is_worth_searching;
use super::{Counter, Editing, Notices, Offers, Overlays, Panel, Panels, has_too_few_clues};
use crate::editor::{Edit, Shape};
use crate::engine::Notes;
use crate::service::Verdict;
use crate::words::card::Card;
use crate::words::hint::ToldHint;
use crate::words::status::Activity;
use crate::words::steps::{OpenCard, Place};
use crate::worker::helping::Hint;
use crate::worker::questions::Solve;

/// How far the presses so far have come.
#[derive(Clone, Copy, PartialEq)]
enum Reached {
    Nudge(usize),
    Card(Place),
}

#[derive(Clone, Copy)]
pub struct Hints {
    /// The question as it was at the first press. It does not follow the board, because the hint
    /// itself changes that when it rules something out.
    asked: RwSignal<Option<Hint>>,
    told: Query<ToldHint>,
    reached: RwSignal<Reached>,
    /// The board as the hint left it. If it is like that again, a press goes on from there.
    left_at: StoredValue<Option<Hint>>,
    /// Whether Hint was pressed again before the worker had answered.
    is_next_wanted: StoredValue<bool>,
    pub nudge: Memo<Option<Card>>,
    pub card: Memo<Option<OpenCard>>,
    pub is_slow: Signal<bool>,
    editing: Editing,
    counter: Counter,
    panels: Panels,
    notices: Notices,
    offers: Offers,
}

impl Hints {
    pub(super) fn new(
        editing: Editing,
        counter: Counter,
        panels: Panels,
        notices: Notices,
        overlays: Overlays,
        offers: Offers,
    ) -> Self {
        let (asked, reached) = (RwSignal::new(None), RwSignal::new(Reached::Nudge(0)));
        let told: Query<ToldHint> =
            Query::new(Queue::Slow, move || asked.get().filter(|_: &Hint| panels.is_hint_up()));
        let nudge = Memo::new(move |_| match reached.get() {
            Reached::Nudge(index) => told.answer()?.nudges.get(index).cloned(),
            Reached::Card(_) => None,
        });
        let card = Memo::new(move |_| match reached.get() {
            Reached::Nudge(_) => None,
            Reached::Card(place) => {
                OpenCard::at(&told.answer()?.steps, place, editing.board.read().fills_candidates)
            }
        });
        overlays.draw(move || {
            card.get().map(|card| card.overlay).or_else(|| Some(nudge.get()?.overlay))
        });
        let hints = Self {
            asked,
            told,
            reached,
            left_at: StoredValue::new(None),
            is_next_wanted: StoredValue::new(false),
            nudge,
            card,
            is_slow: told.wait.is_slow(),
            editing,
            counter,
            panels,
            notices,
            offers,
        };
        Effect::watch(move || told.answer(), move |_, _, _| hints.take_answer(), false);
        hints
    }

    pub fn press(self) {
        if untrack(|| self.panels.is_hint_up()) {
            return untrack(|| self.go_on());
        }
        spawn_local(async move {
            if is_ready(self).await {
                untrack(|| if self.panels.is_hint_up() { self.go_on() } else { self.begin() });
            }
        });
    }

    fn question(self) -> Hint {
        let board = self.editing.board.get();
        let notes = if board.fills_candidates { Notes::EMPTY } else { board.marks().notes };
        Hint { situation: self.editing.situation(), notes }
    }

    fn begin(self) {
        let question = Some(self.question());
        if question != self.left_at.get_value() {
            self.asked.set(question.clone());
            self.left_at.set_value(question);
            self.reached.set(Reached::Nudge(0));
        }
        self.is_next_wanted.set_value(false);
        self.panels.show_nudge();
    }

    /// Catches up with what was pressed while the worker was busy.
    fn take_answer(self) {
        match self.reached.get() {
            _ if self.told.answer().is_none() => {}
            Reached::Card(_) => self.panels.show_hint_cards(),
            Reached::Nudge(_) if self.is_next_wanted.get_value() => self.go_on(),
            Reached::Nudge(_) => {}
        }
    }

    fn go_on(self) {
        let Some(told) = self.told.answer() else {
            // A press after a failure only asks again, since no nudge has been seen yet.
            let is_on_its_way = self.told.wait.phase.get() == Phase::Waiting;
            self.told.retry();
            return self.is_next_wanted.set_value(is_on_its_way && !self.is_slow.get());
        };
        self.is_next_wanted.set_value(false);
        match (self.reached.get(), self.card.get().and_then(|card| card.next)) {
            (Reached::Nudge(index), _) if index + 1 < told.nudges.len() => {
                self.reached.set(Reached::Nudge(index + 1));
            }
            (Reached::Nudge(_), _) if told.steps.is_empty() => {}
            (Reached::Nudge(_), _) => self.go_to(Place::default()),
            (Reached::Card(_), Some(next)) => self.go_to(next),
            (Reached::Card(_), None) => {
                self.left_at.set_value(None);
                if let Some(digit) = told.steps.last().and_then(|step| step.placement) {
                    self.offers.place(digit);
                }
            }
        }
    }

    /// Opens a card, and keeps what the steps up to there have ruled out.
    pub fn go_to(self, place: Place) {
        let Some(told) = self.told.answer() else { return };
        let is_result = place.card + 1 == told.steps[place.step].cards.len();
        let finished = &told.steps[..place.step + usize::from(is_result)];
        let eliminations: Vec<_> =
            finished.iter().flat_map(|step| step.eliminations.clone()).collect();
        if !eliminations.is_empty() {
            self.editing.edit(Edit::RuleOut(eliminations));
            self.left_at.set_value(Some(self.question()));
        }
        self.reached.set(Reached::Card(place));
        self.panels.show_hint_cards();
    }

    /// What the status should say of the hint, if one has been asked for.
    pub fn activity(self) -> Option<Activity> {
        if let Phase::Failed(failure) = self.told.wait.phase.get() {
            return Some(Activity::HintFailed(failure.to_string()));
        }
        if self.is_slow.get() {
            return Some(Activity::LookingForHint {
                steps_tried: self.told.wait.progress.get().done,
            });
        }
        let told = self.told.answer()?;
        Some(match self.reached.get() {
            Reached::Nudge(index) => Activity::Nudge {
                card: self.nudge.get()?.into(),
                has_more: index + 1 < told.nudges.len() || !told.steps.is_empty(),
            },
            Reached::Card(place) => Activity::HintStep {
                number: place.step + 1,
                count: told.steps.len(),
                has_small_digits: !self.card.get()?.overlay.drawing.spots.is_empty(),
            },
        })
    }
}

/// Returns whether a hint can be given. If so, it goes from entering clues to playing, and hides
/// any solution. If not, it shows what is wrong, and clues that are being entered stay unlocked.
async fn is_ready(Hints { editing, counter, panels, notices, .. }: Hints) -> bool {
    if !is_worth_searching(editing, panels, notices) {
        return false;
    }
    let verdict = match untrack(|| counter.settled()) {
        Some(verdict) => Some(verdict),
        None => {
            editing.ask(Solve(editing.puzzle.get_untracked())).await.map(|(verdict, _)| verdict)
        }
    };
    let (Some(verdict), board) = (verdict, editing.board.get_untracked()) else { return false };
    match (verdict, editing.is_playing.get_untracked()) {
        (Verdict::Unique, false) => editing.edit(Edit::Play),
        (Verdict::Unique | Verdict::Multiple, true) => {}
        (Verdict::Multiple, false) if has_too_few_clues(&board) => {
            notices.warn("Type the other clues first: so few leave several solutions.");
            return false;
        }
        (Verdict::Multiple, false) if !board.undrawn(Shape::Cage).is_empty() => {
            notices.warn("Draw the other cages first: these leave several solutions.");
            return false;
        }
        (Verdict::GaveUp, _) => {
            notices.warn("There is no hint for a puzzle that is too hard to check.");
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
