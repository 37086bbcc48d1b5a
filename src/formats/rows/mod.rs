//! Grids that have a line, an array or a table row for each of their rows.
//!
//! A run of rows is `trim`med of labels, margins and rules, and then `split` into grids. What is
//! left over is a `fragment`.

mod clean;
mod fragment;
mod row;
mod split;
mod text;
mod trim;

use super::cells::{self, Field};
use super::find::Find;
use super::{Cause, Shape};
pub use row::{Row, RowLine, SHORTEST_ROW};
use split::Tail;
use trim::Entry;

/// A longer run is read in windows of this many rows.
const WINDOW: usize = 2048;
/// A window's last rows wait for the next one, which may show that they are out of step.
const OVERLAP: usize = 180;

/// Neighbouring rows of one kind.
#[derive(Default)]
pub struct Run {
    rows: Vec<Row>,
    /// What stands between the last row and the next.
    gap: Gap,
    /// How many rows have come since an empty line.
    paragraph: usize,
    /// How many empty rows part its grids, if a part of the run has been read and showed that.
    spacing: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Gap {
    has_empty_line: bool,
    rules: u8,
}

impl Run {
    pub fn push(&mut self, line: RowLine, finds: &mut Vec<Find>) {
        match line {
            RowLine::Row(row) if !row.is_spaces() || self.may_have_spaces_for_blanks() => {
                self.add(row, finds)
            }
            RowLine::Rule => self.gap.rules = self.gap.rules.saturating_add(1),
            // Within a grid, empty lines part rows or bands.
            _ if self.paragraph > 4 => self.end(finds),
            _ => (self.gap.has_empty_line, self.paragraph) = (true, 0),
        }
    }

    pub fn pause(&mut self, finds: &mut Vec<Find>) {
        self.read(Tail::Open { overlap: 0 }, finds);
    }

    pub fn end(&mut self, finds: &mut Vec<Find>) {
        if !self.rows.is_empty() {
            self.read(Tail::Closed, finds);
        }
        (self.gap, self.paragraph, self.spacing) = (Gap::default(), 0, None);
    }

    fn may_have_spaces_for_blanks(&self) -> bool {
        let mut fields = self.rows.iter().rev().take(9).flat_map(|row| &row.fields);
        fields.all(|field| *field == Field::EMPTY || field.digit().is_some())
    }

    /// That of its last row with a digit: a line of dashes fits in anywhere.
    fn shape(&self) -> Option<Shape> {
        self.rows.iter().rev().take(9).find(|row| row.is_filled).map(|row| row.shape)
    }

    fn add(&mut self, mut row: Row, finds: &mut Vec<Find>) {
        if row.is_filled && self.shape().is_some_and(|shape| shape != row.shape) {
            self.end(finds);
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
        let table = trim::trim(&self.rows);
        let entries = &table.entries[..];
        let split = split::split(entries, self.spacing, tail);
        let mut read = 0;
        for grid in &split.grids {
            fragment::report(&table, read..grid.start, &split.possible, finds);
            finds.push(read_grid(&split::nine_rows(&entries[grid.clone()]), table.shape));
            read = grid.end;
        }
        let is_stuck = self.rows.len() >= WINDOW && read < OVERLAP;
        if tail == Tail::Closed || is_stuck {
            fragment::report(&table, read..entries.len(), &split.possible, finds);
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

fn read_grid(rows: &[&Entry; 9], shape: Shape) -> Find {
    if let Some((at, row)) = rows.iter().enumerate().find(|(_, row)| row.fields.len() != 9) {
        return Find::new(row.line, Err(Cause::RowLength { row: at + 1, cells: row.fields.len() }));
    }
    let reading = cells::puzzle(rows.iter().flat_map(|row| row.fields.iter()), shape);
    let row = if let Err(Cause::BadCell { cell, .. }) = &reading { cell.row() } else { 0 };
    Find::new(rows[row].line, reading)
}
