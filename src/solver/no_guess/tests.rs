use super::bbbv::change_from_flip;
use super::sealed::has_sealed_pair;
use super::*;
use crate::model::{Arena, FirstClick, Game, Level, Outcome};
use crate::solver::Odds;
use rayon::prelude::*;
use std::collections::BTreeMap;

fn spec(width: usize, height: usize, mines: usize) -> Spec {
    Spec::new(width, height, mines).unwrap()
}

/// The definition, with no short cuts: a real game, in which only cells of no risk are opened.
fn is_no_guess(layout: &Layout, click: Point) -> bool {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    let mut safe = vec![click];
    while !safe.is_empty() && game.outcome().is_none() {
        safe.into_iter().for_each(|cell| game.open(cell));
        safe = Odds::of(&game.view()).map_or(Vec::new(), |odds| odds.safe().collect());
    }
    game.outcome() == Some(Outcome::Won)
}

#[track_caller]
fn assert_keeps_the_promise(layout: &Layout, spec: Spec, click: Point) {
    assert_eq!(layout.spec(), spec);
    assert!(
        FirstClick::Opening
            .spared(spec, click)
            .iter()
            .all(|&id| !layout.mines()[id]),
        "{click}\n{layout}"
    );
    assert!(is_no_guess(layout, click), "{click}\n{layout}");
}

fn bbbv(layout: &Layout) -> isize {
    let (grid, mines) = (layout.grid(), layout.mines());
    let is_zero = |id: usize| grid.block(id).all(|id| !mines[id]);
    let (zeros, numbers): (Vec<_>, Vec<_>) = (0..grid.cells())
        .filter(|&id| !mines[id])
        .partition(|&id| is_zero(id));
    let (mut shown, mut clicks) = (vec![false; grid.cells()], 0);
    for id in zeros.into_iter().chain(numbers) {
        clicks += isize::from(!shown[id]);
        let mut flood = vec![id];
        while let Some(id) = flood.pop() {
            if !std::mem::replace(&mut shown[id], true) && is_zero(id) {
                flood.extend(grid.neighbours(id));
            }
        }
    }
    clicks
}

#[test]
fn a_standard_board_is_the_first_no_guess_deal_of_its_seed() {
    for (spec, seed) in Level::ALL
        .into_iter()
        .flat_map(|level| (0..40).map(move |seed| (level.spec(), seed)))
    {
        let click = spec.grid().point(seed as usize * 37 % spec.grid().cells());
        let mut dealer = Dealer::new(seed);
        let mut deals = std::iter::repeat_with(|| dealer.deal(spec, FirstClick::Opening, click));
        assert_eq!(
            deal_no_guess(spec, click, seed).ok(),
            deals.find(|deal| is_no_guess(deal, click))
        );
    }
}

#[test]
fn rejection_deals_every_no_guess_board_equally_often() {
    const EACH: usize = 40;
    let (spec, click) = (spec(4, 4, 3), Point::new(0, 0));
    let spared = FirstClick::Opening.spared(spec, click);
    let sets = (0..=u16::MAX)
        .filter(|set| set.count_ones() == 3 && spared.iter().all(|id| set >> id & 1 == 0));
    let layouts = sets.map(|set| {
        Layout::new(spec.grid(), (0..16).map(|id| set >> id & 1 == 1).collect()).unwrap()
    });
    let mut counts: BTreeMap<String, usize> = layouts
        .filter(|layout| is_no_guess(layout, click))
        .map(|layout| (layout.to_string(), 0))
        .collect();
    for seed in 0..(EACH * counts.len()) as u64 {
        *counts
            .get_mut(&deal_no_guess(spec, click, seed).unwrap().to_string())
            .unwrap() += 1;
    }
    let chi_squared = counts
        .values()
        .map(|count| count.abs_diff(EACH).pow(2))
        .sum::<usize>() as f64
        / EACH as f64;
    let freedom = (counts.len() - 1) as f64;
    assert!(counts.len() > 50 && counts.values().all(|&count| count > 0));
    assert!(
        chi_squared < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{chi_squared} on {freedom}"
    );
}

#[test]
fn any_size_density_and_click_ends_in_a_board_or_a_refusal() {
    const CALLS: u64 = 2000;
    let deal = |&seed: &u64| {
        let mut dice = Dealer::new(seed);
        let (width, height) = (1 + dice.below(8), 1 + dice.below(6));
        let most = dice.below(width * height);
        let spec = spec(width, height, if seed % 8 == 0 { most } else { most / 2 });
        let click = spec.grid().point(dice.below(width * height));
        let dealt = deal_no_guess(spec, click, seed);
        match &dealt {
            Ok(layout) => assert_keeps_the_promise(layout, spec, click),
            Err(refusal) => assert_eq!(*refusal, NoBoard::NotFound(spec)),
        }
        dealt.is_ok()
    };
    let boards = (0..CALLS).into_par_iter().filter(deal).count() as u64;
    assert!((CALLS * 3 / 4..CALLS).contains(&boards), "{boards}");
}

#[test]
fn large_dense_thin_and_empty_boards_are_found_and_repeat() {
    let sizes = [
        (100, 100, 2500),
        (30, 16, 200),
        (30, 16, 400),
        (9, 9, 72),
        (9, 9, 80),
        (60, 1, 9),
        (2, 60, 20),
    ];
    for (width, height, mines) in sizes.into_iter().chain([(1, 1, 0), (200, 200, 0)]) {
        let (spec, click) = (
            spec(width, height, mines),
            Point::new(width / 2, height / 2),
        );
        let layout = deal_no_guess(spec, click, 1).unwrap();
        assert_keeps_the_promise(&layout, spec, click);
        assert_eq!(deal_no_guess(spec, click, 1), Ok(layout));
    }
}

#[test]
fn repair_keeps_the_mean_3bv_near_to_an_ordinary_deals() {
    let (spec, click) = (spec(30, 16, 170), Point::new(15, 8));
    let ordinary: isize = (0..60)
        .map(|seed| bbbv(&Dealer::new(seed).deal(spec, FirstClick::Opening, click)))
        .sum();
    let repaired: isize = (0..60)
        .map(|seed| bbbv(&deal_no_guess(spec, click, seed).unwrap()))
        .sum();
    assert!(
        (repaired - ordinary).abs() < ordinary / 25,
        "{repaired} against {ordinary}"
    );
}

#[test]
fn the_change_in_3bv_is_exact_where_the_whole_board_is_in_reach() {
    let (spec, mut dealer) = (spec(5, 5, 3), Dealer::new(1));
    for id in (0..25).cycle().take(500) {
        let before = dealer.deal(spec, FirstClick::Any, Point::default());
        let mut mines = before.mines().to_vec();
        mines[id] = !mines[id];
        let change = bbbv(&Layout::new(spec.grid(), mines).unwrap()) - bbbv(&before);
        assert_eq!(
            change_from_flip(spec.grid(), before.mines(), spec.grid().point(id)),
            change
        );
    }
}

#[test]
fn a_sealed_pair_always_forces_a_guess() {
    let mut dealer = Dealer::new(1);
    let mut sealed = 0;
    for _ in 0..3000 {
        let (width, height) = (1 + dealer.below(6), 1 + dealer.below(6));
        let spec = spec(width, height, dealer.below(width * height));
        let click = spec.grid().point(dealer.below(width * height));
        let layout = dealer.deal(spec, FirstClick::Opening, click);
        if has_sealed_pair(&layout, click) {
            sealed += 1;
            assert!(!is_no_guess(&layout, click), "{click}\n{layout}");
        }
    }
    assert!(sealed > 300);
}

#[test]
fn a_cancelled_search_deals_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    for spec in [Level::Expert.spec(), spec(500, 500, 50_000)] {
        assert_eq!(
            deal_wish(Wish::plain(spec, Point::new(3, 3)), 1, &cancel),
            Err(NoBoard::NotFound(spec))
        );
    }
}

#[test]
fn a_first_click_off_the_board_is_refused() {
    assert_eq!(
        deal_no_guess(Level::Beginner.spec(), Point::new(8, 0), 1),
        Err(NoBoard::OffBoard)
    );
}
