//! A collection as a list to step through, a page at a time, and to solve whole.

use std::ops::Range;
use std::sync::Arc;

use leptos::prelude::*;

use super::{Panel, wait_for};
use crate::editor::{Board, Edit};
use crate::service::Verdict;
use crate::ui::app::App;
use crate::ui::browser::files;
use crate::ui::browser::workers::Lane;
use crate::ui::importing::Opened;
use crate::ui::query::Query;
use crate::ui::reactive::{effect, memo};
use crate::ui::widgets::{block, button, group, heading, live, nothing, paragraph, scrubber};
use crate::words::{self, verdict};
use crate::worker::collections::{Collection, SolvedAll};
use crate::worker::questions::SolveAll;

const PAGE: usize = 5;

struct Entries {
    collection: Arc<Collection>,
    /// Where each entry starts, and where the last one ends.
    starts: Vec<usize>,
}

impl Entries {
    fn count(&self) -> usize {
        self.starts.len() - 1
    }

    fn page(&self, first: usize) -> Range<usize> {
        first..self.count().min(first + PAGE)
    }

    fn text(&self, range: Range<usize>) -> &str {
        &self.collection.entries[self.starts[range.start]..self.starts[range.end]]
    }
}

pub fn collection(app: App) -> AnyView {
    live(move || app.opened.get().map_or_else(nothing, |opened| untrack(|| list(app, opened))))
}

fn list(app: App, Opened { name, collection }: Opened) -> AnyView {
    let mut starts = vec![0];
    starts.extend(collection.entries.match_indices('\n').map(|(at, _)| at + 1));
    let count = starts.len() - 1;
    let mut parts = vec![heading(&format!("{} in {name}", words::count(count, "puzzle")))];
    if collection.problem_count > 0 {
        let amount = words::count(collection.problem_count, "part");
        let problems = collection.problems.join("; ");
        parts.push(paragraph("problem", &format!("{amount} could not be read: {problems}.")));
    }
    let entries = StoredValue::new(Entries { collection, starts });
    let puzzle_at = move |index| {
        Collection::puzzle(entries.read_value().text(index..index + 1).trim_end_matches('\n'))
    };

    let position = app.collection_position;
    let shown = StoredValue::new(position.get_untracked());
    effect(move || {
        let index = position.get();
        if std::mem::replace(&mut *shown.write_value(), index) != index
            && let Some(puzzle) = (index < count).then(|| puzzle_at(index)).flatten()
        {
            app.edit(Edit::Replace(Box::new(Board::new(puzzle.clues, puzzle.marks))));
        }
    });
    let first = memo(move || position.get().min(count - 1) / PAGE * PAGE);
    let verdicts = Query::new(app, Lane::Quick, move || {
        let entries = entries.read_value();
        Some(SolveAll(entries.text(entries.page(first.get())).into()))
    });
    let rows = live(move || {
        let response = verdicts.answer();
        let row = |index: usize| {
            let title =
                puzzle_at(index).map(|puzzle| puzzle.title).filter(|title| !title.is_empty());
            let verdict = match response.as_deref() {
                Some(all) => verdict::name(all.verdicts[index % PAGE]),
                _ => "checking",
            };
            let title = title.as_deref().unwrap_or("Puzzle");
            button(format!("{}. {title}: {verdict}", words::number(index as u64 + 1)), move || {
                position.set(index)
            })
            .class("entry")
            .pressed(move || position.get() == index)
            .view()
        };
        group("list", "Puzzles", entries.read_value().page(first.get()).map(row).collect())
    });

    let is_wanted = RwSignal::new(false);
    let all = Query::new(app, Lane::Slow, move || {
        is_wanted.get().then(|| SolveAll(entries.read_value().text(0..count).into()))
    });
    let solve_all =
        button("Solve all", move || is_wanted.set(true)).enabled(move || !is_wanted.get());
    let download = move || {
        if let Some(all) = all.answer().as_deref() {
            files::download("sudoku-solutions.txt", &all.text);
        }
    };
    let result = wait_for(
        all,
        move || is_wanted.set(false),
        move |all| {
            block(
                "row",
                [
                    paragraph("", &tally(all)),
                    button("Download solutions", download).class("primary").view(),
                ],
            )
        },
    );
    let another = button("Open something else", move || app.panel.set(Some(Panel::Open)));
    let buttons = block("row", [solve_all.view(), another.view()]);
    parts.extend([scrubber("Puzzle", position, count - 1), rows, buttons, result]);
    block("stack", parts)
}

fn tally(all: &SolvedAll) -> String {
    let kinds = [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict];
    let amounts = kinds.into_iter().filter_map(|kind| {
        let amount = all.verdicts.iter().filter(|&&verdict| verdict == kind).count();
        (amount > 0)
            .then(|| format!("{} with {}", words::number(amount as u64), verdict::name(kind)))
    });
    words::list(amounts, "and") + "."
}
