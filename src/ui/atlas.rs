//! The atlas: one picture that holds every sprite and every letter of the game's own fonts.
//!
//! `build.rs` packs it from the text files in `assets/`. It also writes the code that is included
//! here: the enums `Ink` (a named colour) and `Sprite`, the tables `COLOURS` and `SPRITES`, and a
//! function for each font that finds a character's picture.
//!
//! The first `COMMON_HEIGHT` rows hold all that the classic game needs. A window loads the rest only with its annex.
//!
//! Each pixel is stored as one byte that names an ink, and a theme gives the inks their colours. A theme may also have
//! its own picture for a sprite, so each has an atlas of its own, and a window holds only the one that is in use.

use super::{Pos, Rect};
use crate::theme::Theme;

include!(concat!(env!("OUT_DIR"), "/atlas.rs"));

/// The atlases of all the themes, one after another.
const PIXELS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.bin"));
pub const HEIGHT: usize = PIXELS.len() / WIDTH / Theme::ALL.len();

/// The byte for a pixel that is not drawn.
pub const TRANSPARENT: u8 = 0;
/// The byte for a white pixel, which can be tinted to any colour.
pub const STENCIL: u8 = FONT_INK;

/// The number of rows that [`bands`] gives at a time.
const BAND_HEIGHT: usize = 16;
const OPAQUE: u32 = 0xFF00_0000;
const WHITE: u32 = 0xFFFF_FFFF;

/// The piece of the atlas that holds one sprite or one letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub area: Rect,
    /// It has no transparent pixels, so it can be copied without blending.
    pub opaque: bool,
}

/// The cells and their marks are drawn three times, for three sides of a cell. Other sprites are the same in each set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Set {
    Small,
    Classic,
    Large,
}

impl Set {
    /// Returns the side of the cells in this set.
    pub const fn side(self) -> i32 {
        match self {
            Self::Small => 12,
            Self::Classic => 16,
            Self::Large => 24,
        }
    }
}

/// What the atlas holds of one sprite. A cell also comes in two parts, from which one of another size can be made.
#[derive(Clone, Copy, Debug)]
pub struct Pieces {
    pub whole: Patch,
    /// A cell with nothing on it. This is half as large again as `whole`, but its edges are no thicker.
    pub ground: Option<Patch>,
    /// The smallest piece of a cell that holds its number, flag or mine.
    pub figure: Option<Patch>,
}

impl Sprite {
    pub fn pieces(self, set: Set, theme: Theme) -> &'static Pieces {
        &SPRITES[theme as usize][set as usize][self as usize]
    }

    pub fn patch(self, theme: Theme) -> Patch {
        self.pieces(Set::Classic, theme).whole
    }

    /// Returns the sprite's picture, as rows of `0xAARRGGBB` pixels.
    pub fn rows(self, theme: Theme) -> Vec<Vec<u32>> {
        let area = self.patch(theme).area;
        let palette = palette(theme);
        let mut rows = Vec::new();
        for y in area.y..area.bottom() {
            let start = y as usize * WIDTH + area.x as usize;
            let bytes = &pixels(theme)[start..start + area.w as usize];
            rows.push(
                bytes
                    .iter()
                    .map(|&byte| palette[usize::from(byte)])
                    .collect(),
            );
        }
        rows
    }
}

impl Ink {
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let [_, red, green, blue] = COLOURS[self as usize][theme as usize].to_be_bytes();
        [red, green, blue]
    }
}

/// Returns the top `height` rows of the atlas in a theme's colours, as the area and the bytes of a few rows at a time.
/// The pixels are `0xAARRGGBB`, in the machine's order of bytes. A whole copy is avoided because the allocator would
/// keep its memory afterwards.
pub fn bands(theme: Theme, height: usize) -> impl Iterator<Item = (Rect, Vec<u8>)> {
    pixels(theme)[..height * WIDTH]
        .chunks(BAND_HEIGHT * WIDTH)
        .enumerate()
        .map(move |(index, band)| {
            let top = index * BAND_HEIGHT;
            let height = band.len() / WIDTH;
            let area = Rect::new(0, top as i32, WIDTH as i32, height as i32);
            (area, coloured(band, theme))
        })
}

/// Turns bytes that name inks into pixels, as [`bands`] gives them.
pub fn coloured(inks: &[u8], theme: Theme) -> Vec<u8> {
    let palette = palette(theme).map(u32::to_ne_bytes);
    let pixels: Vec<_> = inks.iter().map(|&ink| palette[usize::from(ink)]).collect();
    pixels.into_flattened()
}

/// Returns the byte that a theme's atlas has for a pixel.
pub fn ink_at(pixel: Pos, theme: Theme) -> u8 {
    pixels(theme)[pixel.y as usize * WIDTH + pixel.x as usize]
}

fn pixels(theme: Theme) -> &'static [u8] {
    let length = WIDTH * HEIGHT;
    &PIXELS[theme as usize * length..][..length]
}

/// Returns the colour of each byte that the atlas can hold. Byte 0 is transparent. Letters are
/// white, so that they can be tinted to any colour as they are drawn.
fn palette(theme: Theme) -> [u32; 256] {
    let mut palette = [0; 256];
    palette[usize::from(FONT_INK)] = WHITE;
    for (ink, colours) in COLOURS.iter().enumerate() {
        palette[usize::from(FIRST_INK) + ink] = OPAQUE | colours[theme as usize];
    }
    palette
}
