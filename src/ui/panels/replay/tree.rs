//! The guesses that the solver has made so far, drawn as a small tree while its search is played
//! back.

use leptos::prelude::*;

use crate::words::count;
use crate::words::search_tree::{Fate, Guess};

/// Only this many of the tree's latest columns fit. A guess in an earlier column is drawn only if
/// it is still on the solver's stack.
const COLUMNS: usize = 10;
// Lengths are whole numbers, because the code that writes fractions would add 5 KB to the page.
const WIDTH: usize = 1200;
const HEIGHT: usize = 640;
const MARGIN: usize = 60;

#[component]
pub fn SearchTree(guesses: Memo<Vec<Guess>>) -> impl IntoView {
    let label = move || {
        let guesses = guesses.read();
        let failed = guesses.iter().skip(1).filter(|guess| guess.fate == Fate::Failed).count();
        format!("Search tree: {}, {failed} failed", count(guesses.len() - 1, "branch point"))
    };
    view! {
        <svg class="search-tree" viewBox=format!("0 0 {WIDTH} {HEIGHT}") role="img" aria-label=label>
            {move || drawing(&guesses.read())}
        </svg>
    }
}

fn drawing(guesses: &[Guess]) -> impl IntoView + use<> {
    let last_column = guesses.last().map_or(0, |newest| newest.column);
    let first_column = last_column.saturating_sub(COLUMNS - 1);
    let is_shown = |guess: &&Guess| guess.column >= first_column || guess.fate == Fate::Standing;
    let shown: Vec<&Guess> = guesses.iter().filter(is_shown).collect();
    // The drawing has room for at least three rows and four columns, so that a small tree is not
    // stretched.
    let rows = shown.iter().map(|guess| guess.row).max().unwrap_or(0).max(2);
    let columns = (last_column - first_column).max(3);
    let place = |guess: &Guess| {
        let across = guess.column.saturating_sub(first_column) * (WIDTH - 2 * MARGIN) / columns;
        (MARGIN + across, MARGIN + guess.row * (HEIGHT - 2 * MARGIN) / rows)
    };
    let radius = (HEIGHT * 2 / 5 / rows).clamp(10, 40);

    let lines = shown.iter().filter_map(|guess| {
        let ((x1, y1), (x2, y2)) = (place(&guesses[guess.parent?]), place(guess));
        Some(view! { <line class=class_of(guess.fate) x1=x1 y1=y1 x2=x2 y2=y2 /> })
    });
    let dots = shown.iter().map(|guess| {
        let (x, y) = place(guess);
        view! { <circle class=class_of(guess.fate) cx=x cy=y r=radius /> }
    });
    (lines.collect_view(), dots.collect_view())
}

fn class_of(fate: Fate) -> &'static str {
    match fate {
        Fate::Standing => "standing",
        Fate::Failed => "failed",
        Fate::Solved => "succeeded",
    }
}
