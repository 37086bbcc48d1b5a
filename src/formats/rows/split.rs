//! Decides which rows make each grid, in a *run* of neighbouring rows. Rows that make no grid are a
//! *fragment*.
//!
//! In the usual case the rows are simply a whole number of grids. Otherwise each way to cut the run
//! into *pieces* (grids and fragments) and skipped lines gets a cost, which is higher the more
//! damage it assumes. A grid is certain when every cheapest way has it. A *rule* is a drawn line
//! such as `---+---+---`, and a *spacer* is a row that is empty or may be only such a line.

use std::ops::Range;

use super::trim::{Entry, Kind};

/// The cost of a fragment. Each of its rows costs 1 more.
const FRAGMENT: u32 = 8;
/// The cost of a grid with a repeated digit or a rule in an odd place. An unusual number of empty
/// rows before a piece costs at least as much. The grid's nine rows would cost more as a fragment
/// of their own, but the same as part of a fragment beside them. So such a grid is certain when it
/// stands alone, but not next to a fragment.
const SUSPECT: u32 = 9;
const LONGEST_FRAGMENT: usize = 28;
const WIDEST_SPACING: usize = 3;

/// Whether more rows may follow those that are being split.
#[derive(Clone, Copy, PartialEq)]
pub enum Tail {
    Closed,
    /// More rows may follow, so a grid that reaches into the last `overlap` rows waits for them.
    Open {
        overlap: usize,
    },
}

/// The result of splitting a run.
pub struct Split {
    /// The rows of each grid that is certain.
    pub grids: Vec<Range<usize>>,
    /// For each row, whether it is in a grid in at least one of the cheapest ways to cut the run.
    pub possible: Vec<bool>,
    /// How many empty rows separate the grids.
    pub spacing: usize,
}

/// Consecutive rows that are taken for a grid or for a fragment.
#[derive(Clone, PartialEq)]
struct Piece {
    rows: Range<usize>,
    is_grid: bool,
}

struct Splitter<'a> {
    rows: &'a [Entry<'a>],
    /// For each row, the number of consecutive spacers that start there.
    spacers_ahead: Vec<usize>,
    spacing: usize,
    /// Whether a grid ended just before the first row.
    is_continued: bool,
    is_closed: bool,
}

/// Finds the grids in a run. `known_spacing` is given if these rows continue an earlier window.
pub fn split(rows: &[Entry], known_spacing: Option<usize>, tail: Tail) -> Split {
    let is_closed = tail == Tail::Closed;
    let is_continued = known_spacing.is_some();
    let mut splitter =
        Splitter { rows, spacers_ahead: spacers_ahead(rows), spacing: 0, is_continued, is_closed };
    splitter.spacing = known_spacing.unwrap_or_else(|| splitter.likeliest_spacing());
    let pieces = splitter.in_step(!is_closed).unwrap_or_else(|| splitter.cheapest_pieces());
    let (mut claims, mut possible) = (vec![0_u32; rows.len()], vec![false; rows.len()]);
    for piece in &pieces {
        for row in piece.rows.clone() {
            claims[row] += 1;
            possible[row] |= piece.is_grid;
        }
    }
    let overlap = if let Tail::Open { overlap } = tail { overlap } else { 0 };
    let is_certain = |piece: &Piece| {
        piece.is_grid
            && piece.rows.end + overlap <= rows.len()
            && claims[piece.rows.clone()].iter().all(|&claims| claims == 1)
    };
    let grids = pieces.into_iter().filter(is_certain).map(|piece| piece.rows).collect();
    Split { grids, possible, spacing: splitter.spacing }
}

fn spacers_ahead(rows: &[Entry]) -> Vec<usize> {
    let mut counts = vec![0; rows.len() + 1];
    for (at, row) in rows.iter().enumerate().rev() {
        counts[at] = if row.kind == Kind::Spacer { counts[at + 1] + 1 } else { 0 };
    }
    counts
}

/// Returns a grid's nine rows. A grid of eleven lines has spacers between its bands, which are left
/// out.
pub fn nine_rows<'a>(lines: &'a [Entry<'a>]) -> [&'a Entry<'a>; 9] {
    std::array::from_fn(|row| &lines[if lines.len() == 11 { row + row / 3 } else { row }])
}

impl Splitter<'_> {
    fn are_spacers(&self, rows: Range<usize>) -> bool {
        let is_spacer = |row: &Entry| matches!(row.kind, Kind::Spacer | Kind::Header);
        self.rows.get(rows).is_some_and(|rows| rows.iter().all(is_spacer))
    }

    /// Returns how many empty rows separate the grids: the largest number that fits the whole run,
    /// or that recurs after every nine rows in most of it.
    fn likeliest_spacing(&self) -> usize {
        let length = self.rows.len();
        // A few empty rows can recur by chance, so more are needed if the run also works without
        // any spacing.
        let fewest = || if self.is_closed && self.in_step(true).is_some() { 4 } else { 2 };
        let fits = |spacing: &usize| {
            let period = 9 + spacing;
            let is_gap = |end: usize| {
                end == 0
                    || end == length + spacing
                    || end >= *spacing && self.are_spacers(end - spacing..end)
            };
            let votes = (0..length).filter(|&end| is_gap(end) && is_gap(end + period)).count();
            let is_whole =
                [0, 9].contains(&(length % period)) && (0..length).step_by(period).all(is_gap);
            length > period && is_whole
                || votes >= 2 && votes * spacing >= fewest() && votes * 2 >= length / period
        };
        (1..=WIDEST_SPACING.min(length.saturating_sub(10))).rev().find(fits).unwrap_or(0)
    }

    /// Returns the grids if the run is just one grid of nine rows after another, evenly spaced. If
    /// `weighs_digits` is set, no grid may repeat a digit in a column or a box either.
    fn in_step(&self, weighs_digits: bool) -> Option<Vec<Piece>> {
        let mut pieces = Vec::new();
        let mut end = 0;
        loop {
            let start = if end > 0 || self.is_continued { end + self.spacing } else { 0 };
            if start + 9 > self.rows.len() {
                let is_done = end == self.rows.len() || !self.is_closed && pieces.len() > 1;
                return is_done.then_some(pieces);
            }
            let is_empty_grid = self.rows.len() == 9
                && self.rows.iter().all(|row| row.kind == Kind::Spacer && row.fields.len() == 9);
            let cost = self.grid_cost(start..start + 9, weighs_digits);
            let is_plain = is_empty_grid || cost.is_some_and(|cost| cost < SUSPECT);
            if !is_plain || !self.are_spacers(end..start) {
                return None;
            }
            end = start + 9;
            pieces.push(Piece { rows: start..end, is_grid: true });
        }
    }

    /// Returns the cost of taking these lines for one grid, or `None` if they cannot be one.
    fn grid_cost(&self, lines: Range<usize>, weighs_digits: bool) -> Option<u32> {
        let lines = self.rows.get(lines)?;
        let is_banded = lines.len() == 11;
        if is_banded && (lines[3].kind, lines[7].kind) != (Kind::Spacer, Kind::Spacer) {
            return None;
        }
        let rows = nine_rows(lines);
        let count = |kind| rows.iter().filter(|row| row.kind == kind).count();
        // Each mask has one bit for each of the eight places between rows.
        let places = |has: fn(&Entry) -> bool| {
            rows[1..].iter().rev().fold(0_u8, |places, row| places << 1 | u8::from(has(row)))
        };
        let (none, bands, all, header) = (0, 0b0010_0100, 0xFF, 1);
        let breaks = places(|row| row.gap.has_empty_line);
        let misshapen = rows.iter().filter(|row| row.fields.len() != 9).count();
        if ![none, bands, all].contains(&breaks) || count(Kind::Spacer) == 9 || misshapen > 4 {
            return None;
        }
        let rules = places(|row| row.gap.rules > 0);
        // A Markdown table has a rule under its first row. Such a row is more often a header than a
        // row of the grid.
        let has_header = rules != all && rules & header != 0 || rows[0].kind == Kind::Header;
        let has_odd_rules = rules != all && ![none, bands].contains(&(rules & !header))
            || ![none, bands, all].contains(&places(|row| row.gap.rules > 1));
        let is_suspect = has_odd_rules || weighs_digits && repeats_a_digit(&rows);
        Some(u32::from(is_suspect) * SUSPECT + u32::from(has_header) + u32::from(is_banded) * 2)
    }

    /// Whether this row is at either end of the run, or follows an empty line or two rules.
    fn is_parted(&self, at: usize) -> bool {
        at == 0 || self.rows.get(at).is_none_or(|row| row.gap.has_empty_line || row.gap.rules > 1)
    }

    /// Calls `offer` with each piece that can follow one that ends at `end`, and with its cost.
    fn next_pieces(&self, end: usize, mut offer: impl FnMut(Piece, u32)) {
        let has_content = |at: usize| self.rows[at].kind != Kind::Spacer;
        // Repeated digits show where a row is missing between grids, so they count only if the run
        // may hold several. `placement.rs` settles the margins of a single grid.
        let weighs_digits = !self.is_closed || self.is_continued || self.rows.len() > 16;
        let is_first = end == 0 && !self.is_continued;
        let (mut damaged_rows, mut headers, mut is_after_gap) = (0, 0, false);
        for (start, first) in self.rows.iter().enumerate().skip(end) {
            is_after_gap |= start > 0 && self.is_parted(start);
            // Every piece has a row with something in it, so none starts with this many spacers.
            if self.spacers_ahead[start] >= LONGEST_FRAGMENT {
                continue;
            }
            let is_usual = start - end - damaged_rows == self.spacing || is_first || is_after_gap;
            // An empty row can be a piece's first or last row only if the space between that piece
            // and its neighbour is then the usual one.
            let may_start = is_usual || (end == 0 || has_content(end - 1)) && has_content(start);
            let skipping = (start - end).abs_diff(if is_first { 0 } else { self.spacing }) as u32
                + if is_usual { 0 } else { SUSPECT - 1 };
            for rows in [start..start + 9, start..start + 11].into_iter().filter(|_| may_start) {
                if let Some(cost) = self.grid_cost(rows.clone(), weighs_digits) {
                    offer(Piece { rows, is_grid: true }, skipping + cost);
                }
            }
            let ends = start + 1..=self.rows.len().min(start + LONGEST_FRAGMENT);
            let ends = ends.take_while(|&stop| stop == start + 1 || !self.is_parted(stop - 1));
            let mut size = 0;
            for stop in ends.filter(|_| may_start) {
                size += u32::from(has_content(stop - 1));
                // One extra row is a fragment only if it stands apart. Otherwise it could belong
                // anywhere in the grid beside it.
                if size > 1 || size == 1 && self.is_parted(start) && self.is_parted(stop) {
                    let cost = skipping + FRAGMENT + (stop - start) as u32;
                    offer(Piece { rows: start..stop, is_grid: false }, cost);
                }
            }
            damaged_rows += usize::from(first.kind == Kind::Damaged);
            headers += usize::from(first.kind == Kind::Header);
            if first.kind == Kind::Cells || damaged_rows.max(headers) > LONGEST_FRAGMENT {
                return;
            }
        }
    }

    /// Returns, for each row, the cost of skipping it and all the rows after it.
    fn costs_of_stopping(&self) -> Vec<u32> {
        let mut costs = vec![0_u32; self.rows.len() + 1];
        for (at, row) in self.rows.iter().enumerate().rev() {
            costs[at] = match row.kind {
                _ if !self.is_closed && self.rows.len() - at < 9 + self.spacing => 1,
                Kind::Cells => u32::MAX,
                _ => costs[at + 1].saturating_add(1),
            };
        }
        costs
    }

    /// Returns the pieces of all the cheapest ways to cut the run, in order.
    fn cheapest_pieces(&self) -> Vec<Piece> {
        let mut to_finish = self.costs_of_stopping();
        // No piece ends deep within empty rows. Leaving those places out keeps the search linear.
        let may_end = |&end: &usize| {
            end == 0 || self.spacers_ahead[end.saturating_sub(LONGEST_FRAGMENT)] < LONGEST_FRAGMENT
        };
        for end in (0..self.rows.len()).rev().filter(may_end) {
            self.next_pieces(end, |piece, cost| {
                to_finish[end] = to_finish[end].min(to_finish[piece.rows.end].saturating_add(cost));
            });
        }
        let mut pieces = Vec::new();
        let mut is_reached = vec![false; self.rows.len() + 1];
        is_reached[0] = to_finish[0] < u32::MAX;
        for end in 0..self.rows.len() {
            if is_reached[end] {
                self.next_pieces(end, |piece, cost| {
                    if to_finish[piece.rows.end].saturating_add(cost) == to_finish[end] {
                        is_reached[piece.rows.end] = true;
                        pieces.push(piece);
                    }
                });
            }
        }
        pieces.sort_by_key(|piece| (piece.rows.start, piece.rows.end, piece.is_grid));
        pieces.dedup();
        pieces
    }
}

/// Whether a digit occurs twice in a column or a box. Rows are not checked, because a row is the
/// same wherever its grid starts.
fn repeats_a_digit(rows: &[&Entry; 9]) -> bool {
    let (mut columns, mut boxes, mut repeated) = ([0_u16; 9], [0_u16; 9], 0);
    for (row, entry) in rows.iter().enumerate().filter(|(_, row)| row.fields.len() == 9) {
        for (column, field) in entry.fields.iter().enumerate() {
            let digit = 1 << field.value() >> 1;
            for seen in [&mut columns[column], &mut boxes[row / 3 * 3 + column / 3]] {
                repeated |= *seen & digit;
                *seen |= digit;
            }
        }
    }
    repeated != 0
}
