//! Finds pairs, triples and quads. In a *naked* one, some cells of a unit have only as many digits
//! as cells. In a *hidden* one, some digits have only as many places in a unit as there are digits.

use super::*;

pub fn naked(position: &Position, size: usize, finds: &mut Finds) {
    let (technique, rating) =
        [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)]
            [size - 2];
    for &unit in position.rules.units() {
        combinations(&position.candidates_in(unit), size, size, &mut |chosen, digits| {
            let (cells, digits) =
                (cells_at(&position.rules, unit, chosen), DigitSet::from_bits(digits));
            let eliminations = position.within(reach(&position.rules, cells), digits);
            if !eliminations.is_empty() {
                let units = position.rules.common_units(cells).collect();
                let pattern = Pattern::NakedSubset { cells, digits, units };
                finds.add(size, Step::new(technique, rating, pattern, eliminations));
            }
        });
    }
}

pub fn hidden(position: &Position, size: usize, finds: &mut Finds) {
    let (technique, rating) =
        [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)]
            [size - 2];
    for_each_hidden(position, size, |unit, cells, digits, eliminations| {
        let pattern = Pattern::HiddenSubset { cells, digits, unit, leaves: None };
        finds.add(size, Step::new(technique, rating, pattern, eliminations));
    });
}

/// Finds the hidden subsets that leave another digit just one place in the unit, and places it
/// there.
pub fn direct_hidden(position: &Position, size: usize, finds: &mut Finds) {
    let (technique, rating) =
        [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)][size - 2];
    for_each_hidden(position, size, |unit, cells, digits, eliminations| {
        for digit in eliminations.iter().map(|target| target.digit).collect::<DigitSet>() {
            if let Some(cell) = ((position.places_in(digit, unit)) - cells).only() {
                let leaves = Some(Need::Place { digit, unit });
                let pattern = Pattern::HiddenSubset { cells, digits, unit, leaves };
                let step = Step::new(technique, rating, pattern, eliminations.clone());
                finds.add(size, step.placing(Candidate::new(cell, digit)));
            }
        }
    });
}

fn for_each_hidden(
    position: &Position,
    size: usize,
    mut visit: impl FnMut(Unit, CellSet, DigitSet, Vec<Candidate>),
) {
    for &unit in position.rules.units() {
        let need = |digit| Need::Place { digit, unit };
        let places = std::array::from_fn(|digit| position.options(need(Digit::at(digit))));
        combinations(&places, size, size, &mut |digits, places| {
            let (cells, digits) =
                (cells_at(&position.rules, unit, places), DigitSet::from_bits(digits));
            let eliminations = position.within(cells, DigitSet::ALL - digits);
            if !eliminations.is_empty() {
                visit(unit, cells, digits, eliminations);
            }
        });
    }
}
