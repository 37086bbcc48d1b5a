//! Reads sudoku.coach's code: `SCv7_32_`, and then compressed JSON in base 32.

use serde_json::Value;

use super::draft::{Draft, cell_values};
use super::packing;
use super::values::{fields, is_set, items, number, text};
use crate::engine::{DigitSet, Notes, Rule};
use crate::formats::{Cause, ReadPuzzle};

const SITE: &str = "sudoku.coach";

pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let (_, rest) = word.split_once("SCv7_")?;
    Some(match rest.strip_prefix("32_") {
        Some(code) => packing::from_base32(code, SITE).and_then(|text| puzzle(&text)),
        None => Err(Cause::UnreadFormat("a sudoku.coach code of another version".into())),
    })
}

fn puzzle(json: &str) -> Result<ReadPuzzle, Cause> {
    let state = serde_json::from_str(json).ok().filter(Value::is_object);
    let state = state.ok_or_else(|| Cause::BadCode(SITE.into()))?;
    let mut draft = Draft::new(SITE, number(&state["gridSize"]).unwrap_or(9) as usize)?;
    if state["regions"].as_array().is_some_and(Vec::is_empty) {
        draft.refuse("a grid without boxes");
    }
    for (key, value) in fields(&state) {
        match key {
            "givenDigits" => draft.clues = cell_values(&text(value)),
            "userDigits" => draft.digits = cell_values(&text(value)),
            "givenColours" => draft.colours = text(value).split(',').map(String::from).collect(),
            "solution" => draft.solution = text(value),
            "regions" => {
                let labels = numbers(value).filter(|labels| labels.len() == draft.size.pow(2));
                draft.regions = Some(labels.ok_or_else(|| draft.damaged())?);
            }
            "givenConstraints" => {
                for constraint in value.as_array().ok_or_else(|| draft.damaged())? {
                    add_constraint(constraint, &mut draft).ok_or_else(|| draft.damaged())?;
                }
            }
            "meta" => {
                draft.title = text(&value["puzzleName"]);
                draft.prose = text(&value["rules"]);
            }
            "cells" => {
                for (key, _) in fields(value).flat_map(|(_, cell)| fields(cell)) {
                    if !matches!(key, "quickSymbol" | "cellCandidates") {
                        draft.refuse(key);
                    }
                }
            }
            "gridSize" | "colours" => {}
            // These are the player's own marks and sketches.
            _ if key.starts_with("user") || key.starts_with("quickDraw") => {}
            _ => draft.refuse(key),
        }
    }
    let puzzle = draft.finish()?;
    Ok(match small_digits(&state) {
        Some(small) if puzzle.rules.is_classic() => puzzle.with_small_digits(small),
        _ => puzzle,
    })
}

fn numbers(list: &Value) -> Option<Vec<i64>> {
    list.as_array()?.iter().map(number).collect()
}

/// Returns `None` if the constraint is malformed.
fn add_constraint(constraint: &Value, draft: &mut Draft) -> Option<()> {
    let kind = constraint["type"].as_str()?;
    let segments = items(&constraint["segments"]);
    match kind {
        "diagonalNegative" => draft.add(&Rule::DiagonalDown),
        "diagonalPositive" => draft.add(&Rule::DiagonalUp),
        "cage" | "region" => {
            for segment in segments {
                let sum = &segment["parameters"]["sum"];
                let sum = if is_set(sum) { Some(number(sum)?) } else { None };
                draft.add_cage(numbers(&segment["cells"])?, sum.filter(|&sum| sum != 0));
            }
        }
        _ => {
            draft.refuse(kind);
            return Some(());
        }
    }
    let parameters = segments.iter().flat_map(|segment| fields(&segment["parameters"]));
    for (key, _) in fields(&constraint["settings"]).chain(parameters) {
        if !matches!(key, "sum" | "colour") {
            draft.refuse(&format!("{kind} with {key}"));
        }
    }
    Some(())
}

/// Reads the marks in the cells' centres and corners. Each is a number in which bit n is digit n.
fn small_digits(state: &Value) -> Option<Notes> {
    let masks = |key: &str| -> Vec<u16> {
        text(&state[key]).split('-').map(|mask| mask.parse().unwrap_or(0)).collect()
    };
    let lists = [masks("userCellCandidates"), masks("userBoxCandidates")];
    let small = Notes::from_fn(|cell| {
        let masks = lists.iter().filter_map(|masks| masks.get(cell.index()));
        DigitSet::from_bits(masks.fold(0, |all, mask| all | mask >> 1) & 0x1FF)
    });
    (small != Notes::EMPTY).then_some(small)
}
