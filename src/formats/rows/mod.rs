//! Reads grids that have one line, one array or one table row for each of their nine rows.
//!
//! Neighbouring rows are collected in a [`Run`], since no row shows by itself where a grid starts.
//! When the run ends, it is read in four steps:
//!
//! 1. `trim` removes labels, margins and *rules*, which are drawn lines such as `---+---+---`.
//! 2. `split` decides which rows make each grid.
//! 3. `grid` reads those rows as a puzzle. Where a spreadsheet's empty edges leave a choice,
//!    `placement` makes it.
//! 4. `fragment` reports the rows that are left over.
//!
//! For example, 18 rows of nine cells give two puzzles. If the second puzzle has lost a row, the
//! digits usually show where the first ends, and the result is one puzzle and "8 rows, not 9".
//!
//! A grid is read only if its rows are certain, and leftover rows that look like a puzzle are
//! always reported. A long run is read in windows, so memory stays bounded.

mod clean;
mod fragment;
mod grid;
mod line;
mod placement;
mod row;
mod small_grids;
mod split;
mod text;
mod trim;

use super::Shape;
use super::cells::Field;
use super::find::Find;
use super::soundness::has_one_solution;
use crate::engine::solvers::Solver;
use grid::read_grid;
pub use line::RowLine;
use row::Gap;
pub use row::{Row, SHORTEST_ROW};
use split::Tail;
pub use text::is_date;
use trim::{Entry, Kind, Table};

/// A longer run is read in windows of this many rows.
const WINDOW: usize = 2048;
/// This many rows at a window's end wait for the next window, which may show that a row is missing
/// among them.
const OVERLAP: usize = 180;
/// At most this many empty rows are kept one after another. More would not change the result.
const MOST_EMPTY_ROWS: usize = 24;

/// Neighbouring rows of one format, which may hold any number of grids.
pub struct Run {
    solver: &'static dyn Solver,
    rows: Vec<Row>,
    /// Rows before an empty line that are too few for a grid. The rows after that line may complete
    /// them.
    unfinished: Vec<Row>,
    /// What stands between the last row and the next.
    gap: Gap,
    /// How many rows have come since the last empty line.
    paragraph: usize,
    /// How many empty rows separate the grids, once an earlier part of the run has shown that.
    spacing: Option<usize>,
}

impl Run {
    pub fn new(solver: &'static dyn Solver) -> Self {
        Self {
            solver,
            rows: Vec::new(),
            unfinished: Vec::new(),
            gap: Gap::default(),
            paragraph: 0,
            spacing: None,
        }
    }

    pub fn push(&mut self, line: RowLine, finds: &mut Vec<Find>) {
        match line {
            RowLine::Row(row) if !row.is_spaces() || self.may_have_spaces_for_blanks() => {
                self.add(row, finds)
            }
            RowLine::Rule => self.gap.rules = self.gap.rules.saturating_add(1),
            _ => self.end_paragraph(finds),
        }
    }

    fn end_paragraph(&mut self, finds: &mut Vec<Find>) {
        self.take_broken_grid(finds);
        // An empty line after so few rows separates the rows or bands of one grid.
        if self.paragraph <= 4 && !self.has_whole_small_grids() {
            (self.gap.has_empty_line, self.paragraph) = (true, 0);
        } else if self.rows.len() < 9 && self.spacing.is_none() {
            self.unfinished = std::mem::take(&mut self.rows);
            (self.gap, self.paragraph) = (Gap { has_empty_line: true, rules: 0 }, 0);
        } else {
            self.end(finds);
        }
    }

    fn has_whole_small_grids(&self) -> bool {
        self.rows.len() <= 4
            && self.rows.first().is_some_and(|row| row.fields.len() != 9)
            && small_grids::read(&trim::trim(&self.rows), false).is_some()
    }

    /// Reads nine rows with a stray empty line among them. Pieces of two puzzles can add up to nine
    /// rows too, but hardly to a puzzle with one solution.
    fn take_broken_grid(&mut self, finds: &mut Vec<Find>) {
        if self.rows.is_empty() {
            return;
        }
        let earlier = self.unfinished.len();
        self.rows.splice(..0, self.unfinished.drain(..));
        if let Some(find) = broken_grid(&self.rows, self.solver) {
            finds.push(find);
            *self = Self::new(self.solver);
        } else {
            self.unfinished.extend(self.rows.drain(..earlier));
            self.report_unfinished(finds);
        }
    }

    fn report_unfinished(&mut self, finds: &mut Vec<Find>) {
        if !self.unfinished.is_empty() {
            let rows = std::mem::take(&mut self.unfinished);
            Self { rows, ..Self::new(self.solver) }.read(Tail::Closed, finds);
        }
    }

    /// Reads the grids whose rows have all arrived, and leaves the run open for more rows.
    pub fn pause(&mut self, finds: &mut Vec<Find>) {
        self.read(Tail::Open { overlap: 0 }, finds);
    }

    pub fn end(&mut self, finds: &mut Vec<Find>) {
        self.take_broken_grid(finds);
        self.report_unfinished(finds);
        if !self.rows.is_empty() {
            self.read(Tail::Closed, finds);
        }
        (self.gap, self.paragraph, self.spacing) = (Gap::default(), 0, None);
    }

    fn may_have_spaces_for_blanks(&self) -> bool {
        let mut fields = self.rows.iter().rev().take(9).flat_map(|row| &row.fields);
        fields.all(|field| *field == Field::EMPTY || field.digit().is_some())
    }

    /// Returns the shape of the last row with a digit. A row without one, such as a line of dashes,
    /// may belong to any format.
    fn shape(&self) -> Option<Shape> {
        self.rows.iter().rev().take(9).find(|row| row.is_filled).map(|row| row.shape)
    }

    fn add(&mut self, mut row: Row, finds: &mut Vec<Find>) {
        if row.is_filled && self.shape().is_some_and(|shape| shape != row.shape) {
            self.end(finds);
        }
        let is_empty = |row: &Row| row.fields.iter().all(|field| *field == Field::EMPTY);
        let last_rows = self.rows.last_chunk::<MOST_EMPTY_ROWS>();
        if is_empty(&row) && last_rows.is_some_and(|rows| rows.iter().all(is_empty)) {
            return;
        }
        row.gap = std::mem::take(&mut self.gap);
        self.rows.push(row);
        self.paragraph += 1;
        if self.rows.len() >= WINDOW {
            self.read(Tail::Open { overlap: OVERLAP }, finds);
        }
    }

    /// Reads the rows whose grids are certain. If more rows may follow, it keeps the others.
    fn read(&mut self, tail: Tail, finds: &mut Vec<Find>) {
        self.report_unfinished(finds);
        let table = trim::trim(&self.rows);
        let entries = &table.entries[..];
        if let Some((grids, read)) = small_grids::read(&table, tail != Tail::Closed) {
            finds.extend(grids);
            let unread = entries.get(read).map_or(self.rows.len(), |entry| entry.index);
            self.rows.drain(..unread);
            return;
        }
        let split = split::split(entries, self.spacing, tail);
        let is_alone = self.spacing.is_none() && split.grids.len() <= 1;
        if is_alone
            && tail == Tail::Closed
            && split.grids.is_empty()
            && let Some(find) = placed(&table, entries, true, self.solver)
        {
            finds.push(find);
            return self.rows.clear();
        }
        let mut read = 0;
        for grid in &split.grids {
            fragment::report(&table, read..grid.start, &split.possible, self.solver, finds);
            let rows = &entries[grid.clone()];
            // A spreadsheet's last grid may have lost its empty last rows.
            let is_last = grid.end == entries.len();
            let moved = if is_last || is_alone {
                placed(&table, rows, is_alone, self.solver)
            } else {
                None
            };
            finds.push(
                moved.unwrap_or_else(|| {
                    read_grid(&split::nine_rows(rows), table.shape, self.solver)
                }),
            );
            read = grid.end;
        }
        let is_stuck = self.rows.len() >= WINDOW && read < OVERLAP;
        if tail == Tail::Closed || is_stuck {
            fragment::report(&table, read..entries.len(), &split.possible, self.solver, finds);
            self.spacing = None;
            return self.rows.clear();
        }
        if split.grids.len() > 1 {
            self.spacing = Some(split.spacing);
        }
        let unread = entries[..read].last().map_or(0, |entry| entry.index + 1);
        self.rows.drain(..unread);
    }
}

/// Chooses where a grid lies among the empty edges of a spreadsheet or a table, if there is a
/// choice.
fn placed(
    table: &Table,
    rows: &[Entry],
    may_move_sideways: bool,
    solver: &dyn Solver,
) -> Option<Find> {
    let has_margins = matches!(table.shape, Shape::Spreadsheet | Shape::Table);
    let first = rows.iter().position(|row| row.kind != Kind::Header)?;
    placement::place(
        rows.get(first..).filter(|_| has_margins)?,
        table.shape,
        may_move_sideways,
        solver,
    )
}

/// Returns the puzzle in nine rows that have an empty line in an odd place, if it has one solution.
fn broken_grid(rows: &[Row], solver: &dyn Solver) -> Option<Find> {
    // Rules of dashes and a header count as rows until they are trimmed, so there may be over nine.
    if !(9..=14).contains(&rows.len()) {
        return None;
    }
    let parts = || rows.chunk_by(|_, next| !next.gap.has_empty_line).map(<[Row]>::len);
    if parts().count() == 1 || parts().all(|part| part == 1) || parts().all(|part| part == 3) {
        return None;
    }
    let table = trim::trim(rows);
    let entries: Vec<&Entry> = table.entries.iter().collect();
    let find = read_grid(entries.as_array()?, table.shape, solver);
    find.result.as_ref().is_ok_and(|puzzle| has_one_solution(&puzzle.clues, solver)).then_some(find)
}
