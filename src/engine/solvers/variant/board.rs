//! The candidates of a search, and the filters that are waiting to look at them.

use std::hint::select_unpredictable;

use bytemuck::{cast, cast_ref};
use wide::{i8x16, i16x8, i16x16};

use super::wiring::{FilterSet, Kind, NO_CELL, Wiring, indices};
use crate::engine::{Cell, CellSet, Rules};

/// The candidates cannot lead to a solution.
pub struct DeadEnd;

pub type Outcome = Result<(), DeadEnd>;

pub trait Filter {
    /// Removes candidates that the filter's rule forbids.
    fn apply(&self, board: &mut Board) -> Outcome;
}

/// All that a guess changes. The search copies it, and so never has to undo anything.
#[derive(Clone, Copy)]
pub struct State {
    /// Each cell's candidates, with bit 0 for the digit 1. The padding fills the last vector.
    pub digits: [u16; 96],
    /// The cells whose digit has not yet been taken from their peers.
    pub open: CellSet,
    /// The open places of each digit when locked candidates were last looked for.
    pub checked_places: [CellSet; 9],
    /// For each digit, the cages and the groups in which it has been placed.
    pub placed_in: [[u64; 2]; 9],
    /// The digits that each of the first 64 cages is known to hold.
    pub held: [u16; 64],
    /// The same the other way round: for each digit, the cages that hold it.
    pub holding: [u64; 9],
}

pub struct Board<'a> {
    pub wiring: &'a Wiring,
    pub state: State,
    pub waiting: FilterSet,
    /// For each digit, the cages found to hold it since locked candidates were last looked for.
    pub newly_holding: [u64; 9],
    /// A stack of the open cells that have only one candidate.
    singles: [Cell; 82],
    single_count: usize,
}

impl<'a> Board<'a> {
    /// Makes a board with every candidate, on which every filter is waiting.
    pub fn new(rules: &Rules, wiring: &'a Wiring) -> Self {
        let open = rules.cells();
        let mut board = Self {
            wiring,
            state: State {
                digits: [0; 96],
                open,
                checked_places: [open; 9],
                placed_in: [[0; 2]; 9],
                held: [0; 64],
                holding: [0; 9],
            },
            waiting: FilterSet::default(),
            newly_holding: [0; 9],
            singles: [Cell::FIRST; 82],
            single_count: 0,
        };
        let every_digit = rules.digits().bits();
        for cell in open {
            board.state.digits[cell.index()] = every_digit;
            board.wake(cell.index());
        }
        board
    }

    /// Goes back to a state in which no filter was waiting.
    pub fn restore(&mut self, state: &State) {
        (self.state, self.waiting, self.single_count) = (*state, FilterSet::default(), 0);
        self.newly_holding = [0; 9];
    }

    pub fn digits(&self, cell: Cell) -> u16 {
        self.state.digits[cell.index()]
    }

    /// The cells that have a digit among their candidates. The digit is given as its bit.
    #[inline]
    pub fn places(&self, digit: u16) -> CellSet {
        let runs: &[[[i16; 8]; 2]; 6] = cast_ref(&self.state.digits);
        let digit = i16x8::splat(digit as i16);
        let mut bits = 0;
        for (index, run) in runs.iter().enumerate() {
            let found: i16x16 =
                cast(run.map(|lanes| (i16x8::from_array(lanes) & digit).simd_eq(digit)));
            bits |= u128::from(i8x16::from_i16x16_saturate(found).to_bitmask()) << (16 * index);
        }
        CellSet::from_bits(bits)
    }

    /// Removes all of a cell's candidates but these. No branch depends on whether that changes the
    /// cell, because the processor cannot foresee it.
    #[inline]
    pub fn keep(&mut self, cell: Cell, digits: u16) -> Outcome {
        let kept = self.digits(cell) & digits;
        if kept == 0 {
            return Err(DeadEnd);
        }
        let is_changed = kept != self.digits(cell);
        self.state.digits[cell.index()] = kept;
        self.wake(select_unpredictable(is_changed, cell.index(), NO_CELL));
        self.singles[self.single_count] = cell;
        self.single_count += usize::from(is_changed & (kept & (kept - 1) == 0));
        Ok(())
    }

    /// Records that a cage holds these digits.
    #[inline]
    pub fn hold(&mut self, cage: usize, digits: u16) {
        let Some(held) = self.state.held.get_mut(cage) else { return };
        let new = digits & !*held;
        *held |= digits;
        for index in indices(new.into()) {
            self.state.holding[index] |= 1 << cage;
            self.newly_holding[index] |= 1 << cage;
        }
    }

    /// Removes one digit from some cells.
    fn remove(&mut self, digit: u16, cells: CellSet) -> Outcome {
        (cells & self.places(digit)).iter().try_for_each(|cell| self.keep(cell, !digit))
    }

    #[inline]
    fn wake(&mut self, cell_index: usize) {
        for (waiting, watchers) in self.waiting.iter_mut().zip(self.wiring.watchers[cell_index]) {
            *waiting |= watchers;
        }
    }

    pub fn is_waiting(&self, kind: Kind) -> bool {
        self.waiting[kind as usize] != 0
    }

    /// Applies each waiting filter of one kind once.
    pub fn take_turns(&mut self, kind: Kind, filters: &[impl Filter]) -> Outcome {
        for index in indices(self.waiting[kind as usize]) {
            filters[index].apply(self)?;
            // A filter need not answer its own changes, but must answer those of any that share its bit.
            self.waiting[kind as usize] &= !(1 << index);
            for sharing in (index + 64..filters.len()).step_by(64) {
                filters[sharing].apply(self)?;
            }
            self.place_singles()?;
        }
        Ok(())
    }

    /// Takes the digit of each cell that has only one left from that cell's peers.
    #[inline]
    pub fn place_singles(&mut self) -> Outcome {
        while self.single_count > 0 {
            self.single_count -= 1;
            let cell = self.singles[self.single_count];
            let digit = self.digits(cell);
            self.state.open.remove(cell);
            let watchers = self.wiring.watchers[cell.index()];
            let [cages, groups] = &mut self.state.placed_in[digit.trailing_zeros() as usize];
            *cages |= watchers[Kind::Cage as usize];
            *groups |= watchers[Kind::Group as usize];
            self.remove(digit, self.wiring.peers[cell.index()])?;
        }
        Ok(())
    }
}
