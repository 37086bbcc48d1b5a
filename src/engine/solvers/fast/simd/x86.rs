//! The wide vectors of x86. A *slot* is the 128 bits that belong to one puzzle: AVX2 has two, and
//! AVX-512 has four. Each vector is run as a [`Pair`], which doubles its slots.
//!
//! The compiler may not assume these instructions, so each use is `unsafe`. All are sound for one
//! reason: the types are private, and only [`dispatch_up_to`] hands one out, after it has detected
//! the instructions.

use std::arch::x86_64::*;
use std::is_x86_feature_detected as has;
use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use bytemuck::{Pod, Zeroable, cast};

use super::pair::Pair;
use super::{Kernel, Lanes, Vector};

pub fn dispatch_up_to<K: Kernel>(slots: usize, kernel: K) -> K::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl")]
    fn with_avx512<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Pair<Avx512>>()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn with_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Pair<Avx2>>()
    }

    if slots >= Pair::<Avx2>::SLOTS
        && has!("avx2")
        && has!("bmi1")
        && has!("bmi2")
        && has!("popcnt")
    {
        if slots >= Pair::<Avx512>::SLOTS && has!("avx512f") && has!("avx512vl") {
            // SAFETY: every feature that the function enables was just detected.
            return unsafe { with_avx512(kernel) };
        }
        // SAFETY: every feature that the function enables was just detected.
        return unsafe { with_avx2(kernel) };
    }
    kernel.run::<Lanes>()
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2(__m256i);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx512(__m512i);

macro_rules! detected {
    ($instructions:expr) => {{
        // SAFETY: the type is in use only where its instructions were detected.
        unsafe { $instructions }
    }};
}

macro_rules! operators {
    ($Type:ty: $($Op:ident::$op:ident($other:ident: $Other:ty) = $intrinsic:ident($operand:expr)),*) => {$(
        impl $Op<$Other> for $Type {
            type Output = Self;

            #[inline(always)]
            fn $op(self, $other: $Other) -> Self {
                Self(detected!($intrinsic(self.0, $operand)))
            }
        }
    )*};
}

operators!(Avx2:
    BitAnd::bitand(other: Avx2) = _mm256_and_si256(other.0),
    BitOr::bitor(other: Avx2) = _mm256_or_si256(other.0),
    BitXor::bitxor(other: Avx2) = _mm256_xor_si256(other.0),
    Add::add(other: Avx2) = _mm256_add_epi32(other.0),
    Sub::sub(other: Avx2) = _mm256_sub_epi32(other.0),
    Shl::shl(bits: u32) = _mm256_sllv_epi32(cast([bits; 8])),
    Shr::shr(bits: u32) = _mm256_srlv_epi32(cast([bits; 8]))
);

operators!(Avx512:
    BitAnd::bitand(other: Avx512) = _mm512_and_epi32(other.0),
    BitOr::bitor(other: Avx512) = _mm512_or_epi32(other.0),
    BitXor::bitxor(other: Avx512) = _mm512_xor_epi32(other.0),
    Add::add(other: Avx512) = _mm512_add_epi32(other.0),
    Sub::sub(other: Avx512) = _mm512_sub_epi32(other.0),
    Shl::shl(bits: u32) = _mm512_sllv_epi32(cast([bits; 16])),
    Shr::shr(bits: u32) = _mm512_srlv_epi32(cast([bits; 16]))
);

impl Vector for Avx2 {
    #[inline(always)]
    fn repeat(lanes: Lanes) -> Self {
        cast([lanes; 2])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(detected!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self {
        let order = [[A as u32, B as u32, C as u32, 3]; 2];
        cast(detected!(_mm256_permutevar_ps(cast(self), cast(order))))
    }

    #[inline(always)]
    fn interleave(self, Self(other): Self) -> [Self; 2] {
        detected!([
            Self(_mm256_unpacklo_epi32(self.0, other)),
            Self(_mm256_unpackhi_epi32(self.0, other)),
        ])
    }

    #[inline(always)]
    fn interleave_halves(self, Self(other): Self) -> [Self; 2] {
        detected!([
            Self(_mm256_unpacklo_epi64(self.0, other)),
            Self(_mm256_unpackhi_epi64(self.0, other)),
        ])
    }

    #[inline(always)]
    fn zero_slots(self) -> u32 {
        let halves = detected!(_mm256_movemask_pd(cast(_mm256_cmpeq_epi64(self.0, cast([0; 8])))));
        both_halves(halves as u32)
    }
}

impl Vector for Avx512 {
    #[inline(always)]
    fn repeat(lanes: Lanes) -> Self {
        cast([lanes; 4])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(detected!(_mm512_andnot_epi32(other.0, self.0)))
    }

    #[inline(always)]
    fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self {
        let order = [[A as u32, B as u32, C as u32, 3]; 4];
        cast(detected!(_mm512_permutevar_ps(cast(self), cast(order))))
    }

    #[inline(always)]
    fn interleave(self, Self(other): Self) -> [Self; 2] {
        detected!([
            Self(_mm512_unpacklo_epi32(self.0, other)),
            Self(_mm512_unpackhi_epi32(self.0, other)),
        ])
    }

    #[inline(always)]
    fn interleave_halves(self, Self(other): Self) -> [Self; 2] {
        detected!([
            Self(_mm512_unpacklo_epi64(self.0, other)),
            Self(_mm512_unpackhi_epi64(self.0, other)),
        ])
    }

    #[inline(always)]
    fn zero_slots(self) -> u32 {
        both_halves(detected!(_mm512_testn_epi64_mask(self.0, self.0)).into())
    }
}

/// Turns a mask with a bit for each half of a slot into one with a bit for each slot. A slot's bit
/// is set if the bits of both its halves are.
#[inline(always)]
fn both_halves(halves: u32) -> u32 {
    // The shift lines each high half up with its low half, and `pext` gathers the even bits.
    detected!(_pext_u32(halves & halves >> 1, 0b01010101))
}
