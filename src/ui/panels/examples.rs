//! "Examples": a few puzzles to try, and new ones by level.

use leptos::prelude::*;

use super::wait_for;
use crate::editor::{Board, Mode};
use crate::engine::explain::Level;
use crate::ui::app::App;
use crate::ui::browser::workers::Lane;
use crate::ui::query::Query;
use crate::ui::reactive::effect;
use crate::ui::widgets::{block, button, group, heading, nothing};
use crate::words::capitalised;
use crate::worker::questions::Generate;

const EXAMPLES: [(&str, &str); 5] = [
    (
        "Quick one",
        "...7.6.93.2....6477361.....5......14248...57616......8.....1439874....6.31.2.4...",
    ),
    (
        "Newspaper",
        "....45.....1.9..2..7...14.67..1..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    ),
    (
        "Tough one",
        ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.",
    ),
    (
        "Several solutions",
        "....45.....1.9..2......14.67..1..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    ),
    (
        "No solution",
        "....45.....1.9..2..7...14.67..3..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
    ),
];

pub fn examples(app: App) -> AnyView {
    let example = |(name, grid): (&'static str, &str)| {
        let clues = grid.parse().ok()?;
        Some(button(name, move || app.open(Board::new(clues, None))).view())
    };
    let examples =
        group("row", "Example puzzles", EXAMPLES.into_iter().filter_map(example).collect());
    block("stack", [heading("Examples"), examples, heading("New puzzle"), new_puzzle(app)])
}

/// A button for each level.
fn new_puzzle(app: App) -> AnyView {
    let wanted = RwSignal::new(None);
    let query = Query::new(app, Lane::Slow, move || {
        wanted.get().map(|(level, seed)| Generate { level, seed })
    });
    effect(move || {
        if let (Some(&puzzle), Some((level, seed))) = (query.answer().as_deref(), wanted.get()) {
            wanted.set(None);
            app.open(Board::new(puzzle, None));
            app.mode.set(Mode::Digit);
            app.tell(format!("New {level} puzzle, seed {seed}."));
        }
    });
    let level = |level: Level| {
        let ask = move || wanted.set(Some((level, (js_sys::Math::random() * 1e9) as u64)));
        button(capitalised(&level.to_string()), ask).view()
    };
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];
    let waiting = wait_for(query, move || wanted.set(None), |_| nothing());
    block("stack", [group("row", "New puzzle", levels.map(level).into()), waiting])
}
