//! Golden pictures, rendered without a window. `UPDATE_GOLDEN=1 cargo test` writes them anew.

use super::chrome::{BAR_HEIGHT, Chrome, Trim};
use super::damage::Damage;
use super::field::{self, Field};
use super::widgets::cells::Cells;
use super::widgets::drop_down::{self, DropDown};
use super::{
    Blit, Font, Ink, Node, Painter, Place, Pos, Rect, Role, Size, Source, Sprite, atlas, paint,
};
use crate::model::{Dealer, Grid, Look};
use crate::theme::Theme;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

#[derive(Clone, PartialEq)]
pub struct Picture {
    size: Size,
    pixels: Vec<[u8; 3]>,
    theme: Theme,
}

impl Picture {
    pub fn of(blits: &[Blit], size: Size, theme: Theme) -> Self {
        let mut picture = Self {
            size,
            theme,
            pixels: vec![[255, 0, 255]; (size.w * size.h) as usize],
        };
        picture.repaint(blits, size.area());
        picture
    }

    fn pixel(&self, pos: Pos) -> [u8; 3] {
        self.pixels[(pos.y * self.size.w + pos.x) as usize]
    }

    fn repaint(&mut self, blits: &[Blit], area: Rect) {
        let bytes: Vec<_> = atlas::bands(self.theme)
            .flat_map(|(_, band)| band)
            .collect();
        let atlas: Vec<u32> = bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(u32::from_ne_bytes)
            .collect();
        let area = area.overlap(self.size.area()).unwrap();
        blits
            .iter()
            .for_each(|blit| blit.clip(area, |piece| self.blit(piece, &atlas)));
    }

    fn blit(&mut self, Blit { source, target }: Blit, atlas: &[u32]) {
        for (x, y) in (0..target.h).flat_map(|y| (0..target.w).map(move |x| (x, y))) {
            self.pixels[((target.y + y) * self.size.w + target.x + x) as usize] = match source {
                Source::Fill(colour) => colour,
                Source::Atlas(atlas::Patch { area, .. }, tint) => {
                    let (x, y) = (
                        area.x + x * area.w / target.w,
                        area.y + y * area.h / target.h,
                    );
                    let [255, colour @ ..] =
                        atlas[y as usize * atlas::WIDTH + x as usize].to_be_bytes()
                    else {
                        continue;
                    };
                    [0, 1, 2].map(|channel| {
                        (u32::from(colour[channel]) * u32::from(tint[channel]) / 255) as u8
                    })
                }
            };
        }
    }

    pub fn assert_golden(&self, name: &str) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
        if std::env::var_os("UPDATE_GOLDEN").is_some() {
            let mut encoder = png::Encoder::new(
                File::create(&path).unwrap(),
                self.size.w as u32,
                self.size.h as u32,
            );
            encoder.set_color(png::ColorType::Rgb);
            encoder
                .write_header()
                .unwrap()
                .write_image_data(self.pixels.as_flattened())
                .unwrap();
        }
        let mut reader = png::Decoder::new(BufReader::new(File::open(&path).unwrap()))
            .read_info()
            .unwrap();
        let mut golden = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut golden).unwrap();
        assert!(
            golden == self.pixels.as_flattened(),
            "the picture differs from {}",
            path.display()
        );
    }
}

/// A window for each face, side by side, whose cells show every look and whose counters every digit.
fn every_state(scale: i32, shift: usize, theme: Theme) -> (Vec<Blit>, Size) {
    use Look::*;
    let looks: Vec<Look> = [
        Covered,
        Sunk,
        Flag,
        Question,
        SunkQuestion,
        Mine,
        MineHit,
        WrongFlag,
    ]
    .into_iter()
    .chain((0..=8).map(Number))
    .collect();
    let grid = Grid {
        width: 8,
        height: 3,
    };
    let chrome = Chrome::around(field::size(grid), Trim::default());
    let size = Size::new(chrome.area.w * 5, chrome.area.h - BAR_HEIGHT) * scale;
    let mut blits = Vec::new();
    let mut window = Painter::new(&mut blits, size.area(), theme);
    for (index, face) in (0..).zip([
        Sprite::FaceSmile,
        Sprite::FaceWorried,
        Sprite::FaceDead,
        Sprite::FaceCool,
        Sprite::FaceSunk,
    ]) {
        let origin = Pos::new(index * chrome.area.w * scale, -BAR_HEIGHT * scale);
        let mut painter = window.placed(Place { origin, scale });
        let (mines_left, seconds) =
            [(10, 0), (123, 456), (789, 1), (0, 999), (-1, 42)][index as usize];
        let field = Field::new(grid, chrome.field(), Pos::default());
        let cells = Cells::new(field, |cell| {
            *looks.get(grid.id(cell) + shift).unwrap_or(&Covered)
        });
        let parts = [
            Node::new(Role::Face(face), chrome.face()),
            Node::new(Role::Field(cells), field.area),
        ];
        paint(
            &mut painter,
            &chrome.view::<()>(None, mines_left, seconds).holding(parts),
        );
    }
    (blits, size)
}

#[test]
fn every_cell_face_and_digit_matches_its_golden_picture() {
    for theme in Theme::ALL {
        let (blits, size) = every_state(1, 0, theme);
        Picture::of(&blits, size, theme).assert_golden(theme.name());
    }
}

#[test]
fn each_pixel_of_art_is_a_sharp_square_however_it_is_cut() {
    let ((small, size), (large, large_size)) = (
        every_state(1, 0, Theme::Classic),
        every_state(3, 0, Theme::Classic),
    );
    let (small, mut picture) = (
        Picture::of(&small, size, Theme::Classic),
        Picture::of(&large, large_size, Theme::Classic),
    );
    let mut dice = Dealer::new(1);
    for _ in 0..200 {
        let [x, y, w, h] = [400, 300, 60, 60].map(|bound| 1 + dice.below(bound) as i32);
        picture.repaint(&large, Rect::new(x, y, w, h));
    }
    for (x, y) in (0..large_size.h).flat_map(|y| (0..large_size.w).map(move |x| (x, y))) {
        assert_eq!(
            picture.pixel(Pos::new(x, y)),
            small.pixel(Pos::new(x / 3, y / 3))
        );
    }
}

#[test]
fn repainting_only_the_damage_gives_the_whole_frame() {
    let ((before, size), (after, _)) = (
        every_state(3, 0, Theme::Classic),
        every_state(3, 1, Theme::Classic),
    );
    let mut damage = Damage::default();
    assert_eq!(damage.update(&before, size), [size.area()]);
    assert_eq!(damage.update(&before, size), []);
    let mut picture = Picture::of(&before, size, Theme::Classic);
    damage
        .update(&after, size)
        .into_iter()
        .for_each(|area| picture.repaint(&after, area));
    assert!(picture == Picture::of(&after, size, Theme::Classic));
}

fn lightness(colour: [u8; 3]) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    colour
        .into_iter()
        .zip([0.2126, 0.7152, 0.0722])
        .map(|(channel, weight)| linear(channel) * weight)
        .sum()
}

/// The contrast of two colours, as WCAG defines it.
fn ratio(a: [u8; 3], b: [u8; 3]) -> f64 {
    let (a, b) = (lightness(a) + 0.05, lightness(b) + 0.05);
    a.max(b) / a.min(b)
}

fn sprite_pixels(sprite: Sprite, theme: Theme) -> Vec<[u8; 3]> {
    let (mut blits, size) = (Vec::new(), sprite.patch(theme).area.size());
    Painter::new(&mut blits, size.area(), theme).sprite(sprite, Pos::default());
    Picture::of(&blits, size, theme).pixels
}

#[test]
fn in_every_theme_the_cells_differ_even_in_greyscale() {
    use Sprite::*;
    let cells = [Covered, Open, Flag, WrongFlag, Mine, MineHit];
    let grey = |colour| lightness(colour).powf(1.0 / 2.2) * 255.0;
    for (theme, (index, &one)) in Theme::ALL
        .into_iter()
        .flat_map(|theme| cells.iter().enumerate().map(move |cell| (theme, cell)))
    {
        for &other in &cells[..index] {
            let pairs = sprite_pixels(one, theme)
                .into_iter()
                .zip(sprite_pixels(other, theme));
            let differing = pairs
                .filter(|&(a, b)| (grey(a) - grey(b)).abs() >= 48.0)
                .count();
            assert!(
                differing >= 24,
                "{one:?} and {other:?} in {theme:?}: {differing}"
            );
        }
    }
}

#[test]
fn in_the_contrast_theme_every_digit_stands_out_by_four_and_a_half_to_one() {
    use Sprite::*;
    let numbers = [One, Two, Three, Four, Five, Six, Seven, Eight].map(|number| (number, Open));
    let leds = [Led0, Led1, Led2, Led3, Led4, Led5, Led6, Led7, Led9].map(|digit| (digit, Led8));
    for (digit, other) in numbers.into_iter().chain(leds) {
        let pairs = sprite_pixels(digit, Theme::Contrast)
            .into_iter()
            .zip(sprite_pixels(other, Theme::Contrast));
        assert!(
            pairs
                .filter(|(a, b)| a != b)
                .map(|(a, b)| ratio(a, b))
                .reduce(f64::min)
                .unwrap()
                >= 4.5,
            "{digit:?}"
        );
    }
    for (ink, ground) in [
        (Ink::Text, Ink::Paper),
        (Ink::Text, Ink::Face),
        (Ink::OnAccent, Ink::Accent),
    ]
    .into_iter()
    .chain([Ink::LowRisk, Ink::HighRisk, Ink::Safe].map(|ground| (Ink::OnBadge, ground)))
    {
        assert!(
            ratio(ink.rgb(Theme::Contrast), ground.rgb(Theme::Contrast)) >= 4.5,
            "{ink:?} on {ground:?}"
        );
    }
}

#[test]
fn in_every_theme_a_disabled_item_can_be_read() {
    for theme in Theme::ALL {
        assert!(
            ratio(Ink::Disabled.rgb(theme), Ink::Paper.rgb(theme)) >= 3.0,
            "{theme:?}"
        );
    }
}

fn blits_of(node: &Node<()>) -> Vec<Blit> {
    let mut blits = Vec::new();
    paint(
        &mut Painter::new(&mut blits, Rect::new(-20, -20, 200, 200), Theme::Classic),
        node,
    );
    blits
}

#[test]
fn lines_of_a_tall_script_do_not_run_into_each_other() {
    for font in [Font::Bold, Font::Light] {
        let line = blits_of(&Node::paragraph(font, "嘉", 16));
        let both = blits_of(&Node::paragraph(font, "嘉嘉", 16));
        let bottom = line.iter().map(|blit| blit.target.bottom()).max().unwrap();
        assert_eq!(
            both.iter().filter(|blit| blit.target.y < bottom).count(),
            line.len()
        );
    }
}

#[test]
fn a_tall_name_lies_on_the_highlight_of_its_drop_down_list() {
    let list = DropDown {
        options: vec!["嘉".into()],
        chosen: 0,
    };
    let mut node = Node::new(
        Role::DropDown(list),
        Rect::new(0, 0, 100, drop_down::HEIGHT),
    );
    node.state.focused = true;
    let blits = blits_of(&node);
    let is = |blit: &Blit, ink: Ink| blit.source == Source::Fill(ink.rgb(Theme::Classic));
    let band = blits.iter().position(|blit| is(blit, Ink::Accent)).unwrap();
    let strokes: Vec<_> = blits[band..]
        .iter()
        .filter(|blit| is(blit, Ink::OnAccent))
        .collect();
    assert!(!strokes.is_empty());
    assert!(
        strokes
            .iter()
            .all(|stroke| blits[band].target.contains(stroke.target.corner()))
    );
}
