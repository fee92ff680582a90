//! Golden pictures, rendered without a window. `UPDATE_GOLDEN=1 cargo test` writes them anew.

use super::chrome::{Chrome, Dashboard, Face, Trim};
use super::damage::Damage;
use super::field::{self, Field};
use super::{Blit, Painter, Place, Pos, Rect, Size, Source, atlas};
use crate::model::{Dealer, Grid, Look};
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

#[derive(Clone, PartialEq)]
pub struct Picture {
    size: Size,
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn of(blits: &[Blit], size: Size) -> Self {
        let mut picture = Self { size, pixels: vec![[255, 0, 255]; (size.w * size.h) as usize] };
        picture.repaint(blits, size.area());
        picture
    }

    pub fn pixel(&self, pos: Pos) -> [u8; 3] {
        self.pixels[(pos.y * self.size.w + pos.x) as usize]
    }

    fn repaint(&mut self, blits: &[Blit], area: Rect) {
        let atlas = atlas::pixels();
        let area = area.overlap(self.size.area()).unwrap();
        blits.iter().for_each(|blit| blit.clip(area, |piece| self.blit(piece, &atlas)));
    }

    fn blit(&mut self, Blit { source, target }: Blit, atlas: &[u32]) {
        for (x, y) in (0..target.h).flat_map(|y| (0..target.w).map(move |x| (x, y))) {
            self.pixels[((target.y + y) * self.size.w + target.x + x) as usize] = match source {
                Source::Fill(colour) => colour,
                Source::Atlas(atlas::Patch { area, .. }, tint) => {
                    let (x, y) = (area.x + x * area.w / target.w, area.y + y * area.h / target.h);
                    let [255, colour @ ..] = atlas[y as usize * atlas::WIDTH + x as usize].to_be_bytes()
                    else {
                        continue;
                    };
                    [0, 1, 2]
                        .map(|channel| (u32::from(colour[channel]) * u32::from(tint[channel]) / 255) as u8)
                }
            };
        }
    }

    pub fn assert_golden(&self, name: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            let mut encoder =
                png::Encoder::new(File::create(&path).unwrap(), self.size.w as u32, self.size.h as u32);
            encoder.set_color(png::ColorType::Rgb);
            encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
        }
        let mut reader = png::Decoder::new(BufReader::new(File::open(&path).unwrap())).read_info().unwrap();
        let mut golden = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut golden).unwrap();
        assert!(golden == self.pixels.as_flattened(), "the picture differs from {}", path.display());
    }
}

/// A window for each face, side by side, whose cells show every look and whose counters every digit.
fn every_state(scale: i32, shift: usize) -> (Vec<Blit>, Size) {
    use Look::*;
    let looks: Vec<Look> = [Covered, Sunk, Flag, Question, SunkQuestion, Mine, MineHit, WrongFlag]
        .into_iter()
        .chain((0..=8).map(Number))
        .collect();
    let grid = Grid { width: 8, height: 3 };
    let chrome = Chrome::around(field::size(grid), Trim::default());
    let size = Size::new(chrome.size.w * 5, chrome.client.h) * scale;
    let mut blits = Vec::new();
    let mut window = Painter::new(&mut blits, size.area());
    for (index, face) in (0..).zip([Face::Smile, Face::Worried, Face::Dead, Face::Cool, Face::Sunk]) {
        let origin = Pos::new(index * chrome.size.w * scale, -chrome.client.y * scale);
        let mut painter = window.placed(Place { origin, scale });
        let (mines_left, seconds) = [(10, 0), (123, 456), (789, 1), (0, 999), (-1, 42)][index as usize];
        chrome.draw(&mut painter, Dashboard { mines_left, seconds, face });
        Field { grid, area: chrome.field }
            .draw(&mut painter, |cell| *looks.get(grid.id(cell) + shift).unwrap_or(&Covered));
    }
    (blits, size)
}

#[test]
fn every_cell_face_and_digit_matches_its_golden_picture() {
    let (blits, size) = every_state(1, 0);
    Picture::of(&blits, size).assert_golden("classic");
}

#[test]
fn each_pixel_of_art_is_a_sharp_square_however_it_is_cut() {
    let ((small, size), (large, large_size)) = (every_state(1, 0), every_state(3, 0));
    let (small, mut picture) = (Picture::of(&small, size), Picture::of(&large, large_size));
    let mut dice = Dealer::new(1);
    for _ in 0..200 {
        let [x, y, w, h] = [400, 300, 60, 60].map(|bound| 1 + dice.below(bound) as i32);
        picture.repaint(&large, Rect::new(x, y, w, h));
    }
    for (x, y) in (0..large_size.h).flat_map(|y| (0..large_size.w).map(move |x| (x, y))) {
        assert_eq!(picture.pixel(Pos::new(x, y)), small.pixel(Pos::new(x / 3, y / 3)));
    }
}

#[test]
fn repainting_only_the_damage_gives_the_whole_frame() {
    let ((before, size), (after, _)) = (every_state(3, 0), every_state(3, 1));
    let mut damage = Damage::default();
    assert_eq!(damage.update(&before, size), [size.area()]);
    assert_eq!(damage.update(&before, size), []);
    let mut picture = Picture::of(&before, size);
    damage.update(&after, size).into_iter().for_each(|area| picture.repaint(&after, area));
    assert!(picture == Picture::of(&after, size));
}
