//! Merges the grids that show the same puzzle.
//!
//! A forum post or a saved game often shows one puzzle several times: as a line and as a grid, with
//! its answer, or with the player's digits and pencil marks. Each of those is an [`Appearance`].
//! The latest puzzle is held back until the next grid shows whether it adds to that puzzle or
//! starts another. In a plain list of one-line grids, every line is a puzzle of its own.

use std::collections::VecDeque;

use super::answers::{EarlierPuzzles, MOST_SLIPS};
use super::families::maps;
use super::find::{Find, Label};
use super::soundness::has_one_solution;
use super::{Cause, ReadError, ReadPuzzle, ReadResult, Shape, small};
use crate::engine::solvers::Solver;
use crate::engine::{Cell, DigitSet, Grid, Notes};

/// One grid in the text, with what the words around it say.
#[derive(Clone)]
struct Appearance {
    puzzle: ReadPuzzle,
    label: Label,
    /// Whether the puzzle's title came from the line of words before it.
    has_heading: bool,
}

/// Takes finds in order, and puts finished puzzles and problems in `ready`.
pub struct Merger {
    solver: &'static dyn Solver,
    /// The latest puzzle. It is `None` after a problem.
    last: Option<Appearance>,
    /// Whether `last` is still held back, in case it appears again.
    is_held: bool,
    /// A grid that has the digits of `last` and more. It is the same puzzle in play if pencil marks
    /// follow, and otherwise a new puzzle.
    fuller: Option<Appearance>,
    /// Whether the text has given the answer to any puzzle so far.
    has_answers: bool,
    earlier: EarlierPuzzles,
    /// Whether the last grid was an answer at the back of a book, where more will follow.
    is_among_answers: bool,
    /// The line number of a map of a jigsaw Sudoku's regions. The map waits until the next find
    /// shows which puzzle it belongs to.
    map: Option<u64>,
    /// A small grid without exactly one solution, and its line number. It waits until the next find
    /// shows whether it stands among 9×9 grids, and so is a piece of one.
    doubtful: Option<(u64, ReadPuzzle)>,
    /// Whether the last grid was a 9×9 one, whole or damaged.
    follows_large_grid: bool,
    has_read: bool,
    pub ready: VecDeque<ReadResult>,
}

impl Merger {
    pub fn new(solver: &'static dyn Solver) -> Self {
        Self {
            solver,
            last: None,
            is_held: false,
            fuller: None,
            has_answers: false,
            earlier: EarlierPuzzles::default(),
            is_among_answers: false,
            map: None,
            doubtful: None,
            follows_large_grid: false,
            has_read: false,
            ready: VecDeque::new(),
        }
    }

    pub fn last_shape(&self) -> Option<Shape> {
        self.last.as_ref().map(|last| last.puzzle.shape)
    }

    /// Takes the next find. `heading` is the line of words before it, or is empty.
    pub fn push(&mut self, Find { line, result, label }: Find, heading: String) {
        let result = match result {
            Ok(puzzle) if puzzle.states_its_rules() => return self.push_alone(puzzle, heading),
            Ok(puzzle) if puzzle.is_plain_and_small() => {
                return self.push_small(line, puzzle, heading);
            }
            result => result,
        };
        self.follows_large_grid = match result {
            Ok(_) => true,
            Err(Cause::CellCount(cells)) => cells > 40,
            Err(_) => self.follows_large_grid,
        };
        self.end_doubt();
        if result.as_ref().is_ok_and(|puzzle| maps::is_map(&puzzle.clues)) {
            return self.push_map(line);
        }
        let result = match self.map {
            Some(_) if self.is_owner_of_map(&result) => {
                self.map = None;
                Err(Cause::Variant)
            }
            _ => result,
        };
        self.refuse_map();
        match result {
            Ok(mut puzzle) => {
                let has_heading = puzzle.title.is_empty() && !heading.is_empty();
                if has_heading {
                    puzzle.title = heading;
                }
                self.push_appearance(Appearance { puzzle, label, has_heading });
            }
            Err(cause) => self.push_problem(line, cause),
        }
        self.has_read = true;
    }

    fn push_small(&mut self, line: u64, mut puzzle: ReadPuzzle, heading: String) {
        self.end_doubt();
        if small::is_certain(&puzzle) {
            return self.push_alone(puzzle, heading);
        }
        puzzle.title = heading;
        self.doubtful = Some((line, puzzle));
    }

    fn end_doubt(&mut self) {
        let Some((line, puzzle)) = self.doubtful.take() else { return };
        if !self.follows_large_grid {
            self.push_alone(puzzle, String::new());
        } else if let Some(cause) = small::as_piece(&puzzle) {
            self.push_problem(line, cause);
        }
    }

    /// Hands on a puzzle that no other grid can add to.
    fn push_alone(&mut self, mut puzzle: ReadPuzzle, heading: String) {
        self.refuse_map();
        self.release();
        if puzzle.title.is_empty() {
            puzzle.title = heading;
        }
        (self.last, self.has_read, self.follows_large_grid) = (None, true, false);
        self.ready.push_back(Ok(puzzle));
    }

    pub fn push_map(&mut self, line: u64) {
        self.refuse_map();
        self.map = Some(line);
    }

    /// Warns that a puzzle in a comment was skipped, unless it is a full or an empty grid, or only
    /// repeats the puzzle before or after it.
    pub fn pass_over(&mut self, Find { line, result, .. }: Find, next: Option<&Grid>) {
        let last = self.last.as_ref().map(|last| &last.puzzle.clues);
        let is_worth_a_word = match result {
            Ok(ReadPuzzle { clues, .. }) => {
                !clues.is_full() && clues != Grid::EMPTY && ![last, next].contains(&Some(&clues))
            }
            Err(_) => true,
        };
        if is_worth_a_word {
            self.ready.push_back(Err(ReadError { line: Some(line), cause: Cause::CommentedOut }));
        }
    }

    fn push_problem(&mut self, line: u64, cause: Cause) {
        self.release();
        self.last = None;
        self.earlier.add_unreadable();
        self.ready.push_back(Err(ReadError { line: Some(line), cause }));
        self.has_read = true;
    }

    /// Whether a map belongs to the grid after it. Between two grids it belongs to the first,
    /// unless the first has exactly one solution as a classic puzzle and the second does not.
    fn is_owner_of_map(&self, next: &Result<ReadPuzzle, Cause>) -> bool {
        match self.last.as_ref().filter(|_| self.is_held) {
            Some(last) => {
                has_one_solution(&last.puzzle.clues, self.solver)
                    && next
                        .as_ref()
                        .is_ok_and(|puzzle| !has_one_solution(&puzzle.clues, self.solver))
            }
            None => true,
        }
    }

    /// If a map is waiting, reports a variant and drops any puzzle that is held back, since that
    /// puzzle is the map's jigsaw.
    fn refuse_map(&mut self) {
        if let Some(line) = self.map.take() {
            (self.is_held, self.fuller) = (false, None);
            self.push_problem(line, Cause::Variant);
        }
    }

    /// Changes the latest puzzle. This has no effect on one that has been handed on already.
    pub fn amend(&mut self, change: impl FnOnce(&mut ReadPuzzle)) {
        if let Some(last) = self.fuller.as_mut().or(self.last.as_mut()) {
            change(&mut last.puzzle);
        }
    }

    /// Hands on the puzzles that are held back.
    pub fn release(&mut self) {
        self.end_doubt();
        if self.is_held {
            self.refuse_map();
        }
        self.release_last();
        if let Some(fuller) = self.fuller.take() {
            self.ready.push_back(Ok(fuller.puzzle.clone()));
            self.last = Some(fuller);
        }
    }

    /// Ends the text. `no_puzzle` is reported if it gave neither a puzzle nor a problem.
    pub fn finish(&mut self, no_puzzle: ReadError) {
        self.refuse_map();
        self.release();
        if !self.has_read {
            self.ready.push_back(Err(no_puzzle));
        }
    }

    fn release_last(&mut self) {
        if std::mem::take(&mut self.is_held)
            && let Some(last) = &self.last
        {
            self.ready.push_back(Ok(last.puzzle.clone()));
        }
    }

    fn hold(&mut self, appearance: Appearance) {
        self.release_last();
        self.earlier.add(appearance.puzzle.clues);
        (self.last, self.is_held) = (Some(appearance), true);
    }

    /// Whether a full grid is the answer to any earlier puzzle. A heading or a label must suggest
    /// that, since a plain list may well hold a solution as a puzzle of its own. If some earlier
    /// puzzle was unreadable or is forgotten, a grid that is called an answer need not match any.
    fn is_late_answer(&self, next: &Appearance) -> bool {
        let ReadPuzzle { clues, shape, .. } = &next.puzzle;
        let is_announced = next.label == Label::Answer || self.is_among_answers;
        let is_titled = next.has_heading && *shape != Shape::Line && next.label != Label::State;
        (is_announced || is_titled)
            && clues.is_full()
            && (is_announced && self.earlier.has_gaps() || self.earlier.has_one_solved_by(clues))
    }

    /// Merges a grid into the latest puzzle, drops it as an answer or a repeat, or starts a new
    /// puzzle with it.
    fn push_appearance(&mut self, next: Appearance) {
        if let Some(fuller) = self.fuller.take() {
            match &mut self.last {
                Some(last) if next.has_marks_for(&fuller) => {
                    last.puzzle.set_digits(fuller.puzzle.clues)
                }
                _ => self.hold(fuller),
            }
        }
        self.is_among_answers = self.is_late_answer(&next);
        if self.is_among_answers {
            self.has_answers = true;
            return;
        }
        let Some(last) = &mut self.last else {
            // The answer to a puzzle that could not be read must not replace that puzzle.
            let is_answer = self.has_read && (self.has_answers || next.label == Label::Answer);
            if !(is_answer && next.puzzle.clues.is_full()) {
                self.hold(next);
            }
            return;
        };
        if last.puzzle.shape == Shape::Line && next.is_listed() {
            // The puzzle is released at once, so that a program that sends one line gets a reply
            // without sending another.
            self.hold(next);
            self.release_last();
        } else if next.answers(last) {
            self.has_answers = true;
        } else if next.spells_out(last) || next.repeats(last) && next.puzzle.marks.is_none() {
            // This appearance adds nothing, and is dropped.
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

impl Appearance {
    /// Whether this is a bare one-line grid, as in a plain list.
    fn is_listed(&self) -> bool {
        self.puzzle.shape == Shape::Line && self.label == Label::None
    }

    /// Whether this grid is the other one's solution.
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

    /// Whether this only shows the last puzzle again, in another shape or with other words around
    /// it. A puzzle that is written twice in the same way is two entries of a list.
    fn repeats(&self, last: &Self) -> bool {
        let wording = |appearance: &Self| {
            let heading = if appearance.has_heading { &appearance.puzzle.title[..] } else { "" };
            heading.replace(|symbol: char| symbol.is_ascii_digit(), "")
        };
        self.puzzle.clues == last.puzzle.clues
            && (self.puzzle.shape != last.puzzle.shape
                || self.label == Label::Sentence && !self.has_heading
                || self.label != Label::None && wording(self) != wording(last))
    }

    /// Whether this grid shows just the digits and candidates that a one-line puzzle or a link has
    /// given.
    fn spells_out(&self, line: &Self) -> bool {
        let is_grid = matches!(self.puzzle.shape, Shape::Grid | Shape::PencilMarks);
        let puzzle = &line.puzzle;
        is_grid
            && matches!(puzzle.shape, Shape::Line | Shape::Link)
            && self.pencil_marks()
                == with_digits(puzzle.marks().candidates(&puzzle.to_puzzle()), &puzzle.all_digits())
    }

    /// Whether this is a grid of pencil marks for the last puzzle.
    fn has_marks_for(&self, last: &Self) -> bool {
        self.puzzle.shape == Shape::PencilMarks
            && last.puzzle.shape != Shape::PencilMarks
            && !last.puzzle.clues.has_too_few_clues()
            && self.puzzle.all_digits().extends(&last.puzzle.all_digits())
    }

    /// Whether this grid could be the last puzzle with more cells filled.
    fn is_further_than(&self, last: &Self) -> bool {
        let (ReadPuzzle { clues, shape, marks, .. }, earlier) = (&self.puzzle, &last.puzzle);
        (*shape, earlier.shape) == (Shape::Grid, Shape::Grid)
            && marks.is_none()
            && !earlier.clues.has_too_few_clues()
            && clues.extends(&earlier.clues)
    }

    /// Adds the marks from a grid of pencil marks. A lone digit there is the player's, unless the
    /// player's digits are known already.
    fn add_marks(&mut self, pencil: &Self) {
        if pencil.spells_out(self) {
            return;
        }
        if self.puzzle.marks().digits == Grid::EMPTY {
            self.puzzle.set_digits(pencil.puzzle.all_digits());
        }
        self.puzzle.set_small_digits(pencil.pencil_marks(), true);
    }

    /// Returns each cell's digit or, if it has none, its pencil marks.
    fn pencil_marks(&self) -> Notes {
        with_digits(self.puzzle.marks().shown(&self.puzzle.to_puzzle()), &self.puzzle.all_digits())
    }
}

fn with_digits(small: Notes, large: &Grid) -> Notes {
    Notes::from_fn(|cell: Cell| {
        large.get(cell).map_or(small[cell], |digit| DigitSet::from_iter([digit]))
    })
}
