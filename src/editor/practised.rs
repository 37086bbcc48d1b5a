//! Remembers which techniques the player has practised.

use super::storage::{Full, Storage};
use crate::engine::explain::Technique;

const KEY: &str = "practised";
/// The stored text is this line, and then the keyword of each technique on a line of its own.
const HEADER: &str = "sudoku-solver practised 1";

pub fn is_practised(storage: &impl Storage, technique: Technique) -> bool {
    let text = storage.get(KEY).unwrap_or_default();
    text.lines().any(|line| line == technique.keyword())
}

/// Adds to what is stored now, so that it keeps what another tab has practised meanwhile.
pub fn remember_practice(storage: &impl Storage, technique: Technique) -> Result<(), Full> {
    if is_practised(storage, technique) {
        return Ok(());
    }
    let text = storage.get(KEY).unwrap_or_else(|| HEADER.into());
    storage.set(KEY, &format!("{text}\n{}", technique.keyword()))
}
