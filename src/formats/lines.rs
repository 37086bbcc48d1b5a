//! Turns text that arrives in pieces into numbered lines of bounded length.

use super::{BLOCK_LIMIT, Cause, ReadPuzzle};

/// The characters after which a long line may be cut, best first: the end of a record, a list, a
/// value or a word.
const BREAKS: [&[char]; 4] = [&['}', '>'], &[']'], &[',', ';'], &[' ', '\t']];

pub enum Line<'a> {
    /// A whole line, or a part of a long one.
    Text(&'a str),
    /// A stretch of more than `BLOCK_LIMIT` bytes that has no place to cut it.
    TooLong,
    /// A record that `objects` has read, from however many lines.
    Record(Box<Result<ReadPuzzle, Cause>>),
}

#[derive(Default)]
pub struct Lines {
    /// The start of a line whose end has not come yet.
    unfinished: String,
    /// The number of lines that have ended.
    finished: u64,
    after_carriage_return: bool,
    /// Whether the text is within a stretch that is too long, and is being dropped.
    is_skipping: bool,
}

impl Lines {
    /// Adds a piece of text, and calls `take` with the number and text of each line that ends in
    /// it. A line of more than `BLOCK_LIMIT` bytes is given in parts, which share its number.
    pub fn push(&mut self, text: &str, take: &mut impl FnMut(u64, Line)) {
        // NUL is invisible, so it is removed before it can separate a `\r` from its `\n`.
        if memchr::memchr(0, text.as_bytes()).is_some() {
            return self.push(&text.replace('\0', ""), take);
        }
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
            let is_return = text.as_bytes()[end] == b'\r';
            if is_return || start < end || !self.after_carriage_return {
                self.end_line(&text[start..end], take);
            }
            (start, self.after_carriage_return) = (end + 1, is_return);
        }
        self.after_carriage_return &= start == text.len();
        self.hold(&text[start..], take);
    }

    pub fn finish(&mut self, take: &mut impl FnMut(u64, Line)) {
        if !self.unfinished.is_empty() {
            self.end_line("", take);
        }
    }

    fn end_line(&mut self, rest: &str, take: &mut impl FnMut(u64, Line)) {
        if self.unfinished.is_empty() && !self.is_skipping && rest.len() <= BLOCK_LIMIT {
            take(self.finished + 1, Line::Text(rest));
        } else {
            self.hold(rest, take);
            take(self.finished + 1, Line::Text(&self.unfinished));
            self.unfinished.clear();
            self.is_skipping = false;
        }
        self.finished += 1;
    }

    /// Keeps the start of a line, and hands on parts of it once it is over the limit.
    fn hold(&mut self, text: &str, take: &mut impl FnMut(u64, Line)) {
        self.unfinished += text;
        loop {
            if self.is_skipping {
                let end =
                    self.unfinished.find(|symbol| BREAKS.iter().any(|ends| ends.contains(&symbol)));
                self.is_skipping = end.is_none();
                self.unfinished.drain(..end.unwrap_or(self.unfinished.len()));
            }
            if self.unfinished.len() <= BLOCK_LIMIT {
                return;
            }
            let block = &self.unfinished[..self.unfinished.floor_char_boundary(BLOCK_LIMIT)];
            if let Some(end) = BREAKS.iter().find_map(|&ends| block.rfind(ends)) {
                take(self.finished + 1, Line::Text(&block[..=end]));
                self.unfinished.drain(..=end);
            } else {
                take(self.finished + 1, Line::TooLong);
                self.is_skipping = true;
            }
        }
    }
}
