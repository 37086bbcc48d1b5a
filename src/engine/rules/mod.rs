//! The rules of one kind of puzzle, as a value. Classic Sudoku is one such value.
//!
//! A *unit* is a set of cells that holds every digit once, such as a row, a region or a diagonal. A
//! *constraint* is any other rule over a few cells, such as a cage. A cell's *peers* are the cells
//! that cannot have the same digit as it has. A grid smaller than 9×9 lies in the top left corner
//! of the 81 cells.

mod cage;
mod constraint;
mod error;
mod family;
mod layout;
mod record;
mod rule;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Need, Unit};
pub use cage::Cage;
pub use constraint::Constraint;
pub use error::{RuleFault, RulesError};
use layout::Layout;
pub use record::Record;
#[cfg(feature = "reader")]
pub use record::RuleRecord;
pub use rule::Rule;

/// The rules of a puzzle: its size, its boxes or regions, and any further rules. It cannot be
/// changed, and is cheap to clone. Its JSON is a record without clues.
///
/// ```
/// use sudoku_solver::{Boxes, Rule, Rules};
///
/// let rules = Rules::new(6, Boxes::Rectangles { height: 2, width: 3 }, vec![Rule::Diagonals])?;
/// assert_eq!(rules.units().len(), 6 + 6 + 6 + 2);
/// assert!(!rules.is_classic() && Rules::default().is_classic());
/// # Ok::<(), sudoku_solver::RulesError>(())
/// ```
#[derive(Clone, Default)]
// The classic rules are `None`, so that millions of classic puzzles cost no allocation.
pub struct Rules(Option<Arc<Built>>);

/// How a grid is cut into the units that are neither rows nor columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Boxes {
    /// The boxes are rectangles of one shape.
    Rectangles {
        /// The number of rows in a box.
        height: usize,
        /// The number of columns in a box.
        width: usize,
    },
    /// These are a jigsaw's regions. There are as many as the grid has rows, and each cell is in
    /// one. If one has the wrong size, the puzzle has no solution.
    Regions(Vec<CellSet>),
}

struct Built {
    boxes: Boxes,
    extras: Vec<Rule>,
    layout: Layout,
}

static CLASSIC: Rules = Rules(None);
static CLASSIC_BUILT: Built =
    Built { boxes: Boxes::CLASSIC, extras: Vec::new(), layout: Layout::with_boxes(9, 3, 3) };

impl Boxes {
    const CLASSIC: Self = Self::Rectangles { height: 3, width: 3 };

    /// The boxes that a grid of this size usually has. Sizes 5 and 7 have none.
    pub fn usual(size: usize) -> Option<Self> {
        let (height, width) = match size {
            4 | 6 | 8 => (2, size / 2),
            9 => (3, 3),
            _ => return None,
        };
        Some(Self::Rectangles { height, width })
    }
}

impl Rules {
    /// The rules of classic 9×9 Sudoku.
    pub fn classic() -> &'static Self {
        &CLASSIC
    }

    /// Makes the rules of a grid of 4 to 9 rows. Rules that are well formed are accepted even if no
    /// grid can keep them, such as a cage with an impossible sum, so that they can be diagnosed.
    pub fn new(size: usize, boxes: Boxes, extras: Vec<Rule>) -> Result<Self, RulesError> {
        let cells = Grid::blank(size).ok_or(RulesError::Size(size as u64))?.cells();
        let mut layout = match boxes {
            Boxes::Rectangles { height, width } if height.checked_mul(width) == Some(size) => {
                Layout::with_boxes(size, height, width)
            }
            Boxes::Rectangles { .. } => return Err(RulesError::BoxShape { size }),
            Boxes::Regions(ref regions) => {
                let covered: CellSet = regions.iter().copied().flatten().collect();
                let count: usize = regions.iter().map(|region| region.len()).sum();
                if (regions.len(), covered, count) != (size, cells, cells.len()) {
                    return Err(RulesError::Regions { size });
                }
                Layout::with_regions(size, regions)
            }
        };
        for (rule, number) in extras.iter().zip(1..) {
            rule.add_to(&mut layout).map_err(|cause| RulesError::Rule { number, cause })?;
        }
        let is_classic = boxes == Boxes::CLASSIC && extras.is_empty();
        Ok(Self((!is_classic).then(|| Arc::new(Built { boxes, extras, layout }))))
    }

    /// Makes the rules of a grid with the usual boxes and nothing more.
    pub fn plain(size: usize) -> Result<Self, RulesError> {
        Grid::blank(size).ok_or(RulesError::Size(size as u64))?;
        Self::new(size, Boxes::usual(size).ok_or(RulesError::NoBoxes { size })?, Vec::new())
    }

    /// Makes the rules with the same size and boxes, but these further rules in place of the present ones.
    pub fn with_extras(&self, extras: Vec<Rule>) -> Result<Self, RulesError> {
        Self::new(self.size(), self.boxes().clone(), extras)
    }

    fn built(&self) -> &Built {
        self.0.as_deref().unwrap_or(&CLASSIC_BUILT)
    }

    fn layout(&self) -> &Layout {
        &self.built().layout
    }

    /// Whether these are the rules of classic 9×9 Sudoku, and no more.
    pub fn is_classic(&self) -> bool {
        self.0.is_none()
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> usize {
        self.layout().size
    }

    /// The boxes or regions.
    pub fn boxes(&self) -> &Boxes {
        &self.built().boxes
    }

    /// The rules beyond rows, columns and boxes.
    pub fn extras(&self) -> &[Rule] {
        &self.built().extras
    }

    /// The cells of the grid.
    pub fn cells(&self) -> CellSet {
        self.layout().cells
    }

    /// The digits from 1 to the size.
    pub fn digits(&self) -> DigitSet {
        DigitSet::from_bits((1 << self.size()) - 1)
    }

    /// The grid of this size in which every cell is blank.
    pub fn blank_grid(&self) -> Grid {
        Grid::blank(self.size()).unwrap_or(Grid::EMPTY)
    }

    /// The rows, the columns, the boxes or regions, and then any diagonals and windows. A region of
    /// the wrong size is left out.
    pub fn units(&self) -> &[Unit] {
        self.layout().units()
    }

    /// The units that hold a cell, in the order of [`units`](Self::units).
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = Unit> + Clone + use<> {
        self.layout().memberships(cell).map(|(unit, _)| unit)
    }

    /// A unit's cells. The set is empty if these rules have no such unit.
    pub fn cells_of(&self, unit: Unit) -> CellSet {
        self.layout().cells_of(unit)
    }

    /// The other cells that cannot have the same digit as this one.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.layout().peers[cell.index()]
    }

    /// The cages, each with its index among the [`extras`](Self::extras).
    pub fn cages(&self) -> impl Iterator<Item = (usize, Cage)> + Clone {
        self.extras().iter().enumerate().filter_map(|(index, rule)| match *rule {
            Rule::Cage(cage) => Some((index, cage)),
            _ => None,
        })
    }

    /// The cage that holds a cell. Where cages overlap, it is the first of them.
    #[cfg(any(feature = "page", test))]
    pub(crate) fn cage_at(&self, cell: Cell) -> Option<Cage> {
        self.cages().map(|(_, cage)| cage).find(|cage| cage.cells.contains(cell))
    }

    /// The cells that are in no cage with a sum.
    pub(crate) fn uncaged(&self) -> CellSet {
        let with_sums = self.cages().filter(|(_, cage)| cage.sum.is_some());
        with_sums.fold(self.cells(), |left, (_, cage)| left - cage.cells)
    }

    /// The rules that are not units, each with its index among the [`extras`](Self::extras).
    pub(crate) fn constraints(&self) -> impl Iterator<Item = (usize, &dyn Constraint)> + Clone {
        let numbered = self.extras().iter().enumerate();
        numbered.filter_map(|(index, rule)| Some((index, rule.constraint()?)))
    }

    /// The regions that have too many cells or too few. If there is one, there is no solution.
    pub(crate) fn misshapen_regions(&self) -> impl Iterator<Item = (usize, CellSet)> {
        let regions = if let Boxes::Regions(regions) = self.boxes() { &regions[..] } else { &[] };
        regions.iter().copied().enumerate().filter(|(_, cells)| cells.len() != self.size())
    }

    /// The sum of the digits in a unit.
    pub(crate) fn unit_sum(&self) -> u16 {
        (self.size() * (self.size() + 1) / 2) as u16
    }

    /// Returns one of a unit's cells, which count from 0 in reading order.
    pub(crate) fn cell_at(&self, unit: Unit, at: usize) -> Cell {
        self.layout().members[unit.index()][at]
    }

    /// Whether the two candidates cannot both be true.
    pub(crate) fn rules_out(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            self.peers(one.cell).contains(other.cell)
        } else {
            one.cell == other.cell
        }
    }

    /// The cells that are peers of every one of the given cells.
    pub(crate) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The cells that are peers of at least one of the given cells.
    pub(crate) fn seeing_any(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// The units that hold all of the cells.
    pub(crate) fn common_units(&self, cells: CellSet) -> impl Iterator<Item = Unit> + Clone {
        let of_first = cells.first().into_iter().flat_map(|cell| self.units_of(cell));
        of_first.filter(move |&unit| (cells - self.cells_of(unit)).is_empty())
    }

    /// Lists all that a solution must provide: a digit for each cell, and then a place for each
    /// digit in each unit.
    pub(crate) fn needs(&self) -> impl Iterator<Item = Need> {
        let places = |digit| self.units().iter().map(move |&unit| Need::Place { digit, unit });
        self.cells().iter().map(Need::Cell).chain(self.digits().iter().flat_map(places))
    }

    /// The need with this [`Need::index`].
    pub(crate) fn need_at(&self, index: usize) -> Need {
        match Need::at(index) {
            Need::Place { digit, unit } => {
                Need::Place { digit, unit: self.layout().named[unit.index()] }
            }
            cell => cell,
        }
    }

    /// The cells in which a need could be met.
    pub(crate) fn cells_for(&self, need: Need) -> CellSet {
        match need {
            Need::Cell(cell) => CellSet::of(cell),
            Need::Place { unit, .. } => self.cells_of(unit),
        }
    }

    /// Returns one of the candidates that could meet a need on an empty board.
    pub(crate) fn option(&self, need: Need, at: usize) -> Candidate {
        match need {
            Need::Cell(cell) => Candidate::new(cell, Digit::at(at)),
            Need::Place { digit, unit } => Candidate::new(self.cell_at(unit, at), digit),
        }
    }

    pub(crate) fn options(&self, need: Need) -> impl Iterator<Item = Candidate> {
        (0..self.size()).map(move |at| self.option(need, at))
    }

    /// Lists the needs that a candidate would meet, starting with its cell's. Each comes with the
    /// candidate's index among that need's options.
    pub(crate) fn met_by(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = (Need, usize)> + use<> {
        let places = self
            .layout()
            .memberships(cell)
            .map(move |(unit, at)| (Need::Place { digit, unit }, at));
        std::iter::once((Need::Cell(cell), digit.index())).chain(places)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.boxes(), self.extras()) == (other.boxes(), other.extras())
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.boxes(), self.extras()).hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Rules").field(self.boxes()).field(&self.extras()).finish()
    }
}
