//! Runs `sudoku scan`, which prints the puzzle in each picture file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::{Value, json};

use super::decoding::decoded;
use super::pipeline::{Answers, Pipeline};
use crate::engine::Notes;
use crate::formats;
use crate::service::{self, solver_for_pictures};
use crate::vision::{self, Reading, Refusal};
use crate::words::pictures::{self, MOST_BYTES};
use crate::words::short_list;

pub fn scan(
    pipeline: Pipeline,
    files: Vec<PathBuf>,
    grid: Option<NonZeroUsize>,
    as_json: bool,
) -> ExitCode {
    pipeline.run(
        move |feed| {
            for file in files {
                feed.push(file);
            }
        },
        move |file, answers| {
            let name = match file.to_str() {
                Some("-") => "standard input".into(),
                _ => file.display().to_string(),
            };
            match read(&file, grid) {
                Ok(reading) => write(&name, &reading, as_json, answers),
                Err(problem) => answers.fail(format!("{name}: {problem}")),
            }
        },
    )
}

/// A classic puzzle is printed as its clues, and any other as a record with the player's marks.
fn write(name: &str, reading: &Reading, as_json: bool, answers: &mut Answers) {
    let Reading { puzzle, marks, doubts, has_unread_notes, .. } = reading;
    let line = if as_json {
        json_of(name, reading).to_string()
    } else if puzzle.rules().is_classic() {
        puzzle.clues().to_string()
    } else {
        formats::record::write(puzzle, marks)
    };
    answers.text.extend((line + "\n").bytes());
    if !as_json && !doubts.cells().is_empty() {
        answers.warn(format!("{name}: unsure of {}", short_list(doubts.cells())));
    }
    if !as_json && *has_unread_notes && !puzzle.rules().is_classic() {
        answers.warn(format!("{name}: the notes could not be read"));
    }
}

fn json_of(name: &str, Reading { puzzle, marks, doubts, has_unread_notes, .. }: &Reading) -> Value {
    let (clues, small) = (puzzle.clues(), marks.shown(puzzle));
    let mut answer = json!({
        "kind": "scanned", "file": name, "puzzle": clues, "digits": marks.digits.resized(*clues),
        "unsure": doubts.cells(), "verdict": puzzle.solve().verdict
    });
    if *has_unread_notes {
        answer["notes_unread"] = true.into();
    } else if small != Notes::EMPTY {
        answer["notes"] = small.texts(clues.cells()).into();
    }
    service::with_rules(answer, puzzle.rules())
}

fn read(file: &Path, grid: Option<NonZeroUsize>) -> Result<Reading, String> {
    let bytes = bytes_of(file).map_err(|error| error.to_string())?;
    let scan = |corners| {
        let picture = decoded(&bytes).map_err(|error| error.to_string())?;
        Ok::<_, String>(vision::scan(picture, corners, solver_for_pictures))
    };
    let index = grid.map(|number| number.get() - 1);
    let outcome = match scan(None)? {
        Err(Refusal::SeveralGrids(grids)) => match index.and_then(|index| grids.get(index)) {
            Some(&corners) => scan(Some(corners))?,
            None => {
                return Err(format!(
                    "This picture has {0} grids. Choose one with --grid 1 to {0}.",
                    grids.len()
                ));
            }
        },
        Ok(_) if index > Some(0) => return Err("Only one grid stands out in this picture.".into()),
        outcome => outcome,
    };
    Ok(outcome.map_err(|refusal| pictures::refusal(&refusal))?.reading)
}

/// Reads a file up to one byte past the size limit, which is enough to tell that it is too large.
fn bytes_of(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = match file.to_str() {
        Some("-") if io::stdin().is_terminal() => {
            return Err(io::Error::other("name a picture file"));
        }
        Some("-") => Box::new(io::stdin().lock()),
        _ => Box::new(File::open(file)?),
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
