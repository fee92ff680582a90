//! Finds what changed between two frames, so that a click repaints a few cells and not the window.

use super::{Blit, Rect, Size};
use std::hash::{Hash, Hasher};

const TILE: i32 = 32;

/// For each tile of the window, a hash of the blits that touched it in the last frame.
#[derive(Default)]
pub struct Damage {
    size: Size,
    hashes: Vec<u64>,
}

impl Damage {
    /// The areas in which `blits` differ from the previous call's.
    pub fn update(&mut self, blits: &[Blit], size: Size) -> Vec<Rect> {
        let columns = (size.w + TILE - 1) / TILE;
        let mut hashes = vec![0_u64; (columns * ((size.h + TILE - 1) / TILE)) as usize];
        for blit in blits {
            let Some(area) = blit.target.overlap(size.area()) else {
                continue;
            };
            let mut mixer = Mixer(0);
            blit.hash(&mut mixer);
            for row in area.y / TILE..=(area.bottom() - 1) / TILE {
                for column in area.x / TILE..=(area.right() - 1) / TILE {
                    let tile = &mut hashes[(row * columns + column) as usize];
                    *tile = mix(*tile, mixer.finish());
                }
            }
        }
        let before = std::mem::replace(self, Self { size, hashes });
        if before.size != size {
            vec![size.area()]
        } else {
            differences(&before.hashes, &self.hashes, columns)
        }
    }
}

/// One span for each row of tiles that differs, merged with the span above where they line up.
fn differences(before: &[u64], after: &[u64], columns: i32) -> Vec<Rect> {
    let mut areas: Vec<Rect> = Vec::new();
    let width = columns.max(1) as usize;
    for (row, (before, after)) in (0..).zip(before.chunks(width).zip(after.chunks(width))) {
        let mut changed =
            (0..columns).filter(|&column| before[column as usize] != after[column as usize]);
        let Some(first) = changed.next() else {
            continue;
        };
        let last = changed.next_back().unwrap_or(first);
        let span = Rect::new(first * TILE, row * TILE, (last - first + 1) * TILE, TILE);
        match areas.last_mut() {
            Some(above) if (above.x, above.w, above.bottom()) == (span.x, span.w, span.y) => {
                above.h += TILE
            }
            _ => areas.push(span),
        }
    }
    areas
}

fn mix(hash: u64, word: u64) -> u64 {
    (hash ^ word)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        .rotate_left(29)
}

/// The standard hasher resists attack, and would cost more than the drawing that it saves.
struct Mixer(u64);

impl Hasher for Mixer {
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
