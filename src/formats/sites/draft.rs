//! Gathers what a link says, and checks it all before it becomes a puzzle.

use crate::engine::{
    Boxes, Cage, Cell, CellSet, Grid, Puzzle, Record, Rule, RuleRecord, Rules, RulesError, UnitKind,
};
use crate::formats::soundness::has_several_solutions;
use crate::formats::{Cause, ReadPuzzle, Shape, titles};

const LONGEST_PROSE: usize = 4000;
const MOST_NAMED: usize = 8;

/// The parts of a puzzle. Cells are numbered as in a record, and a grid is a number for each cell,
/// with 0 for a blank.
#[derive(Default)]
pub struct Draft {
    site: &'static str,
    pub size: usize,
    pub clues: Vec<i64>,
    /// The player's digits. This, `colours` and `solution` may be left empty.
    pub digits: Vec<i64>,
    /// Each cell's colour, or an empty string.
    pub colours: Vec<String>,
    /// A character for each cell, which is a digit where the link tells it.
    pub solution: String,
    pub box_shape: Option<[usize; 2]>,
    /// A label for each cell's region. Any numbers will do.
    pub regions: Option<Vec<i64>>,
    pub title: String,
    pub prose: String,
    rules: Vec<RuleRecord>,
    unsupported: Vec<String>,
}

impl Draft {
    pub fn new(site: &'static str, size: usize) -> Result<Self, Cause> {
        Grid::blank(size).ok_or(Cause::Rules(RulesError::Size(size as u64)))?;
        Ok(Self { site, size, clues: vec![0; size * size], ..Self::default() })
    }

    pub fn damaged(&self) -> Cause {
        Cause::BadCode(self.site.into())
    }

    pub fn add(&mut self, rule: &Rule) {
        self.rules.push(RuleRecord { kind: rule.keyword().into(), ..RuleRecord::default() });
    }

    pub fn add_cage(&mut self, cells: Vec<i64>, sum: Option<i64>) {
        let kind = if sum.is_some() { "cage" } else { "distinct" };
        self.rules.push(RuleRecord { kind: kind.into(), sum, cells });
    }

    /// Adds a cage for each label. `sums` has each cage's sum in one of its cells, and 0 elsewhere.
    pub fn add_labelled_cages(&mut self, labels: &[i64], sums: &[i64]) -> Result<(), Cause> {
        for cells in groups(labels) {
            let given = cells.iter().filter_map(|&cell| sums.get(cell as usize).copied());
            let [sum] = given.filter(|&sum| sum != 0).collect::<Vec<_>>()[..] else {
                return Err(self.damaged());
            };
            self.add_cage(cells, Some(sum));
        }
        Ok(())
    }

    /// Notes a rule or a drawing for which the puzzle will be refused.
    pub fn refuse(&mut self, name: &str) {
        let name: String = name.chars().take(40).collect();
        if !self.unsupported.contains(&name) && self.unsupported.len() < MOST_NAMED {
            self.unsupported.push(name);
        }
    }

    pub fn finish(mut self) -> Result<ReadPuzzle, Cause> {
        let regions = self.regions.take().map(|labels| renumbered(&labels));
        let is_uneven = |regions: &Vec<i64>| groups(regions).any(|cells| cells.len() != self.size);
        if regions.as_ref().is_some_and(is_uneven) {
            self.refuse("regions of unequal size");
        }
        if !self.unsupported.is_empty() {
            return Err(Cause::Unsupported(self.unsupported));
        }
        let record = Record {
            size: Some(self.size as u64),
            box_shape: self.box_shape,
            clues: None,
            regions,
            rules: Some(std::mem::take(&mut self.rules)),
        };
        let rules = record.to_rules().and_then(|rules| simplified(&rules)).map_err(Cause::Rules)?;
        if !self.has_only_telling_colours(&rules) {
            return Err(Cause::Unsupported(vec!["coloured cells".into()]));
        }
        let puzzle = Puzzle::fitted(self.grid(&self.clues)?, rules);
        self.check_solution(&puzzle)?;
        let mut read = ReadPuzzle::ruled(&puzzle, Shape::Link);
        if !self.digits.is_empty() {
            read.set_digits(self.grid(&self.digits)?);
        }
        read.title = titles::of_heading(&self.title).unwrap_or_default();
        let prose = self.prose.split_whitespace().collect::<Vec<_>>().join(" ");
        let prose = &prose[..prose.floor_char_boundary(LONGEST_PROSE)];
        read.prose = (!prose.is_empty()).then(|| prose.into());
        Ok(read)
    }

    fn grid(&self, values: &[i64]) -> Result<Grid, Cause> {
        let is_digit = |value: &i64| (0..=self.size as i64).contains(value);
        if values.len() != self.size.pow(2) || !values.iter().all(is_digit) {
            return Err(self.damaged());
        }
        let text: String = values.iter().map(i64::to_string).collect();
        Grid::of_size(self.size, &text).map_err(|_| self.damaged())
    }

    /// Whether each colour just shows some regions, diagonals or windows. Any other may be a rule.
    fn has_only_telling_colours(&self, rules: &Rules) -> bool {
        let is_usual = |kind| matches!(kind, UnitKind::Row | UnitKind::Column | UnitKind::Box);
        let units = rules.units().iter().filter(|unit| !is_usual(unit.kind()));
        let houses = rules.cages().filter(|(_, cage)| cage.sum.is_none());
        let shown: Vec<CellSet> = units
            .map(|&unit| rules.cells_of(unit))
            .chain(houses.map(|(_, cage)| cage.cells))
            .collect();
        self.colours.iter().take(81).filter(|colour| !colour.is_empty()).all(|colour| {
            let pairs = rules.cells().iter().zip(&self.colours);
            let cells: CellSet =
                pairs.filter(|(_, own)| *own == colour).map(|pair| pair.0).collect();
            let inside = shown.iter().copied().filter(|&part| (part - cells).is_empty());
            inside.flatten().collect::<CellSet>() == cells
        })
    }

    /// Checks that the link's solution keeps the rules that were read, and that no other does.
    fn check_solution(&self, puzzle: &Puzzle) -> Result<(), Cause> {
        let value = |symbol: char| symbol.to_digit(10).map_or(0, i64::from);
        let values: Vec<i64> = self.solution.trim().chars().map(value).collect();
        if values.iter().all(|&value| value == 0) {
            return Ok(());
        }
        let solution = self.grid(&values).map_err(|_| Cause::SolutionDiffers)?;
        let digits = solution.overlaid(puzzle.clues());
        let has_wrong_sum = |(_, Cage { cells, sum }): (usize, Cage)| {
            let values = cells.iter().map(|cell| Some(u16::from(digits.get(cell)?.value())));
            values.sum::<Option<u16>>().zip(sum).is_some_and(|(total, sum)| total != sum)
        };
        let rules = puzzle.rules();
        if !digits.extends(puzzle.clues())
            || rules.has_conflict(&digits)
            || rules.cages().any(has_wrong_sum)
        {
            Err(Cause::SolutionDiffers)
        } else if has_several_solutions(puzzle) {
            Err(Cause::SolutionNotAlone)
        } else {
            Ok(())
        }
    }
}

/// Numbers the labels from 0, in the order in which they first appear.
fn renumbered(labels: &[i64]) -> Vec<i64> {
    let mut numbers = labels.to_vec();
    for (cells, number) in groups(labels).zip(0..) {
        for cell in cells {
            numbers[cell as usize] = number;
        }
    }
    numbers
}

/// Lists the cells that have each label.
pub fn groups(labels: &[i64]) -> impl Iterator<Item = Vec<i64>> {
    let firsts =
        labels.iter().enumerate().filter(move |&(at, label)| !labels[..at].contains(label));
    firsts.map(move |(_, label)| {
        (0..).zip(labels).filter(|&(_, own)| own == label).map(|(cell, _)| cell).collect()
    })
}

/// Labels the cells so that neighbours share a label wherever `is_open` joins them. It is given the
/// upper or left cell first.
pub fn patches(size: usize, is_open: impl Fn(usize, usize) -> bool) -> Vec<i64> {
    let mut labels: Vec<i64> = (0..(size * size) as i64).collect();
    for cell in 0..size * size {
        let left = (cell % size > 0).then(|| cell - 1);
        for before in [left, cell.checked_sub(size)].into_iter().flatten() {
            if is_open(before, cell) {
                let (one, other) = (labels[before], labels[cell]);
                for label in labels.iter_mut().filter(|label| **label == one.max(other)) {
                    *label = one.min(other);
                }
            }
        }
    }
    labels
}

/// Restates rules in their usual form. Sites write boxes as regions, windows as four sumless cages
/// and the diagonals one by one, and some list the rows and columns too.
fn simplified(rules: &Rules) -> Result<Rules, RulesError> {
    let size = rules.size();
    let has_unit = |rules: &Rules, cells: CellSet| {
        rules.units().iter().any(|&unit| rules.cells_of(unit) == cells)
    };
    let mut plain = rules.with_extras(Vec::new())?;
    if let Boxes::Regions(regions) = rules.boxes() {
        let shapes = (2..size).map(|height| Boxes::Rectangles { height, width: size / height });
        let mut boxed = shapes.filter_map(|boxes| Rules::new(size, boxes, Vec::new()).ok());
        let is_same = |boxed: &Rules| {
            let boxes = boxed.units().iter().filter(|unit| unit.kind() == UnitKind::Box);
            boxes.map(|&unit| boxed.cells_of(unit)).all(|cells| regions.contains(&cells))
        };
        plain = boxed.find(is_same).unwrap_or(plain);
    }
    let mut extras = rules.extras().to_vec();
    extras.retain(
        |rule| !matches!(rule, Rule::Cage(Cage { cells, sum: None }) if has_unit(&plain, *cells)),
    );
    let windows = [(1, 1), (1, 5), (5, 1), (5, 5)].map(|(row, column)| {
        Rule::Cage(Cage { cells: CellSet::rectangle(Cell::new(row, column), 3, 3), sum: None })
    });
    let diagonals = [Rule::DiagonalDown, Rule::DiagonalUp];
    for (parts, whole) in [(&windows[..], Rule::Windows), (&diagonals[..], Rule::Diagonals)] {
        if parts.iter().all(|part| extras.contains(part)) {
            extras.retain(|rule| !parts.contains(rule));
            extras.insert(0, whole);
        }
    }
    plain.with_extras(extras)
}

/// Reads a grid's text as a number for each cell. A character that is no cell becomes -1.
pub fn cell_values(text: &str) -> Vec<i64> {
    let value = |symbol: char| if symbol == '.' { Some(0) } else { symbol.to_digit(10) };
    text.chars().map(|symbol| value(symbol).map_or(-1, i64::from)).collect()
}
