//! The patterns that steps rest on, with a name for each part of each pattern.
//!
//! A *need* is a cell that must get a digit, or a digit that must get a place in a unit. Its
//! *options* are the candidates that could meet it. Two cells *see* each other if they share a unit
//! or a cage.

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
        /// The need that the placement meets.
        need: Need,
    },
    /// A digit's places in one unit all lie in another. This is called pointing or claiming.
    Intersection {
        /// The digit that is confined.
        digit: Digit,
        /// The unit whose places for the digit all lie in the cover.
        base: Unit,
        /// The unit whose other cells lose the digit.
        cover: Unit,
        /// The need that is left with one place, if the step is a direct one that places a digit.
        leaves: Option<Need>,
    },
    /// Some cells of a unit that between them have only as many digits as there are cells.
    NakedSubset {
        /// The two to four cells.
        cells: CellSet,
        /// Their candidates, of which there are as many as cells.
        digits: DigitSet,
        /// The units that hold all the cells. The rest of each loses the digits.
        units: Vec<Unit>,
    },
    /// Some digits that between them have only as many places in a unit as there are digits.
    HiddenSubset {
        /// The digits' places, which lose their other candidates.
        cells: CellSet,
        /// The two to four digits.
        digits: DigitSet,
        /// The unit in which the digits have no other place.
        unit: Unit,
        /// The need that is left with one place, if the step is a direct one that places a digit.
        leaves: Option<Need>,
    },
    /// A digit's places in some units all lie in equally many other units, apart from any fins. In
    /// a plain fish these are rows and the columns that cross them, or the other way round.
    Fish {
        /// The digit that is confined.
        digit: Digit,
        /// The units that each need the digit.
        base: Vec<Unit>,
        /// The units that hold those places, and lose the digit elsewhere.
        cover: Vec<Unit>,
        /// The digit's places in the base that are outside the cover, or in two units of the base.
        fins: CellSet,
    },
    /// Strong links on one digit, joined end to end. The digit is in the first link's `from` or in
    /// the last link's `to`.
    StrongLinks {
        /// The digit that every link is about.
        digit: Digit,
        /// The links in order. Each link's `to` sees the next link's `from`.
        links: Vec<StrongLink>,
    },
    /// An XY- or XYZ-Wing.
    Wing {
        /// The digit that one of the pincers must hold. In an XYZ-Wing, the pivot may hold it
        /// instead.
        digit: Digit,
        /// The cell that sees both pincers.
        pivot: Cell,
        /// Two cells whose candidates are the digit and one other candidate of the pivot.
        pincers: [Cell; 2],
    },
    /// Two cells have the same two candidates, and cannot both hold the bridge digit.
    WWing {
        /// The digit that one of the pincers must hold.
        digit: Digit,
        /// The two cells with the same candidates.
        pincers: [Cell; 2],
        /// The pincers' other candidate.
        bridge_digit: Digit,
        /// The bridge digit's only two places in some unit. Each of them sees a pincer.
        bridge: StrongLink,
    },
    /// Two sets of cells that each have one digit to spare, as in ALS-XZ and the larger wings.
    AlmostLockedSets {
        /// The two sets, with the smaller first.
        sets: [CellSet; 2],
        /// The digits that cannot be in both sets at once.
        restricted: DigitSet,
    },
    /// A candidate would leave another cell without a digit. This is aligned pair exclusion.
    AlignedPair {
        /// The candidate that is ruled out.
        candidate: Candidate,
        /// The cell that the candidate would leave without a digit.
        partner: Cell,
        /// The cells with two candidates that see both the candidate's cell and the partner.
        watchers: CellSet,
    },
    /// Some cells could be filled in two ways, or in none, unless one of a few extra candidates is
    /// true. Those candidates are the *guards*.
    Uniqueness {
        /// The cells of the rectangle or loop. In a BUG (bivalue universal grave), every blank
        /// cell.
        cells: CellSet,
        /// The two digits that could be swapped. A BUG has none.
        digits: DigitSet,
        /// The candidates of which at least one must be true.
        guards: Vec<Candidate>,
        /// How the eliminations follow from one guard being true.
        consequence: Consequence,
    },
    /// A net with a branch for each option of a need.
    Cases {
        /// The need whose options are tried in turn.
        need: Need,
    },
    /// A plain chain, or any other net. The whole proof is in the step's branches.
    Branches,
    /// Some candidates of three cells are in no allowed way to fill all three. This is aligned
    /// triple exclusion.
    AlignedTriple {
        /// The three cells.
        cells: CellSet,
        /// The cells that see all three, and that some filling would leave without a digit.
        watchers: CellSet,
    },
    /// Cells with the same two candidates, which take them by turns.
    RemotePair {
        /// The cells in order. Each cell sees the one before it.
        cells: Vec<Cell>,
        /// The two candidates that they all have.
        digits: DigitSet,
    },
    /// A digit's places, coloured by turns along their strong links.
    Colouring {
        /// The digit whose places are coloured.
        digit: Digit,
        /// One or two clusters. If there are two, their first colours see each other.
        clusters: Vec<Cluster>,
    },
    /// Cells of a line and a box that between them use up all their digits.
    SueDeCoq {
        /// The pattern's cells that are in both the line and the box.
        core: CellSet,
        /// The other cells in the line, and those in the box.
        arms: [CellSet; 2],
        /// The line and the box.
        units: [Unit; 2],
    },
    /// A chain that has groups of cells or almost locked sets. A chain without them is given as
    /// [`Branches`](Self::Branches).
    Chain {
        /// The strong links in order. Each link's `to` rules out the next link's `from`.
        links: Vec<EitherOr>,
        /// Whether the last link's `to` also rules out the first link's `from`.
        is_loop: bool,
    },
    /// Every way to meet a need either places one digit, or forces that digit into an almost locked
    /// set.
    DeathBlossom {
        /// The digit that the stem or one of the petals must hold.
        digit: Digit,
        /// The need whose options are tried in turn.
        stem: Need,
        /// A petal for each option of the stem that is another digit.
        petals: Vec<Petal>,
    },
    /// Some cells see all of a digit's places in a unit, though no other unit holds all those places.
    SharedPeers {
        /// The digit that those cells lose.
        digit: Digit,
        /// The unit that needs the digit.
        unit: Unit,
    },
    /// One rule over a few cells, such as a cage, allows only some ways to fill them.
    Constraint {
        /// The rule's index among the puzzle's further rules, from 0.
        rule: usize,
        /// The rule's cells.
        cells: CellSet,
        /// Those of them that have a digit already.
        filled: CellSet,
        /// The digit that every way uses, if the step rules it out of other cells.
        needed: Option<Digit>,
        /// A need that the ways must leave room for, if the step rules out those that do not.
        beside: Option<Need>,
    },
    /// The rule of 45. The innies less the outies add up to the units' total less the cages' sums.
    Sum {
        /// Some units that do not overlap.
        units: Vec<Unit>,
        /// The cages that nearly cover them, as indexes among the puzzle's further rules, from 0.
        cages: Vec<usize>,
        /// The units' cells that are in none of those cages.
        innies: CellSet,
        /// The cages' cells that are in none of those units.
        outies: CellSet,
        /// The innies and outies that have a digit already.
        filled: CellSet,
        /// The sum of the innies less that of the outies.
        difference: i32,
    },
    /// The law of leftovers. The innies hold the same digits as the outies.
    Leftovers {
        /// Some neighbouring rows, or columns.
        lines: Vec<Unit>,
        /// Equally many regions.
        regions: Vec<Unit>,
        /// The lines' cells that are in none of those regions.
        innies: CellSet,
        /// The regions' cells that are in none of those lines.
        outies: CellSet,
        /// The innies and outies that have a digit already.
        filled: CellSet,
    },
}

/// In a unit, a digit is in one group of cells or in the other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StrongLink {
    /// The unit in which the digit has no other place.
    pub unit: Unit,
    /// The cells at one end of the link.
    pub from: CellSet,
    /// The cells at the other end.
    pub to: CellSet,
}

/// Some places of a digit that are joined by strong links. The digit is in every place of one
/// colour, and in no place of the other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cluster {
    /// The places of each colour.
    pub colours: [CellSet; 2],
    /// The strong links. Each joins two places of opposite colours.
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
    /// One of the options of the blossom's stem.
    pub option: Candidate,
    /// An almost locked set that loses the option's digit if the option is true.
    pub cells: CellSet,
}

/// How eliminations follow from one of a uniqueness pattern's guards being true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Consequence {
    /// Each eliminated candidate would, if true, rule out every guard.
    Direct,
    /// The guards are in two cells. One of those must take a certain digit, so the other must hold
    /// a guard.
    ConfinedDigit {
        /// The digit that one of the two cells must take.
        digit: Digit,
        /// The unit in which that digit has no other place.
        unit: Unit,
    },
    /// The guards act as one more cell, which completes a naked subset.
    Subset {
        /// The subset's other cells.
        partners: CellSet,
        /// The unit that holds the subset.
        unit: Unit,
    },
    /// Each eliminated candidate would, if true, force a digit into two corners, which leaves no
    /// cell for a guard.
    ConfinedInLines {
        /// The digit that would be forced.
        digit: Digit,
        /// The two lines in which that digit has no place outside the rectangle.
        units: [Unit; 2],
    },
}

impl Pattern {
    /// Lists the needs that prove the step: if its result is denied, they cannot all be met. A
    /// uniqueness step also relies on its guards, a chain or net on its branches, and a variant's step
    /// on the rule that it names.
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
            Self::Colouring { digit, ref clusters } => clusters
                .iter()
                .flat_map(|cluster| &cluster.links)
                .map(|link| place(digit, link.unit))
                .collect(),
            Self::SueDeCoq { core, arms: [one, other], .. } => cell_needs(core | one | other),
            Self::Chain { ref links, .. } => {
                links.iter().flat_map(|link| link.bond.needs()).collect()
            }
            Self::DeathBlossom { stem, ref petals, .. } => {
                let cells: CellSet = petals.iter().flat_map(|petal| petal.cells).collect();
                [stem].into_iter().chain(cells.iter().map(Need::Cell)).collect()
            }
            Self::SharedPeers { digit, unit } => vec![place(digit, unit)],
            Self::Constraint { cells, filled, beside, .. } => {
                (cells - filled).iter().map(Need::Cell).chain(beside).collect()
            }
            Self::Sum { innies, outies, filled, .. }
            | Self::Leftovers { innies, outies, filled, .. } => {
                cell_needs((innies | outies) - filled)
            }
            Self::Uniqueness { .. } | Self::Branches => Vec::new(),
        }
    }
}
