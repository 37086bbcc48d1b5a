//! Lays figures out in an image or on a printed page.

use super::Figure;
use super::svg::{self, Pen};

/// A page's width and height, in tenths of a millimetre. With its margin, it fits on both A4 and
/// Letter.
const PAGE: [usize; 2] = [1800, 2460];
const MARGIN: usize = 60;
const FOOTER: usize = 50;
const GUTTER: usize = 70;

/// Returns an SVG image of one figure. Its sizes are in pixels.
pub fn image(figure: &Figure) -> String {
    let (side, caption, margin) = (1000, 80, 40);
    let figure = figure.draw([margin, margin / 2], side, caption);
    svg::document(side + 2 * margin, margin / 2 + caption + side + margin, &figure)
}

/// Returns an SVG page with places for `capacity` figures, which are filled in reading order.
pub fn page(figures: &[Figure], capacity: usize, footer: &str) -> String {
    let columns = capacity.isqrt();
    let [width, height] = PAGE;
    // Each place includes the gutter after it.
    let across = (width + GUTTER) / columns;
    let down = (height - FOOTER) / capacity.div_ceil(columns);
    let caption = 40 + down / 28;
    let side = (across - GUTTER).min(down - caption - GUTTER / 2);
    let indent = (across - GUTTER - side) / 2;
    let place = |(index, figure): (usize, &Figure)| {
        figure.draw([indent + index % columns * across, index / columns * down], side, caption)
    };
    let figures: String = figures.iter().enumerate().map(place).collect();
    let footer = Pen::muted(28).group(&svg::text(width / 2, height - FOOTER / 2, footer));
    let content = svg::viewport([MARGIN, MARGIN, width, height], PAGE, &(figures + &footer));
    svg::document(width + 2 * MARGIN, height + 2 * MARGIN, &content)
}
