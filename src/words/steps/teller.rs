//! Builds a step's cards one after another.
//!
//! Asking the [`Teller`] for the name of a cell or an area also lights it on the card that is being
//! written. So a card lights what it names, and nothing else.

use std::mem;

use super::names;
use super::told::StepCard;
use crate::engine::explain::{Position, Step};
use crate::engine::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Need, Unit};
use crate::words::card::{Highlight, Line, LineKind, Spot};
use crate::words::{capitalised, list, short_list};

/// On a small phone this many characters fit on a card above the line that names the technique.
const ROOM_FOR_RESULT: usize = 125;

/// How cards will be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// The cards stand beside the board, where cells get letters.
    Page,
    /// There is no board to draw on, so a cell is named as "r3c2".
    Text,
}

pub struct Teller {
    /// The position that the words are about.
    pub position: Position,
    /// Whether the words hold only under something that an earlier card has supposed.
    pub is_supposing: bool,
    medium: Medium,
    /// The cells that have been named, in the order of their letters.
    lettered: Vec<Cell>,
    draft: StepCard,
    cards: Vec<StepCard>,
}

impl Teller {
    pub fn new(position: &Position, medium: Medium) -> Self {
        Self {
            position: position.clone(),
            is_supposing: false,
            medium,
            lettered: Vec::new(),
            draft: StepCard::default(),
            cards: Vec::new(),
        }
    }

    /// Ends the card with these words.
    pub fn say(&mut self, text: String) {
        let preface = if self.is_supposing { "Still supposing so: " } else { "" };
        self.draft.text = format!("{preface}{}", self.sentence(&text));
        self.cards.push(mem::take(&mut self.draft));
    }

    /// Ends the step with its last reason and its result. They share a card if there is room.
    pub fn conclude(&mut self, reason: String, step: &Step) {
        let before_result = (self.draft.clone(), self.lettered.clone());
        let together = format!("{reason} So {}.", self.result(step));
        if together.len() <= ROOM_FOR_RESULT {
            return self.say(together);
        }
        (self.draft, self.lettered) = before_result;
        self.say(reason);
        self.state_result(step);
    }

    /// Gives the step's result a card of its own.
    pub fn state_result(&mut self, step: &Step) {
        let result = self.result(step);
        self.say(format!("So {result}."));
    }

    /// Writes "A is 5", or "A and B cannot be 5; C cannot be 5 or 7".
    pub fn result(&mut self, step: &Step) -> String {
        if let [placed] = step.placements[..] {
            self.draft.drawing.spots.push((Spot::Placed, placed));
            return format!("{} is {}", self.cell(placed.cell, Highlight::Focus), placed.digit);
        }
        self.ruled_out(&step.eliminations)
    }

    /// Writes that the candidates are false, with a clause for each group of cells that lose the
    /// same digits.
    pub fn ruled_out(&mut self, eliminations: &[Candidate]) -> String {
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for cell in cells_of(eliminations) {
            let own = eliminations.iter().filter(|removed| removed.cell == cell);
            let digits = own.map(|removed| removed.digit).collect();
            match groups.iter_mut().find(|(_, others)| *others == digits) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((CellSet::of(cell), digits)),
            }
        }
        self.draft.drawing.spots.extend(eliminations.iter().map(|&gone| (Spot::Removed, gone)));
        let clause = |(cells, digits): (CellSet, DigitSet)| {
            format!("{} cannot be {}", self.all(cells, Highlight::Target), list(digits, "or"))
        };
        groups.into_iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    pub fn into_cards(self) -> Vec<StepCard> {
        self.cards
    }

    pub fn cell(&mut self, cell: Cell, role: Highlight) -> String {
        if self.medium == Medium::Text {
            return format!("{cell:#}");
        }
        self.reserve_letters(CellSet::of(cell));
        let letter = names::letter(self.rank(cell));
        if self.draft.drawing.letters.iter().all(|&(other, _)| other != cell) {
            self.draft.drawing.letters.push((cell, letter.clone()));
        }
        self.draft.highlights.push((role, CellSet::of(cell)));
        letter
    }

    /// Gives the next letters to those of the cells that have none yet, without drawing them.
    pub fn reserve_letters(&mut self, cells: CellSet) {
        for cell in cells {
            if !self.lettered.contains(&cell) {
                self.lettered.push(cell);
            }
        }
    }

    pub fn in_letter_order(&mut self, cells: CellSet) -> Vec<Cell> {
        self.reserve_letters(cells);
        self.lettered.iter().copied().filter(|&cell| cells.contains(cell)).collect()
    }

    fn rank(&self, cell: Cell) -> usize {
        self.lettered.iter().take_while(|&&other| other != cell).count()
    }

    /// Writes "A and B".
    pub fn all(&mut self, cells: CellSet, role: Highlight) -> String {
        self.joined(cells, role, "and")
    }

    /// Writes "A or B".
    pub fn any(&mut self, cells: CellSet, role: Highlight) -> String {
        self.joined(cells, role, "or")
    }

    pub fn joined(&mut self, cells: CellSet, role: Highlight, conjunction: &str) -> String {
        list(self.in_letter_order(cells).into_iter().map(|cell| self.cell(cell, role)), conjunction)
    }

    pub fn unit(&mut self, unit: Unit, role: Highlight) -> String {
        self.units(&[unit], role)
    }

    pub fn units(&mut self, units: &[Unit], role: Highlight) -> String {
        // An area goes under the cells that are lit in it.
        self.draft.highlights.insert(
            0,
            (role, units.iter().flat_map(|&unit| self.position.rules.cells_of(unit)).collect()),
        );
        names::units(&self.position.rules, units)
    }

    /// Writes "the shaded 15 cage" or, in text, "the 15 cage at r1c2".
    pub fn cage(&mut self, cage: Cage) -> String {
        self.draft.highlights.insert(0, (Highlight::Area, cage.cells));
        let sum = cage.sum.map(|sum| format!("{sum} ")).unwrap_or_default();
        match self.medium {
            Medium::Page => format!("the shaded {sum}cage"),
            Medium::Text => format!("the {sum}cage at {}", short_list(cage.cells.first())),
        }
    }

    /// Writes "the 4 shaded cages" or, in text, "the cages at r1c1 and r1c3". They are lit over any area.
    pub fn cages(&mut self, cages: &[Cage]) -> String {
        self.draft
            .highlights
            .push((Highlight::Crossing, cages.iter().flat_map(|cage| cage.cells).collect()));
        let corners = short_list(cages.iter().filter_map(|cage| cage.cells.first()));
        match (self.medium, cages.len()) {
            (Medium::Page, 1) => "the shaded cage".into(),
            (Medium::Page, several) => format!("the {several} shaded cages"),
            (Medium::Text, 1) => format!("the cage at {corners}"),
            (Medium::Text, _) => format!("the cages at {corners}"),
        }
    }

    pub fn digits_on_board(&self, cells: CellSet) -> DigitSet {
        self.position.grid().only(cells).digits().map(|placed| placed.digit).collect()
    }

    /// Says what the cells have in common, as in "the same *row*".
    pub fn shared(&self, cells: CellSet) -> String {
        names::shared(&self.position.rules, cells)
    }

    /// Writes "row, column or box", with whatever else forbids a repeat in this puzzle.
    pub fn groups(&self) -> String {
        names::groups(&self.position.rules)
    }

    /// Writes "the circled 4s", for digits on the board that keep others out.
    pub fn blockers(&mut self, cells: CellSet) -> String {
        self.draft.highlights.push((Highlight::Blocker, cells));
        let digits = self.digits_on_board(cells);
        let plural = if cells.len() > digits.len() { "s" } else { "" };
        let digits = format!("{}{plural}", list(digits, "and"));
        match self.medium {
            Medium::Page => format!("the circled {digits}"),
            Medium::Text => format!("the {digits} at {}", short_list(cells)),
        }
    }

    /// Writes "the crossed cells", for cells in which the digit in question cannot go.
    pub fn blocked(&mut self, cells: CellSet) -> String {
        self.draft.highlights.push((Highlight::Blocked, cells));
        match (self.medium, cells.len()) {
            (Medium::Page, 1) => "the crossed cell".into(),
            (Medium::Page, _) => "the crossed cells".into(),
            (Medium::Text, _) => short_list(cells),
        }
    }

    /// Writes and shows the digits that still fit a cell, as "1 or 2".
    pub fn choices(&mut self, cell: Cell) -> String {
        self.spot_all(CellSet::of(cell), DigitSet::ALL, Spot::Named);
        list(self.position.candidates(cell), "or")
    }

    /// Lists the ways to meet a need that no digit on the board blocks, but that were ruled out before
    /// this step. The reader cannot see why those are gone, and has to be reminded.
    pub fn ruled_out_earlier(&self, need: Need) -> Vec<Candidate> {
        let grid = self.position.grid();
        let is_unblocked = |option: &Candidate| {
            grid.get(option.cell).is_none()
                && self
                    .position
                    .rules
                    .peers(option.cell)
                    .iter()
                    .all(|peer| grid.get(peer) != Some(option.digit))
        };
        let gone = self.position.rules.options(need).filter(|&option| !self.position.has(option));
        gone.filter(is_unblocked).filter(|_| !self.is_supposing).collect()
    }

    /// Shows candidates that are gone already, crossed out.
    pub fn show_gone(&mut self, gone: &[Candidate]) {
        self.draft.drawing.spots.extend(gone.iter().map(|&candidate| (Spot::Off, candidate)));
    }

    /// Shows a digit in those of the cells that it still fits.
    pub fn spot(&mut self, cells: CellSet, digit: Digit, spot: Spot) {
        self.spot_all(cells, DigitSet::of(digit), spot);
    }

    pub fn spot_all(&mut self, cells: CellSet, digits: DigitSet, spot: Spot) {
        let candidates = self.position.within(cells, digits);
        self.draft.drawing.spots.extend(candidates.into_iter().map(|found| (spot, found)));
    }

    /// Draws a line from each of some cells to each of some others.
    pub fn lines(&mut self, kind: LineKind, starts: CellSet, ends: CellSet) {
        for from in starts {
            let others = ends - CellSet::of(from);
            self.draft.drawing.lines.extend(others.iter().map(|to| Line { kind, from, to }));
        }
    }

    pub fn line(&mut self, kind: LineKind, from: Cell, to: Cell) {
        self.lines(kind, CellSet::of(from), CellSet::of(to));
    }

    /// Capitalises a sentence, unless it starts with a cell's short name, which has no capital.
    fn sentence(&self, text: &str) -> String {
        let starts_with_a_cell = text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
        if starts_with_a_cell { text.into() } else { capitalised(text) }
    }
}

pub fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

/// Picks the form of a verb that agrees with the number of cells.
pub fn agreeing(cells: CellSet, one: &'static str, several: &'static str) -> &'static str {
    if cells.len() == 1 { one } else { several }
}
