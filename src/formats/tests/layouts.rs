//! Makes random puzzles for the tests, and writes them in each layout that a collection can have.

use fastrand::Rng;

use crate::engine::solvers::{FastSolver, Solver};
use crate::engine::testing::grid;
use crate::engine::{Cell, Grid, Marks};
use crate::formats::soundness::has_one_solution;
use crate::formats::{Format, link};

const SOLVED: &str =
    "479853216281697543563142798157936824932784651846215379315428967624379185798561432";

/// Returns solvable puzzles of about 28 clues. One in three has an empty row.
pub fn puzzles(count: usize, random: &mut Rng) -> Vec<Grid> {
    let puzzle = |_| {
        let mut order = || {
            let mut bands = [0, 3, 6].map(|first| [first, first + 1, first + 2]);
            random.shuffle(&mut bands);
            for band in bands.iter_mut() {
                random.shuffle(band);
            }
            bands.concat()
        };
        let (rows, columns) = (order(), order());
        let empty_row = random.usize(..27);
        let mut puzzle = Grid::EMPTY;
        for cell in Cell::all().filter(|cell| cell.row() != empty_row && random.u8(..100) < 36) {
            puzzle.set(cell, grid(SOLVED).get(Cell::new(rows[cell.row()], columns[cell.column()])));
        }
        puzzle
    };
    (0..count).map(puzzle).collect()
}

/// Returns a puzzle with one solution, in which these cells are blank, and the solution.
pub fn proper_puzzle(is_blank: impl Fn(Cell) -> bool, random: &mut Rng) -> (Grid, Grid) {
    loop {
        let mut solution = [Grid::EMPTY];
        FastSolver.search(&puzzles(1, random)[0], 1, &mut solution);
        let mut puzzle = solution[0].only(Cell::all().filter(|&cell| !is_blank(cell)).collect());
        let mut cells: Vec<Cell> = Cell::all().collect();
        random.shuffle(&mut cells);
        for cell in cells {
            if puzzle.clue_count() > 28 && has_one_solution(&puzzle.with(cell, None), &FastSolver) {
                puzzle.set(cell, None);
            }
        }
        if has_one_solution(&puzzle, &FastSolver) {
            return (puzzle, solution[0]);
        }
    }
}

pub struct Layout {
    pub name: &'static str,
    write: fn(&Grid) -> String,
    /// The text before the first puzzle, between two puzzles, and after the last.
    around: [&'static str; 3],
    /// Whether only the count of rows shows where a grid starts.
    pub is_gapless: bool,
}

impl Layout {
    /// Returns the text, and the offset at which each puzzle starts in it.
    pub fn write(&self, puzzles: &[Grid]) -> (String, Vec<usize>) {
        let [before, between, after] = self.around;
        let (mut text, mut starts) = (String::new(), Vec::new());
        for puzzle in puzzles {
            text += if starts.is_empty() { before } else { between };
            starts.push(text.len());
            text += &(self.write)(puzzle);
        }
        (text + after, starts)
    }
}

pub fn rows(grid: &Grid, blank: &str, between: &str, [before, after]: [&str; 2]) -> String {
    let cell = |value: u8| if value == 0 { blank.into() } else { value.to_string() };
    grid.to_rows().map(|row| format!("{before}{}{after}", row.map(cell).join(between))).concat()
}

fn written(format: Format, grid: &Grid) -> String {
    format.write(grid, &Marks::NONE)
}

pub fn layouts() -> Vec<Layout> {
    let parted = |name, write, around| Layout { name, write, around, is_gapless: false };
    let gapless = |name, write, around| Layout { name, write, around, is_gapless: true };
    let csv: fn(&Grid) -> String = |grid| written(Format::Csv, grid);
    let sdk: fn(&Grid) -> String = |grid| written(Format::Sdk, grid);
    let json: fn(&Grid) -> String = |grid| written(Format::Json, grid).trim().into();
    vec![
        parted("lines", |grid| written(Format::Line, grid), ["", "", ""]),
        parted(
            "dated lines",
            |grid| format!("2026-01-02\n{grid}\n").replace('.', "0"),
            ["", "", ""],
        ),
        parted(
            "links",
            |grid| format!("https://example.com/{}\n", link::write(grid, &Marks::NONE)),
            [""; 3],
        ),
        parted("numbered lines", |grid| format!("#12 {grid}\n"), [""; 3]),
        parted(
            "lines in groups",
            |grid| format!("7,{},unique,,\n", rows(grid, ".", "", ["", " "]).trim()),
            [""; 3],
        ),
        parted("rows", sdk, ["", "\n", ""]),
        parted("titled rows", |grid| rows(grid, "0", "", ["", "\n"]), ["Grid 1\n", "Grid 2\n", ""]),
        parted("dashes", |grid| rows(grid, "-", "", ["", "\n"]), ["", "\n", ""]),
        parted("spaced rows", |grid| rows(grid, ".", " ", ["", "\r\n"]), ["", "\r\n", ""]),
        parted("borders", |grid| written(Format::Grid, grid), ["", "\n", ""]),
        parted("touching borders", |grid| written(Format::Grid, grid), ["", "", ""]),
        parted("sheets", csv, ["", "\n", ""]),
        parted("titled sheets", csv, ["Monday,,,,,,,,\n", "Next,,,,,,,,\n", ""]),
        parted("markdown", |grid| rows(grid, " ", " | ", ["| ", " |\n"]), ["", "\n", ""]),
        parted("json", json, ["[", ",", "]"]),
        parted("json lines", json, ["", "\n", "\n"]),
        parted("records", json, ["[{\"grid\":", "},{\"grid\":", "}]"]),
        parted("strings", |grid| format!("\"{grid}\""), ["[", ", ", "]"]),
        parted("flat arrays", |grid| format!("{:?}", grid.to_array()), ["[", ",\n", "]"]),
        parted("python", |grid| rows(grid, "0", ", ", [" [", "],\n"]), ["[\n", "]\n[\n", "]\n"]),
        parted(
            "web tables",
            |grid| rows(grid, "", "</td><td>", ["<tr><td>", "</td></tr>\n"]),
            ["<table>", "</table><table>", "</table>"],
        ),
        gapless("gapless rows", sdk, ["", "", ""]),
        gapless("gapless sheet", csv, ["", "", ""]),
        gapless("sheet with an empty row", csv, ["", ",,,,,,,,\n", ""]),
        gapless(
            "sheet with two",
            |grid| rows(grid, "", "\t", ["", "\n"]),
            ["", "\t\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\t\n", ""],
        ),
    ]
}
