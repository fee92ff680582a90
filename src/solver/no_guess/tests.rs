//! Checks no-guess boards against the plain definition, by playing each as a real game.

use super::bbbv::change_from_flip;
use super::sealed_pair::has_sealed_pair;
use super::{NoBoard, Wish, deal_no_guess, deal_wish};
use crate::model::{Arena, Dealer, FirstClick, Game, Layout, Level, Outcome, Point, Spec};
use crate::solver::{Cancel, Odds};
use rayon::prelude::*;
use std::collections::BTreeMap;

fn spec(width: usize, height: usize, mines: usize) -> Spec {
    Spec::new(width, height, mines).unwrap()
}

/// Whether a real game is won by opening only the cells that have no risk.
pub fn is_no_guess(layout: &Layout, click: Point) -> bool {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    game.open(click);
    while game.outcome().is_none() {
        let safe: Vec<Point> = Odds::of(&game.view()).unwrap().safe().collect();
        if safe.is_empty() {
            return false;
        }
        for cell in safe {
            game.open(cell);
        }
    }
    game.outcome() == Some(Outcome::Won)
}

/// Asserts that a layout has the right size and mines, starts with an opening, and needs no guess.
#[track_caller]
pub fn assert_keeps_the_promise(layout: &Layout, spec: Spec, click: Point) {
    assert_eq!(layout.spec(), spec);
    for id in FirstClick::Opening.spared(spec, click) {
        assert!(!layout.mines()[id], "{click}\n{layout}");
    }
    assert!(is_no_guess(layout, click), "{click}\n{layout}");
}

/// Counts the clicks of a player who opens every zero first, and then every number that is still covered.
pub fn bbbv(layout: &Layout) -> isize {
    let grid = layout.grid();
    let mines = layout.mines();
    let is_zero = |id: usize| grid.block(id).all(|other| !mines[other]);
    let safe_cells = (0..grid.cells()).filter(|&id| !mines[id]);
    let (zeros, numbers): (Vec<_>, Vec<_>) = safe_cells.partition(|&id| is_zero(id));

    let mut is_open = vec![false; grid.cells()];
    let mut clicks = 0;
    for clicked in zeros.into_iter().chain(numbers) {
        if is_open[clicked] {
            continue;
        }
        clicks += 1;
        let mut flood = vec![clicked];
        while let Some(id) = flood.pop() {
            if !is_open[id] && is_zero(id) {
                flood.extend(grid.neighbours(id));
            }
            is_open[id] = true;
        }
    }
    clicks
}

#[test]
fn a_standard_board_is_the_first_no_guess_deal_of_its_seed() {
    for level in Level::ALL {
        let spec = level.spec();
        for seed in 0..40 {
            let click = spec.grid().point(seed as usize * 37 % spec.grid().cells());
            let mut dealer = Dealer::new(seed);
            let mut deals =
                std::iter::repeat_with(|| dealer.deal(spec, FirstClick::Opening, click));
            let first = deals.find(|deal| is_no_guess(deal, click));
            assert_eq!(deal_no_guess(spec, click, seed).ok(), first);
        }
    }
}

#[test]
fn rejection_deals_every_no_guess_board_equally_often() {
    const DEALS_PER_BOARD: usize = 40;
    let spec = spec(4, 4, 3);
    let click = Point::new(0, 0);
    let spared = FirstClick::Opening.spared(spec, click);

    let mut times_dealt: BTreeMap<String, usize> = BTreeMap::new();
    for bits in (0..=u16::MAX).filter(|bits| bits.count_ones() == 3) {
        let mines: Vec<bool> = (0..16).map(|id| bits & (1 << id) != 0).collect();
        let has_an_opening = spared.iter().all(|&id| !mines[id]);
        let layout = Layout::new(spec.grid(), mines).unwrap();
        if has_an_opening && is_no_guess(&layout, click) {
            times_dealt.insert(layout.to_string(), 0);
        }
    }
    for seed in 0..(DEALS_PER_BOARD * times_dealt.len()) as u64 {
        let layout = deal_no_guess(spec, click, seed).unwrap();
        *times_dealt.get_mut(&layout.to_string()).unwrap() += 1;
    }
    assert!(times_dealt.len() > 50);
    assert!(times_dealt.values().all(|&times| times > 0));

    let squared_errors: usize = times_dealt
        .values()
        .map(|times| times.abs_diff(DEALS_PER_BOARD).pow(2))
        .sum();
    let chi_squared = squared_errors as f64 / DEALS_PER_BOARD as f64;
    let freedom = (times_dealt.len() - 1) as f64;
    let standard_deviation = (2.0 * freedom).sqrt();
    assert!(
        chi_squared < freedom + 4.0 * standard_deviation,
        "{chi_squared} on {freedom}"
    );
}

/// Asks for a small board of random size and density, checks the answer, and says whether it was a board.
fn check_a_random_request(seed: u64) -> bool {
    let mut dice = Dealer::new(seed);
    let width = 1 + dice.below(8);
    let height = 1 + dice.below(6);
    let mut mines = dice.below(width * height);
    // Only one request in eight may be more than half full, as a refusal takes long.
    if !seed.is_multiple_of(8) {
        mines /= 2;
    }
    let spec = spec(width, height, mines);
    let click = spec.grid().point(dice.below(width * height));
    let dealt = deal_no_guess(spec, click, seed);
    match &dealt {
        Ok(layout) => assert_keeps_the_promise(layout, spec, click),
        Err(refusal) => assert_eq!(*refusal, NoBoard::NotFound(spec)),
    }
    dealt.is_ok()
}

#[test]
fn any_size_density_and_click_ends_in_a_board_or_a_refusal() {
    const REQUESTS: u64 = 2000;
    let seeds = (0..REQUESTS).into_par_iter();
    let boards = seeds.filter(|&seed| check_a_random_request(seed)).count() as u64;
    assert!((REQUESTS * 3 / 4..REQUESTS).contains(&boards), "{boards}");
}

#[test]
fn large_dense_thin_and_empty_boards_are_found_and_repeat() {
    let specs = [
        spec(100, 100, 2500),
        spec(30, 16, 200),
        spec(30, 16, 400),
        spec(9, 9, 72),
        spec(9, 9, 80),
        spec(60, 1, 9),
        spec(2, 60, 20),
        spec(1, 1, 0),
        spec(200, 200, 0),
    ];
    for spec in specs {
        let click = Point::new(spec.width() / 2, spec.height() / 2);
        let layout = deal_no_guess(spec, click, 1).unwrap();
        assert_keeps_the_promise(&layout, spec, click);
        assert_eq!(deal_no_guess(spec, click, 1), Ok(layout));
    }
}

#[test]
fn repair_keeps_the_mean_3bv_near_to_an_ordinary_deals() {
    let spec = spec(30, 16, 170);
    let click = Point::new(15, 8);
    let mut ordinary = 0;
    let mut repaired = 0;
    for seed in 0..60 {
        ordinary += bbbv(&Dealer::new(seed).deal(spec, FirstClick::Opening, click));
        repaired += bbbv(&deal_no_guess(spec, click, seed).unwrap());
    }
    assert!(
        (repaired - ordinary).abs() < ordinary / 25,
        "{repaired} against {ordinary}"
    );
}

#[test]
fn the_change_in_3bv_is_exact_where_the_whole_board_is_in_reach() {
    let spec = spec(5, 5, 3);
    let grid = spec.grid();
    let mut dealer = Dealer::new(1);
    for id in (0..grid.cells()).cycle().take(500) {
        let before = dealer.deal(spec, FirstClick::Any, Point::default());
        let mut mines = before.mines().to_vec();
        mines[id] = !mines[id];
        let after = Layout::new(grid, mines).unwrap();
        assert_eq!(
            change_from_flip(grid, before.mines(), grid.point(id)),
            bbbv(&after) - bbbv(&before)
        );
    }
}

#[test]
fn a_sealed_pair_always_forces_a_guess() {
    let mut dealer = Dealer::new(1);
    let mut sealed_layouts = 0;
    for _ in 0..3000 {
        let width = 1 + dealer.below(6);
        let height = 1 + dealer.below(6);
        let spec = spec(width, height, dealer.below(width * height));
        let click = spec.grid().point(dealer.below(width * height));
        let layout = dealer.deal(spec, FirstClick::Opening, click);
        if has_sealed_pair(&layout, click) {
            sealed_layouts += 1;
            assert!(!is_no_guess(&layout, click), "{click}\n{layout}");
        }
    }
    assert!(sealed_layouts > 300);
}

#[test]
fn a_cancelled_search_deals_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    for spec in [Level::Expert.spec(), spec(500, 500, 50_000)] {
        let wish = Wish::plain(spec, Point::new(3, 3));
        assert_eq!(deal_wish(wish, 1, &cancel), Err(NoBoard::NotFound(spec)));
    }
}

#[test]
fn a_first_click_off_the_board_is_refused() {
    let dealt = deal_no_guess(Level::Beginner.spec(), Point::new(8, 0), 1);
    assert_eq!(dealt, Err(NoBoard::OffBoard));
}
