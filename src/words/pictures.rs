//! The messages that say why a picture gave no puzzle, and what to try. Each fits the page's status
//! line.

use crate::vision::{MOST_PIXELS, Refusal};

/// A picture file with more bytes than this is refused unread.
pub const MOST_BYTES: u64 = 150_000_000;

/// Why the page or the command could not decode a picture file.
#[derive(Debug, thiserror::Error)]
pub enum Undecodable {
    #[error("This is not a JPEG, PNG or WebP picture.")]
    OtherKind,
    #[error("This picture is damaged or incomplete.")]
    Damaged,
    #[error("This browser cannot open this HEIC picture. Try a screenshot of it.")]
    Heic,
    #[error("This browser’s privacy setting scrambles pictures. Try another browser.")]
    Scrambled,
    #[error(
        "This picture is too large. The limit is {} megapixels and {} MB.",
        MOST_PIXELS / 1_000_000,
        MOST_BYTES / 1_000_000
    )]
    TooLarge,
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoGrid => "No Sudoku grid found. Try closer, in even light.".into(),
        Refusal::Empty => "The grid is empty, or too blurred to read.".into(),
        Refusal::CutOff => "Part of the grid is cut off. Try from further back.".into(),
        Refusal::OtherSize(side) => format!("This grid is {side} by {side}. Only 9 by 9 is read."),
        Refusal::TooManyCells => "This grid has more cells than 9 by 9.".into(),
        Refusal::NoGridThere => "No Sudoku grid within those corners.".into(),
    }
}
