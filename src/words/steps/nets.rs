//! Tells forcing chains and nets. Each *branch* supposes something, and lists the claims that
//! follow as its *links*. A single branch ends in a contradiction, and several end in the same claim.

use std::mem;

use super::sentences;
use super::teller::Teller;
use crate::engine::explain::{Because, Branch, Link, Node, Pattern, Position, Step};
use crate::engine::{Candidate, CellSet, Need};
use crate::words::card::Highlight::{self, Area, Fault, Involved, Supposed};
use crate::words::card::{LineKind, Spot};
use crate::words::{list, with_article};

pub fn tell(teller: &mut Teller, step: &Step) {
    if let Pattern::Cases { need } = step.pattern {
        let cases = match need {
            Need::Cell(_) => sentences::choices(teller, teller.position.rules.cells_for(need)),
            Need::Place { digit, unit } => sentences::places(teller, digit, unit),
        };
        teller.say(format!("{cases} We try each in turn."));
    }
    for branch in &step.branches {
        follow(teller, branch);
    }
    let [branch] = &step.branches[..] else {
        return teller.conclude("Every case ends the same way.".into(), step);
    };
    let Candidate { cell, digit } = branch[branch.len() - 1].candidate;
    teller.spot(CellSet::of(cell), digit, Spot::Named);
    let (name, start) = (teller.cell(cell, Fault), claim(teller, &branch[0], Supposed));
    teller.conclude(
        format!("If {start}, then {name} both is and is not {digit}, which is impossible."),
        step,
    );
}

fn follow(teller: &mut Teller, branch: &Branch) {
    let mut now = teller.position.clone();
    for (index, link) in branch.iter().enumerate() {
        match &link.because {
            Because::Assumed => {
                let start = claim(teller, link, Supposed);
                teller.say(format!("Suppose that {start}."));
            }
            Because::LastIn(need) => last_in(teller, link.candidate, *need, &branch[..index]),
            // Other candidates that are ruled out are shown on the card of the link that they serve.
            Because::RuledOutBy(cause) if link.candidate == branch[branch.len() - 1].candidate => {
                let undone = sentences::rules_out(teller, (*cause).into(), link.candidate.into());
                teller.say(undone);
            }
            Because::RuledOutBy(_) => {}
            Because::Step(inner) => tell_inner(teller, &now, inner),
        }
        if !link.is_true {
            now.remove(link.candidate);
        }
    }
}

/// Tells a step that holds only in the position that the branch has reached.
fn tell_inner(teller: &mut Teller, now: &Position, step: &Step) {
    let position = mem::replace(&mut teller.position, now.clone());
    let was_supposing = mem::replace(&mut teller.is_supposing, true);
    super::reason(teller, step);
    teller.position = position;
    teller.is_supposing = was_supposing;
}

/// Tells that a candidate is the last way to meet a need, given the `earlier` links.
fn last_in(teller: &mut Teller, last: Candidate, need: Need, earlier: &[Link]) {
    let rules = teller.position.rules.clone();
    let is_rival = |link: &&Link| {
        !link.is_true
            && link.candidate != last
            && rules.options(need).any(|option| option == link.candidate)
    };
    let mut causes: Vec<(Candidate, bool)> = Vec::new();
    for rival in earlier.iter().filter(is_rival) {
        let cause = match rival.because {
            Because::RuledOutBy(cause) => (cause, true),
            _ => (rival.candidate, false),
        };
        if !causes.contains(&cause) {
            causes.push(cause);
        }
        teller.spot(CellSet::of(rival.candidate.cell), rival.candidate.digit, Spot::Off);
    }
    let condition = |&(candidate, is_true): &(Candidate, bool)| {
        teller.line(LineKind::Then, candidate.cell, last.cell);
        claim(teller, &Link { candidate, is_true, because: Because::Assumed }, Supposed)
    };
    let conditions = list(causes.iter().map(condition), "and");
    teller.spot(CellSet::of(last.cell), last.digit, Spot::On);
    let name = teller.cell(last.cell, Involved);
    let effect = match need {
        Need::Cell(_) => format!("{name} can only be {}", last.digit),
        Need::Place { digit, unit } => {
            format!(
                "{name} is the only place for {} in {}",
                with_article(digit),
                teller.unit(unit, Area)
            )
        }
    };
    teller.say(if causes.is_empty() {
        format!("Then {effect}.")
    } else {
        format!("If {conditions}, then {effect}.")
    });
}

fn claim(teller: &mut Teller, link: &Link, role: Highlight) -> String {
    let node = Node::from(link.candidate);
    if link.is_true {
        sentences::is_true(teller, node, role)
    } else {
        sentences::is_false(teller, node, role)
    }
}
