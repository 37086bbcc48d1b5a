//! Tests that a player's digits, notes and struck candidates are read from every format that has
//! them.

use fastrand::Rng;

use super::layouts::puzzles;
use super::read_text;
use super::{clues, only_puzzle, pencil_marks};
use crate::engine::testing::{candidate, cell, digit, grid};
use crate::engine::{Cell, DigitSet, Grid, Marks, Notes};
use crate::formats::{Cause, Format, link};

fn rows(grid: &Grid) -> String {
    Format::Sdk.write(grid, &Marks::NONE)
}

/// Returns marks with a 7 in the first cell.
fn entered() -> Marks {
    Marks { digits: grid("7"), ..Marks::NONE }
}

/// Returns marks with a 7 in the first cell, and the 4 struck from row 1, column 5.
fn played() -> Marks {
    let mut struck = Notes::EMPTY;
    struck[cell(1, 5)].insert(digit(4));
    Marks { struck: Some(struck), ..entered() }
}

/// Returns marks with a 7 in the first cell, and the notes 4 and 5 in row 1, column 5.
fn noted() -> Marks {
    let mut notes = Notes::EMPTY;
    notes[cell(1, 5)] = [digit(4), digit(5)].into_iter().collect();
    Marks { notes, ..entered() }
}

fn assert_reads(text: &str, marks: Marks) {
    let puzzle = only_puzzle(text);
    assert_eq!((puzzle.clues, puzzle.marks()), (clues(), &marks), "\n{text}");
}

#[test]
fn a_list_of_marks_that_is_cut_short_is_reported() {
    for marks in [" notes:415 51", ":415 5"] {
        let results: Vec<_> = read_text(&format!("{}{marks}", clues())).collect();
        assert!(
            matches!(&results[..], [Err(error)] if error.cause == Cause::BrokenMarks),
            "{results:?}"
        );
    }
}

#[test]
fn a_link_from_a_page_s_source_keeps_its_marks() {
    assert_reads(&link::write(&clues(), &noted()).replace('&', "&amp;"), noted());
}

/// Joins the text that `write` gives for each cell. It gets the cell, its digit or 0, and whether
/// that is a clue.
fn each_cell(write: impl Fn(Cell, u8, bool) -> String) -> String {
    let position = grid("7").overlaid(&clues()).to_array();
    Cell::all()
        .map(|cell| write(cell, position[cell.index()], clues().get(cell).is_some()))
        .collect()
}

#[test]
fn a_saved_game_is_one_position() {
    let (start, state) = (rows(&clues()), rows(&grid("7").overlaid(&clues())));
    assert_reads(&format!("[Puzzle]\n{start}[State]\n{state}"), entered());
    assert_reads(&format!("[State]\n{state}[Puzzle]\n{start}"), entered());
    let notes = format!(",,,,45,,,,\n{}", ",,,,,,,,\n".repeat(8));
    assert_reads(&format!("[Puzzle]\n{start}[State]\n{state}[PencilMarks]\n{notes}"), noted());
    assert_reads(&format!("{start}\nI007\nE04004\n"), played());

    let written = Format::PencilMarks.write(&clues(), &played());
    let (_line, pencil) = written.split_once('\n').unwrap();
    assert_reads(&format!("{start}\n{state}\n{pencil}"), played());
}

#[test]
fn opensudoku_keeps_the_digits_and_notes_in_every_version() {
    for (version, notes, none, more) in
        [(1, "4,5,", "-", ""), (2, "24", "0", ""), (4, "24", "0", "0|"), (5, "24", "0", "0|0|")]
    {
        let cells = each_cell(|here, value, is_clue| {
            let notes = if here == cell(1, 5) { notes } else { none };
            format!("{value}|{notes}|{more}{}|", u8::from(!is_clue))
        });
        assert_reads(&format!("<game data=\"version: {version}&#10;{cells}\" />"), noted());
    }
}

#[test]
fn sdx_has_the_players_digits_and_notes() {
    let text = each_cell(|here, value, is_clue| {
        let end = if here.column() == 8 { '\n' } else { ' ' };
        match (here == cell(1, 5), value > 0 && !is_clue) {
            (true, _) => format!("45{end}"),
            (_, true) => format!("u{value}{end}"),
            _ => format!("{value}{end}"),
        }
    });
    assert_reads(&text, noted());
}

#[test]
fn sudokuwikis_older_link_has_the_players_digits_and_notes() {
    let pairs = each_cell(|here, value, is_clue| {
        let mask = if here == cell(1, 5) { 0b11000 } else { 1 << value >> 1 };
        let number = mask * 2 + u32::from(is_clue);
        [number / 32, number % 32].map(|half| char::from_digit(half, 32).unwrap()).iter().collect()
    });
    assert_reads(&format!("https://example.com/sudoku.htm?bd={pairs}"), noted());
}

#[test]
fn a_short_link_has_a_figure_for_each_digit_and_its_gap() {
    let puzzle = only_puzzle(&format!("https://example.com/play/?s=0M{}S", "t".repeat(12) + "12"));
    assert_eq!(puzzle.clues, grid(&format!(".2..{}128..", "5.....".repeat(12))));
}

#[test]
fn candidate_groups_read_on_one_line_with_markers_and_with_none_left() {
    let mut left = Marks::NONE.candidates(&crate::engine::Puzzle::classic(clues()));
    left[cell(1, 1)] = DigitSet::EMPTY;
    let groups = format!("_{}", pencil_marks(left, "", " ")).replacen(" 45", " *45", 1);
    for text in [groups.replace('\n', " "), groups] {
        let puzzle = only_puzzle(&text);
        let candidates = puzzle.marks().shown(&puzzle.to_puzzle());
        assert!(candidates[cell(1, 1)].is_empty() && puzzle.clues.get(cell(1, 1)).is_none());
        assert_eq!(candidates[cell(1, 5)], left[cell(1, 5)]);
        assert!(candidates.candidates().any(|shown| shown == candidate(1, 5, 4)));
    }
}

/// Breaks the lines at spaces, or also within words, and quotes them as a reply does.
fn wrapped(text: &str, width: usize, splits_words: bool) -> String {
    let mut lines = Vec::new();
    for line in text.lines() {
        let pieces: Vec<&str> = if splits_words {
            line.split_inclusive(|_| true).collect()
        } else {
            line.split_inclusive(' ').collect()
        };
        let mut current = String::new();
        for piece in pieces {
            if !current.is_empty() && current.len() + piece.len() > width {
                lines.push(std::mem::take(&mut current));
            }
            current += piece;
        }
        lines.push(current);
    }
    lines.iter().map(|line| format!("> {line}\n")).collect()
}

#[test]
fn a_position_that_e_mail_has_wrapped_is_whole() {
    let mut marks = played();
    marks.notes =
        Marks::NONE.candidates(&crate::engine::Puzzle::classic(grid("7").overlaid(&clues())));
    let link = format!("https://example.com/{}", link::write(&clues(), &marks));
    for width in 40..=80 {
        assert_reads(
            &wrapped(&Format::Position.write(&clues(), &marks), width, false),
            marks.clone(),
        );
        assert_reads(&wrapped(&link, width, true), marks.clone());
    }
    assert_reads(&link.replace('&', "\n&"), marks);
    assert_reads(&wrapped(&Format::Position.write(&clues(), &entered()), 72, true), entered());
    let notes = Marks { digits: Grid::EMPTY, ..noted() };
    assert_reads(&format!("{}\nnotes:415 515\n", clues()), notes);
}

#[test]
fn marks_without_a_puzzle_before_them_are_no_puzzle() {
    let results: Vec<_> = read_text(&format!("&d={}", clues())).collect();
    assert!(matches!(&results[..], [Err(error)] if error.cause == Cause::BrokenMarks));
}

#[test]
fn a_link_is_read_whatever_a_chat_or_a_tracker_adds() {
    for marks in [Marks::NONE, entered(), noted(), played()] {
        let fragment = link::write(&clues(), &marks);
        for end in
            [").", ".", "...", ",", "!", "%29.", "?fbclid=IwAR0x", "&utm_source=mail", "#_=_"]
        {
            assert_reads(&format!("(see https://example.com/{fragment}{end}"), marks.clone());
            let opened = link::read(&format!("{}{end}", &fragment[1..])).unwrap().unwrap();
            assert_eq!((opened.clues, opened.marks()), (clues(), &marks), "{end}");
        }
    }
    assert_eq!(link::read(&format!("p={}5", clues())), Some(Err(Cause::CellCount(82))));
}

#[test]
fn every_text_of_a_position_reads_back_the_same() {
    let random = &mut Rng::with_seed(1);
    let positions: Vec<(Grid, Marks)> = (puzzles(300, random).into_iter())
        .map(|position| {
            let cells = Cell::all().filter(|_| random.u8(..5) > 0).collect();
            let mut some = |odds| {
                Notes::from_fn(|_| (1..=9).filter(|_| random.u8(..odds) == 0).map(digit).collect())
            };
            let marks = Marks { digits: position, notes: some(20), struck: Some(some(4)) };
            (position.only(cells), marks.beside(&position.only(cells)))
        })
        .collect();
    let writers: [fn(&Grid, &Marks) -> String; 3] = [
        |clues, marks| Format::Position.write(clues, marks),
        |clues, marks| Format::PencilMarks.write(clues, marks) + "\n",
        |clues, marks| link::write(clues, marks) + "\n",
    ];
    for write in writers {
        let text: String = positions.iter().map(|(clues, marks)| write(clues, marks)).collect();
        let read = read_text(&text)
            .map(Result::unwrap)
            .map(|puzzle| (puzzle.clues, puzzle.marks().clone()));
        assert!(read.eq(positions.iter().cloned()));
    }
}
