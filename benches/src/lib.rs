//! Prints the benchmark tables. The same code runs natively and in a browser's worker.

#[path = "../../tests/native/support/checker/mod.rs"]
#[expect(dead_code, reason = "the tests use more of it")]
mod checker;
mod diagnosis;
mod explaining;
#[path = "../../tests/native/support/hints.rs"]
mod hints;
#[cfg(target_arch = "wasm32")]
mod package;
mod positions;
#[path = "../../tests/native/support/rules.rs"]
mod rules;
mod sets;
mod speed;
mod variant_help;
mod variants;
#[cfg(target_arch = "wasm32")]
mod web;
mod worst;

use std::hint::black_box;

/// The functions that differ between a terminal and a browser.
pub struct Host<'a> {
    /// Returns the time in milliseconds.
    pub now: &'a dyn Fn() -> f64,
    /// Reads a file by its path from the corpus's `puzzles` folder, if there is one.
    pub read: &'a dyn Fn(&str) -> Option<String>,
    pub print: &'a dyn Fn(&str),
}

pub fn run(table: &str, host: &Host) {
    match table {
        "speed" => speed::table(host),
        "diagnosis" => diagnosis::table(host),
        "ratings" => explaining::agreement(host),
        "paths" => explaining::short_paths(host),
        "explainer" => explaining::times(host),
        "positions" => positions::times(host),
        "seeds" => positions::seeds(host),
        "variant-paths" => variant_help::paths(host),
        "variant-help" => variant_help::times(host),
        "variants" => variants::table(host),
        "worst" => worst::table(host),
        _ => panic!("there is no table named {table}"),
    }
}

impl Host<'_> {
    /// Returns the work's result, and the milliseconds that it took. It is never inlined, because a
    /// browser optimises a function only between calls, so a loop inlined into the table would stay
    /// slow.
    #[inline(never)]
    fn time<T>(&self, work: impl FnOnce() -> T) -> (T, f64) {
        let start = (self.now)();
        let result = black_box(work());
        (result, (self.now)() - start)
    }

    /// Returns the slowest item and its time. A would-be record is timed twice more and the least
    /// time counts, so that a hiccup of the machine does not pass for a bad case.
    fn slowest<T: Copy, R>(&self, items: &[T], work: impl Fn(T) -> R) -> (T, f64) {
        let time = |item| self.time(|| work(item)).1;
        items.iter().fold((items[0], 0.0), |record, &item| {
            let mut least = time(item);
            for _ in 0..2 {
                if least > record.1 {
                    least = least.min(time(item));
                }
            }
            if least > record.1 { (item, least) } else { record }
        })
    }

    fn header(&self, titles: &[&str]) {
        (self.print)(&format!("| {} |\n|{}", titles.join(" | "), "---|".repeat(titles.len())));
    }

    fn row(&self, cells: &[String]) {
        (self.print)(&format!("| {} |", cells.join(" | ")));
    }
}

fn percentile(values: &mut [f64], percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent / 100).min(values.len() - 1)]
}
