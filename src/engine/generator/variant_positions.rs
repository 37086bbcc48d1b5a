//! Makes positions in which to practise the techniques that only a variant has.

use super::SolverFor;
use super::positions::easy_path;
use super::random::Random;
use super::variants::generate_variant;
use crate::engine::explain::{Level, Report, Technique};
use crate::engine::{Game, Kind};

/// The search gives up after this many puzzles. Each technique is found within a few.
const MOST_PUZZLES: usize = 200;

/// Makes a game with one solution, in which no technique that is quicker to see has a step.
pub fn variant_position(
    solver_for: SolverFor,
    technique: Technique,
    seed: u64,
    report: Report,
) -> Option<Game> {
    let (kind, level) = source(technique)?;
    let random = &mut Random::new(seed ^ (technique as u64) << 56);
    (0..MOST_PUZZLES).find_map(|tried| {
        report(tried, 0);
        let puzzle = generate_variant(solver_for, kind, 9, level, random.below(1 << 30) as u64)?;
        let clues = *puzzle.clues();
        let (position, _) = easy_path(puzzle.into()).find(|&(_, next)| next == technique)?;
        Some(position.game(clues))
    })
}

/// The kind and the level of the puzzles that most often need a technique.
fn source(technique: Technique) -> Option<(Kind, Level)> {
    use Technique::*;
    match technique {
        CageLastCell => Some((Kind::Killer, Level::Easy)),
        CageCombinations | Innies | Outies | CageDigit => Some((Kind::Killer, Level::Medium)),
        CageOverlap => Some((Kind::Killer, Level::Hard)),
        Leftovers => Some((Kind::Jigsaw, Level::Hard)),
        SharedPeers => Some((Kind::Diagonal, Level::Hard)),
        _ => None,
    }
}
