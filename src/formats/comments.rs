//! Finds puzzles in lines that start with `#` or `//`.
//!
//! They count as puzzles only in a text that has no others. Otherwise the reader skips them, with a
//! warning.

use super::cells::is_sheet_error;
use super::families::one_line;
use super::find::Find;
use super::rows::{RowLine, Run};
use crate::engine::solvers::Solver;

/// Collects the puzzles in comment lines, until the reader takes them.
pub struct Comments {
    solver: &'static dyn Solver,
    rows: Run,
    finds: Vec<Find>,
}

impl Comments {
    pub fn new(solver: &'static dyn Solver) -> Self {
        Self { solver, rows: Run::new(solver), finds: Vec::new() }
    }

    pub fn push(&mut self, number: u64, line: &str) {
        let text = line.trim_start_matches(['#', '/']).trim_start();
        if let Some(finds) = one_line::read(number, text, self.solver) {
            self.rows.end(&mut self.finds);
            self.finds.extend(finds);
        } else if let Some(row) = RowLine::read(number, text) {
            self.rows.push(row, &mut self.finds);
        } else {
            self.rows.end(&mut self.finds);
        }
    }

    pub fn count(&self) -> usize {
        self.finds.len()
    }

    pub fn take(&mut self) -> Vec<Find> {
        self.rows.end(&mut self.finds);
        std::mem::take(&mut self.finds)
    }
}

pub fn is_comment(line: &str, solver: &dyn Solver) -> bool {
    let Some(rest) = line.strip_prefix('#') else { return line.starts_with("//") };
    let first_field = line.split([',', ';', '\t']).next().unwrap_or_default();
    let is_data =
        rest.starts_with("p=") || is_numbered(rest, solver) || is_sheet_error(first_field);
    // A line without letters or digits, such as `#####`, is a grid's border and not a comment. The
    // exception is an empty row that was commented out, as in `# . . .`.
    let has_content = line.contains(char::is_alphanumeric) || rest.starts_with(" .");
    has_content && !is_data && !RowLine::is_marked_row(line)
}

/// Whether the text after a `#` is a number and a puzzle, as in "#12 ..3.5…". Such a line is not a
/// comment.
fn is_numbered(rest: &str, solver: &dyn Solver) -> bool {
    let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
    (1..8).contains(&digits)
        && rest[digits..].trim_start_matches(['.', ':', ')']).starts_with([' ', '\t', ',', ';'])
        && one_line::read(0, rest, solver).is_some()
}
