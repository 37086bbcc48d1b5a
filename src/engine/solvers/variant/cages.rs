//! The filter for a cage with a sum. It tries eight of the cage's combinations at once, one in each
//! lane of a vector.

use arrayvec::ArrayVec;
use bytemuck::cast;
use wide::u16x8;

use super::board::{Board, DeadEnd, Filter, Outcome};
use crate::engine::{Cell, CellSet};

/// The sets of digits with each size and sum, padded with empty sets. There are at most twelve.
static COMBINATIONS: [[[u16; 16]; 46]; 10] = {
    let mut table = [[[0; 16]; 46]; 10];
    let mut set: u16 = 1;
    while set < 512 {
        let (mut sum, mut index) = (0, 0);
        while index < 9 {
            sum += (set as usize >> index & 1) * (index + 1);
            index += 1;
        }
        let (list, mut free) = (&mut table[set.count_ones() as usize][sum], 0);
        while list[free] != 0 {
            free += 1;
        }
        list[free] = set;
        set += 1;
    }
    table
};

pub struct CageFilter {
    pub set: CellSet,
    pub cells: ArrayVec<Cell, 9>,
    /// The filter's place among the cages.
    index: usize,
    combinations: ArrayVec<u16x8, 2>,
}

impl CageFilter {
    pub fn new(set: CellSet, sum: u16, index: usize) -> Self {
        let list = COMBINATIONS[set.len()].get(usize::from(sum)).unwrap_or(&[0; 16]);
        let vectors = list.as_chunks().0.iter().filter(|lanes| lanes[0] != 0);
        Self {
            set,
            index,
            cells: set.iter().collect(),
            combinations: vectors.map(|&lanes| u16x8::from_array(lanes)).collect(),
        }
    }

    fn apply_to<const SIZE: usize>(&self, board: &mut Board) -> Outcome {
        let cells = &self.cells[..SIZE];
        let digits: [u16; SIZE] = std::array::from_fn(|index| board.digits(cells[index]));
        let (mut kept, mut avoidable) = ([u16x8::ZERO; SIZE], u16x8::ZERO);
        let held = u16x8::splat(board.state.held.get(self.index).copied().unwrap_or(0));
        for &combinations in &self.combinations {
            let mut options = digits.map(|own| u16x8::splat(own) & combinations);
            let alive = place_singles(&mut options, combinations)
                & (held & !combinations).simd_eq(u16x8::ZERO);
            avoidable |= alive & !combinations;
            for (kept, options) in kept.iter_mut().zip(options) {
                *kept |= options & alive;
            }
        }
        let kept = kept.map(union);
        if kept[0] == 0 {
            return Err(DeadEnd);
        }
        board.hold(self.index, !union(avoidable) & 511);
        cells.iter().zip(kept).try_for_each(|(&cell, kept)| board.keep(cell, kept))
    }
}

impl Filter for CageFilter {
    fn apply(&self, board: &mut Board) -> Outcome {
        // A size that is known when compiling lets the loops unroll into registers.
        match self.cells.len() {
            1 => self.apply_to::<1>(board),
            2 => self.apply_to::<2>(board),
            3 => self.apply_to::<3>(board),
            4 => self.apply_to::<4>(board),
            5 => self.apply_to::<5>(board),
            6 => self.apply_to::<6>(board),
            7 => self.apply_to::<7>(board),
            8 => self.apply_to::<8>(board),
            _ => self.apply_to::<9>(board),
        }
    }
}

/// Treats the cage in each lane as a small unit that needs the digits of that lane's combination,
/// and places its naked and hidden singles. Returns a mask of the lanes that met no dead end.
#[inline]
fn place_singles<const SIZE: usize>(options: &mut [u16x8; SIZE], combinations: u16x8) -> u16x8 {
    let is_empty = |digits: u16x8| digits.simd_eq(u16x8::ZERO);
    let all_but_lowest = |digits: u16x8| digits & (digits - u16x8::ONE);
    let (mut once, mut twice, mut placed, mut faults) =
        (u16x8::ZERO, u16x8::ZERO, u16x8::ZERO, u16x8::ZERO);
    for &own in &*options {
        twice |= once & own;
        once |= own;
        let single = own & is_empty(all_but_lowest(own));
        faults |= placed & single;
        placed |= single;
    }
    for own in options {
        let hidden = *own & !twice;
        *own &= is_empty(all_but_lowest(*own)) | !placed;
        *own &= is_empty(hidden) | hidden;
        faults |= is_empty(*own) | all_but_lowest(hidden);
    }
    is_empty(faults | (once ^ combinations))
}

/// The digits that are in any lane.
fn union(lanes: u16x8) -> u16 {
    let [low, high]: [u64; 2] = cast(lanes);
    let four = low | high;
    let two = four | four >> 32;
    (two | two >> 16) as u16
}
