//! Reads screenshots of our own window, as they are and as people pass them on, and those of other programs.
//!
//! Each picture has its position in a `.txt` beside it. Ours are named for their theme and the size of their cells.

use super::logic::Logic;
use super::{PictureError, Reading, read, read_rgba};
use crate::model::{Grid, Point, Tile};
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
        assert!(!reading.is_size_doubtful, "{name}");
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
            assert!(!reading.is_size_doubtful, "{path:?}");
        } else {
            assert_eq!(read(&bytes), Err(PictureError::NoBoard), "{path:?}");
        }
    }
}

/// The picture "classic-16", whose cells can be painted over.
struct Canvas(RgbImage);

const BLACK: Rgb<u8> = Rgb([0, 0, 0]);
const OPEN_BLANK: Point = Point::new(2, 8);

impl Canvas {
    fn new() -> Self {
        Self(open("classic-16"))
    }

    fn corner(cell: Point) -> (u32, u32) {
        (12 + 16 * cell.x as u32, 74 + 16 * cell.y as u32)
    }

    /// `colour` is given each pixel's distance to the right of the cell's middle and below it, and its present colour.
    fn paint(&mut self, cell: Point, colour: impl Fn(i32, i32, Rgb<u8>) -> Rgb<u8>) {
        let (left, top) = Self::corner(cell);
        for y in 0..16 {
            for x in 0..16 {
                let pixel = self.0.get_pixel_mut(left + x, top + y);
                *pixel = colour(x as i32 - 8, y as i32 - 8, *pixel);
            }
        }
    }

    fn copy(&mut self, from: Point, to: Point) {
        let (left, top) = Self::corner(from);
        let source = imageops::crop_imm(&self.0, left, top, 16, 16).to_image();
        self.paint(to, |x, y, _| source[((x + 8) as u32, (y + 8) as u32)]);
    }

    fn paint_mine(&mut self, cell: Point) {
        self.paint(
            cell,
            |x, y, old| if x * x + y * y <= 20 { BLACK } else { old },
        );
    }

    fn read(&self) -> Reading {
        read_pixels(&self.0).unwrap()
    }
}

fn tile_at(reading: &Reading, cell: Point) -> Tile {
    reading.tiles[cell.y * reading.width + cell.x]
}

#[test]
fn a_question_mark_is_told_from_a_covered_cell() {
    let mark = [
        " #### ", "##  ##", "##  ##", "    ##", "   ## ", "  ##  ", "  ##  ", "      ", "  ##  ",
        "  ##  ",
    ];
    let is_ink = |x: i32, y: i32| {
        (-3..3).contains(&x)
            && (-5..5).contains(&y)
            && mark[(y + 5) as usize].as_bytes()[(x + 3) as usize] == b'#'
    };
    let cell = Point::new(25, 2);
    let mut canvas = Canvas::new();
    let mut expected = canvas.read();
    assert_eq!(tile_at(&expected, cell), Tile::Covered);
    expected.tiles[cell.y * expected.width + cell.x] = Tile::Questioned;
    canvas.paint(cell, |x, y, old| if is_ink(x, y) { BLACK } else { old });
    assert_eq!(canvas.read(), expected);
}

#[test]
fn mines_on_covered_cells_are_not_flags() {
    let mut canvas = Canvas::new();
    let mut expected = canvas.read();
    for x in 24..29 {
        canvas.paint_mine(Point::new(x, 1));
        // A lost game would show the other mines too.
        expected.doubtful.push(Point::new(x, 1));
    }
    assert_eq!(canvas.read(), expected);
}

#[test]
fn a_crossed_mine_is_a_flag() {
    let mut canvas = Canvas::new();
    for x in 24..29 {
        let cell = Point::new(x, 1);
        canvas.copy(OPEN_BLANK, cell);
        canvas.paint_mine(cell);
        canvas.paint(cell, |x, y, old| {
            if x * y == 0 && (x + y).abs() <= 6 {
                BLACK
            } else {
                old
            }
        });
    }
    let crossed = Point::new(28, 1);
    canvas.paint(crossed, |x, y, old| {
        let is_on_cross = y.abs() <= 5 && (x == y || x == -y || x == y + 1 || x == 1 - y);
        if is_on_cross { Rgb([255, 0, 0]) } else { old }
    });
    let reading = canvas.read();
    assert_eq!(tile_at(&reading, crossed), Tile::Flagged);
    assert_eq!(tile_at(&reading, Point::new(24, 1)), Tile::Covered);
}

#[test]
fn a_blank_may_touch_a_flag_but_not_a_certain_mine() {
    let logic = Logic::new(Grid::classic(4, 1));
    let clashes = |first| logic.clashes(&[first, Tile::Open(1), Tile::Flagged, Tile::Open(0)]);
    assert!(clashes(Tile::Covered).is_empty());
    assert_eq!(clashes(Tile::Open(0)), [3]);
}

#[test]
fn blanks_are_open_although_their_colour_is_nearer_to_that_of_covered_cells() {
    let mut canvas = Canvas::new();
    let expected = canvas.read();
    for (id, tile) in expected.tiles.iter().enumerate() {
        let cell = Point::new(id % expected.width, id / expected.width);
        let shade = match tile {
            Tile::Open(0) => 4,
            Tile::Open(_) => 1,
            Tile::Covered | Tile::Flagged | Tile::Questioned | Tile::Exploded => 2,
        };
        canvas.paint(cell, |_, _, old| Rgb(old.0.map(|value| value / shade)));
    }
    assert_eq!(rows(&canvas.read()), rows(&expected));
}
