//! Reports *fragments*: the rows that are left over when a *run* of neighbouring rows has been
//! split into grids.
//!
//! A fragment that looks like part of a puzzle becomes a problem with a cause, such as "8 rows, not
//! 9". Any other, such as a telephone number, is ignored.

use std::ops::Range;

use super::grid::read_grid;
use super::split;
use super::trim::{Entry, Kind, Table};
use crate::engine::solvers::Solver;
use crate::formats::cells::{self, Field};
use crate::formats::find::Find;
use crate::formats::{Cause, Shape};

/// A line of this many cells is not a row or a date, but may be a piece of a puzzle.
const SHORTEST_PIECE: usize = 15;
/// More rows than this belong to several grids.
const MOST_OF_ONE_GRID: usize = 14;

/// Adds a problem to `finds` for each fragment among these rows. `possible` says for each row
/// whether it could be part of a grid.
pub fn report(
    table: &Table,
    rows: Range<usize>,
    possible: &[bool],
    solver: &dyn Solver,
    finds: &mut Vec<Find>,
) {
    let mut start = rows.start;
    for length in fragment_lengths(&table.entries[rows]) {
        let is_possible = possible[start..start + length].contains(&true);
        finds.extend(problem(table, &table.entries[start..start + length], is_possible, solver));
        start += length;
    }
}

/// Returns how many rows each fragment has. Empty lines separate fragments, except where they seem
/// to separate the rows or bands of one grid.
fn fragment_lengths(rows: &[Entry]) -> Vec<usize> {
    let paragraphs: Vec<_> = rows.chunk_by(|_, next| !next.gap.has_empty_line).collect();
    let fragments = paragraphs.chunk_by(|one, next| one.len() <= 3 && next.len() <= 3);
    fragments.map(|paragraphs| paragraphs.iter().map(|rows| rows.len()).sum()).collect()
}

fn problem(table: &Table, lines: &[Entry], is_possible: bool, solver: &dyn Solver) -> Option<Find> {
    let is_used = |row: &Entry| row.kind != Kind::Spacer;
    let used = &lines[lines.iter().position(is_used)?..=lines.iter().rposition(is_used)?];
    let size = square_size(lines).or(square_size(used));
    let filled = used.iter().filter(|row| row.fields.iter().any(Field::is_filled)).count();
    let has_a_row = used.iter().any(|row| (8..=10).contains(&row.fields.len()));
    if !(filled >= 4 && (size.is_some() || has_a_row) || used.iter().any(looks_like_cells)) {
        return None;
    }
    // The fragment includes the empty rows at its edges, unless that makes more than nine rows or
    // some of its rows could be part of a grid.
    let rows = if lines.len() <= 9 && !is_possible { lines } else { used };
    let first_part = rows.chunk_by(|_, next| !next.gap.has_empty_line).next().map_or(0, <[_]>::len);
    let cause = match (size, rows) {
        _ if table.has_unclear_columns => Cause::UnclearEdge,
        (Some(size), _) => Cause::Size(size),
        (_, [row]) if row.fields.len() != 9 => Cause::CellCount(row.fields.len()),
        _ if is_possible && rows.len() <= 9 => Cause::UnclearEdge,
        _ if rows.len() == 9 => {
            let find = read_grid(&split::nine_rows(rows), table.shape, solver);
            let cause =
                if first_part < 9 { Cause::RowCount(first_part) } else { Cause::UnclearEdge };
            return Some(Find { result: find.result.and(Err(cause)), ..find });
        }
        (_, [.., last]) if rows.len() > MOST_OF_ONE_GRID => {
            Cause::UnclearRows { rows: rows.len(), last_line: last.line }
        }
        _ if rows.len() == 8 && table.shape == Shape::Spreadsheet => Cause::ShortSheet,
        _ => Cause::RowCount(rows.len()),
    };
    Some(Find::new(rows[0].line, Err(cause)))
}

fn square_size(rows: &[Entry]) -> Option<usize> {
    let size = rows.len();
    (size != 9 && rows.iter().all(|row| row.fields.len() == size)).then_some(size)
}

/// Whether a line looks like cells of a puzzle, rather than a year, a price or a telephone number.
fn looks_like_cells(row: &Entry) -> bool {
    let (fields, zero) = (&row.fields[..], Field::Plain(b'0'));
    let zeros = fields.iter().filter(|&field| *field == zero).count();
    let is_dot_like =
        |field: &&Field| field.is_blank() && !matches!(field, Field::Plain(b'0' | b'-'));
    let dots = fields.iter().filter(is_dot_like).count();
    let has_blanks = match fields.len() {
        SHORTEST_PIECE.. => cells::is_piece(fields),
        9 => dots > 2 || (4..8).contains(&zeros) || fields[..2] == [zero.clone(), zero],
        6.. => dots > 3 || fields[..2] == [zero.clone(), zero],
        _ => dots > 3,
    };
    has_blanks && fields.iter().any(Field::is_filled) && !fields.iter().any(Field::is_stray)
}
