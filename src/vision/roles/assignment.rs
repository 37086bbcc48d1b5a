//! One way to divide all the digits of a picture between the clues and the player.

use crate::vision::style_group::Glyph;

/// The highest log-odds that looks alone can give.
pub const CERTAIN: f32 = 9.0;
/// Two backgrounds that an app draws alike are at most this far apart in colour.
pub const SAME_BACKGROUND: f32 = 5.0;
/// Few puzzles have more clues than this.
const USUAL_CLUES: usize = 32;

pub struct Assignment {
    /// For each cell, the log-odds that its digit is the player's.
    pub player_odds: [f32; 81],
    /// How much the digits that it takes for clues look like clues, as log-odds against other
    /// assignments.
    pub score: f32,
}

impl Assignment {
    /// Makes an assignment that scores less than `score` if it has unusually many clues.
    pub fn new(glyphs: &[Glyph], player_odds: [f32; 81], score: f32) -> Self {
        let clues = glyphs.iter().filter(|glyph| player_odds[glyph.cell.index()] < 0.0).count();
        Self { player_odds, score: score - 0.15 * clues.saturating_sub(USUAL_CLUES) as f32 }
    }
}
