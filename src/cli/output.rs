//! Writes the command's answers as lines of text or of JSON.

use std::borrow::Cow;
use std::collections::HashSet;

use serde_json::json;

use crate::engine::diagnosis::Diagnosis;
use crate::engine::{Game, Grid, Marks, Notes, Puzzle, Rules};
use crate::formats::{Format, ReadPuzzle};
use crate::service::{
    self, Counted, Explanation, GeneratedPosition, Hint, Json, Rated, Solved, Verdict, with_rules,
};
use crate::words;
use crate::words::card::{Card, Offer};
use crate::words::definitions::definition;
use crate::words::steps::lists::{self, StepList};
use crate::words::steps::{Medium, ToldStep};

/// A result that the command can print as text or as JSON.
pub trait Answer {
    fn json(&self) -> Json<'_>;

    fn write_text(&self, rules: &Rules, out: &mut Vec<u8>);

    fn write(&self, rules: &Rules, as_json: bool, out: &mut Vec<u8>) {
        // Going through a `Value` puts the keys in alphabetical order.
        if as_json {
            line(&with_rules(json!(self.json()), rules).to_string(), out)
        } else {
            self.write_text(rules, out)
        }
    }
}

pub struct Generated(pub Grid);

impl Answer for Solved {
    fn json(&self) -> Json<'_> {
        Json::Solved(self)
    }

    fn write_text(&self, _: &Rules, out: &mut Vec<u8>) {
        words::verdict::write_line(self, out);
    }
}

impl Answer for Counted {
    fn json(&self) -> Json<'_> {
        Json::Counted(self)
    }

    fn write_text(&self, _: &Rules, out: &mut Vec<u8>) {
        if self.gave_up {
            return line(Verdict::GaveUp.keyword(), out);
        }
        line(&format!("{}{}", self.count, if self.at_limit { "+" } else { "" }), out);
    }
}

impl Answer for Diagnosis {
    fn json(&self) -> Json<'_> {
        Json::Diagnosis(self)
    }

    fn write_text(&self, _: &Rules, out: &mut Vec<u8>) {
        write_cards(&self.puzzle, &words::diagnosis::in_full(self), out);
    }
}

impl Answer for Explanation {
    fn json(&self) -> Json<'_> {
        Json::Explanation(self)
    }

    fn write_text(&self, rules: &Rules, out: &mut Vec<u8>) {
        let puzzle = self.summary.puzzle;
        let game = Puzzle::fitted(puzzle, rules.clone()).into();
        write_steps(&puzzle, lists::path(&game, self, Medium::Text), out);
    }
}

impl Answer for Hint {
    fn json(&self) -> Json<'_> {
        Json::Hint(self)
    }

    fn write_text(&self, _: &Rules, out: &mut Vec<u8>) {
        write_steps(
            &self.game.grid(),
            words::hint::in_full(self, service::review(&self.game).as_ref()),
            out,
        );
    }
}

impl Answer for Rated {
    fn json(&self) -> Json<'_> {
        Json::Rated(self)
    }

    fn write_text(&self, _: &Rules, out: &mut Vec<u8>) {
        // A puzzle with one solution lacks a rating only if the explainer's budget ran out.
        let verdict = if self.verdict == Verdict::Unique { Verdict::GaveUp } else { self.verdict };
        let rating = self.rating.map_or(verdict.to_string(), |rating| rating.to_string());
        line(&format!("{rating} {}", self.puzzle), out);
    }
}

impl Answer for Generated {
    fn json(&self) -> Json<'_> {
        Json::Generated { puzzle: self.0 }
    }

    fn write_text(&self, rules: &Rules, out: &mut Vec<u8>) {
        let puzzle = Puzzle::fitted(self.0, rules.clone());
        out.extend(Format::Line.write_any(&puzzle, &Marks::NONE).bytes());
    }
}

impl Answer for GeneratedPosition {
    fn json(&self) -> Json<'_> {
        let position = position_text(&self.game).trim_end().into();
        Json::GeneratedPosition { puzzle: self.game.puzzle, generated: self, position }
    }

    fn write_text(&self, _: &Rules, out: &mut Vec<u8>) {
        out.extend(position_text(&self.game).bytes());
    }
}

fn position_text(game: &Game) -> String {
    let mut struck = Notes::EMPTY;
    for candidate in &game.struck {
        struck[candidate.cell].insert(candidate.digit);
    }
    Format::Position
        .write(&game.puzzle, &Marks { digits: game.digits, struck: Some(struck), ..Marks::NONE })
}

/// Returns a table's note on a puzzle. A variant's has its link, so that the row keeps its rules.
pub fn note(puzzle: &ReadPuzzle) -> Cow<'_, str> {
    if puzzle.rules.is_classic() {
        return puzzle.title.as_str().into();
    }
    words::table::with_link(&puzzle.title, &puzzle.to_puzzle()).into()
}

pub fn write_puzzle(puzzle: &ReadPuzzle, format: Format, as_json: bool, out: &mut Vec<u8>) {
    let is_classic = puzzle.rules.is_classic();
    let text = format.write_any(&puzzle.to_puzzle(), puzzle.marks());
    if as_json {
        let answer = json!({"kind": "converted", "puzzle": puzzle.clues, "shape": puzzle.shape, "text": text});
        return line(&with_rules(answer, &puzzle.rules).to_string(), out);
    }
    out.extend_from_slice(text.as_bytes());
    if is_classic && format.spans_lines() {
        out.push(b'\n');
    }
}

/// Writes the steps with a line for each card. The first step of each technique also defines it.
fn write_steps(puzzle: &Grid, list: StepList, out: &mut Vec<u8>) {
    let mut defined = HashSet::new();
    let mut as_card = |step: &ToldStep| Card {
        paragraphs: step.cards.iter().map(|card| card.text.clone()).collect(),
        footnote: Some(definition(step.technique))
            .filter(|&text| defined.insert(text))
            .map(Into::into),
        ..Card::titled(&step.title)
    };
    let mut cards: Vec<Card> =
        list.summary.into_iter().chain(list.caveat).map(Card::titled).collect();
    for group in list.groups {
        let steps = list.steps[group.steps].iter().map(&mut as_card);
        match group.heading {
            Some(heading) => cards.push(Card { parts: steps.collect(), ..Card::titled(heading) }),
            None => cards.extend(steps),
        }
    }
    cards.extend(list.obstacle);
    let end = list.steps.last().map(|step| step.outcome().0);
    cards.extend(end.filter(Grid::is_full).map(|solution| Card::titled(solution.to_string())));
    write_cards(puzzle, &cards, out);
}

/// Writes the puzzle, its cards with their parts indented under them, and an empty line.
fn write_cards(puzzle: &Grid, cards: &[Card], out: &mut Vec<u8>) {
    fn write_card(card: &Card, indent: &str, out: &mut Vec<u8>) {
        line(&format!("{indent}{}", card.title), out);
        for text in card.paragraphs.iter().chain(&card.footnote) {
            line(&format!("{indent}  {text}"), out);
        }
        match (&card.offer, card.overlay.digits) {
            (Some(Offer::Mend(grid)), _) => line(&format!("{indent}  {grid}"), out),
            (_, Some(solution)) if solution.is_full() => {
                line(&format!("{indent}  {solution}"), out)
            }
            _ => {}
        }
        for part in card.parts.iter() {
            write_card(part, &format!("{indent}  "), out);
        }
    }
    line(&puzzle.to_string(), out);
    for card in cards.iter() {
        write_card(card, "", out);
    }
    line("", out);
}

fn line(text: &str, out: &mut Vec<u8>) {
    out.extend_from_slice(text.as_bytes());
    out.push(b'\n');
}
