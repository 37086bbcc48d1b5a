//! One cell of the board, with its digit or its notes.

use leptos::ev::MouseEvent;
use leptos::html::Div;
use leptos::prelude::*;

use super::looks::{Look, NoteLook};
use crate::engine::{Cell, Rules};
use crate::words;

#[component]
pub fn GridCell(
    cell: Cell,
    look: Memo<Look>,
    rules: Signal<Rules>,
    node_ref: NodeRef<Div>,
    on_click: Callback<(Cell, MouseEvent)>,
    on_focus: Callback<Cell>,
) -> impl IntoView {
    let digit = move || look.read().digit.map(|(digit, _)| digit.to_string()).unwrap_or_default();
    let notes = move || look.read().notes.into_iter().flatten();
    view! {
        <div
            role="gridcell"
            node_ref=node_ref
            class=move || look.read().class()
            data-digit=digit
            aria-label=move || look.read().name(cell) + &words::cells::setting(&rules.read(), cell)
            aria-invalid=move || look.read().is_at_fault.then_some("true")
            aria-selected=move || look.read().is_selected.to_string()
            tabindex=move || if look.read().is_cursor { "0" } else { "-1" }
            on:click=move |event| on_click.run((cell, event))
            on:focus=move |_| on_focus.run(cell)
        >
            {digit}
            {move || look.read().letter.clone().map(|letter| view! { <b class="letter">{letter}</b> })}
            <For each=notes key=|look| *look let:look>
                <Note look />
            </For>
            {move || look.read().is_unsure.then(|| view! { <i class="doubt"></i> })}
        </div>
    }
}

#[component]
fn Note(look: NoteLook) -> impl IntoView {
    let digit = look.digit.to_string();
    view! {
        <span class=look.class() data-note=digit.clone()>
            {digit.clone()}
        </span>
    }
}
