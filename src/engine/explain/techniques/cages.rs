//! Finds what follows from one constraint by itself, such as a killer's cage.

use super::*;
use crate::engine::{Cage, Constraint, Rule};

/// Finds the cages with a sum and one empty cell.
pub fn last_cell(position: &Position, finds: &mut Finds) {
    for (rule, cage) in position.rules.cages().filter(|(_, cage)| cage.sum.is_some()) {
        if let Some(cell) = (cage.cells - position.filled()).only()
            && let Some(digit) = kept(position, &cage)
                .find(|&(own, _)| own == cell)
                .and_then(|(_, digits)| digits.only())
        {
            let step = Step::new(
                Technique::CageLastCell,
                11,
                pattern(position, rule, &cage, None, None),
                Vec::new(),
            );
            finds.add(1, step.placing(Candidate::new(cell, digit)));
        }
    }
}

/// Finds the candidates that are in no way to fill a constraint's cells. It leaves out the steps
/// that are rated above `hardest`.
pub fn fillings(position: &Position, hardest: u8, finds: &mut Finds) {
    for (rule, constraint) in position.rules.constraints() {
        let open = constraint.cells() - position.filled();
        if open.len() < 2 {
            continue;
        }
        let lost = |(cell, digits)| position.within(CellSet::of(cell), DigitSet::ALL - digits);
        let eliminations: Vec<Candidate> = kept(position, constraint).flat_map(lost).collect();
        if eliminations.is_empty() {
            continue;
        }
        let (technique, rating) = match position.rules.extras()[rule] {
            Rule::Cage(cage @ Cage { sum: Some(_), .. }) => {
                (Technique::CageCombinations, combinations_rating(position, cage, &eliminations))
            }
            _ => (Technique::Fillings, 36),
        };
        if rating <= hardest {
            finds.add(
                open.len(),
                Step::new(
                    technique,
                    rating,
                    pattern(position, rule, constraint, None, None),
                    eliminations,
                ),
            );
        }
    }
}

/// A cage is easiest if its sum allows just one set of digits, and that is all that the step uses.
fn combinations_rating(position: &Position, cage: Cage, eliminations: &[Candidate]) -> u8 {
    let placed: DigitSet =
        position.grid().only(cage.cells).digits().map(|placed| placed.digit).collect();
    let mut sets =
        cage.combinations(position.rules.digits()).filter(|&set| (placed - set).is_empty());
    match (sets.next(), sets.next(), (cage.cells - position.filled()).len()) {
        (Some(only), None, _)
            if eliminations.iter().all(|removed| !only.contains(removed.digit)) =>
        {
            14
        }
        (.., 2) => 20,
        (.., 3) => 24,
        _ => 31,
    }
}

/// Finds the digits that a constraint's cells cannot do without. No peer of all their places can
/// have them.
pub fn needed_digits(position: &Position, finds: &mut Finds) {
    for (rule, constraint) in position.rules.constraints() {
        let cells = constraint.cells();
        for digit in position.digits_in(cells) {
            let places = cells & position.places(digit);
            let targets = (position.rules.seeing_all(places) - cells) & position.places(digit);
            if targets.is_empty() {
                continue;
            }
            let without = |cell| {
                position.digit_or_candidates(cell)
                    - (position.candidates(cell) & DigitSet::of(digit))
            };
            let mut digits: Vec<DigitSet> = cells.iter().map(without).collect();
            constraint.narrow(&mut digits);
            if digits.contains(&DigitSet::EMPTY) {
                let eliminations = position.within(targets, DigitSet::of(digit));
                let pattern = pattern(position, rule, constraint, Some(digit), None);
                finds.add(places.len(), Step::new(Technique::CageDigit, 27, pattern, eliminations));
            }
        }
    }
}

/// Finds the candidates of a constraint's cells that no way to meet some other need leaves room for.
/// That need is a digit whose places in a unit all lie among those cells, or a peer with two candidates.
pub fn overlaps(position: &Position, finds: &mut Finds) {
    let rules = &position.rules;
    for (rule, constraint) in rules.constraints() {
        let open = constraint.cells() - position.filled();
        let mut needs = Vec::new();
        for &unit in rules.units().iter().filter(|&&unit| (rules.cells_of(unit) & open).len() > 1) {
            let is_confined = |&digit: &Digit| {
                let places = position.places_in(digit, unit);
                places.len() > 1 && (places - open).is_empty()
            };
            needs.extend(
                position
                    .digits_in(open)
                    .iter()
                    .filter(is_confined)
                    .map(|digit| Need::Place { digit, unit }),
            );
        }
        let is_in_the_way = |&cell: &Cell| {
            position.candidates(cell).len() == 2 && (rules.peers(cell) & open).len() > 1
        };
        needs.extend((rules.seeing_any(open) - open).iter().filter(is_in_the_way).map(Need::Cell));

        for need in needs {
            let mut kept = vec![DigitSet::EMPTY; constraint.cells().len()];
            for option in position.alternatives(need) {
                let mut digits = position.digits_given(option, constraint.cells());
                constraint.narrow(&mut digits);
                for (kept, digits) in kept.iter_mut().zip(digits) {
                    *kept |= digits;
                }
            }
            let lost = |(cell, digits)| position.within(CellSet::of(cell), DigitSet::ALL - digits);
            let eliminations = constraint.cells().iter().zip(kept).flat_map(lost).collect();
            let rating = if matches!(need, Need::Cell(_)) { 45 } else { 35 };
            let pattern = pattern(position, rule, constraint, None, Some(need));
            finds.add(open.len(), Step::new(Technique::CageOverlap, rating, pattern, eliminations));
        }
    }
}

/// Gives each of a constraint's cells with the digits that it has in some way to fill them all.
fn kept(
    position: &Position,
    constraint: &dyn Constraint,
) -> impl Iterator<Item = (Cell, DigitSet)> {
    let cells = constraint.cells().iter();
    let mut digits: Vec<DigitSet> =
        cells.clone().map(|cell| position.digit_or_candidates(cell)).collect();
    constraint.narrow(&mut digits);
    cells.zip(digits)
}

fn pattern(
    position: &Position,
    rule: usize,
    constraint: &dyn Constraint,
    needed: Option<Digit>,
    beside: Option<Need>,
) -> Pattern {
    let cells = constraint.cells();
    Pattern::Constraint { rule, cells, filled: cells & position.filled(), needed, beside }
}
