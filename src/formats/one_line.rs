//! Puzzles that stand on one line, perhaps among other words.

use super::cells::{self, bare, characters, has_digit, is_cell};
use super::{Cause, Puzzle, Shape, other_links};
use crate::engine::{Boards, Cell, Digit, Grid, Marks, Notes};

/// A shorter run of cells is more likely a number or a row than a broken puzzle.
const SHORTEST_BROKEN_PUZZLE: usize = 30;

/// Empty when the line does not even try to hold a whole puzzle.
pub fn read(line: &str) -> Vec<Result<Puzzle, Cause>> {
    if let Some(reading) = other_links::read(line) {
        return vec![reading];
    }
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut faults = Vec::new();
    for word in words(line) {
        match (word_as_puzzle(word), puzzles.last_mut()) {
            (None, _) => {}
            (Some(Err(cause)), _) => faults.push((puzzles.is_empty(), cause)),
            // In a table, a puzzle's solution stands beside it.
            (Some(Ok(next)), Some(last)) if next.clues.is_full() && !last.clues.is_full() => {}
            (Some(Ok(next)), Some(last))
                if last.clues.is_full() && last.clues.extends(&next.clues) =>
            {
                *last = next
            }
            (Some(Ok(next)), _) => puzzles.push(next),
        }
    }
    // A solution must not stand in for the broken puzzle before it.
    if faults.first().is_some_and(|&(is_first, _)| is_first) {
        puzzles.retain(|puzzle| !puzzle.clues.is_full());
    }
    if let [puzzle] = &mut puzzles[..] {
        add_hodoku_candidates(puzzle, line);
    }
    if puzzles.is_empty() && faults.is_empty() {
        return separated(line).into_iter().collect();
    }
    faults.into_iter().map(|(_, cause)| Err(cause)).chain(puzzles.into_iter().map(Ok)).collect()
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character: char| {
        !(character.is_alphanumeric() || is_cell(character) || character == '+')
    })
}

pub fn word_as_puzzle(word: &str) -> Option<Result<Puzzle, Cause>> {
    if word.len() < SHORTEST_BROKEN_PUZZLE {
        return None;
    }
    // Where the blanks are not dots, a last dot ends a sentence.
    let has_other_blanks = |cells: &&str| !cells.contains('.') && cells.contains(cells::is_blank);
    let word = word.strip_suffix('.').filter(has_other_blanks).unwrap_or(word);
    let length = word.chars().count();
    let strays = word.chars().filter(|&character| !is_cell(character) && character != '+').count();
    let is_empty_grid =
        length == 81 && word.chars().all(|character| matches!(character, '.' | '0'));
    // Rules have no digit, and hashes have many letters.
    if !(has_digit(word) || is_empty_grid) || strays * 20 > length {
        return None;
    }
    Some(candidate_line(word).map_or_else(|| cell_line(word), Ok))
}

/// HoDoKu writes `+5` for a digit that the player placed.
fn cell_line(word: &str) -> Result<Puzzle, Cause> {
    let (mut fields, mut placed) = (Vec::new(), Vec::new());
    let mut rest = characters(word).peekable();
    while let Some(field) = rest.next() {
        let digit = rest.next_if(|next| field == "+" && has_digit(next));
        placed.push(digit.and_then(cells::value).flatten());
        fields.push(if digit.is_some() { "." } else { field });
    }
    let puzzle = cells::puzzle(&fields, Shape::Line)?;
    let mut marks = Marks::NONE;
    Cell::all().zip(placed).for_each(|(cell, digit)| marks.digits.set(cell, digit));
    Ok(puzzle.with_marks(marks))
}

/// 729 characters: for each cell, each digit in its own position or a blank.
fn candidate_line(word: &str) -> Option<Puzzle> {
    let is_in_position =
        |(at, byte): (usize, u8)| byte == b'1' + (at % 9) as u8 || cells::is_blank(byte.into());
    if word.len() != 729 || !word.bytes().enumerate().all(is_in_position) {
        return None;
    }
    let marks = |cell: usize| word[cell * 9..][..9].replace(cells::is_blank, "");
    let fields: Vec<String> = (0..81).map(marks).collect();
    cells::puzzle(&fields.iter().map(String::as_str).collect::<Vec<_>>(), Shape::PencilMarks).ok()
}

/// `:technique:digits:grid:deleted:…`, where each deleted candidate is digit, row, column.
fn add_hodoku_candidates(puzzle: &mut Puzzle, line: &str) {
    let deleted = line.trim().strip_prefix(':').and_then(|fields| fields.split(':').nth(3));
    let Some(deleted) = deleted.filter(|deleted| has_digit(deleted)) else { return };
    let digits = puzzle.marks.as_ref().map_or(Grid::EMPTY, |marks| marks.digits);
    let mut notes: Notes = Boards::new(&puzzle.clues.overlaid(&digits)).notes();
    for entry in deleted.split(' ') {
        let parts: Vec<Digit> = entry.chars().filter_map(Digit::from_char).collect();
        if let [digit, row, column] = parts[..] {
            notes[Cell::new(row.index(), column.index())].remove(digit);
        }
    }
    puzzle.marks = Some(Box::new(Marks { digits, notes, struck: None }));
}

/// 81 cells set apart by separators, singly or in equal groups.
fn separated(line: &str) -> Option<Result<Puzzle, Cause>> {
    let line = line.rsplit_once(':').map_or(line, |(_label, rest)| rest);
    for separator in [',', ';', '\t'] {
        let fields: Vec<&str> = line.split(separator).take(100).map(bare).collect();
        let is_cells = fields.iter().filter(|field| cells::value(field).is_none()).count() <= 1;
        if fields.len() == 81 && is_cells && has_digit(line) && !line.contains(['[', '(', '{']) {
            return Some(cells::puzzle(&fields, Shape::Line));
        }
    }
    let groups: Vec<&str> =
        line.split([' ', ',', ';', '/', '|']).filter(|it| !it.is_empty()).collect();
    let size = groups.first()?.len();
    let is_even = groups.iter().all(|group| group.len() == size && group.chars().all(is_cell));
    let is_long = if size == 1 { groups.len() > 60 } else { groups.len() * size == 81 };
    // Nine groups could be one row of pencil marks, but those have no blanks.
    let is_marks = size > 1 && groups.iter().all(|&group| group == "123456789");
    (is_even && is_long && !is_marks && has_digit(line)).then(|| {
        cells::puzzle(&groups.into_iter().flat_map(characters).collect::<Vec<_>>(), Shape::Line)
    })
}
