//! Finds the parts of the window that differ from the last frame, so that a click redraws a few
//! cells and not the whole window. Those parts are called the damage.
//!
//! The window is divided into square tiles. Each tile gets a hash of all the blits that touch it, in their order. If a
//! tile's hash is the same as in the last frame, its pixels are taken to be the same too. When a click opens one cell,
//! one blit changes, so only the few tiles under that cell are drawn again. No widget has to report that it changed, so
//! none can forget to.

use super::{Blit, Rect, Size};
use std::hash::{Hash, Hasher};

/// The side of a tile, in the window's pixels.
const TILE: i32 = 32;

/// Remembers the last frame.
#[derive(Default)]
pub struct Damage {
    window: Size,
    /// There is one hash for each tile, row by row.
    tile_hashes: Vec<u64>,
}

impl Damage {
    /// Takes the blits of a new frame, and returns the areas that have to be drawn again.
    pub fn update(&mut self, blits: &[Blit], window: Size) -> Vec<Rect> {
        let tile_hashes = hash_tiles(blits, window);
        let damaged = if window == self.window {
            changed_areas(&self.tile_hashes, &tile_hashes, tiles_along(window.w))
        } else {
            vec![window.area()]
        };
        self.window = window;
        self.tile_hashes = tile_hashes;
        damaged
    }
}

/// Returns how many tiles it takes to cover a length.
fn tiles_along(pixels: i32) -> i32 {
    (pixels + TILE - 1) / TILE
}

fn hash_tiles(blits: &[Blit], window: Size) -> Vec<u64> {
    let columns = tiles_along(window.w);
    let rows = tiles_along(window.h);
    let mut tile_hashes = vec![0; (columns * rows) as usize];
    for blit in blits {
        let Some(area) = blit.target.overlap(window.area()) else {
            continue;
        };
        let blit_hash = FastHasher::hash_of(blit);
        for row in area.y / TILE..tiles_along(area.bottom()) {
            for column in area.x / TILE..tiles_along(area.right()) {
                let tile_hash = &mut tile_hashes[(row * columns + column) as usize];
                *tile_hash = mix(*tile_hash, blit_hash);
            }
        }
    }
    tile_hashes
}

/// Returns rectangles that cover every tile whose hash has changed. In each row, one strip runs from
/// the first such tile to the last. Strips that lie exactly one under another are joined, as every
/// rectangle costs the renderer another pass over the blits.
fn changed_areas(before: &[u64], after: &[u64], columns: i32) -> Vec<Rect> {
    let row_length = columns.max(1) as usize;
    let rows = before.chunks(row_length).zip(after.chunks(row_length));
    let mut areas: Vec<Rect> = Vec::new();
    for (row, (row_before, row_after)) in (0..).zip(rows) {
        let Some(strip) = changed_strip(row, row_before, row_after) else {
            continue;
        };
        match areas.last_mut() {
            Some(above) if lies_directly_under(strip, *above) => above.h += TILE,
            _ => areas.push(strip),
        }
    }
    areas
}

/// Returns `None` if no tile of the row has changed.
fn changed_strip(row: i32, before: &[u64], after: &[u64]) -> Option<Rect> {
    let has_changed = |&column: &usize| before[column] != after[column];
    let first = (0..after.len()).find(has_changed)? as i32;
    let last = (0..after.len()).rfind(has_changed)? as i32;
    Some(Rect::new(
        first * TILE,
        row * TILE,
        (last - first + 1) * TILE,
        TILE,
    ))
}

fn lies_directly_under(strip: Rect, above: Rect) -> bool {
    strip.x == above.x && strip.w == above.w && strip.y == above.bottom()
}

/// Adds a word to a hash. The result depends on the order of the words, as a picture depends on the order of its blits.
fn mix(hash: u64, word: u64) -> u64 {
    /// This is 2^64 divided by the golden ratio, the usual multiplier for spreading bits.
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    (hash ^ word).wrapping_mul(MULTIPLIER).rotate_left(29)
}

/// The standard hasher is built to resist attack, and would cost more time than the drawing that it saves.
struct FastHasher(u64);

impl FastHasher {
    fn hash_of(blit: &Blit) -> u64 {
        let mut hasher = Self(0);
        blit.hash(&mut hasher);
        hasher.finish()
    }
}

impl Hasher for FastHasher {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = mix(self.0, u64::from_le_bytes(word));
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
