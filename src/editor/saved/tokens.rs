//! The words of the saved form: an aim such as `40et`, and a cell such as `12d5h139`.

use std::fmt::Write;

use crate::editor::aim::{Aim, Arrival, Stage};
use crate::editor::board::{Board, Colour, Contents};
use crate::engine::{Cell, Digit, DigitSet};

const STAGES: [(char, (Stage, bool)); 3] = [
    ('e', (Stage::Entering, false)),
    ('p', (Stage::Playing, false)),
    ('n', (Stage::Playing, true)),
];
const ARRIVALS: [(char, Arrival); 4] = [
    ('a', Arrival::Placed),
    ('t', Arrival::Typed),
    ('r', Arrival::NewRow),
    ('x', Arrival::PastEnd),
];
const CANDIDATES: &str = "candidates";

fn letter<T: PartialEq>(table: &[(char, T)], value: T) -> Option<char> {
    table.iter().find(|(_, it)| *it == value).map(|&(letter, _)| letter)
}

fn value<T: Copy>(table: &[(char, T)], letter: char) -> Option<T> {
    table.iter().find(|&&(it, _)| it == letter).map(|&(_, value)| value)
}

/// The cell that starts a word, and the rest.
fn split_cell(word: &str) -> Option<(Cell, &str)> {
    let (index, rest) =
        word.split_at(word.find(|it: char| !it.is_ascii_digit()).unwrap_or(word.len()));
    Some((Cell::all().nth(index.parse().ok()?)?, rest))
}

pub fn write_aim(aim: Aim, text: &mut String) {
    let _ = write!(text, "{}", aim.cursor.index());
    text.extend(letter(&STAGES, (aim.stage, aim.is_noting)));
    text.extend(letter(&ARRIVALS, aim.arrival));
}

pub fn read_aim(word: &str) -> Option<Aim> {
    let (cursor, letters) = split_cell(word)?;
    let &[stage, arrival] = letters.as_bytes() else { return None };
    let (stage, is_noting) = value(&STAGES, stage.into())?;
    Some(Aim { cursor, arrival: value(&ARRIVALS, arrival.into())?, stage, is_noting })
}

/// A word for each cell that differs, with all that it holds.
pub fn write_changes(from: &Board, to: &Board, text: &mut String) {
    if to.fills_candidates {
        text.extend([" ", CANDIDATES]);
    }
    for cell in from.differences(to) {
        let _ = write!(text, " {}", cell.index());
        write_contents(&to[cell], text);
    }
}

pub fn read_changes<'a>(from: &Board, words: impl Iterator<Item = &'a str>) -> Option<Board> {
    let mut board = Board { fills_candidates: false, ..from.clone() };
    for word in words {
        if word == CANDIDATES {
            board.fills_candidates = true;
        } else {
            let (cell, fields) = split_cell(word)?;
            *board.at(cell) = read_contents(fields)?;
        }
    }
    Some(board)
}

fn write_contents(contents: &Contents, text: &mut String) {
    let mut field = |letter, values: &mut dyn Iterator<Item = u8>| {
        let mut values = values.map(|value| char::from(b'0' + value)).peekable();
        text.extend(values.peek().map(|_| letter));
        text.extend(values);
    };
    let number = |colour: Colour| colour as u8 + 1;
    for (letter, digit) in [('c', contents.clue), ('d', contents.digit), ('s', contents.solved)] {
        field(letter, &mut digit.into_iter().map(Digit::value));
    }
    for (letter, digits) in [('n', contents.notes), ('h', contents.hidden), ('x', contents.struck)]
    {
        field(letter, &mut digits.iter().map(Digit::value));
    }
    field('k', &mut contents.colour.into_iter().map(number));
    for (digit, colour) in Digit::all().zip(contents.note_colours) {
        field('q', &mut colour.into_iter().flat_map(|colour| [digit.value(), number(colour)]));
    }
}

fn read_contents(fields: &str) -> Option<Contents> {
    let mut contents = Contents::default();
    let colour = |number: Digit| Colour::ALL.get(number.index()).copied();
    let is_letter = |it: char| !it.is_ascii_digit();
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
            ("k", &[number]) => contents.colour = Some(colour(number)?),
            ("q", &[digit, number]) => contents.note_colours[digit.index()] = Some(colour(number)?),
            _ => return None,
        }
    }
    (contents.clue.is_none() || contents.solved.is_none()).then_some(contents)
}
