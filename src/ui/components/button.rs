//! The page's one kind of button.

use leptos::prelude::*;

use super::icon::{Glyph, Icon};

#[component]
pub fn Button(
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] icon: Option<Icon>,
    /// The name for screen readers and tooltips, if the button's text does not say what it does.
    #[prop(optional, into)]
    label: Option<String>,
    /// A disabled button stays focusable, so that the keyboard's focus is not lost when a press
    /// disables the button.
    #[prop(optional, into)]
    disabled: Signal<bool>,
    /// An undrawn button keeps its place, but cannot be seen, pressed or focused.
    #[prop(optional, into)]
    undrawn: Signal<bool>,
    #[prop(optional, into)] pressed: Signal<Option<bool>>,
    #[prop(optional, into)] expanded: Signal<Option<bool>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let state = |state: Signal<Option<bool>>| move || state.get().map(|value| value.to_string());
    view! {
        <button
            type="button"
            class=class
            class:undrawn=undrawn
            title=label.clone()
            aria-label=label
            aria-disabled=move || disabled.get().then_some("true")
            aria-pressed=state(pressed)
            aria-expanded=state(expanded)
            on:click=move |_| {
                if !disabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            {children.map(|children| children())}
        </button>
    }
}
