//! One deduction, as plain data with its whole proof.

use serde::{Deserialize, Serialize};

use super::{Consequence, Pattern, Rating, Technique};
use crate::engine::{Candidate, CellSet, Need};

/// One deduction, with its whole proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// How it is found.
    pub technique: Technique,
    /// How hard it is to find.
    pub rating: Rating,
    /// The candidates that it shows to be true.
    pub placements: Vec<Candidate>,
    /// The candidates that it shows to be false.
    pub eliminations: Vec<Candidate>,
    /// What it rests on.
    #[serde(with = "super::pattern_json")]
    pub pattern: Pattern,
    /// Empty unless it is a chain or a net. A chain is one branch.
    pub branches: Vec<Branch>,
}

/// An assumption, and then links that each follow from those before.
pub type Branch = Vec<Link>;

/// One claim in a chain or net, with its reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// What the claim is about.
    pub candidate: Candidate,
    /// What it claims.
    pub is_true: bool,
    /// Why.
    pub because: Because,
}

/// Why a link holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Because {
    /// It starts the branch.
    Assumed,
    /// A weak link: that candidate is true.
    RuledOutBy(Candidate),
    /// A strong link: the need's other options are false.
    LastIn(Need),
    /// A step that holds once the links before it do.
    Step(Box<Step>),
}

impl Step {
    pub(super) fn new(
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

    /// The needs whose options it relies on.
    pub(crate) fn needs(&self) -> Vec<Need> {
        let mut needs = self.pattern.needs();
        if let Pattern::Uniqueness { cells, consequence, .. } = self.pattern {
            let cells = match consequence {
                _ if self.technique == Technique::Bug => CellSet::ALL,
                Consequence::Subset { partners, .. } => cells | partners,
                _ => cells,
            };
            needs.extend(cells.iter().map(Need::Cell));
        }
        for link in self.branches.iter().flatten() {
            match &link.because {
                Because::LastIn(need) => needs.push(*need),
                Because::Step(inner) => needs.extend(inner.needs()),
                Because::Assumed | Because::RuledOutBy(_) => {}
            }
        }
        needs
    }

    pub(super) fn placing(self, candidate: Candidate) -> Self {
        Self { placements: vec![candidate], ..self }
    }
}
