//! Applies the law of leftovers to a jigsaw.
//!
//! A few rows hold the same digits as equally many regions do. So the cells that are only in the
//! rows hold the same digits as the cells that are only in the regions. The same goes for columns.

use std::cmp::Reverse;

use super::*;
use crate::engine::explain::areas::bands;

/// Larger leftovers seldom lack a digit.
const MOST_CELLS: usize = 5;

pub fn find(position: &Position, finds: &mut Finds) {
    up_to(position, MOST_CELLS, finds);
}

/// Finds the leftovers of one cell each, which must simply have the same digit.
pub fn of_one_cell(position: &Position, finds: &mut Finds) {
    up_to(position, 1, finds);
}

fn up_to(position: &Position, most_cells: usize, finds: &mut Finds) {
    let rules = &position.rules;
    let mut regions: Vec<Unit> =
        rules.units().iter().copied().filter(|unit| unit.kind() == UnitKind::Region).collect();
    if regions.len() < rules.size() {
        return;
    }
    let cells_of = |units: &[Unit]| {
        units.iter().fold(CellSet::EMPTY, |cells, &unit| cells | rules.cells_of(unit))
    };
    let mut seen = Vec::new();
    for lines in bands(rules) {
        let band = cells_of(&lines);
        regions.sort_by_key(|&region| (Reverse((rules.cells_of(region) & band).len()), region));
        let mut nearest = regions[..lines.len()].to_vec();
        nearest.sort_unstable();
        let (innies, outies) = (band - cells_of(&nearest), cells_of(&nearest) - band);
        if innies.is_empty() || innies.len() > most_cells || seen.contains(&(innies | outies)) {
            continue;
        }
        seen.push(innies | outies);
        let filled = (innies | outies) & position.filled();
        let pattern = Pattern::Leftovers { lines, regions: nearest, innies, outies, filled };
        let rating = [26, 33, 37, 41, 46][innies.len() - 1];
        for (own, other) in [(innies, outies), (outies, innies)] {
            let possible = other
                .iter()
                .fold(DigitSet::EMPTY, |digits, cell| digits | position.digit_or_candidates(cell));
            let eliminations = position.within(own, DigitSet::ALL - possible);
            finds.add(
                own.len(),
                Step::new(Technique::Leftovers, rating, pattern.clone(), eliminations),
            );

            let placed = |cells| -> DigitSet {
                position.grid().only(cells).digits().map(|placed| placed.digit).collect()
            };
            for digit in placed(other) - placed(own) {
                if let Some(cell) = (own & position.places(digit)).only() {
                    let step = Step::new(Technique::Leftovers, rating, pattern.clone(), Vec::new());
                    finds.add(0, step.placing(Candidate::new(cell, digit)));
                }
            }
        }
    }
}
