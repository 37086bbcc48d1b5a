//! The *slips* that people make when they copy a puzzle, how likely each is, and how to undo it.

use serde::{Deserialize, Serialize};

use crate::engine::{Candidate, Cell, Digit, Grid};

/// One mistake in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Slip {
    /// A clue is in the right cell, but has the wrong digit.
    WrongDigit {
        /// The clue as it was typed.
        typed: Candidate,
        /// The digit that belongs in its cell.
        meant: Digit,
    },
    /// A clue was typed one cell away from where it belongs.
    Misplaced {
        /// The clue as it was typed.
        typed: Candidate,
        /// The cell where it belongs.
        meant: Cell,
    },
    /// Two neighbouring clues were typed in each other's cells.
    Swapped {
        /// The earlier clue in reading order, as it was typed.
        first: Candidate,
        /// The later clue, as it was typed.
        second: Candidate,
    },
    /// A clue was typed that the puzzle does not have.
    Stray {
        /// The clue to remove.
        clue: Candidate,
    },
    /// A clue was left out.
    Missing {
        /// The clue to add.
        clue: Candidate,
    },
    /// While typing straight through, the user added one cell and left out another, so everything
    /// between the two is one cell off.
    Shifted {
        /// The cell that was added.
        extra: Cell,
        /// The place where a cell was left out.
        lacking: Cell,
        /// The clue that belongs there, if any.
        lost: Option<Digit>,
    },
}

impl Slip {
    /// Lists the slips that could each, on its own, have led to this grid.
    pub(super) fn all(typed: &Grid) -> Vec<Self> {
        let (mut slips, digits) = (Vec::new(), Digit::all().take(typed.size()));
        for clue in typed.digits() {
            slips.push(Self::Stray { clue });
            let others = digits.clone().filter(|&digit| digit != clue.digit);
            slips.extend(others.map(|meant| Self::WrongDigit { typed: clue, meant }));
            let around = (0..9).filter_map(|at| clue.cell.offset(at / 3 - 1, at % 3 - 1));
            for cell in around.filter(|&cell| typed.cells().contains(cell)) {
                match typed.get(cell) {
                    None => slips.push(Self::Misplaced { typed: clue, meant: cell }),
                    Some(digit) if cell > clue.cell && is_in_line(cell, clue.cell) => {
                        slips.push(Self::Swapped {
                            first: clue,
                            second: Candidate::new(cell, digit),
                        });
                    }
                    Some(_) => {}
                }
            }
        }
        for cell in typed.blank_cells() {
            slips.extend(
                digits.clone().map(|digit| Self::Missing { clue: Candidate::new(cell, digit) }),
            );
        }
        slips.extend(shifts(typed));
        slips
    }

    /// The grid as it was before the slip.
    pub(super) fn undone(self, typed: &Grid) -> Grid {
        match self {
            Self::WrongDigit { typed: clue, meant } => typed.with(clue.cell, Some(meant)),
            Self::Misplaced { typed: clue, meant } => {
                typed.with(clue.cell, None).with(meant, Some(clue.digit))
            }
            Self::Swapped { first, second } => {
                typed.with(first.cell, Some(second.digit)).with(second.cell, Some(first.digit))
            }
            Self::Stray { clue } => typed.with(clue.cell, None),
            Self::Missing { clue } => typed.with(clue.cell, Some(clue.digit)),
            Self::Shifted { extra, lacking, lost } => {
                let size = typed.size();
                let (from, to) = (place_in_text(extra, size), place_in_text(lacking, size));
                let mut text = as_typed(typed);
                if from < to {
                    text[from..=to].rotate_left(1);
                } else {
                    text[to..=from].rotate_right(1);
                }
                let mut grid = *typed;
                for (row, line) in grid.values_mut().chunks_mut(9).zip(text.chunks(size)).take(size)
                {
                    row[..size].copy_from_slice(line);
                }
                grid.with(lacking, lost)
            }
        }
    }

    /// How unlikely this very slip is; every 7 points halve the odds. These are estimates: a kind
    /// of slip that is common, or that can happen in few ways, scores low.
    pub(super) fn surprise(self, size: usize) -> u32 {
        match self {
            Self::WrongDigit { typed, meant } if are_easily_confused(typed.digit, meant) => 62,
            Self::WrongDigit { .. } => 66,
            Self::Misplaced { typed, meant } if typed.cell.row() == meant.row() => 58,
            Self::Misplaced { typed, meant } if typed.cell.column() == meant.column() => 68,
            Self::Misplaced { .. } => 85,
            Self::Swapped { first, second } if first.cell.row() == second.cell.row() => 62,
            Self::Swapped { .. } => 74,
            Self::Stray { .. } => 70,
            Self::Missing { .. } => 68,
            Self::Shifted { extra, lacking, lost } => {
                let run = if extra.row() == lacking.row() {
                    69
                } else if extra.max(lacking) == Cell::new(size - 1, size - 1) {
                    72
                } else {
                    88
                };
                run + if lost.is_some() { 28 } else { 0 }
            }
        }
    }
}

fn is_in_line(a: Cell, b: Cell) -> bool {
    a.row() == b.row() || a.column() == b.column()
}

/// Whether two digits are neighbours on the keyboard, or look alike in print.
pub(super) fn are_easily_confused(a: Digit, b: Digit) -> bool {
    let (low, high) = (a.min(b).value(), a.max(b).value());
    high - low == 1 || matches!((low, high), (1, 7) | (2, 7) | (3, 8) | (6, 8) | (6, 9) | (4, 9))
}

/// Where a cell comes when a grid with `size` rows is typed straight through.
fn place_in_text(cell: Cell, size: usize) -> usize {
    cell.row() * size + cell.column()
}

/// The grid's values in the order in which they are typed. After a small grid's come zeros.
fn as_typed(grid: &Grid) -> [u8; 81] {
    let (mut text, size) = ([0; 81], grid.size());
    for (line, row) in text.chunks_mut(size).zip(grid.values().chunks(9)).take(size) {
        line.copy_from_slice(&row[..size]);
    }
    text
}

/// Lists the shifts that could have led to this grid. The extra cell is a blank or a doubled digit.
fn shifts(typed: &Grid) -> Vec<Slip> {
    let (text, size, cells) = (as_typed(typed), typed.size(), typed.cells());
    let may_be_extra = |at: usize| text[at] == 0 || at > 0 && text[at] == text[at - 1];
    let mut slips = Vec::new();
    for extra in cells.iter().filter(|&cell| may_be_extra(place_in_text(cell, size))) {
        for lacking in cells.iter().filter(|&cell| cell != extra) {
            slips.push(Slip::Shifted { extra, lacking, lost: None });
            // Adding a cell and losing a clue are two slips, unless the shifted cells reach the end
            // of their row or of the grid. There one causes the other: an extra cell pushes a clue
            // off the end, or a skipped clue leaves room for an extra cell.
            let end = extra.max(lacking);
            let ends_row = end.column() == size - 1 && extra.row() == lacking.row();
            if ends_row || place_in_text(end, size) + 2 >= cells.len() {
                let losing = |digit| Slip::Shifted { extra, lacking, lost: Some(digit) };
                slips.extend(Digit::all().take(size).map(losing));
            }
        }
    }
    slips
}
