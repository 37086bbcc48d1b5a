//! The controls for playing back a recorded search: which solver is being watched, and how many of
//! its moves (*events*) have been shown.

use std::time::Duration;

use leptos::prelude::*;

use super::snapshot::Snapshot;
use crate::engine::{Event, Grid, Puzzle};
use crate::service::{Replay, SolverKind};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Editing, ResetOnEdit};
use crate::words::search_tree::{self, Guess};
use crate::worker::questions::Record;

/// This is searched while the board has no puzzle. Solving it needs guesses, and one of them fails.
const SAMPLE: &str =
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.";

pub const SOLVERS: &[(SolverKind, &str); 2] =
    &[(SolverKind::History, "History"), (SolverKind::Backtracking, "Backtracking")];
/// Each speed is the milliseconds between two steps.
pub const SPEEDS: &[(u64, &str)] = &[(1500, "Slow"), (400, "Normal"), (16, "Fast")];

/// One solver's search of the clues.
#[derive(Clone, Copy)]
pub struct Recording(pub Query<Option<Replay>>);

impl Recording {
    pub fn with<T>(self, read: impl FnOnce(&Replay) -> T) -> Option<T> {
        Option::as_ref(&*self.0.answer()?).map(read)
    }
}

#[derive(Clone, Copy)]
pub struct Player {
    /// The puzzle that is searched: the board's, or else the sample.
    pub puzzle: Memo<Puzzle>,
    pub solver: RwSignal<SolverKind>,
    pub speed: RwSignal<u64>,
    pub recordings: [(&'static str, Recording); 2],
    /// How many events have been shown, and of which solver. The other solver is then at 0.
    chosen: ResetOnEdit<Option<(SolverKind, usize)>>,
    wants_to_run: ResetOnEdit<bool>,
    editing: Editing,
}

impl Player {
    pub fn new() -> Self {
        let editing = expect_context::<Editing>();
        let puzzle = Memo::new(move |_| match editing.lack.get() {
            Some(_) => Puzzle::classic(SAMPLE.parse().unwrap_or(Grid::EMPTY)),
            None => editing.puzzle.get(),
        });
        let record = |&(solver, name): &(SolverKind, &'static str)| {
            let question = move || {
                editing
                    .clue_faults
                    .read()
                    .is_empty()
                    .then(|| Record { puzzle: puzzle.get(), solver })
            };
            (name, Recording(Query::new(Queue::Slow, question)))
        };
        let player = Self {
            puzzle,
            solver: RwSignal::new(SOLVERS[0].0),
            speed: RwSignal::new(SPEEDS[1].0),
            recordings: SOLVERS.each_ref().map(record),
            chosen: editing.reset_on_edit(),
            wants_to_run: editing.reset_on_edit(),
            editing,
        };
        let is_running = Memo::new(move |_| player.is_running());
        Effect::new(move || {
            if is_running.get() {
                let step = move || player.set_position(player.position() + 1);
                let interval = Duration::from_millis(player.speed.get());
                if let Ok(timer) = set_interval_with_handle(step, interval) {
                    on_cleanup(move || timer.clear());
                }
            }
        });
        player
    }

    pub fn recording(self) -> Recording {
        let [(_, history), (_, backtracking)] = self.recordings;
        if self.keeps_boards() { history } else { backtracking }
    }

    /// How many events have been shown.
    pub fn position(self) -> usize {
        self.chosen
            .get()
            .filter(|&(solver, _)| solver == self.solver.get())
            .map_or(0, |(_, position)| position)
    }

    pub fn length(self) -> usize {
        self.recording().with(|replay| replay.trace.events.len()).unwrap_or(0)
    }

    pub fn is_running(self) -> bool {
        self.wants_to_run.get() && self.position() < self.length()
    }

    pub fn go_to(self, position: usize) {
        self.wants_to_run.set(false);
        self.set_position(position);
    }

    fn set_position(self, position: usize) {
        self.chosen.set(Some((self.solver.get(), position.min(self.length()))));
    }

    pub fn run_or_pause(self) {
        self.wants_to_run.set(!self.is_running());
        if self.position() == self.length() {
            self.set_position(0);
        }
    }

    /// The position just after the next event of some kind.
    pub fn next(self, is_wanted: fn(&Event) -> bool) -> Option<usize> {
        let from = self.position();
        let find = |replay: &Replay| replay.trace.events.iter().skip(from).position(is_wanted);
        let distance = self.recording().with(find).flatten()?;
        Some(from + distance + 1)
    }

    pub fn is_on_sample(self) -> bool {
        self.editing.lack.get().is_some()
    }

    pub fn keeps_boards(self) -> bool {
        self.solver.get() == SolverKind::History
    }

    pub fn snapshot(self) -> Snapshot {
        let puzzle = self.puzzle.get();
        let after_event = self.position().checked_sub(1).and_then(|index| {
            self.recording().with(|replay| Snapshot::after(&replay.trace, &puzzle, index))
        });
        match after_event {
            Some(snapshot) => snapshot,
            None if self.is_on_sample() => Snapshot::at_start(puzzle.rules(), puzzle.clues()),
            None => Snapshot::of_board(&self.editing.board.get()),
        }
    }

    pub fn guesses(self) -> Vec<Guess> {
        let so_far =
            |replay: &Replay| replay.trace.events.get(..self.position()).map(search_tree::guesses);
        self.recording().with(so_far).flatten().unwrap_or_else(|| search_tree::guesses(&[]))
    }
}
