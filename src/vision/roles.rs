//! Which digits are clues. A picture's clues share one style, so each style that many digits have
//! gives one way to cast them all.

use glam::Vec3;

use super::style_group::{Glyph, StyleGroup, median};
use crate::engine::MINIMUM_CLUES;

/// The log-odds that style alone can give.
const CERTAIN: f32 = 9.0;
/// Those for a style that only one digit has, since apps light up the digit under the cursor.
const PERHAPS: f32 = 1.0;
/// The distance to a ground on which an app needs another ink.
const STRONG_HIGHLIGHT: f32 = 120.0;
/// The distance between two grounds that an app draws alike.
const SAME_BACKGROUND: f32 = 5.0;
/// Paper has more grain than this, and a screenshot has none.
const FLAT: f32 = 1.5;
/// Few puzzles have more clues.
const USUAL_CLUES: usize = 32;

pub struct Assignment {
    /// For each cell, the log-odds that its digit is the player's.
    pub player_odds: [f32; 81],
    /// How much its clues look like clues, as log-odds against other castings.
    pub score: f32,
}

/// `blanks` are the grounds of the cells without a digit.
pub fn assignments(glyphs: &[Glyph], blanks: &[Vec3]) -> Vec<Assignment> {
    let mut groups: Vec<StyleGroup> = Vec::new();
    for glyph in glyphs {
        if !groups.iter().any(|group| group.cells.contains(glyph.cell)) {
            groups.push(StyleGroup::around(glyph, glyphs));
        }
    }
    let is_flat = median(glyphs.iter().map(|it| it.style.grain)) < FLAT;
    if is_flat {
        groups.extend(StyleGroup::pairs(glyphs));
    }
    groups.retain(|group| group.cells.len() >= MINIMUM_CLUES.min(glyphs.len()) * 2 / 3);
    let by_style = groups.iter().map(|it| by_style(it, glyphs, blanks, is_flat || it.is_crisp()));
    by_style.chain([by_handwriting(glyphs)]).collect()
}

/// For when style misleads: all that is printed is a clue.
fn by_handwriting(glyphs: &[Glyph]) -> Assignment {
    let is_copied = glyphs.iter().filter(|it| it.handwritten < 0.0).count() < glyphs.len().min(8);
    let mut player_odds = [-CERTAIN; 81];
    for glyph in glyphs.iter().filter(|_| !is_copied) {
        player_odds[glyph.cell.index()] = glyph.handwritten;
    }
    Assignment { player_odds, score: -5.0 }
}

fn by_style(clues: &StyleGroup, glyphs: &[Glyph], blanks: &[Vec3], is_screen: bool) -> Assignment {
    let typical = |measure: &dyn Fn(&Glyph) -> f32| median(clues.members(glyphs).map(measure));
    let is_printed = typical(&|it| it.handwritten) < 0.0;
    let shading = |it: &Glyph| {
        blanks.iter().map(|blank| blank.distance(it.style.background)).fold(f32::MAX, f32::min)
    };
    // Some apps mark a clue by its ground alone.
    let shaded = clues.members(glyphs).filter(|it| shading(it) > 2.0 * SAME_BACKGROUND).count();
    let is_shaded = is_screen && !blanks.is_empty() && shaded >= MINIMUM_CLUES;
    // A highlight can hide a digit's role. It is then likelier to have the commoner one.
    let clue_count = if is_shaded { shaded } else { clues.cells.len() };
    let hidden =
        ((glyphs.len() - clue_count) as f32 / clue_count as f32).ln().clamp(-PERHAPS, PERHAPS);
    let mut player_odds = [if is_printed { 0.0 } else { -CERTAIN }; 81];
    for glyph in glyphs {
        let other_digits = || glyphs.iter().filter(|it| it.digit != glyph.digit);
        let backgrounds_apart = |it: &Glyph| it.style.background.distance(glyph.style.background);
        let is_lit_up = clues.members(glyphs).all(|it| it.digit != glyph.digit)
            || clues.members(glyphs).all(|it| backgrounds_apart(it) > STRONG_HIGHLIGHT);
        let at_most = match other_digits().filter(|it| clues.are_alike(it, glyph)).count() {
            0 if is_lit_up => hidden,
            company => (PERHAPS + company as f32).min(CERTAIN),
        };
        let is_shade_hidden =
            is_shaded && other_digits().all(|it| backgrounds_apart(it) > 2.0 * SAME_BACKGROUND);
        let at_least = match () {
            () if is_shaded && shading(glyph) < SAME_BACKGROUND => CERTAIN,
            () if is_shade_hidden => hidden,
            () => -CERTAIN,
        };
        let strangeness = clues.strangeness(glyph);
        let by_style = (2.0 * strangeness).max(at_least).min(at_most);
        let by_hand = glyph.handwritten + strangeness.clamp(-3.0, 3.0);
        player_odds[glyph.cell.index()] = match (is_printed, is_screen) {
            (true, true) => by_style.max(by_hand),
            (true, false) => (by_style - CERTAIN / 2.0).max(by_hand),
            (false, _) => by_style,
        };
    }
    let clue_count = glyphs.iter().filter(|it| player_odds[it.cell.index()] < 0.0).count();
    let score = if is_printed { 0.0 } else { -4.0 }
        + if clues.is_paired() { 1.5 } else { 0.0 }
        + 3.0 * (typical(&|it| it.style.weight / it.style.height) / 0.15).ln()
        + typical(&|it| it.style.ink.distance(it.style.background)).min(300.0) / 200.0
        - typical(&|it| it.style.ink.max_element() - it.style.ink.min_element()).min(120.0) / 60.0
        - 0.15 * clue_count.saturating_sub(USUAL_CLUES) as f32;
    Assignment { player_odds, score }
}
