//! The `sudoku` crate as a command that does what `sudoku solve FILE` does with one-line puzzles.

use std::io::{self, BufRead, BufReader, BufWriter, Write};

use sudoku::Sudoku;

fn main() -> io::Result<()> {
    let file = std::fs::File::open(std::env::args().nth(1).expect("a file"))?;
    let mut input = BufReader::with_capacity(1 << 16, file);
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let puzzle = Sudoku::from_str_line(line.trim_end()).expect("a grid");
        let mut first = [[0; 81]];
        let verdict =
            ["none ", "unique ", "multiple "][puzzle.solutions_up_to_buffer(&mut first, 2)];
        for part in [verdict.as_bytes(), &first[0].map(|digit| b'0' + digit), b"\n"] {
            out.write_all(part)?;
        }
        line.clear();
    }
    out.flush()
}
