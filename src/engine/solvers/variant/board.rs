//! The candidates of a search, and the loop that gives each waiting filter its turn.

use bytemuck::cast_ref;
use wide::i16x8;

use super::filters::{FilterSet, Filters, Kind};
use crate::engine::{Cell, CellSet};

/// The candidates cannot lead to a solution.
pub struct DeadEnd;

pub type Outcome = Result<(), DeadEnd>;

/// All that a guess changes. The search copies it, and so never has to undo anything.
#[derive(Clone, Copy)]
pub struct State {
    /// Each cell's candidates, with bit 0 for the digit 1. The padding fills the last vector.
    digits: Digits,
    /// The cells whose digit has not yet been taken from their peers.
    pub open: CellSet,
    /// The open places of each digit when locked candidates were last looked for.
    checked_places: [CellSet; 9],
}

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Digits([u16; 96]);

pub struct Board<'a> {
    pub filters: &'a Filters<'a>,
    pub state: State,
    /// The cells of the rule that met the last dead end.
    pub blamed: CellSet,
    waiting: FilterSet,
    /// A stack of the open cells that have only one candidate.
    singles: [Cell; 82],
    single_count: usize,
}

impl<'a> Board<'a> {
    /// Makes a board with every candidate, on which every filter is waiting.
    pub fn new(filters: &'a Filters<'a>) -> Self {
        let open = filters.rules.cells();
        let mut board = Self {
            filters,
            state: State { digits: Digits([0; 96]), open, checked_places: [open; 9] },
            blamed: CellSet::EMPTY,
            waiting: FilterSet::default(),
            singles: [Cell::FIRST; 82],
            single_count: 0,
        };
        let every_digit = filters.rules.digits().bits();
        for cell in open {
            board.state.digits.0[cell.index()] = every_digit;
            board.wake(cell);
        }
        board
    }

    /// Goes back to a state in which no filter was waiting.
    pub fn restore(&mut self, state: &State) {
        (self.state, self.waiting, self.single_count) = (*state, FilterSet::default(), 0);
    }

    pub fn digits(&self, cell: Cell) -> u16 {
        self.state.digits.0[cell.index()]
    }

    /// The cells that have a digit among their candidates. The digit is given as its bit.
    pub fn places(&self, digit: u16) -> CellSet {
        let vectors: &[[i16; 8]; 12] = cast_ref(&self.state.digits.0);
        let digit = i16x8::splat(digit as i16);
        let mut bytes = [0; 16];
        for (byte, &vector) in bytes.iter_mut().zip(vectors) {
            *byte = (i16x8::from_array(vector) & digit).simd_eq(digit).to_bitmask() as u8;
        }
        CellSet::from_bits(u128::from_le_bytes(bytes))
    }

    /// Removes all of a cell's candidates but these.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: u16) -> Outcome {
        let kept = self.digits(cell) & digits;
        if kept == self.digits(cell) {
            return Ok(());
        }
        if kept == 0 {
            return Err(DeadEnd);
        }
        self.state.digits.0[cell.index()] = kept;
        self.wake(cell);
        // The cell is always written and only sometimes counted, which saves a branch.
        self.singles[self.single_count] = cell;
        self.single_count += usize::from(kept & (kept - 1) == 0);
        Ok(())
    }

    /// Removes one digit from some cells.
    pub fn remove(&mut self, digit: u16, cells: CellSet) -> Outcome {
        (cells & self.places(digit)).iter().try_for_each(|cell| self.keep(cell, !digit))
    }

    fn wake(&mut self, cell: Cell) {
        for (waiting, watchers) in self.waiting.iter_mut().zip(self.filters.watchers[cell.index()])
        {
            *waiting |= watchers;
        }
    }

    /// Applies the filters until none of them can remove more.
    pub fn settle(&mut self) -> Outcome {
        let filters = self.filters;
        loop {
            self.place_singles()?;
            if self.waiting[Kind::Cage as usize] != 0 {
                self.take_turns(
                    Kind::Cage,
                    &filters.cages,
                    |cage| cage.set,
                    |cage, board| cage.apply(board),
                )?;
            } else if self.waiting[Kind::Group as usize] != 0 {
                self.take_turns(
                    Kind::Group,
                    &filters.groups,
                    |group| group.set,
                    |group, board| group.apply(board),
                )?;
            } else if self.waiting[Kind::Sum as usize] != 0 {
                self.take_turns(
                    Kind::Sum,
                    &filters.sums,
                    |sum| sum.set,
                    |sum, board| sum.apply(board),
                )?;
            } else if self.waiting[Kind::Other as usize] != 0 {
                self.take_turns(
                    Kind::Other,
                    &filters.others,
                    |other| other.cells(),
                    |other, board| other.apply(board),
                )?;
            } else {
                self.remove_locked()?;
                if self.waiting == FilterSet::default() {
                    return Ok(());
                }
            }
        }
    }

    fn take_turns<F>(
        &mut self,
        kind: Kind,
        filters: &[F],
        cells: impl Fn(&F) -> CellSet,
        apply: impl Fn(&F, &mut Self) -> Outcome,
    ) -> Outcome {
        let mut round = self.waiting[kind as usize];
        while round != 0 {
            let mut index = round.trailing_zeros() as usize;
            round &= round - 1;
            self.waiting[kind as usize] &= !(1 << index);
            while let Some(filter) = filters.get(index) {
                apply(filter, self).inspect_err(|_| self.blamed = cells(filter))?;
                index += 64;
            }
            self.place_singles()?;
        }
        Ok(())
    }

    #[inline]
    fn place_singles(&mut self) -> Outcome {
        while self.single_count > 0 {
            self.single_count -= 1;
            let cell = self.singles[self.single_count];
            self.state.open.remove(cell);
            self.remove(self.digits(cell), self.filters.peers[cell.index()])
                .inspect_err(|_| self.blamed = CellSet::of(cell))?;
        }
        Ok(())
    }

    /// Removes a digit from the cells that see all its places in some unit.
    fn remove_locked(&mut self) -> Outcome {
        let filters = self.filters;
        for index in 0..filters.rules.size() {
            let digit = 1 << index;
            let places = self.places(digit) & self.state.open;
            let lost = std::mem::replace(&mut self.state.checked_places[index], places) - places;
            if lost.is_empty() {
                continue;
            }
            for unit in &filters.groups[..filters.rules.units().len()] {
                let inside = places & unit.set;
                if (lost & unit.set).is_empty() || inside.is_empty() {
                    continue;
                }
                let mut seeing = places - unit.set;
                for cell in inside {
                    seeing &= filters.peers[cell.index()];
                }
                for cell in seeing {
                    self.keep(cell, !digit).inspect_err(|_| self.blamed = unit.set)?;
                }
            }
        }
        Ok(())
    }
}
