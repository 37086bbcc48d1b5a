//! Decodes the compact codes in which other Sudoku sites write a puzzle.

use crate::engine::solvers::Solver;
use crate::engine::{Cell, Digit, DigitSet, Grid, MINIMUM_CLUES, Notes, Rule};
use crate::formats::soundness::has_a_solution;
use crate::formats::{Cause, ReadPuzzle, Shape, titles};

/// Reads the codes that have a distinctive prefix, and so can be recognised outside a link too.
pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    sudokuwiki(word.trim_end_matches('.'))
}

/// Reads the codes that can be recognised only by the key before them in a link, such as `?s=`.
pub fn in_link(address: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let after = |key: &str| {
        let is_at_start = |at: usize| at == 0 || address[..at].ends_with(['?', '&', '/', '=']);
        let (at, _) = address.match_indices(key).filter(|&(at, _)| is_at_start(at)).last()?;
        Some(&address[at + key.len()..])
    };
    let value = |key: &str| after(key).map(leading_code);
    let short = value("s=").and_then(digits_and_gaps);
    let plain = short.or_else(|| older_sudokuwiki(value("bd=")?));
    plain.map(Ok).or_else(|| sudokupad(after("scf")?)).or_else(|| puzz_link(after("sudoku/")?))
}

/// Reads a site's code that was pasted without its address.
pub fn without_address(word: &str, solver: &dyn Solver) -> Option<Result<ReadPuzzle, Cause>> {
    // Every code has at least one character for each clue, so a shorter word has too few clues.
    if word.len() < MINIMUM_CLUES {
        return None;
    }
    in_link(word).or_else(|| {
        // A checksum or a name can happen to decode to 81 cells, but hardly to a solvable puzzle.
        let code = word.trim_end_matches(['.', ',', '!', '?']);
        let puzzle = older_sudokuwiki(code).or_else(|| digits_and_gaps(code))?;
        (!puzzle.clues.has_too_few_clues() && has_a_solution(&puzzle.clues, solver))
            .then_some(Ok(puzzle))
    })
}

fn leading_code(text: &str) -> &str {
    text.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// Reads SudokuPad's short code. Options follow the cells, each after a `*`: `x` adds diagonals,
/// `w` adds windows, `t` starts a title and `a` starts an author.
fn sudokupad(text: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let code = leading_code(text);
    let mut puzzle = digits_and_gaps(code)?;
    let options = text[code.len()..].split(['?', '&', '#']).next().unwrap_or_default();
    let mut flags = String::new();
    for option in options.split('*').skip(1) {
        let text = option.trim_start_matches(['x', 'w']);
        flags += &option[..option.len() - text.len()];
        if let Some(title) = text.strip_prefix('t') {
            puzzle.title = titles::of_heading(title).unwrap_or_default();
        } else if let Some(other) =
            text.chars().next().filter(|&first| first != 'a' && first.is_alphanumeric())
        {
            return Some(Err(Cause::Unsupported(vec![format!("SudokuPad’s option {other}")])));
        }
    }
    let named = [('x', Rule::Diagonals), ('w', Rule::Windows)].into_iter();
    let extras = named.filter(|(flag, _)| flags.contains(*flag)).map(|(_, rule)| rule).collect();
    puzzle.rules = puzzle.rules.with_extras(extras).ok()?;
    Some(Ok(puzzle))
}

/// Reads puzz.link's code. The width and height come first. Then a digit is a clue, and `g` to `z`
/// stand for 1 to 20 blanks.
fn puzz_link(text: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let (width, rest) = text.split_once('/')?;
    let (height, cells) = rest.split_once('/')?;
    let size =
        width.parse().ok().filter(|size| width == height && [4, 6, 9, 16, 25].contains(size))?;
    if size != 9 {
        return Some(Err(Cause::Size(size)));
    }
    let mut values = Vec::new();
    for figure in leading_code(cells).bytes() {
        match figure {
            b'1'..=b'9' => values.push(figure - b'0'),
            b'g'..=b'z' => values.resize(values.len() + usize::from(figure - b'f'), 0),
            _ => return None,
        }
    }
    let count = values.len();
    let values = values.try_into().map_err(|_| Cause::CellCount(count));
    Some(values.map(|values| ReadPuzzle::new(Grid::from_values(values), Shape::Link)))
}

/// Reads SudokuWiki's code: a letter for the kind of puzzle, `9B`, and two base-36 characters for
/// each cell.
fn sudokuwiki(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let (kind, pairs) = (word.get(..1)?, word.get(1..)?.strip_prefix("9B")?);
    if pairs.len() < 40 || !pairs.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    if kind != "S" {
        return (pairs.len() >= 100).then_some(Err(Cause::Variant));
    }
    if pairs.len() != 162 {
        let cells = if pairs.len() > 162 { pairs.len().div_ceil(2) } else { pairs.len() / 2 };
        return Some(Err(Cause::CellCount(cells)));
    }
    let mut puzzle = ReadPuzzle::new(Grid::EMPTY, Shape::Link);
    let (mut digits, mut small) = (Grid::EMPTY, Notes::EMPTY);
    for cell in Cell::all() {
        let pair = &pairs[cell.index() * 2..][..2];
        match u16::from_str_radix(pair, 36).ok()? {
            clue @ 0..=9 => puzzle.clues.set(cell, Digit::new(clue as u8)),
            placed @ 10..=18 => digits.set(cell, Digit::new(placed as u8 - 9)),
            noted @ 19..=529 => small[cell] = DigitSet::from_bits(noted - 18),
            _ => return Some(Err(Cause::BadCell { cell, text: pair.into() })),
        }
    }
    puzzle.set_digits(digits);
    Some(Ok(puzzle.with_small_digits(small)))
}

/// Reads SudokuWiki's older code. Each cell is two base-32 characters, whose value is twice the bit
/// mask of its candidates, plus 1 for a clue.
pub fn older_sudokuwiki(pairs: &str) -> Option<ReadPuzzle> {
    if pairs.len() != 162 {
        return None;
    }
    let mut puzzle = ReadPuzzle::new(Grid::EMPTY, Shape::Link);
    let mut small = Notes::EMPTY;
    for cell in Cell::all() {
        let value = u16::from_str_radix(&pairs[cell.index() * 2..][..2], 32).ok()?;
        small[cell] = DigitSet::from_bits(value / 2);
        if value % 2 == 1 {
            let clue = small[cell].iter().next().filter(|_| small[cell].len() == 1)?;
            puzzle.clues.set(cell, Some(clue));
        }
    }
    puzzle.set_digits(small.singles());
    Some(puzzle.with_small_digits(small))
}

/// Reads the cells of Sudoku Exchange's and SudokuPad's codes. A base-62 character of value `n`
/// stands for the digit `n % 10`, followed by `n / 10` blanks.
fn digits_and_gaps(code: &str) -> Option<ReadPuzzle> {
    let mut values = Vec::new();
    for figure in code.chars().take(82) {
        let value = figure.to_digit(36)? as u8 + if figure.is_lowercase() { 26 } else { 0 };
        values.push(value % 10);
        values.resize(values.len() + usize::from(value / 10), 0);
    }
    Some(ReadPuzzle::new(Grid::from_values(values.try_into().ok()?), Shape::Link))
}
