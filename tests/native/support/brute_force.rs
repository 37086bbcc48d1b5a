//! Random puzzles of every kind, and a plain search that shares no code with the solvers.

use fastrand::Rng;
use serde_json::{Value, json};

/// A puzzle whose cells are numbered as in a record. A blank is 0.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub size: usize,
    pub clues: Vec<u8>,
    box_shape: Option<[usize; 2]>,
    regions: Vec<usize>,
    kinds: Vec<&'static str>,
    cages: Vec<(Vec<usize>, Option<u32>)>,
}

impl Sample {
    /// Makes a puzzle around a random solution. About one in three is then spoilt by a slip.
    pub fn random(seed: u64) -> Self {
        let random = &mut Rng::with_seed(seed);
        let (mut sample, solution) = loop {
            let sample = Self::empty(random);
            let mut digits = Vec::from_iter(1..=sample.size as u8);
            random.shuffle(&mut digits);
            if let Some(solution) = sample.search(&digits, 1).pop() {
                break (sample, solution);
            }
        };
        let count = solution.len();
        if sample.box_shape.is_none() || random.u8(..3) == 0 {
            // Cells with the same digit can swap regions without spoiling the solution.
            sample.box_shape = None;
            for _ in 0..random.usize(..2 * count) {
                let (one, other) = (random.usize(..count), random.usize(..count));
                if solution[one] == solution[other] {
                    sample.regions.swap(one, other);
                }
            }
        }
        // Each layer covers the grid, so two overlap. Four make more cages than fit in one word.
        for _ in 0..[0, 1, 1, 1, 2, 4][random.usize(..6)] {
            sample.add_cages(&solution, random);
        }
        let fewest_clues = [0, 4, 10, 20, 28, 36][sample.size - 4];
        for cell in random.choose_multiple(0..count, fewest_clues + seed as usize % 6) {
            sample.clues[cell] = solution[cell];
        }
        sample.slip(random);
        sample
    }

    fn empty(random: &mut Rng) -> Self {
        let size = [4, 4, 5, 6, 6, 7, 8, 9, 9][random.usize(..9)];
        let shapes =
            (2..size).filter(|height| size % height == 0).map(|height| [height, size / height]);
        let box_shape = random.choice(Vec::from_iter(shapes));
        let [height, width] = box_shape.unwrap_or([1, size]);
        let region = |cell| cell / size / height * height + cell % size / width;
        let mut kinds = Vec::from_iter(
            ["diagonals", "diagonal-down", "diagonal-up"].get(random.usize(..8)).copied(),
        );
        kinds.extend((size == 9 && random.u8(..3) == 0).then_some("windows"));
        let regions = (0..size * size).map(region).collect();
        Self { size, clues: vec![0; size * size], box_shape, regions, kinds, cages: Vec::new() }
    }

    /// Cuts the grid into cages. A few are scattered, lack a sum, or are left out.
    fn add_cages(&mut self, solution: &[u8], random: &mut Rng) {
        let mut free = Vec::from_iter(0..solution.len());
        let left_out = [0, 0, 2, 6][random.usize(..4)];
        while !free.is_empty() {
            let mut cells = vec![free.remove(0)];
            let (longest, is_scattered) =
                (if random.u8(..6) == 0 { self.size } else { 4 }, random.u8(..8) == 0);
            for _ in 1..random.usize(1..=longest) {
                let may_join = |&cell: &usize| {
                    let touches = |own: &usize| [1, self.size].contains(&own.abs_diff(cell));
                    cells.iter().all(|&own| solution[own] != solution[cell])
                        && (is_scattered || cells.iter().any(touches))
                };
                cells.extend(random.choice(Vec::from_iter(free.iter().copied().filter(may_join))));
                free.retain(|cell| !cells.contains(cell));
            }
            let sum = cells.iter().map(|&cell| u32::from(solution[cell])).sum();
            if random.u8(..10) >= left_out {
                self.cages.push((cells, (left_out == 0 || random.u8(..5) > 0).then_some(sum)));
            }
        }
    }

    fn slip(&mut self, random: &mut Rng) {
        let (cell, other) = (random.usize(..self.clues.len()), random.usize(..self.clues.len()));
        match random.u8(..12) {
            0 => self.clues[cell] = random.u8(1..=self.size as u8),
            1 if self.box_shape.is_none() => self.regions[cell] = self.regions[other],
            2 if self.box_shape.is_none() => self.regions.swap(cell, other),
            3..6 => {
                if let Some((_, Some(sum))) = random.choice(&mut self.cages) {
                    *sum = random.u32(sum.saturating_sub(3)..*sum + 4);
                }
            }
            _ => {}
        }
    }

    pub fn record(&self) -> Value {
        let kinds = self.kinds.iter().map(|kind| json!({"kind": kind}));
        let cages = self.cages.iter().map(|(cells, sum)| {
            json!({"kind": if sum.is_some() { "cage" } else { "distinct" }, "cells": cells, "sum": sum})
        });
        json!({
            "size": self.size,
            "box": self.box_shape,
            "regions": self.box_shape.is_none().then_some(&self.regions),
            "clues": text(&self.clues),
            "rules": Vec::from_iter(kinds.chain(cages)),
        })
    }

    /// Lists the solutions, up to a limit.
    pub fn solutions(&self, limit: usize) -> Vec<String> {
        let digits = Vec::from_iter(1..=self.size as u8);
        self.search(&digits, limit).iter().map(|solution| text(solution)).collect()
    }

    /// Whether a text fills the grid, keeps the clues and breaks no rule.
    pub fn is_solved_by(&self, solution: &str) -> bool {
        let digits = Vec::from_iter(solution.bytes().map(|byte| byte.wrapping_sub(b'0')));
        let keeps = |(&clue, &digit): (&u8, &u8)| {
            (1..=self.size as u8).contains(&digit) && [0, digit].contains(&clue)
        };
        digits.len() == self.clues.len()
            && self.clues.iter().zip(&digits).all(keeps)
            && self.groups().iter().all(|group| allows(group, &digits))
    }

    /// Every set of cells whose digits differ, with its sum if it has one.
    fn groups(&self) -> Vec<Group> {
        let size = self.size;
        let has = |kind| self.kinds.contains(&kind);
        let mut groups = self.cages.clone();
        let mut add = |is_member: &dyn Fn(usize, usize) -> bool| {
            groups.push((
                (0..size * size).filter(|cell| is_member(cell / size, cell % size)).collect(),
                None,
            ));
        };
        for index in 0..size {
            add(&|row, _| row == index);
            add(&|_, column| column == index);
            add(&|row, column| self.regions[row * size + column] == index);
        }
        add(&|row, column| (has("diagonals") || has("diagonal-down")) && row == column);
        add(&|row, column| (has("diagonals") || has("diagonal-up")) && row + column == size - 1);
        for (top, left) in [(1, 1), (1, 5), (5, 1), (5, 5)] {
            add(&|row, column| {
                has("windows")
                    && (top..top + 3).contains(&row)
                    && (left..left + 3).contains(&column)
            });
        }
        groups
    }

    fn search(&self, digits: &[u8], limit: usize) -> Vec<Vec<u8>> {
        let (groups, mut found) = (self.groups(), Vec::new());
        let groups_of = |cell| groups.iter().filter(|(cells, _)| cells.contains(&cell)).collect();
        let by_cell: Vec<Vec<&Group>> = (0..self.clues.len()).map(groups_of).collect();
        if groups.iter().all(|group| group.0.len() <= self.size && allows(group, &self.clues)) {
            fill(&mut self.clues.clone(), &by_cell, digits, limit, &mut found);
        }
        found
    }
}

type Group = (Vec<usize>, Option<u32>);

/// Whether the digits so far repeat none and, if they fill the group, make its sum.
fn allows((cells, sum): &Group, grid: &[u8]) -> bool {
    let (mut seen, mut total) = ([0; 10], 0);
    for &cell in cells {
        seen[usize::from(grid[cell])] += 1;
        total += u32::from(grid[cell]);
    }
    seen[1..].iter().all(|&count| count < 2) && (seen[0] > 0 || sum.is_none_or(|sum| sum == total))
}

/// Tries each digit that fits in the blank cell where fewest do.
fn fill(
    grid: &mut [u8],
    groups: &[Vec<&Group>],
    digits: &[u8],
    limit: usize,
    found: &mut Vec<Vec<u8>>,
) {
    let mut trial = grid.to_vec();
    let fitting = |cell: usize| {
        let fits = |&digit: &u8| {
            trial[cell] = digit;
            groups[cell].iter().all(|group| allows(group, &trial))
        };
        let fitting = Vec::from_iter(digits.iter().copied().filter(fits));
        trial[cell] = 0;
        (cell, fitting)
    };
    let blanks = (0..grid.len()).filter(|&cell| grid[cell] == 0);
    let Some((cell, fitting)) = blanks.map(fitting).min_by_key(|(_, fitting)| fitting.len()) else {
        return found.push(grid.to_vec());
    };
    for digit in fitting {
        if found.len() < limit {
            grid[cell] = digit;
            fill(grid, groups, digits, limit, found);
        }
    }
    grid[cell] = 0;
}

fn text(digits: &[u8]) -> String {
    digits.iter().map(|&digit| if digit == 0 { '.' } else { char::from(b'0' + digit) }).collect()
}
