//! Which digits are clues. A picture's clues share one style, so each style that many digits have
//! gives one way to cast them all.

use glam::Vec3;

use super::family::{Family, Glyph, median};
use crate::engine::MINIMUM_CLUES;

/// The log-odds that style alone can give.
const CERTAIN: f32 = 9.0;
/// Those for a style that only one digit has, since apps light up the digit under the cursor.
const PERHAPS: f32 = 1.0;
/// The distance to a ground on which an app needs another ink.
const STRONG_HIGHLIGHT: f32 = 120.0;
/// The distance between two grounds that an app draws alike.
const SAME_GROUND: f32 = 5.0;
/// Paper has more grain than this, and a screenshot has none.
const FLAT: f32 = 1.5;
/// Few puzzles have more clues.
const USUAL_CLUES: usize = 32;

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
    let is_flat = median(glyphs.iter().map(|it| it.style.grain)) < FLAT;
    if is_flat {
        families.extend(Family::pairs(glyphs));
    }
    families.retain(|family| family.cells.len() >= MINIMUM_CLUES.min(glyphs.len()) * 2 / 3);
    let by_style = families.iter().map(|it| by_style(it, glyphs, blanks, is_flat || it.is_crisp()));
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

fn by_style(clues: &Family, glyphs: &[Glyph], blanks: &[Vec3], is_screen: bool) -> Casting {
    let typical = |measure: &dyn Fn(&Glyph) -> f32| median(clues.members(glyphs).map(measure));
    let is_printed = typical(&|it| it.handwritten) < 0.0;
    let shading = |it: &Glyph| {
        blanks.iter().map(|blank| blank.distance(it.style.ground)).fold(f32::MAX, f32::min)
    };
    // Some apps mark a clue by its ground alone.
    let shaded = clues.members(glyphs).filter(|it| shading(it) > 2.0 * SAME_GROUND).count();
    let is_shaded = is_screen && !blanks.is_empty() && shaded >= MINIMUM_CLUES;
    // A highlight can hide a digit's role. It is then likelier to have the commoner one.
    let clue_count = if is_shaded { shaded } else { clues.cells.len() };
    let hidden =
        ((glyphs.len() - clue_count) as f32 / clue_count as f32).ln().clamp(-PERHAPS, PERHAPS);
    let mut mine = [if is_printed { 0.0 } else { -CERTAIN }; 81];
    for glyph in glyphs {
        let other_digits = || glyphs.iter().filter(|it| it.digit != glyph.digit);
        let grounds_apart = |it: &Glyph| it.style.ground.distance(glyph.style.ground);
        let is_lit_up = clues.members(glyphs).all(|it| it.digit != glyph.digit)
            || clues.members(glyphs).all(|it| grounds_apart(it) > STRONG_HIGHLIGHT);
        let at_most = match other_digits().filter(|it| clues.are_alike(it, glyph)).count() {
            0 if is_lit_up => hidden,
            company => (PERHAPS + company as f32).min(CERTAIN),
        };
        let is_shade_hidden =
            is_shaded && other_digits().all(|it| grounds_apart(it) > 2.0 * SAME_GROUND);
        let at_least = match () {
            () if is_shaded && shading(glyph) < SAME_GROUND => CERTAIN,
            () if is_shade_hidden => hidden,
            () => -CERTAIN,
        };
        let strangeness = clues.strangeness(glyph);
        let by_style = (2.0 * strangeness).max(at_least).min(at_most);
        let by_hand = glyph.handwritten + strangeness.clamp(-3.0, 3.0);
        mine[glyph.cell.index()] = match (is_printed, is_screen) {
            (true, true) => by_style.max(by_hand),
            (true, false) => (by_style - CERTAIN / 2.0).max(by_hand),
            (false, _) => by_style,
        };
    }
    let clue_count = glyphs.iter().filter(|it| mine[it.cell.index()] < 0.0).count();
    let merit = if is_printed { 0.0 } else { -4.0 }
        + if clues.is_paired() { 1.5 } else { 0.0 }
        + 3.0 * (typical(&|it| it.style.weight / it.style.height) / 0.15).ln()
        + typical(&|it| it.style.ink.distance(it.style.ground)).min(300.0) / 200.0
        - typical(&|it| it.style.ink.max_element() - it.style.ink.min_element()).min(120.0) / 60.0
        - 0.15 * clue_count.saturating_sub(USUAL_CLUES) as f32;
    Casting { mine, merit }
}
