//! Outlines that are about square. Any of them may be a cell, a box or a frame.

use glam::Vec2;
use image::imageops::invert;
use imageproc::contours::find_contours;
use imageproc::contrast::adaptive_threshold;
use imageproc::geometry::contour_area;
use imageproc::point::Point;

use super::crossing::Lines;
use crate::vision::mesh::{Quad, area};
use crate::vision::pyramid::Level;

/// In pixels: how far around a pixel its background is taken from.
const SURROUNDINGS: u32 = 7;
/// In pixels. Letters have smaller holes.
const SHORTEST_SIDE: f32 = 9.0;

/// Those made by lines that differ from their background by `contrast`.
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
    // Rounded corners leave some of the outline outside the quad.
    let fullness = contour_area(outline) as f32 / area(quad);
    let is_upright = area(quad) > 0.75 * shortest * longest;
    (shortest >= SHORTEST_SIDE && longest < 1.8 * shortest && is_upright)
        .then_some(quad)
        .filter(|_| (0.85..1.35).contains(&fullness))
}

/// The ends of the longest diagonal, and the points farthest from it.
fn corners(outline: &[Point<i32>]) -> Option<Quad> {
    let points = || outline.iter().map(|it| Vec2::new(it.x as f32, it.y as f32));
    let best = |score: &dyn Fn(Vec2) -> f32| points().max_by_key(|&it| score(it) as i64);
    let middle = points().sum::<Vec2>() / outline.len() as f32;
    let a = best(&|it| it.distance_squared(middle))?;
    let c = best(&|it| it.distance_squared(a))?;
    let (b, d) = (best(&|it| it.perp_dot(c - a))?, best(&|it| (c - a).perp_dot(it))?);
    let mut quad = [a, b, c, d];
    let rightward = |at: &usize| (quad[(at + 1) % 4] - quad[*at]).x as i64;
    let top_left = (0..4).max_by_key(rightward)?;
    quad.rotate_left(top_left);
    Some(quad)
}
