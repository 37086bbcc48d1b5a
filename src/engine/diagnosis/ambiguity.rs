//! How the solutions of a puzzle differ, and what would leave just one.

use serde::{Deserialize, Serialize};

use super::{Fix, Oracle, Slip, flaws};
use crate::engine::solvers::{Search, Solver};
use crate::engine::symmetry::Symmetry;
use crate::engine::{Boards, Candidate, Cell, CellSet, DigitSet, Grid, Notes, Rules};

const SOLUTIONS_LISTED: usize = 20;
/// If the clues are more than this many cells short of a symmetry, they were never meant to have
/// it.
const MOST_GAPS: usize = 2;
/// With fewer solutions than this, it is cheap to try each cell as the next clue.
const FEW_SOLUTIONS: u64 = 200;

/// How the solutions of a puzzle differ, and what would leave just one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ambiguity {
    /// The number of solutions. Counting stops at one more than [the limit](Self::COUNT_LIMIT).
    pub count: u64,
    /// The first few solutions.
    pub solutions: Vec<Grid>,
    /// The digits on which all solutions agree.
    pub certain: Grid,
    /// For the cells on which solutions differ, every digit that some solution has there.
    pub possible: Vec<Candidate>,
    /// The blank cells that would need a clue for the clues to be laid out symmetrically.
    pub gaps: CellSet,
    /// Extra clues that together would leave exactly one solution. The list is empty if the search
    /// budget ran out before they were found.
    pub completion: Vec<Candidate>,
    /// A killer's cells that are in no cage with a sum.
    #[serde(default)]
    pub uncaged: CellSet,
    /// Whether the search budget ran out, which never happens to a classic puzzle. If so, there may
    /// be more solutions than were counted, and they may agree on more cells than `certain` has.
    #[serde(default)]
    pub gave_up: bool,
}

impl Ambiguity {
    /// Solutions are counted exactly up to this many.
    pub const COUNT_LIMIT: u64 = 1000;

    /// `known` are two solutions of the puzzle. `counter` is asked about its solutions, and `oracle`
    /// about clues to add.
    pub(super) fn of(
        counter: &Oracle,
        oracle: &Oracle,
        puzzle: &Grid,
        known: [Grid; 2],
        fixes: &[Fix],
    ) -> Self {
        let rules = counter.rules;
        let mut solutions = vec![rules.blank_grid(); SOLUTIONS_LISTED];
        let search = counter.search(puzzle, Self::COUNT_LIMIT + 1, &mut solutions);
        solutions.truncate(search.solutions as usize);
        if solutions.len() < known.len() {
            solutions = known.to_vec();
        }
        let count = search.solutions.max(solutions.len() as u64);
        let possible = possible_digits(counter, rules, puzzle).unwrap_or(Notes::EMPTY);
        let certain = possible.singles().resized(*puzzle);
        let one_clue = fixes.iter().find_map(|fix| match fix.slip {
            Slip::Missing { clue } => Some(vec![clue]),
            _ => None,
        });
        Self {
            count,
            certain,
            possible: possible
                .candidates()
                .filter(|option| certain.get(option.cell).is_none())
                .collect(),
            gaps: gaps(puzzle, fixes),
            completion: one_clue.unwrap_or_else(|| completion(oracle, puzzle, &solutions[0])),
            solutions,
            uncaged: flaws::uncaged(rules),
            gave_up: counter.ran_out(),
        }
    }
}

/// Finds, for each cell, the digits that it has in some solution. Returns `None` if there is no
/// solution. It takes at most one search for each candidate. A digit counts as possible if the
/// solver gives up on it.
pub fn possible_digits(solver: &dyn Solver, rules: &Rules, puzzle: &Grid) -> Option<Notes> {
    let mut possible = Notes::EMPTY;
    let learn_from = |grid: &Grid, limit, possible: &mut Notes| {
        let mut solution = [rules.blank_grid()];
        let search = solver.search(grid, limit, &mut solution);
        for Candidate { cell, digit } in solution[0].digits() {
            possible[cell].insert(digit);
        }
        search
    };
    match learn_from(puzzle, 2, &mut possible) {
        Search { gave_up: true, .. } => {
            let fitting = Boards::new(rules, puzzle).notes();
            return Some(Notes::from_fn(|cell| {
                puzzle.get(cell).map_or(fitting[cell], DigitSet::of)
            }));
        }
        Search { solutions: 0, .. } => return None,
        Search { solutions: 1, .. } => return Some(possible),
        _ => {}
    }
    for Candidate { cell, digit } in Boards::new(rules, puzzle).notes().candidates() {
        if !possible[cell].contains(digit)
            && learn_from(&puzzle.with(cell, Some(digit)), 1, &mut possible).gave_up
        {
            possible[cell].insert(digit);
        }
    }
    Some(possible)
}

/// Finds the blank cells where the symmetry of the other clues suggests that one is missing.
fn gaps(puzzle: &Grid, fixes: &[Fix]) -> CellSet {
    let (_, gaps) = Symmetry::closest(puzzle);
    // A few clues are close to some symmetry by chance. On a 9×9 grid, 17 are enough to tell.
    let enough_clues = 2 * puzzle.size() - 1;
    if puzzle.clue_count() + MOST_GAPS < enough_clues || gaps.len() > MOST_GAPS {
        return CellSet::EMPTY;
    }
    // A clue in the centre or on a mirror's axis is its own image, so its loss leaves no gap. In
    // that case the best fix says where it was.
    match fixes.first() {
        Some(Fix { slip: Slip::Missing { clue }, symmetric: true, .. }) if gaps.is_empty() => {
            CellSet::of(clue.cell)
        }
        _ => gaps,
    }
}

/// Finds extra clues that make `solution` the only one. Each time it adds the clue that leaves the
/// fewest solutions or, while there are many, fills the cell with the most candidates. At the end
/// it drops the added clues that turn out not to be needed.
fn completion(oracle: &Oracle, puzzle: &Grid, solution: &Grid) -> Vec<Candidate> {
    let mut clues = puzzle.filled_cells();
    let with = |clues: CellSet, cell: Cell| solution.only(clues | CellSet::of(cell));
    while let Some(count @ 2..) = oracle.count(&solution.only(clues), FEW_SOLUTIONS) {
        let boards = Boards::new(oracle.rules, &solution.only(clues));
        let blanks = (solution.cells() - clues).iter();
        let next = if count < FEW_SOLUTIONS {
            blanks.min_by_key(|&cell| oracle.count(&with(clues, cell), count).unwrap_or(count))
        } else {
            blanks.max_by_key(|&cell| boards.candidates(cell).len())
        };
        clues |= next.into_iter().collect();
    }
    if !oracle.is_unique(&solution.only(clues)) {
        return Vec::new();
    }
    for cell in clues - puzzle.filled_cells() {
        if oracle.is_unique(&solution.only(clues - CellSet::of(cell))) {
            clues.remove(cell);
        }
    }
    solution.only(clues - puzzle.filled_cells()).digits().collect()
}
