//! How a board of 81 cells lies in a vector.
//!
//! A *band* is three rows of boxes, a *stack* three columns of boxes, and a *triad* the three
//! cells that a row shares with a box. Lane `n` holds row `n` of every band, and each row has a
//! spare guard bit `g`, which catches the carry or borrow of arithmetic on that row:
//!
//! ```text
//! bit     29 28 ...... 20   19 18 ...... 10    9  8 ....... 0
//! column   g  9 ....... 1    g  9 ....... 1    g  9 ....... 1
//! lane 0   g [   row 7   ]   g [   row 4   ]   g [   row 1   ]
//! lane 1   g [   row 8   ]   g [   row 5   ]   g [   row 2   ]
//! lane 2   g [   row 9   ]   g [   row 6   ]   g [   row 3   ]
//! ```
//!
//! A cell's *position* is 32 times its lane, plus its bit. A grid comes and goes as four *planes*:
//! for each bit of a digit, the board of the cells that have it.

use super::simd::{Lanes, Vector, bit_planes};
use crate::engine::Grid;

/// The same nine bits in every row.
pub const fn each_row(bits: u32) -> Lanes {
    Lanes::splat(bits | bits << 10 | bits << 20)
}

pub const CELLS: Lanes = each_row(0x1FF);

/// One more than the highest position, rounded up so that an index needs no check.
pub const POSITIONS: usize = 128;

pub const fn position(cell: usize) -> usize {
    cell / 9 % 3 * 32 + cell / 27 * 10 + cell % 9
}

/// For each position, a board of that cell alone.
pub static CELL_AT: [Lanes; POSITIONS] = {
    let mut boards = [Lanes::ZERO; POSITIONS];
    let mut at = 0;
    while at < 96 {
        let mut lanes = [0; 3];
        lanes[at / 32] = 1 << (at % 32);
        boards[at] = Lanes::new(lanes);
        at += 1;
    }
    boards
};

/// For each position, the cell's peers, as [`Lanes::to_words`] gives them.
pub static PEERS_AT: [[u64; 2]; POSITIONS] = {
    let mut peers = [[0; 2]; POSITIONS];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box) {
            peers[position(a)][position(b) / 64] |= 1 << (position(b) % 64);
        }
        pair += 1;
    }
    peers
};

#[inline(always)]
pub fn for_each_position(cells: Lanes, mut visit: impl FnMut(usize)) {
    for (word, mut bits) in cells.to_words().into_iter().enumerate() {
        while bits != 0 {
            visit(word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// The cells that hold each digit, and all filled cells.
#[inline(always)]
pub fn read(grid: &Grid) -> ([Lanes; 9], Lanes) {
    let mut planes = [Lanes::ZERO; 4];
    for (plane, cells) in planes.iter_mut().zip(bit_planes(grid.values())) {
        let lane = |row: u32| {
            let rows = (cells >> (9 * row)) as u64;
            (rows & 0x1FF | rows >> 17 & 0x1FF << 10 | rows >> 34 & 0x1FF << 20) as u32
        };
        *plane = Lanes::new([lane(0), lane(1), lane(2)]);
    }
    let filled = planes[0] | planes[1] | planes[2] | planes[3];
    let mut boards = [filled; 9];
    for (digit, board) in boards.iter_mut().enumerate() {
        for (bit, &plane) in planes.iter().enumerate() {
            *board =
                if (digit + 1) >> bit & 1 == 1 { *board & plane } else { board.without(plane) };
        }
    }
    (boards, filled)
}

/// Fills the grid from nine boards that share no cell. Inlined, it slows a wide batch by a tenth.
#[cfg_attr(target_arch = "x86_64", inline(never))]
#[cfg_attr(not(target_arch = "x86_64"), inline(always))]
pub fn write(boards: &[Lanes; 9], grid: &mut Grid) {
    let mut planes = [Lanes::ZERO; 4];
    for (digit, &board) in boards.iter().enumerate() {
        for (bit, plane) in planes.iter_mut().enumerate() {
            if (digit + 1) >> bit & 1 == 1 {
                *plane = *plane | board;
            }
        }
    }
    let planes = planes.map(Lanes::to_array);
    for (band, rows) in grid.values_mut().as_chunks_mut::<27>().0.iter_mut().enumerate() {
        for (lane, row) in rows.as_chunks_mut::<9>().0.iter_mut().enumerate() {
            let mut digits = 0;
            for (bit, plane) in planes.iter().enumerate() {
                digits |= SPREAD[(plane[lane] >> (band * 10)) as usize & 0x1FF] << bit;
            }
            row[..8].copy_from_slice(&(digits << 4 >> 4).to_le_bytes());
            row[8] = (digits >> 60) as u8;
        }
    }
}

/// A row's nine bits, each with room for a digit: eight in a byte each, and the last in the top
/// half of the last byte.
static SPREAD: [u64; 512] = {
    const PLACES: [usize; 9] = [0, 8, 16, 24, 32, 40, 48, 56, 60];
    let mut spread = [0; 512];
    let mut at = 0;
    while at < 512 * 9 {
        let (row, column) = (at / 9, at % 9);
        spread[row] |= (row as u64 >> column & 1) << PLACES[column];
        at += 1;
    }
    spread
};
