//! The short words that the status has for a mistake that needs no search.

use super::steps::names;
use super::{count, verdict};
use crate::editor::Fault;
use crate::engine::diagnosis::Flaw;
use crate::engine::{Cage, Rules, UnitKind};

/// Describes a fault, as in "two 5s in row 3" or "the 17 cage adds up to 16".
pub fn name(rules: &Rules, fault: Fault) -> String {
    match fault {
        Fault::Duplicate(duplicate) => match duplicate.unit.kind() {
            UnitKind::Row | UnitKind::Column | UnitKind::Box => verdict::duplicate(&duplicate),
            // The board has no numbers for these, and marks the one that is meant.
            kind => {
                let amount = verdict::amount(duplicate.cells.len());
                format!("{amount} {}s in a {}", duplicate.digit, names::kind(kind))
            }
        },
        Fault::Flaw(Flaw::RepeatInCage { cage, digit, cells }) => {
            format!("{} {digit}s in {}", verdict::amount(cells.len()), cage_name(cage))
        }
        Fault::Flaw(Flaw::RegionSize { cells, .. }) => {
            format!("a region has {}, not {}", count(cells.len(), "cell"), rules.size())
        }
        Fault::Flaw(Flaw::CageSize { .. }) => format!("a cage has over {} cells", rules.size()),
        Fault::Flaw(Flaw::ImpossibleSum { cage, .. }) => {
            format!("{} cannot make {}", count(cage.cells.len(), "cell"), cage.sum.unwrap_or(0))
        }
        Fault::Flaw(Flaw::WrongTotal { total, expected }) => {
            format!("the sums total {total}, not {expected}")
        }
        Fault::SumMissed { cage, filled, total } if filled == cage.cells => {
            format!("{} adds up to {total}", cage_name(cage))
        }
        Fault::SumMissed { cage, total, .. } if Some(total) >= cage.sum => {
            format!("{} has {total} already", cage_name(cage))
        }
        Fault::SumMissed { cage, .. } => format!("{} cannot make its sum", cage_name(cage)),
    }
}

/// Says what would mend a fault, where its name and its marks on the board do not.
pub fn advice(fault: Fault) -> String {
    match fault {
        Fault::Flaw(Flaw::RegionSize { .. } | Flaw::CageSize { .. }) => {
            "Draw it again, or tap it and then the cells to change.".into()
        }
        Fault::Flaw(Flaw::ImpossibleSum { lowest, highest, .. }) => {
            format!("Its sum can be {lowest} to {highest}. Tap the cage to change it.")
        }
        Fault::Flaw(Flaw::WrongTotal { .. }) => "Compare each sum with your puzzle.".into(),
        _ => String::new(),
    }
}

fn cage_name(cage: Cage) -> String {
    cage.sum.map_or("a cage".into(), |sum| format!("the {sum} cage"))
}
