//! Chooses the *window* of a lattice, which is the part that is the grid. A lattice is the
//! crossings of lines that were found outward from one square, its *seed*.
//!
//! Print around a grid adds stray crossings, and glare or a missing border takes some away. So a
//! window is judged not by its crossings but by its *edges*: the pieces of line between them.

use glam::IVec2;

use super::lattice::Lattice;
use crate::vision::mesh::Mesh;

/// The grids that are read beside those of 9×9.
pub const SMALL_SIZES: [i32; 2] = [6, 4];
/// On average, a window's rows and columns must show this share of the edges that cross them. Each
/// one must show half that share.
const ENOUGH: f32 = 0.4;
/// If a row or column just outside a window shows this share of its edges, the grid goes on there.
const PLENTY: f32 = 0.7;

pub struct Window<'a> {
    lattice: &'a Lattice,
    start: IVec2,
    /// The number of squares on a side: the grid's size if they are cells, or 3 if they are boxes.
    side: i32,
    /// The contrast at which an edge counts in full. A weaker edge counts in part.
    clear_contrast: f32,
}

impl<'a> Window<'a> {
    /// Returns the window with the best score, among those that hold the seed.
    pub fn best(lattice: &'a Lattice, side: i32) -> Self {
        let mut contrasts: Vec<f32> = (lattice.indices())
            .flat_map(|index| [0, 1].map(|axis| lattice.edge(index, axis)))
            .filter(|&contrast| contrast > 0.0)
            .collect();
        contrasts.sort_by(f32::total_cmp);
        let clear_contrast = 0.4 * contrasts[contrasts.len() / 2];
        let at = |start| Self { lattice, start, side, clear_contrast };
        let starts = (0..side * side).map(|index| -IVec2::new(index % side, index / side));
        let scores = starts.map(|start| (at(start).score(), start));
        at(scores.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(IVec2::ZERO, |(_, start)| start))
    }

    /// Returns the contrasts of the horizontal edges in one column (for axis 0), or of the vertical
    /// edges in one row (for axis 1).
    fn edges(&self, axis: usize, position: i32) -> impl Iterator<Item = f32> {
        let first = self.start + IVec2::AXES[axis] * position;
        (0..=self.side).map(move |at| self.lattice.edge(first + IVec2::AXES[1 - axis] * at, axis))
    }

    /// Returns the share of the edges across one row or column that can be seen.
    fn share(&self, axis: usize, position: i32) -> f32 {
        let edges =
            self.edges(axis, position).map(|contrast| (contrast / self.clear_contrast).min(1.0));
        edges.sum::<f32>() / (self.side + 1) as f32
    }

    fn shares(&self) -> impl Iterator<Item = f32> {
        (0..2).flat_map(move |axis| (0..self.side).map(move |position| self.share(axis, position)))
    }

    /// Scores a window by its edges. Where more lines go on beside a grid, several windows have all
    /// their edges. So a window gains a little if every third line is bold, as those of boxes are.
    fn score(&self) -> f32 {
        let lines = (0..2).flat_map(|axis| (0..self.side).map(move |position| (axis, position)));
        let boxes = lines.flat_map(|(axis, position)| self.edges(axis, position).step_by(3));
        let boldness: f32 = boxes.map(|contrast| (contrast / self.clear_contrast).min(8.0)).sum();
        self.shares().sum::<f32>() + 0.003 * boldness
    }

    /// Whether the window has enough edges to be a grid.
    pub fn is_filled(&self) -> bool {
        self.shares().all(|share| share > ENOUGH / 2.0)
            && self.shares().sum::<f32>() > ENOUGH * 2.0 * self.side as f32
    }

    /// Whether the lattice goes on past the window. A 9×9 grid may stand beside other lines, so
    /// there it must go on both across and down.
    pub fn is_overrun(&self) -> bool {
        let [across, down] = [0, 1].map(|axis| {
            [-1, self.side].into_iter().any(|beyond| self.share(axis, beyond) > PLENTY)
        });
        if SMALL_SIZES.contains(&self.side) { across || down } else { across && down }
    }

    pub fn mesh(&self) -> Mesh {
        let corner = |index| self.lattice.point(self.start + index);
        if self.side == 3 { Mesh::of_blocks(9, 3, corner) } else { Mesh::new(self.side, corner) }
    }
}

/// Measures the block of squares around the seed. It ends at a column or row that has at most two
/// thirds as many edges as the seed's. Returns its top left corner, and its numbers of columns and
/// rows.
pub fn extent(lattice: &Lattice) -> (IVec2, IVec2) {
    let lines_in = |axis: usize, position: i32| {
        let there = lattice.indices().filter(|index| index[axis] == position);
        there.filter(|&index| lattice.edge(index, axis) > 0.0).count()
    };
    let run = |axis: usize, from: i32, step: i32| {
        let is_whole = |at: &i32| 3 * lines_in(axis, from + at * step) > 2 * lines_in(axis, 0);
        (0..).take_while(is_whole).count() as i32
    };
    let [back, forward] =
        [(-1, -1), (0, 1)].map(|(from, step)| IVec2::new(run(0, from, step), run(1, from, step)));
    (-back, back + forward)
}
