//! A player's mistakes in words. They say where to look again, and never what is right.

use super::card::{Card, Highlight, Offer, Overlay};
use super::{capitalised, count, list, short_list};
use crate::engine::diagnosis::Review;
use crate::engine::{Cell, CellSet, Game};

/// What is wrong, without saying where.
pub fn what(review: &Review) -> Card {
    let text = match review.wrong_digits.len() {
        0 if review.clash.is_empty() => "You have struck out a candidate that is right.".into(),
        0 => "No one solution has all that you have put in.".into(),
        wrong => format!("You have {}.", count(wrong, "wrong digit")),
    };
    Card { offer: Some(Offer::GoBack), ..Card::new("There is a mistake", text, Overlay::default()) }
}

pub fn where_it_is(game: &Game, review: &Review) -> Card {
    // Pointing at a cell with one candidate struck out would give its digit away.
    let is_telling = |&cell: &Cell| game.struck.iter().filter(|it| it.cell == cell).count() == 1;
    let telling: CellSet = review.mistakes().iter().filter(is_telling).collect();
    let cells = review.mistakes() - telling;
    let mut boxes: Vec<_> = telling.iter().map(|cell| cell.units()[2]).collect();
    boxes.sort_unstable();
    boxes.dedup();
    let places = [
        (!cells.is_empty()).then(|| cells.only().map_or(short_list(cells), |it| it.to_string())),
        (!boxes.is_empty()).then(|| format!("the candidates in {}", list(&boxes, "and"))),
    ];
    let places = list(places.iter().flatten(), "and at");
    let text = match review.clash.len() {
        0 => format!("Look again at {places}."),
        2 => format!("Look again at {places}: they cannot both be right."),
        _ => format!("Look again at {places}: they cannot all be right."),
    };
    let area = boxes.iter().flat_map(|unit| unit.cells()).collect();
    let overlay = Overlay {
        // The player's own, even where a solution is showing.
        digits: Some(game.digits),
        notes: (!game.struck.is_empty()).then(|| game.candidates()),
        ..Overlay::highlighting([(Highlight::Area, area), (Highlight::Fault, cells)])
    };
    let title = match review.wrong_digits.len() {
        0 => what(review).title,
        wrong => capitalised(&count(wrong, "wrong digit")),
    };
    Card { offer: Some(Offer::GoBack), ..Card::new(title, text, overlay) }
}

/// The one verdict on a game.
pub fn verdict(game: &Game, review: &Review) -> Card {
    let (title, text) = match 81 - game.grid().clue_count() {
        _ if !review.mistakes().is_empty() => return where_it_is(game, review),
        0 => ("Well done!", "Every cell is filled, and all are right.".into()),
        left => ("No mistakes so far", format!("{} to go.", count(left, "cell"))),
    };
    Card::new(title, text, Overlay::default())
}
