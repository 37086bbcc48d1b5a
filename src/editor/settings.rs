//! The player's preferences, which hold for every puzzle.

use super::storage::{Full, Storage};

const KEY: &str = "settings";
/// The stored text is this line, and then a line for each setting that is on.
const HEADER: &str = "sudoku-solver settings 1";
const MARKS_WRONG_DIGITS: &str = "mark-wrong-digits";
const DIGIT_FIRST: &str = "digit-first";
const COMBINATIONS: &str = "combinations";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    /// Whether a digit that is not the solution's is marked as soon as it is entered.
    pub marks_wrong_digits: bool,
    /// Whether the keypad chooses a digit, which each tap on a cell then enters.
    pub is_digit_first: bool,
    /// Whether the sets of digits that could fill the cursor's cage are listed.
    pub lists_combinations: bool,
}

impl Settings {
    /// Gives the defaults if nothing is stored that this version can read.
    pub fn load(storage: &impl Storage) -> Self {
        let text = storage.get(KEY).unwrap_or_default();
        let mut lines = text.lines();
        if lines.next() != Some(HEADER) {
            return Self::default();
        }
        let names: Vec<&str> = lines.collect();
        Self {
            marks_wrong_digits: names.contains(&MARKS_WRONG_DIGITS),
            is_digit_first: names.contains(&DIGIT_FIRST),
            lists_combinations: names.contains(&COMBINATIONS),
        }
    }

    pub fn save(self, storage: &impl Storage) -> Result<(), Full> {
        let mut lines = vec![HEADER];
        lines.extend(self.marks_wrong_digits.then_some(MARKS_WRONG_DIGITS));
        lines.extend(self.is_digit_first.then_some(DIGIT_FIRST));
        lines.extend(self.lists_combinations.then_some(COMBINATIONS));
        storage.set(KEY, &lines.join("\n"))
    }
}
