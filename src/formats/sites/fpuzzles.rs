//! Reads f-puzzles' JSON, which its own links and SudokuPad's `fpuz` links hold.

use serde_json::Value;

use super::draft::Draft;
use super::packing;
use super::values::{fields, is_set, items, number, text};
use crate::engine::{Boxes, Rule};
use crate::formats::{Cause, ReadPuzzle};

const SITE: &str = "f-puzzles";

pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let in_link = word.split_once("load=").filter(|(address, _)| address.contains(SITE));
    // Every code starts with these letters, which stand for `{"`.
    let bare = || word.find("N4Ig").filter(|_| word.len() > 40).map(|at| &word[at..]);
    let is_bare = word.starts_with("N4Ig") || word.contains("load=N4Ig");
    Some(unpack(in_link.map(|(_, code)| code).or_else(|| bare().filter(|_| is_bare))?))
}

pub fn unpack(code: &str) -> Result<ReadPuzzle, Cause> {
    let puzzle = packing::from_lz_string(code, SITE, |text| serde_json::from_str(text).ok())?;
    let rows = puzzle["grid"].as_array().ok_or_else(|| Cause::BadCode(SITE.into()))?;
    let mut draft = Draft::new(SITE, rows.len())?;
    for (key, value) in fields(&puzzle) {
        match key {
            "grid" => add_cells(rows, &mut draft).ok_or_else(|| draft.damaged())?,
            "size" if number(value) != Some(rows.len() as i64) => return Err(draft.damaged()),
            "title" => draft.title = text(value),
            "ruleset" => draft.prose = text(value),
            "solution" => draft.solution = solution(value),
            "diagonal-" => draft.add(&Rule::DiagonalDown),
            "diagonal+" => draft.add(&Rule::DiagonalUp),
            "killercage" | "extraregion" => {
                for cage in value.as_array().ok_or_else(|| draft.damaged())? {
                    add_cage(cage, &mut draft).ok_or_else(|| draft.damaged())?;
                }
            }
            "size" | "author" | "highlightConflicts" | "successMessage" => {}
            // These are settings of solvers that work inside f-puzzles.
            "disabledlogic" | "truecandidatesoptions" => {}
            _ => draft.refuse(key),
        }
    }
    draft.finish()
}

fn solution(value: &Value) -> String {
    let figure = |item: &Value| if is_set(item) { text(item) } else { ".".into() };
    value.as_array().map_or_else(|| text(value), |list| list.iter().map(figure).collect())
}

/// Returns `None` if the grid is malformed.
fn add_cells(rows: &[Value], draft: &mut Draft) -> Option<()> {
    let size = draft.size;
    let (height, width) = match Boxes::usual(size) {
        Some(Boxes::Rectangles { height, width }) => (height, width),
        _ => (1, size),
    };
    if rows.iter().any(|row| items(row).len() != size) {
        return None;
    }
    let mut regions = Vec::new();
    draft.clues.clear();
    for (at, cell) in rows.iter().flat_map(items).enumerate() {
        let digit = if is_set(&cell["value"]) { number(&cell["value"])? } else { 0 };
        let is_given = is_set(&cell["given"]);
        draft.clues.push(if is_given { digit } else { 0 });
        draft.digits.push(if is_given { 0 } else { digit });
        draft.colours.push(text(&cell["c"]) + &text(&cell["cArray"]));
        let usual = at / size / height * height + at % size / width;
        regions.push(match cell.get("region") {
            None => usual as i64,
            Some(Value::Null) => {
                draft.refuse("cells outside any region");
                usual as i64
            }
            Some(region) => number(region)?,
        });
        for (key, _) in fields(cell) {
            match key {
                "value" | "given" | "region" | "c" | "cArray" => {}
                // These are the player's own marks.
                "centerPencilMarks" | "cornerPencilMarks" | "highlight" | "highlightArray" => {}
                _ => draft.refuse(key),
            }
        }
    }
    draft.regions = Some(regions);
    Some(())
}

/// Returns `None` if the cage is malformed.
fn add_cage(cage: &Value, draft: &mut Draft) -> Option<()> {
    let cells = cage["cells"].as_array()?.iter().map(|name| cell(name.as_str()?, draft.size));
    let (cells, sum) = (cells.collect::<Option<_>>()?, number(&cage["value"]));
    if sum.is_none() && is_set(&cage["value"]) {
        draft.refuse("a cage whose label is no sum");
    }
    draft.add_cage(cells, sum);
    Some(())
}

/// Reads a name such as `R1C2`.
fn cell(name: &str, size: usize) -> Option<i64> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < size);
    Some((index(row)? * size + index(column)?) as i64)
}
