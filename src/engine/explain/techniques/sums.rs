//! Applies the rule of 45 to a killer.
//!
//! Take an area whose total is known, and the cages that nearly cover it. The area's cells that they
//! miss are the *innies*, and their cells outside the area are the *outies*. The innies less the
//! outies then add up to the area's total less the cages' sums.

use std::collections::HashSet;

use arrayvec::ArrayVec;

use super::*;
use crate::engine::explain::areas::{Area, SummedCage};

/// No sum of more undecided cells than this is examined.
pub const MOST_CELLS: usize = 6;

/// What a sum of so many undecided cells is rated, from one cell up. From four cells on, it has so many
/// ways to be made that it is work for an expert.
const SUM_RATINGS: [u8; MOST_CELLS] = [24, 32, 37, 65, 68, 71];
/// The same for a difference between innies and outies, from two cells up.
const DIFFERENCE_RATINGS: [u8; MOST_CELLS - 1] = [42, 47, 67, 70, 73];

/// The innies less the outies add up to `difference`.
struct Equation {
    innies: CellSet,
    outies: CellSet,
    difference: i32,
    /// The cages across the area's edge that are counted with it.
    counted: Vec<SummedCage>,
}

/// Finds the steps that are rated no higher than `hardest`, give or take the number of units.
pub fn find(position: &Position, hardest: u8, finds: &mut Finds) {
    if position.areas().is_empty() {
        return;
    }
    let undecided = position.blanks() - position.cells_with(1);
    let mut seen = HashSet::new();
    for area in position.areas() {
        let undecided_in = |cells: CellSet| (cells & undecided).len();
        let is_mostly_inside = |cage: &SummedCage| {
            undecided_in(cage.cells & area.cells) > undecided_in(cage.cells - area.cells)
        };
        let ways: [&dyn Fn(&SummedCage) -> bool; 3] = [&|_| false, &|_| true, &is_mostly_inside];
        for is_counted in ways {
            let counted = area.crossing.iter().filter(|cage| is_counted(cage));
            let caged = counted.clone().fold(CellSet::EMPTY, |cells, cage| cells | cage.cells);
            let (innies, outies) = (area.rest.0 - caged, caged - area.cells);
            let Some(rating) = rating(undecided_in(innies), undecided_in(outies)) else { continue };
            let open = (innies | outies) - position.filled();
            if rating <= hardest && !open.is_empty() && seen.insert(open) {
                let difference = area.rest.1 - counted.clone().map(|cage| cage.sum).sum::<i32>();
                let equation =
                    Equation { innies, outies, difference, counted: counted.copied().collect() };
                add(position, area, &equation, rating + u8::from(area.units.len() > 1), finds);
            }
        }
    }
}

fn rating(innies: usize, outies: usize) -> Option<u8> {
    if innies > 0 && outies > 0 {
        DIFFERENCE_RATINGS.get(innies + outies - 2).copied()
    } else {
        SUM_RATINGS.get((innies + outies).saturating_sub(1)).copied()
    }
}

fn add(position: &Position, area: &Area, equation: &Equation, rating: u8, finds: &mut Finds) {
    let &Equation { innies, outies, difference, .. } = equation;
    let open = (innies | outies) - position.filled();
    let eliminations = unsupported(position, equation);
    if eliminations.is_empty() {
        return;
    }
    let is_in_one_cage = area.crossing.iter().any(|cage| (open - cage.cells).is_empty());
    let technique = match ((open & innies).is_empty(), (open & outies).is_empty()) {
        (false, false) => Technique::InniesAndOuties,
        _ if is_in_one_cage && open.len() > 1 => Technique::SplitCage,
        (false, true) => Technique::Innies,
        (true, _) => Technique::Outies,
    };
    let mut cages: Vec<usize> =
        area.inner.iter().chain(&equation.counted).map(|cage| cage.rule).collect();
    cages.sort_unstable();
    let filled = (innies | outies) - open;
    let pattern =
        Pattern::Sum { units: area.units.clone(), cages, innies, outies, filled, difference };
    let step = Step::new(technique, rating, pattern, eliminations);
    let left = |cell| {
        position.alternatives(Need::Cell(cell)).find(|option| !step.eliminations.contains(option))
    };
    match open.only().and_then(left) {
        Some(digit) => {
            finds.add(area.units.len(), Step { eliminations: Vec::new(), ..step }.placing(digit))
        }
        None => finds.add(area.units.len(), step),
    }
}

/// One undecided cell of an equation.
#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    /// This is 1 for an innie, and -1 for an outie.
    sign: i32,
    digits: DigitSet,
}

/// Lists the candidates that are in no way to make the equation hold without a repeat among peers.
fn unsupported(position: &Position, equation: &Equation) -> Vec<Candidate> {
    let cells = equation.innies | equation.outies;
    let (mut terms, mut total) = (ArrayVec::<Term, MOST_CELLS>::new(), equation.difference);
    for cell in cells {
        let sign = if equation.innies.contains(cell) { 1 } else { -1 };
        let digits = position.digit_or_candidates(cell);
        match digits.len() {
            0 => return Vec::new(),
            1 => total -= sign * i32::from(digits.sum()),
            _ => terms.push(Term { cell, sign, digits }),
        }
    }
    let mut kept = [DigitSet::EMPTY; MOST_CELLS];
    if !solve(&position.rules, &terms, total, &mut kept) {
        return position.within(cells, DigitSet::ALL);
    }
    let mut eliminations = Vec::new();
    for index in 0..terms.len() {
        // One way that is found keeps a digit of every cell, so few digits need a search of their own.
        for digit in terms[index].digits {
            let mut trial = terms.clone();
            trial[index].digits = DigitSet::of(digit);
            if !kept[index].contains(digit) && !solve(&position.rules, &trial, total, &mut kept) {
                eliminations.push(Candidate::new(terms[index].cell, digit));
            }
        }
    }
    eliminations
}

/// Looks for a digit for each term that makes the total, and adds those that it finds to `kept`.
fn solve(rules: &Rules, terms: &[Term], total: i32, kept: &mut [DigitSet]) -> bool {
    let Some((first, later)) = terms.split_first() else { return total == 0 };
    let (mut least, mut most) = (0, 0);
    for term in terms {
        let bits = term.digits.bits();
        let ends = [bits.trailing_zeros() + 1, u16::BITS - bits.leading_zeros()]
            .map(|digit| term.sign * digit as i32);
        (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
    }
    if !(least..=most).contains(&total) {
        return false;
    }
    for digit in first.digits {
        let mut rest: ArrayVec<Term, MOST_CELLS> = later.iter().copied().collect();
        for peer in rest.iter_mut().filter(|term| rules.peers(first.cell).contains(term.cell)) {
            peer.digits.remove(digit);
        }
        let left = total - first.sign * i32::from(digit.value());
        if rest.iter().all(|term| !term.digits.is_empty())
            && solve(rules, &rest, left, &mut kept[1..])
        {
            kept[0].insert(digit);
            return true;
        }
    }
    false
}
