//! The `sudoku` command: reads puzzles, asks the service about each, and prints the answers.

mod arguments;
mod decoding;
mod input;
mod output;
mod pipeline;
mod scanning;

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use crate::engine::{Grid, Marks, Puzzle, Rules};
use crate::formats::ReadPuzzle;
use crate::service::{self, Counted, Solved, SolverKind};
use crate::words::{self, table};
use arguments::{Arguments, Command};
use input::{Entry, Input};
use output::{Answer, Generated};
use pipeline::{Answers, Pipeline};

/// Puzzles that are quick to answer go to the threads in batches of up to this many.
const QUICK_BATCH: usize = 256;

/// A test of whether a player's marks would change the answer that the clues alone get.
type MarksMatter = fn(&Puzzle, &Marks) -> bool;

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let Arguments { command, json, threads } = Arguments::parse();
    let pipeline =
        |batch| Pipeline { threads: threads.map_or_else(pipeline::cores, usize::from), batch };
    let marks_matter = service::marks_rule_out_a_solution;
    match command {
        Command::Solve { solver, table: true, input } => {
            solve_as_table(pipeline(QUICK_BATCH), input, solver)
        }
        Command::Solve { solver, table: false, input } => {
            answer_all(pipeline(QUICK_BATCH), input, json, marks_matter, move |entries| {
                solve_all_with(entries, solver)
            })
        }
        Command::Count { limit, input } => {
            answer_all(pipeline(QUICK_BATCH / 2), input, json, marks_matter, move |entries| {
                count_all(entries, limit)
            })
        }
        Command::Diagnose(input) => {
            answer_each(pipeline(1), input, json, marks_matter, |read| read.to_puzzle().diagnose())
        }
        Command::Explain { short, input } => {
            let explain = if short { Puzzle::explain_short } else { Puzzle::explain };
            answer_each(pipeline(1), input, json, service::marks_make_progress, move |read| {
                explain(&read.to_puzzle())
            })
        }
        Command::Hint(input) => answer_each(
            pipeline(1),
            input,
            json,
            |_, _| false,
            |read| service::hint(&read.to_game()),
        ),
        Command::Rate(input) => {
            answer_each(pipeline(1), input, json, marks_matter, |read| read.to_puzzle().rate())
        }
        Command::Convert { to, input } => pipeline(QUICK_BATCH).run(
            move |feed| input.read_into(feed),
            move |entry, answers| {
                let marks_are_lost: MarksMatter =
                    if to.holds_marks() { |_, _| false } else { marks_matter };
                remark_on(&entry, marks_are_lost, answers);
                if let Ok(puzzle) = &entry.result {
                    output::write_puzzle(puzzle, to, json, &mut answers.text);
                }
            },
        ),
        Command::Scan { grid, files } => scanning::scan(pipeline(1), files, grid, json),
        Command::Generate { kind, size, level, technique, seed, count } => {
            let level = level.unwrap_or_else(|| service::usual_level(kind, size));
            if let Err(error) = service::check_kind(kind, size, level) {
                clap::Error::raw(ErrorKind::ArgumentConflict, format!("{error}\n")).exit();
            }
            let first = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
            pipeline(1).run(
                move |feed| {
                    for index in 0..count {
                        feed.push(first.wrapping_add(index));
                    }
                },
                move |seed, answers| match technique {
                    Some(technique) => service::generate_position(technique, seed)
                        .expect("the flag takes only techniques that have positions")
                        .write(Rules::classic(), json, &mut answers.text),
                    None => match service::generate_kind(kind, size, level, seed) {
                        Ok(puzzle) => Generated(*puzzle.clues()).write(
                            puzzle.rules(),
                            json,
                            &mut answers.text,
                        ),
                        Err(error) => answers.fail(error.to_string()),
                    },
                },
            )
        }
    }
}

fn answer_each<A: Answer>(
    pipeline: Pipeline,
    input: Input,
    as_json: bool,
    marks_matter: MarksMatter,
    answer: impl Fn(&ReadPuzzle) -> A + Copy + Send + 'static,
) -> ExitCode {
    answer_all(pipeline, input, as_json, marks_matter, move |entries| {
        puzzles_of(entries).map(answer).collect()
    })
}

fn answer_all<A: Answer>(
    pipeline: Pipeline,
    input: Input,
    as_json: bool,
    marks_matter: MarksMatter,
    answer: impl Fn(&[Entry]) -> Vec<A> + Copy + Send + 'static,
) -> ExitCode {
    pipeline.run_batches(
        move |feed| input.read_into(feed),
        move |entries, answers| {
            for entry in entries.iter() {
                remark_on(entry, marks_matter, answers);
            }
            for (answer, puzzle) in answer(&entries).iter().zip(puzzles_of(&entries)) {
                answer.write(&puzzle.rules, as_json, &mut answers.text);
            }
        },
    )
}

fn solve_as_table(pipeline: Pipeline, input: Input, solver: SolverKind) -> ExitCode {
    pipeline.run_batches(
        move |feed| input.read_into(feed),
        move |entries, answers| {
            let mut solved = solve_all_with(&entries, solver).into_iter();
            for entry in entries {
                remark_on(&entry, service::marks_rule_out_a_solution, answers);
                let Entry { number, result } = entry;
                if number == 1 {
                    answers.text.extend(table::HEADER.bytes());
                }
                match result {
                    Ok(puzzle) => {
                        let solved = solved.next().expect("each puzzle has an answer");
                        table::write_solved(
                            number,
                            &solved,
                            &output::note(&puzzle),
                            &mut answers.text,
                        )
                    }
                    Err(problem) => table::write_unreadable(number, &problem, &mut answers.text),
                }
            }
        },
    )
}

fn solve_all_with(entries: &[Entry], solver: SolverKind) -> Vec<Solved> {
    match classic_clues(entries) {
        Some(clues) if solver == SolverKind::Fast => service::solve_all(&clues),
        _ => puzzles_of(entries).map(|read| read.to_puzzle().solve_with(solver)).collect(),
    }
}

fn count_all(entries: &[Entry], limit: u64) -> Vec<Counted> {
    let counts = match classic_clues(entries) {
        Some(clues) => service::count_all(&clues, limit),
        None => puzzles_of(entries).map(|read| read.to_puzzle().count(limit)).collect(),
    };
    counts.expect("the flag is at least 1")
}

/// Returns the puzzles of the entries that could be read.
fn puzzles_of(entries: &[Entry]) -> impl Iterator<Item = &ReadPuzzle> {
    entries.iter().flat_map(|entry| &entry.result)
}

/// Returns the puzzles' clues if all are classic, since those are quicker to search together.
fn classic_clues(entries: &[Entry]) -> Option<Vec<Grid>> {
    let mut clues = Vec::with_capacity(entries.len());
    for puzzle in puzzles_of(entries) {
        clues.push(puzzle.rules.is_classic().then_some(puzzle.clues)?);
    }
    Some(clues)
}

/// Says on standard error what an answer leaves out: an unreadable entry, rules in prose, or a
/// player's marks.
fn remark_on(entry: &Entry, marks_matter: MarksMatter, answers: &mut Answers) {
    let puzzle = match &entry.result {
        Ok(puzzle) => puzzle,
        Err(problem) => return answers.fail(problem.clone()),
    };
    if let Some(prose) = &puzzle.prose {
        answers.warn(words::reading::prose_ignored(entry.number, prose));
    }
    if puzzle.marks.as_ref().is_some_and(|marks| marks_matter(&puzzle.to_puzzle(), marks)) {
        answers.warn(words::reading::marks_ignored(entry.number));
    }
}
