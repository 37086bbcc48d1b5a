//! The live verdict, and what the Solve button does.

use leptos::prelude::*;

use super::app::App;
use super::browser::workers::Lane;
use super::panels::Panel;
use super::query::{Query, Reply};
use super::reactive::{effect, memo};
use crate::editor::Edit;
use crate::engine::Grid;
use crate::engine::diagnosis::Ambiguity;
use crate::service::{Counted, Solved};
use crate::words;
use crate::worker::questions::{Count, Solve};

#[derive(Clone, PartialEq)]
pub enum LiveVerdict {
    Empty,
    Conflict,
    Checking,
    Counted(Counted),
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct Solving {
    app: App,
    pub verdict: Memo<LiveVerdict>,
    pub is_checking_slowly: Memo<bool>,
    /// The clues as they stood when Solve was pressed, until it has answered.
    asked: RwSignal<Option<Grid>>,
    pub is_slow: Memo<bool>,
}

impl Solving {
    pub fn start(app: App) -> Self {
        let count = Query::new(app, Lane::Quick, move || {
            let question = Count { puzzle: app.clues.get(), limit: Ambiguity::COUNT_LIMIT + 1 };
            let is_in_use = question.puzzle != Grid::EMPTY || app.board.read().solution.is_some();
            (is_in_use && !app.has_clue_duplicates()).then_some(question)
        });
        let verdict = memo(move || match count.reply() {
            Reply::Idle if app.has_clue_duplicates() => LiveVerdict::Conflict,
            Reply::Idle => LiveVerdict::Empty,
            Reply::Waiting => LiveVerdict::Checking,
            Reply::Failed(failure) => LiveVerdict::Failed(failure.to_string()),
            Reply::Done(answer) => match &*answer {
                Ok(counted) => LiveVerdict::Counted(*counted),
                Err(error) => LiveVerdict::Failed(error.to_string()),
            },
        });
        let asked = RwSignal::new(None);
        let solve = Query::new(app, Lane::Quick, move || {
            let puzzle = asked.get().filter(|&puzzle| puzzle == app.clues.get())?;
            Some(Solve(puzzle))
        });
        let is_checking_slowly = count.is_slow();
        let solving = Self { app, verdict, is_checking_slowly, asked, is_slow: solve.is_slow() };
        effect(move || solving.follow(solve.reply()));
        solving
    }

    pub fn solve(self) {
        // A hint would be out of date, and an overlay of other digits would hide the answer.
        let is_covered = self
            .app
            .overlay
            .read_untracked()
            .as_ref()
            .is_some_and(|overlay| overlay.digits.is_some());
        if is_covered || self.app.panel.get_untracked() == Some(Panel::Hint) {
            self.app.panel.set(None);
        }
        if self.app.board.read_untracked().solution.is_none() {
            self.asked.set(Some(self.app.clues.get_untracked()));
        }
    }

    pub fn cancel(self) {
        self.asked.set(None);
    }

    /// Ends a pending Solve as soon as either the verdict or the solver settles it.
    fn follow(self, reply: Reply<Solved>) {
        let Self { app, .. } = self;
        if self.asked.read().is_none() {
            return;
        }
        match (self.verdict.get(), reply) {
            (_, Reply::Idle) => {}
            (LiveVerdict::Conflict, _) => self.point_at_duplicates(),
            (LiveVerdict::Counted(Counted { count: 0, .. }), _) => app.tell(NO_SOLUTION),
            (_, Reply::Waiting) => return,
            (_, Reply::Failed(failure)) => app.warn(failure.to_string()),
            (_, Reply::Done(solved)) => match solved.solution {
                Some(solution) => app.edit(Edit::ShowSolution(solution)),
                None => app.tell(NO_SOLUTION),
            },
        }
        self.cancel();
    }

    fn point_at_duplicates(self) {
        let Some(duplicate) = self.app.clue_duplicates.read().first().copied() else {
            return;
        };
        let cells = words::list(duplicate.cells, "and");
        self.app.warn(format!("Fix this before solving: see {cells}."));
        duplicate.cells.first().into_iter().for_each(|cell| self.app.focus(cell));
    }
}

const NO_SOLUTION: &str = "Compare the clues with your source.";
