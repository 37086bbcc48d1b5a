//! The names and the rules of the kinds of puzzle.

use super::count;
use crate::engine::{Boxes, Kind, Puzzle, Rule, Rules};

/// The name that newspapers print.
pub fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Classic => "Classic",
        Kind::Killer => "Killer",
        Kind::Jigsaw => "Jigsaw",
        Kind::Diagonal => "X",
        Kind::Windoku => "Windoku",
    }
}

/// Names some kinds together with a size, as in "Classic 9×9" or "Killer X 6×6".
pub fn label(kinds: &[Kind], size: usize) -> String {
    let names: Vec<&str> = kinds.iter().map(|&kind| name(kind)).collect();
    let names = if names.is_empty() { name(Kind::Classic).into() } else { names.join(" ") };
    format!("{names} {size}×{size}")
}

/// Gives the heading of a puzzle that has these rules.
pub fn title(rules: &Rules) -> String {
    heading(&Kind::all_in(rules), rules.size())
}

/// Gives a heading such as "Sudoku", "Killer Sudoku", "Windoku" or "6×6 Sudoku".
pub fn heading(kinds: &[Kind], size: usize) -> String {
    let mut words: Vec<String> =
        (size != 9).then(|| format!("{size}×{size}")).into_iter().collect();
    words.extend(kinds.iter().map(|&kind| name(kind).into()));
    if !kinds.contains(&Kind::Windoku) {
        words.push("Sudoku".into());
    }
    words.join(" ")
}

/// Says in one sentence what a kind asks of the player.
pub fn rule(kind: Kind) -> &'static str {
    match kind {
        Kind::Classic => "Every row, column and box has each digit once.",
        Kind::Killer => "The digits in a dashed cage differ, and add up to its number.",
        Kind::Jigsaw => "Shapes with thick borders take the place of the boxes.",
        Kind::Diagonal => "Each shaded diagonal also has each digit once.",
        Kind::Windoku => "Each of the four shaded squares also has each digit once.",
    }
}

/// Describes a kind to someone who is choosing one.
pub fn description(kind: Kind) -> String {
    match kind {
        Kind::Windoku => format!("{} It is always 9×9.", rule(kind)),
        _ => rule(kind).into(),
    }
}

/// States all of a puzzle's rules, in a sentence each.
pub fn all_rules(rules: &Rules) -> Vec<String> {
    let part = match rules.boxes() {
        Boxes::Rectangles { height, width } => format!("{height}×{width} box"),
        Boxes::Regions(_) => "outlined shape".into(),
    };
    let size = rules.size();
    let mut sentences = vec![format!(
        "Fill the grid so that every row, column and {part} has each digit from 1 to {size} once."
    )];
    let further = Kind::all_in(rules).into_iter().filter(|&kind| kind != Kind::Jigsaw);
    sentences.extend(further.map(|kind| rule(kind).into()));
    sentences
}

/// Says what a puzzle gives the player, as in "27 clues" or "29 cages".
pub fn givens(puzzle: &Puzzle) -> String {
    let cages = puzzle.rules().extras().iter().filter(|rule| matches!(rule, Rule::Cage(_))).count();
    match (cages, puzzle.clues().clue_count()) {
        (0, clues) => count(clues, "clue"),
        (cages, 0) => count(cages, "cage"),
        (cages, clues) => format!("{} and {}", count(cages, "cage"), count(clues, "clue")),
    }
}
