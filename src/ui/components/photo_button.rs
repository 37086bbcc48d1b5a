use leptos::html::Input;
use leptos::prelude::*;

use super::Button;
use crate::ui::state::{Source, State, inputs};

/// Without `capture`, a phone offers both its camera and its gallery.
#[component]
pub fn PhotoButton(name: &'static str) -> impl IntoView {
    let State { opening, photos, .. } = expect_context();
    let picker = NodeRef::<Input>::new();
    let choose = move || {
        photos.prepare();
        picker.get().iter().for_each(|picker| picker.click());
    };
    let read = move |event| {
        if let Some(scan) = inputs::picked(&event).first().and_then(inputs::as_scan) {
            opening.open(Source::Picture(scan));
        }
    };
    view! {
        <Button class="photo" on_press=choose>
            {name}
        </Button>
        <input type="file" accept="image/*" hidden node_ref=picker on:change=read />
    }
}
