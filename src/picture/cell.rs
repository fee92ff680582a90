//! Splits one cell of a picture into its background and the glyph on it.
//!
//! Every cell is first resampled to the same size. Its ground is the colour of a ring that lies inside any bevel and
//! outside most glyphs. Ink is what differs enough from the ground, and the glyph is the ink that reaches the middle.

use super::lattice::{Lattice, Lines};
use super::pixels::{Colour, Picture, median, quantile};
use super::regions::{Bounds, regions};
use super::shape::Shape;
use crate::model::{Grid, Point};

/// The side of a resampled cell.
const SIDE: usize = 32;
const PATCH: Grid = Grid::classic(SIDE, SIDE);
/// How many samples deep the bevel or the border of a cell is taken to be.
const RIM: usize = 4;
/// The least difference from the ground that can be a glyph.
const MIN_CONTRAST: f32 = 22.0;
/// A glyph fewer pixels high than this has too few of them for a clear shape.
const TINY: f32 = 7.0;

pub struct Cell {
    pub background: Background,
    /// How far the middle of the cell departs from its ground, even if that makes no glyph.
    pub contrast: f32,
    pub glyph: Option<Glyph>,
}

/// How a cell looks apart from its glyph.
#[derive(Clone, Copy, Debug)]
pub struct Background {
    ground: Colour,
    /// How much lighter than the ground each side is, in the order top, left, bottom, right.
    rims: [f32; 4],
}

pub struct Glyph {
    pub shape: Shape,
    pub ink: Colour,
    /// As a share of the cell's height.
    pub height: f32,
    pub is_tiny: bool,
}

impl Background {
    pub fn distance(&self, other: &Self) -> f32 {
        let rims: f32 = self
            .rims
            .iter()
            .zip(other.rims)
            .map(|(a, b)| (a - b).powi(2))
            .sum();
        (self.ground.distance(other.ground).powi(2) + rims / 4.0).sqrt()
    }

    /// The usual background of some cells, if there are any.
    pub fn typical(cells: &[Cell], ids: &[usize]) -> Option<Self> {
        if ids.is_empty() {
            return None;
        }
        let grounds: Vec<Colour> = ids.iter().map(|&id| cells[id].background.ground).collect();
        Some(Self {
            ground: Colour::median(&grounds),
            rims: [0, 1, 2, 3]
                .map(|side| median(ids.iter().map(|&id| cells[id].background.rims[side]))),
        })
    }

    /// The distance without the rims, which take some colour from the neighbouring cells.
    pub fn ground_distance(&self, other: &Self) -> f32 {
        self.ground.distance(other.ground)
    }

    /// How far apart the two grounds are in colour, whatever their brightness.
    pub fn hue_distance(&self, other: &Self) -> f32 {
        (self.ground.blue - other.ground.blue).hypot(self.ground.red - other.ground.red)
    }

    /// Whether it looks like a button that is lit from the top left.
    pub fn is_raised(&self) -> bool {
        let [top, left, bottom, right] = self.rims;
        (top - bottom).min(left - right) > 15.0
    }
}

impl Cell {
    /// The cells of a lattice, in reading order.
    pub fn read_all(picture: &Picture, lattice: &Lattice) -> Vec<Self> {
        lattice
            .grid()
            .points()
            .map(|cell| Self::read(picture, lattice, cell))
            .collect()
    }

    fn read(picture: &Picture, lattice: &Lattice, cell: Point) -> Self {
        let mut patch = resample(picture, lattice, cell);
        if is_dithered(&patch) {
            patch = blur(&blur(&patch));
        }
        let ground = find_ground(&patch);
        let rims = [0, 1, 2, 3].map(|side| {
            let light = |along| {
                (0..RIM)
                    .map(|depth| patch[on_side(side, depth, along)].light)
                    .sum::<f32>()
            };
            median((RIM..SIDE - RIM).map(light)) / RIM as f32 - ground.light
        });
        let middle = (0..PATCH.cells()).filter(|&id| depth(id) >= SIDE / 4);
        let contrast = quantile(middle.map(|id| patch[id].distance(ground)), 0.96);
        Self {
            background: Background { ground, rims },
            contrast,
            glyph: find_glyph(&patch, ground, contrast, lattice.rows.pitch),
        }
    }
}

/// The usual colour of the ring inside the rim. A wide bevel or a large glyph may cover most of that ring, so only its
/// samples near the commonest colour of the whole cell count.
fn find_ground(patch: &[Colour]) -> Colour {
    let spread: Vec<Colour> = patch.iter().step_by(5).copied().collect();
    let support = |colour: &Colour| {
        spread
            .iter()
            .filter(|other| other.is_within(20.0, *colour))
            .count()
    };
    let tried = ring(RIM)
        .chain(ring(RIM + 3))
        .step_by(11)
        .map(|id| patch[id]);
    let commonest = tried.max_by_key(support).unwrap_or_default();
    let mut samples: Vec<Colour> = ring(RIM).chain(ring(RIM + 1)).map(|id| patch[id]).collect();
    samples.retain(|colour| colour.is_within(30.0, commonest));
    if samples.len() < SIDE {
        return commonest;
    }
    Colour::median(&samples)
}

/// The sample that lies `depth` in from a side, and `along` it.
fn on_side(side: usize, depth: usize, along: usize) -> usize {
    match side {
        0 => depth * SIDE + along,
        1 => along * SIDE + depth,
        2 => (SIDE - 1 - depth) * SIDE + along,
        _ => along * SIDE + SIDE - 1 - depth,
    }
}

fn ring(depth: usize) -> impl Iterator<Item = usize> {
    (0..4).flat_map(move |side| (depth..SIDE - depth).map(move |along| on_side(side, depth, along)))
}

/// How far a sample is from the nearest side.
fn depth(id: usize) -> usize {
    let Point { x, y } = PATCH.point(id);
    x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y)
}

/// One pixel's part in a sample.
struct Tap {
    pixel: usize,
    weight: f32,
}

/// For each sample across a cell, the pixels that it overlaps. A sample is at least a pixel wide.
fn taps(lines: Lines, cell: usize, length: usize) -> Vec<Vec<Tap>> {
    let step = lines.pitch / SIDE as f32;
    let width = step.max(1.0);
    let taps_of = |sample: usize| {
        let from = lines.at(cell) + (sample as f32 + 0.5) * step - width / 2.0;
        let to = from + width;
        let tap = |pixel: isize| Tap {
            pixel: pixel.clamp(0, length as isize - 1) as usize,
            weight: (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)) / width,
        };
        (from.floor() as isize..to.ceil() as isize)
            .map(tap)
            .collect()
    };
    (0..SIDE).map(taps_of).collect()
}

/// Each row of pixels is resampled across just once, although several rows of samples may draw on it.
fn resample(picture: &Picture, lattice: &Lattice, cell: Point) -> Vec<Colour> {
    let columns = taps(lattice.columns, cell.x, picture.width);
    let rows = taps(lattice.rows, cell.y, picture.height);
    let top = rows[0][0].pixel;
    let bottom = rows[SIDE - 1].last().map_or(top, |tap| tap.pixel);
    let mut across = Vec::with_capacity((bottom + 1 - top) * SIDE);
    for y in top..=bottom {
        let pixels = picture.row(y);
        for column in &columns {
            across.push(blend(column, |x| {
                let [red, green, blue] = pixels[x];
                [f32::from(red), f32::from(green), f32::from(blue)]
            }));
        }
    }
    let mut patch = Vec::with_capacity(PATCH.cells());
    for row in &rows {
        for x in 0..SIDE {
            patch.push(Colour::from_rgb(blend(row, |y| {
                across[(y - top) * SIDE + x]
            })));
        }
    }
    patch
}

/// The red, green and blue of one sample.
fn blend(taps: &[Tap], colour_at: impl Fn(usize) -> [f32; 3]) -> [f32; 3] {
    let mut sum = [0.0; 3];
    for tap in taps {
        let [red, green, blue] = colour_at(tap.pixel);
        sum[0] += tap.weight * red;
        sum[1] += tap.weight * green;
        sum[2] += tap.weight * blue;
    }
    sum
}

/// Whether the ground is a fine pattern of light and dark, which stands for grey in black and white.
fn is_dithered(patch: &[Colour]) -> bool {
    let lights: Vec<f32> = ring(RIM + 1).map(|id| patch[id].light).collect();
    median(
        lights
            .windows(3)
            .map(|near| (near[0] - near[2]).abs().max((near[0] - near[1]).abs())),
    ) > 25.0
}

/// Averages each sample with its neighbours.
fn blur(patch: &[Colour]) -> Vec<Colour> {
    let near = |middle: usize| middle.saturating_sub(1)..SIDE.min(middle + 2);
    let mean = |at: Point| {
        Colour::mean(near(at.y).flat_map(|y| near(at.x).map(move |x| patch[y * SIDE + x])))
    };
    PATCH.points().map(mean).collect()
}

/// `pitch` is the height of the cell in the picture's own pixels.
fn find_glyph(patch: &[Colour], ground: Colour, contrast: f32, pitch: f32) -> Option<Glyph> {
    if contrast < MIN_CONTRAST {
        return None;
    }
    let mut ink: Vec<f32> = patch.iter().map(|colour| colour.distance(ground)).collect();
    let threshold = 0.45 * contrast;
    erase_border(&mut ink, threshold);
    let mut blots = regions(PATCH, |id| ink[id] > threshold, |_, _| true);
    blots.retain(|blot| blot.len() >= 3 && blot.iter().any(|&id| depth(id) >= RIM + 3));
    let mut samples = blots.concat();
    if samples.is_empty() {
        return None;
    }
    // The soft fringe of a glyph holds detail that is finer than a pixel. But a tiny glyph is mostly fringe, which
    // hides its strokes.
    let pixels_high = Bounds::of(PATCH, &samples).y.len() as f32 / SIDE as f32 * pitch;
    let is_tiny = pixels_high < TINY;
    let fringe = if is_tiny { 0.5 } else { 0.25 };
    if is_tiny && samples.iter().any(|&id| ink[id] > 0.6 * contrast) {
        samples.retain(|&id| ink[id] > 0.6 * contrast);
    }
    let cover: Vec<f32> = ink
        .iter()
        .map(|ink| ((ink / contrast - fringe) / 0.6).clamp(0.0, 1.0))
        .collect();
    let bounds = Bounds::of(PATCH, &samples);
    let core = samples.iter().filter(|&&id| ink[id] > 0.7 * contrast);
    Some(Glyph {
        shape: Shape::of(PATCH, &cover, &bounds),
        ink: Colour::mean(core.map(|&id| patch[id])),
        is_tiny,
        height: bounds.y.len() as f32 / SIDE as f32,
    })
}

/// Erases the outermost samples, and any line near a side that is too long to be part of a glyph.
fn erase_border(ink: &mut [f32], threshold: f32) {
    let mut border = Vec::new();
    for side in 0..4 {
        for depth in 0..RIM + 2 {
            let line = (0..SIDE).map(|along| on_side(side, depth, along));
            let inked = line.clone().filter(|&id| ink[id] > threshold).count();
            if depth < RIM - 1 || inked >= SIDE - 5 {
                border.extend(line);
            }
        }
    }
    for id in border {
        ink[id] = 0.0;
    }
}
