//! Decodes a text file in any of the encodings that editors save: UTF-8, UTF-16 or Windows-1252.
//!
//! `encoding_rs` does the decoding, and only the choice of encoding is made here. A general detector would not do.
//! It knows no UTF-16, and as it looks for words, it takes a row of cells such as `·*··` for another script.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// How many bytes [`encoding_from_start`] may need. The longest byte-order mark is that of UTF-8.
pub const START_BYTES: u64 = 3;

/// Returns the encoding that the first bytes of a text show, or `None` if they show none.
pub fn encoding_from_start(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        // UTF-16 may lack a byte-order mark. An ASCII character then shows it, as one of its two bytes is zero.
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// Decodes a whole text, and drops its byte-order mark if it has one.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = match encoding_from_start(bytes) {
        Some(encoding) => encoding,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => WINDOWS_1252,
    };
    let (text, _, _) = encoding.decode(bytes);
    text
}
