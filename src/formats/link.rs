//! This page's links: `#p=GRID`, then `&d=GRID` for the player's digits and `&n=` for notes.

use super::{Cause, Puzzle, Shape};
use crate::engine::{Cell, Grid, Notes, ParseGridError, Progress};

pub fn write(clues: &Grid, progress: &Progress) -> String {
    let mut fragment = format!("#p={clues}");
    if progress.digits != Grid::EMPTY {
        fragment += &format!("&d={}", progress.digits);
    }
    if progress.notes != Notes::EMPTY {
        fragment += &format!("&n={}", String::from(progress.notes));
    }
    fragment
}

/// Reads what follows the `#`. `None` if that names no puzzle. Unknown parts are left for later
/// versions to use.
pub fn read(fragment: &str) -> Option<Result<Puzzle, Cause>> {
    let fragment = percent_decoded(fragment);
    let part = |name: &str| fragment.split('&').find_map(|part| part.strip_prefix(name));
    let puzzle = clues(part("p=")?).and_then(|clues| {
        let digits = part("d=").map_or(Some(Grid::EMPTY), |digits| digits.parse().ok());
        let notes = part("n=").map_or(Some(Notes::EMPTY), Notes::from_text);
        let (digits, notes) = digits.zip(notes).ok_or(Cause::BrokenProgress)?;
        Ok(Puzzle::new(clues, Shape::Link).with_progress(Progress { digits, notes }))
    });
    Some(puzzle)
}

fn clues(text: &str) -> Result<Grid, Cause> {
    text.parse().map_err(|error| match (error, text.chars().count()) {
        (ParseGridError::Character(stray), 81) => {
            let cell = Cell::at(text.chars().position(|it| it == stray).unwrap_or(0));
            Cause::BadCell { cell, text: stray.into() }
        }
        (_, length) => Cause::CellCount(length),
    })
}

pub(super) fn percent_decoded(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut decoded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()).filter(u8::is_ascii) {
            Some(byte) => decoded.extend([char::from(byte)].into_iter().chain(piece[2..].chars())),
            None => decoded.extend(['%'].into_iter().chain(piece.chars())),
        }
    }
    decoded
}
