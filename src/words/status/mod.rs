//! What the status line says.
//!
//! It is decided in two steps. [`about_board`] says how many solutions the puzzle has and how the
//! game stands. [`with_news`] then replaces or adds to that with whatever is more pressing, such as
//! a hint or a file that could not be opened.

mod cages;

use super::card::Card;
use super::mistakes::Excuses;
use super::{capitalised, comparing, count, doubts, editing, faults, verdict};
use crate::editor::{Aim, Board, Fault, Lack, Saving, Stage};
use crate::engine::{CellSet, Kind, Rules};
use crate::service::{Counted, Verdict};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub headline: String,
    pub tone: Tone,
    pub detail: Detail,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Caution,
    Bad,
    Hint,
}

/// The line under the headline.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// The page shows the one of these that fits the device.
    HowTo {
        touch: &'static str,
        keyboard: &'static str,
    },
    Plain(String),
    Problem(String),
}

/// The default says how to begin typing.
impl Default for Detail {
    fn default() -> Self {
        Self::HowTo {
            touch: "Tap a cell, then its digit.",
            keyboard: "Row by row. Space skips a cell.",
        }
    }
}

/// How far the counting of the clues' solutions has come.
pub enum Counting {
    /// There is nothing to count yet.
    NotBegun,
    UnderWay {
        guesses: usize,
    },
    /// The user has cancelled a long search.
    Cancelled,
    Failed(String),
    Done(Counted),
}

/// What is known about the board.
pub struct Facts<'a> {
    pub board: &'a Board,
    pub aim: Aim,
    /// The faults of the clues and the rules alone.
    pub clue_faults: &'a [Fault],
    /// The faults among all the digits on screen.
    pub faults: &'a [Fault],
    pub counting: Counting,
    pub excuses: Excuses,
    /// How many of the player's digits are marked as wrong.
    pub marked_wrong: usize,
    /// Whether the user seems to have typed all the clues.
    pub looks_finished: bool,
    /// The diagnosis's sentence on why the clues have no solution, or several.
    pub cause: Option<String>,
    /// The question whether the puzzle is of another kind, under which it has one solution.
    pub other_kind: Option<String>,
    pub lists_combinations: bool,
}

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

impl Status {
    fn new(headline: impl Into<String>, tone: Tone, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), tone, detail: Detail::Plain(detail.into()) }
    }

    fn how_to(headline: &str, touch: &'static str, keyboard: &'static str) -> Self {
        Self {
            headline: headline.into(),
            tone: Tone::Plain,
            detail: Detail::HowTo { touch, keyboard },
        }
    }

    fn adding(self, sentence: &str) -> Self {
        let joined = |text: String| format!("{text} {sentence}").trim().to_owned();
        let detail = match self.detail {
            Detail::HowTo { .. } => Detail::Plain(sentence.into()),
            Detail::Plain(text) => Detail::Plain(joined(text)),
            Detail::Problem(text) => Detail::Problem(joined(text)),
        };
        Self { detail, ..self }
    }
}

pub fn about_board(facts: &Facts) -> Status {
    let rules = facts.board.rules();
    about_faults(rules, facts.clue_faults, facts.cause.as_deref())
        .or_else(|| about_own_faults(rules, facts.faults, facts.excuses))
        .or_else(|| about_drawing(facts))
        .unwrap_or_else(|| about_count(facts))
}

/// The next thing to draw comes before any verdict but "no solution", which no further cage can mend.
fn about_drawing(facts: &Facts) -> Option<Status> {
    let is_news =
        matches!(&facts.counting, Counting::Done(counted) if counted.verdict() == Verdict::None);
    cages::prompt(facts.board, facts.aim).filter(|_| !is_news && facts.board.solution().is_none())
}

fn about_count(facts: &Facts) -> Status {
    match &facts.counting {
        Counting::NotBegun => match facts.board.lack() {
            Some(Lack::Cages) => {
                Status::new("Type in your puzzle", Tone::Plain, "Press Cages to draw its cages.")
            }
            _ if facts.board.is_blank() => {
                Status { headline: "Type in your puzzle".into(), ..Status::default() }
            }
            _ => Status { headline: "Type in its digits".into(), ..Status::default() },
        },
        Counting::UnderWay { guesses } => {
            Status::new("Checking…", Tone::Plain, search_progress(*guesses))
        }
        Counting::Cancelled => Status::new("Not checked", Tone::Plain, "Solve searches again."),
        Counting::Failed(failure) => Status::new("Not checked", Tone::Bad, failure),
        Counting::Done(counted) => match counted.verdict() {
            Verdict::Unique => about_one_solution(facts, counted),
            Verdict::Multiple => about_several_solutions(facts, counted),
            Verdict::None | Verdict::Conflict => about_no_solution(facts, counted),
            Verdict::GaveUp => Status::new(
                "Too hard to check",
                Tone::Caution,
                "The search reached its limit before it could count the solutions.",
            ),
        },
    }
}

fn search_progress(guesses: usize) -> String {
    if guesses == 0 { String::new() } else { format!("{} tried so far.", count(guesses, "way")) }
}

fn about_own_faults(rules: &Rules, faults: &[Fault], excuses: Excuses) -> Option<Status> {
    // A sum that is missed may be a misread one. A repeat is named, since it shows where to look.
    if !excuses.unsure.is_empty() && !faults.first()?.is_repeat() {
        return Some(Status::new("Something does not fit", Tone::Caution, ""));
    }
    let cells: CellSet = faults.iter().flat_map(|fault| fault.digits()).collect();
    if (cells & excuses.older_than_clues).is_empty() || !excuses.unsure.is_empty() {
        return about_faults(rules, faults, None);
    }
    let detail = "Some earlier digits no longer fit. Hint takes them out.";
    Some(Status::new("The clues have changed", Tone::Caution, detail))
}

/// `cause` is the diagnosis's guess at what was mistyped.
fn about_faults(rules: &Rules, faults: &[Fault], cause: Option<&str>) -> Option<Status> {
    let (&first, others) = faults.split_first()?;
    // The same two cells may share a box as well as a line, and that is said only once.
    let is_other = |other: &Fault| !first.is_repeat() || other.digits() != first.digits();
    let others: Vec<Fault> = others.iter().copied().filter(is_other).collect();
    let detail = match others[..] {
        [] if first.area(rules).is_empty()
            && let Some(cause) = cause =>
        {
            cause.into()
        }
        [] => faults::advice(first),
        [second] => format!("Also {}.", faults::name(rules, second)),
        [second, ref more @ ..] => {
            format!("Also {}, and {} more.", faults::name(rules, second), more.len())
        }
    };
    Some(Status::new(capitalised(&faults::name(rules, first)), Tone::Bad, detail))
}

fn about_no_solution(facts: &Facts, counted: &Counted) -> Status {
    // While a cell may be misread, that is the likeliest cause, and `with_news` names it.
    let cause = facts.cause.as_deref().filter(|_| facts.board.unsure().is_empty());
    Status::new(verdict::solution_count(counted), Tone::Bad, cause.unwrap_or_default())
}

fn about_one_solution(facts: &Facts, counted: &Counted) -> Status {
    let board = facts.board;
    if facts.aim.stage == Stage::Playing && board.solution().is_none() && !board.grid().is_full() {
        return about_game(facts);
    }
    if !board.unsure().is_empty() {
        let headline = match board.solution() {
            Some(_) => "Solved, if read right",
            None => "One solution, if read right",
        };
        return Status::new(headline, Tone::Caution, "");
    }
    if board.is_finished() {
        return Status::new("Well done!", Tone::Good, "Every cell is filled, and all are right.");
    }
    if let Some(solution) = board.solution() {
        let wrong = board.own_digits_against(&solution);
        let detail = if wrong.is_empty() {
            "It has exactly one solution.".into()
        } else if facts.excuses.leave_blame_for(wrong) {
            format!("You had {}. Undo shows your digits again.", count(wrong.len(), "wrong digit"))
        } else {
            "Some digits from before the clues changed differ. Undo shows them again.".into()
        };
        return Status::new("Solved", Tone::Good, detail);
    }
    if board.is_played() {
        let detail = "That is about the clues, not your digits. Play goes on with your game.";
        return Status::new(verdict::solution_count(counted), Tone::Plain, detail);
    }
    let detail = "Press Solve, or Play to try it yourself.";
    Status::new(verdict::solution_count(counted), Tone::Good, detail)
}

/// Says how a game in play stands. It leaves out that the clues have one solution, because a player
/// with a wrong digit on the board would read that as approval.
fn about_game(facts: &Facts) -> Status {
    let progress = format!("{} to go", count(facts.board.grid().blank_cells().len(), "cell"));
    let cage = cages::remainder(facts.board, facts.aim.cursor, facts.lists_combinations);
    match facts.marked_wrong {
        0 if let Some(cage) = cage => Status::new(progress, Tone::Plain, cage),
        0 if facts.board.is_played() || !facts.board.unsure().is_empty() => {
            Status::new(progress, Tone::Plain, "")
        }
        0 => Status::new(progress, Tone::Plain, "Stuck? Press Hint."),
        1 => Status::new("1 digit does not fit", Tone::Bad, format!("{progress}.")),
        several => {
            Status::new(format!("{several} digits do not fit"), Tone::Bad, format!("{progress}."))
        }
    }
}

fn about_several_solutions(facts: &Facts, counted: &Counted) -> Status {
    let headline = verdict::solution_count(counted);
    if facts.board.is_finished() {
        let detail = "It is right, though this puzzle has several solutions.";
        Status::new("Well done!", Tone::Good, detail)
    } else if let Some(question) = &facts.other_kind {
        let shown = facts.board.solution().map(|_| "One of several solutions".into());
        Status::new(shown.unwrap_or(headline), Tone::Caution, question)
    } else if facts.board.solution().is_some() {
        let detail = "It has several solutions. This may not be the one meant.";
        Status::new(headline, Tone::Caution, detail)
    } else if facts.board.is(Kind::Classic) && counted.puzzle.has_too_few_clues() {
        Status::new(headline, Tone::Plain, verdict::too_few_clues())
    } else if facts.aim.drawing.is_some() && facts.board.is(Kind::Killer) {
        Status::new(
            headline,
            Tone::Caution,
            "Does your puzzle give any digits? Turn Cages off to type them.",
        )
    } else if facts.looks_finished {
        let detail = facts.cause.as_deref().unwrap_or("A proper puzzle has just one.");
        Status::new(headline, Tone::Caution, detail)
    } else {
        Status::new(headline, Tone::Plain, "Keep going: a whole puzzle has just one.")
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

#[cfg(test)]
mod tests;
