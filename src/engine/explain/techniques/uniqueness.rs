//! Finds unique rectangles, unique loops and the bivalue universal grave (BUG).
//!
//! Each is a set of cells that could be filled in two ways or in none, were it not for a few extra
//! candidates called *guards*. In a puzzle with one solution, at least one guard must therefore be
//! true.

use super::*;
use crate::engine::explain::Consequence;

/// The cells that could be filled in two ways, the digits that they would swap, and their guards.
pub struct TwoWayPattern {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub guards: Vec<Candidate>,
}

pub fn loops(position: &Position, finds: &mut Finds) {
    if !position.allows_uniqueness() {
        return;
    }
    let mut earlier = CellSet::EMPTY;
    for start in position.cells_with(2) {
        let pair = position.candidates(start);
        let usable =
            pair.iter().fold(CellSet::ALL - earlier, |cells, digit| cells & position.places(digit));
        let walk = Walk {
            pair,
            usable,
            cells: CellSet::EMPTY,
            units: [0; 2],
            extras: DigitSet::EMPTY,
            guarded: 0,
        };
        walk.visit(position, start, finds);
        earlier.insert(start);
    }
}

/// A loop that is being built. Its cells take the pair's two digits by turns.
#[derive(Clone, Copy)]
struct Walk {
    pair: DigitSet,
    usable: CellSet,
    cells: CellSet,
    /// For the even cells and for the odd cells, a bit for each unit that holds one of them.
    units: [u32; 2],
    /// The candidates of the loop's cells, other than the pair.
    extras: DigitSet,
    /// How many of the loop's cells have such a candidate.
    guarded: usize,
}

impl Walk {
    fn visit(mut self, position: &Position, cell: Cell, finds: &mut Finds) {
        let (turn, extras) = (self.cells.len() % 2, position.candidates(cell) - self.pair);
        let units = position.rules.units_of(cell).fold(0, |bits, unit| bits | 1 << unit.index());
        self.extras |= extras;
        self.guarded += usize::from(!extras.is_empty());
        if self.units[turn] & units != 0 || self.guarded > 2 && self.extras.len() > 1 {
            return;
        }
        self.units[turn] |= units;
        self.cells.insert(cell);
        if self.units[0] == self.units[1] {
            let (technique, rating) = match self.cells.len() {
                4 => (Technique::UniqueRectangle, 45),
                6 => (Technique::UniqueLoop, 46),
                8 => (Technique::UniqueLoop, 47),
                _ => (Technique::UniqueLoop, 50),
            };
            let guards = position.within(self.cells, self.extras);
            let two_way = TwoWayPattern { cells: self.cells, digits: self.pair, guards };
            return use_guards(position, &two_way, technique, [rating; 2], finds);
        }
        // A loop has two cells in each of its units. Some unit has only one so far, so the next
        // cell is sought there.
        let open = self.units[turn] & !self.units[1 - turn];
        let unit = Unit::at(open.trailing_zeros() as usize);
        for next in (self.usable & position.rules.cells_of(unit)) - self.cells {
            self.visit(position, next, finds);
        }
    }
}

/// Finds a bivalue universal grave: a position in which, without the guards, every need would have
/// exactly two options.
pub fn bug(position: &Position, finds: &mut Finds) {
    if !position.allows_uniqueness() {
        return;
    }
    let (blanks, mut stripped) = (position.blanks(), position.clone());
    let crowded = blanks - position.cells_with(2);
    let mut guards = Vec::new();
    for need in
        position.rules.needs().skip(81).filter(|&need| position.options(need).count_ones() > 2)
    {
        let mut suspects =
            position.alternatives(need).filter(|option| crowded.contains(option.cell));
        if let (Some(guard), None) = (suspects.next(), suspects.next())
            && stripped.has(guard)
        {
            stripped.remove(guard);
            guards.push(guard);
        }
    }
    if position
        .rules
        .needs()
        .all(|need| position.options(need) == 0 || stripped.options(need).count_ones() == 2)
    {
        let two_way = TwoWayPattern { cells: blanks, digits: DigitSet::EMPTY, guards };
        use_guards(position, &two_way, Technique::Bug, [56, 57], finds);
    }
}

/// Reports the eliminations that follow from one of the guards being true. The first rating applies
/// if all the guards are in one cell, and the second otherwise.
pub fn use_guards(
    position: &Position,
    two_way: &TwoWayPattern,
    technique: Technique,
    ratings: [u8; 2],
    finds: &mut Finds,
) {
    let cells: CellSet = two_way.guards.iter().map(|guard| guard.cell).collect();
    let digits: DigitSet = two_way.guards.iter().map(|guard| guard.digit).collect();
    let mut unguarded = position.within(cells, DigitSet::ALL);
    unguarded.retain(|candidate| !two_way.guards.contains(candidate));
    let mut add = |rating, consequence, eliminations| {
        let TwoWayPattern { cells, digits, ref guards } = *two_way;
        let pattern = Pattern::Uniqueness { cells, digits, guards: guards.clone(), consequence };
        finds.add(two_way.guards.len(), Step::new(technique, rating, pattern, eliminations));
    };
    if cells.len() == 1 {
        return add(ratings[0], Consequence::Direct, unguarded);
    }
    if digits.len() == 1 {
        add(
            ratings[1],
            Consequence::Direct,
            position.within(position.rules.seeing_all(cells), digits),
        );
    }
    for unit in position.rules.common_units(cells) {
        for digit in
            unguarded.iter().map(|candidate| candidate.digit).collect::<DigitSet>() - digits
        {
            if cells.len() == 2 && position.places_in(digit, unit) == cells {
                let others = unguarded
                    .iter()
                    .filter(|candidate| candidate.digit != digit)
                    .copied()
                    .collect();
                add(ratings[1], Consequence::ConfinedDigit { digit, unit }, others);
            }
        }
        // The guards act as one more cell, which can complete a naked subset.
        let rest = (position.blanks() & position.rules.cells_of(unit)) - cells;
        let rows = std::array::from_fn(|at| {
            if rest.contains(position.rules.cell_at(unit, at)) {
                (position.candidates(position.rules.cell_at(unit, at)) | digits).bits()
            } else {
                0
            }
        });
        for size in 1..rest.len() {
            combinations(&rows, size, size + 1, &mut |chosen, union| {
                let partners = cells_at(&position.rules, unit, chosen);
                let eliminations = position
                    .within(reach(&position.rules, cells | partners), DigitSet::from_bits(union));
                // A large naked subset is rated as the small hidden one in the rest of its unit,
                // except in a BUG, where Sudoku Explainer does not do so.
                let hidden = if technique == Technique::Bug { size } else { rest.len() - size };
                let rating = ratings[1] + size.min(hidden) as u8;
                add(rating, Consequence::Subset { partners, unit }, eliminations);
            });
        }
    }
}
