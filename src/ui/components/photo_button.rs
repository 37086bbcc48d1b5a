//! The button that asks for a picture, from the camera or the gallery, and reads it.

use leptos::html::Input;
use leptos::prelude::*;

use super::Button;
use crate::ui::state::{Opening, Photos, Source, inputs};

/// Android's Chrome sends an input that accepts only images to a picker that has no camera. The
/// second type matches no file, and brings back the chooser with both the camera and the gallery.
/// The `capture` attribute would take the gallery away.
const ACCEPTED_TYPES: &str = "image/*,android/allowCamera";

#[component]
pub fn PhotoButton(name: &'static str) -> impl IntoView {
    let opening = expect_context::<Opening>();
    let photos = expect_context::<Photos>();
    let picker = NodeRef::<Input>::new();
    let choose = move || {
        photos.prepare();
        if let Some(picker) = picker.get() {
            picker.click();
        }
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
        <input type="file" accept=ACCEPTED_TYPES hidden node_ref=picker on:change=read />
    }
}
