//! How each cell looks and reads, derived from the board and the picture on it.

use leptos::prelude::*;

use super::app::App;
use crate::engine::{Cell, CellSet, Digit};

#[derive(Clone, PartialEq)]
pub struct CellView {
    pub digit: Option<Digit>,
    pub is_duplicate: bool,
    pub is_selected: bool,
    pub class: String,
    /// What a screen reader says.
    pub label: String,
}

pub fn cell_views(app: App) -> Vec<CellView> {
    let (board, picture, validation) =
        (app.board.read(), app.picture.read(), app.validation.read());
    let cursor = app.cursor.get();
    let clashing = validation.clashing_cells();
    let clashing_units: CellSet =
        validation.duplicates.iter().flat_map(|duplicate| duplicate.unit.cells()).collect();
    let shown = |cell| {
        let clue = board.clues.get(cell).map(|digit| (digit, "clue"));
        clue.or_else(|| Some((picture.digits.or(board.solution)?.get(cell)?, "solved")))
    };

    let view = |cell: Cell| {
        let mut classes = vec!["cell"];
        let mut label = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
        match shown(cell) {
            Some((digit, kind)) => {
                classes.push(kind);
                label += &format!(", {digit}, {kind}");
            }
            None => label += ", empty",
        }
        if clashing.contains(cell) {
            label += ", duplicate";
        }
        if clashing_units.contains(cell) {
            classes.push("in-clash");
        }
        for (mark, _) in picture.marks.iter().filter(|(_, cells)| cells.contains(cell)) {
            classes.push(mark.class());
            label += &format!(", {}", mark.name());
        }
        CellView {
            digit: shown(cell).map(|(digit, _)| digit),
            is_duplicate: clashing.contains(cell),
            is_selected: cell == cursor,
            class: classes.join(" "),
            label,
        }
    };
    Cell::all().map(view).collect()
}
