//! Learns which blank cells are covered and which are open.
//!
//! No colour or bevel means "covered" in every program. But an open blank never touches a covered cell, so blanks come
//! in regions that are all one or all the other. Pairs of the board's own backgrounds are tried as the open one and the
//! covered one, and each region goes to the nearer of the two. The pair that wins is the one that fits the regions
//! closely, has the numbers on its open background and the flags on its covered one, and breaks the fewest rules.

use super::cell::{Background, Cell};
use super::logic::Logic;
use super::regions::regions;
use crate::model::{Grid, Tile};
use std::cmp::Reverse;

/// Neighbouring blanks are of one region if they look this much alike. It allows for a checkerboard or a gradient.
pub const SAME_REGION: f32 = 16.0;
/// How many of the regions' backgrounds are tried.
const MAX_TRIED: usize = 6;
/// The cost of a number that cannot be right, in the units of a distance between backgrounds.
const CLASH_COST: f32 = 60.0;
/// The cost of taking what looks like a digit for a flag, because it stands on the covered background.
const MISREAD_COST: f32 = 15.0;
/// How many blank regions the numbers' background counts for, and likewise the flags'.
const GLYPH_WEIGHT: f32 = 2.0;

/// The two backgrounds of a board.
#[derive(Clone, Copy, Debug)]
pub struct Covers {
    pub open: Background,
    pub covered: Background,
}

/// Blank cells that touch and look alike.
pub struct Region {
    pub cells: Vec<usize>,
    pub background: Background,
}

/// The regions of the cells that have no glyph, the largest first.
pub fn blank_regions(grid: Grid, cells: &[Cell], is_blank: &[bool]) -> Vec<Region> {
    let look_alike =
        |a: usize, b: usize| cells[a].background.distance(&cells[b].background) < SAME_REGION;
    let mut found = regions(grid, |id| is_blank[id], look_alike);
    found.sort_by_key(|ids| Reverse(ids.len()));
    let describe = |ids: Vec<usize>| {
        let background = Background::typical(cells, &ids)?;
        Some(Region {
            cells: ids,
            background,
        })
    };
    found.into_iter().filter_map(describe).collect()
}

impl Covers {
    /// `tiles` has the glyphs as they have been read so far. There is no answer if the board has no numbers, or nothing
    /// but numbers.
    pub fn learn(cells: &[Cell], tiles: &[Tile], blanks: &[Region], logic: &Logic) -> Option<Self> {
        let behind = |is_wanted: fn(Tile) -> bool| {
            let ids: Vec<usize> = (0..tiles.len())
                .filter(|&id| is_wanted(tiles[id]))
                .collect();
            Background::typical(cells, &ids)
        };
        let numbers = behind(|tile| matches!(tile, Tile::Open(1..)))?;
        let flags = behind(|tile| matches!(tile, Tile::Flagged | Tile::Questioned));
        let number_count = tiles
            .iter()
            .filter(|tile| matches!(tile, Tile::Open(1..)))
            .count();
        let tried = distinct_backgrounds(blanks);

        let mut best = None;
        let mut least_cost = f32::MAX;
        for &open in tried.iter().chain([&numbers]) {
            for &covered in tried.iter().chain(&flags) {
                let covers = Self { open, covered };
                let mut tiles = tiles.to_vec();
                let misread = covers.flag_covered_numbers(cells, &mut tiles);
                if misread * 2 > number_count {
                    continue;
                }
                covers.fill(blanks, &mut tiles);
                let numbers_misfit = numbers.distance(&open);
                let flags_misfit = flags.map_or(0.0, |flags| flags.distance(&covered));
                let cost = blanks
                    .iter()
                    .map(|region| covers.misfit(region))
                    .sum::<f32>()
                    + GLYPH_WEIGHT * (numbers_misfit + flags_misfit)
                    + MISREAD_COST * misread as f32
                    + CLASH_COST * logic.clashes(&tiles).len() as f32;
                if cost < least_cost {
                    least_cost = cost;
                    best = Some(covers);
                }
            }
        }
        best
    }

    /// No number stands on a covered cell, so one that seems to is a flag of an odd shape. Returns how many there are.
    fn flag_covered_numbers(&self, cells: &[Cell], tiles: &mut [Tile]) -> usize {
        let mut count = 0;
        for (tile, cell) in tiles.iter_mut().zip(cells) {
            if matches!(tile, Tile::Open(1..)) && self.coveredness(&cell.background) > 0.6 {
                *tile = Tile::Flagged;
                count += 1;
            }
        }
        count
    }

    /// From 0 for the open background to 1 for the covered one. It is near a half for one that is like neither.
    pub fn coveredness(&self, background: &Background) -> f32 {
        let from_open = background.distance(&self.open);
        let from_covered = background.distance(&self.covered);
        (from_open + 0.01) / (from_open + from_covered + 0.02)
    }

    pub fn is_covered(&self, background: &Background) -> bool {
        self.coveredness(background) >= 0.5
    }

    /// Whether a background is the covered one, and not a third colour that is just nearer to it than to the open one.
    pub fn is_plainly_covered(&self, background: &Background) -> bool {
        self.is_covered(background) && self.is_lit(background)
    }

    /// Whether a background could be the covered one under a highlight, which hardly changes its hue.
    pub fn is_lit(&self, background: &Background) -> bool {
        background.hue_distance(&self.covered) < SAME_REGION && !self.is_strange(background)
    }

    /// Whether a background is further from both than they are from each other, and by more than a highlight would be.
    pub fn is_strange(&self, background: &Background) -> bool {
        let nearest = background
            .distance(&self.open)
            .min(background.distance(&self.covered));
        nearest > self.open.distance(&self.covered).max(60.0)
    }

    /// Sets the tiles of the blank regions.
    pub fn fill(&self, blanks: &[Region], tiles: &mut [Tile]) {
        for region in blanks {
            let is_open = !self.is_covered(&region.background);
            for &id in &region.cells {
                tiles[id] = if is_open {
                    Tile::Open(0)
                } else {
                    Tile::Covered
                };
            }
        }
    }

    fn misfit(&self, region: &Region) -> f32 {
        let distance = region
            .background
            .distance(&self.open)
            .min(region.background.distance(&self.covered));
        distance * (region.cells.len() as f32).sqrt()
    }
}

fn distinct_backgrounds(blanks: &[Region]) -> Vec<Background> {
    let mut distinct: Vec<Background> = Vec::new();
    for region in blanks {
        let is_new = distinct
            .iter()
            .all(|seen| seen.distance(&region.background) > SAME_REGION / 2.0);
        if is_new && distinct.len() < MAX_TRIED {
            distinct.push(region.background);
        }
    }
    distinct
}
