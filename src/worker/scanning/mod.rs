//! The one question for the scanner: the worker that reads pictures. It is a module of its own, so
//! that only those who use it fetch it.

#[cfg(feature = "scanner")]
mod canvas;
#[cfg(feature = "scanner")]
mod scanner;

use serde::{Deserialize, Serialize};
use web_sys::Blob;

use super::attachment::Attachment;
use crate::engine::{CellSet, Grid};
#[cfg(feature = "scanner")]
pub use scanner::run;

/// Clockwise from the top left, each as parts of the upright picture's width and height.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Scan {
    pub file: Attachment<Blob>,
    /// The grid's, if the user has marked them.
    pub corners: Option<Corners>,
}

pub type ScanAnswer = Result<Scanned, Unscanned>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Scanned {
    pub clues: Grid,
    pub digits: Grid,
    pub unsure: CellSet,
    /// Whether the clues have one solution.
    pub is_proper: bool,
    pub corners: Corners,
    /// The grid from edge to edge.
    pub straightened: Attachment<Blob>,
}

#[derive(Serialize, Deserialize)]
pub struct Unscanned {
    pub message: String,
    /// If so, marking the corners may help.
    pub is_picture: bool,
}
