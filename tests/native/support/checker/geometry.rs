//! Reads a record's rules once more, so that the checker shares nothing with the engine.
//!
//! A cell is its row times nine plus its column, whatever the grid's size.

use serde_json::Value;

use super::{Candidate, list, number};

pub struct Geometry {
    pub size: usize,
    pub cells: Vec<usize>,
    /// Each unit's kind, its number from 1, and its cells.
    pub units: Vec<(&'static str, usize, Vec<usize>)>,
    /// For each of the record's rules, its cells and its sum. Both may be missing.
    pub cages: Vec<(Vec<usize>, Option<i64>)>,
    sees: Vec<[bool; 81]>,
}

impl Geometry {
    pub fn of(record: &Value) -> Self {
        let size = record["size"].as_u64().unwrap_or(9) as usize;
        let cells: Vec<usize> = (0..size * size).map(|at| at / size * 9 + at % size).collect();
        let rules = record["rules"].as_array().map_or(&[][..], |rules| rules);
        let has = |kinds: &[&str]| {
            rules.iter().any(|rule| kinds.iter().any(|&kind| rule["kind"] == kind))
        };
        let mut units = Vec::new();
        let mut add = |kind, group_of: &dyn Fn(usize, usize) -> Option<usize>| {
            for group in 0..size {
                let members = cells
                    .iter()
                    .copied()
                    .filter(|cell| group_of(cell / 9, cell % 9) == Some(group));
                let members: Vec<usize> = members.collect();
                if members.len() == size {
                    units.push((kind, group + 1, members));
                }
            }
        };
        add("row", &|row, _| Some(row));
        add("column", &|_, column| Some(column));
        if let Some(regions) = record["regions"].as_array() {
            add("region", &|row, column| Some(number(&regions[row * size + column])));
        } else {
            let [height, width] = [0, 1].map(|at| record["box"][at].as_u64().unwrap_or(3) as usize);
            add("box", &|row, column| Some(row / height * (size / width) + column / width));
        }
        if has(&["diagonals", "diagonal-down"]) {
            add("diagonal", &|row, column| (row == column).then_some(0));
        }
        if has(&["diagonals", "diagonal-up"]) {
            add("diagonal", &|row, column| (row + column + 1 == size).then_some(1));
        }
        if has(&["windows"]) {
            add("window", &|row, column| {
                (row % 4 != 0 && column % 4 != 0).then_some(row / 4 * 2 + column / 4)
            });
        }
        let cage = |rule: &Value| {
            let numbers = rule.get("cells").map_or(&[][..], list);
            (numbers.iter().map(|at| cells[number(at)]).collect::<Vec<_>>(), rule["sum"].as_i64())
        };
        let cages: Vec<_> = rules.iter().map(cage).collect();
        let mut sees = vec![[false; 81]; 81];
        for group in
            units.iter().map(|(.., cells)| cells).chain(cages.iter().map(|(cells, _)| cells))
        {
            for (&one, &other) in
                group.iter().flat_map(|one| group.iter().map(move |other| (one, other)))
            {
                sees[one][other] = one != other;
            }
        }
        Self { size, cells, units, cages, sees }
    }

    pub fn is_classic(&self) -> bool {
        (self.size, self.units.len(), self.cages.len()) == (9, 27, 0) && self.units[18].0 == "box"
    }

    /// The cells of a unit as a step's JSON names it.
    pub fn unit(&self, unit: &Value) -> &[usize] {
        let is_meant = |(kind, at, _): &&(&str, usize, _)| {
            unit["kind"] == *kind && number(&unit["number"]) == *at
        };
        &self.units.iter().find(is_meant).unwrap_or_else(|| panic!("the puzzle has no {unit}")).2
    }

    pub fn units_of(&self, cell: usize) -> impl Iterator<Item = &Vec<usize>> {
        self.units.iter().map(|(.., cells)| cells).filter(move |cells| cells.contains(&cell))
    }

    pub fn rivals(&self, a: Candidate, b: Candidate) -> bool {
        if a.1 == b.1 { self.sees[a.0][b.0] } else { a.0 == b.0 }
    }

    /// Whether one candidate can be taken from each list with none ruling out another.
    pub fn can_choose(&self, lists: &[Vec<Candidate>]) -> bool {
        let Some(shortest) = lists.iter().min_by_key(|list| list.len()) else { return true };
        shortest.iter().any(|&chosen| self.can_choose(&self.given(lists, chosen)))
    }

    /// Returns the lists that remain once a candidate is chosen, without the candidates that it
    /// rules out.
    pub fn given(&self, lists: &[Vec<Candidate>], chosen: Candidate) -> Vec<Vec<Candidate>> {
        let open = lists.iter().filter(|list| !list.contains(&chosen));
        open.map(|list| list.iter().copied().filter(|&other| !self.rivals(other, chosen)).collect())
            .collect()
    }
}
