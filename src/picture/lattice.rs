//! Evenly spaced lines, and how they are fitted to the edges of a picture.
//!
//! The profile of the edges is folded: cut into lengths of one cell, which are added up. At the true pitch all the
//! lines fall on one another, so the folded profile is at its sharpest, and its hump is where cells meet. The pitch
//! need not be a whole number of pixels, as the picture may have been rescaled.

use super::edges::Area;
use crate::model::Grid;
use std::f32::consts::PI;
use std::ops::Range;

/// The number of places in a folded profile.
const BINS: usize = 64;

/// The lines that part the columns, or the rows.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    /// Where the first cell starts, in pixels.
    pub start: f32,
    /// The distance from one line to the next.
    pub pitch: f32,
    /// The number of cells, which is one less than that of the lines.
    pub cells: usize,
}

/// Where the cells of a grid are in the picture.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub columns: Lines,
    pub rows: Lines,
}

impl Lattice {
    pub fn grid(&self) -> Grid {
        Grid::classic(self.columns.cells, self.rows.cells)
    }

    /// The area from the middle of the first cell to that of the last, which leaves out the board's frame.
    pub fn inner_area(&self) -> Area {
        let inner = |lines: Lines| {
            (lines.start + lines.pitch / 2.0) as usize..(lines.end() - lines.pitch / 2.0) as usize
        };
        Area {
            x: inner(self.columns),
            y: inner(self.rows),
        }
    }
}

impl Lines {
    pub fn at(self, line: usize) -> f32 {
        self.start + line as f32 * self.pitch
    }

    pub fn end(self) -> f32 {
        self.at(self.cells)
    }

    /// Only the given cells.
    pub fn part(self, cells: Range<usize>) -> Self {
        Self {
            start: self.at(cells.start),
            pitch: self.pitch,
            cells: cells.len(),
        }
    }

    /// At most `cells` cells, round the middle of `span`.
    pub fn around(self, span: &Range<usize>, cells: usize) -> Self {
        let middle = (span.start.midpoint(span.end) as f32 - self.start) / self.pitch;
        let first = ((middle - cells as f32 / 2.0).round() as usize).min(self.cells);
        self.part(first..self.cells.min(first + cells))
    }

    /// Fits lines of about `rough_pitch` to `profile`, which is that of the pixels `span`. They go on beyond the span,
    /// about as far again each way, for as long as most of a cell is within `length`.
    ///
    /// There are three answers. Cells usually meet at the hump. But where the lines are faint and the digits many, the
    /// digits make the hump, and cells meet in the hollow. Small digits leave no clear hollow either, and
    /// then the lines are a lesser peak, away from the hump.
    pub fn fit(profile: &[f32], span: &Range<usize>, rough_pitch: f32, length: usize) -> [Self; 3] {
        let pitch = sharpest_pitch(profile, rough_pitch);
        let folded = fold(profile, pitch);
        let hump = highest_bin(&blur(&folded, BINS / 4));
        let hollow = highest_bin(&blur(&folded, BINS / 2).map(|value| -value));
        let mut peaks = blur(&folded, BINS / 12);
        for offset in 0..BINS / 3 {
            peaks[(hump + BINS - BINS / 6 + offset) % BINS] = f32::MIN;
        }
        let lesser_peak = highest_bin(&peaks);

        let reach = (span.len() as f32).max(4.0 * pitch);
        let overhang = 0.25 * pitch;
        let low = (span.start as f32 - reach).max(-overhang);
        let high = (span.end as f32 + reach).min(length as f32 + overhang);
        [hump, hollow, lesser_peak].map(|bin| {
            let line = span.start as f32 + bin as f32 / BINS as f32 * pitch;
            let start = line - ((line - low) / pitch).floor() * pitch;
            let cells = ((high - start) / pitch) as usize;
            Self {
                start,
                pitch,
                cells,
            }
        })
    }
}

fn highest_bin(folded: &[f32; BINS]) -> usize {
    (0..BINS)
        .max_by(|&a, &b| folded[a].total_cmp(&folded[b]))
        .unwrap_or(0)
}

fn sharpest_pitch(profile: &[f32], rough_pitch: f32) -> f32 {
    // From one try to the next, the furthest line moves by a fiftieth of a cell.
    let cells = profile.len() as f32 / rough_pitch;
    let step = rough_pitch / 50.0 / cells;
    let slack = (0.6 + 0.02 * rough_pitch).min(rough_pitch / 2.0 / cells);
    let tries = (slack / step) as i32;
    let radius = ((1.5 / rough_pitch * BINS as f32) as usize).max(BINS / 10);
    let mut best_pitch = rough_pitch;
    let mut best_sharpness = 0.0;
    for pitch in (-tries..=tries).map(|steps| rough_pitch + steps as f32 * step) {
        let sharpness = blur(&fold(profile, pitch), radius)
            .iter()
            .map(|value| value * value)
            .sum();
        if sharpness > best_sharpness {
            best_sharpness = sharpness;
            best_pitch = pitch;
        }
    }
    best_pitch
}

fn fold(profile: &[f32], pitch: f32) -> [f32; BINS] {
    let mean = profile.iter().sum::<f32>() / profile.len() as f32;
    let bins_per_pixel = BINS as f32 / pitch;
    let mut folded = [0.0; BINS];
    for (position, value) in profile.iter().enumerate() {
        folded[(position as f32 * bins_per_pixel + 0.5) as usize % BINS] += value - mean;
    }
    folded
}

/// Blurs a folded profile, whose two ends are neighbours.
fn blur(folded: &[f32; BINS], radius: usize) -> [f32; BINS] {
    let mut blurred = *folded;
    for distance in 1..radius {
        let weight = 0.5 + 0.5 * (PI * distance as f32 / radius as f32).cos();
        for (bin, value) in blurred.iter_mut().enumerate() {
            *value +=
                weight * (folded[(bin + distance) % BINS] + folded[(bin + BINS - distance) % BINS]);
        }
    }
    blurred
}
