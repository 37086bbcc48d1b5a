//! Steps as cards.

mod patterns;
mod proofs;
pub mod techniques;

use std::fmt::{self, Display};

use super::card::{Arrow, Card, Deck, Mark, Offer, Picture, Spot};
use super::{capitalised, count, list, short_list};
use crate::engine::explain::{Level, Position, Rating, Step, Technique};
use crate::engine::{Candidate, Cell, CellSet, DigitSet, Need, Progress};
use crate::service::{Explanation, Rated, Verdict};

impl Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Expert => "expert",
        Level::Extreme => "extreme",
    }
}

/// What to know about steps on a puzzle without exactly one solution.
pub fn caveat(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Multiple => "This puzzle has several solutions. These steps hold in all of them.",
        Verdict::None => {
            "This puzzle has no solution. These steps follow from its clues, but lead to a dead end."
        }
        _ => "",
    }
}

pub fn stuck(verdict: Verdict) -> Card {
    let text = match verdict {
        Verdict::Conflict => "The clues have a duplicate.",
        Verdict::None => "The clues have no solution.",
        _ => {
            "The clues have several solutions, and no further step was found that holds in all of them."
        }
    };
    Card {
        offer: Some(Offer::Diagnose),
        ..Card::new("No step from here", text, Picture::default())
    }
}

fn summary(rated: &Rated) -> String {
    let Some(rating) = rated.rating else {
        return format!("Only a puzzle with one solution has a rating. {}", caveat(rated.verdict))
            .trim_end()
            .into();
    };
    let hardest = rated.hardest.map(|it| format!(" Hardest technique: {}.", techniques::name(it)));
    let level = capitalised(level_name(rating.level()));
    format!(
        "{level}: an estimated {rating} on the Sudoku Explainer scale.{}",
        hardest.unwrap_or_default()
    )
}

/// The whole path, with each run of singles folded into one card.
pub fn deck(Explanation { summary: rated, finished, steps }: &Explanation) -> Deck {
    let mut position = Position::new(&rated.puzzle, &Progress::NONE, false);
    let mut cards = Vec::new();
    for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)) {
        let mut parts = Vec::new();
        for step in run {
            parts.push(card(&position, step));
            position.apply(step);
        }
        if run.len() == 1 {
            cards.append(&mut parts);
            continue;
        }
        let placed = run.iter().map(|step| step.placements[0]);
        let marks = Picture::marking([(Mark::Focus, placed.clone().map(|it| it.cell).collect())]);
        let text = format!("One after another: {}.", short_list(placed));
        let folded = Card::new(
            format!("A run of {} singles", run.len()),
            text,
            Picture { digits: Some(*position.grid()), ..marks },
        );
        cards.push(Card { parts, ..folded });
    }
    if !finished {
        cards.push(stuck(rated.verdict));
    }
    Deck { summary: summary(rated), cards }
}

fn is_single(step: &Step) -> bool {
    matches!(step.technique, Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle)
}

fn backdrop(position: &Position) -> Picture {
    Picture { digits: Some(*position.grid()), notes: Some(position.notes()), ..Picture::default() }
}

/// "r1c2 is 5", or "r1c2 and r3c4 are not 5; r5c6 is not 7".
fn result(step: &Step) -> String {
    if let [Candidate { cell, digit }] = step.placements[..] {
        return format!("{cell:#} is {digit}");
    }
    let cells: CellSet = step.eliminations.iter().map(|it| it.cell).collect();
    if let Some(cell) = cells.only() {
        return format!(
            "{cell:#} is not {}",
            list(step.eliminations.iter().map(|it| it.digit), "or")
        );
    }
    let clause = |digit| {
        let cells: CellSet =
            step.eliminations.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
        format!("{} {} not {digit}", short_list(cells), if cells.len() == 1 { "is" } else { "are" })
    };
    let digits: DigitSet = step.eliminations.iter().map(|it| it.digit).collect();
    digits.iter().map(clause).collect::<Vec<_>>().join("; ")
}

fn conclusion(step: &Step) -> String {
    format!("So {}.", result(step))
}

fn pattern_cells(position: &Position, step: &Step) -> CellSet {
    let options = step.pattern.needs.iter().flat_map(|&need| position.alternatives(need));
    let groups =
        step.pattern.groups.iter().filter(|_| step.technique != Technique::Bug).copied().flatten();
    options.chain(step.pattern.guards.iter().copied()).map(|it| it.cell).chain(groups).collect()
}

/// Where to look for a step: in words, and as cells.
pub fn area(position: &Position, step: &Step) -> (String, CellSet) {
    if !step.branches.is_empty() {
        return proofs::start(step);
    }
    let units = match (&step.pattern.needs[..], patterns::bases(&step.pattern)) {
        (&[Need::Cell(cell)], _) => vec![cell.units()[2]],
        (_, bases) if !bases.is_empty() => bases,
        _ => step.pattern.units.clone(),
    };
    if units.is_empty() || !step.pattern.guards.is_empty() {
        let cells = pattern_cells(position, step);
        return (short_list(cells), cells);
    }
    (list(&units, "and"), units.iter().flat_map(|unit| unit.cells()).collect())
}

pub fn card(position: &Position, step: &Step) -> Card {
    let mut picture = backdrop(position);
    let mut parts = Vec::new();
    let text = if step.branches.is_empty() {
        draw_pattern(position, step, &mut picture);
        patterns::reasoning(position, step)
    } else if proofs::is_chain(step) {
        let chain = &step.branches[0];
        proofs::draw(chain, &mut picture);
        let [to, from] = [0, chain.len() - 1].map(|at| chain[at].candidate);
        picture.arrows.extend(from.rules_out(to).then_some(Arrow { from, to, is_strong: false }));
        picture.marks.push((Mark::Area, chain.iter().map(|link| link.candidate.cell).collect()));
        format!("{} {}", proofs::sentences(position, chain).join(" "), proofs::outline(step))
    } else {
        picture.marks.push((Mark::Involved, proofs::start(step).1));
        parts = proofs::unfolded(position, step, "The net");
        proofs::outline(step)
    };
    picture.spots.extend(step.eliminations.iter().map(|&it| (Spot::Removed, it)));
    picture.spots.extend(step.placements.iter().map(|&it| (Spot::On, it)));
    picture.marks.push((Mark::Focus, step.placements.iter().map(|it| it.cell).collect()));
    let text = if step.branches.is_empty() && !step.placements.is_empty() {
        text
    } else {
        format!("{text} {}", conclusion(step))
    };
    let title = format!("{}: {}", techniques::name(step.technique), headline(step));
    Card {
        parts,
        ..Card::new(title, text, picture).noting(techniques::explanation(step.technique))
    }
}

fn headline(step: &Step) -> String {
    if step.placements.is_empty() && step.eliminations.len() > 1 {
        return format!("{} ruled out", count(step.eliminations.len(), "candidate"));
    }
    result(step)
}

fn draw_pattern(position: &Position, step: &Step, picture: &mut Picture) {
    let pattern = &step.pattern;
    let bases = patterns::bases(pattern);
    picture.marks.push((Mark::Area, bases.iter().flat_map(|unit| unit.cells()).collect()));
    if is_single(step) {
        // A single is seen from the digits around it, and candidates would only be clutter.
        let placed = step.placements[0];
        let blanks: Vec<Candidate> = pattern.needs[0]
            .options()
            .filter(|it| position.grid().get(it.cell).is_none())
            .collect();
        let blocker = |option: &Candidate| {
            position.grid().digits().find(|it| it.rules_out(*option)).map(|it| it.cell)
        };
        picture.marks.push((Mark::Involved, blanks.iter().filter_map(blocker).collect()));
        (picture.digits, picture.notes) = (Some(position.grid().with_all([placed])), None);
        return;
    }
    picture.marks.push((Mark::Involved, pattern_cells(position, step)));
    let options = pattern.needs.iter().flat_map(|&need| position.alternatives(need));
    let pairs = pattern
        .groups
        .first()
        .filter(|_| !pattern.guards.is_empty())
        .map(|&cells| position.within(cells, pattern.digits));
    picture.spots.extend(options.chain(pairs.unwrap_or_default()).map(|it| (Spot::Pattern, it)));
    picture.spots.extend(pattern.guards.iter().map(|&it| (Spot::On, it)));
    // A chain of strong links has a need for each two ends.
    if let Some(digit) =
        pattern.digits.only().filter(|_| bases.len() > 1 && pattern.groups.len() == 2 * bases.len())
    {
        let end =
            |at: usize| Candidate::new(pattern.groups[at].first().unwrap_or(Cell::FIRST), digit);
        let arrow = |at: usize| Arrow { from: end(at - 1), to: end(at), is_strong: at % 2 == 1 };
        picture.arrows.extend((1..pattern.groups.len()).map(arrow));
    }
}
