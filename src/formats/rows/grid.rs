//! Turns nine rows into a puzzle, or into the problem that keeps them from being one.

use super::trim::{Entry, Kind};
use crate::engine::solvers::Solver;
use crate::engine::{Cell, Grid, Rules};
use crate::formats::cells::{self, Field};
use crate::formats::find::Find;
use crate::formats::soundness::has_a_solution;
use crate::formats::{Cause, Shape};

/// Whether a first row of the digits in order numbers the columns, rather than being the puzzle's
/// own. It does if it clashes with the rows below, or leaves them without a solution.
fn is_under_a_header(grid: &Grid, solver: &dyn Solver) -> bool {
    let rest = grid.only(Cell::all().skip(9).collect());
    if Rules::classic().has_conflict(grid) {
        Rules::classic().duplicates(grid).len() > Rules::classic().duplicates(&rest).len()
    } else {
        !has_a_solution(grid, solver)
    }
}

/// Reads nine rows as a puzzle. A problem gets the line number of the row that causes it.
pub fn read_grid(rows: &[&Entry; 9], shape: Shape, solver: &dyn Solver) -> Find {
    if let Some((at, row)) = rows.iter().enumerate().find(|(_, row)| row.fields.len() != 9) {
        return Find::new(row.line, Err(Cause::RowLength { row: at + 1, cells: row.fields.len() }));
    }
    let result = cells::puzzle(rows.iter().flat_map(|row| row.fields.iter()), shape);
    let result = result.and_then(|puzzle| {
        let has_names = matches!(rows[0].fields[0], Field::Word(_));
        if rows[0].kind == Kind::Header && (has_names || is_under_a_header(&puzzle.clues, solver)) {
            Err(Cause::HeaderAsRow)
        } else if shape == Shape::Table && puzzle.is_blank() {
            Err(Cause::EmptyTable)
        } else {
            Ok(puzzle)
        }
    });
    let row = if let Err(Cause::BadCell { cell, .. }) = &result { cell.row() } else { 0 };
    Find::new(rows[row].line, result)
}
