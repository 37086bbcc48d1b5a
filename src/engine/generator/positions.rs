//! Makes positions to practise on: games in progress whose easiest step is a chosen technique.
//!
//! It solves random puzzles by easy steps, and stops where that technique comes next. A rare
//! technique would take too many puzzles, so `seeds.rs` lists some that are known to need it, and
//! their positions are disguised.

use std::iter::from_fn;

use super::disguise::disguised;
use super::random::Random;
use super::seeds::{COMMON, RARE};
use super::{random_solution, thinned};
use crate::engine::explain::{Position, Technique, available, easy_step, to_next_digit};
use crate::engine::solvers::Solver;
use crate::engine::{Game, Grid};

/// Where two steps are equally easy, a disguise can change which one is taken. So it is checked,
/// and this many are tried.
const DISGUISES: usize = 20;

/// Whether [`position`] can make positions for the technique.
#[cfg(feature = "cli")]
pub fn has_positions(technique: Technique) -> bool {
    COMMON.contains(&technique) || RARE.iter().any(|&(rare, _)| rare == technique)
}

/// Makes a game with one solution, in which the technique is both the easiest step and the first
/// step of a hint.
pub fn position(solver: &dyn Solver, technique: Technique, seed: u64) -> Option<Game> {
    let random = &mut Random::new(seed ^ (technique as u64) << 56);
    if COMMON.contains(&technique) {
        loop {
            if let Some(game) = first_position(puzzle(solver, random), technique) {
                return Some(game);
            }
        }
    }
    let (_, seeds) = RARE.iter().find(|&&(rare, _)| rare == technique)?;
    let chosen = seeds[(seed % seeds.len() as u64) as usize];
    let game = first_position(puzzle(solver, &mut Random::new(chosen)), technique)?;
    let mut disguises = (0..DISGUISES).map(|_| disguised(&game, random));
    let disguise = disguises.find(|game| comes_next(&Position::new(game, true), technique));
    Some(disguise.unwrap_or(game))
}

/// Lists the techniques among `wanted` for which the seed's puzzle has a position. The table in
/// `seeds.rs` is made with it.
pub fn easiest_techniques(solver: &dyn Solver, seed: u64, wanted: &[Technique]) -> Vec<Technique> {
    let mut found = Vec::new();
    for (position, technique) in easy_path(puzzle(solver, &mut Random::new(seed)).into()) {
        let is_new = wanted.contains(&technique) && !found.contains(&technique);
        if is_new && comes_next(&position, technique) {
            found.push(technique);
        }
    }
    found
}

fn puzzle(solver: &dyn Solver, random: &mut Random) -> Grid {
    thinned(solver, random_solution(solver, random), 0, random)
}

fn first_position(puzzle: Grid, technique: Technique) -> Option<Game> {
    let (position, _) = easy_path(puzzle.into())
        // A common technique is sought in another puzzle rather than behind harder steps.
        .take_while(|(_, next)| COMMON.contains(next) || !COMMON.contains(&technique))
        .find(|(position, next)| *next == technique && comes_next(position, technique))?;
    Some(position.game(puzzle))
}

/// Solves a puzzle by easy steps, and yields each position with the technique of the step from it.
pub(super) fn easy_path(game: Game) -> impl Iterator<Item = (Position, Technique)> {
    let mut position = Position::new(&game, true);
    from_fn(move || {
        let step = easy_step(&position)?;
        let before = position.clone();
        position.apply(&step);
        Some((before, step.technique))
    })
}

fn comes_next(position: &Position, technique: Technique) -> bool {
    let steps = available(position);
    let Some(first) = steps.first() else { return false };
    // Singles are listed first, though a few other steps are rated lower than a naked single.
    first.technique == technique
        && steps.iter().all(|step| step.rating >= first.rating)
        && to_next_digit(position, &|_, _| ()).first().map(|step| step.technique) == Some(technique)
}
