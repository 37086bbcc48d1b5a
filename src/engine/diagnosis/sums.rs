//! Finds the fixes for a killer whose sums were miscopied: one was mistyped, or two were swapped.

use serde::{Deserialize, Serialize};

use super::flaws::{self, Flaw};
use super::oracle::Oracle;
use super::slips::are_easily_confused;
use crate::engine::{Cage, CellSet, Digit, Grid, Puzzle, Rule, Rules};

/// At most this many slips are tried, since each needs a solver of its own. No killer whose cages
/// do not overlap has more.
const MOST_TRIES: usize = 4_000;
/// A clash of cages is sought only among this many or fewer, for the same reason.
const MOST_CAGES: usize = 200;

/// One mistake in copying a killer's sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SumSlip {
    /// A cage has the wrong sum.
    WrongSum {
        /// The cage as it was typed.
        typed: Cage,
        /// The sum that belongs to it.
        meant: u16,
    },
    /// Two cages have each other's sums.
    SwappedSums {
        /// The cage that is listed earlier, as it was typed.
        first: Cage,
        /// The other cage, as it was typed.
        second: Cage,
    },
}

/// An edit that undoes one slip in the sums, and leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SumFix {
    /// The mended puzzle.
    pub puzzle: Puzzle,
    /// The copying mistake that this fix undoes.
    pub slip: SumSlip,
}

impl SumSlip {
    /// The cells of the cages whose sums are wrong.
    pub fn cells(self) -> CellSet {
        match self {
            Self::WrongSum { typed, .. } => typed.cells,
            Self::SwappedSums { first, second } => first.cells | second.cells,
        }
    }

    /// Lists the slips that could each, on its own, have led to these rules.
    fn all(rules: &Rules) -> Vec<Self> {
        let cages = rules.cages().map(|(_, cage)| cage).filter(|cage| cage.sum.is_some());
        let cages: Vec<Cage> = cages.take(MOST_CAGES).collect();
        let sums =
            |cage| flaws::sum_range(rules, cage).into_iter().flat_map(|(low, high)| low..=high);
        let can_have = |cage, sum| sums(cage).any(|possible| Some(possible) == sum);
        // Where the cages cover the grid, their total says by how much a single sum must be off.
        let excess = flaws::totals(rules).map(|(total, right)| i64::from(total) - i64::from(right));
        let mut slips = Vec::new();
        for (index, &typed) in cages.iter().enumerate() {
            let mends_total = |meant: u16| {
                let change = i64::from(typed.sum.unwrap_or(meant)) - i64::from(meant);
                change != 0 && excess.is_none_or(|excess| excess == change)
            };
            let others = sums(typed).filter(|&meant| mends_total(meant));
            slips.extend(others.map(|meant| Self::WrongSum { typed, meant }));
            for &second in &cages[index + 1..] {
                let can_swap = can_have(typed, second.sum) && can_have(second, typed.sum);
                if can_swap && typed.sum != second.sum && excess.unwrap_or(0) == 0 {
                    slips.push(Self::SwappedSums { first: typed, second });
                }
            }
        }
        slips
    }

    /// The rules as they were before the slip.
    fn undone(self, rules: &Rules) -> Option<Rules> {
        let mended = |cage: Cage| match self {
            Self::WrongSum { typed, meant } if cage == typed => Some(meant),
            Self::SwappedSums { first, second } if cage == first => second.sum,
            Self::SwappedSums { first, second } if cage == second => first.sum,
            _ => cage.sum,
        };
        let extras = rules.extras().iter().map(|rule| match *rule {
            Rule::Cage(cage) => Rule::Cage(Cage { sum: mended(cage), ..cage }),
            ref other => other.clone(),
        });
        rules.with_extras(extras.collect()).ok()
    }

    /// How unlikely this very slip is, on the scale of a clue's slips. These are estimates too.
    fn surprise(self) -> u32 {
        match self {
            Self::WrongSum { typed, meant } => surprise_of_typing(typed.sum.unwrap_or(0), meant),
            Self::SwappedSums { first, second } if first.cells.touches(second.cells) => 76,
            Self::SwappedSums { .. } => 96,
        }
    }
}

fn surprise_of_typing(typed: u16, meant: u16) -> u32 {
    let figures = |sum: u16| [sum / 10, sum % 10];
    let ([typed_tens, typed_ones], [tens, ones]) = (figures(typed), figures(meant));
    let look_alike = |one: u16, other: u16| {
        let digit = |figure: u16| Digit::new(u8::try_from(figure).ok()?);
        digit(one).zip(digit(other)).is_some_and(|(one, other)| are_easily_confused(one, other))
    };
    let (same_tens, same_ones) = (typed_tens == tens, typed_ones == ones);
    let is_turned_round = [typed_ones, typed_tens] == [tens, ones];
    let has_lost_or_gained_a_figure = meant > 9 && [tens, ones].contains(&typed)
        || typed > 9 && [typed_tens, typed_ones].contains(&meant);
    if same_tens && look_alike(typed_ones, ones) || same_ones && look_alike(typed_tens, tens) {
        62
    } else if same_tens || same_ones || is_turned_round || has_lost_or_gained_a_figure {
        66
    } else {
        80
    }
}

/// Finds every fix, and returns the likeliest first. The likeliest are also tried first, in case
/// the budget runs out.
pub fn ranked(oracle: &Oracle, clues: &Grid) -> Vec<SumFix> {
    let mut slips = SumSlip::all(oracle.rules);
    slips.sort_by_key(|slip| slip.surprise());
    if slips.len() > MOST_TRIES || oracle.rules.cages().count() > MOST_CAGES {
        oracle.leave_unanswered();
    }
    let fix = |slip: SumSlip| {
        let rules = slip.undone(oracle.rules)?;
        let mends = Flaw::all(&rules, clues).is_empty() && oracle.under(&rules).is_unique(clues);
        mends.then(|| SumFix { puzzle: Puzzle::fitted(*clues, rules), slip })
    };
    slips.into_iter().take(MOST_TRIES).filter_map(fix).collect()
}

/// Finds few cages that have no solution together, in rules that have none even without clues.
pub fn clashing_cages(oracle: &Oracle) -> Vec<Cage> {
    let mut extras = oracle.rules.extras().to_vec();
    let indexes: Vec<usize> = oracle.rules.cages().map(|(index, _)| index).collect();
    for &index in indexes.iter().take(MOST_CAGES).rev() {
        let mut fewer = extras.clone();
        fewer.remove(index);
        if let Ok(rules) = oracle.rules.with_extras(fewer.clone())
            && oracle.under(&rules).is_unsolvable(&rules.blank_grid())
        {
            extras = fewer;
        }
    }
    let cage = |rule| if let Rule::Cage(cage) = rule { Some(cage) } else { None };
    extras.into_iter().filter_map(cage).collect()
}
