//! Writes the *nudge* that opens a hint: where a step begins, and what to ask oneself there.

use super::names;
use crate::engine::explain::{Bond, Chain, Pattern, Position, Step, Technique};
use crate::engine::{CellSet, Digit, Need, Rules, Unit};
use crate::words::card::{Card, Highlight, Overlay};
use crate::words::{list, with_article};

pub fn nudge(position: &Position, step: &Step) -> Card {
    let rules = &position.rules;
    if let Some(chain) = Chain::of(step) {
        return match chain.links[0].bond {
            Bond::Need(need) => at_need(rules, need),
            Bond::AlmostLockedSet(cells) => at_cells(cells),
        };
    }
    match step.pattern {
        Pattern::Single { need: Need::Place { unit, .. } }
            if step.technique == Technique::LastCell =>
        {
            at_unit(rules, unit, "Which digit is missing there?".into())
        }
        Pattern::Single { need }
        | Pattern::Cases { need }
        | Pattern::DeathBlossom { stem: need, .. } => at_need(rules, need),
        Pattern::Intersection { digit, base, .. } | Pattern::SharedPeers { digit, unit: base } => {
            at_places(rules, digit, &[base])
        }
        Pattern::HiddenSubset { digits, unit, .. } => {
            at_unit(rules, unit, format!("Where can {} go there?", list(digits, "and")))
        }
        Pattern::Fish { digit, ref base, .. } => at_places(rules, digit, base),
        Pattern::StrongLinks { digit, ref links } => {
            at_places(rules, digit, &links.iter().map(|link| link.unit).collect::<Vec<_>>())
        }
        Pattern::WWing { bridge_digit, bridge, .. } => {
            at_places(rules, bridge_digit, &[bridge.unit])
        }
        Pattern::Colouring { digit, ref clusters } => {
            at_places(rules, digit, &[clusters[0].links[0].unit])
        }
        Pattern::Wing { pivot: cell, .. } | Pattern::AlignedPair { partner: cell, .. } => {
            at_cells(CellSet::of(cell))
        }
        Pattern::Uniqueness { .. } if step.technique == Technique::Bug => {
            at_cells(position.blanks() - position.cells_with(2))
        }
        Pattern::NakedSubset { cells, .. }
        | Pattern::Uniqueness { cells, .. }
        | Pattern::AlignedTriple { cells, .. }
        | Pattern::SueDeCoq { core: cells, .. }
        | Pattern::AlmostLockedSets { sets: [cells, _], .. } => at_cells(cells),
        Pattern::Constraint { cells, .. } => {
            let overlay = Overlay::highlighting([(Highlight::Area, cells)]);
            Card::new("Look at the shaded cage", "Which digits could fill it?", overlay)
        }
        Pattern::Sum { ref units, .. } => {
            at_area(rules, units, "What do the cages there add up to?")
        }
        Pattern::Leftovers { ref lines, .. } => {
            at_area(rules, lines, "Which regions nearly cover that part?")
        }
        Pattern::RemotePair { ref cells, .. } => at_cells(cells.iter().copied().collect()),
        Pattern::Branches | Pattern::Chain { .. } => {
            at_cells(step.branches.iter().map(|branch| branch[0].candidate.cell).collect())
        }
    }
}

fn at_need(rules: &Rules, need: Need) -> Card {
    match need {
        Need::Cell(cell) => at_cells(CellSet::of(cell)),
        Need::Place { digit, unit } => at_places(rules, digit, &[unit]),
    }
}

fn at_places(rules: &Rules, digit: Digit, units: &[Unit]) -> Card {
    if let [unit] = *units {
        return at_unit(rules, unit, format!("Where can {} go there?", with_article(digit)));
    }
    let area = units.iter().flat_map(|&unit| rules.cells_of(unit)).collect();
    let question =
        format!("Where can {} go in {}?", with_article(digit), names::units(rules, units));
    Card::new(
        format!("Look at the {digit}s"),
        question,
        Overlay::highlighting([(Highlight::Area, area)]),
    )
}

fn at_unit(rules: &Rules, unit: Unit, question: String) -> Card {
    let overlay = Overlay::highlighting([(Highlight::Area, rules.cells_of(unit))]);
    Card::new(format!("Look at {}", names::unit(rules, unit)), question, overlay)
}

fn at_area(rules: &Rules, units: &[Unit], question: &str) -> Card {
    if let [unit] = *units {
        return at_unit(rules, unit, question.into());
    }
    let area = units.iter().flat_map(|&unit| rules.cells_of(unit)).collect();
    Card::new("Look at the shaded part", question, Overlay::highlighting([(Highlight::Area, area)]))
}

fn at_cells(cells: CellSet) -> Card {
    let overlay = Overlay::highlighting([(Highlight::Involved, cells)]);
    match cells.only() {
        Some(cell) => Card::new(format!("Look at {cell}"), "Which digits still fit it?", overlay),
        None => Card::new("Look at the marked cells", "Which digits still fit each one?", overlay),
    }
}
