//! Writes the command's answers as lines of text or of JSON.

use serde_json::json;

use crate::engine::diagnosis::Diagnosis;
use crate::engine::{Game, Grid};
use crate::formats::{Format, Puzzle};
use crate::service::{self, Counted, Explanation, Hint, Json, Rated, Solved};
use crate::words;
use crate::words::card::{Card, Deck, Offer};
use crate::words::diagnosis::Findings;
use crate::words::steps::Medium;

/// A result that the command can print as text or as JSON.
pub trait Answer {
    fn json(&self) -> Json<'_>;

    fn write_text(&self, out: &mut Vec<u8>);

    fn write(&self, as_json: bool, out: &mut Vec<u8>) {
        // Going through a `Value` puts the keys in alphabetical order.
        if as_json { line(&json!(self.json()).to_string(), out) } else { self.write_text(out) }
    }
}

pub struct Generated(pub Grid);

impl Answer for Solved {
    fn json(&self) -> Json<'_> {
        Json::Solved(self)
    }

    fn write_text(&self, out: &mut Vec<u8>) {
        words::verdict::write_line(self, out);
    }
}

impl Answer for Counted {
    fn json(&self) -> Json<'_> {
        Json::Counted(self)
    }

    fn write_text(&self, out: &mut Vec<u8>) {
        line(&format!("{}{}", self.count, if self.at_limit { "+" } else { "" }), out);
    }
}

impl Answer for Diagnosis {
    fn json(&self) -> Json<'_> {
        Json::Diagnosis(self)
    }

    fn write_text(&self, out: &mut Vec<u8>) {
        let Findings { causes, afterword, .. } = words::diagnosis::findings(self, false);
        let fixes = words::fixes::listed(self);
        write_cards(&self.puzzle, &[causes, fixes, afterword].concat(), out);
    }
}

impl Answer for Explanation {
    fn json(&self) -> Json<'_> {
        Json::Explanation(self)
    }

    fn write_text(&self, out: &mut Vec<u8>) {
        let puzzle = self.summary.puzzle;
        write_deck(&puzzle, words::steps::deck(&Game::new(puzzle), self, Medium::Text), out);
    }
}

impl Answer for Hint {
    fn json(&self) -> Json<'_> {
        Json::Hint(self)
    }

    fn write_text(&self, out: &mut Vec<u8>) {
        write_deck(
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

    fn write_text(&self, out: &mut Vec<u8>) {
        let rating = self.rating.map_or(self.verdict.to_string(), |rating| rating.to_string());
        line(&format!("{rating} {}", self.puzzle), out);
    }
}

impl Answer for Generated {
    fn json(&self) -> Json<'_> {
        Json::Generated { puzzle: self.0 }
    }

    fn write_text(&self, out: &mut Vec<u8>) {
        line(&self.0.to_string(), out);
    }
}

pub fn write_puzzle(puzzle: &Puzzle, format: Format, as_json: bool, out: &mut Vec<u8>) {
    let text = format.write(&puzzle.clues, puzzle.marks());
    if as_json {
        let answer = json!({"kind": "converted", "puzzle": puzzle.clues, "shape": puzzle.shape, "text": text});
        return line(&answer.to_string(), out);
    }
    out.extend_from_slice(text.as_bytes());
    if format.spans_lines() {
        out.push(b'\n');
    }
}

fn write_deck(puzzle: &Grid, Deck { summary, mut cards, .. }: Deck, out: &mut Vec<u8>) {
    cards.splice(..0, summary.map(Card::titled));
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
