//! One deduction, as plain data with its whole proof.

use serde::{Deserialize, Serialize};

use super::{Consequence, Pattern, Rating, Technique};
use crate::engine::{Candidate, CellSet, Need};

/// One deduction, with its whole proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The technique that finds the step.
    pub technique: Technique,
    /// How hard the step is to find.
    pub rating: Rating,
    /// The candidates that the step shows to be true.
    pub placements: Vec<Candidate>,
    /// The candidates that the step shows to be false.
    pub eliminations: Vec<Candidate>,
    /// The cells, digits and units that the step rests on.
    #[serde(with = "super::pattern_json")]
    pub pattern: Pattern,
    /// The lines of reasoning of a chain or a net. A net has one for each assumption, and a chain
    /// of single candidates has just one. All other steps have none.
    pub branches: Vec<Branch>,
}

/// An assumption, and then links that each follow from those before.
pub type Branch = Vec<Link>;

/// One claim in a chain or net, with its reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The candidate that the claim is about.
    pub candidate: Candidate,
    /// Whether the candidate is claimed to be true or false.
    pub is_true: bool,
    /// Why the claim holds.
    pub because: Because,
}

/// Why a link holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Because {
    /// The link is the assumption that starts the branch.
    Assumed,
    /// The given candidate is true, and rules this one out. This is a weak link.
    RuledOutBy(Candidate),
    /// The need's other options are false, so this one is true. This is a strong link.
    LastIn(Need),
    /// The link is the result of a whole step, which holds once the earlier links do.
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

    /// Lists every need whose options the step relies on.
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
        if let Pattern::Constraint { filled, .. }
        | Pattern::Sum { filled, .. }
        | Pattern::Leftovers { filled, .. } = self.pattern
        {
            needs.extend(filled.iter().map(Need::Cell));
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
