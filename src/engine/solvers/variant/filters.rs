//! The filters that a set of rules turns into, and the order of their turns.

use arrayvec::ArrayVec;

use super::board::{Board, Filter, Outcome};
use super::cages::CageFilter;
use super::groups::GroupFilter;
use super::leftovers::LeftoversFilter;
use super::locked;
use super::sums::SumFilter;
use super::wiring::{FilterSet, Kind, Wiring};
use crate::engine::implied::{self, Sum};
use crate::engine::{Cage, CellSet, Constraint, DigitSet, Rule, Rules};

pub struct Filters<'a> {
    pub rules: &'a Rules,
    /// Whether the rules alone can be seen to have no solution.
    pub is_impossible: bool,
    pub cages: Vec<CageFilter>,
    /// The units, and then the other sets of cells whose digits differ.
    pub groups: Vec<GroupFilter>,
    pub sums: Vec<SumFilter>,
    others: Vec<Other<'a>>,
    pub wiring: Wiring,
}

/// The rarer filters share one kind, which keeps a [`FilterSet`] small.
pub enum Other<'a> {
    /// A rule of which the solver knows only that it is a [`Constraint`].
    Stated(&'a dyn Constraint),
    Leftovers(LeftoversFilter),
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
            wiring: Wiring::new(rules),
        };
        for &unit in rules.units() {
            filters.add_cage(Cage { cells: rules.cells_of(unit), sum: None });
        }
        for rule in rules.extras() {
            if let Rule::Cage(cage) = rule {
                filters.add_cage(*cage);
            } else if let Some(constraint) = rule.constraint() {
                filters.add_other(constraint.cells(), Other::Stated(constraint));
            }
        }
        if !filters.is_impossible {
            for sum in implied::sums(rules) {
                filters.add_sum(sum);
            }
            for cells in implied::hidden_windows(rules) {
                filters.add_cage(Cage { cells, sum: None });
                for cell in cells {
                    filters.wiring.peers[cell.index()] |= cells - CellSet::of(cell);
                }
            }
            for sides in implied::leftovers(rules) {
                filters
                    .add_other(sides[0] | sides[1], Other::Leftovers(LeftoversFilter::new(sides)));
            }
        }
        filters
    }

    /// Applies the filters until none is waiting. Those that remove most for their time go first.
    pub fn settle(&self, board: &mut Board) -> Outcome {
        board.place_singles()?;
        loop {
            if board.is_waiting(Kind::Cage) {
                board.take_turns(Kind::Cage, &self.cages)?;
            } else if board.is_waiting(Kind::Sum) {
                board.take_turns(Kind::Sum, &self.sums)?;
            } else if board.is_waiting(Kind::Group) {
                board.take_turns(Kind::Group, &self.groups)?;
            } else if board.is_waiting(Kind::Other) {
                board.take_turns(Kind::Other, &self.others)?;
            } else {
                let units = &self.groups[..self.rules.units().len()];
                locked::apply(board, self.rules.size(), units, &self.cages)?;
                board.place_singles()?;
                if board.waiting == FilterSet::default() {
                    return Ok(());
                }
            }
        }
    }

    /// Whether any two digits could change places in a solution, if no clue held them.
    pub fn treat_digits_alike(&self) -> bool {
        self.cages.is_empty()
            && self.others.iter().all(|other| matches!(other, Other::Leftovers(_)))
    }

    fn add_cage(&mut self, Cage { cells, sum }: Cage) {
        if cells.len() > self.rules.size() {
            self.is_impossible = true;
        } else if let Some(sum) = sum {
            self.wiring.watch(Kind::Cage, self.cages.len(), cells);
            self.cages.push(CageFilter::new(cells, sum, self.cages.len()));
        } else {
            self.wiring.watch(Kind::Group, self.groups.len(), cells);
            self.groups.push(GroupFilter::new(cells));
        }
    }

    fn add_sum(&mut self, sum: Sum) {
        let cells = sum.cells();
        if cells.is_empty() {
            self.is_impossible = true;
        } else if let Some(cage) = sum.as_cage(self.rules) {
            self.add_cage(cage);
        } else {
            self.wiring.watch(Kind::Sum, self.sums.len(), cells);
            self.sums.push(SumFilter::new(sum));
        }
    }

    pub fn add_other(&mut self, cells: CellSet, other: Other<'a>) {
        self.wiring.watch(Kind::Other, self.others.len(), cells);
        self.others.push(other);
    }
}

impl Filter for Other<'_> {
    fn apply(&self, board: &mut Board) -> Outcome {
        let constraint = match self {
            Self::Stated(constraint) => constraint,
            Self::Leftovers(leftovers) => return leftovers.apply(board),
        };
        let cells = constraint.cells().iter();
        let mut digits: ArrayVec<DigitSet, 81> =
            cells.clone().map(|cell| DigitSet::from_bits(board.digits(cell))).collect();
        constraint.narrow(&mut digits);
        cells.zip(digits).try_for_each(|(cell, kept)| board.keep(cell, kept.bits()))
    }
}
