//! Prepares the clues, the position or the solution for sharing: as a link, a text, an image and a
//! printed page.

use serde::{Deserialize, Serialize};

use super::drawing::{self, Figure};
use super::questions::{Question, Report, Solve};
use crate::engine::{Grid, Marks, Puzzle};
use crate::formats::Format;
use crate::service::{self, Verdict};
use crate::words::{self, kinds, sharing};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    Clues,
    Position,
    Solution,
}

/// Asks for a board in every form in which it can be shared.
#[derive(Serialize, Deserialize)]
pub struct Share {
    pub puzzle: Puzzle,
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

    fn answer(self, report: Report) -> Shared {
        let level = service::level(&self.puzzle, report).map(|level| level.to_string());
        let figure = |heading: &str, marks, solution| Figure {
            heading: heading.into(),
            remark: words::capitalised(level.as_deref().unwrap_or_default()),
            puzzle: self.puzzle.clone(),
            marks,
            solution,
        };
        let (caveat, figure) = match self.subject {
            Subject::Clues => {
                ("", Some(figure(&kinds::title(self.puzzle.rules()), Marks::NONE, None)))
            }
            Subject::Position => ("", Some(figure("Position", self.marks.clone(), None))),
            Subject::Solution => {
                // If there are several solutions, this gives the one that the Solve button shows.
                let (verdict, solution) = Solve(self.puzzle.clone()).answer(report);
                let name = sharing::solution_name(verdict);
                let solution = solution.filter(|_| verdict != Verdict::GaveUp);
                let figure = solution.map(|solution| figure(name, Marks::NONE, Some(solution)));
                (sharing::solution_caveat(verdict), figure)
            }
        };
        Shared { caveat: caveat.into(), forms: figure.map(|figure| self.forms(figure)) }
    }
}

impl Share {
    fn forms(&self, figure: Figure) -> Forms {
        let title = match self.subject {
            Subject::Clues => figure.heading.clone(),
            _ => format!(
                "{}: {}",
                kinds::title(self.puzzle.rules()),
                figure.heading.to_ascii_lowercase()
            ),
        };
        let stem = title.to_ascii_lowercase().replace(':', "").replace('×', "x").replace(' ', "-");
        // A link carries a solution as the player's digits. As clues, it would hide the puzzle and
        // its verdict from whoever opens it.
        let digits = figure.solution.unwrap_or(figure.marks.digits).resized(Grid::EMPTY);
        let (clues, rules) = (self.puzzle.clues(), self.puzzle.rules());
        let linked = Marks { digits, ..figure.marks.clone() }.beside(clues);
        let written = Puzzle::fitted(figure.solution.unwrap_or(*clues), rules.clone());
        // A variant's text is a record, whatever the format.
        let file_format = if rules.is_classic() { self.format } else { Format::Json };
        Forms {
            title,
            link: self.address.clone() + Format::Link.write_any(&self.puzzle, &linked).trim_end(),
            text: self.format.write_any(&written, &figure.marks),
            text_name: format!("{stem}.{}", file_format.extension()),
            text_type: media_type(file_format).into(),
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
