//! Decides whether one line of text is a row of a grid, a *rule* (a drawn line), an empty line or
//! prose.
//!
//! Rows with a tab, a semicolon, a comma or a bar between all their cells are read here, and other
//! rows in `text.rs`.

use super::row::{LONGEST_ROW, Row};
use super::text;
use crate::formats::Shape;
use crate::formats::cells::{self, Field};

/// A line that can be part of a grid.
pub enum RowLine {
    Row(Row),
    /// A drawn line, such as `------+-------+------`.
    Rule,
    Empty,
}

impl RowLine {
    /// Reads a line. Returns `None` if it is prose.
    pub fn read(number: u64, line: &str) -> Option<Self> {
        let is_drawing = || line.chars().all(|symbol| "-=+*_~.:'|!#, \t\u{FFFD}".contains(symbol));
        match delimited(number, line).or_else(|| text::row(number, line)) {
            Some(row) if row.is_filled || row.is_uniform() => Some(Self::Row(row)),
            _ if line.trim().is_empty() => Some(Self::Empty),
            _ if is_drawing() => Some(Self::Rule),
            Some(row) if cells::strays(&row.fields) <= 1 => Some(Self::Row(row)),
            _ => None,
        }
    }

    /// Whether a line that starts with `#` is a row with `#` for its blanks, rather than a comment.
    pub fn is_marked_row(line: &str) -> bool {
        !line.starts_with("# ")
            && text::row(0, line).is_some_and(|row| row.fields.len() == 9 && !row.has_remark)
            && (line.matches('#').count() > 1 || line.split_whitespace().count() >= 9)
    }
}

/// Reads a row whose fields stand between tabs, semicolons, commas or bars. An empty field is a
/// blank.
fn delimited(number: u64, line: &str) -> Option<Row> {
    let has_many = |separator| line.bytes().filter(|&byte| byte == separator).count() >= 3;
    let sheet =
        [b'\t', b';', b','].into_iter().filter(|&byte| has_many(byte)).find_map(|separator| {
            // MATLAB ends each row with a semicolon.
            let line = if separator == b';' { line } else { line.trim_end_matches([';', ' ']) };
            Row::if_cells(number, fields(line, separator.into()), Shape::Spreadsheet)
        });
    sheet.or_else(|| Row::if_cells(number, barred(line)?, Shape::Table))
}

fn fields(line: &str, separator: char) -> Vec<Field> {
    let mut is_quoted = false;
    let splits = |character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    };
    let mut fields = Vec::with_capacity(9);
    fields.extend(line.split(splits).map(Field::new).take(LONGEST_ROW));
    fields
}

/// Splits a row such as `| 1 |   | 3 |…` into its fields. The outer bars may be missing.
fn barred(line: &str) -> Option<Vec<Field>> {
    let bars = line.bytes().filter(|&byte| byte == b'|').count();
    // With few bars, or several cells between them, the bars separate boxes and not cells.
    if bars < 5 || bars < 9 && line.contains("||") && line.split_whitespace().count() > 9 {
        return None;
    }
    let has_border = bars != 8 || line.starts_with("| ");
    let Some(inside) = text::inside_border(line).filter(|_| has_border) else {
        return Some(fields(line.strip_prefix("| ").unwrap_or(line), '|'));
    };
    // A doubled bar marks a box's edge, unless the cells have no padding. Then it is an empty cell.
    let is_padded = inside.contains(' ');
    let fields = inside.split('|').filter(|field| !field.is_empty() || !is_padded);
    Some(fields.map(Field::new).take(LONGEST_ROW).collect())
}
