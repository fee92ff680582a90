//! Odds for when the budget runs out: the most even ones that meet every number on average.

use super::chance::Chance;
use super::frontier::Frontier;
use super::totals::Interior;

const MOST_SWEEPS: usize = 40;
/// The largest frontiers get fewer sweeps, so that all together visit about this many boxes.
const VISITS: usize = 100_000_000;
/// An estimate never looks like a certainty.
const LEAST_RISK: f64 = 1e-6;

/// A box's cells, and the risk of each.
type Share = (f64, f64);

/// Scales the odds of some boxes so that they hold about `due` mines.
fn fit(shares: &mut [Share], boxes: impl Iterator<Item = usize> + Clone, due: f64) {
    let sum = |(cells, mines): Share, index: usize| {
        (
            cells + shares[index].0,
            mines + shares[index].0 * shares[index].1,
        )
    };
    let (cells, expected) = boxes.clone().fold((0.0, 0.0), sum);
    let correction = (due * (cells - expected) / (expected * (cells - due))).clamp(0.01, 100.0);
    for index in boxes {
        let risk = &mut shares[index].1;
        *risk = (*risk * correction / (1.0 - *risk + *risk * correction))
            .clamp(LEAST_RISK, 1.0 - LEAST_RISK);
    }
}

/// A chance for each box, and one for the interior.
pub fn estimate(frontier: &Frontier, interior: Interior) -> (Vec<Chance>, Chance) {
    let mut boxes_of = vec![([0; 8], 0); frontier.numbers.len()];
    for (index, cell_box) in (0_u32..).zip(&frontier.boxes) {
        for &number in cell_box.numbers() {
            let (boxes, count) = &mut boxes_of[number as usize];
            boxes[std::mem::replace(count, *count + 1) as usize] = index;
        }
    }
    // The interior is one more box, and the count of mines one more number that touches them all.
    let sizes = frontier
        .boxes
        .iter()
        .map(|cell_box| cell_box.cells.len())
        .chain([interior.cells]);
    let mut shares: Vec<Share> = sizes.map(|cells| (cells as f64, 0.5)).collect();
    let visits = shares.len()
        + boxes_of
            .iter()
            .map(|&(_, count): &(_, u32)| count as usize)
            .sum::<usize>();
    for _ in 0..MOST_SWEEPS.min(VISITS / visits) {
        fit(
            &mut shares,
            0..=frontier.boxes.len(),
            interior.mines_left as f64,
        );
        for ((boxes, count), number) in boxes_of.iter().zip(&frontier.numbers) {
            fit(
                &mut shares,
                boxes[..*count as usize].iter().map(|&index| index as usize),
                number.due.into(),
            );
        }
    }
    let mut chances: Vec<Chance> = shares
        .into_iter()
        .map(|(_, risk)| Chance::Risk(risk))
        .collect();
    let interior = chances.pop().expect("the interior is last");
    (chances, interior)
}
