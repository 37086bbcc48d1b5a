//! Proposes ways to tell the clues in a picture from the player's digits.
//!
//! A picture's clues share one style. So each style that many digits have gives one [`Assignment`],
//! in which those digits are the clues. `doubts.rs` chooses among the assignments.

use glam::Vec3;

use super::style_group::{Glyph, StyleGroup, median};
use crate::engine::MINIMUM_CLUES;

/// The highest log-odds that style alone can give.
const CERTAIN: f32 = 9.0;
/// The highest log-odds of being the player's that a style gives if only one of the digits 1 to 9
/// has it. They are low because an app may light up every copy of the digit under the cursor, clues
/// included.
const PERHAPS: f32 = 1.0;
/// On a background this far in colour from the usual one, an app has to use another ink.
const STRONG_HIGHLIGHT: f32 = 120.0;
/// Two backgrounds that an app draws alike are at most this far apart in colour.
const SAME_BACKGROUND: f32 = 5.0;
/// Paper has more grain than this, and a screenshot has none.
const FLAT: f32 = 1.5;
/// Few puzzles have more clues than this.
const USUAL_CLUES: usize = 32;

/// One way to divide all the digits between the clues and the player.
pub struct Assignment {
    /// For each cell, the log-odds that its digit is the player's.
    pub player_odds: [f32; 81],
    /// How much the digits that it takes for clues look like clues, as log-odds against other
    /// assignments.
    pub score: f32,
}

/// Returns the assignments that are worth trying. `blanks` are the backgrounds of the cells without
/// a digit.
pub fn assignments(glyphs: &[Glyph], blanks: &[Vec3]) -> Vec<Assignment> {
    let mut groups: Vec<StyleGroup> = Vec::new();
    for glyph in glyphs {
        if !groups.iter().any(|group| group.cells.contains(glyph.cell)) {
            groups.push(StyleGroup::around(glyph, glyphs));
        }
    }
    let is_flat = median(glyphs.iter().map(|glyph| glyph.style.grain)) < FLAT;
    if is_flat {
        groups.extend(StyleGroup::pairs(glyphs));
    }
    groups.retain(|group| group.cells.len() >= MINIMUM_CLUES.min(glyphs.len()) * 2 / 3);
    let by_style =
        groups.iter().map(|group| by_style(group, glyphs, blanks, is_flat || group.is_crisp()));
    by_style.chain([by_handwriting(glyphs)]).collect()
}

/// Takes every printed digit for a clue, and every handwritten one for the player's. If hardly any
/// are printed, the puzzle was copied by hand, and all are taken for clues. This is the fallback
/// for when style misleads.
fn by_handwriting(glyphs: &[Glyph]) -> Assignment {
    let is_copied =
        glyphs.iter().filter(|glyph| glyph.handwritten < 0.0).count() < glyphs.len().min(8);
    let mut player_odds = [-CERTAIN; 81];
    for glyph in glyphs.iter().filter(|_| !is_copied) {
        player_odds[glyph.cell.index()] = glyph.handwritten;
    }
    Assignment { player_odds, score: -5.0 }
}

/// Takes the digits of one style for the clues, and rates every digit by how far it is from that
/// style.
fn by_style(clues: &StyleGroup, glyphs: &[Glyph], blanks: &[Vec3], is_screen: bool) -> Assignment {
    let typical = |measure: &dyn Fn(&Glyph) -> f32| median(clues.members(glyphs).map(measure));
    let is_printed = typical(&|glyph| glyph.handwritten) < 0.0;
    let shading = |glyph: &Glyph| {
        blanks.iter().map(|blank| blank.distance(glyph.style.background)).fold(f32::MAX, f32::min)
    };
    // Some apps mark a clue by its background alone.
    let shaded =
        clues.members(glyphs).filter(|glyph| shading(glyph) > 2.0 * SAME_BACKGROUND).count();
    let is_shaded = is_screen && !blanks.is_empty() && shaded >= MINIMUM_CLUES;
    // A highlight can hide whether a digit is a clue. The digit is then taken to be of the more
    // common kind.
    let clue_count = if is_shaded { shaded } else { clues.cells.len() };
    let hidden =
        ((glyphs.len() - clue_count) as f32 / clue_count as f32).ln().clamp(-PERHAPS, PERHAPS);
    let mut player_odds = [if is_printed { 0.0 } else { -CERTAIN }; 81];
    for glyph in glyphs {
        let other_digits = || glyphs.iter().filter(|other| other.digit != glyph.digit);
        let backgrounds_apart =
            |other: &Glyph| other.style.background.distance(glyph.style.background);
        let is_lit_up = clues.members(glyphs).all(|other| other.digit != glyph.digit)
            || clues.members(glyphs).all(|other| backgrounds_apart(other) > STRONG_HIGHLIGHT);
        let at_most = match other_digits().filter(|other| clues.are_alike(other, glyph)).count() {
            0 if is_lit_up => hidden,
            company => (PERHAPS + company as f32).min(CERTAIN),
        };
        let is_shade_hidden = is_shaded
            && other_digits().all(|other| backgrounds_apart(other) > 2.0 * SAME_BACKGROUND);
        let at_least = if is_shaded && shading(glyph) < SAME_BACKGROUND {
            CERTAIN
        } else if is_shade_hidden {
            hidden
        } else {
            -CERTAIN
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
    let clue_count = glyphs.iter().filter(|glyph| player_odds[glyph.cell.index()] < 0.0).count();
    // Clues tend to be printed, bold, strong in contrast, uncoloured, and not too many.
    let score = if is_printed { 0.0 } else { -4.0 }
        + if clues.is_paired() { 1.5 } else { 0.0 }
        + 3.0 * (typical(&|glyph| glyph.style.weight / glyph.style.height) / 0.15).ln()
        + typical(&|glyph| glyph.style.ink.distance(glyph.style.background)).min(300.0) / 200.0
        - typical(&|glyph| glyph.style.ink.max_element() - glyph.style.ink.min_element())
            .min(120.0)
            / 60.0
        - 0.15 * clue_count.saturating_sub(USUAL_CLUES) as f32;
    Assignment { player_odds, score }
}
