//! Runs a small convolutional network. `training/` makes the weights.

use std::array::from_fn;

use glam::Vec3;
use image::RgbImage;
use wide::f32x8;

pub struct Network(Vec<Convolution>);

impl Network {
    pub fn read(mut file: &[u8]) -> Self {
        Self(std::iter::from_fn(|| Convolution::read(&mut file)).collect())
    }

    /// Takes a square input with `side` pixels on a side. It and the output are ordered by row,
    /// column and channel.
    pub fn run(&self, input: Vec<f32>, side: usize) -> Vec<f32> {
        let layers = self.0.iter().zip(1..);
        let (output, _) = layers.fold((input, side), |(values, side), (layer, number)| {
            layer.apply(&values, side, number < self.0.len())
        });
        output
    }
}

pub fn colours(patch: &RgbImage) -> Vec<Vec3> {
    patch.pixels().map(|pixel| Vec3::from(pixel.0.map(f32::from))).collect()
}

/// Returns the mean of some colours, and the standard deviation of their channels.
pub fn mean_and_deviation<'a>(colours: impl Iterator<Item = &'a Vec3> + Clone) -> (Vec3, f32) {
    let count = colours.clone().count() as f32;
    let mean = colours.clone().sum::<Vec3>() / count;
    let variance = colours.map(|colour| colour.distance_squared(mean)).sum::<f32>() / count / 3.0;
    (mean, variance.sqrt())
}

/// Turns the first `N` outputs into probabilities that add up to 1.
pub fn chances<const N: usize>(outputs: &[f32]) -> [f32; N] {
    let highest = outputs[..N].iter().copied().fold(f32::MIN, f32::max);
    let odds: [f32; N] = from_fn(|class| (outputs[class] - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// One layer of a network.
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
