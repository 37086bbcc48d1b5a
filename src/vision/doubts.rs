//! Lets the rules choose where the picture leaves doubt. Clues tend to have one solution and a
//! symmetric pattern, and a reading with both is worth a few unlikely cells. A player's digit is
//! always read as it looks: a wrong one is what the player came to find.

use super::Reading;
use super::network::Guess;
use super::roles::Casting;
use crate::engine::solvers::{FastSolver, Solver};
use crate::engine::{Cell, CellSet, Digit, Grid, Symmetry};

/// As log-odds. All costs and merits here are.
const PROPER: f32 = 7.0;
const SYMMETRIC: f32 = 4.0;
/// A cell is unsure if a reading that differs there is within this of the best.
const MARGIN: f32 = 2.0;
/// Every combination of them may be tried.
const MOST_CHANGES: usize = 12;

/// Another clue for a cell, or none.
#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    clue: Option<Digit>,
    cost: f32,
}

struct Attempt<'a> {
    casting: &'a Casting,
    /// As each cell looks alone.
    plain: Grid,
    /// Each reading of the clues that came near the best so far, with its merit.
    contenders: Vec<(Grid, f32)>,
}

pub fn settle(guesses: &[Guess; 81], castings: &[Casting]) -> Reading {
    let attempts: Vec<Attempt> = castings.iter().map(|it| Attempt::new(guesses, it)).collect();
    let contenders = || attempts.iter().flat_map(|by| by.contenders.iter().map(move |it| (by, it)));
    let best = contenders().max_by(|a, b| a.1.1.total_cmp(&b.1.1));
    let (attempt, &(clues, merit)) = best.expect("there is always a casting");
    let mut reading =
        Reading { clues, digits: Grid::EMPTY, unsure: clues.differences(&attempt.plain) };
    for (_, (rival, _)) in contenders().filter(|(_, it)| it.1 > merit - MARGIN) {
        reading.unsure |= rival.differences(&clues);
    }
    let solution = solution(&clues);
    for cell in CellSet::ALL - clues.filled_cells() {
        let (guess, mine) = (&guesses[cell.index()], attempt.casting.mine[cell.index()]);
        let digit = guess.likeliest();
        if cost(guess, mine, digit, true) < cost(guess, mine, None, true) {
            reading.digits.set(cell, digit);
        }
        // Most players' digits are right, so one that is not needs to be very clear.
        let is_wrong = digit.is_some() && solution.is_some_and(|it| it.get(cell) != digit);
        if guess.of(digit) < if is_wrong { 0.98 } else { 0.6 } {
            reading.unsure.insert(cell);
        }
    }
    // However clear they look, either of two equal digits may be the one that was misread.
    for duplicate in clues.overlaid(&reading.digits).duplicates() {
        reading.unsure |= duplicate.cells;
    }
    reading
}

/// Of a cell's holding this digit in this role.
fn cost(guess: &Guess, mine: f32, digit: Option<Digit>, is_mine: bool) -> f32 {
    let of_role = (if is_mine { -mine } else { mine }).exp().ln_1p();
    -guess.of(digit).max(1e-6).ln() + if digit.is_some() { of_role } else { 0.0 }
}

fn solution(clues: &Grid) -> Option<Grid> {
    let mut found = [Grid::EMPTY];
    (FastSolver.search(clues, 2, &mut found).solutions == 1).then_some(found[0])
}

impl<'a> Attempt<'a> {
    fn new(guesses: &[Guess; 81], casting: &'a Casting) -> Self {
        let (mut plain, mut changes) = (Grid::EMPTY, Vec::new());
        for cell in Cell::all() {
            let (guess, mine) = (&guesses[cell.index()], casting.mine[cell.index()]);
            let of_clue = |clue| match clue {
                Some(_) => cost(guess, mine, clue, false),
                None => {
                    cost(guess, mine, guess.likeliest(), true).min(cost(guess, mine, None, true))
                }
            };
            let is_mine = guess.likeliest().is_some() && mine > 0.0;
            let likeliest = guess.likeliest().filter(|_| !is_mine);
            plain.set(cell, likeliest);
            let others = Digit::all().map(Some).chain([None]).filter(|&it| it != likeliest);
            let allowed = others.filter(|&it| !is_mine || it == guess.likeliest());
            let change =
                |clue| Change { cell, clue, cost: (of_clue(clue) - of_clue(likeliest)).max(0.0) };
            changes.extend(allowed.map(change).filter(|it| it.cost < PROPER));
        }
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        changes.truncate(MOST_CHANGES);
        let mut attempt = Self { casting, plain, contenders: Vec::new() };
        attempt.explore(plain, casting.merit, &changes);
        attempt
    }

    fn bar(&self) -> f32 {
        self.contenders.iter().map(|it| it.1).fold(f32::MIN, f32::max) - MARGIN
    }

    fn explore(&mut self, clues: Grid, looks: f32, changes: &[Change]) {
        let is_symmetric = Symmetry::closest(clues.filled_cells()).1.is_empty();
        let merit = looks
            + if is_symmetric { SYMMETRIC } else { 0.0 }
            + if solution(&clues).is_some() { PROPER } else { 0.0 };
        if merit > self.bar() {
            self.contenders.push((clues, merit));
        }
        for (at, &Change { cell, clue, cost }) in changes.iter().enumerate() {
            if looks - cost + PROPER + SYMMETRIC > self.bar()
                && clues.get(cell) == self.plain.get(cell)
            {
                self.explore(clues.with(cell, clue), looks - cost, &changes[at + 1..]);
            }
        }
    }
}
