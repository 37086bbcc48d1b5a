//! Proposes ways to tell the clues in a picture from the player's digits.
//!
//! A picture's clues share one style. So each style that many digits have gives one [`Assignment`],
//! in which those digits are the clues. `clues.rs` chooses among the assignments.

mod assignment;
mod shades;

use glam::Vec3;

use super::statistics::{median, median_colour, share};
use super::style::{SLIGHT, Style};
use super::style_group::{Glyph, StyleGroup};
use crate::engine::{MINIMUM_CLUES, Rules};
pub use assignment::Assignment;
use assignment::{CERTAIN, SAME_BACKGROUND};

/// The highest log-odds of being the player's that a style gives if only one of the digits 1 to 9
/// has it. They are low because an app may light up every copy of the digit under the cursor, clues
/// included.
const PERHAPS: f32 = 1.0;
/// On a background this far in colour from the usual one, an app has to use another ink.
const STRONG_HIGHLIGHT: f32 = 120.0;
/// Paper has more grain than this, and a screenshot has none.
const FLAT: f32 = 1.5;
/// Some apps draw clues in a dark blue, whose channels are at most this far apart.
const DARK_BLUE: f32 = 75.0;
/// Digits with less contrast than this are grey, as the player's often are.
const GREY: f32 = 260.0;
/// The score of taking none of a killer's digits for a clue. Black print scores more, and
/// handwriting or a bright colour less.
const NO_CLUES: f32 = -2.5;

/// Returns the assignments that are worth trying. `blanks` are the backgrounds of the cells without
/// a digit.
pub fn assignments(glyphs: &[Glyph], blanks: &[Vec3], rules: &Rules) -> Vec<Assignment> {
    let is_flat = median(glyphs.iter().map(|glyph| glyph.style.grain)) < FLAT;
    let by_shade = shades::assignments(glyphs, blanks, rules, is_flat);
    let levelled = on_one_background(glyphs).filter(|_| is_flat && !rules.is_classic());
    let (glyphs, blanks) = levelled.as_deref().map_or((glyphs, blanks), |glyphs| (glyphs, &[]));
    let mut groups = StyleGroup::covering(glyphs);
    if is_flat {
        groups.extend(StyleGroup::pairs(glyphs));
    }
    let fewest = fewest_clues(rules).max(1).min(glyphs.len());
    groups.retain(|group| group.cells.len() >= (fewest * 2 / 3).max(1));
    let by_style = groups
        .iter()
        .map(|group| by_style(group, glyphs, blanks, rules, is_flat || group.is_crisp()));
    let without_clues = (fewest_clues(rules) == 0)
        .then_some(Assignment { player_odds: [CERTAIN; 81], score: NO_CLUES });
    by_style
        .chain(by_shade)
        .chain([by_handwriting(glyphs, fewest_clues(rules))])
        .chain(without_clues)
        .collect()
}

/// Takes the colours of cages or regions out of the digits' styles, if there are such colours. A
/// thin stroke lets its background through, so its ink is taken at its fullest.
fn on_one_background(glyphs: &[Glyph]) -> Option<Vec<Glyph>> {
    let is_common = |own: &Glyph| {
        share(glyphs, |other| other.style.background.distance(own.style.background) < SLIGHT) > 0.42
    };
    let levelled = |glyph: &Glyph| {
        let Style { ink, background, .. } = glyph.style;
        let way = ink - background;
        let room = Vec3::select(way.cmpgt(Vec3::ZERO), 255.0 - background, background);
        let ink = background + way * ((room + SLIGHT) / way.abs().max(Vec3::ONE)).min_element();
        let background = Vec3::splat(if way.element_sum() < 0.0 { 255.0 } else { 0.0 });
        let ink = ink.clamp(Vec3::ZERO, Vec3::splat(255.0));
        Glyph { style: Style { ink, background, ..glyph.style }, ..*glyph }
    };
    (glyphs.len() >= MINIMUM_CLUES / 2 && !glyphs.iter().any(is_common))
        .then(|| glyphs.iter().map(levelled).collect())
}

/// Hardly any puzzle with these rules has fewer clues.
fn fewest_clues(rules: &Rules) -> usize {
    if rules.is_classic() {
        MINIMUM_CLUES
    } else if rules.cages().next().is_some() {
        0
    } else {
        rules.size()
    }
}

/// Takes every printed digit for a clue, and every handwritten one for the player's. If far too few
/// are printed, the puzzle was copied by hand, and all are taken for clues. This is the fallback
/// for when style misleads.
fn by_handwriting(glyphs: &[Glyph], fewest_clues: usize) -> Assignment {
    let printed = glyphs.iter().filter(|glyph| glyph.handwritten < 0.0).count();
    let is_copied = printed < glyphs.len().min(fewest_clues / 2);
    let mut player_odds = [-CERTAIN; 81];
    for glyph in glyphs.iter().filter(|_| !is_copied) {
        player_odds[glyph.cell.index()] = glyph.handwritten;
    }
    Assignment { player_odds, score: -5.0 }
}

/// Takes the digits of one style for the clues, and rates every digit by how far it is from that
/// style.
fn by_style(
    clues: &StyleGroup,
    glyphs: &[Glyph],
    blanks: &[Vec3],
    rules: &Rules,
    is_screen: bool,
) -> Assignment {
    let typical = |measure: &dyn Fn(&Glyph) -> f32| median(clues.members(glyphs).map(measure));
    let is_printed = typical(&|glyph| glyph.handwritten) < 0.0;
    let shading = |glyph: &Glyph| {
        blanks.iter().map(|blank| blank.distance(glyph.style.background)).fold(f32::MAX, f32::min)
    };
    // Some apps mark a clue by its background alone.
    let shaded =
        clues.members(glyphs).filter(|glyph| shading(glyph) > 2.0 * SAME_BACKGROUND).count();
    let is_shaded =
        is_screen && !blanks.is_empty() && 81 * shaded >= MINIMUM_CLUES * rules.cells().len();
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
    let colour =
        typical(&|glyph| glyph.style.ink.max_element() - glyph.style.ink.min_element()).min(120.0);
    let contrast = typical(&|glyph| glyph.style.contrast());
    // Clues tend to be printed, bold, strong in contrast, and uncoloured.
    let looks = if is_printed { 0.0 } else { -4.0 }
        + if clues.is_paired() { 1.5 } else { 0.0 }
        + 3.0 * (typical(&|glyph| glyph.style.weight / glyph.style.height) / 0.15).ln()
        + contrast.min(300.0) / 200.0
        - colour / 60.0;
    let ink =
        median_colour(&clues.members(glyphs).map(|glyph| glyph.style.ink).collect::<Vec<_>>());
    let is_only_style = share(glyphs, |glyph| glyph.style.ink.distance(ink) < 4.0 * SLIGHT) > 0.9;
    let score = if fewest_clues(rules) > 0 {
        looks
    } else if typical(&|glyph| glyph.handwritten) > -3.0 || colour > DARK_BLUE {
        looks + 2.0 * NO_CLUES
    } else if is_only_style {
        // Nothing shows whose they are. If the cages have one solution without them, it stays unsure.
        NO_CLUES + if is_screen && contrast < GREY { -1.0 } else { 1.0 }
    } else {
        looks
    };
    Assignment::new(glyphs, player_odds, score)
}
