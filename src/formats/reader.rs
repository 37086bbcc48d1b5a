//! The one reader: hands each line to the family that it belongs to.

use super::families::{Arrays, Html, Section, Wrapped, links, moves, one_line, sections};
use super::find::{Find, Label};
use super::lines::{Line, Lines};
use super::rows::{RowLine, Run};
use super::tidy::tidy;
use super::views::Views;
use super::{Cause, Puzzle, ReadError, Reading, Shape};
use crate::engine::Grid;

const LONGEST_TITLE: usize = 80;
/// This many puzzles behind `#`, and no others, are a numbered list.
const MOST_COMMENTED: usize = 1000;
/// Zip (as in .xlsx and .ods), PDF and pictures, whose insides can look like grids.
const BINARY_STARTS: [&str; 5] = ["PK\x03\x04", "%PDF", "\u{FFFD}PNG", "GIF8", "RIFF"];

pub enum Input {
    /// The text may be cut into pieces anywhere.
    Text(String),
    /// Nothing has come for a while, so whatever is complete should be answered.
    Pause,
}

/// The puzzles and problems in a stream, in order. There is at least one.
pub fn read(inputs: impl Iterator<Item = Input>) -> impl Iterator<Item = Reading> {
    let (mut lines, mut reader) = (Lines::default(), Reader::default());
    let mut inputs = inputs.map(Some).chain([None]);
    std::iter::from_fn(move || {
        while reader.views.ready.is_empty() {
            let take = &mut |number, line: Line| reader.take(number, line);
            match inputs.next()? {
                Some(Input::Text(text)) => lines.push(&text, take),
                Some(Input::Pause) => reader.pause(),
                None => {
                    lines.finish(take);
                    reader.finish();
                }
            }
        }
        reader.views.ready.pop_front()
    })
}

#[derive(Default)]
struct Reader {
    rows: Run,
    wrapped: Wrapped,
    arrays: Arrays,
    html: Html,
    section: Section,
    /// What the families have found and `views` has not yet seen.
    finds: Vec<Find>,
    views: Views,
    /// The last line of words, until a find takes it.
    title: String,
    /// Puzzles behind `#`, which count only if there are no others.
    commented: Vec<Find>,
    has_found: bool,
    is_binary: bool,
    /// What to say if there turns out to be no puzzle at all.
    excuse: Option<Cause>,
}

impl Reader {
    fn take(&mut self, number: u64, line: Line) {
        let Line::Text(text) = line else {
            return self.add([Find::new(number, Err(Cause::TooLong))]);
        };
        self.is_binary |= number == 1 && starts_binary_file(text);
        if self.is_binary {
            return;
        }
        let is_listed = self.section == Section::Puzzles && !self.arrays.is_open();
        // The line of a big collection: nothing to search for and nothing to copy.
        if let Some(clues) = Grid::from_ascii(text.as_bytes()).filter(|_| is_listed) {
            return self.add([Find::new(number, Ok(Puzzle::new(clues, Shape::Line)))]);
        }
        let is_between_blocks = is_listed && !self.html.is_open() && !self.wrapped.is_open();
        if is_between_blocks && let Some(row) = RowLine::read_clean(number, text) {
            self.rows.push(row, &mut self.finds);
            return self.hand_over();
        }
        let mut tables = Vec::new();
        self.html.push(number, text, &mut tables);
        self.take_text(number, &tidy(text));
        if !tables.is_empty() {
            self.add(tables);
        }
        self.hand_over();
    }

    fn take_text(&mut self, number: u64, line: &str) {
        let trimmed = line.trim();
        if let Some(section) = Section::named(trimmed) {
            self.take_words(number, trimmed);
            if section != Section::Puzzles || trimmed.eq_ignore_ascii_case("[puzzle]") {
                self.title.clear();
            }
            self.section = section;
        } else if let Section::PencilMarks(row) = self.section {
            self.views.amend(|puzzle| sections::add_notes(puzzle, row, trimmed));
            self.section = Section::PencilMarks(row + usize::from(trimmed.contains(',')));
        } else if self.section == Section::Ignored {
        } else if is_comment(trimmed) {
            self.take_comment(number, trimmed);
        } else if let Some(played) = moves::read(trimmed) {
            self.end_blocks();
            self.views.amend(|puzzle| played.apply(puzzle));
        } else if self.arrays.takes(line) {
            self.wrapped.end(&mut self.finds);
            self.rows.end(&mut self.finds);
            self.arrays.push(number, line, &mut self.finds);
        } else if self.wrapped.takes(trimmed) {
            self.arrays.end(&mut self.finds);
            self.rows.end(&mut self.finds);
            self.wrapped.push(number, trimmed, &mut self.finds);
        } else if let Some(finds) = one_line::read(number, line) {
            self.add(finds);
        } else if let Some(row) = RowLine::read(number, line) {
            self.arrays.end(&mut self.finds);
            self.wrapped.end(&mut self.finds);
            self.rows.push(row, &mut self.finds);
        } else {
            self.take_words(number, trimmed);
        }
    }

    fn take_comment(&mut self, number: u64, line: &str) {
        self.rows.push(RowLine::Empty, &mut self.finds);
        self.hand_over();
        if !self.has_found {
            self.commented.extend(one_line::read(number, line).unwrap_or_default());
        }
        if self.commented.len() >= MOST_COMMENTED {
            self.commented.drain(..).for_each(|find| self.views.push(find));
        }
    }

    fn take_words(&mut self, number: u64, line: &str) {
        self.end_blocks();
        if line.contains(|it: char| it < '\t') {
            self.excuse = Some(Cause::NotText);
        } else if let Some(cause) = links::why_no_puzzle(line) {
            // Elsewhere a link may only be naming a source.
            if self.views.last_shape() == Some(Shape::Link) && !line.contains(' ') {
                return self.add([Find::new(number, Err(cause))]);
            }
            self.excuse.get_or_insert(cause);
        }
        let is_markup = line.starts_with('`') || line.starts_with('<') && line.ends_with('>');
        if line.contains(char::is_alphanumeric) && !is_markup {
            let title = line.trim_matches([' ', '\t', ',', ';', '"', ':', '[', ']', '=']);
            self.title = title.chars().take(LONGEST_TITLE).collect();
        }
    }

    /// For finds that are complete, and so end whatever came before them.
    fn add(&mut self, finds: impl IntoIterator<Item = Find>) {
        self.end_blocks();
        finds.into_iter().for_each(|find| self.pass(find));
    }

    fn end_blocks(&mut self) {
        self.arrays.end(&mut self.finds);
        self.wrapped.end(&mut self.finds);
        self.rows.end(&mut self.finds);
        self.hand_over();
    }

    fn hand_over(&mut self) {
        if !self.finds.is_empty() {
            std::mem::take(&mut self.finds).into_iter().for_each(|find| self.pass(find));
        }
    }

    fn pass(&mut self, mut find: Find) {
        self.has_found = true;
        if !self.title.is_empty() {
            let title = std::mem::take(&mut self.title);
            if find.label == Label::None {
                find.label = Label::of(&title);
            }
            if let Some(puzzle) = find.reading.as_mut().ok().filter(|it| it.title.is_empty()) {
                puzzle.title = title;
            }
        }
        if self.section == Section::State {
            find.label = Label::State;
        }
        self.views.push(find);
    }

    fn pause(&mut self) {
        self.arrays.pause(&mut self.finds);
        self.wrapped.end(&mut self.finds);
        self.rows.pause(&mut self.finds);
        self.hand_over();
        self.views.release();
    }

    fn finish(&mut self) {
        self.html.end(&mut self.finds);
        self.end_blocks();
        if !self.has_found {
            self.commented.drain(..).for_each(|find| self.views.push(find));
        }
        let excuse = self.is_binary.then_some(Cause::NotText).or(self.excuse.take());
        self.views.finish(ReadError { line: None, cause: excuse.unwrap_or(Cause::NoPuzzle) });
    }
}

fn starts_binary_file(line: &str) -> bool {
    let is_control = |it: char| it.is_ascii_control() && !it.is_whitespace() && it != '\x1A';
    BINARY_STARTS.iter().any(|start| line.starts_with(start))
        || line.contains(char::REPLACEMENT_CHARACTER) && line.contains(is_control)
}

fn is_comment(line: &str) -> bool {
    let is_data = line.starts_with("#p=") || line.starts_with("#N/A");
    let starts = line.starts_with("//") || line.starts_with('#') && !is_data;
    starts && line.contains(char::is_alphanumeric) && !RowLine::is_marked_row(line)
}
