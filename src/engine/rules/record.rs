//! A *record*: a puzzle as one JSON object. docs/formats.md defines it.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::error::{RuleFault, RulesError};
use super::rule::Rule;
use super::{Boxes, Rules};
use crate::engine::{Cell, CellSet, Grid};

const LARGEST_SUM: i64 = 999;

/// A record's fields, before they are checked. Other keys are ignored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub size: Option<u64>,
    /// The height and width of a box.
    #[serde(rename = "box")]
    pub box_shape: Option<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clues: Option<String>,
    /// A jigsaw's region for each cell.
    pub regions: Option<Vec<i64>>,
    pub rules: Option<Vec<RuleRecord>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleRecord {
    pub kind: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<i64>,
    /// Each cell is its row times the size, plus its column, both from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<i64>,
}

impl Record {
    pub fn new(rules: &Rules, clues: Option<&Grid>) -> Self {
        let size = rules.size();
        let number = |cell: Cell| (cell.row() * size + cell.column()) as i64;
        let rule = |rule: &Rule| RuleRecord {
            kind: rule.keyword().into(),
            sum: if let Rule::Cage(cage) = rule { cage.sum.map(i64::from) } else { None },
            cells: rule.constraint().iter().flat_map(|own| own.cells()).map(number).collect(),
        };
        let (box_shape, regions) = match rules.boxes() {
            &Boxes::Rectangles { height, width } => (Some([height, width]), None),
            Boxes::Regions(regions) => {
                let region_of = |cell| {
                    regions.iter().take_while(|region| !region.contains(cell)).count() as i64
                };
                (None, Some(rules.cells().iter().map(region_of).collect()))
            }
        };
        Self {
            size: Some(size as u64),
            box_shape,
            clues: clues.map(Grid::to_string),
            regions,
            rules: Some(rules.extras().iter().map(rule).collect()),
        }
    }

    /// The stated size or, without one, the size that the clues fill.
    fn size(&self) -> Result<usize, RulesError> {
        let count = self.clues.as_ref().map_or(81, |clues| clues.chars().count() as u64);
        let size = self.size.unwrap_or(if count.isqrt().pow(2) == count && count > 9 {
            count.isqrt()
        } else {
            9
        });
        if (4..=9).contains(&size) { Ok(size as usize) } else { Err(RulesError::Size(size)) }
    }

    pub fn to_rules(&self) -> Result<Rules, RulesError> {
        let size = self.size()?;
        let read = |(rule, number): (&RuleRecord, usize)| {
            rule.to_rule(size).map_err(|cause| RulesError::Rule { number, cause })
        };
        let extras = self.rules.iter().flatten().zip(1..).map(read).collect::<Result<_, _>>()?;
        let boxes = match (&self.regions, self.box_shape) {
            (Some(numbers), _) => {
                Boxes::Regions(regions(numbers, size).ok_or(RulesError::Regions { size })?)
            }
            (None, Some([height, width])) => Boxes::Rectangles { height, width },
            (None, None) => Boxes::usual(size).ok_or(RulesError::NoBoxes { size })?,
        };
        Rules::new(size, boxes, extras)
    }

    pub fn to_clues(&self) -> Result<Grid, RulesError> {
        let (size, text) = (self.size()?, self.clues.as_deref().unwrap_or_default());
        let found = text.chars().count();
        if found != size * size {
            return Err(RulesError::ClueCount { found, size });
        }
        Grid::of_size(size, text).map_err(|found| RulesError::Clue { found, size })
    }
}

impl RuleRecord {
    fn to_rule(&self, size: usize) -> Result<Rule, RuleFault> {
        let cells: Option<Vec<Cell>> =
            self.cells.iter().map(|&number| cell(number, size)).collect();
        let is_outside = cells.is_none();
        let cells = cells.unwrap_or_default();
        let is_repeated = cells.iter().copied().collect::<CellSet>().len() < cells.len();
        let sum = self.sum.filter(|sum| (0..=LARGEST_SUM).contains(sum)).map(|sum| sum as u16);
        // An unknown kind is named first, since its cells may follow other conventions.
        let rule = Rule::read(&self.kind, cells, sum)?;
        if is_outside {
            Err(RuleFault::CellOutside)
        } else if is_repeated {
            Err(RuleFault::CellRepeated)
        } else {
            Ok(rule)
        }
    }
}

fn cell(number: i64, size: usize) -> Option<Cell> {
    let number = usize::try_from(number).ok().filter(|&number| number < size * size)?;
    Some(Cell::new(number / size, number % size))
}

fn regions(numbers: &[i64], size: usize) -> Option<Vec<CellSet>> {
    let mut regions = vec![CellSet::EMPTY; size];
    for (&region, number) in numbers.iter().zip(0..) {
        regions.get_mut(usize::try_from(region).ok()?)?.insert(cell(number, size)?);
    }
    Some(regions)
}

/// A record leaves fields out, which a binary encoding cannot do. So there the rules are written as
/// the arguments of [`Rules::new`].
impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Record::new(self, None).serialize(serializer)
        } else {
            (self.size(), self.boxes(), self.extras()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rules = if deserializer.is_human_readable() {
            Record::deserialize(deserializer)?.to_rules()
        } else {
            let (size, boxes, extras) = Deserialize::deserialize(deserializer)?;
            Self::new(size, boxes, extras)
        };
        rules.map_err(D::Error::custom)
    }
}
