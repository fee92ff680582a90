//! Tells a picture from the other things that a file or a pipe can hold. The module `picture` finds the board in it.

use super::error::ReadError;
use super::source::read_within_limit;
use crate::picture::is_picture;
use std::io::{self, Cursor, Read};
use std::path::Path;

const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "jfif", "webp"];

/// How a PNG, JPEG, WebP, GIF, BMP, TIFF (in two ways), and an AVIF or HEIC file begin.
const FIRST_BYTES: [&[u8]; 8] = [
    b"\x89P",
    b"\xff\xd8",
    b"RI",
    b"GI",
    b"BM",
    b"II",
    b"MM",
    b"\0\0",
];
/// This many bytes are enough to tell the format of any picture.
const SIGNATURE_BYTES: u64 = 12;

/// Whether a file is named like a picture that can be read. Only lists of files go by that: reading goes by the content.
pub fn is_named_as_picture(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// Returns the name of the format, if the bytes begin a picture of a kind that cannot be read.
pub fn unsupported_format(bytes: &[u8]) -> Option<&'static str> {
    let brand = bytes.get(4..11).unwrap_or_default();
    if bytes.starts_with(b"GIF87a") || bytes.starts_with(b"GIF89a") {
        Some("GIF")
    } else if bytes.starts_with(b"BM") && bytes.get(6..10) == Some(&[0; 4]) {
        Some("BMP")
    } else if bytes.starts_with(b"II*\0") || bytes.starts_with(b"MM\0*") {
        Some("TIFF")
    } else if brand == b"ftypavi" {
        Some("AVIF")
    } else if brand == b"ftyphei" {
        Some("HEIC")
    } else {
        None
    }
}

/// What a file or a pipe turns out to hold.
pub enum PictureOrText {
    /// The whole of a PNG, JPEG or WebP file.
    Picture(Vec<u8>),
    /// A reader of all the input, from its first byte.
    Text(Box<dyn Read>),
}

impl PictureOrText {
    /// Looks at the start of the input, and reads the rest only if it is a picture.
    pub fn of(mut input: Box<dyn Read>) -> Result<Self, ReadError> {
        let start = read_start(&mut input)?;
        if let Some(format) = unsupported_format(&start) {
            return Err(ReadError::PictureFormat(format));
        }
        let holds_a_picture = is_picture(&start);
        let whole_input = Cursor::new(start).chain(input);
        if holds_a_picture {
            Ok(Self::Picture(read_within_limit(whole_input, 0)?))
        } else {
            Ok(Self::Text(Box::new(whole_input)))
        }
    }
}

/// A bot may send a position that is shorter than a signature, and then wait for the answer. So a whole signature is
/// asked for only if the first bytes could begin one.
fn read_start(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(2).read_to_end(&mut start)?;
    if FIRST_BYTES.contains(&start.as_slice()) {
        input.take(SIGNATURE_BYTES - 2).read_to_end(&mut start)?;
    }
    Ok(start)
}
