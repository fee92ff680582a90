//! Reads a position from a screenshot of any Minesweeper.
//!
//! Nothing here knows one program from another. Each step has a file, which says how it works:
//!
//! 1. [`pixels`] decodes the file.
//! 2. [`edges`] measures the straight edges, and [`periods`] finds the places where they repeat both ways.
//! 3. [`lattice`] fits lines to such a place, and [`extent`] follows them to the ends of the board. [`unlined`]
//!    goes on where open cells have no lines.
//! 4. [`cell`] splits each cell into its background and the glyph on it.
//! 5. [`shape`] describes a glyph, [`prototypes`] says what it is like, and [`glyphs`] has like glyphs vote together.
//! 6. [`covers`] learns which background is covered and which is open.
//! 7. [`board`] puts these together, has [`logic`] check them, and names the cells that stay in doubt.
//! 8. [`suspects`] checks open cells against the whole picture, and [`marks`] checks flags and mines by where they
//!    stand. Both use [`plain`], which finds blank cells that are unlike the rest.
//! 9. [`size`] looks for signs that the board goes on.
//! 10. [`counter`] reads the mine counter.

mod board;
mod cell;
mod counter;
mod covers;
#[cfg(test)]
mod doubt_tests;
mod edges;
mod extent;
mod glyphs;
mod lattice;
mod logic;
mod marks;
mod periods;
mod pixels;
mod plain;
mod prototypes;
mod regions;
mod shape;
mod size;
mod suspects;
#[cfg(test)]
mod tests;
mod unlined;

use crate::catalogue::message;
use crate::model::{Grid, Point, Tile};
use lattice::Lattice;
use pixels::Picture;
use std::cmp::Reverse;

/// The largest picture that is read. An 8K screen has 33 million pixels.
pub const MAX_PIXELS: u64 = 40_000_000;

/// How many of a picture's grids are tried as boards, the largest first.
const MAX_GRIDS: usize = 6;
/// A smaller grid is tried only if it is the best one. Otherwise it is likely to be a scrap of a refused board.
const MIN_CELLS_AFTER_FIRST: usize = 36;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The cells, in reading order. The mines of a lost game are read as covered, and its crossed flags as flags.
    pub tiles: Vec<Tile>,
    /// The cells that may have been misread, in reading order.
    pub doubtful: Vec<Point>,
    /// Whether the board may have more rows or columns than were read.
    pub is_size_doubtful: bool,
    /// The mines less the flags, if a counter shows.
    pub counter: Option<i64>,
}

impl Reading {
    /// The total of mines: the counter plus the flags, or else that of the standard level of this size. The standard
    /// total is also taken if the doubtful cells could make up the difference.
    pub fn mines(&self) -> Option<usize> {
        let standard = standard_mines(Grid::classic(self.width, self.height));
        let Some(shown) = self.counter_plus_flags() else {
            return standard;
        };
        let is_within_doubt = |standard: &usize| standard.abs_diff(shown) <= self.doubtful.len();
        standard.filter(is_within_doubt).or(Some(shown))
    }

    /// The counter plus the flags, if no flag can have been missed or made up, or if the sum is the standard total.
    /// Any other total is only an assumption.
    pub fn counted_mines(&self) -> Option<usize> {
        let shown = self.counter_plus_flags()?;
        let is_sure = self.doubtful.is_empty() && !self.is_size_doubtful;
        let is_standard = standard_mines(Grid::classic(self.width, self.height)) == Some(shown);
        (is_sure || is_standard).then_some(shown)
    }

    /// There is no answer unless that many mines fit.
    fn counter_plus_flags(&self) -> Option<usize> {
        let flags = self.tiles.iter().filter(|&&tile| tile == Tile::Flagged);
        let hidden = self.tiles.iter().filter(|tile| tile.is_hidden()).count();
        let mines = usize::try_from(self.counter? + flags.count() as i64).ok()?;
        ((1..=hidden).contains(&mines) && mines < self.tiles.len()).then_some(mines)
    }
}

/// The mines of the standard level of this size, whichever way up it is.
fn standard_mines(grid: Grid) -> Option<usize> {
    match (grid.width.max(grid.height), grid.width.min(grid.height)) {
        (8, 8) | (9, 9) => Some(10),
        (16, 16) => Some(40),
        (30, 16) => Some(99),
        // These three are Google's.
        (10, 8) => Some(10),
        (18, 14) => Some(40),
        (24, 20) => Some(99),
        _ => None,
    }
}

/// Why a picture was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    /// Nothing in it reads as a Minesweeper board.
    #[error("{}", message!("picture-no-board"))]
    NoBoard,
    /// It has more than [`MAX_PIXELS`].
    #[error("{}", message!("picture-too-many-pixels", millions = (MAX_PIXELS / 1_000_000) as usize))]
    TooManyPixels,
    /// It cannot be decoded.
    #[error("{}", message!("picture-damaged"))]
    Damaged,
}

/// Whether a file starts as a PNG, JPEG or WebP picture does.
pub fn is_picture(bytes: &[u8]) -> bool {
    use image::ImageFormat::{Jpeg, Png, WebP};
    matches!(image::guess_format(bytes), Ok(Png | Jpeg | WebP))
}

/// Reads the board in a PNG, JPEG or WebP file.
pub fn read(bytes: &[u8]) -> Result<Reading, PictureError> {
    find_board(&Picture::decode(bytes)?)
}

/// Reads the board in rows of pixels of four bytes each, as the clipboard gives them.
pub fn read_rgba(width: usize, height: usize, rgba: &[u8]) -> Result<Reading, PictureError> {
    find_board(&Picture::from_rgba(width, height, rgba)?)
}

/// The largest grid that reads as a game in progress, or else the largest that reads as a new game.
fn find_board(picture: &Picture) -> Result<Reading, PictureError> {
    let mut new_game = None;
    for (rank, lattice) in extent::find_grids(picture)
        .iter()
        .take(MAX_GRIDS)
        .enumerate()
    {
        if rank > 0 && lattice.grid().cells() < MIN_CELLS_AFTER_FIRST {
            continue;
        }
        let Some(reading) = read_grid(picture, lattice) else {
            continue;
        };
        if reading.tiles.iter().any(|tile| !tile.is_hidden()) {
            return Ok(reading);
        }
        new_game.get_or_insert(reading);
    }
    new_game.ok_or(PictureError::NoBoard)
}

/// Reads a grid with the numbers that stand beyond its lines, unless they bring more doubt than it has without them.
fn read_grid(picture: &Picture, lattice: &Lattice) -> Option<Reading> {
    let read = |lattice: &Lattice| {
        let reading = board::read(picture, lattice)?;
        Some(Reading {
            counter: counter::read(picture, lattice),
            ..reading
        })
    };
    let Some(larger) = unlined::extend(picture, lattice) else {
        return read(lattice);
    };
    // A few numbers outside may be labels. But if most of the board is outside, the grid alone is only a scrap of it.
    if larger.grid().cells() > 2 * lattice.grid().cells() {
        // Lines that were fitted to a scrap may drift or stop short, which shows as numbers in doubt.
        return read(&larger).filter(|reading| {
            reading
                .doubtful
                .iter()
                .all(|&cell| reading.tiles[larger.grid().id(cell)].is_hidden())
        });
    }
    let numbers = |reading: &Reading| {
        reading
            .tiles
            .iter()
            .filter(|tile| matches!(tile, Tile::Open(1..)))
            .count()
    };
    // A pattern in the frame may have passed for a number, and then the larger grid has none more.
    let readings = [read(lattice), read(&larger)].into_iter().flatten();
    readings.min_by_key(|reading| (reading.doubtful.len(), Reverse(numbers(reading))))
}
