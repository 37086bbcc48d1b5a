//! What each release stored still opens.

use super::*;
use crate::editor::saved::{read, write};

fn with_stored(texts: &[(&str, &str)], own: &[(&str, &str)]) -> User {
    let memory = |texts: &[(&str, &str)]| {
        let memory = Memory::default();
        for (key, text) in texts {
            memory.set(key, text).unwrap();
        }
        memory
    };
    User::with(memory(texts), memory(own))
}

/// Users have data like this. It must open in every later release.
#[test]
fn version_1_opens_whole() {
    let (one, two, solved) = (grid("1"), grid(".2"), grid("123"));
    let (notes, struck) = (format!("{:0<162}", "000084"), format!("{:0<162}", "0002"));
    let text = format!(
        "sudoku-solver 1 1798156800000 1 1\n- - - off off\n{one} {two} {notes} off off\n{one} - - {struck} {solved}"
    );
    let mut user = with_stored(&[("board:1-2", &text)], &[]);
    assert_eq!(user.workspace.listing().entries[0].time, 1_798_156_800_000);
    assert_eq!([user.clues(), user.digits(), user.notes(1, 3)], ["1", ".2", "39"]);
    assert_eq!(user.stage(), Stage::Playing);
    assert!(user.keys("u").board().is_blank());
    let user = user.keys("r").new_tab().keys("r").new_tab();
    assert_eq!((user.notes(1, 2), user.board().solution()), ("3456789".into(), Some(solved)));
    assert_eq!(user.shared.keys(), ["board:1-2"]);
}

#[test]
fn a_half_typed_version_1_board_is_typed_on_and_undone_in_place() {
    let text =
        format!("sudoku-solver 1 5 1 0\n{} - - off off\n{} - - off off", grid("1"), grid("1.3"));
    assert_eq!(with_stored(&[("board:a", &text)], &[]).keys("4").clues(), "1.34");
    assert_eq!(with_stored(&[("board:a", &text)], &[]).keys("u4").clues(), "1.4");
}

#[test]
fn a_version_1_tab_keeps_its_own_board_and_mode() {
    let text = |time, clues| format!("sudoku-solver 1 {time} 0 0\n{} - - off off", grid(clues));
    let stored = [("board:a", &text(1, ".1")[..]), ("board:b", &text(2, ".2")[..])];
    let mut user = with_stored(&stored, &[("slot", "board:a"), ("mode", "note")]);
    assert_eq!([user.keys("7").notes(1, 1), user.clues()], ["7", ".1"]);
}

/// Users have data like this. It must open in every later release.
#[test]
fn version_2_opens_whole() {
    let text = "sudoku-solver 2 1798156800000\n2na 0c1 1d2 2n39h2k2q34\nundo 1pa 1pa 1 2n239k2q34\nredo 2na 3et candidates 2x4 3s5";
    assert_eq!(write(&read(text).unwrap()), text.replace("solver 2", "solver 5"));
    let mut user = with_stored(&[("board:a", text)], &[]);
    assert_eq!([user.clues(), user.digits(), user.notes(1, 3)], ["1", ".2", "39"]);
    let third = user.board()[cell(1, 3)];
    assert_eq!((third.colour, third.note_colours[2]), (Some(Colour::Green), Some(Colour::Purple)));
    assert_eq!(user.keys("u").notes(1, 3), "239");
    assert_eq!(user.keys("rr").notes(1, 3), "356789");
    assert_eq!(user.board().solution(), Some(grid("1..5")));
}

/// Users have data like this. It must open in every later release.
#[test]
fn version_3_opens_whole() {
    let text = "sudoku-solver 3 1798156800000\n4et3 0c1u 1u 3c4\nundo 3ea+1+2!7 4et3 3";
    assert_eq!(write(&read(text).unwrap()), text.replace("solver 3", "solver 5"));
    let mut user = with_stored(&[("board:a", text)], &[]);
    assert_eq!(user.board().unsure(), CellSet::from_bits(0b11));
    assert_eq!(user.keys("<<<<").clues(), "1");
}

/// Users have data like this. It must open in every later release.
#[test]
fn version_4_opens_whole() {
    let text = "sudoku-solver 4 1798156800000\n1pa 0c1 1d2p13456789 2r34";
    assert_eq!(write(&read(text).unwrap()), text.replace("solver 4", "solver 5"));
    let mut user = with_stored(&[("board:a", text)], &[]);
    assert_eq!(user.board()[cell(1, 3)].ruled_out, [digit(3), digit(4)].into_iter().collect());
    assert!(user.keys("<").board()[cell(1, 3)].ruled_out.is_empty());
}

/// Users have data like this. It must open in every later release.
#[test]
fn version_5_opens_whole() {
    let text = "sudoku-solver 5 1798156800000\n1ct1+0 killer regions:0,0,0,1,0,1,1,1,3,3,3,3,3,3,3,3 +diagonals +cage:7,0,1 9c4\n\
                undo 1ck1+0 1ct1+0 killer -cage:7,0,1 +distinct:0,1\nundo 0ea 0ga boxes:3,3 -diagonals -distinct:0,1";
    assert_eq!(write(&read(text).unwrap()), text);
    let mut user = with_stored(&[("board:a", text)], &[]);
    assert_eq!(user.board().kinds(), [Kind::Killer, Kind::Jigsaw, Kind::Diagonal]);
    assert_eq!((user.clues(), user.board().regions().len()), ("....4".into(), 2));
    assert_eq!(user.cages(), ["7: 11 12"]);
    assert_eq!(user.keys("u").cages(), ["?: 11 12"]);
    assert!(user.keys("u").board().is(Kind::Classic));
}

#[test]
fn damaged_data_is_refused() {
    let huge = format!("sudoku-solver 1 0 {0} {0}\n", u64::MAX);
    let short = "sudoku-solver 1 0 1 0\n- - - off off";
    for damaged in [
        "",
        "{}",
        short,
        &huge,
        "sudoku-solver 2 1\n81ea",
        "sudoku-solver 2 1\n0ea 0c1s2",
        "sudoku-solver 5 1\n0ea boxes:2,2 +cage:3,80",
        "sudoku-solver 5 1\n0ea +arrow:1,2",
        "sudoku-solver 5 1\n80ea boxes:2,2",
    ] {
        assert_eq!(read(damaged), Err(LoadError::Damaged), "{damaged}");
    }
}

#[test]
fn a_version_1_tab_opens_with_its_trail_and_its_unsaved_puzzle() {
    let tab = "sudoku-solver tab 1\n\nhere 0 true false  \nsudoku-solver 2 9\n1et 0c4\n\n\
               back 0 false false  board:a\nsudoku-solver 2 5\n1et 0c3";
    let mut user = with_stored(&[("board:a", "sudoku-solver 2 5\n1et 0c3")], &[("tab", tab)]);
    assert_eq!(user.new_tab().listed(), ["4", "3"]);
    assert_eq!((user.clues(), user.keys("u").clues()), ("4".into(), "3".into()));
}
