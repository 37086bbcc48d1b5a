//! The plain recursive solver, which tries 1 to 9 in each empty cell. It is kept for comparison.

use std::ops::ControlFlow;

use super::{Search, TracedSolver};
use crate::engine::{Candidate, Cell, DigitSet, Event, Grid, Need, Placement, Rules, Trace, Unit};

pub struct BacktrackingSolver<'a> {
    pub rules: &'a Rules,
    /// The solver gives up after this many placements.
    pub budget: u64,
}

impl TracedSolver for BacktrackingSolver<'_> {
    fn trace(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid], trace: &mut Trace) -> Search {
        if self.rules.is_plainly_unsolvable(puzzle) {
            return Search::default();
        }
        let mut run = Run {
            rules: self.rules,
            grid: self.rules.blank_grid(),
            used: [DigitSet::EMPTY; Unit::COUNT],
            budget: self.budget,
            limit,
            keep,
            trace,
            search: Search::default(),
        };
        for clue in puzzle.digits() {
            run.place(clue);
        }
        let blanks: Vec<Cell> = run.grid.blank_cells().iter().collect();
        if run.fill(&blanks).is_continue() {
            run.trace.record(|| Event::Exhausted);
        }
        run.search
    }
}

struct Run<'a> {
    rules: &'a Rules,
    grid: Grid,
    /// The digits in each unit.
    used: [DigitSet; Unit::COUNT],
    budget: u64,
    limit: u64,
    keep: &'a mut [Grid],
    trace: &'a mut Trace,
    search: Search,
}

impl Run<'_> {
    /// Tries every way to fill the blanks. It breaks off when there are enough solutions or the
    /// budget is spent.
    fn fill(&mut self, blanks: &[Cell]) -> ControlFlow<()> {
        let Some((&cell, later)) = blanks.split_first() else {
            self.trace.record(|| Event::Solved);
            if let Some(solution) = self.search.add_solution(self.keep) {
                *solution = self.grid;
            }
            let enough = self.search.solutions >= self.limit;
            return if enough { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        };
        let need = Need::Cell(cell);
        let fitting = self.fitting(cell);
        if fitting.is_empty() {
            self.search.effort.backtracks += 1;
            self.trace.record(|| Event::DeadEnd(need));
        }
        let mut untried = fitting;
        for digit in fitting {
            if self.search.effort.placements >= self.budget {
                self.search.gave_up = true;
                return ControlFlow::Break(());
            }
            let retry = untried != fitting;
            untried.remove(digit);
            self.search.effort.placements += 1;
            self.search.effort.guesses += u64::from(!untried.is_empty());
            let candidate = Candidate::new(cell, digit);
            self.trace.record(|| {
                let untried = untried.iter().map(|digit| Candidate::new(cell, digit)).collect();
                Event::Place(Placement { candidate, need, untried, retry })
            });
            self.place(candidate);
            self.fill(later)?;
            self.take_back(candidate);
        }
        ControlFlow::Continue(())
    }

    /// The digits that the cell's units lack, and that leave its constraints a way to be kept.
    fn fitting(&self, cell: Cell) -> DigitSet {
        let all = self.rules.digits();
        let mut fitting =
            self.rules.units_of(cell).fold(all, |left, unit| left - self.used[unit.index()]);
        for (_, constraint) in
            self.rules.constraints().filter(|(_, rule)| rule.cells().contains(cell))
        {
            let cells = constraint.cells().iter();
            let mut digits: Vec<DigitSet> =
                cells.clone().map(|own| self.grid.get(own).map_or(all, DigitSet::of)).collect();
            constraint.narrow(&mut digits);
            fitting &= digits[cells.take_while(|&own| own != cell).count()];
        }
        fitting
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        for unit in self.rules.units_of(cell) {
            self.used[unit.index()].insert(digit);
        }
    }

    fn take_back(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        self.grid.set(cell, None);
        for unit in self.rules.units_of(cell) {
            self.used[unit.index()].remove(digit);
        }
        self.trace.record(|| Event::Undo(candidate));
    }
}
