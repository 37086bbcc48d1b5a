//! What a wide screen shows beside the board while no panel is open.

use leptos::prelude::*;

use crate::ui::state::Photos;

/// The style sheet chooses what is seen: the picture that the board came from, or else the tips for
/// the current stage.
#[component]
pub fn Guide() -> impl IntoView {
    let photos = expect_context::<Photos>();
    let picture = move || {
        let address = photos.current.get()?.straightened.to_string();
        Some(view! { <img src=address alt="Your picture, straightened" /> })
    };
    view! {
        <div class="guide">
            {picture}
            <ul class="for-entering">
                <li>"Type the clues, or paste or drop a puzzle or its picture."</li>
                <li>"Space skips a cell, and Enter goes to the next row."</li>
                <li>"Solve gives the answer. Play locks the clues for a game."</li>
            </ul>
            <ul class="for-playing">
                <li>"Pick a cell and type its digit. N switches to notes."</li>
                <li>"Hint says where to look, and more with each press."</li>
                <li>"Steps has the whole way, and Check for your digits."</li>
            </ul>
        </div>
    }
}
