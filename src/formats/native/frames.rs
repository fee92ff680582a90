//! Frames, which let a reader tell whether a write was finished.
//!
//! A frame starts with three little-endian 32-bit numbers: the length of its body, the bitwise complement of that
//! length, and the low half of the body's checksum. The body follows. Without the complement, a damaged length
//! could point past the end of the file, and would look like a write that a crash cut short.

use super::checksum::checksum;

pub fn put_frame(out: &mut Vec<u8>, body: &[u8]) {
    let length = body.len() as u32;
    out.extend(length.to_le_bytes());
    out.extend((!length).to_le_bytes());
    out.extend(short_checksum(body).to_le_bytes());
    out.extend(body);
}

/// What some bytes start with.
pub enum NextFrame<'a> {
    Whole {
        body: &'a [u8],
        after: &'a [u8],
    },
    /// There are no more bytes, or only a frame that a crash cut short.
    End,
    Damaged,
}

pub fn next_frame(bytes: &[u8]) -> NextFrame<'_> {
    let mut rest = bytes;
    let Some(header) = FrameHeader::take_from(&mut rest) else {
        return NextFrame::End;
    };
    if header.complement != !header.length {
        return unfinished_or_damaged(rest);
    }
    let Some((body, after)) = rest.split_at_checked(header.length as usize) else {
        return NextFrame::End;
    };
    if short_checksum(body) != header.checksum {
        return unfinished_or_damaged(after);
    }
    NextFrame::Whole { body, after }
}

/// Judges a frame that failed a check by the bytes after it. After a power cut, the part of a file that never
/// reached the disk can read as zeros. So if only zeros follow, or nothing, the frame was just never finished.
fn unfinished_or_damaged(after: &[u8]) -> NextFrame<'static> {
    if after.iter().all(|&byte| byte == 0) {
        NextFrame::End
    } else {
        NextFrame::Damaged
    }
}

fn short_checksum(body: &[u8]) -> u32 {
    checksum(body) as u32
}

struct FrameHeader {
    length: u32,
    complement: u32,
    checksum: u32,
}

impl FrameHeader {
    fn take_from(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self {
            length: take_u32(bytes)?,
            complement: take_u32(bytes)?,
            checksum: take_u32(bytes)?,
        })
    }
}

fn take_u32(bytes: &mut &[u8]) -> Option<u32> {
    let (number, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_le_bytes(*number))
}
