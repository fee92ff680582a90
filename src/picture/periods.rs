//! Finds the places where edges repeat at the same distance across and down, as they do on a board.
//!
//! Windows of several sizes slide over the picture. In each, the profile of the edges is compared with itself at every
//! shift that could be the size of a cell. Text and toolbars repeat one way only, so the worse way is what counts.

use super::edges::{Area, Edges};
use super::pixels::{Axis, Picture, dot};

/// The sides of the windows, in pixels. Each looks for cells from a ninth to a quarter of its side.
const WINDOWS: [usize; 5] = [96, 192, 384, 768, 1536];
/// The least correlation that counts as repeating.
const MIN_CORRELATION: f32 = 0.25;

/// A place that may be part of a board.
pub struct Seed {
    pub area: Area,
    /// The width of a cell, to the nearest pixel.
    pub pitch_x: f32,
    /// The height of a cell, to the nearest pixel.
    pub pitch_y: f32,
    strength: f32,
}

/// Every such place, the most promising first.
pub fn find_seeds(picture: &Picture, edges: &Edges) -> Vec<Seed> {
    let mut seeds = Vec::new();
    for side in WINDOWS {
        for top in window_starts(picture.height, side) {
            for left in window_starts(picture.width, side) {
                let area = Area {
                    x: left..picture.width.min(left + side),
                    y: top..picture.height.min(top + side),
                };
                seeds.extend(seeds_in(edges, &area, side));
            }
        }
    }
    seeds.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    seeds
}

/// Windows overlap by half, and the last one ends with the picture.
fn window_starts(length: usize, side: usize) -> impl Iterator<Item = usize> {
    let last = length.saturating_sub(side);
    (0..last).step_by(side / 2).chain([last])
}

fn seeds_in(edges: &Edges, area: &Area, side: usize) -> Vec<Seed> {
    let across = repeats(&edges.profile(area, Axis::X), side);
    if across.is_empty() {
        return Vec::new();
    }
    let mut seeds = Vec::new();
    for down in repeats(&edges.profile(area, Axis::Y), side) {
        // A picture may have been stretched a little.
        let slack = 1 + down.shift / 8;
        for across in across
            .iter()
            .filter(|across| across.shift.abs_diff(down.shift) <= slack)
        {
            seeds.push(Seed {
                area: area.clone(),
                pitch_x: across.shift as f32,
                pitch_y: down.shift as f32,
                strength: across.strength.min(down.strength),
            });
        }
    }
    seeds
}

/// A shift that lays a profile on itself better than the shifts beside it do.
struct Repeat {
    shift: usize,
    strength: f32,
}

fn repeats(profile: &[f32], side: usize) -> Vec<Repeat> {
    let shortest = side / 9;
    let longest = (side / 4).min(profile.len() / 3);
    if longest < shortest {
        return Vec::new();
    }
    // Blurring lets lines match although their distance is no whole number of pixels.
    let mut wave: Vec<f32> = profile
        .windows(3)
        .map(|near| (near[0] + 2.0 * near[1] + near[2]) / 4.0)
        .collect();
    let mean = wave.iter().sum::<f32>() / wave.len() as f32;
    for value in &mut wave {
        *value -= mean;
    }
    let covariance = |shift: usize| dot(&wave, &wave[shift..]) / (wave.len() - shift) as f32;
    let variance = covariance(0);
    if variance < 1e-4 {
        return Vec::new();
    }
    let correlations: Vec<f32> = (shortest - 1..=longest + 1)
        .map(|shift| covariance(shift) / variance)
        .collect();
    let mut found = Vec::new();
    for (shift, near) in (shortest..).zip(correlations.windows(3)) {
        if near[1] > near[0].max(near[2]).max(MIN_CORRELATION) {
            // The blocks of a JPEG repeat too, but faintly, so faint waves come last.
            let strength = near[1] * variance.sqrt().min(0.1);
            found.push(Repeat { shift, strength });
        }
    }
    found
}
