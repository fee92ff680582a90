//! Tells which format a file has, and calls the reader for that format.

use super::contents::Contents;
use super::encoding::{decode_text, encoding_from_start};
use super::error::ReadError;
use super::format::Format;
use super::source::{is_too_large, read_file, too_large};
use super::{avf, evf, evfs, link, mbf, mvf, native, pictures, rawvf, rmv, text};
use crate::picture::is_picture;
use std::path::Path;

/// Reads a file in the format that its extension names. If that is [`Format::Text`] or none, the content decides. The
/// path `-` stands for standard input. A picture is known by its content, whatever its name.
///
/// A link to a board, or a board in hex, may be given in place of a path.
pub fn read_contents(path: &Path) -> Result<Contents, ReadError> {
    if !path.exists()
        && let Some(text) = path.to_str()
        && let Some(layout) = link::read(text)?
    {
        return Ok(Contents::Board(layout, Format::Text));
    }
    let format = Format::of_path(path).unwrap_or(Format::Text);
    read_bytes(&read_file(path)?, format)
}

/// Reads a text that was pasted.
pub fn read_text(text: &str) -> Result<Contents, ReadError> {
    read_bytes(text.as_bytes(), Format::Text)
}

/// Reads the content of a file. With [`Format::Text`], the content decides the format. An MVF file is then recognised
/// only if it has the usual signature.
pub fn read_bytes(bytes: &[u8], format: Format) -> Result<Contents, ReadError> {
    if is_too_large(bytes) {
        return Err(too_large().into());
    }
    if is_picture(bytes) {
        return Ok(Contents::Picture(bytes.to_vec()));
    }
    Ok(match format {
        Format::Avf => avf::read(bytes)?.into(),
        Format::Rmv => rmv::read(bytes)?.into(),
        Format::Evf => evf::read(bytes)?.into(),
        Format::Mvf => mvf::read(bytes)?.into(),
        Format::Rawvf => rawvf::read(bytes)?.into(),
        Format::Minegame => native::read(bytes)?.into(),
        Format::Mbf => Contents::Board(mbf::read(bytes)?, Format::Mbf),
        Format::Evfs => Contents::Set(evfs::read(bytes)?),
        Format::Text => read_unknown_format(bytes)?,
    })
}

fn read_unknown_format(bytes: &[u8]) -> Result<Contents, ReadError> {
    // These formats have no signature. But so much must agree within a file that another file is unlikely to read as
    // one of them.
    for format in [Format::Avf, Format::Evf, Format::Mbf] {
        if let Ok(contents) = read_bytes(bytes, format) {
            return Ok(contents);
        }
    }
    // A set has too little structure of its own to be sure of, so one of its games must be readable too.
    if let Ok(set) = evfs::read(bytes)
        && set.games().any(|game| game.is_ok())
    {
        return Ok(Contents::Set(set));
    }
    if let Some(format) = format_by_signature(bytes) {
        return read_bytes(bytes, format);
    }
    if let Some(format) = pictures::unsupported_format(bytes) {
        return Err(ReadError::PictureFormat(format));
    }
    if is_binary(bytes) {
        return Err(ReadError::Unrecognised);
    }
    text::read(&decode_text(bytes))
}

/// Returns the format that the file's start shows, or `None` if it shows none.
fn format_by_signature(bytes: &[u8]) -> Option<Format> {
    if bytes.starts_with(rmv::SIGNATURE) {
        Some(Format::Rmv)
    } else if bytes.starts_with(mvf::SIGNATURE) {
        Some(Format::Mvf)
    } else if bytes.starts_with(native::SIGNATURE) {
        Some(Format::Minegame)
    } else if rawvf::is_rawvf(bytes) {
        Some(Format::Rawvf)
    } else {
        None
    }
}

/// Whether the file has a null character, which no text has. In UTF-16, that takes two zero bytes.
fn is_binary(bytes: &[u8]) -> bool {
    if encoding_from_start(bytes).is_some() {
        let (pairs, _) = bytes.as_chunks();
        pairs.contains(&[0, 0])
    } else {
        bytes.contains(&0)
    }
}
