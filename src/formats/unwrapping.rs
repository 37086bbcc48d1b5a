//! Puts a link or a *position* (a puzzle with the player's marks) back on one line, after e-mail
//! has wrapped it.
//!
//! A long line waits here until the next line shows whether it continues.

use super::cells::is_cell;
use super::lines::Line;
use super::link;
use super::tidy::tidy;

/// No program wraps a text into lines narrower than this.
const NARROWEST: usize = 40;
const WIDEST: usize = 80;
/// No position is longer than this, even with every note.
const LONGEST: usize = 10_000;

#[derive(Default)]
pub struct Unwrapper {
    /// The line that may be continued. It is empty when no line waits.
    waiting: String,
    number: u64,
}

impl Unwrapper {
    pub fn push(&mut self, number: u64, line: Line, take: &mut impl FnMut(u64, Line)) {
        if matches!(line, Line::Text(text) if self.join(text)) {
            return;
        }
        self.release(take);
        match line {
            Line::Text(text) if (NARROWEST..LONGEST).contains(&text.len()) => {
                self.waiting += text;
                self.number = number;
            }
            _ => take(number, line),
        }
    }

    pub fn release(&mut self, take: &mut impl FnMut(u64, Line)) {
        if !self.waiting.is_empty() {
            take(self.number, Line::Text(&self.waiting));
            self.waiting.clear();
        }
    }

    /// Hands on the waiting line if it is just 81 cells, so that a program that sends a grid gets a
    /// reply at once.
    pub fn release_bare_grid(&mut self, take: &mut impl FnMut(u64, Line)) {
        if self.waiting.len() == 81 && self.waiting.chars().all(is_cell) {
            self.release(take);
        }
    }

    /// Adds a line to the waiting one if it continues it, and returns whether it did.
    fn join(&mut self, line: &str) -> bool {
        if self.waiting.is_empty() || self.waiting.len() > LONGEST {
            return false;
        }
        let may_be_cut = memchr::memchr3(b'#', b':', b'+', self.waiting.as_bytes()).is_some();
        if !may_be_cut && !starts_marks(line.trim_start_matches(['>', ' '])) {
            return false;
        }
        let line = tidy(line);
        let (start, rest) = (self.waiting.trim_end(), line.trim());
        let last_word = start.rsplit(' ').next().unwrap_or_default();
        let between = if continues_link(last_word, rest) || continues_cells(last_word, rest) {
            ""
        } else if continues_marks(start, rest) {
            " "
        } else {
            return false;
        };
        self.waiting = [start, between, rest].concat();
        true
    }
}

/// Whether a line starts with a player's marks, which belong to a puzzle before them.
pub fn starts_marks(line: &str) -> bool {
    let notes = line.strip_prefix("notes:").and_then(|list| list.split(' ').next());
    notes.is_some_and(is_candidate) || ["&d=", "&n=", "&x="].iter().any(|key| line.starts_with(key))
}

fn continues_link(word: &str, rest: &str) -> bool {
    let Some((_, fragment)) = word.rsplit_once('#') else { return false };
    if !fragment.starts_with("p=") {
        return false;
    }
    // The break may fall within the name of one of the link's parts, such as `&d=`, so the part is
    // looked at as it would be when joined.
    let piece = rest.split(' ').next().unwrap_or_default();
    let joined = [fragment, piece].concat();
    let part_start = fragment.rfind('&').map_or(0, |at| at + 1);
    let part = joined[part_start..].split('&').next().unwrap_or_default();
    let Some((name, value)) = part.split_once('=') else { return false };
    let Some(length) = link::length_of(name) else { return false };
    let value_length = value.chars().take_while(|&symbol| link::is_figure(symbol)).count();
    let written = (fragment.len() - part_start).saturating_sub(name.len() + 1);
    if written >= length {
        return starts_marks(rest) && rest.starts_with('&');
    }
    let ends_a_sentence = value_length == length + 1 && value[..value_length].ends_with('.');
    let is_middle = piece == rest && (NARROWEST..=WIDEST).contains(&rest.len());
    value_length == length || ends_a_sentence || value_length < length && is_middle
}

/// Whether two pieces make the 81 cells of a position, in which `+5` is one cell.
fn continues_cells(word: &str, rest: &str) -> bool {
    let count = |text: &str| {
        let cells = text.chars().take_while(|&symbol| is_cell(symbol) || symbol == '+');
        cells.filter(|&symbol| symbol != '+').count()
    };
    let (first, second) = (count(word), count(rest));
    word.contains('+') && first > 0 && second > 0 && first + second == 81
}

fn continues_marks(start: &str, rest: &str) -> bool {
    let is_entry = |word: &str| is_candidate(word.strip_prefix("notes:").unwrap_or(word));
    if !rest.split(' ').all(is_entry) {
        return false;
    }
    // Three groups that have every digit between them are a row of a solution, not three
    // candidates.
    let is_row = rest.len() == 11 && ('1'..='9').all(|digit| rest.contains(digit));
    let ends_in_list =
        start.rsplit_once(':').is_some_and(|(_, list)| list.split(' ').all(is_candidate));
    start.len() >= 81 && (rest.starts_with("notes:") || ends_in_list && !is_row)
}

/// Whether a word is a candidate, written as its digit, row and column.
fn is_candidate(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9', b'1'..=b'9', b'1'..=b'9'])
}
