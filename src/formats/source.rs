//! Opens and reads files, and refuses those that are too large.

use crate::catalogue::message;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub const MAX_FILE_BYTES: u64 = 64 * 1024 * 1024;

/// The file name that stands for standard input.
const STANDARD_INPUT: &str = "-";

pub fn is_too_large(bytes: &[u8]) -> bool {
    bytes.len() as u64 > MAX_FILE_BYTES
}

/// The error for a file of more than [`MAX_FILE_BYTES`].
pub fn too_large() -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, message!("read-too-large"))
}

/// The error for a folder that was given in place of a file. Windows itself says only that access is denied.
pub fn is_a_folder() -> io::Error {
    io::Error::new(io::ErrorKind::IsADirectory, message!("read-is-a-folder"))
}

/// Opens a file, or standard input for `-`. A file that is too large is refused before any of it is read.
///
/// The length of standard input or of a pipe is not known beforehand, so this puts no limit on them.
pub fn open_file(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(OpenFile::open(path)?.reader)
}

/// Reads the whole of a file, or of standard input for `-`.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = OpenFile::open(path)?;
    read_within_limit(file.reader, file.stated_length as usize)
}

/// Reads to the end of the input, unless it is too large. Room is made at once for `expected_length` bytes.
pub fn read_within_limit(input: impl Read, expected_length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected_length);
    // A pipe may never end. One byte more than the limit is enough to show that it holds too much.
    let mut limited = input.take(MAX_FILE_BYTES + 1);
    limited.read_to_end(&mut bytes)?;
    if is_too_large(&bytes) {
        return Err(too_large());
    }
    Ok(bytes)
}

struct OpenFile {
    reader: Box<dyn Read>,
    /// The length that the system gives. It is 0 for a pipe or a device, whatever they hold.
    stated_length: u64,
}

impl OpenFile {
    fn open(path: &Path) -> io::Result<Self> {
        if path == Path::new(STANDARD_INPUT) {
            return Ok(Self {
                reader: Box::new(io::stdin()),
                stated_length: 0,
            });
        }
        // Windows refuses to open a folder, and Unix opens it as if it were a file.
        let file = match File::open(path) {
            Ok(file) => file,
            Err(_) if path.is_dir() => return Err(is_a_folder()),
            Err(error) => return Err(error),
        };
        let metadata = file.metadata()?;
        if metadata.is_dir() {
            return Err(is_a_folder());
        }
        if metadata.len() > MAX_FILE_BYTES {
            return Err(too_large());
        }
        Ok(Self {
            reader: Box::new(file),
            stated_length: metadata.len(),
        })
    }
}
