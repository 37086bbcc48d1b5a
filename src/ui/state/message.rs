//! What the status says, derived from everything else.

use leptos::prelude::*;

use super::asking::{Phase, Wait};
use super::notices::Weight;
use super::{Editing, Hints, LiveVerdict, State, Verdicts};
use crate::engine::Duplicate;
use crate::service::Counted;
use crate::words::card::Offer;
use crate::words::hint::Nudge;
use crate::words::{self, capitalised, doubts, verdict};
use crate::worker::wire::Progress;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Caution,
    Bad,
    Hint,
}

#[derive(Clone, Default, PartialEq)]
pub struct Message {
    pub headline: String,
    pub tone: Tone,
    pub detail: Detail,
}

#[derive(Clone, Default, PartialEq)]
pub enum Detail {
    /// It differs between a keyboard and a touch screen.
    #[default]
    HowToBegin,
    Plain(String),
    Problem(String),
}

impl Message {
    fn new(headline: impl Into<String>, tone: Tone, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), tone, detail: Detail::Plain(detail.into()) }
    }

    fn adding(self, sentence: &str) -> Self {
        let joined = |text: String| format!("{text} {sentence}").trim_start().to_owned();
        let detail = match self.detail {
            Detail::HowToBegin => Detail::Plain(sentence.into()),
            Detail::Plain(text) => Detail::Plain(joined(text)),
            Detail::Problem(text) => Detail::Problem(joined(text)),
        };
        Self { detail, ..self }
    }
}

pub fn message(
    State { editing, verdicts, hints, notices, opening, photos, .. }: State,
) -> Memo<Message> {
    // A quick check leaves the last words up, so that they neither flicker nor are read out twice.
    let about_board = Memo::new(move |last: Option<&Message>| {
        about_board(editing, verdicts).or_else(|| last.cloned()).unwrap_or_default()
    });
    Memo::new(move |_| {
        let work = opening.is_slow.get().then(|| match photos.progress.get() {
            Some(download) => about_scanning(download),
            None => about_opening(opening.puzzles_found.get()),
        });
        let refusal = photos.is_refused().then(|| Message::new("Picture not read", Tone::Bad, ""));
        let urgent = work.or(refusal).or_else(|| about_hint(hints));
        let saving = words::editing::saving(editing.with(|workspace| workspace.saving()));
        let notice = notices
            .current()
            .filter(|(_, weight)| *weight != Weight::Aside || verdicts.unasked_help().is_none());
        let detail = match (notice, saving.filter(|_| urgent.is_none())) {
            (Some((text, _)), Some(warning)) => Some(Detail::Problem(format!("{text} {warning}"))),
            (Some((text, Weight::Problem)), None) => Some(Detail::Problem(text)),
            (Some((text, _)), None) => Some(Detail::Plain(text)),
            (None, warning) => warning.map(|warning| Detail::Problem(warning.into())),
        };
        let message = urgent.unwrap_or_else(|| about_board.get());
        let message = Message { detail: detail.unwrap_or(message.detail), ..message };
        if opening.is_slow.get() || photos.is_refused() {
            message
        } else if photos.is_comparing() {
            message.adding("Tap a misread cell, then its right digit.")
        } else {
            match doubts::caveat(editing.unsure.get()) {
                Some(caveat) => message.adding(&caveat),
                None => message,
            }
        }
    })
}

fn about_opening(puzzles_found: usize) -> Message {
    let progress = (puzzles_found > 0).then(|| words::count(puzzles_found, "puzzle") + " so far.");
    Message::new("Opening…", Tone::Plain, progress.unwrap_or_default())
}

fn about_scanning(download: Progress) -> Message {
    let detail = (download.total > 0)
        .then(|| format!("Fetching the reader, just this once: {}%", download.done));
    Message::new("Reading the picture…", Tone::Plain, detail.unwrap_or_default())
}

fn about_hint(hints: Hints) -> Option<Message> {
    let Wait { phase, progress } = hints.nudges.wait;
    if let Phase::Failed(failure) = phase.get() {
        return Some(Message::new("No hint", Tone::Bad, failure.to_string()));
    }
    if hints.is_slow.get() {
        let tried = words::count(progress.get().done, "step") + " tried so far.";
        return Some(Message::new("Looking for a hint…", Tone::Hint, tried));
    }
    let (Nudge { brief, why }, has_more) = hints.nudge.get()?;
    let next = match brief.offer {
        Some(Offer::Place(_)) => " Hint places it.",
        _ if has_more && why.is_none() => " Hint tells more.",
        _ => "",
    };
    Some(Message::new(brief.title, Tone::Hint, brief.paragraphs.join(" ") + next))
}

/// `None` during a quick check.
fn about_board(editing: Editing, verdicts: Verdicts) -> Option<Message> {
    let (board, live) = (editing.board.get(), verdicts.verdict.get());
    let among_clues = about_duplicates(&editing.clue_duplicates.read());
    if let Some(message) = among_clues.or_else(|| about_duplicates(&editing.duplicates.read())) {
        return Some(message);
    }
    let counted = match live {
        LiveVerdict::Counted(counted) => counted,
        LiveVerdict::Checking if !verdicts.is_slow.get() => return None,
        LiveVerdict::Checking => return Some(Message::new("Checking…", Tone::Plain, "")),
        LiveVerdict::Failed(failure) => {
            return Some(Message::new("Not checked", Tone::Bad, failure.to_string()));
        }
        LiveVerdict::Empty | LiveVerdict::Conflict => {
            return Some(Message { headline: "Type in your puzzle".into(), ..Message::default() });
        }
    };
    let (Counted { count, puzzle, .. }, solutions) = (counted, verdict::solution_count(&counted));
    let (is_solved, blanks) = (board.solution().is_some(), 81 - board.grid().clue_count());
    let digits = board.marks().digits;
    let wrong_cells =
        board.solution().unwrap_or(digits).differences(&digits) & digits.filled_cells();
    let wrong = wrong_cells.len();
    let has_doubts = !editing.unsure.get().is_empty();
    let is_finished = board.is_finished();
    let reason = verdicts.unasked_help().map(|(reason, _)| reason);
    Some(match count {
        0 if has_doubts => Message::new(solutions, Tone::Bad, ""),
        1 if has_doubts && is_solved => Message::new("Solved, if read right", Tone::Caution, ""),
        1 if has_doubts => Message::new("One solution, if read right", Tone::Caution, ""),
        0 => Message::new(solutions, Tone::Bad, reason.unwrap_or_default()),
        1 if is_finished => {
            Message::new("Well done!", Tone::Good, "Every cell is filled, and all are right.")
        }
        1 if wrong > 0 && !editing.excuses().leave_blame_for(wrong_cells) => {
            let detail = "Some digits from before the clues changed differ. Undo shows them again.";
            Message::new("Solved", Tone::Good, detail)
        }
        1 if wrong > 0 => {
            let detail = format!(
                "You had {}. Undo shows your digits again.",
                words::count(wrong, "wrong digit")
            );
            Message::new("Solved", Tone::Good, detail)
        }
        1 if is_solved => Message::new("Solved", Tone::Good, "It has exactly one solution."),
        1 if editing.is_playing.get() => {
            Message::new(solutions, Tone::Plain, format!("{} to go.", words::count(blanks, "cell")))
        }
        1 => Message::new(solutions, Tone::Good, "Press Solve, or Play to try it yourself."),
        _ if is_finished => Message::new(
            "Well done!",
            Tone::Good,
            "It is right, though this puzzle has several solutions.",
        ),
        _ if is_solved => Message::new(
            solutions,
            Tone::Caution,
            "It has several solutions. This may not be the one meant.",
        ),
        _ if puzzle.has_too_few_clues() => {
            Message::new(solutions, Tone::Plain, verdict::too_few_clues())
        }
        _ if verdicts.is_help_due.get() => Message::new(
            solutions,
            Tone::Caution,
            reason.unwrap_or("A proper puzzle has just one.".into()),
        ),
        _ => Message::new(solutions, Tone::Plain, "Keep going: a whole puzzle has just one."),
    })
}

fn about_duplicates(duplicates: &[Duplicate]) -> Option<Message> {
    let (first, others) = duplicates.split_first()?;
    // The same cells may share a box as well as a line.
    let others: Vec<&Duplicate> = others.iter().filter(|it| it.cells != first.cells).collect();
    let detail = match others[..] {
        [] => String::new(),
        [second] => format!("Also {}.", verdict::duplicate(second)),
        [second, ref more @ ..] => {
            format!("Also {}, and {} more.", verdict::duplicate(second), more.len())
        }
    };
    Some(Message::new(capitalised(&verdict::duplicate(first)), Tone::Bad, detail))
}
