//! XY-, XYZ- and W-Wings. The groups are the middle and the two tips; the digit is the tips'.

use super::*;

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
        for (one, other) in two_of(pairs & pivot.peers()) {
            let [middle, a, b] = [pivot, one, other].map(|cell| position.candidates(cell));
            let Some(digit) = (a & b).only().filter(|&digit| middle | DigitSet::of(digit) == a | b)
            else {
                continue;
            };
            let groups = vec![CellSet::of(pivot), CellSet::of(one), CellSet::of(other)];
            let cells = groups[0] | groups[1] | groups[2];
            let eliminations = position.within(seeing_all(cells & position.places(digit)), a & b);
            let pattern =
                Pattern { needs: cell_needs(cells), groups, digits: a & b, ..Pattern::default() };
            finds.add(3, Step::new(technique, rating, pattern, eliminations));
        }
    }
}

/// Two cells with the same two candidates, which between them see every place for one of those in
/// some unit. That unit is the first need.
pub fn w(position: &Position, finds: &mut Finds) {
    for (one, other) in two_of(position.cells_with(2)) {
        let pair = position.candidates(one);
        if pair != position.candidates(other) || one.peers().contains(other) {
            continue;
        }
        for (digit, unit) in
            pair.iter().flat_map(|digit| Unit::all().map(move |unit| (digit, unit)))
        {
            let places = position.places(digit) & unit.cells();
            if places.len() == 2 && (places - one.peers() - other.peers()).is_empty() {
                let digits = pair - DigitSet::of(digit);
                let needs = vec![Need::Place { digit, unit }, Need::Cell(one), Need::Cell(other)];
                let groups = vec![places, CellSet::of(one), CellSet::of(other)];
                let pattern = Pattern { needs, groups, digits, ..Pattern::default() };
                finds.add(
                    4,
                    Step::new(
                        Technique::WWing,
                        44,
                        pattern,
                        position.within(one.peers() & other.peers(), digits),
                    ),
                );
            }
        }
    }
}
