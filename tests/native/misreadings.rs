//! Tests texts that are easy to misread, to read in part, or to skip without a warning.

use crate::formats::{assert_reads, assert_refuses, lines, numbered, rows, web_table};
use crate::support::command::sudoku;
use crate::support::*;

/// A jigsaw's map. Its regions are the boxes, except that two cells have changed sides.
const MAP: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn block(grid: &str) -> String {
    lines(&rows(grid, ".", ""), "", "")
}

fn in_groups(grid: &str) -> String {
    rows(grid, ".", "").join(" ")
}

fn array(grid: &str) -> String {
    format!("[[{}]]", rows(grid, "0", ",").join("],["))
}

fn with_symbols(grid: &str, symbols: &str) -> String {
    let symbol = |digit: char| symbols.chars().nth(digit.to_digit(10)? as usize - 1);
    grid.chars().map(|cell| symbol(cell).unwrap_or(cell)).collect()
}

/// Returns the last field of each row that `solve --table` prints.
fn notes(text: &str) -> Vec<String> {
    let table = sudoku(&["solve", "--table"], text).out;
    table.lines().skip(1).map(|row| row.splitn(5, ',').last().unwrap().into()).collect()
}

#[test]
fn the_table_reads_back_as_its_puzzles_and_titles() {
    let input = format!(
        "{HARD}\n=Monday, \"hard\"\n{EASY}\n{}\n{UNSOLVABLE}\n{UNSOLVABLE}\n{SEVERAL}\n{HARD_SOLUTION}",
        &HARD[1..]
    );
    let table = sudoku(&["solve", "--table"], input).out;
    let again = sudoku(&["solve", "--table"], &table);
    let [unreadable, marked] =
        ["line 4: 80 cells, not 81", "line 4: the table marks this puzzle as unreadable"];
    assert_eq!((again.status, again.out), (1, table.replace(unreadable, marked)));
    assert_eq!(table.lines().count(), 8);
    for separator in [";", "\t"] {
        let table = sudoku(&["solve", "--table"], [HARD, EASY].join("\n")).out;
        assert_reads(table.replace(',', separator).as_bytes(), &[HARD, EASY]);
    }
}

#[test]
fn a_rounded_puzzle_keeps_its_row() {
    for rounded in ["1.62E+79", "1,62E+79;7,16E+80", "2,1.6200003e+79,hard", "{\"grid\": 1.62e+79}"]
    {
        let notes = notes(&[HARD, rounded, EASY].join("\n"));
        assert!(
            notes.len() == 3 && notes[1].contains("line 2: a spreadsheet has rounded"),
            "{notes:?}"
        );
    }
    assert_reads(format!("There are 6.67E+21 grids\n{HARD},7.16E+80").as_bytes(), &[HARD]);
}

#[test]
fn no_heading_or_number_hides_a_puzzle() {
    for text in [
        format!("#1 {HARD}\n#2: {EASY}\n3 {SEVERAL}"),
        format!("{HARD}\n[Colours]\n{EASY}\n{SEVERAL}"),
        format!("{}[Colors]\n{}\n{}", block(HARD), block(EASY), block(SEVERAL)),
        format!("{}[Colours]\n{}\n{EASY}\n{SEVERAL}", block(HARD), block(&padded("11..2"))),
        format!("{HARD}\n[PencilMarks]\n{EASY}\n{SEVERAL}"),
    ] {
        assert_reads(text.as_bytes(), &[HARD, EASY, SEVERAL]);
    }
}

#[test]
fn a_puzzle_in_a_comment_is_passed_over_with_a_word() {
    let commented_rows = lines(&rows(EASY, ".", ""), "# ", "");
    for (text, line) in [
        (format!("# {EASY}\n{HARD}"), 1),
        (format!("{HARD}\n// {EASY}"), 2),
        (format!("{HARD}\n#{}", EASY.replace('.', "0")), 2),
        (format!("{HARD}\n{commented_rows}"), 2),
    ] {
        let run = sudoku(&["solve", "--table"], &text);
        let warning = format!("line {line}: a puzzle in a comment was passed over\n");
        assert!(run.errors.ends_with(&warning), "{text}\n{}", run.errors);
        assert!(run.status == 0 && run.out.starts_with("number,") && run.out.lines().count() == 2);
    }
    let run = sudoku(&["convert"], format!("# {HARD}\n{}# {HARD_SOLUTION}", block(HARD)));
    assert_eq!((run.out.trim(), &run.errors[..]), (HARD, ""));
}

#[test]
fn a_serial_number_is_no_damaged_puzzle() {
    for number in [
        "7731-05-220418-3-906",
        "77310522041839061254",
        "7731-0522-0418-3906",
        "773105220418390612547731052204183",
    ] {
        let record = format!("{{\"order\": \"{number}\", \"grid\": \"{HARD}\"}}");
        assert_reads(record.as_bytes(), &[HARD]);
        assert_reads(format!("{number}\n{HARD}").as_bytes(), &[HARD]);
    }
}

#[test]
fn digits_of_any_script_are_read() {
    for digits in ["۱۲۳۴۵۶۷۸۹", "١٢٣٤٥٦٧٨٩", "१२३४५६७८९", "๑๒๓๔๕๖๗๘๙"]
    {
        for text in [HARD.into(), block(HARD), lines(&rows(HARD, "", "،"), "\u{202B}", "")] {
            assert_reads(with_symbols(&text, digits).as_bytes(), &[HARD]);
        }
    }
}

#[test]
fn groups_are_read_among_words_and_emphasis() {
    let grouped = |size, separator| {
        let groups: Vec<&str> = (0..81).step_by(size).map(|at| &HARD[at..at + size]).collect();
        groups.join(separator)
    };
    for (size, separator) in [(9, " "), (3, " "), (27, " "), (1, " "), (9, "/"), (9, ", ")] {
        let groups = grouped(size, separator);
        for text in
            [format!("**{groups}**"), format!("Is `{groups}` hard?"), format!("7,{groups},hard")]
        {
            assert_reads(text.as_bytes(), &[HARD]);
        }
    }
    assert_refuses(format!("Is `{}` hard?", &in_groups(HARD)[1..]), "80 cells, not 81");
    let damaged = rules::with(&in_groups(HARD), 42, b'q');
    assert_refuses(format!("1,{damaged},unique,{},", in_groups(HARD_SOLUTION)), "nine groups");
}

#[test]
fn a_sheets_error_or_column_names_are_no_cells() {
    for (cell, error) in [(0, "#REF!"), (4, "#DIV/0!"), (36, "#NAME?")] {
        let grid = rules::with(&rules::with(HARD, 1, b'.'), cell, b'E');
        assert_refuses(
            lines(&rows(&grid, "", "\t"), "", "").replace('E', error),
            &format!("holds {error}"),
        );
    }
    let names = (1..=9).map(|column| format!("\"V{column}\"")).collect::<Vec<_>>().join(",");
    let sheet = rows(HARD, "NA", ",");
    let labelled = numbered(&sheet, |row| format!("\"{}\",", row + 1));
    assert_reads(format!("\"\",{names}\n{labelled}").as_bytes(), &[HARD]);
    assert_reads(format!("{names}\n{}", sheet.join("\n")).as_bytes(), &[HARD]);
    assert_refuses(format!("{names}\n{}", sheet[1..].join("\n")), "8 rows");
}

#[test]
fn a_variant_is_never_answered_as_a_classic_puzzle() {
    let zeros = SEVERAL.replace('.', "0");
    let mut texts = vec![
        format!("https://sudokupad.app/scf{zeros}*k"),
        format!("example.com/SudokuX.aspx?bd={zeros}"),
        format!("https://example.com/play?bd={zeros}&shape={MAP}"),
        format!("{{\"about\": \"Sudoku with diagonals\", \"grid\": {}}}", array(HARD)),
        format!("{{\"variant\": \"x\", \"grid\": {}}}", array(HARD)),
        format!("{{\"grid\": {}, \"shapes\": {}}}", array(HARD), array(MAP)),
        format!("{{\"clues\": \"{HARD}\", \"rules\": [{{\"kind\": \"even\", \"cells\": [4]}}]}}"),
        format!("Sudoku X\n{}", block(SEVERAL)),
        format!("Windoku 12: {SEVERAL}"),
        format!("{SEVERAL} {MAP}"),
    ];
    for symbols in ["123456789", "012345678", "ABCDEFGHI"] {
        let map = with_symbols(MAP, symbols);
        texts.extend([
            block(&map) + &block(SEVERAL),
            format!("{}\n{}", block(HARD), block(&map)),
            format!("{SEVERAL}\n{map}"),
            format!("{{\"grid\": \"{HARD}\", \"areas\": \"{map}\"}}"),
        ]);
    }
    for text in texts {
        assert_refuses(text, "variant");
    }
    let run = sudoku(&["convert"], [HARD, MAP, SEVERAL, EASY].map(block).join("\n"));
    assert_eq!((run.status, run.out), (1, format!("{HARD}\n{EASY}\n")));
    assert_reads(format!("Killer Sudoku\n{HARD}").as_bytes(), &[HARD]);
}

#[test]
fn overlapping_grids_make_no_puzzle() {
    let row = |at: usize, width: usize| HARD.repeat(2)[at * 5..][..width].to_owned();
    for widths in
        [vec![21; 21], [[18; 6].as_slice(), &[21; 3], &[9; 3], &[21; 3], &[18; 6]].concat()]
    {
        let rows: Vec<String> =
            widths.into_iter().enumerate().map(|(at, width)| row(at, width)).collect();
        assert_refuses(rows.join("\n"), "only a single 9 by 9 grid");
    }
}

#[test]
fn a_sites_code_is_read_with_or_without_its_address() {
    let figures: Vec<char> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let mut short: Vec<usize> = Vec::new();
    let mut gaps = String::new();
    for cell in HARD.chars() {
        match (cell.to_digit(10), short.last_mut()) {
            (None, Some(last)) if *last < 50 => *last += 10,
            (digit, _) => short.push(digit.unwrap_or(0) as usize),
        }
    }
    for run in HARD.as_bytes().chunk_by(|&one, &next| one == b'.' && next == b'.') {
        gaps.push(char::from(if run[0] == b'.' { b'f' + run.len() as u8 } else { run[0] }));
    }
    let short: String = short.into_iter().map(|value| figures[value]).collect();
    for (address, code) in [
        ("https://sudokuexchange.com/play/?s=", short.clone()),
        ("https://sudokupad.app/", format!("scf{short}")),
        ("https://sudokupad.app/", format!("scf{short}*tWaxwing*aMax")),
        ("https://puzz.link/p?", format!("sudoku/9/9/{gaps}")),
    ] {
        assert_reads(format!("{address}{code}").as_bytes(), &[HARD]);
        assert_reads(code.as_bytes(), &[HARD]);
    }
    assert_refuses("https://puzz.link/p?sudoku/6/6/g2zt", "6 by 6");
}

#[test]
fn words_on_a_puzzles_line_are_its_title() {
    for (line, title) in [
        (format!("Monday: {HARD}"), "\"Monday\""),
        (format!("{HARD} # Easter Monster"), "\"Easter Monster\""),
        (format!("My list\nPuzzle 12 {HARD}"), "\"Puzzle 12\""),
        (
            format!("id,name,grid\n7,\"Hard, they say\",{HARD},{HARD_SOLUTION}"),
            "\"Hard, they say\"",
        ),
        (format!("{HARD}\t2026-01-02"), "\"2026-01-02\""),
        (format!("Monday,easy\n{HARD}"), "\"Monday,easy\""),
        (format!("puzzle, solution\n{HARD},{HARD_SOLUTION}"), ""),
        (format!("unique {HARD}"), ""),
        (format!("0000183b305c {HARD} ED=1.2/1.2/1.2"), ""),
        (format!("{HARD} notes:415"), ""),
    ] {
        assert_eq!(notes(&line), [title], "{line}");
    }
    assert_reads(format!("Monday {HARD}\nTuesday {HARD}").as_bytes(), &[HARD, HARD]);
}

#[test]
fn a_file_that_is_no_text_gets_advice_that_fits_it() {
    let files: [(&[u8], &str); 9] = [
        (b"PK\x03\x04\x14\0\x06\0[Content_Types].xml", "save it as text or CSV"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "save it as text or CSV"),
        (b"PK\x03\x04\x14\0\x06\0puzzles.txt", "unpack it"),
        (b"\x1F\x8B\x08\0", "unpack it"),
        (b"%PDF-1.7", "screenshot"),
        (b"\x89PNG\r\n", "sudoku scan"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF", "sudoku scan"),
        (b"RIFF\x24\x01\0\0WEBPVP8 ", "sudoku scan"),
        (b"\0\0\0\x18ftypheic", "sudoku scan"),
    ];
    for (start, advice) in files {
        assert_refuses([start, b"\n", HARD.as_bytes()].concat(), advice);
    }
}

#[test]
fn a_web_tables_notes_are_no_clues() {
    let noted = web_table(HARD, |cell| format!("<sup>4</sup>{}", cell.replace('.', "")));
    assert_reads(noted.as_bytes(), &[HARD]);
    assert_refuses(web_table(HARD, |_| "<img src=\"digit.png\">".into()), "try a screenshot");
}
