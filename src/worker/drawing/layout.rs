//! Lays out *figures* (each a grid under its caption) in an image or on a printed page.

use super::Figure;
use super::figure::shortened;
use super::svg::{self, INK, Pen};

/// A page's width and height, in tenths of a millimetre. With its margin, it fits on both A4 and
/// Letter.
const PAGE: [usize; 2] = [1800, 2460];
const MARGIN: usize = 60;
/// The height of a header without its rules, and of each line of those.
const HEADER: usize = 115;
const RULE: usize = 45;
const FOOTER: usize = 50;
const GUTTER: usize = 70;

/// This many letters of a title fit beside the line for a name.
const TITLE_LETTERS: usize = 36;

/// The top of a worksheet.
pub struct Header<'a> {
    pub title: &'a str,
    /// The words before the blank line for the player's name.
    pub name_label: &'a str,
    /// The rules of the page's puzzles, in a sentence each.
    pub rules: Vec<String>,
}

/// Returns an SVG image of one figure. Its sizes are in pixels.
pub fn image(figure: &Figure) -> String {
    let (side, caption, margin) = (1000, 80, 40);
    let figure = figure.draw([margin, margin / 2], side, caption);
    svg::document(side + 2 * margin, margin / 2 + caption + side + margin, &figure)
}

/// Returns an SVG page with places for `capacity` figures, which are filled in reading order.
pub fn page(figures: &[Figure], capacity: usize, header: Option<&Header>, footer: &str) -> String {
    let top = header.map_or(0, |header| HEADER + header.rules.len() * RULE);
    let columns = capacity.isqrt();
    let [width, height] = PAGE;
    // Each place includes the gutter after it.
    let across = (width + GUTTER) / columns;
    let down = (height - top - FOOTER) / capacity.div_ceil(columns);
    let caption = 40 + down / 28;
    let side = (across - GUTTER).min(down - caption - GUTTER / 2);
    let indent = (across - GUTTER - side) / 2;
    let place = |(index, figure): (usize, &Figure)| {
        figure.draw(
            [indent + index % columns * across, top + index / columns * down],
            side,
            caption,
        )
    };
    let figures: String = figures.iter().enumerate().map(place).collect();
    let footer = Pen::muted(28).group(&svg::text(width / 2, height - FOOTER / 2, footer));
    let header = header.map(draw_header).unwrap_or_default();
    let content =
        svg::viewport([MARGIN, MARGIN, width, height], PAGE, &(header + &figures + &footer));
    svg::document(width + 2 * MARGIN, height + 2 * MARGIN, &content)
}

fn draw_header(Header { title, name_label, rules }: &Header) -> String {
    let [width, _] = PAGE;
    let line_start = width - 500;
    let small = Pen { anchor: "start", ..Pen::muted(32) };
    let large = Pen { size: 50, weight: 700, colour: INK, ..small };
    // A title of very wide letters is cut off before it reaches the name.
    let title_size = [line_start - 150, 70];
    let title = large.group(&svg::text(0, 35, &shortened(title, TITLE_LETTERS)));
    let rule = |(line, text): (usize, &String)| svg::text(0, 110 + line * RULE, text);
    [
        svg::viewport([0, 0, title_size[0], title_size[1]], title_size, &title),
        Pen { anchor: "end", ..small }.group(&svg::text(line_start - 15, 40, name_label)),
        format!(r#"<line x1="{line_start}" y1="55" x2="{width}" y2="55" stroke="{INK}" stroke-width="2"/>"#),
        small.group(&rules.iter().enumerate().map(rule).collect::<String>()),
    ]
    .concat()
}
