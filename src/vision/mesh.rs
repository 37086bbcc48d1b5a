//! Describes where a grid's cells lie in a picture.

use glam::{IVec2, Vec2};

use crate::engine::{Cell, CellSet};

/// The corners of a four-sided shape, clockwise from the top left.
pub type Quad = [Vec2; 4];

pub const UNIT_SQUARE: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

/// Returns a quad's area, which is negative if its corners run anticlockwise.
pub fn area([a, b, c, d]: Quad) -> f32 {
    (c - a).perp_dot(d - b) / 2.0
}

pub fn middle(quad: Quad) -> Vec2 {
    quad.iter().sum::<Vec2>() / 4.0
}

/// Returns the place of a cell's top left corner, in cells.
pub fn place_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.column() as f32, cell.row() as f32)
}

/// Maps a place in the unit square to its point in the picture, as a camera would if it saw that
/// square as this quad. Returns `None` beyond the horizon. `imageproc` is not used for this,
/// because its iteration never ends on some quads.
fn in_perspective([a, b, c, d]: Quad, place: Vec2) -> Option<Vec2> {
    let [depth_b, depth_d] = [(a - d).perp_dot(d - c), (b - c).perp_dot(a - b)]
        .map(|part| part / (b - c).perp_dot(d - c));
    let depth = 1.0 + place.x * (depth_b - 1.0) + place.y * (depth_d - 1.0);
    let point = a + (place.x * depth_b * (b - a) + place.y * depth_d * (d - a)) / depth;
    (depth > 0.0 && point.is_finite()).then_some(point)
}

/// The corners of a grid's cells. Each corner is placed by itself, so the mesh can follow a curved
/// page.
#[derive(Clone, Debug)]
pub struct Mesh {
    /// The number of cells on a side.
    pub size: i32,
    rows: Vec<Vec<Vec2>>,
}

impl Mesh {
    /// Makes a mesh from a function that gives the corner at each column and row.
    pub fn new(size: i32, corner: impl Fn(IVec2) -> Vec2) -> Self {
        let row = |y| (0..=size).map(|x| corner(IVec2::new(x, y))).collect();
        Self { size, rows: (0..=size).map(row).collect() }
    }

    /// Makes a mesh from the corners of blocks with `side` cells on a side: 3 for boxes, or `size`
    /// for the whole grid.
    pub fn of_blocks(size: i32, side: i32, corner: impl Fn(IVec2) -> Vec2) -> Self {
        Self::new(size, |index| {
            let block = index.min(IVec2::splat(size - 1)) / side;
            let quad = UNIT_SQUARE.map(|offset| corner(block + offset));
            in_perspective(quad, (index - block * side).as_vec2() / side as f32).unwrap_or(quad[0])
        })
    }

    /// Makes a mesh from the grid's outer corners.
    pub fn within(size: i32, border: Quad) -> Self {
        let by_row = [[border[0], border[1]], [border[3], border[2]]];
        Self::of_blocks(size, size, |index| by_row[index.y as usize][index.x as usize])
    }

    /// Makes a mesh from the corners of a 9×9 grid's middle box.
    pub fn around(middle_box: Quad) -> Option<Self> {
        let [a, b, c, d] =
            UNIT_SQUARE.map(|corner| in_perspective(middle_box, 3.0 * corner.as_vec2() - 1.0));
        Some(Self::within(9, [a?, b?, c?, d?]))
    }

    /// Returns the point in the picture for a place in the grid. The place is measured in cells,
    /// and may be outside the grid.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let cell = place.as_ivec2().clamp(IVec2::ZERO, IVec2::splat(self.size - 1));
        let ([a, b, c, d], Vec2 { x, y }) = (self.cell(cell), place - cell.as_vec2());
        a.lerp(b, x).lerp(d.lerp(c, x), y)
    }

    pub fn cells(&self) -> CellSet {
        CellSet::rectangle(Cell::FIRST, self.size as usize, self.size as usize)
    }

    pub fn cell(&self, index: IVec2) -> Quad {
        UNIT_SQUARE.map(|offset| self.corner(index + offset))
    }

    fn corner(&self, index: IVec2) -> Vec2 {
        self.rows[index.y as usize][index.x as usize]
    }

    pub fn border(&self) -> Quad {
        UNIT_SQUARE.map(|corner| self.corner(corner * self.size))
    }

    pub fn cell_side(&self) -> f32 {
        area(self.border()).abs().sqrt() / self.size as f32
    }

    /// Returns the largest distance, in cells, between matching corners of two meshes.
    pub fn cells_from(&self, other: &Self) -> f32 {
        let corners = self.rows.iter().flatten().zip(other.rows.iter().flatten());
        corners.map(|(own, other)| own.distance(*other)).fold(0.0, f32::max) / other.cell_side()
    }

    /// Returns this mesh turned by a quarter. A grid that lies a quarter turn anticlockwise in this
    /// mesh is upright in the new one.
    pub fn turned(&self) -> Self {
        Self::new(self.size, |index| self.corner(IVec2::new(index.y, self.size - index.x)))
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    /// A square seen so steeply that its bottom is twice as near as its top.
    const STEEP: Quad = [vec2(-1.0, 1.0), vec2(1.0, 1.0), vec2(2.0, 2.0), vec2(-2.0, 2.0)];

    #[test]
    fn a_mesh_has_its_border_and_its_middle_where_the_diagonals_cross() {
        let mesh = Mesh::within(9, STEEP);
        assert!(mesh.border().iter().zip(STEEP).all(|(own, given)| own.distance(given) < 1e-4));
        let middle = in_perspective(STEEP, Vec2::splat(0.5)).unwrap();
        assert!(middle.distance(vec2(0.0, 4.0 / 3.0)) < 1e-4, "{middle}");
    }

    #[test]
    fn a_box_whose_grid_would_reach_the_horizon_has_none() {
        assert!(Mesh::around(STEEP).is_none());
    }

    #[test]
    fn a_quad_that_no_camera_could_see_gives_no_point() {
        for corner in [STEEP[1], Vec2::NAN, Vec2::INFINITY] {
            let quad = [STEEP[0], STEEP[1], corner, STEEP[3]];
            assert_eq!(in_perspective(quad, Vec2::splat(0.5)), None, "{corner}");
        }
    }
}
