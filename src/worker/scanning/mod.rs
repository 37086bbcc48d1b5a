//! Defines the question and the answer of the scanner, which is the worker that reads pictures.
//!
//! The scanner is a WebAssembly module of its own, so that only those who use it download it.

#[cfg(feature = "scanner")]
mod canvas;
#[cfg(feature = "scanner")]
mod scanner;

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::attachment::Attachment;
use crate::engine::{CellSet, Doubts, Marks, Puzzle};
#[cfg(feature = "scanner")]
pub use scanner::run;

/// A grid's corners, clockwise from the top left. Each is given as fractions of the upright
/// picture's width and height.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    pub file: Attachment<Blob>,
    /// The grid's corners, if the user has marked them.
    pub corners: Option<Corners>,
}

pub type ScanAnswer = Result<Scanned, Unscanned>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    pub puzzle: Puzzle,
    pub marks: Marks,
    pub doubts: Doubts,
    pub has_unread_notes: bool,
    /// The cells of the digits in each style.
    pub styles: Vec<CellSet>,
    /// Whether the puzzle has exactly one solution, or a short search could not tell.
    pub may_be_proper: bool,
    pub corners: Corners,
    /// A picture of the grid alone, as if seen from straight ahead.
    pub straightened: Attachment<Blob>,
}

#[derive(Serialize, Deserialize)]
pub struct Unscanned {
    pub message: String,
    /// Whether the file could be decoded, in which case marking the grid's corners may help.
    pub is_picture: bool,
    /// The grids to choose from, if the picture has several.
    pub grids: Vec<Corners>,
}
