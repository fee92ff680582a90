//! Makes a position of a picture for `solve`, and says what may be wrong in it.

use crate::model::{Point, Spec, Tile, View};
use crate::picture;
use anyhow::{Context, Result};

/// The position that a picture shows.
pub struct Screenshot {
    pub view: View,
    doubtful: Vec<Point>,
    is_size_doubtful: bool,
    is_total_assumed: bool,
}

impl Screenshot {
    /// Reads the content of a picture file. If `mines` is given, it overrules the total that the picture shows.
    pub fn read(bytes: &[u8], mines: Option<usize>) -> Result<Self> {
        let reading = picture::read(bytes)?;
        let (width, height) = (reading.width, reading.height);
        let is_total_assumed = mines.or(reading.counted_mines()).is_none();
        let mines = mines.or(reading.mines()).with_context(|| {
            format!(
                "the picture does not say how many mines its {width}x{height} board has: give the total with --mines N"
            )
        })?;
        Ok(Self {
            view: View::from_tiles(Spec::new(width, height, mines)?, reading.tiles)?,
            doubtful: reading.doubtful,
            is_size_doubtful: reading.is_size_doubtful,
            is_total_assumed,
        })
    }

    /// What the user should check against the picture.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        [
            self.size_warning(),
            self.total_warning(),
            self.cells_warning(),
        ]
        .into_iter()
        .flatten()
    }

    fn size_warning(&self) -> Option<String> {
        if !self.is_size_doubtful {
            return None;
        }
        let grid = self.view.spec().grid();
        Some(format!(
            "the size is doubtful: check that the whole board is in the picture, and that it is {}x{}",
            grid.width, grid.height
        ))
    }

    fn total_warning(&self) -> Option<String> {
        if !self.is_total_assumed {
            return None;
        }
        Some(format!(
            "the total of mines could not be read for sure, so {} is assumed: \
             if that is wrong, give the total with --mines N",
            self.view.spec().mines()
        ))
    }

    /// Lists the doubtful cells, and what each was taken for. Returns `None` if every cell is clear.
    fn cells_warning(&self) -> Option<String> {
        if self.doubtful.is_empty() {
            return None;
        }
        let cells: Vec<String> = self
            .doubtful
            .iter()
            .map(|&cell| format!("{cell} (read as {})", self.name_of_tile(cell)))
            .collect();
        Some(format!(
            "check these doubtful cells against the picture: {}",
            cells.join("; ")
        ))
    }

    fn name_of_tile(&self, cell: Point) -> String {
        match self.view.tile(cell) {
            Some(Tile::Open(number)) => number.to_string(),
            Some(Tile::Flagged) => "a flag".into(),
            _ => "covered".into(),
        }
    }
}
