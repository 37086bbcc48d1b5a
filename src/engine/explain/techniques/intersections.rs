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
            if let Some(cell) =
                (places - position.rules.cells_of(cover)).only().filter(|_| places.len() > 1)
            {
                let eliminations =
                    position.within(places & position.rules.cells_of(cover), DigitSet::of(digit));
                let leaves = Some(Need::Place { digit, unit: other });
                let pattern = Pattern::Intersection { digit, base, cover, leaves };
                let step = Step::new(technique, rating, pattern, eliminations);
                finds.add(1, step.placing(Candidate::new(cell, digit)));
            }
        }
    });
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
