//! What a step rests on, with a name for each part.

use serde::{Deserialize, Serialize};

use super::EitherOr;
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Need, Unit};

/// What a step rests on. Several techniques can share one kind of pattern.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    /// A need with one option left.
    Single {
        /// What the placement meets.
        need: Need,
    },
    /// Pointing or claiming.
    Intersection {
        /// The one digit concerned.
        digit: Digit,
        /// All its places in this unit lie in the cover.
        base: Unit,
        /// The rest of this unit loses the digit.
        cover: Unit,
        /// In a direct form: the need that is left with one place.
        leaves: Option<Need>,
    },
    /// Some cells that have only as many digits between them.
    NakedSubset {
        /// Two to four.
        cells: CellSet,
        /// As many.
        digits: DigitSet,
        /// The units that hold all the cells. The rest of each loses the digits.
        units: Vec<Unit>,
    },
    /// Some digits that have only as many places in a unit.
    HiddenSubset {
        /// They lose their other candidates.
        cells: CellSet,
        /// Two to four.
        digits: DigitSet,
        /// Where the digits have no other place.
        unit: Unit,
        /// In a direct form: the need that is left with one place.
        leaves: Option<Need>,
    },
    /// A digit's places in some units lie in as many others: crossing lines, in a plain fish.
    Fish {
        /// The one digit concerned.
        digit: Digit,
        /// The units that need it.
        base: Vec<Unit>,
        /// The others, which lose it elsewhere.
        cover: Vec<Unit>,
        /// Its places in the base that are outside the cover, or in two units of the base.
        fins: CellSet,
    },
    /// Strong links end to end. The first one's `from` or the last one's `to` has the digit.
    StrongLinks {
        /// The one digit concerned.
        digit: Digit,
        /// Each one's `to` sees the next one's `from`.
        links: Vec<StrongLink>,
    },
    /// An XY- or XYZ-Wing.
    Wing {
        /// What a pincer has, or in an XYZ-Wing the pivot.
        digit: Digit,
        /// The cell that sees both pincers.
        pivot: Cell,
        /// Each has the digit and one of the pivot's others.
        pincers: [Cell; 2],
    },
    /// Two cells with the same two candidates, which cannot both take the bridge's.
    WWing {
        /// What one of the pincers has.
        digit: Digit,
        /// The two cells.
        pincers: [Cell; 2],
        /// Their other candidate.
        bridge_digit: Digit,
        /// Its two places in some unit. Each sees a pincer.
        bridge: StrongLink,
    },
    /// Two sets of cells that each have one digit to spare, as in ALS-XZ and the larger wings.
    AlmostLockedSets {
        /// The smaller first.
        sets: [CellSet; 2],
        /// The digits that cannot be in both.
        restricted: DigitSet,
    },
    /// Aligned pair exclusion.
    AlignedPair {
        /// What is ruled out.
        candidate: Candidate,
        /// The cell that it would leave without a digit.
        partner: Cell,
        /// The cells with two candidates that see both.
        watchers: CellSet,
    },
    /// Cells that could be filled in two ways, or none, but for their guards.
    Uniqueness {
        /// A rectangle, a loop or, in a BUG, every blank cell.
        cells: CellSet,
        /// The two that could be swapped. A BUG has none.
        digits: DigitSet,
        /// The candidates of which at least one must be true.
        guards: Vec<Candidate>,
        /// How the eliminations follow from that.
        consequence: Consequence,
    },
    /// A net with a branch for each option of a need.
    Cases {
        /// What must be met one way or another.
        need: Need,
    },
    /// A chain or any other net: the step's branches are all there is.
    Branches,
    /// Aligned triple exclusion.
    AlignedTriple {
        /// The three cells, which lose the candidates that are in no allowed choice.
        cells: CellSet,
        /// The cells that see all three, and that some choice would leave without a digit.
        watchers: CellSet,
    },
    /// Cells with the same two candidates, which take them by turns.
    RemotePair {
        /// Each sees the one before it.
        cells: Vec<Cell>,
        /// The two.
        digits: DigitSet,
    },
    /// A digit's places, coloured by turns along their strong links.
    Colouring {
        /// The one digit concerned.
        digit: Digit,
        /// One or two. The first colours of two see each other.
        clusters: Vec<Cluster>,
    },
    /// Cells of a line and a box that between them use up all their digits.
    SueDeCoq {
        /// Where the two cross.
        core: CellSet,
        /// The other cells in the line, and those in the box.
        arms: [CellSet; 2],
        /// The line and the box.
        units: [Unit; 2],
    },
    /// A chain that has groups of cells or almost locked sets. Any other is a step's one branch.
    Chain {
        /// Each one's `to` rules out the next one's `from`.
        links: Vec<EitherOr>,
        /// Whether the last one's `to` also rules out the first one's `from`.
        is_loop: bool,
    },
    /// A need whose every option is the same digit, or forces it into some almost locked set.
    DeathBlossom {
        /// What the stem or one of the petals has.
        digit: Digit,
        /// What must be met one way or another.
        stem: Need,
        /// One for each of its options that is another digit.
        petals: Vec<Petal>,
    },
}

/// In a unit, a digit is in one group of cells or in the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StrongLink {
    /// Where the digit has no other place.
    pub unit: Unit,
    /// One end.
    pub from: CellSet,
    /// The other.
    pub to: CellSet,
}

/// A digit's places that strong links join. It is in all of one colour, and in none of the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cluster {
    /// The places of each colour.
    pub colours: [CellSet; 2],
    /// Each joins places of both colours.
    pub links: Vec<StrongLink>,
}

impl Cluster {
    pub(super) fn swapped(&self) -> Self {
        Self { colours: [self.colours[1], self.colours[0]], links: self.links.clone() }
    }
}

/// One case of a death blossom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Petal {
    /// One way to meet the stem.
    pub option: Candidate,
    /// An almost locked set, which would have to do without that digit.
    pub cells: CellSet,
}

/// How eliminations follow from one of a uniqueness pattern's guards being true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Consequence {
    /// Each elimination rules out every guard.
    Direct,
    /// One of the guards' two cells must take a digit, which leaves the other for a guard.
    ConfinedDigit {
        /// The digit.
        digit: Digit,
        /// Where it has no other place.
        unit: Unit,
    },
    /// The guards act as one more cell, which completes a naked subset.
    Subset {
        /// The subset's other cells.
        partners: CellSet,
        /// Where they are.
        unit: Unit,
    },
    /// Each elimination would force a digit into two corners, which leaves no cell for a guard.
    ConfinedInLines {
        /// The digit.
        digit: Digit,
        /// Where it has no place outside the rectangle.
        units: [Unit; 2],
    },
}

impl Pattern {
    /// Outside uniqueness and branches, these prove the step: denying its result leaves no way
    /// to meet them all.
    pub fn needs(&self) -> Vec<Need> {
        let place = |digit, unit| Need::Place { digit, unit };
        let cell_needs = |cells: CellSet| cells.iter().map(Need::Cell).collect();
        match *self {
            Self::Single { need } | Self::Cases { need } => vec![need],
            Self::Intersection { digit, base, leaves, .. } => {
                [place(digit, base)].into_iter().chain(leaves).collect()
            }
            Self::NakedSubset { cells, .. } => cell_needs(cells),
            Self::HiddenSubset { digits, unit, leaves, .. } => {
                digits.iter().map(|digit| place(digit, unit)).chain(leaves).collect()
            }
            Self::Fish { digit, ref base, .. } => {
                base.iter().map(|&unit| place(digit, unit)).collect()
            }
            Self::StrongLinks { digit, ref links } => {
                links.iter().map(|link| place(digit, link.unit)).collect()
            }
            Self::Wing { pivot, pincers: [one, other], .. } => {
                cell_needs([pivot, one, other].into_iter().collect())
            }
            Self::WWing { pincers: [one, other], bridge_digit, bridge, .. } => {
                vec![place(bridge_digit, bridge.unit), Need::Cell(one), Need::Cell(other)]
            }
            Self::AlmostLockedSets { sets: [one, other], .. } => cell_needs(one | other),
            Self::AlignedPair { partner, watchers, .. } => {
                cell_needs(watchers | CellSet::of(partner))
            }
            Self::Uniqueness {
                consequence: Consequence::ConfinedDigit { digit, unit }, ..
            } => {
                vec![place(digit, unit)]
            }
            Self::Uniqueness {
                consequence: Consequence::ConfinedInLines { digit, units }, ..
            } => units.map(|unit| place(digit, unit)).into(),
            Self::AlignedTriple { cells, watchers } => cell_needs(cells | watchers),
            Self::RemotePair { ref cells, .. } => cells.iter().copied().map(Need::Cell).collect(),
            Self::Colouring { digit, ref clusters } => {
                clusters.iter().flat_map(|it| &it.links).map(|it| place(digit, it.unit)).collect()
            }
            Self::SueDeCoq { core, arms: [one, other], .. } => cell_needs(core | one | other),
            Self::Chain { ref links, .. } => links.iter().flat_map(|it| it.bond.needs()).collect(),
            Self::DeathBlossom { stem, ref petals, .. } => {
                let cells: CellSet = petals.iter().flat_map(|it| it.cells).collect();
                [stem].into_iter().chain(cells.iter().map(Need::Cell)).collect()
            }
            Self::Uniqueness { .. } | Self::Branches => Vec::new(),
        }
    }
}
