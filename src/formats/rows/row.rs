//! Defines a row of *fields*, each the text in one cell's place. It may come from a spreadsheet, a
//! table, an array or plain text.

use crate::formats::Shape;
use crate::formats::cells::{self, Field, is_sheet_error};

/// Fewer fields than this are a number or a remark, not a row.
pub const SHORTEST_ROW: usize = 4;
/// This many fields or more are not a row of any grid or sheet of grids.
pub const LONGEST_ROW: usize = 200;

pub struct Row {
    pub line: u64,
    pub fields: Vec<Field>,
    pub shape: Shape,
    /// Whether any field holds a digit or pencil marks.
    pub is_filled: bool,
    /// Whether words follow the row's cells, so that it may be a title after all.
    pub has_remark: bool,
    pub gap: Gap,
}

/// The lines that stand between a row and the row before it.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub has_empty_line: bool,
    /// The number of drawn lines, such as `---+---+---`.
    pub rules: u8,
}

impl Row {
    pub fn new(line: u64, fields: Vec<Field>, shape: Shape) -> Self {
        let is_filled = fields.iter().filter(|field| field.is_filled()).count() > 0;
        Self { line, fields, shape, is_filled, has_remark: false, gap: Gap::default() }
    }

    /// Makes a row if the fields are cells, allowing for a label and a typing mistake. A lone word
    /// or number in the first field is a title instead.
    pub fn if_cells(line: u64, fields: Vec<Field>, shape: Shape) -> Option<Self> {
        let [first, rest @ ..] = &fields[..] else { return None };
        let is_title = matches!(first, Field::Word(word) if word.len() > 2 && !is_label(word) && !is_sheet_error(word))
            && rest.iter().all(|field| *field == Field::EMPTY);
        let is_row = (SHORTEST_ROW..LONGEST_ROW).contains(&fields.len())
            && cells::strays(&fields) <= 2
            && !is_title;
        is_row.then(|| Self::new(line, fields, shape))
    }

    /// Whether all fields are the same symbol, as in an empty row or a line of dashes.
    pub fn is_uniform(&self) -> bool {
        self.fields.iter().all(|field| *field == self.fields[0])
    }

    pub fn is_spaces(&self) -> bool {
        self.shape == Shape::Grid && self.fields.iter().all(|field| *field == Field::EMPTY)
    }
}

/// Whether a text names a row or a column, as "A", "r1" and "Row 1" do.
pub fn is_label(text: &str) -> bool {
    let text = text.trim_end_matches([':', '.', ')']);
    let number = ["row", "Row", "ROW", "r", "R", "c", "C"]
        .iter()
        .find_map(|prefix| text.strip_prefix(prefix));
    matches!(text.as_bytes(), [b'a'..=b'k' | b'A'..=b'K'])
        || number.is_some_and(|rest| matches!(rest.trim_start().as_bytes(), [b'0'..=b'9']))
}
