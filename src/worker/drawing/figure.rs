//! Draws a figure: one grid under its caption.

use super::outlines::{self, Outlines};
use super::svg::{self, ACCENT, INK, Pen};
use crate::engine::{Candidate, Grid, Marks, Puzzle};

const CELL: usize = outlines::CELL as usize;
/// Room for the outer half of the grid's border.
const EDGE: usize = 4;

const SOLVED: Pen = Pen::muted(58);
const CLUE: Pen = Pen { weight: 700, colour: INK, ..SOLVED };
const MINE: Pen = Pen { weight: 500, colour: ACCENT, style: "italic", ..SOLVED };
const SUM: Pen = Pen { weight: 500, colour: INK, anchor: "start", ..Pen::muted(26) };

/// Where a cell's notes stand. They are placed as on a phone's keypad.
struct NoteLayout {
    size: usize,
    first: [usize; 2],
    step: [usize; 2],
}

const NOTES: NoteLayout = NoteLayout { size: 27, first: [21, 21], step: [29, 29] };
/// These keep clear of a cage's line and its sum.
const NOTES_IN_CAGES: NoteLayout = NoteLayout { size: 22, first: [26, 39], step: [24, 20] };

pub struct Figure {
    /// The left part of the caption, which is cut short if it is long.
    pub heading: String,
    /// The right part of the caption.
    pub remark: String,
    pub puzzle: Puzzle,
    pub marks: Marks,
    pub solution: Option<Grid>,
}

impl Figure {
    /// Draws the figure with its top left corner at `x`, `y`. The grid is `side` wide and high,
    /// under a caption that is `caption` high.
    pub(super) fn draw(&self, [x, y]: [usize; 2], side: usize, caption: usize) -> String {
        let whole = self.puzzle.rules().size() * CELL + 2 * EDGE;
        svg::viewport([x, y, side, caption], [side, caption], &self.caption(side, caption))
            + &svg::viewport([x, y + caption, side, side], [whole, whole], &self.grid())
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
        let Self { puzzle, marks, solution, .. } = self;
        let (clues, rules) = (puzzle.clues(), puzzle.rules());
        let solved = solution
            .iter()
            .flat_map(Grid::digits)
            .filter(|solved| clues.get(solved.cell).is_none());
        let Outlines { borders, cages, tints, sums } = Outlines::of(rules);
        let sum = |&([x, y], sum): &([isize; 2], u16)| {
            svg::text(x as usize, y as usize, &sum.to_string())
        };
        let notes = marks.shown(puzzle).candidates();
        let small = if cages.is_empty() { NOTES } else { NOTES_IN_CAGES };
        let parts = [
            tints.map(|tint| svg::path(&tint, r#"fill-opacity="0.13""#)).concat(),
            svg::path(&cell_lines(rules.size()), r##"stroke="#9a9da5" stroke-width="2""##),
            svg::path(
                &borders,
                &format!(r#"stroke="{INK}" stroke-width="6" stroke-linecap="round""#),
            ),
            svg::path(
                &cages,
                &format!(r#"stroke="{INK}" stroke-width="2" stroke-dasharray="7 5""#),
            ),
            CLUE.group(&clues.digits().map(large_digit).collect::<String>()),
            MINE.group(&marks.digits.digits().map(large_digit).collect::<String>()),
            SOLVED.group(&solved.map(large_digit).collect::<String>()),
            Pen::muted(small.size).group(&notes.map(|note| small.draw(note)).collect::<String>()),
            SUM.group(&sums.iter().map(sum).collect::<String>()),
        ];
        format!(r#"<g transform="translate({EDGE} {EDGE})">{}</g>"#, parts.concat())
    }
}

/// The thin lines between the cells.
fn cell_lines(size: usize) -> String {
    let far = size * CELL;
    (0..=far).step_by(CELL).map(|at| format!("M{at} 0V{far}M0 {at}H{far}")).collect()
}

fn large_digit(Candidate { cell, digit }: Candidate) -> String {
    let [x, y] = [cell.column(), cell.row()].map(|line| line * CELL + CELL / 2);
    svg::text(x, y, &digit.to_string())
}

impl NoteLayout {
    fn draw(&self, Candidate { cell, digit }: Candidate) -> String {
        let ([left, top], [across, down]) = (self.first, self.step);
        let x = cell.column() * CELL + left + digit.index() % 3 * across;
        let y = cell.row() * CELL + top + digit.index() / 3 * down;
        svg::text(x, y, &digit.to_string())
    }
}

pub(super) fn shortened(text: &str, letters: usize) -> String {
    if text.chars().count() <= letters {
        return text.into();
    }
    text.chars().take(letters - 1).chain(['…']).collect()
}
