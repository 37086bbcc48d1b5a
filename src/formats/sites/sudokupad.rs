//! Reads SudokuPad's packed codes. `fpuz` holds f-puzzles' JSON. `scl` and `ctc` hold its own, in
//! which only cells, regions and cages are data, and every other rule is just drawn.

use serde_json::Value;

use super::draft::Draft;
use super::values::{fields, is_set, items, number, text};
use super::{abbreviated, fpuzzles, packing};
use crate::formats::{Cause, ReadPuzzle};

const SITE: &str = "SudokuPad";
/// The keys that have a short form.
const SHORT_KEYS: [(&str, &str); 11] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
];

pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    // The code starts the word, a part of its path or a parameter. `N4` is a packed `{`.
    let code_after = |prefix: &str| {
        let mut starts = word.match_indices(prefix).map(|(at, _)| at);
        let at = starts.find(|&at| {
            (at == 0 || word[..at].ends_with(['/', '=']))
                && word[at + prefix.len()..].starts_with("N4")
        })?;
        Some(&word[at + prefix.len()..]).filter(|code| code.len() > 20)
    };
    let converted = code_after("fpuzzles").or_else(|| code_after("fpuz")).map(fpuzzles::unpack);
    converted.or_else(|| code_after("scl").or_else(|| code_after("ctc")).map(unpack))
}

fn long_key(key: &str) -> &str {
    SHORT_KEYS.iter().find(|(short, _)| *short == key).map_or(key, |(_, long)| long)
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    fields(object).find(|(key, _)| long_key(key) == name).map_or(&Value::Null, |(_, value)| value)
}

fn unpack(code: &str) -> Result<ReadPuzzle, Cause> {
    let puzzle = packing::from_lz_string(code, SITE, abbreviated::parse)?;
    let rows = field(&puzzle, "cells").as_array().ok_or_else(|| Cause::BadCode(SITE.into()))?;
    let mut draft = Draft::new(SITE, rows.len())?;
    if !is_set(field(&puzzle, "regions")) {
        draft.refuse("a grid without boxes");
    }
    for (key, value) in fields(&puzzle) {
        match long_key(key) {
            "cells" => add_cells(rows, &mut draft),
            "regions" => add_regions(items(value), &mut draft),
            "cages" => {
                for cage in value.as_array().ok_or_else(|| draft.damaged())? {
                    add_cage(cage, &mut draft);
                }
            }
            "metadata" | "metaData" => {
                for (key, value) in fields(value) {
                    add_metadata(long_key(key), value, &mut draft);
                }
            }
            key @ ("title" | "author" | "rules" | "solution") => {
                add_metadata(key, value, &mut draft)
            }
            "global" if value.is_array() => {
                for name in items(value) {
                    draft.refuse(&text(name));
                }
            }
            "id" | "cellSize" | "settings" | "source" | "videos" => {}
            key => draft.refuse(key),
        }
    }
    draft.finish()
}

fn add_metadata(key: &str, value: &Value, draft: &mut Draft) {
    match key {
        "title" => draft.title = text(value),
        "solution" => draft.solution = text(value),
        "rules" => {
            for paragraph in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice) {
                draft.prose += &(text(paragraph) + " ");
            }
        }
        "antiknight" | "antiking" | "nonconsecutive" | "norowcol" | "foglight" | "bgimage" => {
            draft.refuse(key)
        }
        _ => {}
    }
}

fn add_cells(rows: &[Value], draft: &mut Draft) {
    if rows.iter().any(|row| items(row).len() != rows.len()) {
        return draft.refuse("a grid that is not square");
    }
    for (at, cell) in rows.iter().flat_map(items).enumerate() {
        for (key, value) in fields(cell) {
            match (long_key(key), number(value)) {
                ("value", Some(digit @ 1..)) => draft.clues[at] = digit,
                ("value", _) => draft.refuse("a clue that is no digit"),
                ("given", _) => {}
                (key, _) => draft.refuse(key),
            }
        }
    }
}

/// Reads a list of `[row, column]` pairs.
fn cells(list: &Value, size: usize) -> Option<Vec<i64>> {
    let index = |value: &Value| number(value).filter(|at| (0..size as i64).contains(at));
    let cell = |pair: &Value| Some(index(&pair[0])? * size as i64 + index(&pair[1])?);
    list.as_array()?.iter().map(cell).collect()
}

fn add_regions(regions: &[Value], draft: &mut Draft) {
    let mut labels = vec![-1; draft.size.pow(2)];
    let mut count = 0;
    for (region, label) in regions.iter().zip(0..) {
        for cell in cells(region, draft.size).unwrap_or_default() {
            labels[cell as usize] = label;
            count += 1;
        }
    }
    if count != labels.len() || labels.contains(&-1) {
        draft.refuse("regions that do not hold each cell once");
    } else {
        draft.regions = Some(labels);
    }
}

fn add_cage(cage: &Value, draft: &mut Draft) {
    let (label, list) = (field(cage, "value"), field(cage, "cells"));
    // A cage without cells holds a line of metadata, such as "rules: …".
    if !is_set(list) {
        if let Some((key, value)) = text(label).split_once(':') {
            add_metadata(key.trim(), &value.trim().into(), draft);
        }
        return;
    }
    let sum = number(label).or(number(&cage["sum"]));
    match (cells(list, draft.size), sum, cage["unique"].as_bool()) {
        (None, ..) => draft.refuse("a cage outside the grid"),
        _ if is_set(label) && number(label).is_none() => {
            draft.refuse("a cage whose label is no sum")
        }
        (_, _, Some(false)) => draft.refuse("a cage whose digits may repeat"),
        (_, None, None) => draft.refuse("a cage that is only drawn"),
        (Some(cells), ..) => draft.add_cage(cells, sum),
    }
}
