//! Implements the rules of Sudoku once more, so that the tests share nothing with the engine.

use fastrand::Rng;

pub fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3))
}

pub fn fits(grid: &[u8], cell: usize, digit: u8) -> bool {
    (0..81).all(|other| grid[other] != digit || !sees(cell, other))
}

pub fn solves(solution: &str, puzzle: &str) -> bool {
    let (solution, puzzle) = (solution.as_bytes(), puzzle.as_bytes());
    (0..81).all(|cell| {
        let digit = solution[cell];
        matches!(digit, b'1'..=b'9')
            && (puzzle[cell] == digit || matches!(puzzle[cell], b'.' | b'0'))
            && fits(solution, cell, digit)
    })
}

pub fn with(grid: &str, cell: usize, character: u8) -> String {
    format!("{}{}{}", &grid[..cell], character as char, &grid[cell + 1..])
}

/// Returns the same puzzle with its digits renamed and its rows and columns reordered.
pub fn shuffled(grid: &str, random: &mut Rng) -> String {
    let mut order = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        random.shuffle(&mut bands);
        for band in bands.iter_mut() {
            random.shuffle(band);
        }
        bands.concat()
    };
    let (rows, columns) = (order(), order());
    let mut digits = *b"123456789";
    random.shuffle(&mut digits);
    let (down, across) = if random.bool() { (9, 1) } else { (1, 9) };
    (0..81)
        .map(|cell| match grid.as_bytes()[rows[cell / 9] * down + columns[cell % 9] * across] {
            digit @ b'1'..=b'9' => digits[usize::from(digit - b'1')] as char,
            _ => '.',
        })
        .collect()
}

/// Returns random clues with no duplicate.
pub fn scattered(clues: usize, random: &mut Rng) -> String {
    let mut grid = vec![b'.'; 81];
    let mut placed = 0;
    while placed < clues {
        let (cell, digit) = (random.usize(..81), random.u8(b'1'..=b'9'));
        if grid[cell] == b'.' && fits(&grid, cell, digit) {
            grid[cell] = digit;
            placed += 1;
        }
    }
    String::from_utf8(grid).unwrap()
}

/// Returns where a symmetric puzzle can have clues that are their own partner, and those clues. The
/// place is the "centre" for a half turn, or the "axis" for a left-right mirror. Other patterns
/// give `None`.
pub fn unpartnered_clues(puzzle: &str) -> Option<(&'static str, Vec<usize>)> {
    let is_clue = |cell: usize| puzzle.as_bytes()[cell] != b'.';
    let under = |image: fn(usize) -> usize| {
        let is_symmetric = (0..81).all(|cell| is_clue(cell) == is_clue(image(cell)));
        is_symmetric.then(|| (0..81).filter(|&cell| is_clue(cell) && image(cell) == cell).collect())
    };
    match under(|cell| 80 - cell) {
        Some(cells) => Some(("centre", cells)),
        None => Some(("axis", under(|cell| cell / 9 * 9 + 8 - cell % 9)?)),
    }
}
