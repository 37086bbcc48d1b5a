//! The four ways to share: a link, text, an image and paper. Each has a preview and its buttons.

use leptos::prelude::*;
use web_sys::File;

use super::paper::PrintButton;
use crate::ui::browser::share_sheet::Shareable;
use crate::ui::browser::{files, images};
use crate::ui::components::{Button, CopyButton, SendButton};
use crate::ui::state::{Panel, Panels};
use crate::worker::canvas_probe;
use crate::worker::sharing::Forms;

const SCRAMBLED: &str =
    "This browser’s privacy setting scrambles saved images. Take a screenshot, or choose Paper.";

#[component]
pub fn AsLink(forms: Forms) -> impl IntoView {
    let Forms { title, link, .. } = forms;
    view! {
        <Output label="Link" text=link.clone() />
        <WaysOut>
            <CopyButton name="Copy link" text=link.clone() />
            <SendButton title what=Shareable::Link(link) />
        </WaysOut>
    }
}

#[component]
pub fn AsText(forms: Forms) -> impl IntoView {
    let Forms { title, text, text_name, text_type, .. } = forms;
    let content = text.clone();
    let download = move || _ = files::download(&text_name, &text_type, &content);
    view! {
        <Output label="Text" text=text.clone() />
        <WaysOut>
            <CopyButton name="Copy" text=text.clone() />
            <Button on_press=download>"Download"</Button>
            <SendButton title what=Shareable::Text(text) />
        </WaysOut>
    }
}

#[component]
pub fn AsImage(forms: Forms) -> impl IntoView {
    let Forms { title, image, image_name, .. } = forms;
    // The file is made ahead, because a share sheet must open straight from the tap.
    let png = RwSignal::new_local(None::<File>);
    let is_scrambled = canvas_probe::is_scrambled();
    let convert = move |event| {
        if !is_scrambled {
            png.set(images::png_of(&event_target(&event), &image_name));
        }
    };
    let download = move || _ = png.get().map(|png| files::download_blob(&png.name(), &png));
    let alt = title.clone();
    let send = move || {
        png.get().map(|png| view! { <SendButton title=title.clone() what=Shareable::File(png) /> })
    };
    view! {
        <Preview svg=image alt on:load=convert />
        <WaysOut>
            <Button class="primary" disabled=move || png.read().is_none() on_press=download>
                "Download"
            </Button>
            {send}
            {is_scrambled.then(|| view! { <p class="problem">{SCRAMBLED}</p> })}
        </WaysOut>
    }
}

#[component]
pub fn OnPaper(forms: Forms) -> impl IntoView {
    let panels = expect_context::<Panels>();
    view! {
        <Preview svg=forms.page alt=forms.title />
        <WaysOut>
            <PrintButton />
            <Button on_press=move || panels.open(Panel::Worksheets)>"Worksheets…"</Button>
        </WaysOut>
    }
}

/// Shows a text that the user can select and copy by hand.
#[component]
fn Output(label: &'static str, text: String) -> impl IntoView {
    // If its lines wrapped, a grid's columns would not line up.
    let class = if text.trim_end().contains('\n') { "preview unwrapped" } else { "preview" };
    view! { <textarea class=class readonly aria-label=label prop:value=text></textarea> }
}

#[component]
pub fn Preview(svg: String, alt: String) -> impl IntoView {
    // If the image could be dragged, dropping it on the page would open it as a puzzle.
    view! { <img class="preview" src=images::address_of(&svg) alt=alt draggable="false" /> }
}

/// The row of buttons at the bottom, and what they have to say.
#[component]
pub fn WaysOut(children: Children) -> impl IntoView {
    view! { <div class="ways-out" aria-live="polite">{children()}</div> }
}
