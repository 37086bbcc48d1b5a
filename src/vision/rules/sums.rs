//! Chooses each cage's sum. A sum must be one that its cage can make. If the cages cover the grid,
//! the sums must also have the grid's total and a solution, and up to two may be read in a less
//! likely way for that. Costs are on the scale of log-odds.

use super::cages::SeenCage;
use crate::engine::{Cage, CellSet};
use crate::vision::judge::{CLOSE_CALL, PROPER};

/// The most that the changes of sums may cost. A sum that is plain to see costs more to change, so
/// it stays even if it is wrong.
const HIGHEST_COST: f32 = PROPER + 1.0;
/// At most this many sets of changes are put to the solver.
const MOST_TRIES: usize = 24;

/// A way to read one cage's sum differently.
#[derive(Clone, Copy)]
struct Change {
    index: usize,
    sum: u16,
    cost: f32,
}

pub struct Sums {
    /// The cages, each with its likeliest sum. It has none if no number was seen.
    pub cages: Vec<Cage>,
    /// The first cells of the cages that may be misread.
    pub unsure: CellSet,
    changes: Vec<Change>,
    /// What the sums must add up to, if the cages cover the grid.
    total: Option<u16>,
}

impl Sums {
    pub fn new(seen: &[SeenCage], size: usize) -> Self {
        let numbered: usize =
            seen.iter().filter(|cage| cage.number.is_some()).map(|cage| cage.cells.len()).sum();
        // Where most cells have a cage, a small part without a number has one that was overlooked.
        let is_covered = 5 * numbered >= 3 * size * size
            && seen.iter().all(|cage| cage.number.is_some() || cage.cells.len() <= size);
        let total = is_covered.then_some((size * size * (size + 1) / 2) as u16);
        let mut sums =
            Self { cages: Vec::new(), unsure: CellSet::EMPTY, changes: Vec::new(), total };
        for cage in seen.iter().filter(|cage| is_covered || cage.number.is_some()) {
            sums.add(cage, size);
        }
        sums
    }

    fn add(&mut self, seen: &SeenCage, size: usize) {
        let (index, number) = (self.cages.len(), seen.number.as_ref().map(|(_, number)| number));
        let change =
            |sum| Change { index, sum, cost: number.map_or(0.0, |number| number.cost_of(sum)) };
        let mut changes: Vec<Change> = seen.possible_sums(size).into_iter().map(change).collect();
        changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let likeliest = number.map(|number| number.likeliest());
        let best = changes.first().filter(|best| number.is_some() && best.cost < HIGHEST_COST);
        let (sum, cost) = best.map_or((likeliest, 0.0), |best| (Some(best.sum), best.cost));
        self.cages.push(Cage { cells: seen.cells, sum });
        if seen.is_unsure || sum != likeliest || best.is_none() {
            self.mark(index);
        }
        let others = changes.iter().filter(|change| Some(change.sum) != sum);
        self.changes.extend(
            others
                .map(|&change| Change { cost: change.cost - cost, ..change })
                .filter(|change| change.cost < HIGHEST_COST),
        );
    }

    fn mark(&mut self, index: usize) {
        self.unsure |= self.cages[index].cells.iter().take(1).collect();
    }

    /// Makes the cheapest changes that give the right total and pass `is_solvable`, and marks them.
    pub fn settle(&mut self, is_solvable: impl Fn(&[Cage]) -> bool) {
        let cost = |changes: &[Change]| changes.iter().map(|change| change.cost).sum::<f32>();
        let mut mends = self.mends();
        mends.retain(|changes| cost(changes) < HIGHEST_COST);
        mends.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        let mut chosen: Vec<Vec<Change>> = Vec::new();
        for changes in mends.into_iter().take(MOST_TRIES) {
            let is_near =
                chosen.first().is_none_or(|best| cost(&changes) < cost(best) + CLOSE_CALL);
            if is_near && is_solvable(&self.changed(&changes)) {
                chosen.push(changes);
            }
        }
        // With nothing to confirm them, the sums that nearly look like others are unsure.
        let close = self
            .changes
            .iter()
            .filter(|change| chosen.is_empty() && change.cost < 2.0 * CLOSE_CALL);
        for change in close.chain(chosen.iter().flatten()).copied().collect::<Vec<_>>() {
            self.mark(change.index);
        }
        if let Some(best) = chosen.first() {
            self.cages = self.changed(best);
        }
        // A part that still has no sum probably belongs to a cage beside it.
        let orphans: CellSet = self
            .cages
            .iter()
            .filter(|cage| cage.sum.is_none())
            .flat_map(|cage| cage.cells)
            .collect();
        self.unsure |= self
            .cages
            .iter()
            .filter(|cage| cage.cells.touches(orphans))
            .filter_map(|cage| cage.cells.first())
            .collect();
    }

    /// Lists the sets of at most two changes, the empty one too, that give the right total.
    fn mends(&self) -> Vec<Vec<Change>> {
        let Some(total) = self.total else { return Vec::new() };
        let mut mends = vec![Vec::new()];
        for (at, &first) in self.changes.iter().enumerate() {
            mends.push(vec![first]);
            let seconds = self.changes[..at].iter().filter(|second| second.index != first.index);
            mends.extend(
                seconds
                    .filter(|second| first.cost + second.cost < HIGHEST_COST)
                    .map(|&second| vec![first, second]),
            );
        }
        mends.retain(|changes| {
            self.changed(changes).iter().map(|cage| cage.sum).sum::<Option<u16>>() == Some(total)
        });
        mends
    }

    fn changed(&self, changes: &[Change]) -> Vec<Cage> {
        let mut cages = self.cages.clone();
        for change in changes {
            cages[change.index].sum = Some(change.sum);
        }
        cages
    }
}
