//! The 128-bit vector that holds a set of cells, with one bit for each cell. The solver calls such
//! a set a *board*, and keeps one for each digit: the cells where that digit is or may go.
//!
//! The vector has four *lanes* of 32 bits, and each of the first three holds three rows of the grid
//! (see `layout`). The `wide` crate compiles its operations to WebAssembly SIMD, SSE, AVX or NEON.

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use bytemuck::{Pod, Zeroable, cast};
use wide::{u8x16, u32x4, u64x2};

use super::Vector;

/// Three lanes of 32 bits. In a board, the vector's fourth lane stays zero.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Lanes(u32x4);

macro_rules! operators {
    ($($Op:ident::$op:ident($other:ident: $Other:ty => $operand:expr)),*) => {$(
        impl $Op<$Other> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $op(self, $other: $Other) -> Self {
                Self(self.0.$op($operand))
            }
        }
    )*};
}

operators!(
    BitAnd::bitand(other: Lanes => other.0),
    BitOr::bitor(other: Lanes => other.0),
    BitXor::bitxor(other: Lanes => other.0),
    Add::add(other: Lanes => other.0),
    Sub::sub(other: Lanes => other.0),
    Shl::shl(bits: u32 => bits),
    Shr::shr(bits: u32 => bits)
);

impl Lanes {
    pub const ZERO: Self = Self::splat(0);

    #[inline(always)]
    pub const fn new([a, b, c]: [u32; 3]) -> Self {
        Self(u32x4::from_array([a, b, c, 0]))
    }

    pub const fn splat(bits: u32) -> Self {
        Self::new([bits; 3])
    }

    #[inline(always)]
    pub fn to_array(self) -> [u32; 3] {
        let [a, b, c, _] = self.0.to_array();
        [a, b, c]
    }

    /// Returns the first two lanes as one word, and the third lane as another.
    #[inline(always)]
    pub fn to_words(self) -> [u64; 2] {
        cast(self.0)
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0 == u32x4::ZERO
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn repeat(lanes: Lanes) -> Self {
        lanes
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self {
        let lanes = self.0.to_array();
        Self(u32x4::from_array([lanes[A], lanes[B], lanes[C], lanes[3]]))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [Self(self.0.interleave_low(other.0)), Self(self.0.interleave_high(other.0))]
    }

    #[inline(always)]
    fn interleave_halves(self, other: Self) -> [Self; 2] {
        let [a, b]: [u64x2; 2] = cast([self, other]);
        cast([a.interleave_low(b), a.interleave_high(b)])
    }

    #[inline(always)]
    fn zero_slots(self) -> u32 {
        self.is_zero().into()
    }
}

/// Splits 81 digits into four planes. Bit `n` of plane `p` is bit `p` of byte `n`.
#[inline(always)]
pub fn bit_planes(bytes: &[u8; 81]) -> [u128; 4] {
    let mut planes = [0; 4];
    for (index, chunk) in bytes.as_chunks::<16>().0.iter().enumerate() {
        let chunk: u32x4 = cast(*chunk);
        for (bit, plane) in planes.iter_mut().enumerate() {
            // The wanted bit is shifted to the top of each byte, where one instruction gathers all
            // 16.
            let in_top_bit: u8x16 = cast(chunk << (7 - bit as u32));
            *plane |= u128::from(in_top_bit.to_bitmask()) << (16 * index);
        }
    }
    // The 81st byte is left over after five chunks of 16.
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane |= u128::from(bytes[80] >> bit & 1) << 80;
    }
    planes
}
