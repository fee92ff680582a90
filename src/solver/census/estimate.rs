//! Odds for when the budget runs out: the most even ones that meet every number on average.

use super::chance::Chance;
use super::frontier::Frontier;
use super::totals::Interior;

const SWEEPS: usize = 40;
/// An estimate never looks like a certainty.
const LEAST_RISK: f64 = 1e-6;

/// A chance for each box, and one for the interior.
pub fn estimate(frontier: &Frontier, interior: Interior) -> (Vec<Chance>, Chance) {
    let mut boxes_of = vec![Vec::new(); frontier.numbers.len()];
    for (index, cell_box) in frontier.boxes.iter().enumerate() {
        cell_box.numbers().iter().for_each(|&number| boxes_of[number as usize].push(index));
    }
    // The interior is one more box, and the count of mines one more number that touches them all.
    let sizes: Vec<f64> = frontier
        .boxes
        .iter()
        .map(|cell_box| cell_box.cells.len())
        .chain([interior.cells])
        .map(|cells| cells as f64)
        .collect();
    let everything: Vec<usize> = (0..sizes.len()).collect();
    let mut odds = vec![1.0; sizes.len()];
    let risk = |odds: f64| (odds / (1.0 + odds)).clamp(LEAST_RISK, 1.0 - LEAST_RISK);
    for _ in 0..SWEEPS {
        let numbers =
            boxes_of.iter().zip(&frontier.numbers).map(|(boxes, number)| (boxes, f64::from(number.due)));
        for (boxes, due) in [(&everything, interior.mines_left as f64)].into_iter().chain(numbers) {
            let cells: f64 = boxes.iter().map(|&index| sizes[index]).sum();
            let expected: f64 = boxes.iter().map(|&index| sizes[index] * risk(odds[index])).sum();
            let correction = (due / expected * (cells - expected) / (cells - due)).clamp(0.01, 100.0);
            boxes.iter().for_each(|&index| odds[index] = (odds[index] * correction).clamp(1e-9, 1e9));
        }
    }
    let mut chances: Vec<Chance> = odds.into_iter().map(|odds| Chance::Risk(risk(odds))).collect();
    let interior = chances.pop().expect("the interior is last");
    (chances, interior)
}
