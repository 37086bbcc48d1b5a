//! The styles in which a line of text can be one row of a grid.

use super::Shape;
use super::cells::{self, bare, characters, has_digit, is_cell};

/// Fewer fields than this are a number or a remark, not a row.
pub const SHORTEST_ROW: usize = 4;
/// More fields than this are not a row of any grid or sheet of grids.
const LONGEST_ROW: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// `| 1 |   | 3 |…`, with a bar at each end.
    Barred,
    /// Fields between separators, where an empty field is a blank.
    Sheet(char),
    /// `|1   3|  5  |…`: spaces for blanks, so that position is all.
    Positional,
    /// `1 . 3 | . 5 .`, or `103050…`.
    Plain,
    PencilMarks,
}

pub enum Line<'a> {
    Row(Vec<&'a str>),
    /// Nine dashes or the like: an empty row or a rule.
    RowOrRule(&'a str),
    Rule,
    Empty,
    Prose,
}

impl Style {
    /// Where two styles read the same lines, the earlier one is right.
    pub const ALL: [Self; 8] = [
        Self::Barred,
        Self::Sheet('\t'),
        Self::Sheet(';'),
        Self::Sheet(','),
        Self::Positional,
        Self::Plain,
        Self::PencilMarks,
        Self::Sheet('|'),
    ];

    pub fn shape(self) -> Shape {
        match self {
            Self::Barred | Self::Sheet('|') => Shape::Table,
            Self::Sheet(_) => Shape::Spreadsheet,
            Self::Positional | Self::Plain => Shape::Grid,
            Self::PencilMarks => Shape::PencilMarks,
        }
    }

    pub fn classify(self, line: &str) -> Line<'_> {
        let fields = match self {
            Self::Barred => barred(line),
            Self::Sheet(separator) => sheet(line, separator),
            Self::Positional => positional(line),
            Self::Plain => plain(line),
            Self::PencilMarks => pencil_marks(line),
        };
        let is_drawing = line.chars().all(|character| "-=+*_~.:'|#, \t".contains(character));
        match fields.filter(|fields| (SHORTEST_ROW..LONGEST_ROW).contains(&fields.len())) {
            Some(fields) if !is_drawing || fields.iter().all(|&it| matches!(it, "" | ".")) => {
                Line::Row(fields)
            }
            Some(fields) if fields == [fields[0]; 9] && cells::value(fields[0]).is_some() => {
                Line::RowOrRule(fields[0])
            }
            _ if line.trim().is_empty() => Line::Empty,
            _ if is_drawing => Line::Rule,
            _ => Line::Prose,
        }
    }
}

/// What stands between the outer bars. A short row label outside them is dropped.
fn inside_frame(line: &str) -> Option<&str> {
    let (before, rest) = line.split_once('|')?;
    let (inside, after) = rest.rsplit_once('|')?;
    let is_label = |text: &str| text.trim().len() <= 2 && !text.contains(['.', '-']);
    (is_label(before) && after.trim().is_empty()).then_some(inside)
}

fn barred(line: &str) -> Option<Vec<&str>> {
    let inside = inside_frame(line)?;
    // A doubled bar marks a box's edge, unless the cells have no padding at all.
    let fields = inside.split('|').filter(|field| !field.is_empty() || !inside.contains(' '));
    mostly_cells(fields.map(bare).take(LONGEST_ROW).collect())
}

fn sheet(line: &str, separator: char) -> Option<Vec<&str>> {
    let mut is_quoted = false;
    let splits = |character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    };
    mostly_cells(line.split(splits).map(bare).take(LONGEST_ROW).collect())
}

/// A row may have a label and a slip. A lone word or number in the first field is a title.
fn mostly_cells(fields: Vec<&str>) -> Option<Vec<&str>> {
    let others = fields.iter().filter(|field| cells::value(field).is_none()).count();
    let is_lone = others == 1 && fields[1..].iter().all(|field| field.is_empty());
    let is_title = is_lone && fields[0].len() > 2 && !is_row_label(fields[0]);
    (others <= 2 && !is_title
        || !fields.iter().any(|it| it.contains(|c: char| c.is_alphanumeric())))
    .then_some(fields)
}

/// "A", "r1", "Row 1" and so on.
pub fn is_row_label(text: &str) -> bool {
    let text = text.trim_end_matches([':', '.', ')']).to_ascii_lowercase();
    let number = text.strip_prefix("row").or(text.strip_prefix('r')).map(str::trim_start);
    matches!(text.as_bytes(), [b'a'..=b'k'])
        || number.is_some_and(|it| matches!(it.as_bytes(), [b'0'..=b'9']))
}

fn positional(line: &str) -> Option<Vec<&str>> {
    if !line.is_ascii() {
        return None;
    }
    let Some(inside) = inside_frame(line) else {
        let is_row = line.len() == 9 && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
        return is_row.then(|| characters(line).map(str::trim).collect());
    };
    let mut fields = Vec::new();
    for triad in inside.split('|').take(4) {
        let positions = match triad.len() {
            3 => [0, 1, 2],
            5 => [0, 2, 4],
            7 => [1, 3, 5],
            9 => [1, 4, 7],
            _ => return None,
        };
        for (at, character) in characters(triad).enumerate() {
            if positions.contains(&at) {
                fields.push(character.trim());
            } else if character != " " {
                return None;
            }
        }
    }
    (fields.len() == 9).then_some(fields)
}

fn groups(line: &str) -> Vec<&str> {
    let line =
        line.trim().trim_end_matches([',', ';', '+', '\\', ' ']).trim_matches(['"', '\'', '`']);
    let line =
        line.split_once(':').filter(|(label, _)| is_row_label(label)).map_or(line, |it| it.1);
    let mut groups: Vec<&str> =
        line.split([' ', '|', '!', ':']).filter(|it| !it.is_empty()).take(LONGEST_ROW).collect();
    if let [first, second, ..] = groups[..] {
        let is_list_item = groups[1..].iter().map(|group| group.len()).sum::<usize>() == 9;
        match first.as_bytes() {
            _ if is_row_label(first) => _ = groups.remove(0),
            [b'-' | b'*'] if is_list_item && second.len() > 1 => _ = groups.remove(0),
            // The number stays, to be checked against those of the other rows.
            [b'1'..=b'9', b'.' | b')'] if is_list_item => groups[0] = &first[..1],
            _ => {}
        }
    }
    groups
}

fn plain(line: &str) -> Option<Vec<&str>> {
    let groups = groups(line);
    let strays = groups.iter().flat_map(|group| group.chars()).filter(|&it| !is_cell(it));
    if strays.take(2).count() > usize::from(has_digit(line))
        || line.trim().contains([',', ';', '\t'])
    {
        return None;
    }
    // Among cells that stand apart, "12" is one wrong cell and not two right ones.
    let stand_apart = groups.iter().filter(|group| group.len() == 1).count() * 2 > groups.len();
    if stand_apart {
        return Some(groups);
    }
    Some(groups.into_iter().flat_map(characters).take(LONGEST_ROW).collect())
}

fn pencil_marks(line: &str) -> Option<Vec<&str>> {
    let groups = groups(line);
    groups.iter().all(|group| cells::pencil_marks(group).is_some()).then_some(groups)
}
