//! Forcing chains and nets: follow an assumption to a contradiction, or follow every case to the
//! same conclusion.

mod forcing;
mod graph;
mod nesting;
mod trail;

pub use forcing::forcing;
pub use graph::Graph;
pub use nesting::nested;

/// What may be used in following an assumption.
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
    fn is_static(self) -> bool {
        matches!(self, Self::Static | Self::StaticToDeadEnd)
    }

    /// The needs through which a candidate links to others.
    fn needs(self, candidate: u16) -> &'static [u16] {
        &Graph::needs(candidate)[usize::from(self == Self::Nishio)..]
    }

    /// The rules of the nets that may be used inside.
    fn inner(self) -> Option<Self> {
        let Self::Nested(depth) = self else { return None };
        let shallow = [Self::Static, Self::StaticToDeadEnd, Self::Dynamic, Self::Patterns];
        Some(shallow.get(depth).copied().unwrap_or_else(|| Self::Nested(depth - shallow.len())))
    }

    fn base_rating(self) -> u8 {
        match self {
            Self::Nishio => 75,
            Self::Static | Self::StaticToDeadEnd => 80,
            Self::Dynamic => 85,
            Self::Patterns => 90,
            Self::Nested(depth) => [95, 100, 105][depth.min(2)],
        }
    }
}
