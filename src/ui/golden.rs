//! Draws blits into memory, so that tests can look at a picture without a window.
//!
//! A golden picture is a PNG file in `tests/golden/` that a test's picture must match to the pixel.
//! `UPDATE_GOLDEN=1 cargo test` writes those files anew.

use super::stamp::Stamp;
use super::{Blit, Pos, Rect, Size, Source, atlas};
use crate::theme::Theme;
use std::collections::HashMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

/// A pixel that nothing has painted stays magenta, which is easy to spot.
const UNPAINTED: [u8; 3] = [255, 0, 255];

#[derive(Clone)]
pub struct Picture {
    size: Size,
    /// These are red, green and blue, row by row.
    pub pixels: Vec<[u8; 3]>,
    theme: Theme,
    atlas: Sheet,
    stamps: HashMap<Stamp, Sheet>,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels == other.pixels
    }
}

/// A picture that blits copy from.
#[derive(Clone)]
struct Sheet {
    width: usize,
    /// These are `0xAARRGGBB`, row by row.
    pixels: Vec<u32>,
}

impl Sheet {
    fn new(width: usize, bytes: &[u8]) -> Self {
        let (pixels, _) = bytes.as_chunks();
        Self {
            width,
            pixels: pixels.iter().copied().map(u32::from_ne_bytes).collect(),
        }
    }

    fn of(stamp: Stamp, theme: Theme) -> Self {
        let imprint = stamp.imprint(theme);
        Self::new(
            imprint.size.w as usize,
            &atlas::coloured(&imprint.inks, theme),
        )
    }

    /// Returns `None` where it is transparent.
    fn colour_at(&self, pos: Pos, tint: [u8; 3]) -> Option<[u8; 3]> {
        let [alpha, colour @ ..] =
            self.pixels[pos.y as usize * self.width + pos.x as usize].to_be_bytes();
        let tinted =
            |channel: usize| (u32::from(colour[channel]) * u32::from(tint[channel]) / 255) as u8;
        (alpha == 255).then_some([tinted(0), tinted(1), tinted(2)])
    }
}

impl Picture {
    pub fn of(blits: &[Blit], size: Size, theme: Theme) -> Self {
        let bytes: Vec<u8> = atlas::bands(theme, atlas::HEIGHT)
            .flat_map(|(_, band)| band)
            .collect();
        let mut picture = Self {
            size,
            pixels: vec![UNPAINTED; (size.w * size.h) as usize],
            theme,
            atlas: Sheet::new(atlas::WIDTH, &bytes),
            stamps: HashMap::new(),
        };
        picture.repaint(blits, size.area());
        picture
    }

    pub fn pixel(&self, pos: Pos) -> [u8; 3] {
        self.pixels[(pos.y * self.size.w + pos.x) as usize]
    }

    /// Draws the parts of the blits that lie in `area`, as the window does with a damaged area.
    pub fn repaint(&mut self, blits: &[Blit], area: Rect) {
        let area = area.overlap(self.size.area()).unwrap();
        for blit in blits {
            blit.clip(area, |piece| self.draw(piece));
        }
    }

    fn draw(&mut self, Blit { source, target }: Blit) {
        let width = self.size.w;
        let index_of = |pos: Pos| (pos.y * width + pos.x) as usize;
        let (sheet, piece, tint) = match source {
            Source::Fill(colour) => {
                for y in target.y..target.bottom() {
                    self.pixels[index_of(Pos::new(target.x, y))..][..target.w as usize]
                        .fill(colour);
                }
                return;
            }
            Source::Atlas(patch, tint) => (&self.atlas, patch.area, tint),
            Source::Stamp(stamp, piece, tint) => {
                let entry = self.stamps.entry(stamp);
                (
                    &*entry.or_insert_with(|| Sheet::of(stamp, self.theme)),
                    piece,
                    tint,
                )
            }
        };
        for y in 0..target.h {
            for x in 0..target.w {
                let in_piece = Pos::new(x * piece.w / target.w, y * piece.h / target.h);
                if let Some(colour) = sheet.colour_at(piece.corner() + in_piece, tint) {
                    self.pixels[index_of(target.corner() + Pos::new(x, y))] = colour;
                }
            }
        }
    }

    pub fn assert_golden(&self, name: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            self.write_png(&path);
        }
        assert!(
            read_png(&path) == self.pixels.as_flattened(),
            "the picture differs from {}",
            path.display()
        );
    }

    fn write_png(&self, path: &Path) {
        let file = File::create(path).unwrap();
        let mut encoder = png::Encoder::new(file, self.size.w as u32, self.size.h as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header().unwrap();
        writer.write_image_data(self.pixels.as_flattened()).unwrap();
    }
}

fn read_png(path: &Path) -> Vec<u8> {
    let file = BufReader::new(File::open(path).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes
}
