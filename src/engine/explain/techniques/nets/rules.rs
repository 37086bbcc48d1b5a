//! What may be used in following an assumption.

use crate::engine::explain::graph::Graph;

#[derive(Clone, Copy, PartialEq)]
pub enum Rules {
    /// As `Dynamic`, within one digit.
    Nishio,
    /// Only the strong links that were there before the assumption.
    Static,
    /// As `Static`, but it notices a need that is left with no option.
    StaticToDeadEnd,
    /// Every single that appears on the way.
    Dynamic,
    /// Also pointing, claiming, pairs and X-Wings.
    Patterns,
    /// Also inner nets. Each depth allows those more.
    Nested(usize),
}

impl Rules {
    pub(super) fn is_static(self) -> bool {
        matches!(self, Self::Static | Self::StaticToDeadEnd)
    }

    /// The needs through which a candidate links to others.
    pub(super) fn needs(self, candidate: u16) -> &'static [u16] {
        &Graph::needs(candidate)[usize::from(self == Self::Nishio)..]
    }

    /// The rules of the nets that may be used inside.
    pub(super) fn inner(self) -> Option<Self> {
        let Self::Nested(depth) = self else { return None };
        let shallow = [Self::Static, Self::StaticToDeadEnd, Self::Dynamic, Self::Patterns];
        Some(shallow.get(depth).copied().unwrap_or_else(|| Self::Nested(depth - shallow.len())))
    }

    pub(super) fn base_rating(self) -> u8 {
        match self {
            Self::Nishio => 75,
            Self::Static | Self::StaticToDeadEnd => 80,
            Self::Dynamic => 85,
            Self::Patterns => 90,
            Self::Nested(depth) => [95, 100, 105][depth.min(2)],
        }
    }
}
