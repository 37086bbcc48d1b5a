//! Puzzles that span several lines. Every style is tried, and each line goes to the best find.

use super::rows::{Line, Style};
use super::table::{self, Find, Row};
use super::{Shape, arrays};

/// The finds in the order of their lines.
pub fn read(text: &str, lines: &[&str]) -> Vec<Find> {
    let mut finds = arrays::read(text);
    for style in Style::ALL {
        for rows in runs(lines, style).into_iter().filter(|rows| table::is_worth_reading(rows)) {
            finds.extend(table::read(rows, style.shape()));
        }
    }
    // A stable sort: puzzles in the order of their styles, then the best-founded errors.
    finds.sort_by_key(|find| if find.reading.is_ok() { 0 } else { usize::MAX - find.weight });
    let mut is_taken = vec![false; lines.len() + 1];
    finds.retain(|find| {
        // Several arrays can share a line.
        let is_array = find.reading.as_ref().is_ok_and(|puzzle| puzzle.shape == Shape::Array);
        let is_free = is_array || !is_taken[find.lines.clone()].contains(&true);
        if is_free {
            is_taken[find.lines.clone()].fill(true);
        }
        is_free
    });
    finds.sort_by_key(|find| find.lines.start);
    finds
}

/// Runs of neighbouring rows. Rules and empty lines may stand within a grid.
fn runs<'a>(lines: &[&'a str], style: Style) -> Vec<Vec<Row<'a>>> {
    let mut runs = Vec::new();
    let mut rows: Vec<Row> = Vec::new();
    let mut has_header = false;
    for (line, text) in lines.iter().enumerate() {
        let ends_run = match style.classify(text) {
            Line::Row(fields) => {
                rows.push(Row { line, fields, may_be_rule: false });
                false
            }
            Line::RowOrRule(blank) => {
                rows.push(Row { line, fields: vec![blank; 9], may_be_rule: true });
                false
            }
            Line::Rule => {
                has_header |= style == Style::Barred && rows.len() == 1;
                false
            }
            Line::Empty => is_whole_grid(&rows),
            Line::Prose => true,
        };
        if (ends_run || line + 1 == lines.len()) && !rows.is_empty() {
            // Markdown insists on a header row, which is often left empty.
            if has_header && rows.len() == 10 {
                rows.remove(0);
            }
            runs.push(std::mem::take(&mut rows));
            has_header = false;
        }
    }
    runs
}

/// Whether the last nine rows are alike, so that none of them is a title.
fn is_whole_grid(rows: &[Row]) -> bool {
    let Some(grid) = rows.last_chunk::<9>() else { return false };
    rows.len() > 9 || grid.iter().all(|row| row.fields.len() == grid[8].fields.len())
}
