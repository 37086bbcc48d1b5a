//! Reads a stream of text, by handing each line to the code for the format that it is in.
//!
//! A grid that spans lines is collected in a *block*, such as a run of rows or an open array. A
//! line in another format ends every block. All that is found goes on to the `Merger`, in order.

use super::comments::{Comments, is_comment};
use super::families::maps::LetterMap;
use super::families::{Arrays, Html, Section, Wrapped, links, moves, one_line, sections, variants};
use super::find::{Find, Label};
use super::lines::{Line, Lines};
use super::merging::Merger;
use super::objects::Objects;
use super::rows::{RowLine, Run};
use super::soundness::has_one_solution;
use super::tidy::tidy;
use super::unwrapping::{Unwrapper, starts_marks};
use super::{Binary, Cause, ReadError, ReadPuzzle, ReadResult, Shape, small, titles};
use crate::engine::solvers::Solver;
use crate::engine::{Grid, Rules};

/// At most this many puzzles in comments wait to see whether the text has any others.
const MOST_COMMENTED: usize = 1000;

pub enum Input {
    /// The next piece of the text, which may be cut anywhere.
    Text(String),
    /// Nothing has come for a while, so the puzzles that have arrived whole should be returned
    /// without waiting for more text.
    Pause,
}

/// What a heading such as "Sudoku X" does to the plain grids under it.
#[derive(Clone, Copy, PartialEq)]
pub enum Headings {
    /// They are refused, unless they have one solution as they stand.
    Heeded,
    /// They are read, because the caller knows their rules.
    Ignored,
}

/// Returns the puzzles and problems in a stream, in order. There is always at least one of either.
/// The solver chooses between grids where the text can be read in several ways.
pub fn read(
    inputs: impl Iterator<Item = Input>,
    solver: &'static dyn Solver,
    headings: Headings,
) -> impl Iterator<Item = ReadResult> {
    let (mut lines, mut unwrapper) = (Lines::default(), Unwrapper::default());
    let mut objects = Objects::default();
    let mut reader = Reader::new(solver, headings);
    let mut inputs = inputs.map(Some).chain([None]);
    std::iter::from_fn(move || {
        while reader.merger.ready.is_empty() {
            let input = inputs.next()?;
            let take = &mut |number, line: Line| reader.take(number, line);
            let unwrap = &mut |number, line: Line| unwrapper.push(number, line, take);
            match input {
                Some(Input::Text(text)) => {
                    lines.push(&text, &mut |number, line| objects.push(number, line, unwrap));
                    if text.ends_with(['\n', '\r']) {
                        unwrapper.release_bare_grid(take);
                    }
                }
                Some(Input::Pause) => {
                    unwrapper.release(take);
                    reader.pause();
                }
                None => {
                    lines.finish(&mut |number, line| objects.push(number, line, unwrap));
                    objects.finish(unwrap);
                    unwrapper.release(take);
                    reader.finish();
                }
            }
        }
        reader.merger.ready.pop_front()
    })
}

struct Reader {
    solver: &'static dyn Solver,
    rows: Run,
    wrapped: Wrapped,
    arrays: Arrays,
    html: Html,
    section: Section,
    /// The finds that have not yet been passed to `merger`.
    finds: Vec<Find>,
    merger: Merger,
    /// The last line of words, which becomes the title of the next find.
    title: String,
    /// Whether the text has had a heading such as "Sudoku X".
    has_variant_heading: bool,
    headings: Headings,
    /// Whether the last line that was not empty had one word, which was a link or a site's code.
    follows_link: bool,
    /// The problem with a short link. It is reported if the next line shows that links are listed.
    short_link: Option<Find>,
    letter_map: LetterMap,
    comments: Comments,
    has_found: bool,
    binary: Option<Binary>,
    /// The cause to report if the text turns out to have no puzzle at all.
    no_puzzle: Option<Cause>,
}

impl Reader {
    fn new(solver: &'static dyn Solver, headings: Headings) -> Self {
        Self {
            headings,
            follows_link: false,
            short_link: None,
            solver,
            rows: Run::new(solver),
            wrapped: Wrapped::new(solver),
            arrays: Arrays::new(solver),
            html: Html::new(solver),
            section: Section::default(),
            finds: Vec::new(),
            merger: Merger::new(solver),
            title: String::new(),
            has_variant_heading: false,
            letter_map: LetterMap::default(),
            comments: Comments::new(solver),
            has_found: false,
            binary: None,
            no_puzzle: None,
        }
    }

    /// Reads one line, by a shortcut if one applies.
    fn take(&mut self, number: u64, line: Line) {
        let text = match line {
            Line::Text(text) => text,
            Line::TooLong => return self.add([Find::new(number, Err(Cause::TooLong))]),
            Line::Record(_) if self.binary.is_some() => return,
            Line::Record(result) => return self.add([Find::new(number, *result)]),
        };
        if number == 1 && self.binary.is_none() {
            self.binary = Binary::of(text);
        }
        if self.binary.is_some() {
            return;
        }
        let is_listed = self.section == Section::Puzzles && !self.arrays.is_open();
        // This is a shortcut for large collections, whose lines are just 81 cells.
        if let Some(clues) = Grid::from_ascii(text.as_bytes()).filter(|_| is_listed) {
            return self.add([Find::new(number, Ok(ReadPuzzle::new(clues, Shape::Line)))]);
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

    /// Hands a tidied line to the first format that accepts it.
    fn take_text(&mut self, number: u64, line: &str) {
        let trimmed = line.trim();
        let is_link =
            !trimmed.contains(' ') && (links::is_link(trimmed) || trimmed.starts_with("SCv7_"));
        if !trimmed.is_empty()
            && let Some(find) = self.short_link.take().filter(|_| is_link)
        {
            self.add([find]);
        }
        if let Some(section) = Section::named(trimmed) {
            self.take_words(number, trimmed);
            if section != Section::Puzzles || trimmed.eq_ignore_ascii_case("[puzzle]") {
                self.title.clear();
            }
            self.section = section;
        } else if let Section::PencilMarks(row @ 0..9) = self.section
            && trimmed.matches(',').count() >= 8
        {
            self.merger.amend(|puzzle| sections::add_notes(puzzle, row, trimmed));
            self.section = Section::PencilMarks(row + 1);
        } else if is_comment(trimmed, self.solver) {
            self.take_comment(number, trimmed);
        } else if starts_marks(trimmed) && !self.arrays.is_open() {
            self.add([Find::new(number, Err(Cause::BrokenMarks))]);
        } else if self.letter_map.push(trimmed) {
            self.end_blocks();
            self.title.clear();
            self.merger.push_map(number);
        } else if let Some(played) = moves::read(trimmed) {
            self.end_blocks();
            self.merger.amend(|puzzle| played.apply(puzzle));
        } else if self.arrays.takes(line) {
            self.wrapped.end(&mut self.finds);
            self.rows.end(&mut self.finds);
            self.arrays.push(number, line, &mut self.finds);
        } else if self.wrapped.takes(trimmed) {
            self.arrays.end(&mut self.finds);
            self.rows.end(&mut self.finds);
            self.wrapped.push(number, trimmed, &mut self.finds);
        } else if let Some(finds) = one_line::read(number, line, self.solver) {
            if titles::names_columns(&self.title, line) {
                self.title.clear();
            }
            self.add(finds);
        } else if let Some(row) = RowLine::read(number, line) {
            self.arrays.end(&mut self.finds);
            self.wrapped.end(&mut self.finds);
            self.rows.push(row, &mut self.finds);
        } else {
            self.take_words(number, trimmed);
        }
        self.follows_link = is_link || self.follows_link && trimmed.is_empty();
    }

    fn take_comment(&mut self, number: u64, line: &str) {
        self.rows.push(RowLine::Empty, &mut self.finds);
        self.hand_over();
        self.has_variant_heading |= variants::is_described_by_title(line);
        self.comments.push(number, line);
        if self.comments.count() >= MOST_COMMENTED {
            self.end_comments(None);
        }
    }

    /// Hands on the puzzles in comments: as puzzles if the text has had no others, or else as
    /// warnings. `next` is the puzzle that follows the comments.
    fn end_comments(&mut self, next: Option<&Grid>) {
        for find in self.comments.take() {
            if self.has_found {
                self.merger.pass_over(find, next);
            } else {
                self.merger.push(find, String::new());
            }
        }
    }

    /// Takes a line that holds no puzzle, but may be the title of the next one.
    fn take_words(&mut self, number: u64, line: &str) {
        self.end_blocks();
        if line.contains(|symbol: char| symbol < '\t') {
            self.no_puzzle = Some(Cause::NotText(Binary::Other));
        } else if let Some(cause) = links::why_no_puzzle(line) {
            // In a list of links, one without a puzzle is a problem. Elsewhere it may just say
            // where the puzzles came from.
            let is_in_list = self.merger.last_shape() == Some(Shape::Link)
                || self.follows_link && self.has_found;
            if is_in_list && !line.contains(' ') {
                return self.add([Find::new(number, Err(cause))]);
            } else if cause == Cause::NeedsServer && !line.contains(' ') {
                self.short_link = Some(Find::new(number, Err(cause.clone())));
            }
            self.no_puzzle.get_or_insert(cause);
        }
        if let Some(title) = titles::of_heading(line) {
            self.has_variant_heading |= variants::is_described_by_title(&title);
            self.title = title;
        }
    }

    /// Ends every open block, and then passes these finds to the merger.
    fn add(&mut self, finds: impl IntoIterator<Item = Find>) {
        self.end_blocks();
        for find in finds {
            self.pass(find);
        }
    }

    fn end_blocks(&mut self) {
        self.arrays.end(&mut self.finds);
        self.wrapped.end(&mut self.finds);
        self.rows.end(&mut self.finds);
        self.hand_over();
    }

    fn hand_over(&mut self) {
        if !self.finds.is_empty() {
            for find in std::mem::take(&mut self.finds) {
                self.pass(find);
            }
        }
    }

    /// Applies the title, section and headings before a find to it, and passes it to the merger.
    fn pass(&mut self, mut find: Find) {
        (self.has_found, self.short_link) = (true, None);
        self.end_comments(find.result.as_ref().ok().map(|puzzle| &puzzle.clues));
        let title = std::mem::take(&mut self.title);
        if find.label == Label::None && !title.is_empty() {
            find.label = Label::of(&title);
        }
        // A section's name applies only to its first grid.
        match (std::mem::take(&mut self.section), &find.result) {
            (Section::State, _) => find.label = Label::State,
            (Section::Colours, Ok(ReadPuzzle { clues, .. }))
                if clues.has_too_few_clues() || Rules::classic().has_conflict(clues) =>
            {
                return;
            }
            _ => {}
        }
        if find.result.as_ref().is_ok_and(|puzzle| self.is_variant(puzzle)) {
            find.result = Err(Cause::Variant);
        }
        self.merger.push(find, title);
    }

    /// Whether the words around a puzzle show that it is a variant. They may be only a site's menu,
    /// so a grid with one solution under the classic rules stays classic.
    fn is_variant(&self, puzzle: &ReadPuzzle) -> bool {
        let has_own_words =
            !puzzle.title.is_empty() && variants::is_described_by_title(&puzzle.title);
        let is_sound = || match puzzle.clues.size() {
            9 => has_one_solution(&puzzle.clues, self.solver),
            _ => small::is_certain(puzzle),
        };
        (self.has_variant_heading || has_own_words)
            && self.headings == Headings::Heeded
            && !puzzle.states_its_rules()
            && !is_sound()
    }

    fn pause(&mut self) {
        self.arrays.pause(&mut self.finds);
        self.wrapped.end(&mut self.finds);
        self.rows.pause(&mut self.finds);
        self.hand_over();
        self.merger.release();
    }

    fn finish(&mut self) {
        self.html.end(&mut self.finds);
        self.end_blocks();
        self.end_comments(None);
        let no_puzzle = self.binary.map(Cause::NotText).or(self.no_puzzle.take());
        self.merger.finish(ReadError { line: None, cause: no_puzzle.unwrap_or(Cause::NoPuzzle) });
    }
}
