//! Steps as cards.

mod drawing;
mod patterns;
mod proofs;
mod results;
pub mod techniques;

use std::collections::HashSet;

use super::card::{Arrow, Card, Deck, Highlight, Offer, Overlay, Spot};
use super::{capitalised, list, short_list};
use crate::engine::explain::{Position, Step, Technique};
use crate::engine::{CellSet, Marks};
use crate::service::{Explanation, Rated, Verdict};

/// Which steps get a footnote on what their technique is.
#[derive(Clone, Copy, PartialEq)]
pub enum Footnotes {
    /// For cards that are seen one at a time.
    Every,
    /// For a path that is read from top to bottom.
    FirstOfEachKind,
}

/// What to know about steps on a puzzle without exactly one solution.
pub fn caveat(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Multiple => {
            Some("This puzzle has several solutions. These steps hold in all of them.")
        }
        Verdict::None => Some(
            "This puzzle has no solution. These steps follow from its clues, but lead to a dead end.",
        ),
        _ => None,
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
        ..Card::new("No step from here", text, Overlay::default())
    }
}

fn summary(rated: &Rated) -> String {
    let Some(rating) = rated.rating else {
        let unrated = "Only a puzzle with one solution has a rating.";
        return caveat(rated.verdict)
            .map_or(unrated.into(), |caveat| format!("{unrated} {caveat}"));
    };
    let hardest = rated.hardest.map(|it| format!(" Hardest technique: {it}."));
    let level = capitalised(&rating.level().to_string());
    format!(
        "{level}: an estimated {rating} on the Sudoku Explainer scale.{}",
        hardest.unwrap_or_default()
    )
}

/// The whole path, with each run of singles folded into one card.
pub fn deck(
    Explanation { summary: rated, finished, steps }: &Explanation,
    footnotes: Footnotes,
) -> Deck {
    let mut position = Position::new(&rated.puzzle, &Marks::NONE, false);
    let mut cards = Vec::new();
    let mut explained = HashSet::new();
    for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)) {
        let mut parts = Vec::new();
        for step in run {
            let is_due = explained.insert(techniques::family(step.technique))
                || footnotes == Footnotes::Every;
            let footnote = is_due.then(|| techniques::explanation(step.technique).into());
            parts.push(Card { footnote, ..card(&position, step) });
            position.apply(step);
        }
        if run.len() == 1 {
            cards.append(&mut parts);
            continue;
        }
        let placed = run.iter().map(|step| step.placements[0]);
        let focus =
            Overlay::highlighting([(Highlight::Focus, placed.clone().map(|it| it.cell).collect())]);
        let text = format!("One after another: {}.", short_list(placed));
        let folded = Card::new(
            format!("A run of {} singles", run.len()),
            text,
            Overlay { digits: Some(*position.grid()), ..focus },
        );
        cards.push(Card { parts, ..folded });
    }
    if !finished {
        cards.push(stuck(rated.verdict));
    }
    Deck { summary: Some(summary(rated)), cards }
}

fn is_single(step: &Step) -> bool {
    matches!(step.technique, Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle)
}

/// Where to look for a step: in words, and as cells.
pub fn area(position: &Position, step: &Step) -> (String, CellSet) {
    if !step.branches.is_empty() {
        return proofs::start(step);
    }
    let units = drawing::units_to_search(&step.pattern);
    if units.is_empty() {
        let cells = drawing::cells(position, step);
        return (short_list(cells), cells);
    }
    (list(&units, "and"), units.iter().flat_map(|unit| unit.cells()).collect())
}

pub fn card(position: &Position, step: &Step) -> Card {
    let mut overlay = drawing::backdrop(position);
    let mut parts = Vec::new();
    let text = if step.branches.is_empty() {
        drawing::draw_pattern(position, step, &mut overlay);
        patterns::reasoning(position, step)
    } else if proofs::is_chain(step) {
        let chain = &step.branches[0];
        proofs::draw(chain, &mut overlay);
        let [to, from] = [0, chain.len() - 1].map(|at| chain[at].candidate);
        overlay.arrows.extend(from.rules_out(to).then_some(Arrow { from, to, is_strong: false }));
        overlay
            .highlights
            .push((Highlight::Area, chain.iter().map(|link| link.candidate.cell).collect()));
        format!("{} {}", proofs::sentences(position, chain).join(" "), proofs::outline(step))
    } else {
        overlay.highlights.push((Highlight::Involved, proofs::start(step).1));
        parts = proofs::unfolded(position, step, &[]);
        proofs::outline(step)
    };
    overlay.spots.extend(step.eliminations.iter().map(|&it| (Spot::Removed, it)));
    overlay.spots.extend(step.placements.iter().map(|&it| (Spot::On, it)));
    overlay.highlights.push((Highlight::Focus, step.placements.iter().map(|it| it.cell).collect()));
    let text = if step.branches.is_empty() && !step.placements.is_empty() {
        text
    } else {
        format!("{text} {}", results::conclusion(step))
    };
    let title = format!("{}: {}", step.technique, results::headline(step));
    Card { parts, ..Card::new(title, text, overlay) }
}
