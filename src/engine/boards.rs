//! The main board and the nine candidate boards, and the next move that they give.
//!
//! The main board holds the digits placed so far. Each digit also has a candidate board, on which a
//! cell is *open* while the digit can still go there, and *closed* once it cannot.

use super::{Candidate, Cell, CellSet, Constraint, Digit, DigitSet, Grid, Need, Notes, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Boards {
    rules: Rules,
    main: Grid,
    /// The cells that hold each digit. This repeats the main board in a form that is quick to
    /// query.
    placed: [CellSet; 9],
    /// The candidate boards: where each digit can still go.
    open: [CellSet; 9],
}

/// One change to one of the ten boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Placed(Candidate),
    Closed(Digit, CellSet),
}

/// What a solver should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The candidate is the only way to meet the need, so it must be placed.
    Single(Need, Candidate),
    /// The solver must guess. No other need has fewer alternatives than this one.
    Branch(Need),
    /// Nothing can meet this need, so the solver must go back.
    DeadEnd(Need),
    Solved,
}

impl Boards {
    pub fn new(rules: &Rules, grid: &Grid) -> Self {
        let open =
            std::array::from_fn(
                |index| if index < rules.size() { rules.cells() } else { CellSet::EMPTY },
            );
        let mut boards = Self {
            rules: rules.clone(),
            main: rules.blank_grid(),
            placed: [CellSet::EMPTY; 9],
            open,
        };
        for clue in grid.digits() {
            boards.place(clue, |_| ());
        }
        boards
    }

    pub fn main(&self) -> &Grid {
        &self.main
    }

    pub fn places(&self, digit: Digit) -> CellSet {
        self.open[digit.index()]
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self.places(digit).contains(cell)).collect()
    }

    pub fn notes(&self) -> Notes {
        Notes::from_fn(|cell| self.candidates(cell))
    }

    /// Places a digit, and passes each change to `record`. It closes the cell's peers on the digit's
    /// board, and the cell itself on the other boards.
    pub fn place(&mut self, candidate: Candidate, mut record: impl FnMut(Change)) {
        let Candidate { cell, digit } = candidate;
        self.main.set(cell, Some(digit));
        self.placed[digit.index()].insert(cell);
        record(Change::Placed(candidate));
        for board in Digit::all() {
            let peers = if board == digit { self.rules.peers(cell) } else { CellSet::EMPTY };
            let closed = self.places(board) & (peers | CellSet::of(cell));
            if !closed.is_empty() {
                self.open[board.index()] -= closed;
                record(Change::Closed(board, closed));
            }
        }
    }

    /// Closes whatever the constraints, such as cages, and the `implied` ones rule out, until they rule out no more. It
    /// starts with those that have any of the `changed` cells, and passes each change to `record`.
    pub fn narrow(
        &mut self,
        implied: &[Box<dyn Constraint>],
        mut changed: CellSet,
        mut record: impl FnMut(Change),
    ) {
        let rules = self.rules.clone();
        while !changed.is_empty() {
            let before = std::mem::take(&mut changed);
            let stated = rules.constraints().map(|(_, constraint)| constraint);
            let all = stated.chain(implied.iter().map(|constraint| &**constraint));
            for constraint in all.filter(|constraint| !(constraint.cells() & before).is_empty()) {
                let held_or_open =
                    |cell| self.main.get(cell).map_or_else(|| self.candidates(cell), DigitSet::of);
                let mut digits: Vec<DigitSet> =
                    constraint.cells().iter().map(held_or_open).collect();
                constraint.narrow(&mut digits);
                for (cell, kept) in constraint.cells().iter().zip(digits) {
                    for digit in self.candidates(cell) - kept {
                        self.open[digit.index()].remove(cell);
                        record(Change::Closed(digit, CellSet::of(cell)));
                        changed.insert(cell);
                    }
                }
            }
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn undo(&mut self, change: Change) {
        match change {
            Change::Placed(Candidate { cell, digit }) => {
                self.main.set(cell, None);
                self.placed[digit.index()].remove(cell);
            }
            Change::Closed(digit, cells) => self.open[digit.index()] |= cells,
        }
    }

    pub fn is_met(&self, need: Need) -> bool {
        match need {
            Need::Cell(cell) => self.main.get(cell).is_some(),
            Need::Place { digit, unit } => {
                !(self.placed[digit.index()] & self.rules.cells_of(unit)).is_empty()
            }
        }
    }

    /// The candidates that would meet a need.
    pub fn alternatives(&self, need: Need) -> Vec<Candidate> {
        match need {
            Need::Cell(cell) => {
                self.candidates(cell).iter().map(|digit| Candidate::new(cell, digit)).collect()
            }
            Need::Place { digit, unit } => {
                let places = self.places(digit) & self.rules.cells_of(unit);
                places.iter().map(|cell| Candidate::new(cell, digit)).collect()
            }
        }
    }

    /// Finds a dead end, a single or a need to guess at. If several needs have equally few
    /// alternatives, it guesses at the one with the highest `priority`.
    pub fn next_move(&self, priority: impl Fn(Need) -> u32) -> Move {
        let blank = self.placed.iter().fold(self.rules.cells(), |blank, &cells| blank - cells);
        // more_than[n] holds the cells with more than n candidates.
        let mut more_than = [CellSet::EMPTY; 3];
        for &board in &self.open {
            more_than[2] |= more_than[1] & board;
            more_than[1] |= more_than[0] & board;
            more_than[0] |= board;
        }
        if let Some(cell) = (blank - more_than[0]).first() {
            return Move::DeadEnd(Need::Cell(cell));
        }
        if let Some(cell) = (blank - more_than[1]).first() {
            return self.single(Need::Cell(cell));
        }

        let mut best: Option<(usize, u32, Need)> = None;
        let mut consider = |need: Need, count: usize| {
            if best.is_none_or(|(fewest, ..)| count <= fewest) {
                let priority = priority(need);
                if best.is_none_or(|(fewest, highest, _)| count < fewest || priority > highest) {
                    best = Some((count, priority, need));
                }
            }
        };
        for digit in self
            .rules
            .digits()
            .iter()
            .filter(|digit| self.placed[digit.index()].len() < self.rules.size())
        {
            for &unit in self.rules.units() {
                let need = Need::Place { digit, unit };
                if self.is_met(need) {
                    continue;
                }
                match (self.places(digit) & self.rules.cells_of(unit)).len() {
                    0 => return Move::DeadEnd(need),
                    1 => return self.single(need),
                    count => consider(need, count),
                }
            }
        }
        let pairs = blank - more_than[2];
        if pairs.is_empty() {
            for cell in blank {
                consider(Need::Cell(cell), self.candidates(cell).len());
            }
        } else {
            for cell in pairs {
                consider(Need::Cell(cell), 2);
            }
        }
        best.map_or(Move::Solved, |(.., need)| Move::Branch(need))
    }

    fn single(&self, need: Need) -> Move {
        Move::Single(need, self.alternatives(need)[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Unit;
    use crate::engine::testing::{candidate, cell, digit, grid};

    fn next_move(start: &str) -> Move {
        Boards::new(Rules::classic(), &grid(start)).next_move(|_| 0)
    }

    fn place_in_row_1(value: u8) -> Need {
        Need::Place { digit: digit(value), unit: Unit::at(0) }
    }

    #[test]
    fn a_placement_closes_its_units_on_one_board_and_its_cell_on_the_rest() {
        let boards = Boards::new(Rules::classic(), &grid("5"));
        for board in Digit::all() {
            let closed = if board == digit(5) { 21 } else { 1 };
            assert_eq!(boards.places(board).len(), 81 - closed);
            assert!(!boards.places(board).contains(cell(1, 1)));
        }
    }

    #[test]
    fn gives_both_kinds_of_single() {
        assert_eq!(next_move("12345678"), Move::Single(Need::Cell(cell(1, 9)), candidate(1, 9, 9)));
        let hidden = next_move(".23...... ...1..... ......1..");
        assert_eq!(hidden, Move::Single(place_in_row_1(1), candidate(1, 1, 1)));
    }

    #[test]
    fn gives_both_kinds_of_dead_end() {
        assert_eq!(next_move("12345678. ........9"), Move::DeadEnd(Need::Cell(cell(1, 9))));
        assert_eq!(next_move("423...... ...1..... ......1.."), Move::DeadEnd(place_in_row_1(1)));
    }

    #[test]
    fn branches_on_a_pair_or_else_on_the_fewest_alternatives() {
        for (start, fewest) in [("1234567", 2), ("..3...... ...1..... ......1..", 2), ("", 9)] {
            let Move::Branch(need) = next_move(start) else { panic!("{start} has no branch") };
            assert_eq!(
                Boards::new(Rules::classic(), &grid(start)).alternatives(need).len(),
                fewest
            );
        }
    }
}
