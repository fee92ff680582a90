//! Takes big-endian fields off the front of a binary file, and never reads past its end.

use super::ReadError;

pub struct Cursor<'a> {
    rest: &'a [u8],
    /// What is being read, for the error if the bytes run out.
    part: &'static str,
}

impl<'a> Cursor<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            part: "head",
        }
    }

    /// Names the part of the file that comes next.
    pub fn enter(&mut self, part: &'static str) -> &mut Self {
        self.part = part;
        self
    }

    /// Splits off a part whose length is known.
    pub fn section(&mut self, part: &'static str, length: usize) -> Result<Self, ReadError> {
        Ok(Self {
            rest: self.enter(part).take(length)?,
            part,
        })
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], ReadError> {
        self.rest.split_off(..length).ok_or_else(|| self.ran_out())
    }

    pub fn skip(&mut self, length: usize) -> Result<(), ReadError> {
        self.take(length).map(drop)
    }

    /// Skips to the first place where `width` bytes pass the test, and returns what was skipped.
    pub fn seek(
        &mut self,
        width: usize,
        test: impl Fn(&[u8]) -> bool,
    ) -> Result<&'a [u8], ReadError> {
        self.take(
            self.rest
                .windows(width)
                .position(test)
                .ok_or_else(|| self.ran_out())?,
        )
    }

    /// The bytes before the next `end`, which is skipped too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], ReadError> {
        let before = self.seek(1, |byte| byte[0] == end)?;
        self.skip(1)?;
        Ok(before)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let (first, rest) = self
            .rest
            .split_first_chunk()
            .ok_or_else(|| self.ran_out())?;
        self.rest = rest;
        Ok(*first)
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
        self.array()
            .map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReadError> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn u64(&mut self) -> Result<u64, ReadError> {
        self.array().map(u64::from_be_bytes)
    }

    /// Bytes that follow their one-byte length.
    pub fn short_string(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Bytes that follow their two-byte length.
    pub fn long_string(&mut self) -> Result<&'a [u8], ReadError> {
        let length = self.u16()?;
        self.take(length.into())
    }

    pub fn pairs(&mut self, count: usize) -> Result<&'a [[u8; 2]], ReadError> {
        Ok(self.take(2 * count)?.as_chunks().0)
    }

    fn ran_out(&self) -> ReadError {
        ReadError::Truncated(self.part)
    }
}
