//! Reads files and pasted texts into a collection of puzzles, and answers the page's questions
//! about one.

mod clipboard;
pub mod excerpt;
pub mod input;
pub mod listing;
pub mod packing;
pub mod reading;
pub mod table;
