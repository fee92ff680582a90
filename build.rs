//! Packs the pixel art in `assets/` into one atlas, and writes the Rust that names its parts.
//! The formats are described in `assets/README.md`.

#[path = "packaging/windows/resources.rs"]
mod resources;

use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const ATLAS_WIDTH: usize = 256;
/// Atlas bytes below this are no ink and the font's ink. The rest count the palette's inks.
const FIRST_INK: u8 = 2;
/// In the order of the palette's columns and of `Theme`.
const THEMES: [&str; 5] = ["classic", "mono", "dark", "contrast", "bees"];

struct Ink {
    key: char,
    name: String,
    /// One for each of [`THEMES`].
    colours: Vec<u32>,
}

/// A sprite as it is written: rows of ink keys, to be laid over `base` if it has one.
#[derive(Clone)]
struct Drawing {
    name: String,
    base: Option<String>,
    rows: Vec<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Picture(Vec<Vec<u8>>);

/// Pictures set side by side on shelves, in the order that they come.
#[derive(Default)]
struct Atlas {
    pixels: Vec<u8>,
    x: usize,
    y: usize,
    /// Themes share the pictures that they have in common.
    places: HashMap<Picture, String>,
}

impl Atlas {
    /// Adds a picture, and returns the Rust expression for its place.
    fn add(&mut self, picture: &Picture) -> Result<String> {
        if let Some(place) = self.places.get(picture) {
            return Ok(place.clone());
        }
        let Picture(rows) = picture;
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        ensure!(
            width > 0 && rows.iter().all(|row| row.len() == width),
            "its rows differ in length"
        );
        if self.x + width > ATLAS_WIDTH {
            (self.x, self.y) = (0, self.pixels.len() / ATLAS_WIDTH);
        }
        let (x, y) = (self.x, self.y);
        self.pixels
            .resize(self.pixels.len().max((y + height) * ATLAS_WIDTH), 0);
        for (row, pixels) in (y..).zip(rows) {
            self.pixels[row * ATLAS_WIDTH + x..][..width].copy_from_slice(pixels);
        }
        self.x += width;
        let opaque = rows.iter().flatten().all(|&pixel| pixel != 0);
        let place =
            format!("Patch {{ area: Rect::new({x}, {y}, {width}, {height}), opaque: {opaque} }}");
        Ok(self.places.entry(picture.clone()).or_insert(place).clone())
    }
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    warn_if_sdl_is_missing();

    let inks = read_palette()?;
    let mut atlas = Atlas::default();
    let code = [
        ink_code(&inks)?,
        sprite_code(&inks, &mut atlas)?,
        font_code(&mut atlas)?,
    ]
    .concat();
    let out = PathBuf::from(env::var("OUT_DIR")?);
    if env::var("TARGET")?.ends_with("windows-gnu") {
        resources::link(&icon(&inks)?, &out)?;
    }
    fs::write(
        out.join("atlas.rs"),
        format!("pub const WIDTH: usize = {ATLAS_WIDTH};\n{code}"),
    )?;
    fs::write(out.join("en.ftl"), joined_messages("en")?)?;
    Ok(fs::write(out.join("atlas.bin"), atlas.pixels)?)
}

/// All the Fluent files of a language as one text, so that a new file needs no line of code.
fn joined_messages(language: &str) -> Result<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(Path::new("assets/lang").join(language))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            paths.push(path);
        }
    }
    paths.sort();
    let mut joined = String::new();
    for path in paths {
        joined += &fs::read_to_string(path)?;
        joined += "\n";
    }
    Ok(joined)
}

/// The linker's own complaint would not say what to install.
fn warn_if_sdl_is_missing() {
    if env::var_os("CARGO_FEATURE_GUI").is_none() || env::var_os("CARGO_CFG_UNIX").is_none() {
        return;
    }
    match Command::new("sdl2-config").arg("--libs").output() {
        // Homebrew keeps its libraries where the linker does not look.
        Ok(found) => String::from_utf8_lossy(&found.stdout)
            .split_whitespace()
            .filter_map(|flag| flag.strip_prefix("-L"))
            .for_each(|folder| println!("cargo::rustc-link-search=native={folder}")),
        Err(_) => println!(
            "cargo::warning=SDL2 was not found. Run scripts/play, or one of: apt install libsdl2-dev; \
             dnf install SDL2-devel; pacman -S sdl2-compat; brew install sdl2"
        ),
    }
}

/// The lines of a file, less blank ones and the comments at its top.
fn read_lines(path: impl AsRef<Path>) -> Result<Vec<String>> {
    let text = fs::read_to_string(&path).with_context(|| path.as_ref().display().to_string())?;
    let body = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .skip_while(|line| line.starts_with('#'));
    Ok(body.map(String::from).collect())
}

fn camel_case(name: &str) -> String {
    name.split('_')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

fn read_palette() -> Result<Vec<Ink>> {
    let ink = |line: &String| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [key, name, ref colours @ ..] if colours.len() == THEMES.len() => {
            let colours = colours
                .iter()
                .map(|colour| u32::from_str_radix(colour, 16))
                .collect::<Result<_, _>>()?;
            Ok(Ink {
                key: key.parse()?,
                name: camel_case(name),
                colours,
            })
        }
        _ => bail!("palette.txt: expected a key, a name and a colour for each theme in {line:?}"),
    };
    read_lines("assets/palette.txt")?.iter().map(ink).collect()
}

fn ink_code(inks: &[Ink]) -> Result<String> {
    let names: Vec<_> = inks.iter().map(|ink| ink.name.as_str()).collect();
    let colours: Vec<_> = inks.iter().map(|ink| &ink.colours).collect();
    Ok(format!(
        "const FIRST_INK: u8 = {FIRST_INK};\n\
         #[allow(dead_code, reason = \"some inks appear only in sprites\")]\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum Ink {{ {} }}\n\
         const COLOURS: &[[u32; Theme::ALL.len()]] = &{colours:?};\n",
        names.join(", ")
    ))
}

fn read_drawings(path: impl AsRef<Path>) -> Result<Vec<Drawing>> {
    let mut lines = read_lines(path)?;
    lines.retain(|line| !line.starts_with('#'));
    let drawing = |block: &[String]| {
        let mut words = block[0]
            .trim_matches(['[', ']'])
            .split(" on ")
            .map(String::from);
        Drawing {
            name: words.next().unwrap_or_default(),
            base: words.next(),
            rows: block[1..].to_vec(),
        }
    };
    Ok(lines
        .chunk_by(|_, next| !next.starts_with('['))
        .map(drawing)
        .collect())
}

fn paint(drawing: &Drawing, inks: &[Ink], earlier: &HashMap<&str, Picture>) -> Result<Picture> {
    let base = drawing
        .base
        .as_deref()
        .map(|base| earlier.get(base).context("its base must come before it"))
        .transpose()?;
    let pixel = |x: usize, y: usize, key| match key {
        '.' => base
            .map_or(Some(0), |base| base.0.get(y)?.get(x).copied())
            .context("it overhangs its base"),
        _ => (FIRST_INK..)
            .zip(inks)
            .find(|(_, ink)| ink.key == key)
            .map(|(index, _)| index)
            .context("unknown ink"),
    };
    let row = |(y, row): (usize, &String)| {
        row.chars()
            .enumerate()
            .map(|(x, key)| pixel(x, y, key))
            .collect()
    };
    Ok(Picture(
        drawing
            .rows
            .iter()
            .enumerate()
            .map(row)
            .collect::<Result<_>>()?,
    ))
}

/// The classic drawings, with those that the theme has of its own put in their places.
fn themed(classic: &[Drawing], theme: &str) -> Result<Vec<Drawing>> {
    let (mut drawings, path) = (
        classic.to_vec(),
        PathBuf::from(format!("assets/themes/{theme}.txt")),
    );
    for own in if path.exists() {
        read_drawings(path)?
    } else {
        Vec::new()
    } {
        let index = drawings.iter().position(|drawing| drawing.name == own.name);
        let index = index
            .with_context(|| format!("{theme} has a sprite {} that classic lacks", own.name))?;
        drawings[index] = own;
    }
    Ok(drawings)
}

fn read_classic() -> Result<Vec<Drawing>> {
    let mut paths = fs::read_dir("assets/sprites")?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    // File managers leave files of their own, such as `.DS_Store`.
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    Ok(paths
        .iter()
        .map(read_drawings)
        .collect::<Result<Vec<_>>>()?
        .concat())
}

/// Rows of `0xAARRGGBB`.
fn icon(inks: &[Ink]) -> Result<Vec<Vec<u32>>> {
    let drawing = read_classic()?
        .into_iter()
        .find(|drawing| drawing.name == "icon")
        .context("no icon")?;
    let Picture(rows) = paint(&drawing, inks, &HashMap::new())?;
    let colour = |pixel: &u8| {
        pixel
            .checked_sub(FIRST_INK)
            .map_or(0, |ink| 0xFF00_0000 | inks[ink as usize].colours[0])
    };
    Ok(rows
        .iter()
        .map(|row| row.iter().map(colour).collect())
        .collect())
}

fn sprite_code(inks: &[Ink], atlas: &mut Atlas) -> Result<String> {
    let classic = read_classic()?;
    let names = classic
        .iter()
        .map(|drawing| camel_case(&drawing.name))
        .collect::<Vec<_>>()
        .join(", ");
    let mut patches = String::new();
    for theme in THEMES {
        let (drawings, mut painted) = (themed(&classic, theme)?, HashMap::new());
        patches += "&[";
        for drawing in &drawings {
            let place = || format!("sprite {} of {theme}", drawing.name);
            let picture = paint(drawing, inks, &painted).with_context(place)?;
            writeln!(patches, "{},", atlas.add(&picture).with_context(place)?)?;
            painted.insert(drawing.name.as_str(), picture);
        }
        patches += "],";
    }
    Ok(format!(
        "#[allow(dead_code, reason = \"some sprites are only the base of others\")]\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         pub enum Sprite {{ {names} }}\n\
         const SPRITES: [&[Patch]; Theme::ALL.len()] = [{patches}];\n"
    ))
}

fn read_font(name: &str) -> Result<Vec<(String, Picture)>> {
    let mut glyphs = Vec::new();
    for block in
        read_lines(format!("assets/fonts/{name}.txt"))?.chunk_by(|_, next| !next.starts_with(':'))
    {
        for (column, code) in block[0].split_whitespace().skip(1).enumerate() {
            let row = |line: &String| {
                line.split(' ')
                    .nth(column)
                    .unwrap_or("")
                    .bytes()
                    .map(|pixel| u8::from(pixel == b'#'))
                    .collect()
            };
            glyphs.push((
                code.to_string(),
                Picture(block[1..].iter().map(row).collect()),
            ));
        }
    }
    Ok(glyphs)
}

/// A glyph struck twice, a pixel apart.
fn bold((code, Picture(rows)): &(String, Picture)) -> (String, Picture) {
    let smear = |row: &Vec<u8>| {
        row.iter()
            .chain([&0])
            .zip([&0].into_iter().chain(row))
            .map(|(a, b)| a | b)
            .collect()
    };
    (code.clone(), Picture(rows.iter().map(smear).collect()))
}

fn font_code(atlas: &mut Atlas) -> Result<String> {
    let (mut code, light) = (String::new(), read_font("small")?);
    for (name, glyphs) in [
        ("menu", read_font("menu")?),
        ("bold", light.iter().map(bold).collect()),
        ("light", light),
    ] {
        writeln!(
            code,
            "pub fn {name}_glyph(character: char) -> Option<Patch> {{ Some(match character {{"
        )?;
        for (point, picture) in glyphs {
            let patch = atlas
                .add(&picture)
                .with_context(|| format!("glyph {point} of the {name} font"))?;
            writeln!(code, "'\\u{{{point}}}' => {patch},")?;
        }
        code += "_ => return None }) }\n";
    }
    Ok(code)
}
