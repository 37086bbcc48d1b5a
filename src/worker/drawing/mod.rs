//! Draws grids as SVG, for images and for paper. They are dark on white, whatever the page's theme.
//!
//! All styling is in attributes, because an image sees none of the page's styles, and the
//! Content-Security-Policy allows no others.

mod figure;
mod layout;
mod svg;

pub use figure::Figure;
pub use layout::{Header, image, page};
