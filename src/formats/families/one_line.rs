//! Finds the puzzles that stand whole on one line. There may be several, and other words around
//! them.

use super::{codes, groups, links, lost, maps, opensudoku, separated, word};
use crate::engine::solvers::Solver;
use crate::engine::{Candidate, Cell, Digit, Marks, Notes};
use crate::formats::cells::{self, Field, is_cell};
use crate::formats::find::{Find, Label};
use crate::formats::{Cause, ReadPuzzle, Shape, link, sites, small, titles};

/// A shorter line cannot hold a link to a puzzle, or even half a puzzle.
const SHORTEST_LINE: usize = 12;
const BETWEEN_PHRASES: [char; 10] = [' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']'];

/// Returns the puzzles and damaged puzzles on a line, or `None` if nothing on it looks like a whole
/// puzzle.
pub fn read(number: u64, line: &str, solver: &dyn Solver) -> Option<Vec<Find>> {
    let lost = || lost::cause(line).map(|cause| vec![Find::new(number, Err(cause))]);
    if line.len() < SHORTEST_LINE {
        return lost();
    }
    if let Some(result) = sites::read_line(line) {
        return Some(vec![Find::new(number, result)]);
    }
    let mut finds = in_words(number, &groups::closed_up(line), solver);
    // A table that this program wrote has a variant's link beside its bare clues and solution.
    let is_link = |find: &Find| find.result.as_ref().is_ok_and(|puzzle| puzzle.states_its_rules());
    if finds.iter().any(is_link) && line.contains(&format!("#p={}", link::RECORD_MARK)) {
        finds.retain(|find| find.result.as_ref().is_ok_and(|puzzle| puzzle.shape == Shape::Link));
        return Some(finds);
    }
    if finds.iter().all(|find| find.result.is_err()) {
        let whole = separated::read(line).or_else(|| with_own_blank(line.trim()));
        finds = whole.map_or(finds, |result| vec![Find::new(number, result)]);
    }
    // The solution beside a damaged puzzle must not stand in for it.
    let is_solution = |find: &Find| find.result.as_ref().is_ok_and(|puzzle| puzzle.clues.is_full());
    if finds.iter().all(is_solution) && groups::has_remains(line) {
        return Some(vec![Find::new(number, Err(Cause::BrokenGroups))]);
    }
    if finds.is_empty() { lost() } else { Some(finds) }
}

/// Finds the puzzles that are each written as one word or link, and gives them their titles.
fn in_words(number: u64, line: &str, solver: &dyn Solver) -> Vec<Find> {
    let games = opensudoku::read(line);
    let mut finds: Vec<Find> = games.map(|result| Find::new(number, result)).collect();
    let (mut end, mut words_start) = (0, 0);
    // This is the text before each find, from the end of the one before it.
    let mut leads = vec![""; finds.len()];
    for phrase in line.split(BETWEEN_PHRASES) {
        let start = end;
        end += phrase.len() + 1;
        let ends_sentence = start > 0 && phrase.ends_with('.') && is_sentence(&line[..start]);
        for (at, length, result) in in_phrase(phrase, ends_sentence, line, solver) {
            let lead = &line[words_start..start + at];
            let label = Label::of(last_words(lead));
            words_start = start + at + length;
            let result = result.and_then(|puzzle| with_listed_marks(puzzle, &line[words_start..]));
            add(Find { line: number, result, label }, &mut finds);
            leads.resize(finds.len(), lead);
        }
    }
    // Words between two puzzles are the second one's title only if the first has words before it
    // too.
    let tail = if finds.len() == 1 { &line[words_start..] } else { "" };
    let has_titles =
        finds.len() == 1 || leads.first().is_some_and(|lead| Label::of(lead) != Label::None);
    for (find, lead) in finds.iter_mut().zip(leads) {
        if let Ok(puzzle) = &mut find.result
            && has_titles
            && puzzle.title.is_empty()
        {
            puzzle.title = titles::beside(lead, tail);
        }
    }
    finds
}

/// Returns each puzzle or problem in a phrase, with its offset and length in bytes.
fn in_phrase(
    phrase: &str,
    is_in_sentence: bool,
    line: &str,
    solver: &dyn Solver,
) -> Vec<(usize, usize, Result<ReadPuzzle, Cause>)> {
    if phrase.len() < SHORTEST_LINE {
        return Vec::new();
    }
    if links::is_link(phrase) {
        let mut at = 0;
        let each = links::split(phrase).filter_map(|link| {
            at += link.len();
            Some((at - link.len(), link.len(), links::read(link)?))
        });
        return each.collect();
    }
    // A phrase with no letters but those for blanks is plain cells, even if it would decode as some
    // site's code.
    let has_letters = phrase.contains(|symbol: char| symbol.is_alphabetic() && !is_cell(symbol));
    if has_letters
        && let Some(result) = sites::read(phrase).or_else(|| codes::without_address(phrase, solver))
    {
        return vec![(0, phrase.len(), result)];
    }
    let mut end = 0;
    let words = phrase.split_inclusive(|symbol| !word::is_part(symbol)).filter_map(|piece| {
        end += piece.len();
        let text = piece.trim_end_matches(|symbol| !word::is_part(symbol));
        // A small grid alone on its line may be a row of a larger one, so `rows` decides about it.
        let small = || small::in_word(text).filter(|_| text != line.trim()).map(Ok);
        let result =
            codes::read(text).or_else(small).or_else(|| word::read(text, is_in_sentence))?;
        Some((end - piece.len(), text.len(), result))
    });
    words.collect()
}

fn last_words(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(40))..]
}

fn is_sentence(before: &str) -> bool {
    Label::of(last_words(before)) != Label::None
}

/// Adds a find to those of its line, or merges it with the one before. In a table a puzzle's
/// solution stands beside it. That is not a second puzzle, and must not replace a damaged one.
fn add(next: Find, finds: &mut Vec<Find>) {
    let Some(last) = finds.last_mut() else { return finds.push(next) };
    match (&last.result, &next.result) {
        (Ok(one), Ok(other)) if maps::is_map(&one.clues) || maps::is_map(&other.clues) => {
            last.result = Err(Cause::Variant)
        }
        (Ok(puzzle), Ok(answer)) if answer.clues.is_full() && !puzzle.clues.is_full() => {}
        (Err(_), Ok(answer)) if answer.clues.is_full() => {}
        (Ok(answer), Ok(puzzle))
            if answer.clues.is_full() && answer.clues.extends(&puzzle.clues) =>
        {
            last.result = next.result
        }
        // A link's text is often its address again.
        (Ok(link), Ok(again)) if link == again && link.shape == Shape::Link => {}
        // The two pieces are one puzzle with a gap in it, so only the first is reported.
        (Err(Cause::CellCount(a)), Err(Cause::CellCount(b))) if a + b <= 81 => {}
        _ => finds.push(next),
    }
}

/// Adds the marks that are listed after a grid. Struck candidates follow a `:`, as in HoDoKu, and
/// notes follow ` notes:`.
fn with_listed_marks(mut puzzle: ReadPuzzle, rest: &str) -> Result<ReadPuzzle, Cause> {
    let rest = &rest[..rest.floor_char_boundary(6000)];
    let (struck, rest) = rest.strip_prefix(':').map_or(Ok((Vec::new(), rest)), listed)?;
    if !struck.is_empty() {
        puzzle.strike(struck);
    }
    if let Some(list) = rest.trim_start().strip_prefix("notes:") {
        let mut notes = Notes::EMPTY;
        for note in listed(list)?.0 {
            notes[note.cell].insert(note.digit);
        }
        puzzle.set_marks(Marks { notes, ..puzzle.marks().clone() });
    }
    Ok(puzzle)
}

/// Reads a list of candidates, each written as its digit, row and column. Returns them with the
/// text after the list.
fn listed(mut text: &str) -> Result<(Vec<Candidate>, &str), Cause> {
    let mut candidates = Vec::new();
    loop {
        let entry = text.split(|symbol: char| !symbol.is_ascii_digit()).next().unwrap_or_default();
        let parts: Vec<Digit> = entry.chars().filter_map(Digit::from_char).collect();
        let (&[digit, row, column], 3) = (&parts[..], entry.len()) else {
            let is_cut = !candidates.is_empty() && !entry.is_empty() && entry == text.trim_end();
            return if is_cut { Err(Cause::BrokenMarks) } else { Ok((candidates, text)) };
        };
        candidates.push(Candidate::new(Cell::new(row.index(), column.index()), digit));
        text = text[3..].trim_start_matches(' ');
    }
}

/// Reads a line of 81 characters whose sign for a blank is one that usually separates words, such
/// as `#`.
fn with_own_blank(line: &str) -> Option<Result<ReadPuzzle, Cause>> {
    if line.chars().count() != 81 || line.contains([' ', '\t', ',', ';', '|']) {
        return None;
    }
    let puzzle = cells::puzzle(&Field::each(line).collect::<Vec<_>>(), Shape::Line).ok();
    puzzle.filter(|puzzle| !puzzle.clues.has_too_few_clues()).map(Ok)
}
