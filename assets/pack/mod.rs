//! The part of the build script that packs the pixel art, whose formats `assets/README.md` describes.
//!
//! Each theme gets one picture, its atlas, which holds the letters and that theme's sprites. These files are written:
//!
//! - `atlas.bin` holds the atlases one after another. They are all of one size, with one byte for each pixel.
//! - `atlas.rs` names the inks and the sprites, and says where each sprite and letter is.
//! - `icon.svg` is the program's icon.

mod atlas;
mod drawings;
mod fonts;
mod icon;
mod palette;
mod sprites;
mod text;
mod tiles;

use anyhow::{Context, Result};
use atlas::Atlas;
use fonts::Fonts;
use sprites::ThemeSprites;
use std::fs;
use std::path::Path;

/// These are in the order of the palette's columns, and of the variants of `Theme`.
const THEMES: [&str; 5] = ["classic", "mono", "dark", "contrast", "bees"];
/// The side of a cell in each set of sprites, in the order of the variants of `Set`.
const SET_SIDES: [usize; 3] = [12, 16, 24];

/// Writes the files into the folder `out`. Returns the program's icon, as rows of `0xAARRGGBB`.
pub fn write_art(out: &Path) -> Result<Vec<Vec<u32>>> {
    let inks = palette::read_palette()?;
    let classic = drawings::read_classic_drawings()?;
    let fonts = Fonts::read()?;
    let mut letters = Atlas::default();
    fonts.add_common(&mut letters)?;
    let mut code = format!("pub const WIDTH: usize = {};\n", atlas::WIDTH);
    code += &palette::ink_code(&inks);
    code += &sprites::enum_code(&classic);

    let mut themes = Vec::new();
    for theme in THEMES {
        let context = || format!("the theme {theme}");
        let sprites = ThemeSprites::paint(&classic, theme, &inks).with_context(context)?;
        let mut atlas = letters.clone();
        sprites.add_common(&mut atlas).with_context(context)?;
        themes.push((sprites, atlas));
    }
    let heights = themes.iter().map(|(_, atlas)| atlas.height());
    let common_height = heights.max().unwrap_or_default();
    code += &format!("pub const COMMON_HEIGHT: usize = {common_height};\n");

    letters.skip_to(common_height);
    code += &fonts.code(&mut letters)?;

    let mut atlases = Vec::new();
    code += &format!(
        "static SPRITES: [[&[Pieces]; {}]; Theme::ALL.len()] = [",
        SET_SIDES.len()
    );
    for (sprites, mut atlas) in themes {
        atlas.skip_to(common_height);
        // The extra letters come first, so they are in the same places in every theme, and one table serves all.
        fonts.code(&mut atlas)?;
        code += &sprites.code(&mut atlas)?;
        atlases.push(atlas.pixels);
    }
    code += "];\n";
    let longest = atlases.iter().map(Vec::len).max().unwrap_or_default();
    for pixels in &mut atlases {
        pixels.resize(longest, atlas::TRANSPARENT);
    }

    fs::write(out.join("atlas.rs"), code)?;
    fs::write(out.join("atlas.bin"), atlases.concat())?;
    let icon = icon::icon(&classic, &inks)?;
    fs::write(out.join("icon.svg"), icon::svg_of(&icon)?)?;
    Ok(icon)
}
