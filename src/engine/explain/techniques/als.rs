//! Finds the techniques that use two almost locked sets: ALS-XZ and the larger wings.
//!
//! An *almost locked set* is some cells of a unit that have one more digit than cells. If it loses
//! a digit, it is *locked*: it needs all the others. A digit is *restricted* if it cannot be in
//! both of two such sets, so that one of them must lose it.

use super::*;

/// The most cells in a set. A set of eight would have all nine digits, and say no more than its
/// unit does.
pub const LARGEST: usize = 7;

#[derive(Clone, Copy)]
pub struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl AlmostLocked {
    /// The digit's places that see all of its places in the set.
    pub fn seeing(self, position: &Position, digit: Digit) -> CellSet {
        position.rules.seeing_all(self.cells & position.places(digit)) & position.places(digit)
    }
}

/// Finds the wings of `size` cells, four or more. One of the two sets is a cell with two
/// candidates.
pub fn wing(position: &Position, size: usize, finds: &mut Finds) {
    let technique = if size == 4 { Technique::WxyzWing } else { Technique::LargeWing };
    let tips = sets(position, 1);
    for body in sets(position, size - 1) {
        for tip in tips.iter().filter(|tip| (tip.digits - body.digits).is_empty()) {
            add(position, [*tip, body], technique, wing_rating(position, body), finds);
        }
    }
}

/// Rates a wing as Sudoku Explainer does: a wing of four or five cells is hardest when the most
/// candidates in any of its cells is three.
fn wing_rating(position: &Position, body: AlmostLocked) -> u8 {
    let fullest = body.cells.iter().map(|cell| position.candidates(cell).len()).max().unwrap_or(0);
    let easing = fullest.abs_diff(3) as u8;
    match body.cells.len() + 1 {
        4 => 56 - easing,
        5 => 64 - easing,
        6 => 66,
        _ => 75,
    }
}

pub fn xz(position: &Position, finds: &mut Finds) {
    let all: Vec<AlmostLocked> = (1..=LARGEST).flat_map(|size| sets(position, size)).collect();
    for (index, &larger) in all.iter().enumerate() {
        for &smaller in all[..index].iter().filter(|set| (set.digits & larger.digits).len() > 1) {
            add(position, [smaller, larger], Technique::AlsXz, 75, finds);
        }
    }
}

/// Lists every almost locked set of `size` cells, once each.
pub fn sets(position: &Position, size: usize) -> Vec<AlmostLocked> {
    let mut sets = Vec::new();
    for &unit in position.rules.units() {
        combinations(&position.candidates_in(unit), size, size + 1, &mut |chosen, digits| {
            let set = AlmostLocked {
                cells: cells_at(&position.rules, unit, chosen),
                digits: DigitSet::from_bits(digits),
            };
            if set.digits.len() == size + 1
                && position.rules.common_units(set.cells).next() == Some(unit)
            {
                sets.push(set);
            }
        });
    }
    sets
}

fn add(
    position: &Position,
    [a, b]: [AlmostLocked; 2],
    technique: Technique,
    rating: u8,
    finds: &mut Finds,
) {
    if !(a.cells & b.cells).is_empty() {
        return;
    }
    let seeing =
        |cells: CellSet, digit: Digit| position.rules.seeing_all(cells & position.places(digit));
    let shared = a.digits & b.digits;
    let restricted: DigitSet = shared
        .iter()
        .filter(|&digit| ((b.cells & position.places(digit)) - seeing(a.cells, digit)).is_empty())
        .collect();
    let cells = a.cells | b.cells;
    if restricted.is_empty() || !finds.wants(rating, cells.len()) {
        return;
    }
    let mut eliminations = Vec::new();
    for digit in a.digits | b.digits {
        let own = |set: AlmostLocked| {
            if set.digits.contains(digit) { seeing(set.cells, digit) } else { CellSet::EMPTY }
        };
        let targets = match (restricted.len(), restricted.contains(digit)) {
            (1, true) => continue,
            // Each of two restricted digits is lost by one set, and no set can lose both. So both
            // sets are locked, and each needs all of its other digits.
            (2.., false) => own(a) | own(b),
            _ => own(a) & own(b),
        };
        eliminations.extend(position.within(targets - cells, DigitSet::of(digit)));
    }
    if !eliminations.is_empty() {
        let pattern = Pattern::AlmostLockedSets { sets: [a.cells, b.cells], restricted };
        finds.add(cells.len(), Step::new(technique, rating, pattern, eliminations));
    }
}
