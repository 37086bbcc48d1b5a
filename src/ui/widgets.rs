//! Small shared pieces. Each erases its closures' types, so its code is in the page only once.

use leptos::prelude::*;

type Condition = Box<dyn Fn() -> bool + Send + Sync>;

pub struct Button {
    label: String,
    class: &'static str,
    /// An SVG path on a 24 by 24 canvas, shown in place of the label.
    icon: Option<&'static str>,
    enabled: Condition,
    pressed: Option<Condition>,
    on_click: Box<dyn Fn()>,
}

pub fn button(label: impl Into<String>, on_click: impl Fn() + 'static) -> Button {
    Button {
        label: label.into(),
        class: "",
        icon: None,
        enabled: Box::new(|| true),
        pressed: None,
        on_click: Box::new(on_click),
    }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, path: &'static str) -> Self {
        Self { icon: Some(path), ..self }
    }

    pub fn enabled(self, condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Box::new(condition), ..self }
    }

    pub fn pressed(self, condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: Some(Box::new(condition)), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, class, icon, enabled, pressed, on_click } = self;
        let enabled = Signal::derive(enabled);
        let name = icon.map(|_| label.clone());
        let content = match icon {
            Some(path) => {
                view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> }
                    .into_any()
            }
            None => label.into_any(),
        };
        // aria-disabled, because a truly disabled button would drop the keyboard's focus.
        view! {
            <button
                type="button"
                class=class
                title=name.clone()
                aria-label=name
                aria-disabled=move || (!enabled.get()).then_some("true")
                aria-pressed=move || pressed.as_ref().map(|pressed| pressed().to_string())
                on:click=move |_| if enabled.get_untracked() { on_click() }
            >
                {content}
            </button>
        }
        .into_any()
    }
}

pub mod icons {
    pub const UNDO: &str = "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3";
    pub const REDO: &str = "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3";
    pub const ERASE: &str = "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6";
    pub const BACK: &str = "m15 5-7 7 7 7";
    pub const FORWARD: &str = "m9 5 7 7-7 7";
}

/// A part of the page that is built again whenever a signal it reads changes.
pub fn live(view: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let view: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(view);
    view.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn block(class: &'static str, children: impl Into<Vec<AnyView>>) -> AnyView {
    div(class, children.into())
}

fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// Controls that belong together, under one name.
pub fn group(class: &'static str, name: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class role="group" aria-label=name>{children}</div> }.into_any()
}

/// A screen reader says whatever changes in here.
pub fn announced(content: AnyView) -> AnyView {
    view! { <div aria-live="polite">{content}</div> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h2>{text.to_owned()}</h2> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

/// Text to select and copy by hand.
pub fn output(name: &'static str, text: Memo<String>) -> AnyView {
    let rows = move || text.read().lines().count().max(3).to_string();
    view! { <textarea readonly aria-label=name rows=rows prop:value=move || text.get()></textarea> }
        .into_any()
}

/// One button for each option, with the chosen one pressed.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    options: &[(T, &'static str)],
    chosen: RwSignal<T>,
) -> AnyView {
    let option = |&(value, label): &(T, &'static str)| {
        button(label, move || chosen.set(value)).pressed(move || chosen.get() == value).view()
    };
    group("choice", name, options.iter().map(option).collect())
}

/// Buttons for a step either way, around a slider from 0 to `last`.
pub fn scrubber(name: &'static str, position: RwSignal<usize>, last: usize) -> AnyView {
    let back = button(format!("{name} back"), move || *position.write() -= 1)
        .enabled(move || position.get() > 0);
    let forward = button(format!("{name} forward"), move || *position.write() += 1)
        .enabled(move || position.get() < last);
    let slider = view! {
        <input
            type="range"
            aria-label=name
            max=last.to_string()
            prop:value=move || position.get().to_string()
            on:input=move |event| position.set(event_target_value(&event).parse().unwrap_or(0))
        />
    };
    let (back, forward) = (back.icon(icons::BACK).view(), forward.icon(icons::FORWARD).view());
    block("scrubber", [back, slider.into_any(), forward])
}
