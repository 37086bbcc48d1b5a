//! Turns each step of a solution into a *card*: its reasoning in words, and its picture on the
//! board.

mod chains;
mod drawing;
mod patterns;
mod proofs;
mod results;
mod techniques;

use std::collections::HashSet;

use super::card::{Card, Deck, Highlight, Offer, Overlay, Spot};
use super::{capitalised, count, short_list};
use crate::engine::explain::{Chain, Pattern, Position, Step, Technique};
use crate::engine::{Candidate, Cell, Digit, Game, Need, Unit};
use crate::service::{Explanation, Rated, Verdict};

/// How cards will be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Medium {
    /// The cards are read one at a time beside the board, so each explains its technique.
    Page,
    /// The cards are read from top to bottom, so only the first of each kind explains its
    /// technique.
    Text,
}

/// Returns the warning that goes with the steps of a puzzle that has several solutions or none.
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

fn summary(rated: &Rated, steps: &[Step]) -> String {
    let Some(rating) = rated.rating else {
        let unrated = "Only a puzzle with one solution has a rating.";
        return caveat(rated.verdict)
            .map_or(unrated.into(), |caveat| format!("{unrated} {caveat}"));
    };
    // The hardest technique is named only if these steps use it. A short path may do without it.
    let hardest =
        rated.hardest.filter(|&hardest| steps.iter().any(|step| step.technique == hardest));
    let hardest = hardest.map(|hardest| format!(" Hardest technique: {hardest}."));
    let level = capitalised(&rating.level().to_string());
    format!(
        "{level}: an estimated {rating} on the Sudoku Explainer scale.{}",
        hardest.unwrap_or_default()
    )
}

/// Makes the cards for a whole explanation, which starts from `game`.
pub fn deck(game: &Game, explanation: &Explanation, medium: Medium) -> Deck {
    let Explanation { summary: rated, finished, steps } = explanation;
    let mut cards = cards(Position::new(game, false), steps, medium);
    if !finished {
        cards.push(stuck(rated.verdict));
    }
    Deck { summary: Some(summary(rated, steps)), cards, ..Deck::default() }
}

/// Makes a card for each step, and folds each run of singles into one card.
pub fn cards(mut position: Position, steps: &[Step], medium: Medium) -> Vec<Card> {
    let mut cards = Vec::new();
    let mut seen = HashSet::new();
    for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)) {
        let mut parts = Vec::new();
        for step in run {
            parts.push(match medium {
                Medium::Page => to_continue_from(&position, step),
                Medium::Text if seen.insert(techniques::family(step.technique)) => {
                    card(&position, step, medium).noting(techniques::explanation(step.technique))
                }
                Medium::Text => card(&position, step, medium),
            });
            position.apply(step);
        }
        cards.push(if run.len() == 1 { parts.remove(0) } else { folded(run, &position, parts) });
    }
    cards
}

/// Makes cards for steps that can all be taken in one position, under a heading for each technique.
pub fn by_technique(position: &Position, steps: &[Step]) -> Deck {
    let mut deck = Deck::default();
    let mut seen = HashSet::new();
    for technique in
        steps.iter().map(|step| step.technique).filter(|&technique| seen.insert(technique))
    {
        let alike = steps.iter().filter(|step| step.technique == technique);
        deck.headings.push((deck.cards.len(), format!("{technique} ({})", alike.clone().count())));
        deck.cards.extend(alike.map(|step| to_continue_from(position, step)));
    }
    let summary = format!("{} can be taken now, the easiest first.", count(steps.len(), "step"));
    Deck { summary: Some(summary), ..deck }
}

/// Makes a step's card for the page, with a footnote that explains its technique.
pub fn explained(position: &Position, step: &Step) -> Card {
    card(position, step, Medium::Page).noting(techniques::explanation(step.technique))
}

fn to_continue_from(position: &Position, step: &Step) -> Card {
    let after = position.after(step);
    Card { offer: Some(Offer::Continue(*after.grid(), after.notes())), ..explained(position, step) }
}

fn folded(singles: &[Step], after: &Position, parts: Vec<Card>) -> Card {
    let placed = singles.iter().map(|step| step.placements[0]);
    let focus = Overlay::highlighting([(
        Highlight::Focus,
        placed.clone().map(|single| single.cell).collect(),
    )]);
    let title = format!("A run of {} singles", singles.len());
    let text = format!("One after another: {}.", short_list(placed));
    let offer = parts.last().and_then(|last| last.offer.clone());
    Card {
        parts,
        offer,
        ..Card::new(title, text, Overlay { digits: Some(*after.grid()), ..focus })
    }
}

fn is_single(step: &Step) -> bool {
    matches!(step.technique, Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle)
}

/// Picks a digit and a unit for a first nudge, which tells the player where to look for a step.
pub fn starting_point(position: &Position, step: &Step) -> (Digit, Unit) {
    let result = step.placements.iter().chain(&step.eliminations).next().map(|result| result.digit);
    let assumed = step.branches.first().map(|branch| branch[0].candidate);
    let linked = Chain::of(step).and_then(|chain| chain.ends()[0].candidates().next());
    let cell = match (assumed.or(linked), &step.pattern, step.pattern.needs().first()) {
        (Some(start), ..) => return (start.digit, start.cell.units()[2]),
        (_, _, Some(&Need::Place { digit, unit })) => return (digit, unit),
        (_, Pattern::NakedSubset { digits, units, .. }, _) => {
            return (result.or(digits.first()).unwrap_or(Digit::at(0)), units[0]);
        }
        _ => drawing::cells(position, step).first().unwrap_or(Cell::FIRST),
    };
    let digits = position.candidates(cell);
    let digit = result.filter(|&digit| digits.contains(digit)).or(digits.first());
    (digit.unwrap_or(Digit::at(0)), cell.units()[2])
}

/// Sums up a step in a short sentence: its reason if that is brief, or else its result.
pub fn gist(position: &Position, step: &Step) -> String {
    match step.pattern {
        Pattern::Intersection { digit, base, cover, leaves: None } => {
            format!("In {base}, {digit} can only be in {cover}. The struck ones go.")
        }
        Pattern::Single { need } => format!("{}.", short_single(need, step.placements[0])),
        Pattern::NakedSubset { .. } | Pattern::HiddenSubset { leaves: None, .. } => {
            patterns::reasoning(position, step)
        }
        _ if step.placements.is_empty() && step.eliminations.len() > 3 => {
            format!(
                "It rules out the {} struck on the board.",
                count(step.eliminations.len(), "candidate")
            )
        }
        _ => results::conclusion(step),
    }
}

fn short_single(need: Need, Candidate { cell, digit }: Candidate) -> String {
    match need {
        Need::Cell(_) => format!("Only {digit} fits {cell:#}, the marked cell"),
        Need::Place { unit, .. } => {
            format!("In {unit}, {digit} fits only {cell:#}, the marked cell")
        }
    }
}

fn card(position: &Position, step: &Step, medium: Medium) -> Card {
    let mut overlay = drawing::backdrop(position);
    let mut parts = Vec::new();
    let mut text = match (Chain::of(step), &step.branches[..]) {
        (Some(chain), branches) => {
            drawing::draw_chain(&chain, &mut overlay);
            if medium == Medium::Page {
                parts = chains::link_by_link(position, step, &chain);
            }
            match branches {
                [branch] => {
                    format!(
                        "{} {}",
                        proofs::sentences(position, branch).join(" "),
                        proofs::summary(step)
                    )
                }
                _ => chains::reasoning(position, &chain),
            }
        }
        (None, []) => {
            drawing::draw_pattern(position, step, &mut overlay);
            patterns::reasoning(position, step)
        }
        (None, _) => {
            overlay.highlights.push((Highlight::Involved, proofs::start(step)));
            parts = proofs::unfolded(position, step, medium, &[]);
            proofs::summary(step)
        }
    };
    mark_results(step, &mut overlay);
    if !step.branches.is_empty() || step.placements.is_empty() || Chain::of(step).is_some() {
        text = format!("{text} {}", results::conclusion(step));
    }
    if let (Pattern::Single { need }, Medium::Page) = (&step.pattern, medium) {
        let gone = drawing::ruled_out_earlier(position, *need);
        if !gone.is_empty() {
            text += &format!(" Already ruled out: {}.", short_list(gone));
        }
    }
    let title = format!("{}: {}", step.technique, results::headline(step));
    let notation = Chain::of(step).map(|chain| chains::eureka(step, &chain));
    Card { parts, notation, ..Card::new(title, text, overlay) }
}

fn mark_results(step: &Step, overlay: &mut Overlay) {
    overlay.spots.extend(step.eliminations.iter().map(|&removed| (Spot::Removed, removed)));
    overlay.spots.extend(step.placements.iter().map(|&placed| (Spot::On, placed)));
    overlay
        .highlights
        .push((Highlight::Focus, step.placements.iter().map(|placed| placed.cell).collect()));
}
