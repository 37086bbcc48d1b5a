//! How each cell looks and reads, derived from the board and the overlay on it.

use leptos::prelude::*;

use super::app::App;
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Notes};
use crate::words;
use crate::words::card::{Highlight, Overlay, Spot};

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
    /// And each one's class.
    Notes(DigitSet, [&'static str; 9]),
}

/// Its class, and its name for a screen reader.
fn mark_style(mark: Highlight) -> (&'static str, &'static str) {
    match mark {
        Highlight::Area => ("mark-area", "shaded"),
        Highlight::Involved => ("mark-involved", "highlighted"),
        Highlight::Focus => ("mark-focus", "changed"),
        Highlight::Guess => ("mark-guess", "guess"),
        Highlight::Suspect => ("mark-suspect", "suspect"),
        Highlight::Fault => ("mark-fault", "at fault"),
    }
}

fn spot_class(overlay: &Overlay, candidate: Candidate) -> &'static str {
    match overlay.spots.iter().rfind(|&&(_, it)| it == candidate) {
        None => "",
        Some((Spot::Pattern, _)) => "spot-pattern",
        Some((Spot::On, _)) => "spot-on",
        Some((Spot::Off, _)) => "spot-off",
        Some((Spot::Removed, _)) => "spot-removed",
    }
}

pub fn cell_views(app: App, overlay: &Overlay) -> Vec<CellView> {
    let (board, duplicates) = (app.board.read(), app.duplicates.read());
    let (cursor, marks) = (app.cursor.get(), board.marks());
    let clues = overlay.clues.unwrap_or(board.clues);
    let notes =
        overlay.notes.unwrap_or(if overlay.digits.is_some() { Notes::EMPTY } else { marks.notes });
    let duplicates = if overlay.digits.is_some() { &[] } else { &duplicates[..] };
    let clashing: CellSet = duplicates.iter().flat_map(|it| it.cells).collect();
    let clashing_units: CellSet = duplicates.iter().flat_map(|it| it.unit.cells()).collect();
    // The digit, its class and its name.
    let shown = |cell| {
        let own = marks.digits.get(cell);
        match (clues.get(cell), overlay.digits.or(board.solution)) {
            (Some(clue), _) => Some((clue, "clue", "clue")),
            (_, Some(solved)) if own.is_none() || solved.get(cell) != own => {
                Some((solved.get(cell)?, "solved", "solved"))
            }
            _ => Some((own?, "mine", "my digit")),
        }
    };
    let digit_in = |cell| shown(cell).map(|(digit, ..)| digit);

    let view = |cell: Cell| {
        let mut classes = vec!["cell"];
        let mut label = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
        match shown(cell) {
            Some((digit, class, name)) => {
                classes.push(class);
                label += &format!(", {digit}, {name}");
            }
            None if notes[cell].is_empty() => label += ", empty",
            None => label += &format!(", notes {}", words::list(notes[cell], "and")),
        }
        if clashing.contains(cell) {
            label += ", duplicate";
        }
        if clashing_units.contains(cell) {
            classes.push("in-clash");
        }
        // An overlay's marks are easier to see without the selection's shading.
        if overlay.highlights.is_empty() {
            if cell == cursor || digit_in(cell).is_some() && digit_in(cell) == digit_in(cursor) {
                classes.push("same-digit");
            } else if cursor.peers().contains(cell) {
                classes.push("same-unit");
            }
        }
        if let Some(&(mark, _)) = overlay.highlights.iter().rfind(|(_, cells)| cells.contains(cell))
        {
            let (class, name) = mark_style(mark);
            classes.push(class);
            label += &format!(", {name}");
        }
        let spots = std::array::from_fn(|digit| {
            spot_class(overlay, Candidate::new(cell, Digit::at(digit)))
        });
        CellView {
            content: digit_in(cell).map_or(Content::Notes(notes[cell], spots), Content::Digit),
            is_duplicate: clashing.contains(cell),
            is_selected: cell == cursor,
            class: classes.join(" "),
            label,
        }
    };
    Cell::all().map(view).collect()
}
