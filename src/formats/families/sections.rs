//! The `[Name]` sections of an `.sdk` file.

use crate::formats::find::Label;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    /// `[Puzzle]`, or any name that is only a title.
    #[default]
    Puzzles,
    State,
    PencilMarks,
    /// Digits that are no part of a position.
    Ignored,
}

impl Section {
    pub fn named(line: &str) -> Option<Self> {
        let name = line.strip_prefix('[')?.strip_suffix(']')?;
        let is_name = name.chars().take_while(|it| it.is_alphabetic()).count() > 2
            && !name.contains([',', '[', '"'])
            && name.split(' ').count() < 5
            && name.len() < 40;
        is_name.then(|| match &name.to_ascii_lowercase().replace(' ', "")[..] {
            "state" => Self::State,
            "pencilmarks" => Self::PencilMarks,
            name if name.contains("colour") || name.contains("color") => Self::Ignored,
            _ => Self::Puzzles,
        })
    }

    pub fn label(self) -> Option<Label> {
        match self {
            Self::State => Some(Label::State),
            Self::PencilMarks => Some(Label::Notes),
            Self::Puzzles | Self::Ignored => None,
        }
    }
}
