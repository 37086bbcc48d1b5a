//! Draws grids as SVG, for images and for paper. They are dark on white, whatever the page's theme.
//!
//! All styling is in SVG's own attributes, such as `fill`. An image sees none of the page's style
//! sheets, and the page's Content-Security-Policy would block any CSS in the drawing.

mod figure;
mod layout;
pub mod outlines;
mod svg;

pub use figure::Figure;
pub use layout::{Header, image, page};
