//! The one picture that everything is blitted from, as `build.rs` packed it.

use super::Rect;
use crate::theme::Theme;

include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

const PIXELS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));
pub const HEIGHT: usize = PIXELS.len() / WIDTH;

/// A part of the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub area: Rect,
    /// It has no holes, so it can be copied without blending.
    pub opaque: bool,
}

impl Sprite {
    pub fn patch(self, theme: Theme) -> Patch {
        SPRITES[theme as usize][self as usize]
    }

    /// Its own part of the atlas, as `0xAARRGGBB` pixels.
    pub fn rows(self, theme: Theme) -> Vec<Vec<u32>> {
        let area = self.patch(theme).area;
        let rows = PIXELS
            .chunks(WIDTH)
            .skip(area.y as usize)
            .take(area.h as usize);
        let palette = palette(theme);
        rows.map(|row| {
            row[area.x as usize..area.right() as usize]
                .iter()
                .map(|&index| palette[usize::from(index)])
                .collect()
        })
        .collect()
    }
}

impl Ink {
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let [_, red, green, blue] = COLOURS[self as usize][theme as usize].to_be_bytes();
        [red, green, blue]
    }
}

/// The atlas as `0xAARRGGBB` pixels, in the machine's order of bytes. The fonts are white, to be tinted as they are drawn.
/// It comes a few rows at a time, as the allocator would keep the memory of a whole copy.
pub fn bands(theme: Theme) -> impl Iterator<Item = (Rect, Vec<u8>)> {
    const ROWS: usize = 16;
    let palette = palette(theme).map(u32::to_ne_bytes);
    (0..)
        .step_by(ROWS)
        .zip(PIXELS.chunks(ROWS * WIDTH))
        .map(move |(y, band)| {
            let pixels: Vec<_> = band
                .iter()
                .map(|&index| palette[usize::from(index)])
                .collect();
            (
                Rect::new(0, y, WIDTH as i32, (band.len() / WIDTH) as i32),
                pixels.into_flattened(),
            )
        })
}

fn palette(theme: Theme) -> [u32; 256] {
    std::array::from_fn(|index| match index.checked_sub(FIRST_INK.into()) {
        Some(ink) => COLOURS
            .get(ink)
            .map_or(0, |colours| 0xFF00_0000 | colours[theme as usize]),
        None if index == 0 => 0,
        None => u32::MAX,
    })
}
