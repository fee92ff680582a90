//! Grows a place where edges repeat into a whole grid.
//!
//! A cell of a board has an edge along each of its sides. The frame round the board has lines too, but they run only
//! one way. So each cell of a lattice gets a score for its sides, and the grid is the rectangle with the highest sum.
//! The lines are then fitted again to that rectangle, which makes them true for further, until it stops growing.

use super::edges::{Area, Edges};
use super::lattice::{Lattice, Lines};
use super::periods::{Seed, find_seeds};
use super::pixels::{Axis, Picture};
use std::ops::Range;

/// The fewest columns and rows of a grid.
const MIN_SIDE: usize = 3;
/// The most seeds that are grown, which bounds the time that a busy picture takes.
const MAX_SEEDS: usize = 48;
const MAX_ROUNDS: usize = 6;
/// The side of the block of cells on which a fit is tried.
const SAMPLE_SIDE: usize = 5;
/// The faintest step in colour that counts as the side of a cell.
const MIN_STEP: f32 = 2.5;

struct Found {
    lattice: Lattice,
    score: f32,
}

impl Found {
    fn holds_middle_of(&self, area: &Area) -> bool {
        let holds = |lines: Lines, span: &Range<usize>| {
            (lines.start..lines.end()).contains(&(span.start.midpoint(span.end) as f32))
        };
        holds(self.lattice.columns, &area.x) && holds(self.lattice.rows, &area.y)
    }

    /// Whether cells of `pitch` in `area` would only be this grid's cells again, or blocks of them.
    fn explains(&self, area: &Area, pitch: f32) -> bool {
        self.holds_middle_of(area) && is_multiple(pitch, self.lattice.columns.pitch)
    }

    /// Whether a seed is not worth growing. Bevels and digits make a board repeat at many pitches, but within a
    /// flawless grid the only one that could be better is one that divides its cells.
    fn rules_out(&self, seed: &Seed) -> bool {
        let is_flawless = self.score >= (0.9 * self.lattice.grid().cells() as f32).max(36.0);
        let divides_cells = is_multiple(self.lattice.columns.pitch, seed.pitch_x);
        self.explains(&seed.area, seed.pitch_x)
            || (is_flawless && !divides_cells && self.holds_middle_of(&seed.area))
    }
}

fn is_multiple(long: f32, short: f32) -> bool {
    let times = (long / short).round().max(1.0);
    (long - times * short).abs() < 1.0 + 0.03 * long
}

/// The grids in a picture, the one with the most cells first.
pub fn find_grids(picture: &Picture) -> Vec<Lattice> {
    let edges = Edges::of(picture);
    let mut found: Vec<Found> = Vec::new();
    let mut seeds_grown = 0;
    for seed in find_seeds(picture, &edges) {
        if found.iter().any(|grid| grid.rules_out(&seed)) {
            continue;
        }
        found.extend(grow(picture, &edges, seed, &found));
        seeds_grown += 1;
        if seeds_grown == MAX_SEEDS {
            break;
        }
    }
    found.sort_by(|a, b| b.score.total_cmp(&a.score));

    let mut distinct: Vec<Found> = Vec::new();
    for grid in found {
        if !is_known(&grid.lattice, &distinct) {
            distinct.push(grid);
        }
    }
    distinct.iter().map(|grid| grid.lattice).collect()
}

fn is_known(lattice: &Lattice, known: &[Found]) -> bool {
    known
        .iter()
        .any(|grid| grid.explains(&lattice.inner_area(), lattice.columns.pitch))
}

/// The grid that a seed is part of, unless it leads to one that is known already.
fn grow(picture: &Picture, edges: &Edges, seed: Seed, known: &[Found]) -> Option<Found> {
    let Seed {
        mut area,
        mut pitch_x,
        mut pitch_y,
        ..
    } = seed;
    let mut last: Option<Found> = None;
    for _ in 0..MAX_ROUNDS {
        let columns = Lines::fit(
            &edges.profile(&area, Axis::X),
            &area.x,
            pitch_x,
            picture.width,
        );
        let rows = Lines::fit(
            &edges.profile(&area, Axis::Y),
            &area.y,
            pitch_y,
            picture.height,
        );
        let wide = best_fit(picture, &area, columns, rows)?;
        let found = best_rectangle(&wide, &cell_scores(picture, &wide))?;
        if is_known(&found.lattice, known) {
            return None;
        }
        let has_settled = last.is_some_and(|last| last.lattice.grid() == found.lattice.grid());
        area = found.lattice.inner_area();
        pitch_x = wide.columns.pitch;
        pitch_y = wide.rows.pitch;
        last = Some(found);
        if has_settled {
            break;
        }
    }
    last
}

/// Of the ways that the lines may lie, the one that makes the best cells in the middle of `area`, if any makes cells.
fn best_fit(
    picture: &Picture,
    area: &Area,
    columns: [Lines; 3],
    rows: [Lines; 3],
) -> Option<Lattice> {
    let mut best = None;
    let mut best_score = -0.6;
    for columns in columns {
        for rows in rows {
            let sample = Lattice {
                columns: columns.around(&area.x, SAMPLE_SIDE),
                rows: rows.around(&area.y, SAMPLE_SIDE),
            };
            let scores = cell_scores(picture, &sample);
            let score = scores.iter().sum::<f32>() / scores.len() as f32;
            // The likelier way comes first, and only a clearly better one displaces it.
            if score > best_score {
                best_score = score + 0.1;
                best = Some(Lattice { columns, rows });
            }
            if best_score >= 1.0 {
                return best;
            }
        }
    }
    best
}

/// How much each cell of the lattice looks like a cell of a board, in reading order.
fn cell_scores(picture: &Picture, lattice: &Lattice) -> Vec<f32> {
    let upright = sides(picture, Axis::X, lattice.columns, lattice.rows);
    let level = sides(picture, Axis::Y, lattice.rows, lattice.columns);
    let score = |x: usize, y: usize| {
        let sides = [
            upright[x][y],
            upright[x + 1][y],
            level[y][x],
            level[y + 1][x],
        ];
        match sides.iter().filter(|&&is_drawn| is_drawn).count() {
            4 => 1.0,
            3 => 0.2,
            _ => -1.0,
        }
    };
    lattice
        .grid()
        .points()
        .map(|cell| score(cell.x, cell.y))
        .collect()
}

/// For each of `lines`, and each cell of `crossing` that it passes, whether it is drawn there.
fn sides(picture: &Picture, axis: Axis, lines: Lines, crossing: Lines) -> Vec<Vec<bool>> {
    let along = |line: usize| {
        let is_drawn = |cell: usize| {
            has_side(
                picture,
                axis,
                lines.at(line),
                crossing.at(cell),
                crossing.pitch,
            )
        };
        (0..crossing.cells).map(is_drawn).collect()
    };
    (0..=lines.cells).map(along).collect()
}

/// Whether an even edge runs near `position`, for the length of the cell that starts at `from` on the other axis.
pub fn has_side(picture: &Picture, axis: Axis, position: f32, from: f32, pitch: f32) -> bool {
    let is_at_rim = position.min(picture.length(axis) as f32 - position) < 0.15 * pitch;
    if is_at_rim {
        return true;
    }
    // The side is looked at in three stretches, each of four pixels, and all must show the same step.
    let stretches = [0.27, 0.5, 0.73].map(|share| (from + share * pitch) as isize);
    let colours =
        |position: isize| stretches.map(|middle| picture.sum_of_four(axis, position, middle));
    let reach = 0.1 * pitch + 1.0;
    let stride = (pitch / 64.0).ceil() as usize;
    let mut last = None;
    let mut last_but_one = None;
    for near in ((position - reach) as isize..=(position + reach) as isize).step_by(stride) {
        let here = colours(near);
        // A blurred edge takes two pixels to make its step.
        let is_step_from = |before: &Option<Stretches>| {
            before
                .as_ref()
                .is_some_and(|before| is_even_step(before, &here))
        };
        if is_step_from(&last) || is_step_from(&last_but_one) {
            return true;
        }
        last_but_one = last.replace(here);
    }
    false
}

/// For each of three stretches of a line, the sums of its four pixels' red, green and blue.
type Stretches = [[i32; 3]; 3];

fn is_even_step(before: &Stretches, after: &Stretches) -> bool {
    (0..3).any(|channel| {
        let step = |stretch: usize| after[stretch][channel] - before[stretch][channel];
        let low = step(0).min(step(1)).min(step(2));
        let high = step(0).max(step(1)).max(step(2));
        low.max(-high) as f32 - 0.3 * (high - low) as f32 >= 4.0 * MIN_STEP
    })
}

/// The rectangle of cells whose scores have the highest sum, by Kadane's method for each pair of rows.
fn best_rectangle(lattice: &Lattice, scores: &[f32]) -> Option<Found> {
    let grid = lattice.grid();
    let mut best = Found {
        lattice: *lattice,
        score: 0.0,
    };
    for top in 0..grid.height {
        let mut column_sums = vec![0.0; grid.width];
        for bottom in top..grid.height {
            let mut left = 0;
            let mut score = 0.0;
            for (right, sum) in column_sums.iter_mut().enumerate() {
                *sum += scores[bottom * grid.width + right];
                if score <= 0.0 {
                    left = right;
                    score = 0.0;
                }
                score += *sum;
                if score > best.score {
                    best.score = score;
                    best.lattice.columns = lattice.columns.part(left..right + 1);
                    best.lattice.rows = lattice.rows.part(top..bottom + 1);
                }
            }
        }
    }
    let size = best.lattice.grid();
    (best.score > 0.0 && size.width.min(size.height) >= MIN_SIDE).then_some(best)
}
