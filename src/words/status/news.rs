//! Puts what is more pressing than the verdict into the status, such as a hint or a refused file.

use super::board::search_progress;
use super::line::{Detail, Status, Tone};
use crate::editor::{Aim, Saving};
use crate::engine::CellSet;
use crate::words::card::Card;
use crate::words::{comparing, count, doubts, editing};

/// A message about the last thing that the user did.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoticeKind {
    /// It is shown only if the status has nothing more urgent to say about the clues.
    Aside,
    Plain,
    Problem,
    /// Something could not be opened. The headline says so, in place of the verdict on the old
    /// board.
    Refusal,
    RefusedPicture,
    /// A picture has several grids, and the user is to choose one.
    SeveralGrids,
}

/// Something that takes over the headline while it lasts.
pub enum Activity {
    Opening {
        puzzles_found: usize,
    },
    /// The percentage is given while the picture reader is being downloaded.
    ReadingPicture {
        percent_fetched: Option<usize>,
    },
    Solving {
        guesses: usize,
    },
    LookingForHint {
        steps_tried: usize,
    },
    HintFailed(String),
    /// The first words of a hint, and whether another press gives more.
    Nudge {
        card: Box<Card>,
        has_more: bool,
    },
    /// A hint's cards are open, at this step. Steps count from 1.
    HintStep {
        number: usize,
        count: usize,
        has_small_digits: bool,
    },
}

/// Everything other than the board's verdict that the status may have to mention.
pub struct News {
    pub activity: Option<Activity>,
    pub notice: Option<Notice>,
    /// Whether the status already says what is wrong with the clues, or how a long search stands.
    pub has_urgent_detail: bool,
    pub saving: Saving,
    pub unsure: CellSet,
    pub compared_with: Option<Original>,
}

/// What the user is comparing the board with.
#[derive(Clone, Copy)]
pub enum Original {
    /// The aim has the tool with which a misreading would be mended.
    Picture(Aim),
    /// The picture is gone after a reload, but the user still has the paper.
    Paper,
}

impl Notice {
    pub fn refusal(text: impl ToString) -> Self {
        Self { text: text.to_string(), kind: NoticeKind::Refusal }
    }

    pub fn problem(text: impl ToString) -> Self {
        Self { text: text.to_string(), kind: NoticeKind::Problem }
    }
}

pub fn with_news(about_board: Status, news: News) -> Status {
    let notice =
        news.notice.filter(|notice| notice.kind != NoticeKind::Aside || !news.has_urgent_detail);
    let refusal = match notice.as_ref().map(|notice| notice.kind) {
        Some(NoticeKind::Refusal) => Some(("Nothing opened", Tone::Bad)),
        Some(NoticeKind::RefusedPicture) => Some(("Picture not read", Tone::Bad)),
        Some(NoticeKind::SeveralGrids) => Some(("Which grid?", Tone::Plain)),
        _ => None,
    };
    let is_opening =
        matches!(news.activity, Some(Activity::Opening { .. } | Activity::ReadingPicture { .. }));
    let pressing = match refusal.filter(|_| !is_opening) {
        Some((headline, tone)) => Some(Status::new(headline, tone, "")),
        None => news.activity.map(about_activity),
    };

    let warning = editing::saving(news.saving).filter(|_| pressing.is_none());
    let mut status = pressing.unwrap_or(about_board);
    // Compare has its own words on how to draw.
    if matches!(news.compared_with, Some(Original::Picture(aim)) if aim.drawing.is_some()) {
        status.detail = Detail::Plain(String::new());
    }
    status.detail = match (notice, warning) {
        (Some(notice), Some(warning)) => Detail::Problem(format!("{} {warning}", notice.text)),
        (
            Some(Notice {
                text,
                kind: NoticeKind::Aside | NoticeKind::Plain | NoticeKind::SeveralGrids,
            }),
            None,
        ) => Detail::Plain(text),
        (Some(problem), None) => Detail::Problem(problem.text),
        (None, Some(warning)) => Detail::Problem(warning.into()),
        (None, None) => status.detail,
    };

    // Misread cells are a matter of the board. They go unmentioned while the status is about
    // another puzzle, which is being opened or could not be.
    if is_opening || refusal.is_some() {
        status
    } else if let Some(original) = news.compared_with {
        status.adding(match original {
            Original::Picture(aim) => comparing::how_to_mend(aim),
            Original::Paper => "The picture is not kept, so look at your puzzle.",
        })
    } else if let Some(caveat) = doubts::caveat(news.unsure) {
        status.adding(&caveat)
    } else {
        status
    }
}

fn about_activity(activity: Activity) -> Status {
    match activity {
        Activity::Opening { puzzles_found: 0 } => Status::new("Opening…", Tone::Plain, ""),
        Activity::Opening { puzzles_found } => Status::new(
            "Opening…",
            Tone::Plain,
            format!("{} so far.", count(puzzles_found, "puzzle")),
        ),
        Activity::ReadingPicture { percent_fetched } => {
            let detail = percent_fetched
                .map(|percent| format!("Fetching the reader, just this once: {percent}%"));
            Status::new("Reading the picture…", Tone::Plain, detail.unwrap_or_default())
        }
        Activity::Solving { guesses } => {
            Status::new("Solving…", Tone::Plain, search_progress(guesses))
        }
        Activity::LookingForHint { steps_tried: 0 } => {
            Status::new("Looking for a hint…", Tone::Hint, "First checking the board as it stands.")
        }
        Activity::LookingForHint { steps_tried } => {
            let detail = format!("{} tried so far.", count(steps_tried, "step"));
            Status::new("Looking for a hint…", Tone::Hint, detail)
        }
        Activity::HintFailed(failure) => Status::new("No hint", Tone::Bad, failure),
        Activity::Nudge { card, has_more } => {
            let status = Status::new(card.title, Tone::Hint, card.paragraphs.join(" "));
            if has_more { status.adding("Press Hint for more.") } else { status }
        }
        Activity::HintStep { number, count, has_small_digits } => {
            let headline =
                if count == 1 { "Hint".into() } else { format!("Hint: step {number} of {count}") };
            let legend =
                if has_small_digits { "Small digits show what a cell could be." } else { "" };
            Status::new(headline, Tone::Hint, legend)
        }
    }
}
