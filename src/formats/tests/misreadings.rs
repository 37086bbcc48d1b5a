//! Tests that where a text can be read in several ways, the reader chooses the right one or
//! refuses.

use fastrand::Rng;

use super::layouts::{proper_puzzle, rows};
use super::read_text;
use crate::engine::{Cell, Grid};
use crate::formats::Cause;

const SEEDS: u64 = 200;

fn results(text: &str) -> Vec<Result<Grid, Cause>> {
    let results = read_text(text);
    results.map(|result| result.map(|puzzle| puzzle.clues).map_err(|error| error.cause)).collect()
}

fn any_puzzle(random: &mut Rng) -> (Grid, Grid) {
    proper_puzzle(|_| false, random)
}

fn sheet_rows(grid: &Grid) -> Vec<String> {
    rows(grid, "", ",", ["", "\n"]).split_inclusive('\n').map(String::from).collect()
}

fn text_rows(grid: &Grid) -> Vec<String> {
    rows(grid, ".", "", ["", "\n"]).split_inclusive('\n').map(String::from).collect()
}

/// Asserts that each text is either read as its puzzles or refused as unclear, and that nearly all
/// are read.
fn assert_placed(write: impl Fn(&mut Rng) -> (String, Vec<Grid>)) {
    let mut refused = 0;
    for seed in 0..SEEDS {
        let (text, puzzles) = write(&mut Rng::with_seed(seed));
        let found = results(&text);
        if found.contains(&Err(Cause::UnclearEdge)) {
            refused += 1;
        } else {
            assert_eq!(found, puzzles.into_iter().map(Ok).collect::<Vec<_>>(), "\n{text}");
        }
    }
    assert!(refused * 20 < SEEDS, "{refused} were refused");
}

#[test]
fn a_spacer_does_not_stand_in_for_a_sheets_lost_last_row() {
    for before in ["Monday,,,,,,,,\n,,,,,,,,\n", ",,,,,,,,\n,,,,,,,,\n"] {
        assert_placed(|random| {
            let (puzzle, _) = proper_puzzle(|cell| cell.row() == 8, random);
            (before.to_owned() + &sheet_rows(&puzzle)[..8].concat(), vec![puzzle])
        });
    }
    assert_placed(|random| {
        let (first, _) = any_puzzle(random);
        let (last, _) = proper_puzzle(|cell| cell.row() == 8, random);
        let text = sheet_rows(&first).concat() + ",,,,,,,,\n" + &sheet_rows(&last)[..8].concat();
        (text, vec![first, last])
    });
}

#[test]
fn a_margin_does_not_stand_in_for_a_sheets_lost_last_column() {
    assert_placed(|random| {
        let (puzzle, _) = proper_puzzle(|cell| cell.column() == 8, random);
        (rows(&puzzle, "", ",", [",", "\n"]).replace(",\n", "\n"), vec![puzzle])
    });
}

#[test]
fn a_puzzle_with_empty_edges_is_found_among_margins_or_without_any() {
    for (margin, edge) in [("", ""), (",", ",,,,,,,,,,\n")] {
        assert_placed(|random| {
            let (row, column) = (random.usize(..2) * 8, random.usize(..2) * 8);
            let is_blank = |cell: Cell| cell.row() == row || cell.column() == column;
            let (puzzle, _) = proper_puzzle(is_blank, random);
            let body = rows(&puzzle, "", ",", [margin, &format!("{margin}\n")]);
            ([edge, &body, edge].concat(), vec![puzzle])
        });
    }
}

#[test]
fn a_header_is_no_row_and_a_row_in_order_is_no_header() {
    for seed in 0..SEEDS {
        let (puzzle, solution) = any_puzzle(&mut Rng::with_seed(seed));
        let text = "123456789\n".to_owned() + &text_rows(&puzzle)[..8].concat();
        assert_eq!(results(&text), [Err(Cause::HeaderAsRow)], "\n{text}");

        let first_row = solution.to_rows()[0];
        let filled = puzzle.overlaid(&solution.only(Cell::all().take(9).collect()));
        let rename =
            |value| first_row.iter().position(|&digit| digit == value).map_or(0, |at| at as u8 + 1);
        let renamed = Grid::from_values(filled.to_array().map(rename));
        assert_eq!(results(&text_rows(&renamed).concat()), [Ok(renamed)]);
    }
}

#[test]
fn a_stray_empty_line_parts_no_puzzle_and_joins_no_two() {
    for seed in 0..SEEDS {
        let random = &mut Rng::with_seed(seed);
        let [first, second] = [(); 2].map(|()| any_puzzle(random).0);
        let write = if random.bool() { text_rows } else { sheet_rows };
        let (one, other, at) = (write(&first), write(&second), random.usize(1..9));
        let text = [one[..at].concat(), one[at..].concat(), other.concat()].join("\n");
        assert_eq!(results(&text), [Ok(first), Ok(second)], "\n{text}");
        let text = [one[..at].concat(), other[at..].concat()].join("\n");
        assert!(results(&text).iter().all(Result::is_err), "\n{text}");
    }
}

#[test]
fn a_books_answers_are_no_puzzles() {
    for seed in 0..20 {
        let random = &mut Rng::with_seed(seed);
        let book: Vec<(Grid, Grid)> = (0..random.usize(2..8)).map(|_| any_puzzle(random)).collect();
        let (puzzles, answers): (Vec<Grid>, Vec<Grid>) = book.into_iter().unzip();
        let titled = |title: &str, grids: &[Grid]| -> String {
            grids.iter().map(|grid| format!("{title}\n{}\n", text_rows(grid).concat())).collect()
        };
        let listed =
            |grids: &[Grid]| -> String { grids.iter().map(|grid| format!("{grid}\n")).collect() };
        for text in [
            titled("Puzzle", &puzzles) + &titled("Solution", &answers),
            titled("Rätsel", &puzzles) + &titled("Lösung", &answers),
            titled("", &puzzles) + "Answers\n" + &titled("", &answers),
            listed(&puzzles) + "Solutions:\n" + &listed(&answers),
        ] {
            let expected: Vec<_> = puzzles.iter().copied().map(Ok).collect();
            assert_eq!(results(&text), expected, "\n{text}");
        }
    }
}

#[test]
fn any_number_of_empty_rows_costs_no_puzzle() {
    let random = &mut Rng::with_seed(1);
    let [first, second] = [(); 2].map(|()| any_puzzle(random).0);
    for count in [1, 5, 23, 24, 25, 2035, 2045, 8000, 100_000] {
        let empty = ",,,,,,,,\n".repeat(count);
        let text =
            ["", &sheet_rows(&first).concat(), &sheet_rows(&second).concat(), ""].join(&empty);
        assert_eq!(results(&text), [Ok(first), Ok(second)], "{count} empty rows");
    }
}
