//! Groups the digits in a picture by their style: their ink, *weight* (stroke width) and height.
//!
//! The clues share one style, so `roles/` tries each large group as the clues. Distances between
//! styles are measured in deviations, which are how much each feature varies within a group.

use std::array::from_fn;

use glam::Vec3;

use super::statistics::median;
use super::style::Style;
use crate::engine::{Cell, CellSet, Digit, DigitSet};

/// A member's style may be this many deviations from the middle of its group.
const TOLERANCE: f32 = 5.0;
/// When digits are split into a *pair* of groups, the two must be this many deviations apart.
const GAP: f32 = 4.0;
/// The relative stroke width of the digits 1 to 9 in most fonts. Strokes measure wider where they
/// meet, and narrower where they end.
const WEIGHTS: [f32; 9] = [1.05, 0.98, 0.94, 1.08, 0.97, 1.01, 0.98, 1.02, 1.0];

/// A digit as it looks in one cell of the picture.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub cell: Cell,
    pub digit: Digit,
    pub style: Style,
    /// The log-odds that the digit is handwritten.
    pub handwritten: f32,
}

/// A digit's style as numbers. Three are the ink's colour, which a highlight does not change. Three
/// are the ink's colour divided by the background's, which a shadow does not change. The last two
/// are the weight and the height. Each is scaled so that digits of one font differ by about 1.
type Features = [f32; 8];

impl Glyph {
    fn features(&self) -> Features {
        let Style { ink, background, weight, height, .. } = self.style;
        let parts = |Vec3 { x, y, z }| [(x + y + z) / 30.0, (x - y) / 4.0, (z - y) / 4.0];
        let ([a, b, c], [d, e, f]) = (parts(ink), parts(220.0 * ink / (background + 8.0)));
        let weight = weight / WEIGHTS[self.digit.index()];
        [a, b, c, d, e, f, weight.ln() / 0.04, height.ln() / 0.025]
    }
}

/// The cells whose digits have about the same style.
#[derive(Clone, Copy)]
pub struct StyleGroup {
    pub cells: CellSet,
    middle: Features,
    deviations: Features,
    /// The middle of the other group, if this group is one of a pair.
    rival: Option<Features>,
}

impl StyleGroup {
    /// Returns enough groups for every digit to be in one. They may overlap.
    pub fn covering(glyphs: &[Glyph]) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for glyph in glyphs {
            if !groups.iter().any(|group| group.cells.contains(glyph.cell)) {
                groups.push(Self::around(glyph, glyphs));
            }
        }
        groups
    }

    /// Returns the group of digits that look like `founder`. It widens over a few rounds, because a
    /// photo's light and blur spread one style out.
    fn around(founder: &Glyph, glyphs: &[Glyph]) -> Self {
        let (cells, middle) = (CellSet::EMPTY, founder.features());
        let mut group = Self { cells, middle, deviations: [1.0; 8], rival: None };
        for _ in 0..4 {
            let is_written_alike =
                |glyph: &&Glyph| (glyph.handwritten > 0.0) == (founder.handwritten > 0.0);
            let cells = group.near(glyphs.iter().filter(is_written_alike));
            let members: Vec<&Glyph> =
                glyphs.iter().filter(|glyph| cells.contains(glyph.cell)).collect();
            group = Self { cells, ..Self::fitted([&members], 1.0)[0] };
        }
        group
    }

    /// Returns pairs of groups whose styles are too close for [`Self::around`] to keep apart, as
    /// the styles in a screenshot may be.
    pub fn pairs(glyphs: &[Glyph]) -> impl Iterator<Item = Self> {
        // The ink's three features, the weight and the height are each tried.
        [0, 1, 2, 6, 7].into_iter().filter_map(|feature| Self::pair_by(feature, glyphs)).flatten()
    }

    /// Splits the glyphs in two by one feature, if that gives two clearly different styles.
    fn pair_by(feature: usize, glyphs: &[Glyph]) -> Option<[Self; 2]> {
        let value = |glyph: &Glyph| glyph.features()[feature];
        let mut sorted: Vec<&Glyph> = glyphs.iter().collect();
        sorted.sort_by(|a, b| value(a).total_cmp(&value(b)));
        let scatter = |side: &[&Glyph]| -> f32 {
            side.iter().map(|glyph| (value(glyph) - value(side[side.len() / 2])).abs()).sum()
        };
        let cuts = (2..sorted.len().saturating_sub(1)).map(|at| sorted.split_at(at));
        let (low, high) =
            cuts.min_by_key(|(low, high)| (10.0 * (scatter(low) + scatter(high))) as u32)?;
        let [a, b] = Self::fitted([low, high], 0.7);
        // If few of the digits 1 to 9 occur on both sides, the difference comes from the digits'
        // shapes and not from their style.
        let [lows, highs] =
            [low, high].map(|side| side.iter().map(|glyph| glyph.digit).collect::<DigitSet>());
        let is_mixed = 3 * (lows & highs).len() >= 2 * lows.len().min(highs.len());
        (is_mixed && a.distance(&a.middle, &b.middle) > GAP).then(|| {
            [(a, low, b), (b, high, a)].map(|(own, side, other)| Self {
                cells: own.near(side.iter().copied()),
                rival: Some(other.middle),
                ..own
            })
        })
    }

    /// Fits a middle to each set of glyphs, and returns groups that have no cells yet. They share
    /// their deviations, and those of the ink are at least `floor`.
    fn fitted<const N: usize>(groups: [&[&Glyph]; N], floor: f32) -> [Self; N] {
        let middles = groups
            .map(|group| from_fn(|at| median(group.iter().map(|glyph| glyph.features()[at]))));
        let deviations = from_fn(|at| {
            let offsets =
                groups.iter().zip(&middles).flat_map(|(group, middle): (_, &Features)| {
                    group.iter().map(move |glyph| (glyph.features()[at] - middle[at]).abs())
                });
            (1.5 * median(offsets)).hypot(if at < 6 { floor } else { 1.0 })
        });
        middles.map(|middle| Self { cells: CellSet::EMPTY, middle, deviations, rival: None })
    }

    /// Returns the distance between two styles, in deviations. Of the two measures of the ink, the
    /// closer one counts.
    fn distance(&self, a: &Features, b: &Features) -> f32 {
        let squares: Features = from_fn(|at| ((a[at] - b[at]) / self.deviations[at]).powi(2));
        let sum = |range: std::ops::Range<usize>| squares[range].iter().sum::<f32>();
        (sum(0..3).min(sum(3..6)) + sum(6..8)).sqrt()
    }

    fn near<'a>(&self, glyphs: impl Iterator<Item = &'a Glyph>) -> CellSet {
        let near =
            glyphs.filter(|glyph| self.distance(&glyph.features(), &self.middle) < TOLERANCE);
        near.map(|glyph| glyph.cell).collect()
    }

    pub fn members<'a>(&self, glyphs: &'a [Glyph]) -> impl Iterator<Item = &'a Glyph> {
        glyphs.iter().filter(|glyph| self.cells.contains(glyph.cell))
    }

    pub fn are_alike(&self, a: &Glyph, b: &Glyph) -> bool {
        self.distance(&a.features(), &b.features()) < TOLERANCE
    }

    /// Returns how many deviations a digit lies outside this group. The result is negative for a
    /// digit of this style.
    pub fn strangeness(&self, glyph: &Glyph) -> f32 {
        let distance = |middle| self.distance(&glyph.features(), &middle);
        distance(self.middle)
            - self.rival.map_or(TOLERANCE, |rival| distance(rival).min(2.0 * TOLERANCE))
    }

    pub fn is_paired(&self) -> bool {
        self.rival.is_some()
    }

    /// Whether the group's ink is as even as only a screenshot's is.
    pub fn is_crisp(&self) -> bool {
        self.deviations[..3].iter().sum::<f32>() < 3.3
    }
}
