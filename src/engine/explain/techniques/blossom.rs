//! Death blossom: whichever way a need is met, it locks some almost locked set, and each of those
//! sets then needs the same digit.

use super::als::AlmostLocked;
use super::*;
use crate::engine::explain::Petal;

pub fn find(position: &Position, finds: &mut Finds) {
    let sets: Vec<AlmostLocked> =
        (1..=als::LARGEST).flat_map(|size| als::sets(position, size)).collect();
    for digit in Digit::all() {
        let with_digit = sets.iter().filter(|set| set.digits.contains(digit));
        let reaches: Vec<_> = with_digit.map(|&set| (set, set.seeing(position, digit))).collect();
        for target in position.within(CellSet::ALL, DigitSet::of(digit)) {
            let seen = reaches.iter().filter(|it| it.1.contains(target.cell)).map(|it| it.0);
            against(position, target, seen, finds);
        }
    }
}

/// `sets` have the target's digit only in cells that it sees, and come smallest first.
fn against(
    position: &Position,
    target: Candidate,
    sets: impl Iterator<Item = AlmostLocked>,
    finds: &mut Finds,
) {
    let mut locks: [Option<CellSet>; 729] = [None; 729];
    for set in sets {
        for digit in set.digits - DigitSet::of(target.digit) {
            for cell in set.seeing(position, digit) {
                locks[Candidate::new(cell, digit).index()].get_or_insert(set.cells);
            }
        }
    }
    for stem in Need::all().filter(|&need| position.options(need).count_ones() > 2) {
        let is_own = |it: &Candidate| it.digit == target.digit && it.rules_out(target);
        let others = position.alternatives(stem).filter(|it| !is_own(it));
        let petals = others.map(|option| Some(Petal { option, cells: locks[option.index()]? }));
        let Some(petals) = petals.collect::<Option<Vec<_>>>().filter(|it| it.len() > 1) else {
            continue;
        };
        // A set that holds part of the stem is sound, but nobody could follow it.
        let stem_cells: CellSet = position.alternatives(stem).map(|it| it.cell).collect();
        if petals.iter().any(|petal| !(petal.cells & stem_cells).is_empty()) {
            continue;
        }
        let own = position.alternatives(stem).filter(is_own).map(|it| it.cell);
        let cells: CellSet = petals.iter().flat_map(|petal| petal.cells).chain(own).collect();
        let (digit, places) = (target.digit, cells & position.places(target.digit));
        let eliminations = position.within(seeing_all(places), DigitSet::of(digit));
        let pattern = Pattern::DeathBlossom { digit, stem, petals };
        finds.add(cells.len(), Step::new(Technique::DeathBlossom, 80, pattern, eliminations));
    }
}
