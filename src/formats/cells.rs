//! Reads a character or a *field* (the text in one cell's place) as one cell, and 81 fields as a
//! puzzle.

use std::fmt::{self, Display};

use super::{Cause, ReadPuzzle, Shape};
use crate::engine::{Cell, Digit, DigitSet, Grid, Notes};

/// An unknown symbol must occur this often to count as the text's sign for a blank. Cells with
/// several digits must occur this often to count as pencil marks, if the grid's other cells are
/// just clues and blanks. Rarer ones are typing mistakes.
const FEWEST_OF_A_NOTATION: usize = 5;

pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '-' | '*' | '_' | 'x' | 'X' | 'o' | '?')
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() | is_blank(character)
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'1'..=b'9'))
}

/// A spreadsheet writes `#N/A`, `#DIV/0!` or `#NAME?` in a cell whose formula failed.
pub fn is_sheet_error(field: &str) -> bool {
    let Some(name) = field.strip_prefix('#') else { return false };
    let is_capitals = !name.contains(|symbol: char| symbol.is_lowercase() || symbol == ' ');
    name.starts_with("N/A") || is_capitals && name.ends_with(['!', '?'])
}

/// The text that stands in a cell's place.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// A digit, a usual sign for a blank, or a space for an empty field. They share one variant for
    /// speed, since the processor cannot predict which of them comes next.
    Plain(u8),
    /// A program's word for a missing value, such as `null` or `-1`.
    Null,
    /// Any other single character.
    Symbol(char),
    /// The start of any longer text, such as pencil marks or a label.
    Word(Box<str>),
}

impl Field {
    pub const EMPTY: Self = Self::Plain(b' ');

    pub fn new(text: &str) -> Self {
        match text.as_bytes() {
            [] => Self::EMPTY,
            &[symbol] => Self::of(symbol.into()),
            _ => Self::from_bare(whole(bare(text))),
        }
    }

    #[inline]
    pub fn of(symbol: char) -> Self {
        match symbol {
            _ if is_cell(symbol) => Self::Plain(symbol as u8),
            _ if symbol.is_whitespace() => Self::EMPTY,
            _ => Self::Symbol(symbol),
        }
    }

    fn from_bare(text: &str) -> Self {
        let nulls = ["-1", "null", "none", "nil", "nan", "na", "n/a", "#n/a", "undefined"];
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Self::EMPTY,
            (Some(symbol), None) => Self::of(symbol),
            _ if nulls.iter().any(|null| text.eq_ignore_ascii_case(null)) => Self::Null,
            _ => Self::Word(text[..text.floor_char_boundary(20)].into()),
        }
    }

    /// Makes one field of each character in a text.
    pub fn each(text: &str) -> impl Iterator<Item = Self> {
        text.chars().map(Self::of)
    }

    /// Returns the field's digit, or 0 if it has none.
    pub fn value(&self) -> u8 {
        let Self::Plain(symbol) = self else { return 0 };
        let value = symbol.wrapping_sub(b'0');
        value * u8::from(value <= 9)
    }

    pub fn digit(&self) -> Option<Digit> {
        Digit::new(self.value())
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Plain(_) | Self::Null) && self.value() == 0
    }

    /// Whether the field holds a digit or pencil marks.
    #[inline]
    pub fn is_filled(&self) -> bool {
        match self {
            Self::Word(_) => self.pencil_marks().is_some(),
            _ => self.value() > 0,
        }
    }

    /// Whether the field holds something that cannot be a cell, such as a word.
    #[inline]
    pub fn is_stray(&self) -> bool {
        !matches!(self, Self::Plain(_) | Self::Null) && !self.is_filled()
    }

    /// Returns the digit of a field such as `u4` or `+4`, which marks it as the player's.
    fn placed(&self) -> Option<Digit> {
        let Self::Word(word) = self else { return None };
        let &[b'u' | b'+', digit] = word.as_bytes() else { return None };
        Digit::from_char(digit.into())
    }

    /// Returns the digits of a field such as `149`. Forum posts decorate these, as in `*149` or
    /// `a14-9`, and the decoration is ignored.
    fn pencil_marks(&self) -> Option<DigitSet> {
        let Self::Word(word) = self else { return None };
        let is_letter = |symbol: char| symbol.is_ascii_alphabetic();
        let word = word.strip_prefix(is_letter).or(word.strip_suffix(is_letter)).unwrap_or(word);
        let digits = word.chars().filter(|&symbol| !"*#-+@^%[]()<>".contains(symbol));
        let set: DigitSet = digits.clone().map(Digit::from_char).collect::<Option<_>>()?;
        (!set.is_empty() && set.len() == digits.count()).then_some(set)
    }
}

impl Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(b' ') | Self::Null => Ok(()),
            Self::Plain(symbol) => char::from(*symbol).fmt(out),
            Self::Symbol(symbol) => symbol.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

/// Removes a field's padding, quotes and Markdown emphasis.
fn bare(field: &str) -> &str {
    let field = field.trim().trim_start_matches('=').trim_matches(['"', '\'', '`', ' ']);
    field.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(field)
}

/// Returns the whole part of a number that has no fraction. Programs write 5 as "5.0", "5." or
/// "5.0e+00", and as "5,0" in much of Europe.
fn whole(field: &str) -> &str {
    let field = field.strip_suffix("e+00").or(field.strip_suffix("E+00")).unwrap_or(field);
    match field.split_once(['.', ',']) {
        Some((whole, zeros)) if !whole.is_empty() && zeros.bytes().all(|byte| byte == b'0') => {
            whole
        }
        _ => field,
    }
}

/// Counts the fields that are not cells. If the first of them is a single symbol, it counts once
/// however often it occurs, because it may be the text's sign for a blank.
pub fn strays(fields: &[Field]) -> usize {
    let mut strays = fields.iter().filter(|field| field.is_stray());
    let Some(first) = strays.next() else { return 0 };
    1 + strays.filter(|&field| field != first || matches!(field, Field::Word(_))).count()
}

/// Whether a long run of cells is a piece of a puzzle rather than a serial number. It is if it has
/// over half a grid's cells, or many blanks that are all written in one way.
pub fn is_piece(fields: &[Field]) -> bool {
    let mut blanks = fields.iter().filter(|field| field.is_blank());
    let has_many = blanks.clone().count() * 3 >= fields.len();
    let first = blanks.next();
    fields.len() > 81 / 2 || has_many && blanks.all(|blank| Some(blank) == first)
}

/// Reads exactly 81 fields as a puzzle.
pub fn puzzle<'a>(
    fields: impl IntoIterator<Item = &'a Field> + Clone,
    shape: Shape,
) -> Result<ReadPuzzle, Cause> {
    let mut values = [0; 81];
    let (mut count, mut has_null, mut others) = (0, false, Vec::new());
    // `for_each` walks chained rows as nested loops, which suits this hot path better than `for`.
    fields.clone().into_iter().for_each(|field| {
        match field {
            _ if count >= 81 => {}
            Field::Plain(_) => values[count] = field.value(),
            Field::Null => has_null = true,
            Field::Symbol(_) | Field::Word(_) => others.push((Cell::at(count), field)),
        }
        count += 1;
    });
    let (puzzle, mut fields) =
        (ReadPuzzle::new(Grid::from_values(values), shape), fields.into_iter());
    if count != 81 {
        Err(Cause::CellCount(count))
    } else if has_null {
        let is_mixed = fields.any(|field| *field == Field::Plain(b'0'));
        if is_mixed { Err(Cause::MixedBlanks) } else { with_others(puzzle, &others, true) }
    } else if others.is_empty() {
        Ok(puzzle)
    } else {
        // In a grid of candidates, `_` is a cell without candidates, so it is not counted as a
        // blank.
        let has_blanks = fields.any(|field| field.is_blank() && *field != Field::Plain(b'_'));
        with_others(puzzle, &others, has_blanks)
    }
}

/// Adds to a puzzle the fields that are neither a digit nor a usual blank: the player's digits,
/// pencil marks, and the text's own sign for a blank. Any other field is an error.
fn with_others(
    mut puzzle: ReadPuzzle,
    others: &[(Cell, &Field)],
    has_blanks: bool,
) -> Result<ReadPuzzle, Cause> {
    let Some(&(_, first)) = others.first() else { return Ok(puzzle) };
    let count = |is_kind: &dyn Fn(&Field) -> bool| {
        others.iter().filter(|(_, field)| is_kind(field)).count()
    };
    let has_own_blank = !has_blanks
        && matches!(first, Field::Symbol(_))
        && count(&|field| field == first) >= FEWEST_OF_A_NOTATION;
    let has_marks = !has_blanks
        || count(&|field| field.placed().is_some()) > 0
        || count(&Field::is_filled) >= FEWEST_OF_A_NOTATION;
    let (mut digits, mut small) = (Grid::EMPTY, Notes::EMPTY);
    for &(cell, field) in others {
        match (field.placed(), field.pencil_marks().filter(|_| has_marks)) {
            (Some(digit), _) => digits.set(cell, Some(digit)),
            (_, Some(marks)) => small[cell] = marks,
            _ if has_own_blank && field == first => {}
            _ => return Err(Cause::BadCell { cell, text: field.to_string() }),
        }
    }
    if small != Notes::EMPTY {
        puzzle.shape = Shape::PencilMarks;
    }
    puzzle.set_digits(digits);
    puzzle.set_small_digits(small, !has_blanks && !has_own_blank);
    Ok(puzzle)
}
