//! The digits and candidates that techniques work on.
//!
//! A *need* is a cell that must get a digit, or a digit that must get a place in a unit. Its
//! *options* are the candidates that could meet it.

use std::sync::Arc;

use super::Step;
use super::areas::{Area, areas};
use crate::engine::{
    Boards, Candidate, Cell, CellSet, Digit, DigitSet, Game, Grid, Need, Notes, Rules, Unit,
};

/// The options that a need has left, as nine bits. Bit `n` stands for [`Rules::option`] `n`.
pub type Options = u16;

/// A grid with its candidates. They are stored twice, by digit and by need, and the two always
/// agree.
#[derive(Clone, Debug)]
pub struct Position {
    pub rules: Rules,
    /// A killer's areas are worked out once, and shared by all the positions that follow.
    areas: Option<Arc<[Area]>>,
    grid: Grid,
    filled: CellSet,
    /// The cells in which each digit is a candidate.
    boards: [CellSet; 9],
    /// The options that each need has left, indexed by [`Need::index`].
    options: [Options; Need::COUNT],
    /// Whether the puzzle is known to have exactly one solution.
    pub is_unique: bool,
}

impl Position {
    pub fn new(game: &Game, is_unique: bool) -> Self {
        let grid = game.grid();
        let mut position = Self {
            rules: game.rules.clone(),
            areas: Some(areas(&game.rules)).filter(|areas| !areas.is_empty()).map(Arc::from),
            filled: grid.filled_cells(),
            grid,
            boards: [CellSet::EMPTY; 9],
            options: [0; Need::COUNT],
            is_unique,
        };
        for candidate in game.candidates().candidates() {
            position.boards[candidate.digit.index()].insert(candidate.cell);
            for (need, option) in game.rules.met_by(candidate) {
                position.options[need.index()] |= 1 << option;
            }
        }
        position
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn filled(&self) -> CellSet {
        self.filled
    }

    /// The parts of the grid to which the rule of 45 applies. There are none unless some cage has a sum.
    pub(super) fn areas(&self) -> &[Area] {
        self.areas.as_deref().unwrap_or_default()
    }

    pub fn notes(&self) -> Notes {
        Notes::from_fn(|cell| self.candidates(cell))
    }

    /// The game of these clues that has reached this position.
    pub fn game(&self, puzzle: Grid) -> Game {
        let digits = self.grid.only(CellSet::ALL - puzzle.filled_cells());
        let fitting = Boards::new(&self.rules, &self.grid).notes().candidates();
        let struck = fitting.filter(|&option| !self.has(option)).collect();
        Game { puzzle, digits, struck, rules: self.rules.clone() }
    }

    pub fn options(&self, need: Need) -> Options {
        self.options[need.index()]
    }

    pub fn alternatives(&self, need: Need) -> impl Iterator<Item = Candidate> + use<> {
        let rules = self.rules.clone();
        ones(self.options(need)).map(move |option| rules.option(need, option))
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.options(Need::Cell(cell)))
    }

    /// The candidates of all these cells together.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.boards[digit.index()]
    }

    /// The digit's places in a unit.
    pub fn places_in(&self, digit: Digit, unit: Unit) -> CellSet {
        self.places(digit) & self.rules.cells_of(unit)
    }

    /// The cell's digit if it is filled, and otherwise its candidates.
    pub fn digit_or_candidates(&self, cell: Cell) -> DigitSet {
        self.grid.get(cell).map_or(self.candidates(cell), DigitSet::of)
    }

    /// The digit or the candidates that each of some cells would have, if a candidate were placed.
    pub fn digits_given(&self, placed: Candidate, cells: CellSet) -> Vec<DigitSet> {
        let digit = DigitSet::of(placed.digit);
        let left_in = |cell| match self.digit_or_candidates(cell) {
            _ if cell == placed.cell => digit,
            digits if self.rules.peers(placed.cell).contains(cell) => digits - digit,
            digits => digits,
        };
        cells.iter().map(left_in).collect()
    }

    /// Whether steps may assume that swapping digits would give a second solution. Any rule beyond
    /// the classic ones could forbid the swap.
    pub fn allows_uniqueness(&self) -> bool {
        self.is_unique && self.rules.is_classic()
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.candidates(candidate.cell).contains(candidate.digit)
    }

    pub fn blanks(&self) -> CellSet {
        self.boards.iter().fold(CellSet::EMPTY, |all, &board| all | board)
    }

    /// The cells with exactly this many candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        Cell::all().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// The candidates of each of a unit's cells.
    pub fn candidates_in(&self, unit: Unit) -> [Options; 9] {
        let of_cell = |at| self.options(Need::Cell(self.rules.cell_at(unit, at)));
        std::array::from_fn(|at| if at < self.rules.size() { of_cell(at) } else { 0 })
    }

    /// Lists the candidates that have one of these cells and one of these digits.
    pub fn within(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for digit in digits {
            found.extend(
                (cells & self.places(digit)).iter().map(|cell| Candidate::new(cell, digit)),
            );
        }
        found
    }

    /// Whether the grid is full, or at a dead end.
    pub fn is_over(&self) -> bool {
        // Sound steps lead to no dead end in a puzzle with one solution, and the check would cost
        // more than most steps.
        self.grid.is_full() || !self.is_unique && self.is_dead_end()
    }

    /// Whether some cell has no digit left, or some digit no place.
    fn is_dead_end(&self) -> bool {
        let boards = Boards::new(&self.rules, &self.grid);
        self.rules.needs().any(|need| self.options(need) == 0 && !boards.is_met(need))
            || self.rules.is_plainly_unsolvable(&self.grid)
    }

    pub fn remove(&mut self, candidate: Candidate) {
        self.boards[candidate.digit.index()].remove(candidate.cell);
        for (need, option) in self.rules.met_by(candidate) {
            self.options[need.index()] &= !(1 << option);
        }
    }

    pub fn place(&mut self, candidate: Candidate) {
        self.grid.set(candidate.cell, Some(candidate.digit));
        let Candidate { cell, digit } = candidate;
        self.filled.insert(cell);
        for peer in self.rules.peers(cell) & self.places(digit) {
            self.remove(Candidate::new(peer, digit));
        }
        for other in self.candidates(cell) {
            self.remove(Candidate::new(cell, other));
        }
    }

    /// Finds a candidate that is the last option of some need.
    pub fn next_single(&self) -> Option<Candidate> {
        let index = self.options.iter().position(|options| options.is_power_of_two())?;
        self.alternatives(self.rules.need_at(index)).next()
    }

    pub fn fill_singles(&mut self) {
        while let Some(single) = self.next_single() {
            self.place(single);
        }
    }

    /// Scores how much is left to decide, so that planners can measure a step's progress. Removing
    /// one of a need's last few options counts the most, since that makes singles and strong links.
    pub fn openness(&self) -> usize {
        const WEIGHTS: [usize; 10] = [0, 0, 12, 19, 24, 28, 31, 34, 36, 38];
        self.options.iter().map(|options| WEIGHTS[options.count_ones() as usize]).sum()
    }

    pub fn after(&self, step: &Step) -> Self {
        let mut after = self.clone();
        after.apply(step);
        after
    }

    pub fn apply(&mut self, step: &Step) {
        for &candidate in &step.eliminations {
            self.remove(candidate);
        }
        for &candidate in &step.placements {
            self.place(candidate);
        }
    }
}

/// The indexes of the set bits.
pub fn ones(options: Options) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(options).iter().map(Digit::index)
}

/// Visits each way to choose `size` non-empty rows of bits whose union has at most `width` bits.
/// `visit` gets the choice, as a bit for each chosen row, and the union.
///
/// For example, if the rows are the candidates of a unit's cells, then a size and width of 2 give
/// its naked pairs.
pub fn combinations(
    rows: &[Options; 9],
    size: usize,
    width: usize,
    visit: &mut dyn FnMut(Options, Options),
) {
    fn extend(
        rows: &[Options; 9],
        usable: Options,
        left: usize,
        width: u32,
        so_far: (Options, Options),
        visit: &mut dyn FnMut(Options, Options),
    ) {
        if left == 0 {
            return visit(so_far.0, so_far.1);
        }
        let mut later = usable;
        while later.count_ones() as usize >= left {
            let row = later.trailing_zeros() as usize;
            later &= later - 1;
            let union = so_far.1 | rows[row];
            if union.count_ones() <= width {
                extend(rows, later, left - 1, width, (so_far.0 | 1 << row, union), visit);
            }
        }
    }
    let is_usable = |&row: &usize| (1..=width).contains(&(rows[row].count_ones() as usize));
    let usable = (0..9).filter(is_usable).fold(0, |usable, row| usable | 1 << row);
    extend(rows, usable, size, width as u32, (0, 0), visit);
}
