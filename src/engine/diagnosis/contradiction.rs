//! Why a puzzle has no solution, and which clues to suspect.

use serde::{Deserialize, Serialize};

use super::Oracle;
use crate::engine::{Boards, Cage, Candidate, Cell, CellSet, Grid, Need, Rules};

/// A reason is given only if it takes at most this many forced digits.
const LONGEST_REASON: usize = 3;

/// Why a puzzle has no solution, and which clues to suspect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contradiction {
    /// Why there is no solution. It is given only if it is short and the puzzle has no duplicate.
    pub reason: Option<Reason>,
    /// Clues that have no solution together, but have one if any of them is removed. The set is
    /// empty if the rules have no solution whatever the clues.
    pub clash: CellSet,
    /// The clues whose removal alone makes the puzzle solvable.
    pub suspects: CellSet,
    /// The pairs of clues whose removal makes the puzzle solvable. They are sought only if no
    /// single clue is a suspect.
    pub suspect_pairs: Vec<[Cell; 2]>,
    /// Cages that have no solution together, whatever the clues. They are sought only if no flaw or
    /// fix explains why there is none.
    #[serde(default)]
    pub cages: Vec<Cage>,
}

/// A few singles, after which a *need* cannot be met: a cell has no candidate, or a digit has no
/// place in a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// The singles, in the order in which they follow from the clues.
    pub forced: Vec<Forced>,
    /// The need that nothing can meet once those singles are placed.
    pub unmet: Need,
    /// The clues that the reasoning rests on.
    pub clues: CellSet,
}

/// A digit that is the only way to meet a need.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forced {
    /// The digit and its cell.
    pub candidate: Candidate,
    /// The need that only this candidate can meet.
    pub need: Need,
}

impl Contradiction {
    /// `repeat` holds a digit that stands twice in a unit or a cage, if there is one.
    pub(super) fn of(oracle: &Oracle, puzzle: &Grid, repeat: Option<CellSet>) -> Self {
        let clues = puzzle.filled_cells();
        let reason = repeat.is_none().then(|| short_reason(oracle.rules, puzzle)).flatten();
        let start = repeat.or(reason.as_ref().map(|reason| reason.clues)).unwrap_or(clues);
        let clash = start.iter().fold(start, |clash, cell| {
            let smaller = clash - CellSet::of(cell);
            if oracle.is_unsolvable(&puzzle.only(smaller)) { smaller } else { clash }
        });
        // Any repair must remove a clue of the clash, so only those clues need to be tried.
        let mends = |cells: &[Cell]| {
            oracle.is_solvable(&puzzle.only(clues - cells.iter().copied().collect()))
        };
        let suspects: CellSet = clash.iter().filter(|&cell| mends(&[cell])).collect();
        let mut suspect_pairs = Vec::new();
        if suspects.is_empty() {
            let mut others = clues;
            for first in clash {
                others.remove(first);
                suspect_pairs
                    .extend(others.iter().map(|second| [first, second]).filter(|pair| mends(pair)));
            }
        }
        Self { reason, clash, suspects, suspect_pairs, cages: Vec::new() }
    }

    /// The contradiction of rules that have no solution whatever the clues.
    pub(super) fn in_rules(cages: Vec<Cage>) -> Self {
        let (clash, suspects) = (CellSet::EMPTY, CellSet::EMPTY);
        Self { reason: None, clash, suspects, suspect_pairs: Vec::new(), cages }
    }
}

/// Looks for a dead end that a few singles lead to. It places all singles round by round, so that
/// the first dead end found is one of the nearest.
fn short_reason(rules: &Rules, puzzle: &Grid) -> Option<Reason> {
    let mut boards = Boards::new(rules, puzzle);
    let mut forced: Vec<Forced> = Vec::new();
    for _ in 0..=LONGEST_REASON {
        let open: Vec<Need> = rules.needs().filter(|&need| !boards.is_met(need)).collect();
        let dead = open.iter().filter(|&&need| boards.alternatives(need).is_empty());
        if let Some(shortest) = dead
            .map(|&need| pruned(rules, puzzle, &forced, need))
            .min_by_key(|reason| reason.forced.len())
        {
            return (shortest.forced.len() <= LONGEST_REASON).then_some(shortest);
        }
        let before = boards.clone();
        for need in open {
            if let [candidate] = before.alternatives(need)[..]
                && boards.places(candidate.digit).contains(candidate.cell)
            {
                boards.place(candidate, |_| ());
                forced.push(Forced { candidate, need });
            }
        }
    }
    None
}

/// Keeps only the singles and clues that the dead end rests on.
fn pruned(rules: &Rules, puzzle: &Grid, forced: &[Forced], unmet: Need) -> Reason {
    let placed: Vec<Candidate> =
        puzzle.digits().chain(forced.iter().map(|single| single.candidate)).collect();
    let mut used = CellSet::EMPTY;
    let explain = |used: &mut CellSet, need: Need, except: Option<Candidate>| {
        for excluded in rules.options(need).filter(|&option| Some(option) != except) {
            // A clue that the reason already uses is preferred. Otherwise the earliest blocker is
            // taken, so that no single rests on a later one.
            let mut blockers = placed.iter().filter(|blocker| rules.rules_out(**blocker, excluded));
            let reused = blockers
                .clone()
                .find(|blocker| used.contains(blocker.cell) && puzzle.get(blocker.cell).is_some());
            *used |= reused
                .or(blockers.next())
                .map_or(CellSet::EMPTY, |blocker| CellSet::of(blocker.cell));
        }
    };
    explain(&mut used, unmet, None);
    for single in forced.iter().rev() {
        if used.contains(single.candidate.cell) {
            explain(&mut used, single.need, Some(single.candidate));
        }
    }
    let forced =
        forced.iter().filter(|single| used.contains(single.candidate.cell)).copied().collect();
    Reason { forced, unmet, clues: used & puzzle.filled_cells() }
}
