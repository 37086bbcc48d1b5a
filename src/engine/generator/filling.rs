//! Fills a grid at random under any rules. It has a search of its own, so that a change to a solver
//! cannot change any seed's puzzle.

use super::random::Random;
use crate::engine::{Boards, Grid, Need, Rules};

/// A search that has not succeeded after this many placements mostly takes far longer, and some
/// regions cannot be filled at all. So it is quicker to start afresh.
const MOST_PLACEMENTS: usize = 400;

/// Returns a full grid that keeps rules without sums, unless none is found soon.
pub fn filled(rules: &Rules, random: &mut Random) -> Option<Grid> {
    let mut placements_left = MOST_PLACEMENTS;
    fill(Boards::new(rules, &rules.blank_grid()), &mut placements_left, random)
}

fn fill(boards: Boards, placements_left: &mut usize, random: &mut Random) -> Option<Grid> {
    let choices = |&need: &Need| match need {
        Need::Cell(cell) => boards.candidates(cell).len(),
        Need::Place { digit, unit } => (boards.places(digit) & boards.rules().cells_of(unit)).len(),
    };
    let open = boards.rules().needs().filter(|&need| !boards.is_met(need));
    let Some(tightest) = open.min_by_key(choices) else { return Some(*boards.main()) };
    let mut candidates = boards.alternatives(tightest);
    random.shuffle(&mut candidates);
    candidates.into_iter().find_map(|candidate| {
        *placements_left = placements_left.checked_sub(1)?;
        let mut next = boards.clone();
        next.place(candidate, |_| ());
        fill(next, placements_left, random)
    })
}
