//! Reads SudokuWiki's links to variants, in which the page's name says which one it is.

use super::draft::{Draft, cell_values, patches};
use crate::engine::Rule;
use crate::formats::families::codes::older_sudokuwiki;
use crate::formats::{Cause, ReadPuzzle};

const SITE: &str = "SudokuWiki";

pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let (address, query) = word.split_once('?')?;
    let address = address.to_ascii_lowercase();
    let page = address.split_once("sudokuwiki.org/")?.1.split('.').next()?;
    let parameter = |name: &str| {
        let value = query.split(['&', '#']).find_map(|part| part.strip_prefix(name))?;
        // A full stop or a comma may end the sentence, unless it is one of 81 cells.
        Some(if value.len() == 81 { value } else { value.trim_end_matches(['.', ',', ';', '!']) })
    };
    let board = parameter("bd=")?;
    if !["killersudoku", "jigsaw", "sudokux", "windoku"].contains(&page) {
        return None;
    }
    Some(puzzle(page, board, parameter("jigmap=")))
}

fn puzzle(page: &str, board: &str, map: Option<&str>) -> Result<ReadPuzzle, Cause> {
    if board.get(1..3) == Some("9B") && board.starts_with(char::is_uppercase) {
        return Err(Cause::UnreadFormat("SudokuWiki’s newer code for a variant".into()));
    }
    let mut draft = Draft::new(SITE, 9)?;
    match (page, map) {
        ("sudokux", _) => draft.add(&Rule::Diagonals),
        ("windoku", _) => draft.add(&Rule::Windows),
        (_, Some(map)) if map.len() == 81 => draft.regions = Some(cell_values(map)),
        (_, Some(_)) => return Err(draft.damaged()),
        ("jigsaw", None) => {
            return Err(Cause::UnreadFormat("a jigsaw whose shape only SudokuWiki knows".into()));
        }
        _ => {}
    }
    if page == "killersudoku" {
        add_cages(board, &mut draft)?;
    } else if let Some(older) = older_sudokuwiki(board) {
        draft.clues = cell_values(&older.clues.to_string());
        draft.digits = cell_values(&older.marks().digits.to_string());
    } else {
        draft.clues = cell_values(board);
    }
    draft.finish()
}

/// Reads 81 colours, a comma and 81 sums of two digits. Touching cells of one colour are a cage.
fn add_cages(board: &str, draft: &mut Draft) -> Result<(), Cause> {
    let (colours, sums) = board.split_once(',').unwrap_or_default();
    let (colours, figures) = (cell_values(colours), cell_values(sums));
    if (colours.len(), figures.len()) != (81, 162) || figures.contains(&-1) {
        return Err(draft.damaged());
    }
    let sums: Vec<i64> = figures.chunks(2).map(|pair| pair[0] * 10 + pair[1]).collect();
    draft.add_labelled_cages(&patches(9, |one, other| colours[one] == colours[other]), &sums)
}
