//! Reads grids from HTML tables, in a page's source or from the clipboard.
//!
//! The markup within a cell is ignored, apart from an `input`'s value and a nested table. Small
//! print, such as the text in `<sup>`, is left out.

use crate::engine::solvers::Solver;
use crate::formats::Shape;
use crate::formats::cells::Field;
use crate::formats::find::Find;
use crate::formats::rows::{Row, RowLine, Run};
use crate::formats::tidy::tidy;

const LONGEST_TAG: usize = 10_000;
const LONGEST_TEXT: usize = 200;
const WIDEST: usize = 200;
const DEEPEST: usize = 16;

/// The state of the HTML that has been read so far, one line at a time.
pub struct Html {
    /// The tag that is being read, without its `<`.
    tag: Option<String>,
    /// The open tables, outermost first.
    tables: Vec<Table>,
    /// Whether the text is within a style sheet or a script.
    is_hidden: bool,
    /// Whether the text is a cell's small print, which is pencil marks and not a clue.
    is_small: bool,
    rows: Run,
}

#[derive(Default)]
struct Table {
    /// The table's rows so far, which are kept while it could be one 3×3 box of a larger grid.
    boxed: Vec<Vec<String>>,
    cells: Vec<Cell>,
    line: u64,
}

#[derive(Default)]
struct Cell {
    text: String,
    /// The rows of a small table within this cell.
    boxed: Vec<Vec<String>>,
}

impl Html {
    pub fn new(solver: &'static dyn Solver) -> Self {
        Self {
            tag: None,
            tables: Vec::new(),
            is_hidden: false,
            is_small: false,
            rows: Run::new(solver),
        }
    }

    pub fn is_open(&self) -> bool {
        !self.tables.is_empty() || self.tag.is_some()
    }

    pub fn push(&mut self, number: u64, mut line: &str, finds: &mut Vec<Find>) {
        if !self.is_open() && !line.contains('<') {
            return;
        }
        loop {
            let Some(tag) = &mut self.tag else {
                let (text, rest) = line.split_once('<').unzip();
                self.add_text(text.unwrap_or(line));
                let Some(rest) = rest else { return };
                let is_tag =
                    rest.starts_with(|symbol: char| symbol.is_ascii_alphabetic() || symbol == '/');
                (self.tag, line) = (is_tag.then(String::new), rest);
                continue;
            };
            let (inside, rest) = line.split_once('>').unzip();
            tag.extend([inside.unwrap_or(line), " "]);
            let Some(rest) = rest else {
                if tag.len() > LONGEST_TAG {
                    self.tag = None;
                }
                return;
            };
            let tag = self.tag.take().unwrap_or_default().to_ascii_lowercase();
            self.take_tag(number, &tag, finds);
            line = rest;
        }
    }

    pub fn end(&mut self, finds: &mut Vec<Find>) {
        while !self.tables.is_empty() {
            self.end_table(finds);
        }
    }

    fn take_tag(&mut self, number: u64, tag: &str, finds: &mut Vec<Find>) {
        match tag.split_whitespace().next().unwrap_or_default() {
            "table" if self.tables.len() < DEEPEST => self.tables.push(Table::default()),
            "/table" => self.end_table(finds),
            "tr" | "/tr" => self.end_row(finds),
            "td" | "th" => self.start_cell(number, attribute(tag, "colspan").parse().unwrap_or(1)),
            "input" if attribute(tag, "type") != "hidden" => self.add_text(attribute(tag, "value")),
            "style" | "script" => self.is_hidden = true,
            "/style" | "/script" => self.is_hidden = false,
            "sup" | "sub" | "small" => self.is_small = true,
            "/sup" | "/sub" | "/small" => self.is_small = false,
            _ => {}
        }
    }

    fn start_cell(&mut self, number: u64, columns: usize) {
        self.is_small = false;
        // HTML copied from a spreadsheet can lack the opening `table` tag.
        if self.tables.is_empty() {
            self.tables.push(Table::default());
        }
        if let Some(table) = self.tables.last_mut() {
            table.line = number;
            let width = table.cells.len().saturating_add(columns.max(1)).min(WIDEST);
            table.cells.resize_with(width, Cell::default);
        }
    }

    fn cell(&mut self) -> Option<&mut Cell> {
        self.tables.last_mut()?.cells.last_mut()
    }

    fn add_text(&mut self, text: &str) {
        if !self.is_hidden
            && !self.is_small
            && let Some(cell) = self.cell()
        {
            cell.text += text.trim();
            cell.text.truncate(cell.text.floor_char_boundary(LONGEST_TEXT));
        }
    }

    fn end_row(&mut self, finds: &mut Vec<Find>) {
        let is_nested = self.tables.len() > 1;
        let Some(table) = self.tables.last_mut().filter(|table| !table.cells.is_empty()) else {
            return;
        };
        for texts in side_by_side(std::mem::take(&mut table.cells)) {
            if is_nested && texts.len() <= 3 && table.boxed.len() < 3 {
                table.boxed.push(texts);
                continue;
            }
            let fields = texts.iter().map(|text| Field::new(&tidy(&unescaped(text)))).collect();
            match Row::if_cells(table.line, fields, Shape::Table) {
                Some(row) => self.rows.push(RowLine::Row(row), finds),
                None => self.rows.end(finds),
            }
        }
    }

    fn end_table(&mut self, finds: &mut Vec<Find>) {
        self.end_row(finds);
        let boxed = self.tables.pop().map(|table| table.boxed).unwrap_or_default();
        match self.cell() {
            Some(cell) if !boxed.is_empty() => cell.boxed = boxed,
            _ => self.rows.end(finds),
        }
    }
}

/// Returns the rows of text in one table row. Three nested tables side by side are boxes, and give
/// three rows. In a row of nine cells, a nested table holds pencil marks instead.
fn side_by_side(cells: Vec<Cell>) -> Vec<Vec<String>> {
    let height = cells.iter().map(|cell| cell.boxed.len()).max().unwrap_or(0);
    if height == 0 || cells.len() >= 9 {
        let text = |cell: Cell| cell.text + &cell.boxed.concat().concat();
        return vec![cells.into_iter().map(text).collect()];
    }
    let row = |at| cells.iter().filter_map(|cell| cell.boxed.get(at)).flatten().cloned().collect();
    (0..height).map(row).collect()
}

/// Returns the value of a tag's attribute, or an empty string if it has none.
pub fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    let Some((_, value)) = tag.split_once(&format!(" {name}=")) else { return "" };
    let text = match value.strip_prefix(['"', '\'']) {
        Some(quoted) => quoted.split(['"', '\'']).next(),
        None => value.split([' ', '/']).next(),
    };
    text.unwrap_or_default()
}

/// Decodes the HTML entities that can stand in a cell. The named ones for spaces are dropped, and
/// those for dots and dashes become `.`, a blank.
pub fn unescaped(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let Some((name, rest)) = piece.split_once(';').filter(|(name, _)| !name.contains(' '))
        else {
            plain.extend(["&", piece]);
            continue;
        };
        let code = match name.strip_prefix("#x") {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok(),
            None => name.strip_prefix('#').and_then(|decimal| decimal.parse().ok()),
        };
        match name {
            "lt" => plain.push('<'),
            "gt" => plain.push('>'),
            "quot" => plain.push('"'),
            "nbsp" | "ensp" | "emsp" | "thinsp" => {}
            "middot" | "bull" | "ndash" | "mdash" => plain.push('.'),
            _ => plain.push(code.and_then(char::from_u32).unwrap_or('&')),
        }
        plain += rest;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::unescaped;

    #[test]
    fn a_bare_ampersand_loses_no_text_and_quote_marks_come_back() {
        assert_eq!(unescaped("&gt; 5 &#51; & 7; 8&nbsp;"), "> 5 3 & 7; 8");
    }
}
