//! Finds exactly where two lines cross, near where they are expected to.

use std::array::from_fn;

use glam::{Affine2, Vec2};

use crate::vision::pyramid::{Level, Pyramid};

/// Whether the grid's lines are darker or lighter than their background. Gaps between tiles count
/// as lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    Dark,
    Light,
}

#[derive(Clone, Copy)]
pub struct Crossing {
    pub point: Vec2,
    /// The contrast of the line to each neighbouring crossing, or 0 where there is none. The order
    /// is `[[left, right], [up, down]]`.
    pub arms: [[f32; 2]; 2],
}

/// A line is looked for in steps of this fraction of a cell.
const STEP: f32 = 1.0 / 32.0;
/// A line may be this many steps from where it is expected.
const REACH: usize = 8;
/// The background is sampled this many steps to each side, for a thin line and for a thick one.
const FLANKS: [usize; 2] = [2, 4];
const SIDE: usize = REACH + FLANKS[1];
/// A line must differ from its background by this many grey levels.
const FAINTEST: f32 = 1.5;

/// The contrast of a line at each step from `-REACH` to `REACH`.
type Profile = [f32; 2 * REACH + 1];

/// Finds the crossing near an expected one. `around` maps an offset in cells from the expected
/// crossing to a point in the picture.
pub fn find(picture: &Pyramid, lines: Lines, around: Affine2) -> Option<Crossing> {
    let (across, down) = (around.x_axis, around.y_axis);
    let level = picture.level(across.length().max(down.length()), 1.4 / STEP);
    let line = |along: Vec2, aside: Vec2| {
        let [back, forward] =
            [-along, along].map(|along| arm(level, lines, around.translation, along, aside));
        let offset = |at: usize| (at as f32 - REACH as f32) * STEP;
        let score = |&at: &usize| (back[at] + forward[at]) * (1.0 - 10.0 * offset(at).powi(2));
        let best = (0..back.len()).max_by(|a, b| score(a).total_cmp(&score(b)))?;
        // A thick line is about as strong all across, so its best step may be off centre. Its
        // middle is taken as an average of the steps around that one.
        let near = || best.saturating_sub(2)..back.len().min(best + 3);
        let weight = |at: usize| (back[at] + forward[at]).powi(2);
        let middle = || {
            near().map(|at| weight(at) * offset(at)).sum::<f32>() / near().map(weight).sum::<f32>()
        };
        (score(&best) > 0.0).then(|| (aside * middle(), [back[best], forward[best]]))
    };
    let (row, column) = (line(across, down)?, line(down, across)?);
    Some(Crossing { point: around.translation + row.0 + column.0, arms: [row.1, column.1] })
}

/// Measures the contrast of the line from a crossing to one neighbour, at each sideways offset.
///
/// Four stretches of the line are sampled. The weakest gives the result, which is 0 if that stretch
/// is faint or far weaker than the strongest. So the stroke of a letter is not taken for a line.
/// Nor is a row of three digits in a box, because two of the stretches fall in its gaps.
fn arm(level: &Level, lines: Lines, start: Vec2, along: Vec2, aside: Vec2) -> Profile {
    let stretches = [0.22, 0.33, 0.67, 0.78].map(|part| {
        let darkness: [f32; 2 * SIDE + 1] = from_fn(|at| {
            let middle = start + along * part + aside * (at as f32 - SIDE as f32) * STEP;
            let samples = [-0.05, 0.0, 0.05].map(|by| level.brightness(middle + along * by));
            samples.iter().sum::<f32>() / if lines == Lines::Dark { -3.0 } else { 3.0 }
        });
        ridges(&darkness)
    });
    from_fn(|at| {
        let [a, b, c, d] = stretches.each_ref().map(|stretch| stretch[at]);
        let weakest = a.min(b).min(c).min(d);
        if weakest > FAINTEST.max(0.3 * a.max(b).max(c).max(d)) { weakest } else { 0.0 }
    })
}

/// Returns how far each value stands above its background on both sides.
fn ridges(values: &[f32; 2 * SIDE + 1]) -> Profile {
    from_fn(|at| {
        let at = at + SIDE - REACH;
        let [thin, thick] = FLANKS.map(|by| values[at] - values[at - by].max(values[at + by]));
        thin.max(thick)
    })
}
