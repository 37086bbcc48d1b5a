//! Grows a lattice: the crossings of lines in rows and columns, found outward from one square (the
//! seed) for as far as the lines go on.

use std::collections::{BTreeMap, VecDeque};

use glam::{Affine2, IVec2, Mat3, Vec2};

use super::crossing::{self, Crossing, Lines};
use super::line::Line;
use crate::vision::mesh::{Quad, UNIT_SQUARE, area};
use crate::vision::pyramid::Pyramid;

/// A lattice grows at most this many squares from its seed, which is enough to tell that a grid is
/// larger than 9×9.
const FARTHEST: i32 = 16;

pub struct Lattice {
    /// The crossings, by column and row. The seed's top left corner is at 0, 0.
    crossings: BTreeMap<[i32; 2], Crossing>,
}

impl Lattice {
    /// Grows a lattice from a seed. Returns `None` unless lines cross at three or more of the
    /// seed's corners.
    pub fn grown(picture: &Pyramid, lines: Lines, seed: Quad) -> Option<Self> {
        let outline = || UNIT_SQUARE.into_iter().zip(seed);
        let find = |index| crossing::find(picture, lines, fitted(outline(), index));
        let corners =
            UNIT_SQUARE.into_iter().filter_map(|corner| Some((corner.into(), find(corner)?)));
        let mut lattice = Self { crossings: corners.collect() };
        (lattice.crossings.len() >= 3).then(|| {
            lattice.grow(picture, lines, area(seed));
            lattice
        })
    }

    fn grow(&mut self, picture: &Pyramid, lines: Lines, seed_area: f32) {
        let neighbours =
            |index| [IVec2::X, IVec2::Y, -IVec2::X, -IVec2::Y].map(|step| index + step);
        let mut due: VecDeque<IVec2> = self.indices().flat_map(neighbours).collect();
        while let Some(index) = due.pop_front() {
            if self.crossing(index).is_some() || index.abs().max_element() > FARTHEST {
                continue;
            }
            let around = self.around(index);
            let square = around.matrix2.determinant();
            if (0.3..3.5).contains(&(square / seed_area))
                && picture.overhang(around.translation) < 0.2 * square.sqrt()
                && let Some(crossing) = crossing::find(picture, lines, around)
            {
                self.crossings.insert(index.into(), crossing);
                due.extend(neighbours(index));
            }
        }
    }

    pub fn indices(&self) -> impl Iterator<Item = IVec2> + Clone {
        self.crossings.keys().map(|&index| index.into())
    }

    fn crossing(&self, index: IVec2) -> Option<&Crossing> {
        self.crossings.get(&index.to_array())
    }

    fn points(&self) -> impl Iterator<Item = (IVec2, Vec2)> {
        self.crossings.iter().map(|(&index, crossing)| (index.into(), crossing.point))
    }

    fn around(&self, index: IVec2) -> Affine2 {
        fitted(self.points(), index)
    }

    /// Returns the point where the lines of an index's row and column meet. A line with too few
    /// crossings near the index is estimated from the other crossings around it.
    pub fn point(&self, index: IVec2) -> Vec2 {
        let around = self.around(index);
        let [row, column] = [0, 1].map(|axis| {
            let in_line = self.points().filter(|(other, _)| other[1 - axis] == index[1 - axis]);
            let crossings: Vec<_> =
                in_line.map(|(other, point)| ((other - index)[axis], point)).collect();
            let along = around.matrix2.col(axis);
            Line::fitted(&crossings, along.length()).unwrap_or(Line::new(around.translation, along))
        });
        row.meeting(column)
    }

    /// Returns the contrast of the line from an index to the next: across for axis 0, or down for
    /// axis 1.
    pub fn edge(&self, index: IVec2, axis: usize) -> f32 {
        let arm = |index, way: usize| {
            self.crossing(index).map_or(0.0, |crossing| crossing.arms[axis][way])
        };
        arm(index, 1).max(arm(index + IVec2::AXES[axis], 0))
    }

    /// Whether a quad is one of the lattice's squares.
    pub fn has_square(&self, quad: Quad) -> bool {
        let is_near = |a: Vec2, b: Vec2| a.distance_squared(b) < 0.1 * area(quad);
        let is_at = |index, point| {
            self.crossing(index).is_some_and(|crossing| is_near(crossing.point, point))
        };
        let starts = self.points().filter(|&(_, point)| is_near(point, quad[0]));
        starts.into_iter().any(|(index, _)| is_at(index + IVec2::ONE, quad[2]))
    }
}

/// Fits a map from offsets around an index to points in the picture. The known points nearest to
/// the index count most.
fn fitted(known: impl Iterator<Item = (IVec2, Vec2)>, index: IVec2) -> Affine2 {
    let (mut moments, mut sums) = (Mat3::ZERO, Mat3::ZERO);
    for (other, point) in known {
        let place = (other - index).as_vec2();
        let weighted = place.extend(1.0) / (1.0 + place.length_squared()).powi(3);
        let times = |point: Vec2| Mat3::from_cols(weighted * point.x, weighted * point.y, weighted);
        moments += times(place);
        sums += times(point);
    }
    Affine2::from_mat3((moments.as_dmat3().inverse() * sums.as_dmat3()).transpose().as_mat3())
}
