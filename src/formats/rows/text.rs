//! Reads a row in plain text, such as `1 . 3 | . 5 .`, `103050…`, `|1   3|  5  |…` or a row of
//! pencil marks.

use super::row::{LONGEST_ROW, Row, is_label};
use crate::formats::Shape;
use crate::formats::cells::{self, Field, has_digit, is_cell};

pub fn row(number: u64, line: &str) -> Option<Row> {
    if starts_with_a_word(line) {
        return None;
    }
    if let Some(fields) = positional(line) {
        return Some(Row::new(number, fields, Shape::Grid));
    }
    let groups = groups(line);
    let remark = remark_start(&groups);
    let fields = fields(&groups[..remark.unwrap_or(groups.len())]);
    let is_row = cells::strays(&fields) <= 1 && !is_date(line.trim());
    let row = Row::if_cells(number, fields, Shape::Grid).filter(|_| is_row)?;
    Some(Row { has_remark: remark.is_some(), ..row })
}

/// Whether a line starts with three different letters, which cannot be blanks, and not with the
/// label "Row".
fn starts_with_a_word(line: &str) -> bool {
    matches!(line.as_bytes(), [a, b, c, ..] if a != b && b != c && a != c
        && [a, b, c].iter().all(|letter| letter.is_ascii_alphabetic())
        && !line[..3].eq_ignore_ascii_case("row"))
}

/// Returns the text between a row's outer bars. A short row label before the first bar is dropped.
pub fn inside_border(line: &str) -> Option<&str> {
    let (before, rest) = line.split_once('|')?;
    let (inside, after) = rest.rsplit_once('|')?;
    let is_label = |text: &str| text.trim().len() <= 2 && !text.contains(['.', '-']);
    (is_label(before) && after.trim().is_empty()).then_some(inside)
}

pub fn is_date(text: &str) -> bool {
    let mut parts = text.split(['.', '-', ' ']);
    let (Some(a), Some(b), Some(c)) = (parts.next(), parts.next(), parts.next()) else {
        return false;
    };
    // Nine characters such as `1.12.1987` may be a row. With a 0 in the year they are a date,
    // because a row would not use both 0 and dots for its blanks.
    let is_year = |part: &str| {
        matches!(part.parse(), Ok(1900..2100)) && (part.contains('0') || text.len() != 9)
    };
    let is_short = |part: &str| matches!(part.parse(), Ok(1..=31)) && part.len() <= 2;
    is_short(b)
        && (is_year(a) && is_short(c) || is_short(a) && is_year(c))
        && (parts.next().is_none() || text.contains(':'))
}

/// Reads a row that has spaces for its blanks, so that only a digit's offset in the line shows its
/// column.
fn positional(line: &str) -> Option<Vec<Field>> {
    if !line.is_ascii() {
        return None;
    }
    let Some(inside) = inside_border(line) else {
        let is_row = line.len() == 9 && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
        return is_row.then(|| Field::each(line).collect());
    };
    let mut fields = Vec::with_capacity(9);
    for triad in inside.split('|').take(4) {
        let positions = match triad.len() {
            3 => [0, 1, 2],
            5 => [0, 2, 4],
            7 => [1, 3, 5],
            9 => [1, 4, 7],
            _ => return None,
        };
        for (at, field) in Field::each(triad).enumerate() {
            if positions.contains(&at) {
                fields.push(field);
            } else if field != Field::EMPTY {
                return None;
            }
        }
    }
    (fields.len() == 9).then_some(fields)
}

/// Splits a line into groups of cells, without a label, a bullet, or the quotes of a program's
/// string.
fn groups(line: &str) -> Vec<&str> {
    let line =
        line.trim().trim_end_matches([',', ';', '+', '\\', ' ']).trim_matches(['"', '\'', '`']);
    let line =
        line.split_once(':').filter(|(label, _)| is_label(label)).map_or(line, |(_, cells)| cells);
    let groups = line.split([' ', '\t', '|', '!', ':']).filter(|group| !group.is_empty());
    let mut groups: Vec<&str> = groups.take(LONGEST_ROW).collect();
    if let [first, second, ..] = groups[..] {
        let rest = &groups[1..];
        let is_list_item = rest.iter().map(|group| group.chars().count()).sum::<usize>() == 9;
        // A first letter is not always a label: it may be the blank, or name the first column.
        let is_alone = (rest.len() != 8 || first.len() > 1) && !rest.contains(&first);
        match first.as_bytes() {
            _ if is_label(first) && (is_alone || is_list_item) => {
                groups.remove(0);
            }
            [b'-' | b'*'] if is_list_item && second.len() > 1 => {
                groups.remove(0);
            }
            // A list item's number stays as a field. `trim.rs` drops it if the rows' numbers count
            // up.
            [b'1'..=b'9', b'.' | b')'] if is_list_item => groups[0] = &first[..1],
            _ => {}
        }
    }
    groups
}

/// Returns the index of the group at which words or an arrow follow nine cells.
fn remark_start(groups: &[&str]) -> Option<usize> {
    let is_cells = |group: &&str| group.chars().all(is_cell) || Field::new(group).is_filled();
    let start = groups.iter().position(|group| !is_cells(group))?;
    let is_remark = groups[start].len() > 1 || groups.len() > start + 1 || is_label(groups[start]);
    (is_remark && fields(&groups[..start]).len() == 9).then_some(start)
}

fn fields(groups: &[&str]) -> Vec<Field> {
    // Among cells that stand apart, "12" is one cell, right or wrong, and not two.
    let singles = groups.iter().filter(|group| group.chars().count() == 1).count();
    let are_marks = || {
        groups.iter().all(|group| *group == "_" || has_digit(group) && !group.contains(['.', '0']))
    };
    let stand_apart = match groups.len() {
        ..4 => false,
        4..7 => singles * 2 > groups.len() || groups.len() > 4 && are_marks(),
        _ => true,
    };
    if stand_apart {
        return groups.iter().map(|group| Field::new(group)).collect();
    }
    groups.iter().flat_map(|group| Field::each(group)).take(LONGEST_ROW).collect()
}
