//! Finds the outlines in a picture that are about square. Any of them may be a cell, a box or a
//! grid's border.

use glam::Vec2;
use image::imageops::invert;
use imageproc::contours::find_contours;
use imageproc::contrast::adaptive_threshold;
use imageproc::geometry::contour_area;
use imageproc::point::Point;

use super::crossing::Lines;
use crate::vision::mesh::{Quad, area};
use crate::vision::pyramid::Level;

/// A pixel's background is the average of the pixels up to this far from it, across and down.
const SURROUNDINGS: u32 = 7;
/// A square's side needs this many pixels. The holes in letters are smaller.
const SHORTEST_SIDE: f32 = 9.0;

/// Returns the squares whose lines differ from their background by at least `contrast`.
pub fn seeds(level: &Level, lines: Lines, contrast: i32) -> Vec<Quad> {
    let mut grey = level.grey.clone();
    if lines == Lines::Light {
        invert(&mut grey);
    }
    let mut ink = adaptive_threshold(&grey, SURROUNDINGS, contrast);
    invert(&mut ink);
    let contours = find_contours::<i32>(&ink);
    let squares = contours.iter().filter_map(|contour| as_square(&contour.points));
    squares.map(|quad| quad.map(|corner| (corner + 0.5) / level.scale)).collect()
}

fn as_square(outline: &[Point<i32>]) -> Option<Quad> {
    if (outline.len() as f32) < 3.0 * SHORTEST_SIDE {
        return None;
    }
    let quad = corners(outline)?;
    let sides = [0, 1, 2, 3].map(|at| quad[at].distance(quad[(at + 1) % 4]));
    let [shortest, longest] =
        [f32::min, f32::max].map(|pick| sides.into_iter().fold(sides[0], pick));
    // This may be above 1, because a square with rounded corners bulges out of its quad.
    let fullness = contour_area(outline) as f32 / area(quad);
    let is_upright = area(quad) > 0.75 * shortest * longest;
    (shortest >= SHORTEST_SIDE && longest < 1.8 * shortest && is_upright)
        .then_some(quad)
        .filter(|_| (0.85..1.35).contains(&fullness))
}

/// Returns an outline's corners: the ends of its longest diagonal, and the points farthest from
/// that on each side.
fn corners(outline: &[Point<i32>]) -> Option<Quad> {
    let points = || outline.iter().map(|point| Vec2::new(point.x as f32, point.y as f32));
    let best = |score: &dyn Fn(Vec2) -> f32| points().max_by_key(|&point| score(point) as i64);
    let middle = points().sum::<Vec2>() / outline.len() as f32;
    let a = best(&|point| point.distance_squared(middle))?;
    let c = best(&|point| point.distance_squared(a))?;
    let (b, d) = (best(&|point| point.perp_dot(c - a))?, best(&|point| (c - a).perp_dot(point))?);
    let mut quad = [a, b, c, d];
    let rightward = |at: &usize| (quad[(at + 1) % 4] - quad[*at]).x as i64;
    let top_left = (0..4).max_by_key(rightward)?;
    quad.rotate_left(top_left);
    Some(quad)
}
