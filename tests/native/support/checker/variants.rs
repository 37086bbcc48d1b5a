//! Verifies the steps that rest on cages, on the rule of 45 and on the law of leftovers.
//!
//! It works out each step's condition from the record, and then tries every way to fill its cells.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Candidate, Checker, list, number};

/// What some cells must keep, beyond not repeating a digit where they see each other.
enum Condition {
    /// The cells' digits, each times its weight, add up to the total.
    Total(i64),
    /// The cells of weight 1 hold the same digits as those of weight -1.
    SameDigits,
    None,
}

impl Checker {
    /// Whether the result follows from the step's pattern, or `None` if that is a classic pattern.
    pub(super) fn variant_proves(
        &self,
        parts: &Value,
        (subject, is_true): (Candidate, bool),
    ) -> Option<bool> {
        let (weights, condition) = self.condition(parts)?;
        let is_open_to = |&option: &Candidate| match is_true {
            true => option != subject,
            false => !self.geometry.rivals(option, subject),
        };
        let options = |(&cell, &weight): (&usize, &i64)| {
            let mut options: Vec<Candidate> =
                self.candidates.range((cell, 0)..(cell, 10)).copied().collect();
            options.extend((self.grid[cell] != b'.').then(|| (cell, self.grid[cell] - b'0')));
            options.retain(is_open_to);
            (weight, options)
        };
        let mut cells: Vec<_> =
            weights.iter().filter(|&(_, &weight)| weight != 0).map(options).collect();
        if let Some(need) = parts.pointer("/constraint/beside").filter(|need| !need.is_null()) {
            cells.push((0, self.options(need).ok()?.into_iter().filter(is_open_to).collect()));
        }
        cells.sort_by_key(|(_, options)| options.len());
        Some(!self.can_fill(&cells, &mut Vec::new(), &condition))
    }

    /// Gives each cell's weight in the pattern, and what the cells must keep.
    fn condition(&self, parts: &Value) -> Option<(BTreeMap<usize, i64>, Condition)> {
        let mut weights = BTreeMap::new();
        let mut weigh = |cells: &[usize], weight| {
            for &cell in cells {
                *weights.entry(cell).or_default() += weight;
            }
        };
        let geometry = &self.geometry;
        let condition = if let Some(constraint) = parts.get("constraint") {
            let (cells, sum) = &geometry.cages[number(&constraint["rule"])];
            weigh(cells, 1);
            sum.map_or(Condition::None, Condition::Total)
        } else if let Some(sum) = parts.get("sum") {
            let mut total = 0;
            for unit in list(&sum["units"]) {
                weigh(geometry.unit(unit), 1);
                total += (1..=geometry.size as i64).sum::<i64>();
            }
            for (cells, sum) in list(&sum["cages"]).iter().map(|rule| &geometry.cages[number(rule)])
            {
                weigh(cells, -1);
                total -= sum.unwrap();
            }
            assert_eq!(sum["difference"], total);
            Condition::Total(total)
        } else {
            let leftovers = parts.get("leftovers")?;
            let [lines, regions] = ["lines", "regions"].map(|name| list(&leftovers[name]));
            assert_eq!(lines.len(), regions.len());
            for (line, region) in lines.iter().zip(regions) {
                weigh(geometry.unit(line), 1);
                weigh(geometry.unit(region), -1);
            }
            Condition::SameDigits
        };
        Some((weights, condition))
    }

    fn can_fill(
        &self,
        cells: &[(i64, Vec<Candidate>)],
        chosen: &mut Vec<(i64, Candidate)>,
        condition: &Condition,
    ) -> bool {
        let Some(((weight, options), later)) = cells.split_first() else {
            let total = |value: &dyn Fn(u8) -> i64| {
                chosen.iter().map(|(weight, (_, digit))| weight * value(*digit)).sum::<i64>()
            };
            return match *condition {
                Condition::Total(wanted) => total(&i64::from) == wanted,
                Condition::SameDigits => {
                    (1..=9).all(|wanted| total(&|digit| i64::from(digit == wanted)) == 0)
                }
                Condition::None => true,
            };
        };
        options.iter().any(|&option| {
            if chosen.iter().any(|&(_, other)| self.geometry.rivals(option, other)) {
                return false;
            }
            chosen.push((*weight, option));
            let is_filled = self.can_fill(later, chosen, condition);
            chosen.pop();
            is_filled
        })
    }
}
