//! The one reader: splits bytes into lines, and decides what each line belongs to.

use super::cells::is_cell;
use super::decode::{Transcoder, tidy};
use super::{
    Cause, Puzzle, ReadError, Reading, SIZE_LIMIT, Shape, document, one_line, other_links,
};
use crate::engine::Grid;

const LONGEST_TITLE: usize = 80;
/// A line of this many cells is no date or serial number, but a piece of a puzzle.
const SHORTEST_FRAGMENT: usize = 15;
/// Each waiting line counts this much towards the size limit besides its text.
const LINE_OVERHEAD: usize = 4;

pub struct Reader<'a> {
    sink: &'a mut dyn FnMut(Reading),
    transcoder: Transcoder,
    /// The start of a line whose end has not come yet.
    unfinished: Vec<u8>,
    after_carriage_return: bool,
    line_number: u64,
    /// The lines since the last one-line puzzle, each ended by a newline.
    waiting: String,
    waiting_lines: usize,
    /// Within a section other than `[Puzzle]`.
    is_skipping: bool,
    has_sections: bool,
    /// The last puzzle, and how many there were.
    last_clues: Grid,
    puzzles: u64,
    has_reported: bool,
    /// Whether some puzzle had no title. In such a list, a line of words is a fault.
    is_bare_list: bool,
    /// What to say if there turns out to be no puzzle at all.
    excuse: Cause,
}

impl<'a> Reader<'a> {
    pub fn new(sink: &'a mut dyn FnMut(Reading)) -> Self {
        Self {
            sink,
            transcoder: Transcoder::default(),
            unfinished: Vec::new(),
            after_carriage_return: false,
            line_number: 0,
            waiting: String::new(),
            waiting_lines: 0,
            is_skipping: false,
            has_sections: false,
            last_clues: Grid::EMPTY,
            puzzles: 0,
            has_reported: false,
            is_bare_list: false,
            excuse: Cause::NoPuzzle,
        }
    }

    /// The input may be cut into pieces anywhere.
    pub fn push(&mut self, bytes: &[u8]) {
        let text = self.transcoder.push(bytes, false);
        self.split_lines(&text);
    }

    pub fn finish(mut self) {
        let text = self.transcoder.push(&[], true);
        self.split_lines(&text);
        if !self.unfinished.is_empty() {
            self.end_line(&[]);
        }
        self.line_number += 1;
        self.read_waiting(self.is_bare_list && self.puzzles > 1);
        if self.puzzles == 0 && !self.has_reported {
            let cause = if self.transcoder.is_not_text() { Cause::NotText } else { self.excuse };
            (self.sink)(Err(ReadError { line: None, cause }));
        }
    }

    fn split_lines(&mut self, mut text: &[u8]) {
        while !text.is_empty() {
            if std::mem::take(&mut self.after_carriage_return) && text[0] == b'\n' {
                text = &text[1..];
                continue;
            }
            let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
            let is_plain =
                self.unfinished.is_empty() && !self.is_skipping && text.get(81).is_some_and(is_end);
            // The line of a big collection: nothing to search for and nothing to copy.
            let end = if let Some(clues) = is_plain.then(|| Grid::from_ascii(&text[..81])).flatten()
            {
                self.line_number += 1;
                self.whole_line(Ok(Puzzle::new(clues, Shape::Line)), "");
                81
            } else if let Some(end) = text.iter().position(is_end) {
                self.end_line(&text[..end]);
                end
            } else {
                return self.hold(text);
            };
            self.after_carriage_return = text[end] == b'\r';
            text = &text[end + 1..];
        }
    }

    fn hold(&mut self, text: &[u8]) {
        let room = SIZE_LIMIT + 1 - self.unfinished.len();
        self.unfinished.extend_from_slice(&text[..text.len().min(room)]);
    }

    fn end_line(&mut self, rest: &[u8]) {
        self.line_number += 1;
        self.hold(rest);
        let bytes = std::mem::take(&mut self.unfinished);
        if bytes.len() > SIZE_LIMIT {
            return self.whole_line(Err(Cause::TooLarge), "");
        }
        let line = tidy(&bytes);
        if self.is_ignored(line.trim_start_matches(' ').trim_end()) {
            return self.wait("#");
        }
        let readings = one_line::read(&line);
        if readings.is_empty() {
            return self.wait(&line);
        }
        let label = line.split(|it: char| it.is_ascii_digit()).next().unwrap_or_default();
        readings.into_iter().for_each(|reading| self.whole_line(reading, label));
    }

    /// Comments, section headers, and sections that hold no clues.
    fn is_ignored(&mut self, line: &str) -> bool {
        let name = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        if let Some(name) =
            name.filter(|name| name.len() > 3 && name.bytes().all(|it| it.is_ascii_alphabetic()))
        {
            let is = |known: &str| name.eq_ignore_ascii_case(known);
            self.has_sections |=
                ["puzzle", "state", "colours", "colors", "pencilmarks"].into_iter().any(is);
            self.is_skipping = self.has_sections && !is("puzzle");
            return true;
        }
        let is_comment = line.starts_with("//")
            || line.starts_with('#') && !line.starts_with("#p=") && !line.starts_with("#N/A");
        self.is_skipping || is_comment && line.contains(char::is_alphanumeric)
    }

    fn wait(&mut self, line: &str) {
        if self.waiting.len() + self.waiting_lines * LINE_OVERHEAD > SIZE_LIMIT * 2 {
            (self.waiting, self.waiting_lines) = (String::new(), 0);
            self.report(self.line_number, Cause::TooLarge);
        }
        self.waiting.extend([line, "\n"]);
        self.waiting_lines += 1;
    }

    fn whole_line(&mut self, reading: Result<Puzzle, Cause>, label: &str) {
        let title = self.read_waiting(self.is_bare_list);
        self.is_bare_list |= title.is_empty();
        match reading {
            Ok(puzzle) if self.is_solution(&puzzle, label) => {}
            Ok(puzzle) => self.accept(Puzzle { title, ..puzzle }),
            Err(cause) => self.report(self.line_number, cause),
        }
    }

    /// Reads the lines before the current one. Returns the title that they leave for it.
    fn read_waiting(&mut self, is_prose_a_fault: bool) -> String {
        if self.waiting.is_empty() {
            return String::new();
        }
        let text = std::mem::take(&mut self.waiting);
        let first_number = self.line_number - std::mem::take(&mut self.waiting_lines) as u64;
        let lines: Vec<&str> = text.split_terminator('\n').collect();
        let mut unread = 0;
        for find in document::read(&text, &lines) {
            let title = title_in(&lines[unread.min(find.lines.start)..find.lines.start]);
            let first_line = lines[find.lines.start];
            unread = find.lines.end;
            match find.reading {
                Ok(puzzle) if self.is_solution(&puzzle, first_line) => {}
                Ok(puzzle) => self.accept(Puzzle { title, ..puzzle }),
                Err(cause) => self.report(first_number + find.line as u64, cause),
            }
        }
        if unread == 0 {
            for (line, number) in
                lines.iter().zip(first_number..).filter(|(line, _)| is_prose(line))
            {
                let cause = why_not_a_puzzle(line);
                if is_prose_a_fault || matches!(cause, Cause::CellCount(SHORTEST_FRAGMENT..)) {
                    self.report(number, cause);
                } else if cause != Cause::NoPuzzle {
                    self.excuse = cause;
                }
            }
        }
        if is_prose_a_fault { String::new() } else { title_in(&lines[unread..]) }
    }

    /// Whether this is the last puzzle's solution, and is called that.
    fn is_solution(&self, puzzle: &Puzzle, label: &str) -> bool {
        !label.is_empty()
            && self.puzzles > 0
            && puzzle.clues.is_full()
            && !self.last_clues.is_full()
            && puzzle.clues.extends(&self.last_clues)
            && ["solution", "solved", "answer"]
                .iter()
                .any(|word| label.to_ascii_lowercase().contains(word))
    }

    fn accept(&mut self, puzzle: Puzzle) {
        if !self.is_solution(&puzzle, &puzzle.title) {
            self.puzzles += 1;
            self.last_clues = puzzle.clues;
            (self.sink)(Ok(puzzle));
        }
    }

    fn report(&mut self, line: u64, cause: Cause) {
        self.has_reported = true;
        (self.sink)(Err(ReadError { line: Some(line), cause }));
    }
}

/// Words, as opposed to a comment, a rule, or the markup around a puzzle.
fn is_prose(line: &str) -> bool {
    let line = line.trim();
    let is_json = line.starts_with('"') && line.contains("\":");
    let is_markup = line.starts_with(['#', '`']) || line.starts_with('<') && line.ends_with('>');
    !is_json && !is_markup && line.contains(char::is_alphanumeric)
}

fn title_in(lines: &[&str]) -> String {
    let last =
        lines.iter().rfind(|line| line.contains(char::is_alphabetic) && !line.starts_with('`'));
    let title =
        last.map_or("", |line| line.trim_matches([' ', '\t', ',', ';', '"', ':', '[', '=']));
    title.chars().take(LONGEST_TITLE).collect()
}

fn why_not_a_puzzle(line: &str) -> Cause {
    let line = line.trim();
    if other_links::has_link(line) {
        if other_links::is_variant(line) { Cause::Variant } else { Cause::LinkWithoutPuzzle }
    } else if line.chars().all(is_cell) {
        Cause::CellCount(line.len())
    } else {
        Cause::NoPuzzle
    }
}
