//! Finds franken and mutant fish. In a fish, a digit's places in some units (the *base*) all lie in
//! equally many others (the *cover*). Here those may be any mix of rows, columns and boxes.
//!
//! There are too many such fish to list, so the search starts from a *target*: a place that no
//! arrangement of the digit uses. It looks for units whose places, less those that the target sees,
//! lie in fewer units. If the target held the digit, those units could not each have it.

use super::*;

const LARGEST: usize = 5;

pub fn find(position: &Position, finds: &mut Finds) {
    for digit in Digit::all() {
        let places = position.places(digit);
        let open = || {
            position
                .rules
                .units()
                .iter()
                .copied()
                .filter(|&unit| !(position.rules.cells_of(unit) & places).is_empty())
        };
        for target in places {
            let left = places - position.rules.peers(target) - CellSet::of(target);
            let units: Vec<Unit> =
                open().filter(|&unit| !position.rules.cells_of(unit).contains(target)).collect();
            if can_fill(&position.rules, &units, left) {
                continue;
            }
            let search = |size| {
                Search { rules: &position.rules, left, size, base: Vec::new() }
                    .extend(&units, CellSet::EMPTY)
            };
            if let Some((base, cover)) = (2..=LARGEST).find_map(search) {
                add(position, Candidate::new(target, digit), base, cover, finds);
            }
        }
    }
}

/// Whether the digit can go in some of `places`, so that each of the units has it once.
fn can_fill(rules: &Rules, units: &[Unit], places: CellSet) -> bool {
    let Some(&unit) = units.first() else { return true };
    (places & rules.cells_of(unit)).iter().any(|cell| {
        let rest: Vec<Unit> =
            units.iter().copied().filter(|&other| !rules.cells_of(other).contains(cell)).collect();
        can_fill(rules, &rest, places - rules.peers(cell))
    })
}

struct Search<'a> {
    rules: &'a Rules,
    /// The digit's places that the target does not see.
    left: CellSet,
    size: usize,
    base: Vec<Unit>,
}

impl Search<'_> {
    /// Grows the base from `units` until it has `size` units that share no place. Returns it with a
    /// cover that is one unit smaller, if there is one.
    fn extend(&mut self, units: &[Unit], places: CellSet) -> Option<(Vec<Unit>, Vec<Unit>)> {
        let cover = self.cover(places, self.size - 1)?;
        if self.base.len() == self.size {
            return Some((self.base.clone(), cover));
        }
        units.iter().enumerate().find_map(|(at, &unit)| {
            let own = self.rules.cells_of(unit) & self.left;
            self.base.push(unit);
            let found =
                (own & places).is_empty().then(|| self.extend(&units[at + 1..], places | own));
            self.base.pop();
            found?
        })
    }

    /// Finds at most `count` units outside the base that hold all of the places.
    fn cover(&self, places: CellSet, count: usize) -> Option<Vec<Unit>> {
        let Some(first) = places.first() else { return Some(Vec::new()) };
        self.rules.units_of(first).filter(|unit| !self.base.contains(unit)).find_map(|unit| {
            let mut cover =
                self.cover(places - self.rules.cells_of(unit), count.checked_sub(1)?)?;
            cover.push(unit);
            Some(cover)
        })
    }
}

/// Completes the cover with whichever of the target's units leaves the fewest *fins*, and reports
/// the fish. A fin is a place in the base that is outside the cover, or in two units of the base.
fn add(
    position: &Position,
    target: Candidate,
    base: Vec<Unit>,
    cover: Vec<Unit>,
    finds: &mut Finds,
) {
    let digit = target.digit;
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for places in base.iter().map(|&unit| position.rules.cells_of(unit) & position.places(digit)) {
        (once, twice) = (once | places, twice | (once & places));
    }
    let cells = |units: &[Unit]| {
        units.iter().flat_map(|&unit| position.rules.cells_of(unit)).collect::<CellSet>()
    };
    let fins = |cover: &Vec<Unit>| (once - cells(cover)) | twice;
    let covers = position.rules.units_of(target.cell).map(|unit| [&cover[..], &[unit]].concat());
    let Some(mut cover) = covers.min_by_key(|cover| fins(cover).len()) else { return };
    cover.sort_unstable();
    let has = |units: &[Unit], kind| units.iter().any(|unit| unit.kind() == kind);
    let is_all = |units: &[Unit], kind| units.iter().all(|unit| unit.kind() == kind);
    let is_finned = |[across, down]: [UnitKind; 2]| is_all(&base, across) && is_all(&cover, down);
    let is_franken = |[across, down]: [UnitKind; 2]| !has(&base, down) && !has(&cover, across);
    let ways = [[UnitKind::Row, UnitKind::Column], [UnitKind::Column, UnitKind::Row]];
    // A fish of rows covered by columns, or of columns covered by rows, is left to `fish.rs`.
    if ways.into_iter().any(is_finned) {
        return;
    }
    let technique = if ways.into_iter().any(is_franken) {
        Technique::FrankenFish
    } else {
        Technique::MutantFish
    };
    let fins = fins(&cover);
    let eliminations = position
        .within((cells(&cover) - once) & position.rules.seeing_all(fins), DigitSet::of(digit));
    let rating = 74 + base.len() as u8;
    finds.add(
        once.len(),
        Step::new(technique, rating, Pattern::Fish { digit, base, cover, fins }, eliminations),
    );
}
