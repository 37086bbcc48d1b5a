//! Reduces HTML that was copied from a web page to what the user saw: lines of text, with bare
//! tables between them.

use super::html::{attribute, unescaped};

const BLOCKS: [&str; 12] =
    ["br", "p", "div", "li", "pre", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote"];
/// Chromium and WebKit put a line break of this class where a selection starts or ends in a place
/// without text, such as an empty cell.
const SELECTION_EDGE: &str = "apple-interchange-newline";

/// Returns the visible text and tables. Addresses, attributes, styles and scripts are left out,
/// because they may hold puzzles that the user did not mean to copy.
pub fn as_seen(html: &str) -> String {
    let mut page = Page::default();
    let mut pieces = html.split('<');
    page.add_text(pieces.next().unwrap_or_default());
    for (tag, text) in pieces.map(|piece| piece.split_once('>').unwrap_or(("", piece))) {
        page.add_tag(&tag.to_ascii_lowercase());
        page.add_text(text);
    }
    page.restore_first_cell();
    page.seen
}

#[derive(Default)]
struct Page {
    seen: String,
    open_tables: usize,
    is_preformatted: bool,
    is_hidden: bool,
    /// The offset in `seen` at which the cells of the latest row start.
    row_start: usize,
    /// The offset in `seen` of the row in which the selection began, if it began in an empty cell.
    cut_row: Option<usize>,
}

impl Page {
    fn add_tag(&mut self, tag: &str) {
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        let (is_start, kind) = (!name.starts_with('/'), name.trim_start_matches('/'));
        let kept = |key| format!("<{name} {key}=\"{}\">", attribute(tag, key));
        match kind {
            "table" if is_start => {
                self.end_line();
                self.seen += "<table>";
                self.open_tables += 1;
            }
            "table" => {
                self.seen += "</table>";
                self.open_tables = self.open_tables.saturating_sub(1);
                self.end_line();
            }
            "tr" if is_start => {
                self.seen += "<tr>";
                self.row_start = self.seen.len();
            }
            "tr" | "td" | "th" => self.seen += &kept("colspan"),
            // These tags are kept so that `html.rs` can leave out the notes within them.
            "sup" | "sub" | "small" if self.open_tables > 0 => self.seen += &format!("<{name}>"),
            "br" if self.open_tables > 0 && tag.contains(SELECTION_EDGE) => {
                self.cut_row.get_or_insert(self.row_start);
            }
            "input" if attribute(tag, "type") != "hidden" => self.seen += attribute(tag, "value"),
            "style" | "script" => self.is_hidden = is_start,
            _ if BLOCKS.contains(&kind) => self.end_line(),
            _ => {}
        }
        if kind == "pre" {
            self.is_preformatted = is_start;
        }
    }

    /// Puts back the table's first cell if it was lost. A browser leaves out an empty cell in which
    /// a selection starts.
    fn restore_first_cell(&mut self) {
        let Some(start) = self.cut_row else { return };
        let mut widths = self.seen[start..].split("<tr>").map(|row| row.matches("<td").count());
        if let (Some(first), Some(second)) = (widths.next(), widths.next())
            && first + 1 == second
        {
            self.seen.insert_str(start, "<td></td>");
        }
    }

    fn add_text(&mut self, text: &str) {
        let text = unescaped(&text.replace("&nbsp;", " "));
        if self.is_preformatted {
            self.seen += &text;
        } else if !self.is_hidden {
            self.seen += &text.replace(['\r', '\n'], " ");
        }
    }

    /// Starts a new line, except within a table. A table stays on one line, so that its cells are
    /// not taken for rows.
    fn end_line(&mut self) {
        if self.open_tables == 0 && !self.seen.trim_end_matches(' ').ends_with('\n') {
            self.seen.push('\n');
        }
    }
}
