//! Draws a killer's cages over its solution. Every cell starts as a cage of its own, which gives its
//! digit away. Neighbouring cages are then merged, in symmetric pairs, and each merger makes the
//! puzzle a little harder.

use super::random::Random;
use super::{Aim, Symmetry};
use crate::engine::explain::Level;
use crate::engine::{Cage, CellSet, DigitSet, Grid, Puzzle, Rule, Rules};

/// Cages that cover a solution, and look the same after a half turn.
struct Cages<'a> {
    plain: &'a Rules,
    solution: Grid,
    cages: Vec<CellSet>,
}

/// Returns the rules of a killer with small cages, which may need clues to have one solution.
pub fn small_cages(plain: &Rules, solution: Grid, random: &mut Random) -> Option<Rules> {
    let largest = if plain.size() == 9 { 4 } else { 3 };
    let mut cages = Cages::of_single_cells(plain, solution);
    cages.absorb_single_cells(largest, random, |_| true)?;
    cages.to_rules()
}

/// Returns a killer without clues, if these random mergers lead to one of the wanted level.
pub fn without_clues(
    aim: &Aim,
    plain: &Rules,
    solution: Grid,
    random: &mut Random,
) -> Option<Puzzle> {
    let size = plain.size();
    let largest = if size == 9 && aim.level > Level::Medium { 5 } else { size.min(5) - 1 };
    // Harder killers are printed with larger cages. This is their mean size, in tenths of a cell.
    let mean_size = match aim.level {
        _ if size < 9 => 22,
        Level::Easy | Level::Medium => 24,
        Level::Hard => 27,
        _ => 29,
    };
    let mut cages = Cages::of_single_cells(plain, solution);
    let is_unique = |cages: &Cages| cages.to_puzzle().is_some_and(|puzzle| aim.is_unique(&puzzle));
    cages.absorb_single_cells(largest - 1, random, is_unique)?;
    let mut level = aim.level_of(&cages.to_puzzle()?);
    let mut mergers = cages.mergers(random).into_iter();
    while level < aim.level || cages.cages.len() * mean_size > size * size * 10 {
        if level > aim.level {
            return None;
        }
        let Some(merged) = cages.merged(mergers.next()?, largest).filter(is_unique) else {
            continue;
        };
        // A merger never makes a puzzle easier, so an extreme one need not be rated again.
        let harder =
            if level == Level::Extreme { level } else { aim.level_of(&merged.to_puzzle()?) };
        if harder <= aim.level {
            (cages, level) = (merged, harder);
        }
    }
    cages.to_puzzle().filter(|puzzle| aim.level_of(puzzle) == aim.level)
}

impl<'a> Cages<'a> {
    fn of_single_cells(plain: &'a Rules, solution: Grid) -> Self {
        Self { plain, solution, cages: plain.cells().iter().map(CellSet::of).collect() }
    }

    /// Merges each single cell with a neighbour, where the result is `allowed`. It fails if more than
    /// one is left.
    fn absorb_single_cells(
        &mut self,
        largest: usize,
        random: &mut Random,
        allowed: impl Fn(&Self) -> bool,
    ) -> Option<()> {
        let mergers = self.mergers(random);
        // Single cells pair up first, and only those that are left over join larger cages.
        for largest in 2..=largest.max(3) {
            for &pair in &mergers {
                if pair.iter().any(|cell| self.cages.contains(&CellSet::of(cell)))
                    && let Some(merged) = self.merged(pair, largest).filter(&allowed)
                {
                    *self = merged;
                }
            }
        }
        (self.cages.iter().filter(|cage| cage.len() == 1).count() <= 1).then_some(())
    }

    /// Lists the pairs of neighbouring cells in random order, with one of each symmetric two.
    fn mergers(&self, random: &mut Random) -> Vec<CellSet> {
        let mut pairs = Vec::new();
        for cell in self.plain.cells() {
            for next in CellSet::of(cell).neighbours() & self.plain.cells() {
                let pair = CellSet::of(cell) | CellSet::of(next);
                if cell < next && pair.bits() <= self.image(pair).bits() {
                    pairs.push(pair);
                }
            }
        }
        random.shuffle(&mut pairs);
        pairs
    }

    /// Merges the two cages that hold a pair of cells, and their images. It fails if they are one
    /// already, or if the new cage would be too large or repeat a digit.
    fn merged(&self, pair: CellSet, largest: usize) -> Option<Self> {
        let overlaps = |one: CellSet, other: CellSet| !(one & other).is_empty();
        let holding = self.cages.iter().copied().filter(|&cage| overlaps(cage, pair));
        let joined: CellSet = holding.flatten().collect();
        let image = self.image(joined);
        let new = if overlaps(joined, image) { vec![joined | image] } else { vec![joined, image] };
        let is_fit =
            |&cage: &CellSet| cage.len() <= largest && self.digits(cage).len() == cage.len();
        if self.cages.contains(&joined) || !new.iter().all(is_fit) {
            return None;
        }
        let kept = self.cages.iter().copied().filter(|&cage| !overlaps(cage, joined | image));
        let mut cages: Vec<CellSet> = kept.chain(new).collect();
        cages.sort_by_key(|cage| cage.first());
        Some(Self { cages, ..*self })
    }

    fn image(&self, cells: CellSet) -> CellSet {
        Symmetry::HalfTurn.images(cells, self.plain.size())
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.solution.get(cell)).collect()
    }

    fn to_rules(&self) -> Option<Rules> {
        let cage = |&cells| Rule::Cage(Cage { cells, sum: Some(self.digits(cells).sum()) });
        self.plain.with_extras(self.cages.iter().map(cage).collect()).ok()
    }

    fn to_puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle::fitted(self.plain.blank_grid(), self.to_rules()?))
    }
}
