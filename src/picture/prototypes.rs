//! The shapes that a glyph can have, and how like each of them it is.
//!
//! `assets/shapes.txt` gives each symbol in several styles, as strokes of a pen. They are drawn here with thin and
//! thick pens, and described just as the glyphs of a picture are.

use super::regions::Bounds;
use super::shape::Shape;
use crate::model::Grid;
use std::sync::LazyLock;

const CANVAS: Grid = Grid::classic(26, 26);
/// The samples of the canvas for each unit of a stroke.
const SCALE: f32 = 2.25;
const MARGIN: f32 = 4.0;
/// Half the widths of the pens, in samples.
const PENS: [f32; 3] = [1.0, 1.9, 2.9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A ring is the digit 0.
    Digit(u8),
    Flag,
    Question,
    Mine,
    /// A flag that the end of the game showed to be wrong.
    Cross,
}

/// A symbol that a glyph may be.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub symbol: Symbol,
    /// About 0.9 for a good match, and under 0.7 for a poor one.
    pub score: f32,
}

struct Prototype {
    symbol: Symbol,
    shape: Shape,
}

static PROTOTYPES: LazyLock<Vec<Prototype>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/shapes.txt").lines();
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .flat_map(draw)
        .collect()
});

/// Every symbol with the likeness of its best prototype, the best first.
pub fn candidates(shape: &Shape) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for prototype in PROTOTYPES.iter() {
        let symbol = prototype.symbol;
        let score = shape.likeness(&prototype.shape);
        match candidates
            .iter_mut()
            .find(|candidate| candidate.symbol == symbol)
        {
            Some(candidate) => candidate.score = candidate.score.max(score),
            None => candidates.push(Candidate { symbol, score }),
        }
    }
    rank(&mut candidates);
    candidates
}

/// Puts the best first.
pub fn rank(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
}

/// One line of the file, drawn with each pen.
fn draw(line: &str) -> [Prototype; PENS.len()] {
    let (name, strokes) = line.split_once(' ').expect("a shape has strokes");
    let symbol = match name {
        "ring" => Symbol::Digit(0),
        "flag" => Symbol::Flag,
        "question" => Symbol::Question,
        "mine" => Symbol::Mine,
        "cross" => Symbol::Cross,

        digit => Symbol::Digit(digit.parse().expect("a shape has a known name")),
    };
    let strokes: Vec<Stroke> = strokes.split('|').map(Stroke::parse).collect();
    let distance = |x: usize, y: usize| {
        let spot = Spot {
            x: x as f32 + 0.5,
            y: y as f32 + 0.5,
        };
        strokes
            .iter()
            .map(|stroke| stroke.distance(spot))
            .fold(f32::MAX, f32::min)
    };
    let distances: Vec<f32> = CANVAS.points().map(|at| distance(at.x, at.y)).collect();
    PENS.map(|pen| {
        let cover: Vec<f32> = distances
            .iter()
            .map(|distance| (0.5 + (pen - distance) / 1.5).clamp(0.0, 1.0))
            .collect();
        let inked: Vec<usize> = (0..cover.len()).filter(|&id| cover[id] > 0.4).collect();
        let shape = Shape::of(CANVAS, &cover, &Bounds::of(CANVAS, &inked));
        Prototype { symbol, shape }
    })
}

#[derive(Clone, Copy)]
struct Spot {
    x: f32,
    y: f32,
}

struct Stroke {
    /// The ends of each straight piece.
    pieces: Vec<[Spot; 2]>,
    is_filled: bool,
}

impl Stroke {
    fn parse(text: &str) -> Self {
        let is_filled = text.contains("fill");
        let place = |digit: u8| MARGIN + SCALE * f32::from(digit - b'0');
        let words = text
            .split_whitespace()
            .filter(|&word| word != "fill")
            .map(str::as_bytes);
        let mut spots: Vec<Spot> = words
            .map(|word| Spot {
                x: place(word[0]),
                y: place(word[1]),
            })
            .collect();
        if is_filled || spots.len() == 1 {
            spots.push(spots[0]);
        }
        let pieces = spots.windows(2).map(|ends| [ends[0], ends[1]]).collect();
        Self { pieces, is_filled }
    }

    /// How far `spot` is from the middle of the pen. Inside a filled shape it is less than 0.
    fn distance(&self, spot: Spot) -> f32 {
        let mut nearest_squared = f32::MAX;
        let mut is_inside = false;
        for [from, to] in &self.pieces {
            let run = to.x - from.x;
            let rise = to.y - from.y;
            let x = spot.x - from.x;
            let y = spot.y - from.y;
            let share =
                ((x * run + y * rise) / (run * run + rise * rise).max(1e-6)).clamp(0.0, 1.0);
            nearest_squared =
                nearest_squared.min((x - share * run).powi(2) + (y - share * rise).powi(2));
            // A ray from a spot inside crosses the outline an odd number of times.
            if (from.y > spot.y) != (to.y > spot.y) && x < y / rise * run {
                is_inside = !is_inside;
            }
        }
        if self.is_filled && is_inside {
            -nearest_squared.sqrt()
        } else {
            nearest_squared.sqrt()
        }
    }
}
