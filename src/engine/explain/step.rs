//! One deduction, as plain data with its whole proof.

use serde::{Deserialize, Serialize};

use super::Rating;
use crate::engine::{Candidate, CellSet, DigitSet, Need, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    LastCell,
    HiddenSingle,
    NakedSingle,
    DirectPointing,
    DirectClaiming,
    Pointing,
    Claiming,
    DirectHiddenPair,
    DirectHiddenTriple,
    NakedPair,
    NakedTriple,
    NakedQuad,
    HiddenPair,
    HiddenTriple,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    FinnedXWing,
    FinnedSwordfish,
    FinnedJellyfish,
    SashimiXWing,
    SashimiSwordfish,
    SashimiJellyfish,
    Skyscraper,
    Kite,
    TurbotFish,
    EmptyRectangle,
    StrongLinks,
    XyWing,
    XyzWing,
    WWing,
    WxyzWing,
    LargeWing,
    AlsXz,
    AlignedPair,
    UniqueRectangle,
    UniqueLoop,
    Bug,
    XChain,
    XyChain,
    AlternatingChain,
    XCycle,
    XyCycle,
    AlternatingLoop,
    Nishio,
    CellForcingChains,
    UnitForcingChains,
    DynamicNet,
    NestedNet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub pattern: Pattern,
    /// Empty unless it is a chain or a net. A chain is one branch.
    pub branches: Vec<Branch>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// Outside uniqueness, chains and nets: no way of meeting all of these spares an elimination.
    /// In a net with a branch for each option of a need: that need.
    pub needs: Vec<Need>,
    /// Its parts. Each family of techniques says what they are.
    pub groups: Vec<CellSet>,
    pub digits: DigitSet,
    /// Where the eliminations are, if that is a matter of units.
    pub units: Vec<Unit>,
    /// In a uniqueness pattern: the candidates of which at least one must be true.
    pub guards: Vec<Candidate>,
}

/// An assumption, and then links that each follow from those before.
pub type Branch = Vec<Link>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub candidate: Candidate,
    pub is_true: bool,
    pub because: Because,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Because {
    Assumed,
    /// A weak link: that candidate is true.
    RuledOutBy(Candidate),
    /// A strong link: the need's other options are false.
    LastIn(Need),
    /// A step that holds once the links before it do.
    Step(Box<Step>),
}

impl Step {
    pub fn new(
        technique: Technique,
        tenths: u8,
        pattern: Pattern,
        eliminations: Vec<Candidate>,
    ) -> Self {
        Self {
            technique,
            rating: Rating(tenths),
            placements: Vec::new(),
            eliminations,
            pattern,
            branches: Vec::new(),
        }
    }

    pub fn placing(self, candidate: Candidate) -> Self {
        Self { placements: vec![candidate], ..self }
    }
}

/// Collects what a technique finds: all of it, or just the easiest.
pub struct Finds {
    steps: Vec<Step>,
    keeps_all: bool,
    /// The rating and size of the easiest so far.
    easiest: (u8, usize),
}

impl Finds {
    pub fn easiest() -> Self {
        Self { steps: Vec::new(), keeps_all: false, easiest: (u8::MAX, usize::MAX) }
    }

    pub fn all() -> Self {
        Self { keeps_all: true, ..Self::easiest() }
    }

    /// Lets a technique skip the work for a step that would not be kept.
    pub fn wants(&self, tenths: u8, size: usize) -> bool {
        self.keeps_all || (tenths, size) < self.easiest
    }

    /// A step that changes nothing is no find.
    pub fn add(&mut self, size: usize, step: Step) {
        if self.wants(step.rating.0, size) && step.placements.len() + step.eliminations.len() > 0 {
            if !self.keeps_all {
                self.easiest = (step.rating.0, size);
                self.steps.clear();
            }
            self.steps.push(step);
        }
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
