//! The geometry of boxes, regions, cages and tints. The board, its thumbnails, images and paper are
//! all drawn from it.

use std::fmt::Write;

use crate::engine::{Boxes, Cell, CellSet, Rules, UnitKind};

/// The side of a cell, in the units of the paths.
pub const CELL: isize = 100;
/// A cage's line runs this far inside its cells.
const CAGE_INSET: isize = 8;
/// The room that a cage's line leaves for each figure of its sum, and for the sum's height.
const FIGURE: [isize; 2] = [17, 30];

/// The lines that some rules add to a plain grid, as SVG paths that start from its top left corner.
#[derive(Clone, Default, PartialEq)]
pub struct Outlines {
    /// The thick borders of the boxes or regions.
    pub borders: String,
    /// The dashed lines of the cages.
    pub cages: String,
    /// The cells of the diagonals, and then those of the windows.
    pub tints: [String; 2],
    /// Each sum, with the place of its left end and its middle height.
    pub sums: Vec<([isize; 2], u16)>,
}

/// One step along the grid, as rows down and columns right.
type Direction = (isize, isize);

const UP: Direction = (-1, 0);
const RIGHT: Direction = (0, 1);
const DOWN: Direction = (1, 0);
const LEFT: Direction = (0, -1);

impl Outlines {
    pub fn of(rules: &Rules) -> Self {
        let units_of = |kind| rules.units().iter().filter(move |unit| unit.kind() == kind);
        let cells_of = |kind| units_of(kind).map(|&unit| rules.cells_of(unit));
        let parts = match rules.boxes() {
            Boxes::Rectangles { .. } => cells_of(UnitKind::Box).collect(),
            Boxes::Regions(regions) => regions.clone(),
        };
        let mut outlines = Self::default();
        for cells in parts {
            trace(cells, 0, 0, &mut outlines.borders);
        }
        for (kind, path) in
            [UnitKind::Diagonal, UnitKind::Window].into_iter().zip(&mut outlines.tints)
        {
            for cell in cells_of(kind).flatten() {
                let [x, y] = corner(cell);
                let _ = write!(path, "M{x} {y}h{CELL}v{CELL}h-{CELL}z");
            }
        }
        outlines.add_cages(rules);
        outlines
    }

    /// Where cages overlap, the later one runs further inside, and has its sum in a cell of its own.
    fn add_cages(&mut self, rules: &Rules) {
        let (mut caged, mut labelled) = (CellSet::EMPTY, CellSet::EMPTY);
        for (_, cage) in rules.cages() {
            let inset = if (cage.cells & caged).is_empty() { CAGE_INSET } else { 2 * CAGE_INSET };
            let mut figures = 0;
            if let (Some(sum), Some(cell)) = (cage.sum, (cage.cells - labelled).first()) {
                let [x, y] = corner(cell);
                self.sums.push(([x + 4, y + FIGURE[1] / 2], sum));
                labelled.insert(cell);
                figures = if sum < 10 { 1 } else { 2 };
            }
            trace(cage.cells, inset, figures, &mut self.cages);
            caged |= cage.cells;
        }
    }
}

fn corner(cell: Cell) -> [isize; 2] {
    [cell.column(), cell.row()].map(|line| line as isize * CELL)
}

/// Adds a line around some cells, `inset` inside their edge. It goes clockwise, one straight side
/// at a time, and leaves room for a sum of so many figures in the first cell's corner.
fn trace(cells: CellSet, inset: isize, figures: isize, path: &mut String) {
    let next_in = |set: CellSet, cell: Cell, (rows, columns): Direction| {
        cell.offset(rows, columns).filter(|&next| set.contains(next))
    };
    for [outward, onward, backward] in
        [[UP, RIGHT, LEFT], [RIGHT, DOWN, UP], [DOWN, LEFT, RIGHT], [LEFT, UP, DOWN]]
    {
        let edge: CellSet =
            cells.iter().filter(|&cell| next_in(cells, cell, outward).is_none()).collect();
        let end = |cell: Cell, direction: Direction| {
            // A side stops short at an outer corner, and runs on at an inner one.
            let mut along = if next_in(cells, cell, direction).is_some() { inset } else { -inset };
            if figures > 0 && Some(cell) == cells.first() {
                match (outward, direction) {
                    (UP, LEFT) => along -= figures * FIGURE[0],
                    (LEFT, UP) => along = -FIGURE[1],
                    _ => {}
                }
            }
            let ([x, y], half) = (corner(cell), CELL / 2);
            let (along, across) = (half + along, half - inset);
            [
                x + half + direction.1 * along + outward.1 * across,
                y + half + direction.0 * along + outward.0 * across,
            ]
        };
        for first in edge.iter().filter(|&cell| next_in(edge, cell, backward).is_none()) {
            let side = std::iter::successors(Some(first), |&cell| next_in(edge, cell, onward));
            let ([x1, y1], [x2, y2]) =
                (end(first, backward), end(side.last().unwrap_or(first), onward));
            let _ = write!(path, "M{x1} {y1}L{x2} {y2}");
        }
    }
}
