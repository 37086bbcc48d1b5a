//! The rules for one digit's *board* (the set of cells where it is or may go), as arithmetic on its
//! bits. `layout` explains bands, stacks and triads.
//!
//! Within a band, a digit pairs the three rows off with the three boxes. Within a stack, it pairs
//! the three bands off with the three columns. Dropping whatever is in no such pairing does the
//! work of elimination, pointing and claiming, and makes every hidden single the only place in its
//! row. (The band layout is Zhou Yundong's idea, and the pairing rules are Helmut Simonis's.)
//!
//! Here are a digit's places in one band, and the table of the triads that hold any:
//!
//! ```text
//!          box 1   box 2   box 3       triads     pairings       kept
//! row 1    x . x   . . .   . . .       1 0 0    1 . .   1 . .    1 0 0
//! row 2    . x .   x . .   . x x       1 1 1    . 1 .   . . 1    0 1 1
//! row 3    . . .   . x .   x . .       0 1 1    . . 1   . 1 .    0 1 1
//! ```
//!
//! A triad is kept if the four outside its row and box have a diagonal of two ones. For row 2 in
//! box 1, those are `0 0` over `1 1`, which have none. So that place goes, just as it would by
//! claiming, since row 1 has places only in box 1.
//!
//! A stack's table has a row for each band and a column for each column, and is read the same way.

use std::hint::black_box;

use super::layout::each_row;
use super::simd::Vector;

/// The bit masks that the rules use, repeated for each puzzle that the vector holds.
pub struct Masks<V> {
    pub cells: V,
    /// The bit above each row.
    pub carry_bits: V,
    /// The first cell of each row.
    pub row_starts: V,
    /// The first, second and third cell of every triad.
    in_triad: Thirds<V>,
    /// The first, second and third triad of every row.
    in_row: Thirds<V>,
}

/// Masks for three equal fields of bits that lie side by side.
struct Thirds<V> {
    first: V,
    second: V,
    third: V,
    first_two: V,
    last_two: V,
}

impl<V: Vector> Masks<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            cells: V::repeat(each_row(0x1FF)),
            carry_bits: V::repeat(each_row(0x200)),
            row_starts: V::repeat(each_row(1)),
            in_triad: Thirds::new(0o111, 0o222, 0o444),
            in_row: Thirds::new(0o007, 0o070, 0o700),
        }
    }

    /// Keeps the optimiser from seeing that the masks are constants. Browsers rebuild a vector
    /// constant at every use, which is slower than loading it through a pointer.
    #[inline(always)]
    pub fn opaque(&self) -> &Self {
        if cfg!(target_arch = "wasm32") { black_box(self) } else { self }
    }

    /// Returns all nine cells of each row that is empty in `board`, and only the carry bit of each
    /// other row.
    #[inline(always)]
    pub fn rows_without(&self, board: V) -> V {
        // Adding nine ones to a row carries exactly if the row is not empty. That carry is moved to
        // the row's start and added to nine ones again, which turns them into the carry bit alone.
        self.cells + (((board + self.cells) >> 9) & self.row_starts)
    }

    /// Marks each triad that is not empty, by setting the bit of its third cell.
    #[inline(always)]
    fn triads(&self, board: V) -> V {
        let Thirds { first_two, third, .. } = self.in_triad;
        // Adding 0b11 to the first two cells carries into the third exactly if either is set.
        (((board & first_two) + first_two) | board) & third
    }

    /// Drops the triads that are in no pairing of a band's rows with its boxes. It works on three
    /// digits at once, each of which uses one of the three bits of every triad.
    #[inline(always)]
    pub fn pair_rows_with_boxes(&self, [a, b, c]: [V; 3]) -> [V; 3] {
        let Thirds { first, second, third, .. } = self.in_triad;
        let triads = (self.triads(a) >> 2) | (self.triads(b) >> 1) | self.triads(c);
        let [left, right] = self.in_row.rotations(triads, 3);
        let kept = pairings(other_rows(left), other_rows(right));
        let (for_a, for_b, for_c) = (kept & first, kept & second, kept & third);
        // Each subtraction widens a triad's one bit into a mask of its three cells, as 0b1000 - 1 =
        // 0b111.
        [
            a & ((for_a << 3) - for_a),
            b & ((for_b << 2) - (for_b >> 1)),
            c & ((for_c << 1) - (for_c >> 2)),
        ]
    }

    /// Drops the cells that are in no pairing of a stack's bands with its columns. It works on
    /// three digits at once, each of which uses one lane.
    #[inline(always)]
    pub fn pair_bands_with_columns(&self, [a, b, c]: [V; 3]) -> [V; 3] {
        let [left, right] = self.in_triad.rotations(V::unions([a, b, c]), 1);
        let kept = pairings(other_bands(left), other_bands(right));
        [a & kept.pick::<0, 0, 0>(), b & kept.pick::<1, 1, 1>(), c & kept.pick::<2, 2, 2>()]
    }
}

impl<V: Vector> Thirds<V> {
    #[inline(always)]
    fn new(first: u32, second: u32, third: u32) -> Self {
        Self {
            first: V::repeat(each_row(first)),
            second: V::repeat(each_row(second)),
            third: V::repeat(each_row(third)),
            first_two: V::repeat(each_row(first | second)),
            last_two: V::repeat(each_row(second | third)),
        }
    }

    /// Rotates the three fields, each `width` bits wide, by one place and by two. Each field's
    /// place then holds the next field in the first result, and the one after that in the second.
    #[inline(always)]
    fn rotations(&self, bits: V, width: u32) -> [V; 2] {
        [
            ((bits >> width) & self.first_two) | ((bits << (2 * width)) & self.third),
            ((bits >> (2 * width)) & self.first) | ((bits << width) & self.last_two),
        ]
    }
}

/// Rotates the three rows of each band by one place and by two, so that each row lines up with the
/// other two.
#[inline(always)]
fn other_rows<V: Vector>(rows: V) -> [V; 2] {
    [rows.pick::<1, 2, 0>(), rows.pick::<2, 0, 1>()]
}

/// Rotates the three bands by one place and by two. It leaves stray bits above the third band.
#[inline(always)]
fn other_bands<V: Vector>(bands: V) -> [V; 2] {
    [(bands >> 10) | (bands << 20), (bands >> 20) | (bands << 10)]
}

/// Finds the entries of 3×3 tables of bits whose other two rows and columns have a diagonal of two
/// ones. For each entry, the arguments give the four bits outside its row and column.
#[inline(always)]
fn pairings<V: Vector>([top_left, bottom_left]: [V; 2], [top_right, bottom_right]: [V; 2]) -> V {
    (top_left & bottom_right) | (top_right & bottom_left)
}
