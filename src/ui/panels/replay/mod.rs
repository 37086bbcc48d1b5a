//! The "How it solves" panel, which plays back a recording of the solver's real search, move by
//! move. It shows where each digit can still go, the stack of moves and the tree of guesses.
//!
//! An *event* is one move of the search, and a *snapshot* is the state just after one.

mod candidate_boards;
mod comparison;
mod history_stack;
mod player;
mod small_grid;
mod snapshot;
mod tree;

use leptos::prelude::*;

use crate::engine::Event;
use crate::ui::components::{Button, Choice, Scrubber, Sheet, Waiting};
use crate::ui::state::{Editing, Notices, Overlays, Panels};
use crate::words::card::Overlay;
use crate::words::search_tree::is_forced;
use crate::words::{number, replay};
pub use candidate_boards::CandidateBoards;
use comparison::Comparison;
use history_stack::HistoryStack;
use player::{Player, SOLVERS, SPEEDS};
use small_grid::SmallGrid;
pub use snapshot::Snapshot;
use tree::SearchTree;

#[component]
pub fn ReplayPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let overlays = expect_context::<Overlays>();
    let player = Player::new();
    if untrack(|| player.is_on_sample()) {
        expect_context::<Notices>().tell("This is a sample. Your first digit takes its place.");
    }
    let snapshot = Memo::new(move |_| player.snapshot());
    let guesses = Memo::new(move |_| player.guesses());
    overlays.draw(move || {
        let (snapshot, board) = (snapshot.read(), editing.board.read());
        let is_as_typed = snapshot.last.is_none()
            && *snapshot.boards.main() == board.solution().unwrap_or(board.grid());
        let puzzle = player.puzzle.get();
        let (rules, clues) = (Some(puzzle.rules().clone()), Some(*puzzle.clues()));
        (!is_as_typed).then(|| Overlay { rules, clues, ..snapshot.overlay() })
    });
    let bar = move || {
        view! {
            <Scrubber
                name="Step"
                position=move || player.position()
                last=move || player.length()
                on_move=move |to| player.go_to(to)
            />
        }
    };
    view! {
        <Sheet title="How it solves" is_tall=true bar>
            <div class="transport">
                <Button class="primary" on_press=move || player.run_or_pause()>
                    {move || if player.is_running() { "Pause" } else { "Run" }}
                </Button>
                <Jump player to=|event| matches!(event, Event::Place(placement) if !is_forced(placement))>
                    "Next guess"
                </Jump>
                <Jump player to=|event| matches!(event, Event::DeadEnd(_))>
                    "Next dead end"
                </Jump>
            </div>
            <Caption player snapshot />
            {move || {
                view! { <Waiting on=player.recording().0.wait on_cancel=move || panels.close() /> }
            }}
            <div class="workings">
                <SmallGrid puzzle=player.puzzle snapshot />
                <SearchTree guesses />
                <HistoryStack snapshot />
                <Show when=move || player.keeps_boards()>
                    <CandidateBoards snapshot />
                </Show>
            </div>
            <Show when=move || player.keeps_boards()>
                <ul class="legend aside">
                    <li class="open">"Still open"</li>
                    <li class="source">"Where it looked"</li>
                    <li class="closed">"Just closed"</li>
                    <li class="reopened">"Just reopened"</li>
                </ul>
            </Show>
            <p class="aside">"Each dot of the tree is a guess. A hollow one has failed."</p>
            <div class="row">
                <Choice label="Speed" options=SPEEDS chosen=player.speed />
                <Choice label="Solver" options=SOLVERS chosen=player.solver />
            </div>
            <p class="aside">
                "The History solver guesses only when its nine boards force nothing, while Backtracking tries 1 to 9 in each cell in turn."
            </p>
            <Comparison recordings=player.recordings />
            <Capped player />
        </Sheet>
    }
}

/// A button that goes to the next event of some kind.
#[component]
fn Jump(player: Player, to: fn(&Event) -> bool, children: Children) -> impl IntoView {
    let target = Memo::new(move |_| player.next(to));
    let jump = move || {
        if let Some(position) = target.get() {
            player.go_to(position);
        }
    };
    view! {
        <Button
            disabled=move || target.get().is_none()
            on_press=jump
        >
            {children()}
        </Button>
    }
}

/// Describes the latest move. Before the first one, it describes the solver's method.
#[component]
fn Caption(player: Player, snapshot: Memo<Snapshot>) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let direction =
        move || if snapshot.read().is_going_backward() { "Backward" } else { "Forward" };
    let count = move || {
        format!(" Step {} of {}", number(player.position() as u64), number(player.length() as u64))
    };
    let event = move || {
        let snapshot = snapshot.read();
        let event = snapshot.last.as_ref()?;
        Some(if player.keeps_boards() {
            replay::event(event, snapshot.changed_count())
        } else {
            replay::backtracking_event(event)
        })
    };
    view! {
        <div class="caption" aria-live=move || if player.is_running() { "off" } else { "polite" }>
            <Show when=move || !editing.clue_faults.read().is_empty()>
                <p class="problem">"There is nothing to search until the marked mistakes are fixed."</p>
            </Show>
            <Show when=move || snapshot.read().last.is_some() fallback=move || view! { <Method player /> }>
                <p class="aside">
                    <b class="direction" data-direction=direction>
                        {direction}
                    </b>
                    {count}
                </p>
                <p>{event}</p>
            </Show>
        </div>
    }
}

#[component]
fn Method(player: Player) -> impl IntoView {
    let backtracking = || {
        view! {
            <p>
                "Backtracking goes from cell to cell, and puts in the lowest digit that fits. Where none fits, \
                 it goes back to the last cell that has another digit to try."
            </p>
        }
    };
    view! {
        <Show when=move || player.is_on_sample()>
            <p class="aside">"This is a sample puzzle. Press Run to watch."</p>
        </Show>
        <Show when=move || player.keeps_boards() fallback=backtracking>
            <HistoryMethod />
            <Show when=move || player.puzzle.read().rules().cages().next().is_some()>
                <p>"After each move, it also closes every cell of a cage to the digits that its sum rules out."</p>
            </Show>
        </Show>
    }
}

#[component]
fn HistoryMethod() -> impl IntoView {
    view! {
        <p>
            "The History solver keeps " <b>"nine boards"</b>
            ", each showing where one digit can still go. A digit with one \
            place left in a row, column or box is forced, and so is a cell that is open on just one board."
        </p>
        <p>
            "Starting from the clues, it puts each move on a " <b>"stack"</b>
            ". When nothing is forced, it guesses \
            and leaves a " <b>"branch marker"</b>
            ". At a dead end it undoes moves down to the newest marker, and \
            takes the other path."
        </p>
    }
}

/// Says so if the search was too long to be recorded whole.
#[component]
fn Capped(player: Player) -> impl IntoView {
    move || {
        let dropped = player
            .recording()
            .with(|replay| replay.trace.dropped)
            .filter(|&dropped| dropped > 0)?;
        let (kept, dropped) = (number(player.length() as u64), number(dropped));
        Some(view! {
            <p class="aside">
                {format!("Only the first {kept} steps are kept; {dropped} more followed.")}
            </p>
        })
    }
}
