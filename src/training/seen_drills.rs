//! Keeps a run of drills from showing one position twice.
//!
//! Some patterns come up most often in the same few small openings, so random deals alone would repeat themselves.

use super::cut::Symmetry;
use super::drill::Drill;
use crate::model::{Dealer, View};
use std::collections::BTreeSet;

/// Each further seed is drawn from this many.
const SEEDS: usize = 1 << 31;

/// The positions that a run has shown.
#[derive(Clone, Debug, Default)]
pub struct SeenDrills {
    shapes: BTreeSet<Shape>,
}

/// The number in each cell, or `None` where it is covered.
type Shape = Vec<Option<u8>>;

impl SeenDrills {
    /// Gives what `deal` makes of `seed`. If that has been seen, even turned or mirrored, it tries further seeds.
    pub fn deal_new(&mut self, seed: u64, deal: impl Fn(u64) -> Drill) -> Drill {
        let mut further_seeds = Dealer::new(seed);
        let mut drill = deal(seed);
        while !self.shapes.insert(shape_of(&drill.puzzle.view)) {
            drill = deal(further_seeds.below(SEEDS) as u64);
        }
        drill
    }
}

/// The least of a position's turned and mirrored forms stands for them all.
fn shape_of(view: &View) -> Shape {
    let grid = view.grid();
    let forms = Symmetry::all().map(|symmetry| {
        grid.points()
            .map(|cell| view.number(symmetry.apply(cell, grid)))
            .collect()
    });
    forms.min().expect("there are eight forms")
}
