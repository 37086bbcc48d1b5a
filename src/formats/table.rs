//! From a run of rows to puzzles: setting labels, margins and rules aside, and counting the rest.

use std::ops::Range;

use super::cells::{self, has_digit};
use super::rows::is_row_label;
use super::{Cause, Puzzle, Shape};

#[derive(Clone)]
pub struct Row<'a> {
    /// The index of its line in the document.
    pub line: usize,
    pub fields: Vec<&'a str>,
    /// Nine dashes or the like.
    pub may_be_rule: bool,
}

/// What some lines of a document turned out to be.
pub struct Find {
    pub lines: Range<usize>,
    /// The line that an error is about.
    pub line: usize,
    /// How many cells speak for this reading, to choose between the errors of different styles.
    pub weight: usize,
    pub reading: Result<Puzzle, Cause>,
}

type Fault = (usize, Cause);

pub fn read(rows: Vec<Row>, shape: Shape) -> Vec<Find> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Vec::new() };
    let lines = first.line..last.line + 1;
    let fields = rows.iter().flat_map(|row| &row.fields);
    let weight =
        fields.filter(|field| shape == Shape::PencilMarks || cells::value(field).is_some()).count();
    let find = |lines: Range<usize>, reading: Result<Puzzle, Fault>| match reading {
        Ok(puzzle) => Find { line: lines.start, lines, weight, reading: Ok(puzzle) },
        Err((line, cause)) => Find { lines, line, weight, reading: Err(cause) },
    };
    match nine_by_nine(rows, shape) {
        Err(fault) => vec![find(lines, Err(fault))],
        Ok(rows) if rows.len() == 9 => vec![find(lines, puzzle(&rows, shape))],
        Ok(rows) => rows
            .chunks(9)
            .map(|grid| find(grid[0].line..grid[8].line + 1, puzzle(grid, shape)))
            .collect(),
    }
}

fn puzzle(rows: &[Row], shape: Shape) -> Result<Puzzle, Fault> {
    if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.fields.len() != 9) {
        return Err((row.line, Cause::RowLength { row: index + 1, cells: row.fields.len() }));
    }
    let fields: Vec<&str> = rows.iter().flat_map(|row| row.fields.iter().copied()).collect();
    cells::puzzle(&fields, shape).map_err(|cause| match cause {
        Cause::BadCell { cell, .. } => (rows[cell.row()].line, cause),
        _ => (rows[0].line, cause),
    })
}

/// A multiple of nine rows.
fn nine_by_nine(mut rows: Vec<Row>, shape: Shape) -> Result<Vec<Row>, Fault> {
    let first_line = rows[0].line;
    let fault = |cause| (first_line, cause);
    rows = without_rules(rows).map_err(fault)?;
    drop_titles(&mut rows, shape);
    drop_labels(&mut rows);
    let size = rows.len();
    if size != 9 && rows.iter().all(|row| row.fields.len() == size) && !has_margin(&rows) {
        return Err(fault(Cause::Size(size)));
    }
    if matches!(shape, Shape::Spreadsheet | Shape::Table) {
        restore_trimmed_blanks(&mut rows);
        rows = without_margins(rows).map_err(fault)?;
    }
    if rows.is_empty() || !rows.len().is_multiple_of(9) {
        return Err(fault(Cause::RowCount(rows.len())));
    }
    Ok(rows)
}

/// Takes whichever reading of the doubtful lines gives nine rows.
fn without_rules(rows: Vec<Row>) -> Result<Vec<Row>, Cause> {
    let sure = rows.iter().filter(|row| !row.may_be_rule);
    let Some(doubtful) = rows.iter().find(|row| row.may_be_rule) else { return Ok(rows) };
    let is_a_blank_here = sure.clone().any(|row| row.fields.contains(&doubtful.fields[0]));
    if !is_a_blank_here || sure.clone().count() == 9 {
        return Ok(sure.cloned().collect());
    }
    let layouts: &[&[usize]] = match rows.len() {
        11 => &[&[3, 7], &[0, 10]],
        13 => &[&[0, 4, 8, 12]],
        _ => return Ok(rows),
    };
    let mut fitting = layouts.iter().filter(|rules| rules.iter().all(|&at| rows[at].may_be_rule));
    let (Some(rules), None) = (fitting.next(), fitting.next()) else {
        return Err(Cause::UnclearEdge);
    };
    Ok(rows
        .iter()
        .enumerate()
        .filter(|(at, _)| !rules.contains(at))
        .map(|(_, row)| row.clone())
        .collect())
}

/// Drops surplus lines at either end that only look like rows: a date, a rating, a heading.
fn drop_titles(rows: &mut Vec<Row>, shape: Shape) {
    let usual_length = rows.get(rows.len() / 2).map_or(0, |row| row.fields.len());
    let is_title = |row: &Row| {
        let is_word = |field: &&str| {
            cells::value(field).is_none() && !is_row_label(field) && shape != Shape::PencilMarks
        };
        let is_misfit = row.fields.len() != usual_length && shape != Shape::Spreadsheet;
        is_misfit || row.fields.iter().any(is_word) || is_date(&row.fields.concat())
    };
    let leading =
        rows.iter().take(rows.len().saturating_sub(9)).take_while(|row| is_title(row)).count();
    rows.drain(..leading);
    while rows.len() > 9 && rows.pop_if(|row| is_title(row)).is_some() {}
}

fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['.', '-']).collect();
    let is_year =
        |part: &str| part.len() == 4 && (part.starts_with("19") || part.starts_with("20"));
    let is_short = |part: &str| matches!(part.len(), 1 | 2);
    matches!(parts[..], [a, b, c] if is_short(b) && (is_year(a) && is_short(c) || is_short(a) && is_year(c)))
}

/// Whether the fields count from 0 or 1 through nine numbers, or are all names of lines.
fn are_labels<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let fields: Vec<&str> = fields.filter(|field| !field.is_empty()).collect();
    let is_count = matches!(&fields.concat()[..], "123456789" | "012345678");
    fields.len() == 9 && (is_count || fields.iter().all(|field| is_row_label(field)))
}

fn drop_labels(rows: &mut Vec<Row>) {
    if rows.len() == 10 && are_labels(rows[0].fields.iter().copied()) {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.fields.len() > 9)
        && are_labels(rows.iter().map(|row| row.fields[0]))
    {
        rows.iter_mut().for_each(|row| _ = row.fields.remove(0));
    }
}

fn is_empty(row: &Row) -> bool {
    row.fields.iter().all(|field| field.is_empty())
}

fn has_margin(rows: &[Row]) -> bool {
    rows.len() > 9 && (is_empty(&rows[0]) || rows.last().is_some_and(is_empty))
}

/// Some programs cut the empty fields off the end of every row. One short row is a slip, though.
fn restore_trimmed_blanks(rows: &mut [Row]) {
    let is_trimmed = |row: &Row| row.fields.len() <= 9 && row.fields.last() != Some(&"");
    let has_gaps = rows.iter().any(|row| row.fields.contains(&""));
    if has_gaps
        && rows.iter().all(is_trimmed)
        && rows.iter().filter(|row| row.fields.len() < 9).count() > 1
    {
        rows.iter_mut().for_each(|row| row.fields.resize(9, ""));
    }
}

/// Cuts a sheet down to its grid, where the digits leave the grid only one place to be.
fn without_margins(mut rows: Vec<Row>) -> Result<Vec<Row>, Cause> {
    let used: Vec<bool> = rows.iter().map(|row| !is_empty(row)).collect();
    if let Some(window) = only_window(&used)? {
        rows = rows.drain(window).collect();
    } else if used.iter().filter(|&&used| used).count().is_multiple_of(9)
        && !rows.len().is_multiple_of(9)
    {
        // Empty rows between the bands, or between puzzles.
        rows.retain(|row| !is_empty(row));
    }
    let width = rows.first().map_or(0, |row| row.fields.len());
    if rows.iter().all(|row| row.fields.len() == width) {
        let is_used = |column: usize| rows.iter().any(|row| !row.fields[column].is_empty());
        let used: Vec<bool> = (0..width).map(is_used).collect();
        if let Some(window) = only_window(&used)? {
            rows.iter_mut().for_each(|row| row.fields = row.fields[window.clone()].to_vec());
        } else if width == 11 && !used[3] && !used[7] {
            rows.iter_mut().for_each(|row| _ = (row.fields.remove(7), row.fields.remove(3)));
        }
    }
    Ok(rows)
}

/// The nine neighbouring lines that hold all the used ones, if there are such.
fn only_window(used: &[bool]) -> Result<Option<Range<usize>>, Cause> {
    let first = used.iter().position(|&used| used);
    let (Some(first), Some(last), 9..) = (first, used.iter().rposition(|&used| used), used.len())
    else {
        return Ok(None);
    };
    let (earliest, latest) = (last.saturating_sub(8), first.min(used.len() - 9));
    if earliest < latest {
        return Err(Cause::UnclearEdge);
    }
    Ok((earliest == latest).then_some(earliest..earliest + 9))
}

/// Whether a run of rows is enough like a grid that failing to read it deserves an error.
pub fn is_worth_reading(rows: &[Row]) -> bool {
    let with_digits = rows.iter().filter(|row| row.fields.iter().any(|field| has_digit(field)));
    rows.len() >= 9 && rows.iter().all(|row| row.fields.len() == 9) || with_digits.count() >= 4
}
