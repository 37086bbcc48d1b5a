//! The *faults* of a board: the mistakes that can be seen without a search, and so are shown in the
//! frame of the key that made them.

use super::aim::{Aim, Shape};
use super::board::Board;
use super::cages::unfinished_sum;
use crate::engine::diagnosis::Flaw;
use crate::engine::{Cage, CellSet, DigitSet, Duplicate, Grid, Rules};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Duplicate(Duplicate),
    Flaw(Flaw),
    /// A cage's digits, which add up to `total`, leave no way to make its sum.
    SumMissed {
        cage: Cage,
        filled: CellSet,
        total: u16,
    },
}

impl Fault {
    /// The cells whose digits are at fault.
    pub fn digits(self) -> CellSet {
        match self {
            Self::Duplicate(Duplicate { cells, .. })
            | Self::Flaw(Flaw::RepeatInCage { cells, .. })
            | Self::SumMissed { filled: cells, .. } => cells,
            Self::Flaw(_) => CellSet::EMPTY,
        }
    }

    /// The cells of the unit, the cage or the region whose rule is broken.
    pub fn area(self, rules: &Rules) -> CellSet {
        match self {
            Self::Duplicate(duplicate) => rules.cells_of(duplicate.unit),
            Self::Flaw(Flaw::RepeatInCage { cage, .. }) | Self::SumMissed { cage, .. } => {
                cage.cells
            }
            Self::Flaw(flaw) => flaw.cells(),
        }
    }

    /// Whether a digit stands twice.
    pub fn is_repeat(self) -> bool {
        matches!(self, Self::Duplicate(_) | Self::Flaw(Flaw::RepeatInCage { .. }))
    }
}

/// Lists the faults of a board's rules with these digits. A region that is still being drawn, and a
/// sum that is still being typed, have none.
pub fn faults(board: &Board, aim: Aim, digits: &Grid) -> Vec<Fault> {
    let rules = board.rules();
    let mut faults: Vec<Fault> =
        rules.duplicates(digits).into_iter().map(Fault::Duplicate).collect();
    if rules.is_classic() {
        return faults;
    }
    let unfinished = unfinished_sum(board, aim);
    let is_under_way = |flaw: &Flaw| match *flaw {
        Flaw::RegionSize { cells, .. } => {
            let is_growing =
                aim.has_picked() && cells == aim.selection() && cells.len() < rules.size();
            is_growing || (cells - board.undrawn(Shape::Region)).is_empty()
        }
        Flaw::ImpossibleSum { cage, .. } => Some(cage) == unfinished,
        Flaw::WrongTotal { .. } => unfinished.is_some(),
        _ => false,
    };
    let flaws = Flaw::all(rules, digits);
    faults.extend(flaws.iter().filter(|flaw| !is_under_way(flaw)).copied().map(Fault::Flaw));
    let is_flawed =
        |cage: Cage| flaws.iter().any(|flaw| Fault::Flaw(*flaw).area(rules) == cage.cells);
    let sound = rules.cages().map(|(_, cage)| cage).filter(|&cage| !is_flawed(cage));
    faults.extend(sound.filter_map(|cage| missed_sum(rules, cage, digits)));
    faults
}

fn missed_sum(rules: &Rules, cage: Cage, digits: &Grid) -> Option<Fault> {
    let held: DigitSet = cage.cells.iter().filter_map(|cell| digits.get(cell)).collect();
    let can_be_made =
        held.is_empty() || cage.combinations(rules.digits()).any(|set| (held - set).is_empty());
    (!can_be_made).then(|| Fault::SumMissed {
        cage,
        filled: cage.cells & digits.filled_cells(),
        total: held.sum(),
    })
}
