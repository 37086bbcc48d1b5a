//! Answers the page's questions about a game in progress: hints, checks, steps and the way back
//! from a mistake.

use serde::{Deserialize, Serialize};

use super::questions::Question;
use crate::engine::explain::Report;
use crate::engine::{Candidate, CellSet, Game, Grid, Notes, Puzzle};
use crate::service;
use crate::words::card::Card;
use crate::words::hint::{self, ToldHint};
use crate::words::mistakes::{self, Excuses};
use crate::words::steps::Medium;
use crate::words::steps::lists::{self, StepList};

/// All that help with a game goes by.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub game: Game,
    /// The candidates that earlier hints have ruled out.
    pub ruled_out: Notes,
    pub excuses: Excuses,
}

impl Situation {
    pub fn at_start(puzzle: Puzzle) -> Self {
        Self { game: puzzle.into(), ruled_out: Notes::EMPTY, excuses: Excuses::default() }
    }

    /// The game that steps start from. Mistakes are sought in the player's own game instead, since
    /// what a hint has ruled out is never the player's mistake.
    pub fn with_hints(&self) -> Game {
        let struck = self.game.struck.iter().copied().chain(self.ruled_out.candidates()).collect();
        Game { struck, ..self.game.clone() }
    }

    /// The card that says that the game has a mistake, if it has one.
    fn mistake(&self) -> Option<Card> {
        let review = service::review(&self.game).filter(|review| !review.mistakes().is_empty())?;
        Some(mistakes::what(&review, self.excuses))
    }
}

/// Asks for a hint that leads to a game's next digit, or to its mistakes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub situation: Situation,
    pub notes: Notes,
}

impl Question for Hint {
    type Answer = ToldHint;

    fn answer(self, report: Report) -> ToldHint {
        let Self { situation, notes } = self;
        let review = service::review(&situation.game);
        let game =
            if service::fits(&situation.game) { situation.with_hints() } else { situation.game };
        let hint = service::hint_reporting(&game, report);
        hint::by_degrees(&hint, review.as_ref(), situation.excuses, &notes)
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
pub struct Singles(pub Situation);

impl Question for Singles {
    type Answer = Result<Vec<Candidate>, String>;

    fn answer(self, _: Report) -> Self::Answer {
        let Self(situation) = self;
        if let Some(Card { title, paragraphs, .. }) = situation.mistake() {
            return Err(format!("{title}. {}", paragraphs.join(" ")));
        }
        if !service::fits(&situation.game) {
            return Err("The clues have no solution. Check helps to find the wrong one.".into());
        }
        Ok(service::singles(&situation.with_hints()))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Steps {
    /// Asks for the way to the solution.
    Path(Situation),
    /// Asks for every step that can be taken now.
    Available(Situation),
}

impl Question for Steps {
    type Answer = StepList;

    fn answer(self, report: Report) -> StepList {
        let (Self::Path(situation) | Self::Available(situation)) = &self;
        if let Some(mistake) = situation.mistake() {
            return StepList { obstacle: Some(mistake), ..StepList::default() };
        }
        let game = &situation.with_hints();
        match self {
            Self::Path(_) => lists::path(game, &service::explain_from(game, report), Medium::Page),
            Self::Available(_) => {
                let verdict = game.to_puzzle().solve().verdict;
                lists::available(game, &service::available_steps(game), verdict)
            }
        }
    }
}
