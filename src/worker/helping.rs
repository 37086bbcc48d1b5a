//! Questions about a game in progress.

use serde::{Deserialize, Serialize};

use super::questions::Question;
use crate::engine::explain::{Position, Report};
use crate::engine::{Candidate, CellSet, Game, Grid};
use crate::service;
use crate::words::card::{Card, Deck};
use crate::words::hint::{self, Nudge};
use crate::words::mistakes;
use crate::words::steps::{self, Medium};

#[derive(Serialize, Deserialize)]
pub struct Hint(pub Game);

impl Question for Hint {
    type Answer = Vec<Nudge>;

    fn answer(self, report: Report) -> Vec<Nudge> {
        hint::nudges(&service::hint_reporting(&self.0, report), service::review(&self.0).as_ref())
    }
}

/// The verdict on a game, and the digits that are certain, if its clues have a solution.
#[derive(Serialize, Deserialize)]
pub struct Check(pub Game);

impl Question for Check {
    type Answer = Option<(Card, Grid)>;

    fn answer(self, _: Report) -> Self::Answer {
        service::review(&self.0).map(|it| (mistakes::verdict(&self.0, &it), it.certain))
    }
}

/// A way back from a mistake.
#[derive(Serialize, Deserialize)]
pub struct GoBack {
    pub game: Game,
    /// What it was before each change, the latest first.
    pub history: Vec<Game>,
}

#[derive(Serialize, Deserialize)]
pub enum WayBack {
    /// To that entry of the history.
    To(usize),
    /// The mistakes are older than the history, and go if these cells' marks do.
    Retract(CellSet),
}

impl Question for GoBack {
    type Answer = WayBack;

    fn answer(self, _: Report) -> WayBack {
        let sound = self.history.iter().position(service::fits);
        sound.map_or_else(|| WayBack::Retract(service::all_mistakes(&self.game)), WayBack::To)
    }
}

/// The digits that singles lead to. `None` if no solution fits the game.
#[derive(Serialize, Deserialize)]
pub struct Singles(pub Game);

impl Question for Singles {
    type Answer = Option<Vec<Candidate>>;

    fn answer(self, _: Report) -> Self::Answer {
        service::fits(&self.0).then(|| service::singles(&self.0))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Steps {
    /// The way to the solution.
    Path(Game),
    /// Every first step.
    Available(Game),
}

impl Question for Steps {
    type Answer = Deck;

    fn answer(self, report: Report) -> Deck {
        let (Self::Path(game) | Self::Available(game)) = &self;
        if let Some(review) = service::review(game).filter(|it| !it.mistakes().is_empty()) {
            return Deck { obstacle: Some(mistakes::what(&review)), ..Deck::default() };
        }
        match &self {
            Self::Path(game) => {
                steps::deck(game, &service::explain_from(game, report), Medium::Page)
            }
            Self::Available(game) => {
                steps::by_technique(&Position::new(game, false), &service::available_steps(game))
            }
        }
    }
}
