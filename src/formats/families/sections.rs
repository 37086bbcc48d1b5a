//! Reads the `[Name]` sections of an `.sdk` file.

use crate::engine::{Cell, Digit};
use crate::formats::ReadPuzzle;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    /// `[Puzzle]`, or any name that is only a title.
    #[default]
    Puzzles,
    State,
    /// Nine lines of notes between commas. The number says how many lines have been read.
    PencilMarks(usize),
    /// A grid of the cells' colours may come next. The name may also be just a heading.
    Colours,
}

impl Section {
    pub fn named(line: &str) -> Option<Self> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?;
        let is_name = name.chars().take_while(|symbol| symbol.is_alphabetic()).count() > 2
            && !name.contains([',', '[', '"'])
            && name.split(' ').count() < 5
            && name.len() < 40;
        is_name.then(|| match &name.to_ascii_lowercase().replace(' ', "")[..] {
            "state" => Self::State,
            "pencilmarks" => Self::PencilMarks(0),
            name if name.contains("colour") || name.contains("color") => Self::Colours,
            _ => Self::Puzzles,
        })
    }
}

/// Adds one line of the `[PencilMarks]` section to a puzzle, as the notes of that row.
pub fn add_notes(puzzle: &mut ReadPuzzle, row: usize, line: &str) {
    let fields: Vec<&str> = line.split(',').take(10).collect();
    if row < 9 && fields.len() >= 9 {
        let mut marks = puzzle.marks().clone();
        for (column, field) in fields[..9].iter().enumerate() {
            marks.notes[Cell::new(row, column)] =
                field.chars().filter_map(Digit::from_char).collect();
        }
        puzzle.set_marks(marks);
    }
}
