//! The messages that say why a picture gave no puzzle, and what to try. Each fits the page's status
//! line.

use super::count;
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

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoGrid => "No Sudoku grid found. Try closer, in even light.".into(),
        Refusal::SeveralGrids(grids) => {
            format!("This picture has {} grids. Choose one.", grids.len())
        }
        Refusal::TooFewDigits(0) => "The grid is empty.".into(),
        Refusal::TooFewDigits(found) => {
            format!("The grid has only {}, too few for a puzzle.", count(*found, "digit"))
        }
        Refusal::NotDigits => {
            "This is no Sudoku: it has letters or other marks, not digits.".into()
        }
        Refusal::Blurred => "The picture is too blurred to read. Try again, holding still.".into(),
        Refusal::Mirrored => "This picture is mirrored. Flip it, or use the back camera.".into(),
        Refusal::CutOff => "Part of the grid is cut off. Try from further back.".into(),
        Refusal::OtherSize(side) => {
            format!("This grid is {side} by {side}. Only 9 by 9, 6 by 6 and 4 by 4 are read.")
        }
        Refusal::TooManyCells => "This grid has more cells than 9 by 9.".into(),
    }
}
