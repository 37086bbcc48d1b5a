//! Holds back a panel's content while some cells may have been misread from a picture, and asks the
//! user to check those first.

use leptos::prelude::*;

use super::Offered;
use crate::ui::state::Editing;
use crate::words::card::Offer;

#[component]
pub fn UnlessUnsure(
    /// A sentence on why the content has to wait.
    reason: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let ask_to_compare = move || {
        view! {
            <Offered title="First check the cells marked ?".into() offer=Some(Offer::Compare) />
            <p class="aside">{reason}</p>
        }
    };
    view! {
        <Show when=move || editing.unsure.get().is_empty() fallback=ask_to_compare>
            {children()}
        </Show>
    }
}
