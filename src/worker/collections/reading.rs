//! Answers the page's question of which puzzles some files or a pasted text hold.

use serde::{Deserialize, Serialize};

use super::input::Input;
use super::packing::{Collection, MarkedPuzzle, Packer};
use crate::formats::{self, Cause, ReadPuzzle, SIZE_LIMIT, Shape};
use crate::service::SOLVER_FOR_READERS;
use crate::words;
use crate::worker::questions::{Question, Report};

const PROBLEMS_NAMED: usize = 3;
const LONGEST_NAME: usize = 40;
const PARTS_PER_REPORT: usize = 5000;

/// Asks for the puzzles in some inputs. If there are none, the answer is a sentence that says why.
/// Progress is reported without a total.
#[derive(Serialize, Deserialize)]
pub struct Read(pub Vec<Input>);

#[derive(Serialize, Deserialize)]
pub struct Found {
    pub first: MarkedPuzzle,
    /// A sentence that says what the first puzzle was read from.
    pub summary: String,
    /// The whole collection. It is `None` if the inputs held nothing but the first puzzle.
    pub overview: Option<Overview>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Overview {
    pub collection: Collection,
    /// The first puzzle's index in the collection, from 0. Unreadable parts may come before it.
    pub first_index: usize,
    /// A heading such as "12 puzzles in week.txt".
    pub heading: String,
    /// Sentences about what could not be read or was skipped. This is empty if everything was read.
    pub problems: String,
}

impl Question for Read {
    type Answer = Result<Found, String>;

    fn answer(self, report: Report) -> Self::Answer {
        let Self(inputs) = self;
        let (mut gathered, mut room) = (Gathered::default(), SIZE_LIMIT);
        let mut origin = words::count(inputs.len(), "file");
        for Input { name, content } in &inputs {
            let name: String = name.chars().take(LONGEST_NAME).collect();
            if inputs.len() == 1 {
                origin = name;
            } else {
                gathered.file = Some(name);
            }
            match content.text(&mut room) {
                Ok(text) => gathered.add_text(&text, report),
                Err(problem) => gathered.add_problem(problem),
            }
        }
        gathered.finish(&origin)
    }
}

/// Asks for the puzzle in the packed record of a variant's link, and for a few words on it. If the
/// link is broken, the answer says how.
#[derive(Serialize, Deserialize)]
pub struct ReadLink(pub String);

impl Question for ReadLink {
    type Answer = Result<(MarkedPuzzle, String), String>;

    fn answer(self, _: Report) -> Self::Answer {
        let read = formats::unpack_link(&self.0).map_err(|cause| cause.to_string())?;
        let marked = MarkedPuzzle { puzzle: read.to_puzzle(), marks: read.marks().clone() };
        Ok((marked, words::reading::summary(&read)))
    }
}

/// The puzzles and problems that have been read so far.
#[derive(Default)]
struct Gathered {
    packer: Packer,
    /// The name of the file that is being read, if it is one of several.
    file: Option<String>,
    /// The first puzzle, with its index among the parts.
    first: Option<(usize, ReadPuzzle)>,
    first_problems: Vec<String>,
    problem_count: usize,
    /// The number of puzzles that were skipped because they are in comments.
    passed_over: usize,
}

impl Gathered {
    fn add_text(&mut self, text: &str, report: Report) {
        for result in formats::read_text(text, SOLVER_FOR_READERS) {
            match result {
                Ok(puzzle) => self.add_puzzle(puzzle),
                Err(warning) if warning.is_warning() => self.passed_over += 1,
                Err(problem) => self.add_problem(problem.to_string()),
            }
            if self.packer.len().is_multiple_of(PARTS_PER_REPORT) {
                report(self.packer.len() - self.problem_count, 0);
            }
        }
    }

    fn add_puzzle(&mut self, puzzle: ReadPuzzle) {
        let index = self.packer.len();
        let title = self.file.as_ref().filter(|_| puzzle.title.is_empty()).unwrap_or(&puzzle.title);
        self.packer.add_puzzle(puzzle.to_puzzle(), puzzle.marks(), title);
        self.first.get_or_insert((index, puzzle));
    }

    fn add_problem(&mut self, problem: String) {
        let problem = match &self.file {
            Some(file) => format!("{file}: {problem}"),
            None => problem,
        };
        self.packer.add_problem(&problem);
        self.problem_count += 1;
        if self.first_problems.len() < PROBLEMS_NAMED {
            self.first_problems.push(problem);
        }
    }

    fn finish(self, origin: &str) -> Result<Found, String> {
        let problems = self.problems_in_words();
        let Some((first_index, first)) = self.first else {
            return Err(format!("Could not read {origin}: {problems}."));
        };
        // Pasting an empty range of a spreadsheet must not replace the user's game.
        if self.packer.len() == 1 && first.shape == Shape::Spreadsheet && first.is_blank() {
            return Err(format!("Could not read {origin}: {}.", Cause::EmptyTable));
        }
        let warning = words::reading::passed_over(self.passed_over);
        let puzzles = words::count(self.packer.len() - self.problem_count, "puzzle");
        let overview = (self.packer.len() > 1).then(|| Overview {
            collection: self.packer.finish(),
            first_index,
            heading: format!("{puzzles} in {origin}"),
            problems: match self.problem_count {
                0 => warning.clone(),
                amount => {
                    let parts = words::count(amount, "part");
                    format!("{parts} could not be read: {problems}. {warning}").trim_end().into()
                }
            },
        });
        let prose = first.prose.as_deref().filter(|prose| !formats::says_only_classic_rules(prose));
        let summary = words::reading::summary(&first) + ".";
        let mut sentences =
            vec![summary, prose.map(words::reading::prose).unwrap_or_default(), warning];
        sentences.retain(|sentence| !sentence.is_empty());
        Ok(Found {
            summary: sentences.join(" "),
            first: MarkedPuzzle { puzzle: first.to_puzzle(), marks: first.marks().clone() },
            overview,
        })
    }

    fn problems_in_words(&self) -> String {
        let named = self.first_problems.join("; ");
        match self.problem_count - self.first_problems.len() {
            0 => named,
            more => format!("{named}; and {} more", words::number(more as u64)),
        }
    }
}
