//! How a *board*, which is a set of cells with one bit for each, lies in a vector of 32-bit
//! *lanes*.
//!
//! A *band* is a row of three boxes, a *stack* is a column of three boxes, and a *triad* is the
//! three cells that a row shares with a box. Lane `n` holds row `n` of every band. Above each row
//! is a *carry bit* `c`, which catches the carry or borrow of arithmetic on that row:
//!
//! ```text
//! bit     29 28 ...... 20   19 18 ...... 10    9  8 ....... 0
//! column   c  9 ....... 1    c  9 ....... 1    c  9 ....... 1
//! lane 0   c [   row 7   ]   c [   row 4   ]   c [   row 1   ]
//! lane 1   c [   row 8   ]   c [   row 5   ]   c [   row 2   ]
//! lane 2   c [   row 9   ]   c [   row 6   ]   c [   row 3   ]
//! ```
//!
//! A cell's *bit index* is 32 times its lane, plus its bit. A grid is read and written through four
//! *planes*: plane `p` is the board of the cells whose digit has bit `p` set.

use super::simd::{Lanes, Vector, bit_planes};
use crate::engine::Grid;

/// Makes a board with the same bits in every row.
pub const fn each_row(bits: u32) -> Lanes {
    Lanes::splat(bits | bits << 10 | bits << 20)
}

pub const CELLS: Lanes = each_row(0x1FF);

/// The size of a table that is looked up by bit index. It is a power of two, so an index can
/// cheaply be taken modulo it, which spares the bounds check.
pub const BIT_INDEXES: usize = 128;

/// Converts a cell's index in reading order to its bit index.
pub const fn bit_index(cell: usize) -> usize {
    cell / 9 % 3 * 32 + cell / 27 * 10 + cell % 9
}

/// For each bit index, a board of that cell alone.
pub static CELL_AT: [Lanes; BIT_INDEXES] = {
    let mut boards = [Lanes::ZERO; BIT_INDEXES];
    let mut at = 0;
    while at < 96 {
        let mut lanes = [0; 3];
        lanes[at / 32] = 1 << (at % 32);
        boards[at] = Lanes::new(lanes);
        at += 1;
    }
    boards
};

/// For each bit index, the cell's peers, as [`Lanes::to_words`] gives them.
pub static PEERS_AT: [[u64; 2]; BIT_INDEXES] = {
    let mut peers = [[0; 2]; BIT_INDEXES];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (pair / 81, pair % 81);
        let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
        if a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box) {
            peers[bit_index(a)][bit_index(b) / 64] |= 1 << (bit_index(b) % 64);
        }
        pair += 1;
    }
    peers
};

#[inline(always)]
pub fn for_each_bit_index(cells: Lanes, mut visit: impl FnMut(usize)) {
    for (word, mut bits) in cells.to_words().into_iter().enumerate() {
        while bits != 0 {
            visit(word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

/// Returns a board of the cells that hold each digit, and a board of all filled cells.
#[inline(always)]
pub fn read(grid: &Grid) -> ([Lanes; 9], Lanes) {
    let mut planes = [Lanes::ZERO; 4];
    for (plane, cells) in planes.iter_mut().zip(bit_planes(grid.values())) {
        let lane = |row: u32| {
            let rows = (cells >> (9 * row)) as u64;
            // A lane's three rows are 27 bits apart in reading order, and are moved to be 10 bits
            // apart.
            (rows & 0x1FF | rows >> 17 & 0x1FF << 10 | rows >> 34 & 0x1FF << 20) as u32
        };
        *plane = Lanes::new([lane(0), lane(1), lane(2)]);
    }
    let filled = planes[0] | planes[1] | planes[2] | planes[3];
    // A cell holds a digit if it is on exactly the planes of that digit's set bits.
    let mut boards = [filled; 9];
    for (digit, board) in boards.iter_mut().enumerate() {
        for (bit, &plane) in planes.iter().enumerate() {
            *board =
                if (digit + 1) >> bit & 1 == 1 { *board & plane } else { board.without(plane) };
        }
    }
    (boards, filled)
}

/// Fills the grid from nine boards that share no cell. On x86 it is not inlined, because inlining
/// it slows a batch on wide vectors by a tenth.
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
            // The low 60 bits hold the first eight digits, a byte each, and the top four hold the
            // ninth.
            row[..8].copy_from_slice(&(digits << 4 >> 4).to_le_bytes());
            row[8] = (digits >> 60) as u8;
        }
    }
}

/// Spreads a row's nine bits apart, so that each has room for a four-bit digit. The first eight go
/// to the bottom of a byte each, and the ninth goes to the top half of the last byte.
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
