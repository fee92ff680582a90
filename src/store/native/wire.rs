//! Numbers of varying length, and the checked frames that are written whole or not at all.

use crate::store::checksum::checksum;

/// A frame starts with its length, that length's complement, and a checksum of its body.
const FRAME_HEAD: usize = 12;

/// Seven bits to a byte, lowest first.
pub fn put_number(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// The sign goes into the lowest bit, which keeps small numbers short.
pub fn put_signed(out: &mut Vec<u8>, number: i64) {
    put_number(out, ((number << 1) ^ (number >> 63)) as u64);
}

pub fn put_frame(out: &mut Vec<u8>, body: &[u8]) {
    let length = body.len() as u32;
    out.extend(
        [length, !length, checksum(body) as u32]
            .map(u32::to_le_bytes)
            .as_flattened(),
    );
    out.extend(body);
}

pub enum Frame<'a> {
    Whole(&'a [u8]),
    /// The end of the bytes, or a write that a crash cut short.
    End,
    Damaged,
}

/// The bytes that are still to be read.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    pub fn signed<T: TryFrom<i64>>(&mut self) -> Option<T> {
        let number: u64 = self.number()?;
        ((number >> 1) as i64 ^ -((number & 1) as i64))
            .try_into()
            .ok()
    }

    /// Moves on only past a whole frame.
    pub fn frame(&mut self) -> Frame<'a> {
        let Some((head, rest)) = self.0.split_first_chunk::<FRAME_HEAD>() else {
            return Frame::End;
        };
        let [length, complement, sum] =
            [0, 1, 2].map(|word| u32::from_le_bytes(head.as_chunks().0[word]));
        // After a power cut, what never reached the disk can read as zeros.
        let fault = |after: &[u8]| {
            if after.iter().all(|&byte| byte == 0) {
                Frame::End
            } else {
                Frame::Damaged
            }
        };
        match rest.split_at_checked(length as usize) {
            _ if complement != !length => fault(rest),
            None => Frame::End,
            Some((body, after)) if checksum(body) as u32 == sum => {
                self.0 = after;
                Frame::Whole(body)
            }
            Some((_, after)) => fault(after),
        }
    }
}
