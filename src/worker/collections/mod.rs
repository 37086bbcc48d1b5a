//! Reading texts into a collection, and the questions about one.

mod clipboard;
mod excerpt;
mod listing;
mod packing;
mod reading;
mod table;

pub use excerpt::{Excerpt, Numbered};
pub use listing::{Labels, Pick};
pub use packing::{Collection, Position};
pub use reading::{Content, Found, Input, Overview, Read};
pub use table::SolveAll;
