//! Asks the first of the two networks what a cell holds.

use std::array::from_fn;
use std::sync::LazyLock;

use image::RgbImage;
use image::imageops::{crop_imm, thumbnail};

use super::network::{Network, chances, colours, mean_and_deviation};
use crate::engine::Digit;

/// The input's side, in pixels.
const SIDE: u32 = 32;
/// The indices of the network's outputs, as in `training/labels.py`. The digits 1 to 9 are at their
/// own values, and `TURNED` is the first of three for a digit that is not upright.
const BLANK: usize = 0;
const NOTES: usize = 10;
const NO_CELL: usize = 11;
const TURNED: usize = 12;
const CLASSES: usize = 15;
/// The log-odds of being handwritten for a digit that is known to be printed.
const PRINTED: f32 = -6.0;
/// A cell is looked at again if its likeliest reading has less than this probability.
const DOUBTFUL: f32 = 0.75;
/// Each further look leaves out this many pixels of the patch's width and of its height.
const CROPPED: u32 = 4;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::read(include_bytes!("weights/cells.bin")));

/// The network's probabilities for what one cell holds.
#[derive(Clone, Copy, Debug)]
pub struct Prediction {
    classes: [f32; CLASSES],
    /// The log-odds that the cell's digit is handwritten.
    pub handwritten: f32,
}

impl Prediction {
    pub fn new(patch: &RgbImage) -> Self {
        let outputs = NETWORK.run(normalised(&thumbnail(patch, SIDE, SIDE)), SIDE as usize);
        Self { classes: chances(&outputs), handwritten: outputs[CLASSES] }
    }

    /// Whether the cell seems to hold no notes, and no one digit or blank is clearly the likeliest.
    pub fn is_doubtful(&self) -> bool {
        self.chance_of(self.likeliest()) <= DOUBTFUL && self.chance_of_notes() <= 0.5
    }

    /// Looks at a doubtful digit four more times, each a little closer and off centre, and takes the
    /// geometric mean. A thin stroke that one shrinking blurs away often survives the others.
    pub fn reconsidered(self, patch: &RgbImage) -> Self {
        let side = patch.width() - CROPPED;
        let corners = [(0, 0), (CROPPED, 0), (0, CROPPED), (CROPPED, CROPPED)];
        let closer = corners.map(|(x, y)| Self::new(&crop_imm(patch, x, y, side, side).to_image()));
        let looks = [&closer[..], &[self]].concat();
        let mean_logarithms: [f32; CLASSES] = from_fn(|class| {
            let logarithms = looks.iter().map(|look| look.classes[class].max(1e-9).ln());
            logarithms.sum::<f32>() / looks.len() as f32
        });
        Self { classes: chances(&mean_logarithms), ..self }
    }

    /// Makes the prediction for a cell that is known to have no digit.
    pub fn blank() -> Self {
        Self::printed(from_fn(|class| f32::from(class == BLANK)))
    }

    /// Makes the prediction for a printed digit from the probabilities of a blank and of 1 to 9.
    pub fn printed(chances: [f32; 10]) -> Self {
        Self {
            classes: from_fn(|class| chances.get(class).copied().unwrap_or(0.0)),
            handwritten: PRINTED,
        }
    }

    /// Counts a digit that a small grid cannot have as a sign that this is no cell of it.
    pub fn up_to(mut self, highest: usize) -> Self {
        for class in highest + 1..NOTES {
            self.classes[NO_CELL] += std::mem::take(&mut self.classes[class]);
        }
        self
    }

    /// Returns the probability that the cell holds this digit, or no digit, given that it is a cell
    /// and is upright.
    pub fn chance_of(&self, digit: Option<Digit>) -> f32 {
        let own = digit.map_or(self.classes[BLANK] + self.classes[NOTES], |digit| {
            self.classes[usize::from(digit.value())]
        });
        own / self.classes[..NO_CELL].iter().sum::<f32>().max(f32::MIN_POSITIVE)
    }

    pub fn likeliest(&self) -> Option<Digit> {
        let better =
            |best, next| if self.chance_of(next) > self.chance_of(best) { next } else { best };
        Digit::all().map(Some).fold(None, better)
    }

    /// Returns the probability of the likeliest upright digit.
    pub fn certainty(&self) -> f32 {
        self.classes[1..NOTES].iter().copied().fold(0.0, f32::max)
    }

    /// Returns the probability that the cell has only small digits, which may be a cage's sum.
    pub fn chance_of_notes(&self) -> f32 {
        self.classes[NOTES]
    }

    pub fn chance_of_no_cell(&self) -> f32 {
        self.classes[NO_CELL]
    }

    /// Returns the probability that the cell holds a digit that is turned anticlockwise by this
    /// many quarters, from 0 to 3.
    pub fn chance_of_turns(&self, turns: usize) -> f32 {
        if turns == 0 {
            self.classes[1..NOTES].iter().sum()
        } else {
            self.classes[TURNED + turns - 1]
        }
    }
}

/// Scales a patch's pixels by the mean and contrast of its middle. This must match `normalised` in
/// `training/network.py`.
fn normalised(patch: &RgbImage) -> Vec<f32> {
    let pixels = colours(patch);
    let middle = pixels.chunks(SIDE as usize).skip(7).take(18).flat_map(|row| &row[7..25]);
    let (mean, deviation) = mean_and_deviation(middle);
    let unit = deviation + 3.0 + 0.01 * mean.element_sum();
    let scaled = pixels.iter().flat_map(|&pixel| ((pixel - mean) / unit).to_array());
    scaled.map(|value| value.clamp(-4.0, 4.0)).collect()
}
