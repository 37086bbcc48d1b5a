//! Answers the questions of Learn: its lessons, their worked examples, and practice.

use serde::{Deserialize, Serialize};

use super::questions::Question;
use crate::engine::explain::{Report, Technique};
use crate::engine::{Game, Rules};
use crate::service;
use crate::words::lessons::{self, Chapter, Lesson};
use crate::words::practice::{Attempt, Exercise, Feedback};
use crate::words::steps::{self, Medium, ToldStep};

/// Asks for all the lessons.
#[derive(Serialize, Deserialize)]
pub struct Course;

impl Question for Course {
    type Answer = Vec<Chapter>;

    fn answer(self, _: Report) -> Vec<Chapter> {
        lessons::chapters()
    }
}

/// Asks for the lesson that teaches a technique.
#[derive(Serialize, Deserialize)]
pub struct Define(pub Technique);

impl Question for Define {
    type Answer = Lesson;

    fn answer(self, _: Report) -> Lesson {
        lessons::lesson(self.0)
    }
}

/// Asks for a technique's worked example, which is always the same one.
#[derive(Serialize, Deserialize)]
pub struct Example(pub Technique);

impl Question for Example {
    type Answer = Option<(Rules, ToldStep)>;

    fn answer(self, report: Report) -> Self::Answer {
        let game = service::exercise(self.0, 0, report)?;
        let Exercise { position, steps, .. } = Exercise::new(&game, self.0)?;
        Some((game.rules, steps::tell(&position, &steps[0], Medium::Page)))
    }
}

/// Asks for a game whose easiest step is the technique.
#[derive(Serialize, Deserialize)]
pub struct NewExercise {
    pub technique: Technique,
    pub seed: u64,
}

impl Question for NewExercise {
    type Answer = Option<Game>;

    fn answer(self, report: Report) -> Option<Game> {
        service::exercise(self.technique, self.seed, report)
    }
}

/// Asks what to say to a player who has made these attempts at a game from [`NewExercise`].
#[derive(Serialize, Deserialize)]
pub struct Judge {
    pub technique: Technique,
    pub game: Game,
    pub attempts: Vec<Attempt>,
}

impl Question for Judge {
    type Answer = Option<Feedback>;

    fn answer(self, _: Report) -> Option<Feedback> {
        Some(Exercise::new(&self.game, self.technique)?.feedback(&self.attempts))
    }
}
