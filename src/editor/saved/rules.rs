//! Writes and reads the words that say how a board's rules differ from another's.
//!
//! `killer` marks a killer. `boxes:2,3` gives the height and width of the boxes, and `regions:0,0,1…`
//! the region of each cell. `+windows` adds a rule, and `-cage:17,0,1` takes away the cage of cells 0
//! and 1, whose sum is 17.

use std::fmt::Write;

use crate::editor::board::Board;
use crate::engine::{Boxes, Cell, CellSet, Grid, Marks, Puzzle, Rule};

const KILLER: &str = "killer";

/// Writes one word that differs for any two puzzles. For a classic one it is the text of its clues.
pub fn puzzle_word(puzzle: &Puzzle) -> String {
    let mut text = puzzle.clues().to_string();
    write_changes(&Board::default(), &Board::of_puzzle(puzzle, &Marks::NONE), &mut text);
    text.replace(' ', "/")
}

pub fn write_changes(from: &Board, to: &Board, text: &mut String) {
    if to.is_killer {
        text.extend([" ", KILLER]);
    }
    let (old, new) = (&from.rules, &to.rules);
    match new.boxes() {
        boxes if boxes == old.boxes() => {}
        &Boxes::Rectangles { height, width } => write_word("", "boxes", vec![height, width], text),
        Boxes::Regions(regions) => {
            let region_of = |cell| regions.iter().position(|region| region.contains(cell));
            write_word("", "regions", new.cells().iter().filter_map(region_of).collect(), text);
        }
    }
    for (sign, rules, others) in [("-", old, new), ("+", new, old)] {
        for rule in rules.extras().iter().filter(|rule| !others.extras().contains(rule)) {
            let mut numbers = Vec::new();
            if let Rule::Cage(cage) = rule {
                numbers.extend(cage.sum.map(usize::from));
                numbers.extend(cage.cells.iter().map(Cell::index));
            }
            write_word(sign, rule.keyword(), numbers, text);
        }
    }
}

fn write_word(sign: &str, name: &str, numbers: Vec<usize>, text: &mut String) {
    text.extend([" ", sign, name]);
    for (index, number) in numbers.into_iter().enumerate() {
        let _ = write!(text, "{}{number}", if index == 0 { ':' } else { ',' });
    }
}

/// Applies the words to a board. Returns `None` if they are damaged.
pub fn read_changes(board: &mut Board, words: &[&str]) -> Option<()> {
    board.is_killer = words.contains(&KILLER);
    let rules = &board.rules;
    let (mut size, mut boxes, mut extras) =
        (rules.size(), rules.boxes().clone(), rules.extras().to_vec());
    for word in words.iter().filter(|&&word| word != KILLER) {
        let (name, numbers) = word.split_once(':').unwrap_or((word, ""));
        let numbers = numbers.split_terminator(',').map(|number| number.parse().ok());
        let numbers: Vec<u16> = numbers.collect::<Option<_>>()?;
        match (name, &numbers[..]) {
            ("boxes", &[height, width]) => {
                let (height, width) = (usize::from(height), usize::from(width));
                (size, boxes) = (height * width, Boxes::Rectangles { height, width });
            }
            ("regions", _) => (size, boxes) = (numbers.len().isqrt(), read_regions(&numbers)?),
            _ => match name.split_at_checked(1)? {
                ("+", keyword) => extras.push(read_rule(keyword, &numbers)?),
                ("-", keyword) => {
                    let removed = read_rule(keyword, &numbers)?;
                    extras.retain(|rule| *rule != removed);
                }
                _ => return None,
            },
        }
    }
    board.set_rules(size, boxes, extras)
}

fn read_regions(numbers: &[u16]) -> Option<Boxes> {
    let grid = Grid::blank(numbers.len().isqrt())?;
    let mut regions = vec![CellSet::EMPTY; grid.size()];
    for (cell, &number) in grid.cells().iter().zip(numbers) {
        regions.get_mut(usize::from(number))?.insert(cell);
    }
    Some(Boxes::Regions(regions))
}

fn read_rule(keyword: &str, numbers: &[u16]) -> Option<Rule> {
    let (sum, cells) = match numbers {
        [sum, cells @ ..] if keyword == "cage" => (Some(*sum), cells),
        cells => (None, cells),
    };
    let cells = cells.iter().map(|&index| Cell::all().nth(index.into())).collect::<Option<_>>()?;
    Rule::read(keyword, cells, sum).ok()
}
