//! Splits a line of JSON, Python, C or the like into brackets, commas, keys and values.

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Open(char),
    Close(char),
    Comma,
    Key(&'a str),
    /// A number, a bare word, or a string without its quotes.
    Value(&'a str),
}

pub fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '\t', ':', '=']);
        while let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/")?.1.trim_start();
        }
        let is_comment = rest.starts_with("//") || rest.starts_with('%') || rest.starts_with("# ");
        let first = rest.chars().next().filter(|_| !is_comment)?;
        let after = &rest[first.len_utf8()..];
        let token;
        (token, rest) = match first {
            '[' | '{' | '(' => (Token::Open(first), after),
            ']' | '}' | ')' => (Token::Close(first), after),
            ',' | ';' => (Token::Comma, after),
            '"' | '\'' => key_or_value(quoted(after, first)),
            _ => key_or_value(rest.split_at(first.len_utf8() + bare_length(after))),
        };
        Some(token)
    })
}

fn key_or_value<'a>((text, rest): (&'a str, &'a str)) -> (Token<'a>, &'a str) {
    let is_key = rest.trim_start_matches(' ').starts_with([':', '=']);
    (if is_key { Token::Key(text) } else { Token::Value(text) }, rest)
}

/// Splits the text after an opening quote into the string and the rest. If the closing quote seems
/// to be missing, the string ends at the next quote, comma or bracket, so that a lost quote costs
/// one record and not the whole line.
fn quoted(text: &str, quote: char) -> (&str, &str) {
    let is_closing = |at: usize| {
        let next = text[at + 1..].trim_start_matches(' ');
        !text[..at].ends_with('\\') && (next.is_empty() || !next.starts_with(char::is_alphanumeric))
    };
    match text.find(quote) {
        Some(end) if is_closing(end) && !text[..end].contains(['{', '[']) => {
            (&text[..end], &text[end + 1..])
        }
        _ => text.split_at(text.find([quote, ',', '[', ']', '{', '}']).unwrap_or(text.len())),
    }
}

fn bare_length(text: &str) -> usize {
    let is_link = text.starts_with("ttp");
    let ends = |byte| b" \t,;[]{}()\"".contains(&byte) || !is_link && matches!(byte, b':' | b'=');
    text.bytes().position(ends).unwrap_or(text.len())
}
