//! Recognises the map of a jigsaw Sudoku's regions, so that a jigsaw is not read as a classic
//! puzzle.
//!
//! A map is a full grid in which each of nine symbols fills one connected patch of nine cells.

use crate::engine::Grid;

pub fn is_map(grid: &Grid) -> bool {
    // Regions are numbered from 1, or from 0. The nine cells of region 0 are then read as blanks.
    matches!(grid.clue_count(), 72 | 81) && has_nine_patches(grid.values())
}

pub fn is_map_in_text(text: &str) -> bool {
    text.as_bytes().try_into().is_ok_and(has_nine_patches)
}

/// Collects the lines of a map that is written in letters, which nothing else takes for a grid.
#[derive(Default)]
pub struct LetterMap {
    letters: String,
}

impl LetterMap {
    /// Returns whether this line completes a map.
    pub fn push(&mut self, line: &str) -> bool {
        let letters = line.chars().filter(|&symbol| !" \t,;|+-=".contains(symbol));
        if !letters.clone().all(|letter| letter.is_ascii_alphabetic()) {
            self.letters.clear();
            return false;
        }
        match letters.clone().count() {
            0 => return false,
            9 | 81 => self.letters.extend(letters),
            _ => self.letters.clear(),
        }
        self.letters.drain(..self.letters.len().saturating_sub(81));
        is_map_in_text(&self.letters)
    }
}

fn has_nine_patches(symbols: &[u8; 81]) -> bool {
    let mut is_seen = [false; 81];
    let mut patches = Vec::new();
    for start in 0..81 {
        if !is_seen[start] {
            if patches.contains(&symbols[start]) || fill(symbols, start, &mut is_seen) != 9 {
                return false;
            }
            patches.push(symbols[start]);
        }
    }
    // Regions that are just the rows, the columns or the boxes do not make a puzzle a jigsaw.
    let units: [fn(usize) -> usize; 3] = [|at| at / 9, |at| at % 9, |at| at / 27 * 3 + at % 9 / 3];
    !units.iter().any(|unit| (0..81).all(|at| symbols[at] == patches[unit(at)]))
}

/// Marks and counts the unseen cells that are connected to this one by the same symbol.
fn fill(symbols: &[u8; 81], at: usize, is_seen: &mut [bool; 81]) -> usize {
    is_seen[at] = true;
    let neighbours = [
        at.checked_sub(9),
        (at < 72).then(|| at + 9),
        (!at.is_multiple_of(9)).then(|| at - 1),
        (at % 9 < 8).then(|| at + 1),
    ];
    let mut size = 1;
    for next in neighbours.into_iter().flatten() {
        if !is_seen[next] && symbols[next] == symbols[at] {
            size += fill(symbols, next, is_seen);
        }
    }
    size
}
