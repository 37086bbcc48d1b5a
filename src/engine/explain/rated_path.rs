//! The path that gives a puzzle its rating: the easiest step, again and again.

use super::{Level, Position, Rating, Report, Step, ladder};
use crate::engine::{Game, Grid};

/// What becomes of the candidates that a direct step rules out on the way to its digit.
#[derive(Clone, Copy, PartialEq)]
enum Asides {
    Kept,
    /// As on the scale. If they are needed later, they must be found again by a harder technique.
    Forgotten,
}

/// That of a hidden triple, the hardest way to find them again.
const HARDEST_REDISCOVERY: Rating = Rating(40);

/// To the solution or, if there is not exactly one, as far as logic goes. The puzzle has no
/// duplicates. Its rating is that of the hardest step.
///
/// A path reads better if it forgets nothing, so it forgets only where that changes the rating.
pub fn rated_path(puzzle: &Grid, is_unique: bool, report: Report) -> Vec<Step> {
    let start = Position::new(&Game::new(*puzzle), is_unique);
    let path = |asides| walk(start.clone(), Level::Extreme, asides, report).0;
    let hardest = |steps: &[Step]| steps.iter().map(|step| step.rating).max();
    let kept = path(Asides::Kept);
    (is_unique && hardest(&kept) < Some(HARDEST_REDISCOVERY))
        .then(|| path(Asides::Forgotten))
        .filter(|forgotten| hardest(forgotten) != hardest(&kept))
        .unwrap_or(kept)
}

/// A proper puzzle's level, or `Extreme` if it is above `highest`. It never searches for a net: a
/// puzzle that the techniques below them cannot finish is extreme.
pub fn level_up_to(puzzle: &Grid, highest: Level) -> Level {
    let start = Position::new(&Game::new(*puzzle), true);
    let (steps, end) = walk(start, highest.min(Level::Expert), Asides::Forgotten, &|_, _| ());
    let needed = steps.iter().map(|step| step.rating.level()).max().unwrap_or(Level::Easy);
    if end.grid().is_full() { needed } else { Level::Extreme }
}

/// As far as it goes without a technique above `level`.
fn walk(
    mut position: Position,
    level: Level,
    asides: Asides,
    report: Report,
) -> (Vec<Step>, Position) {
    // The depth of nesting that was needed so far. Shallower nets would be searched in vain.
    let (mut steps, mut depth, total) = (Vec::new(), 0, position.openness());
    while let Some(mut step) = ladder::rated_step(&position, level, &mut depth) {
        if asides == Asides::Forgotten && !step.placements.is_empty() {
            step.eliminations.clear();
        }
        position.apply(&step);
        if step.rating.level() == Level::Extreme {
            report(total - position.openness(), total);
        }
        steps.push(step);
    }
    (steps, position)
}
