//! Removes the *rules* (drawn lines such as `---+---+---`), labels and margins from a *run* of
//! neighbouring rows, and says what kind of line each remaining row is.

use std::borrow::Cow;

use super::row::{Gap, Row, is_label};
use crate::formats::Shape;
use crate::formats::cells::Field;

/// This many rows are examined to learn the run's sign for a blank.
const SAMPLE: usize = 64;

/// What a line of a run seems to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Nine cells, which are certainly a row of some grid.
    Cells,
    /// An empty row, which may also be a margin, a rule or the space between two grids.
    Spacer,
    /// The digits in order, which are either a row or the numbers of the columns.
    Header,
    /// A damaged row, or a title that looks like one.
    Damaged,
}

/// One row of a run, without its label and margins.
pub struct Entry<'a> {
    /// The row's index in the run.
    pub index: usize,
    pub line: u64,
    pub fields: Cow<'a, [Field]>,
    pub kind: Kind,
    pub gap: Gap,
}

/// The rows of a run, after trimming.
pub struct Table<'a> {
    pub entries: Vec<Entry<'a>>,
    pub shape: Shape,
    /// Whether empty margins leave it unclear which nine columns are the grid's.
    pub has_unclear_columns: bool,
}

pub fn trim(rows: &[Row]) -> Table<'_> {
    let filled = rows.iter().filter(|row| row.is_filled);
    let shape = filled.clone().chain(rows).next().map_or(Shape::Grid, |row| row.shape);
    let is_gap = |field: &&Field| field.value() == 0 && !matches!(field, Field::Word(_));
    let sample: Vec<&Row> = filled.take(SAMPLE).collect();
    let mut blanks = sample.iter().flat_map(|row| &row.fields).filter(is_gap);
    let may_be_blank = |symbol: &Field| {
        blanks.clone().any(|blank| blank == symbol)
            || blanks.clone().next().is_none() && symbol.is_blank()
    };
    let mut table = Table {
        entries: without_rules(rows, shape, may_be_blank),
        shape,
        has_unclear_columns: false,
    };
    if table.entries.iter().any(|entry| entry.fields.len() != 9) {
        drop_labels(&mut table.entries);
        if matches!(shape, Shape::Spreadsheet | Shape::Table) {
            restore_trimmed_blanks(&mut table.entries);
            table.has_unclear_columns = drop_margins(&mut table.entries).is_none();
        }
    }
    let has_usual_blanks = blanks.any(Field::is_blank);
    for entry in &mut table.entries {
        let is_odd = entry.fields.len() != 9
            || rows[entry.index].has_remark
            || has_usual_blanks && entry.fields.iter().any(Field::is_stray);
        entry.kind = match &entry.fields[..] {
            fields if fields.iter().all(|field| *field == Field::EMPTY) => Kind::Spacer,
            _ if is_odd => Kind::Damaged,
            [Field::Plain(b'-' | b'_' | b'*') | Field::Symbol('=' | '~'), rest @ ..]
                if rest.iter().all(|field| *field == entry.fields[0]) =>
            {
                Kind::Spacer
            }
            fields if is_header(fields) => Kind::Header,
            _ => Kind::Cells,
        };
    }
    table
}

/// Drops the rows that are drawn rules. A line of one symbol is a rule unless that symbol can be
/// the blank.
fn without_rules(
    rows: &[Row],
    shape: Shape,
    may_be_blank: impl Fn(&Field) -> bool,
) -> Vec<Entry<'_>> {
    let mut entries = Vec::with_capacity(rows.len());
    let mut gap = Gap::default();
    for (index, row) in rows.iter().enumerate() {
        gap.has_empty_line |= row.gap.has_empty_line;
        gap.rules = gap.rules.saturating_add(row.gap.rules);
        let symbol = &row.fields[0];
        let is_row = match symbol {
            _ if row.is_filled || !row.is_uniform() => true,
            _ if row.shape != shape => false,
            Field::Plain(b'.' | b'0') => true,
            Field::Plain(b' ') => may_be_blank(symbol),
            _ => row.fields.len() == 9 && may_be_blank(symbol),
        };
        if is_row {
            let (fields, gap) = (Cow::Borrowed(&row.fields[..]), std::mem::take(&mut gap));
            entries.push(Entry { index, line: row.line, fields, kind: Kind::Cells, gap });
        } else if *symbol == Field::EMPTY && shape != Shape::Grid {
            gap.has_empty_line = true;
        } else {
            gap.rules = gap.rules.saturating_add(1);
        }
    }
    entries
}

/// Whether the fields are nine numbers that count up from 0 or 1, bare or with a letter as in `V1`.
fn is_header(fields: &[Field]) -> bool {
    let number = |field: &Field| match field {
        Field::Plain(symbol) => symbol.checked_sub(b'0'),
        Field::Word(word) => match word.as_bytes() {
            [letter, symbol] if letter.is_ascii_alphabetic() && *letter != b'u' => {
                symbol.checked_sub(b'0')
            }
            _ => None,
        },
        _ => None,
    };
    let numbers = fields.iter().filter(|field| **field != Field::EMPTY).map(number);
    numbers.clone().eq((1..=9).map(Some)) || numbers.eq((0..=8).map(Some))
}

/// Returns the median width of the rows, which is the width of most of them if most agree.
fn usual_width(entries: &[Entry]) -> usize {
    let mut widths: Vec<usize> = entries.iter().map(|entry| entry.fields.len()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// Drops a first column that names or counts the rows, and with it any row that numbers the
/// columns.
fn drop_labels(entries: &mut Vec<Entry>) {
    let labels: Vec<String> = entries.iter().map(|entry| entry.fields[0].to_string()).collect();
    let follows = |pair: &&[String]| match (pair[0].parse::<u32>(), pair[1].parse::<u32>()) {
        (Ok(one), Ok(next)) => next.checked_sub(1) == Some(one),
        _ => pair[0] != pair[1] && pair.iter().all(|label| is_label(label)),
    };
    if usual_width(entries) > 9 && labels.windows(2).filter(follows).count() * 3 >= labels.len() * 2
    {
        entries.retain(|entry| !is_header(&entry.fields));
        for entry in entries.iter_mut() {
            entry.fields.to_mut().remove(0);
        }
    }
}

/// Pads the rows to nine fields, since some programs cut the empty fields off the end of every row.
/// It leaves them alone if just one row is short, which is a mistake, or if no row starts with an
/// empty field, since the fields may then have been cut off the start instead.
fn restore_trimmed_blanks(entries: &mut [Entry]) {
    let is_trimmed =
        |entry: &Entry| entry.fields.len() <= 9 && entry.fields.last() != Some(&Field::EMPTY);
    if entries.iter().any(|entry| entry.fields.first() == Some(&Field::EMPTY))
        && entries.iter().all(is_trimmed)
        && entries.iter().filter(|entry| entry.fields.len() < 9).count() > 1
    {
        for entry in entries.iter_mut() {
            entry.fields.to_mut().resize(9, Field::EMPTY);
        }
    }
}

/// Cuts a spreadsheet down to nine columns. Returns `None` if several sets of nine columns would
/// hold all the digits.
fn drop_margins(entries: &mut [Entry]) -> Option<()> {
    let width = usual_width(entries);
    let mut usual: Vec<&mut Entry> =
        entries.iter_mut().filter(|entry| entry.fields.len() == width).collect();
    let is_used = |column: &usize| usual.iter().any(|entry| entry.fields[*column] != Field::EMPTY);
    let used: Vec<usize> = (0..width).filter(is_used).collect();
    let (Some(&first), Some(&last), 10..) = (used.first(), used.last(), width) else {
        return Some(());
    };
    let (earliest, latest) = (last.saturating_sub(8), first.min(width - 9));
    let columns: Vec<usize> = match earliest.cmp(&latest) {
        std::cmp::Ordering::Less => return None,
        std::cmp::Ordering::Equal => (earliest..earliest + 9).collect(),
        _ if width == 11 && !used.contains(&3) && !used.contains(&7) => {
            vec![0, 1, 2, 4, 5, 6, 8, 9, 10]
        }
        _ => return Some(()),
    };
    for entry in &mut usual {
        entry.fields = columns.iter().map(|&column| entry.fields[column].clone()).collect();
    }
    Some(())
}
