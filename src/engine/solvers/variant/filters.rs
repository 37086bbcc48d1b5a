//! The filters that a set of rules turns into, and which cells each one watches.

use arrayvec::ArrayVec;

use super::board::{Board, Outcome};
use super::cages::CageFilter;
use super::groups::GroupFilter;
use super::sums::SumFilter;
use crate::engine::solvers::implied::{self, Leftovers, Sum};
use crate::engine::{Cage, CellSet, Constraint, DigitSet, Rule, Rules};

/// The kinds of filter, in the order of their turns.
#[derive(Clone, Copy)]
pub enum Kind {
    Cage,
    Group,
    Sum,
    Other,
}

/// A set of filters, with a word for each [`Kind`]. Where a kind has more than 64 filters, a bit
/// stands for every 64th.
pub type FilterSet = [u64; 4];

pub struct Filters<'a> {
    pub rules: &'a Rules,
    /// Whether the rules alone can be seen to have no solution.
    pub is_impossible: bool,
    pub cages: Vec<CageFilter>,
    pub groups: Vec<GroupFilter>,
    pub sums: Vec<SumFilter>,
    pub others: Vec<Other<'a>>,
    pub watchers: [FilterSet; 81],
    pub peers: [CellSet; 81],
}

/// A rule of which the solver knows only that it is a [`Constraint`].
pub enum Other<'a> {
    Stated(&'a dyn Constraint),
    Implied(Leftovers),
}

impl<'a> Filters<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let mut filters = Self {
            rules,
            is_impossible: rules.misshapen_regions().next().is_some(),
            cages: Vec::new(),
            groups: Vec::with_capacity(rules.units().len()),
            sums: Vec::new(),
            others: Vec::new(),
            watchers: [FilterSet::default(); 81],
            peers: [CellSet::EMPTY; 81],
        };
        for cell in rules.cells() {
            filters.peers[cell.index()] = rules.peers(cell);
        }
        for &unit in rules.units() {
            filters.add_cage(Cage { cells: rules.cells_of(unit), sum: None });
        }
        for rule in rules.extras() {
            if let Rule::Cage(cage) = rule {
                filters.add_cage(*cage);
            } else if let Some(constraint) = rule.constraint() {
                filters.add_other(Other::Stated(constraint));
            }
        }
        if !filters.is_impossible {
            for sum in implied::sums(rules) {
                filters.add_sum(sum);
            }
            for leftovers in implied::leftovers(rules) {
                filters.add_other(Other::Implied(leftovers));
            }
        }
        filters
    }

    /// Whether any two digits could change places in a solution, if no clue held them.
    pub fn treat_digits_alike(&self) -> bool {
        self.cages.is_empty() && self.others.iter().all(|other| matches!(other, Other::Implied(_)))
    }

    fn add_cage(&mut self, Cage { cells, sum }: Cage) {
        if cells.len() > self.rules.size() {
            self.is_impossible = true;
        } else if let Some(sum) = sum {
            self.watch(Kind::Cage, self.cages.len(), cells);
            self.cages.push(CageFilter::new(cells, sum));
        } else {
            self.watch(Kind::Group, self.groups.len(), cells);
            self.groups.push(GroupFilter::new(cells));
        }
    }

    fn add_sum(&mut self, sum: Sum) {
        let cells = sum.cells();
        let sees_the_rest = |cell| cells - self.rules.peers(cell) == CellSet::of(cell);
        if cells.is_empty() {
            self.is_impossible = true;
        } else if sum.taken.is_empty() && cells.iter().all(sees_the_rest) {
            self.add_cage(Cage { cells, sum: Some(u16::try_from(sum.total).unwrap_or(0)) });
        } else {
            self.watch(Kind::Sum, self.sums.len(), cells);
            self.sums.push(SumFilter::new(sum));
        }
    }

    pub fn add_other(&mut self, other: Other<'a>) {
        self.watch(Kind::Other, self.others.len(), other.constraint().cells());
        self.others.push(other);
    }

    fn watch(&mut self, kind: Kind, index: usize, cells: CellSet) {
        for cell in cells {
            self.watchers[cell.index()][kind as usize] |= 1 << (index % 64);
        }
    }
}

impl Other<'_> {
    fn constraint(&self) -> &dyn Constraint {
        match self {
            Self::Stated(constraint) => *constraint,
            Self::Implied(leftovers) => leftovers,
        }
    }

    pub fn cells(&self) -> CellSet {
        self.constraint().cells()
    }

    pub fn apply(&self, board: &mut Board) -> Outcome {
        let cells = self.cells().iter();
        let mut digits: ArrayVec<DigitSet, 81> =
            cells.clone().map(|cell| DigitSet::from_bits(board.digits(cell))).collect();
        self.constraint().narrow(&mut digits);
        cells.zip(digits).try_for_each(|(cell, kept)| board.keep(cell, kept.bits()))
    }
}
