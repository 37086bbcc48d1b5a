//! Tells a small digit in the middle of a cell from a lone note, by the picture's other digits. Some
//! apps draw their digits no larger than others draw a note.

use glam::Vec2;

use super::contents::GridContents;
use super::details::{Details, SmallDigit};
use super::prediction::Prediction;
use super::statistics::median;
use super::straightened::CELL;
use crate::engine::{Cell, CellSet, Digit, DigitSet};

/// A lone digit is a note if it has less than this share of the usual digit's height.
const NOTE_SHARE: f32 = 0.68;
/// A lone digit is no note if it has more than this share of the usual digit's height.
const DIGIT_SHARE: f32 = 0.84;
/// No app's digits are lower than this, in cells.
const LOWEST: f32 = 0.15;

pub fn tell_digits_from_notes(contents: &mut GridContents) {
    // Two notes, one above the other, can look roughly like a large digit.
    for cell in contents.those(|prediction| (0.2..0.95).contains(&prediction.certainty())) {
        let is_clear = |digit: &&SmallDigit| digit.certainty() > 0.97;
        let is_central = |digit: &&SmallDigit| (digit.middle.x - 0.5).abs() < 0.14;
        if contents.details[cell.index()].found().filter(is_clear).filter(is_central).count() > 1 {
            contents.predictions[cell.index()] = Prediction::blank();
        }
    }
    let large = contents.those(|prediction| prediction.certainty() > 0.8);
    let GridContents { cells, ref mut predictions, ref styles, ref details } = *contents;
    let lone_digit = |cell: Cell| lone(&details[cell.index()]);
    let height = |cell: Cell| {
        lone_digit(cell).map_or(styles[cell.index()].height / CELL as f32, |digit| digit.height)
    };
    let alone: CellSet = cells.iter().filter(|&cell| lone_digit(cell).is_some()).collect();
    let others = (cells - alone).iter().flat_map(|cell| details[cell.index()].found());
    let note_height = median(others.map(|digit| digit.height));
    let fewest = cells.len().isqrt() / 2;
    let usual = median(if large.len() >= fewest { large } else { alone }.iter().map(height));
    // On a keypad the middle note is always the same digit, and in a list it is as high as the others.
    let different: DigitSet =
        alone.iter().filter_map(|cell| Digit::new(lone_digit(cell)?.likeliest() as u8)).collect();
    let are_digits = alone.len() >= 2 * fewest
        && different.len() >= fewest
        && usual > LOWEST.max(1.12 * note_height);
    if large.len() < fewest && !are_digits {
        return;
    }
    let lowest_digit = (DIGIT_SHARE * usual).max((usual + note_height) / 2.0);
    for (cell, digit) in cells.iter().filter_map(|cell| Some((cell, lone_digit(cell)?))) {
        let prediction = &mut predictions[cell.index()];
        // A blurred digit can look like a small one, but its ink is still as high.
        if digit.height.max(styles[cell.index()].height / CELL as f32) < NOTE_SHARE * usual {
            *prediction = Prediction::blank();
        } else if digit.height > lowest_digit && prediction.certainty() < 0.99 {
            *prediction = Prediction::printed(digit.chances);
        }
    }
}

/// Returns a cell's small digit, if that is its only one and is in the middle.
fn lone(details: &Details) -> Option<SmallDigit> {
    let mut found = details.found();
    let first = *found.next()?;
    (found.next().is_none() && first.middle.distance(Vec2::splat(0.5)) < 0.14).then_some(first)
}
