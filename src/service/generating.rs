//! The service's functions that make new puzzles of any kind.

use super::explaining::generate;
use super::solvers::bulk;
use super::solving::ServiceError;
use crate::engine::explain::Level;
use crate::engine::{Kind, Puzzle, generator};

/// Makes a puzzle of a kind, with 4, 6 or 9 rows. It has one solution and symmetric clues and cages,
/// and [`Puzzle::rate`] gives it this level. The same arguments give the same puzzle on every
/// platform. For a classic 9×9 puzzle, that is the one of [`generate`].
///
/// ```
/// use sudoku_solver::{Kind, Level, generate_kind};
///
/// let puzzle = generate_kind(Kind::Jigsaw, 6, Level::Medium, 7)?;
/// assert_eq!(puzzle.rate().level, Some(Level::Medium));
/// assert!(generate_kind(Kind::Windoku, 6, Level::Easy, 7).is_err());
/// # Ok::<(), sudoku_solver::ServiceError>(())
/// ```
pub fn generate_kind(
    kind: Kind,
    size: usize,
    level: Level,
    seed: u64,
) -> Result<Puzzle, ServiceError> {
    check_kind(kind, size, level)?;
    if (kind, size) == (Kind::Classic, 9) {
        return Ok(Puzzle::classic(generate(level, seed)));
    }
    generator::generate_variant(bulk, kind, size, level, seed).ok_or(ServiceError::NoPuzzle)
}

/// Says at once whether [`generate_kind`] makes such puzzles and, if not, which it does make.
pub fn check_kind(kind: Kind, size: usize, level: Level) -> Result<(), ServiceError> {
    let levels = generator::levels(kind, size);
    if levels.is_empty() {
        let sizes = (4..=9).filter(|&size| !generator::levels(kind, size).is_empty()).collect();
        Err(ServiceError::NoSuchSize { kind, size, sizes })
    } else if !levels.contains(&level) {
        Err(ServiceError::NoSuchLevel { kind, size, level, levels: levels.to_vec() })
    } else {
        Ok(())
    }
}

/// The level of a new puzzle if none is asked for: medium, or easy where that cannot be reached.
#[cfg(any(feature = "cli", feature = "js"))]
pub fn usual_level(kind: Kind, size: usize) -> Level {
    if check_kind(kind, size, Level::Medium).is_ok() { Level::Medium } else { Level::Easy }
}

/// The levels at which [`generate_kind`] makes puzzles of a kind and size. There may be none.
#[cfg(feature = "page")]
pub fn levels(kind: Kind, size: usize) -> &'static [Level] {
    generator::levels(kind, size)
}
