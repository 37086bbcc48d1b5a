//! Reads a puzzle's rules: its boxes or regions, its diagonals and windows, and its cages.
//!
//! Where the picture allows several sets of rules, one under which the digits make a proper puzzle
//! is preferred. Whatever that preference chose is marked as unsure.

pub mod cages;
pub mod edges;
mod extra_units;
mod guess;
mod numbers;
mod regions;
mod sums;

use super::judge::{CLOSE_CALL, Judge, PROPER, SolverFor};
use super::straightened::Straightened;
use crate::engine::{Boxes, Cage, CellSet, Doubt, Doubts, Rule, Rules};
use cages::SeenCage;
use edges::Edge;
use guess::Guess;
use sums::Sums;

/// Chooses the rules. `may_be_proper` says whether the picture's digits may have one solution under
/// the rules of the judge that it is given.
pub fn read(
    picture: &Straightened,
    edges: &[Edge],
    cages: &[SeenCage],
    size: usize,
    solver_for: SolverFor,
    may_be_proper: impl Fn(&Judge) -> bool,
) -> (Rules, Doubts) {
    let mut sums = Sums::new(cages, size);
    let guesses = likely_units(picture, edges, size, !cages.is_empty());
    let score = |guess: &Guess<Rules>| {
        let may_be_proper =
            || may_be_proper(&Judge::new(&with_cages(&guess.value, &sums.cages), solver_for));
        guess.score + if guesses.len() > 1 && may_be_proper() { PROPER } else { 0.0 }
    };
    let mut scored: Vec<(f32, &Guess<Rules>)> =
        guesses.iter().map(|guess| (score(guess), guess)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (best_score, best) = scored[0];

    let mut doubts = Doubts::of(Doubt::Region, best.unsure);
    for (score, rival) in &scored[1..] {
        if rival.score > best.score || score + CLOSE_CALL > best_score {
            mark_difference(&best.value, &rival.value, &mut doubts);
        }
    }
    sums.settle(|cages| {
        let rules = with_cages(&best.value, cages);
        Judge::new(&rules, solver_for).may_be_solvable(&rules.blank_grid())
    });
    doubts[Doubt::Cage] = sums.unsure;
    (with_cages(&best.value, &sums.cages), doubts)
}

/// Lists the rules without cages that look likely enough to be chosen. There is at least one.
fn likely_units(
    picture: &Straightened,
    edges: &[Edge],
    size: usize,
    is_killer: bool,
) -> Vec<Guess<Rules>> {
    let all_extras = extra_units::guesses(picture, edges, size);
    let mut guesses = Vec::new();
    for boxes in regions::guesses(edges, size, is_killer) {
        for extras in &all_extras {
            if let Ok(value) = Rules::new(size, boxes.value.clone(), extras.value.clone()) {
                guesses.push(Guess {
                    value,
                    score: boxes.score + extras.score,
                    unsure: boxes.unsure,
                });
            }
        }
    }
    let highest = guesses.iter().map(|guess| guess.score).fold(f32::MIN, f32::max);
    guesses.retain(|guess| guess.score > highest - PROPER);
    guesses
}

fn with_cages(rules: &Rules, cages: &[Cage]) -> Rules {
    let extras = rules.extras().iter().cloned().chain(cages.iter().copied().map(Rule::Cage));
    rules.with_extras(extras.collect()).unwrap_or_else(|_| rules.clone())
}

/// Marks where two readings of the rules differ: a cell of each disputed region, or else one cell
/// at which to ask about the kind.
fn mark_difference(chosen: &Rules, rival: &Rules, doubts: &mut Doubts) {
    let units = |rules: &Rules| -> Vec<CellSet> {
        rules.units().iter().map(|&unit| rules.cells_of(unit)).collect()
    };
    let only_in =
        |one, other| units(one).into_iter().filter(move |cells| !units(other).contains(cells));
    if let (Boxes::Regions(_), Boxes::Regions(_)) = (chosen.boxes(), rival.boxes())
        && chosen.extras() == rival.extras()
    {
        doubts[Doubt::Region] |= only_in(chosen, rival).filter_map(CellSet::first).collect();
    } else if doubts[Doubt::Kind].is_empty() {
        doubts[Doubt::Kind] = only_in(chosen, rival)
            .chain(only_in(rival, chosen))
            .filter_map(CellSet::first)
            .take(1)
            .collect();
    }
}
