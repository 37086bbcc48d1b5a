//! Pages of puzzles to print, with their answers last.

use serde::{Deserialize, Serialize};

use super::collections::excerpt::{Excerpt, Numbered};
use super::drawing::{self, Figure};
use super::questions::{Question, Report};
use crate::engine::Marks;
use crate::engine::explain::Level;
use crate::service::{self, Verdict};
use crate::words::{self, sharing};

const ANSWERS_PER_PAGE: usize = 12;

#[derive(Serialize, Deserialize)]
pub struct MakeWorksheets {
    pub puzzles: Puzzles,
    pub per_page: usize,
    /// For new puzzles.
    pub seed: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Puzzles {
    /// So many of each level.
    New(Vec<(Level, usize)>),
    Collected(Excerpt),
}

#[derive(Serialize, Deserialize)]
pub struct Worksheets {
    pub summary: String,
    /// Each as SVG.
    pub pages: Vec<String>,
}

impl Question for MakeWorksheets {
    type Answer = Worksheets;

    fn answer(self, report: Report) -> Worksheets {
        let (puzzles, answers) = match self.puzzles {
            Puzzles::New(amounts) => figures(generated(&amounts, self.seed), report),
            Puzzles::Collected(excerpt) => figures(excerpt.puzzles().into_iter(), report),
        };
        let sections =
            [("Sudoku", &puzzles, self.per_page), ("Answers", &answers, ANSWERS_PER_PAGE)];
        let [puzzle_pages, answer_pages] =
            sections.map(|(_, figures, capacity)| figures.len().div_ceil(capacity));
        let mut pages = Vec::new();
        for (section, figures, capacity) in sections {
            for figures in figures.chunks(capacity) {
                let footer = sharing::footer(section, pages.len() + 1, puzzle_pages + answer_pages);
                pages.push(drawing::page(figures, capacity, &footer));
            }
        }
        Worksheets {
            summary: sharing::worksheets(puzzles.len(), puzzle_pages, answer_pages),
            pages,
        }
    }
}

/// Each is made when its turn comes, so that progress covers the making.
fn generated(amounts: &[(Level, usize)], seed: u64) -> impl ExactSizeIterator<Item = Numbered> {
    let levels = amounts.iter().flat_map(|&(level, amount)| vec![level; amount]);
    levels.collect::<Vec<_>>().into_iter().enumerate().map(move |(index, level)| Numbered {
        number: index + 1,
        clues: service::generate(level, seed + index as u64),
        title: String::new(),
    })
}

/// The puzzles, and their answers.
fn figures(
    puzzles: impl ExactSizeIterator<Item = Numbered>,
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
            figure(format!("{number}. {title}"), sharing::difficulty(&service::rate(&clues)), None),
            figure(format!("{number}."), caveat.into(), solved.solution),
        )
    };
    puzzles.enumerate().map(pair).unzip()
}
