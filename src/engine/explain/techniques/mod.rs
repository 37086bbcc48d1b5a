//! The solving techniques, with one file for each family. Each is a pure function from a position
//! to steps. Ratings are written in tenths, so 42 means 4.2.

pub mod aligned_pair;
pub mod aligned_triple;
pub mod als;
pub mod blossom;
pub mod cages;
pub mod chains;
pub mod colouring;
pub mod fish;
pub mod grouped;
pub mod intersections;
pub mod leftovers;
pub mod mixed_fish;
pub mod nets;
pub mod rectangles;
pub mod singles;
pub mod strong_links;
pub mod subsets;
pub mod sue_de_coq;
pub mod sums;
pub mod uniqueness;
pub mod wings;

use super::finds::Finds;
use super::position::{Options, Position, combinations, ones};
use super::{Pattern, Step, Technique};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Need, Rules, Unit, UnitKind};

/// The cells of the unit whose bits are set in `options`.
fn cells_at(rules: &Rules, unit: Unit, options: Options) -> CellSet {
    ones(options).map(|at| rules.cell_at(unit, at)).collect()
}

/// Whether the unit is a patch of cells, such as a box, rather than a line.
fn is_patch(unit: Unit) -> bool {
    matches!(unit.kind(), UnitKind::Box | UnitKind::Region | UnitKind::Window)
}

/// Yields each pair of the cells once.
fn two_of(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |one| {
        cells.iter().filter(move |&other| other > one).map(move |other| (one, other))
    })
}

/// The cells that share a unit with the whole group, apart from the group itself.
fn reach(rules: &Rules, cells: CellSet) -> CellSet {
    rules.common_units(cells).fold(CellSet::EMPTY, |reach, unit| reach | rules.cells_of(unit))
        - cells
}
