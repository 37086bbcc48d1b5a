//! Rules that follow from a puzzle's own, and that let a search see dead ends much sooner.
//!
//! Some units that do not overlap make an *area*, which holds every digit equally often. So its
//! total is known, and taking whole cages away leaves a sum over a few cells: this is the rule of
//! 45. Taking whole regions away from some rows leaves two sets of cells with the same digits: this
//! is the law of leftovers. Adding both before the search is an idea of Interactive Sudoku Solver.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{Boxes, Cage, Cell, CellSet, Constraint, DigitSet, Rule, Rules, UnitKind};

/// A longer sum rules out too little to be worth its time.
pub const LONGEST_SUM: usize = 7;

/// The digits of `added`, less those of `taken`, make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub added: CellSet,
    pub taken: CellSet,
    pub total: i32,
}

/// Lists the short sums that the rule of 45 gives. One with no cells is a contradiction.
pub fn sums(rules: &Rules) -> Vec<Sum> {
    let cages = separate_cages(rules);
    if cages.is_empty() {
        return Vec::new();
    }
    let mut sums = Vec::new();
    for area in areas(rules) {
        let total = (area.len() / rules.size()) as i32 * i32::from(rules.unit_sum());
        let whole = Sum { added: area, taken: CellSet::EMPTY, total };
        let (mut innies, mut shortest) = (whole, whole);
        for &(cells, sum) in cages.iter().filter(|(cells, _)| !(*cells & area).is_empty()) {
            let outside = cells - area;
            if outside.is_empty() {
                innies.take_away(cells, sum);
            }
            if outside.is_empty() || outside.len() < (cells & area).len() {
                shortest.take_away(cells, sum);
            }
        }
        // The rest of one unit is worth having beside a shorter sum, because its digits all differ.
        let rest_of_unit = (area.len() == rules.size()).then_some(innies);
        for sum in rest_of_unit.into_iter().chain([shortest]) {
            let says_something = sum != whole && (sum.total != 0 || !sum.cells().is_empty());
            if says_something && sum.cells().len() <= LONGEST_SUM {
                sums.push(sum.normalised());
            }
        }
    }
    sums.sort_unstable_by_key(|sum| (sum.added.bits(), sum.taken.bits(), sum.total));
    sums.dedup();
    sums
}

/// Lists the same sums as constraints, each in its strongest form.
pub fn constraints(rules: &Rules) -> Vec<Box<dyn Constraint>> {
    let strongest = |sum: Sum| -> Box<dyn Constraint> {
        if let Some(cage) = sum.as_cage(rules) { Box::new(cage) } else { Box::new(sum) }
    };
    sums(rules).into_iter().map(strongest).collect()
}

/// Lists the pairs of short sets of cells that hold the same digits, by the law of leftovers.
pub fn leftovers(rules: &Rules) -> Vec<[CellSet; 2]> {
    let Boxes::Regions(regions) = rules.boxes() else { return Vec::new() };
    let size = rules.size();
    let mut pairs = Vec::new();
    for lines in rules.units()[..2 * size].chunks(size) {
        let (mut band, mut counts) = (CellSet::EMPTY, [0; 9]);
        for (&line, line_count) in lines.iter().zip(1..size) {
            band |= rules.cells_of(line);
            for (count, &region) in counts.iter_mut().zip(regions) {
                *count = (region & band).len();
            }
            // As many regions as the band has lines are taken away: those with most cells in it.
            let mut order: ArrayVec<usize, 9> = (0..size).collect();
            order.sort_unstable_by_key(|&index| (Reverse(counts[index]), index));
            let covered = order[..line_count]
                .iter()
                .fold(CellSet::EMPTY, |cells, &index| cells | regions[index]);
            if (1..=size).contains(&(band - covered).len()) {
                pairs.push([band - covered, covered - band]);
            }
        }
    }
    pairs
}

/// Lists the five other sets of a windoku's cells that hold every digit once. Three rows hold each
/// digit three times, for example, and their two windows account for two of those.
pub fn hidden_windows(rules: &Rules) -> Vec<CellSet> {
    if !rules.extras().contains(&Rule::Windows) {
        return Vec::new();
    }
    let mut sets = [CellSet::EMPTY; 9];
    let third = |line: usize| if line.is_multiple_of(4) { 2 } else { line / 4 };
    for cell in Cell::all().filter(|cell| third(cell.row()) == 2 || third(cell.column()) == 2) {
        sets[3 * third(cell.row()) + third(cell.column())].insert(cell);
    }
    sets.into_iter().filter(|cells| !cells.is_empty()).collect()
}

/// The cells and sums of the cages, leaving out any that overlaps an earlier one.
fn separate_cages(rules: &Rules) -> Vec<(CellSet, i32)> {
    let (mut cages, mut covered) = (Vec::new(), CellSet::EMPTY);
    for (_, cage) in rules.cages() {
        if let Some(sum) = cage.sum.filter(|_| (cage.cells & covered).is_empty()) {
            cages.push((cage.cells, sum.into()));
            covered |= cage.cells;
        }
    }
    cages
}

/// Lists every run of neighbouring rows, and of neighbouring columns.
fn bands(size: usize) -> impl Iterator<Item = CellSet> {
    let runs = (0..size).flat_map(move |first| (1..=size - first).map(move |count| (first, count)));
    runs.flat_map(move |(first, count)| {
        [
            CellSet::rectangle(Cell::new(first, 0), count, size),
            CellSet::rectangle(Cell::new(0, first), size, count),
        ]
    })
}

/// Lists the bands, each other unit, and each two boxes or regions that touch.
fn areas(rules: &Rules) -> Vec<CellSet> {
    let mut areas: Vec<CellSet> = bands(rules.size()).collect();
    let others = &rules.units()[2 * rules.size()..];
    for (index, &unit) in others.iter().enumerate() {
        let cells = rules.cells_of(unit);
        areas.push(cells);
        if matches!(unit.kind(), UnitKind::Box | UnitKind::Region) {
            let beside = CellSet::from_bits(cells.bits() >> 1 | cells.bits() >> 9);
            let earlier = others[..index].iter().map(|&other| rules.cells_of(other));
            let touching = earlier.filter(|&other| !(other & beside).is_empty());
            areas.extend(touching.map(|other| other | cells));
        }
    }
    areas
}

impl Sum {
    /// The sum as a cage, if its digits are all added and must all differ.
    pub fn as_cage(self, rules: &Rules) -> Option<Cage> {
        let sees_the_rest = |cell| self.added - rules.peers(cell) == CellSet::of(cell);
        // No digits make a total below zero, and none make zero either.
        let sum = Some(u16::try_from(self.total).unwrap_or(0));
        (self.taken.is_empty() && self.added.iter().all(sees_the_rest))
            .then_some(Cage { cells: self.added, sum })
    }

    fn take_away(&mut self, cage: CellSet, sum: i32) {
        self.taken |= cage - self.added;
        self.added -= cage;
        self.total -= sum;
    }

    /// Turns the sum round if need be, so that equal sums look alike and `added` is never the only
    /// empty side.
    fn normalised(self) -> Self {
        if self.added.bits() >= self.taken.bits() {
            self
        } else {
            Self { added: self.taken, taken: self.added, total: -self.total }
        }
    }
}

impl Constraint for Sum {
    fn cells(&self) -> CellSet {
        self.added | self.taken
    }

    fn forbids_repeats(&self) -> bool {
        false
    }

    fn narrow(&self, digits: &mut [DigitSet]) {
        // A taken digit counts as 10 less itself, so that a set of totals fits the bits of a number.
        let is_taken: ArrayVec<bool, LONGEST_SUM> =
            self.cells().iter().map(|cell| self.taken.contains(cell)).collect();
        let worth = |index: usize, value: u8| if is_taken[index] { 10 - value } else { value };
        let mut reached = [1u128; LONGEST_SUM + 1];
        for (index, own) in digits.iter().enumerate() {
            let totals = own.iter().map(|digit| reached[index] << worth(index, digit.value()));
            reached[index + 1] = totals.fold(0, |all, totals| all | totals);
        }
        let goal = u32::try_from(self.total + 10 * self.taken.len() as i32);
        let mut wanted = goal.ok().and_then(|goal| 1u128.checked_shl(goal)).unwrap_or(0);
        for (index, own) in digits.iter_mut().enumerate().rev() {
            let after = std::mem::take(&mut wanted);
            for digit in *own {
                let before = after >> worth(index, digit.value()) & reached[index];
                wanted |= before;
                if before == 0 {
                    own.remove(digit);
                }
            }
        }
    }
}
