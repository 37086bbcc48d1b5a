//! One puzzle from the several grids that show it: again, with its answer, or as a game in play.

use std::collections::VecDeque;

use super::find::{Find, Label};
use super::{Puzzle, ReadError, Reading, Shape};
use crate::engine::{Cell, DigitSet, Grid, Notes};

/// An answer may disagree with this many clues, which were then mistyped.
const MOST_SLIPS: usize = 2;

#[derive(Clone)]
struct View {
    puzzle: Puzzle,
    label: Label,
}

#[derive(Default)]
pub struct Views {
    /// The latest puzzle. It is `None` after a problem.
    last: Option<View>,
    /// Whether `last` still waits for further views.
    is_held: bool,
    /// A grid with more digits than `last`: its position if pencil marks follow, or else a puzzle.
    fuller: Option<View>,
    has_answers: bool,
    has_read: bool,
    pub ready: VecDeque<Reading>,
}

impl Views {
    pub fn last_shape(&self) -> Option<Shape> {
        self.last.as_ref().map(|last| last.puzzle.shape)
    }

    pub fn push(&mut self, Find { line, reading, label }: Find) {
        match reading {
            Ok(puzzle) => self.push_view(View { puzzle, label }),
            Err(cause) => {
                self.release();
                self.last = None;
                self.ready.push_back(Err(ReadError { line: Some(line), cause }));
            }
        }
        self.has_read = true;
    }

    /// Changes the latest puzzle, if it is still there to change.
    pub fn amend(&mut self, change: impl FnOnce(&mut Puzzle)) {
        if let Some(last) = self.fuller.as_mut().or(self.last.as_mut()) {
            change(&mut last.puzzle);
        }
    }

    pub fn release(&mut self) {
        self.release_last();
        if let Some(fuller) = self.fuller.take() {
            self.ready.push_back(Ok(fuller.puzzle.clone()));
            self.last = Some(fuller);
        }
    }

    pub fn finish(&mut self, excuse: ReadError) {
        self.release();
        if !self.has_read {
            self.ready.push_back(Err(excuse));
        }
    }

    fn release_last(&mut self) {
        if std::mem::take(&mut self.is_held)
            && let Some(last) = &self.last
        {
            self.ready.push_back(Ok(last.puzzle.clone()));
        }
    }

    fn hold(&mut self, view: View) {
        self.release_last();
        (self.last, self.is_held) = (Some(view), true);
    }

    fn push_view(&mut self, next: View) {
        if let Some(fuller) = self.fuller.take() {
            match &mut self.last {
                Some(last) if next.has_marks_for(&fuller) => {
                    last.puzzle.set_digits(fuller.puzzle.clues)
                }
                _ => self.hold(fuller),
            }
        }
        let Some(last) = &mut self.last else {
            // The answer to a puzzle that could not be read must not stand in for it.
            let is_answer = self.has_read && (self.has_answers || next.label == Label::Answer);
            if !(is_answer && next.puzzle.clues.is_full()) {
                self.hold(next);
            }
            return;
        };
        if last.puzzle.shape == Shape::Line && next.is_listed() {
            // Not held, so that a program that sends a line gets its answer at once.
            self.hold(next);
            self.release_last();
        } else if next.answers(last) {
            self.has_answers = true;
        } else if next.spells_out(last) || next.repeats(last) && next.puzzle.marks.is_none() {
        } else if !self.is_held {
            self.hold(next);
        } else if last.label == Label::State {
            let digits = last.puzzle.clues;
            *last = next;
            last.puzzle.set_digits(digits);
        } else if last.answers(&next) {
            (*last, self.has_answers) = (next, true);
        } else if next.label == Label::State && last.puzzle.marks().digits == Grid::EMPTY {
            last.puzzle.set_digits(next.puzzle.clues);
        } else if next.has_marks_for(last) {
            last.add_marks(&next);
        } else if last.has_marks_for(&next) {
            let pencil = std::mem::replace(last, next);
            last.add_marks(&pencil);
        } else if next.repeats(last) && last.puzzle.marks.is_none() {
            last.puzzle.marks = next.puzzle.marks;
        } else if next.is_further_than(last) {
            self.fuller = Some(next);
        } else {
            self.hold(next);
        }
    }
}

impl View {
    /// In a plain list of one-line grids, every line is a puzzle.
    fn is_listed(&self) -> bool {
        self.puzzle.shape == Shape::Line && self.label == Label::None
    }

    fn answers(&self, other: &Self) -> bool {
        let (answer, clues) = (&self.puzzle.clues, &other.puzzle.clues);
        if !answer.is_full() || clues.is_full() || self.label == Label::State {
            return false;
        }
        let slips = clues.differences(&answer.only(clues.filled_cells())).len();
        if clues.has_too_few_clues() {
            slips == 0 && self.label == Label::Answer
        } else {
            slips <= MOST_SLIPS
        }
    }

    /// A list may well have a puzzle twice, but it gives both in the same way.
    fn repeats(&self, last: &Self) -> bool {
        let wording = |view: &Self| view.puzzle.title.replace(|it: char| it.is_ascii_digit(), "");
        self.puzzle.clues == last.puzzle.clues
            && (self.puzzle.shape != last.puzzle.shape
                || self.label == Label::Sentence && self.puzzle.title.is_empty()
                || self.label != Label::None && wording(self) != wording(last))
    }

    /// Whether this grid shows just the digits and candidates that a line has given.
    fn spells_out(&self, line: &Self) -> bool {
        let is_grid = matches!(self.puzzle.shape, Shape::Grid | Shape::PencilMarks);
        let Puzzle { clues, shape, .. } = &line.puzzle;
        is_grid
            && matches!(shape, Shape::Line | Shape::Link)
            && self.pencil_marks()
                == with_digits(line.puzzle.marks().candidates(clues), &line.puzzle.position())
    }

    fn has_marks_for(&self, last: &Self) -> bool {
        self.puzzle.shape == Shape::PencilMarks
            && last.puzzle.shape != Shape::PencilMarks
            && !last.puzzle.clues.has_too_few_clues()
            && self.puzzle.position().extends(&last.puzzle.position())
    }

    fn is_further_than(&self, last: &Self) -> bool {
        let (Puzzle { clues, shape, marks, .. }, earlier) = (&self.puzzle, &last.puzzle);
        (*shape, earlier.shape) == (Shape::Grid, Shape::Grid)
            && marks.is_none()
            && !earlier.clues.has_too_few_clues()
            && clues.extends(&earlier.clues)
    }

    /// A lone digit among pencil marks is the player's, unless theirs are known already.
    fn add_marks(&mut self, pencil: &Self) {
        if pencil.spells_out(self) {
            return;
        }
        if self.puzzle.marks().digits == Grid::EMPTY {
            self.puzzle.set_digits(pencil.puzzle.position());
        }
        self.puzzle.set_small_digits(pencil.pencil_marks(), true);
    }

    /// Each cell's digits, large or small.
    fn pencil_marks(&self) -> Notes {
        with_digits(self.puzzle.marks().shown(&self.puzzle.clues), &self.puzzle.position())
    }
}

fn with_digits(small: Notes, large: &Grid) -> Notes {
    Notes::from_fn(|cell: Cell| large.get(cell).map_or(small[cell], |it| DigitSet::from_iter([it])))
}
