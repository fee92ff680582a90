//! A window's pixels, and what can be read off them by matching the game's sprites.

use std::fs::File;
use std::path::Path;

use super::art::{Colour, sprite};
use super::board::{Board, Cell};
use super::field::{CELL_SPRITES, Field};
use super::layout::{Layout, Point, Size};

/// This stands for a cell or a digit that matches no sprite.
const UNREADABLE: char = '~';
const DIGIT_WIDTH: i32 = 13;
const DIGITS_IN_A_COUNTER: i32 = 3;
const BLACK: Colour = 0x000000;
const YELLOW: Colour = 0xFFFF00;
const FACES: [&str; 5] = ["smile", "worried", "dead", "cool", "sunk"];

/// The part of the screen that a window covers, without its frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub position: Point,
    pub size: Size,
}

impl Geometry {
    pub fn overlaps(self, other: Self) -> bool {
        let starts_before_end = |first: Self, second: Self| {
            first.position.0 < second.position.0 + second.size.0
                && first.position.1 < second.position.1 + second.size.1
        };
        starts_before_end(self, other) && starts_before_end(other, self)
    }
}

pub struct Screenshot {
    pub geometry: Geometry,
    /// Where the field, the face and the counters are looked for.
    pub layout: Layout,
    /// The window's pixels, row by row.
    pixels: Vec<Colour>,
}

/// What we need from the header of an X window dump, which is a row of 32-bit words.
struct XwdHeader {
    geometry: Geometry,
    /// Where the pixels start, after the header and its table of colours.
    pixels_offset: usize,
    bytes_per_row: usize,
    bytes_per_pixel: usize,
    is_little_endian: bool,
}

impl XwdHeader {
    fn read(dump: &[u8]) -> Self {
        const BYTES_PER_TABLE_ENTRY: i32 = 12;
        let word = |index: usize| i32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap());
        let header_bytes = word(0);
        let table_entries = word(19);
        let bits_per_pixel = word(11);
        Self {
            geometry: Geometry {
                position: (word(22), word(23)),
                size: (word(4), word(5)),
            },
            pixels_offset: (header_bytes + BYTES_PER_TABLE_ENTRY * table_entries) as usize,
            bytes_per_row: word(12) as usize,
            bytes_per_pixel: bits_per_pixel as usize / 8,
            is_little_endian: word(7) == 0,
        }
    }

    /// Decodes one pixel of three or four bytes. A fourth byte is only padding.
    fn colour(&self, pixel: &[u8]) -> Colour {
        if self.is_little_endian {
            Colour::from_le_bytes([pixel[0], pixel[1], pixel[2], 0])
        } else {
            let &[red, green, blue] = pixel.last_chunk().unwrap();
            Colour::from_be_bytes([0, red, green, blue])
        }
    }
}

impl Screenshot {
    /// Decodes what the `xwd` program prints.
    pub fn from_xwd(dump: &[u8], layout: Layout) -> Self {
        let header = XwdHeader::read(dump);
        let (width, _) = header.geometry.size;
        let mut pixels = Vec::new();
        for row in dump[header.pixels_offset..].chunks(header.bytes_per_row) {
            // A row may be padded past its last pixel.
            for pixel in row.chunks(header.bytes_per_pixel).take(width as usize) {
                pixels.push(header.colour(pixel));
            }
        }
        Self {
            geometry: header.geometry,
            layout,
            pixels,
        }
    }

    /// Cuts one window out of a picture of the whole screen. What lies off the screen is black.
    pub fn cropped(&self, geometry: Geometry) -> Self {
        let (left, top) = geometry.position;
        let (width, height) = geometry.size;
        let mut pixels = Vec::new();
        for y in top..top + height {
            for x in left..left + width {
                pixels.push(self.pixel((x, y)).unwrap_or(BLACK));
            }
        }
        Self {
            geometry,
            layout: self.layout,
            pixels,
        }
    }

    /// Every pixel of the window that has this colour, row by row.
    pub fn points_of(&self, colour: Colour) -> impl Iterator<Item = Point> {
        let (width, _) = self.geometry.size;
        (0..)
            .zip(&self.pixels)
            .filter(move |&(_, &seen)| seen == colour)
            .map(move |(index, _)| (index % width, index / width))
    }

    /// Finds the picture of `board` at scale 1, wherever it stands, by the first yellow pixel of its smiling face.
    pub fn find_picture(&self, board: Board) -> Option<Layout> {
        let (x, y) = self.points_of(YELLOW).next()?;
        let (in_face_x, in_face_y) = sprite("face_smile")
            .iter()
            .filter(|&&(_, colour)| colour == YELLOW)
            .map(|&(point, _)| point)
            .min_by_key(|&(x, y)| (y, x))?;
        Some(Layout::with_face_at(board, (x - in_face_x, y - in_face_y)))
    }

    /// The colour at a pixel of the window, or `None` outside the window.
    pub fn pixel(&self, (x, y): Point) -> Option<Colour> {
        let (width, height) = self.geometry.size;
        if (0..width).contains(&x) && (0..height).contains(&y) {
            Some(self.pixels[(y * width + x) as usize])
        } else {
            None
        }
    }

    /// Whether a sprite has its top left at this point of the picture.
    pub fn shows(&self, name: &str, (left, top): Point) -> bool {
        sprite(name)
            .iter()
            .all(|&((x, y), colour)| self.shows_sharp_pixel((left + x, top + y), colour))
    }

    /// Whether a pixel of the picture has been enlarged to a square that is all of one colour.
    fn shows_sharp_pixel(&self, point: Point, colour: Colour) -> bool {
        let (left, top) = self.layout.to_window(point);
        let scale = self.layout.scale;
        (top..top + scale).all(|y| (left..left + scale).all(|x| self.pixel((x, y)) == Some(colour)))
    }

    /// Whether a symbol stands anywhere in the window, in black and at scale 1.
    pub fn has_symbol(&self, name: &str) -> bool {
        let shape: Vec<Point> = sprite(name).iter().map(|&(point, _)| point).collect();
        // The pixels round the shape must not be black, or any black area would match.
        let outline: Vec<Point> = shape
            .iter()
            .flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
            .filter(|point| !shape.contains(point))
            .collect();
        let (width, height) = self.geometry.size;
        for top in 0..height {
            for left in 0..width {
                let is_black = |&(x, y): &Point| self.pixel((left + x, top + y)) == Some(BLACK);
                if shape.iter().all(is_black) && !outline.iter().any(is_black) {
                    return true;
                }
            }
        }
        false
    }

    pub fn field(&self) -> Field {
        Field::from_fn(self.layout.board, |cell| self.look_of(cell))
    }

    fn look_of(&self, cell: Cell) -> char {
        for (look, name) in CELL_SPRITES {
            if self.shows(name, self.layout.cell(cell)) {
                return look;
            }
        }
        UNREADABLE
    }

    /// The name of the face that shows, or "unreadable".
    pub fn face(&self) -> &'static str {
        FACES
            .into_iter()
            .find(|face| self.shows(&format!("face_{face}"), self.layout.face()))
            .unwrap_or("unreadable")
    }

    pub fn counter(&self) -> String {
        self.digits(self.layout.counter_digits())
    }

    pub fn timer(&self) -> String {
        self.digits(self.layout.timer_digits())
    }

    fn digits(&self, (left, top): Point) -> String {
        (0..DIGITS_IN_A_COUNTER)
            .map(|place| self.digit((left + DIGIT_WIDTH * place, top)))
            .collect()
    }

    fn digit(&self, corner: Point) -> char {
        if self.shows("led_minus", corner) {
            return '-';
        }
        ('0'..='9')
            .find(|digit| self.shows(&format!("led{digit}"), corner))
            .unwrap_or(UNREADABLE)
    }

    pub fn save_png(&self, path: &Path) -> Result<(), png::EncodingError> {
        let (width, height) = self.geometry.size;
        let mut encoder = png::Encoder::new(File::create(path)?, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut bytes = Vec::new();
        for colour in &self.pixels {
            let [_, red, green, blue] = colour.to_be_bytes();
            bytes.extend([red, green, blue]);
        }
        encoder.write_header()?.write_image_data(&bytes)
    }
}
