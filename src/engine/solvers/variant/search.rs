//! The search: where to guess, and how to come back.

use std::ops::ControlFlow;

use super::board::{Board, Outcome};
use super::choice::Chooser;
use super::filters::Filters;
use crate::engine::solvers::Search;
use crate::engine::{Candidate, Cell, DigitSet, Grid};

/// On a sparse grid one early guess can hide a contradiction under millions of harmless ones. So a
/// search that is stuck starts over after this many guesses, and then after half as many again.
const GUESSES_BEFORE_RESTART: u64 = 200;

/// A search is stuck if it has no solution and has not gone back on any of its first so many guesses.
/// On a hard killer it soon does, and starting over would only waste its work.
const STUCK_DEPTH: usize = 6;

/// Progress is reported after so many guesses, which take a small fraction of a second.
const GUESSES_PER_REPORT: u64 = 1 << 13;

#[derive(PartialEq)]
enum Stop {
    Finish,
    Restart,
}

struct Run<'a> {
    filters: &'a Filters<'a>,
    board: Board<'a>,
    chooser: Chooser,
    restart_at: u64,
    /// The least depth at which a guess has been taken back since the last restart.
    shallowest_retreat: usize,
    budget: u64,
    on_progress: &'a dyn Fn(u64),
    limit: u64,
    keep: &'a mut [Grid],
    search: Search,
}

pub fn run(
    filters: &Filters,
    puzzle: &Grid,
    struck: &[Candidate],
    budget: u64,
    on_progress: &dyn Fn(u64),
    limit: u64,
    keep: &mut [Grid],
) -> Search {
    let mut board = Board::new(filters.rules, &filters.wiring);
    if filters.is_impossible
        || enter(&mut board, puzzle, struck).and_then(|()| filters.settle(&mut board)).is_err()
    {
        return Search::default();
    }
    let root = board.state;
    let mut run = Run {
        filters,
        board,
        chooser: Chooser::new(),
        restart_at: GUESSES_BEFORE_RESTART,
        shallowest_retreat: usize::MAX,
        budget,
        on_progress,
        limit,
        keep,
        search: Search::default(),
    };
    while run.explore(0) == ControlFlow::Break(Stop::Restart) {
        run.board.restore(&root);
        run.restart_at += run.restart_at / 2;
        run.shallowest_retreat = usize::MAX;
    }
    run.search
}

fn enter(board: &mut Board, puzzle: &Grid, struck: &[Candidate]) -> Outcome {
    for clue in puzzle.digits() {
        board.keep(clue.cell, DigitSet::of(clue.digit).bits())?;
    }
    for candidate in struck {
        board.keep(candidate.cell, !DigitSet::of(candidate.digit).bits())?;
    }
    Ok(())
}

impl Run<'_> {
    /// Finds the solutions of a settled board. `depth` counts the guesses that are on it.
    fn explore(&mut self, depth: usize) -> ControlFlow<Stop> {
        while let Some((cell, mut tried)) = self.chooser.choose(self.filters, &self.board) {
            if self.search.effort.guesses >= self.budget {
                self.search.gave_up = true;
                return ControlFlow::Break(Stop::Finish);
            }
            let is_stuck = self.search.solutions == 0 && self.shallowest_retreat >= STUCK_DEPTH;
            if is_stuck && self.search.effort.guesses >= self.restart_at {
                return ControlFlow::Break(Stop::Restart);
            }
            self.search.effort.guesses += 1;
            if self.search.effort.guesses.is_multiple_of(GUESSES_PER_REPORT) {
                (self.on_progress)(self.search.effort.guesses);
            }
            let (before, solutions_before) = (self.board.state, self.search.solutions);
            if self.narrow(cell, tried) {
                self.explore(depth + 1)?;
            }
            self.board.restore(&before);
            self.shallowest_retreat = self.shallowest_retreat.min(depth);
            if self.search.solutions == solutions_before && self.filters.treat_digits_alike() {
                tried = self.digits_like(tried);
            }
            if !self.narrow(cell, !tried) {
                return ControlFlow::Continue(());
            }
        }
        self.add_solution()
    }

    /// Keeps only these digits in a cell, and tells whether the board settles without a dead end.
    fn narrow(&mut self, cell: Cell, digits: u16) -> bool {
        if self.board.keep(cell, digits).and_then(|()| self.filters.settle(&mut self.board)).is_ok()
        {
            return true;
        }
        self.search.effort.backtracks += 1;
        self.chooser.count_dead_end(cell);
        false
    }

    /// The digits that have the same places as this one. Where the rules treat all digits alike, a
    /// guess that fails with one of them fails with each.
    fn digits_like(&self, digit: u16) -> u16 {
        let places = self.board.places(digit);
        (0..9).map(|index| 1 << index).filter(|&other| self.board.places(other) == places).sum()
    }

    fn add_solution(&mut self) -> ControlFlow<Stop> {
        if let Some(solution) = self.search.add_solution(self.keep) {
            let rules = self.filters.rules;
            *solution = rules.blank_grid();
            for cell in rules.cells() {
                solution.set(cell, DigitSet::from_bits(self.board.digits(cell)).first());
            }
        }
        if self.search.solutions < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(Stop::Finish)
        }
    }
}
