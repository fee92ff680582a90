//! Estimates the odds when a position cannot be counted exactly.
//!
//! The method is iterative proportional fitting. Every cell starts with a risk of a half. Then, for
//! each number in turn, the odds of its cells are scaled until they hold its mines on average. A 1
//! with four cells, for example, brings each from 1/2 to 1/4. That upsets the numbers nearby, so the
//! sweep is repeated. The result is the most even set of risks that meets every number on average.

use super::chance::Chance;
use super::frontier::Frontier;
use super::unknowns::Unknowns;
use crate::model::Shape;

const MAX_SWEEPS: usize = 40;
/// The largest frontiers get fewer sweeps, so that all the sweeps together visit about this many boxes.
const MAX_VISITS: usize = 100_000_000;
/// An estimate stays this far from 0 and 1, so that it never looks like a certainty.
const LEAST_RISK: f64 = 1e-6;
/// One correction multiplies the odds by no less than the first of these, and no more than the second.
const LEAST_CORRECTION: f64 = 0.01;
const MOST_CORRECTION: f64 = 100.0;

pub struct Estimate {
    /// The chance for each cell of a box, in the order of the frontier's boxes.
    pub boxes: Vec<Chance>,
    pub interior: Chance,
}

struct BoxRisk {
    cells: f64,
    risk: f64,
}

/// The indices of the boxes that touch one number. They are so few that they need no allocation.
#[derive(Clone, Default)]
struct TouchingBoxes {
    indices: [u32; Shape::MOST_NEIGHBOURS],
    count: u32,
}

impl TouchingBoxes {
    fn iter(&self) -> impl Iterator<Item = usize> + Clone {
        self.indices[..self.count as usize]
            .iter()
            .map(|&index| index as usize)
    }
}

pub fn estimate(unknowns: &Unknowns) -> Estimate {
    let Unknowns { frontier, interior } = unknowns;
    let boxes_by_number = boxes_by_number(frontier);
    // The interior is treated as one more box, and the total of mines as a number that touches every box.
    let mut risks: Vec<BoxRisk> = frontier
        .boxes
        .iter()
        .map(|cell_box| cell_box.cells.len())
        .chain([interior.cells])
        .map(|cells| BoxRisk {
            cells: cells as f64,
            risk: 0.5,
        })
        .collect();
    let every_box = 0..risks.len();

    let visits_by_numbers: usize = boxes_by_number
        .iter()
        .map(|boxes| boxes.count as usize)
        .sum();
    let sweeps = MAX_SWEEPS.min(MAX_VISITS / (every_box.len() + visits_by_numbers));
    for _ in 0..sweeps {
        fit(&mut risks, every_box.clone(), interior.mines_left as f64);
        for (boxes, number) in boxes_by_number.iter().zip(&frontier.numbers) {
            fit(&mut risks, boxes.iter(), number.mines.into());
        }
    }
    let mut boxes: Vec<Chance> = risks
        .into_iter()
        .map(|cell_box| Chance::Risk(cell_box.risk))
        .collect();
    let interior = boxes.pop().expect("the interior is last");
    Estimate { boxes, interior }
}

fn boxes_by_number(frontier: &Frontier) -> Vec<TouchingBoxes> {
    let mut by_number = vec![TouchingBoxes::default(); frontier.numbers.len()];
    for (index, cell_box) in frontier.boxes.iter().enumerate() {
        for &number in cell_box.numbers() {
            let boxes = &mut by_number[number as usize];
            boxes.indices[boxes.count as usize] = index as u32;
            boxes.count += 1;
        }
    }
    by_number
}

/// Scales the odds (mine against safe) of some boxes, so that on average they hold about `mines` mines.
fn fit(risks: &mut [BoxRisk], boxes: impl Iterator<Item = usize> + Clone, mines: f64) {
    let mut cells = 0.0;
    let mut expected = 0.0;
    for index in boxes.clone() {
        cells += risks[index].cells;
        expected += risks[index].cells * risks[index].risk;
    }
    // This is the odds that are wanted, divided by the odds that the boxes have now.
    let correction = mines * (cells - expected) / (expected * (cells - mines));
    let correction = correction.clamp(LEAST_CORRECTION, MOST_CORRECTION);
    for index in boxes {
        let risk = risks[index].risk;
        let corrected = risk * correction / (1.0 - risk + risk * correction);
        risks[index].risk = corrected.clamp(LEAST_RISK, 1.0 - LEAST_RISK);
    }
}
