//! The arrows of a chain, drawn over the board from one candidate to the next.

use leptos::prelude::*;

use crate::engine::Candidate;
use crate::words::card::Arrow;

// These lengths are in the drawing's units, of which a cell has 100.
const NOTE_SPACING: f32 = 31.0;
const NOTE_RADIUS: f32 = 14.0;
const HEAD: f32 = 13.0;

/// A strong link (the ends cannot both be false) is a solid arrow, and a weak link (they cannot
/// both be true) is a dashed one.
#[component]
pub fn Arrows(#[prop(into)] arrows: Signal<Vec<Arrow>>) -> impl IntoView {
    let arrow = |Arrow { from, to, is_strong }| {
        let [line, head] = line_and_head(from, to);
        view! {
            <path class=if is_strong { "strong" } else { "weak" } d=line />
            <path class="head" d=head />
        }
    };
    view! {
        <svg class="arrows" viewBox="0 0 900 900" aria-hidden="true">
            {move || arrows.get().into_iter().map(arrow).collect_view()}
        </svg>
    }
}

fn centre(Candidate { cell, digit }: Candidate) -> (f32, f32) {
    let along =
        |line: usize, note: usize| line as f32 * 100.0 + 50.0 + (note as f32 - 1.0) * NOTE_SPACING;
    (along(cell.column(), digit.index() % 3), along(cell.row(), digit.index() / 3))
}

/// Returns the SVG paths of an arrow. It is slightly bowed, so that it misses the notes in between
/// and other arrows on the same line.
fn line_and_head(from: Candidate, to: Candidate) -> [String; 2] {
    let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
    let length = (x1 - x0).hypot(y1 - y0).max(1.0);
    let (dx, dy) = ((x1 - x0) / length, (y1 - y0) / length);
    let point = |along: f32, aside: f32| {
        format!("{:.0} {:.0}", x0 + dx * along - dy * aside, y0 + dy * along + dx * aside)
    };
    let gap = NOTE_RADIUS.min(length / 4.0);
    let (end, bow) = (length - gap, (length / 8.0).min(36.0));
    [
        format!("M{}Q{} {}", point(gap, 0.0), point(length / 2.0, bow), point(end, 0.0)),
        format!(
            "M{}L{}L{}z",
            point(end, 0.0),
            point(end - HEAD, HEAD * 0.7),
            point(end - HEAD * 1.1, -HEAD * 0.25)
        ),
    ]
}
