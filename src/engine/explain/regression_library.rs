//! Tests the techniques against the regression library of the program HoDoKu.
//!
//! Each line of the library has a technique's code, a position, and the result to be found there.
//! Codes for techniques that this project lacks are left out.

use super::finds::{Finder, Finds};
use super::graph::Graph;
use super::techniques::chains::{self, Kind};
use super::techniques::grouped::Links;
use super::techniques::*;
use super::{Pattern, Position, Step, Technique};
use crate::engine::testing::candidate;
use crate::engine::{Candidate, Game, Need};

/// The lines on which the result differs from the library's, because a simpler or a stronger
/// pattern is found, or because the library joins two steps in one.
const OTHER_FINDS: &[usize] = &[
    679, 867, 869, 1247, 1253, 1264, 1267, 1271, 1272, 1273, 1276, 1287, 1288, 1290, 1291, 1292,
    1293, 1294, 1308, 1309, 1310, 1311, 1321, 1323, 1328, 1348, 1350, 1352, 1430, 1431, 1432, 1435,
    1446, 1447, 1455, 1456, 1459, 1480, 1491, 1514,
];

/// The lines of [`OTHER_FINDS`] on which the steps found make none of the expected eliminations.
const UNRELATED_FINDS: &[usize] = &[1352];

fn chains_of(position: &Position, kind: Kind, finds: &mut Finds) {
    chains::of_kind(position, &Graph::new(position), kind, finds);
}

/// Returns the finder for one of the library's codes, and the techniques that it may report. An
/// empty list allows any technique.
fn covered(code: &str) -> Option<(Finder, &'static [Technique])> {
    use Technique::*;
    Some(match code {
        "0000" => (singles::hidden, &[LastCell]),
        "0002" => (singles::hidden, &[HiddenSingle, LastCell]),
        "0003" => (singles::naked, &[]),
        "0100" => (intersections::locked, &[Pointing]),
        "0101" => (intersections::locked, &[Claiming]),
        "0110-1" | "0200" => (|position, finds| subsets::naked(position, 2, finds), &[]),
        "0111-1" | "0201" => (|position, finds| subsets::naked(position, 3, finds), &[]),
        "0202" => (|position, finds| subsets::naked(position, 4, finds), &[]),
        "0210" => (|position, finds| subsets::hidden(position, 2, finds), &[]),
        "0211" => (|position, finds| subsets::hidden(position, 3, finds), &[]),
        "0212" => (|position, finds| subsets::hidden(position, 4, finds), &[]),
        "0300" => (|position, finds| fish::plain(position, 2, finds), &[]),
        "0301" => (|position, finds| fish::plain(position, 3, finds), &[]),
        "0302" => (|position, finds| fish::plain(position, 4, finds), &[]),
        "0310" => (|position, finds| fish::finned(position, 2, finds), &[FinnedXWing]),
        "0311" => (|position, finds| fish::finned(position, 3, finds), &[FinnedSwordfish]),
        "0312" => (|position, finds| fish::finned(position, 4, finds), &[FinnedJellyfish]),
        "0320" => (|position, finds| fish::finned(position, 2, finds), &[SashimiXWing]),
        "0321" => (|position, finds| fish::finned(position, 3, finds), &[SashimiSwordfish]),
        "0322" => (|position, finds| fish::finned(position, 4, finds), &[SashimiJellyfish]),
        "0400" => (|position, finds| strong_links::find(position, 2, finds), &[Skyscraper]),
        "0401" => (|position, finds| strong_links::find(position, 2, finds), &[Kite]),
        "0402" => (|position, finds| strong_links::find(position, 2, finds), &[EmptyRectangle]),
        "0402-1" | "0403" => (
            |position, finds| strong_links::find(position, 2, finds),
            &[TurbotFish, Kite, Skyscraper],
        ),
        "0600-1" | "0601-1" | "0602-1" | "0603-1" | "0604-1" => {
            (uniqueness::loops, &[UniqueRectangle])
        }
        "0610" | "0610-x" => (uniqueness::bug, &[]),
        "0701" => (|position, finds| chains_of(position, Kind::X, finds), &[XChain]),
        "0702" => (|position, finds| chains_of(position, Kind::Xy, finds), &[XyChain]),
        "0706" => (|position, finds| chains_of(position, Kind::Mixed, finds), &[AlternatingLoop]),
        "0707-1" | "0707-2" | "0708-1" | "0708-2" => {
            (|position, finds| chains_of(position, Kind::Mixed, finds), &[AlternatingChain])
        }
        "0800" => (wings::xy, &[]),
        "0801" => (wings::xyz, &[]),
        "0803" => (wings::w, &[]),
        "0901-1" | "0901-2" => (als::xz, &[]),
        "0331" | "0332" | "0340" | "0341" | "0342" | "0362" | "0363" => (mixed_fish::find, &[]),
        "0500" | "0501" => (colouring::simple, &[]),
        "0502" | "0503" => (colouring::multiple, &[]),
        "0600-2" | "0601-2" | "0602-2" | "0603-2" | "0604-2" | "0605-1" | "0605-2" => {
            (rectangles::find, &[UniqueRectangle])
        }
        "0606-1" | "0606-2" => (rectangles::find, &[HiddenRectangle]),
        "0703" => (colouring::remote_pairs, &[]),
        "0709-1" | "0710-1" | "0710-2" | "0711-1" | "0711-2" => {
            (|position, finds| grouped::find(position, Links::Grouped, finds), &[])
        }
        "0709-2" | "0710-3" | "0710-4" | "0711-3" | "0711-4" => {
            (|position, finds| grouped::find(position, Links::All, finds), &[])
        }
        "0902-1" | "0902-2" | "0903" | "0903-1" => {
            (|position, finds| grouped::find(position, Links::Sets, finds), &[])
        }
        "0904-1" | "0904-2" => (blossom::find, &[]),
        "1101" => (sue_de_coq::find, &[]),
        _ => return None,
    })
}

/// Reads a list such as "512 734", in which each candidate is a digit, a row and a column.
fn candidates(list: &str) -> Vec<Candidate> {
    let read =
        |text: &[u8]| candidate((text[1] - b'0').into(), (text[2] - b'0').into(), text[0] - b'0');
    sorted(list.split_whitespace().map(|text| read(text.as_bytes())).collect())
}

fn sorted(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort();
    candidates
}

#[test]
#[ignore = "needs the corpus"]
fn the_cases_of_covered_techniques_pass() {
    let folder = std::env::var("SUDOKU_CORPUS").expect("./dev test names the corpus");
    let library = std::fs::read(format!("{folder}/puzzles/hodoku-reglib-1.3.txt")).unwrap();
    let (mut passed, mut failed) = (std::collections::BTreeMap::<String, usize>::new(), Vec::new());
    let mut missed = Vec::new();
    for (line, number) in String::from_utf8_lossy(&library).lines().zip(1..) {
        let fields: Vec<&str> = line.split(':').collect();
        let ["", code, _, grid, deleted, eliminations, placements, ..] = fields[..] else {
            continue;
        };
        let Some((find, names)) = covered(code) else { continue };
        let mut position = Position::new(&Game::new(grid.replace('+', "").parse().unwrap()), true);
        for candidate in candidates(deleted) {
            position.remove(candidate);
        }
        let mut finds = Finds::all();
        find(&position, &mut finds);
        // The library writes a chain's placement as the loss of the cell's other candidates.
        let result = |step: &Step| match step.placements[..] {
            [placed] if super::Chain::of(step).is_some() => (
                position
                    .alternatives(Need::Cell(placed.cell))
                    .filter(|&other| other != placed)
                    .collect(),
                Vec::new(),
            ),
            _ => (sorted(step.eliminations.clone()), step.placements.clone()),
        };
        let is_expected = |step: &Step| {
            (names.is_empty() || names.contains(&step.technique))
                && result(step) == (candidates(eliminations), candidates(placements))
        };
        let steps = finds.into_steps();
        let is_passed = if code.ends_with('x') {
            // A code that ends in x marks a position that has no pattern with just one guard.
            steps.iter().all(|step| matches!(&step.pattern, Pattern::Uniqueness { guards, .. } if guards.len() > 1))
        } else {
            steps.iter().any(is_expected)
        };
        if is_passed {
            *passed.entry(code.into()).or_default() += 1;
            continue;
        }
        assert!(!steps.is_empty(), "no step was found on line {number}");
        failed.push(number);
        // Even where the results differ, the steps must rule out some of what the library expects.
        let end = steps.iter().fold(position.clone(), |position, step| position.after(step));
        if candidates(eliminations).into_iter().all(|expected| end.has(expected)) {
            missed.push(number);
        }
    }
    assert_eq!(missed, UNRELATED_FINDS, "these lines have none of the expected eliminations");
    assert_eq!((&failed[..], passed.values().sum::<usize>()), (OTHER_FINDS, 984));
}
