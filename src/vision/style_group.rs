//! Digits of about one style.

use std::array::from_fn;

use glam::Vec3;

use super::style::Style;
use crate::engine::{Cell, CellSet, Digit, DigitSet};

/// In deviations: how far a member's style may be from that of the others.
const TOLERANCE: f32 = 5.0;
/// In deviations: how far apart the two styles of a pair must be.
const GAP: f32 = 4.0;
/// In most fonts, by digit. Strokes measure wider where they meet, and narrower where they end.
const WEIGHTS: [f32; 9] = [1.05, 0.98, 0.94, 1.08, 0.97, 1.01, 0.98, 1.02, 1.0];

pub struct Glyph {
    pub cell: Cell,
    pub digit: Digit,
    pub style: Style,
    /// As log-odds.
    pub handwritten: f32,
}

/// The ink as it is, which a highlight leaves alone; the ink over its ground, which a shadow leaves
/// alone; the weight and the height. Each is in units of what differs between digits of one font.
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

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

#[derive(Clone, Copy)]
pub struct StyleGroup {
    pub cells: CellSet,
    middle: Features,
    deviations: Features,
    /// The middle of the other family, if it is one of a pair.
    rival: Option<Features>,
}

impl StyleGroup {
    /// It widens to take in what a photo does to one style.
    pub fn around(founder: &Glyph, glyphs: &[Glyph]) -> Self {
        let (cells, middle) = (CellSet::EMPTY, founder.features());
        let mut group = Self { cells, middle, deviations: [1.0; 8], rival: None };
        for _ in 0..4 {
            let is_written_alike =
                |it: &&Glyph| (it.handwritten > 0.0) == (founder.handwritten > 0.0);
            let cells = group.near(glyphs.iter().filter(is_written_alike));
            let members: Vec<&Glyph> = glyphs.iter().filter(|it| cells.contains(it.cell)).collect();
            group = Self { cells, ..Self::fitted([&members], 1.0)[0] };
        }
        group
    }

    /// Two styles too close for [`Self::around`] to keep apart, as a screen's may be.
    pub fn pairs(glyphs: &[Glyph]) -> impl Iterator<Item = Self> {
        [0, 1, 2, 6, 7].into_iter().filter_map(|it| Self::pair_by(it, glyphs)).flatten()
    }

    fn pair_by(feature: usize, glyphs: &[Glyph]) -> Option<[Self; 2]> {
        let value = |glyph: &Glyph| glyph.features()[feature];
        let mut sorted: Vec<&Glyph> = glyphs.iter().collect();
        sorted.sort_by(|a, b| value(a).total_cmp(&value(b)));
        let scatter = |side: &[&Glyph]| -> f32 {
            side.iter().map(|it| (value(it) - value(side[side.len() / 2])).abs()).sum()
        };
        let cuts = (2..sorted.len().saturating_sub(1)).map(|at| sorted.split_at(at));
        let (low, high) =
            cuts.min_by_key(|(low, high)| (10.0 * (scatter(low) + scatter(high))) as u32)?;
        let [a, b] = Self::fitted([low, high], 0.7);
        // If they share few digits, it is just the digits' shapes that differ.
        let [lows, highs] =
            [low, high].map(|side| side.iter().map(|it| it.digit).collect::<DigitSet>());
        let is_mixed = 3 * (lows & highs).len() >= 2 * lows.len().min(highs.len());
        (is_mixed && a.distance(&a.middle, &b.middle) > GAP).then(|| {
            [(a, low, b), (b, high, a)].map(|(own, side, other)| Self {
                cells: own.near(side.iter().copied()),
                rival: Some(other.middle),
                ..own
            })
        })
    }

    /// With no cells yet. The groups share their deviations, and the ink's are at least `floor`.
    fn fitted<const N: usize>(groups: [&[&Glyph]; N], floor: f32) -> [Self; N] {
        let middles =
            groups.map(|group| from_fn(|at| median(group.iter().map(|it| it.features()[at]))));
        let deviations = from_fn(|at| {
            let offsets =
                groups.iter().zip(&middles).flat_map(|(group, middle): (_, &Features)| {
                    group.iter().map(move |it| (it.features()[at] - middle[at]).abs())
                });
            (1.5 * median(offsets)).hypot(if at < 6 { floor } else { 1.0 })
        });
        middles.map(|middle| Self { cells: CellSet::EMPTY, middle, deviations, rival: None })
    }

    fn distance(&self, a: &Features, b: &Features) -> f32 {
        let squares: Features = from_fn(|at| ((a[at] - b[at]) / self.deviations[at]).powi(2));
        let sum = |range: std::ops::Range<usize>| squares[range].iter().sum::<f32>();
        (sum(0..3).min(sum(3..6)) + sum(6..8)).sqrt()
    }

    fn near<'a>(&self, glyphs: impl Iterator<Item = &'a Glyph>) -> CellSet {
        let near = glyphs.filter(|it| self.distance(&it.features(), &self.middle) < TOLERANCE);
        near.map(|it| it.cell).collect()
    }

    pub fn members<'a>(&self, glyphs: &'a [Glyph]) -> impl Iterator<Item = &'a Glyph> {
        glyphs.iter().filter(|it| self.cells.contains(it.cell))
    }

    pub fn are_alike(&self, a: &Glyph, b: &Glyph) -> bool {
        self.distance(&a.features(), &b.features()) < TOLERANCE
    }

    /// In deviations. It is negative for a digit of this style.
    pub fn strangeness(&self, glyph: &Glyph) -> f32 {
        let distance = |middle| self.distance(&glyph.features(), &middle);
        distance(self.middle) - self.rival.map_or(TOLERANCE, |it| distance(it).min(2.0 * TOLERANCE))
    }

    pub fn is_paired(&self) -> bool {
        self.rival.is_some()
    }

    /// Whether it is as even as only a screen's digits are.
    pub fn is_crisp(&self) -> bool {
        self.deviations[..3].iter().sum::<f32>() < 3.3
    }
}
