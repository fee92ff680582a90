//! Reads the game's sprites from `assets/`, in the classic palette, so that they can be looked for in a screenshot.
//!
//! `assets/README.md` describes the files. They are parsed here a second time, as the harness uses none of the
//! game's code.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::layout::Point;

/// A colour as `0xRRGGBB`.
pub type Colour = u32;
/// The pixels of a sprite that are not transparent.
pub type Sprite = Vec<(Point, Colour)>;

/// The colour that each character of a sprite's rows stands for.
type Palette = HashMap<char, Colour>;

const TRANSPARENT: char = '.';

static SPRITES: LazyLock<HashMap<String, Sprite>> = LazyLock::new(read_sprites);

pub fn sprite(name: &str) -> &'static Sprite {
    SPRITES
        .get(name)
        .unwrap_or_else(|| panic!("no sprite is called {name}"))
}

fn read_sprites() -> HashMap<String, Sprite> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let palette = read_palette(&assets.join("palette.txt"));
    let mut sprites = HashMap::<String, Sprite>::new();
    for file in fs::read_dir(assets.join("sprites")).unwrap() {
        let text = read_without_comments(&file.unwrap().path());
        for section in text.split('[').skip(1) {
            let (heading, rows) = section.split_once("]\n").unwrap();
            // A heading such as `[flag on covered]` draws the new sprite over an earlier one.
            let (name, base) = match heading.split_once(" on ") {
                Some((name, base)) => (name, sprites[base].clone()),
                None => (heading, Sprite::new()),
            };
            sprites.insert(name.to_owned(), draw_over(base, rows, &palette));
        }
    }
    sprites
}

/// Each line of the palette has a character, a name, and then one colour for each theme. The classic theme is first.
fn read_palette(path: &Path) -> Palette {
    let mut palette = Palette::new();
    for line in read_without_comments(path).lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        let character = words[0].parse().unwrap();
        let classic_colour = Colour::from_str_radix(words[2], 16).unwrap();
        palette.insert(character, classic_colour);
    }
    palette
}

fn draw_over(base: Sprite, rows: &str, palette: &Palette) -> Sprite {
    let mut pixels: HashMap<Point, Colour> = base.into_iter().collect();
    for (y, row) in (0..).zip(rows.lines()) {
        for (x, character) in (0..).zip(row.chars()) {
            if character != TRANSPARENT {
                pixels.insert((x, y), palette[&character]);
            }
        }
    }
    pixels.into_iter().collect()
}

fn read_without_comments(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let lines: Vec<&str> = text
        .lines()
        .filter(|line| !line.trim().is_empty() && !line.starts_with('#'))
        .collect();
    lines.join("\n")
}
