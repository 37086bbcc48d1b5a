//! Finds death blossoms. Whichever way a need (the *stem*) is met, some almost locked set (a
//! *petal*) loses a digit and so needs all its others. If one digit is among those others in every
//! petal, then a cell that sees all its places in the petals cannot hold it.
//!
//! A *need* is a cell that must get a digit, or a digit that must get a place in a unit. An *almost
//! locked set* is some cells of a unit that have one more digit than cells.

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
            let seen = reaches
                .iter()
                .filter(|(_, seeing)| seeing.contains(target.cell))
                .map(|&(set, _)| set);
            against(position, target, seen, finds);
        }
    }
}

/// Finds the blossoms that rule out `target`. The `sets` come smallest first, and have the target's
/// digit only in cells that the target sees.
fn against(
    position: &Position,
    target: Candidate,
    sets: impl Iterator<Item = AlmostLocked>,
    finds: &mut Finds,
) {
    // For each candidate, this holds the smallest set that would lose a digit if that candidate
    // were true.
    let mut locks: [Option<CellSet>; 729] = [None; 729];
    for set in sets {
        for digit in set.digits - DigitSet::of(target.digit) {
            for cell in set.seeing(position, digit) {
                locks[Candidate::new(cell, digit).index()].get_or_insert(set.cells);
            }
        }
    }
    for stem in position.rules.needs().filter(|&need| position.options(need).count_ones() > 2) {
        let is_own = |option: &Candidate| {
            option.digit == target.digit && position.rules.rules_out(*option, target)
        };
        let others = position.alternatives(stem).filter(|option| !is_own(option));
        let petals = others.map(|option| Some(Petal { option, cells: locks[option.index()]? }));
        let Some(petals) = petals.collect::<Option<Vec<_>>>().filter(|petals| petals.len() > 1)
        else {
            continue;
        };
        // A blossom is still sound if a petal shares a cell with the stem, but nobody could follow
        // it.
        let stem_cells: CellSet = position.alternatives(stem).map(|option| option.cell).collect();
        if petals.iter().any(|petal| !(petal.cells & stem_cells).is_empty()) {
            continue;
        }
        let own = position.alternatives(stem).filter(is_own).map(|option| option.cell);
        let cells: CellSet = petals.iter().flat_map(|petal| petal.cells).chain(own).collect();
        let (digit, places) = (target.digit, cells & position.places(target.digit));
        let eliminations = position.within(position.rules.seeing_all(places), DigitSet::of(digit));
        let pattern = Pattern::DeathBlossom { digit, stem, petals };
        finds.add(cells.len(), Step::new(Technique::DeathBlossom, 80, pattern, eliminations));
    }
}
