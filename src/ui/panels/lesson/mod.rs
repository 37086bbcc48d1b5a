//! "How it solves": the real search, move by move, on the nine boards and the stack.

mod candidate_boards;
mod comparison;
mod history_stack;
mod player;
mod snapshot;

use leptos::prelude::*;

use crate::engine::Event;
use crate::ui::components::{Button, Choice, Scrubber, Sheet, Waiting};
use crate::ui::state::{Editing, Overlays, Panels};
use crate::words::{number, replay};
use candidate_boards::CandidateBoards;
use comparison::Comparison;
use history_stack::HistoryStack;
use player::{Player, SOLVERS, SPEEDS};
use snapshot::{Snapshot, is_forced};

#[component]
pub fn LessonPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let overlays = expect_context::<Overlays>();
    let player = Player::new();
    let snapshot = Memo::new(move |_| player.snapshot());
    overlays.draw(move || {
        let (snapshot, board) = (snapshot.read(), editing.board.read());
        let is_as_typed = snapshot.last.is_none()
            && *snapshot.boards.main() == board.solution().unwrap_or(board.grid());
        (!is_as_typed).then(|| snapshot.overlay())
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
                <HistoryStack snapshot />
                <CandidateBoards snapshot />
            </div>
            <ul class="legend aside">
                <li class="open">"Still open"</li>
                <li class="source">"Where it looked"</li>
                <li class="closed">"Just closed"</li>
                <li class="reopened">"Just reopened"</li>
            </ul>
            <div class="row">
                <Choice label="Speed" options=SPEEDS chosen=player.speed />
                <Choice label="Solver" options=SOLVERS chosen=player.solver />
            </div>
            <p class="aside">
                "Plain backtracking keeps no boards. It tries 1 to 9 in each cell in turn, and so it guesses far more."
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

/// Describes the method before the first move, and after that the last move.
#[component]
fn Caption(player: Player, snapshot: Memo<Snapshot>) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let direction =
        move || if snapshot.read().is_going_backward() { "Backward" } else { "Forward" };
    let count = move || {
        format!(" Step {} of {}", number(player.position() as u64), number(player.length() as u64))
    };
    let event = move || {
        snapshot
            .with(|snapshot| Some(replay::event(snapshot.last.as_ref()?, snapshot.changed_count())))
    };
    view! {
        <div class="caption" aria-live=move || if player.is_running() { "off" } else { "polite" }>
            <Show when=move || !editing.clue_duplicates.read().is_empty()>
                <p class="problem">"There is nothing to search until the duplicates are fixed."</p>
            </Show>
            <Show when=move || snapshot.read().last.is_some() fallback=Method>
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
fn Method() -> impl IntoView {
    view! {
        <p>
            "The solver keeps " <b>"nine boards"</b>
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
