//! The kinds of deduction that a *net* may use. A net is a proof that assumes a candidate true or
//! false, and follows the consequences.

use crate::engine::explain::graph::Graph;

#[derive(Clone, Copy, PartialEq)]
pub enum NetRules {
    /// The net may use every single that appears, but only for one digit.
    Nishio,
    /// The net may use only the strong links that were there before the assumption.
    Static,
    /// This is like `Static`, but the net also notices a need that is left with no option.
    StaticToDeadEnd,
    /// The net may use every single that appears on the way.
    Dynamic,
    /// The net may also use pointing, claiming, pairs and X-Wings.
    Patterns,
    /// The net may also use inner nets. The greater the depth, the more those may use in turn.
    Nested(usize),
    /// The net may use patterns and, where they stall, inner nets of this same kind, which go through
    /// the candidates of one cell.
    CellByCell,
}

impl NetRules {
    pub(super) fn is_static(self) -> bool {
        matches!(self, Self::Static | Self::StaticToDeadEnd)
    }

    /// The indexes of the needs through which a candidate links to others: those of its cell and
    /// its units. Nishio keeps to one digit, so it leaves out the cell.
    pub(super) fn needs(self, graph: &Graph, candidate: u16) -> &[u16] {
        &graph.needs(candidate)[usize::from(self == Self::Nishio)..]
    }

    /// The rules for the inner nets, or `None` if inner nets are not allowed.
    pub(super) fn inner(self) -> Option<Self> {
        let depth = match self {
            Self::Nested(depth) => depth,
            Self::CellByCell => return Some(self),
            _ => return None,
        };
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
            Self::CellByCell => 95,
        }
    }
}
