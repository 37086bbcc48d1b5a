//! What is wrong with a puzzle, and what would mend it.

mod ambiguity;
mod contradiction;
mod fixes;
mod flaws;
mod kinds;
mod oracle;
mod review;
mod slips;
mod sums;

use serde::{Deserialize, Serialize};

use super::solvers::{Search, Solver};
use super::{Cell, CellSet, Duplicate, Grid, Kind, Puzzle, Rules};
pub use ambiguity::Ambiguity;
#[cfg(feature = "cli")]
pub use ambiguity::possible_digits;
pub use contradiction::{Contradiction, Forced, Reason};
pub use fixes::Fix;
pub use flaws::Flaw;
use oracle::{Budget, Oracle, SolverWithin};
pub use review::{Review, review};
pub use slips::Slip;
pub use sums::{SumFix, SumSlip};

/// The oracle answers no more questions once its searches have had this many guesses, dead ends and
/// solutions in all. No classic grid in the benchmarks needs this many.
const BUDGET: u64 = 500_000;

/// What is wrong with a puzzle, and the edits that would mend it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The puzzle that was diagnosed.
    pub puzzle: Grid,
    /// Digits that stand twice in a unit.
    pub duplicates: Vec<Duplicate>,
    /// Why the puzzle has no solution, if it has none.
    pub contradiction: Option<Contradiction>,
    /// How the solutions differ, if there are several.
    pub ambiguity: Option<Ambiguity>,
    /// The clues that could each be left out, if the puzzle has exactly one solution. The set is
    /// empty for a minimal puzzle.
    pub redundant: Option<CellSet>,
    /// The edits that would leave exactly one solution, with the likeliest first.
    pub fixes: Vec<Fix>,
    /// Whether the search budget ran out. If so, everything here is still true, but lists may be
    /// incomplete and sets may not be minimal. If it is not even known how many solutions there are,
    /// `contradiction`, `ambiguity` and `redundant` are all `None`.
    pub cut_short: bool,
    /// The puzzle with its rules, unless they are the classic ones.
    #[serde(default)]
    pub variant: Option<Puzzle>,
    /// What is plainly wrong with the cages or regions.
    #[serde(default)]
    pub flaws: Vec<Flaw>,
    /// The edits of a killer's sums that would leave exactly one solution, with the likeliest first.
    #[serde(default)]
    pub sum_fixes: Vec<SumFix>,
    /// If there are several solutions, these are the kinds whose further rule would leave exactly
    /// one. That is a likelier cause than any fix.
    #[serde(default)]
    pub unique_as: Vec<Kind>,
    /// Whether digits are repeated in boxes but nowhere else, as a jigsaw's clues often are.
    #[serde(default)]
    pub may_be_jigsaw: bool,
}

impl Diagnosis {
    /// The rules under which the puzzle was diagnosed.
    pub fn rules(&self) -> &Rules {
        self.variant.as_ref().map_or(Rules::classic(), Puzzle::rules)
    }
}

/// `solver` is asked how many solutions there are. The solvers of `solver_within` are asked the rest.
pub fn diagnose(solver: &dyn Solver, solver_within: SolverWithin, puzzle: &Puzzle) -> Diagnosis {
    diagnose_within(solver, solver_within, puzzle, BUDGET)
}

fn diagnose_within(
    solver: &dyn Solver,
    solver_within: SolverWithin,
    puzzle: &Puzzle,
    positions: u64,
) -> Diagnosis {
    let (clues, rules) = (puzzle.clues(), puzzle.rules());
    let (duplicates, flaws) = (rules.duplicates(clues), Flaw::all(rules, clues));
    let mut known = [rules.blank_grid(); 2];
    let search =
        if flaws.is_empty() { solver.search(clues, 2, &mut known) } else { Search::default() };
    let mut found = Diagnosis {
        puzzle: *clues,
        may_be_jigsaw: kinds::clashes_only_in_boxes(&duplicates),
        duplicates,
        contradiction: None,
        ambiguity: None,
        redundant: None,
        fixes: Vec::new(),
        cut_short: search.gave_up,
        variant: (!rules.is_classic()).then(|| puzzle.clone()),
        flaws,
        sum_fixes: Vec::new(),
        unique_as: Vec::new(),
    };
    let budget = Budget::new(positions);
    let oracle = &Oracle::new(solver_within, rules, &budget);
    match search.solutions {
        _ if search.gave_up => {}
        0 => find_why_unsolvable(oracle, &mut found),
        1 => {
            let is_spare = |&cell: &Cell| oracle.is_unique(&clues.with(cell, None));
            found.redundant = Some(clues.filled_cells().iter().filter(is_spare).collect());
        }
        _ => {
            found.unique_as = kinds::unique_as(oracle, clues);
            found.fixes = fixes::ranked(oracle, clues);
            found.sum_fixes = sums::ranked(oracle, clues);
            // The fixes may have spent the first budget, so the solutions are counted on another.
            let for_solutions = Budget::for_solutions(rules, positions);
            let counter = &Oracle::new(solver_within, rules, &for_solutions);
            found.ambiguity = Some(Ambiguity::of(counter, oracle, clues, known, &found.fixes));
            found.cut_short |= counter.ran_out();
        }
    }
    found.cut_short |= oracle.ran_out();
    found
}

fn find_why_unsolvable(oracle: &Oracle, found: &mut Diagnosis) {
    let (clues, rules) = (&found.puzzle, oracle.rules);
    found.sum_fixes = sums::ranked(oracle, clues);
    let are_rules_unsolvable = clues.clue_count() == 0
        || found.flaws.iter().any(|flaw| !flaw.is_in_clues())
        || !rules.is_classic() && oracle.is_unsolvable(&rules.blank_grid());
    if are_rules_unsolvable {
        let is_explained = !found.flaws.is_empty() || !found.sum_fixes.is_empty();
        let cages = if is_explained { Vec::new() } else { sums::clashing_cages(oracle) };
        found.contradiction = Some(Contradiction::in_rules(cages));
    } else {
        let in_unit = found.duplicates.first().map(|duplicate| duplicate.cells);
        let repeat = in_unit.or(found.flaws.first().map(|flaw| flaw.cells()));
        found.contradiction = Some(Contradiction::of(oracle, clues, repeat));
        found.fixes = fixes::ranked(oracle, clues);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::solvers::{FastSolver, HistorySolver};
    use crate::engine::testing::grid;

    /// Finds at most one solution, and then gives up.
    struct Quitter<'a>(&'a Rules);

    impl Solver for Quitter<'_> {
        fn search(&self, puzzle: &Grid, _: u64, keep: &mut [Grid]) -> Search {
            Search { gave_up: true, ..HistorySolver(self.0).search(puzzle, 1, keep) }
        }
    }

    const FAST: SolverWithin = |_, _| Box::new(FastSolver);
    const QUITTING: SolverWithin = |rules, _| Box::new(Quitter(rules));

    #[test]
    fn a_spent_budget_is_reported_and_what_was_found_is_still_true() {
        let puzzle = Puzzle::classic(grid(
            "....45.....1.9..2..7...14.67..3..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
        ));
        let whole = diagnose(&FastSolver, FAST, &puzzle);
        let short = diagnose_within(&FastSolver, FAST, &puzzle, 20);
        assert!(!whole.cut_short && short.cut_short);
        assert!(short.fixes.len() < whole.fixes.len());
        let clash = short.contradiction.unwrap().clash;
        assert_eq!(FastSolver.search(&puzzle.clues().only(clash), 1, &mut []).solutions, 0);
    }

    #[test]
    fn a_search_that_gave_up_is_never_taken_for_a_count() {
        let rules = Rules::plain(6).unwrap();
        let puzzle = Puzzle::fitted(grid("123456"), rules.clone());
        let unknown = diagnose(&Quitter(&rules), QUITTING, &puzzle);
        assert!(unknown.cut_short);
        assert_eq!((unknown.contradiction, unknown.ambiguity), (None, None));
        assert_eq!(unknown.redundant, None);

        let several = diagnose(&HistorySolver(&rules), QUITTING, &puzzle);
        assert!(several.cut_short && several.fixes.is_empty() && several.unique_as.is_empty());
        let Ambiguity { count, solutions, certain, completion, gave_up, .. } =
            several.ambiguity.unwrap();
        assert_eq!((count, solutions.len(), certain), (2, 2, *puzzle.clues()));
        assert!(gave_up && completion.is_empty());
    }
}
