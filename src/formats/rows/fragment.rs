//! Rows that make no certain grid: whether they are a problem, and its cause.

use std::ops::Range;

use super::trim::{Entry, Role, Table};
use super::{read_grid, split};
use crate::formats::Cause;
use crate::formats::cells::Field;
use crate::formats::find::Find;

/// A line of this many cells is no date or serial number, but a piece of a puzzle.
const SHORTEST_PIECE: usize = 15;

/// `possible` says which rows some way of reading the run has in a grid.
pub fn report(table: &Table, rows: Range<usize>, possible: &[bool], finds: &mut Vec<Find>) {
    let mut start = rows.start;
    for length in fragment_lengths(&table.entries[rows]) {
        let is_possible = possible[start..start + length].contains(&true);
        finds.extend(problem(table, &table.entries[start..start + length], is_possible));
        start += length;
    }
}

/// Empty lines part fragments, except where they seem to part the rows or bands of one.
fn fragment_lengths(rows: &[Entry]) -> Vec<usize> {
    let paragraphs: Vec<_> = rows.chunk_by(|_, next| !next.gap.has_empty_line).collect();
    let fragments = paragraphs.chunk_by(|one, next| one.len() <= 3 && next.len() <= 3);
    fragments.map(|paragraphs| paragraphs.iter().map(|rows| rows.len()).sum()).collect()
}

fn problem(table: &Table, lines: &[Entry], is_possible: bool) -> Option<Find> {
    let is_used = |row: &Entry| row.role != Role::Spacer;
    let used = &lines[lines.iter().position(is_used)?..=lines.iter().rposition(is_used)?];
    let is_square = |rows: &[Entry]| rows.len() != 9 && rows.iter().all(|it| it.fields.len() == rows.len());
    let size = [lines, used].into_iter().find(|rows| is_square(rows)).map(<[_]>::len);
    let filled = used.iter().filter(|row| row.fields.iter().any(Field::is_filled)).count();
    let is_grid_like = filled >= 4 && (size.is_some() || used.iter().any(|it| (8..=10).contains(&it.fields.len())));
    if !is_grid_like && !used.iter().any(looks_like_cells) {
        return None;
    }
    let rows = if lines.len() <= 9 && !is_possible { lines } else { used };
    let cause = match (size, rows) {
        _ if table.has_unclear_columns => Cause::UnclearEdge,
        (Some(size), _) => Cause::Size(size),
        (_, [row]) if row.fields.len() != 9 => Cause::CellCount(row.fields.len()),
        _ if is_possible && rows.len() <= 9 || is_possible && rows.len() < lines.len() && rows.len() < 12 => Cause::UnclearEdge,
        _ if rows.len() == 9 => {
            let find = read_grid(&split::nine_rows(rows), table.shape);
            let first_part = 1 + rows[1..].iter().take_while(|row| !row.gap.has_empty_line).count();
            let cause = if first_part < 9 { Cause::RowCount(first_part) } else { Cause::UnclearEdge };
            return Some(Find { reading: find.reading.and(Err(cause)), ..find });
        }
        (_, [.., last]) if rows.len() > 14 => Cause::UnclearRows { rows: rows.len(), last_line: last.line },
        _ => Cause::RowCount(rows.len()),
    };
    Some(Find::new(rows[0].line, Err(cause)))
}

/// As opposed to a number, such as a year, a price or a telephone's.
fn looks_like_cells(row: &Entry) -> bool {
    let fields = &row.fields[..];
    let blanks = |is_kind: fn(&&Field) -> bool| fields.iter().filter(|it| it.is_blank()).filter(is_kind).count();
    let is_padded = fields.starts_with(&[Field::Blank('0'), Field::Blank('0')]);
    let zeros = blanks(|field| **field == Field::Blank('0'));
    let is_round = zeros > 7;
    let others = blanks(|field| !matches!(field, Field::Blank('0' | '-')));
    let is_plain = !fields.iter().any(Field::is_stray);
    fields.iter().any(Field::is_filled)
        && is_plain
        && (fields.len() >= SHORTEST_PIECE || others > 3 || fields.len() == 9 && (zeros > 3 && !is_round || others > 2) || is_padded && fields.len() > 5)
}
