//! The easiest way to one more digit.

use super::route::{Journey, Move};
use super::toolbox::shelves;
use super::{all_finds, effort, most_promising, single};
use crate::engine::explain::{Position, Report, Step, ladder};

/// Nobody knows how many nets a digit will take, so progress is shown as if this many were left.
const NETS_EXPECTED: usize = 10;

/// Only the steps that the digit needs. The last places it. Empty if logic finds no digit.
pub fn to_next_digit(start: &Position, report: Report) -> Vec<Step> {
    let has_arrived =
        &|position: &Position| position.grid() != start.grid() || position.next_single().is_some();
    let journey = Journey { start, settle: |_| (), has_arrived };
    let mut steps = if has_arrived(start) { Vec::new() } else { explore(&journey, report) };
    let end = steps.iter().fold(start.clone(), |position, step| position.after(step));
    steps.extend(single(&end).filter(|_| end.grid() == start.grid()));
    steps
}

/// A technique is tried only when the easier ones are used up, so that the hardest step is as easy
/// as it can be.
fn explore(journey: &Journey, report: Report) -> Vec<Step> {
    let (mut position, mut moves, mut depth) = (journey.start.clone(), Vec::new(), 0);
    loop {
        let finds = |find| Some(all_finds(&position, [find])).filter(|it| !it.is_empty());
        let steps = shelves().flatten().find_map(finds).unwrap_or_else(|| {
            report(moves.len(), moves.len() + NETS_EXPECTED);
            ladder::net(&position, &mut depth).into_iter().collect()
        });
        let arriving = steps.iter().filter(|step| (journey.has_arrived)(&position.after(step)));
        let last_moves: Vec<Move> = arriving.map(|it| Move::new(&position, it.clone())).collect();
        let routes =
            last_moves.iter().map(|it| journey.shortened(moves.iter().chain([it]).collect()));
        let total_effort =
            |route: &Vec<&Move>| route.iter().map(|it| effort(&it.step)).sum::<usize>();
        if let Some(route) = routes.min_by_key(total_effort) {
            return journey.steps(route);
        }
        let Some(step) = most_promising(&position, steps) else { return Vec::new() };
        moves.push(Move::new(&position, step.clone()));
        position.apply(&step);
    }
}
