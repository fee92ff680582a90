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
}

impl Picture {
    pub fn of(blits: &[Blit], size: Size, theme: Theme) -> Self {
        let bytes: Vec<u8> = atlas::bands(theme).flat_map(|(_, band)| band).collect();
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

    fn index_of(&self, pos: Pos) -> usize {
        (pos.y * self.size.w + pos.x) as usize
    }

    pub fn pixel(&self, pos: Pos) -> [u8; 3] {
        self.pixels[self.index_of(pos)]
    }

    /// Draws the parts of the blits that lie in `area`, as the window does with a damaged area.
    pub fn repaint(&mut self, blits: &[Blit], area: Rect) {
        let area = area.overlap(self.size.area()).unwrap();
        for blit in blits {
            blit.clip(area, |piece| self.draw(piece));
        }
    }

    fn draw(&mut self, blit: Blit) {
        if let Source::Stamp(stamp, ..) = blit.source {
            let theme = self.theme;
            self.stamps.entry(stamp).or_insert_with(|| {
                let imprint = stamp.imprint(theme);
                Sheet::new(
                    imprint.size.w as usize,
                    &atlas::coloured(&imprint.inks, theme),
                )
            });
        }
        for y in 0..blit.target.h {
            for x in 0..blit.target.w {
                let offset = Pos::new(x, y);
                if let Some(colour) = self.colour_in(blit, offset) {
                    let index = self.index_of(blit.target.corner() + offset);
                    self.pixels[index] = colour;
                }
            }
        }
    }

    /// Returns the colour of a blit at an offset from its corner, or `None` where it is transparent.
    fn colour_in(&self, blit: Blit, offset: Pos) -> Option<[u8; 3]> {
        let (sheet, piece, tint) = match blit.source {
            Source::Fill(colour) => return Some(colour),
            Source::Atlas(patch, tint) => (&self.atlas, patch.area, tint),
            Source::Stamp(stamp, piece, tint) => (&self.stamps[&stamp], piece, tint),
        };
        let x = piece.x + offset.x * piece.w / blit.target.w;
        let y = piece.y + offset.y * piece.h / blit.target.h;
        let [alpha, colour @ ..] =
            sheet.pixels[y as usize * sheet.width + x as usize].to_be_bytes();
        let tinted =
            |channel: usize| (u32::from(colour[channel]) * u32::from(tint[channel]) / 255) as u8;
        (alpha == 255).then_some([0, 1, 2].map(tinted))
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
