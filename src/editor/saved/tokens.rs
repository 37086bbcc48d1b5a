//! Writes and reads the words of a saved puzzle. docs/formats.md lists their letters.
//!
//! An *aim* is the cursor and the typing mode: `40et` is cell 40, entering clues, reached by
//! typing. The word `candidates` turns on the automatic candidates, and `rules.rs` has the words for
//! the rules. The other words are cells:
//! `12d5h139` is cell 12, with the player's digit 5 and the hidden notes 1, 3 and 9.

use std::fmt::Write;

use super::rules;
use crate::editor::aim::{Aim, Arrival, Shape, Stage};
use crate::editor::board::Board;
use crate::editor::contents::{Colour, Contents};
use crate::engine::{Cell, Digit, DigitSet, Doubt};

/// The stage, whether digits are notes, and what is being drawn.
type Mode = (Stage, bool, Option<Shape>);

const MODES: [(char, Mode); 5] = [
    ('e', (Stage::Entering, false, None)),
    ('p', (Stage::Playing, false, None)),
    ('n', (Stage::Playing, true, None)),
    ('c', (Stage::Entering, false, Some(Shape::Cage))),
    ('g', (Stage::Entering, false, Some(Shape::Region))),
];
const ARRIVALS: [(char, Arrival); 5] = [
    ('k', Arrival::Picked),
    ('a', Arrival::Placed),
    ('t', Arrival::Typed),
    ('r', Arrival::NewRow),
    ('x', Arrival::PastEnd),
];
const DOUBTS: [(char, Doubt); 6] = [
    ('u', Doubt::Digit),
    ('o', Doubt::Role),
    ('v', Doubt::Notes),
    ('w', Doubt::Cage),
    ('y', Doubt::Region),
    ('z', Doubt::Kind),
];
const CANDIDATES: &str = "candidates";

fn letter_for<T: PartialEq>(table: &[(char, T)], wanted: T) -> Option<char> {
    table.iter().find(|(_, value)| *value == wanted).map(|&(letter, _)| letter)
}

fn value_of<T: Copy>(table: &[(char, T)], wanted: char) -> Option<T> {
    table.iter().find(|&&(letter, _)| letter == wanted).map(|&(_, value)| value)
}

fn is_letter(character: char) -> bool {
    !character.is_ascii_digit()
}

/// Returns the cell whose number starts a word, and the rest of the word.
fn split_cell(word: &str) -> Option<(Cell, &str)> {
    let (index, rest) = word.split_at(word.find(is_letter).unwrap_or(word.len()));
    Some((numbered_cell(index)?, rest))
}

fn numbered_cell(number: &str) -> Option<Cell> {
    Cell::all().nth(number.parse().ok()?)
}

pub fn write_aim(aim: Aim, text: &mut String) {
    let _ = write!(text, "{}", aim.cursor.index());
    text.extend(letter_for(&MODES, (aim.stage, aim.is_noting, aim.drawing)));
    text.extend(letter_for(&ARRIVALS, aim.arrival));
    if aim.arrival != Arrival::Placed && aim.run_start != Cell::FIRST {
        let _ = write!(text, "{}", aim.run_start.index());
    }
    for cell in aim.also_selected {
        let _ = write!(text, "+{}", cell.index());
    }
    if let Some(digit) = aim.held_digit {
        let _ = write!(text, "!{digit}");
    }
}

pub fn read_aim(word: &str) -> Option<Aim> {
    let (word, held_digit) = match word.split_once('!') {
        Some((word, digit)) => (word, Some(Digit::new(digit.parse().ok()?)?)),
        None => (word, None),
    };
    let mut parts = word.split('+');
    let (cursor, rest) = split_cell(parts.next()?)?;
    let also_selected = parts.map(numbered_cell).collect::<Option<_>>()?;
    let mut letters = rest.chars();
    let (stage, is_noting, drawing) = value_of(&MODES, letters.next()?)?;
    let arrival = value_of(&ARRIVALS, letters.next()?)?;
    let run_start = match letters.as_str() {
        _ if arrival == Arrival::Placed => cursor,
        "" => Cell::FIRST,
        number => numbered_cell(number)?,
    };
    Some(Aim { cursor, arrival, run_start, stage, is_noting, drawing, also_selected, held_digit })
}

/// Writes the rules that differ, and a word for each cell that differs, with all that it holds.
pub fn write_changes(from: &Board, to: &Board, text: &mut String) {
    if to.fills_candidates {
        text.extend([" ", CANDIDATES]);
    }
    rules::write_changes(from, to, text);
    for cell in from.differences(to) {
        let _ = write!(text, " {}", cell.index());
        write_contents(&to[cell], text);
    }
}

pub fn read_changes<'a>(from: &Board, words: impl Iterator<Item = &'a str>) -> Option<Board> {
    let mut board = Board { fills_candidates: false, ..from.clone() };
    let mut rule_words = Vec::new();
    for word in words {
        if word == CANDIDATES {
            board.fills_candidates = true;
        } else if let Some((cell, fields)) = split_cell(word) {
            *board.at(cell) = read_contents(fields)?;
        } else {
            rule_words.push(word);
        }
    }
    rules::read_changes(&mut board, &rule_words)?;
    Some(board)
}

fn write_contents(contents: &Contents, text: &mut String) {
    let colour_number = |colour: Colour| colour as u8 + 1;
    for (letter, digit) in [('c', contents.clue), ('d', contents.digit), ('s', contents.solved)] {
        if let Some(digit) = digit {
            let _ = write!(text, "{letter}{digit}");
        }
    }
    let sets = [
        ('n', contents.notes),
        ('h', contents.hidden),
        ('x', contents.struck),
        ('r', contents.ruled_out),
        ('p', contents.relied_on),
    ];
    for (letter, digits) in sets {
        if !digits.is_empty() {
            text.push(letter);
            text.extend(digits.iter().map(|digit| char::from(b'0' + digit.value())));
        }
    }
    if let Some(colour) = contents.colour {
        let _ = write!(text, "k{}", colour_number(colour));
    }
    for (digit, colour) in Digit::all().zip(contents.note_colours) {
        if let Some(colour) = colour {
            let _ = write!(text, "q{digit}{}", colour_number(colour));
        }
    }
    for (letter, doubt) in DOUBTS {
        if contents.doubts[doubt as usize] {
            text.push(letter);
        }
    }
}

fn read_contents(fields: &str) -> Option<Contents> {
    let mut contents = Contents::default();
    let colour = |number: Digit| Colour::ALL.get(number.index()).copied();
    for (letter, digits) in fields.matches(is_letter).zip(fields.split(is_letter).skip(1)) {
        let digits: Vec<Digit> = digits.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let set: DigitSet = digits.iter().copied().collect();
        match (letter, &digits[..]) {
            ("c", &[digit]) => contents.clue = Some(digit),
            ("d", &[digit]) => contents.digit = Some(digit),
            ("s", &[digit]) => contents.solved = Some(digit),
            ("n", _) => contents.notes = set,
            ("h", _) => contents.hidden = set,
            ("x", _) => contents.struck = set,
            ("r", _) => contents.ruled_out = set,
            ("p", _) => contents.relied_on = set,
            ("k", &[number]) => contents.colour = Some(colour(number)?),
            ("q", &[digit, number]) => contents.note_colours[digit.index()] = Some(colour(number)?),
            (_, []) => contents.doubts[value_of(&DOUBTS, letter.parse().ok()?)? as usize] = true,
            _ => return None,
        }
    }
    (contents.clue.is_none() || contents.solved.is_none()).then_some(contents)
}
