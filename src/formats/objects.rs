//! Picks the records out of a stream of lines, and passes all other text on as it came.
//!
//! A JSON object waits here until it closes, since only then is it known to be a record.

use super::lines::Line;
use super::{BLOCK_LIMIT, record};

/// These may stand before, between and after the objects of a list.
const PUNCTUATION: [char; 7] = [' ', '\t', '\n', ',', '[', ']', '\u{FEFF}'];
/// Text before the open object is passed on once there is this much of it.
const LONGEST_LEAD: usize = 1 << 16;

#[derive(Default)]
pub struct Objects {
    /// The text of the lines that wait, with a newline between them.
    held: String,
    /// The offset up to which `held` has been passed on.
    passed: usize,
    /// The number of the line at that offset.
    number: u64,
    /// The number of the last line in `held`.
    last_number: u64,
    /// The offset of the outermost open object.
    start: usize,
    /// The number of open objects.
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Objects {
    pub fn push(&mut self, number: u64, line: Line, take: &mut impl FnMut(u64, Line)) {
        if self.depth > 0 && !matches!(line, Line::Text(text) if self.is_continued_by(number, text))
        {
            self.finish(take);
        }
        match line {
            Line::Text(text) if self.depth > 0 || opens_object(text) => {
                self.hold(number, text, take)
            }
            _ => take(number, line),
        }
    }

    /// Gives up on the open object, which is then a record that was cut short, or other text.
    pub fn finish(&mut self, take: &mut impl FnMut(u64, Line)) {
        if self.depth > 0 {
            self.close(self.held.len(), take);
        }
        self.release(take);
    }

    /// In JSON Lines, each line stands alone even if the one before was cut short.
    fn is_continued_by(&self, number: u64, line: &str) -> bool {
        let open = &self.held[self.start..];
        let starts_record = || {
            line.starts_with('{')
                && (!open.trim_end().ends_with(['[', ',', ':'])
                    || line.contains("\"clues\"")
                        && !open.contains('\n')
                        && open.contains("\"clues\""))
        };
        let is_json = line
            .trim_start()
            .chars()
            .next()
            .is_none_or(|first| first.is_ascii_digit() || "\"{}[],:-ntf".contains(first));
        number == self.last_number || is_json && !self.is_in_string && !starts_record()
    }

    fn hold(&mut self, number: u64, line: &str, take: &mut impl FnMut(u64, Line)) {
        if self.held.is_empty() {
            self.number = number;
        } else if number != self.last_number {
            self.held.push('\n');
        }
        self.last_number = number;
        let offset = self.held.len();
        self.held += line;
        for (at, byte) in (offset..).zip(line.bytes()) {
            match byte {
                _ if self.is_escaped => self.is_escaped = false,
                b'"' => self.is_in_string = !self.is_in_string,
                b'\\' => self.is_escaped = self.is_in_string,
                b'{' if !self.is_in_string => {
                    if self.depth == 0 {
                        self.start = at;
                    }
                    self.depth += 1;
                }
                b'}' if !self.is_in_string && self.depth > 0 => {
                    self.depth -= 1;
                    if self.depth == 0 {
                        self.close(at + 1, take);
                    }
                }
                _ => {}
            }
        }
        // An object of more than a block is a whole collection, and no record.
        if self.depth == 0 || self.held.len() - self.start > BLOCK_LIMIT {
            self.release(take);
        } else if self.start > LONGEST_LEAD {
            self.pass_text(self.start, take);
            self.held.drain(..self.start);
            (self.start, self.passed) = (0, 0);
        }
    }

    /// Passes on the outermost object, which ends at this offset, if it is a record.
    fn close(&mut self, end: usize, take: &mut impl FnMut(u64, Line)) {
        if let Some(result) = record::read(&self.held[self.start..end]) {
            self.pass_text(self.start, take);
            take(self.number, Line::Record(Box::new(result)));
            self.advance(self.held.len() - self.held[end..].trim_start_matches(PUNCTUATION).len());
        }
    }

    fn release(&mut self, take: &mut impl FnMut(u64, Line)) {
        self.pass_text(self.held.len(), take);
        self.held.clear();
        *self = Self { held: std::mem::take(&mut self.held), ..Self::default() };
    }

    fn pass_text(&mut self, end: usize, take: &mut impl FnMut(u64, Line)) {
        let text = &self.held[self.passed..end];
        if !text.trim_matches(PUNCTUATION).is_empty() {
            for (number, line) in (self.number..).zip(text.trim_start_matches(',').split('\n')) {
                take(number, Line::Text(line));
            }
        }
        self.advance(end);
    }

    fn advance(&mut self, end: usize) {
        let text = &self.held.as_bytes()[self.passed..end];
        self.number += memchr::memchr_iter(b'\n', text).count() as u64;
        self.passed = end;
    }
}

fn opens_object(line: &str) -> bool {
    let inside = line.trim_start_matches(PUNCTUATION).strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with('"'))
}
