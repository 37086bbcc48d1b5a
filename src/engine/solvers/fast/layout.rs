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
//! A cell's *position* is 32 times its lane, plus its bit.

use super::simd::{Lanes, bit_planes};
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

/// The grid of nine boards that each have one cell in every row.
#[inline(always)]
pub fn write(boards: &[Lanes; 9]) -> Grid {
    // Longer than a grid, so that no index needs a check.
    let mut values = [9; 128];
    for (digit, board) in boards[..8].iter().enumerate() {
        for (lane, bits) in board.to_array().into_iter().enumerate() {
            for band in 0..3 {
                let column = (bits >> (10 * band)).trailing_zeros() as usize;
                values[27 * band + 9 * lane + column] = digit as u8 + 1;
            }
        }
    }
    Grid::from_values(std::array::from_fn(|cell| values[cell]))
}
