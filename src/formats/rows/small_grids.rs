//! Reads a *run* of neighbouring rows that holds nothing but 4×4 or 6×6 grids.

use super::trim::{Entry, Table};
use crate::formats::cells::Field;
use crate::formats::find::Find;
use crate::formats::small;

/// Returns the grids and the number of rows that they take, unless some row belongs to none. If
/// more rows may follow, the last grid need not be whole yet.
pub fn read(table: &Table, may_go_on: bool) -> Option<(Vec<Find>, usize)> {
    let alone = || Some((vec![within_margins(table)?], table.entries.len()));
    without_margins(table, may_go_on).or_else(|| if may_go_on { None } else { alone() })
}

/// Reads a sheet with spare empty rows, or a spare last column, if that leaves one solution.
fn within_margins(table: &Table) -> Option<Find> {
    if table.entries.len() > 12 || table.entries.iter().any(|row| row.fields.len() > 7) {
        return None;
    }
    let is_empty = |fields: &[Field]| fields.iter().all(|field| *field == Field::EMPTY);
    let rows: Vec<&Entry> = table.entries.iter().filter(|row| !is_empty(&row.fields)).collect();
    let cells = rows.iter().map(|row| {
        let (cells, margin) = row.fields.split_at_checked(rows.len())?;
        is_empty(margin).then_some(cells)
    });
    let cells: Vec<&[Field]> = cells.collect::<Option<_>>()?;
    let puzzle =
        small::puzzle(cells.into_iter().flatten(), table.shape).filter(small::is_certain)?;
    Some(Find::new(rows[0].line, Ok(puzzle)))
}

fn without_margins(table: &Table, may_go_on: bool) -> Option<(Vec<Find>, usize)> {
    let rows = &table.entries;
    let width = rows.first()?.fields.len();
    let height = match width {
        4 | 6 => width,
        15..=17 | 36 => {
            let lines = rows.iter().map(|row| (row.line, &row.fields[..]));
            return Some((small::lines(lines, if width == 36 { 6 } else { 4 })?, rows.len()));
        }
        _ => return None,
    };
    let is_whole = may_go_on || rows.len().is_multiple_of(height);
    if !is_whole || rows.iter().any(|row| row.fields.len() != width) {
        return None;
    }
    let mut finds = Vec::new();
    for grid in rows.chunks_exact(height) {
        // An empty line may follow each row or each band. Anywhere else it ends a damaged grid.
        let mut gaps =
            grid.iter().enumerate().skip(1).map(|(at, row)| (at, row.gap.has_empty_line));
        if gaps.clone().any(|(at, is_empty)| is_empty && at % 2 == 1) && !gaps.all(|gap| gap.1) {
            return None;
        }
        let puzzle = small::puzzle(grid.iter().flat_map(|row| row.fields.iter()), table.shape)?;
        finds.push(Find::new(grid[0].line, Ok(puzzle)));
    }
    Some((finds, rows.len() / height * height))
}
