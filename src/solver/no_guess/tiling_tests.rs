//! Checks no-guess boards on the tilings other than the classic.

use super::bbbv::change_from_flip;
use super::deal_no_guess;
use super::tests::{assert_keeps_the_promise, bbbv, is_no_guess};
use crate::model::{Dealer, FirstClick, Layout, Level, Point, Spec, Tiling};
use crate::solver::tests::other_tilings;

fn spec_on(tiling: Tiling, width: usize, height: usize, mines: usize) -> Spec {
    let spec = Spec::new(width, height, mines).unwrap();
    spec.with_tiling(tiling).unwrap()
}

#[test]
fn a_level_on_any_tiling_is_the_first_no_guess_deal_of_its_seed() {
    for tiling in other_tilings() {
        for (level, seeds) in [
            (Level::Beginner, 8),
            (Level::Intermediate, 2),
            (Level::Expert, 1),
        ] {
            let spec = level.spec_on(tiling);
            for seed in 0..seeds {
                let click = spec.grid().point(seed as usize * 37 % spec.grid().cells());
                let mut dealer = Dealer::new(seed);
                let mut deals =
                    std::iter::repeat_with(|| dealer.deal(spec, FirstClick::Opening, click));
                let first = deals.find(|deal| is_no_guess(deal, click));
                assert_eq!(deal_no_guess(spec, click, seed).ok(), first);
            }
        }
    }
}

#[test]
fn dense_and_thin_boards_are_repaired_on_any_tiling() {
    for tiling in other_tilings() {
        for (width, height, mines) in [(20, 12, 84), (6, 40, 70), (41, 4, 30)] {
            let Ok(spec) = Spec::new(width, height, mines).unwrap().with_tiling(tiling) else {
                continue;
            };
            let click = Point::new(0, 1);
            let layout = deal_no_guess(spec, click, 1).unwrap();
            assert_keeps_the_promise(&layout, spec, click);
        }
    }
}

/// How far [`change_from_flip`] is from the truth, for each cell of a board in turn.
fn errors_in_3bv(spec: Spec) -> Vec<isize> {
    let grid = spec.grid();
    let before = Dealer::new(1).deal(spec, FirstClick::Any, Point::default());
    let bbbv_before = bbbv(&before);
    let error_at = |id: usize| {
        let mut mines = before.mines().to_vec();
        mines[id] = !mines[id];
        let truth = bbbv(&Layout::new(grid, mines).unwrap()) - bbbv_before;
        change_from_flip(grid, before.mines(), grid.point(id)) - truth
    };
    (0..grid.cells()).map(error_at).collect()
}

#[test]
fn the_change_in_3bv_is_exact_on_a_small_board_and_where_openings_are_small() {
    for tiling in other_tilings() {
        for spec in [spec_on(tiling, 8, 6, 4), spec_on(tiling, 20, 12, 84)] {
            assert!(
                errors_in_3bv(spec).iter().all(|&error| error == 0),
                "{spec}"
            );
        }
    }
}
