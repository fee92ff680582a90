//! Describes the shape of a glyph in a way that hardly depends on its font, weight or size.
//!
//! The glyph is stretched to fill a square, which is cut into zones. The description says, for each zone, how much of
//! the outline there faces each of eight directions. A bold 3 and a thin 3 have different pixels, but their outlines
//! face the same ways in the same places.

use super::pixels::dot;
use super::regions::Bounds;
use crate::model::Grid;
use std::f32::consts::TAU;

/// The side of the square, in samples.
const SIDE: usize = 16;
/// The number of zones across it.
const ZONES: usize = 5;
const DIRECTIONS: usize = 8;
/// A glyph is stretched as if it were at least this wide for its height, so that a plain 1 stays a bar.
const MIN_ASPECT: f32 = 0.55;

/// The amounts of outline by zone and direction, with a mean of 0 and a length of 1.
#[derive(Clone)]
pub struct Shape(Vec<f32>);

impl Shape {
    /// The shape within `bounds`. `cover` says how much of each place of `grid` is ink, from 0 to 1.
    pub fn of(grid: Grid, cover: &[f32], bounds: &Bounds) -> Self {
        let square = stretch(grid, cover, bounds);
        let mut amounts = vec![0.0; ZONES * ZONES * DIRECTIONS];
        for y in 0..=SIDE {
            for x in 0..=SIDE {
                let rightward =
                    square[y][x + 1] + square[y + 1][x + 1] - square[y][x] - square[y + 1][x];
                let downward =
                    square[y + 1][x] + square[y + 1][x + 1] - square[y][x] - square[y][x + 1];
                let steepness = (rightward * rightward + downward * downward).sqrt();
                if steepness < 0.05 {
                    continue;
                }
                let direction = (downward.atan2(rightward) / TAU + 1.0) * DIRECTIONS as f32;
                let zone = |position: usize| position as f32 / SIDE as f32 * (ZONES as f32 - 1.001);
                for (row, row_share) in between(zone(y)) {
                    for (column, column_share) in between(zone(x)) {
                        for (facing, share) in between(direction) {
                            let place = (row * ZONES + column) * DIRECTIONS + facing % DIRECTIONS;
                            amounts[place] += steepness * row_share * column_share * share;
                        }
                    }
                }
            }
        }
        // The root keeps one long stroke from outweighing the short ones that tell digits apart.
        Self::normalised(amounts.iter().map(|amount| amount.sqrt()).collect())
    }

    /// The average of some shapes.
    pub fn mean<'a>(shapes: impl Iterator<Item = &'a Self>) -> Self {
        let mut sums = vec![0.0; ZONES * ZONES * DIRECTIONS];
        for shape in shapes {
            for (sum, amount) in sums.iter_mut().zip(&shape.0) {
                *sum += amount;
            }
        }
        Self::normalised(sums)
    }

    /// The correlation of two shapes, which is 1 if they are the same.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(&self.0, &other.0)
    }

    fn normalised(amounts: Vec<f32>) -> Self {
        let mean = amounts.iter().sum::<f32>() / amounts.len() as f32;
        let length = amounts
            .iter()
            .map(|amount| (amount - mean).powi(2))
            .sum::<f32>()
            .sqrt();
        Self(
            amounts
                .iter()
                .map(|amount| (amount - mean) / length.max(1e-6))
                .collect(),
        )
    }
}

/// The whole numbers on either side of `value`, each with a share that is greater the nearer it is.
fn between(value: f32) -> [(usize, f32); 2] {
    let below = value as usize;
    let beyond = value - below as f32;
    [(below, 1.0 - beyond), (below + 1, beyond)]
}

/// The glyph resampled to the square, with an empty border so that its outermost outline counts too.
fn stretch(grid: Grid, cover: &[f32], bounds: &Bounds) -> [[f32; SIDE + 2]; SIDE + 2] {
    let height = bounds.y.len() as f32;
    let width = (bounds.x.len() as f32).max(MIN_ASPECT * height);
    let left = (bounds.x.start + bounds.x.end) as f32 / 2.0 - width / 2.0;
    let top = bounds.y.start as f32;
    let mut square = [[0.0; SIDE + 2]; SIDE + 2];
    for (row, samples) in square[1..=SIDE].iter_mut().enumerate() {
        for (column, sample) in samples[1..=SIDE].iter_mut().enumerate() {
            let x = left + (column as f32 + 0.5) / SIDE as f32 * width - 0.5;
            let y = top + (row as f32 + 0.5) / SIDE as f32 * height - 0.5;
            for (y, y_share) in between(y.max(0.0)) {
                for (x, x_share) in between(x.max(0.0)) {
                    if x < grid.width && y < grid.height {
                        *sample += x_share * y_share * cover[y * grid.width + x];
                    }
                }
            }
        }
    }
    square
}
