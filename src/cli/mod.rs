//! The `sudoku` command: reads puzzles, asks the service about each, and prints the answers.

mod arguments;
mod input;
mod output;
mod pipeline;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::Parser;

use crate::engine::Grid;
use crate::service;
use arguments::{Arguments, Command};
use input::Input;
use output::{Answer, Generated};
use pipeline::Pipeline;

/// Quick answers travel between threads in batches of this many.
const QUICK_BATCH: usize = 512;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let Arguments { command, json, threads } = Arguments::parse();
    let pipeline =
        |batch| Pipeline { threads: threads.map_or_else(pipeline::cores, usize::from), batch };
    match command {
        Command::Solve { solver, input } => {
            answer_each(pipeline(QUICK_BATCH), input, json, move |it| {
                service::solve_with(it, solver)
            })
        }
        Command::Count { limit, input } => {
            answer_each(pipeline(QUICK_BATCH / 4), input, json, move |it| {
                service::count(it, limit).expect("the flag is at least 1")
            })
        }
        Command::Diagnose(input) => answer_each(pipeline(1), input, json, service::diagnose),
        Command::Explain(input) => answer_each(pipeline(1), input, json, service::explain),
        Command::Rate(input) => answer_each(pipeline(1), input, json, service::rate),
        Command::Convert { to, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |puzzle, out| output::write_puzzle(&puzzle, to, json, out),
        ),
        Command::Generate { level, seed, count } => {
            let first = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            pipeline(1).run(
                move |feed| (0..count).for_each(|index| feed.push(Ok(first.wrapping_add(index)))),
                move |seed, out| Generated(service::generate(level, seed)).write(json, out),
            )
        }
    }
}

fn answer_each<A: Answer>(
    pipeline: Pipeline,
    input: Input,
    as_json: bool,
    answer: impl Fn(&Grid) -> A + Copy + Send + 'static,
) -> ExitCode {
    pipeline.run(
        move |feed| input.read_into(feed),
        move |puzzle, out| answer(&puzzle.clues).write(as_json, out),
    )
}
