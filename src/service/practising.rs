//! The service's functions that make positions in which to practise a technique.

use serde::{Deserialize, Serialize};

use super::solvers::{BULK, bulk};
use super::solving::ServiceError;
use crate::engine::explain::{self, Position, Report, Step, Technique};
use crate::engine::{Game, generator};

/// The answer of [`generate_position`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GeneratedPosition {
    /// The technique of the game's easiest step.
    pub technique: Technique,
    /// A puzzle with one solution, and the digits and struck candidates that easy steps lead to.
    pub game: Game,
}

/// Makes a game in progress whose easiest step is the technique. The same technique and seed give
/// the same game on every platform. A few techniques are refused, because an easier one has always
/// been found beside them.
///
/// ```
/// use sudoku_solver::{Technique, generate_position, hint};
///
/// let game = generate_position(Technique::XWing, 7)?.game;
/// assert_eq!(hint(&game).steps[0].technique, Technique::XWing);
/// # Ok::<(), sudoku_solver::ServiceError>(())
/// ```
pub fn generate_position(
    technique: Technique,
    seed: u64,
) -> Result<GeneratedPosition, ServiceError> {
    let game = generator::position(BULK, technique, seed);
    Ok(GeneratedPosition { technique, game: game.ok_or(ServiceError::NoPosition(technique))? })
}

/// Makes a game in which to practise a technique. Unlike [`generate_position`], it also serves the
/// techniques of killers, jigsaws and diagonals.
#[doc(hidden)]
pub fn exercise(technique: Technique, seed: u64, report: Report) -> Option<Game> {
    generator::position(BULK, technique, seed)
        .or_else(|| generator::variant_position(bulk, technique, seed, report))
}

/// Lists every step of one technique that can be taken in a game from [`exercise`].
#[doc(hidden)]
pub fn instances(game: &Game, technique: Technique) -> Vec<Step> {
    explain::instances(&Position::new(game, true), technique)
}

/// Lists the techniques among `wanted` that are at some point the easiest step of one random puzzle.
#[doc(hidden)]
pub fn easiest_techniques(seed: u64, wanted: &[Technique]) -> Vec<Technique> {
    generator::easiest_techniques(BULK, seed, wanted)
}
