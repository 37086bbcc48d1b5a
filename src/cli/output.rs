//! Answers as lines of text or of JSON.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::engine::Grid;
use crate::formats::{Format, Puzzle};
use crate::service::Response;
use crate::words;
use crate::words::card::{Card, Offer};

pub fn write(response: &Response, as_json: bool, out: &mut Vec<u8>) {
    if as_json {
        return line(&flattened(response).to_string(), out);
    }
    match response {
        Response::Solved(solved) => solved.write_line(out),
        Response::Counted(counted) => {
            line(&format!("{}{}", counted.count, if counted.at_limit { "+" } else { "" }), out);
        }
        Response::Diagnosis(diagnosis) => {
            write_cards(&diagnosis.puzzle, &words::diagnosis::deck(diagnosis).cards, out);
        }
        Response::Explanation(explanation) => {
            let mut deck = words::steps::deck(explanation);
            explain_once(&mut deck.cards, &mut HashSet::new());
            let summary = Card { title: deck.summary, ..Card::default() };
            deck.cards.splice(..0, Some(summary).filter(|card| !card.title.is_empty()));
            write_cards(&explanation.summary.puzzle, &deck.cards, out);
        }
        Response::Rated(rated) => {
            let rating =
                rated.rating.map_or(rated.verdict.keyword().into(), |rating| rating.to_string());
            line(&format!("{rating} {}", rated.puzzle), out);
        }
        Response::Generated { puzzle } => line(&puzzle.to_string(), out),
        Response::Error(error) => line(&format!("error: {error}"), out),
        other => line(&flattened(other).to_string(), out),
    }
}

pub fn write_puzzle(puzzle: &Puzzle, format: Format, as_json: bool, out: &mut Vec<u8>) {
    let text = format.write(&puzzle.clues);
    if as_json {
        let answer = json!({"kind": "converted", "puzzle": puzzle.clues, "shape": puzzle.shape, "text": text});
        return line(&answer.to_string(), out);
    }
    out.extend_from_slice(text.as_bytes());
    if format.spans_lines() {
        out.push(b'\n');
    }
}

/// Keeps what a technique is only where it first comes up.
fn explain_once(cards: &mut [Card], explained: &mut HashSet<String>) {
    for card in cards {
        if !explained.insert(card.footnote.clone()) {
            card.footnote.clear();
        }
        explain_once(&mut card.parts, explained);
    }
}

/// The puzzle, its cards with their parts indented under them, and an empty line.
fn write_cards(puzzle: &Grid, cards: &[Card], out: &mut Vec<u8>) {
    fn write_card(card: &Card, indent: &str, out: &mut Vec<u8>) {
        line(&format!("{indent}{}", card.title), out);
        for text in card.paragraphs.iter().chain([&card.footnote]).filter(|text| !text.is_empty()) {
            line(&format!("{indent}  {text}"), out);
        }
        match (&card.offer, card.picture.digits) {
            (Some(Offer::Mend(grid)), _) => line(&format!("{indent}  {grid}"), out),
            (_, Some(solution)) if solution.is_full() => {
                line(&format!("{indent}  {solution}"), out)
            }
            _ => {}
        }
        card.parts.iter().for_each(|part| write_card(part, &format!("{indent}  "), out));
    }
    line(&puzzle.to_string(), out);
    cards.iter().for_each(|card| write_card(card, "", out));
    line("", out);
}

fn line(text: &str, out: &mut Vec<u8>) {
    out.extend_from_slice(text.as_bytes());
    out.push(b'\n');
}

/// `{"solved": {…}}` as `{"kind": "solved", …}`, which is handier in a script. The types cannot
/// say this themselves, because the workers' format needs the tag outside.
fn flattened(response: &Response) -> Value {
    let Value::Object(tagged) = json!(response) else { return Value::Null };
    let Some((kind, body)) = tagged.into_iter().next() else { return Value::Null };
    let mut body = if body.is_object() { body } else { json!({ &kind: body }) };
    body["kind"] = kind.into();
    body
}
