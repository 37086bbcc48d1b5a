//! Tells several steps at once: a path to the solution, or all that can be taken now.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Medium, ToldStep, tell, tell_in_turn};
use crate::engine::explain::{Position, Step};
use crate::engine::{Game, Rules};
use crate::service::{Explanation, Rated, Verdict};
use crate::words::card::{Card, Offer, Overlay};
use crate::words::{capitalised, count};

/// Of the steps that can be taken now, this many are listed before the rest are folded away.
const EASIEST_LISTED: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepList {
    pub summary: Option<String>,
    /// The warning that goes with a puzzle that has several solutions or none.
    pub caveat: Option<String>,
    pub steps: Vec<ToldStep>,
    /// The steps in order, in the groups in which they are listed.
    pub groups: Vec<Group>,
    /// What keeps the steps from starting, or from going on to the solution.
    pub obstacle: Option<Card>,
}

/// Some steps that follow each other in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// If the group has a heading, its steps are folded away under it.
    pub heading: Option<String>,
    pub steps: Range<usize>,
}

pub fn caveat(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Multiple => {
            Some("This puzzle has several solutions. These steps hold in all of them.")
        }
        Verdict::None => Some(
            "This puzzle has no solution. These steps follow from its clues, but lead to a dead end.",
        ),
        Verdict::GaveUp => {
            Some("The solver gave up on this puzzle. These steps hold in any solution that it has.")
        }
        Verdict::Unique | Verdict::Conflict => None,
    }
}

pub fn stuck(verdict: Verdict) -> Card {
    let text = match verdict {
        Verdict::Conflict => "The clues have a duplicate.",
        Verdict::None => "The puzzle has no solution.",
        Verdict::Unique => {
            "The puzzle has one solution, but the search for a further step gave up."
        }
        Verdict::GaveUp => "The solver gave up on this puzzle, and no further step was found.",
        Verdict::Multiple => {
            "The puzzle has several solutions, and no further step was found that holds in all of them."
        }
    };
    Card {
        offer: Some(Offer::Diagnose),
        ..Card::new("No step from here", text, Overlay::default())
    }
}

/// Tells a whole explanation, which starts from `game`.
pub fn path(game: &Game, explanation: &Explanation, medium: Medium) -> StepList {
    let Explanation { summary: rated, finished, steps } = explanation;
    StepList {
        summary: Some(summary(&game.rules, rated, steps)),
        obstacle: (!finished).then(|| stuck(rated.verdict)),
        ..in_turn(game, steps, rated.verdict, medium)
    }
}

/// Tells steps that are taken one after another, and folds each run of singles.
pub fn in_turn(game: &Game, steps: &[Step], verdict: Verdict, medium: Medium) -> StepList {
    let mut groups = Vec::new();
    for run in steps.chunk_by(|a, b| a.technique.is_single() && b.technique.is_single()) {
        let heading = (run.len() > 1).then(|| format!("A run of {} singles", run.len()));
        push_group(&mut groups, heading, run.len());
    }
    StepList {
        caveat: caveat(verdict).filter(|_| !steps.is_empty()).map(Into::into),
        steps: tell_in_turn(Position::new(game, false), steps, medium),
        groups,
        ..StepList::default()
    }
}

/// Tells steps that can all be taken in one position, and that come easiest first. All but the
/// first few are folded under the names of their techniques.
pub fn available(game: &Game, steps: &[Step], verdict: Verdict) -> StepList {
    let (easiest, mut rest) = (&steps[..steps.len().min(EASIEST_LISTED)], Vec::new());
    rest.extend(&steps[easiest.len()..]);
    let first_alike =
        |step: &&Step| steps.iter().position(|other| other.technique == step.technique);
    rest.sort_by_cached_key(first_alike);

    let mut groups = Vec::new();
    push_group(&mut groups, None, easiest.len());
    for alike in rest.chunk_by(|a, b| a.technique == b.technique) {
        push_group(
            &mut groups,
            Some(format!("{} ({})", alike[0].technique, alike.len())),
            alike.len(),
        );
    }
    let position = Position::new(game, false);
    StepList {
        summary: Some(format!(
            "{} can be taken now, the easiest first.",
            count(steps.len(), "step")
        )),
        caveat: caveat(verdict).filter(|_| !steps.is_empty()).map(Into::into),
        steps: easiest.iter().chain(rest).map(|step| tell(&position, step, Medium::Page)).collect(),
        groups,
        obstacle: (steps.is_empty() && !game.grid().is_full()).then(|| stuck(verdict)),
    }
}

fn push_group(groups: &mut Vec<Group>, heading: Option<String>, length: usize) {
    let start = groups.last().map_or(0, |group| group.steps.end);
    groups.push(Group { heading, steps: start..start + length });
}

fn summary(rules: &Rules, rated: &Rated, steps: &[Step]) -> String {
    let Some(rating) = rated.rating else {
        return match rated.level {
            Some(_) => "Extreme: too hard to be rated.".into(),
            None => "Only a puzzle with one solution has a rating.".into(),
        };
    };
    // The hardest technique is named only if these steps use it. A short path may do without it.
    let hardest =
        rated.hardest.filter(|&hardest| steps.iter().any(|step| step.technique == hardest));
    let hardest = hardest.map(|hardest| format!(" Hardest technique: {hardest}."));
    let level = capitalised(&rating.level().to_string());
    let hardest = hardest.unwrap_or_default();
    if rules.is_classic() {
        format!("{level}: an estimated {rating} on the Sudoku Explainer scale.{hardest}")
    } else {
        format!("{level}: {rating} on our own scale for this kind of puzzle.{hardest}")
    }
}
