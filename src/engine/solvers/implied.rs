//! Rules that follow from a puzzle's own, and that let a search see dead ends much sooner.
//!
//! Some units that do not overlap make an *area*, which holds every digit equally often. So its
//! total is known, and taking whole cages away leaves a sum over a few cells: this is the rule of
//! 45. Taking whole regions away from some rows leaves two sets of cells with the same digits: this
//! is the law of leftovers. Adding both before the search is an idea of Interactive Sudoku Solver.

use crate::engine::{Boxes, Cell, CellSet, Constraint, DigitSet, Rules, UnitKind};

/// A longer sum rules out too little to be worth its time.
pub const LONGEST_SUM: usize = 9;

/// The digits of `added`, less those of `taken`, make `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub added: CellSet,
    pub taken: CellSet,
    pub total: i32,
}

/// Two sets of cells that hold the same digits.
#[derive(Clone, Copy, Debug)]
pub struct Leftovers([CellSet; 2]);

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
        let (mut innies, mut outies, mut shortest) = (whole, whole, whole);
        for &(cells, sum) in cages.iter().filter(|(cells, _)| !(*cells & area).is_empty()) {
            let outside = cells - area;
            outies.take_away(cells, sum);
            if outside.is_empty() {
                innies.take_away(cells, sum);
            }
            if outside.is_empty() || outside.len() < (cells & area).len() {
                shortest.take_away(cells, sum);
            }
        }
        for sum in [innies, outies, shortest] {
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

/// Lists what the law of leftovers gives for a jigsaw.
pub fn leftovers(rules: &Rules) -> Vec<Leftovers> {
    let Boxes::Regions(regions) = rules.boxes() else { return Vec::new() };
    let of_band = |band: CellSet| {
        let mostly_inside =
            regions.iter().filter(|&&cells| 2 * (cells & band).len() > rules.size());
        let covered = mostly_inside.fold(CellSet::EMPTY, |covered, &cells| covered | cells);
        let sides = [band - covered, covered - band];
        let is_short = (1..rules.size()).contains(&sides[0].len());
        (is_short && covered.len() == band.len()).then_some(Leftovers(sides))
    };
    bands(rules.size()).filter_map(of_band).collect()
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
        let is_taken: Vec<bool> =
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

impl Constraint for Leftovers {
    fn cells(&self) -> CellSet {
        self.0[0] | self.0[1]
    }

    fn forbids_repeats(&self) -> bool {
        false
    }

    /// Keeps the digits that both sides can have. It does not count them, and so may keep too many,
    /// which is safe because the puzzle's own rules have the last word.
    fn narrow(&self, digits: &mut [DigitSet]) {
        let mut sides = [DigitSet::EMPTY; 2];
        for (cell, &own) in self.cells().iter().zip(&*digits) {
            sides[usize::from(self.0[1].contains(cell))] |= own;
        }
        for own in digits {
            *own &= sides[0] & sides[1];
        }
    }
}
