//! Reads the fields of a binary file one after another, and never reads past its end.

use super::error::ReadError;
use super::reasons::{FileDamage, FilePart};

/// The bytes of a file that are still to be read. Numbers are big-endian.
pub struct Cursor<'a> {
    rest: &'a [u8],
    /// The part of the file that is being read. The error names it if the bytes run out.
    part: FilePart,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            part: FilePart::Head,
        }
    }

    /// Says which part of the file comes next. This reads nothing.
    pub fn enter(&mut self, part: FilePart) {
        self.part = part;
    }

    /// Takes a part whose length is known, and returns a cursor for that part alone.
    pub fn section(&mut self, part: FilePart, length: usize) -> Result<Self, ReadError> {
        self.enter(part);
        let rest = self.take(length)?;
        Ok(Self { rest, part })
    }

    /// Returns all the bytes that are left, without moving past them.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], ReadError> {
        self.rest
            .split_off(..length)
            .ok_or_else(|| self.truncated())
    }

    pub fn skip(&mut self, length: usize) -> Result<(), ReadError> {
        self.take(length)?;
        Ok(())
    }

    /// Finds the first run of `width` bytes that is wanted, and takes everything before it.
    pub fn take_until(
        &mut self,
        width: usize,
        is_wanted: impl Fn(&[u8]) -> bool,
    ) -> Result<&'a [u8], ReadError> {
        match self.rest.windows(width).position(is_wanted) {
            Some(length) => self.take(length),
            None => Err(self.truncated()),
        }
    }

    /// Takes the bytes before the next `terminator`, and skips the terminator too.
    pub fn string_ending_in(&mut self, terminator: u8) -> Result<&'a [u8], ReadError> {
        let string = self.take_until(1, |next| next[0] == terminator)?;
        self.skip(1)?;
        Ok(string)
    }

    /// Takes a string that ends in a zero byte, and returns it without that byte.
    pub fn c_string(&mut self) -> Result<&'a [u8], ReadError> {
        self.string_ending_in(0)
    }

    /// Reads a `u8` length, and takes that many bytes.
    pub fn short_string(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Reads a `u16` length, and takes that many bytes.
    pub fn long_string(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// Takes `count` pairs of bytes.
    pub fn pairs(&mut self, count: usize) -> Result<&'a [[u8; 2]], ReadError> {
        let (pairs, _) = self.take(2 * count)?.as_chunks();
        Ok(pairs)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let Some((array, rest)) = self.rest.split_first_chunk() else {
            return Err(self.truncated());
        };
        self.rest = rest;
        Ok(*array)
    }

    pub fn u8(&mut self) -> Result<u8, ReadError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReadError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReadError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReadError> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReadError> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn u64(&mut self) -> Result<u64, ReadError> {
        self.array().map(u64::from_be_bytes)
    }

    /// Reads the side of a cell in pixels, which is a `u8` and cannot be zero.
    pub fn cell_pixels(&mut self) -> Result<i32, ReadError> {
        match self.u8()? {
            0 => Err(FileDamage::ZeroCellSize.into()),
            pixels => Ok(pixels.into()),
        }
    }

    #[cold]
    fn truncated(&self) -> ReadError {
        ReadError::truncated(self.part)
    }
}
