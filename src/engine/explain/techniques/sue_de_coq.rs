//! Sue de Coq: where a line crosses a box, some cells have at least two more digits than cells.
//! Other cells of the line and of the box take up exactly that surplus, so every digit among them
//! is used.

use super::*;

/// Some cells of the line or of the box, outside the *core* where the two cross.
#[derive(Clone, Copy)]
struct Arm {
    cells: CellSet,
    digits: DigitSet,
}

pub fn find(position: &Position, finds: &mut Finds) {
    let (lines, boxes): (Vec<_>, Vec<_>) =
        position.rules.units().iter().copied().partition(|&unit| !is_patch(unit));
    let blanks = position.blanks();
    for (&line, &block) in
        lines.iter().flat_map(|line| boxes.iter().map(move |block| (line, block)))
    {
        let crossing = position.rules.cells_of(line) & position.rules.cells_of(block) & blanks;
        let pairs = crossing.iter().map(|cell| crossing - CellSet::of(cell));
        for core in [crossing].into_iter().chain(pairs).filter(|core| core.len() > 1) {
            if position.digits_in(core).len() >= core.len() + 2 {
                around(position, core, [line, block], finds);
            }
        }
    }
}

fn around(position: &Position, core: CellSet, units: [Unit; 2], finds: &mut Finds) {
    let digits = position.digits_in(core);
    let [in_line, in_box] = units.map(|unit| arms(position, unit, core));
    for (&one, &other) in
        in_line.iter().flat_map(|one| in_box.iter().map(move |other| (one, other)))
    {
        let cells = core | one.cells | other.cells;
        let needed = digits.len() + (one.digits - digits).len() + (other.digits - digits).len();
        let is_apart =
            (one.cells & other.cells).is_empty() && (one.digits & other.digits & digits).is_empty();
        if !is_apart || cells.len() != needed {
            continue;
        }
        let mut eliminations = Vec::new();
        for (unit, own, across) in [(units[0], one, other), (units[1], other, one)] {
            let used = own.digits | (digits - across.digits);
            eliminations
                .extend(position.within(position.rules.cells_of(unit) - core - own.cells, used));
        }
        eliminations.sort_unstable();
        eliminations.dedup();
        let pattern = Pattern::SueDeCoq { core, arms: [one.cells, other.cells], units };
        finds.add(cells.len(), Step::new(Technique::SueDeCoq, 62, pattern, eliminations));
    }
}

/// Lists the sets of up to five cells in the rest of the unit that have at most one more digit than
/// cells, and share at least two digits with the core.
fn arms(position: &Position, unit: Unit, core: CellSet) -> Vec<Arm> {
    let (digits, mut rows) = (position.digits_in(core), position.candidates_in(unit));
    for (at, row) in rows.iter_mut().enumerate() {
        if core.contains(position.rules.cell_at(unit, at)) {
            *row = 0;
        }
    }
    let mut arms = Vec::new();
    for size in 1..=5 {
        combinations(&rows, size, size + 1, &mut |chosen, union| {
            let arm = Arm {
                cells: cells_at(&position.rules, unit, chosen),
                digits: DigitSet::from_bits(union),
            };
            if (arm.digits & digits).len() > 1 {
                arms.push(arm);
            }
        });
    }
    arms
}
