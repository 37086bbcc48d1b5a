//! Finds XY-, XYZ- and W-Wings. In each, one of two cells (the *pincers*) must hold a certain
//! digit, so a cell that sees both cannot. In an XYZ-Wing a third cell, the *pivot*, may hold it
//! instead.

use super::*;
use crate::engine::explain::StrongLink;

pub fn xy(position: &Position, finds: &mut Finds) {
    pivoted(position, 2, Technique::XyWing, 42, finds);
}

pub fn xyz(position: &Position, finds: &mut Finds) {
    pivoted(position, 3, Technique::XyzWing, 44, finds);
}

fn pivoted(
    position: &Position,
    pivot_size: usize,
    technique: Technique,
    rating: u8,
    finds: &mut Finds,
) {
    let pairs = position.cells_with(2);
    for pivot in position.cells_with(pivot_size) {
        for (one, other) in two_of(pairs & position.rules.peers(pivot)) {
            let [middle, a, b] = [pivot, one, other].map(|cell| position.candidates(cell));
            let Some(digit) = (a & b).only().filter(|&digit| middle | DigitSet::of(digit) == a | b)
            else {
                continue;
            };
            let cells: CellSet = [pivot, one, other].into_iter().collect();
            let eliminations =
                position.within(position.rules.seeing_all(cells & position.places(digit)), a & b);
            let pattern = Pattern::Wing { digit, pivot, pincers: [one, other] };
            finds.add(3, Step::new(technique, rating, pattern, eliminations));
        }
    }
}

/// Finds W-Wings: two cells with the same two candidates, which between them see the only two
/// places that one of those digits has in some unit.
pub fn w(position: &Position, finds: &mut Finds) {
    for (one, other) in two_of(position.cells_with(2)) {
        let pair = position.candidates(one);
        if pair != position.candidates(other) || position.rules.peers(one).contains(other) {
            continue;
        }
        for (bridge_digit, unit) in pair
            .iter()
            .flat_map(|digit| position.rules.units().iter().copied().map(move |unit| (digit, unit)))
        {
            let places = position.places_in(bridge_digit, unit);
            let digits = pair - DigitSet::of(bridge_digit);
            if places.len() == 2
                && (places - position.rules.peers(one) - position.rules.peers(other)).is_empty()
                && let Some(digit) = digits.only()
            {
                let from: CellSet = places.first().into_iter().collect();
                let bridge = StrongLink { unit, from, to: places - from };
                let pattern = Pattern::WWing { digit, pincers: [one, other], bridge_digit, bridge };
                let eliminations = position
                    .within(position.rules.peers(one) & position.rules.peers(other), digits);
                finds.add(4, Step::new(Technique::WWing, 44, pattern, eliminations));
            }
        }
    }
}
