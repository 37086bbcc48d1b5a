//! Finds singles: a digit with one place in a unit (hidden), or a cell with one candidate (naked).

use super::*;

pub fn hidden(position: &Position, finds: &mut Finds) {
    let blanks = position.blanks();
    for &unit in position.rules.units() {
        let (technique, rating) = match unit {
            _ if (blanks & position.rules.cells_of(unit)).len() == 1 => (Technique::LastCell, 10),
            patch if is_patch(patch) => (Technique::HiddenSingle, 12),
            _ => (Technique::HiddenSingle, 15),
        };
        if finds.wants(rating, 1) {
            for digit in Digit::all() {
                single(position, Need::Place { digit, unit }, technique, rating, finds);
            }
        }
    }
}

pub fn naked(position: &Position, finds: &mut Finds) {
    for cell in Cell::all() {
        single(position, Need::Cell(cell), Technique::NakedSingle, 23, finds);
    }
}

fn single(position: &Position, need: Need, technique: Technique, rating: u8, finds: &mut Finds) {
    let options = position.options(need);
    if options.is_power_of_two() && finds.wants(rating, 1) {
        let pattern = Pattern::Single { need };
        let candidate = position.rules.option(need, options.trailing_zeros() as usize);
        finds.add(1, Step::new(technique, rating, pattern, Vec::new()).placing(candidate));
    }
}
