//! Prepares the files that the program includes, in `OUT_DIR`: the pixel art, which [`pack`] describes, and the words of
//! each language, which [`messages`] does.

#[path = "assets/lang/messages.rs"]
mod messages;
#[path = "assets/pack/mod.rs"]
mod pack;
#[path = "packaging/windows/resources.rs"]
mod resources;

use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=assets");
    find_sdl();

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let icon = pack::write_art(&out)?;
    messages::write(&out)?;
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
