//! "Share": a link, text in several formats, and print.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::Marks;
use crate::formats::{Format, link};
use crate::service::Verdict;
use crate::ui::app::App;
use crate::ui::browser::workers::Lane;
use crate::ui::browser::{self, files};
use crate::ui::query::Query;
use crate::ui::reactive::memo;
use crate::ui::widgets::{block, button, choice, heading, live, output, paragraph};
use crate::worker::questions::Solve;

const FORMATS: [(Format, &str); 5] = [
    (Format::Line, "Line"),
    (Format::Grid, "Grid"),
    (Format::Csv, "CSV"),
    (Format::Json, "JSON"),
    (Format::Sdk, ".sdk"),
];

pub fn share(app: App) -> AnyView {
    block("stack", [heading("Link"), as_link(app), heading("Text"), as_text(app)])
}

/// The button says so for a moment, since the status line may be out of sight.
fn copy_button(app: App, label: &'static str, text: Memo<String>) -> AnyView {
    let copied = RwSignal::new(String::new());
    let copy = move || {
        let text = text.get_untracked();
        spawn_local(async move {
            if files::copy(&text).await {
                app.tell("Copied.");
                copied.try_set(text);
            } else {
                app.warn("The browser refused to copy. Select the text and copy it yourself.");
            }
        });
    };
    live(move || {
        let is_empty = text.read().is_empty();
        let label = if !is_empty && *copied.read() == *text.read() { "Copied" } else { label };
        button(label, copy).enabled(move || !is_empty).view()
    })
}

fn as_link(app: App) -> AnyView {
    let with_marks = RwSignal::new(false);
    let address = memo(move || {
        let board = app.board.read();
        let marks = if with_marks.get() { board.marks() } else { Marks::NONE };
        browser::page_address() + &link::write(&board.clues, &marks)
    });
    let contents =
        choice("The link holds", &[(false, "Clues only"), (true, "With my marks")], with_marks);
    block(
        "stack",
        [block("row", [contents, copy_button(app, "Copy link", address)]), output("Link", address)],
    )
}

fn as_text(app: App) -> AnyView {
    let (format, wants_solution) = (RwSignal::new(Format::Line), RwSignal::new(false));
    let solve =
        Query::new(app, Lane::Quick, move || wants_solution.get().then(|| Solve(app.clues.get())));
    let solved = move || solve.answer().map(|solved| (solved.verdict, solved.solution));
    let text = memo(move || {
        let solution = || app.board.read().solution.or(solved()?.1);
        let grid = if wants_solution.get() { solution() } else { Some(app.clues.get()) };
        grid.map(|grid| format.get().write(&grid)).unwrap_or_default()
    });
    let caveat = live(move || match solved() {
        Some((Verdict::Multiple, _)) => paragraph("problem", "This is one of several solutions."),
        Some((_, None)) => paragraph("problem", "This puzzle has no solution."),
        _ => paragraph("", ""),
    });
    let download = move || {
        let name = if wants_solution.get_untracked() { "sudoku-solution" } else { "sudoku" };
        files::download(
            &format!("{name}.{}", format.get_untracked().extension()),
            &text.get_untracked(),
        );
    };
    let buttons = [
        copy_button(app, "Copy", text),
        button("Download", download).enabled(move || !text.read().is_empty()).view(),
        button("Print the board", || _ = window().print()).view(),
    ];
    let what = choice("What to write", &[(false, "Puzzle"), (true, "Solution")], wants_solution);
    let choices = block("row", [what, choice("Format", &FORMATS, format)]);
    block("stack", [choices, block("row", buttons), caveat, output("Text", text)])
}
