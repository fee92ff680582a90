//! Where a picture has straight edges, upright and level.
//!
//! The picture is cut into thin strips, and each is averaged across its thickness. That keeps the lines that cross the
//! strip, and cancels dithering and noise. A faint edge counts almost as much as a strong one, as the lines between
//! cells are often much fainter than the digits.

use super::pixels::{Axis, Picture};
use std::ops::Range;

/// The thickness of a strip, in pixels.
const STRIP: usize = 8;
/// The step in colour that counts as half an edge.
const HALF_EDGE: f32 = 6.0;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: Range<usize>,
    pub y: Range<usize>,
}

/// For each strip, how much of an edge lies just before each pixel, from 0 to 1.
pub struct Edges {
    upright: Vec<Vec<f32>>,
    level: Vec<Vec<f32>>,
}

impl Edges {
    pub fn of(picture: &Picture) -> Self {
        let mut upright = Vec::new();
        for strip in 0..picture.height / STRIP {
            let mut sums = vec![[0; 3]; picture.width];
            for y in strip * STRIP..(strip + 1) * STRIP {
                let row = picture.row(y).as_flattened();
                for (sum, &value) in sums.as_flattened_mut().iter_mut().zip(row) {
                    *sum += u16::from(value);
                }
            }
            upright.push(steps(&sums));
        }
        let mut columns = vec![vec![[0; 3]; picture.height]; picture.width / STRIP];
        for y in 0..picture.height {
            for (sums, pixels) in columns.iter_mut().zip(picture.row(y).chunks_exact(STRIP)) {
                sums[y] = [0, 1, 2]
                    .map(|channel| pixels.iter().map(|pixel| u16::from(pixel[channel])).sum());
            }
        }
        let level = columns.iter().map(|sums| steps(sums)).collect();
        Self { upright, level }
    }

    /// For each position of `area` along `axis`, how steadily an edge runs right across the area there.
    ///
    /// It is the mean of the strips less a part of their spread. So the strokes of digits, which stop at every cell,
    /// count for almost nothing.
    pub fn profile(&self, area: &Area, axis: Axis) -> Vec<f32> {
        let (strips, along, across) = match axis {
            Axis::X => (&self.upright, &area.x, &area.y),
            Axis::Y => (&self.level, &area.y, &area.x),
        };
        let strips = &strips[across.start / STRIP..across.end / STRIP];
        let mut sums = vec![0.0; along.len()];
        let mut squares = vec![0.0; along.len()];
        for strip in strips {
            for ((sum, square), edge) in
                sums.iter_mut().zip(&mut squares).zip(&strip[along.clone()])
            {
                *sum += edge;
                *square += edge * edge;
            }
        }
        let count = strips.len().max(1) as f32;
        let steadiness = |(sum, square): (&f32, &f32)| {
            let mean = sum / count;
            let spread = (square / count - mean * mean).max(0.0).sqrt();
            (mean - 0.6 * spread).max(0.0)
        };
        sums.iter().zip(&squares).map(steadiness).collect()
    }
}

/// The edges along one strip, from the sums of its pixels.
fn steps(sums: &[[u16; 3]]) -> Vec<f32> {
    let mut edges = vec![0.0; sums.len()];
    for (edge, pair) in edges[1..].iter_mut().zip(sums.windows(2)) {
        let change = |channel: usize| pair[0][channel].abs_diff(pair[1][channel]);
        let step = f32::from(change(0).max(change(1)).max(change(2))) / STRIP as f32;
        *edge = step * step / (step * step + HALF_EDGE * HALF_EDGE);
    }
    edges
}
