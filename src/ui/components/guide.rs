use leptos::prelude::*;

/// On a wide screen, it stands where the panels open. The style shows the stage's own list.
#[component]
pub fn Guide() -> impl IntoView {
    view! {
        <div class="guide">
            <ul class="for-entering">
                <li>"Type the clues, or paste or drop a puzzle anywhere."</li>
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
