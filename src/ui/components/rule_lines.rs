//! What a puzzle's rules add to a plain grid: tints, thick borders, and cages with their sums.

use leptos::prelude::*;

use crate::engine::Rules;
use crate::worker::drawing::outlines::Outlines;

/// Draws into an SVG in which a cell has 100 units.
#[component]
pub fn RuleLines(rules: Signal<Rules>) -> impl IntoView {
    move || {
        let Outlines { borders, cages, tints: [diagonals, windows], sums } =
            Outlines::of(&rules.read());
        let sum = |([x, y], sum): ([isize; 2], u16)| {
            view! { <text x=x.to_string() y=y.to_string() dy=".35em">{sum.to_string()}</text> }
        };
        view! {
            <path class="tint" d=diagonals />
            <path class="tint" d=windows />
            <path class="borders" d=borders />
            <path class="cages" d=cages />
            {sums.into_iter().map(sum).collect_view()}
        }
    }
}
