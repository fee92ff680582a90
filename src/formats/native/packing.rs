//! Encodes a game's tags, its tiling and its layout. Bits are stored eight to a byte, with the lowest bit first.

use super::wire::{WireDecoder, put_unsigned};
use crate::model::{Grid, Layout, Shape, Spec, Tags, Tiling};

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

/// Gives twice the shape's number, plus 1 if the board wraps. So the classic tiling is 0. This is stored, in replays
/// and in the history's column `tiling`, so no shape's number ever changes.
pub fn encode_tiling(tiling: Tiling) -> u8 {
    let shape_number = match tiling.shape {
        Shape::Square => 0,
        Shape::Hexagon => 1,
        Shape::Triangle => 2,
    };
    2 * shape_number + u8::from(tiling.wraps)
}

/// Returns `None` if no tiling has this byte.
pub fn decode_tiling(byte: u8) -> Option<Tiling> {
    Tiling::all().find(|&tiling| encode_tiling(tiling) == byte)
}

/// Encodes the width, the height, a bit for each cell that is set if it holds a mine, and then the tiling.
///
/// The classic tiling is left out. The history recognises games by a hash of these bytes, so those of a classic board
/// must be the same in every version.
pub fn encode_layout(layout: &Layout) -> Vec<u8> {
    let mut out = Vec::new();
    put_unsigned(&mut out, layout.spec().width() as u64);
    put_unsigned(&mut out, layout.spec().height() as u64);
    out.extend(layout.mines().chunks(8).map(pack_bits));
    let tiling = layout.spec().tiling();
    if !tiling.is_classic() {
        out.push(encode_tiling(tiling));
    }
    out
}

/// Returns `None` if the bytes are damaged.
pub fn decode_layout(bytes: &[u8]) -> Option<Layout> {
    let mut decoder = WireDecoder::new(bytes);
    let width = decoder.unsigned()?;
    let height = decoder.unsigned()?;
    // The size is checked first, as a damaged one could overflow.
    let cells = Spec::new(width, height, 0).ok()?.grid().cells();
    let packed = decoder.bytes(cells.div_ceil(8))?;
    let tiling = match decoder.byte() {
        Some(byte) => decode_tiling(byte)?,
        None => Tiling::CLASSIC,
    };
    let grid = Grid {
        width,
        height,
        tiling,
    };
    let mines = packed
        .iter()
        .flat_map(|&byte| unpack_bits(byte))
        .take(cells);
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
