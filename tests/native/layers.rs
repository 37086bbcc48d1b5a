//! Checks that `src/` keeps the rules in docs/architecture.md: imports go one way between layers,
//! no files import each other in a circle, and only two files choose a solver.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::imports::{
    ItemPath, Sources, child, code_and_tests, named_paths, read_sources, tokens,
};

/// A layer may import only from those before it. A file belongs to the innermost layer around it.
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

/// Returns the index in `LAYERS` of the layer that holds a path.
fn layer(path: &[String]) -> usize {
    let path = path.join("::") + "::";
    let around = (0..LAYERS.len()).filter(|&at| path.starts_with(&format!("{}::", LAYERS[at])));
    around.max_by_key(|&at| LAYERS[at].len()).unwrap_or_else(|| panic!("{path} is in no layer"))
}

fn wrong_imports(sources: &Sources) -> Vec<String> {
    let mut complaints = Vec::new();
    for (module, source) in sources {
        let (code, tests) = code_and_tests(source);
        let mut paths = named_paths(module, code, sources);
        paths.extend(named_paths(&child(module, "tests"), tests, sources));
        for path in paths {
            // A module such as `engine` re-exports from the later layers within it.
            if layer(&path) > layer(module) && !path.starts_with(module) {
                complaints.push(format!("{} imports {}", module.join("::"), path.join("::")));
            }
        }
    }
    complaints
}

/// Returns the module whose file defines the item at a path, following re-exports from children.
fn defining_module(path: &[String], sources: &Sources) -> ItemPath {
    let depth = (0..=path.len()).rfind(|&depth| sources.contains_key(&path[..depth])).unwrap_or(0);
    let (module, item) = path.split_at(depth);
    let Some(source) = sources.get(module) else { return Vec::new() };
    let re_exported =
        named_paths(module, code_and_tests(source).0, sources).into_iter().find(|inner| {
            inner.starts_with(module) && inner.len() > depth + 1 && inner.last() == item.first()
        });
    match re_exported {
        Some(inner) => defining_module(&inner, sources),
        None => module.to_vec(),
    }
}

fn is_test_code(module: &[String]) -> bool {
    module.iter().any(|name| name == "tests" || name == "testing")
}

/// Returns each group of files that import each other, directly or by way of other files.
/// A file may always use what the `mod.rs` of a folder around it defines.
fn circles(sources: &Sources) -> Vec<String> {
    let mut imports: BTreeMap<&ItemPath, BTreeSet<ItemPath>> = BTreeMap::new();
    for (module, source) in sources.iter().filter(|(module, _)| !is_test_code(module)) {
        let paths = named_paths(module, code_and_tests(source).0, sources);
        let files = paths.iter().map(|path| defining_module(path, sources));
        imports.insert(module, files.filter(|file| !module.starts_with(file)).collect());
    }
    let reachable_from = |start| {
        let (mut reached, mut pending) = (BTreeSet::new(), vec![start]);
        while let Some(file) = pending.pop() {
            for next in imports.get(file).into_iter().flatten() {
                if reached.insert(next) {
                    pending.push(next);
                }
            }
        }
        reached
    };
    let reachable: BTreeMap<_, _> =
        imports.keys().map(|&file| (file, reachable_from(file))).collect();
    let mut circles = BTreeSet::new();
    for (file, reached) in &reachable {
        let leads_back =
            |other: &&&ItemPath| reachable.get(**other).is_some_and(|files| files.contains(file));
        let circle: Vec<String> =
            reached.iter().filter(leads_back).map(|other| other.join("::")).collect();
        if !circle.is_empty() {
            circles.insert(circle.join(", "));
        }
    }
    circles.into_iter().collect()
}

/// Makes up a project from each module's path and text.
fn project(files: &[(&str, &str)]) -> Sources {
    let path = |module: &str| module.split("::").map(String::from).collect();
    files.iter().map(|&(module, source)| (path(module), source.into())).collect()
}

#[test]
fn imports_go_one_way() {
    assert_eq!(wrong_imports(&read_sources()), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circles(&read_sources()), [""; 0]);
}

#[test]
fn outside_the_engine_only_two_files_choose_a_solver() {
    let solvers = ["FastSolver", "HistorySolver", "BacktrackingSolver", "VariantSolver"];
    let mut choosers = Vec::new();
    for (module, source) in read_sources() {
        let names_one = tokens(code_and_tests(&source).0).iter().any(|word| solvers.contains(word));
        if names_one && module[0] != "engine" && !is_test_code(&module) {
            choosers.push(module.join("::"));
        }
    }
    // A variant's solver is built from its rules, which only the reader knows while it reads.
    assert_eq!(choosers, ["formats::soundness", "service::solvers"]);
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
            wrong_imports(&project(&[("service::solving", source)])),
            ["service::solving imports words"]
        );
    }
}

#[test]
fn a_circle_is_found_through_other_files_and_through_re_exports() {
    let with_last_file = |source| {
        circles(&project(&[
            ("words", "pub use a::A; pub struct Shared;"),
            ("words::a", "use super::b;"),
            ("words::b", "fn f() { crate::words::c::g() }"),
            ("words::c", source),
        ]))
    };
    for source in ["use super::a::A;", "use super::A;"] {
        assert_eq!(with_last_file(source), ["words::a, words::b, words::c"]);
    }
    assert_eq!(with_last_file("use super::Shared;"), [""; 0]);
}
