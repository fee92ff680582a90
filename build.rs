//! Prepares the files that the program includes, in `OUT_DIR`: the pixel art, which [`pack`] describes; `en.ftl`,
//! which holds all the English messages; and `en.rs`, which says where in that each of them is.

#[path = "assets/pack/mod.rs"]
mod pack;
#[path = "packaging/windows/resources.rs"]
mod resources;

use anyhow::Result;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    find_sdl();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let icon = pack::write_art(&out)?;
    let english = joined_messages("en")?;
    fs::write(
        out.join("en.rs"),
        format!("&{:?}", message_ranges(&english)),
    )?;
    fs::write(out.join("en.ftl"), english)?;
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

/// Finds the bytes of each message in a Fluent text, and sorts them by the messages' ids.
///
/// In Fluent, only the first line of a message starts with a letter. A message runs from there to the next such line.
fn message_ranges(text: &str) -> Vec<Range<usize>> {
    let mut starts = Vec::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            starts.push(offset);
        }
        offset += line.len();
    }
    starts.push(text.len());

    let mut ranges: Vec<Range<usize>> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
    ranges.sort_by_key(|range| text[range.clone()].split([' ', '=']).next());
    ranges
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
