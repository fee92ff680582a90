//! Reads the mine counter of the classic look: digits of seven segments on a dark panel, above the board on the left.
//!
//! The panel is cut into as many digits as its width allows, and each segment's brightness is measured. Unlit segments
//! often show dimly, so lit and unlit are parted at the widest gap. Unless every digit is then a true one, there is no
//! answer: a wrong total of mines is worse than none.

use super::lattice::Lattice;
use super::pixels::Picture;
use super::regions::{Bounds, regions};
use crate::model::Grid;

/// The width of a digit for its height.
const DIGIT_ASPECT: f32 = 0.56;

/// The middle of a segment, as shares of the digit's width and height.
struct Segment {
    x: f32,
    y: f32,
    is_level: bool,
}

/// From the top, clockwise, and then the middle one.
const SEGMENTS: [Segment; 7] = [
    Segment {
        x: 0.5,
        y: 0.11,
        is_level: true,
    },
    Segment {
        x: 0.8,
        y: 0.29,
        is_level: false,
    },
    Segment {
        x: 0.8,
        y: 0.71,
        is_level: false,
    },
    Segment {
        x: 0.5,
        y: 0.89,
        is_level: true,
    },
    Segment {
        x: 0.2,
        y: 0.71,
        is_level: false,
    },
    Segment {
        x: 0.2,
        y: 0.29,
        is_level: false,
    },
    Segment {
        x: 0.5,
        y: 0.5,
        is_level: true,
    },
];

/// The character that some lit segments show. They are named by the letters from "a", in the order of [`SEGMENTS`].
fn character(lit: &str) -> Option<char> {
    match lit {
        "" => Some(' '),
        "g" => Some('-'),
        "abcdef" => Some('0'),
        "bc" => Some('1'),
        "abdeg" => Some('2'),
        "abcdg" => Some('3'),
        "bcfg" => Some('4'),
        "acdfg" => Some('5'),
        "acdefg" | "cdefg" => Some('6'),
        "abc" | "abcf" => Some('7'),
        "abcdefg" => Some('8'),
        "abcdfg" | "abcfg" => Some('9'),
        _ => None,
    }
}

/// The number on the counter, if one shows.
pub fn read(picture: &Picture, lattice: &Lattice) -> Option<i64> {
    let header = Header::above(picture, lattice);
    // In black and white the panel is white, and is found by the dark line along its top and left.
    header
        .read(is_led_panel, Polarity::Bright)
        .or_else(|| header.read(is_dark, Polarity::Dark))
}

fn is_led_panel([red, green, blue]: [u8; 3]) -> bool {
    blue < 48 || red / 2 > green.max(blue)
}

fn is_dark(pixel: [u8; 3]) -> bool {
    pixel.iter().all(|&value| value < 150)
}

/// How a lit segment shows.
#[derive(Clone, Copy)]
enum Polarity {
    Bright,
    Dark,
}

/// The pixels above the board, as far right as its middle. The clock is beyond that.
struct Header {
    grid: Grid,
    pixels: Vec<[u8; 3]>,
}

impl Header {
    fn above(picture: &Picture, lattice: &Lattice) -> Self {
        let Lattice { columns, rows } = *lattice;
        let left = (columns.start - 3.0 * columns.pitch) as usize;
        let right = columns.start.midpoint(columns.end()) as usize;
        let top = (rows.start - 6.0 * rows.pitch) as usize;
        let bottom = rows.start as usize;
        Self {
            grid: Grid::classic(right - left, bottom - top),
            pixels: (top..bottom)
                .flat_map(|y| &picture.row(y)[left..right])
                .copied()
                .collect(),
        }
    }

    /// The number on the leftmost panel that shows one.
    fn read(&self, is_panel: fn([u8; 3]) -> bool, polarity: Polarity) -> Option<i64> {
        let mut panels: Vec<Bounds> =
            regions(self.grid, |id| is_panel(self.pixels[id]), |_, _| true)
                .iter()
                .map(|region| Bounds::of(self.grid, region))
                .filter(|panel| self.could_be_counter(panel))
                .collect();
        panels.sort_by_key(|panel| panel.x.start);
        panels
            .iter()
            .find_map(|panel| self.read_panel(panel, polarity))
    }

    fn could_be_counter(&self, panel: &Bounds) -> bool {
        let aspect = panel.x.len() as f32 / panel.y.len() as f32;
        panel.y.len() >= 11 && (1.4..3.2).contains(&aspect) && panel.x.end < self.grid.width
    }

    /// Digits are not equally wide in every program, so the nearest count is tried, and then a lower one.
    fn read_panel(&self, panel: &Bounds, polarity: Polarity) -> Option<i64> {
        let room = panel.x.len() as f32 / panel.y.len() as f32 / DIGIT_ASPECT;
        let counts = [room.round(), room.floor()].map(|digits| (digits as usize).max(3));
        counts
            .into_iter()
            .find_map(|digits| self.read_digits(panel, digits, polarity))
    }

    fn read_digits(&self, panel: &Bounds, digits: usize, polarity: Polarity) -> Option<i64> {
        let glows: Vec<[f32; 7]> = (0..digits)
            .map(|digit| {
                SEGMENTS.map(|segment| self.glow(panel, digit, digits, &segment, polarity))
            })
            .collect();
        let threshold = widest_gap(glows.as_flattened())?;
        let shown = |glows: &[f32; 7]| {
            let lit = ('a'..).zip(glows).filter(|&(_, &glow)| glow > threshold);
            character(&lit.map(|(name, _)| name).collect::<String>())
        };
        let text: String = glows.iter().map(shown).collect::<Option<_>>()?;
        if text.ends_with(' ') {
            return None;
        }
        // A minus sign may stand apart from its number, or after a leading zero.
        let text = text.replace(' ', "");
        text.replace("0-", "-").parse().ok()
    }

    /// The brightness along a segment. It is the best of three lines side by side, as programs place segments
    /// differently.
    fn glow(
        &self,
        panel: &Bounds,
        digit: usize,
        digits: usize,
        segment: &Segment,
        polarity: Polarity,
    ) -> f32 {
        let width = panel.x.len() as f32 / digits as f32;
        let height = panel.y.len() as f32;
        let brightness = |along: f32, across: f32| {
            let (right, down) = if segment.is_level {
                (along, across)
            } else {
                (across, along)
            };
            let x = panel.x.start as f32 + (digit as f32 + segment.x) * width + right * height;
            let y = panel.y.start as f32 + segment.y * height + down * height;
            let [red, green, _] = self.pixels[y as usize * self.grid.width + x as usize];
            match polarity {
                Polarity::Bright => f32::from(red.max(green)),
                Polarity::Dark => f32::from(255 - red.max(green)),
            }
        };
        let line = |across: f32| {
            [-0.05, -0.02, 0.02, 0.05]
                .map(|along| brightness(along, across))
                .iter()
                .sum::<f32>()
                / 4.0
        };
        line(-0.03).max(line(0.0)).max(line(0.03))
    }
}

/// The middle of the widest gap among the brighter glows, if it is wide enough to part lit from unlit.
fn widest_gap(glows: &[f32]) -> Option<f32> {
    let mut sorted = glows.to_vec();
    sorted.sort_by(f32::total_cmp);
    let brightest = *sorted.last()?;
    let gaps = sorted.windows(2).filter(|pair| pair[1] > 0.6 * brightest);
    let widest = gaps.max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
    (widest[1] - widest[0] > 20.0).then_some(widest[0].midpoint(widest[1]))
}
