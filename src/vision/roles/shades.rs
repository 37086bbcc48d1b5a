//! Tells the clues by their cells' shade alone. An app that does so may draw a clue and the player's
//! digit alike, or may colour either when it is in conflict.

use glam::Vec3;

use super::assignment::{Assignment, CERTAIN, SAME_BACKGROUND};
use crate::engine::{CellSet, Rules};
use crate::vision::statistics::share;
use crate::vision::style_group::Glyph;

/// A shade that only scattered digits have is a little likelier to mark the clues than an ink is.
const SCORE: f32 = 3.0;
/// The log-odds of being the player's for a digit under a highlight, which hides its shade.
const HIDDEN: f32 = 0.5;
/// At least this many of 81 cells have the clues' shade, if a highlight hides some.
const FEWEST_SHADED: usize = 13;
/// Between the player's cells and the clues', the logarithm of the distance from a blank's colour
/// jumps by this much or more.
const LEAST_GAP: f32 = 0.3;

pub fn assignments(
    glyphs: &[Glyph],
    blanks: &[Vec3],
    rules: &Rules,
    is_flat: bool,
) -> Vec<Assignment> {
    let even = if is_flat { of_even_shades(glyphs, blanks, rules) } else { Vec::new() };
    if even.is_empty() {
        of_uneven_shade(glyphs, blanks, rules).into_iter().collect()
    } else {
        even
    }
}

fn is_common(cells: CellSet, rules: &Rules) -> bool {
    81 * cells.len() >= FEWEST_SHADED * rules.cells().len()
}

/// Over a gradient or a texture no two cells are alike, but the clues' are all far from any blank's.
fn of_uneven_shade(glyphs: &[Glyph], blanks: &[Vec3], rules: &Rules) -> Option<Assignment> {
    let oddness = |glyph: &Glyph| {
        let nearest =
            blanks.iter().map(|blank| blank.distance(glyph.style.background)).reduce(f32::min)?;
        Some((nearest + 2.0 * SAME_BACKGROUND).ln())
    };
    let mut sorted: Vec<f32> = glyphs.iter().map(oddness).collect::<Option<_>>()?;
    sorted.sort_by(f32::total_cmp);
    let beyond = |limit: f32| -> CellSet {
        glyphs.iter().filter(|glyph| oddness(glyph) > Some(limit)).map(|glyph| glyph.cell).collect()
    };
    let gaps = sorted.windows(2).filter(|pair| is_common(beyond(pair[0]), rules));
    let gap = gaps.max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
    let limit = (gap[0] + gap[1]) / 2.0;
    let mut player_odds = [0.0; 81];
    for glyph in glyphs {
        player_odds[glyph.cell.index()] =
            (2.0 * CERTAIN * (limit - oddness(glyph)?)).clamp(-CERTAIN, CERTAIN);
    }
    (gap[1] - gap[0] > LEAST_GAP && is_scattered(beyond(limit), rules))
        .then(|| Assignment::new(glyphs, player_odds, SCORE))
}

fn of_even_shades(glyphs: &[Glyph], blanks: &[Vec3], rules: &Rules) -> Vec<Assignment> {
    let is_near = |a: Vec3, b: Vec3| a.distance(b) < 2.0 * SAME_BACKGROUND;
    let with = |shade| -> CellSet {
        glyphs
            .iter()
            .filter(|glyph| is_near(glyph.style.background, shade))
            .map(|glyph| glyph.cell)
            .collect()
    };
    let is_of_blanks = |shade| blanks.iter().any(|&blank| is_near(blank, shade));

    let (mut assignments, mut tried) = (Vec::new(), CellSet::EMPTY);
    for Glyph { cell, style, .. } in glyphs {
        let shaded = with(style.background);
        if tried.contains(*cell)
            || is_of_blanks(style.background)
            || !is_common(shaded, rules)
            || !is_scattered(shaded, rules)
        {
            continue;
        }
        tried |= shaded;
        let mut player_odds = [0.0; 81];
        for glyph in glyphs {
            let shade = glyph.style.background;
            player_odds[glyph.cell.index()] = if shaded.contains(glyph.cell) {
                -CERTAIN
            } else if is_of_blanks(shade) || is_common(with(shade), rules) {
                CERTAIN
            } else {
                HIDDEN
            };
        }
        assignments.push(Assignment::new(glyphs, player_odds, SCORE));
    }
    assignments
}

/// Whether a shade is not just that of some boxes, diagonals or windows.
fn is_scattered(shaded: CellSet, rules: &Rules) -> bool {
    let parts = rules.units().iter().skip(2 * rules.size()).map(|&unit| rules.cells_of(unit));
    let whole: CellSet =
        parts.clone().filter(|&part| (part - shaded).len() <= 1).flatten().collect();
    share(parts, |part| !(part & shaded).is_empty()) > 0.7
        && 2 * (shaded & whole).len() < shaded.len()
}
