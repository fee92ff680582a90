//! Packs pictures into an atlas, which has one byte for each pixel.

use anyhow::{Result, ensure};
use std::collections::HashMap;
use std::fmt;

pub const WIDTH: usize = 256;
/// The byte for a pixel that is not drawn.
pub const TRANSPARENT: u8 = 0;
/// The byte for a pixel of a letter.
pub const FONT_INK: u8 = 1;
/// The byte for the palette's first ink. The other inks follow in order.
pub const FIRST_INK: u8 = 2;

/// A sprite or a letter, with one of the atlas's bytes for each pixel.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Picture {
    pub rows: Vec<Vec<u8>>,
}

/// A piece of the atlas. It displays as the Rust code for the game's own `Patch`.
#[derive(Clone, Copy)]
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub width: usize,
    pub height: usize,
    pub opaque: bool,
}

impl fmt::Display for Patch {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            left,
            top,
            width,
            height,
            opaque,
        } = self;
        write!(
            formatter,
            "Patch {{ area: Rect::new({left}, {top}, {width}, {height}), opaque: {opaque} }}"
        )
    }
}

/// Pictures are put side by side, like books on a shelf. When a shelf is full, a new one starts under it.
#[derive(Clone, Default)]
pub struct Atlas {
    pub pixels: Vec<u8>,
    next_x: usize,
    shelf_y: usize,
    /// Where each picture so far is. One that is added twice is stored once.
    patches: HashMap<Picture, Patch>,
}

impl Atlas {
    pub fn height(&self) -> usize {
        self.pixels.len() / WIDTH
    }

    /// Leaves the rest of the first `height` rows empty, so that any further picture lies under them.
    pub fn skip_to(&mut self, height: usize) {
        self.pixels.resize(height * WIDTH, TRANSPARENT);
        self.next_x = 0;
        self.shelf_y = height;
    }

    /// Adds a picture, and returns where it is.
    pub fn add(&mut self, picture: &Picture) -> Result<Patch> {
        if let Some(patch) = self.patches.get(picture) {
            return Ok(*patch);
        }
        let width = picture.rows.first().map_or(0, Vec::len);
        let height = picture.rows.len();
        let is_rectangle = width > 0 && picture.rows.iter().all(|row| row.len() == width);
        ensure!(is_rectangle, "its rows differ in length");

        if self.next_x + width > WIDTH {
            self.next_x = 0;
            self.shelf_y = self.height();
        }
        let left = self.next_x;
        let top = self.shelf_y;
        self.next_x += width;
        let needed = (top + height) * WIDTH;
        if self.pixels.len() < needed {
            self.pixels.resize(needed, TRANSPARENT);
        }
        for (y, row) in (top..).zip(&picture.rows) {
            let start = y * WIDTH + left;
            self.pixels[start..start + width].copy_from_slice(row);
        }

        let opaque = picture.rows.iter().all(|row| !row.contains(&TRANSPARENT));
        let patch = Patch {
            left,
            top,
            width,
            height,
            opaque,
        };
        self.patches.insert(picture.clone(), patch);
        Ok(patch)
    }
}
