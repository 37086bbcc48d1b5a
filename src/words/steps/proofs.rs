//! Describes the branches of a forcing chain or net, in words and with arrows. A *branch* is an
//! assumption and the claims that follow from it, each of which is a *link*. A link may be proved
//! by a step of its own, which is an *inner net* if it has branches too.

use super::results::conclusion;
use super::{Medium, drawing, patterns};
use crate::engine::explain::Technique::*;
use crate::engine::explain::{Because, Branch, Chain, Link, Pattern, Position, Step};
use crate::engine::{Candidate, CellSet, Need};
use crate::words::card::{Arrow, Card, Highlight, Overlay, Spot};
use crate::words::short_list;

fn claim(link: &Link) -> String {
    format!(
        "{:#} is {}{}",
        link.candidate.cell,
        if link.is_true { "" } else { "not " },
        link.candidate.digit
    )
}

/// Says what the branches show when they are taken together.
pub fn summary(step: &Step) -> String {
    let branch = &step.branches[0];
    let (first, last) = (branch[0].candidate, branch[branch.len() - 1].candidate);
    let is_chain = Chain::of(step).is_some();
    match (step.technique, step.branches.len(), &step.pattern) {
        (XCycle | XyCycle | AlternatingLoop, ..) => {
            format!(
                "That rules out {first:#} again and closes the loop, so each weak link has one right end."
            )
        }
        _ if is_chain && first == last => "That contradicts the start.".into(),
        _ if is_chain => format!("Either {first:#} or {last:#} is right."),
        (_, 1, _) => format!("Supposing that {} leads to a contradiction.", claim(&branch[0])),
        (_, cases, Pattern::Cases { need: Need::Cell(cell) }) => {
            format!("All {cases} candidates of {cell:#} lead to the same result.")
        }
        (_, cases, Pattern::Cases { need: Need::Place { digit, unit } }) => {
            format!("All {cases} places for {digit} in {unit} lead to the same result.")
        }
        _ => format!("Whether or not {}, the result is the same.", claim(&branch[0])),
    }
}

/// Writes a sentence for each assumption, placement and inner step, with what it rules out.
pub fn sentences(position: &Position, branch: &Branch) -> Vec<String> {
    told_links(position, branch).into_iter().map(|(_, sentence)| sentence).collect()
}

/// Writes the sentences of [`sentences`], each with the index of its link.
fn told_links(position: &Position, branch: &Branch) -> Vec<(usize, String)> {
    let mut now = position.clone();
    let mut inner_nets = 0;
    let mut sentences = Vec::new();
    for (at, link) in branch.iter().enumerate() {
        let start = match &link.because {
            Because::RuledOutBy(_) => None,
            Because::Assumed => Some(format!("Suppose {}", claim(link))),
            Because::LastIn(Need::Cell(_)) => {
                Some(format!("Then {} (its last candidate)", claim(link)))
            }
            Because::LastIn(Need::Place { unit, .. }) => {
                Some(format!("Then {} (the last place in {unit})", claim(link)))
            }
            Because::Step(step) if step.branches.is_empty() => Some(format!(
                "{}: {} So {}",
                step.technique,
                patterns::reasoning(&now, step),
                claim(link)
            )),
            Because::Step(_) => {
                inner_nets += 1;
                Some(format!("By inner net {inner_nets}, {}", claim(link)))
            }
        };
        let ruled_out: Vec<Candidate> = (branch.iter())
            .filter(|other| link.is_true && other.because == Because::RuledOutBy(link.candidate))
            .map(|other| other.candidate)
            .collect();
        let effect = if ruled_out.is_empty() {
            String::new()
        } else {
            format!(", which rules out {}", short_list(ruled_out))
        };
        if let Some(start) = start {
            sentences.push((at, format!("{start}{effect}.")));
        }
        if !link.is_true {
            now.remove(link.candidate);
        }
    }
    sentences
}

fn draw(branch: &Branch, overlay: &mut Overlay) {
    for (at, link) in branch.iter().enumerate() {
        let to = link.candidate;
        overlay.spots.push((if link.is_true { Spot::On } else { Spot::Off }, to));
        match link.because {
            Because::RuledOutBy(from) => overlay.arrows.push(Arrow { from, to, is_strong: false }),
            Because::LastIn(need) => {
                let is_cause = |earlier: &&Link| {
                    !earlier.is_true
                        && earlier.candidate != to
                        && need.options().any(|option| option == earlier.candidate)
                };
                let causes = branch[..at].iter().filter(is_cause);
                overlay.arrows.extend(causes.map(|cause| Arrow {
                    from: cause.candidate,
                    to,
                    is_strong: true,
                }));
            }
            Because::Assumed | Because::Step(_) => {}
        }
    }
}

/// Makes a card for each sentence of a branch, which shows only that link's arrows.
fn link_by_link(position: &Position, branch: &Branch, name: &str) -> Vec<Card> {
    let told = told_links(position, branch);
    let count = told.len();
    let card = |((at, sentence), number): ((usize, String), usize)| {
        let lit = branch[at].candidate;
        let effects = branch[at..].iter().filter(|later| later.because == Because::RuledOutBy(lit));
        let mut overlay = drawing::backdrop(position);
        draw(&branch[..=at].iter().chain(effects).cloned().collect(), &mut overlay);
        overlay.arrows.retain(|arrow| arrow.to == lit || arrow.from == lit);
        overlay.highlights.push((Highlight::Involved, CellSet::of(lit.cell)));
        Card::new(format!("{name}, link {number} of {count}"), sentence, overlay)
    };
    told.into_iter().zip(1..).map(card).collect()
}

/// Makes a card for each branch, followed by the cards of its inner nets. On the page, each branch
/// of the outermost net first gets a card for each link. `nesting` is the number of an inner net,
/// such as `[2, 1]` for "Inner net 2.1", and is empty for the outermost.
pub fn unfolded(position: &Position, step: &Step, medium: Medium, nesting: &[usize]) -> Vec<Card> {
    let name = match nesting {
        [] => "The net".into(),
        _ => format!(
            "Inner net {}",
            nesting.iter().map(usize::to_string).collect::<Vec<_>>().join(".")
        ),
    };
    let mut cards = Vec::new();
    for (index, branch) in step.branches.iter().enumerate() {
        let (first, last) = (&branch[0], &branch[branch.len() - 1]);
        let mut overlay = drawing::backdrop(position);
        overlay.highlights.push((Highlight::Involved, CellSet::of(first.candidate.cell)));
        let mut paragraphs = sentences(position, branch);
        draw(branch, &mut overlay);
        let name = if step.branches.len() == 1 {
            let Candidate { cell, digit } = last.candidate;
            paragraphs.push(format!(
                "But {cell:#} cannot both be and not be {digit}. {}",
                conclusion(step)
            ));
            overlay.highlights.push((Highlight::Fault, CellSet::of(cell)));
            name.clone()
        } else {
            if !last.is_true {
                overlay.spots.push((Spot::Removed, last.candidate));
            }
            overlay.highlights.push((Highlight::Area, CellSet::of(last.candidate.cell)));
            format!("Case {} of {}", index + 1, step.branches.len())
        };
        // Inner nets get no card for each link, because that would make thousands of cards.
        if medium == Medium::Page && nesting.is_empty() {
            cards.extend(link_by_link(position, branch, &name));
        }
        let title = format!("{name}: if {}", claim(first));
        cards.push(Card { title, paragraphs, overlay, ..Card::default() });

        let (mut now, mut inner_nets) = (position.clone(), 0);
        for link in branch {
            if let Because::Step(inner) = &link.because
                && !inner.branches.is_empty()
            {
                inner_nets += 1;
                cards.extend(unfolded(&now, inner, medium, &[nesting, &[inner_nets]].concat()));
            }
            if !link.is_true {
                now.remove(link.candidate);
            }
        }
    }
    cards
}

/// The cells of a net's assumptions.
pub fn start(step: &Step) -> CellSet {
    step.branches.iter().map(|branch| branch[0].candidate.cell).collect()
}
