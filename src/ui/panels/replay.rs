//! "How it solves": the candidate boards, and a replay of the real search.

use std::time::Duration;

use leptos::prelude::*;

use super::answer;
use super::candidate_boards::candidate_boards;
use crate::engine::{Boards, CellSet, Event, Grid, Placement};
use crate::service::{Replay, SolverKind};
use crate::ui::app::App;
use crate::ui::browser::workers::Lane;
use crate::ui::overlay;
use crate::ui::query::Query;
use crate::ui::reactive::{effect, memo};
use crate::ui::widgets::{block, button, choice, heading, live, nothing, paragraph, scrubber};
use crate::words::card::{Highlight, Overlay};
use crate::words::{self, number};
use crate::worker::questions::Record;

const SOLVERS: [(SolverKind, &str); 2] =
    [(SolverKind::History, "History"), (SolverKind::Backtracking, "Backtracking")];
/// Milliseconds a step.
const SPEEDS: [(u64, &str); 3] = [(900, "Slow"), (200, "Normal"), (16, "Fast")];

/// A search, stopped after some event.
#[derive(PartialEq)]
struct Frame {
    grid: Grid,
    /// Oldest first.
    stack: Vec<Placement>,
    last: Option<Event>,
}

impl Frame {
    fn of(Replay { trace, .. }: &Replay, puzzle: &Grid, event_count: usize) -> Self {
        let stack: Vec<Placement> = trace.stack_after(event_count).into_iter().cloned().collect();
        let grid = puzzle.with_all(stack.iter().map(|placement| placement.candidate));
        Self { grid, stack, last: trace.events.iter().take(event_count).next_back().cloned() }
    }

    fn is_going_backward(&self) -> bool {
        !matches!(self.last, None | Some(Event::Place(_) | Event::Solved))
    }
}

pub fn replay(app: App) -> AnyView {
    let solver = RwSignal::new(SolverKind::History);
    let speed = RwSignal::new(SPEEDS[1].0);
    let position = RwSignal::new(0);
    let queries = SOLVERS.map(|(solver, _)| {
        Query::new(app, Lane::Slow, move || {
            let request = Record { puzzle: app.clues.get(), solver };
            (!app.has_clue_duplicates()).then_some(request)
        })
    });
    let chosen = move || queries[usize::from(solver.get() != SOLVERS[0].0)];
    effect(move || {
        app.board.track();
        solver.track();
        position.set(0);
    });
    let frame = memo(move || {
        let (clues, position) = (app.clues.get(), position.get());
        with_replay(chosen(), |replay| Frame::of(replay, &clues, position)).unwrap_or(Frame {
            grid: clues,
            stack: Vec::new(),
            last: None,
        })
    });
    overlay::draw(app, move || overlay_of(&frame.read()));

    let player = live(move || {
        answer(app, chosen(), move |response| match response {
            Ok(replay) => player(replay, frame, position, speed),
            _ => nothing(),
        })
    });
    let blocked = live(move || {
        if app.has_clue_duplicates() {
            paragraph("problem", "There is nothing to search until the duplicates are fixed.")
        } else {
            nothing()
        }
    });
    let boards = candidate_boards(memo(move || Boards::new(&frame.read().grid)));
    let legend = "One board for each digit. Dots are placed; shaded squares are still open.";
    let boards = block("stack", [heading("Candidate boards"), boards, paragraph("aside", legend)]);
    let history = block("stack", [heading("History, newest first"), history(frame)]);
    let solvers = choice("Solver", &SOLVERS, solver);
    block(
        "stack",
        [blocked, player, block("columns", [boards, history]), solvers, comparison(queries)],
    )
}

fn with_replay<T>(query: Query<Record>, read: impl FnOnce(&Replay) -> T) -> Option<T> {
    Result::as_ref(&*query.answer()?).ok().map(read)
}

fn overlay_of(frame: &Frame) -> Option<Overlay> {
    let guesses = frame.stack.iter().filter(|placement| !placement.untried.is_empty());
    let mut marks = vec![(Highlight::Guess, guesses.map(|guess| guess.candidate.cell).collect())];
    marks.extend(match *frame.last.as_ref()? {
        Event::Place(ref placement) => {
            Some((Highlight::Focus, CellSet::of(placement.candidate.cell)))
        }
        Event::Undo(candidate) => Some((Highlight::Area, CellSet::of(candidate.cell))),
        Event::DeadEnd(need) => Some((Highlight::Fault, need.cells())),
        Event::Restart | Event::Solved | Event::Exhausted => None,
    });
    Some(Overlay { digits: Some(frame.grid), ..Overlay::highlighting(marks) })
}

fn player(
    replay: &Replay,
    frame: Memo<Frame>,
    position: RwSignal<usize>,
    speed: RwSignal<u64>,
) -> AnyView {
    let last = replay.trace.events.len();
    let playing = RwSignal::new(false);
    effect(move || {
        if playing.get() {
            let step = move || match position.get_untracked() {
                at if at < last => position.set(at + 1),
                _ => playing.set(false),
            };
            let timer = set_interval_with_handle(step, Duration::from_millis(speed.get())).ok();
            on_cleanup(move || timer.iter().for_each(IntervalHandle::clear));
        }
    });
    let toggle = move || {
        if position.get_untracked() == last && !playing.get_untracked() {
            position.set(0);
        }
        playing.update(|playing| *playing = !*playing);
    };
    let play = live(move || {
        button(if playing.get() { "Pause" } else { "Play" }, toggle).class("primary").view()
    });
    let direction = move || if frame.read().is_going_backward() { "Backward" } else { "Forward" };
    let caption = move || match &frame.read().last {
        Some(event) => words::replay::event(event),
        None => "Press Play to watch the search on the board.".into(),
    };
    let progress =
        move || format!("Step {} of {}", number(position.get() as u64), number(last as u64));
    let state = view! {
        <div class="replay-state" aria-live=move || if playing.get() { "off" } else { "polite" }>
            <p><b class="direction" data-direction=direction>{direction}</b> " " {progress}</p>
            <p>{caption}</p>
        </div>
    };
    let capped = match replay.trace.dropped {
        0 => nothing(),
        dropped => {
            let (kept, dropped) = (number(last as u64), number(dropped));
            paragraph(
                "aside",
                &format!("Only the first {kept} steps are kept; {dropped} more followed."),
            )
        }
    };
    let controls = block("row", [play, choice("Speed", &SPEEDS, speed)]);
    block("stack", [controls, scrubber("Step", position, last), state.into_any(), capped])
}

fn history(frame: Memo<Frame>) -> AnyView {
    let entries = move || {
        let mut entries = Vec::new();
        for placement in frame.read().stack.iter().rev() {
            entries.push(("", format!("{:#}", placement.candidate)));
            if !placement.untried.is_empty() {
                entries.push(("branch", words::replay::branch_marker(placement)));
            }
        }
        if entries.is_empty() {
            entries.push(("aside", "Empty".into()));
        }
        entries
            .into_iter()
            .map(|(class, text)| view! { <li class=class>{text}</li> })
            .collect_view()
    };
    view! { <ol class="history" aria-label="History stack" tabindex="0">{entries}</ol> }.into_any()
}

fn comparison(queries: [Query<Record>; 2]) -> AnyView {
    let row = |(query, (_, name)): (Query<Record>, (SolverKind, &'static str))| {
        let figures = move || {
            let figures = with_replay(query, |Replay { solved, gave_up, effort, .. }| {
                let result = match (solved, gave_up) {
                    (true, _) => "Solved",
                    (_, true) => "Gave up",
                    _ => "No solution",
                };
                [
                    number(effort.placements),
                    number(effort.guesses),
                    number(effort.backtracks),
                    result.into(),
                ]
            });
            figures.unwrap_or_default().map(|text| view! { <td>{text}</td> }).collect_view()
        };
        view! { <tr><th scope="row">{name}</th>{figures}</tr> }
    };
    let titles = ["Solver", "Placements", "Guesses", "Backtracks", "Result"];
    view! {
        <table class="comparison" aria-label="The solvers compared">
            <thead><tr>{titles.map(|title| view! { <th scope="col">{title}</th> }).collect_view()}</tr></thead>
            <tbody>{queries.into_iter().zip(SOLVERS).map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}
