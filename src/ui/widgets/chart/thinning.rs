//! Picks the points that are worth drawing when a chart has far more points than pixels. The first,
//! the last, the lowest and the highest are always kept.

use super::axis::Span;

/// Up to this many dots are all drawn.
const FEW_DOTS: usize = 1000;
/// More dots than that are sorted into a grid, whose squares are about as large as a dot.
const GRID_COLUMNS: usize = 160;
const GRID_ROWS: usize = 40;

/// Returns the indices of the lowest point and of the highest, in that order. There must be at least one point.
pub(super) fn extremes(points: &[(f64, f64)]) -> [usize; 2] {
    let mut lowest = 0;
    let mut highest = 0;
    for (index, &(_, y)) in points.iter().enumerate() {
        if y < points[lowest].1 {
            lowest = index;
        } else if y > points[highest].1 {
            highest = index;
        }
    }
    [lowest, highest]
}

/// Reduces a line to about `most` points. It is cut into `most / 2` stretches, and the lowest and
/// the highest point of each are kept, so that no peak is lost.
pub fn thinned(points: &[(f64, f64)], most: usize) -> Vec<(f64, f64)> {
    if points.len() <= most {
        return points.to_vec();
    }
    let stretch_length = (2 * points.len()).div_ceil(most);
    let mut kept = vec![0, points.len() - 1];
    for (number, stretch) in points.chunks(stretch_length).enumerate() {
        kept.extend(extremes(stretch).map(|index| number * stretch_length + index));
    }
    kept.sort_unstable();
    kept.dedup();
    kept.into_iter().map(|index| points[index]).collect()
}

/// Leaves out the dots that would be drawn almost on top of an earlier one, by keeping only the
/// first dot in each square of a grid. The dots must be in order from left to right.
pub fn distinct(dots: &[(f64, f64)]) -> Vec<(f64, f64)> {
    if dots.len() <= FEW_DOTS {
        return dots.to_vec();
    }
    let last = dots.len() - 1;
    let [lowest, highest] = extremes(dots);
    let across = Span {
        low: dots[0].0,
        high: dots[last].0,
    };
    let up = Span {
        low: dots[lowest].1,
        high: dots[highest].1,
    };
    let mut is_taken = [[false; GRID_COLUMNS + 1]; GRID_ROWS + 1];
    let mut kept = Vec::new();
    for (index, &(x, y)) in dots.iter().enumerate() {
        let column = (across.share(x) * GRID_COLUMNS as f64) as usize;
        let row = (up.share(y) * GRID_ROWS as f64) as usize;
        let column = column.min(GRID_COLUMNS);
        let must_stay = [lowest, highest, last].contains(&index);
        if must_stay || !is_taken[row][column] {
            is_taken[row][column] = true;
            kept.push((x, y));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn the_ends_the_lowest_and_the_highest_are_never_thinned_out() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for count in [1, 2, 160, 161, 1001, 2361, 30_000] {
            let points: Vec<(f64, f64)> = (0..count)
                .map(|x| (x.into(), random.random_range(50.0..90.0)))
                .collect();
            let heights = |points: &[(f64, f64)]| Span::of(points.iter().map(|&(_, y)| y));
            for (kept, most) in [(thinned(&points, 160), 162), (distinct(&points), 7000)] {
                assert_eq!(heights(&kept), heights(&points));
                assert_eq!((kept.first(), kept.last()), (points.first(), points.last()));
                assert!(kept.is_sorted() && kept.len() <= most);
            }
        }
    }
}
