//! The choice of a kind and a size for new puzzles.

use leptos::prelude::*;

use super::Choice;
use crate::engine::Kind;
use crate::service;

const KINDS: &[(Kind, &str)] = &[
    (Kind::Classic, "Classic"),
    (Kind::Killer, "Killer"),
    (Kind::Jigsaw, "Jigsaw"),
    (Kind::Diagonal, "X"),
    (Kind::Windoku, "Windoku"),
];
const SIZES: &[(usize, &str)] = &[(9, "9×9"), (6, "6×6"), (4, "4×4")];

/// If a choice leaves a pair that cannot be made, the other one goes back to its first option.
#[component]
pub fn KindChoice(kind: RwSignal<Kind>, size: RwSignal<usize>) -> impl IntoView {
    let is_impossible =
        move || service::levels(kind.get_untracked(), size.get_untracked()).is_empty();
    let fit_size = Callback::new(move |()| {
        if is_impossible() {
            size.set(SIZES[0].0);
        }
    });
    let fit_kind = Callback::new(move |()| {
        if is_impossible() {
            kind.set(KINDS[0].0);
        }
    });
    view! {
        <div class="row kind-choice">
            <Choice label="Kind" options=KINDS chosen=kind on_choose=fit_size />
            <Choice label="Size" options=SIZES chosen=size on_choose=fit_kind />
        </div>
    }
}
