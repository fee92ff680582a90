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

    /// Its own part of [`pixels`].
    pub fn rows(self, theme: Theme) -> Vec<Vec<u32>> {
        let area = self.patch(theme).area;
        let rows = PIXELS.chunks(WIDTH).skip(area.y as usize).take(area.h as usize);
        rows.map(|row| coloured(&row[area.x as usize..area.right() as usize], theme)).collect()
    }
}

impl Ink {
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let [_, red, green, blue] = COLOURS[self as usize][theme as usize].to_be_bytes();
        [red, green, blue]
    }
}

/// A character's picture, or a box where the font has none.
pub fn glyph(character: char) -> Patch {
    find_glyph(character).or_else(|| find_glyph(char::REPLACEMENT_CHARACTER)).expect("the font has a box")
}

/// The atlas as `0xAARRGGBB` pixels. The font is white, to be tinted as it is drawn.
pub fn pixels(theme: Theme) -> Vec<u32> {
    coloured(PIXELS, theme)
}

fn coloured(indices: &[u8], theme: Theme) -> Vec<u32> {
    let colour = |&index: &u8| match index.checked_sub(FIRST_INK) {
        Some(ink) => 0xFF00_0000 | COLOURS[usize::from(ink)][theme as usize],
        None if index == 0 => 0,
        None => u32::MAX,
    };
    indices.iter().map(colour).collect()
}
