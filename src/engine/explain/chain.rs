//! Describes a chain as a series of strong links, and works out what it proves.
//!
//! A link is *strong* if its two ends cannot both be false, and *weak* if they cannot both be true.
//! Each end is a [`Node`]: one candidate, or one digit in a group of cells.

use super::either_or::{Bond, EitherOr, Node};
use super::position::Position;
use super::{Because, Branch, Link, Pattern, Step, Technique};
use crate::engine::{Candidate, CellSet, Digit, DigitSet, Need, Rules};

/// A series of strong links, where each link's `to` rules out the next link's `from`. It follows
/// that the first node or the last is true.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    pub links: Vec<EitherOr>,
    /// Whether the last node rules out the first. If so, one end of each weak link is true too.
    pub is_loop: bool,
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

impl Node {
    pub(crate) fn candidate(self) -> Option<Candidate> {
        Some(Candidate::new(self.cells.only()?, self.digit))
    }

    /// Lists the candidates of which the node claims that one is true.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    /// The cells in which placing `digit` would make this node false.
    fn opposed_by(self, rules: &Rules, digit: Digit) -> CellSet {
        if digit == self.digit {
            rules.seeing_all(self.cells)
        } else if self.cells.len() == 1 {
            self.cells
        } else {
            CellSet::EMPTY
        }
    }

    pub(crate) fn rules_out(self, rules: &Rules, other: Self) -> bool {
        (other.cells - self.opposed_by(rules, other.digit)).is_empty()
    }
}

impl Bond {
    pub(super) fn needs(self) -> Vec<Need> {
        match self {
            Self::Need(need) => vec![need],
            Self::AlmostLockedSet(cells) => cells.iter().map(Need::Cell).collect(),
        }
    }
}

/// Finds the candidates that would make both nodes false.
pub fn against_both(position: &Position, a: Node, b: Node) -> Vec<Candidate> {
    let against = |digit| {
        position.within(
            a.opposed_by(&position.rules, digit) & b.opposed_by(&position.rules, digit),
            DigitSet::of(digit),
        )
    };
    [b.digit].into_iter().chain(DigitSet::ALL - DigitSet::of(b.digit)).flat_map(against).collect()
}

impl Chain {
    /// Returns the step's chain, or `None` if the step is not a chain.
    pub fn of(step: &Step) -> Option<Self> {
        use Technique::*;
        let is_loop = match (&step.pattern, step.technique) {
            (Pattern::Chain { links, is_loop }, _) => {
                return Some(Self { links: links.clone(), is_loop: *is_loop });
            }
            (_, XChain | XyChain | AlternatingChain | DiscontinuousLoop) => false,
            (_, XCycle | XyCycle | AlternatingLoop) => true,
            _ => return None,
        };
        let link = |[from, to]: &[Link; 2]| match to.because {
            Because::LastIn(need) => Some(EitherOr {
                from: from.candidate.into(),
                to: to.candidate.into(),
                bond: Bond::Need(need),
            }),
            _ => None,
        };
        let links = step.branches.first()?.as_chunks().0.iter().map(link).collect::<Option<_>>()?;
        Some(Self { links, is_loop })
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + Clone {
        self.links.iter().flat_map(|link| [link.from, link.to])
    }

    pub fn ends(&self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// Lists the almost locked sets that the chain passes through.
    pub fn sets(&self) -> impl Iterator<Item = CellSet> {
        self.links.iter().filter_map(|link| match link.bond {
            Bond::AlmostLockedSet(cells) => Some(cells),
            Bond::Need(_) => None,
        })
    }

    /// If both ends of the chain are the same candidate, that candidate is true, and is returned.
    pub(super) fn placement(&self) -> Option<Candidate> {
        let [first, last] = self.ends();
        first.candidate().filter(|_| first == last)
    }

    pub(super) fn eliminations(&self, position: &Position) -> Vec<Candidate> {
        let [first, last] = self.ends();
        if !self.is_loop {
            return against_both(position, first, last);
        }
        let mut found = Vec::new();
        for (link, next) in self.links.iter().zip(self.links.iter().cycle().skip(1)) {
            found.extend(against_both(position, link.to, next.from));
            // In a loop, a set loses one of its two linked digits, so it needs all its others.
            let Bond::AlmostLockedSet(cells) = link.bond else { continue };
            let linked = DigitSet::of(link.from.digit) | DigitSet::of(link.to.digit);
            for digit in position.digits_in(cells) - linked {
                let seeing = position.rules.seeing_all(cells & position.places(digit));
                found.extend(position.within(seeing, DigitSet::of(digit)));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// Rewrites the chain as claims about single candidates. Returns `None` if it has a group of
    /// cells or an almost locked set.
    pub(super) fn as_branch(&self) -> Option<Branch> {
        let mut branch = Branch::new();
        for link in &self.links {
            let Bond::Need(need) = link.bond else { return None };
            let because = branch
                .last()
                .map_or(Because::Assumed, |previous| Because::RuledOutBy(previous.candidate));
            branch.push(Link { candidate: link.from.candidate()?, is_true: false, because });
            let because = Because::LastIn(need);
            branch.push(Link { candidate: link.to.candidate()?, is_true: true, because });
        }
        Some(branch)
    }
}
