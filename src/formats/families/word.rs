//! Reads a puzzle that is written as one word: 81 cells, or 729 places for candidates.

use crate::engine::{Cell, Digit, Grid, Notes, Rules};
use crate::formats::cells::{self, Field, has_digit, is_blank, is_cell};
use crate::formats::{Cause, ReadPuzzle, Shape};

/// A shorter run of cells is more likely a number or a row than a broken puzzle.
pub const SHORTEST: usize = 30;

/// Whether a character can be part of a puzzle's word, even as a mistake.
pub fn is_part(character: char) -> bool {
    character.is_alphanumeric()
        || is_cell(character)
        || matches!(character, '+' | char::REPLACEMENT_CHARACTER)
}

/// Reads a word as a puzzle. Returns `None` if it does not look like one at all.
pub fn read(word: &str, is_in_sentence: bool) -> Option<Result<ReadPuzzle, Cause>> {
    if word.len() < SHORTEST {
        return None;
    }
    let word = without_punctuation(word);
    if let Some(clues) = Grid::from_ascii(word.as_bytes()) {
        return Some(Ok(ReadPuzzle::new(clues, Shape::Line)));
    }
    let fields = fields(word);
    // A word without a digit from 1 to 9 is decoration, such as `-----`. A word with many
    // characters that are not cells is a checksum or the like. But if the word is long and those
    // characters are nearly all the same, that one is its sign for a blank.
    let unknown = fields.iter().filter(|field| field.is_stray()).count();
    let has_own_blank = cells::strays(&fields) <= 2 && fields.len() > 60;
    if !has_digit(word) || unknown * 20 > fields.len() && !has_own_blank {
        return None;
    }
    if !cells::is_piece(&fields) {
        return None;
    }
    // In a sentence, an 82nd character that is a dot may be a full stop, or the puzzle may have a
    // cell too many. An extra cell shifts the later digits, which nearly always makes two clash. So
    // the dot is taken for a full stop only if no digits clash in the 81 cells before it.
    let before_stop = fields.strip_suffix(&[Field::Plain(b'.')]).filter(|_| is_in_sentence);
    let sentence = before_stop.and_then(|fields| cells::puzzle(fields, Shape::Line).ok());
    let sound = sentence.filter(|puzzle| !Rules::classic().has_conflict(&puzzle.clues));
    Some(sound.or_else(|| candidates(word)).map_or_else(|| cells::puzzle(&fields, Shape::Line), Ok))
}

/// Removes emphasis and a sentence's punctuation from the ends of a word, unless the puzzle uses
/// those signs for its blanks.
fn without_punctuation(word: &str) -> &str {
    let middle = &word[word.ceil_char_boundary(5)..word.floor_char_boundary(word.len() - 5)];
    let is_sign = |symbol| "*_?.-\u{FFFD}".contains(symbol) && !middle.contains(symbol);
    let has_blanks = middle.contains(|symbol: char| is_blank(symbol) || !symbol.is_ascii_digit());
    if word.chars().count() == 81 && !has_blanks {
        return word;
    }
    let word = word.trim_matches(is_sign);
    let inside =
        |signs| word.strip_prefix(signs)?.strip_suffix(signs).filter(|cells| cells.len() == 81);
    inside("**").or(inside("__")).unwrap_or(word)
}

/// Splits a word into cells. HoDoKu's `+5`, for a digit that the player placed, is one cell.
fn fields(word: &str) -> Vec<Field> {
    let mut rest = word.chars().peekable();
    std::iter::from_fn(|| {
        let symbol = rest.next()?;
        let placed = rest.next_if(|next| symbol == '+' && matches!(next, '1'..='9'));
        Some(placed.map_or(Field::of(symbol), |digit| Field::new(&format!("+{digit}"))))
    })
    .collect()
}

/// Reads 729 characters, nine for each cell. The nth of the nine is the digit n if that is a
/// candidate, and otherwise a blank.
fn candidates(word: &str) -> Option<ReadPuzzle> {
    let is_in_place =
        |(at, byte): (usize, u8)| byte == b'1' + (at % 9) as u8 || is_blank(byte.into());
    if word.len() != 729 || !word.bytes().enumerate().all(is_in_place) {
        return None;
    }
    let digits = |cell: Cell| word[cell.index() * 9..][..9].chars().filter_map(Digit::from_char);
    let small = Notes::from_fn(|cell| digits(cell).collect());
    let mut puzzle = ReadPuzzle::new(Grid::EMPTY.overlaid(&small.singles()), Shape::PencilMarks);
    puzzle.set_small_digits(small, true);
    Some(puzzle)
}
