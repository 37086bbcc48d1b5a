//! Pointing and claiming: a digit's places in one unit all lie in another.

use super::*;

pub fn locked(position: &Position, finds: &mut Finds) {
    for_each_lock(position, |digit, base, cover| {
        let (technique, rating) = if base.kind() == UnitKind::Box {
            (Technique::Pointing, 26)
        } else {
            (Technique::Claiming, 28)
        };
        let eliminations = position.within(cover.cells() - base.cells(), DigitSet::of(digit));
        let pattern = Pattern::Intersection { digit, base, cover, leaves: None };
        finds.add(1, Step::new(technique, rating, pattern, eliminations));
    });
}

/// Finds the intersections that leave the digit just one place in another unit, and places it
/// there.
pub fn direct(position: &Position, finds: &mut Finds) {
    for_each_lock(position, |digit, base, cover| {
        let (technique, rating) = match base.kind() {
            UnitKind::Box => (Technique::DirectPointing, 17),
            _ => (Technique::DirectClaiming, 19),
        };
        for other in (0..9).map(|at| Unit::new(base.kind(), at)).filter(|&other| other != base) {
            let places = position.places(digit) & other.cells();
            if let Some(cell) = (places - cover.cells()).only().filter(|_| places.len() > 1) {
                let eliminations = position.within(places & cover.cells(), DigitSet::of(digit));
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
        for unit in Unit::all() {
            if matches!(position.options(Need::Place { digit, unit }).count_ones(), 2 | 3) {
                let places = position.places(digit) & unit.cells();
                common_units(places)
                    .filter(|cover| position.places(digit) & cover.cells() != places)
                    .for_each(|cover| visit(digit, unit, cover));
            }
        }
    }
}
