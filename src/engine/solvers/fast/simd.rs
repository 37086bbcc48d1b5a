//! The vector operations: simd128, SSE to AVX-512, or NEON, all through the `wide` crate.

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use bytemuck::cast;
use wide::{u8x16, u32x4, u64x2};

/// Three lanes of 32 bits. In a board, the vector's fourth lane stays zero.
#[derive(Clone, Copy)]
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

    /// The first two lanes as one word, and the third.
    #[inline(always)]
    pub fn to_words(self) -> [u64; 2] {
        cast(self.0)
    }

    /// Bit `at` of the 128, as 0 or 1.
    #[inline(always)]
    pub fn bit(&self, at: usize) -> u32 {
        self.0.as_array()[at / 32 % 4] >> (at % 32) & 1
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn is_zero(self) -> bool {
        self.0 == u32x4::ZERO
    }

    /// Lanes `A`, `B` and `C`, in that order.
    #[inline(always)]
    pub fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self {
        let lanes = self.0.to_array();
        Self(u32x4::from_array([lanes[A], lanes[B], lanes[C], lanes[3]]))
    }

    /// Lane `n` is the union of the lanes of vector `n`. The fourth lane is left with stray bits.
    /// Unlike a transpose, these shuffles stay one instruction each in a browser.
    #[inline(always)]
    pub fn unions([a, b, c]: [Self; 3]) -> Self {
        let [of_both, of_third]: [u64x2; 2] =
            cast([a.0.interleave_low(b.0) | a.0.interleave_high(b.0), c.0]);
        Self(cast(of_both.interleave_low(of_third) | of_both.interleave_high(of_third)))
            | c.pick::<3, 3, 1>()
    }
}

/// Bit `n` of plane `p` is bit `p` of byte `n`.
#[inline(always)]
pub fn bit_planes(bytes: &[u8; 81]) -> [u128; 4] {
    let mut planes = [0; 4];
    for (index, chunk) in bytes.as_chunks::<16>().0.iter().enumerate() {
        let chunk: u32x4 = cast(*chunk);
        for (bit, plane) in planes.iter_mut().enumerate() {
            let in_top_bit: u8x16 = cast(chunk << (7 - bit as u32));
            *plane |= u128::from(in_top_bit.to_bitmask()) << (16 * index);
        }
    }
    for (bit, plane) in planes.iter_mut().enumerate() {
        *plane |= u128::from(bytes[80] >> bit & 1) << 80;
    }
    planes
}

/// Work that is compiled once for each instruction set. All that it calls must be inlined.
pub trait Kernel {
    type Output;

    fn run(self) -> Self::Output;
}

/// Runs the kernel with the best instructions that this processor has.
#[allow(unsafe_code)]
pub fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    {
        use std::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512vl")]
        fn with_avx512<K: Kernel>(kernel: K) -> K::Output {
            kernel.run()
        }

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<K: Kernel>(kernel: K) -> K::Output {
            kernel.run()
        }

        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            if has!("avx512f") && has!("avx512vl") {
                // SAFETY: every feature that the function enables was just detected.
                return unsafe { with_avx512(kernel) };
            }
            // SAFETY: every feature that the function enables was just detected.
            return unsafe { with_avx2(kernel) };
        }
    }
    kernel.run()
}
