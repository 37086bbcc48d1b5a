//! The `sudoku` command: reads puzzles, asks the service about each, and prints the answers.

mod arguments;
mod input;
mod output;
mod pipeline;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::Parser;

use crate::engine::Grid;
use crate::service::{Request, Service, service};
use arguments::{Arguments, Command};
use input::Input;
use pipeline::Pipeline;

/// Quick answers travel between threads in batches of this many.
const QUICK_BATCH: usize = 512;

pub fn run() -> ExitCode {
    let Arguments { command, json, threads } = Arguments::parse();
    let pipeline =
        |batch| Pipeline { threads: threads.map_or_else(pipeline::cores, usize::from), batch };
    let print =
        move |request, out: &mut Vec<u8>| output::write(&service().handle(request), json, out);
    let ask_each = |input: Input, request: fn(Grid) -> Request| {
        pipeline(1)
            .run(move |feed| input.read_into(feed), move |it, out| print(request(it.clues), out))
    };
    match command {
        Command::Solve { solver, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |it, out| print(Request::Solve { puzzle: it.clues, solver }, out),
        ),
        Command::Count { limit, input } => pipeline(QUICK_BATCH / 4).run(
            move |feed| input.read_into(feed),
            move |it, out| print(Request::Count { puzzle: it.clues, limit }, out),
        ),
        Command::Convert { to, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |puzzle, out| output::write_puzzle(&puzzle, to, json, out),
        ),
        Command::Diagnose(input) => ask_each(input, |puzzle| Request::Diagnose { puzzle }),
        Command::Explain(input) => ask_each(input, |puzzle| Request::Explain { puzzle }),
        Command::Rate(input) => ask_each(input, |puzzle| Request::Rate { puzzle }),
        Command::Generate { level, seed, count } => {
            let first = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            pipeline(1).run(
                move |feed| (0..count).for_each(|index| feed.push(Ok(first.wrapping_add(index)))),
                move |seed, out| print(Request::Generate { level, seed }, out),
            )
        }
    }
}
