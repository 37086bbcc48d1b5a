//! Fits a straight line through the crossings along one grid line, which evens out the error in
//! each of them.

use glam::Vec2;

/// A crossing that is this fraction of a cell off the line counts half.
const SLACK: f32 = 0.04;

#[derive(Clone, Copy)]
pub struct Line {
    point: Vec2,
    direction: Vec2,
}

impl Line {
    pub fn new(point: Vec2, along: Vec2) -> Self {
        Self { point, direction: along.normalize_or(Vec2::X) }
    }

    /// Fits a line near one place, or returns `None` if fewer than three crossings are near it.
    /// Each crossing comes with its signed distance from that place, in cells, and `cell` is a
    /// cell's side in pixels. A page may bend, so the nearer crossings count most.
    pub fn fitted(crossings: &[(i32, Vec2)], cell: f32) -> Option<Self> {
        let nearness = |distance: i32| (1.0 + (distance * distance) as f32 / 6.0).powi(-2);
        let first = Self::through(crossings, |distance, _| nearness(distance));
        let refitted = |line: Self, _| {
            let doubt = |point| 1.0 + (line.offset(point) / (SLACK * cell)).powi(2);
            Self::through(crossings, |distance, point| nearness(distance) / doubt(point))
        };
        let near = crossings.iter().filter(|(distance, _)| distance.abs() <= 4).count();
        (near >= 3).then(|| (0..4).fold(first, refitted))
    }

    fn through(crossings: &[(i32, Vec2)], weight: impl Fn(i32, Vec2) -> f32) -> Self {
        let weighted =
            || crossings.iter().map(|&(at, point)| (at as f32, point, weight(at, point)));
        let total: f32 = weighted().map(|(.., weight)| weight).sum();
        let point = weighted().map(|(_, point, weight)| point * weight).sum::<Vec2>() / total;
        Self::new(
            point,
            weighted().map(|(at, crossing, weight)| (crossing - point) * at * weight).sum(),
        )
    }

    fn offset(self, point: Vec2) -> f32 {
        self.direction.perp_dot(point - self.point)
    }

    pub fn meeting(self, other: Self) -> Vec2 {
        self.point
            + self.direction * other.offset(self.point) / self.direction.perp_dot(other.direction)
    }
}
