//! The lines and arrows that a hint draws over the board, from one cell to another.

use leptos::prelude::*;

use crate::engine::Cell;
use crate::words::card::{Line, LineKind};

// These lengths are in the drawing's units, of which a cell has 100.
/// A line stops this far from a cell's centre, so that it leaves the digit or letter there clear.
const CLEARANCE: f32 = 40.0;
const SHORTEST_ARROW: f32 = 36.0;
const HEAD: f32 = 24.0;

/// Draws into an SVG that covers the board.
#[component]
pub fn Lines(#[prop(into)] lines: Signal<Vec<Line>>) -> impl IntoView {
    // All the lines of a kind are one path, so that they are no darker where they overlap.
    let path = move |kind: LineKind, draw: fn(Span) -> String| {
        move || {
            let lines = lines.read();
            let of_kind = lines.iter().filter(|line| line.kind == kind);
            of_kind.map(|line| draw(Span::between(line.from, line.to))).collect::<String>()
        }
    };
    view! {
        <path class="block" d=path(LineKind::Block, Span::straight) />
        <path class="side" d=path(LineKind::Side, Span::straight) />
        <path class="shared" d=path(LineKind::Shared, Span::straight) />
        <path class="then" d=path(LineKind::Then, Span::shaft) />
        <path class="head" d=path(LineKind::Then, Span::head) />
    }
}

/// The way from one cell's centre to another's. Its methods give SVG paths.
#[derive(Clone, Copy)]
struct Span {
    start: (f32, f32),
    direction: (f32, f32),
    length: f32,
}

impl Span {
    fn between(from: Cell, to: Cell) -> Self {
        let centre =
            |cell: Cell| (cell.column() as f32 * 100.0 + 50.0, cell.row() as f32 * 100.0 + 50.0);
        let ((x0, y0), (x1, y1)) = (centre(from), centre(to));
        let length = (x1 - x0).hypot(y1 - y0);
        Self { start: (x0, y0), direction: ((x1 - x0) / length, (y1 - y0) / length), length }
    }

    fn point(self, along: f32, aside: f32) -> String {
        let ((x, y), (dx, dy)) = (self.start, self.direction);
        format!("{} {}", (x + dx * along - dy * aside) as i32, (y + dy * along + dx * aside) as i32)
    }

    fn straight(self) -> String {
        format!("M{}L{}", self.point(CLEARANCE, 0.0), self.point(self.length - CLEARANCE, 0.0))
    }

    /// An arrow between neighbouring cells has to come closer to their centres to be seen.
    fn arrow_clearance(self) -> f32 {
        CLEARANCE.min((self.length - SHORTEST_ARROW) / 2.0)
    }

    fn shaft(self) -> String {
        let clearance = self.arrow_clearance();
        format!(
            "M{}L{}",
            self.point(clearance, 0.0),
            self.point(self.length - clearance - HEAD, 0.0)
        )
    }

    fn head(self) -> String {
        let tip = self.length - self.arrow_clearance();
        let [left, right] = [-0.55, 0.55].map(|side| self.point(tip - HEAD, side * HEAD));
        format!("M{}L{left}L{right}z", self.point(tip, 0.0))
    }
}
