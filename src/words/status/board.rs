//! Says how many solutions the puzzle has, what is wrong with it, and how the game stands.

use super::cages;
use super::line::{Status, Tone};
use crate::editor::{Aim, Board, Fault, Lack, Stage};
use crate::engine::{CellSet, Kind, Rules};
use crate::service::{Counted, Verdict};
use crate::words::mistakes::Excuses;
use crate::words::{capitalised, count, faults, verdict};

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

pub(super) fn search_progress(guesses: usize) -> String {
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
