//! The search: where to guess, and how to come back.

use std::ops::ControlFlow;

use super::board::{Board, Outcome};
use super::filters::Filters;
use crate::engine::solvers::Search;
use crate::engine::{Candidate, Cell, DigitSet, Grid};

struct Run<'a> {
    board: Board<'a>,
    /// How much each cell has had to do with dead ends.
    blame: [f32; 81],
    /// What the next dead end adds to the blame. It grows, so that older ones count for less.
    weight: f32,
    budget: u64,
    limit: u64,
    keep: &'a mut [Grid],
    search: Search,
}

pub fn run(
    filters: &Filters,
    puzzle: &Grid,
    struck: &[Candidate],
    budget: u64,
    limit: u64,
    keep: &mut [Grid],
) -> Search {
    let mut board = Board::new(filters);
    if filters.is_impossible || enter(&mut board, puzzle, struck).is_err() {
        return Search::default();
    }
    let blame =
        filters.watchers.map(|set| set.iter().map(|word| word.count_ones()).sum::<u32>() as f32);
    let mut run = Run { board, blame, weight: 1.0, budget, limit, keep, search: Search::default() };
    let _ = run.explore();
    run.search
}

fn enter(board: &mut Board, puzzle: &Grid, struck: &[Candidate]) -> Outcome {
    for clue in puzzle.digits() {
        board.keep(clue.cell, DigitSet::of(clue.digit).bits())?;
    }
    for candidate in struck {
        board.keep(candidate.cell, !DigitSet::of(candidate.digit).bits())?;
    }
    board.settle()
}

impl Run<'_> {
    /// Finds the solutions of a settled board. It breaks off at the limit or the end of the budget.
    fn explore(&mut self) -> ControlFlow<()> {
        while let Some(cell) = self.best_cell() {
            if self.search.effort.guesses >= self.budget {
                self.search.gave_up = true;
                return ControlFlow::Break(());
            }
            self.search.effort.guesses += 1;
            let (before, solutions_before) = (self.board.state, self.search.solutions);
            let digits = self.board.digits(cell);
            let mut tried = digits & digits.wrapping_neg();
            if self.narrow(cell, tried) {
                self.explore()?;
            }
            self.board.restore(&before);
            if self.search.solutions == solutions_before && self.board.filters.treat_digits_alike()
            {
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
        if self.board.keep(cell, digits).and_then(|()| self.board.settle()).is_ok() {
            return true;
        }
        self.search.effort.backtracks += 1;
        self.blame[cell.index()] += self.weight;
        self.weight *= 1.001;
        if self.weight > 1e6 {
            self.blame = self.blame.map(|blame| blame / self.weight + 1e-3);
            self.weight = 1.0;
        }
        false
    }

    /// The open cell with the most blame for each of its candidates.
    fn best_cell(&self) -> Option<Cell> {
        let (mut best, mut highest) = (None, -1.0);
        for cell in self.board.state.open {
            let score = self.blame[cell.index()] / self.board.digits(cell).count_ones() as f32;
            if score > highest {
                (best, highest) = (Some(cell), score);
            }
        }
        best
    }

    /// The digits that have the same places as this one. Where the rules treat all digits alike, a
    /// guess that fails with one of them fails with each.
    fn digits_like(&self, digit: u16) -> u16 {
        let places = self.board.places(digit);
        (0..9).map(|index| 1 << index).filter(|&other| self.board.places(other) == places).sum()
    }

    fn add_solution(&mut self) -> ControlFlow<()> {
        if let Some(solution) = self.search.add_solution(self.keep) {
            let rules = self.board.filters.rules;
            *solution = rules.blank_grid();
            for cell in rules.cells() {
                solution.set(cell, DigitSet::from_bits(self.board.digits(cell)).first());
            }
        }
        if self.search.solutions < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}
