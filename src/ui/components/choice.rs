//! A choice between a few options: one button for each, with the chosen one pressed.

use leptos::prelude::*;

use super::Button;

#[component]
pub fn Choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: &'static [(T, &'static str)],
    chosen: RwSignal<T>,
    /// This runs after each choice.
    #[prop(optional)]
    on_choose: Option<Callback<()>>,
) -> impl IntoView {
    let option = |&(value, name): &(T, &'static str)| {
        let choose = move || {
            chosen.set(value);
            if let Some(on_choose) = on_choose {
                on_choose.run(());
            }
        };
        view! {
            <Button on_press=choose pressed=move || chosen.get() == value>
                {name}
            </Button>
        }
    };
    view! {
        <div class="choice" role="group" aria-label=label>
            {options.iter().map(option).collect_view()}
        </div>
    }
}
