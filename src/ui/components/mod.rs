//! The parts of the page that are always there, and the pieces that several panels share.

mod announcer;
mod board;
mod button;
mod card;
mod choice;
mod controls;
mod doubts;
mod header;
mod icon;
mod keypad;
mod main_board;
mod mini_board;
mod photo_button;
mod scrubber;
mod sending;
mod sheet;
mod status;
mod waiting;

pub use announcer::Announcer;
pub use board::colour_name;
pub use button::Button;
pub use card::{CardBody, OfferButton, Offered};
pub use choice::Choice;
pub use controls::Controls;
pub use doubts::UnlessUnsure;
pub use header::Header;
pub use icon::Icon;
pub use main_board::MainBoard;
pub use mini_board::{MiniBoard, Shapes};
pub use photo_button::PhotoButton;
pub use scrubber::Scrubber;
pub use sending::{CopyButton, SendButton};
pub use sheet::Sheet;
pub use status::StatusArea;
pub use waiting::Waiting;
