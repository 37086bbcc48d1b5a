//! Makes new puzzles of every kind but the classic 9×9 one, and says which can be made.

use super::cages::{small_cages, without_clues};
use super::clues::with_clues;
use super::filling::filled;
use super::random::Random;
use super::regions::jigsaw;
use super::{Aim, SolverFor};
use crate::engine::explain::Level;
use crate::engine::{Kind, Puzzle, Rule, Rules};

/// The generator gives up after this many attempts. The rarest puzzles take a few hundred on average.
const MOST_ATTEMPTS: usize = 10_000;

/// The levels at which puzzles of a kind and size can be made. There are none if the two do not go
/// together. A small grid seldom or never needs the harder techniques.
pub fn levels(kind: Kind, size: usize) -> &'static [Level] {
    use Level::*;
    match (kind, size) {
        (_, 9) => &[Easy, Medium, Hard, Expert, Extreme],
        (Kind::Windoku, _) => &[],
        (Kind::Jigsaw | Kind::Diagonal, 6) => &[Easy, Medium, Hard, Expert],
        (_, 6) => &[Easy, Medium, Hard],
        (Kind::Killer, 4) => &[Easy, Medium],
        (_, 4) => &[Easy],
        _ => &[],
    }
}

/// Makes a puzzle at one of the [`levels`] of its kind and size.
pub fn generate_variant(
    solver_for: SolverFor,
    kind: Kind,
    size: usize,
    level: Level,
    seed: u64,
) -> Option<Puzzle> {
    let random =
        &mut Random::new(seed ^ (level as u64) << 56 ^ (kind as u64) << 52 ^ (size as u64) << 48);
    let (aim, plain) = (Aim { solver_for, level }, Rules::plain(size).ok()?);
    (0..MOST_ATTEMPTS).find_map(|_| attempt(&aim, kind, &plain, random))
}

fn attempt(aim: &Aim, kind: Kind, plain: &Rules, random: &mut Random) -> Option<Puzzle> {
    let rules = match kind {
        Kind::Classic | Kind::Killer => plain.clone(),
        Kind::Jigsaw => jigsaw(plain, random)?,
        Kind::Diagonal => plain.with_extras(vec![Rule::Diagonals]).ok()?,
        Kind::Windoku => plain.with_extras(vec![Rule::Windows]).ok()?,
    };
    let solution = filled(&rules, random)?;
    match (kind, aim.level) {
        (Kind::Killer, Level::Easy) => {
            with_clues(aim, &small_cages(plain, solution, random)?, solution, random)
        }
        (Kind::Killer, _) => without_clues(aim, plain, solution, random),
        _ => with_clues(aim, &rules, solution, random),
    }
}
