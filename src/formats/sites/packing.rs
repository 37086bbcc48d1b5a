//! Unpacks the compressed JSON in links, within a limit on its size.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use crate::formats::{BLOCK_LIMIT, Cause};

/// `lz_str` cannot be stopped at a limit, and its output can grow with the square of its input. At
/// this length that is at most 15 million characters, and a killer's link needs about 2,000.
const LONGEST_LZ_CODE: usize = 10_000;
const MOST_REPAIRS: usize = 40;

/// Returns the text that some base 32 (`0-9a-v`) holds, as zlib has compressed it.
pub fn from_base32(code: &str, site: &str) -> Result<String, Cause> {
    let damaged = || Cause::BadCode(site.into());
    let length = code.find(|symbol: char| !symbol.is_digit(32)).unwrap_or(code.len());
    // Writers end the last group in different ways, and zlib ignores what follows its data.
    let padded = code[..length].to_owned() + &"0".repeat(length.next_multiple_of(8) - length);
    let packed = BASE32_DNSSEC.decode(padded.as_bytes()).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&packed, BLOCK_LIMIT) {
        Ok(bytes) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Cause::CodeTooLarge),
        Err(_) => Err(damaged()),
    }
}

pub fn to_base32(text: &str) -> String {
    BASE32_DNSSEC.encode(&miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9))
}

/// Returns the object that a code in lz-string's Base64 form holds. `parse` reads its text.
pub fn from_lz_string(
    code: &str,
    site: &str,
    parse: fn(&str) -> Option<Value>,
) -> Result<Value, Cause> {
    let is_figure = |symbol: &char| symbol.is_ascii_alphanumeric() || "+/ ".contains(*symbol);
    let code = code.chars().take_while(is_figure).collect::<String>().replace(' ', "+");
    if code.len() > LONGEST_LZ_CODE {
        return Err(Cause::CodeTooLarge);
    }
    // A server may have collapsed a doubled slash in the link's path.
    let slashes = code.match_indices('/').take(MOST_REPAIRS);
    let repairs = slashes.map(|(at, _)| [&code[..=at], &code[at..]].concat());
    for attempt in std::iter::once(code.clone()).chain(repairs) {
        // The decoder reads one character past the last that it needs.
        let Some(units) = lz_str::decompress_from_base64(&(attempt + "=")) else { continue };
        if units.len() > BLOCK_LIMIT {
            return Err(Cause::CodeTooLarge);
        }
        if let Some(object) = parse(&String::from_utf16_lossy(&units)).filter(Value::is_object) {
            return Ok(object);
        }
    }
    Err(Cause::BadCode(site.into()))
}
