//! Runs `sudoku scan`, which prints the puzzle in each picture file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::json;

use super::decoding::decoded;
use super::pipeline::{Answers, Pipeline};
use crate::service::{self, SOLVER_FOR_READERS};
use crate::vision::{self, ScannedGrid};
use crate::words::pictures::{self, MOST_BYTES};
use crate::words::short_list;

pub fn scan(pipeline: Pipeline, files: Vec<PathBuf>, as_json: bool) -> ExitCode {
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
            match read(&file) {
                Ok(scanned) => write(&name, scanned, as_json, answers),
                Err(problem) => answers.fail(format!("{name}: {problem}")),
            }
        },
    )
}

fn write(
    name: &str,
    ScannedGrid { clues, digits, unsure }: ScannedGrid,
    as_json: bool,
    answers: &mut Answers,
) {
    let line = if as_json {
        let verdict = service::solve(&clues).verdict;
        json!({
            "kind": "scanned", "file": name, "puzzle": clues, "digits": digits, "unsure": unsure,
            "verdict": verdict
        })
        .to_string()
    } else {
        clues.to_string()
    };
    answers.text.extend((line + "\n").bytes());
    if !as_json && !unsure.is_empty() {
        answers.warn(format!("{name}: unsure of {}", short_list(unsure)));
    }
}

fn read(file: &Path) -> Result<ScannedGrid, String> {
    let bytes = bytes_of(file).map_err(|error| error.to_string())?;
    let picture = decoded(&bytes).map_err(|error| error.to_string())?;
    Ok(vision::scan(picture, None, SOLVER_FOR_READERS).map_err(pictures::refusal)?.scanned)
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
