//! Reads and writes a *record*: a puzzle and its rules as one JSON object. docs/formats.md defines it.
//!
//! An object that says nothing beyond classic Sudoku is left to `families/arrays.rs`, which accepts
//! many more ways to write a grid.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::families::variants;
use super::{Cause, ReadPuzzle, Shape, titles};
use crate::engine::{
    Candidate, Digit, DigitSet, Grid, Marks, Notes, Puzzle, Record, RuleRecord, Rules,
};

/// A shorter text is not a 9×9 grid, even a damaged one.
const SHORTEST_GRID: usize = 60;
const NO_CLUES: &str = "it has no “clues”";

/// A record's own fields, and those that may stand beside them.
#[derive(Deserialize)]
struct Fields {
    size: Option<u64>,
    #[serde(rename = "box")]
    box_shape: Option<[usize; 2]>,
    clues: Option<String>,
    regions: Option<Vec<i64>>,
    rules: Option<Vec<RuleRecord>>,
    /// The answers that `--json` prints have their clues under this key.
    #[serde(default)]
    puzzle: Value,
    #[serde(default)]
    digits: Value,
    #[serde(default)]
    struck: Value,
    #[serde(default)]
    candidates: Value,
    #[serde(default)]
    notes: Value,
    #[serde(default)]
    title: Value,
    #[serde(default)]
    name: Value,
}

/// Reads the text of one JSON object. Returns `None` if it is no record, or just a classic grid.
pub fn read(text: &str) -> Option<Result<ReadPuzzle, Cause>> {
    if !text.contains("\"clues\"") && !text.contains("\"rules\"") {
        return None;
    }
    let result = match serde_json::from_str::<Fields>(text) {
        Ok(fields) => match fields.into_puzzle() {
            None if text.contains("\"clues\"") && text.len() < SHORTEST_GRID => {
                Err(Cause::BadRecord(NO_CLUES.into()))
            }
            result => result?,
        },
        Err(error) => Err(Cause::BadRecord(fault(text, &error)?)),
    };
    let is =
        |test: fn(&Value) -> bool| serde_json::from_str(text).is_ok_and(|object| test(&object));
    match result {
        Ok(puzzle) if puzzle.rules.is_classic() && puzzle.marks.is_none() => {
            let puzzle = ReadPuzzle { shape: Shape::Line, ..puzzle };
            (text.contains("\"rules\"") && is(has_no_further_rules)).then_some(Ok(puzzle))
        }
        Err(_) if is(is_classic) => None,
        result => Some(result),
    }
}

/// Reads a text that must be a record, whether classic or not.
pub fn read_strictly(text: &str) -> Result<ReadPuzzle, Cause> {
    let fields = serde_json::from_str::<Fields>(text).map_err(|error| {
        Cause::BadRecord(fault(text, &error).unwrap_or_else(|| NO_CLUES.into()))
    })?;
    fields.into_puzzle().unwrap_or_else(|| Err(Cause::BadRecord(NO_CLUES.into())))
}

impl Fields {
    fn into_puzzle(self) -> Option<Result<ReadPuzzle, Cause>> {
        let Self {
            size,
            box_shape,
            clues,
            regions,
            rules,
            puzzle,
            digits,
            struck,
            candidates,
            notes,
            title,
            name,
        } = self;
        let has_rules = regions.is_some() || rules.as_ref().is_some_and(|rules| !rules.is_empty());
        let is_answer = size.is_some() && rules.is_some();
        let clues = clues.or_else(|| puzzle.as_str().filter(|_| is_answer).map(String::from));
        if clues.is_none() {
            return has_rules.then(|| Err(Cause::BadRecord(NO_CLUES.into())));
        }
        let puzzle = Puzzle::from_record(&Record { size, box_shape, clues, regions, rules });
        Some(puzzle.map_err(Cause::Rules).and_then(|puzzle| {
            let mut read = ReadPuzzle::ruled(&puzzle, Shape::Record);
            let title = title.as_str().or(name.as_str());
            read.title = title.and_then(titles::of_heading).unwrap_or_default();
            add_marks(&mut read, &digits, &struck).ok_or(Cause::BrokenMarks)?;
            if candidates == true && read.marks().struck.is_none() {
                read.set_marks(Marks { struck: Some(Notes::EMPTY), ..read.marks().clone() });
            }
            if let Some(notes) = read_notes(&notes, &read.rules) {
                read.set_marks(Marks { notes, ..read.marks().clone() });
            }
            Ok(read)
        }))
    }
}

/// Adds the player's digits and struck candidates. Returns `None` if they do not fit the puzzle.
fn add_marks(puzzle: &mut ReadPuzzle, digits: &Value, struck: &Value) -> Option<()> {
    if let Some(text) = digits.as_str() {
        let digits = Grid::try_from(text.to_owned()).ok();
        puzzle.set_digits(digits.filter(|digits| digits.size() == puzzle.clues.size())?);
    }
    if !struck.is_null() {
        let struck = Vec::<Candidate>::deserialize(struck).ok()?;
        let (cells, digits) = (puzzle.rules.cells(), puzzle.rules.digits());
        if !struck.iter().all(|one| cells.contains(one.cell) && digits.contains(one.digit)) {
            return None;
        }
        puzzle.strike(struck);
    }
    Some(())
}

/// Reads a string of small digits for each cell. Anything else under that key is a remark in words.
fn read_notes(value: &Value, rules: &Rules) -> Option<Notes> {
    let texts = value.as_array().filter(|texts| texts.len() == rules.cells().len())?;
    let mut notes = Notes::EMPTY;
    for (cell, text) in rules.cells().iter().zip(texts) {
        let digits: Option<DigitSet> = text.as_str()?.chars().map(Digit::from_char).collect();
        notes[cell] = digits? & rules.digits();
    }
    Some(notes)
}

/// Says what is wrong with an object whose fields could not be read. Returns `None` if it was not
/// meant as a record.
fn fault(text: &str, error: &serde_json::Error) -> Option<String> {
    let Ok(object) = serde_json::from_str::<Value>(text) else {
        let has = |key: &str| text.contains(&format!("\"{key}\""));
        let fault = if error.is_eof() { "it is cut short" } else { "it is not valid JSON" };
        let is_record = has("clues") && ["size", "box", "regions", "rules"].into_iter().any(has);
        return is_record.then(|| fault.into());
    };
    object.get("clues")?;
    fn is_not<'a, T: Deserialize<'a>>(value: &'a Value) -> bool {
        Option::<T>::deserialize(value).is_err()
    }
    let mut rules = object["rules"].as_array().into_iter().flatten().zip(1..);
    Some(if is_not::<String>(&object["clues"]) {
        "“clues” must be a string, with a character for each cell".into()
    } else if is_not::<u64>(&object["size"]) {
        "“size” must be a whole number".into()
    } else if is_not::<[usize; 2]>(&object["box"]) {
        "“box” must be a list of a height and a width".into()
    } else if is_not::<Vec<i64>>(&object["regions"]) {
        "“regions” must be a list of whole numbers".into()
    } else if let Some((rule, number)) =
        rules.find(|(rule, _)| RuleRecord::deserialize(*rule).is_err())
    {
        match rule["kind"].as_str() {
            Some(kind) => format!(
                "rule {number}, of the kind “{kind:.40}”, must have whole numbers as its “sum” and in its “cells”"
            ),
            None => format!("rule {number} has no “kind”"),
        }
    } else if is_not::<Vec<RuleRecord>>(&object["rules"]) {
        "“rules” must be a list".into()
    } else {
        "it has a key twice".into()
    })
}

/// Whether a record has an empty list of rules, and no other key that may hold some. Its other
/// values, such as an `id` of "killer-7", then do not matter.
fn has_no_further_rules(record: &Value) -> bool {
    let mut keys = record.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    record["rules"].is_array() && !keys.any(|(key, _)| variants::is_named(key) || key == "type")
}

/// Whether an object that is no proper record claims nothing beyond classic Sudoku, as
/// `{"size": "9x9", "clues": [[…]]}` does.
fn is_classic(object: &Value) -> bool {
    let is_one_of = |key: &str, texts: &[&str]| {
        object[key].is_null() || texts.contains(&object[key].to_string().trim_matches('"'))
    };
    let is_usual = |rule: &Value| {
        let name = rule.as_str().or(rule["kind"].as_str()).or(rule["type"].as_str());
        name.is_some_and(|name| !name.is_empty() && variants::is_classic_rule(name))
    };
    let has_usual_rules = match &object["rules"] {
        Value::Array(rules) => rules.iter().all(is_usual),
        Value::Object(flags) => flags
            .iter()
            .all(|(name, flag)| *flag == false || variants::is_classic_rule(name) && *flag == true),
        Value::String(text) => variants::says_only_classic_rules(text),
        rules => rules.is_null(),
    };
    // Beside a classic grid under another key, "clues" may just count them.
    let is_small = |clues: &str| clues.len() < SHORTEST_GRID && clues.parse::<u8>().is_err();
    let has_a_grid = object
        .as_object()
        .into_iter()
        .flatten()
        .any(|(_, value)| value.to_string().len() >= SHORTEST_GRID);
    has_usual_rules
        && has_a_grid
        && !object["clues"].as_str().is_some_and(is_small)
        && is_one_of("size", &["9", "81", "9x9", "9×9", "[9,9]"])
        && is_one_of("box", &["3", "3x3", "[3,3]"])
        && is_one_of("regions", &["[]"])
}

/// Writes a puzzle as a record on one line, with the player's marks if there are any.
pub fn write(puzzle: &Puzzle, marks: &Marks) -> String {
    #[derive(Serialize)]
    struct Marked {
        #[serde(flatten)]
        record: Record,
        #[serde(skip_serializing_if = "Option::is_none")]
        digits: Option<Grid>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        struck: Vec<Candidate>,
        /// This says that the player keeps candidates, where no struck one shows it.
        #[serde(skip_serializing_if = "Option::is_none")]
        candidates: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        notes: Option<Vec<String>>,
    }
    let Marks { digits, notes, struck } = marks.clone().beside(puzzle.clues());
    let marked = Marked {
        record: Record::new(puzzle.rules(), Some(puzzle.clues())),
        digits: (digits.clue_count() > 0).then(|| digits.resized(*puzzle.clues())),
        struck: struck.into_iter().flat_map(Notes::candidates).collect(),
        candidates: (struck == Some(Notes::EMPTY)).then_some(true),
        notes: (notes != Notes::EMPTY).then(|| notes.texts(puzzle.rules().cells())),
    };
    serde_json::to_string(&marked).expect("a record has only strings as keys")
}
