//! Reads screenshots of our own window, as they are and as people pass them on, and those of other programs.
//!
//! Each picture has its position in a `.txt` beside it. Ours are named for their theme and the size of their cells.

use super::{PictureError, Reading, read, read_rgba};
use crate::model::{Point, Tile};
use image::imageops::{self, FilterType};
use image::{ImageFormat, Rgb, RgbImage};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

const OURS: [&str; 5] = ["classic-16", "dark-24", "contrast-20", "bees-32", "mono-16"];

fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn path_of(name: &str) -> PathBuf {
    project().join(format!("tests/pictures/{name}.png"))
}

fn open(name: &str) -> RgbImage {
    image::open(path_of(name)).unwrap().into_rgb8()
}

fn encode(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read_pixels(picture: &RgbImage) -> Result<Reading, PictureError> {
    let rgba: Vec<u8> = picture
        .pixels()
        .flat_map(|&Rgb([red, green, blue])| [red, green, blue, 255])
        .collect();
    read_rgba(picture.width() as usize, picture.height() as usize, &rgba)
}

/// The rows of a reading. Question marks are written as covered cells, as they are in the answers.
fn rows(reading: &Reading) -> Vec<String> {
    let letter = |tile: &Tile| match *tile {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flagged => 'F',
        Tile::Covered | Tile::Questioned | Tile::Exploded => 'H',
    };
    reading
        .tiles
        .chunks(reading.width)
        .map(|row| row.iter().map(letter).collect())
        .collect()
}

struct Answer {
    rows: Vec<String>,
    mines: usize,
}

fn answer(picture: &Path) -> Answer {
    let text = fs::read_to_string(picture.with_extension("txt")).unwrap();
    let size = text.lines().next().unwrap();
    Answer {
        rows: text.lines().skip(1).map(str::to_owned).collect(),
        mines: size.rsplit('x').next().unwrap().parse().unwrap(),
    }
}

#[test]
fn each_theme_is_read_whole_with_its_counter_and_no_doubt() {
    for name in OURS {
        let reading = read(&fs::read(path_of(name)).unwrap()).unwrap();
        let answer = answer(&path_of(name));
        assert_eq!(rows(&reading), answer.rows, "{name}");
        assert_eq!(reading.doubtful, [], "{name}");
        let flags = answer.rows.concat().matches('F').count();
        assert_eq!(
            reading.counter,
            Some((answer.mines - flags) as i64),
            "{name}"
        );
    }
}

#[test]
fn a_rescaled_jpeg_is_read() {
    for (name, scale) in [
        ("classic-16", 0.8),
        ("classic-16", 1.37),
        ("dark-24", 0.55),
        ("contrast-20", 0.9),
        ("bees-32", 0.6),
    ] {
        let picture = open(name);
        let scaled = |length: u32| (length as f32 * scale) as u32;
        let picture = imageops::resize(
            &picture,
            scaled(picture.width()),
            scaled(picture.height()),
            FilterType::CatmullRom,
        );
        let reading = read(&encode(&picture, ImageFormat::Jpeg)).unwrap();
        assert_eq!(
            rows(&reading),
            answer(&path_of(name)).rows,
            "{name} at {scale}"
        );
    }
}

#[test]
fn a_board_is_found_beside_a_larger_empty_table() {
    let table = |x: u32, y: u32| {
        Rgb([if x.is_multiple_of(19) || y.is_multiple_of(19) {
            180
        } else {
            255
        }; 3])
    };
    let mut desktop = RgbImage::from_fn(1280, 720, table);
    imageops::replace(&mut desktop, &open("classic-16"), 701, 233);
    assert_eq!(
        rows(&read_pixels(&desktop).unwrap()),
        answer(&path_of("classic-16")).rows
    );
}

#[test]
fn a_cell_under_a_blot_is_doubtful() {
    let mut picture = open("classic-16");
    let lattice = super::extent::find_grids(
        &super::Picture::decode(&encode(&picture, ImageFormat::Png)).unwrap(),
    )[0];
    let rows = answer(&path_of("classic-16")).rows;
    let id = rows.concat().find('2').unwrap();
    let cell = Point::new(id % rows[0].len(), id / rows[0].len());
    let left = lattice.columns.at(cell.x) as i64 + 2;
    let top = lattice.rows.at(cell.y) as i64 + 2;
    let blot = |x: u32, y: u32| Rgb([if (4..8).contains(&y) && x > 0 { 0 } else { 192 }; 3]);
    imageops::replace(&mut picture, &RgbImage::from_fn(12, 12, blot), left, top);
    assert!(read_pixels(&picture).unwrap().doubtful.contains(&cell));
}

#[test]
fn pictures_with_no_board_are_refused() {
    let chessboard = RgbImage::from_fn(320, 320, |x, y| {
        Rgb([[230, 110][(x / 40 + y / 40) as usize % 2]; 3])
    });
    assert_eq!(read_pixels(&chessboard), Err(PictureError::NoBoard));
    for (width, height) in [(0, 0), (1, 1), (500, 3), (7, 500), (200, 200)] {
        assert_eq!(
            read_pixels(&RgbImage::new(width, height)),
            Err(PictureError::NoBoard)
        );
    }
}

#[test]
fn damaged_and_huge_pictures_are_refused_as_such() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = encode(&open("mono-16"), format);
        assert_eq!(
            read(&bytes[..bytes.len() * 2 / 3]),
            Err(PictureError::Damaged),
            "{format:?}"
        );
    }
    assert_eq!(read_rgba(10, 10, &[0; 399]), Err(PictureError::Damaged));
    assert_eq!(read_rgba(8000, 5001, &[]), Err(PictureError::TooManyPixels));
}

#[test]
fn the_screenshots_of_other_programs_are_read_to_the_last_cell() {
    let Ok(files) = fs::read_dir(project().join("../shared/pictures")) else {
        writeln!(std::io::stderr(), "SKIPPED: ../shared/pictures is absent").unwrap();
        return;
    };
    for path in files.map(|file| file.unwrap().path()) {
        let bytes = fs::read(&path).unwrap();
        if !super::is_picture(&bytes) {
            continue;
        }
        if path.with_extension("txt").exists() {
            let reading = read(&bytes).unwrap();
            assert_eq!(rows(&reading), answer(&path).rows, "{path:?}");
            assert_eq!(reading.doubtful, [], "{path:?}");
        } else {
            assert_eq!(read(&bytes), Err(PictureError::NoBoard), "{path:?}");
        }
    }
}
