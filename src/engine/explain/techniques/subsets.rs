//! Naked and hidden pairs, triples and quads. The one group is the subset's cells.
//!
//! A direct form has one more need: the one that is left with a single place.

use super::*;

pub fn naked(position: &Position, size: usize, finds: &mut Finds) {
    let (technique, rating) =
        [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)]
            [size - 2];
    for unit in Unit::all() {
        combinations(&position.candidates_in(unit), size, size, &mut |chosen, digits| {
            let (cells, digits) = (cells_at(unit, chosen), DigitSet::from_bits(digits));
            let eliminations = position.within(reach(cells), digits);
            if !eliminations.is_empty() {
                let units = common_units(cells).collect();
                let pattern = Pattern {
                    needs: cell_needs(cells),
                    groups: vec![cells],
                    digits,
                    units,
                    ..Pattern::default()
                };
                finds.add(size, Step::new(technique, rating, pattern, eliminations));
            }
        });
    }
}

pub fn hidden(position: &Position, size: usize, finds: &mut Finds) {
    let (technique, rating) =
        [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 40), (Technique::HiddenQuad, 54)]
            [size - 2];
    for_each_hidden(position, size, |pattern, eliminations| {
        finds.add(size, Step::new(technique, rating, pattern, eliminations));
    });
}

pub fn direct_hidden(position: &Position, size: usize, finds: &mut Finds) {
    let (technique, rating) =
        [(Technique::DirectHiddenPair, 20), (Technique::DirectHiddenTriple, 25)][size - 2];
    for_each_hidden(position, size, |pattern, eliminations| {
        let (unit, cells) = (pattern.units[0], pattern.groups[0]);
        for digit in eliminations.iter().map(|it| it.digit).collect::<DigitSet>() {
            if let Some(cell) = ((position.places(digit) & unit.cells()) - cells).only() {
                let mut step = Step::new(technique, rating, pattern.clone(), eliminations.clone());
                step.pattern.needs.push(Need::Place { digit, unit });
                finds.add(size, step.placing(Candidate::new(cell, digit)));
            }
        }
    });
}

fn for_each_hidden(
    position: &Position,
    size: usize,
    mut visit: impl FnMut(Pattern, Vec<Candidate>),
) {
    for unit in Unit::all() {
        let need = |digit| Need::Place { digit, unit };
        let places = std::array::from_fn(|digit| position.options(need(Digit::at(digit))));
        combinations(&places, size, size, &mut |digits, places| {
            let (cells, digits) = (cells_at(unit, places), DigitSet::from_bits(digits));
            let eliminations = position.within(cells, DigitSet::ALL - digits);
            if !eliminations.is_empty() {
                let needs = digits.iter().map(need).collect();
                visit(
                    Pattern {
                        needs,
                        groups: vec![cells],
                        digits,
                        units: vec![unit],
                        ..Pattern::default()
                    },
                    eliminations,
                );
            }
        });
    }
}
