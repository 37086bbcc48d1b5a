//! The vector operations, for one puzzle or for several side by side.

mod lanes;
#[cfg(target_arch = "x86_64")]
mod pair;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Shl, Shr, Sub};

use bytemuck::Pod;
pub use lanes::{Lanes, bit_planes};

/// [`Lanes`] side by side, each in a *slot*. No operation carries a bit from one slot to another.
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

    /// The same in every slot.
    fn repeat(lanes: Lanes) -> Self;

    fn without(self, other: Self) -> Self;

    /// Lanes `A`, `B` and `C`, in that order.
    fn pick<const A: usize, const B: usize, const C: usize>(self) -> Self;

    /// The lanes of the two in turn: first those of their low halves, then those of their high ones.
    fn interleave(self, other: Self) -> [Self; 2];

    /// The low halves of the two, and their high halves.
    fn interleave_halves(self, other: Self) -> [Self; 2];

    /// Bit `n` is set if slot `n` is zero.
    fn zero_slots(self) -> u32;

    #[inline(always)]
    fn slot(&self, slot: usize) -> Lanes {
        bytemuck::cast_slice(std::slice::from_ref(self))[slot % Self::SLOTS]
    }

    #[inline(always)]
    fn set_slot(&mut self, slot: usize, lanes: Lanes) {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))[slot % Self::SLOTS] = lanes;
    }

    /// Lane `n` is the union of the lanes of vector `n`. The fourth lane is left with stray bits.
    /// Unlike a transpose, these shuffles stay one instruction each in a browser.
    #[inline(always)]
    fn unions([a, b, c]: [Self; 3]) -> Self {
        let [low, high] = a.interleave(b);
        let [low, high] = (low | high).interleave_halves(c | c.pick::<1, 0, 2>());
        low | high
    }
}

/// Work that is compiled once for each instruction set. All that it calls must be inlined.
pub trait Kernel {
    type Output;

    /// `V` is the widest vector of the instruction set.
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs the kernel with the best instructions that this processor has.
pub fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    dispatch_up_to(usize::MAX, kernel)
}

/// The same, with vectors of at most so many slots.
pub fn dispatch_up_to<K: Kernel>(slots: usize, kernel: K) -> K::Output {
    cfg_select! {
        target_arch = "x86_64" => x86::dispatch_up_to(slots, kernel),
        _ => {
            _ = slots;
            kernel.run::<Lanes>()
        }
    }
}
