//! The icons on buttons, each drawn as one SVG path.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Grid,
    Cage,
    Region,
    Undo,
    Redo,
    Erase,
    Skip,
    Note,
    More,
    Back,
    Forward,
    Close,
    Delete,
}

#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    let path = match icon {
        Icon::Grid => "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
        Icon::Cage => "M4 7V4h3m3.5 0h3M17 4h3v3m0 3.5v3M20 17v3h-3m-3.5 0h-3M7 20H4v-3m0-3.5v-3",
        Icon::Region => "M4 4h16v16H4zM10 4v6h5v5H9v5",
        Icon::Undo => "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
        Icon::Redo => "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
        Icon::Erase => "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
        Icon::Skip => "M4 12h13m-5-5 5 5-5 5M20 6v12",
        Icon::Note => "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
        Icon::More => {
            "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0"
        }
        Icon::Back => "m15 5-7 7 7 7",
        Icon::Forward => "m9 5 7 7-7 7",
        Icon::Close => "m6 6 12 12M18 6 6 18",
        Icon::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    };
    view! {
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
