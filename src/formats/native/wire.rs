//! Writes and reads the numbers of the encoding.
//!
//! They are varints, as in Protocol Buffers: seven bits to a byte, so that small numbers are short. A signed
//! number is zigzag-encoded first, which counts 0, -1, 1, -2 and so on. The two kinds give different bytes for
//! the same number, so each must be read as it was written.

use integer_encoding::{VarInt, VarIntWriter};

pub fn put_unsigned(out: &mut Vec<u8>, number: u64) {
    out.write_varint(number).expect("a Vec takes any write");
}

pub fn put_signed(out: &mut Vec<u8>, number: i64) {
    out.write_varint(number).expect("a Vec takes any write");
}

/// Takes values from the front of a slice. Each method returns `None` if the bytes run out, or if the number
/// does not fit the type that is asked for.
pub struct WireDecoder<'a> {
    rest: &'a [u8],
}

impl<'a> WireDecoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }

    pub fn unsigned<T: TryFrom<u64>>(&mut self) -> Option<T> {
        self.varint::<u64>()?.try_into().ok()
    }

    pub fn signed<T: TryFrom<i64>>(&mut self) -> Option<T> {
        self.varint::<i64>()?.try_into().ok()
    }

    fn varint<T: VarInt>(&mut self) -> Option<T> {
        let (number, length) = T::decode_var(self.rest)?;
        self.rest = &self.rest[length..];
        Some(number)
    }
}
