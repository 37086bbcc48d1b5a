//! Writes the few SVG elements that drawings are made of.

// These are the light theme's colours, from `style/tokens.css`.
pub const INK: &str = "#1b1d22";
pub const MUTED: &str = "#5a5f6b";
pub const ACCENT: &str = "#2452c5";

/// The font, colour and alignment of some text.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: usize,
    pub weight: usize,
    pub colour: &'static str,
    pub style: &'static str,
    /// The part of the text that lies at its coordinates: `start`, `middle` or `end`.
    pub anchor: &'static str,
}

impl Pen {
    pub const fn muted(size: usize) -> Self {
        Self { size, weight: 400, colour: MUTED, style: "normal", anchor: "middle" }
    }

    /// Wraps texts in a group, from which they inherit this pen's attributes.
    pub fn group(self, texts: &str) -> String {
        let Self { size, weight, colour, style, anchor } = self;
        format!(
            r#"<g font-size="{size}" font-weight="{weight}" font-style="{style}" fill="{colour}" text-anchor="{anchor}">{texts}</g>"#
        )
    }
}

/// Writes a text that is centred vertically on `y`. All text goes through here, so that a user's
/// title is never markup.
pub fn text(x: usize, y: usize, content: &str) -> String {
    // XML has no way to write these characters, and one of them would spoil the whole drawing.
    let is_forbidden =
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    let content = content.replace(is_forbidden, " ");
    let content = content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x}" y="{y}" dy=".35em">{content}</text>"#)
}

/// Writes a path with these attributes, unless it is empty.
pub fn path(outline: &str, attributes: &str) -> String {
    if outline.is_empty() {
        String::new()
    } else {
        format!(r#"<path d="{outline}" {attributes}/>"#)
    }
}

/// Wraps `body` in a rectangle that has its own coordinates, and clips whatever lies outside it.
pub fn viewport(
    [x, y, width, height]: [usize; 4],
    [right, bottom]: [usize; 2],
    body: &str,
) -> String {
    format!(
        r#"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="0 0 {right} {bottom}">{body}</svg>"#
    )
}

pub fn document(width: usize, height: usize, body: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="system-ui, -apple-system, Segoe UI, Roboto, sans-serif"><rect width="100%" height="100%" fill="white"/>{body}</svg>"#
    )
}
