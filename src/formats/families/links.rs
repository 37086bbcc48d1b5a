//! Reads the puzzle in a link, whether to this project's web page or to another site.

use super::{codes, maps, variants, word};
use crate::formats::cells::is_cell;
use crate::formats::{Cause, ReadPuzzle, Shape, link, sites};

/// The sites that keep puzzles of any variant under short IDs.
const SITES: [&str; 4] =
    ["sudokupad.app/", "app.crackingthecryptic.com/", "f-puzzles.com/", "sudokumaker.app/"];

pub fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.contains("#p=") || has_host(word)
}

/// Whether a word starts like `example.com/`, as an address does when it is copied without its
/// scheme.
fn has_host(word: &str) -> bool {
    let Some((host, _)) = word.split_once('/') else { return false };
    let is_name = |name: &str| name.len() > 1 && name.contains(|letter| !is_cell(letter));
    host.chars().all(|symbol| symbol.is_ascii_lowercase() || ".-".contains(symbol))
        && host.rsplit_once('.').is_some_and(|(name, ending)| is_name(name) && is_name(ending))
}

pub fn has_link(line: &str) -> bool {
    line.split_whitespace().any(is_link)
}

/// Splits links that follow each other with only a comma, a semicolon or a bar between them.
pub fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut starts = text.match_indices("http").map(|(at, _)| at);
        let next = starts.find(|&at| text[..at].ends_with([',', ';', '|']));
        let link;
        (link, text) = text.split_at(next.unwrap_or(text.len()));
        (!link.is_empty()).then_some(link)
    })
}

/// Reads the puzzle in a link. Returns `None` if the link holds none.
pub fn read(address: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let address = address.trim_end_matches([',', ';', ':', '!', '?', '|', '*', '`']);
    let result = read_exactly(address)?;
    // A final dot is a blank if the puzzle needs it, and otherwise ends a sentence.
    let in_sentence = address.strip_suffix('.').filter(|_| result.is_err()).and_then(read_exactly);
    Some(in_sentence.filter(Result::is_ok).unwrap_or(result))
}

fn read_exactly(address: &str) -> Option<Result<ReadPuzzle, Cause>> {
    if let Some(result) = sites::read(address) {
        return Some(result);
    }
    let own = address.split_once('#').and_then(|(_, fragment)| link::read(fragment));
    if own.is_some() {
        return own;
    }
    let address = link::percent_decoded(address);
    let mut words = address.split(|symbol| !word::is_part(symbol));
    let plain =
        words.clone().find_map(|text| codes::read(text).or_else(|| word::read(text, false)));
    let result = codes::in_link(&address).or(plain)?;
    let has_rules = result.as_ref().is_ok_and(|puzzle| !puzzle.rules.is_classic());
    if !has_rules && (variants::is_named_in_link(&address) || words.any(maps::is_map_in_text)) {
        return Some(Err(Cause::Variant));
    }
    Some(result.map(|puzzle| ReadPuzzle { shape: Shape::Link, ..puzzle }))
}

/// Explains why the link in a line gave no puzzle. Returns `None` if the line has no link.
pub fn why_no_puzzle(line: &str) -> Option<Cause> {
    let address = line.split_whitespace().find(|word| is_link(word))?;
    Some(if is_short_link(address) {
        Cause::NeedsServer
    } else if variants::is_named_in_link(address) {
        Cause::Variant
    } else {
        Cause::LinkWithoutPuzzle
    })
}

/// Whether a link without a puzzle leads to one that a site for variants keeps.
fn is_short_link(address: &str) -> bool {
    let has_path = |site: &&str| {
        address.split_once(site).is_some_and(|(_, path)| path.contains(char::is_alphanumeric))
    };
    SITES.iter().any(has_path) || address.contains("sudoku.coach/") && address.contains("/s/")
}
