//! One line as a row of fields: of a sheet, of a table with bars, or of a grid in plain text.

use super::{Gap, text};
use crate::formats::Shape;
use crate::formats::cells::{self, Field, is_sheet_error};

/// Fewer fields than this are a number or a remark, not a row.
pub const SHORTEST_ROW: usize = 4;
/// More fields than this are not a row of any grid or sheet of grids.
pub const LONGEST_ROW: usize = 200;

pub enum RowLine {
    Row(Row),
    Rule,
    Empty,
}

pub struct Row {
    pub line: u64,
    pub fields: Vec<Field>,
    pub shape: Shape,
    pub is_filled: bool,
    /// Words follow its cells, so it may be a title after all.
    pub has_remark: bool,
    /// What stands before it.
    pub gap: Gap,
}

impl RowLine {
    /// `None` for prose.
    pub fn read(number: u64, line: &str) -> Option<Self> {
        let is_drawing = || line.chars().all(|it| "-=+*_~.:'|!#, \t\u{FFFD}".contains(it));
        match delimited(number, line).or_else(|| text::row(number, line)) {
            Some(row) if row.is_filled || row.is_uniform() => Some(Self::Row(row)),
            _ if line.trim().is_empty() => Some(Self::Empty),
            _ if is_drawing() => Some(Self::Rule),
            Some(row) if cells::strays(&row.fields) <= 1 => Some(Self::Row(row)),
            _ => None,
        }
    }

    /// Whether a line that starts with `#` is a row, and no comment.
    pub fn is_marked_row(line: &str) -> bool {
        !line.starts_with("# ")
            && text::row(0, line).is_some_and(|row| row.fields.len() == 9 && !row.has_remark)
            && (line.matches('#').count() > 1 || line.split_whitespace().count() >= 9)
    }
}

impl Row {
    pub fn new(line: u64, fields: Vec<Field>, shape: Shape) -> Self {
        let is_filled = fields.iter().filter(|field| field.is_filled()).count() > 0;
        Self { line, fields, shape, is_filled, has_remark: false, gap: Gap::default() }
    }

    /// A row may have a label and a slip. A lone word or number in the first field is a title.
    pub fn if_cells(line: u64, fields: Vec<Field>, shape: Shape) -> Option<Self> {
        let [first, rest @ ..] = &fields[..] else { return None };
        let is_title = matches!(first, Field::Word(word) if word.len() > 2 && !text::is_label(word) && !is_sheet_error(word))
            && rest.iter().all(|field| *field == Field::EMPTY);
        let is_row = (SHORTEST_ROW..LONGEST_ROW).contains(&fields.len())
            && cells::strays(&fields) <= 2
            && !is_title;
        is_row.then(|| Self::new(line, fields, shape))
    }

    /// One symbol throughout: an empty row, or else a rule.
    pub fn is_uniform(&self) -> bool {
        self.fields.iter().all(|field| *field == self.fields[0])
    }

    pub fn is_spaces(&self) -> bool {
        self.shape == Shape::Grid && self.fields.iter().all(|field| *field == Field::EMPTY)
    }
}

/// Fields between separators, where an empty field is a blank.
fn delimited(number: u64, line: &str) -> Option<Row> {
    let has_many = |separator| line.bytes().filter(|&byte| byte == separator).count() >= 3;
    let sheet = [b'\t', b';', b','].into_iter().filter(|&it| has_many(it)).find_map(|separator| {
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

/// `| 1 |   | 3 |…`, or the same without the outer bars.
fn barred(line: &str) -> Option<Vec<Field>> {
    let bars = line.bytes().filter(|&byte| byte == b'|').count();
    // Fewer bars, or groups between them, part the boxes.
    if bars < 5 || bars < 9 && line.contains("||") && line.split_whitespace().count() > 9 {
        return None;
    }
    let is_framed = bars != 8 || line.starts_with("| ");
    let Some(inside) = text::inside_frame(line).filter(|_| is_framed) else {
        return Some(fields(line.strip_prefix("| ").unwrap_or(line), '|'));
    };
    // A doubled bar marks a box's edge, unless the cells have no padding at all.
    let is_padded = inside.contains(' ');
    let fields = inside.split('|').filter(|field| !field.is_empty() || !is_padded);
    Some(fields.map(Field::new).take(LONGEST_ROW).collect())
}
