//! Tests `sudoku scan` on pictures that the tests draw.

use image::ImageFormat::{Jpeg, Png, WebP};
use image::imageops::{FilterType, crop_imm, flip_horizontal, grayscale, overlay, resize};
use image::imageops::{rotate90, rotate180, rotate270};
use image::{Luma, LumaA, Rgb, RgbImage};
use imageproc::map::map_pixels;
use serde_json::json;

use crate::support::command::sudoku;
use crate::support::pictures::{DARK, Drawing, Layout, PAPER, Theme, file, scanned};
use crate::support::*;

fn refusal(bytes: Vec<u8>) -> String {
    let run = sudoku(&["scan", "-"], bytes);
    assert_eq!((run.status, &run.out[..]), (1, ""));
    run.errors.strip_prefix("sudoku: standard input: ").unwrap().into()
}

fn printed() -> RgbImage {
    Drawing::puzzle(PAPER, HARD).pixels
}

/// Returns a player's digits for `HARD`: the solution's digit in about every fourth blank.
fn some_digits() -> String {
    let cells = HARD.chars().zip(HARD_SOLUTION.chars()).enumerate();
    cells.map(|(at, (clue, digit))| if clue == '.' && at % 4 == 0 { digit } else { '.' }).collect()
}

#[test]
fn each_kind_of_file_gives_the_clues_on_a_line() {
    let ink_alone = map_pixels(&printed(), |Rgb([red, ..])| LumaA([0, 235 - red]));
    let deep_grey = map_pixels(&printed(), |Rgb([red, ..])| Luma([u16::from(red) << 8]));
    let files = [Jpeg, Png, WebP].map(|format| file(printed(), format));
    let others = [file(ink_alone, Png), file(deep_grey, Png), file(grayscale(&printed()), Jpeg)];
    for bytes in files.into_iter().chain(others) {
        let run = sudoku(&["scan", "-"], bytes);
        assert_eq!((run.status, run.out, run.errors), (0, format!("{HARD}\n"), "".into()));
    }
}

#[test]
fn a_photo_is_read_whichever_way_up_it_is() {
    let photo = Drawing::puzzle(PAPER, EASY).photographed();
    for turned in [rotate90(&photo), rotate180(&photo), rotate270(&photo), photo] {
        assert_eq!(scanned(turned)["puzzle"], EASY);
    }
}

#[test]
fn the_player_s_digits_are_told_from_clues_and_notes_from_both() {
    let bare = Theme { has_border: false, ..PAPER };
    let two_greys = Theme { clues: [215; 3], mine: [180; 3], ..DARK };
    for theme in [PAPER, DARK, two_greys, bare, Theme { has_cell_lines: false, ..bare }] {
        let drawing = Drawing::puzzle(theme, HARD).with_mine(&some_digits());
        let mut notes = vec![String::new(); 81];
        [notes[5], notes[6], notes[11]] = ["5", "4578", "9"].map(String::from);
        let noted = drawing.with_notes(&notes, Layout::Phone);
        let expected = json!({
            "kind": "scanned", "file": "standard input", "puzzle": HARD, "digits": some_digits(),
            "notes": notes, "unsure": [], "verdict": "unique"
        });
        assert_eq!(scanned(noted.pixels), expected);
    }
}

/// Returns the digits that no clue of `HARD` keeps out of each blank cell.
fn candidates() -> Vec<String> {
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let fits =
        |cell, digit| HARD.char_indices().all(|(other, clue)| clue != digit || !sees(cell, other));
    let of_cell =
        |(cell, clue)| ('1'..='9').filter(|&digit| clue == '.' && fits(cell, digit)).collect();
    HARD.char_indices().map(of_cell).collect()
}

#[test]
fn notes_are_read_in_any_layout_and_a_wrong_elimination_stays() {
    let mut notes = candidates();
    notes[0].retain(|digit| !HARD_SOLUTION.starts_with(digit));
    for layout in [Layout::Phone, Layout::Calculator, Layout::Corners, Layout::List] {
        for theme in [PAPER, DARK] {
            let reading = scanned(Drawing::puzzle(theme, HARD).with_notes(&notes, layout).pixels);
            assert_eq!(
                [&reading["puzzle"], &reading["notes"]],
                [&json!(HARD), &json!(notes)],
                "{layout:?}"
            );
        }
    }
}

#[test]
fn small_digits_are_read_by_the_size_of_the_others() {
    for digit_size in [0.36, 0.42, 0.48] {
        let reading = scanned(Drawing::puzzle(Theme { digit_size, ..PAPER }, HARD).pixels);
        assert_eq!(
            [&reading["puzzle"], &reading["notes"]],
            [&json!(HARD), &json!(null)],
            "{digit_size}"
        );
    }
}

#[test]
fn print_that_shows_through_is_nobody_s_digit() {
    let reading = scanned(Drawing::puzzle(PAPER, HARD).with_show_through(EASY).photographed());
    assert_eq!([&reading["puzzle"], &reading["digits"]], [HARD, &padded("")]);
}

#[test]
fn a_grid_that_is_cut_at_any_edge_is_whole_or_refused() {
    for kept in (590..=660).step_by(10) {
        let (side, cut) = (printed().width(), printed().width() - kept);
        for [x, y, width, height] in
            [[0, 0, kept, side], [0, 0, side, kept], [cut, 0, kept, side], [0, cut, side, kept]]
        {
            let run = sudoku(
                &["scan", "-"],
                file(crop_imm(&printed(), x, y, width, height).to_image(), Png),
            );
            assert!(
                run.out == format!("{HARD}\n") || run.errors.contains("cut off"),
                "{x} {y} {kept}: {}",
                run.errors
            );
        }
    }
}

#[test]
fn of_two_equal_grids_the_user_chooses_one() {
    let mut page = RgbImage::from_pixel(1560, 780, Rgb(PAPER.background));
    overlay(&mut page, &Drawing::puzzle(PAPER, EASY).pixels, 0, 0);
    overlay(&mut page, &printed(), 780, 0);
    let bytes = file(page, Png);
    assert_eq!(
        refusal(bytes.clone()),
        "This picture has 2 grids. Choose one with --grid 1 to 2.\n"
    );
    for (number, clues) in [("1", EASY), ("2", HARD)] {
        assert_eq!(
            sudoku(&["scan", "--grid", number, "-"], bytes.clone()).out,
            format!("{clues}\n")
        );
    }
}

#[test]
fn the_rules_never_mend_what_is_plain_to_see() {
    let wrong = rules::with(&some_digits(), 0, b'1');
    let reading = scanned(Drawing::puzzle(DARK, HARD).with_mine(&wrong).pixels);
    assert_eq!([&reading["puzzle"], &reading["digits"]], [HARD, &wrong]);
    for (clues, verdict) in [(UNSOLVABLE, "none"), (SEVERAL, "multiple")] {
        let reading = scanned(Drawing::puzzle(PAPER, clues).pixels);
        assert_eq!([&reading["puzzle"], &reading["verdict"]], [clues, verdict]);
    }
}

#[test]
fn both_digits_of_a_duplicate_are_unsure_whoever_wrote_them() {
    let no_digits = padded("");
    let two_fives = rules::with(&rules::with(&no_digits, 0, b'5'), 4, b'5');
    for (clues, mine, repeated) in [
        (rules::with(HARD, 4, b'3'), no_digits.clone(), [4, 7]),
        (HARD.into(), rules::with(&no_digits, 4, b'3'), [4, 7]),
        (HARD.into(), two_fives, [0, 4]),
    ] {
        let reading = scanned(Drawing::puzzle(PAPER, &clues).with_mine(&mine).pixels);
        assert_eq!([&reading["puzzle"], &reading["digits"]], [&clues, &mine]);
        assert_eq!(items(&reading["unsure"]).map(cell_index).collect::<Vec<_>>(), repeated);
    }
}

#[test]
fn a_jpeg_with_padding_between_its_segments_is_read() {
    for padding in [0x00, 0xff] {
        let mut bytes = file(printed(), Jpeg);
        let tables = bytes.windows(2).position(|marker| marker == [0xff, 0xdb]).unwrap();
        bytes.splice(tables..tables, [padding; 5]);
        assert_eq!(sudoku(&["scan", "-"], bytes).out, format!("{HARD}\n"), "{padding}");
    }
}

#[test]
fn of_two_grids_the_larger_is_read() {
    let mut page = RgbImage::from_pixel(1400, 800, Rgb(PAPER.background));
    let other = resize(&Drawing::puzzle(PAPER, EASY).pixels, 560, 560, FilterType::Triangle);
    overlay(&mut page, &other, 0, 100);
    overlay(&mut page, &printed(), 560, 0);
    assert_eq!(scanned(page)["puzzle"], HARD);
}

#[test]
fn a_picture_without_a_puzzle_is_refused_with_the_cause() {
    let blocks = (0..81).filter(|cell| cell / 9 % 2 == 1 && cell % 2 == 0);
    let crossword =
        blocks.fold(Drawing::grid(PAPER, 9, 9), |drawing, cell| drawing.with_block(cell, [0; 3]));
    let mut random = fastrand::Rng::with_seed(2);
    for (picture, cause) in [
        (Drawing::grid(PAPER, 8, 4).pixels, "This grid is 8 by 8."),
        (Drawing::puzzle(PAPER, "1.2.3").pixels, "The grid has only 3 digits"),
        (flip_horizontal(&printed()), "This picture is mirrored."),
        (
            Drawing::puzzle(PAPER, &"WORDSEARCHXMUNKEVAP".repeat(5)[..81]).pixels,
            "This is no Sudoku",
        ),
        (Drawing::grid(PAPER, 16, 4).pixels, "This grid is 16 by 16."),
        (Drawing::grid(PAPER, 9, 3).pixels, "The grid is empty"),
        (crop_imm(&printed(), 0, 0, 780, 555).to_image(), "Part of the grid is cut off."),
        (crossword.pixels, "No Sudoku grid found."),
        (RgbImage::from_fn(500, 400, |_, _| Rgb([random.u8(..); 3])), "No Sudoku grid found."),
        (RgbImage::new(1, 1), "No Sudoku grid found."),
        (RgbImage::new(9, 2000), "No Sudoku grid found."),
        (RgbImage::new(30_000, 2), "No Sudoku grid found."),
    ] {
        let said = refusal(file(picture, Png));
        assert!(said.starts_with(cause), "{said} is not {cause}");
    }
}

#[test]
fn a_file_that_cannot_be_decoded_is_refused_with_the_cause() {
    for format in [Jpeg, Png, WebP] {
        let whole = file(printed(), format);
        for length in [40, whole.len() / 2] {
            let said = refusal(whole[..length].into());
            assert_eq!(said, "This picture is damaged or incomplete.\n", "{format:?} {length}");
        }
    }
    for text in ["", HARD] {
        assert_eq!(refusal(text.into()), "This is not a JPEG, PNG or WebP picture.\n");
    }
    let mut huge = file(printed(), Jpeg);
    let frame_header = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame_header + 5..][..4].fill(0x30);
    assert!(refusal(huge).starts_with("This picture is too large. The limit is 70 megapixels"));
}
