//! A few puzzles to try.

use leptos::prelude::*;

use crate::editor::Board;
use crate::ui::app::App;
use crate::ui::widgets::{button, group};

const EXAMPLES: [(&str, &str); 5] = [
    ("Easy", "...7.6.93.2....6477361.....5......14248...57616......8.....1439874....6.31.2.4..."),
    ("Medium", "....45.....1.9..2..7...14.67..1..28.1...5...7.36..4..15.24...3..6..7.5.....52...."),
    ("Hard", ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832."),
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
    group("row", "Example puzzles", EXAMPLES.into_iter().filter_map(example).collect())
}
