//! Writes a chain in the Eureka notation that Sudoku forums use.

use crate::engine::explain::{Bond, Chain, EitherOr, Step};
use crate::engine::{Cell, CellSet, Need, Rules};

/// Writes a chain in Eureka notation, such as `(1=2)r1c1 - (2)r1c5 = (2)r4c5 => r4c1<>1`.
pub fn eureka(rules: &Rules, step: &Step, chain: &Chain) -> String {
    let link = |&EitherOr { from, to, bond }: &EitherOr| match bond {
        Bond::Need(Need::Place { digit, .. }) => {
            format!(
                "({digit}){} = ({digit}){}",
                compact(rules, from.cells),
                compact(rules, to.cells)
            )
        }
        Bond::Need(Need::Cell(cell)) => format!("({}={}){cell:#}", from.digit, to.digit),
        Bond::AlmostLockedSet(cells) => {
            format!("({}={}){}", from.digit, to.digit, compact(rules, cells))
        }
    };
    let links = chain.links.iter().map(link).chain(chain.is_loop.then(|| "loop".into()));
    let results =
        (step.placements.iter().map(|placed| format!("{:#}={}", placed.cell, placed.digit))).chain(
            step.eliminations
                .iter()
                .map(|removed| format!("{:#}<>{}", removed.cell, removed.digit)),
        );
    format!(
        "{} => {}",
        links.collect::<Vec<_>>().join(" - "),
        results.collect::<Vec<_>>().join(", ")
    )
}

/// Writes cells of one row as "r1c23", and cells of one column as "r45c6". Other cells of a box are
/// written by their places in it, as "b1p159", and those of a variant one by one.
fn compact(rules: &Rules, cells: CellSet) -> String {
    let numbers = |index: fn(Cell) -> usize| {
        let has = |&at: &usize| cells.iter().any(|cell| index(cell) == at);
        (0..9).filter(has).map(|at| (at + 1).to_string()).collect::<String>()
    };
    let (rows, columns) = (numbers(Cell::row), numbers(Cell::column));
    if rows.len() == 1 || columns.len() == 1 {
        return format!("r{rows}c{columns}");
    }
    let box_of = |cell: Cell| cell.row() / 3 * 3 + cell.column() / 3;
    if !rules.is_classic() {
        return cells.iter().map(|cell| format!("{cell:#}")).collect::<Vec<_>>().join(",");
    }
    let places = numbers(|cell| cell.row() % 3 * 3 + cell.column() % 3);
    format!("b{}p{places}", numbers(box_of))
}
