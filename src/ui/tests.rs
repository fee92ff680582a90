//! Tests of what the widgets look like: the golden pictures, sharp scaling, and the contrast of the themes.

use super::chrome::{BAR_HEIGHT, Chrome, Trim};
use super::damage::Damage;
use super::field;
use super::field_bevel::FieldBevel;
use super::golden::Picture;
use super::widgets::cells::Cells;
use super::widgets::drop_down::{self, DropDown};
use super::widgets::tile::NUMBERS;
use super::{Blit, Font, Ink, Node, Painter, Place, Pos, Rect, Role, Size, Source, Sprite, paint};
use crate::model::{CELL_PIXELS, Dealer, Grid, Look};
use crate::theme::Theme;

/// Each sample has a face, a count of mines and a time. Together they show every face and every digit.
const HEADERS: [(Sprite, i64, u32); 5] = [
    (Sprite::FaceSmile, 10, 0),
    (Sprite::FaceWorried, 123, 456),
    (Sprite::FaceDead, 789, 1),
    (Sprite::FaceCool, 0, 999),
    (Sprite::FaceSunk, -1, 42),
];

/// Paints a small game for each of [`HEADERS`], side by side. Their cells show every look in
/// turn, leaving out the first `skipped_looks`.
fn every_state(scale: i32, skipped_looks: usize, theme: Theme) -> (Vec<Blit>, Size) {
    let mut looks = vec![
        Look::Covered,
        Look::Sunk,
        Look::Flag,
        Look::Question,
        Look::SunkQuestion,
        Look::Mine,
        Look::MineHit,
        Look::WrongFlag,
    ];
    looks.extend((0..=8).map(Look::Number));
    let grid = Grid::classic(8, 3);
    let chrome = Chrome::around(field::size(grid, CELL_PIXELS), Trim::default());
    let cells = Cells::illustration(grid, |cell| {
        *looks
            .get(grid.id(cell) + skipped_looks)
            .unwrap_or(&Look::Covered)
    });

    let size = Size::new(
        chrome.area.w * HEADERS.len() as i32,
        chrome.area.h - BAR_HEIGHT,
    ) * scale;
    let mut blits = Vec::new();
    let mut window = Painter::new(&mut blits, size.area(), theme);
    for (index, (face, mines_left, seconds)) in (0..).zip(HEADERS) {
        let origin = Pos::new(index * chrome.area.w * scale, -BAR_HEIGHT * scale);
        let place = Place { origin, scale };
        let bevel = FieldBevel {
            inside: place.project(chrome.field()),
            line: scale,
        };
        let game = chrome.view::<()>(None, mines_left, seconds).holding([
            Node::new(Role::Face(face), chrome.face()),
            Node::new(Role::FieldBevel(bevel), chrome.field()),
            Node::new(Role::Field(cells.clone()), chrome.field()),
        ]);
        paint(&mut window.placed(place), &game);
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
    let (small_blits, small_size) = every_state(1, 0, Theme::Classic);
    let (large_blits, large_size) = every_state(3, 0, Theme::Classic);
    let small = Picture::of(&small_blits, small_size, Theme::Classic);
    let mut large = Picture::of(&large_blits, large_size, Theme::Classic);

    let mut dealer = Dealer::new(1);
    let mut up_to = |bound| 1 + dealer.below(bound) as i32;
    for _ in 0..200 {
        large.repaint(
            &large_blits,
            Rect::new(up_to(400), up_to(300), up_to(60), up_to(60)),
        );
    }
    for y in 0..large_size.h {
        for x in 0..large_size.w {
            assert_eq!(
                large.pixel(Pos::new(x, y)),
                small.pixel(Pos::new(x / 3, y / 3))
            );
        }
    }
}

#[test]
fn repainting_only_the_damage_gives_the_whole_frame() {
    let (before, size) = every_state(3, 0, Theme::Classic);
    let (after, _) = every_state(3, 1, Theme::Classic);
    let mut damage = Damage::default();
    assert_eq!(damage.update(&before, size), [size.area()]);
    assert_eq!(damage.update(&before, size), []);

    let mut picture = Picture::of(&before, size, Theme::Classic);
    for area in damage.update(&after, size) {
        picture.repaint(&after, area);
    }
    assert!(picture == Picture::of(&after, size, Theme::Classic));
}

/// Returns a colour's relative luminance, from 0 to 1, as the Web Content Accessibility Guidelines (WCAG) define it.
fn luminance(colour: [u8; 3]) -> f64 {
    let [red, green, blue] = colour.map(|channel| {
        let value = f64::from(channel) / 255.0;
        if value <= 0.04045 {
            value / 12.92
        } else {
            ((value + 0.055) / 1.055).powf(2.4)
        }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Returns the grey, from 0 to 255, that is as bright as a colour.
fn grey(colour: [u8; 3]) -> f64 {
    luminance(colour).powf(1.0 / 2.2) * 255.0
}

/// Returns the contrast ratio of two colours, from 1 to 21, as WCAG defines it.
fn contrast(one: [u8; 3], other: [u8; 3]) -> f64 {
    let one = luminance(one) + 0.05;
    let other = luminance(other) + 0.05;
    one.max(other) / one.min(other)
}

fn sprite_pixels(sprite: Sprite, theme: Theme) -> Vec<[u8; 3]> {
    let size = sprite.patch(theme).area.size();
    let mut blits = Vec::new();
    Painter::new(&mut blits, size.area(), theme).sprite(sprite, Pos::default());
    Picture::of(&blits, size, theme).pixels
}

/// Returns the two colours of each pixel in which two sprites differ.
fn differing_pixels(one: Sprite, other: Sprite, theme: Theme) -> Vec<([u8; 3], [u8; 3])> {
    let pairs = sprite_pixels(one, theme)
        .into_iter()
        .zip(sprite_pixels(other, theme));
    pairs.filter(|(one, other)| one != other).collect()
}

#[test]
fn in_every_theme_the_cells_differ_even_in_greyscale() {
    let cells = [
        Sprite::Covered,
        Sprite::Open,
        Sprite::Flag,
        Sprite::WrongFlag,
        Sprite::Mine,
        Sprite::MineHit,
    ];
    for theme in Theme::ALL {
        for (index, &one) in cells.iter().enumerate() {
            for &other in &cells[..index] {
                let clearly_differing = differing_pixels(one, other, theme)
                    .into_iter()
                    .filter(|&(one, other)| (grey(one) - grey(other)).abs() >= 48.0)
                    .count();
                assert!(
                    clearly_differing >= 24,
                    "{one:?} and {other:?} in {theme:?}: {clearly_differing}"
                );
            }
        }
    }
}

fn assert_stands_out(digit: Sprite, background: Sprite) {
    let pixels = differing_pixels(digit, background, Theme::Contrast);
    assert!(!pixels.is_empty(), "{digit:?}");
    for (one, other) in pixels {
        assert!(contrast(one, other) >= 4.5, "{digit:?}");
    }
}

#[test]
fn in_the_contrast_theme_every_digit_stands_out_by_four_and_a_half_to_one() {
    for &number in &NUMBERS[1..] {
        assert_stands_out(number, Sprite::Open);
    }
    // An 8 has every segment lit, so each other digit differs from it in its unlit segments.
    for digit in [
        Sprite::Led0,
        Sprite::Led1,
        Sprite::Led2,
        Sprite::Led3,
        Sprite::Led4,
        Sprite::Led5,
        Sprite::Led6,
        Sprite::Led7,
        Sprite::Led9,
    ] {
        assert_stands_out(digit, Sprite::Led8);
    }
    for (ink, background) in [
        (Ink::Text, Ink::Paper),
        (Ink::Text, Ink::Face),
        (Ink::OnAccent, Ink::Accent),
        (Ink::OnBadge, Ink::LowRisk),
        (Ink::OnBadge, Ink::HighRisk),
        (Ink::OnBadge, Ink::Safe),
    ] {
        let ratio = contrast(ink.rgb(Theme::Contrast), background.rgb(Theme::Contrast));
        assert!(ratio >= 4.5, "{ink:?} on {background:?}");
    }
}

#[test]
fn in_every_theme_a_disabled_item_can_be_read() {
    for theme in Theme::ALL {
        assert!(
            contrast(Ink::Disabled.rgb(theme), Ink::Paper.rgb(theme)) >= 3.0,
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
        Rect::new(0, 0, 100, drop_down::HEIGHT.get()),
    );
    node.state.focused = true;
    let blits = blits_of(&node);
    let is_filled_with =
        |blit: &Blit, ink: Ink| blit.source == Source::Fill(ink.rgb(Theme::Classic));
    let highlight = blits
        .iter()
        .position(|blit| is_filled_with(blit, Ink::Accent))
        .unwrap();
    let strokes: Vec<_> = blits[highlight..]
        .iter()
        .filter(|blit| matches!(blit.source, Source::Stamp(..)))
        .collect();
    assert!(!strokes.is_empty());
    assert!(
        strokes
            .iter()
            .all(|stroke| blits[highlight].target.overlap(stroke.target) == Some(stroke.target))
    );
}
