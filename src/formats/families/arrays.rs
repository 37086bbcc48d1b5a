//! Reads arrays as programs print them, nested or flat: JSON, Python, NumPy, C and MATLAB.
//!
//! Brackets are not matched up, so that a lost bracket costs only one puzzle. The values between
//! any two brackets are a row or a whole puzzle. Two brackets that open together (`[[`) or close
//! together (`]]`) separate one grid from the next.

use super::records::Records;
use super::tokens::{Token, tokens};
use super::{lost, one_line, word};
use crate::engine::solvers::Solver;
use crate::formats::cells::{self, Field, is_cell};
use crate::formats::find::Find;
use crate::formats::rows::{Row, RowLine, Run, SHORTEST_ROW};
use crate::formats::{Cause, Shape, small};

/// More values than this are a whole puzzle or a damaged one, and not a row.
const LONGEST_ROW: usize = 19;
const MOST_VALUES: usize = 1000;

/// The state of an array that may span many lines.
pub struct Arrays {
    solver: &'static dyn Solver,
    is_open: bool,
    depth: usize,
    /// The values since the last bracket, up to `MOST_VALUES` of them.
    values: Vec<Field>,
    /// The number of values since the last bracket, including any that were not kept.
    count: usize,
    /// The number of the line on which the first of those values stands.
    first_line: u64,
    /// The last bracket or comma, unless a key or a value has come since.
    last: Option<Token<'static>>,
    rows: Run,
    records: Records,
    /// The finds that have not yet been passed to `records`.
    found: Vec<Find>,
}

impl Arrays {
    pub fn new(solver: &'static dyn Solver) -> Self {
        Self {
            solver,
            is_open: false,
            depth: 0,
            values: Vec::new(),
            count: 0,
            first_line: 0,
            last: None,
            rows: Run::new(solver),
            records: Records::default(),
            found: Vec::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether a line continues the open array or starts one.
    pub fn takes(&self, line: &str) -> bool {
        self.is_open && self.is_continued_by(line) || opens_data(line)
    }

    /// Whether a line belongs to the open array. A stray bracket must not swallow the rows of a
    /// spreadsheet or a text grid after it.
    fn is_continued_by(&self, line: &str) -> bool {
        let text = line.trim();
        let is_values = if text.contains(',') {
            self.last.is_some() && !text.contains(",,")
        } else {
            is_numbers(text) && (self.last.is_some() || line.starts_with(' ') && self.count > 0)
        };
        text.is_empty()
            || text.contains(['[', ']', '{', '}', '"', '\''])
            || self.depth > 0 && (is_values || text.contains([')', '%']))
    }

    pub fn push(&mut self, number: u64, line: &str, finds: &mut Vec<Find>) {
        // In JSON Lines, each line stands alone even if the one before was cut short.
        if line.starts_with("{\"") && !matches!(self.last, Some(Token::Open(_))) {
            self.end(finds);
        }
        self.is_open = true;
        for token in tokens(line) {
            match token {
                Token::Open(bracket) => self.open(bracket, finds),
                Token::Close(bracket) => self.close(bracket, finds),
                Token::Comma => self.comma(number),
                Token::Key(key) => {
                    self.end_grids(finds);
                    self.records.key(key);
                    self.last = None;
                }
                Token::Value(value) => self.value(number, value, finds),
            }
        }
    }

    /// Adds to `finds` the grids whose rows have all arrived, and leaves the array open for more.
    pub fn pause(&mut self, finds: &mut Vec<Find>) {
        self.rows.pause(&mut self.found);
        self.hand_over(finds);
        self.records.release(finds);
    }

    pub fn end(&mut self, finds: &mut Vec<Find>) {
        if std::mem::take(&mut self.is_open) {
            self.end_grids(finds);
            self.records.end(finds);
            (self.depth, self.last) = (0, None);
        }
    }

    fn open(&mut self, bracket: char, finds: &mut Vec<Find>) {
        self.end_values(finds);
        if matches!(self.last, Some(Token::Open(_))) {
            self.end_grids(finds);
        }
        if bracket == '{' {
            self.records.open(finds);
        }
        self.depth += 1;
        self.last = Some(Token::Open(bracket));
    }

    fn close(&mut self, bracket: char, finds: &mut Vec<Find>) {
        if self.count == 0 {
            self.end_grids(finds)
        } else {
            self.end_values(finds)
        }
        if bracket == '}' {
            self.records.close(finds);
        }
        self.depth = self.depth.saturating_sub(1);
        self.last = Some(Token::Close(bracket));
    }

    fn comma(&mut self, number: u64) {
        let follows_value = self.last.is_none();
        if !follows_value && self.count > 0 || matches!(self.last, Some(Token::Open(_))) {
            self.add(number, Field::EMPTY);
        }
        self.last = Some(Token::Comma);
    }

    fn value(&mut self, number: u64, value: &str, finds: &mut Vec<Find>) {
        self.last = None;
        self.records.value(value);
        let is_cells = value.chars().all(is_cell) && matches!(Field::new(value), Field::Word(_));
        if let Some(found) =
            one_line::read(number, value, self.solver).filter(|_| value.len() >= word::SHORTEST)
        {
            self.end_grids(finds);
            for find in found {
                self.records.add(find, finds);
            }
        } else if lost::is_rounded(value) {
            self.end_grids(finds);
            self.records.add(Find::new(number, Err(Cause::Rounded)), finds);
        } else if is_cells && value.len() > LONGEST_ROW && cells::has_digit(value) {
            self.end_grids(finds);
            if cells::is_piece(&Field::each(value).collect::<Vec<_>>()) {
                self.records.add(Find::new(number, Err(Cause::CellCount(value.len()))), finds);
            }
        } else if is_cells && value.len() > 7 {
            self.add_row(number, Field::each(value).collect(), finds);
        } else {
            self.add(number, Field::new(value));
        }
    }

    fn add(&mut self, number: u64, field: Field) {
        if self.count == 0 {
            self.first_line = number;
        }
        self.count += 1;
        if self.count <= MOST_VALUES {
            self.values.push(field);
        }
    }

    /// Reads the values since the last bracket as a row or a whole puzzle.
    fn end_values(&mut self, finds: &mut Vec<Find>) {
        let count = std::mem::take(&mut self.count);
        let values = std::mem::take(&mut self.values);
        let others = values.iter().filter(|value| value.digit().is_none() && !value.is_blank());
        let is_cells =
            others.count() * 4 < values.len() || count == 81 && cells::strays(&values) < 2;
        if count < SHORTEST_ROW || !is_cells {
            return;
        }
        if count <= LONGEST_ROW {
            return self.add_row(self.first_line, values, finds);
        }
        self.rows.end(&mut self.found);
        let small = small::puzzle(&values, Shape::Array);
        let result = small.map_or_else(|| cells::puzzle(&values, Shape::Array), Ok);
        let result = if count > MOST_VALUES { Err(Cause::CellCount(count)) } else { result };
        self.found.push(Find::new(self.first_line, result));
        self.hand_over(finds);
    }

    fn add_row(&mut self, number: u64, fields: Vec<Field>, finds: &mut Vec<Find>) {
        self.rows.push(RowLine::Row(Row::new(number, fields, Shape::Array)), &mut self.found);
        self.hand_over(finds);
    }

    fn end_grids(&mut self, finds: &mut Vec<Find>) {
        self.end_values(finds);
        self.rows.end(&mut self.found);
        self.hand_over(finds);
    }

    fn hand_over(&mut self, finds: &mut Vec<Find>) {
        for find in self.found.drain(..) {
            self.records.add(find, finds);
        }
    }
}

fn is_numbers(line: &str) -> bool {
    !Field::new(line).is_stray()
        || line.chars().all(|symbol| is_cell(symbol) || " \t;".contains(symbol))
}

/// Whether a bracket in the line opens data, rather than an aside, a footnote or a smiley.
fn opens_data(line: &str) -> bool {
    memchr::memchr3_iter(b'[', b'{', b'(', line.as_bytes()).any(|at| {
        let (bracket, inside) = (line.as_bytes()[at], &line[at + 1..]);
        let before = line[..at].chars().next_back().unwrap_or(' ');
        let inside = &inside[..inside.floor_char_boundary(200)];
        let start: Vec<Token> = tokens(inside).take(9).collect();
        let is_listed = |token: &&Token| match token {
            Token::Value(value) => !Field::new(value).is_stray(),
            _ => **token == Token::Comma,
        };
        let listed = start.iter().filter(is_listed).count();
        let is_data = match (bracket, &start[..]) {
            (b'(', _) => listed == 9,
            (_, []) => inside.is_empty() || inside.starts_with(' '),
            (b'{', [Token::Key(_), ..]) => true,
            (_, [Token::Value(_), ..]) if inside.trim_start().starts_with(['"', '\'']) => true,
            // The line ends after one cell, or after cells and a comma, so the array may continue
            // on the next line.
            (_, [_] | [.., Token::Comma]) if listed == start.len() => true,
            _ => listed >= 7,
        };
        is_data && (before.is_alphabetic() || " \t=:>([{`".contains(before))
    })
}
