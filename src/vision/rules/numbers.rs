//! Picks a cage's sum out of a cell's small digits. Costs are on the scale of log-odds.

use glam::Vec2;

use crate::vision::details::{Details, SmallDigit};

/// A sum's outer figure lies within this distance of its corner, in cells, across and down.
const IN_A_CORNER: f32 = 0.36;
/// The probability that a figure was not seen at all.
const OVERLOOKED: f32 = 0.01;
/// A closer look counts this much against the first.
const TRUST_IN_CLOSER_LOOK: f32 = 0.7;

/// The small digits in a cell's corner that make one number.
#[derive(Clone)]
pub struct Number {
    /// The corner as a place in the cell, such as (0, 0).
    pub corner: Vec2,
    /// The figure that is nearest to the corner.
    pub outer: SmallDigit,
    /// The figures from left to right.
    figures: Vec<SmallDigit>,
    /// The figures as they look magnified. There are none unless they were so small as to need it.
    magnified: Vec<SmallDigit>,
}

impl Number {
    pub fn at(details: &Details, corner: Vec2) -> Option<Self> {
        let offset = |digit: &SmallDigit| (digit.middle - corner).abs();
        // The edge of a tag or the end of a dash can look faintly like a figure.
        let remoteness = |digit: &SmallDigit| {
            offset(digit).element_sum() + if digit.is_there() { 0.0 } else { 1.0 }
        };
        let near = details
            .digits
            .iter()
            .filter(|digit| digit.presence > 0.25 && offset(digit).max_element() < IN_A_CORNER);
        let outer = *near.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))?;
        let is_beside = |digit: &&SmallDigit| {
            let way = (digit.middle - outer.middle).abs() / outer.height;
            (0.3..1.25).contains(&way.x)
                && way.y < 0.3
                && (digit.height / outer.height - 1.0).abs() < 0.3
        };
        let other = details
            .digits
            .iter()
            .filter(is_beside)
            .max_by(|a, b| a.presence.total_cmp(&b.presence));
        let mut figures: Vec<SmallDigit> = other.into_iter().copied().chain([outer]).collect();
        figures.sort_by(|a, b| a.middle.x.total_cmp(&b.middle.x));
        Some(Self { corner, outer, figures, magnified: Vec::new() })
    }

    /// Adds what a closer look at the same corner has found.
    pub fn add_closer_look(&mut self, details: &Details) {
        self.magnified =
            Self::at(details, self.corner).map(|number| number.figures).unwrap_or_default();
    }

    /// Returns how unlikely it is that the number is this sum.
    pub fn cost_of(&self, sum: u16) -> f32 {
        let first = cost(&self.figures, sum);
        if self.magnified.is_empty() {
            first
        } else {
            first + TRUST_IN_CLOSER_LOOK * (cost(&self.magnified, sum) - first)
        }
    }

    /// Whether a place in the cell lies on one of the figures.
    pub fn covers(&self, place: Vec2) -> bool {
        self.figures.iter().chain(&self.magnified).any(|figure| figure.covers(place))
    }

    /// The sum that the number looks most like.
    pub fn likeliest(&self) -> u16 {
        (1..100).min_by(|&a, &b| self.cost_of(a).total_cmp(&self.cost_of(b))).unwrap_or(0)
    }
}

/// A figure may be a stray mark or a note, or may have been overlooked.
fn cost(figures: &[SmallDigit], sum: u16) -> f32 {
    let is = |digit: &SmallDigit, figure: u16| digit.chances[usize::from(figure)];
    let is_stray = |digit: &SmallDigit| 1.0 - digit.presence + OVERLOOKED / 10.0;
    let (tens, ones) = (sum / 10, sum % 10);
    let chance = match (figures, tens) {
        ([only], 0) => is(only, ones),
        ([only], _) => OVERLOOKED * (is(only, tens) / 10.0 + is(only, ones)),
        ([first, second], 0) => {
            is(first, ones) * is_stray(second) + is(second, ones) * is_stray(first)
        }
        ([first, second], _) => {
            is(first, tens) * is(second, ones) * first.presence.min(second.presence)
        }
        _ => 0.0,
    };
    -chance.max(1e-6).ln()
}
