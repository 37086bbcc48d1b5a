//! Reads a puzzle on one line whose cells are set apart: singly, in equal groups, or as lists of
//! candidates.

use crate::formats::cells::{self, Field, has_digit, is_cell};
use crate::formats::{Cause, ReadPuzzle, Shape};

/// A line with this many fields is not a row, but a whole puzzle or a damaged one.
const ABOUT_81: std::ops::Range<usize> = 41..200;

pub fn read(line: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let line = line.rsplit_once(':').map_or(line, |(_label, rest)| rest);
    if line.len() < ABOUT_81.start || !has_digit(line) {
        return None;
    }
    let fields = [',', ';', '\t'].into_iter().find_map(|separator| delimited(line, separator));
    Some(cells::puzzle(&fields.or_else(|| grouped(line))?, Shape::Line))
}

/// Splits a line into about 81 fields at a separator. An empty field is a blank.
fn delimited(line: &str, separator: char) -> Option<Vec<Field>> {
    if !ABOUT_81.contains(&line.split(separator).count()) {
        return None;
    }
    let mut fields: Vec<Field> = line.split(separator).map(Field::new).collect();
    if fields.len() > 81 && !fields[..81].contains(&Field::EMPTY) {
        fields.pop_if(|last| *last == Field::EMPTY);
    }
    // One row of a spreadsheet with a wide margin also has many fields, but its digits are close
    // together.
    let used = |field: &Field| *field != Field::EMPTY;
    let spread = fields.iter().rposition(used)? - fields.iter().position(used)?;
    (cells::strays(&fields) <= 2 && (fields.len() == 81 || spread > 20)).then_some(fields)
}

/// Splits a line into about 81 fields, if it has equal groups of cells or one group for each cell.
fn grouped(line: &str) -> Option<Vec<Field>> {
    let groups = line.split([' ', '\t', ',', ';', '/', '|']).filter(|group| !group.is_empty());
    let groups: Vec<&str> = groups.take(ABOUT_81.end).collect();
    let is_cells = groups.iter().all(|group| group.chars().all(is_cell));
    let cells: usize = groups.iter().map(|group| group.len()).sum();
    // A number before the groups must not make up for a lost cell.
    let is_size = |size: usize| {
        groups.iter().filter(|group| group.len() != size).count() <= 2
            && (cells != 81 || groups.len() == 81 / size)
    };
    // Pencil marks have their digits in order, and no blanks.
    let is_marks =
        groups.iter().all(|group| Field::new(group).is_filled() && group.as_bytes().is_sorted());
    let is_even = groups.len() > 2 && [3, 9, 27].into_iter().any(is_size);
    if is_cells && is_even && ABOUT_81.contains(&cells) && !is_marks {
        return Some(groups.into_iter().flat_map(Field::each).collect());
    }
    let fields: Vec<Field> = groups.into_iter().map(Field::new).collect();
    (ABOUT_81.contains(&fields.len()) && cells::strays(&fields) <= 1).then_some(fields)
}
