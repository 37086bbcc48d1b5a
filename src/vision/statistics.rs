//! Typical values that a few stray ones do not move.

use glam::Vec3;

/// Returns the value that this share of all the values lie below, or 0 if there are none.
pub fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or_default()
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

pub fn median_colour(colours: &[Vec3]) -> Vec3 {
    Vec3::from([0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour[channel]))))
}

/// Returns the share of the items that pass a test, or 0 if there are none.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let results: Vec<bool> = items.into_iter().map(test).collect();
    results.iter().filter(|&&passes| passes).count() as f32 / results.len().max(1) as f32
}
