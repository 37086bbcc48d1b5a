//! Reads JSudoku's code for a killer: `3x3::k:`, and then for each cell 256 times its cage's sum,
//! plus its cage's number. `3x3:d:k:` adds the diagonals.

use super::draft::{Draft, groups};
use crate::engine::Rule;
use crate::formats::{Cause, ReadPuzzle};

const SITE: &str = "JSudoku";

pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let (start, numbers) = word.split_once(":k:")?;
    let (shape, flags) = start.rsplit_once(':')?;
    let (height, width) = shape.rsplit([':', '=']).next()?.split_once('x')?;
    let box_shape = [height.parse::<u8>().ok()?, width.parse().ok()?].map(usize::from);
    Some(puzzle(box_shape, flags, numbers))
}

fn puzzle([height, width]: [usize; 2], flags: &str, numbers: &str) -> Result<ReadPuzzle, Cause> {
    let mut draft = Draft::new(SITE, height * width)?;
    if height != width {
        return Err(Cause::UnreadFormat("a JSudoku code whose boxes are not square".into()));
    }
    match flags {
        "" => {}
        "d" => draft.add(&Rule::Diagonals),
        _ => draft.refuse(&format!("JSudoku’s option {flags}")),
    }
    let numbers = numbers.trim_end_matches([':', '.', ',']).split(':');
    let numbers: Option<Vec<i64>> =
        numbers.map(|text| text.parse::<u16>().ok().map(i64::from)).collect();
    let numbers = numbers.filter(|numbers| numbers.len() == draft.size.pow(2));
    let numbers = numbers.ok_or_else(|| draft.damaged())?;
    for cells in groups(&numbers) {
        let number = numbers[cells[0] as usize];
        if numbers.iter().any(|other| other % 256 == number % 256 && *other != number) {
            return Err(draft.damaged());
        }
        // A sum of 0 means that the cell is in no cage.
        if number >= 256 {
            draft.add_cage(cells, Some(number / 256));
        }
    }
    draft.finish()
}
