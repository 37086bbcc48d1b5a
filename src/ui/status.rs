//! The verdict, the clue counter and the line under them. Its height never changes.

use leptos::prelude::*;

use super::app::App;
use super::diagnosing::Diagnosing;
use super::panels::Panel;
use super::reactive::memo;
use super::solving::{LiveVerdict, Solving};
use super::widgets::{button, live, nothing};
use crate::service::Verdict;
use crate::words::{self, verdict};

#[derive(Clone, Default, PartialEq)]
struct Message {
    headline: String,
    detail: String,
    tone: &'static str,
}

pub fn status(app: App, solving: Solving, diagnosing: Diagnosing) -> AnyView {
    // A quick check leaves the last words up, so that they neither flicker nor are read out twice.
    let message = Memo::new(move |last: Option<&Message>| {
        message(app, solving).or_else(|| last.cloned()).unwrap_or_default()
    });
    let headline = memo(move || message.read().headline.clone());
    let detail = memo(move || {
        let has_own_words = app.board.read().solution.is_some() || app.has_clue_duplicates();
        let reason = diagnosing.summary().filter(|_| !has_own_words);
        match (reason, app.notice.get()) {
            (Some(reason), Some(notice)) if !notice.is_problem => {
                format!("{reason} {}", notice.text)
            }
            (_, Some(notice)) => notice.text,
            (reason, None) => {
                own_duplicate(app).or(reason).unwrap_or_else(|| message.read().detail.clone())
            }
        }
    });
    let keyword = move || match &*solving.verdict.read() {
        LiveVerdict::Empty => "empty",
        LiveVerdict::Conflict => Verdict::Conflict.keyword(),
        LiveVerdict::Checking | LiveVerdict::Failed(_) => "checking",
        LiveVerdict::Counted(counted) => Verdict::of_count(counted.count).keyword(),
    };
    let is_problem = move || app.notice.read().as_ref().is_some_and(|notice| notice.is_problem);
    let too_few = move || app.clues.read().has_too_few_clues();
    let help = live(move || {
        let help = button("Why?", move || app.panel.set(Some(Panel::Check))).class("why");
        if diagnosing.is_due.get() { help.view() } else { nothing() }
    });
    view! {
        <div class="status">
            <div role="status" data-verdict=keyword>
                <p class=move || format!("headline {}", message.read().tone)>{move || headline.get()}</p>
                <p class="detail" class:problem=is_problem>{move || detail.get()}</p>
            </div>
            {help}
            <p class="counter" class:too-few=too_few title=move || too_few().then(verdict::too_few_clues)>
                {move || clue_count(app)}
            </p>
        </div>
    }
    .into_any()
}

/// A duplicate among the user's digits, which is no fault of the puzzle.
fn own_duplicate(app: App) -> Option<String> {
    let duplicate = words::capitalised(&verdict::duplicate(app.duplicates.read().first()?));
    (!app.has_clue_duplicates()).then(|| format!("{duplicate}, counting your own digits."))
}

fn clue_count(app: App) -> String {
    let grid = app.clues.get();
    let clues = words::count(grid.clue_count(), "clue");
    if grid.has_too_few_clues() { format!("{clues} of 17+") } else { clues }
}

fn message(app: App, solving: Solving) -> Option<Message> {
    let grid = app.clues.get();
    let is_solved = app.board.read().solution.is_some();
    let is_finished = app.board.read().is_played()
        && app.board.read().grid().is_full()
        && app.duplicates.read().is_empty();
    let few = if grid.has_too_few_clues() { verdict::too_few_clues() } else { String::new() };
    let (headline, detail, tone) = match solving.verdict.get() {
        LiveVerdict::Checking if !solving.is_checking_slowly.get() => return None,
        LiveVerdict::Checking => ("Checking…".into(), few, ""),
        LiveVerdict::Failed(message) => ("Not checked".into(), message, "bad"),
        LiveVerdict::Empty => ("Type in your puzzle".into(), few, ""),
        LiveVerdict::Conflict => {
            let mut names: Vec<String> =
                app.clue_duplicates.read().iter().map(verdict::duplicate).collect();
            let first = words::capitalised(&names.remove(0));
            if names.len() > 4 {
                let more = names.drain(3..).count();
                names.push(format!("{more} more"));
            }
            let also = format!("Also {}.", words::list(&names, "and"));
            (first, if names.is_empty() { few } else { also }, "bad")
        }
        LiveVerdict::Counted(counted) => {
            let count = verdict::solution_count(&counted);
            match counted.count {
                0 => (count, few, "bad"),
                1 if is_solved => ("Solved".into(), "It has exactly one solution.".into(), "good"),
                1 if is_finished => {
                    ("Well done!".into(), "Every cell is filled, and all are right.".into(), "good")
                }
                1 => (count, few, "good"),
                _ if is_solved => (count, SEVERAL.into(), "caution"),
                _ => (count, few, ""),
            }
        }
    };
    Some(Message { headline, detail, tone })
}

const SEVERAL: &str = "This puzzle has several solutions. The one shown may not be the one meant.";
