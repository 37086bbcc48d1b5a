//! Draws a killer's cages over its solution. Every cell starts as a cage of its own, which gives its
//! digit away. Neighbouring cages are then merged, in symmetric pairs, and each merger makes the
//! puzzle a little harder.

use super::random::Random;
use super::{Aim, Symmetry};
use crate::engine::explain::Level;
use crate::engine::{Cage, CellSet, DigitSet, Grid, Puzzle, Rule, Rules, UnitKind};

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
    cages.absorb_single_cells(largest, random, |_| true);
    cages.to_rules().filter(|_| !cages.has_single_cells())
}

/// Returns a killer without clues, if these random mergers lead to one of the wanted level.
pub fn without_clues<'a>(
    aim: &Aim,
    plain: &'a Rules,
    solution: Grid,
    random: &mut Random,
) -> Option<Puzzle> {
    let size = plain.size();
    let is_tough = aim.level >= Level::Expert;
    // These are the most cells of a cage, and the fewest on average, in tenths. A tough killer is
    // made hard by where its cages lie, since large ones would mostly make it far too hard.
    let (largest, mean_size) = match (size, aim.level) {
        (4, _) => (3, 22),
        (6, _) => (4, 22),
        (_, Level::Hard) => (5, 27),
        _ => (4, 24),
    };
    let is_unique = |cages: &Cages| cages.to_puzzle().is_some_and(|puzzle| aim.is_unique(&puzzle));
    let mut cages = Cages::of_single_cells(plain, solution);
    if is_tough {
        cages.straddle_boxes(random);
        cages.absorb_single_cells(largest - 1, random, |cages| {
            cages.are_vague() && is_unique(cages)
        });
    }
    cages.absorb_single_cells(largest - 1, random, is_unique);
    if cages.has_single_cells() {
        return None;
    }
    let mut mergers = cages.mergers(random).into_iter();
    let mut enlarged =
        |cages: &Cages<'a>| mergers.find_map(|pair| cages.merged(pair, largest).filter(is_unique));
    while cages.cages.len() * mean_size > size * size * 10 {
        cages = enlarged(&cages)?;
    }
    // Rating takes far longer than counting solutions, so it starts only now.
    let mut level = aim.level_of(&cages.to_puzzle()?);
    while level < aim.level {
        let merged = enlarged(&cages)?;
        let harder = aim.level_of(&merged.to_puzzle()?);
        if harder <= aim.level {
            (cages, level) = (merged, harder);
        }
    }
    cages.to_puzzle().filter(|_| level == aim.level)
}

impl<'a> Cages<'a> {
    fn of_single_cells(plain: &'a Rules, solution: Grid) -> Self {
        Self { plain, solution, cages: plain.cells().iter().map(CellSet::of).collect() }
    }

    /// Pairs up cells across the edges of boxes, which keeps the rule of 45 from giving digits away.
    fn straddle_boxes(&mut self, random: &mut Random) {
        let mut pairs = self.mergers(random);
        pairs
            .retain(|&pair| self.plain.common_units(pair).all(|unit| unit.kind() != UnitKind::Box));
        for pair in pairs {
            if let Some(merged) = self.merged(pair, 2).filter(Self::are_vague) {
                *self = merged;
            }
        }
    }

    /// Whether each cage of several cells could be filled with at least three sets of digits, or
    /// four if it has more than two cells.
    fn are_vague(&self) -> bool {
        self.cages.iter().filter(|cells| cells.len() > 1).all(|&cells| {
            let combinations = self.cage(cells).combinations(self.plain.digits());
            combinations.count() > cells.len().min(3)
        })
    }

    /// Whether some cage has only one cell. The centre may, since it has no symmetric partner.
    fn has_single_cells(&self) -> bool {
        self.cages.iter().any(|&cage| cage.len() == 1 && self.image(cage) != cage)
    }

    /// Merges each single cell with a neighbour, where the result is `allowed`.
    fn absorb_single_cells(
        &mut self,
        largest: usize,
        random: &mut Random,
        allowed: impl Fn(&Self) -> bool,
    ) {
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

    fn cage(&self, cells: CellSet) -> Cage {
        Cage { cells, sum: Some(self.digits(cells).sum()) }
    }

    fn to_rules(&self) -> Option<Rules> {
        let cage = |&cells| Rule::Cage(self.cage(cells));
        self.plain.with_extras(self.cages.iter().map(cage).collect()).ok()
    }

    fn to_puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle::fitted(self.plain.blank_grid(), self.to_rules()?))
    }
}
