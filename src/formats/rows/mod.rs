//! Grids that have a line, an array or a table row for each of their rows.
//!
//! A run of rows is `trim`med of labels, margins and rules, and then `split` into grids. What is
//! left over is a `fragment`. Where a sheet's empty edges leave a choice, `placement` makes it.

mod clean;
mod fragment;
mod grid;
mod line;
mod placement;
mod row;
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
/// A window's last rows wait for the next one, which may show that they are out of step.
const OVERLAP: usize = 180;
/// More empty rows than this, one after another, say nothing new, and are not kept.
const MOST_EMPTY_ROWS: usize = 24;

/// Neighbouring rows of one kind.
pub struct Run {
    solver: &'static dyn Solver,
    rows: Vec<Row>,
    /// These rows came before an empty line and are too few for a grid. The next may complete them.
    unfinished: Vec<Row>,
    /// What stands between the last row and the next.
    gap: Gap,
    /// How many rows have come since an empty line.
    paragraph: usize,
    /// How many empty rows part its grids, if a part of the run has been read and showed that.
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
        // Within a grid, empty lines part rows or bands.
        if self.paragraph <= 4 {
            (self.gap.has_empty_line, self.paragraph) = (true, 0);
        } else if self.rows.len() < 9 && self.spacing.is_none() {
            self.unfinished = std::mem::take(&mut self.rows);
            (self.gap, self.paragraph) = (Gap { has_empty_line: true, rules: 0 }, 0);
        } else {
            self.end(finds);
        }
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

    /// Returns the shape of the last row with a digit, since a line of dashes fits in anywhere.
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

    /// Reads the rows that are settled, and keeps the others.
    fn read(&mut self, tail: Tail, finds: &mut Vec<Find>) {
        self.report_unfinished(finds);
        let table = trim::trim(&self.rows);
        let entries = &table.entries[..];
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
            // A sheet's last grid may have lost its empty last rows.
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

/// Returns the puzzle in nine rows whose empty lines part neither all rows nor all bands.
fn broken_grid(rows: &[Row], solver: &dyn Solver) -> Option<Find> {
    // Rules of dashes and a header count as rows until they are trimmed.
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
