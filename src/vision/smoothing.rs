//! Puts a *mesh* (the corners of a grid's cells) back on the grid's own lines, where a cage's line or
//! a column of notes has drawn some corners off them. Small digits need it more exact than large ones.

use glam::{IVec2, Vec2, Vec3};

use super::mesh::Mesh;
use super::pyramid::Pyramid;
use super::statistics::median;
use super::straightened::{CELL, Straightened};

/// A corner that is this fraction of a cell off a surface counts half.
const SLACK: f32 = 0.03;
/// A surface of a higher degree must bring the typical corner this much nearer, in cells, since it
/// could follow the stray ones.
const GAIN: f32 = 0.008;
/// A line is looked for this many pixels from where the mesh has it.
const REACH: i32 = 8;
/// A cage's lines are at most this many pixels from the grid's.
const CAGE_INSET: i32 = 9;
/// The border has a cage's line on one side only, so its corners count this little.
const BORDER_WEIGHT: f32 = 0.02;

pub fn evened(mesh: &Mesh) -> Mesh {
    smoothed(mesh.size, |index| mesh.point(index.as_vec2()), 1.0)
}

/// In a killer most corners may be astray, so each is looked for again.
pub fn between_cage_lines(picture: &Pyramid, mesh: &Mesh) -> Mesh {
    let rough = evened(mesh);
    let straightened = Straightened::new(picture, &rough);
    let is_inner = |index: IVec2| index.min_element() > 0 && index.max_element() < mesh.size;
    let corner = |index: IVec2| {
        let shift = |axis| {
            if is_inner(index) {
                middle_of_lines(&straightened, index.as_vec2(), axis)
            } else {
                0.0
            }
        };
        rough.point(index.as_vec2() + Vec2::new(shift(0), shift(1)))
    };
    smoothed(mesh.size, corner, BORDER_WEIGHT)
}

/// Finds how far from a corner, in cells along an axis, the lines that cross that axis are most
/// symmetric. That is where the grid's line is, whether or not cages' lines run on both sides of it.
fn middle_of_lines(picture: &Straightened, corner: Vec2, axis: usize) -> f32 {
    let colour = |pixel: i32| {
        let start = corner + Vec2::AXES[axis] * (pixel as f32 + 0.5) / CELL as f32;
        // These stretches of the two edges at the corner are clear of any sum.
        let along = (-30..-10).chain(22..42).map(|pixel| pixel as f32 / CELL as f32);
        along.map(|along| picture.colour(start + Vec2::AXES[1 - axis] * along)).sum::<Vec3>()
    };
    let colours: Vec<Vec3> =
        (-REACH - CAGE_INSET - 2..REACH + CAGE_INSET + 2).map(colour).collect();
    let bends: Vec<f32> =
        colours.windows(5).map(|five| (2.0 * five[2] - five[0] - five[4]).length()).collect();
    // Each window has an even or an odd length, so that the middle is found to half a pixel.
    let symmetry = |doubled: i32| {
        let (start, end) =
            ((doubled + 2 * REACH + 1) / 2, (doubled + 2 * REACH) / 2 + 2 * CAGE_INSET);
        let window = &bends[start as usize..end as usize];
        let mirrored: f32 = window.iter().zip(window.iter().rev()).map(|(a, b)| a * b).sum();
        (mirrored + 1.0) * (1.0 - 0.01 * doubled.abs() as f32)
    };
    let best = (-2 * REACH..=2 * REACH).max_by(|&a, &b| symmetry(a).total_cmp(&symmetry(b)));
    best.unwrap_or(0) as f32 / 2.0 / CELL as f32
}

/// Moves corners onto the simplest surface that fits them: a flat one seen from straight ahead, a
/// tilted one, or a curved one.
fn smoothed(size: i32, corner: impl Fn(IVec2) -> Vec2, border_weight: f32) -> Mesh {
    let indices = || (0..=size).flat_map(|y| (0..=size).map(move |x| IVec2::new(x, y)));
    let places: Vec<Vec2> =
        indices().map(|index| 2.0 * index.as_vec2() / size as f32 - 1.0).collect();
    let points: Vec<Vec2> = indices().map(corner).collect();
    let trust: Vec<f32> = places
        .iter()
        .map(|place| if place.abs().max_element() < 0.99 { 1.0 } else { border_weight })
        .collect();
    let mesh_of = |points: &[Vec2]| {
        Mesh::new(size, |index| points[(index.y * (size + 1) + index.x) as usize])
    };
    let cell = mesh_of(&points).cell_side();
    let fit = |degree| {
        let (mut surface, mut errors) = (Vec::new(), vec![0.0; points.len()]);
        for _ in 0..8 {
            let weight = |(error, trust): (&f32, &f32)| trust / (1.0 + (error / SLACK).powi(2));
            surface = polynomial(
                &places,
                &points,
                &errors.iter().zip(&trust).map(weight).collect::<Vec<_>>(),
                degree,
            );
            errors = surface.iter().zip(&points).map(|(a, b)| a.distance(*b) / cell).collect();
        }
        let trusted = errors.iter().zip(&trust).filter(|(_, trust)| **trust == 1.0);
        (median(trusted.map(|(error, _)| *error)), surface)
    };
    let highest_degree = if size < 9 { 2 } else { 3 };
    let (_, best) = (2..=highest_degree)
        .map(fit)
        .fold(fit(1), |best, next| if next.0 + GAIN < best.0 { next } else { best });
    mesh_of(&best)
}

/// Fits a polynomial in the places to the points by weighted least squares, and returns its values.
/// Its terms are made orthogonal one by one, so that each can be fitted by itself.
fn polynomial(places: &[Vec2], points: &[Vec2], weights: &[f32], degree: i32) -> Vec<Vec2> {
    let dot = |a: &[f32], b: &[f32]| {
        a.iter().zip(b).zip(weights).map(|((a, b), weight)| a * b * weight).sum::<f32>()
    };
    let mut terms: Vec<Vec<f32>> = Vec::new();
    let mut surface = vec![Vec2::ZERO; points.len()];
    for (across, down) in
        (0..=degree).flat_map(|total| (0..=total).map(move |down| (total - down, down)))
    {
        let mut term: Vec<f32> =
            places.iter().map(|place| place.x.powi(across) * place.y.powi(down)).collect();
        for earlier in &terms {
            let overlap = dot(&term, earlier) / dot(earlier, earlier);
            term = term.iter().zip(earlier).map(|(own, other)| own - overlap * other).collect();
        }
        let parts = points
            .iter()
            .zip(&term)
            .zip(weights)
            .map(|((point, value), weight)| point * value * weight);
        let factor = parts.sum::<Vec2>() / dot(&term, &term);
        for (point, value) in surface.iter_mut().zip(&term) {
            *point += factor * value;
        }
        terms.push(term);
    }
    surface
}
