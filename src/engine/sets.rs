//! Sets of cells and sets of digits, stored with one bit for each member. They serialise as lists.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Digit};

/// Walks the members of a set in ascending order.
#[derive(Clone, Debug)]
pub struct Members<Set>(Set);

macro_rules! set_operator {
    ($Set:ident, $Op:ident::$op:ident, $Assign:ident::$assign:ident, $bits:expr) => {
        impl $Op for $Set {
            type Output = Self;

            fn $op(self, other: Self) -> Self {
                Self($bits(self.0, other.0))
            }
        }

        impl $Assign for $Set {
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    };
}

macro_rules! bit_set {
    ($Set:ident of $size:literal $Member:ident in $Bits:ty) => {
        #[doc = concat!("A set of [`", stringify!($Member), "`]s, with `&`, `|` and `-`.")]
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct $Set($Bits);

        impl $Set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);
            /// The set with every possible member.
            pub const ALL: Self = Self((1 << $size) - 1);

            pub(crate) const fn from_bits(bits: $Bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            pub(crate) const fn bits(self) -> $Bits {
                self.0
            }

            /// Makes a set with just this member.
            pub const fn of(member: $Member) -> Self {
                Self(1 << member.index())
            }

            /// How many members the set has.
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether the set has no members.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether the set has this member.
            pub const fn contains(self, member: $Member) -> bool {
                self.0 & Self::of(member).0 != 0
            }

            /// Adds a member.
            pub fn insert(&mut self, member: $Member) {
                *self |= Self::of(member);
            }

            /// Takes a member out.
            pub fn remove(&mut self, member: $Member) {
                *self -= Self::of(member);
            }

            /// The lowest member.
            pub fn first(self) -> Option<$Member> {
                (self.0 != 0).then(|| $Member::at(self.0.trailing_zeros() as usize))
            }

            /// The member, if there is exactly one.
            pub fn only(self) -> Option<$Member> {
                self.first().filter(|_| self.0.is_power_of_two())
            }

            /// Yields the members in ascending order.
            pub fn iter(self) -> Members<Self> {
                Members(self)
            }
        }

        set_operator!($Set, BitAnd::bitand, BitAndAssign::bitand_assign, |a: $Bits, b: $Bits| a
            & b);
        set_operator!($Set, BitOr::bitor, BitOrAssign::bitor_assign, |a: $Bits, b: $Bits| a | b);
        set_operator!($Set, Sub::sub, SubAssign::sub_assign, |a: $Bits, b: $Bits| a & !b);

        impl Iterator for Members<$Set> {
            type Item = $Member;

            fn next(&mut self) -> Option<$Member> {
                let member = self.0.first()?;
                // This clears the lowest set bit.
                self.0.0 &= self.0.0 - 1;
                Some(member)
            }
        }

        impl IntoIterator for $Set {
            type Item = $Member;
            type IntoIter = Members<Self>;

            fn into_iter(self) -> Members<Self> {
                self.iter()
            }
        }

        impl FromIterator<$Member> for $Set {
            fn from_iter<I: IntoIterator<Item = $Member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
            }
        }

        impl fmt::Debug for $Set {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.debug_set().entries(self.iter()).finish()
            }
        }

        impl Serialize for $Set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.iter().collect::<Vec<_>>().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $Set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Vec::<$Member>::deserialize(deserializer)?.into_iter().collect())
            }
        }
    };
}

bit_set!(CellSet of 81 Cell in u128);
bit_set!(DigitSet of 9 Digit in u16);

impl CellSet {
    /// The cells of the rectangle with this top left corner. It must lie on the board.
    pub(crate) const fn rectangle(corner: Cell, height: usize, width: usize) -> Self {
        let (mut bits, mut row) = (0, 0);
        while row < height {
            bits |= ((1 << width) - 1) << (corner.index() + 9 * row);
            row += 1;
        }
        Self(bits)
    }

    /// The other cells that share a side with one of these.
    pub(crate) fn neighbours(self) -> Self {
        const LEFT_EDGE: u128 = CellSet::rectangle(Cell::FIRST, 9, 1).0;
        let sideways = (self.0 & !LEFT_EDGE) >> 1 | (self.0 << 1 & !LEFT_EDGE);
        Self::from_bits(sideways | self.0 >> 9 | self.0 << 9) - self
    }

    /// Whether one of the other cells shares a side with one of these.
    pub(crate) fn touches(self, other: Self) -> bool {
        !(self.neighbours() & other).is_empty()
    }
}

impl DigitSet {
    /// What the digits add up to.
    pub fn sum(self) -> u16 {
        self.iter().map(|digit| u16::from(digit.value())).sum()
    }
}
