//! The fixes for a puzzle that was copied wrong. Only the original can tell which fix is right, so
//! the page puts each as a question about the original. The command lists them.

use super::card::{Card, Highlight, Offer, Overlay};
use super::flaws::cage_name;
use super::with_article;
use crate::engine::diagnosis::{Diagnosis, Fix, Slip, SumSlip};
use crate::engine::{Cage, Cell, Grid};
#[cfg(feature = "cli")]
use crate::engine::{Puzzle, Rules};

/// A grid with no more digits than this is taken to hold only clues, because a puzzle's clues and a
/// player's digits together would usually be more.
const FEW_DIGITS: usize = 25;

const LOOK_AT_SOURCE: &str = "Look at the puzzle that you copied. Yes changes the board to match.";

/// Lists the questions to ask, in order. Answering Yes takes up a card's offer, and No leads to the
/// next card.
pub fn questions(diagnosis: &Diagnosis, has_own_digits: bool) -> Vec<Card> {
    let first = (!has_own_digits && may_be_half_done(diagnosis)).then(own_digits_question);
    let about_fixes = diagnosis.fixes.iter().map(|fix| question(&diagnosis.puzzle, fix));
    let about_sums = diagnosis.sum_fixes.iter().map(|fix| sum_question(fix.slip));
    first.into_iter().chain(about_sums).chain(about_fixes).collect()
}

fn sum_question(slip: SumSlip) -> Card {
    let (title, mended) = match slip {
        SumSlip::WrongSum { typed, meant } => (
            format!("Should {} be {meant}?", cage_name(typed)),
            vec![Cage { sum: Some(meant), ..typed }],
        ),
        SumSlip::SwappedSums { first, second } => (
            "Are the sums of the two marked cages swapped?".into(),
            vec![Cage { sum: second.sum, ..first }, Cage { sum: first.sum, ..second }],
        ),
    };
    let overlay = Overlay::highlighting([(Highlight::Suspect, slip.cells())]);
    Card { offer: Some(Offer::MendSums(mended)), ..Card::new(title, LOOK_AT_SOURCE, overlay) }
}

/// Whether the user may have typed their own digits in as clues. Those would break the symmetry of
/// printed clues, so a puzzle whose best fix is symmetric is taken to have none.
fn may_be_half_done(diagnosis: &Diagnosis) -> bool {
    let looks_printed = diagnosis.fixes.first().is_some_and(|fix| fix.symmetric);
    diagnosis.contradiction.is_some()
        && diagnosis.puzzle.clue_count() > FEW_DIGITS
        && !looks_printed
}

fn own_digits_question() -> Card {
    let text = "If you copied a grid that you had begun, tell your digits from the printed ones.";
    let card = Card::new("Are some of these digits your own?", text, Overlay::default());
    Card { offer: Some(Offer::PickOwnDigits), ..card }
}

fn question(puzzle: &Grid, fix: &Fix) -> Card {
    let changed = fix.grid.differences(puzzle);
    let mut overlay = Overlay::highlighting([(Highlight::Suspect, changed)]);
    let title = match fix.slip {
        Slip::WrongDigit { typed, meant } => {
            format!("Does your puzzle have {} at {}?", with_article(meant), typed.cell)
        }
        Slip::Missing { clue } => {
            format!("Does your puzzle have {} at {}?", with_article(clue.digit), clue.cell)
        }
        Slip::Misplaced { typed, meant } => format!(
            "Does your puzzle have {} at {meant}, and nothing at {}?",
            with_article(typed.digit),
            typed.cell
        ),
        Slip::Swapped { first, second } => format!(
            "Does your puzzle have {} at {}, and {} at {}?",
            with_article(second.digit),
            first.cell,
            with_article(first.digit),
            second.cell
        ),
        Slip::Stray { clue } => format!("Is {} empty in your puzzle?", clue.cell),
        Slip::Shifted { .. } => {
            overlay.clues = Some(fix.grid);
            "With the marked cells shifted like this, does the board match your puzzle?".into()
        }
    };
    Card { offer: Some(Offer::Mend(fix.grid)), ..Card::new(title, LOOK_AT_SOURCE, overlay) }
}

/// The fixes as the command prints them, the likeliest first.
#[cfg(feature = "cli")]
pub fn listed(diagnosis: &Diagnosis) -> Vec<Card> {
    const LISTED_FIRST: usize = 5;
    const ONLY_SOURCE: &str = "Only your source can tell if it is the puzzle that was meant.";
    let card = |rank: usize, remedy: String, is_symmetric: bool| {
        let text = if is_symmetric {
            format!("This gives exactly one solution and a symmetric pattern. {ONLY_SOURCE}")
        } else {
            format!("This gives exactly one solution. {ONLY_SOURCE}")
        };
        Card::new(format!("Fix {rank}: {remedy}"), text, Overlay::default())
    };
    let mut cards: Vec<Card> = Vec::new();
    for fix in &diagnosis.sum_fixes {
        cards.push(card(cards.len() + 1, sum_remedy(fix.slip), false).noting(record(&fix.puzzle)));
    }
    for fix in &diagnosis.fixes {
        let card = card(cards.len() + 1, remedy(&diagnosis.puzzle, fix), fix.symmetric);
        cards.push(Card { offer: Some(Offer::Mend(fix.grid)), ..card });
    }
    if cards.len() > LISTED_FIRST {
        let parts = cards.split_off(LISTED_FIRST);
        let title = format!("Less likely fixes ({})", parts.len());
        cards.push(Card { parts, ..Card::titled(title) });
    }
    cards
}

/// Writes each mended grid of a variant as a record, so that it can be used again with its rules.
#[cfg(feature = "cli")]
pub fn with_record(mut card: Card, rules: &Rules) -> Card {
    if let Some(Offer::Mend(grid)) = card.offer.take_if(|_| !rules.is_classic()) {
        card = card.noting(record(&Puzzle::fitted(grid, rules.clone())));
    }
    Card { parts: card.parts.into_iter().map(|part| with_record(part, rules)).collect(), ..card }
}

#[cfg(feature = "cli")]
fn record(puzzle: &Puzzle) -> String {
    serde_json::to_string(puzzle).unwrap_or_default()
}

#[cfg(feature = "cli")]
fn sum_remedy(slip: SumSlip) -> String {
    match slip {
        SumSlip::WrongSum { typed, meant } => format!("change {} to {meant}", cage_name(typed)),
        SumSlip::SwappedSums { first, second } => {
            format!("swap the sums of {} and {}", cage_name(first), cage_name(second))
        }
    }
}

#[cfg(feature = "cli")]
fn remedy(puzzle: &Grid, fix: &Fix) -> String {
    match fix.slip {
        Slip::WrongDigit { typed, meant } => format!("change the {typed} to {meant}"),
        Slip::Misplaced { typed, meant } => format!("move the {typed} to {meant}"),
        Slip::Swapped { first, second } => {
            format!("swap the {first} and the {} beside it", second.digit)
        }
        Slip::Stray { clue } => format!("remove the {clue}"),
        Slip::Missing { clue } => format!("add {clue}"),
        Slip::Shifted { extra, lacking, lost } => {
            let changed = fix.grid.differences(puzzle);
            let first = changed.first().unwrap_or(extra);
            let last = changed.iter().last().unwrap_or(extra);
            let way = if extra < lacking { "back" } else { "on" };
            let shift = format!("shift everything from {first} to {last} one cell {way}");
            match lost {
                Some(digit) => format!("{shift}, and add {digit} at {lacking}"),
                None => shift,
            }
        }
    }
}

/// Says which clues changed, and nothing about whether they are now right.
pub fn what_changed(before: &Grid, after: &Grid) -> String {
    let cells: Vec<Cell> = before.differences(after).iter().collect();
    match cells[..] {
        [] => "Nothing changed.".into(),
        [cell] => match (before.get(cell), after.get(cell)) {
            (Some(old), Some(new)) => format!("Changed the {old} at {cell} to {new}."),
            (None, Some(new)) => format!("Added {} at {cell}.", with_article(new)),
            (_, None) => format!("Removed the clue at {cell}."),
        },
        [first, second] => format!("Changed the clues at {first} and {second}."),
        [first, .., last] => format!("Changed {} cells between {first} and {last}.", cells.len()),
    }
}
