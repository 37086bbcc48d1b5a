//! Holds the techniques against HoDoKu's regression library, where the definitions are the same.

use super::finds::{Finder, Finds};
use super::graph::Graph;
use super::techniques::chains::{self, Kind};
use super::techniques::grouped::Links;
use super::techniques::*;
use super::{Pattern, Position, Step, Technique};
use crate::engine::testing::candidate;
use crate::engine::{Candidate, Game, Need};

/// The lines on which a simpler or a stronger pattern is found than the library's, or where the
/// library joins two finds in one.
const OTHER_FINDS: &[usize] = &[
    679, 867, 869, 1247, 1253, 1264, 1267, 1271, 1272, 1273, 1276, 1287, 1288, 1290, 1291, 1292,
    1293, 1294, 1308, 1309, 1310, 1311, 1321, 1323, 1328, 1348, 1350, 1352, 1430, 1431, 1432, 1435,
    1446, 1447, 1455, 1456, 1459, 1480, 1491, 1514,
];

fn chains_of(position: &Position, kind: Kind, finds: &mut Finds) {
    chains::of_kind(position, &Graph::new(position), kind, finds);
}

/// The finder for a code, and what it must call its find. No names means any.
fn covered(code: &str) -> Option<(Finder, &'static [Technique])> {
    use Technique::*;
    Some(match code {
        "0000" => (singles::hidden, &[LastCell]),
        "0002" => (singles::hidden, &[HiddenSingle, LastCell]),
        "0003" => (singles::naked, &[]),
        "0100" => (intersections::locked, &[Pointing]),
        "0101" => (intersections::locked, &[Claiming]),
        "0110-1" | "0200" => (|it, finds| subsets::naked(it, 2, finds), &[]),
        "0111-1" | "0201" => (|it, finds| subsets::naked(it, 3, finds), &[]),
        "0202" => (|it, finds| subsets::naked(it, 4, finds), &[]),
        "0210" => (|it, finds| subsets::hidden(it, 2, finds), &[]),
        "0211" => (|it, finds| subsets::hidden(it, 3, finds), &[]),
        "0212" => (|it, finds| subsets::hidden(it, 4, finds), &[]),
        "0300" => (|it, finds| fish::plain(it, 2, finds), &[]),
        "0301" => (|it, finds| fish::plain(it, 3, finds), &[]),
        "0302" => (|it, finds| fish::plain(it, 4, finds), &[]),
        "0310" => (|it, finds| fish::finned(it, 2, finds), &[FinnedXWing]),
        "0311" => (|it, finds| fish::finned(it, 3, finds), &[FinnedSwordfish]),
        "0312" => (|it, finds| fish::finned(it, 4, finds), &[FinnedJellyfish]),
        "0320" => (|it, finds| fish::finned(it, 2, finds), &[SashimiXWing]),
        "0321" => (|it, finds| fish::finned(it, 3, finds), &[SashimiSwordfish]),
        "0322" => (|it, finds| fish::finned(it, 4, finds), &[SashimiJellyfish]),
        "0400" => (|it, finds| strong_links::find(it, 2, finds), &[Skyscraper]),
        "0401" => (|it, finds| strong_links::find(it, 2, finds), &[Kite]),
        "0402" => (|it, finds| strong_links::find(it, 2, finds), &[EmptyRectangle]),
        "0402-1" | "0403" => {
            (|it, finds| strong_links::find(it, 2, finds), &[TurbotFish, Kite, Skyscraper])
        }
        "0600-1" | "0601-1" | "0602-1" | "0603-1" | "0604-1" => {
            (uniqueness::loops, &[UniqueRectangle])
        }
        "0610" | "0610-x" => (uniqueness::bug, &[]),
        "0701" => (|it, finds| chains_of(it, Kind::X, finds), &[XChain]),
        "0702" => (|it, finds| chains_of(it, Kind::Xy, finds), &[XyChain]),
        "0706" => (|it, finds| chains_of(it, Kind::Mixed, finds), &[AlternatingLoop]),
        "0707-1" | "0707-2" | "0708-1" | "0708-2" => {
            (|it, finds| chains_of(it, Kind::Mixed, finds), &[AlternatingChain])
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
            (|it, finds| grouped::find(it, Links::Grouped, finds), &[])
        }
        "0709-2" | "0710-3" | "0710-4" | "0711-3" | "0711-4" => {
            (|it, finds| grouped::find(it, Links::All, finds), &[])
        }
        "0902-1" | "0902-2" | "0903" | "0903-1" => {
            (|it, finds| grouped::find(it, Links::Sets, finds), &[])
        }
        "0904-1" | "0904-2" => (blossom::find, &[]),
        "1101" => (sue_de_coq::find, &[]),
        _ => return None,
    })
}

/// Each is digit, row, column.
fn candidates(list: &str) -> Vec<Candidate> {
    let read = |it: &[u8]| candidate((it[1] - b'0').into(), (it[2] - b'0').into(), it[0] - b'0');
    sorted(list.split_whitespace().map(|it| read(it.as_bytes())).collect())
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
    for (line, number) in String::from_utf8_lossy(&library).lines().zip(1..) {
        let fields: Vec<&str> = line.split(':').collect();
        let ["", code, _, grid, deleted, eliminations, placements, ..] = fields[..] else {
            continue;
        };
        let Some((find, names)) = covered(code) else { continue };
        let mut position = Position::new(&Game::new(grid.replace('+', "").parse().unwrap()), true);
        candidates(deleted).into_iter().for_each(|it| position.remove(it));
        let mut finds = Finds::all();
        find(&position, &mut finds);
        // The library writes a chain's placement as the loss of the cell's other candidates.
        let result = |step: &Step| match step.placements[..] {
            [placed] if super::Chain::of(step).is_some() => (
                position.alternatives(Need::Cell(placed.cell)).filter(|&it| it != placed).collect(),
                Vec::new(),
            ),
            _ => (sorted(step.eliminations.clone()), step.placements.clone()),
        };
        let is_expected = |step: &Step| {
            (names.is_empty() || names.contains(&step.technique))
                && result(step) == (candidates(eliminations), candidates(placements))
        };
        let steps = finds.into_steps();
        if if code.ends_with('x') {
            steps.iter().all(
                |it| matches!(&it.pattern, Pattern::Uniqueness { guards, .. } if guards.len() > 1),
            )
        } else {
            steps.iter().any(is_expected)
        } {
            *passed.entry(code.into()).or_default() += 1;
        } else {
            failed.push(number);
        }
    }
    println!("{passed:?}");
    assert_eq!((&failed[..], passed.values().sum::<usize>()), (OTHER_FINDS, 984));
}
