//! Decodes the names of players and programs.
//!
//! Older formats store a name in the Windows code page of the player's computer, and do not say which that was.
//! Nearly all such files come from China or from the West, so the choice is between GB18030 and Windows-1252.
//! A general detector needs more text than a name has: it takes a short Chinese name for Latin or Cyrillic letters,
//! and if it is told to expect Chinese, it finds Chinese characters in `Jürgen Müller`.

use encoding_rs::{GB18030, WINDOWS_1252};

/// No real name comes near this length, and a damaged file must not fill the history with a longer one.
const MAX_BYTES: usize = 1024;

/// Decodes a name that is in UTF-8 or in an unknown code page. It is trimmed.
///
/// Only the first [`MAX_BYTES`] are read. If that splits a character, the name may be taken for another encoding.
pub fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(within_limit(bytes)) {
        Ok(name) => name.trim().to_owned(),
        Err(_) => decode_code_page(bytes),
    }
}

/// Decodes a name without trying UTF-8.
pub fn decode_code_page(bytes: &[u8]) -> String {
    let bytes = within_limit(bytes);
    if !looks_western(bytes)
        && let Some(chinese) = GB18030.decode_without_bom_handling_and_without_replacement(bytes)
    {
        return chinese.trim().to_owned();
    }
    let (western, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    western.trim().to_owned()
}

/// Picks the name and version out of a program's banner, such as `Minesweeper Arbiter 0.52.3. Copyright 2005`.
pub fn program_in_banner(banner: &[u8]) -> String {
    let notice = b"Copyright";
    let end = within_limit(banner)
        .windows(notice.len())
        .position(|word| word == notice)
        .unwrap_or(banner.len());
    decode(&banner[..end]).trim_end_matches('.').to_owned()
}

fn within_limit(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(MAX_BYTES)]
}

/// Whether the name is mostly ASCII letters, with each other byte standing alone among them.
///
/// The two bytes of `ür` in Windows-1252 are also a rare character in GB18030, so a name such as `Jürgen` is valid
/// in both. The common Chinese characters have two bytes that are both outside ASCII.
fn looks_western(bytes: &[u8]) -> bool {
    let letters = bytes
        .iter()
        .filter(|byte| byte.is_ascii_alphabetic())
        .count();
    let others = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let others_stand_alone = bytes.windows(2).all(|pair| pair.iter().any(u8::is_ascii));
    letters > 2 * others && others_stand_alone
}
