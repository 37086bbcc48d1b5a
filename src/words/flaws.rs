//! Cards about what is wrong with a variant's rules, and about rules that may have been overlooked.

use super::card::{Card, Highlight, Overlay};
use super::{count, list, short_list, verdict};
use crate::engine::diagnosis::Flaw;
use crate::engine::{Cage, CellSet, Kind, Rule, Rules};

/// Names a cage by its first cell, where its sum is printed, as in "the 17 cage at row 1, column 2".
pub fn cage_name(cage: Cage) -> String {
    let place = cage.cells.first().map_or(String::new(), |cell| format!(" at {cell}"));
    match cage.sum {
        Some(sum) => format!("the {sum} cage{place}"),
        None => format!("the cage{place}"),
    }
}

fn marking(title: String, text: impl Into<String>, cells: CellSet) -> Card {
    let card = Card::new(title, text, Overlay::highlighting([(Highlight::Fault, cells)]));
    if cells.is_empty() { card } else { card.noting(short_list(cells)) }
}

pub fn flaw(rules: &Rules, flaw: Flaw) -> Card {
    let size = rules.size();
    let (title, text) = match flaw {
        Flaw::RegionSize { number, cells } => (
            format!("Region {number} has {}, not {size}", count(cells.len(), "cell")),
            "A region holds every digit once. Compare its outline with your puzzle.".into(),
        ),
        Flaw::CageSize { cage } => (
            format!("There are too many cells in {}", cage_name(cage)),
            format!(
                "It has {} cells, but its digits must differ and there are only {size}. Compare its outline with your puzzle.",
                cage.cells.len()
            ),
        ),
        Flaw::ImpossibleSum { cage, lowest, highest } => (
            format!("No digits add up to {}", cage_name(cage)),
            match cage.cells.len() {
                1 => format!("One cell holds a digit from 1 to {size}."),
                cells if lowest == highest => {
                    format!("{cells} different digits add up to {lowest}.")
                }
                cells => format!(
                    "{cells} different digits add up to at least {lowest} and at most {highest}."
                ),
            } + " Compare the cage’s sum and its outline with your puzzle.",
        ),
        Flaw::WrongTotal { total, expected } => (
            format!("The sums total {total}, not {expected}"),
            format!(
                "The cages cover the grid, and each of its {size} rows adds up to {}. So at least one sum is too {}.",
                rules.unit_sum(),
                if total > expected { "high" } else { "low" }
            ),
        ),
        Flaw::RepeatInCage { cage, digit, cells } => (
            format!("There are {} {digit}s in {}", verdict::amount(cells.len()), cage_name(cage)),
            "The digits of a cage must all differ.".into(),
        ),
    };
    marking(title, text, flaw.cells())
}

/// Says that the rules have no solution even without the clues. `cages` are those that clash, if
/// they were sought.
pub fn unsolvable_rules(rules: &Rules, cages: &[Cage]) -> Card {
    if !cages.is_empty() {
        let title = format!("{} cannot all be right", count(cages.len(), "cage"));
        let text =
            "They have no solution together. Compare their sums and outlines with your puzzle.";
        let cells = cages.iter().flat_map(|cage| cage.cells).collect();
        return marking(title, text, cells)
            .noting(list(cages.iter().map(|&cage| cage_name(cage)), "and"));
    }
    let (title, text) = if rules.cages().next().is_some() {
        ("No grid fits these cages", "Compare their sums and outlines with your puzzle.")
    } else {
        ("No grid fits these rules", "Compare the regions and any other marks with your puzzle.")
    };
    Card::new(title, format!("No change to a clue would help. {text}"), Overlay::default())
}

pub fn uncaged(cells: CellSet) -> Option<Card> {
    let title = match cells.len() {
        0 => return None,
        1 => "1 cell is in no cage with a sum".into(),
        several => format!("{several} cells are in no cage with a sum"),
    };
    let text = "Most killers have every cell in a cage. Is a cage or its sum missing?";
    // With question marks here, the other cells of a solution on show would pass for certain.
    let overlay = Overlay::highlighting([(Highlight::Area, cells)]);
    Some(Card::new(title, text, overlay).noting(short_list(cells)))
}

/// Asks about a rule with which a puzzle that has several solutions would have exactly one.
pub fn overlooked_rule(rules: &Rules, kind: Kind) -> Option<Card> {
    let (title, text, rule) = match kind {
        Kind::Diagonal => (
            "Is this an X Sudoku, with its two diagonals marked?",
            "These clues have exactly one solution if each long diagonal must hold every digit once too. If your puzzle says so, the solutions here may break that rule.",
            Rule::Diagonals,
        ),
        Kind::Windoku => (
            "Is this a Windoku, with four shaded squares?",
            "These clues have exactly one solution if each of four extra 3×3 squares must hold every digit once too. If your puzzle says so, the solutions here may break that rule.",
            Rule::Windows,
        ),
        _ => return None,
    };
    let with_rule = rules.with_extras(vec![rule]).ok()?;
    let added = with_rule.units().iter().filter(|unit| !rules.units().contains(unit));
    let cells = added.flat_map(|&unit| with_rule.cells_of(unit)).collect();
    Some(Card::new(title, text, Overlay::highlighting([(Highlight::Area, cells)])))
}

pub fn jigsaw() -> Card {
    let text = "Digits are repeated in boxes, but in no row or column. A jigsaw has regions of other shapes in place of boxes, so there that would be allowed.";
    Card::new("Is this a Jigsaw Sudoku, with irregular regions?", text, Overlay::default())
}
