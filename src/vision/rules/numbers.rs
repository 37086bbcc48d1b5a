//! Picks a cage's sum out of a cell's small digits. Costs are on the scale of log-odds.

use glam::Vec2;

use crate::vision::details::{Details, SmallDigit};

/// A sum's outer figure lies within this distance of its corner, in cells, across and down.
const IN_A_CORNER: f32 = 0.36;

/// The small digits in a cell's corner that make one number, from left to right.
#[derive(Clone)]
pub struct Number {
    pub figures: Vec<SmallDigit>,
    /// The figure that is nearest to the corner.
    pub outer: SmallDigit,
}

impl Number {
    /// Finds the number at a corner, which is a place in the cell such as (0, 0).
    pub fn at(details: &Details, corner: Vec2) -> Option<Self> {
        let offset = |digit: &SmallDigit| (digit.middle - corner).abs();
        let outermost = |a: &&SmallDigit, b: &&SmallDigit| {
            offset(a).element_sum().total_cmp(&offset(b).element_sum())
        };
        let near = details
            .digits
            .iter()
            .filter(|digit| digit.presence > 0.25 && offset(digit).max_element() < IN_A_CORNER);
        let outer = *near.min_by(outermost)?;
        let is_beside = |digit: &&SmallDigit| {
            let way = (digit.middle - outer.middle).abs() / outer.height;
            (0.3..1.15).contains(&way.x)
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
        Some(Self { figures, outer })
    }

    /// Returns how unlikely it is that the number is this sum. A figure may be a stray mark or a
    /// note, or may have been overlooked.
    pub fn cost_of(&self, sum: u16) -> f32 {
        const OVERLOOKED: f32 = 0.01;
        let is = |digit: &SmallDigit, figure: u16| digit.chances[usize::from(figure)];
        let is_stray = |digit: &SmallDigit| 1.0 - digit.presence + OVERLOOKED / 10.0;
        let (tens, ones) = (sum / 10, sum % 10);
        let chance = match (&self.figures[..], tens) {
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

    /// The sum that the number looks most like.
    pub fn likeliest(&self) -> u16 {
        (1..100).min_by(|&a, &b| self.cost_of(a).total_cmp(&self.cost_of(b))).unwrap_or(0)
    }
}
