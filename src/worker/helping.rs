//! Answers the page's questions about a game in progress: hints, checks, steps and the way back
//! from a mistake.

use serde::{Deserialize, Serialize};

use super::questions::Question;
use crate::engine::explain::{Position, Report};
use crate::engine::{Candidate, CellSet, Game, Grid};
use crate::service;
use crate::words::card::{Card, Deck};
use crate::words::hint::{self, Nudge};
use crate::words::mistakes::{self, Excuses};
use crate::words::steps::{self, Medium};

/// Asks for the *nudges* (one for each press of Hint) that lead to a game's next digit, or to its
/// mistakes.
#[derive(Serialize, Deserialize)]
pub struct Hint(pub Game, pub Excuses);

impl Question for Hint {
    type Answer = Vec<Nudge>;

    fn answer(self, report: Report) -> Vec<Nudge> {
        let Self(game, excuses) = self;
        let review = service::review(&game);
        hint::nudges(&service::hint_reporting(&game, report), review.as_ref(), excuses)
    }
}

/// Asks whether a game has mistakes, and for the digits on which all solutions agree. The answer is
/// `None` if the clues have no solution.
#[derive(Serialize, Deserialize)]
pub struct Check(pub Game, pub Excuses);

impl Question for Check {
    type Answer = Option<(Card, Grid)>;

    fn answer(self, _: Report) -> Self::Answer {
        let Self(game, excuses) = self;
        let review = service::review(&game)?;
        Some((mistakes::verdict(&game, &review, excuses), review.certain))
    }
}

/// Asks how to get back from a mistake.
#[derive(Serialize, Deserialize)]
pub struct GoBack {
    pub game: Game,
    /// The game as it was before each change, the latest first.
    pub history: Vec<Game>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WayBack {
    /// How many moves ago the game was last free of mistakes. It is `None` if the history does not
    /// reach that far.
    pub moves: Option<usize>,
    /// The cells whose digits and struck candidates must be cleared for a solution to fit.
    pub mistakes: CellSet,
}

impl Question for GoBack {
    type Answer = WayBack;

    fn answer(self, _: Report) -> WayBack {
        WayBack {
            moves: self.history.iter().position(service::fits).map(|index| index + 1),
            mistakes: service::all_mistakes(&self.game),
        }
    }
}

/// Asks for the digits that singles lead to. If no solution fits, the answer says why.
#[derive(Serialize, Deserialize)]
pub struct Singles(pub Game, pub Excuses);

impl Question for Singles {
    type Answer = Result<Vec<Candidate>, String>;

    fn answer(self, _: Report) -> Self::Answer {
        let Self(game, excuses) = self;
        let Some(review) = service::review(&game) else {
            return Err("The clues have no solution. Check helps to find the wrong one.".into());
        };
        if review.mistakes().is_empty() {
            return Ok(service::singles(&game));
        }
        let Card { title, paragraphs, .. } = mistakes::what(&review, excuses);
        Err(format!("{title}. {}", paragraphs.join(" ")))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Steps {
    /// Asks for the way to the solution.
    Path(Game, Excuses),
    /// Asks for every step that can be taken now.
    Available(Game, Excuses),
}

impl Question for Steps {
    type Answer = Deck;

    fn answer(self, report: Report) -> Deck {
        let (Self::Path(game, excuses) | Self::Available(game, excuses)) = &self;
        if let Some(review) = service::review(game)
            && !review.mistakes().is_empty()
        {
            return Deck { obstacle: Some(mistakes::what(&review, *excuses)), ..Deck::default() };
        }
        match self {
            Self::Path(..) => steps::deck(game, &service::explain_from(game, report), Medium::Page),
            Self::Available(..) => {
                steps::by_technique(&Position::new(game, false), &service::available_steps(game))
            }
        }
    }
}
