//! The rules for one digit's board, as arithmetic on its bits.
//!
//! Within a band, a digit pairs the three rows off with the three boxes. Within a stack, it pairs
//! the three bands off with the three columns. Dropping whatever is in no such pairing does the
//! work of elimination, pointing and claiming, and leaves every hidden single alone in its row.
//! (The band layout is Zhou Yundong's idea, and the pairing rules are Helmut Simonis's.)

use super::layout::{CELLS, each_row};
use super::simd::Lanes;

/// The constants of the rules.
pub struct Masks {
    pub cells: Lanes,
    pub guards: Lanes,
    pub row_starts: Lanes,
    /// The cells of every triad.
    in_triad: Thirds,
    /// The triads of every row.
    in_row: Thirds,
}

/// Three equal fields of bits, side by side.
struct Thirds {
    first: Lanes,
    second: Lanes,
    third: Lanes,
    first_two: Lanes,
    last_two: Lanes,
}

pub static MASKS: Masks = Masks {
    cells: CELLS,
    guards: each_row(0x200),
    row_starts: each_row(1),
    in_triad: Thirds::new(0o111, 0o222, 0o444),
    in_row: Thirds::new(0o007, 0o070, 0o700),
};

impl Masks {
    /// The whole of every row that is not empty.
    #[inline(always)]
    pub fn rows_with(&self, board: Lanes) -> Lanes {
        let carries = (board + self.cells) & self.guards;
        carries - (carries >> 9)
    }

    /// The whole of every empty row, and the guards of the others.
    #[inline(always)]
    pub fn rows_without(&self, board: Lanes) -> Lanes {
        self.cells + (((board + self.cells) >> 9) & self.row_starts)
    }

    /// Works on three digits at once: each takes one of the three bits of every triad.
    #[inline(always)]
    pub fn pair_rows_with_boxes(&self, [a, b, c]: [Lanes; 3]) -> [Lanes; 3] {
        let Thirds { first, second, third, first_two, .. } = self.in_triad;
        let occupied = |board: Lanes| (((board & first_two) + first_two) | board) & third;
        let triads = (occupied(a) >> 2) | (occupied(b) >> 1) | occupied(c);
        let kept = pairings(self.in_row.rotations(triads, 3), Lanes::pick::<1, 2, 0>);
        let (for_a, for_b, for_c) = (kept & first, kept & second, kept & third);
        [
            a & ((for_a << 3) - for_a),
            b & ((for_b << 2) - (for_b >> 1)),
            c & ((for_c << 1) - (for_c >> 2)),
        ]
    }

    /// Works on three digits at once: each takes one lane.
    #[inline(always)]
    pub fn pair_bands_with_columns(&self, [a, b, c]: [Lanes; 3]) -> [Lanes; 3] {
        let columns = self.in_triad.rotations(Lanes::unions([a, b, c]), 1);
        let kept = pairings(columns, |bands| (bands >> 10) | (bands << 20));
        [a & kept.pick::<0, 0, 0>(), b & kept.pick::<1, 1, 1>(), c & kept.pick::<2, 2, 2>()]
    }
}

impl Thirds {
    const fn new(first: u32, second: u32, third: u32) -> Self {
        Self {
            first: each_row(first),
            second: each_row(second),
            third: each_row(third),
            first_two: each_row(first | second),
            last_two: each_row(second | third),
        }
    }

    /// Brings each field, `width` bits wide, the next one and the one after, wrapping round.
    #[inline(always)]
    fn rotations(&self, bits: Lanes, width: u32) -> [Lanes; 2] {
        [
            ((bits >> width) & self.first_two) | ((bits << (2 * width)) & self.third),
            ((bits >> (2 * width)) & self.first) | ((bits << width) & self.last_two),
        ]
    }
}

/// In 3x3 tables of bits, the entries whose other two rows and columns can be paired off:
/// (r+1, c+1) with (r+2, c+2), or (r+1, c+2) with (r+2, c+1). It is given the columns c+1 and c+2,
/// and `down` brings each entry the one in the next row, wrapping round.
#[inline(always)]
fn pairings([next, last]: [Lanes; 2], down: impl Fn(Lanes) -> Lanes) -> Lanes {
    down((next & down(last)) | (last & down(next)))
}
