//! Unique rectangles and loops, and BUG. Without its *guards*, such a pattern could be filled in
//! two ways, so in a puzzle with one solution at least one guard is true.

use super::*;
use crate::engine::explain::Consequence;

/// The cells that could be filled in two ways, the digits that they would swap, and their guards.
pub struct Deadly {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub guards: Vec<Candidate>,
}

pub fn loops(position: &Position, finds: &mut Finds) {
    if !position.is_unique {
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

/// A loop in the making. Its cells take the pair's digits in turn.
#[derive(Clone, Copy)]
struct Walk {
    pair: DigitSet,
    usable: CellSet,
    cells: CellSet,
    /// For each turn, a bit for each unit that has such a cell.
    units: [u32; 2],
    extras: DigitSet,
    guarded: usize,
}

impl Walk {
    fn visit(mut self, position: &Position, cell: Cell, finds: &mut Finds) {
        let (turn, extras) = (self.cells.len() % 2, position.candidates(cell) - self.pair);
        let units = cell.units().iter().fold(0, |bits, unit| bits | 1 << unit.index());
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
            let deadly = Deadly { cells: self.cells, digits: self.pair, guards };
            return use_guards(position, &deadly, technique, [rating; 2], finds);
        }
        // Some unit of the last turn still lacks its second cell, and every loop must supply it.
        let open = self.units[turn] & !self.units[1 - turn];
        let unit = Unit::at(open.trailing_zeros() as usize);
        for next in (self.usable & unit.cells()) - self.cells {
            self.visit(position, next, finds);
        }
    }
}

/// Bivalue universal grave: without the guards, every need would have exactly two options.
pub fn bug(position: &Position, finds: &mut Finds) {
    if !position.is_unique {
        return;
    }
    let (blanks, mut stripped) = (position.blanks(), position.clone());
    let crowded = blanks - position.cells_with(2);
    let mut guards = Vec::new();
    for need in Need::all().skip(81).filter(|&need| position.options(need).count_ones() > 2) {
        let mut suspects = position.alternatives(need).filter(|it| crowded.contains(it.cell));
        if let (Some(guard), None) = (suspects.next(), suspects.next())
            && stripped.has(guard)
        {
            stripped.remove(guard);
            guards.push(guard);
        }
    }
    if Need::all()
        .all(|need| position.options(need) == 0 || stripped.options(need).count_ones() == 2)
    {
        let deadly = Deadly { cells: blanks, digits: DigitSet::EMPTY, guards };
        use_guards(position, &deadly, Technique::Bug, [56, 57], finds);
    }
}

/// The four things that follow from "one guard is true". The first rating is for a single cell.
pub fn use_guards(
    position: &Position,
    deadly: &Deadly,
    technique: Technique,
    ratings: [u8; 2],
    finds: &mut Finds,
) {
    let cells: CellSet = deadly.guards.iter().map(|guard| guard.cell).collect();
    let digits: DigitSet = deadly.guards.iter().map(|guard| guard.digit).collect();
    let mut unguarded = position.within(cells, DigitSet::ALL);
    unguarded.retain(|it| !deadly.guards.contains(it));
    let mut add = |rating, consequence, eliminations| {
        let Deadly { cells, digits, ref guards } = *deadly;
        let pattern = Pattern::Uniqueness { cells, digits, guards: guards.clone(), consequence };
        finds.add(deadly.guards.len(), Step::new(technique, rating, pattern, eliminations));
    };
    if cells.len() == 1 {
        return add(ratings[0], Consequence::Direct, unguarded);
    }
    if digits.len() == 1 {
        add(ratings[1], Consequence::Direct, position.within(seeing_all(cells), digits));
    }
    for unit in common_units(cells) {
        for digit in unguarded.iter().map(|it| it.digit).collect::<DigitSet>() - digits {
            if cells.len() == 2 && position.places(digit) & unit.cells() == cells {
                let others = unguarded.iter().filter(|it| it.digit != digit).copied().collect();
                add(ratings[1], Consequence::ConfinedDigit { digit, unit }, others);
            }
        }
        // The guards act as one more cell, which can complete a naked subset.
        let rest = (position.blanks() & unit.cells()) - cells;
        let rows = std::array::from_fn(|at| {
            if rest.contains(unit.cell(at)) {
                (position.candidates(unit.cell(at)) | digits).bits()
            } else {
                0
            }
        });
        for size in 1..rest.len() {
            combinations(&rows, size, size + 1, &mut |chosen, union| {
                let partners = cells_at(unit, chosen);
                let eliminations =
                    position.within(reach(cells | partners), DigitSet::from_bits(union));
                // A large naked subset is a small hidden one, though not to the scale's BUG.
                let hidden = if technique == Technique::Bug { size } else { rest.len() - size };
                let rating = ratings[1] + size.min(hidden) as u8;
                add(rating, Consequence::Subset { partners, unit }, eliminations);
            });
        }
    }
}
