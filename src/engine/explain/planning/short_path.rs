//! A short and plain way to the solution.

use super::route::{Journey, Move};
use super::toolbox::shelves;
use super::{all_finds, most_promising, single};
use crate::engine::explain::{Position, Report, Step, ladder};

/// To the solution or, if there is not exactly one, to the last digit that logic finds.
pub fn short_path(start: &Position, report: Report) -> Vec<Step> {
    let (moves, end) = explore(start, report);
    let has_arrived = &|position: &Position| position.grid() == end.grid();
    let journey = Journey { start, settle: Position::fill_singles, has_arrived };
    let (mut position, mut steps) = (start.clone(), Vec::new());
    let mut route = journey.steps(journey.shortened(moves.iter().collect())).into_iter();
    while let Some(step) = single(&position).or_else(|| route.next()) {
        position.apply(&step);
        steps.push(step);
    }
    steps
}

/// Takes the most promising step of the lowest shelf that has one, again and again.
fn explore(start: &Position, report: Report) -> (Vec<Move>, Position) {
    let (mut position, mut moves, mut depth) = (start.clone(), Vec::new(), 0);
    let total = start.openness();
    loop {
        position.fill_singles();
        if position.is_over() {
            return (moves, position);
        }
        let best = |shelf| most_promising(&position, all_finds(&position, shelf));
        let step = shelves().find_map(best).or_else(|| {
            report(total - position.openness(), total);
            ladder::net(&position, &mut depth)
        });
        let Some(step) = step else { return (moves, position) };
        moves.push(Move::new(&position, step.clone()));
        position.apply(&step);
    }
}
