use crate::support::checker::Checker;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::Instant;
use sudoku_solver::*;

#[test]
#[ignore]
fn survey() {
    let every: usize = std::env::var("EVERY").unwrap().parse().unwrap();
    for name in std::env::var("SETS").unwrap().split(' ') {
        let text = std::fs::read_to_string(format!("/work/shared/variants/{name}.jsonl")).unwrap();
        let (mut n, mut fin, mut plain, mut time, mut worst, mut used) =
            (0, 0, 0, 0.0, 0.0f64, BTreeMap::<String, usize>::new());
        for line in text.lines().step_by(every) {
            let record: Value = serde_json::from_str(line).unwrap();
            let puzzle: Puzzle = serde_json::from_str(line).unwrap();
            let start = Instant::now();
            let steps = internal::short_steps(&puzzle.into());
            let t = start.elapsed().as_secs_f64();
            time += t;
            worst = worst.max(t);
            let mut checker = Checker::of_record(&record);
            let solution = [record["solution"].as_str().unwrap().to_owned()];
            for step in &steps {
                *used.entry(step.technique.keyword().into()).or_default() += 1;
                checker.take(&json!(step), &solution).unwrap_or_else(|e| {
                    panic!(
                        "{} {e} {}",
                        record["id"],
                        json!(step).to_string().chars().take(1500).collect::<String>()
                    )
                });
            }
            n += 1;
            fin += usize::from(
                checker.grid.iter().filter(|&&c| c != b'.').count() == solution[0].len(),
            );
            plain += usize::from(steps.iter().all(|s| {
                !s.technique.keyword().contains("net")
                    && !s.technique.keyword().contains("forcing")
                    && s.technique != Technique::Nishio
            }));
        }
        println!(
            "{name}: {n} finished {fin} plain {plain} mean {:.0}ms worst {:.0}ms {used:?}",
            time * 1000.0 / n as f64,
            worst * 1000.0
        );
    }
}
