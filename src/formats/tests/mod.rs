//! Tests that links and pencil marks are read whole, and that no input makes the reader panic. The
//! submodules share this file's sample puzzle and helpers.

mod collections;
mod layouts;
mod misreadings;
mod positions;

use proptest::prelude::*;

use super::*;
use crate::engine::solvers::FastSolver;
use crate::engine::testing::{grid, mutated, seeded};
use crate::engine::{Boards, Cell, Grid, Marks, Notes, Rules};

fn read_text(text: &str) -> impl Iterator<Item = ReadResult> {
    super::read_text(text, &FastSolver)
}

fn read(bytes: &[u8]) -> Vec<ReadResult> {
    read_text(&String::from_utf8_lossy(bytes)).collect()
}

fn clues() -> Grid {
    grid(".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.")
}

fn marks() -> Marks {
    let digits = grid("7");
    Marks {
        digits,
        notes: Boards::new(Rules::classic(), &clues().overlaid(&digits)).notes(),
        struck: None,
    }
}

fn pencil_marks(notes: Notes, blank: &str, between: &str) -> String {
    let field = |cell: Cell| -> String {
        let has = |digit| notes[cell].contains(digit) || clues().get(cell) == Some(digit);
        let marks = crate::engine::Digit::all()
            .map(|digit| if has(digit) { digit.to_string() } else { blank.into() });
        marks
            .chain([if cell.column() == 8 { between.replace(' ', "\n") } else { between.into() }])
            .collect()
    };
    Cell::all().map(field).collect()
}

fn samples() -> Vec<String> {
    let formats = [Format::Line, Format::Grid, Format::Csv, Format::Json, Format::Sdk];
    let mut samples = formats
        .map(|format| format!("Title\n{}", format.write(&clues(), &Marks::NONE).repeat(2)))
        .to_vec();
    let notes = Boards::new(Rules::classic(), &clues()).notes();
    samples.extend([pencil_marks(notes, "", " "), pencil_marks(notes, ".", "")]);
    samples.push(format!("https://example.com/{}", link::write(&clues(), &marks())));
    samples.push(format!("https://example.com/?bd=S9B{}", "0a1z".repeat(40) + "00"));
    samples.push(format!(":0000:x:+7{}:914 915::", &clues().to_string()[1..]));
    samples
}

fn only_puzzle(text: &str) -> ReadPuzzle {
    let [Ok(puzzle)] = &read(text.as_bytes())[..] else { panic!("not one puzzle: {text}") };
    puzzle.clone()
}

#[test]
fn a_link_carries_digits_and_notes() {
    let puzzle = only_puzzle(&link::write(&clues(), &marks()));
    assert_eq!((puzzle.clues, puzzle.marks), (clues(), Some(Box::new(marks()))));
    assert_eq!(link::read("section-2"), None);
}

#[test]
fn a_link_has_no_dots_and_one_with_dots_still_reads() {
    let written = link::write(&clues(), &marks());
    assert!(!written.contains('.'), "{written}");
    let dotted = format!("p={}&d={}&n={}", clues(), marks().digits, String::from(marks().notes));
    assert_eq!(link::read(&dotted), Some(Ok(only_puzzle(&written))));
}

#[test]
fn pencil_marks_are_kept() {
    let notes = Boards::new(Rules::classic(), &clues()).notes();
    for text in [pencil_marks(notes, "", " "), pencil_marks(notes, ".", "")] {
        let read_notes = {
            let puzzle = only_puzzle(&text);
            puzzle.marks().shown(&puzzle.to_puzzle())
        };
        assert!(Cell::all().all(|cell| notes[cell].len() < 2 || read_notes[cell] == notes[cell]));
    }
}

#[test]
fn a_players_digits_in_other_programs_formats_are_not_clues() {
    let hodoku = only_puzzle(&format!(":0000:x:+7{}:::", &clues().to_string()[1..]));
    assert_eq!((hodoku.clues, hodoku.marks.unwrap().digits), (clues(), grid("7")));
    let packed = only_puzzle(&format!("S9B{:0<162}", "050c0n"));
    let marks = packed.marks.unwrap();
    assert_eq!((packed.clues, marks.digits), (grid("5"), grid(".3")));
    assert_eq!(marks.notes[Cell::at(2)].bits(), 0b101);
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_bytes_give_a_reading_however_they_are_cut_up(
        bytes in prop_oneof![
            10 => prop::sample::select(samples()).prop_flat_map(mutated),
            1 => prop::collection::vec(any::<u8>(), 0..300),
        ],
        piece_length in 1..100_usize,
    ) {
        let characters: Vec<char> = String::from_utf8_lossy(&bytes).chars().collect();
        let pieces = characters.chunks(piece_length).map(|piece| Input::Text(piece.iter().collect()));
        let in_pieces: Vec<ReadResult> = super::read(pieces, &FastSolver, Headings::Heeded).collect();
        assert!(!in_pieces.is_empty());
        assert_eq!(in_pieces, read(&bytes));
    }

    #[test]
    fn any_fragment_gives_nothing_an_error_or_a_puzzle_that_links_again(
        bytes in mutated(link::write(&clues(), &marks())[1..].into()),
    ) {
        if let Some(Ok(puzzle)) = link::read(&String::from_utf8_lossy(&bytes)) {
            let marks = puzzle.marks.as_deref().unwrap_or(&Marks::NONE);
            assert_eq!(link::read(&link::write(&puzzle.clues, marks)[1..]), Some(Ok(puzzle)));
        }
    }
}
