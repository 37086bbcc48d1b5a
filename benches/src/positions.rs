//! Times the positions that are made for practice, and finds the seeds of the rare ones.

use std::collections::HashMap;

use sudoku_solver::internal::easiest_techniques;
use sudoku_solver::{Technique, generate_position};

use crate::{Host, percentile};

const PUZZLES_SEARCHED: u64 = 250_000;
const SEEDS_KEPT: usize = 10;

pub fn times(host: &Host) {
    host.header(&["Technique", "Median, ms", "95th percentile, ms", "Slowest, ms"]);
    for &technique in Technique::ALL {
        if generate_position(technique, 0).is_err() {
            continue;
        }
        let time = |seed| host.time(|| generate_position(technique, seed)).1;
        let mut times: Vec<f64> = (1..=40).map(time).collect();
        let [median, high, slowest] =
            [50, 95, 100].map(|percent| format!("{:.0}", percentile(&mut times, percent)));
        host.row(&[technique.to_string(), median, high, slowest]);
    }
}

/// Prints the first seeds whose puzzles have each technique as an easiest step, in the form of
/// `src/engine/generator/seeds.rs`.
pub fn seeds(host: &Host) {
    let mut wanted = Technique::ALL.to_vec();
    let mut seeds: HashMap<Technique, Vec<u64>> = HashMap::new();
    for seed in 0..PUZZLES_SEARCHED {
        for technique in easiest_techniques(seed, &wanted) {
            let found = seeds.entry(technique).or_default();
            found.push(seed);
            if found.len() == SEEDS_KEPT {
                wanted.retain(|&other| other != technique);
            }
        }
    }
    for technique in Technique::ALL {
        if let Some(found) = seeds.get(technique) {
            (host.print)(&format!("    ({technique:?}, &{found:?}),"));
        }
    }
}
