//! Draws a figure: one grid under its caption.

use super::svg::{self, ACCENT, INK, Pen};
use crate::engine::{Candidate, Cell, Grid, Marks};

const CELL: usize = 100;
/// Room for the outer half of the grid's border.
const EDGE: usize = 4;
const SIDE: usize = 9 * CELL + 2 * EDGE;

const SOLVED: Pen = Pen::muted(58);
const CLUE: Pen = Pen { weight: 700, colour: INK, ..SOLVED };
const MINE: Pen = Pen { weight: 500, colour: ACCENT, style: "italic", ..SOLVED };
const SMALL: Pen = Pen::muted(27);

pub struct Figure {
    /// The left part of the caption, which is cut short if it is long.
    pub heading: String,
    /// The right part of the caption.
    pub remark: String,
    pub clues: Grid,
    pub marks: Marks,
    pub solution: Option<Grid>,
}

impl Figure {
    /// Draws the figure with its top left corner at `x`, `y`. The grid is `side` wide and high,
    /// under a caption that is `caption` high.
    pub(super) fn draw(&self, [x, y]: [usize; 2], side: usize, caption: usize) -> String {
        svg::viewport([x, y, side, caption], [side, caption], &self.caption(side, caption))
            + &svg::viewport([x, y + caption, side, side], [SIDE, SIDE], &self.grid())
    }

    fn caption(&self, width: usize, height: usize) -> String {
        let pen = Pen::muted(height / 2);
        // There is no font here to measure with, so this estimates a letter's width. Few letters
        // are wider, and the heading is clipped before it reaches the remark.
        let letter = pen.size * 3 / 5;
        let room = width.saturating_sub(letter * self.remark.len()).max(letter);
        let heading = svg::text(0, height / 2, &shortened(&self.heading, room / letter));
        let heading = Pen { weight: 700, colour: INK, anchor: "start", ..pen }.group(&heading);
        svg::viewport([0, 0, room, height], [room, height], &heading)
            + &Pen { anchor: "end", ..pen }.group(&svg::text(width, height / 2, &self.remark))
    }

    fn grid(&self) -> String {
        let Self { clues, marks, solution, .. } = self;
        let solved = solution
            .iter()
            .flat_map(Grid::digits)
            .filter(|solved| clues.get(solved.cell).is_none());
        [
            lines(1, r##"stroke="#9a9da5" stroke-width="2""##),
            lines(3, &format!(r#"stroke="{INK}" stroke-width="6" stroke-linecap="round""#)),
            CLUE.group(&clues.digits().map(large_digit).collect::<String>()),
            MINE.group(&marks.digits.digits().map(large_digit).collect::<String>()),
            SOLVED.group(&solved.map(large_digit).collect::<String>()),
            SMALL.group(&marks.shown(clues).candidates().map(small_digit).collect::<String>()),
        ]
        .concat()
    }
}

/// Draws the grid's lines across and down, `apart` cells from each other.
fn lines(apart: usize, stroke: &str) -> String {
    let far = SIDE - EDGE;
    let pair = |at| format!("M{at} {EDGE}V{far}M{EDGE} {at}H{far}");
    let path: String = (EDGE..=far).step_by(apart * CELL).map(pair).collect();
    format!(r#"<path d="{path}" {stroke}/>"#)
}

fn centre(cell: Cell) -> [usize; 2] {
    [cell.column(), cell.row()].map(|line| EDGE + line * CELL + CELL / 2)
}

fn large_digit(Candidate { cell, digit }: Candidate) -> String {
    let [x, y] = centre(cell);
    svg::text(x, y, &digit.to_string())
}

/// Draws a note or a candidate in its cell, placed as on a phone's keypad.
fn small_digit(Candidate { cell, digit }: Candidate) -> String {
    const STEP: usize = 29;
    let [x, y] = centre(cell).map(|middle| middle - STEP);
    svg::text(x + digit.index() % 3 * STEP, y + digit.index() / 3 * STEP, &digit.to_string())
}

pub(super) fn shortened(text: &str, letters: usize) -> String {
    if text.chars().count() <= letters {
        return text.into();
    }
    text.chars().take(letters - 1).chain(['…']).collect()
}
