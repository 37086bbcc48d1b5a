//! Makes pages of puzzles to print, followed by pages of their answers.

use serde::{Deserialize, Serialize};

use super::collections::excerpt::{Excerpt, Numbered};
use super::drawing::{self, Figure, Header};
use super::questions::{Question, Report};
use crate::engine::Marks;
use crate::engine::explain::Level;
use crate::service::{self, Verdict};
use crate::words::{self, sharing};

const ANSWERS_PER_PAGE: usize = 12;
/// In a listing, a puzzle's title is cut to this many characters, since no page has room for more.
const LONGEST_TITLE: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct MakeWorksheets {
    pub puzzles: Puzzles,
    pub per_page: usize,
    /// The user's title. It may be empty.
    pub title: String,
    /// Whether each puzzle shows its decimal rating beside its level.
    pub has_ratings: bool,
    /// The seed for new puzzles. Other puzzles ignore it.
    pub seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Puzzles {
    /// How many puzzles to make of each level.
    New(Vec<(Level, usize)>),
    Collected(Excerpt),
    /// The [`Worksheets::listing`] of earlier worksheets, whose collection is no longer open.
    Listed(String),
}

#[derive(Serialize, Deserialize)]
pub struct Worksheets {
    pub summary: String,
    /// Each page is an SVG drawing.
    pub pages: Vec<String>,
    /// A line for each puzzle that came from a collection. New puzzles need none, because their
    /// seed makes them again.
    pub listing: Option<String>,
}

impl Question for MakeWorksheets {
    type Answer = Worksheets;

    fn answer(self, report: Report) -> Worksheets {
        let mut listing = None;
        let (puzzles, answers) = match self.puzzles {
            Puzzles::New(amounts) => {
                figures(generated(&amounts, self.seed), self.has_ratings, report)
            }
            Puzzles::Collected(excerpt) => {
                let puzzles = excerpt.puzzles();
                listing = Some(puzzles.iter().map(to_line).collect());
                figures(puzzles.into_iter(), self.has_ratings, report)
            }
            Puzzles::Listed(lines) => {
                let puzzles: Vec<Numbered> = lines.lines().filter_map(from_line).collect();
                figures(puzzles.into_iter(), self.has_ratings, report)
            }
        };
        let title = if self.title.trim().is_empty() { "Sudoku" } else { self.title.trim() };
        let header = Header { title, name_label: "Name", rules: words::RULES };
        let answers_title = format!("Answers to {title}");
        let sections = [
            (title, &puzzles, self.per_page, Some(&header)),
            (&answers_title, &answers, ANSWERS_PER_PAGE, None),
        ];
        let [puzzle_pages, answer_pages] =
            sections.map(|(_, figures, capacity, _)| figures.len().div_ceil(capacity));
        let mut pages = Vec::new();
        for (section, figures, capacity, header) in sections {
            for figures in figures.chunks(capacity) {
                let footer = sharing::footer(section, pages.len() + 1, puzzle_pages + answer_pages);
                pages.push(drawing::page(figures, capacity, header, &footer));
            }
        }
        Worksheets {
            summary: sharing::worksheets(puzzles.len(), puzzle_pages, answer_pages),
            pages,
            listing,
        }
    }
}

fn to_line(Numbered { number, clues, title }: &Numbered) -> String {
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    format!("{number} {clues} {}\n", title.replace('\n', " "))
}

fn from_line(line: &str) -> Option<Numbered> {
    let (number, rest) = line.split_once(' ')?;
    let (clues, title) = rest.split_once(' ')?;
    Some(Numbered { number: number.parse().ok()?, clues: clues.parse().ok()?, title: title.into() })
}

/// Returns new puzzles, making each when its turn comes so that progress can be reported. A
/// puzzle's seed depends only on `seed` and its place within its level, so changing one level's
/// amount only adds or drops puzzles at the end of that level.
fn generated(amounts: &[(Level, usize)], seed: u64) -> impl ExactSizeIterator<Item = Numbered> {
    let of_level = |&(level, amount): &(Level, usize)| {
        (0..amount as u64).map(move |place| (level, seed.wrapping_add(place)))
    };
    let seeds: Vec<(Level, u64)> = amounts.iter().flat_map(of_level).collect();
    seeds.into_iter().enumerate().map(|(index, (level, seed))| Numbered {
        number: index + 1,
        clues: service::generate(level, seed),
        title: String::new(),
    })
}

/// Returns the figures of the puzzles, and those of their answers.
fn figures(
    puzzles: impl ExactSizeIterator<Item = Numbered>,
    has_ratings: bool,
    report: Report,
) -> (Vec<Figure>, Vec<Figure>) {
    let total = puzzles.len();
    let pair = |(done, Numbered { number, clues, title })| {
        report(done, total);
        let figure = |heading, remark, solution| Figure {
            heading,
            remark,
            clues,
            marks: Marks::NONE,
            solution,
        };
        let (number, solved) = (words::number(number as u64), service::solve(&clues));
        let caveat = match solved.verdict {
            Verdict::Unique => "",
            verdict => sharing::solution_name(verdict),
        };
        (
            figure(
                format!("{number}. {title}"),
                sharing::difficulty(&service::rate(&clues), has_ratings),
                None,
            ),
            figure(format!("{number}."), caveat.into(), solved.solution),
        )
    };
    puzzles.enumerate().map(pair).unzip()
}
