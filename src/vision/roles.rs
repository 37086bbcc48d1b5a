//! Which digits are clues. A picture's clues share one style, so each style that many digits have
//! gives one way to cast them all.

use glam::Vec3;

use super::style::Style;
use crate::engine::{Cell, CellSet, Digit, MINIMUM_CLUES};

/// In deviations: how far a clue's style may be from that of the others.
const TOLERANCE: f32 = 5.0;
/// The log-odds that style alone can give.
const CERTAIN: f32 = 9.0;
/// Those for a style that only one digit has, since apps light up the digit under the cursor.
const PERHAPS: f32 = 1.0;
/// The distance to a ground on which an app needs another ink.
const STRONG_HIGHLIGHT: f32 = 120.0;
/// The distance between two grounds that an app draws alike.
const SAME_GROUND: f32 = 5.0;

pub struct Glyph {
    pub cell: Cell,
    pub digit: Digit,
    pub style: Style,
    /// As log-odds.
    pub handwritten: f32,
}

pub struct Casting {
    /// For each cell, the log-odds that its digit is the player's.
    pub mine: [f32; 81],
    /// How much its clues look like clues, as log-odds against other castings.
    pub merit: f32,
}

/// `blanks` are the grounds of the cells without a digit.
pub fn castings(glyphs: &[Glyph], blanks: &[Vec3]) -> Vec<Casting> {
    let mut families: Vec<Family> = Vec::new();
    for glyph in glyphs {
        if !families.iter().any(|family| family.cells.contains(glyph.cell)) {
            families.push(Family::around(glyph, glyphs));
        }
    }
    families.retain(|family| family.cells.len() >= MINIMUM_CLUES.min(glyphs.len()) * 2 / 3);
    let by_style = families.iter().map(|family| family.as_clues(glyphs, blanks));
    by_style.chain([by_handwriting(glyphs)]).collect()
}

/// For when style misleads: all that is printed is a clue.
fn by_handwriting(glyphs: &[Glyph]) -> Casting {
    let is_copied = glyphs.iter().filter(|it| it.handwritten < 0.0).count() < glyphs.len().min(8);
    let mut mine = [-CERTAIN; 81];
    for glyph in glyphs.iter().filter(|_| !is_copied) {
        mine[glyph.cell.index()] = glyph.handwritten;
    }
    Casting { mine, merit: -5.0 }
}

/// The ink as it is, which a highlight leaves alone; the ink over its ground, which a shadow leaves
/// alone; the weight and the height. Each is in units of what differs between digits of one font.
type Features = [f32; 8];

fn features(style: &Style) -> Features {
    let parts = |Vec3 { x, y, z }| [(x + y + z) / 30.0, (x - y) / 4.0, (z - y) / 4.0];
    let ([a, b, c], [d, e, f]) =
        (parts(style.ink), parts(220.0 * style.ink / (style.ground + 8.0)));
    [a, b, c, d, e, f, style.weight.ln() / 0.04, style.height.ln() / 0.025]
}

fn distance(a: &Style, b: &Features, deviations: &Features) -> f32 {
    let own = features(a);
    let squares: Features = std::array::from_fn(|at| ((own[at] - b[at]) / deviations[at]).powi(2));
    let sum = |range: std::ops::Range<usize>| squares[range].iter().sum::<f32>();
    (sum(0..3).min(sum(3..6)) + sum(6..8)).sqrt()
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or_default()
}

/// Digits of about one style.
struct Family {
    cells: CellSet,
    middle: Features,
    deviations: Features,
}

impl Family {
    fn around(founder: &Glyph, glyphs: &[Glyph]) -> Self {
        let middle = features(&founder.style);
        let mut family = Self { cells: CellSet::EMPTY, middle, deviations: [1.0; 8] };
        let is_written_alike = |it: &&Glyph| (it.handwritten > 0.0) == (founder.handwritten > 0.0);
        for _ in 0..4 {
            let near = glyphs.iter().filter(|it| family.distance(it) < TOLERANCE);
            family.cells = near.filter(is_written_alike).map(|it| it.cell).collect();
            let members: Vec<_> = family.members(glyphs).map(|it| features(&it.style)).collect();
            for at in 0..middle.len() {
                let middle = median(members.iter().map(|it| it[at]));
                let spread = 1.5 * median(members.iter().map(|it| (it[at] - middle).abs()));
                (family.middle[at], family.deviations[at]) = (middle, spread.hypot(1.0));
            }
        }
        family
    }

    fn distance(&self, glyph: &Glyph) -> f32 {
        distance(&glyph.style, &self.middle, &self.deviations)
    }

    fn members<'a>(&self, glyphs: &'a [Glyph]) -> impl Iterator<Item = &'a Glyph> {
        glyphs.iter().filter(|it| self.cells.contains(it.cell))
    }

    fn as_clues(&self, glyphs: &[Glyph], blanks: &[Vec3]) -> Casting {
        let typical = |measure: &dyn Fn(&Glyph) -> f32| median(self.members(glyphs).map(measure));
        let is_printed = typical(&|it| it.handwritten) < 0.0;
        let shading = |it: &Glyph| {
            blanks.iter().map(|blank| blank.distance(it.style.ground)).fold(f32::MAX, f32::min)
        };
        // Some apps mark a clue by its ground alone.
        let shaded = self.members(glyphs).filter(|it| shading(it) > 2.0 * SAME_GROUND).count();
        let is_shaded = !blanks.is_empty() && shaded >= MINIMUM_CLUES && self.is_crisp();
        let mut mine = [if is_printed { 0.0 } else { -CERTAIN }; 81];
        for glyph in glyphs {
            let has_company = glyphs.iter().any(|other| {
                other.digit != glyph.digit
                    && distance(&other.style, &features(&glyph.style), &self.deviations) < TOLERANCE
            });
            let is_lit_up = self.members(glyphs).all(|it| it.digit != glyph.digit)
                || (self.members(glyphs))
                    .all(|it| it.style.ground.distance(glyph.style.ground) > STRONG_HIGHLIGHT);
            let at_most = match () {
                () if has_company => CERTAIN,
                () if is_lit_up => -PERHAPS,
                () => PERHAPS,
            };
            let strangeness = self.distance(glyph) - TOLERANCE;
            let by_style = match is_shaded && shading(glyph) < SAME_GROUND {
                true => at_most,
                false => (2.0 * strangeness).clamp(-CERTAIN, at_most),
            };
            let by_hand = glyph.handwritten + strangeness.clamp(-3.0, 3.0);
            mine[glyph.cell.index()] = match (is_printed, self.is_crisp()) {
                (true, true) => by_style.max(by_hand),
                (true, false) => (by_style - CERTAIN / 2.0).max(by_hand),
                (false, _) => by_style,
            };
        }
        let clues = glyphs.iter().filter(|it| mine[it.cell.index()] < 0.0).count();
        let merit = if is_printed { 0.0 } else { -4.0 }
            + 3.0 * (typical(&|it| it.style.weight / it.style.height) / 0.15).ln()
            + typical(&|it| it.style.ink.distance(it.style.ground)).min(300.0) / 200.0
            - typical(&|it| it.style.ink.max_element() - it.style.ink.min_element()).min(120.0)
                / 60.0
            - 0.05 * clues.saturating_sub(38) as f32;
        Casting { mine, merit }
    }

    /// Whether it is as even as only a screen's digits are.
    fn is_crisp(&self) -> bool {
        self.deviations[..3].iter().sum::<f32>() < 3.3
    }
}
