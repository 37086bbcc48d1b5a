//! Joins two SIMD vectors into one that has twice the *slots*. A slot is the 128 bits that belong
//! to one puzzle, so a pair works on twice as many puzzles at once.
//!
//! One pass of the solver's rules is a long series of operations that each wait for the last, so a
//! processor has room to run a second series beside it. Browsers gain nothing from this, so only
//! x86 uses it.

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use bytemuck::{Pod, Zeroable};

use super::{Lanes, Vector};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pair<V>([V; 2]);

macro_rules! operators {
    ($($Op:ident::$op:ident($other:ident: $Other:ty => $left:expr, $right:expr)),*) => {$(
        impl<V: Vector> $Op<$Other> for Pair<V> {
            type Output = Self;

            #[inline(always)]
            fn $op(self, $other: $Other) -> Self {
                Self([self.0[0].$op($left), self.0[1].$op($right)])
            }
        }
    )*};
}

operators!(
    BitAnd::bitand(other: Self => other.0[0], other.0[1]),
    BitOr::bitor(other: Self => other.0[0], other.0[1]),
    BitXor::bitxor(other: Self => other.0[0], other.0[1]),
    Add::add(other: Self => other.0[0], other.0[1]),
    Sub::sub(other: Self => other.0[0], other.0[1]),
    Shl::shl(bits: u32 => bits, bits),
    Shr::shr(bits: u32 => bits, bits)
);

impl<V: Vector> Vector for Pair<V> {
    #[inline(always)]
    fn repeat(lanes: Lanes) -> Self {
        Self([V::repeat(lanes); 2])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self([self.0[0].without(other.0[0]), self.0[1].without(other.0[1])])
    }

    #[inline(always)]
    fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self {
        Self([self.0[0].pick::<A, B, C>(), self.0[1].pick::<A, B, C>()])
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let ([a, b], [c, d]) = (self.0[0].interleave(other.0[0]), self.0[1].interleave(other.0[1]));
        [Self([a, c]), Self([b, d])]
    }

    #[inline(always)]
    fn interleave_halves(self, other: Self) -> [Self; 2] {
        let ([a, b], [c, d]) =
            (self.0[0].interleave_halves(other.0[0]), self.0[1].interleave_halves(other.0[1]));
        [Self([a, c]), Self([b, d])]
    }

    #[inline(always)]
    fn zero_slots(self) -> u32 {
        self.0[0].zero_slots() | self.0[1].zero_slots() << V::SLOTS
    }
}
