//! Encodes a game's tags and its layout, which are both stored as bits, eight to a byte and lowest bit first.

use super::wire::{WireDecoder, put_unsigned};
use crate::model::{Layout, Spec, Tags};

/// The order of the bits is stored, in replays and in the history's column `tags`, so it never changes.
pub fn encode_tags(tags: Tags) -> u8 {
    // The struct is taken apart in full so that a new tag does not compile until it has a bit.
    let Tags {
        hint,
        odds,
        watch,
        helped,
        known,
        paused,
        resumed,
    } = tags;
    pack_bits(&[hint, odds, watch, helped, known, paused, resumed])
}

pub fn decode_tags(byte: u8) -> Tags {
    let [hint, odds, watch, helped, known, paused, resumed, _unused] = unpack_bits(byte);
    Tags {
        hint,
        odds,
        watch,
        helped,
        known,
        paused,
        resumed,
    }
}

/// Encodes the width, the height, and then a bit for each cell that is set if it holds a mine.
pub fn encode_layout(layout: &Layout) -> Vec<u8> {
    let mut out = Vec::new();
    put_unsigned(&mut out, layout.spec().width() as u64);
    put_unsigned(&mut out, layout.spec().height() as u64);
    out.extend(layout.mines().chunks(8).map(pack_bits));
    out
}

/// Returns `None` if the bytes are damaged.
pub fn decode_layout(bytes: &[u8]) -> Option<Layout> {
    let mut decoder = WireDecoder::new(bytes);
    let width = decoder.unsigned()?;
    let height = decoder.unsigned()?;
    let grid = Spec::new(width, height, 0).ok()?.grid();
    let packed = decoder.bytes(grid.cells().div_ceil(8))?;
    let mines = packed
        .iter()
        .flat_map(|&byte| unpack_bits(byte))
        .take(grid.cells());
    Layout::new(grid, mines.collect()).ok()
}

fn pack_bits(bits: &[bool]) -> u8 {
    let mut byte = 0;
    for (place, &is_set) in bits.iter().enumerate() {
        if is_set {
            byte |= 1 << place;
        }
    }
    byte
}

fn unpack_bits(byte: u8) -> [bool; 8] {
    std::array::from_fn(|place| byte & (1 << place) != 0)
}
