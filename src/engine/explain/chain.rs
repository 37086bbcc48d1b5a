//! Chains as strong links end to end, whose ends may be groups of cells.

use serde::{Deserialize, Serialize};

use super::position::{Position, seeing_all};
use super::{Because, Branch, Link, Pattern, Step, Technique};
use crate::engine::{Candidate, CellSet, Digit, DigitSet, Need};

/// The claim that a digit is in one of some cells, which all lie in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// What.
    pub digit: Digit,
    /// Where.
    pub cells: CellSet,
}

/// A strong link: if one node is false, the other is true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EitherOr {
    /// One end.
    pub from: Node,
    /// The other.
    pub to: Node,
    /// Why they cannot both be false.
    pub bond: Bond,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bond {
    /// The need has no option outside the two nodes.
    Need(Need),
    /// These cells of a unit have one digit to spare, so they cannot do without two.
    AlmostLockedSet(CellSet),
}

/// The far end of each link rules out the near end of the next. So the first node or the last is
/// true.
#[derive(Clone, Debug, PartialEq)]
pub struct Chain {
    pub links: Vec<EitherOr>,
    /// The last node rules out the first, so one end of each weak link is true too.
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

    /// The claim is that one of these is true.
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate::new(cell, self.digit))
    }

    /// The cells in which that digit would make this node false.
    fn opposed_by(self, digit: Digit) -> CellSet {
        match self.cells.len() {
            _ if digit == self.digit => seeing_all(self.cells),
            1 => self.cells,
            _ => CellSet::EMPTY,
        }
    }

    pub(super) fn rules_out(self, other: Self) -> bool {
        (other.cells - self.opposed_by(other.digit)).is_empty()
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

/// The candidates that would rule out both.
pub fn against_both(position: &Position, a: Node, b: Node) -> Vec<Candidate> {
    let against =
        |digit| position.within(a.opposed_by(digit) & b.opposed_by(digit), DigitSet::of(digit));
    [b.digit].into_iter().chain(DigitSet::ALL - DigitSet::of(b.digit)).flat_map(against).collect()
}

impl Chain {
    /// The chain that a step is, if it is one.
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

    pub fn sets(&self) -> impl Iterator<Item = CellSet> {
        self.links.iter().filter_map(|link| match link.bond {
            Bond::AlmostLockedSet(cells) => Some(cells),
            Bond::Need(_) => None,
        })
    }

    /// The candidate at both its ends, if they are the same.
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
            // A set goes without one of its two linked digits, so it needs all the others.
            let Bond::AlmostLockedSet(cells) = link.bond else { continue };
            let linked = DigitSet::of(link.from.digit) | DigitSet::of(link.to.digit);
            for digit in position.digits_in(cells) - linked {
                let seeing = seeing_all(cells & position.places(digit));
                found.extend(position.within(seeing, DigitSet::of(digit)));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// As claims about single candidates, if it has no group and no set.
    pub(super) fn as_branch(&self) -> Option<Branch> {
        let mut branch = Branch::new();
        for link in &self.links {
            let Bond::Need(need) = link.bond else { return None };
            let because =
                branch.last().map_or(Because::Assumed, |it| Because::RuledOutBy(it.candidate));
            branch.push(Link { candidate: link.from.candidate()?, is_true: false, because });
            let because = Because::LastIn(need);
            branch.push(Link { candidate: link.to.candidate()?, is_true: true, because });
        }
        Some(branch)
    }
}
