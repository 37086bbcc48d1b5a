use leptos::prelude::*;

use super::looks::{Look, NoteLook};
use crate::editor::Edit;
use crate::engine::Cell;
use crate::ui::state::{Panel, State};

#[component]
pub fn GridCell(cell: Cell, look: Memo<Look>) -> impl IntoView {
    let State { editing, focus, panels, .. } = expect_context();
    let digit = move || look.read().digit.map(|(digit, _)| digit.to_string()).unwrap_or_default();
    let notes = move || look.read().notes.into_iter().flatten();
    view! {
        <div
            role="gridcell"
            node_ref=focus.node(cell)
            class=move || look.read().class()
            data-digit=digit
            aria-label=move || look.read().name(cell)
            aria-invalid=move || look.read().is_duplicate.then_some("true")
            aria-selected=move || look.read().is_cursor.to_string()
            tabindex=move || if look.read().is_cursor { "0" } else { "-1" }
            on:click=move |_| {
                editing.edit(Edit::Go(cell));
                if panels.current() == Some(Panel::OwnDigits) {
                    editing.edit(Edit::SwitchRole);
                }
            }
            // The cursor's own cell gets the focus again on a return to the tab, in mid-run.
            on:focus=move |_| {
                if editing.aim.get_untracked().cursor != cell {
                    editing.edit(Edit::Go(cell));
                }
            }
        >
            {digit}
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
