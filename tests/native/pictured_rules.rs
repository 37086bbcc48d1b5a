//! Tests `sudoku scan` on drawn killers, jigsaws, diagonals, windows and small grids.

use image::ImageFormat::Png;
use serde_json::{Value, json};

use crate::support::command::sudoku;
use crate::support::drawn_rules::{Marking, drawn};
use crate::support::pictures::{DARK, Drawing, PAPER, Theme, file, scanned};
use crate::support::*;

/// The digits are small enough to leave a sum its corner.
const ROOMY: Theme = Theme { digit_size: 0.62, ..PAPER };

fn generated(kind: &str, size: &str) -> Value {
    let run = sudoku(&["generate", "--kind", kind, "--size", size, "--seed", "3"], Vec::new());
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.errors))
}

/// Returns the puzzle in a record or a reading, however its regions are numbered.
fn puzzle_of(record: &Value) -> Value {
    let regions = record["regions"].as_array().map(|regions| {
        regions.iter().map(|own| regions.iter().position(|first| first == own)).collect::<Vec<_>>()
    });
    let mut rules: Vec<String> = items(&record["rules"]).map(Value::to_string).collect();
    rules.sort();
    json!([record.get("clues").or(record.get("puzzle")), record["box"], regions, rules])
}

#[test]
fn each_kind_is_read_from_lines_and_from_colours_on_a_screen_and_in_a_photo() {
    let kinds = ["killer", "jigsaw", "diagonal", "windoku"].map(|kind| (kind, "9"));
    for (kind, size) in
        kinds.into_iter().chain([("classic", "6"), ("classic", "4"), ("killer", "6")])
    {
        let record = generated(kind, size);
        for marking in [Marking::Lines, Marking::Colours] {
            let drawing = || drawn(ROOMY, &record, marking);
            for (picture, medium) in
                [(drawing().pixels, "screen"), (drawing().enlarged().photographed(), "photo")]
            {
                let (read, drawn) = (puzzle_of(&scanned(picture)), puzzle_of(&record));
                assert!(read == drawn, "{kind} {size} {marking:?} {medium}:\n{read}\n{drawn}");
            }
        }
    }
}

#[test]
fn a_variant_is_printed_as_a_record_that_the_other_subcommands_read() {
    let record = generated("killer", "9");
    let run = sudoku(&["scan", "-"], file(drawn(DARK, &record, Marking::Lines).pixels, Png));
    assert_eq!(puzzle_of(&serde_json::from_str(&run.out).unwrap()), puzzle_of(&record));
    assert!(sudoku(&["solve"], run.out.into_bytes()).out.starts_with("unique "));
}

#[test]
fn a_wrong_sum_that_is_plain_to_see_stays() {
    let mut record = generated("killer", "9");
    let cages = record["rules"].as_array_mut().unwrap();
    let cage = cages
        .iter_mut()
        .find(|cage| items(&cage["cells"]).count() == 3 && cage["sum"] != 15)
        .unwrap();
    cage["sum"] = 15.into();
    let reading = scanned(drawn(ROOMY, &record, Marking::Lines).pixels);
    assert_eq!((puzzle_of(&reading), &reading["verdict"]), (puzzle_of(&record), &json!("none")));
}

#[test]
fn a_sum_that_is_blotted_out_comes_from_the_total_and_is_unsure() {
    let record = generated("killer", "9");
    let cell = record["rules"][5]["cells"][0].as_u64().unwrap() as usize;
    let mut drawing = drawn(ROOMY, &record, Marking::Lines);
    drawing.fill(cell, [0.06; 2], [0.42, 0.3], PAPER.background);
    let reading = scanned(drawing.pixels);
    assert_eq!(puzzle_of(&reading), puzzle_of(&record));
    assert_eq!(items(&reading["unsure"]).map(cell_index).collect::<Vec<_>>(), [cell]);
}

#[test]
fn a_highlighted_row_column_and_box_are_no_rule() {
    let is_lit = |cell: &usize| cell / 9 == 2 || cell % 9 == 2 || cell / 9 < 3 && cell % 9 < 3;
    let lit = (0..81).filter(is_lit).fold(Drawing::grid(PAPER, 9, 3), |drawing, cell| {
        drawing.with_block(cell, [200, 215, 245])
    });
    let reading = scanned(lit.with_digits(SEVERAL, PAPER.clues).pixels);
    assert_eq!((&reading["puzzle"], &reading["rules"]), (&json!(SEVERAL), &Value::Null));
}
