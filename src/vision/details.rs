//! Asks the second of the two networks for a cell's *details*: its small digits, which are notes or
//! a sum's figures, and the lines of a cage along its sides.
//!
//! The network answers for each *spot* of a patch. The spots that point to the same middle are one
//! digit. Places are in cells, from the cell's top left corner.

use std::array::from_fn;
use std::sync::LazyLock;

use glam::Vec2;
use image::RgbImage;

use super::mesh::{Mesh, place_of};
use super::network::{Network, chances, colours, mean_and_deviation};
use super::pyramid::Pyramid;
use super::straightened::{CELL, MARGIN, PATCH, Straightened};
use crate::engine::Cell;

/// The number of spots across and down, as in `training/labels.py`.
const SPOTS: usize = 16;
/// The distance between two spots, in cells.
const STRIDE: f32 = (PATCH as usize / SPOTS) as f32 / CELL as f32;
/// The indices of a spot's outputs. The figures 0 to 9 come first.
const NO_DIGIT: usize = 10;
const WAY_TO_MIDDLE: usize = 11;
const HEIGHT: usize = 13;
const LINE_ACROSS: usize = 14;
const OUTPUTS: usize = 16;
/// A spot that is less likely than this to lie on a digit is ignored.
const FAINTEST: f32 = 0.05;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("weights/details.bin")));

#[derive(Clone, Debug, Default)]
pub struct Details {
    pub digits: Vec<SmallDigit>,
    /// The probability of a cage's line along each side: `[[left, right], [top, bottom]]`.
    pub cage_lines: [[f32; 2]; 2],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SmallDigit {
    pub middle: Vec2,
    pub height: f32,
    /// The probability that there is a digit here at all.
    pub presence: f32,
    /// The probabilities of the figures 0 to 9, given that there is one.
    pub chances: [f32; 10],
}

impl SmallDigit {
    pub fn is_there(&self) -> bool {
        self.presence > 0.5
    }

    pub fn likeliest(&self) -> usize {
        (0..10).max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b])).unwrap_or(0)
    }

    /// Returns the probability that there is a digit here, and that it is the likeliest figure.
    pub fn certainty(&self) -> f32 {
        self.presence * self.chances[self.likeliest()]
    }

    /// Whether a place lies on the digit or just beside it.
    pub fn covers(&self, place: Vec2) -> bool {
        let reach = self.height * Vec2::new(0.45, 0.55) + 0.03;
        (place - self.middle).abs().cmplt(reach).all()
    }

    fn at_spot(index: usize, outputs: &[f32]) -> Self {
        let spot = Vec2::new((index % SPOTS) as f32, (index / SPOTS) as f32) + 0.5;
        let way = Vec2::from_slice(&outputs[WAY_TO_MIDDLE..]);
        Self {
            middle: (spot + way) * STRIDE - MARGIN as f32 / CELL as f32,
            height: outputs[HEIGHT] * STRIDE,
            presence: 1.0 - chances::<{ NO_DIGIT + 1 }>(outputs)[NO_DIGIT],
            chances: chances(outputs),
        }
    }

    /// Two digits side by side are half their height apart or more.
    fn is_same_as(&self, other: &Self) -> bool {
        let reach = if self.likeliest() == other.likeliest() { 0.4 } else { 0.3 };
        ((self.middle - other.middle) * Vec2::new(1.0, 0.7)).length() < reach * self.height
    }

    fn average(spots: &[Self]) -> Self {
        let total: f32 = spots.iter().map(|spot| spot.presence).sum();
        let mean = |value: &dyn Fn(&Self) -> f32| {
            spots.iter().map(|spot| value(spot) * spot.presence).sum::<f32>() / total
        };
        Self {
            middle: Vec2::from_array(from_fn(|axis| mean(&|spot| spot.middle[axis]))),
            height: mean(&|spot| spot.height),
            presence: spots[0].presence,
            chances: from_fn(|figure| mean(&|spot| spot.chances[figure])),
        }
    }
}

impl Details {
    pub fn new(patch: &RgbImage) -> Self {
        let outputs = NETWORK.run(levelled(patch), PATCH as usize);
        let (spots, _) = outputs.as_chunks::<OUTPUTS>();
        let cage_lines = from_fn(|axis| from_fn(|end| cage_line(spots, axis, end)));
        Self { digits: small_digits(spots), cage_lines }
    }

    /// Finds the small digits in one corner of a cell, magnified. The corner is a place such as (0, 0).
    pub fn magnified(picture: &Pyramid, mesh: &Mesh, cell: Cell, corner: Vec2, zoom: f32) -> Self {
        let in_cell = |place: Vec2| corner + (place - corner) / zoom;
        let part = Mesh::new(1, |index| mesh.point(place_of(cell) + in_cell(index.as_vec2())));
        let mut details = Self::new(&Straightened::sharp(picture, &part).patch(Cell::FIRST));
        for digit in &mut details.digits {
            (digit.middle, digit.height) = (in_cell(digit.middle), digit.height / zoom);
        }
        details
    }

    /// The small digits that are more likely there than not.
    pub fn found(&self) -> impl Iterator<Item = &SmallDigit> + Clone {
        self.digits.iter().filter(|digit| digit.is_there())
    }
}

fn small_digits(spots: &[[f32; OUTPUTS]]) -> Vec<SmallDigit> {
    let all = spots.iter().enumerate().map(|(index, outputs)| SmallDigit::at_spot(index, outputs));
    let mut likely: Vec<SmallDigit> = all.filter(|spot| spot.presence > FAINTEST).collect();
    likely.sort_by(|a, b| b.presence.total_cmp(&a.presence));
    let mut groups: Vec<Vec<SmallDigit>> = Vec::new();
    for spot in likely {
        match groups.iter_mut().find(|group| group[0].is_same_as(&spot)) {
            Some(group) => group.push(spot),
            None => groups.push(vec![spot]),
        }
    }
    let is_in_cell = |digit: &SmallDigit| (digit.middle - 0.5).abs().max_element() < 0.5;
    let digits = groups.iter().map(|group| SmallDigit::average(group));
    digits.filter(is_in_cell).collect()
}

/// Averages along the middle of a side, since a line may turn a corner near either end.
fn cage_line(spots: &[[f32; OUTPUTS]], axis: usize, end: usize) -> f32 {
    let (along, depths) = (6..12, 1..4);
    let chance = |along: usize, depth: usize| {
        let across = if end == 0 { depth } else { SPOTS - 1 - depth };
        let (row, column) = if axis == 0 { (along, across) } else { (across, along) };
        1.0 / (1.0 + (-spots[row * SPOTS + column][LINE_ACROSS + 1 - axis]).exp())
    };
    let strongest = |along| depths.clone().map(|depth| chance(along, depth)).fold(0.0, f32::max);
    along.clone().map(strongest).sum::<f32>() / along.len() as f32
}

/// Scales a patch's pixels by its mean and contrast. This must match `levelled` in
/// `training/network.py`.
fn levelled(patch: &RgbImage) -> Vec<f32> {
    let pixels = colours(patch);
    let (mean, deviation) = mean_and_deviation(pixels.iter());
    pixels.iter().flat_map(|&pixel| ((pixel - mean) / (12.0 + deviation)).to_array()).collect()
}
