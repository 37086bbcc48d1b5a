//! Builds the *overlays* that draw a step's pattern or chain on the board: highlights on cells,
//! *spots* on candidates, and arrows.
//!
//! A *need* is a cell's need for a digit, or a digit's need for a place in a unit. Its *options*
//! are the candidates that could meet it.

use crate::engine::explain::{Chain, Consequence, Node, Pattern, Petal, Position, Step, Technique};
use crate::engine::{Boards, Candidate, Cell, CellSet, DigitSet, Need, Unit};
use crate::words::card::{Arrow, Highlight, Overlay, Spot};

/// Makes an overlay that shows the position's digits and candidates, with nothing marked yet.
pub fn backdrop(position: &Position) -> Overlay {
    Overlay { digits: Some(*position.grid()), notes: Some(position.notes()), ..Overlay::default() }
}

/// The units in which the pattern's digits need a place.
fn bases(pattern: &Pattern) -> Vec<Unit> {
    let unit = |need| match need {
        Need::Place { unit, .. } => Some(unit),
        Need::Cell(_) => None,
    };
    let mut units: Vec<Unit> = pattern.needs().into_iter().filter_map(unit).collect();
    units.dedup();
    units
}

fn options(position: &Position, pattern: &Pattern) -> impl Iterator<Item = Candidate> {
    pattern.needs().into_iter().flat_map(|need| position.alternatives(need))
}

/// The cells that make up a step's pattern.
pub fn cells(position: &Position, step: &Step) -> CellSet {
    let beyond_needs = match &step.pattern {
        Pattern::AlignedPair { candidate, .. } => CellSet::of(candidate.cell),
        Pattern::Uniqueness { cells, guards, consequence, .. } => {
            // A BUG covers every blank cell, so only the cells of its guards (the candidates that
            // prevent it) are shown.
            let own = match step.technique {
                Technique::Bug => guards.iter().map(|guard| guard.cell).collect(),
                _ => *cells,
            };
            match consequence {
                Consequence::Subset { partners, .. } => own | *partners,
                _ => own,
            }
        }
        _ => CellSet::EMPTY,
    };
    options(position, &step.pattern).map(|option| option.cell).chain(beyond_needs).collect()
}

pub fn draw_pattern(position: &Position, step: &Step, overlay: &mut Overlay) {
    let area = bases(&step.pattern).iter().flat_map(|unit| unit.cells()).collect();
    overlay.highlights.push((Highlight::Area, area));
    if let Pattern::Single { need } = step.pattern {
        return draw_single(position, step, need, overlay);
    }
    overlay.highlights.push((Highlight::Involved, cells(position, step)));
    overlay.spots.extend(options(position, &step.pattern).map(|option| (Spot::Pattern, option)));
    match &step.pattern {
        Pattern::Uniqueness { cells, digits, guards, .. } => {
            overlay.spots.extend(
                position
                    .within(*cells, *digits)
                    .into_iter()
                    .map(|candidate| (Spot::Pattern, candidate)),
            );
            overlay.spots.extend(guards.iter().map(|&guard| (Spot::On, guard)));
        }
        Pattern::StrongLinks { digit, links } => {
            let ends = links.iter().flat_map(|link| [link.from, link.to]);
            let nodes: Vec<Node> = ends.map(|cells| Node { digit: *digit, cells }).collect();
            overlay.arrows.extend(by_turns(&nodes));
        }
        Pattern::Colouring { digit, clusters } => {
            let node = |cells| Node { digit: *digit, cells };
            for cluster in clusters {
                spot(node(cluster.colours[0]), Spot::Off, overlay);
                spot(node(cluster.colours[1]), Spot::On, overlay);
                let links = cluster.links.iter();
                overlay
                    .arrows
                    .extend(links.map(|link| arrow(node(link.from), node(link.to), true)));
            }
        }
        Pattern::RemotePair { cells, digits } => {
            for (cell, turn) in cells.iter().zip(0..) {
                let spots = [Spot::On, Spot::Off].into_iter().cycle().skip(turn);
                overlay.spots.extend(spots.zip(position.within(CellSet::of(*cell), *digits)));
            }
        }
        Pattern::Fish { digit, fins, .. } => {
            spot(Node { digit: *digit, cells: *fins }, Spot::On, overlay);
        }
        Pattern::AlmostLockedSets { sets: [smaller, _], .. } => {
            let candidates = position.within(*smaller, DigitSet::ALL);
            overlay.spots.extend(candidates.into_iter().map(|candidate| (Spot::On, candidate)));
        }
        Pattern::SueDeCoq { core, .. } => overlay.highlights.push((Highlight::Area, *core)),
        Pattern::AlignedTriple { cells, .. } => overlay.highlights.push((Highlight::Area, *cells)),
        Pattern::DeathBlossom { digit, stem, petals } => {
            let stem_cells = position.alternatives(*stem).map(|option| option.cell).collect();
            overlay.highlights.push((Highlight::Area, stem_cells));
            for Petal { option, cells } in petals {
                let node = |digit| Node { digit, cells: *cells & position.places(digit) };
                overlay.arrows.push(arrow((*option).into(), node(option.digit), false));
                spot(node(option.digit), Spot::Off, overlay);
                spot(node(*digit), Spot::On, overlay);
            }
        }
        _ => {}
    }
}

/// Draws a single. Most singles can be seen from the digits around them, so candidates are shown
/// only if an earlier step ruled out one of the need's options.
fn draw_single(position: &Position, step: &Step, need: Need, overlay: &mut Overlay) {
    overlay.highlights.push((Highlight::Involved, blockers(position, need)));
    let gone = ruled_out_earlier(position, need);
    if gone.is_empty() {
        overlay.digits = Some(position.grid().with_all(step.placements.iter().copied()));
        overlay.notes = None;
    }
    for candidate in gone {
        if let Some(notes) = &mut overlay.notes {
            notes[candidate.cell].insert(candidate.digit);
        }
        overlay.spots.push((Spot::Removed, candidate));
    }
}

/// Lists the need's options that were ruled out by earlier steps, and not by a digit on the board.
pub fn ruled_out_earlier(position: &Position, need: Need) -> Vec<Candidate> {
    let fitting = Boards::new(position.grid()).alternatives(need);
    fitting.into_iter().filter(|&option| !position.has(option)).collect()
}

/// The cells of a chain's nodes and of its almost locked sets.
pub fn chain_cells(chain: &Chain) -> CellSet {
    chain.nodes().map(|node| node.cells).chain(chain.sets()).flatten().collect()
}

pub fn draw_chain(chain: &Chain, overlay: &mut Overlay) {
    overlay.highlights.push((Highlight::Area, chain_cells(chain)));
    overlay.highlights.push((Highlight::Involved, chain.sets().flatten().collect()));
    for link in &chain.links {
        spot(link.from, Spot::Off, overlay);
        spot(link.to, Spot::On, overlay);
    }
    let nodes = chain.nodes().chain(chain.is_loop.then_some(chain.ends()[0]));
    overlay.arrows.extend(by_turns(&nodes.collect::<Vec<_>>()));
}

fn spot(node: Node, spot: Spot, overlay: &mut Overlay) {
    overlay.spots.extend(node.candidates().map(|candidate| (spot, candidate)));
}

/// Makes an arrow between two nodes. For a group of cells, the arrow touches the first cell.
fn arrow(from: Node, to: Node, is_strong: bool) -> Arrow {
    let anchor = |node: Node| Candidate::new(node.cells.first().unwrap_or(Cell::FIRST), node.digit);
    Arrow { from: anchor(from), to: anchor(to), is_strong }
}

/// Joins the nodes with arrows that are strong and weak by turns.
fn by_turns(nodes: &[Node]) -> Vec<Arrow> {
    let kinds = [true, false].into_iter().cycle();
    nodes.array_windows().zip(kinds).map(|(&[from, to], kind)| arrow(from, to, kind)).collect()
}

/// The cells whose digits rule out the need's other options in blank cells.
fn blockers(position: &Position, need: Need) -> CellSet {
    let grid = position.grid();
    let blanks = need.options().filter(|option| grid.get(option.cell).is_none());
    blanks
        .filter_map(|option| Some(grid.digits().find(|placed| placed.rules_out(option))?.cell))
        .collect()
}
