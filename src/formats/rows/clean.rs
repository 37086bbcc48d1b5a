//! Reads the most common kinds of row in one pass, to make large collections fast.
//!
//! This is only a shortcut: `RowLine::read` gives the same result for every line that is accepted
//! here.

use super::line::RowLine;
use super::row::Row;
use super::text;
use crate::formats::Shape;
use crate::formats::cells::Field;

const LONGEST: usize = 26;

impl RowLine {
    pub fn read_clean(number: u64, line: &str) -> Option<Self> {
        match line.as_bytes() {
            [] => Some(Self::Empty),
            bytes if bytes.len() > LONGEST => None,
            [b'+', rest @ ..] => {
                rest.iter().all(|byte| matches!(byte, b'+' | b'-')).then_some(Self::Rule)
            }
            bytes => {
                let row = |fields, shape| Self::Row(Row::new(number, fields, shape));
                let grid = grid_row(bytes).filter(|_| !may_be_date(bytes) || !text::is_date(line));
                grid.map(|fields| row(fields, Shape::Grid))
                    .or_else(|| Some(row(sheet_row(bytes)?, Shape::Spreadsheet)))
            }
        }
    }
}

fn is_plain(byte: u8) -> bool {
    (b'.'..=b'9').contains(&byte) && byte != b'/'
}

fn may_be_date(line: &[u8]) -> bool {
    line.iter().filter(|&&byte| byte == b'.').count() == 2
}

/// Reads nine digits or dots that stand together, in threes or all apart. Bars may stand only at
/// the edges of boxes.
fn grid_row(line: &[u8]) -> Option<Vec<Field>> {
    if let Ok(cells) = <[u8; 9]>::try_from(line) {
        return cells.into_iter().all(is_plain).then(|| cells.map(Field::Plain).into());
    }
    if line.contains(&b',') {
        return None;
    }
    let mut fields = Vec::with_capacity(9);
    // Bit n is set if a space, or a bar, stands before cell n.
    let (mut gaps, mut bars) = (0_u32, 0_u32);
    for &byte in line {
        match byte {
            _ if is_plain(byte) => fields.push(Field::Plain(byte)),
            b' ' => gaps |= 1 << fields.len(),
            b'|' => bars |= 1 << fields.len(),
            _ => return None,
        }
    }
    let (inner, boxes) = (0b01_1111_1110, 0b10_0100_1001);
    let is_even = [0, inner & boxes, inner].contains(&((gaps | bars) & inner));
    let is_barred = line.iter().filter(|&&byte| byte == b'|').count() > 4 || bars & !boxes != 0;
    (fields.len() == 9 && is_even && !is_barred).then_some(fields)
}

/// Reads nine fields between commas, each of which has one digit, a dot or nothing.
fn sheet_row(line: &[u8]) -> Option<Vec<Field>> {
    let mut symbols = [b' '; LONGEST + 1];
    let (mut commas, mut is_clean) = (0, true);
    for &byte in line {
        let is_comma = byte == b',';
        is_clean &= is_comma | is_plain(byte) & (symbols[commas] == b' ');
        commas += usize::from(is_comma);
        symbols[commas] = if is_comma { b' ' } else { byte };
    }
    (is_clean && commas == 8).then(|| symbols[..9].iter().copied().map(Field::Plain).collect())
}
