//! The parts of a killer's grid to which the *rule of 45* is applied.
//!
//! An *area* is a few units that do not overlap. Each unit adds up to 45, or to less in a smaller
//! grid, so an area's total is known. Taking away the cages within it leaves a sum for the cells
//! along its edge.

use crate::engine::{CellSet, Rules, Unit, UnitKind};

/// A larger patch of boxes has a longer edge than the rest of the grid has.
const MOST_BOXES: u32 = 4;

/// A cage that has a sum.
#[derive(Clone, Copy, Debug)]
pub struct SummedCage {
    /// Its index among the rules' extras.
    pub rule: usize,
    pub cells: CellSet,
    pub sum: i32,
}

#[derive(Debug)]
pub struct Area {
    pub units: Vec<Unit>,
    pub cells: CellSet,
    /// The cages that lie wholly within the area.
    pub inner: Vec<SummedCage>,
    /// The cages that lie partly within it.
    pub crossing: Vec<SummedCage>,
    /// The cells that are in no inner cage, and what they add up to.
    pub rest: (CellSet, i32),
}

/// Lists the areas of a puzzle, with those of the fewest units first. There are none without sums.
pub fn areas(rules: &Rules) -> Vec<Area> {
    let cages = separate_cages(rules);
    if cages.is_empty() {
        return Vec::new();
    }
    let of_kind = |kinds: &[UnitKind]| -> Vec<Unit> {
        rules.units().iter().copied().filter(|unit| kinds.contains(&unit.kind())).collect()
    };
    let mut groups = bands(rules);
    groups.extend(patches(rules, &of_kind(&[UnitKind::Box, UnitKind::Region])));
    groups.extend(
        of_kind(&[UnitKind::Diagonal, UnitKind::Window]).into_iter().map(|unit| vec![unit]),
    );
    groups.sort_by_key(Vec::len);
    groups.into_iter().map(|units| Area::new(rules, units, &cages)).collect()
}

/// Lists every run of neighbouring rows, or of columns, short of the whole grid.
pub fn bands(rules: &Rules) -> Vec<Vec<Unit>> {
    let (size, mut bands) = (rules.size(), Vec::new());
    for length in 1..size {
        for lines in rules.units()[..2 * size].chunks(size) {
            bands.extend(lines.windows(length).map(Vec::from));
        }
    }
    bands
}

/// Lists the small sets of boxes that hang together.
fn patches(rules: &Rules, boxes: &[Unit]) -> Vec<Vec<Unit>> {
    let surroundings = |unit: Unit| -> CellSet {
        let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        rules
            .cells_of(unit)
            .iter()
            .flat_map(|cell| steps.map(|(down, right)| cell.offset(down, right)))
            .flatten()
            .collect()
    };
    let surroundings: Vec<CellSet> = boxes.iter().copied().map(surroundings).collect();
    // A set of boxes has a bit for each. Every set is grown from a smaller one by a neighbour.
    let mut sets: Vec<u32> = (0..boxes.len()).map(|index| 1 << index).collect();
    let members = |set: u32| (0..boxes.len()).filter(move |index| set >> index & 1 == 1);
    let mut grown = 0;
    while let Some(&set) = sets.get(grown).filter(|set| set.count_ones() < MOST_BOXES) {
        let near: CellSet =
            members(set).fold(CellSet::EMPTY, |near, index| near | surroundings[index]);
        for (index, &unit) in boxes.iter().enumerate() {
            if !(rules.cells_of(unit) & near).is_empty() && !sets.contains(&(set | 1 << index)) {
                sets.push(set | 1 << index);
            }
        }
        grown += 1;
    }
    sets.into_iter().map(|set| members(set).map(|index| boxes[index]).collect()).collect()
}

/// Lists the cages with a sum, leaving out any that overlaps an earlier one.
fn separate_cages(rules: &Rules) -> Vec<SummedCage> {
    let (mut covered, mut cages) = (CellSet::EMPTY, Vec::new());
    for (rule, cage) in rules.cages() {
        if let Some(sum) = cage.sum.filter(|_| (cage.cells & covered).is_empty()) {
            covered |= cage.cells;
            cages.push(SummedCage { rule, cells: cage.cells, sum: sum.into() });
        }
    }
    cages
}

impl Area {
    fn new(rules: &Rules, units: Vec<Unit>, cages: &[SummedCage]) -> Self {
        let cells = units.iter().fold(CellSet::EMPTY, |cells, &unit| cells | rules.cells_of(unit));
        let touching = cages.iter().filter(|cage| !(cage.cells & cells).is_empty());
        let (inner, crossing): (Vec<SummedCage>, _) =
            touching.partition(|cage| (cage.cells - cells).is_empty());
        let total = units.len() as i32 * i32::from(rules.unit_sum());
        let rest = inner
            .iter()
            .fold((cells, total), |(cells, sum), cage| (cells - cage.cells, sum - cage.sum));
        Self { units, cells, inner, crossing, rest }
    }
}
