//! How each cell looks, and what a screen reader says of it. Both derive from the board and its
//! *overlay*, which is what a hint or a panel draws on top: highlights and letters on cells,
//! *spots* on small digits, and perhaps other digits.

use crate::editor::{Board, Colour, Fault, Shape};
use crate::engine::{Cell, CellSet, Digit, DigitSet, Notes, Rules};
use crate::words;
use crate::words::card::{Highlight, Overlay, Spot};

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub digit: Option<(Digit, Origin)>,
    pub notes: [Option<NoteLook>; 9],
    /// The letter by which a hint names the cell.
    pub letter: Option<String>,
    pub is_cursor: bool,
    pub is_selected: bool,
    /// Whether the digit breaks a rule.
    pub is_at_fault: bool,
    is_duplicate: bool,
    pub is_unsure: bool,
    is_wrong: bool,
    /// The CSS class that shades the cell, where nothing else colours it.
    shade: &'static str,
    colour: Option<Colour>,
    highlight: Option<Highlight>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Clue,
    Mine,
    Solved,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NoteLook {
    pub digit: Digit,
    is_chosen: bool,
    colour: Option<Colour>,
    spot: Option<Spot>,
}

/// All that the board shows.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub overlay: &'a Overlay,
    pub rules: &'a Rules,
    pub faults: &'a [Fault],
    pub drawing: Option<Shape>,
    pub cursor: Cell,
    pub selection: CellSet,
    /// The player's digits that are marked as wrong.
    pub wrong: CellSet,
    /// The digit that stands out all over the board.
    pub chosen: Option<Digit>,
}

impl Scene<'_> {
    pub fn looks(&self) -> Vec<Look> {
        let Self { board, overlay, rules, cursor, .. } = *self;
        // An overlay with digits of its own shows another position, so the user's notes, colours
        // and faults are not drawn.
        let is_covered = overlay.digits.is_some();
        let notes = overlay
            .notes
            .unwrap_or_else(|| if is_covered { Notes::EMPTY } else { board.small_digits() });
        let (mut at_fault, mut duplicated, mut troubled) =
            (CellSet::EMPTY, CellSet::EMPTY, CellSet::EMPTY);
        for fault in self.faults.iter().filter(|_| !is_covered) {
            at_fault |= fault.digits();
            troubled |= fault.area(rules);
            if fault.is_repeat() {
                duplicated |= fault.digits();
            }
        }
        // While some cells are still to be drawn, the others are shaded so that those stand out.
        let undrawn =
            self.drawing.map(|shape| board.undrawn(shape)).filter(|cells| !cells.is_empty());
        // Highlights are easier to see without the cursor's shading.
        let is_plain = overlay.highlights.is_empty();
        let chosen = self.chosen.filter(|_| is_plain);
        let has_several_selected = self.selection.len() > 1;
        let look = |cell: Cell| {
            let digit = self.digit(cell);
            let is_chosen = chosen.is_some() && digit.map(|(digit, _)| digit) == chosen;
            let shade = if troubled.contains(cell) {
                "beside-duplicate"
            } else if has_several_selected && self.selection.contains(cell) {
                "selected"
            } else if self.drawing.is_some() {
                if undrawn.is_some_and(|cells| !cells.contains(cell)) { "drawn" } else { "" }
            } else if is_chosen {
                "same-digit"
            } else if is_plain && !has_several_selected && rules.peers(cursor).contains(cell) {
                "same-unit"
            } else {
                ""
            };
            Look {
                digit,
                notes: self.notes(
                    cell,
                    if digit.is_some() { DigitSet::EMPTY } else { notes[cell] },
                    chosen,
                ),
                letter: overlay
                    .drawing
                    .letters
                    .iter()
                    .find(|&&(lettered, _)| lettered == cell)
                    .map(|(_, letter)| letter.clone()),
                is_cursor: cell == cursor,
                is_selected: self.selection.contains(cell),
                is_wrong: self.wrong.contains(cell)
                    && digit.is_some_and(|(_, origin)| origin == Origin::Mine),
                is_at_fault: at_fault.contains(cell),
                is_duplicate: duplicated.contains(cell),
                is_unsure: board[cell].doubt().is_some(),
                shade,
                colour: board[cell].colour.filter(|_| !is_covered),
                highlight: overlay
                    .highlights
                    .iter()
                    .rfind(|(_, cells)| cells.contains(cell))
                    .map(|&(highlight, _)| highlight),
            }
        };
        Cell::all().map(look).collect()
    }

    fn digit(&self, cell: Cell) -> Option<(Digit, Origin)> {
        let contents = self.board[cell];
        let clue = self.overlay.clues.map_or(contents.clue, |clues| clues.get(cell));
        let shown = match self.overlay.digits {
            Some(digits) => digits.get(cell),
            None if self.overlay.hides_solution => contents.own_digit(),
            None => contents.solved.or(contents.own_digit()),
        };
        let origin = if shown == contents.own_digit() { Origin::Mine } else { Origin::Solved };
        clue.map(|clue| (clue, Origin::Clue)).or(shown.map(|digit| (digit, origin)))
    }

    fn notes(&self, cell: Cell, digits: DigitSet, chosen: Option<Digit>) -> [Option<NoteLook>; 9] {
        let mut looks = [None; 9];
        for digit in digits {
            let spot = self
                .overlay
                .drawing
                .spots
                .iter()
                .rfind(|(_, candidate)| (candidate.cell, candidate.digit) == (cell, digit));
            // A note that a hint has ruled out is crossed out as on paper, and not taken away.
            let is_ruled_out =
                self.overlay.notes.is_none() && self.board[cell].ruled_out.contains(digit);
            looks[digit.index()] = Some(NoteLook {
                digit,
                is_chosen: Some(digit) == chosen,
                colour: self.board[cell].note_colours[digit.index()]
                    .filter(|_| self.overlay.notes.is_none()),
                spot: spot.map(|&(spot, _)| spot).or(is_ruled_out.then_some(Spot::Off)),
            });
        }
        looks
    }
}

impl Look {
    pub fn class(&self) -> String {
        let origin = self.digit.map_or("", |(_, origin)| origin.class_and_name().0);
        let highlight =
            self.highlight.map_or("", |highlight| highlight_class_and_name(highlight).0);
        let wrong = if self.is_wrong { "wrong" } else { "" };
        let lettered = if self.letter.is_some() { "lettered" } else { "" };
        [
            "cell",
            origin,
            wrong,
            lettered,
            self.shade,
            self.colour.map_or("", colour_name),
            highlight,
        ]
        .join(" ")
    }

    /// What a screen reader says of the cell.
    pub fn name(&self, cell: Cell) -> String {
        let notes: Vec<String> = self.notes.iter().flatten().map(NoteLook::name).collect();
        let contents = match self.digit {
            Some((digit, origin)) => format!("{digit}, {}", origin.class_and_name().1),
            None if notes.is_empty() => "empty".into(),
            None => format!("notes {}", words::list(notes, "and")),
        };
        let letter = self.letter.as_ref().map(|letter| format!("cell {letter}"));
        let states = [
            letter.as_deref(),
            self.is_duplicate.then_some("duplicate"),
            (self.is_at_fault && !self.is_duplicate).then_some("does not fit its cage’s sum"),
            self.is_wrong.then_some("wrong"),
            self.is_unsure.then_some("unsure"),
            self.colour.map(colour_name),
            self.highlight.map(|highlight| highlight_class_and_name(highlight).1),
        ];
        let states: String = states.iter().flatten().flat_map(|state| [", ", state]).collect();
        format!("{}, {contents}{states}", words::capitalised(&cell.to_string()))
    }
}

impl NoteLook {
    pub fn class(&self) -> String {
        let spot = match self.spot {
            None | Some(Spot::Plain) => "",
            Some(Spot::Named) => "spot-named",
            Some(Spot::On) => "spot-on",
            Some(Spot::Off) => "spot-off",
            Some(Spot::Removed) => "spot-removed",
            Some(Spot::Placed) => "spot-placed",
        };
        let chosen = if self.is_chosen { "same-digit" } else { "" };
        [chosen, self.colour.map_or("", colour_name), spot].join(" ")
    }

    fn name(&self) -> String {
        match (self.spot, self.colour) {
            (Some(Spot::Off | Spot::Removed), _) => format!("crossed-out {}", self.digit),
            (_, Some(colour)) => format!("{} {}", colour_name(colour), self.digit),
            (_, None) => self.digit.to_string(),
        }
    }
}

impl Origin {
    fn class_and_name(self) -> (&'static str, &'static str) {
        match self {
            Self::Clue => ("clue", "clue"),
            Self::Mine => ("mine", "my digit"),
            Self::Solved => ("solved", "solved"),
        }
    }
}

fn highlight_class_and_name(highlight: Highlight) -> (&'static str, &'static str) {
    match highlight {
        Highlight::Area => ("highlight-area", "shaded"),
        Highlight::Involved => ("highlight-involved", "highlighted"),
        Highlight::Crossing => ("highlight-crossing", "shaded"),
        Highlight::Supposed => ("highlight-supposed", "highlighted"),
        Highlight::Target => ("highlight-target", "loses a digit"),
        Highlight::Blocker => ("highlight-blocker", "circled"),
        Highlight::Blocked => ("highlight-blocked", "crossed"),
        Highlight::Focus => ("highlight-focus", "changed"),
        Highlight::Guess => ("highlight-guess", "guess"),
        Highlight::Suspect => ("highlight-suspect", "suspect"),
        Highlight::Fault => ("highlight-fault", "at fault"),
    }
}

/// The colour's name, which is also its CSS class.
pub fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Yellow => "yellow",
        Colour::Green => "green",
        Colour::Pink => "pink",
        Colour::Purple => "purple",
    }
}
