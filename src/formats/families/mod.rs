//! The families of formats in which a puzzle is written, one to a file, and their helpers.
//!
//! Grids with one line for each row are read in `formats/rows` instead.

mod arrays;
pub mod codes;
mod groups;
mod html;
pub mod links;
mod lost;
pub mod maps;
pub mod moves;
pub mod one_line;
mod opensudoku;
mod records;
pub mod sections;
mod separated;
mod tokens;
pub mod variants;
pub mod web_page;
mod word;
mod wrapped;

pub use arrays::Arrays;
pub use html::Html;
pub use sections::Section;
pub use wrapped::Wrapped;
