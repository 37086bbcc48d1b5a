//! The table of how much work each solver took on this puzzle.

use leptos::prelude::*;

use super::player::Recording;
use crate::service::Replay;
use crate::words::number;

#[component]
pub fn Comparison(recordings: [(&'static str, Recording); 2]) -> impl IntoView {
    let row = |(name, recording): (&'static str, Recording)| {
        let figures = move || {
            let figures = recording.with(|Replay { solved, gave_up, effort, .. }| {
                let result = match (solved, gave_up) {
                    (true, _) => "Solved",
                    (_, true) => "Gave up",
                    _ => "No solution",
                };
                [
                    number(effort.placements),
                    number(effort.guesses),
                    number(effort.backtracks),
                    result.into(),
                ]
            });
            figures.unwrap_or_default().map(|text| view! { <td>{text}</td> }).collect_view()
        };
        view! {
            <tr>
                <th scope="row">{name}</th>
                {figures}
            </tr>
        }
    };
    view! {
        <table class="comparison" aria-label="The solvers compared">
            <thead>
                <tr>
                    {["Solver", "Moves", "Guesses", "Dead ends", "Result"]
                        .map(|title| view! { <th scope="col">{title}</th> })
                        .collect_view()}
                </tr>
            </thead>
            <tbody>{recordings.map(row).collect_view()}</tbody>
        </table>
    }
}
