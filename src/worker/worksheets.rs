//! Makes pages of puzzles to print, followed by pages of their answers.

use serde::{Deserialize, Serialize};

use super::collections::excerpt::{Excerpt, Numbered};
use super::drawing::{self, Figure, Header};
use super::questions::{Question, Report};
use crate::engine::explain::Level;
use crate::engine::{Kind, Marks, Puzzle};
use crate::formats::{self, Format, link};
use crate::service::{self, Patience, Verdict};
use crate::words::{self, kinds, sharing};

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
    New {
        kind: Kind,
        size: usize,
        /// How many puzzles to make of each level.
        amounts: Vec<(Level, usize)>,
    },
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
            Puzzles::New { kind, size, amounts } => {
                let total = amounts.iter().map(|&(_, amount)| amount).sum();
                figures(generated(kind, size, &amounts, self.seed), total, self.has_ratings, report)
            }
            Puzzles::Collected(excerpt) => {
                let puzzles = excerpt.puzzles();
                listing = Some(puzzles.iter().map(to_line).collect());
                let total = puzzles.len();
                figures(puzzles.into_iter(), total, self.has_ratings, report)
            }
            Puzzles::Listed(lines) => {
                let puzzles: Vec<Numbered> = lines.lines().filter_map(from_line).collect();
                let total = puzzles.len();
                figures(puzzles.into_iter(), total, self.has_ratings, report)
            }
        };
        let usual_title = common_title(&puzzles);
        let title = if self.title.trim().is_empty() { &usual_title } else { self.title.trim() };
        let answers_title = format!("Answers to {title}");
        let sections = [
            (title, &puzzles, self.per_page, true),
            (&answers_title, &answers, ANSWERS_PER_PAGE, false),
        ];
        let [puzzle_pages, answer_pages] =
            sections.map(|(_, figures, capacity, _)| figures.len().div_ceil(capacity));
        let mut pages = Vec::new();
        for (section, figures, capacity, has_header) in sections {
            for figures in figures.chunks(capacity) {
                let footer = sharing::footer(section, pages.len() + 1, puzzle_pages + answer_pages);
                let header = has_header.then(|| Header {
                    title,
                    name_label: "Name",
                    rules: rules_of(figures),
                });
                pages.push(drawing::page(figures, capacity, header.as_ref(), &footer));
            }
        }
        Worksheets {
            summary: sharing::worksheets(puzzles.len(), puzzle_pages, answer_pages),
            pages,
            listing,
        }
    }
}

/// Names the kind of the puzzles, if they all have the same.
fn common_title(figures: &[Figure]) -> String {
    let mut titles: Vec<String> =
        figures.iter().map(|figure| kinds::title(figure.puzzle.rules())).collect();
    titles.dedup();
    if titles.len() == 1 { titles.remove(0) } else { "Sudoku".into() }
}

/// States each rule of a page's puzzles once.
fn rules_of(figures: &[Figure]) -> Vec<String> {
    let mut sentences = Vec::new();
    for sentence in figures.iter().flat_map(|figure| kinds::all_rules(figure.puzzle.rules())) {
        if !sentences.contains(&sentence) {
            sentences.push(sentence);
        }
    }
    sentences
}

/// A classic puzzle is listed as its clues, and a variant as its link.
fn to_line(Numbered { number, puzzle, title }: &Numbered) -> String {
    let format = if puzzle.rules().is_classic() { Format::Line } else { Format::Link };
    let word = format.write_any(puzzle, &Marks::NONE);
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    format!("{number} {} {}\n", word.trim_end(), title.replace('\n', " "))
}

fn from_line(line: &str) -> Option<Numbered> {
    let (number, rest) = line.split_once(' ')?;
    let (word, title) = rest.split_once(' ')?;
    let puzzle = match word.strip_prefix('#').and_then(link::record_in) {
        Some(code) => formats::unpack_link(code).ok()?.to_puzzle(),
        None => Puzzle::classic(word.parse().ok()?),
    };
    Some(Numbered { number: number.parse().ok()?, puzzle, title: title.into() })
}

/// Returns new puzzles, making each when its turn comes so that progress can be reported. A
/// puzzle's seed depends only on `seed` and its place within its level, so changing one level's
/// amount only adds or drops puzzles at the end of that level.
fn generated(
    kind: Kind,
    size: usize,
    amounts: &[(Level, usize)],
    seed: u64,
) -> impl Iterator<Item = Numbered> {
    let of_level = |&(level, amount): &(Level, usize)| {
        (0..amount as u64).map(move |place| (level, seed.wrapping_add(place)))
    };
    let seeds: Vec<(Level, u64)> = amounts.iter().flat_map(of_level).collect();
    let puzzles = seeds
        .into_iter()
        .filter_map(move |(level, seed)| service::generate_kind(kind, size, level, seed).ok());
    puzzles.zip(1..).map(|(puzzle, number)| Numbered { number, puzzle, title: String::new() })
}

/// Returns the figures of the puzzles, and those of their answers.
fn figures(
    puzzles: impl Iterator<Item = Numbered>,
    total: usize,
    has_ratings: bool,
    report: Report,
) -> (Vec<Figure>, Vec<Figure>) {
    let pair = |(done, Numbered { number, puzzle, title })| {
        let report = &|_, _| report(done, total);
        report(0, 0);
        let figure = |heading, remark, solution| Figure {
            heading,
            remark,
            puzzle: puzzle.clone(),
            marks: Marks::NONE,
            solution,
        };
        let number = words::number(number as u64);
        let solved = service::solve_reporting(&puzzle, Patience::Full, report);
        // A rating can take far longer than a level, so it is sought only if it is printed.
        let difficulty = match service::level(&puzzle, report) {
            Some(_) if has_ratings => {
                sharing::difficulty(&service::rate_reporting(&puzzle, report))
            }
            Some(level) => words::capitalised(&level.to_string()),
            None => words::capitalised(words::verdict::name(solved.verdict)),
        };
        let caveat = match solved.verdict {
            Verdict::Unique => "",
            verdict => sharing::solution_name(verdict),
        };
        (
            figure(format!("{number}. {title}"), difficulty, None),
            figure(format!("{number}."), caveat.into(), solved.solution),
        )
    };
    puzzles.enumerate().map(pair).unzip()
}
