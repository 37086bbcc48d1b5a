//! Picks the records out of a stream of lines, and passes all other text on as it came.
//!
//! A JSON object waits here until it closes, since only then is it known to be a record.

use std::ops::Range;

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
    nesting: Nesting,
}

/// Follows the braces and strings of JSON.
#[derive(Default)]
struct Nesting {
    /// The number of open objects.
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
}

impl Nesting {
    /// Takes the next byte, and returns whether it opens or closes an outermost object.
    fn is_edge(&mut self, byte: u8) -> bool {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'"' => self.is_in_string = !self.is_in_string,
            b'\\' => self.is_escaped = self.is_in_string,
            b'{' if !self.is_in_string => {
                self.depth += 1;
                return self.depth == 1;
            }
            b'}' if !self.is_in_string && self.depth > 0 => {
                self.depth -= 1;
                return self.depth == 0;
            }
            _ => {}
        }
        false
    }
}

impl Objects {
    pub fn push(&mut self, number: u64, line: Line, take: &mut impl FnMut(u64, Line)) {
        if self.nesting.depth > 0
            && !matches!(line, Line::Text(text) if self.is_continued_by(number, text))
        {
            self.finish(take);
        }
        match line {
            Line::Text(text) if self.nesting.depth > 0 || opens_object(text) => {
                self.hold(number, text, take)
            }
            _ => take(number, line),
        }
    }

    /// Gives up on the open object, which is then a record that was cut short, or other text.
    pub fn finish(&mut self, take: &mut impl FnMut(u64, Line)) {
        if self.nesting.depth > 0 {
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
        number == self.last_number || is_json && !self.nesting.is_in_string && !starts_record()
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
            match (self.nesting.is_edge(byte), byte) {
                (true, b'{') => self.start = at,
                (true, _) => self.close(at + 1, take),
                (false, _) => {}
            }
        }
        // An object of more than a block is a whole collection, and no record.
        if self.nesting.depth == 0 || self.held.len() - self.start > BLOCK_LIMIT {
            self.release(take);
        } else if self.start > LONGEST_LEAD {
            self.pass_text(self.start, take);
            self.held.drain(..self.start);
            (self.start, self.passed) = (0, 0);
        }
    }

    /// Passes on the outermost object, which ends at this offset, if it is a record. Otherwise it
    /// passes on the records directly within it, as in `{"puzzles": […]}`.
    fn close(&mut self, end: usize, take: &mut impl FnMut(u64, Line)) {
        if self.pass_record(self.start..end, take) {
            return;
        }
        let (mut nesting, inside) = (Nesting::default(), self.start + 1..end);
        if self.held[inside.clone()].contains('{') {
            let edges: Vec<usize> =
                inside.filter(|&at| nesting.is_edge(self.held.as_bytes()[at])).collect();
            for &[start, last] in edges.as_chunks().0 {
                if self.held[start..last].contains("\"clues\"") {
                    self.pass_record(start..last + 1, take);
                }
            }
        }
    }

    /// Returns whether this part of the held text was a record.
    fn pass_record(&mut self, object: Range<usize>, take: &mut impl FnMut(u64, Line)) -> bool {
        let Some(result) = record::read(&self.held[object.clone()]) else { return false };
        self.pass_text(object.start, take);
        take(self.number, Line::Record(Box::new(result)));
        self.advance(
            self.held.len() - self.held[object.end..].trim_start_matches(PUNCTUATION).len(),
        );
        true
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
