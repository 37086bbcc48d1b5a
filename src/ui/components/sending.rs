//! The buttons that copy and share. The browser may refuse either, and that is said right by the
//! button, where the user is looking.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::Button;
use crate::ui::browser::files;
use crate::ui::browser::share_sheet::Shareable;

#[component]
pub fn CopyButton(name: &'static str, text: String) -> impl IntoView {
    let went_well = RwSignal::new(None);
    let copy = move || {
        let text = text.clone();
        spawn_local(async move { _ = went_well.try_set(Some(files::copy(&text).await)) });
    };
    view! {
        <Button class="primary" on_press=copy>
            {move || if went_well.get() == Some(true) { "Copied" } else { name }}
        </Button>
        <Refusal went_well text="The browser refused to copy. Select the text and copy it yourself." />
    }
}

/// This is drawn only if the browser has a share sheet that takes the item.
#[component]
pub fn SendButton(title: String, what: Shareable) -> impl IntoView {
    let went_well = RwSignal::new(None);
    what.can_be_sent().then(|| {
        let send = move || {
            let (what, title) = (what.clone(), title.clone());
            spawn_local(async move { _ = went_well.try_set(Some(what.send(&title).await)) });
        };
        view! {
            <Button on_press=send>"Share…"</Button>
            <Refusal went_well text="The browser refused to share this." />
        }
    })
}

#[component]
fn Refusal(went_well: RwSignal<Option<bool>>, text: &'static str) -> impl IntoView {
    view! { <p class="problem">{move || (went_well.get() == Some(false)).then_some(text)}</p> }
}
