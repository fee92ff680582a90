//! Prepares the files that the program includes.
//!
//! The pixel art in `assets/` is plain text, in the formats that `assets/README.md` describes. This
//! script packs all of it into one picture, the atlas, and writes three files to `OUT_DIR`:
//!
//! - `atlas.bin` holds the atlas, with one byte for each pixel.
//! - `atlas.rs` names the inks and the sprites, and says where each sprite and letter is in the atlas.
//! - `en.ftl` holds all the English messages.

#[path = "packaging/windows/resources.rs"]
mod resources;

use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const ATLAS_WIDTH: usize = 256;
/// The byte for a pixel that is not drawn.
const TRANSPARENT: u8 = 0;
/// The byte for a pixel of a letter.
const FONT_INK: u8 = 1;
/// The byte for the palette's first ink. The other inks follow in order.
const FIRST_INK: u8 = 2;
/// These are in the order of the palette's columns, and of the variants of `Theme`.
const THEMES: [&str; 5] = ["classic", "mono", "dark", "contrast", "bees"];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    find_sdl();

    let inks = read_palette()?;
    let drawings = read_classic_drawings()?;
    let mut atlas = Atlas::default();
    let mut code = format!("pub const WIDTH: usize = {ATLAS_WIDTH};\n");
    code += &ink_code(&inks);
    code += &sprite_code(&drawings, &inks, &mut atlas)?;
    code += &font_code(&mut atlas)?;

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("atlas.rs"), code)?;
    fs::write(out.join("atlas.bin"), atlas.pixels)?;
    fs::write(out.join("en.ftl"), joined_messages("en")?)?;
    let icon = icon(&drawings, &inks)?;
    fs::write(out.join("icon.svg"), svg_of(&icon)?)?;
    if env::var("TARGET")?.ends_with("windows-gnu") {
        resources::link(&icon, &out)?;
    }
    Ok(())
}

/// Tells the linker where SDL2 is. If it is missing, a warning says what to install, which the linker's error would not.
fn find_sdl() {
    let needs_system_sdl =
        env::var_os("CARGO_FEATURE_GUI").is_some() && env::var_os("CARGO_CFG_UNIX").is_some();
    if !needs_system_sdl {
        return;
    }
    let Ok(output) = Command::new("sdl2-config").arg("--libs").output() else {
        println!(
            "cargo::warning=SDL2 was not found. Run scripts/play, or one of: apt install libsdl2-dev; \
             dnf install SDL2-devel; pacman -S sdl2-compat; brew install sdl2"
        );
        return;
    };
    // Homebrew keeps its libraries where the linker does not look.
    for flag in String::from_utf8_lossy(&output.stdout).split_whitespace() {
        if let Some(folder) = flag.strip_prefix("-L") {
            println!("cargo::rustc-link-search=native={folder}");
        }
    }
}

/// Joins all the Fluent files of a language into one text, so that a new file needs no line of code.
fn joined_messages(language: &str) -> Result<String> {
    let mut joined = String::new();
    for path in files_in(&Path::new("assets/lang").join(language), "ftl")? {
        joined += &fs::read_to_string(path)?;
        joined += "\n";
    }
    Ok(joined)
}

/// Lists a folder's files with one extension, in order. That leaves out the files of file managers, such as `.DS_Store`.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|found| found == extension) {
            paths.push(path);
        }
    }
    paths.sort();
    Ok(paths)
}

/// Reads the lines of a file, without the blank ones and the comments at its top. Further down, a
/// line that starts with `#` may be a row of a letter.
fn read_lines(path: &Path) -> Result<Vec<String>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let lines = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .skip_while(|line| line.starts_with('#'));
    Ok(lines.map(String::from).collect())
}

/// Splits lines into blocks, each of which starts at a line that starts with `marker`.
fn blocks(lines: &[String], marker: char) -> impl Iterator<Item = &[String]> {
    lines.chunk_by(move |_, next| !next.starts_with(marker))
}

/// Turns `face_smile` into `FaceSmile`.
fn camel_case(name: &str) -> String {
    name.split('_')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

/// A sprite or a letter, with one of the atlas's bytes for each pixel.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Picture {
    rows: Vec<Vec<u8>>,
}

/// Pictures are put side by side, like books on a shelf. When a shelf is full, a new one starts under it.
#[derive(Default)]
struct Atlas {
    pixels: Vec<u8>,
    next_x: usize,
    shelf_y: usize,
    /// The code for the `Patch` of each picture so far. A picture that several themes have is stored once.
    patches: HashMap<Picture, String>,
}

impl Atlas {
    /// Adds a picture, and returns the Rust code for the `Patch` that says where it is.
    fn add(&mut self, picture: &Picture) -> Result<String> {
        if let Some(patch) = self.patches.get(picture) {
            return Ok(patch.clone());
        }
        let width = picture.rows.first().map_or(0, Vec::len);
        let height = picture.rows.len();
        let is_rectangle = width > 0 && picture.rows.iter().all(|row| row.len() == width);
        ensure!(is_rectangle, "its rows differ in length");

        if self.next_x + width > ATLAS_WIDTH {
            self.next_x = 0;
            self.shelf_y = self.pixels.len() / ATLAS_WIDTH;
        }
        let left = self.next_x;
        let top = self.shelf_y;
        self.next_x += width;
        let needed = (top + height) * ATLAS_WIDTH;
        if self.pixels.len() < needed {
            self.pixels.resize(needed, TRANSPARENT);
        }
        for (y, row) in (top..).zip(&picture.rows) {
            let start = y * ATLAS_WIDTH + left;
            self.pixels[start..start + width].copy_from_slice(row);
        }

        let opaque = picture.rows.iter().all(|row| !row.contains(&TRANSPARENT));
        let patch = format!(
            "Patch {{ area: Rect::new({left}, {top}, {width}, {height}), opaque: {opaque} }}"
        );
        self.patches.insert(picture.clone(), patch.clone());
        Ok(patch)
    }
}

/// A named colour, which each theme sets as it likes.
struct Ink {
    /// The character that stands for it in a drawing.
    key: char,
    name: String,
    /// There is one `0xRRGGBB` for each of [`THEMES`].
    colours: Vec<u32>,
}

fn read_palette() -> Result<Vec<Ink>> {
    let lines = read_lines(Path::new("assets/palette.txt"))?;
    lines.iter().map(|line| parse_ink(line)).collect()
}

fn parse_ink(line: &str) -> Result<Ink> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.len() != 2 + THEMES.len() {
        bail!("palette.txt: expected a key, a name and a colour for each theme in {line:?}");
    }
    let mut colours = Vec::new();
    for colour in &words[2..] {
        colours.push(u32::from_str_radix(colour, 16)?);
    }
    Ok(Ink {
        key: words[0].parse()?,
        name: camel_case(words[1]),
        colours,
    })
}

/// Writes the enum `Ink` and the table `COLOURS`.
fn ink_code(inks: &[Ink]) -> String {
    let names: Vec<_> = inks.iter().map(|ink| ink.name.as_str()).collect();
    let names = names.join(", ");
    let colours: Vec<_> = inks.iter().map(|ink| &ink.colours).collect();
    format!(
        "const FONT_INK: u8 = {FONT_INK};\n\
         const FIRST_INK: u8 = {FIRST_INK};\n\
         #[allow(dead_code, reason = \"some inks appear only in sprites\")]\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n\
         pub enum Ink {{ {names} }}\n\
         const COLOURS: &[[u32; Theme::ALL.len()]] = &{colours:?};\n"
    )
}

/// A sprite as it is written in its file.
#[derive(Clone)]
struct Drawing {
    name: String,
    /// The name of an earlier sprite, which shows through wherever this one has a `.`.
    base: Option<String>,
    /// Each character is the key of an ink, or `.` for none.
    rows: Vec<String>,
}

fn read_drawings(path: &Path) -> Result<Vec<Drawing>> {
    let mut lines = read_lines(path)?;
    lines.retain(|line| !line.starts_with('#'));
    let mut drawings = Vec::new();
    for block in blocks(&lines, '[') {
        let heading = block[0].trim_matches(['[', ']']);
        let (name, base) = match heading.split_once(" on ") {
            Some((name, base)) => (name, Some(base.into())),
            None => (heading, None),
        };
        drawings.push(Drawing {
            name: name.into(),
            base,
            rows: block[1..].to_vec(),
        });
    }
    Ok(drawings)
}

fn read_classic_drawings() -> Result<Vec<Drawing>> {
    let mut drawings = Vec::new();
    for path in files_in(Path::new("assets/sprites"), "txt")? {
        drawings.extend(read_drawings(&path)?);
    }
    Ok(drawings)
}

/// Returns the classic drawings, with those that a theme redraws replaced by its own.
fn theme_drawings(classic: &[Drawing], theme: &str) -> Result<Vec<Drawing>> {
    let mut drawings = classic.to_vec();
    let path = PathBuf::from(format!("assets/themes/{theme}.txt"));
    if !path.exists() {
        return Ok(drawings);
    }
    for redrawn in read_drawings(&path)? {
        let Some(drawing) = drawings
            .iter_mut()
            .find(|drawing| drawing.name == redrawn.name)
        else {
            bail!("{theme} has a sprite {} that classic lacks", redrawn.name);
        };
        *drawing = redrawn;
    }
    Ok(drawings)
}

/// Turns a drawing into a picture. `earlier` has the pictures that can be its base, by name.
fn paint(drawing: &Drawing, inks: &[Ink], earlier: &HashMap<String, Picture>) -> Result<Picture> {
    let base = match &drawing.base {
        Some(name) => Some(earlier.get(name).context("its base must come before it")?),
        None => None,
    };
    let mut rows = Vec::new();
    for (y, keys) in drawing.rows.iter().enumerate() {
        let mut row = Vec::new();
        for (x, key) in keys.chars().enumerate() {
            let pixel = if key != '.' {
                let index = inks
                    .iter()
                    .position(|ink| ink.key == key)
                    .context("unknown ink")?;
                FIRST_INK + index as u8
            } else if let Some(base) = base {
                *base
                    .rows
                    .get(y)
                    .and_then(|row| row.get(x))
                    .context("it overhangs its base")?
            } else {
                TRANSPARENT
            };
            row.push(pixel);
        }
        rows.push(row);
    }
    Ok(Picture { rows })
}

/// Adds every theme's sprites to the atlas, and writes the enum `Sprite` and the table `SPRITES`.
fn sprite_code(classic: &[Drawing], inks: &[Ink], atlas: &mut Atlas) -> Result<String> {
    let mut patches = String::new();
    for theme in THEMES {
        let mut pictures = HashMap::new();
        patches += "&[";
        for drawing in theme_drawings(classic, theme)? {
            let which = || format!("sprite {} of {theme}", drawing.name);
            let picture = paint(&drawing, inks, &pictures).with_context(which)?;
            let patch = atlas.add(&picture).with_context(which)?;
            writeln!(patches, "{patch},")?;
            pictures.insert(drawing.name, picture);
        }
        patches += "],";
    }
    let names: Vec<_> = classic
        .iter()
        .map(|drawing| camel_case(&drawing.name))
        .collect();
    let names = names.join(", ");
    Ok(format!(
        "#[allow(dead_code, reason = \"some sprites are only the base of others\")]\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         pub enum Sprite {{ {names} }}\n\
         const SPRITES: [&[Patch]; Theme::ALL.len()] = [{patches}];\n"
    ))
}

/// Returns the program's icon in the classic colours, as rows of `0xAARRGGBB`.
fn icon(classic: &[Drawing], inks: &[Ink]) -> Result<Vec<Vec<u32>>> {
    let drawing = classic
        .iter()
        .find(|drawing| drawing.name == "icon")
        .context("no icon")?;
    let picture = paint(drawing, inks, &HashMap::new())?;
    let colour_of = |&pixel: &u8| match pixel {
        TRANSPARENT => 0,
        _ => 0xFF00_0000 | inks[usize::from(pixel - FIRST_INK)].colours[0],
    };
    Ok(picture
        .rows
        .iter()
        .map(|row| row.iter().map(colour_of).collect())
        .collect())
}

/// Writes a square picture as SVG, with a rectangle for each run of pixels of one colour.
fn svg_of(rows: &[Vec<u32>]) -> Result<String> {
    let side = rows.len();
    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" shape-rendering="crispEdges">"#
    )?;
    for (y, row) in rows.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let width = run.len();
            let [_alpha, red, green, blue] = run[0].to_be_bytes();
            writeln!(
                svg,
                r##"<rect x="{x}" y="{y}" width="{width}" height="1" fill="#{red:02x}{green:02x}{blue:02x}"/>"##
            )?;
            x += width;
        }
    }
    Ok(svg + "</svg>\n")
}

/// The picture of one character in one font.
struct Glyph {
    /// The character's number in Unicode, in hexadecimal.
    code_point: String,
    picture: Picture,
}

/// Reads a font. Each block starts with a line such as `: 0041 0042`, and has those glyphs side by side under it.
fn read_font(name: &str) -> Result<Vec<Glyph>> {
    let lines = read_lines(&PathBuf::from(format!("assets/fonts/{name}.txt")))?;
    let mut glyphs = Vec::new();
    for block in blocks(&lines, ':') {
        let code_points = block[0].split_whitespace().skip(1);
        for (column, code_point) in code_points.enumerate() {
            let rows = block[1..]
                .iter()
                .map(|line| glyph_row(line, column))
                .collect();
            glyphs.push(Glyph {
                code_point: code_point.into(),
                picture: Picture { rows },
            });
        }
    }
    Ok(glyphs)
}

/// Reads one glyph's part of a line, in which spaces separate the glyphs.
fn glyph_row(line: &str, column: usize) -> Vec<u8> {
    let signs = line.split(' ').nth(column).unwrap_or("");
    signs
        .chars()
        .map(|sign| if sign == '#' { FONT_INK } else { TRANSPARENT })
        .collect()
}

/// Makes a glyph bold by drawing it a second time, one pixel further right.
fn bold(glyph: &Glyph) -> Glyph {
    let mut rows = Vec::new();
    for light_row in &glyph.picture.rows {
        let mut row = vec![TRANSPARENT; light_row.len() + 1];
        for (x, &pixel) in light_row.iter().enumerate() {
            if pixel == FONT_INK {
                row[x] = FONT_INK;
                row[x + 1] = FONT_INK;
            }
        }
        rows.push(row);
    }
    Glyph {
        code_point: glyph.code_point.clone(),
        picture: Picture { rows },
    }
}

/// Adds the three fonts to the atlas, and writes a function for each that finds a character's `Patch`.
fn font_code(atlas: &mut Atlas) -> Result<String> {
    let menu = read_font("menu")?;
    let light = read_font("small")?;
    let bold = light.iter().map(bold).collect();

    let mut code = String::new();
    for (name, glyphs) in [("menu", menu), ("bold", bold), ("light", light)] {
        code += "#[expect(clippy::too_many_lines, reason = \"it is a table of glyphs\")]\n";
        writeln!(
            code,
            "pub fn {name}_glyph(character: char) -> Option<Patch> {{ Some(match character {{"
        )?;
        for Glyph {
            code_point,
            picture,
        } in glyphs
        {
            let patch = atlas
                .add(&picture)
                .with_context(|| format!("glyph {code_point} of the {name} font"))?;
            writeln!(code, "'\\u{{{code_point}}}' => {patch},")?;
        }
        code += "_ => return None }) }\n";
    }
    Ok(code)
}
