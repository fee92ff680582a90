//! The part of the build script that gives the Windows program its icon, version and manifest.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// The icon is stored at each of these sizes, as Windows would blur its pixels if it had to enlarge them.
const ICON_SIDES: [usize; 5] = [32, 48, 64, 96, 256];
const ICO_HEADER_BYTES: usize = 6;
const ICO_ENTRY_BYTES: usize = 16;
const BITMAP_HEADER_BYTES: usize = 40;
const COLOUR_PLANES: u16 = 1;
const BITS_PER_PIXEL: u16 = 32;

/// Compiles the resources in the folder `out`, and has them linked into the program. `icon` is a square of `0xAARRGGBB` pixels.
pub fn link(icon: &[Vec<u32>], out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=packaging/windows");
    fs::write(out.join("minesweeper.ico"), icon_file(icon))?;
    fs::write(
        out.join("minesweeper.manifest"),
        include_str!("minesweeper.manifest"),
    )?;
    fs::write(out.join("minesweeper.rc"), resource_script()?)?;

    let windres = if cfg!(windows) {
        "windres".to_string()
    } else {
        format!("{}-w64-mingw32-windres", env::var("CARGO_CFG_TARGET_ARCH")?)
    };
    let status = Command::new(&windres)
        .args(["minesweeper.rc", "resources.o"])
        .current_dir(out)
        .status()
        .with_context(|| format!("{windres}, from MinGW"))?;
    ensure!(status.success(), "{windres} failed");
    println!(
        "cargo::rustc-link-arg-bins={}",
        out.join("resources.o").display()
    );
    Ok(())
}

/// Returns `minesweeper.rc` with the version filled in.
fn resource_script() -> Result<String> {
    let major = env::var("CARGO_PKG_VERSION_MAJOR")?;
    let minor = env::var("CARGO_PKG_VERSION_MINOR")?;
    let patch = env::var("CARGO_PKG_VERSION_PATCH")?;
    Ok(include_str!("minesweeper.rc")
        .replace("@NUMBERS@", &format!("{major},{minor},{patch},0"))
        .replace("@VERSION@", &env::var("CARGO_PKG_VERSION")?))
}

/// Makes an `.ico` file: a header, an entry for each size, and then a bitmap for each size.
fn icon_file(icon: &[Vec<u32>]) -> Vec<u8> {
    // The header has three 16-bit numbers: a reserved 0, the 1 that means an icon, and the count.
    let mut file = vec![0, 0, 1, 0, ICON_SIDES.len() as u8, 0];
    let mut bitmaps = Vec::new();
    for side in ICON_SIDES {
        let bitmap = bitmap(icon, side);
        let offset = ICO_HEADER_BYTES + ICO_ENTRY_BYTES * ICON_SIDES.len() + bitmaps.len();
        // A side of 256 is written as 0. The two zeros are the size of the palette and a reserved byte.
        file.extend([side as u8, side as u8, 0, 0]);
        file.extend(COLOUR_PLANES.to_le_bytes());
        file.extend(BITS_PER_PIXEL.to_le_bytes());
        file.extend((bitmap.len() as u32).to_le_bytes());
        file.extend((offset as u32).to_le_bytes());
        bitmaps.extend(bitmap);
    }
    file.extend(bitmaps);
    file
}

/// Enlarges the icon to one size, as a `BITMAPINFOHEADER`, the rows from the bottom up, and a mask that hides nothing.
fn bitmap(icon: &[Vec<u32>], side: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    let height_with_mask = 2 * side;
    for number in [BITMAP_HEADER_BYTES, side, height_with_mask] {
        bytes.extend((number as u32).to_le_bytes());
    }
    bytes.extend(COLOUR_PLANES.to_le_bytes());
    bytes.extend(BITS_PER_PIXEL.to_le_bytes());
    bytes.resize(BITMAP_HEADER_BYTES, 0);

    let nearest = |pixel: usize| (2 * pixel + 1) * icon.len() / (2 * side);
    for y in (0..side).rev() {
        for x in 0..side {
            bytes.extend(icon[nearest(y)][nearest(x)].to_le_bytes());
        }
    }
    // The mask has one bit for each pixel, and its rows are padded to whole groups of four bytes.
    let mask_row_bytes = 4 * side.div_ceil(32);
    bytes.resize(bytes.len() + side * mask_row_bytes, 0);
    bytes
}
