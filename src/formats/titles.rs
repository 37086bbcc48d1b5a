//! Finds a puzzle's title: the words on its own line, or else the line of words before it.

use super::rows::is_date;

const LONGEST: usize = 80;
/// A title is looked for within this many bytes of its puzzle.
const REACH: usize = 400;
const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// The `sudoku` command prints these words beside a grid, so they are not titles.
const VERDICTS: [&str; 5] = ["unique", "multiple", "none", "conflict", "gave-up"];

/// Returns the title that a line of words gives to the next puzzle.
pub fn of_heading(line: &str) -> Option<String> {
    let is_markup = line.starts_with('`') || line.starts_with('<') && line.ends_with('>');
    if is_markup || !line.contains(char::is_alphanumeric) {
        return None;
    }
    Some(cut(line.trim_matches([' ', '\t', ',', ';', '"', ':', '[', ']', '='])))
}

/// Returns the title among the text before and after a puzzle on its line, or an empty string.
pub fn beside(before: &str, after: &str) -> String {
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(REACH))..];
    let after = &after[..after.floor_char_boundary(REACH)];
    let is_in_a_table = before.trim_end_matches([' ', '"']).ends_with(SEPARATORS)
        || after.trim_start_matches([' ', '"']).starts_with(SEPARATORS);
    if is_in_a_table {
        // The puzzle's own quotes would pair up with those of the other fields.
        let before = before.strip_suffix('"').unwrap_or(before);
        let after = after.strip_prefix('"').unwrap_or(after);
        fields(before).chain(fields(after)).find_map(of_field).unwrap_or_default()
    } else {
        // What follows `:` or `notes:` is the player's marks, and not a title.
        let has_marks = after.starts_with(':') || after.trim_start().starts_with("notes:");
        let after = if has_marks { "" } else { after };
        of_words(before).or_else(|| of_words(after)).unwrap_or_default()
    }
}

/// Whether a heading only names the columns of the table row below it.
pub fn names_columns(heading: &str, row: &str) -> bool {
    SEPARATORS.iter().any(|&separator| heading.contains(separator) && row.contains(separator))
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |character| {
        is_quoted ^= character == '"';
        !is_quoted && SEPARATORS.contains(&character)
    })
}

fn of_field(field: &str) -> Option<String> {
    let field = field.trim();
    let quoted = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let text = quoted.unwrap_or(field).replace("\"\"", "\"");
    // The tables that this program writes have an apostrophe before a title that starts like a
    // formula.
    let formula = text.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
    formula.or(is_title(&text).then_some(&text)).map(cut)
}

fn of_words(words: &str) -> Option<String> {
    let words = words.trim_matches(|symbol| " \t:=-*_`\"'[].,;!?/".contains(symbol));
    let words = words.trim_end_matches(['(', '[', ']', ' ']).trim_start_matches([')', ' ']);
    let words = words.strip_prefix("# ").unwrap_or(words);
    is_title(words).then(|| cut(words))
}

/// Whether a text can be a title. Numbers, checksums, ratings, verdicts and markup cannot.
fn is_title(text: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 1 && word.chars().all(char::is_alphabetic);
    let has_a_word = text.split(|symbol: char| !symbol.is_alphanumeric()).any(is_word);
    (has_a_word || is_date(text))
        && !text.contains(['=', '<', '>'])
        && !text.contains("://")
        && !VERDICTS.contains(&text)
}

fn cut(title: &str) -> String {
    title.chars().take(LONGEST).collect()
}
