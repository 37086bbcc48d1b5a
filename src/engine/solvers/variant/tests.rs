use super::filters::Other;
use super::*;
use crate::engine::testing::{cell, digit};
use crate::engine::{CellSet, Constraint, DigitSet};

/// A rule that the solver has never heard of: the first cell's digit is below the second's.
struct Rising(CellSet);

impl Constraint for Rising {
    fn cells(&self) -> CellSet {
        self.0
    }

    fn forbids_repeats(&self) -> bool {
        false
    }

    fn narrow(&self, digits: &mut [DigitSet]) {
        let (lows, highs) = (digits[0], digits[1]);
        digits[0] = lows.iter().filter(|&low| highs.iter().any(|high| low < high)).collect();
        digits[1] = highs.iter().filter(|&high| lows.iter().any(|low| low < high)).collect();
    }
}

#[test]
fn any_constraint_is_kept() {
    let rules = Rules::plain(4).unwrap();
    let steps = [1, 2, 3]
        .map(|column| Rising([cell(1, column), cell(1, column + 1)].into_iter().collect()));
    let mut solver = VariantSolver::new(&rules);
    for step in &steps {
        solver.filters.add_other(step.cells(), Other::Stated(step));
    }
    let mut first = [Grid::EMPTY];
    // There are 288 grids, and 24 orders of the first row.
    assert_eq!(solver.search(&rules.blank_grid(), 1000, &mut first).solutions, 288 / 24);
    assert!(first[0].to_string().starts_with("1234"));
}

#[test]
fn a_search_stops_at_its_budget_with_the_solutions_found_so_far() {
    let rules = Rules::plain(4).unwrap();
    let search = |budget| {
        VariantSolver::with_budget(&rules, budget).search(&rules.blank_grid(), 1000, &mut [])
    };
    let whole = search(VariantSolver::BUDGET);
    assert_eq!((whole.solutions, whole.gave_up), (288, false));
    assert_eq!(search(whole.effort.guesses), whole);
    for budget in 0..whole.effort.guesses {
        let part = search(budget);
        assert!(part.gave_up && part.solutions < 288 && part.effort.guesses == budget, "{part:?}");
    }
}

#[test]
fn a_struck_candidate_is_in_no_solution() {
    let rules = Rules::plain(4).unwrap();
    let struck = [Candidate::new(cell(2, 3), digit(4))];
    let search =
        VariantSolver::new(&rules).search_without(&rules.blank_grid(), &struck, 1000, &mut []);
    assert_eq!(search.solutions, 288 / 4 * 3);
}
