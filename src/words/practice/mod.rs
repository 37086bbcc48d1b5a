//! Answers a player who practises a technique: says whether each mark is right, and if not why, and
//! gives help by degrees.

use serde::{Deserialize, Serialize};

use super::card::{Highlight, Overlay, Spot};
use super::definitions::noun;
use super::steps::{self, Medium, names};
use super::{capitalised, count, list, with_article};
use crate::engine::explain::{Pattern, Position, Step, Technique};
use crate::engine::{Candidate, CellSet, DigitSet, Game, Grid, Notes};
use crate::service;

/// One thing that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attempt {
    /// Places this digit or, if the technique places none, crosses it out.
    Mark(Candidate),
    AskForHelp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Feedback {
    pub text: String,
    pub overlay: Overlay,
    pub is_wrong: bool,
    /// Whether the player has marked all that one step of the technique gives.
    pub is_done: bool,
}

/// A position whose easiest step is the technique.
pub struct Exercise {
    technique: Technique,
    pub position: Position,
    solution: Grid,
    /// Every step of the technique that can be taken, the easiest first. There is at least one.
    pub steps: Vec<Step>,
}

impl Exercise {
    /// The game's puzzle must have one solution. Returns `None` if the technique finds nothing.
    pub fn new(game: &Game, technique: Technique) -> Option<Self> {
        let (position, solution) = (Position::new(game, true), game.to_puzzle().solve().solution?);
        let mut steps = service::instances(game, technique);
        // A few chains place a digit, but in a classic puzzle only a single is practised so.
        let may_place = technique.is_single() || !game.rules.is_classic();
        let places_a_digit = may_place && !steps.first()?.placements.is_empty();
        steps.retain(|step| step.placements.is_empty() != places_a_digit);
        (!steps.is_empty()).then_some(Self { technique, position, solution, steps })
    }

    /// Answers the latest of the attempts so far.
    pub fn feedback(&self, attempts: &[Attempt]) -> Feedback {
        let is_right = |mark: &Candidate| self.steps.iter().any(|step| result(step).contains(mark));
        let marks: Vec<Candidate> =
            attempts.iter().filter_map(Attempt::mark).filter(is_right).collect();
        let step = self.likeliest_step(&marks);
        let left = result(step).iter().filter(|wanted| !marks.contains(wanted)).count();
        let helps = attempts.iter().filter(|&&attempt| attempt == Attempt::AskForHelp).count();

        let latest = attempts.last().map(Attempt::mark);
        let wrong = latest.flatten().filter(|mark| left > 0 && !is_right(mark));
        let (text, mut overlay) = match (latest, wrong) {
            _ if left == 0 => self.praise(step),
            (_, Some(mark)) => self.objection(mark),
            (None, _) => (self.task(), Overlay::default()),
            (Some(None), _) => self.help(step, helps),
            (Some(Some(_)), _) => {
                let more = count(left, "more small digit");
                (format!("Right. The same pattern rules out {more}."), Overlay::default())
            }
        };
        overlay.rules = Some(self.position.rules.clone());
        overlay.clues = Some(*self.position.grid());
        overlay.digits = None;
        if self.places_a_digit() {
            overlay.digits = marks.first().map(|&placed| Grid::EMPTY.with_all([placed]));
        } else {
            overlay.notes.get_or_insert(self.position.notes());
            overlay.drawing.spots.extend(marks.iter().map(|&mark| (Spot::Removed, mark)));
        }
        Feedback { text, overlay, is_wrong: wrong.is_some(), is_done: left == 0 }
    }

    fn places_a_digit(&self) -> bool {
        !self.steps[0].placements.is_empty()
    }

    /// Picks the step that the player seems to be after: one that the marks complete, or else the
    /// easiest of those that have the most of them.
    fn likeliest_step(&self, marks: &[Candidate]) -> &Step {
        let progress = |step: &&Step| {
            let marked = result(step).iter().filter(|wanted| marks.contains(wanted)).count();
            (marked == result(step).len(), marked)
        };
        self.steps.iter().rev().max_by_key(progress).unwrap_or(&self.steps[0])
    }

    fn task(&self) -> String {
        let technique = noun(self.technique);
        if self.places_a_digit() {
            format!("Look for {technique}. Choose its cell, and then its digit.")
        } else {
            format!(
                "Small digits show what still fits. Look for {technique}, and cross out what it rules out: choose a cell, and then the digit."
            )
        }
    }

    /// The first help says where to look, and each further one gives a card of the step.
    fn help(&self, step: &Step, helps: usize) -> (String, Overlay) {
        let told = steps::tell(&self.position, step, Medium::Page);
        let Some(index) = helps.checked_sub(2) else {
            let nudge = steps::nudge(&self.position, step);
            return (format!("{}. {}", nudge.title, nudge.paragraphs.concat()), nudge.overlay);
        };
        let card = &told.cards[index.min(told.cards.len() - 1)];
        let prompt = if index >= told.cards.len() { " Now mark that yourself." } else { "" };
        (format!("{}{prompt}", card.text), told.overlay(card, !self.places_a_digit()))
    }

    fn praise(&self, step: &Step) -> (String, Overlay) {
        if let [placed] = step.placements[..] {
            let overlay = Overlay::highlighting([(Highlight::Focus, CellSet::of(placed.cell))]);
            return (format!("Well done! You found {}.", noun(self.technique)), overlay);
        }
        let told = steps::tell(&self.position, step, Medium::Page);
        let result = &told.cards[told.cards.len() - 1];
        (format!("Well done! {}", result.text), told.overlay(result, true))
    }

    fn objection(&self, mark: Candidate) -> (String, Overlay) {
        let Candidate { cell, digit } = mark;
        let grid = self.position.grid();
        let mut overlay = Overlay::highlighting([(Highlight::Fault, CellSet::of(cell))]);
        let blocker =
            self.position.rules.peers(cell).iter().find(|&peer| grid.get(peer) == Some(digit));
        let text = if grid.get(cell).is_some() {
            "That cell is filled already. Choose an empty one.".into()
        } else if !self.places_a_digit() {
            self.not_ruled_out(mark)
        } else if let Some(blocker) = blocker {
            overlay.highlights.push((Highlight::Blocker, CellSet::of(blocker)));
            let unit =
                names::shared(&self.position.rules, CellSet::of(cell) | CellSet::of(blocker));
            format!("Not there: the circled {digit} is in the same {unit}.")
        } else {
            self.not_forced(mark, &mut overlay)
        };
        (text, overlay)
    }

    /// Says why a digit that fits its cell is not placed there by the technique.
    fn not_forced(&self, Candidate { cell, digit }: Candidate, overlay: &mut Overlay) -> String {
        let fits = format!("{} fits there", capitalised(&with_article(digit)));
        match self.technique {
            Technique::NakedSingle => {
                let others = self.position.candidates(cell) - DigitSet::of(digit);
                format!(
                    "{fits}, but so does {}. Look for a cell that only one digit fits.",
                    list(others, "or")
                )
            }
            Technique::HiddenSingle => {
                let rivals = self.position.places(digit) & self.position.rules.peers(cell);
                overlay.highlights.push((Highlight::Involved, rivals));
                overlay.notes = Some(Notes::from_fn(|other| {
                    if rivals.contains(other) { DigitSet::of(digit) } else { DigitSet::EMPTY }
                }));
                format!(
                    "{fits}, but it also fits the marked cells of that row, that column and that box."
                )
            }
            Technique::LastCell => {
                format!("{fits}, but that cell’s row, column and box each have other empty cells.")
            }
            technique => format!("{fits}, but it does not follow from {} yet.", noun(technique)),
        }
    }

    /// Says why the technique does not rule a candidate out.
    fn not_ruled_out(&self, mark: Candidate) -> String {
        let (digit, technique) = (mark.digit, noun(self.technique));
        let rests_on_it = |step: &Step| {
            let needs = step.needs().into_iter();
            needs.flat_map(|need| self.position.rules.options(need)).any(|option| option == mark)
        };
        let is_about_digit =
            |step: &&Step| step.eliminations.iter().any(|gone| gone.digit == digit);
        if !self.position.has(mark) {
            format!("That cell has no small {digit} to cross out.")
        } else if self.steps.iter().any(rests_on_it) {
            format!("That {digit} is part of the pattern, so it stays. {}", reach(&self.steps[0]))
        } else if let Some(step) = self.steps.iter().find(is_about_digit) {
            format!("The digit is right, but not the cell. {}", reach(step))
        } else if self.solution.get(mark.cell) == Some(digit) {
            format!("That {digit} has to stay: it is this cell’s digit in the solution.")
        } else {
            format!(
                "Here {technique} rules out no {digit} in any cell. It takes a later step to cross this one out."
            )
        }
    }
}

impl Attempt {
    fn mark(&self) -> Option<Candidate> {
        match *self {
            Self::Mark(candidate) => Some(candidate),
            Self::AskForHelp => None,
        }
    }
}

/// What the player has to mark.
fn result(step: &Step) -> &[Candidate] {
    if step.placements.is_empty() { &step.eliminations } else { &step.placements }
}

/// Says in general which cells a pattern acts on.
fn reach(step: &Step) -> &'static str {
    match step.pattern {
        Pattern::Intersection { .. } | Pattern::NakedSubset { .. } => {
            "The pattern clears the rest of a row, column or box that holds all its cells."
        }
        Pattern::HiddenSubset { .. } => "The pattern clears the other digits out of its own cells.",
        Pattern::Fish { .. } => "The pattern clears the rest of the rows or columns that cross it.",
        Pattern::Constraint { .. } | Pattern::Sum { .. } => {
            "A digit goes only if it leaves no way to make a sum."
        }
        Pattern::Uniqueness { .. } => "Only a digit that would let two solutions in can go.",
        _ => "A digit goes only if it is in the way of every case that the pattern allows.",
    }
}

#[cfg(test)]
mod tests;
