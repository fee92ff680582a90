//! The part of the build script that gives the Windows program its icon, version and manifest.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Windows would blur the pixels if it had to enlarge them.
const ICON_SIDES: [usize; 5] = [32, 48, 64, 96, 256];

/// `icon` is a square of `0xAARRGGBB`.
pub fn link(icon: &[Vec<u32>], out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=packaging/windows");
    fs::write(out.join("minesweeper.ico"), icon_file(icon))?;
    fs::write(
        out.join("minesweeper.manifest"),
        include_str!("minesweeper.manifest"),
    )?;
    let part = |name| env::var(format!("CARGO_PKG_VERSION_{name}"));
    let script = include_str!("minesweeper.rc")
        .replace(
            "@NUMBERS@",
            &[part("MAJOR")?, part("MINOR")?, part("PATCH")?, "0".into()].join(","),
        )
        .replace("@VERSION@", &env::var("CARGO_PKG_VERSION")?);
    fs::write(out.join("minesweeper.rc"), script)?;

    let cross = format!("{}-w64-mingw32-windres", env::var("CARGO_CFG_TARGET_ARCH")?);
    let windres = if cfg!(windows) { "windres" } else { &cross };
    let status = Command::new(windres)
        .args(["minesweeper.rc", "resources.o"])
        .current_dir(out)
        .status();
    ensure!(
        status
            .with_context(|| format!("{windres}, from MinGW"))?
            .success(),
        "{windres} failed"
    );
    println!(
        "cargo::rustc-link-arg-bins={}",
        out.join("resources.o").display()
    );
    Ok(())
}

fn icon_file(icon: &[Vec<u32>]) -> Vec<u8> {
    let (mut file, mut images) = (vec![0, 0, 1, 0, ICON_SIDES.len() as u8, 0], Vec::new());
    for side in ICON_SIDES {
        let (image, offset) = (bitmap(icon, side), 6 + 16 * ICON_SIDES.len() + images.len());
        // A side of 256 is written as 0. Then: no palette, one plane, 32 bits a pixel.
        file.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        file.extend(
            [image.len() as u32, offset as u32]
                .map(u32::to_le_bytes)
                .as_flattened(),
        );
        images.extend(image);
    }
    [file, images].concat()
}

/// A `BITMAPINFOHEADER`, the rows from the bottom up, and a mask that hides nothing.
fn bitmap(icon: &[Vec<u32>], side: usize) -> Vec<u8> {
    let mut words = vec![
        40,
        side as u32,
        2 * side as u32,
        32 << 16 | 1,
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    let nearest = |at: usize| (2 * at + 1) * icon.len() / (2 * side);
    for y in (0..side).rev() {
        words.extend((0..side).map(|x| icon[nearest(y)][nearest(x)]));
    }
    words.resize(words.len() + side * side.div_ceil(32), 0);
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}
