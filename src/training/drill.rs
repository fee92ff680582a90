//! Positions from real play, each rated by its proof.

use super::puzzle::{Goal, Puzzle};
use crate::model::{Dealer, FirstClick, Layout, Point, Spec, Tile, View};
use crate::solver::{Budget, Known, LogicNeeded, Odds, Pattern, Proof, positions_needing, prove};

/// Beginner's size, so that its window need not change.
pub const SIDE: usize = 8;
/// More safe cells than this are a chore.
const MOST_ANSWERS: usize = 7;
/// In the order of [`Pattern::PROVED`].
const RATINGS: [i32; 10] = [600, 900, 1050, 1100, 1150, 1250, 1400, 1550, 1750, 1500];

#[derive(Clone, Debug)]
pub struct Drill {
    pub puzzle: Puzzle,
    /// Of the answer that it is about.
    pub proof: Proof,
    pub rating: i32,
}

impl Drill {
    pub fn with(puzzle: Puzzle, proof: Proof) -> Self {
        let (step, over) = (proof.hardest(), |count: usize, free: usize| {
            count.saturating_sub(free).min(8) as i32
        });
        let rating = RATINGS[step.pattern as usize]
            + 60 * i32::from(step.is_reduced())
            + 25 * over(proof.steps.len(), 1)
            + 40 * over(step.numbers.len(), 4)
            + 15 * over(puzzle.answers().len(), 1);
        Self {
            puzzle,
            proof,
            rating,
        }
    }

    /// Plays games until one comes to a position that takes this pattern, and nothing harder.
    pub fn dealt(pattern: Pattern, seed: u64) -> Self {
        let mut dice = Dealer::new(seed);
        loop {
            let spec = Spec::new(SIDE, SIDE, 10 + dice.below(6)).expect("the mines fit");
            let start = spec.grid().point(dice.below(SIDE * SIDE));
            let layout = dice.deal(spec, FirstClick::Opening, start);
            let wanted = match pattern {
                Pattern::Single => LogicNeeded::None,
                _ if pattern < Pattern::Corner => LogicNeeded::TwoNumbers,
                _ => LogicNeeded::More,
            };
            let mut positions = positions_needing(spec, start, wanted, |cell| layout.number(cell));
            // The first moves of a game are all alike.
            let skipped = if wanted == LogicNeeded::None {
                dice.below(4)
            } else {
                0
            };
            if let Some(drill) = positions
                .drain(..)
                .skip(skipped)
                .find_map(|view| Self::taking(pattern, &layout, &view))
            {
                return drill;
            }
        }
    }

    fn taking(pattern: Pattern, layout: &Layout, view: &View) -> Option<Self> {
        let odds = Odds::of(view).ok()?;
        let (safe, known): (Vec<Point>, _) = (
            odds.safe().take(MOST_ANSWERS + 1).collect(),
            Known::of(view, &odds),
        );
        let proof_of =
            |cells: &[Point]| prove(&known, cells, false, cells[0], &mut Budget::default());
        (1..=MOST_ANSWERS).contains(&safe.len()).then_some(())?;
        let proof = proof_of(&safe).filter(|proof| proof.pattern() == pattern)?;
        let is_no_harder = |cell| proof_of(cell).is_some_and(|other| other.pattern() <= pattern);
        let tile = |cell| view.tile(cell).unwrap_or(Tile::Covered);
        safe.chunks(1)
            .all(is_no_harder)
            .then(|| Self::with(Puzzle::new(layout.clone(), tile, Goal::Open), proof))
    }

    /// One of the four patterns that are nearest to a player's rating.
    pub fn suiting(rating: i32, seed: u64) -> Self {
        let mut patterns = Pattern::PROVED;
        patterns.sort_by_key(|&pattern| (RATINGS[pattern as usize] + 50).abs_diff(rating));
        Self::dealt(patterns[Dealer::new(!seed).below(4)], seed)
    }
}
