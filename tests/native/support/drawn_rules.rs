//! Draws a record's regions, cages, diagonals and windows, in the ways that papers and apps do.

use serde_json::Value;

use super::items;
use super::pictures::{Drawing, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marking {
    /// Cages are dashed, regions have thick walls, and a diagonal is a line.
    Lines,
    /// Each cage or region has a colour, and diagonals and windows are tinted.
    Colours,
}

const TINTS: [[u8; 3]; 9] = [
    [250, 200, 200],
    [200, 240, 200],
    [200, 210, 250],
    [250, 240, 180],
    [235, 200, 245],
    [190, 240, 240],
    [250, 215, 170],
    [205, 205, 205],
    [220, 250, 160],
];
const INSET: f32 = 0.09;

fn numbers(list: &Value) -> Vec<usize> {
    items(list).map(|number| number.as_u64().unwrap() as usize).collect()
}

pub fn drawn(theme: Theme, record: &Value, marking: Marking) -> Drawing {
    let side = record["size"].as_u64().unwrap() as usize;
    let mut drawing = Drawing::grid(theme, side as u32, side as u32);
    let has = |kind: &str| items(&record["rules"]).any(|rule| rule["kind"] == kind);
    let cages: Vec<&Value> =
        items(&record["rules"]).filter(|rule| rule["kind"] == "cage").collect();
    let cage_of = |cell| cages.iter().position(|cage| numbers(&cage["cells"]).contains(&cell));
    let region_of = |cell: usize| match record["box"].as_array().map(|_| numbers(&record["box"])) {
        Some(shape) => cell / side / shape[0] * side + cell % side / shape[1],
        None => numbers(&record["regions"])[cell],
    };
    let colours = colours_of(&cages, side);
    let is_jigsaw = record["box"].is_null();
    for cell in 0..side * side {
        let (row, column) = (cell / side, cell % side);
        let is_marked = has("diagonals")
            && marking == Marking::Colours
            && (row == column || row + column == side - 1)
            || has("windows") && row % 4 > 0 && column % 4 > 0;
        let own_colour =
            cage_of(cell).map(|index| colours[index]).or(is_jigsaw.then(|| region_of(cell)));
        if let Some(index) =
            own_colour.filter(|_| marking == Marking::Colours).or(is_marked.then_some(7))
        {
            drawing = drawing.with_block(cell, TINTS[index]);
        }
    }
    for cell in 0..side * side {
        for (axis, next) in
            [(0, (cell % side < side - 1).then_some(cell + 1)), (1, Some(cell + side))]
        {
            let Some(next) = next.filter(|&next| next < side * side) else { continue };
            if region_of(cell) != region_of(next) && !(is_jigsaw && marking == Marking::Colours) {
                drawing.fill(
                    next,
                    turned([-0.035, 0.0], axis),
                    turned([0.035, 1.0], axis),
                    theme.lines,
                );
            }
            if cage_of(cell) != cage_of(next) && marking == Marking::Lines {
                dash(&mut drawing, cell, axis, 1.0 - INSET);
                dash(&mut drawing, next, axis, INSET);
            }
        }
    }
    for cage in cages {
        write_sum(&mut drawing, numbers(&cage["cells"])[0], &cage["sum"].to_string(), marking);
    }
    if has("diagonals") && marking == Marking::Lines {
        for along in (0..60 * side).map(|pixel| pixel as f32 / 60.0) {
            for x in [along, side as f32 - along] {
                drawing.fill(0, [x, along], [x + 0.03, along], [150; 3]);
            }
        }
    }
    drawing.with_digits(record["clues"].as_str().unwrap(), theme.clues)
}

/// Gives each cage the first tint that none of its neighbours has.
fn colours_of(cages: &[&Value], side: usize) -> Vec<usize> {
    let touch = |one: &Value, other: &Value| {
        let is_beside =
            |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
        numbers(&one["cells"])
            .into_iter()
            .any(|a| numbers(&other["cells"]).into_iter().any(|b| is_beside(a, b)))
    };
    let mut colours = Vec::new();
    for cage in cages {
        let is_free = |colour: &usize| {
            cages.iter().zip(&colours).all(|(other, own)| own != colour || !touch(cage, other))
        };
        colours.push((0..TINTS.len()).find(is_free).unwrap());
    }
    colours
}

fn turned([across, along]: [f32; 2], axis: usize) -> [f32; 2] {
    if axis == 0 { [across, along] } else { [along, across] }
}

fn dash(drawing: &mut Drawing, cell: usize, axis: usize, place: f32) {
    for start in (0..6).map(|nth| INSET + 0.145 * nth as f32) {
        drawing.fill(
            cell,
            turned([place, start], axis),
            turned([place, start + 0.08], axis),
            drawing.theme.lines,
        );
    }
}

fn write_sum(drawing: &mut Drawing, cell: usize, sum: &str, marking: Marking) {
    if marking == Marking::Lines {
        drawing.fill(
            cell,
            [0.06; 2],
            [0.1 + 0.15 * sum.len() as f32, 0.3],
            drawing.theme.background,
        );
    }
    for (nth, figure) in sum.char_indices() {
        drawing.write(figure, cell, [0.16 + 0.15 * nth as f32, 0.18], 0.28, drawing.theme.clues);
    }
}
