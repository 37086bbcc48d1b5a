//! Reads the cards of every technique as a reader would, and holds their words against what they draw.

use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::engine::explain::{Level, Rating, Technique, all_ladder_steps, available, rated_path};
use crate::engine::{Cell, Digit, Game, Grid, Kind, Puzzle, Rules, Unit, UnitKind};
use crate::service::{generate_kind, generate_position};
use crate::words::card::Highlight;

/// The rated paths of these have forcing chains and nets of every kind.
const NEED_NETS: [&str; 3] = [
    ".138.....2..1.69......4....8.4....5.1..9.8..2.3....8.6....8......96.3..5.....723.",
    "39..5....21..4......41...6...187.....3.....4.....125...7...14......6..93....8..27",
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
];
const VARIANTS: [(Kind, usize, Level); 8] = [
    (Kind::Killer, 6, Level::Easy),
    (Kind::Killer, 9, Level::Medium),
    (Kind::Killer, 9, Level::Hard),
    (Kind::Killer, 9, Level::Expert),
    (Kind::Jigsaw, 9, Level::Hard),
    (Kind::Diagonal, 9, Level::Hard),
    (Kind::Windoku, 9, Level::Hard),
    (Kind::Classic, 4, Level::Easy),
];
const JARGON: [&str; 10] =
    ["see", "sees", "candidate", "candidates", "link", "links", "unit", "fin", "pincer", "pivot"];
/// Up to this rating the words are for someone who knows no jargon.
const PLAIN_UP_TO: Rating = Rating(44);
/// A small phone shows this many characters without scrolling.
const ROOM: usize = 170;

/// Gives steps of every technique, each with the position that it is taken in.
fn samples() -> Vec<(Position, Step)> {
    let mut samples = Vec::new();
    for (&technique, seed) in
        Technique::ALL.iter().flat_map(|technique| [(technique, 1), (technique, 2)])
    {
        if let Ok(generated) = generate_position(technique, seed) {
            let position = Position::new(&generated.game, true);
            let mut steps = available(&position);
            if technique == Technique::WxyzWing {
                // Only the rated path uses some techniques, such as aligned pair exclusion.
                steps.extend(all_ladder_steps(&position));
            }
            samples.extend(steps.into_iter().map(|step| (position.clone(), step)));
        }
    }
    let classics = NEED_NETS.map(|text| Puzzle::classic(text.parse::<Grid>().unwrap()));
    let variants = VARIANTS.map(|(kind, size, level)| generate_kind(kind, size, level, 1).unwrap());
    for puzzle in classics.into_iter().chain(variants) {
        let mut position = Position::new(&Game::from(puzzle.clone()), true);
        for step in rated_path(&puzzle, true, &|_, _| ()) {
            let before = position.clone();
            position.apply(&step);
            samples.push((before, step));
        }
    }
    // The rated path seldom takes some steps, such as a split cage, although they are often there.
    let of_killers = samples.iter().filter(|(position, _)| position.rules.cages().next().is_some());
    let positions: Vec<Position> =
        of_killers.step_by(30).map(|(position, _)| position.clone()).collect();
    for position in positions.into_iter().chain([cage_without_a_sum()]) {
        samples.extend(available(&position).into_iter().map(|step| (position.clone(), step)));
    }
    samples
}

/// Two of the cage's three cells share 1 and 2. No generated puzzle has a cage without a sum.
fn cage_without_a_sum() -> Position {
    let record =
        r#"{"clues": "................", "rules": [{"kind": "distinct", "cells": [0, 6, 15]}]}"#;
    let mut game = Game::from(serde_json::from_str::<Puzzle>(record).unwrap());
    for cell in [Cell::new(0, 0), Cell::new(1, 2)] {
        game.struck.extend([2, 3].map(|index| Candidate::new(cell, Digit::at(index))));
    }
    Position::new(&game, false)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_letter(word: &str) -> bool {
    word.chars().all(|character| character.is_ascii_uppercase())
}

/// The cells of the units that a text names, as in "rows 2 and 8".
fn named_area(rules: &Rules, text: &str) -> CellSet {
    let (text, mut area, mut kind) = (text.to_lowercase(), CellSet::EMPTY, None);
    for word in words(&text) {
        match (word, word.parse::<usize>(), kind) {
            ("row" | "rows", ..) => kind = Some(UnitKind::Row),
            ("column" | "columns", ..) => kind = Some(UnitKind::Column),
            ("region" | "regions", ..) => kind = Some(UnitKind::Region),
            (_, Ok(number), Some(kind)) => area |= rules.cells_of(Unit::new(kind, number - 1)),
            ("and", ..) => {}
            _ => kind = None,
        }
    }
    let numbered = [UnitKind::Row, UnitKind::Column, UnitKind::Region];
    let others = rules.units().iter().copied().filter(|unit| !numbered.contains(&unit.kind()));
    let named = others.filter(|&unit| text.contains(&names::unit(rules, unit)));
    named.fold(area, |area, unit| area | rules.cells_of(unit))
}

fn are_whole_cages(rules: &Rules, cells: CellSet) -> bool {
    let touched = rules.cages().filter(|(_, cage)| !(cage.cells & cells).is_empty());
    touched.flat_map(|(_, cage)| cage.cells).collect::<CellSet>() == cells
}

fn check_drawing(rules: &Rules, card: &StepCard) {
    let StepCard { text, highlights, drawing } = card;
    let said: BTreeSet<&str> = words(text).filter(|word| is_letter(word)).collect();
    let drawn: BTreeSet<&str> = drawing.letters.iter().map(|(_, letter)| &letter[..]).collect();
    assert_eq!(said, drawn, "the letters of: {text}");

    let lettered: CellSet = drawing.letters.iter().map(|&(cell, _)| cell).collect();
    let mut lit = CellSet::EMPTY;
    for &(highlight, cells) in highlights {
        let is_named = match highlight {
            Highlight::Area | Highlight::Crossing => {
                (cells - named_area(rules, text)).is_empty()
                    || text.contains("shaded") && are_whole_cages(rules, cells)
            }
            Highlight::Blocker => text.contains("the circled"),
            Highlight::Blocked => text.contains("the crossed cell"),
            _ => (cells - lettered).is_empty(),
        };
        assert!(is_named, "{highlight:?} {cells:?} is lit but not named in: {text}");
        lit |= cells;
    }
    let ends = drawing.lines.iter().flat_map(|line| [line.from, line.to]);
    let spots = drawing.spots.iter().filter(|(spot, _)| *spot != Spot::Plain);
    for cell in ends.chain(spots.map(|(_, candidate)| candidate.cell)) {
        assert!(lit.contains(cell), "{cell:?} is drawn on but not named in: {text}");
    }
}

/// Reads a last card's final sentence, such as "So A is 5." or "So A and B cannot be 1 or 2; C cannot be 1."
fn stated_result(card: &StepCard) -> (Vec<Candidate>, Vec<Candidate>) {
    let (_, result) = card.text.rsplit_once("So ").unwrap();
    let cell_of = |word: &str| -> Option<Cell> {
        Some(card.drawing.letters.iter().find(|(_, letter)| letter == word)?.0)
    };
    let (mut placed, mut removed) = (Vec::new(), Vec::new());
    for clause in result.split("; ") {
        let list = if clause.contains(" cannot be ") { &mut removed } else { &mut placed };
        for cell in words(clause).filter_map(cell_of) {
            let digits = clause.chars().filter_map(Digit::from_char);
            list.extend(digits.map(|digit| Candidate::new(cell, digit)));
        }
    }
    removed.sort_unstable();
    (placed, removed)
}

fn check_plainness(card: &StepCard) {
    let text = &card.text;
    for word in words(text) {
        let is_short_name = word.starts_with('r') && word.contains(char::is_numeric);
        assert!(!JARGON.contains(&word) && !is_short_name, "“{word}” in: {text}");
    }
    assert!(text.chars().count() <= ROOM, "too long: {text}");
}

#[test]
fn every_technique_s_cards_draw_what_they_say_and_end_in_the_result() {
    let mut untold: HashSet<Technique> = Technique::ALL.iter().copied().collect();
    for (position, step) in samples() {
        untold.remove(&step.technique);
        let cards = tell(&position, &step, Medium::Page).cards;
        let mut letters = HashSet::new();
        for card in &cards {
            check_drawing(&position.rules, card);
            letters.extend(&card.drawing.letters);
            if step.rating <= PLAIN_UP_TO {
                check_plainness(card);
            }
        }
        let cells: HashSet<Cell> = letters.iter().map(|(cell, _)| *cell).collect();
        let names: HashSet<&String> = letters.iter().map(|(_, letter)| letter).collect();
        assert_eq!([cells.len(), names.len()], [letters.len(); 2], "a cell keeps its letter");

        let mut removed =
            if step.placements.is_empty() { step.eliminations.clone() } else { Vec::new() };
        removed.sort_unstable();
        assert_eq!(
            stated_result(&cards[cards.len() - 1]),
            (step.placements.clone(), removed),
            "{cards:#?}"
        );
    }
    assert_eq!(untold, HashSet::new());
}

#[test]
fn a_nudge_points_at_what_the_step_s_cards_are_about() {
    for (position, step) in samples() {
        let pointed_at = nudge(&position, &step).overlay.highlights[0].1;
        let cards = tell(&position, &step, Medium::Page).cards;
        let lit: CellSet =
            cards.iter().flat_map(|card| &card.highlights).flat_map(|&(_, cells)| cells).collect();
        assert!(!pointed_at.is_empty() && (pointed_at - lit).is_empty(), "{step:?}");
    }
}

#[test]
fn an_xy_wing_is_told_by_cases() {
    let position = Position::new(&generate_position(Technique::XyWing, 0).unwrap().game, true);
    let told = tell(&position, &available(&position)[0], Medium::Page);
    let texts: Vec<&str> = told.cards.iter().map(|card| &card.text[..]).collect();
    let expected = [
        "Cell A can only be 5 or 7 (9 was ruled out earlier).",
        "B can only be 5 or 9 (6 was ruled out earlier). If A is 5, then B, in the same column, has to be 9.",
        "C can only be 7 or 9. If A is 7, then C, in the same row, has to be 9.",
        "Either way, B or C is a 9. D shares a row with B and a column with C. So D cannot be 9.",
    ];
    assert_eq!(texts, expected);
    assert_eq!(told.naming, "This is called an XY-Wing.");
}
