//! Reads the player's notes from the small digits of the blank cells.
//!
//! Many apps give each digit a place of its own, as on a keypad. Where a picture shows that, a
//! note's place helps to read it. The rules never do, since a wrong note may be what the player
//! came to find. They only make the reader look twice at a cell that lacks the solution's digit.

use std::array::from_fn;

use glam::Vec2;

use super::cells::Cells;
use super::details::{Details, SmallDigit};
use super::mesh::place_of;
use super::statistics::{median, share};
use super::style::{Style, inner_places};
use crate::engine::{Cell, CellSet, Digit, Grid, Notes};

/// A note is within this distance of its place on a keypad, in cells.
const IN_PLACE: f32 = 0.11;
/// The odds of a note being out of its place, if nearly all the others are in theirs.
const OUT_OF_PLACE: f32 = 0.005;
/// A cell is sure if its notes are this likely to be just as they were read.
const SURE: f32 = 0.75;
/// The same for a cell whose notes lack the solution's digit.
const BEYOND_DOUBT: f32 = 0.97;

pub struct SmallPrint {
    pub notes: Notes,
    pub unsure: CellSet,
}

/// The place of each of the figures 0 to 9, in a picture whose notes have fixed places.
type Keypad = [Option<Vec2>; 10];

/// Returns `None` if there are notes but they cannot be read, as when they are handwritten.
/// `noted` has the cells that look as if they have some.
pub fn read(
    cells: &Cells,
    blanks: CellSet,
    noted: CellSet,
    details: &[Details; 81],
    solution: Option<Grid>,
    styles: &[Style; 81],
) -> Option<SmallPrint> {
    let found: Vec<SmallDigit> =
        blanks.iter().flat_map(|cell| details[cell.index()].found().copied()).collect();
    let size = cells.mesh.size as usize;
    let keypad = [3, 2].into_iter().find_map(|columns| keypad(&found, columns, size));
    let mut print = SmallPrint { notes: Notes::EMPTY, unsure: CellSet::EMPTY };
    for cell in blanks {
        let (notes, mut chance) = (&mut print.notes[cell], 1.0);
        for small in &details[cell.index()].digits {
            let (digit, own_chance) = likeliest(small, keypad.as_ref(), size);
            if !small.is_there() {
                chance *= if notes.contains(digit) { 1.0 } else { 1.0 - small.presence };
            } else {
                chance *= if notes.contains(digit) { 0.0 } else { small.presence * own_chance };
                notes.insert(digit);
            }
        }
        let lacks_the_answer =
            solution.and_then(|grid| grid.get(cell)).is_some_and(|digit| !notes.contains(digit));
        let is_unsure = if notes.is_empty() {
            noted.contains(cell)
        } else if lacks_the_answer {
            chance < BEYOND_DOUBT
                || has_other_ink(cells, cell, &styles[cell.index()], &details[cell.index()])
        } else {
            chance < SURE
        };
        if is_unsure {
            print.unsure.insert(cell);
        }
    }
    let with_notes = noted | blanks.iter().filter(|&cell| !print.notes[cell].is_empty()).collect();
    (2 * print.unsure.len() <= with_notes.len()).then_some(print)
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

/// Returns the digit that a note is most likely to be, with its probability.
fn likeliest(note: &SmallDigit, keypad: Option<&Keypad>, size: usize) -> (Digit, f32) {
    let odds = |figure: usize| {
        let is_in_place = keypad.is_none_or(|keypad| {
            keypad[figure].is_some_and(|place| place.distance(note.middle) < IN_PLACE)
        });
        (note.chances[figure] + 1e-4) * if is_in_place { 1.0 } else { OUT_OF_PLACE }
    };
    let best = (1..=size).max_by(|&a, &b| odds(a).total_cmp(&odds(b))).unwrap_or(1);
    (Digit::at(best - 1), odds(best) / (0..10).map(odds).sum::<f32>())
}

/// Whether a cell has about a note's worth of ink that none of its small digits accounts for.
fn has_other_ink(cells: &Cells, cell: Cell, style: &Style, details: &Details) -> bool {
    let is_inked = |&place: &Vec2| {
        cells.picture.colour(place_of(cell) + place).distance(style.background)
            > 0.4 * style.contrast()
    };
    let (covered, other): (Vec<Vec2>, Vec<Vec2>) = inner_places()
        .filter(is_inked)
        .partition(|&place| details.found().any(|digit| digit.covers(place)));
    3 * other.len() * details.found().count() > covered.len()
}
