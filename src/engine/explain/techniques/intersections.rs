//! Pointing and claiming: a digit's places in one unit all lie in another.

use super::*;

pub fn locked(position: &Position, finds: &mut Finds) {
    for_each_lock(position, |digit, base, cover| {
        let (technique, rating) =
            if is_patch(base) { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
        let eliminations = position.within(
            position.rules.cells_of(cover) - position.rules.cells_of(base),
            DigitSet::of(digit),
        );
        let pattern = Pattern::Intersection { digit, base, cover, leaves: None };
        finds.add(1, Step::new(technique, rating, pattern, eliminations));
    });
}

/// Finds the intersections that leave the digit just one place in another unit, and places it
/// there.
pub fn direct(position: &Position, finds: &mut Finds) {
    for_each_lock(position, |digit, base, cover| {
        let (technique, rating) = if is_patch(base) {
            (Technique::DirectPointing, 17)
        } else {
            (Technique::DirectClaiming, 19)
        };
        for other in position
            .rules
            .units()
            .iter()
            .copied()
            .filter(|&other| other != base && other.kind() == base.kind())
        {
            let places = position.places_in(digit, other);
            // The two diagonals cross, so `other` can have a cell of the base, which keeps its digit.
            let lost = places & (position.rules.cells_of(cover) - position.rules.cells_of(base));
            if let Some(cell) = (places - lost).only().filter(|_| !lost.is_empty()) {
                let eliminations = position.within(lost, DigitSet::of(digit));
                let leaves = Some(Need::Place { digit, unit: other });
                let pattern = Pattern::Intersection { digit, base, cover, leaves };
                let step = Step::new(technique, rating, pattern, eliminations);
                finds.add(1, step.placing(Candidate::new(cell, digit)));
            }
        }
    });
}

/// Finds the cells that see all of a digit's places in a unit, but not through one other unit. That
/// takes a diagonal, a window, a region or a cage.
pub fn shared_peers(position: &Position, finds: &mut Finds) {
    let rules = &position.rules;
    if rules.is_classic() {
        return;
    }
    for digit in rules.digits() {
        for &unit in rules.units() {
            let places = position.places_in(digit, unit);
            if places.len() > 1 {
                let eliminations = position
                    .within(rules.seeing_all(places) - reach(rules, places), DigitSet::of(digit));
                finds.add(
                    places.len(),
                    Step::new(
                        Technique::SharedPeers,
                        29,
                        Pattern::SharedPeers { digit, unit },
                        eliminations,
                    ),
                );
            }
        }
    }
}

/// Visits each digit whose places in one unit all lie in a second, if the second has other places
/// to lose. `visit` gets the digit and the two units.
fn for_each_lock(position: &Position, mut visit: impl FnMut(Digit, Unit, Unit)) {
    for digit in Digit::all() {
        for &unit in position.rules.units() {
            if position.options(Need::Place { digit, unit }).count_ones() > 1 {
                let places = position.places_in(digit, unit);
                position
                    .rules
                    .common_units(places)
                    .filter(|&cover| position.places_in(digit, cover) != places)
                    .for_each(|cover| visit(digit, unit, cover));
            }
        }
    }
}
