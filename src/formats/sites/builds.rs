//! Keeps the readers that mostly serve variants out of the page, which opens only classic puzzles.

use crate::formats::{Cause, ReadPuzzle};

/// Calls a site's reader, except in the page's worker, which is smaller without it.
pub fn unless_on_the_page(
    site: &str,
    read: impl FnOnce() -> Result<ReadPuzzle, Cause>,
) -> Result<ReadPuzzle, Cause> {
    if cfg!(any(feature = "cli", feature = "js")) {
        read()
    } else {
        Err(Cause::NotOnPage(site.into()))
    }
}
