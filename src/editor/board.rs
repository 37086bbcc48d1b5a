//! What is on the user's board.

use std::ops::Index;

use super::aim::Stage;
use crate::engine::{Boards, Candidate, Cell, CellSet, Digit, DigitSet, Game, Grid, Marks, Notes};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Yellow,
    Green,
    Pink,
    Purple,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Yellow, Self::Green, Self::Pink, Self::Purple];
}

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    pub clue: Option<Digit>,
    /// The player's. A clue typed over it hides it, for as long as the clue stands.
    pub(super) digit: Option<Digit>,
    /// What Solve put here. Never beside a clue.
    pub solved: Option<Digit>,
    pub(super) notes: DigitSet,
    /// Notes that a digit has ruled out, for as long as it stands.
    pub(super) hidden: DigitSet,
    /// Taken out of the automatic candidates.
    pub(super) struck: DigitSet,
    pub colour: Option<Colour>,
    /// By digit.
    pub note_colours: [Option<Colour>; 9],
}

impl Contents {
    pub fn own_digit(&self) -> Option<Digit> {
        self.digit.filter(|_| self.clue.is_none())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub(super) cells: [Contents; 81],
    /// Whether every digit that fits is shown, in place of the notes.
    pub fills_candidates: bool,
}

impl Default for Board {
    fn default() -> Self {
        Self { cells: [Contents::default(); 81], fills_candidates: false }
    }
}

impl Index<Cell> for Board {
    type Output = Contents;

    fn index(&self, cell: Cell) -> &Contents {
        &self.cells[cell.index()]
    }
}

impl Board {
    pub fn new(clues: &Grid, marks: &Marks) -> Self {
        let Marks { digits, notes, struck } = marks.clone().beside(clues);
        let contents = |cell| Contents {
            clue: clues.get(cell),
            digit: digits.get(cell),
            notes: notes[cell],
            struck: struck.map_or(DigitSet::EMPTY, |struck| struck[cell]),
            ..Contents::default()
        };
        Self {
            cells: std::array::from_fn(|index| contents(Cell::at(index))),
            fills_candidates: struck.is_some(),
        }
    }

    pub fn clues(&self) -> Grid {
        self.layer(|it| it.clue)
    }

    /// The clues and the player's digits.
    pub fn grid(&self) -> Grid {
        self.layer(|it| it.clue.or(it.digit))
    }

    pub fn solution(&self) -> Option<Grid> {
        self.cells
            .iter()
            .any(|it| it.solved.is_some())
            .then(|| self.layer(|it| it.clue.or(it.solved)))
    }

    pub fn marks(&self) -> Marks {
        Marks {
            digits: self.layer(Contents::own_digit),
            notes: Notes::from_fn(|cell| self[cell].notes),
            struck: self.fills_candidates.then(|| Notes::from_fn(|cell| self[cell].struck)),
        }
        .beside(&self.clues())
    }

    /// What help goes by.
    pub fn game(&self) -> Game {
        Game::marked(self.clues(), &self.marks())
    }

    /// The notes or candidates that the player sees.
    pub fn small_digits(&self) -> Notes {
        self.marks().shown(&self.clues())
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the player has any digits or notes.
    pub fn is_played(&self) -> bool {
        self.marks() != Marks::NONE
    }

    /// Whether the player has filled it, with no duplicate.
    pub fn is_finished(&self) -> bool {
        self.is_played() && self.grid().is_full() && !self.grid().has_duplicates()
    }

    /// Where a board starts that comes with no word on its stage.
    pub fn likely_stage(&self) -> Stage {
        if self.is_played() { Stage::Playing } else { Stage::Entering }
    }

    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self[cell] != other[cell]).collect()
    }

    fn layer(&self, digit_of: impl Fn(&Contents) -> Option<Digit>) -> Grid {
        Grid::from_values(self.cells.each_ref().map(|it| digit_of(it).map_or(0, Digit::value)))
    }

    pub(super) fn at(&mut self, cell: Cell) -> &mut Contents {
        &mut self.cells[cell.index()]
    }

    pub(super) fn set_clue(&mut self, cell: Cell, clue: Option<Digit>) {
        self.at(cell).clue = clue;
        if clue.is_some() {
            self.hide_notes(cell, DigitSet::ALL);
        }
    }

    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if self[cell].clue.is_none() {
            self.at(cell).digit = Some(digit);
            self.hide_notes(cell, DigitSet::ALL);
            cell.peers().iter().for_each(|peer| self.hide_notes(peer, DigitSet::of(digit)));
        }
    }

    /// In place of both its clue and the player's digit.
    pub(super) fn put(&mut self, cell: Cell, digit: Option<Digit>, is_clue: bool) {
        self.at(cell).digit = None;
        self.set_clue(cell, digit.filter(|_| is_clue));
        digit.into_iter().for_each(|digit| self.place(Candidate::new(cell, digit)));
    }

    fn hide_notes(&mut self, cell: Cell, digits: DigitSet) {
        let contents = self.at(cell);
        contents.hidden |= contents.notes & digits;
        contents.notes -= digits;
    }

    /// Shows again the notes whose digit has gone.
    pub(super) fn uncover_notes(&mut self) {
        for cell in CellSet::ALL - self.grid().filled_cells() {
            let ruled_out: DigitSet =
                cell.peers().iter().filter_map(|peer| self[peer].own_digit()).collect();
            let contents = self.at(cell);
            contents.notes |= contents.hidden - ruled_out;
            contents.hidden &= ruled_out;
        }
    }

    pub(super) fn retract(&mut self, cells: CellSet) {
        for cell in cells {
            (self.at(cell).digit, self.at(cell).struck) = (None, DigitSet::EMPTY);
        }
    }

    /// Of the digits that fit. If that strikes any out, the candidates are shown.
    pub(super) fn strike_all_but(&mut self, kept: &Notes) {
        let fitting = Boards::new(&self.grid()).notes();
        for cell in Cell::all() {
            self.at(cell).struck = fitting[cell] - kept[cell];
            self.fills_candidates |= !self[cell].struck.is_empty();
        }
    }

    pub(super) fn set_solution(&mut self, solution: &Grid) {
        for cell in Cell::all() {
            self.at(cell).solved = solution.get(cell).filter(|_| self[cell].clue.is_none());
        }
    }
}
