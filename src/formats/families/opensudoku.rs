//! Reads the games that the OpenSudoku app exports: `version: N`, then `value|notes|…|editable|`
//! for each cell.

use crate::engine::{Cell, Digit, DigitSet, Grid, Marks};
use crate::formats::{Cause, ReadPuzzle, Shape};

pub fn read(line: &str) -> impl Iterator<Item = Result<ReadPuzzle, Cause>> {
    line.split("data=\"version: ").skip(1).filter_map(|rest| {
        let (version, cells) = rest.split('"').next()?.split_once("&#10;")?;
        Some(game(version.parse().ok()?, cells))
    })
}

fn game(version: usize, cells: &str) -> Result<ReadPuzzle, Cause> {
    let fields: Vec<&str> = cells.split_terminator('|').collect();
    let width = version.clamp(3, 5);
    if fields.len() != 81 * width {
        let whole = fields.len() / width;
        return Err(Cause::CellCount(if whole == 81 { 82 } else { whole }));
    }
    let (mut clues, mut marks) = (Grid::EMPTY, Marks::NONE);
    for (cell, fields) in Cell::all().zip(fields.chunks(width)) {
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9);
        match (value, fields[width - 1]) {
            (Some(value), "0") => clues.set(cell, Digit::new(value)),
            (Some(value), "1") => marks.digits.set(cell, Digit::new(value)),
            _ => {
                return Err(Cause::BadCell {
                    cell,
                    text: fields.join("|").chars().take(20).collect(),
                });
            }
        }
        // Later versions have notes for the corner and for the centre.
        for notes in &fields[1..(width - 1).min(3)] {
            marks.notes[cell] |= match version {
                1 => notes.chars().filter_map(Digit::from_char).collect(),
                _ => DigitSet::from_bits(notes.parse::<u16>().unwrap_or(0) & 0x1FF),
            };
        }
    }
    Ok(ReadPuzzle::new(clues, Shape::Line).with_marks(marks))
}
