//! Getting at a file's bytes and text, within the size limit.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const MAX_FILE_BYTES: u64 = 64 << 20;

pub fn too_large() -> io::Error {
    io::Error::new(
        io::ErrorKind::FileTooLarge,
        "a file may have at most 64 MiB",
    )
}

/// Of a folder, Windows itself says only that access is denied.
pub fn is_a_folder() -> io::Error {
    io::Error::new(io::ErrorKind::IsADirectory, "this is a folder, not a file")
}

/// Opens a file, or standard input for `-`. A file past the limit is refused unread.
pub fn open_file(path: &Path) -> io::Result<Box<dyn Read>> {
    open_with_length(path).map(|(file, _)| file)
}

/// Pipes and devices state a length of 0.
fn open_with_length(path: &Path) -> io::Result<(Box<dyn Read>, u64)> {
    if path == Path::new("-") {
        return Ok((Box::new(io::stdin()), 0));
    }
    let file =
        File::open(path).map_err(|error| if path.is_dir() { is_a_folder() } else { error })?;
    let metadata = file.metadata()?;
    if metadata.is_dir() {
        return Err(is_a_folder());
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    Ok((Box::new(file), metadata.len()))
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let (file, length) = open_with_length(path)?;
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

/// The encoding that the start of a text gives away: by a byte-order mark, or by the zero bytes
/// of UTF-16.
pub fn sniff_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
    }
}

/// Text as an editor saved it: UTF-8, UTF-16 or the Western Windows code page.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let unmarked = || {
        if str::from_utf8(bytes).is_ok() {
            UTF_8
        } else {
            WINDOWS_1252
        }
    };
    sniff_encoding(bytes)
        .unwrap_or_else(unmarked)
        .decode(bytes)
        .0
}
