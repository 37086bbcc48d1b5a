//! Finds which of the crate's own paths each source file names.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::path::Path;

/// A path from the crate's root, such as `["engine", "grid", "Grid"]`.
pub type ItemPath = Vec<String>;

/// The text of each source file, by the path of its module.
pub type Sources = BTreeMap<ItemPath, String>;

/// Reads every module under `src/`, apart from the crate's root.
pub fn read_sources() -> Sources {
    let mut sources = Sources::new();
    read_folder(Path::new("src"), &[], &mut sources);
    sources
}

fn read_folder(folder: &Path, parent: &[String], sources: &mut Sources) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { parent.to_vec() } else { child(parent, name) };
        if path.is_dir() {
            read_folder(&path, &module, sources);
        } else if path.extension().is_some_and(|extension| extension == "rs") && module != ["lib"] {
            sources.insert(module, std::fs::read_to_string(&path).unwrap());
        }
    }
}

pub fn child(parent: &[String], name: &str) -> ItemPath {
    [parent, &[name.to_owned()]].concat()
}

/// Splits a file's text into its code and its inline `tests` module.
pub fn code_and_tests(source: &str) -> (&str, &str) {
    source.split_once("\nmod tests {").unwrap_or((source, ""))
}

/// Returns every path in a module's code that starts with `crate`, `super` or a child module.
/// A group such as `super::{a, b}` gives one path for each of its members.
pub fn named_paths(module: &[String], code: &str, sources: &Sources) -> Vec<ItemPath> {
    let tokens = tokens(code);
    let mut found = Vec::new();
    for (at, window) in tokens.windows(3).enumerate() {
        let &[name, ":", ":"] = window else { continue };
        let is_own =
            matches!(name, "crate" | "super") || sources.contains_key(&child(module, name));
        if is_own && !tokens[..at].ends_with(&[":", ":"]) {
            read_path(&mut tokens[at..].iter().copied().peekable(), module.to_vec(), &mut found);
        }
    }
    found
}

/// Splits code into words and single symbols, without comments or white space.
pub fn tokens(code: &str) -> Vec<&str> {
    let is_symbol = |character: char| !character.is_alphanumeric() && character != '_';
    let mut tokens = Vec::new();
    for line in code.lines() {
        let before_comment = line.split("//").next().unwrap_or_default();
        for piece in before_comment.split_inclusive(is_symbol) {
            let (word, symbol) = piece.split_at(piece.trim_end_matches(is_symbol).len());
            tokens.extend([word, symbol]);
        }
    }
    tokens.retain(|token| !token.trim().is_empty());
    tokens
}

/// Extends `path` by the segments that come next, and adds each finished path to `found`.
fn read_path<'a>(
    tokens: &mut Peekable<impl Iterator<Item = &'a str>>,
    mut path: ItemPath,
    found: &mut Vec<ItemPath>,
) {
    loop {
        match tokens.next() {
            Some("crate") => path.clear(),
            Some("super") => {
                path.pop();
            }
            Some("{") => {
                while tokens.next_if_eq(&"}").is_none() {
                    read_path(tokens, path.clone(), found);
                    // This skips a renaming, such as `as G`.
                    while tokens.next_if(|&token| token != "," && token != "}").is_some() {}
                    tokens.next_if_eq(&",");
                }
                return;
            }
            name => path.extend(name.map(String::from)),
        }
        if tokens.next_if_eq(&":").is_none() || tokens.next_if_eq(&":").is_none() {
            found.push(path);
            return;
        }
    }
}
