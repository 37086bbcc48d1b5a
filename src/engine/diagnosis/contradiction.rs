//! Why a puzzle has no solution, and which clues to suspect.

use serde::{Deserialize, Serialize};

use super::Oracle;
use crate::engine::{Boards, Candidate, Cell, CellSet, Duplicate, Grid, Need};

/// More forced digits than this are no longer a short reason.
const LONGEST_REASON: usize = 3;

/// Why a puzzle has no solution, and which clues to suspect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contradiction {
    /// Only if there is a short one, and no duplicate.
    pub reason: Option<Reason>,
    /// Clues that have no solution together, but have one without any of them.
    pub clash: CellSet,
    /// The clues whose removal alone makes the puzzle solvable.
    pub suspects: CellSet,
    /// Where there is no suspect: the pairs whose removal does.
    pub suspect_pairs: Vec<[Cell; 2]>,
}

/// A few singles, after which a need cannot be met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// In the order in which they follow.
    pub forced: Vec<Forced>,
    /// What nothing can meet after them.
    pub unmet: Need,
    /// The clues that it rests on.
    pub clues: CellSet,
}

/// A digit that is the only way to meet a need.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Forced {
    /// The digit and its cell.
    pub candidate: Candidate,
    /// What it alone meets.
    pub need: Need,
}

impl Contradiction {
    pub(super) fn of(oracle: &Oracle, puzzle: &Grid, duplicates: &[Duplicate]) -> Self {
        let clues = puzzle.filled_cells();
        let reason = duplicates.is_empty().then(|| short_reason(puzzle)).flatten();
        let start = match (duplicates.first(), &reason) {
            (Some(duplicate), _) => duplicate.cells,
            (_, Some(reason)) => reason.clues,
            _ => clues,
        };
        let clash = start.iter().fold(start, |clash, cell| {
            let smaller = clash - CellSet::of(cell);
            if oracle.is_unsolvable(&puzzle.only(smaller)) { smaller } else { clash }
        });
        // Whatever mends the puzzle takes a clue out of every clash.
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
        Self { reason, clash, suspects, suspect_pairs }
    }
}

/// Places all singles round by round, so that the first dead end is one of the nearest.
fn short_reason(puzzle: &Grid) -> Option<Reason> {
    let mut boards = Boards::new(puzzle);
    let mut forced: Vec<Forced> = Vec::new();
    for _ in 0..=LONGEST_REASON {
        let open: Vec<Need> = Need::all().filter(|&need| !boards.is_met(need)).collect();
        let dead = open.iter().filter(|&&need| boards.alternatives(need).is_empty());
        if let Some(shortest) =
            dead.map(|&need| pruned(puzzle, &forced, need)).min_by_key(|it| it.forced.len())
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
fn pruned(puzzle: &Grid, forced: &[Forced], unmet: Need) -> Reason {
    let placed: Vec<Candidate> =
        puzzle.digits().chain(forced.iter().map(|it| it.candidate)).collect();
    let mut used = CellSet::EMPTY;
    let explain = |used: &mut CellSet, need: Need, except: Option<Candidate>| {
        for excluded in need.options().filter(|&option| Some(option) != except) {
            // The earliest, so that nothing rests on a later single; a clue in use, if one will do.
            let mut blockers = placed.iter().filter(|it| it.rules_out(excluded));
            let reused =
                blockers.clone().find(|it| used.contains(it.cell) && puzzle.get(it.cell).is_some());
            *used |= reused.or(blockers.next()).map_or(CellSet::EMPTY, |it| CellSet::of(it.cell));
        }
    };
    explain(&mut used, unmet, None);
    for single in forced.iter().rev() {
        if used.contains(single.candidate.cell) {
            explain(&mut used, single.need, Some(single.candidate));
        }
    }
    let forced = forced.iter().filter(|it| used.contains(it.candidate.cell)).copied().collect();
    Reason { forced, unmet, clues: used & puzzle.filled_cells() }
}
