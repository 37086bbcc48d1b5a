//! The history solver, whose moves a person can follow. It keeps a *candidate board* for each
//! digit, which shows where that digit can still go. It goes forward by placing a single that those
//! boards show, or else a guess, and backward by undoing its history to the last guess.

use super::{Search, TracedSolver};
use crate::engine::boards::Move;
use crate::engine::history::{History, Undone};
use crate::engine::{Candidate, Cell, Event, Grid, Need, Placement, Rules, Trace};

/// On a sparse grid one early guess can hide a contradiction under millions of harmless ones. So
/// the search remembers where it met dead ends, and after this many it starts over. Among equally
/// good places to guess, it prefers those with the most dead ends. The limit doubles at each
/// restart, so in the end one attempt has time to finish.
const DEAD_ENDS_BEFORE_RESTART: u64 = 200;

/// Under rules other than the classic ones, the search gives up after this many placements.
const BUDGET: u64 = 2_000_000;

pub struct HistorySolver<'a>(pub &'a Rules);

enum State {
    Forward,
    Backward,
    Finished,
}

impl TracedSolver for HistorySolver<'_> {
    fn trace(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid], trace: &mut Trace) -> Search {
        if self.0.is_plainly_unsolvable(puzzle) {
            return Search::default();
        }
        let mut run = Run {
            history: History::new(self.0, puzzle),
            dead_ends: [0; Need::COUNT],
            has_sums: self.0.cages().any(|(_, cage)| cage.sum.is_some()),
            guessed: None,
            restart_at: DEAD_ENDS_BEFORE_RESTART,
            limit,
            keep,
            trace,
            search: Search::default(),
        };
        let mut state = State::Forward;
        loop {
            state = match state {
                State::Forward => run.forward(),
                State::Backward => run.backward(),
                State::Finished => return run.search,
            };
        }
    }
}

struct Run<'a> {
    history: History,
    /// How often each need could not be met or, in a killer, how often a guess at it failed.
    dead_ends: [u32; Need::COUNT],
    /// Whether some cage has a sum, which changes where it is best to guess.
    has_sums: bool,
    /// The need of the latest guess.
    guessed: Option<Need>,
    restart_at: u64,
    limit: u64,
    keep: &'a mut [Grid],
    trace: &'a mut Trace,
    search: Search,
}

impl Run<'_> {
    fn forward(&mut self) -> State {
        let boards = self.history.boards();
        if self.search.effort.placements >= BUDGET && !boards.rules().is_classic() {
            self.search.gave_up = true;
            return State::Finished;
        }
        match boards.next_move(|need| self.dead_ends[need.index()]) {
            Move::Single(need, candidate) => self.place(need, candidate, Vec::new(), false),
            Move::Branch(need) => {
                let need = self.killer_cell().map_or(need, Need::Cell);
                self.take_first(need, boards.alternatives(need), false)
            }
            Move::DeadEnd(need) => self.dead_end(need),
            Move::Solved => {
                self.trace.record(|| Event::Solved);
                if let Some(solution) = self.search.add_solution(self.keep) {
                    *solution = *boards.main();
                }
                if self.search.solutions < self.limit { State::Backward } else { State::Finished }
            }
        }
    }

    /// Chooses where to guess in a killer. A sum rules out little until its cells are nearly filled,
    /// so the cells whose guesses have failed before matter more than a few alternatives more or less.
    fn killer_cell(&self) -> Option<Cell> {
        if !self.has_sums {
            return None;
        }
        let boards = self.history.boards();
        boards.main().blank_cells().iter().max_by_key(|&cell| {
            let dead_ends = u64::from(self.dead_ends[Need::Cell(cell).index()]);
            (dead_ends + 2) * 1000 / boards.candidates(cell).len().pow(2) as u64
        })
    }

    fn backward(&mut self) -> State {
        match self.history.undo() {
            Some(Undone::Placement(candidate)) => {
                self.trace.record(|| Event::Undo(candidate));
                State::Backward
            }
            Some(Undone::Marker { need, untried }) => self.take_first(need, untried, true),
            None => {
                self.trace.record(|| Event::Exhausted);
                State::Finished
            }
        }
    }

    fn take_first(&mut self, need: Need, mut alternatives: Vec<Candidate>, retry: bool) -> State {
        self.guessed = Some(need);
        let first = alternatives.remove(0);
        self.place(need, first, alternatives, retry)
    }

    fn place(
        &mut self,
        need: Need,
        candidate: Candidate,
        untried: Vec<Candidate>,
        retry: bool,
    ) -> State {
        self.trace.record(|| {
            Event::Place(Placement { candidate, need, untried: untried.clone(), retry })
        });
        if !untried.is_empty() {
            self.search.effort.guesses += 1;
            self.history.mark_branch(need, untried);
        }
        self.search.effort.placements += 1;
        self.history.place(candidate);
        State::Forward
    }

    fn dead_end(&mut self, need: Need) -> State {
        self.trace.record(|| Event::DeadEnd(need));
        self.search.effort.backtracks += 1;
        let blamed = self.guessed.filter(|_| self.has_sums).unwrap_or(need);
        let count = &mut self.dead_ends[blamed.index()];
        *count = count.saturating_add(1);
        // The search never starts over after a solution, because it would count that one twice.
        if self.search.effort.backtracks < self.restart_at || self.search.solutions > 0 {
            return State::Backward;
        }
        self.restart_at *= 2;
        self.trace.record(|| Event::Restart);
        while self.history.undo().is_some() {}
        State::Forward
    }
}
