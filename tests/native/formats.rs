//! Tests that the command reads puzzles in the formats that people use, and names the cause when it
//! cannot.

use crate::support::command::sudoku;
use crate::support::*;

/// A puzzle whose first row and last column are empty, which is what trips readers up.
const EDGY: &str =
    ".........34...........91.....7.8.96.6.........38.7.2.....62....1......7..6...832.";

/// Returns the grid's rows, each with `blank` for a blank and `between` between its cells.
pub fn rows(grid: &str, blank: &str, between: &str) -> Vec<String> {
    let cell = |byte: &u8| if *byte == b'.' { blank.into() } else { char::from(*byte).to_string() };
    grid.as_bytes()
        .chunks(9)
        .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(between))
        .collect()
}

pub fn lines(rows: &[String], before: &str, after: &str) -> String {
    rows.iter().map(|row| format!("{before}{row}{after}\n")).collect()
}

pub fn numbered(rows: &[String], label: impl Fn(usize) -> String) -> String {
    rows.iter().enumerate().map(|(index, row)| format!("{}{row}\n", label(index))).collect()
}

fn table<T>(cells: &[T], width: usize, write: impl Fn(&T) -> String) -> String {
    let row = |row: &[T]| row.iter().map(|cell| format!("<td>{}</td>", write(cell))).collect();
    format!(
        "<table>{}</table>",
        lines(&cells.chunks(width).map(row).collect::<Vec<_>>(), "<tr>", "</tr>")
    )
}

pub fn web_table(grid: &str, write: impl Fn(&str) -> String) -> String {
    table(grid.as_bytes(), 9, |&cell| write(&char::from(cell).to_string()))
}

fn nested_tables(grid: &str) -> String {
    table(&[0, 3, 6, 27, 30, 33, 54, 57, 60], 3, |corner| {
        let cells = [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|offset| &grid[corner + offset..][..1]);
        table(&cells, 3, |cell| cell.replace('.', ""))
    })
}

fn shapes(grid: &str) -> Vec<String> {
    let (dots, zeros) = (rows(grid, ".", ""), grid.replace('.', "0"));
    let (csv, markdown) = (rows(grid, "", ","), lines(&rows(grid, " ", " | "), "| ", " |"));
    let rule = format!("|{}\n", ":-:|".repeat(9));
    let dashes = rows(grid, "-", "");
    let packed: String = zeros.chars().flat_map(|digit| ['0', digit]).collect();
    vec![
        format!("Puzzle 12 of 25.12.2026 (rated 3.4): {grid} by example.com"),
        format!("da39a3ee5e6b4b0d3255bfef95601890afd80709 {zeros} 1.2"),
        format!("{zeros},{HARD_SOLUTION}"),
        format!("# a comment\n{grid}\n\nSent from my phone"),
        dots.join(" "),
        dots.join("/"),
        rows(grid, "0", " ").join(" "),
        csv.join(","),
        format!("2026-12-25\n{}4.5\n", lines(&dots, "", "")),
        format!("1.12.2026\n{}", lines(&dots, "", "")),
        format!("On 1 May, Sam wrote:\n{}> Thanks", lines(&rows(grid, ".", " "), "> > ", "")),
        format!("[code]{}[/code]", dots.join("\n")),
        format!("Source: https://example.com/p/17\n```\n{}```", lines(&dots, "", "")),
        dots.join("\n\n"),
        dots.join("\n").replace("...", "…"),
        dashes.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n---------\n"),
        lines(&rows(grid, " ", ""), "", ""),
        format!(
            "  1 2 3 4 5 6 7 8 9\n{}",
            numbered(&rows(grid, "·", " "), |at| format!("{} ", at + 1))
        ),
        numbered(&dots, |at| format!("Row {}: ", at + 1)),
        numbered(&dots, |at| format!("{}. ", at + 1)),
        numbered(&dots, |at| format!("{}) ", at + 1)),
        lines(&dots, "- ", ""),
        format!("/*\n{} */", lines(&dots, " * ", "")),
        lines(&rows(grid, "o", ""), "", ""),
        format!("The puzzle is {zeros}."),
        format!("The puzzle is {grid}."),
        format!("Can anyone solve **{grid}**?"),
        format!("**{}**", grid.replace('.', "*")),
        format!("Try https://hyperskill.example/#p={zeros}, it is hard."),
        format!("[{zeros}](https://example.com/?p={zeros})"),
        format!("#12 {grid}"),
        grid.replace('.', "e"),
        lines(&rows(grid, "#", ""), "", ""),
        lines(&rows(grid, "*", ","), "", ";"),
        format!("{}\n{}", &grid[..72], &grid[72..]),
        dots.chunks(3).map(<[_]>::concat).collect::<Vec<_>>().join("\n"),
        numbered(&dots, |_| String::new()).replacen('\n', "  <-- stuck here\n", 2),
        format!("Help!\n{grid}\n\nOr as a grid:\n{}", dots.join("\n")),
        format!("> {grid}\n\nI get stuck on this:\n{grid}"),
        format!("{}\n\n{}", rows(HARD_SOLUTION, "", "").join("\n"), dots.join("\n")),
        format!("{}--\nSam\n020 7946 0958\n12.03.2024 10:15\n100000000", lines(&dots, "", "")),
        format!("{{\"name\": \"Killer instinct\", \"cages\": [], \"grid\": \"{grid}\"}}"),
        format!(
            "start = array2d(1..9, 1..9, [\n% 7\n{}]);",
            lines(&rows(grid, "_", ", "), "", ",")
        ),
        format!("<td><pre class=\"post\">{}</pre></td>", dots.join("\n")),
        web_table(grid, |cell| cell.replace('.', "")),
        web_table(grid, |cell| format!("\n<div\n><p>{}</p></div>", cell.replace('.', "&nbsp;"))),
        web_table(grid, |cell| format!("<input value='{}'>", cell.replace('.', ""))),
        nested_tables(grid),
        format!("|{}\n{rule}{markdown}", "   |".repeat(9)),
        format!("| A | B | C | D | E | F | G | H | I |\n{rule}{markdown}"),
        markdown.replacen('\n', &format!("\n{rule}"), 1),
        format!("sep=;\n{}", lines(&rows(grid, "\"\"", ";"), "", "")),
        format!("Monday 5,,,,,,,,\n{}", lines(&csv, "", "")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", numbered(&csv, |at| format!("{at},"))),
        lines(&rows(grid, "", "\t"), "", ""),
        lines(&rows(grid, "0", ".00e+00,"), "", ".00e+00"),
        format!("array([{}])", lines(&rows(grid, "0", ", "), "[", "],")),
        format!("[{}]", lines(&rows(grid, "0", ". "), " [", ".]")),
        format!("int grid[9][9] = {{\n{}}};", lines(&rows(grid, "0", ","), "{", "},")),
        format!("[{}]", rows(grid, "None", ",\n").join(",\n")),
        format!("{{\"size\": 9, \"rows\": {dots:?}}}"),
        format!("{{\n \"puzzle\": \"{grid}\",\n \"solution\": \"{HARD_SOLUTION}\"\n}}"),
        format!("{}\nSolution:\n{}", dots.join("\n"), rows(HARD_SOLUTION, "", "").join("\n")),
        format!(
            "[State]\n{}[Puzzle]\n{}",
            lines(&rows(HARD_SOLUTION, "", ""), "", ""),
            dots.join("\n")
        ),
        format!(":0000:x:{}:::", grid.replacen('.', "+7", 1)),
        format!("See <https://example.com/2026.12/solver/#p={grid}>"),
        format!("https://example.com/?bd=S9B{packed}"),
        format!("https://example.com/?id=42&board={}", grid.replace('.', "%2E")),
    ]
}

/// Returns a text's bytes as Unix, an old Mac, Excel and Windows would save them.
fn resaved(text: &str) -> [Vec<u8>; 5] {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        text.replace('\n', "\r").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}

pub fn assert_reads(bytes: &[u8], grids: &[&str]) {
    let run = sudoku(&["convert"], bytes);
    let read: Vec<&str> = run.out.lines().collect();
    let text = String::from_utf8_lossy(bytes);
    assert_eq!((&read[..], run.status), (grids, 0), "\n{text}\n{}", run.errors);
}

pub fn assert_refuses(text: impl AsRef<[u8]>, cause: &str) {
    let run = sudoku(&["convert"], &text);
    assert_eq!((run.status, &run.out[..]), (1, ""), "\n{}", String::from_utf8_lossy(text.as_ref()));
    assert!(run.errors.contains(cause), "expected “{cause}”, got {}", run.errors);
}

#[test]
fn ordinary_shapes_are_read_however_they_were_saved() {
    for grid in [HARD, EDGY] {
        for bytes in shapes(grid).iter().flat_map(|text| resaved(text)) {
            assert_reads(&bytes, &[grid]);
        }
    }
}

#[test]
fn an_undecodable_byte_is_an_unknown_symbol_and_nul_is_invisible() {
    let latin = |text: String| text.chars().map(|symbol| symbol as u8).collect::<Vec<_>>();
    for text in [
        HARD.replace('.', "·"),
        format!("\u{93}{HARD}\u{94}"),
        format!("Grille n° 5\n{}", lines(&rows(HARD, "·", " "), "", "")),
        lines(&rows(HARD, ".", "\u{A0}"), "", ""),
        lines(&rows(HARD, ".", ""), "", "").replace("...", "\u{85}"),
        lines(&rows(HARD, "", "\t"), "", "\r").chars().flat_map(|symbol| [symbol, '\0']).collect(),
    ] {
        assert_reads(&latin(text), &[HARD]);
    }
}

#[test]
fn a_solution_or_a_repeat_stays_a_puzzle_in_a_plain_list() {
    let grids = [HARD, HARD, HARD_SOLUTION, HARD];
    assert_reads(format!("Some of my puzzles\n{}", grids.join("\n")).as_bytes(), &grids);
    let titled = |number| format!("Grid {number}\n{}", lines(&rows(HARD, ".", ""), "", ""));
    assert_reads((titled(1) + &titled(2)).as_bytes(), &[HARD, HARD]);
}

#[test]
fn damage_is_one_problem_and_costs_no_neighbour() {
    let block = |grid, range: std::ops::Range<usize>| lines(&rows(grid, ".", "")[range], "", "");
    let record = |extra: &str, grid: &str| format!("{{\"grid\": \"{grid}\"{extra}}}\n");
    let blocks = |middle: String| [block(HARD, 0..9), middle, block(EASY, 0..9)].join("\n");
    let records = |middle: String| [record("", HARD), middle, record("", EASY)].concat();
    for (text, problems) in [
        (blocks(block(EDGY, 1..9)), &["line 11: 8 rows, not 9"][..]),
        (
            blocks(block(HARD, 0..3) + "\n" + &block(EASY, 3..9)),
            &["line 11: 3 rows, not 9", "line 15: 6 rows, not 9"],
        ),
        (records(record("", EDGY)[..60].to_owned() + "\n"), &["line 2: 50 cells, not 81"]),
        (records(record(", \"type\": \"killer\"", EDGY)), &["line 2: it may carry variant"]),
        (records(record(", \"cages\": [{\"sum\": 9}]", EDGY)), &["line 2: it may carry variant"]),
    ] {
        let run = sudoku(&["convert"], &text);
        assert_eq!((run.status, run.out), (1, format!("{HARD}\n{EASY}\n")), "{text}");
        assert_eq!(run.errors.lines().count(), problems.len(), "{}", run.errors);
        assert!(problems.iter().all(|problem| run.errors.contains(problem)), "{}", run.errors);
    }
}

#[test]
fn a_sheets_margins_are_dropped_only_where_the_grid_has_one_place_to_be() {
    let with_margins =
        |grid| format!(",,,,,,,,,,\n{},,,,,,,,,,\n", lines(&rows(grid, "", ","), ",", ","));
    assert_reads(with_margins(HARD).as_bytes(), &[HARD]);
    assert_refuses(with_margins(&padded("....5")), "unclear where the grid starts");
}

#[test]
fn collections_are_read_in_order() {
    let grids = [HARD, EDGY, EASY];
    let each = |write: &dyn Fn(&str) -> String| grids.map(write).concat();
    for text in [
        format!("{grids:?}"),
        format!("{grids:#?}"),
        format!("<games>\n{}</games>", each(&|grid| format!("<game data=\"{grid}\"/>\n"))),
        each(&|grid| format!("Another one\n{grid}\n")),
        each(&|grid| format!("Grid 01\n{}", lines(&rows(grid, "0", ""), "", ""))),
        each(&|grid| lines(&rows(grid, ".", ""), "", "")),
    ] {
        assert_reads(text.as_bytes(), &grids);
    }
}

#[test]
fn every_written_format_reads_back_the_same() {
    let (empty, sparse) = (padded(""), padded("....5"));
    let grids = [HARD, EASY, HARD_SOLUTION, &empty, EDGY, &sparse, &padded("123456789")];
    for format in ["line", "grid", "csv", "json", "sdk"] {
        let write = |grids: &[&str]| sudoku(&["convert", "--to", format], grids.join("\n")).out;
        assert_reads(write(&grids).as_bytes(), &grids);
        for grid in grids.iter() {
            assert_reads(write(&[grid]).as_bytes(), &[grid]);
        }
    }
}

#[test]
fn broken_input_is_refused_with_its_cause_and_place() {
    let changed = |mut rows: Vec<String>, row: &str| {
        rows[3] = row.into();
        rows.join("\n")
    };
    assert_refuses(changed(rows(HARD, ".", ""), "..7.8.96"), "line 4: row 4 has 8 cells");
    assert_refuses(changed(rows(HARD, ".", ""), "..7.8.9b."), "row 4, column 8 holds b");
    assert_refuses(changed(rows(HARD, ".", " "), ". . 7 . 8 . 96 ."), "row 4 has 8 cells");
    assert_refuses(changed(rows(HARD, "", ","), ",,7,,8,9,6,"), "row 4 has 8 cells");
    assert_refuses(changed(rows(HARD, "", ","), ",,7,,18,,9,6,"), "row 4, column 5 holds 18");
    assert_refuses(rows(HARD, ".", "")[1..].join("\n"), "8 rows, not 9");
    assert_refuses(format!("Title\n---------\n{}", rows(HARD, ".", "")[1..].join("\n")), "8 rows");
    assert_refuses(format!("{} 4", &HARD[1..]), "80 cells, not 81");
    assert_refuses(format!("{},{HARD_SOLUTION}", &HARD[1..]), "80 cells, not 81");
    assert_refuses(format!("It is {}.", HARD[1..].replace('.', "0")), "80 cells, not 81");
    assert_refuses(HARD.repeat(9), "729 cells");
    assert_refuses("1..45\n.2...\n..3..\n4..1.\n5...1", "5 by 5, only 9 by 9");
    assert_refuses(format!("[{}]", rows(HARD, "-1", ",").join(",").replace('9', "0")), "0 to 8");
    assert_refuses("https://example.com/s/4Fz1", "does not hold the puzzle");
    assert_refuses(format!("https://example.com/jigsaw.htm?bd={HARD}"), "variant");
    assert_refuses(format!("https://example.com/ColourSudoku.htm?bd={HARD}"), "variant");
    assert_refuses(format!("{HARD}."), "82 cells, not 81");
    assert_refuses("SCv7_32_f2eaajab", "variant");
    assert_refuses(
        format!("{{\"cages\": 1, \"grid\": [{}]}}", rows(HARD, "0", ",").join(",")),
        "variant",
    );
    assert_refuses(format!("#p={HARD}&n=12"), "damaged");
    let starts: [&[u8]; 5] = [
        b"PK\x03\x04",
        b"\x89PNG\r\n",
        b"\xFF\xD8\xFF\xE0\0\x10JFIF",
        b"\xD0\xCF\x11\xE0",
        b"\x1F\x8B\x08",
    ];
    for start in starts {
        assert_refuses([start, b"\n", &HARD.as_bytes()[1..]].concat(), "not a text file");
    }
    assert_refuses("", "no puzzle found");
}

/// Checks the files that a folder's `expected.tsv` lists. Each line there has a file, its grids,
/// and the cause of any problem.
fn assert_folder_reads(name: &str) {
    let folder = corpus::path(name);
    for line in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines() {
        let [name, grids, cause] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        for bytes in resaved(&std::fs::read_to_string(folder.join(name)).unwrap()) {
            let run = sudoku(&["convert"], bytes);
            let (records, read): (Vec<_>, Vec<_>) =
                run.out.lines().partition(|line| line.starts_with('{'));
            assert_eq!(read.join(" "), grids, "{name}");
            // A variant may be read with its rules instead of being refused.
            assert!(records.is_empty() || cause == "variant", "{name}");
            let cause = if records.is_empty() { cause } else { "" };
            assert_eq!(run.status, i32::from(!cause.is_empty()), "{name}: {}", run.errors);
            assert!(run.errors.contains(cause), "{name}: {}", run.errors);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_files_that_were_once_misread_are_read_as_expected() {
    assert_folder_reads("formats/misread");
}

#[test]
#[ignore = "needs the corpus"]
fn the_reported_files_are_read_as_expected() {
    assert_folder_reads("formats/reported");
    let folder = corpus::path("formats/reported");
    let run = sudoku(&["solve"], std::fs::read(folder.join("marks-only.txt")).unwrap());
    assert!(run.status == 0 && run.errors.contains("only the clues are used"), "{}", run.errors);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_files_are_read_as_expected() {
    let folder = corpus::path("formats");
    for line in std::fs::read_to_string(folder.join("expected.tsv")).unwrap().lines() {
        let (name, expected) = line.split_once('\t').unwrap();
        let bytes = std::fs::read(folder.join(name)).unwrap();
        let mut versions = vec![bytes.clone()];
        versions.extend(
            String::from_utf8(bytes).iter().flat_map(|text| resaved(&text.replace('\r', ""))),
        );
        for bytes in versions {
            match expected.strip_prefix("refuse: ") {
                Some(cause) => assert_refuses(bytes, cause),
                None => assert_reads(&bytes, &expected.split(' ').collect::<Vec<_>>()),
            }
        }
    }
}
