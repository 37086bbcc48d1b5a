//! Reads the player's notes from the small digits of the blank cells.
//!
//! Many apps give each digit a place of its own, as on a keypad. Where a picture shows that, a
//! note's place helps to read it. The rules never do, since a wrong note may be what the player
//! came to find. They only make the reader look twice at a cell that lacks the solution's digit.

use std::array::from_fn;

use glam::Vec2;

use super::contents::GridContents;
use super::details::{Details, SmallDigit};
use super::mesh::place_of;
use super::statistics::{median, share};
use super::straightened::Straightened;
use super::style::inner_places;
use crate::engine::{Cell, CellSet, Digit, DigitSet, Grid, Notes};

/// A note is within this distance of its place on a keypad, in cells.
const IN_PLACE: f32 = 0.11;
/// The odds of a note being out of its place, if nearly all the others are in theirs.
const OUT_OF_PLACE: f32 = 1e-4;
/// The odds of a note being out of its place in a killer, where an app may move it away from a sum.
const BESIDE_A_SUM: f32 = 0.01;
/// The notes are printed ones if this share of the noted cells has one that is clear.
const LEGIBLE: f32 = 0.6;
/// The user is told of notes that cannot be read if this many cells seem to have some.
const FEWEST_UNREAD: usize = 2;
/// A cell is sure if its notes are this likely to be just as they were read.
const SURE: f32 = 0.75;
/// A cell whose notes lack the solution's digit is sure only if they are this likely to be right.
const BEYOND_DOUBT: f32 = 0.97;

pub struct SmallPrint {
    pub notes: Notes,
    pub unsure: CellSet,
}

/// The place of each of the figures 0 to 9, in a picture whose notes have fixed places.
type Keypad = [Option<Vec2>; 10];

/// How a picture's notes are laid out.
struct Layout {
    keypad: Option<Keypad>,
    out_of_place: f32,
    /// The highest digit of the puzzle.
    size: usize,
}

/// Returns `None` if there are notes but they cannot be read, as when they are handwritten.
pub fn read(
    picture: &Straightened,
    contents: &GridContents,
    blanks: CellSet,
    solution: Option<Grid>,
    is_killer: bool,
) -> Option<SmallPrint> {
    let noted = blanks & contents.those(|prediction| prediction.chance_of_notes() > 0.8);
    let found_in = |cell: Cell| contents.details[cell.index()].found();
    let is_legible = |cell| found_in(cell).any(|note| note.certainty() > 0.9);
    let mut print = SmallPrint { notes: Notes::EMPTY, unsure: CellSet::EMPTY };
    // In a killer, the only notes may be in cells that looked noted anyway, for their sums.
    let sample = if noted.is_empty() {
        blanks.iter().filter(|&cell| found_in(cell).count() > 0).collect()
    } else {
        noted
    };
    if share(sample, is_legible) < LEGIBLE {
        // A lone cell that looks handwritten may hold notes, or a faint digit.
        print.unsure = noted & contents.those(|prediction| prediction.handwritten > 6.0);
        return (noted.len() < FEWEST_UNREAD).then_some(print);
    }
    let size = contents.cells.len().isqrt();
    let found: Vec<SmallDigit> = blanks.iter().flat_map(found_in).copied().collect();
    let keypad = [3, 2].into_iter().find_map(|columns| keypad(&found, columns, size));
    let layout =
        Layout { keypad, size, out_of_place: if is_killer { BESIDE_A_SUM } else { OUT_OF_PLACE } };

    for cell in blanks {
        let (notes, chance) = layout.notes_in(&contents.details[cell.index()]);
        let lacks_the_answer =
            solution.and_then(|grid| grid.get(cell)).is_some_and(|digit| !notes.contains(digit));
        let is_unsure = if notes.is_empty() {
            noted.contains(cell)
        } else if lacks_the_answer {
            chance < BEYOND_DOUBT || has_other_ink(picture, contents, cell)
        } else {
            chance < SURE
        };
        print.notes[cell] = notes;
        if is_unsure {
            print.unsure.insert(cell);
        }
    }
    Some(print)
}

impl Layout {
    /// Returns a cell's notes, with the probability that they are just those.
    fn notes_in(&self, details: &Details) -> (DigitSet, f32) {
        let (mut notes, mut chance) = (DigitSet::EMPTY, 1.0);
        for small in &details.digits {
            let (digit, own_chance) = self.likeliest(small);
            chance *= match (small.is_there(), notes.contains(digit)) {
                (true, false) => small.presence * own_chance,
                (true, true) => 0.0,
                (false, false) => 1.0 - small.presence,
                (false, true) => 1.0,
            };
            if small.is_there() {
                notes.insert(digit);
            }
        }
        (notes, chance)
    }

    /// Returns the digit that a note is most likely to be, with its probability.
    fn likeliest(&self, note: &SmallDigit) -> (Digit, f32) {
        let odds = |figure: usize| {
            let is_near = |place: Vec2| place.distance(note.middle) < IN_PLACE;
            let is_in_place = self.keypad.is_none_or(|keypad| keypad[figure].is_some_and(is_near));
            (note.chances[figure] + 1e-3) * if is_in_place { 1.0 } else { self.out_of_place }
        };
        let best = (1..=self.size).max_by(|&a, &b| odds(a).total_cmp(&odds(b))).unwrap_or(1);
        (Digit::at(best - 1), odds(best) / (0..10).map(odds).sum::<f32>())
    }
}

/// Fits a keypad with so many columns to the notes. Its rows may run either way.
fn keypad(found: &[SmallDigit], columns: usize, size: usize) -> Option<Keypad> {
    let key = |figure: usize| [(figure - 1) % columns, (figure - 1) / columns];
    let notes = || found.iter().filter(|note| (1..=size).contains(&note.likeliest()));
    let line = |figure: usize, axis: usize| {
        let mut in_line =
            notes().filter(|note| key(note.likeliest())[axis] == key(figure)[axis]).peekable();
        in_line.peek()?;
        Some(median(in_line.map(|note| note.middle[axis])))
    };
    let place = |figure: usize| Some(Vec2::new(line(figure, 0)?, line(figure, 1)?));
    let keypad: Keypad =
        from_fn(|figure| (1..=size).contains(&figure).then(|| place(figure)).flatten());
    let places = || keypad.iter().flatten();
    let are_apart = places()
        .all(|one| places().filter(|other| one.distance(**other) < 1.5 * IN_PLACE).count() == 1);
    let in_place = share(notes(), |note| {
        keypad[note.likeliest()].is_some_and(|place| place.distance(note.middle) < IN_PLACE)
    });
    (are_apart && in_place > 0.8 && notes().count() >= 2 * size).then_some(keypad)
}

/// Whether a cell has about a note's worth of ink that none of its small digits accounts for.
fn has_other_ink(picture: &Straightened, contents: &GridContents, cell: Cell) -> bool {
    let (style, details) = (contents.styles[cell.index()], &contents.details[cell.index()]);
    let is_inked = |&place: &Vec2| {
        picture.colour(place_of(cell) + place).distance(style.background) > 0.4 * style.contrast()
    };
    let (covered, other): (Vec<Vec2>, Vec<Vec2>) = inner_places()
        .filter(is_inked)
        .partition(|&place| details.found().any(|digit| digit.covers(place)));
    3 * other.len() * details.found().count() > covered.len()
}
