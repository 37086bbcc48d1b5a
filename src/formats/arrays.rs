//! Arrays as programs print them: JSON, Python, NumPy, C, MATLAB; nested or flat.

use super::cells::{self, bare, characters};
use super::rows::SHORTEST_ROW;
use super::table::{self, Find, Row};
use super::{Cause, Shape, other_links};

pub fn read(text: &str) -> Vec<Find> {
    let mut finds = Vec::new();
    let mut rows: Vec<Row> = Vec::new();
    let end_run = |rows: &mut Vec<Row>, finds: &mut Vec<Find>| {
        let rows = std::mem::take(rows);
        if table::is_worth_reading(&rows) {
            finds.extend(table::read(rows, Shape::Array));
        }
    };
    // The innermost open bracket: where its contents start, and on which line.
    let mut open = None;
    let mut line = 0;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' => line += 1,
            b'[' | b'{' | b'(' => open = Some((at + 1, line)),
            b']' | b'}' | b')' => match open.take() {
                None => end_run(&mut rows, &mut finds),
                Some((start, first_line)) => match fields(&text[start..at]) {
                    Some(fields) if fields.len() > 40 => {
                        let reading = cells::puzzle(&fields, Shape::Array);
                        finds.push(Find {
                            lines: first_line..line + 1,
                            line: first_line,
                            weight: 100,
                            reading,
                        });
                    }
                    Some(fields) => rows.push(Row { line: first_line, fields, may_be_rule: false }),
                    None => {}
                },
            },
            _ => {}
        }
    }
    end_run(&mut rows, &mut finds);
    if has_variant_key(text) {
        finds.iter_mut().for_each(|find| find.reading = Err(Cause::Variant));
    }
    finds
}

fn fields(contents: &str) -> Option<Vec<&str>> {
    let contents = contents.trim().trim_end_matches(',');
    let fields: Vec<&str> = if contents.contains(',') {
        contents.split([',', ';']).map(bare).collect()
    } else {
        contents.split([' ', '\t', '\n', ';']).filter(|field| !field.is_empty()).map(bare).collect()
    };
    if fields.len() == 9
        && fields.iter().all(|row| row.len() > 7 && row.chars().all(cells::is_cell))
    {
        let is_even = fields.iter().all(|row| row.len() == 9);
        return is_even.then(|| fields.into_iter().flat_map(characters).collect());
    }
    let others = fields.iter().filter(|field| cells::value(field).is_none()).count();
    (fields.len() >= SHORTEST_ROW && others * 4 < fields.len()).then_some(fields)
}

/// A JSON key such as "cages" or "regions" means rules that the digits alone do not show.
fn has_variant_key(text: &str) -> bool {
    let mut keys = text.split("\":").filter_map(|before| Some(before.rsplit_once('"')?.1));
    keys.any(|key| key.len() < 20 && (key == "regions" || other_links::is_variant(key)))
}
