//! Picks the few cells that are worth the cost of looking ahead.

use super::dead::is_dead;
use super::position::Position;
use super::swap::Swap;
use super::threats::Threats;

/// A candidate's promise is at least this share of the greatest.
const LEAST_SHARE_OF_BEST: f64 = 0.9;
/// How many of the interior cells that lie beside the frontier are tried.
const MAX_NEAR_CELLS: usize = 8;
/// How much of the relief from 50/50s is counted.
const RELIEF_WEIGHT: f64 = 0.9;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub site: usize,
    /// The chance that the cell is not a mine.
    pub safety: f64,
    /// The safety plus the relief from 50/50s (see `threats.rs`). It is the most that the cell can score.
    pub promise: f64,
}

/// The cells that are not dead and whose promise is near the greatest, the most promising first.
/// Of the interior, only a sample is considered. `dead.rs` says what a dead cell is.
pub fn promising(position: &Position, threats: &Threats) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    let mut consider = |site: usize, risk: f64| {
        if !is_dead(&position.clues, site) {
            let safety = 1.0 - risk;
            let promise = safety + RELIEF_WEIGHT * threats.relief(site, risk);
            candidates.push(Candidate {
                site,
                safety,
                promise,
            });
        }
    };
    for (site, risk) in position.frontier() {
        consider(site, risk);
    }
    if let Some(risk) = position.interior_risk() {
        for site in sample_interior(position) {
            consider(site, risk);
        }
    }
    candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let cutoff = candidates
        .first()
        .map_or(0.0, |best| LEAST_SHARE_OF_BEST * best.promise);
    candidates.retain(|candidate| candidate.promise >= cutoff);
    candidates
}

/// The cells of a 50/50.
pub fn of_fifty_fifty(swap: &Swap) -> Vec<Candidate> {
    swap.cells()
        .map(|site| Candidate {
            site,
            safety: 0.5,
            promise: 0.5,
        })
        .collect()
}

/// An interior cell beside the frontier. These sort by their fields in turn, and the least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NearCell {
    interior_neighbours: usize,
    unknown_neighbours: usize,
    site: usize,
}

/// An interior cell away from the frontier. These sort in the same way.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FarCell {
    unknown_neighbours: usize,
    /// An opening from a nearer cell is likelier to reach the frontier.
    distance_squared: u64,
    site: usize,
}

/// Picks some cells of the interior. They are all equally safe, and those with few interior neighbours
/// tell the most. Cells away from the frontier differ so little that one stands for them all.
fn sample_interior(position: &Position) -> Vec<usize> {
    let clues = &position.clues;
    let grid = clues.spec().grid();
    let frontier_start = position
        .frontier()
        .next()
        .map(|(site, _)| clues.point(site))
        .unwrap_or_default();
    let mut is_frontier = vec![false; clues.site_count()];
    // For each site, how many cells of the frontier it touches.
    let mut frontier_neighbours = vec![0_u8; clues.site_count()];
    for (site, _) in position.frontier() {
        is_frontier[site] = true;
        for neighbour in clues.neighbours(site) {
            frontier_neighbours[neighbour] += 1;
        }
    }
    let mut near_cells = Vec::new();
    let mut best_far_cell: Option<FarCell> = None;
    for (site, unknown_neighbours) in clues.unknown_neighbour_counts().into_iter().enumerate() {
        if !position.is_unknown(site) || is_frontier[site] {
            continue;
        }
        let unknown_neighbours = usize::from(unknown_neighbours);
        if frontier_neighbours[site] > 0 {
            near_cells.push(NearCell {
                interior_neighbours: unknown_neighbours - usize::from(frontier_neighbours[site]),
                unknown_neighbours,
                site,
            });
            continue;
        }
        // Most cells fail this test, which saves working out their distance.
        let may_be_best =
            best_far_cell.is_none_or(|best| unknown_neighbours <= best.unknown_neighbours);
        if may_be_best && unknown_neighbours > 0 {
            let distance_squared = grid.distance_squared(clues.point(site), frontier_start);
            let cell = FarCell {
                unknown_neighbours,
                distance_squared,
                site,
            };
            if best_far_cell.is_none_or(|best| cell < best) {
                best_far_cell = Some(cell);
            }
        }
    }
    near_cells.sort_unstable();
    let mut sites = Vec::with_capacity(1 + MAX_NEAR_CELLS);
    if let Some(cell) = best_far_cell {
        sites.push(cell.site);
    }
    sites.extend(near_cells.iter().take(MAX_NEAR_CELLS).map(|cell| cell.site));
    sites
}
