//! A window's pixels, and what can be read off them.

use std::fs::File;
use std::path::Path;

use super::art::{Colour, sprite};
use super::field::CELL_SPRITES;
use super::layout::Layout;
use super::{Board, Field, Point};

/// Stands for a cell or digit that matches no sprite.
const UNREADABLE: char = '~';
const LED_WIDTH: i32 = 13;
const BLACK: Colour = 0x000000;
const FACES: [&str; 5] = ["smile", "worried", "dead", "cool", "sunk"];

/// The part of the screen that a window covers, without its frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub position: Point,
    pub size: (i32, i32),
}

pub struct Screenshot {
    pub geometry: Geometry,
    pub layout: Layout,
    pixels: Vec<Colour>,
}

impl Screenshot {
    /// Decodes what `xwd` prints, taking the picture of `board` to fit the window.
    pub fn from_xwd(dump: &[u8], board: Board) -> Self {
        let word = |index: usize| i32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap());
        let [
            header_bytes,
            width,
            height,
            byte_order,
            pixel_bits,
            row_bytes,
            colours,
            x,
            y,
        ] = [0, 4, 5, 7, 11, 12, 19, 22, 23].map(word);
        let pixel_bytes = pixel_bits as usize / 8;
        let colour = |bytes: &[u8]| {
            let append = |colour: Colour, &byte: &u8| colour << 8 | Colour::from(byte);
            0xFFFFFF
                & match byte_order {
                    0 => bytes.iter().rev().fold(0, append),
                    _ => bytes.iter().fold(0, append),
                }
        };
        let pixels = dump[(header_bytes + 12 * colours) as usize..]
            .chunks(row_bytes as usize)
            .flat_map(|row| row.chunks(pixel_bytes).take(width as usize).map(colour))
            .collect();
        let size = (width, height);
        Self {
            geometry: Geometry {
                position: (x, y),
                size,
            },
            layout: Layout::fitted(board, size),
            pixels,
        }
    }

    /// The colour at a pixel of the window.
    pub fn pixel(&self, (x, y): Point) -> Option<Colour> {
        let (width, height) = self.geometry.size;
        let inside = (0..width).contains(&x) && (0..height).contains(&y);
        inside.then(|| self.pixels[(y * width + x) as usize])
    }

    /// Whether a sprite is at this point of the picture, each pixel a sharp square.
    pub fn shows(&self, name: &str, at: Point) -> bool {
        let scale = self.layout.scale;
        sprite(name).iter().all(|&((x, y), colour)| {
            let (left, top) = self.layout.to_window((at.0 + x, at.1 + y));
            (0..scale * scale)
                .all(|i| self.pixel((left + i % scale, top + i / scale)) == Some(colour))
        })
    }

    /// Whether a symbol stands anywhere in the window, in black and at scale 1.
    pub fn has_symbol(&self, name: &str) -> bool {
        let shape: Vec<Point> = sprite(name).iter().map(|&(at, _)| at).collect();
        let beside = |&(x, y): &Point| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        let rim: Vec<Point> = shape
            .iter()
            .flat_map(beside)
            .filter(|at| !shape.contains(at))
            .collect();
        let (width, height) = self.geometry.size;
        (0..height)
            .flat_map(|top| (0..width).map(move |left| (left, top)))
            .any(|(left, top)| {
                let is_inked = |&(x, y): &Point| self.pixel((left + x, top + y)) == Some(BLACK);
                shape.iter().all(is_inked) && !rim.iter().any(is_inked)
            })
    }

    pub fn field(&self) -> Field {
        Field::from_fn(self.layout.board, |cell| {
            let at = self.layout.cell(cell);
            let found = CELL_SPRITES.iter().find(|(_, name)| self.shows(name, at));
            found.map_or(UNREADABLE, |&(look, _)| look)
        })
    }

    pub fn face(&self) -> &'static str {
        let is_shown = |face: &&str| self.shows(&format!("face_{face}"), self.layout.face());
        FACES.into_iter().find(is_shown).unwrap_or("unreadable")
    }

    pub fn counter(&self) -> String {
        self.digits(self.layout.counter_digits())
    }

    pub fn timer(&self) -> String {
        self.digits(self.layout.timer_digits())
    }

    fn digits(&self, (left, top): Point) -> String {
        let digit = |place| {
            let at = (left + LED_WIDTH * place, top);
            if self.shows("led_minus", at) {
                return '-';
            }
            ('0'..='9')
                .find(|digit| self.shows(&format!("led{digit}"), at))
                .unwrap_or(UNREADABLE)
        };
        (0..3).map(digit).collect()
    }

    pub fn save_png(&self, path: &Path) -> Result<(), png::EncodingError> {
        let (width, height) = self.geometry.size;
        let mut encoder = png::Encoder::new(File::create(path)?, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let rgb = |colour: &Colour| colour.to_be_bytes().into_iter().skip(1);
        let bytes: Vec<u8> = self.pixels.iter().flat_map(rgb).collect();
        encoder.write_header()?.write_image_data(&bytes)
    }
}
