//! Tests that any collection reads back exactly, and that damage neither invents a puzzle nor hides
//! the loss of one.

use fastrand::Rng;

use super::layouts::{layouts, puzzles};
use super::read_text;
use crate::engine::Marks;
use crate::engine::solvers::FastSolver;
use crate::engine::{Grid, Rules};
use crate::formats::{self, Cause, Format, Headings, Input, ReadError, ReadResult};

fn grids(results: &[ReadResult]) -> Vec<Grid> {
    results.iter().flatten().map(|puzzle| puzzle.clues).collect()
}

#[test]
fn any_collection_reads_back_exactly() {
    for layout in layouts() {
        for seed in 0..60 {
            let random = &mut Rng::with_seed(seed);
            let puzzles = puzzles(random.usize(1..=30), random);
            let (text, _) = layout.write(&puzzles);
            let read: Result<Vec<Grid>, _> =
                read_text(&text).map(|result| result.map(|puzzle| puzzle.clues)).collect();
            assert_eq!(read, Ok(puzzles), "{}, seed {seed}:\n{text}", layout.name);
        }
    }
}

#[test]
fn a_collection_of_many_windows_reads_back_exactly() {
    let puzzles = puzzles(1000, &mut Rng::with_seed(1));
    for layout in layouts() {
        let results: Vec<ReadResult> = read_text(&layout.write(&puzzles).0).collect();
        assert!(results.len() == 1000 && grids(&results) == puzzles, "{}", layout.name);
    }
}

/// Makes one random edit. Returns the new text, and whether the edit cut the text short.
fn damaged(text: &str, random: &mut Rng) -> (String, bool) {
    let at = random.usize(..text.len());
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[at..].find('\n').map_or(text.len(), |newline| at + newline + 1);
    // Only rows are deleted or doubled, since a line with a whole puzzle or a title leaves no trace
    // when it goes.
    let is_row = end - start < 60 && !text[start..end].contains(['G', 'M', 'N', '#']);
    let symbol = char::from(*random.choice(b"0159.,;- \nq|[]").unwrap());
    let edited = match random.u8(..5) {
        0 => return (text[..at].into(), true),
        1 if is_row => [&text[..start], &text[end..]].concat(),
        2 if is_row => [&text[..end], &text[start..]].concat(),
        3 => format!("{}{symbol}{}", &text[..at], &text[at..]),
        _ => [&text[..at], &text[at + 1..]].concat(),
    };
    (edited, false)
}

#[test]
fn after_one_edit_each_puzzle_is_right_or_reported() {
    for layout in layouts() {
        for seed in 0..300 {
            let random = &mut Rng::with_seed(seed);
            let mut puzzles = puzzles(random.usize(3..=12), random);
            let (text, starts) = layout.write(&puzzles);
            let (text, is_cut) = damaged(&text, random);
            // The first few characters of a puzzle cannot be told from anything else.
            let begun =
                |margin| starts.iter().filter(|&&start| start + margin <= text.len()).count();
            let owed = if is_cut {
                begun(if text.contains('<') { 400 } else { 60 })
            } else {
                puzzles.len()
            };
            puzzles.truncate(if is_cut { begun(0) } else { owed });
            let results: Vec<ReadResult> = read_text(&text).collect();
            let read = grids(&results);
            // An edit within a field can leave a well-formed grid.
            let is_like = |one: &Grid, other: &Grid| one.differences(other).len() <= 1;
            let mut strangers =
                read.iter().filter(|grid| !puzzles.iter().any(|puzzle| is_like(grid, puzzle)));
            // A doubled row beside an empty one can read as a margin and a wrong grid. That is
            // allowed once, if the grid has a duplicate to show it.
            let is_invented =
                strangers.next().is_some_and(|grid| !Rules::classic().has_conflict(grid))
                    || strangers.next().is_some();
            let lost = owed.saturating_sub(read.len());
            let is_silent = lost > 0 && read.len() == results.len();
            let has_merged_lines =
                layout.name.contains("li") && text.lines().any(|line| line.len() > 160);
            let most_lost = if layout.is_gapless { 4 } else { 1 + usize::from(has_merged_lines) };
            assert!(
                !is_invented && !is_silent && lost <= most_lost,
                "{}, seed {seed}:\n{text}\n{results:?}",
                layout.name
            );
        }
    }
}

#[test]
fn a_row_missing_from_nine_thousand_costs_only_the_puzzles_around_it() {
    let puzzles = puzzles(1000, &mut Rng::with_seed(2));
    let text: String =
        puzzles.iter().map(|puzzle| Format::Sdk.write(puzzle, &Marks::NONE)).collect();
    for missing in (0..9000).step_by(187) {
        let text = [&text[..missing * 10], &text[missing * 10 + 10..]].concat();
        let results: Vec<ReadResult> = read_text(&text).collect();
        let place = results.iter().position(Result::is_err).unwrap();
        let after = grids(&results[place..]);
        assert_eq!(grids(&results[..place]), puzzles[..place]);
        assert_eq!(after, puzzles[1000 - after.len()..]);
        assert!(results.len() == place + 1 + after.len() && results.len() > 996, "{missing}");
        assert_eq!(results[place].as_ref().unwrap_err().line, Some(place as u64 * 9 + 1));
    }
}

#[test]
fn a_pause_brings_out_each_complete_puzzle_and_changes_none() {
    let puzzles = puzzles(5, &mut Rng::with_seed(3));
    for layout in layouts().iter().filter(|layout| layout.write(&puzzles).0.ends_with('\n')) {
        let (text, starts) = layout.write(&puzzles);
        let mut inputs = [Input::Text(text[..starts[3]].into()), Input::Pause].into_iter();
        let mut early = formats::read(
            std::iter::from_fn(|| Some(inputs.next().expect(layout.name))),
            &FastSolver,
            Headings::Heeded,
        );
        assert!(puzzles[..3].iter().all(|&puzzle| early.next().unwrap().unwrap().clues == puzzle));

        let pieces = [&text[..starts[3]], &text[starts[3]..]];
        let inputs = pieces.into_iter().flat_map(|piece| [Input::Text(piece.into()), Input::Pause]);
        assert_eq!(
            grids(&formats::read(inputs, &FastSolver, Headings::Heeded).collect::<Vec<_>>()),
            puzzles,
            "{}",
            layout.name
        );
    }
}

#[test]
fn a_block_over_the_limit_is_refused_and_costs_nothing_else() {
    let puzzles = puzzles(2, &mut Rng::with_seed(4));
    for between in ["\n", " "] {
        let endless = "1.".repeat(formats::BLOCK_LIMIT * 2);
        let text = [puzzles[0].to_string(), endless, puzzles[1].to_string()].join(between);
        let results: Vec<ReadResult> = read_text(&text).collect();
        assert!(matches!(results[..], [_, Err(ReadError { cause: Cause::TooLong, .. }), _]));
        assert_eq!(grids(&results), puzzles);
    }
}

#[test]
fn a_line_over_the_limit_is_read_in_parts() {
    let puzzles = puzzles(14_000, &mut Rng::with_seed(5));
    for layout in
        layouts().iter().filter(|layout| ["json", "records", "strings"].contains(&layout.name))
    {
        let results: Vec<ReadResult> = read_text(&layout.write(&puzzles).0).collect();
        assert!(results.len() == puzzles.len() && grids(&results) == puzzles, "{}", layout.name);
    }
}
