//! A step's pattern in JSON: its named `parts`, beside the outline that every pattern shares.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::pattern::{Consequence, Outline, Pattern};
use crate::engine::{Candidate, CellSet, DigitSet, Need, Unit};

#[derive(Serialize, Deserialize)]
struct Json<P> {
    needs: Vec<Need>,
    groups: Vec<CellSet>,
    digits: DigitSet,
    units: Vec<Unit>,
    guards: Vec<Candidate>,
    parts: Option<P>,
}

pub fn serialize<S: Serializer>(pattern: &Pattern, serializer: S) -> Result<S::Ok, S::Error> {
    let Outline { needs, groups, digits, units, guards } = outline(pattern);
    let parts = Some(pattern).filter(|pattern| !matches!(pattern, Pattern::Unnamed(_)));
    Json { needs, groups, digits, units, guards, parts }.serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Pattern, D::Error> {
    let Json { needs, groups, digits, units, guards, parts } = Json::deserialize(deserializer)?;
    let outline = Outline { needs, groups, digits, units, guards };
    Ok(parts.unwrap_or_else(|| Pattern::Unnamed(Box::new(outline))))
}

fn outline(pattern: &Pattern) -> Outline {
    let (cell, one) = (CellSet::of, DigitSet::of);
    let of = |groups, digits, units| Outline {
        needs: pattern.needs(),
        groups,
        digits,
        units,
        guards: Vec::new(),
    };
    match pattern.clone() {
        Pattern::Intersection { digit, cover, .. } => of(vec![], one(digit), vec![cover]),
        Pattern::NakedSubset { cells, digits, units } => of(vec![cells], digits, units),
        Pattern::HiddenSubset { cells, digits, unit, .. } => of(vec![cells], digits, vec![unit]),
        Pattern::Fish { digit, cover, fins, .. } => of(vec![fins], one(digit), cover),
        Pattern::StrongLinks { digit, links } => {
            of(links.iter().flat_map(|link| [link.from, link.to]).collect(), one(digit), vec![])
        }
        Pattern::Wing { digit, pivot, pincers: [a, b] } => {
            of(vec![cell(pivot), cell(a), cell(b)], one(digit), vec![])
        }
        Pattern::WWing { digit, pincers: [a, b], bridge, .. } => {
            of(vec![bridge.from | bridge.to, cell(a), cell(b)], one(digit), vec![])
        }
        Pattern::AlmostLockedSets { sets, restricted } => of(sets.into(), restricted, vec![]),
        Pattern::AlignedPair { candidate, partner, watchers } => {
            of(vec![cell(candidate.cell), cell(partner), watchers], one(candidate.digit), vec![])
        }
        Pattern::Uniqueness { cells, digits, guards, consequence } => {
            let (groups, units) = match consequence {
                Consequence::Subset { partners, unit } => (vec![cells, partners], vec![unit]),
                _ => (vec![cells], vec![]),
            };
            Outline { guards, ..of(groups, digits, units) }
        }
        Pattern::Unnamed(outline) => *outline,
        // The others have no parts, or only named ones.
        _ => of(vec![], DigitSet::EMPTY, vec![]),
    }
}
