//! Reads a one-line puzzle that was wrapped: several lines of one width, and a last line that
//! brings the cells to 81.

use crate::engine::Rules;
use crate::engine::solvers::Solver;
use crate::formats::cells::{self, Field, has_digit, is_cell};
use crate::formats::find::Find;
use crate::formats::soundness::has_a_solution;
use crate::formats::{Cause, Shape, small};

/// Shorter lines are rows, or two rows that ran together.
const NARROWEST: usize = 20;
/// Lines up to this width may be the rows of a larger puzzle.
const WIDEST_ROW: usize = 25;

pub struct Wrapped {
    solver: &'static dyn Solver,
    cells: String,
    width: usize,
    first_line: u64,
}

impl Wrapped {
    pub fn new(solver: &'static dyn Solver) -> Self {
        Self { solver, cells: String::new(), width: 0, first_line: 0 }
    }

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
        let fields: Vec<Field> = Field::each(&text).collect();
        if self.width == 36
            && fields.len() != 81
            && let Some(grids) = small::lines((self.first_line..).zip(fields.chunks(36)), 6)
        {
            return finds.extend(grids);
        }
        let has_narrow_lines = self.width <= WIDEST_ROW && text.len() > self.width * 2;
        match cells::puzzle(&fields, Shape::Line) {
            _ if !has_digit(&text) || !cells::is_piece(&fields) => {}
            // The rows of overlapping grids can add up to 81 cells too, so three or more narrow
            // lines count as a puzzle only if it has a solution.
            result if has_narrow_lines => {
                let sound = result.ok().filter(|puzzle| has_a_solution(&puzzle.clues, self.solver));
                finds.push(Find::new(self.first_line, sound.ok_or(Cause::WideRows(self.width))));
            }
            // Pieces of two puzzles can add up to 81 cells too, but their digits nearly always
            // clash. So two lines with a clash are reported as two damaged puzzles.
            Ok(puzzle) if Rules::classic().has_conflict(&puzzle.clues) && self.width > 40 => {
                for (line, cells) in (self.first_line..).zip([self.width, 81 - self.width]) {
                    finds.push(Find::new(line, Err(Cause::CellCount(cells))));
                }
            }
            result => finds.push(Find::new(self.first_line, result)),
        }
    }
}
