//! Where a grid's cells lie in a picture.

use std::array::from_fn;

use glam::{IVec2, Vec2};
use imageproc::geometric_transformations::Projection;

/// Clockwise from the top left.
pub type Quad = [Vec2; 4];

pub const UNIT_SQUARE: [IVec2; 4] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y];

/// Negative if the corners run anticlockwise.
pub fn area([a, b, c, d]: Quad) -> f32 {
    (c - a).perp_dot(d - b) / 2.0
}

/// The point at a place in the unit square, as a camera would see that square on the quad.
fn in_perspective(quad: Quad, place: Vec2) -> Option<Vec2> {
    let square = UNIT_SQUARE.map(|corner| corner.as_vec2().into());
    let projection = Projection::from_control_points(square, quad.map(Into::into))?;
    Some((projection * <(f32, f32)>::from(place)).into())
}

/// The 10×10 corners of the cells, by row. Each is free, so the mesh can follow a curved page.
#[derive(Clone, Debug)]
pub struct Mesh([[Vec2; 10]; 10]);

impl Mesh {
    /// From each corner's column and row.
    pub fn new(corner: impl Fn(IVec2) -> Vec2) -> Self {
        Self(from_fn(|y| from_fn(|x| corner(IVec2::new(x as i32, y as i32)))))
    }

    /// From the corners of blocks of so many cells a side: 3 for boxes, or 9 for the frame.
    pub fn of_blocks(side: i32, corner: impl Fn(IVec2) -> Vec2) -> Self {
        Self::new(|index| {
            let block = index.min(IVec2::splat(8)) / side;
            let quad = UNIT_SQUARE.map(|offset| corner(block + offset));
            in_perspective(quad, (index - block * side).as_vec2() / side as f32).unwrap_or(quad[0])
        })
    }

    pub fn within(frame: Quad) -> Self {
        let by_row = [[frame[0], frame[1]], [frame[3], frame[2]]];
        Self::of_blocks(9, |index| by_row[index.y as usize][index.x as usize])
    }

    pub fn around(middle_box: Quad) -> Self {
        let corner = |it: IVec2| in_perspective(middle_box, 3.0 * it.as_vec2() - 1.0);
        Self::within(UNIT_SQUARE.map(|it| corner(it).unwrap_or(middle_box[0])))
    }

    /// A place is measured in cells, and may be outside the grid.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let cell = place.as_ivec2().clamp(IVec2::ZERO, IVec2::splat(8));
        let ([a, b, c, d], Vec2 { x, y }) = (self.cell(cell), place - cell.as_vec2());
        a.lerp(b, x).lerp(d.lerp(c, x), y)
    }

    pub fn cell(&self, index: IVec2) -> Quad {
        UNIT_SQUARE.map(|offset| self.corner(index + offset))
    }

    fn corner(&self, index: IVec2) -> Vec2 {
        self.0[index.y as usize][index.x as usize]
    }

    pub fn frame(&self) -> Quad {
        UNIT_SQUARE.map(|corner| self.corner(corner * 9))
    }

    pub fn cell_side(&self) -> f32 {
        area(self.frame()).abs().sqrt() / 9.0
    }

    /// How far the corners of their frames are apart at most.
    pub fn cells_from(&self, other: &Self) -> f32 {
        let corners = self.frame().into_iter().zip(other.frame());
        corners.map(|(own, other)| own.distance(other)).fold(0.0, f32::max) / other.cell_side()
    }

    /// The mesh that shows upright what this one shows turned anticlockwise once.
    pub fn turned(&self) -> Self {
        Self::new(|index| self.corner(IVec2::new(index.y, 9 - index.x)))
    }
}
