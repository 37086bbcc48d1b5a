//! A one-line puzzle that was wrapped: lines of one width, and a last one that makes it 81.

use crate::formats::cells::{self, Field, has_digit, is_cell};
use crate::formats::find::Find;
use crate::formats::{Cause, Shape};

/// Shorter lines are rows, or two rows that ran together.
const NARROWEST: usize = 20;

#[derive(Default)]
pub struct Wrapped {
    cells: String,
    width: usize,
    first_line: u64,
}

impl Wrapped {
    pub fn is_open(&self) -> bool {
        !self.cells.is_empty()
    }

    pub fn takes(&self, line: &str) -> bool {
        let starts = (NARROWEST..81).contains(&line.len())
            && (has_digit(line) || line.len() == 27 && line.starts_with(['.', '0']));
        (starts || self.is_continued_by(line)) && line.chars().all(is_cell)
    }

    fn is_continued_by(&self, line: &str) -> bool {
        self.is_open() && line.len() == self.width.min(81 - self.cells.len())
    }

    pub fn push(&mut self, number: u64, line: &str, finds: &mut Vec<Find>) {
        if !self.is_continued_by(line) {
            self.end(finds);
            (self.width, self.first_line) = (line.len(), number);
        }
        self.cells += line;
        if self.cells.len() == 81 {
            self.end(finds);
        }
    }

    pub fn end(&mut self, finds: &mut Vec<Find>) {
        if !self.is_open() {
            return;
        }
        let text = std::mem::take(&mut self.cells);
        match cells::puzzle(&Field::each(&text).collect::<Vec<_>>(), Shape::Line) {
            _ if !has_digit(&text) => {}
            // The ends of two puzzles can add up to 81 too, but they hardly fit together.
            Ok(puzzle) if puzzle.clues.has_duplicates() && self.width > 40 => {
                let parts = (self.first_line..).zip([self.width, 81 - self.width]);
                finds.extend(parts.map(|(line, it)| Find::new(line, Err(Cause::CellCount(it)))));
            }
            reading => finds.push(Find::new(self.first_line, reading)),
        }
    }
}
