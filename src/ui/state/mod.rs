//! What more than one component needs, given out through context.

pub mod asking;
mod editing;
mod examples;
mod focus;
mod hints;
pub mod inputs;
mod keyboard;
pub mod message;
mod notices;
mod offers;
mod opener;
mod opening;
mod overlays;
mod panels;
mod photos;
mod solving;
mod stepping;
mod verdicts;

use super::browser::workers;
pub use editing::{Editing, Fleeting};
pub use examples::EXAMPLES;
use focus::BoardFocus;
use hints::Hints;
use notices::Notices;
use offers::Offers;
pub use opener::Source;
use opening::Opening;
use overlays::Overlays;
pub use panels::Panel;
use panels::Panels;
use photos::Photos;
use solving::Solving;
pub use stepping::Listed;
use stepping::Stepping;
pub use verdicts::LiveVerdict;
use verdicts::Verdicts;

/// The page's context. A component takes the parts that it needs.
#[derive(Clone, Copy)]
pub struct State {
    pub notices: Notices,
    pub overlays: Overlays,
    pub editing: Editing,
    pub focus: BoardFocus,
    pub panels: Panels,
    pub verdicts: Verdicts,
    pub solving: Solving,
    pub offers: Offers,
    pub hints: Hints,
    pub stepping: Stepping,
    pub photos: Photos,
    pub opening: Opening,
}

impl State {
    /// Resumes the saved board, and starts the workers and the window's listeners.
    pub fn start() -> Self {
        let (notices, overlays) = (Notices::default(), Overlays::default());
        workers::start(move || notices.warn("The solver stopped unexpectedly and was restarted."));
        let editing = Editing::resume(notices);
        let focus = BoardFocus::new(editing);
        let panels = Panels::new(editing, focus, notices);
        let verdicts = Verdicts::new(editing, panels);
        let solving = Solving::new(editing, panels, notices, overlays);
        let photos = Photos::new(editing, panels, notices, verdicts);
        let offers = Offers::new(editing, panels, notices, photos);
        let hints = Hints::new(editing, panels, notices, overlays, offers);
        let stepping = Stepping::new(editing);
        let opening = Opening::listen(editing, panels, notices, photos);
        keyboard::listen(editing, focus, panels, solving, hints, photos);
        Self {
            notices,
            overlays,
            editing,
            focus,
            panels,
            verdicts,
            solving,
            offers,
            hints,
            stepping,
            photos,
            opening,
        }
    }
}
