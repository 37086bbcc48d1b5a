//! Tells the clues by their cells' shade alone. An app that does so may draw a clue and the player's
//! digit alike, or may colour either when it is in conflict.

use glam::Vec3;

use super::assignment::{Assignment, CERTAIN, SAME_BACKGROUND};
use crate::engine::{CellSet, MINIMUM_CLUES, Rules};
use crate::vision::statistics::share;
use crate::vision::style_group::Glyph;

/// A shade that only scattered digits have is a little likelier to mark the clues than an ink is.
const SCORE: f32 = 3.0;
/// The log-odds of being the player's for a digit under a highlight, which hides its shade.
const HIDDEN: f32 = 0.5;

pub fn assignments(glyphs: &[Glyph], blanks: &[Vec3], rules: &Rules) -> Vec<Assignment> {
    let is_near = |a: Vec3, b: Vec3| a.distance(b) < 2.0 * SAME_BACKGROUND;
    let with = |shade| -> CellSet {
        glyphs
            .iter()
            .filter(|glyph| is_near(glyph.style.background, shade))
            .map(|glyph| glyph.cell)
            .collect()
    };
    let is_of_blanks = |shade| blanks.iter().any(|&blank| is_near(blank, shade));
    let is_common = |cells: CellSet| 81 * cells.len() >= (MINIMUM_CLUES - 4) * rules.cells().len();

    let (mut assignments, mut tried) = (Vec::new(), CellSet::EMPTY);
    for Glyph { cell, style, .. } in glyphs {
        let shaded = with(style.background);
        if tried.contains(*cell)
            || is_of_blanks(style.background)
            || !is_common(shaded)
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
            } else if is_of_blanks(shade) || is_common(with(shade)) {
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
