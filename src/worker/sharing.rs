//! Prepares the clues, the position or the solution for sharing: as a link, a text, an image and a
//! printed page.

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

/// Asks for a board in every form in which it can be shared.
#[derive(Serialize, Deserialize)]
pub struct Share {
    pub clues: Grid,
    pub marks: Marks,
    pub subject: Subject,
    pub format: Format,
    /// The page's own address, which the link starts with.
    pub address: String,
}

#[derive(Serialize, Deserialize)]
pub struct Shared {
    /// What the user should know before sharing. It may be empty.
    pub caveat: String,
    /// The forms to share. There are none if a solution was asked for and does not exist.
    pub forms: Option<Forms>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Forms {
    /// A few words that say what is being shared.
    pub title: String,
    pub link: String,
    pub text: String,
    pub text_name: String,
    pub text_type: String,
    /// The image as SVG. The page turns it into the PNG file that `image_name` names.
    pub image: String,
    pub image_name: String,
    /// The page to print, as SVG.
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
                // If there are several solutions, this gives the one that the Solve button shows.
                let solved = service::solve_watchably(&self.clues);
                let name = sharing::solution_name(solved.verdict);
                let figure =
                    solved.solution.map(|solution| figure(name, Marks::NONE, Some(solution)));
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
        // A link carries a solution as the player's digits. As clues, it would hide the puzzle and
        // its verdict from whoever opens it.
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
            page: drawing::page(&[figure], 1, None, ""),
        }
    }
}

fn media_type(format: Format) -> &'static str {
    match format {
        Format::Line | Format::Grid | Format::Position | Format::PencilMarks | Format::Link => {
            "text/plain"
        }
        Format::Csv => "text/csv",
        Format::Json => "application/json",
        // This format has no media type of its own. It is not called plain text, because phones
        // would then add `.txt` to the file's name.
        Format::Sdk => "application/octet-stream",
    }
}
