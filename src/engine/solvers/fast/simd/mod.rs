//! The SIMD operations of the fast solver, for one puzzle or for several side by side. They work on
//! *boards*: sets of cells, each in 128 bits.

mod lanes;
#[cfg(target_arch = "x86_64")]
mod pair;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use bytemuck::Pod;
pub use lanes::{Lanes, bit_planes};

/// A vector of one or more [`Lanes`] side by side, each in its own *slot*. No operation carries a
/// bit from one slot to another.
pub trait Vector:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const SLOTS: usize = size_of::<Self>() / size_of::<Lanes>();

    /// Puts the same board in every slot.
    fn repeat(lanes: Lanes) -> Self;

    /// Clears the bits that are set in `other`.
    fn without(self, other: Self) -> Self;

    /// Reorders each slot's lanes, so that it holds its lanes `A`, `B` and `C` in that order.
    fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self;

    /// Takes lanes from the two vectors by turns. In each slot, `a0 a1 a2 a3` and `b0 b1 b2 b3`
    /// give `a0 b0 a1 b1` and `a2 b2 a3 b3`.
    fn interleave(self, other: Self) -> [Self; 2];

    /// Takes halves from the two vectors. In each slot, `a0 a1 a2 a3` and `b0 b1 b2 b3` give `a0 a1
    /// b0 b1` and `a2 a3 b2 b3`.
    fn interleave_halves(self, other: Self) -> [Self; 2];

    /// Returns a mask in which bit `n` is set if slot `n` is zero.
    fn zero_slots(self) -> u32;

    #[inline(always)]
    fn slot(&self, slot: usize) -> Lanes {
        bytemuck::cast_slice(std::slice::from_ref(self))[slot % Self::SLOTS]
    }

    #[inline(always)]
    fn set_slot(&mut self, slot: usize, lanes: Lanes) {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))[slot % Self::SLOTS] = lanes;
    }

    /// Returns a vector whose lane `n` is the union of the lanes of argument `n`. The fourth lane
    /// is left with stray bits. A transpose would be simpler, but these shuffles stay one
    /// instruction each in a browser.
    #[inline(always)]
    fn unions([a, b, c]: [Self; 3]) -> Self {
        let [low, high] = a.interleave(b);
        let [low, high] = (low | high).interleave_halves(c | c.pick::<1, 0, 2>());
        low | high
    }
}

/// Work that is compiled once for each instruction set. Everything that it calls must be inlined,
/// or that code would not get the wider instructions.
pub trait Kernel {
    type Output;

    /// Does the work. `V` is the widest vector of the chosen instruction set.
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs the kernel with the best instructions that this processor has.
pub fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    dispatch_up_to(usize::MAX, kernel)
}

/// Runs the kernel with the widest vector that this processor has and that has at most `slots`
/// slots.
pub fn dispatch_up_to<K: Kernel>(slots: usize, kernel: K) -> K::Output {
    cfg_select! {
        target_arch = "x86_64" => x86::dispatch_up_to(slots, kernel),
        _ => {
            _ = slots;
            kernel.run::<Lanes>()
        }
    }
}
