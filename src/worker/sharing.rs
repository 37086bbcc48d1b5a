//! The clues, the position or the solution, in every form that it can leave the page in.

use serde::{Deserialize, Serialize};

use super::drawing::{self, Figure};
use super::questions::{Question, Report};
use crate::engine::{Grid, Marks};
use crate::formats::{Format, link};
use crate::service;
use crate::words::{self, sharing};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Clues,
    Position,
    Solution,
}

#[derive(Serialize, Deserialize)]
pub struct Share {
    pub clues: Grid,
    pub marks: Marks,
    pub subject: Subject,
    pub format: Format,
    /// The page's, for the link.
    pub address: String,
}

#[derive(Serialize, Deserialize)]
pub struct Shared {
    /// What to know before sharing it. It may be empty.
    pub caveat: String,
    /// Absent for a solution that does not exist.
    pub forms: Option<Forms>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Forms {
    /// What it is, in a few words.
    pub title: String,
    pub link: String,
    pub text: String,
    pub text_name: String,
    pub text_type: String,
    /// As SVG, though it is named for the PNG that the page makes of it.
    pub image: String,
    pub image_name: String,
    /// As SVG.
    pub page: String,
}

impl Question for Share {
    type Answer = Shared;

    fn answer(self, _: Report) -> Shared {
        let level = service::level(&self.clues).map(|level| level.to_string());
        let figure = |heading: &str, marks, solution| Figure {
            heading: heading.into(),
            remark: words::capitalised(level.as_deref().unwrap_or_default()),
            clues: self.clues,
            marks,
            solution,
        };
        let (caveat, figure) = match self.subject {
            Subject::Clues => ("", Some(figure("Sudoku", Marks::NONE, None))),
            Subject::Position => ("", Some(figure("Position", self.marks.clone(), None))),
            Subject::Solution => {
                // Of several, the one that Solve shows.
                let solved = service::solve_watchably(&self.clues);
                let name = sharing::solution_name(solved.verdict);
                let figure = solved.solution.map(|it| figure(name, Marks::NONE, Some(it)));
                (sharing::solution_caveat(solved.verdict), figure)
            }
        };
        Shared { caveat: caveat.into(), forms: figure.map(|figure| self.forms(figure)) }
    }
}

impl Share {
    fn forms(&self, figure: Figure) -> Forms {
        let title = match self.subject {
            Subject::Clues => figure.heading.clone(),
            _ => format!("Sudoku: {}", figure.heading.to_ascii_lowercase()),
        };
        let stem = title.to_ascii_lowercase().replace(':', "").replace(' ', "-");
        // As clues, a solution would hide the puzzle from whoever opens it, and so its verdict.
        let digits = figure.solution.unwrap_or(figure.marks.digits);
        let linked = Marks { digits, ..figure.marks.clone() }.beside(&figure.clues);
        Forms {
            title,
            link: self.address.clone() + &link::write(&figure.clues, &linked),
            text: self.format.write(&figure.solution.unwrap_or(figure.clues), &figure.marks),
            text_name: format!("{stem}.{}", self.format.extension()),
            text_type: media_type(self.format).into(),
            image: drawing::image(&figure),
            image_name: format!("{stem}.png"),
            page: drawing::page(&[figure], 1, ""),
        }
    }
}

fn media_type(format: Format) -> &'static str {
    match format {
        Format::Line | Format::Grid | Format::Position | Format::PencilMarks => "text/plain",
        Format::Csv => "text/csv",
        Format::Json => "application/json",
        // It has no type of its own, and phones add `.txt` to the name of any plain text.
        Format::Sdk => "application/octet-stream",
    }
}
