//! Reading texts into a collection, and the questions about one.

mod clipboard;
pub mod excerpt;
pub mod input;
pub mod listing;
pub mod packing;
pub mod reading;
pub mod table;
