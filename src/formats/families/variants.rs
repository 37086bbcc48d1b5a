//! Recognises words that name a variant, which is a Sudoku with rules beyond the classic ones.
//!
//! Only whole words count, so "hyper" names a variant and "hyperskill" does not.

/// The words that name a variant, separated by spaces.
const NAMES: &str = "killer jigsaw sudokux xsudoku diagonal diagonals windoku hyper hypersudoku \
    samurai kenken kendoku str8ts thermo thermos thermometer kropki knight antiknight antiking \
    variant variants cage cages regions irregular sandwich arrows nonconsecutive jigmap fpuzzles penpa";
/// These words name a variant only next to "sudoku".
const QUALIFIERS: [&str; 4] = ["x", "colour", "color", "arrow"];
/// These words may stand beside a variant's name in a description.
const FILLERS: &str = "sudoku puzzle puzzles with and plus no daily easy medium hard 9x9";
const CLASSIC_WORDS: &str = "sudoku rules apply regular usual place fill put the grid with digits \
    digit numbers from 1 to 9 in into each every and so that appears contains exactly once 3x3 9x9";
const LONGEST_DESCRIPTION: usize = 60;
/// The values with which a record says that a rule does not apply.
const UNSET: [&str; 10] =
    ["", "0", "false", "no", "off", "null", "none", "classic", "standard", "normal"];

/// Splits a text into lower-case words. A capital after a small letter starts a new word, so
/// "ColourSudoku.htm" has three.
fn words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (character, before) in text.chars().zip(" ".chars().chain(text.chars())) {
        if character.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(character.to_ascii_lowercase());
    }
    let words =
        spaced.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

fn is_name(word: &str) -> bool {
    NAMES.split(' ').any(|name| name == word)
}

/// Whether a word joins "sudoku" to a variant's name, as "killersudoku" does.
fn is_compound(word: &str) -> bool {
    let rest = word.strip_suffix("sudoku").or(word.strip_prefix("sudoku"));
    rest.is_some_and(|rest| is_name(rest) || QUALIFIERS.contains(&rest))
}

/// Whether a text names a variant and says nothing else. "Sudoku X 12" does, and "Killer instinct"
/// does not.
pub fn is_described(text: &str) -> bool {
    if text.len() > LONGEST_DESCRIPTION {
        return false;
    }
    let belongs = |word: &String| {
        is_name(word)
            || is_compound(word)
            || QUALIFIERS.contains(&word.as_str())
            || FILLERS.split(' ').any(|filler| filler == word)
            || word.parse::<u32>().is_ok()
    };
    words(text).iter().all(belongs) && is_named(text)
}

/// Whether a title describes a variant. "Killer" alone does not, since it is also the name of a
/// level of difficulty.
pub fn is_described_by_title(title: &str) -> bool {
    let is_telling = |word: &String| word.contains("sudoku") || is_name(word) && word != "killer";
    is_described(title) && words(title).iter().any(is_telling)
}

pub fn is_named(text: &str) -> bool {
    let words = words(text);
    words.iter().any(|word| is_name(word) || is_compound(word))
        || words.windows(2).any(|pair| is_compound(&pair.concat()))
}

/// Whether a key and its value choose a variant: `killer: true` or `type: "jigsaw"`.
pub fn is_chosen(key: &str, value: &str) -> bool {
    if is_named(key) {
        !is_one_of(&UNSET, value)
    } else if is_one_of(&["type", "kind", "mode", "rules", "constraints"], key) {
        is_named(value) || value.eq_ignore_ascii_case("x")
    } else if is_one_of(&["name", "title", "author", "level", "difficulty"], key) {
        is_described_by_title(value)
    } else {
        is_described(value)
    }
}

/// Whether a value names an extra rule in a list, as in `"rules": [{"kind": "even"}]`. Every listed
/// rule but the classic ones for rows, columns and boxes counts, even if its name is not known
/// here.
pub fn is_extra_rule(list: &str, key: &str, value: &str) -> bool {
    is_one_of(&["rules", "constraints"], list)
        && is_one_of(&["type", "kind"], key)
        && !is_classic_rule(value)
}

pub fn is_classic_rule(name: &str) -> bool {
    is_one_of(&UNSET, name)
        || is_one_of(&["row", "rows", "column", "columns", "box", "boxes"], name)
}

/// Whether some prose has only the words in which the classic rules are usually stated.
pub fn says_only_classic_rules(prose: &str) -> bool {
    let is_usual = |word: &String| CLASSIC_WORDS.split(' ').any(|usual| usual == word);
    words(prose).iter().all(|word| is_usual(word) || is_classic_rule(word))
}

fn is_one_of(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

pub fn is_named_in_link(address: &str) -> bool {
    address.split(['?', '&', '#']).any(|part| match part.split_once('=') {
        Some((key, value)) => is_chosen(key, value) || value.len() < 20 && is_named(value),
        None => is_named(part),
    })
}
