//! Reads SudokuPad's abbreviated JSON. It has single quotes, bare keys and colours, `t` and `f` for
//! `true` and `false`, and nothing at all for `{}` in a list.

use std::iter::Peekable;
use std::str::Chars;

use serde_json::{Number, Value};

/// Reads JSON, whether it is abbreviated or not.
pub fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&expanded(text))).ok()
}

fn expanded(text: &str) -> String {
    let is_bare = |symbol: &char| !"{}[],:'\"".contains(*symbol) && !symbol.is_whitespace();
    let (mut json, mut rest) = (String::new(), text.chars().peekable());
    while let Some(symbol) = rest.next() {
        match symbol {
            '\'' | '"' => copy_string(symbol, &mut rest, &mut json),
            ',' if json.ends_with(['[', ',']) => json += "{},",
            ']' if json.ends_with(',') => json += "{}]",
            _ if is_bare(&symbol) => {
                let mut word = String::from(symbol);
                word.extend(std::iter::from_fn(|| rest.next_if(is_bare)));
                json += &match word.as_str() {
                    _ if rest.peek() == Some(&':') => format!("\"{word}\""),
                    "t" | "true" => "true".into(),
                    "f" | "false" => "false".into(),
                    _ if word == "null" || word.parse::<Number>().is_ok() => word,
                    _ => format!("\"{word}\""),
                };
            }
            _ => json.push(symbol),
        }
    }
    json
}

fn copy_string(quote: char, rest: &mut Peekable<Chars>, json: &mut String) {
    json.push('"');
    while let Some(symbol) = rest.next().filter(|&symbol| symbol != quote) {
        match symbol {
            '\\' if rest.next_if_eq(&'\'').is_some() => json.push('\''),
            '\\' => json.extend([symbol].into_iter().chain(rest.next())),
            '"' => *json += "\\\"",
            _ => json.push(symbol),
        }
    }
    json.push('"');
}
