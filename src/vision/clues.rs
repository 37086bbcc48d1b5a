//! Uses the puzzle's rules to choose the clues where the picture leaves doubt, and marks the digits
//! that stay unsure.
//!
//! Clues tend to have one solution and a symmetric pattern, so a few cells may be read in a less
//! likely way if that gives the clues either. A player's digit is never changed to another, because
//! the player may be looking for that very mistake. Costs and scores are on the scale of log-odds.

use super::judge::{CLOSE_CALL, Judge, PROPER};
use super::prediction::Prediction;
use super::roles::Assignment;
use crate::engine::{Cell, CellSet, Digit, Grid, Symmetry};

/// The score that a set of clues gains by having a symmetric pattern.
const SYMMETRIC: f32 = 4.0;
/// Only this many of the cheapest changes are considered, because every combination of them may be
/// tried.
const MOST_CHANGES: usize = 12;
/// A variant's search takes longer.
const MOST_CHANGES_IN_A_VARIANT: usize = 5;

/// The large digits of a picture.
pub struct Digits {
    pub clues: Grid,
    /// The player's digits as they look, even where they are wrong.
    pub own: Grid,
    pub unsure: CellSet,
    /// The digits that are clear, but may be on the wrong side between clues and the player's.
    pub of_unsure_role: CellSet,
}

/// A way to read one cell differently: as another clue, or as no clue.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    clue: Option<Digit>,
    cost: f32,
}

/// The search for the best clues under one assignment of digits to the clues and the player.
struct Attempt<'a> {
    judge: &'a Judge<'a>,
    assignment: &'a Assignment,
    /// The clues as each cell looks by itself, before any change.
    plain: Grid,
    /// Each set of clues that came near the best so far, with its score.
    contenders: Vec<(Grid, f32)>,
}

/// Chooses the clues with the best score over all assignments, and reads the other digits as the
/// player's.
pub fn settle(predictions: &[Prediction; 81], assignments: &[Assignment], judge: &Judge) -> Digits {
    let attempts: Vec<Attempt> =
        assignments.iter().map(|assignment| Attempt::new(predictions, assignment, judge)).collect();
    let contenders = || {
        attempts.iter().flat_map(|attempt| {
            attempt.contenders.iter().map(move |contender| (attempt, contender))
        })
    };
    let best = contenders().max_by(|(_, (_, one)), (_, (_, other))| one.total_cmp(other));
    let (attempt, &(clues, score)) = best.expect("there is always an assignment");
    let mut disputed = clues.differences(&attempt.plain);
    for (_, (rival, _)) in contenders().filter(|(_, (_, other))| *other > score - CLOSE_CALL) {
        disputed |= rival.differences(&clues);
    }
    let (mut own, mut unsure) = (judge.rules.blank_grid(), CellSet::EMPTY);
    let solution = judge.only_solution(&clues);
    for cell in clues.blank_cells() {
        let (prediction, player_odds) =
            (&predictions[cell.index()], attempt.assignment.player_odds[cell.index()]);
        let digit = prediction.likeliest();
        if cost(prediction, player_odds, digit, true) < cost(prediction, player_odds, None, true) {
            own.set(cell, digit);
        }
        // Most of a player's digits are right, so a wrong one is unsure unless it is very clear.
        let is_wrong =
            digit.is_some() && solution.is_some_and(|solution| solution.get(cell) != digit);
        let needed_chance = if is_wrong { 0.98 } else { 0.6 };
        if prediction.chance_of(digit) < needed_chance {
            unsure.insert(cell);
        }
    }
    // However clear they look, either of two equal digits may be the one that was misread.
    let grid = clues.overlaid(&own);
    for duplicate in judge.rules.duplicates(&grid) {
        unsure |= duplicate.cells;
    }
    let is_clear = |cell: &Cell| {
        let prediction = &predictions[cell.index()];
        prediction.certainty() > 0.9 && prediction.likeliest() == grid.get(*cell)
    };
    let of_unsure_role = disputed.iter().filter(is_clear).collect();
    Digits { clues, own, unsure: unsure | (disputed - of_unsure_role), of_unsure_role }
}

/// Returns the cost of reading a cell as this digit, or as blank. For a digit it adds the cost of
/// taking it for the player's if `is_players`, or else for a clue.
fn cost(prediction: &Prediction, player_odds: f32, digit: Option<Digit>, is_players: bool) -> f32 {
    let of_role = (if is_players { -player_odds } else { player_odds }).exp().ln_1p();
    -prediction.chance_of(digit).max(1e-6).ln() + if digit.is_some() { of_role } else { 0.0 }
}

/// Returns the clues that an assignment gives if each cell is read as it looks.
pub fn plain(predictions: &[Prediction; 81], assignment: &Assignment, mut blank: Grid) -> Grid {
    for cell in blank.cells().iter().filter(|cell| assignment.player_odds[cell.index()] <= 0.0) {
        blank.set(cell, predictions[cell.index()].likeliest());
    }
    blank
}

impl<'a> Attempt<'a> {
    fn new(predictions: &[Prediction; 81], assignment: &'a Assignment, judge: &'a Judge) -> Self {
        let plain = plain(predictions, assignment, judge.rules.blank_grid());
        let mut changes = Vec::new();
        for cell in plain.cells() {
            let (prediction, player_odds) =
                (&predictions[cell.index()], assignment.player_odds[cell.index()]);
            let of_clue = |clue| match clue {
                Some(_) => cost(prediction, player_odds, clue, false),
                None => cost(prediction, player_odds, prediction.likeliest(), true).min(cost(
                    prediction,
                    player_odds,
                    None,
                    true,
                )),
            };
            let is_players = prediction.likeliest().is_some() && player_odds > 0.0;
            let likeliest = plain.get(cell);
            let others = Digit::all().map(Some).chain([None]).filter(|&clue| clue != likeliest);
            let allowed = others.filter(|&clue| !is_players || clue == prediction.likeliest());
            let change =
                |clue| Change { cell, clue, cost: (of_clue(clue) - of_clue(likeliest)).max(0.0) };
            changes.extend(allowed.map(change).filter(|change| change.cost < PROPER));
        }
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        changes.truncate(if judge.rules.is_classic() {
            MOST_CHANGES
        } else {
            MOST_CHANGES_IN_A_VARIANT
        });
        let mut attempt = Self { judge, assignment, plain, contenders: Vec::new() };
        attempt.explore(plain, assignment.score, &changes);
        attempt
    }

    fn score_to_beat(&self) -> f32 {
        self.contenders.iter().map(|&(_, score)| score).fold(f32::MIN, f32::max) - CLOSE_CALL
    }

    /// Scores these clues, and then each combination of further changes that could still come near
    /// the best.
    fn explore(&mut self, clues: Grid, visual_score: f32, changes: &[Change]) {
        // A killer's few clues, or none, are symmetric too easily.
        let is_symmetric =
            self.judge.rules.cages().next().is_none() && Symmetry::closest(&clues).1.is_empty();
        let score = visual_score
            + if is_symmetric { SYMMETRIC } else { 0.0 }
            + if self.judge.may_be_proper(&clues) { PROPER } else { 0.0 };
        if score > self.score_to_beat() {
            self.contenders.push((clues, score));
        }
        for (at, &Change { cell, clue, cost }) in changes.iter().enumerate() {
            if visual_score - cost + PROPER + SYMMETRIC > self.score_to_beat()
                && clues.get(cell) == self.plain.get(cell)
            {
                self.explore(clues.with(cell, clue), visual_score - cost, &changes[at + 1..]);
            }
        }
    }
}
