//! Lists the moves that the solver has made and not undone, with the newest on top, while its
//! recorded search is played back.
//!
//! A guess that has alternatives left is a *marker*. At a dead end, the solver undoes its moves
//! down to the newest marker and tries one of those.

use leptos::prelude::*;

use super::snapshot::Snapshot;
use crate::engine::Placement;
use crate::words::search_tree::is_forced;
use crate::words::{count, replay};

/// Consecutive forced moves share one entry, so that they do not push the newest marker out of
/// view.
#[component]
pub fn HistoryStack(snapshot: Memo<Snapshot>) -> impl IntoView {
    let entries = move || {
        let snapshot = snapshot.read();
        let runs = snapshot.stack.chunk_by(|a, b| is_forced(a) && is_forced(b));
        runs.rev().map(|run| view! { <Entry run=run.to_vec() /> }).collect_view()
    };
    view! {
        <div class="history-stack">
            <h3>"Stack"</h3>
            <ol aria-label="History stack, newest first" tabindex="0">
                {entries}
                <li class="bottom">"The clues"</li>
            </ol>
        </div>
    }
}

#[component]
fn Entry(run: Vec<Placement>) -> impl IntoView {
    let newest = &run[run.len() - 1];
    let is_marker = !newest.untried.is_empty();
    let (title, detail) = if is_marker {
        (format!("Guess {:#}", newest.candidate), replay::not_taken(newest))
    } else if newest.retry {
        (format!("Second try {:#}", newest.candidate), "The guess failed".into())
    } else {
        (count(run.len(), "forced move"), format!("Last: {:#}", newest.candidate))
    };
    view! {
        <li class:marker=is_marker>
            <b>{title}</b>
            <span>{detail}</span>
        </li>
    }
}
