//! A small convolutional network that says what a cell holds. `training/` makes its weights.

use std::array::from_fn;
use std::sync::LazyLock;

use glam::Vec3;
use image::RgbImage;
use image::imageops::thumbnail;
use wide::f32x8;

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

static LAYERS: LazyLock<Vec<Convolution>> = LazyLock::new(|| {
    let mut file = &include_bytes!("weights.bin")[..];
    std::iter::from_fn(|| Convolution::read(&mut file)).collect()
});

/// The network's probabilities for what one cell holds.
#[derive(Clone, Copy, Debug)]
pub struct Prediction {
    classes: [f32; CLASSES],
    /// The log-odds that the cell's digit is handwritten.
    pub handwritten: f32,
}

impl Prediction {
    pub fn new(patch: &RgbImage) -> Self {
        let input = normalised(&thumbnail(patch, SIDE, SIDE));
        let (outputs, _) = LAYERS.iter().fold((input, SIDE as usize), |(values, side), layer| {
            layer.apply(&values, side, !std::ptr::eq(layer, &LAYERS[LAYERS.len() - 1]))
        });
        let highest = outputs[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES] = from_fn(|class| (outputs[class] - highest).exp());
        let total: f32 = odds.iter().sum();
        Self { classes: odds.map(|odds| odds / total), handwritten: outputs[CLASSES] }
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
    let pixels: Vec<Vec3> =
        patch.pixels().map(|pixel| Vec3::from(pixel.0.map(f32::from))).collect();
    let middle = || pixels.chunks(SIDE as usize).skip(7).take(18).flat_map(|row| &row[7..25]);
    let count = middle().count() as f32;
    let mean = middle().sum::<Vec3>() / count;
    let variance = middle().map(|pixel| pixel.distance_squared(mean)).sum::<f32>() / count / 3.0;
    let unit = variance.sqrt() + 3.0 + 0.01 * mean.element_sum();
    let scaled = pixels.iter().flat_map(|&pixel| ((pixel - mean) / unit).to_array());
    scaled.map(|value| value.clamp(-4.0, 4.0)).collect()
}

/// One layer of the network. Its input and output are square, and are ordered by row, column and
/// channel.
struct Convolution {
    size: usize,
    stride: usize,
    padding: usize,
    inputs: usize,
    /// The output channels in groups of eight. Each group has its biases, and its weights by row,
    /// column and input channel.
    groups: Vec<(f32x8, Vec<f32x8>)>,
}

impl Convolution {
    /// Reads the next layer from the file, in the format that `packed` in `training/network.py`
    /// writes.
    fn read(file: &mut &[u8]) -> Option<Self> {
        let shape: [u8; 5] = file.split_off(..5)?.try_into().ok()?;
        let [size, stride, padding, inputs, outputs] = shape.map(usize::from);
        let (floats, _) = file.split_off(..8 * outputs)?.as_chunks();
        let weights = file.split_off(..size * size * inputs * outputs)?;
        let eight =
            |first: usize| f32x8::from_array(from_fn(|at| f32::from_le_bytes(floats[first + at])));
        let group = |first: usize| {
            let widened =
                |row: &[u8]| f32x8::from_array(from_fn(|at| (row[first + at] as i8).into()));
            let scaled = weights.chunks(outputs).map(|row| widened(row) * eight(first));
            (eight(outputs + first), scaled.collect())
        };
        let groups = (0..outputs).step_by(8).map(group).collect();
        Some(Self { size, stride, padding, inputs, groups })
    }

    /// Applies the layer to an input with `side` pixels on a side. Returns the output and its side.
    fn apply(&self, input: &[f32], side: usize, is_rectified: bool) -> (Vec<f32>, usize) {
        let new_side = (side + 2 * self.padding - self.size) / self.stride + 1;
        let pixels = new_side * new_side;
        let mut output = vec![f32x8::ZERO; pixels.next_multiple_of(4) * self.groups.len()];
        // Four pixels are computed at a time, so that each weight is loaded once for all of them.
        let mut fields = vec![[0.0; 4]; self.size * self.size * self.inputs];
        for (block, results) in output.chunks_mut(4 * self.groups.len()).enumerate() {
            fields.fill([0.0; 4]);
            for (nth, pixel) in (4 * block..pixels).take(4).enumerate() {
                self.gather(input, side, [pixel / new_side, pixel % new_side], &mut fields, nth);
            }
            for (group, (bias, weights)) in self.groups.iter().enumerate() {
                let mut sums = [*bias; 4];
                for (values, &weight) in fields.iter().zip(weights) {
                    sums = from_fn(|nth| sums[nth] + weight * f32x8::splat(values[nth]));
                }
                for (nth, sum) in sums.into_iter().enumerate() {
                    results[nth * self.groups.len() + group] =
                        if is_rectified { sum.fast_max(f32x8::ZERO) } else { sum };
                }
            }
        }
        (bytemuck::cast_slice(&output).to_vec(), new_side)
    }

    /// Copies the inputs of the output pixel `at` into the `nth` place of each entry in `fields`.
    fn gather(
        &self,
        input: &[f32],
        side: usize,
        at: [usize; 2],
        fields: &mut [[f32; 4]],
        nth: usize,
    ) {
        for (tap, fields) in fields.chunks_mut(self.inputs).enumerate() {
            let offset = [tap / self.size, tap % self.size];
            let [row, column] = [0, 1]
                .map(|axis| (at[axis] * self.stride + offset[axis]).wrapping_sub(self.padding));
            if row < side && column < side {
                let values = &input[(row * side + column) * self.inputs..];
                for (field, &value) in fields.iter_mut().zip(values) {
                    field[nth] = value;
                }
            }
        }
    }
}
