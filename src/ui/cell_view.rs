//! How each cell looks and reads, derived from the board and the picture on it.

use leptos::prelude::*;

use super::app::App;
use crate::engine::{Cell, CellSet, Digit, DigitSet};
use crate::words;

#[derive(Clone, PartialEq)]
pub struct CellView {
    pub content: Content,
    pub is_duplicate: bool,
    pub is_selected: bool,
    pub class: String,
    /// What a screen reader says.
    pub label: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Digit(Digit),
    Notes(DigitSet),
}

pub fn cell_views(app: App) -> Vec<CellView> {
    let (board, picture, clashes) = (app.board.read(), app.picture.read(), app.clashes.read());
    let (cursor, progress) = (app.cursor.get(), board.progress());
    let clashing = clashes.clashing_cells();
    let clashing_units: CellSet =
        clashes.duplicates.iter().flat_map(|it| it.unit.cells()).collect();
    // The digit, its class and its name.
    let shown = |cell| {
        let own = progress.digits.get(cell);
        match (board.clues.get(cell), picture.digits.or(board.solution)) {
            (Some(clue), _) => Some((clue, "clue", "clue")),
            (_, Some(solved)) if own.is_none() || solved.get(cell) != own => {
                Some((solved.get(cell)?, "solved", "solved"))
            }
            _ => Some((own?, "mine", "my digit")),
        }
    };
    let digit_in = |cell| shown(cell).map(|(digit, ..)| digit);
    let notes_in =
        |cell| if picture.digits.is_some() { DigitSet::EMPTY } else { progress.notes[cell] };

    let view = |cell: Cell| {
        let mut classes = vec!["cell"];
        let mut label = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
        match shown(cell) {
            Some((digit, class, name)) => {
                classes.push(class);
                label += &format!(", {digit}, {name}");
            }
            None if notes_in(cell).is_empty() => label += ", empty",
            None => label += &format!(", notes {}", words::list(notes_in(cell), "and")),
        }
        if clashing.contains(cell) {
            label += ", duplicate";
        }
        if clashing_units.contains(cell) {
            classes.push("in-clash");
        }
        // A picture's marks are easier to see without the selection's shading.
        if picture.marks.is_empty() {
            if cell == cursor || digit_in(cell).is_some() && digit_in(cell) == digit_in(cursor) {
                classes.push("same-digit");
            } else if cursor.peers().contains(cell) {
                classes.push("same-unit");
            }
        }
        for (mark, _) in picture.marks.iter().filter(|(_, cells)| cells.contains(cell)) {
            classes.push(mark.class());
            label += &format!(", {}", mark.name());
        }
        CellView {
            content: digit_in(cell).map_or(Content::Notes(notes_in(cell)), Content::Digit),
            is_duplicate: clashing.contains(cell),
            is_selected: cell == cursor,
            class: classes.join(" "),
            label,
        }
    };
    Cell::all().map(view).collect()
}
