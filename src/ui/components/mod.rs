//! The page's frame, and the pieces that several panels share.

mod arrows;
mod board;
mod button;
mod card;
mod cell;
mod choice;
mod controls;
mod guide;
mod header;
mod icon;
mod keypad;
mod looks;
mod mini_board;
mod photo_button;
mod scrubber;
mod sending;
mod sheet;
mod status;
mod waiting;

pub use board::Board;
pub use button::Button;
pub use card::{CardBody, OfferButton, Offered};
pub use choice::Choice;
pub use controls::Controls;
pub use guide::Guide;
pub use header::Header;
pub use icon::Icon;
pub use looks::colour_name;
pub use mini_board::{MiniBoard, Shapes};
pub use photo_button::PhotoButton;
pub use scrubber::Scrubber;
pub use sending::{CopyButton, SendButton};
pub use sheet::Sheet;
pub use status::Status;
pub use waiting::Waiting;
