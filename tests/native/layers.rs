//! Holds the folders under `src/` to the order in docs/architecture.md.

use std::path::Path;

/// Each may import only from those before it. A file belongs to the longest that it is within.
const LAYERS: [&str; 19] = [
    "engine",
    "engine::solvers",
    "engine::explain",
    "engine::diagnosis",
    "engine::generator",
    "formats",
    "vision",
    "editor",
    "service",
    "words",
    "worker",
    "cli",
    "js",
    "ui::browser",
    "ui::state",
    "ui::components",
    "ui::panels",
    "ui",
    "bin",
];

fn layer(path: &[&str]) -> usize {
    let is_within = |layer: &&str| path.starts_with(&layer.split("::").collect::<Vec<_>>());
    let deepest = LAYERS.into_iter().filter(is_within).max_by_key(|layer| layer.len());
    LAYERS
        .iter()
        .position(|&it| Some(it) == deepest)
        .unwrap_or_else(|| panic!("{path:?} is in no layer"))
}

/// Every path that starts with `crate` or `super`, from the crate's root, with groups spelt out.
fn imports<'a>(module: &[&'a str], source: &'a str) -> Vec<Vec<&'a str>> {
    let lines = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let is_word = |it: char| it.is_alphanumeric() || it == '_';
    let pieces = lines.flat_map(|line| line.split_inclusive(move |it| !is_word(it)));
    let tokens = pieces.flat_map(|piece| {
        <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(|it| !is_word(it)).len()))
    });
    let tokens: Vec<&str> = tokens.filter(|token| !token.trim().is_empty()).collect();
    let mut found = Vec::new();
    for (at, window) in tokens.windows(2).enumerate() {
        if matches!(window, ["crate" | "super", ":"])
            && !tokens[..at].ends_with(&["super", ":", ":"])
        {
            follow(&mut tokens[at..].iter().copied().peekable(), module.to_vec(), &mut found);
        }
    }
    found
}

fn follow<'a>(
    tokens: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    mut path: Vec<&'a str>,
    found: &mut Vec<Vec<&'a str>>,
) {
    loop {
        match tokens.next() {
            Some("crate") => path.clear(),
            Some("super") => drop(path.pop()),
            Some("{") => {
                while tokens.next_if_eq(&"}").is_none() {
                    follow(tokens, path.clone(), found);
                    while tokens.next_if(|&it| it != "," && it != "}").is_some() {}
                    tokens.next_if_eq(&",");
                }
                return;
            }
            name => path.extend(name),
        }
        if tokens.next_if_eq(&":").and(tokens.next_if_eq(&":")).is_none() {
            return found.push(path);
        }
    }
}

fn wrong_imports(module: &[&str], source: &str) -> Vec<String> {
    let (code, tests) = source.split_once("\nmod tests {").unwrap_or((source, ""));
    let tests_module = [module, &["tests"]].concat();
    let paths = imports(module, code).into_iter().chain(imports(&tests_module, tests));
    let wrong = paths.filter(|path| layer(path) > layer(module));
    wrong.map(|path| format!("{} imports {}", module.join("::"), path.join("::"))).collect()
}

fn check_folder(folder: &Path, module: &[&str], complaints: &mut Vec<String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            check_folder(&path, &module, complaints);
        } else if path.extension().is_some_and(|it| it == "rs") && module != ["lib"] {
            complaints.extend(wrong_imports(&module, &std::fs::read_to_string(&path).unwrap()));
        }
    }
}

#[test]
fn imports_go_one_way() {
    let mut complaints = Vec::new();
    check_folder(Path::new("src"), &[], &mut complaints);
    assert_eq!(complaints, [""; 0]);
}

#[test]
fn an_import_from_a_later_layer_is_found_however_it_is_written() {
    for source in [
        "use crate::words;",
        "use crate::{engine::{Grid as G, Cell}, words};",
        "use super::super::words;",
        "fn f() { crate::words(1) }",
    ] {
        assert_eq!(
            wrong_imports(&["service", "solving"], source),
            ["service::solving imports words"]
        );
    }
}
