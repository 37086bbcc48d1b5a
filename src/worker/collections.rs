//! Reading an input, and solving all of its puzzles.

use serde::{Deserialize, Serialize};

use super::questions::{Question, Report};
use crate::engine::{Grid, Marks};
use crate::formats::{self, Reader, SIZE_LIMIT, link};
use crate::service::{self, Verdict};
use crate::words;

const PROBLEMS_KEPT: usize = 5;

/// What an input held: at least one puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// A line for each puzzle: its link without the `#p=`, a tab, and its title. It is one string
    /// so that the page can take in 100,000 puzzles without a pause.
    entries: String,
    /// Where each entry starts, and where the last one ends.
    starts: Vec<usize>,
    /// What the first puzzle was read from, in words.
    pub(crate) summary: String,
    /// The first few parts that could not be read, in words.
    pub(crate) problems: Vec<String>,
    pub(crate) problem_count: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedAll {
    pub(crate) verdicts: Vec<Verdict>,
    /// What `sudoku solve` would print.
    pub(crate) text: String,
}

/// Some of a collection's puzzles, from [`Collection::excerpt`]. Ask it in either lane, or make it a
/// field of another question and call [`Excerpt::puzzles`] in that one's answer.
#[derive(Clone, Serialize, Deserialize)]
pub struct Excerpt {
    first: usize,
    entries: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbered {
    /// From 1, as in the collection's list.
    pub number: usize,
    pub clues: Grid,
    /// It may be empty.
    pub title: String,
}

impl Excerpt {
    /// Only in a worker. A part that could not be read is left out, and its number with it.
    pub fn puzzles(&self) -> Vec<Numbered> {
        let numbered = |(entry, number): (&str, usize)| {
            let (clues, title) = (entry.get(..81)?.parse().ok()?, entry.split_once('\t')?.1.into());
            Some(Numbered { number, clues, title })
        };
        self.entries.lines().zip(self.first + 1..).filter_map(numbered).collect()
    }
}

impl Question for Excerpt {
    type Answer = Vec<Numbered>;

    fn answer(self, _: Report) -> Vec<Numbered> {
        self.puzzles()
    }
}

#[cfg(feature = "page")]
impl Collection {
    /// The range counts from 0, and is cut to [`len`](Self::len). A panel gets the open collection
    /// from `opening.collection()`.
    pub fn excerpt(&self, range: std::ops::Range<usize>) -> Excerpt {
        let range = range.start.min(self.len())..range.end.min(self.len());
        Excerpt { first: range.start, entries: self.entries(range).into() }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn entries(&self, range: std::ops::Range<usize>) -> &str {
        &self.entries[self.starts[range.start]..self.starts[range.end]]
    }

    pub fn puzzle(&self, index: usize) -> Option<formats::Puzzle> {
        let entry = (index < self.len()).then(|| self.entries(index..index + 1))?;
        let (link, title) = entry.trim_end_matches('\n').split_once('\t')?;
        let puzzle = link::read(&format!("p={link}"))?.ok()?;
        Some(formats::Puzzle { title: title.into(), ..puzzle })
    }
}

pub fn read(bytes: &[u8]) -> Result<Collection, String> {
    if bytes.len() > SIZE_LIMIT {
        return Err(formats::Cause::TooLarge.to_string());
    }
    let mut collection = Collection {
        entries: String::new(),
        starts: vec![0],
        summary: String::new(),
        problems: Vec::new(),
        problem_count: 0,
    };
    let mut keep = |reading: formats::Reading| match reading {
        Ok(puzzle) => {
            if collection.entries.is_empty() {
                collection.summary = words::reading::summary(&puzzle);
            }
            let link = link::write(&puzzle.clues, puzzle.marks.as_deref().unwrap_or(&Marks::NONE));
            collection.entries.extend([&link["#p=".len()..], "\t", &puzzle.title, "\n"]);
            collection.starts.push(collection.entries.len());
        }
        Err(error) => {
            collection.problem_count += 1;
            if collection.problems.len() < PROBLEMS_KEPT {
                collection.problems.push(error.to_string());
            }
        }
    };
    let mut reader = Reader::new(&mut keep);
    reader.push(bytes);
    reader.finish();
    if collection.entries.is_empty() {
        let first = collection.problems.into_iter().next();
        return Err(first.unwrap_or_default());
    }
    Ok(collection)
}

pub fn solve_all(entries: &str, report: &dyn Fn(usize, usize)) -> SolvedAll {
    let puzzles: Vec<Grid> =
        entries.lines().filter_map(|entry| entry.get(..81)?.parse().ok()).collect();
    let (mut verdicts, mut text) = (Vec::new(), Vec::new());
    for solved in puzzles.iter().map(service::solve) {
        words::verdict::write_line(&solved, &mut text);
        verdicts.push(solved.verdict);
        if verdicts.len().is_multiple_of(2000) {
            report(verdicts.len(), puzzles.len());
        }
    }
    SolvedAll { verdicts, text: String::from_utf8_lossy(&text).into_owned() }
}
