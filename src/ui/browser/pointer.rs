//! How buttons take clicks and taps.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::{has_focus, target_within};

/// Changes two of the browser's habits, for every button on the page.
pub fn tame_buttons() {
    // A clicked button would keep the focus, and Space would press it again.
    listen_first("mousedown", |event| {
        if target_within(&event, "button").is_some() {
            event.prevent_default();
            if let Some(focused) = document().active_element()
                && !has_focus("[role=gridcell]")
            {
                let _ = focused.unchecked_into::<HtmlElement>().blur();
            }
        }
    });
    // If the first tap of a double tap removes or renames its button, the second must not press
    // whatever has taken that button's place.
    let last_clicked = RefCell::new(None::<(Element, Option<String>)>);
    listen_first("click", move |event| {
        if event.detail() > 1 && last_clicked.take().as_ref().is_some_and(is_gone) {
            event.stop_propagation();
            event.prevent_default();
        } else {
            let button = target_within(&event, "button");
            last_clicked.replace(button.map(|button| (button.clone(), button.text_content())));
        }
    });
}

fn is_gone((button, name): &(Element, Option<String>)) -> bool {
    button.client_width() == 0 || button.text_content() != *name
}

/// Listens in the capture phase, which comes before any button's own listener.
fn listen_first(name: &str, listener: impl Fn(MouseEvent) + 'static) {
    let listener = Closure::<dyn Fn(MouseEvent)>::new(listener).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}
