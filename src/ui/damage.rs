//! Finds the parts of the window that differ from the last frame, so that a click redraws a few
//! cells and not the whole window. Those parts are called the damage.
//!
//! The window is divided into squares. Each square gets a hash of all the blits that touch it, in their order. If a
//! square's hash is the same as in the last frame, its pixels are taken to be the same too. When a click opens one cell,
//! only a few blits change, such as the cell's and the face's, so only the squares under those are drawn again. No
//! widget has to report that it changed, so none can forget to.

use super::{Blit, Rect, Size};
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The side of a square, in the window's pixels.
const SQUARE: i32 = 32;

/// Remembers the last frame.
#[derive(Default)]
pub struct Damage {
    window: Size,
    /// There is one hash for each square, row by row.
    square_hashes: Vec<u64>,
}

impl Damage {
    /// Takes the blits of a new frame, and returns the areas that have to be drawn again.
    pub fn update(&mut self, blits: &[Blit], window: Size) -> Vec<Rect> {
        let square_hashes = hash_squares(blits, window);
        let damaged = if window == self.window {
            changed_areas(&self.square_hashes, &square_hashes, squares_along(window.w))
        } else {
            vec![window.area()]
        };
        self.window = window;
        self.square_hashes = square_hashes;
        damaged
    }
}

/// Returns how many squares it takes to cover a length.
fn squares_along(pixels: i32) -> i32 {
    (pixels + SQUARE - 1) / SQUARE
}

fn hash_squares(blits: &[Blit], window: Size) -> Vec<u64> {
    let columns = squares_along(window.w);
    let rows = squares_along(window.h);
    let mut square_hashes = vec![0; (columns * rows) as usize];
    for blit in blits {
        let Some(area) = blit.target.overlap(window.area()) else {
            continue;
        };
        // The standard hasher is built to resist attack, and would cost more time than the drawing that it saves.
        let blit_hash = FxBuildHasher.hash_one(blit);
        for row in area.y / SQUARE..squares_along(area.bottom()) {
            for column in area.x / SQUARE..squares_along(area.right()) {
                let square_hash = &mut square_hashes[(row * columns + column) as usize];
                *square_hash = mix(*square_hash, blit_hash);
            }
        }
    }
    square_hashes
}

/// Returns rectangles that cover every square whose hash has changed. In each row, one strip runs from
/// the first such square to the last. Strips that lie exactly one under another are joined, as every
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
            Some(above) if lies_directly_under(strip, *above) => above.h += SQUARE,
            _ => areas.push(strip),
        }
    }
    areas
}

/// Returns `None` if no square of the row has changed.
fn changed_strip(row: i32, before: &[u64], after: &[u64]) -> Option<Rect> {
    let has_changed = |&column: &usize| before[column] != after[column];
    let first = (0..after.len()).find(has_changed)? as i32;
    let last = (0..after.len()).rfind(has_changed)? as i32;
    Some(Rect::new(
        first * SQUARE,
        row * SQUARE,
        (last - first + 1) * SQUARE,
        SQUARE,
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
