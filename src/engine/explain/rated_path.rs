//! The path that gives a puzzle its rating. At every point it takes the easiest step, going by the
//! order of techniques in `ladder`.

use super::{Level, Position, Rating, Report, Step, ladder};
use crate::engine::Puzzle;

/// What to do with the eliminations of a *direct* step, which is one that rules out candidates on
/// the way to placing a digit.
#[derive(Clone, Copy, PartialEq)]
enum SideEliminations {
    Kept,
    /// Sudoku Explainer forgets them. If they are needed later, a harder technique must find them
    /// again.
    Forgotten,
}

/// The rating of a hidden triple, which is the hardest technique that could be needed to find
/// forgotten eliminations again.
const HARDEST_REDISCOVERY: Rating = Rating(40);

/// Returns the steps to the solution or, if there is not exactly one, as far as logic goes. The
/// puzzle must have no duplicates. Its rating is that of the hardest step.
///
/// A path reads better if it keeps every elimination. So those of direct steps are forgotten, as in
/// Sudoku Explainer, only if that changes the puzzle's rating.
pub fn rated_path(puzzle: &Puzzle, is_unique: bool, report: Report) -> Vec<Step> {
    let start = Position::new(&puzzle.clone().into(), is_unique);
    let path = |side_eliminations| walk(start.clone(), Level::Extreme, side_eliminations, report).0;
    let hardest = |steps: &[Step]| steps.iter().map(|step| step.rating).max();
    let kept = path(SideEliminations::Kept);
    if is_unique && puzzle.rules().is_classic() && hardest(&kept) < Some(HARDEST_REDISCOVERY) {
        let forgotten = path(SideEliminations::Forgotten);
        if hardest(&forgotten) != hardest(&kept) {
            return forgotten;
        }
    }
    kept
}

/// Returns the level of a puzzle with one solution, or `Extreme` if that is above `highest`. It
/// skips the techniques that are always rated extreme, because a puzzle that the others cannot
/// finish is extreme anyway.
pub fn level_up_to(puzzle: &Puzzle, highest: Level) -> Level {
    let start = Position::new(&puzzle.clone().into(), true);
    let side_eliminations = if puzzle.rules().is_classic() {
        SideEliminations::Forgotten
    } else {
        SideEliminations::Kept
    };
    let (steps, end) = walk(start, highest.min(Level::Expert), side_eliminations, &|_, _| ());
    let needed = steps.iter().map(|step| step.rating.level()).max().unwrap_or(Level::Easy);
    if end.grid().is_full() { needed } else { Level::Extreme }
}

/// Takes the easiest step until there is none, skipping the techniques whose lowest rating is above
/// `level`. Returns the steps and the position that they reach.
fn walk(
    mut position: Position,
    level: Level,
    side_eliminations: SideEliminations,
    report: Report,
) -> (Vec<Step>, Position) {
    // `depth` remembers how deeply nets had to be nested, so that shallower ones are not sought
    // again.
    let (mut steps, mut depth, total) = (Vec::new(), 0, position.openness());
    while let Some(mut step) = ladder::rated_step(&position, level, &mut depth) {
        if side_eliminations == SideEliminations::Forgotten && !step.placements.is_empty() {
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
