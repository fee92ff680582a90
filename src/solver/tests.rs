//! The odds against brute force. Its helpers serve the solver's other tests too.

use super::census::Census;
use super::clues::Clues;
use super::*;
use crate::model::{Dealer, FirstClick, Layout, Point, Spec, Tile, View};

/// What shows when the safe cells that `is_open` picks are open.
pub fn view_of(layout: &Layout, mut is_open: impl FnMut(usize) -> bool) -> View {
    let (grid, mines) = (layout.grid(), layout.mines());
    let number = |id| grid.neighbours(id).filter(|&other| mines[other]).count() as u8;
    let tile = |id: usize| {
        if !mines[id] && is_open(id) {
            Tile::Open(number(id))
        } else {
            Tile::Covered
        }
    };
    View::new(layout.spec(), (0..grid.cells()).map(tile).collect())
}

/// A small position with cells open at random, and few enough hidden for [`layouts`].
pub fn small_position(seed: u64) -> View {
    let mut dice = Dealer::new(seed);
    loop {
        let (width, height) = (1 + dice.below(7), 1 + dice.below(5));
        let spec = Spec::new(width, height, dice.below(width * height) / 2).unwrap();
        let layout = dice.deal(spec, FirstClick::Any, Point::default());
        let share = dice.below(8);
        let view = view_of(&layout, |_| dice.below(10) < share);
        if view.tiles().iter().filter(|tile| tile.is_hidden()).count() <= 16 {
            return view;
        }
    }
}

/// Every layout that fits, as a bit for each cell's id.
pub fn layouts(view: &View) -> Vec<u64> {
    let grid = view.grid();
    let set = |ids: &mut dyn Iterator<Item = usize>| ids.fold(0_u64, |set, id| set | 1 << id);
    let hidden = set(&mut (0..grid.cells()).filter(|&id| view.tiles()[id].is_hidden()));
    let number = |(id, tile): (usize, &Tile)| match *tile {
        Tile::Open(number) => Some((set(&mut grid.neighbours(id)), u32::from(number))),
        _ => None,
    };
    let mut demands = vec![(hidden, view.spec().mines() as u32)];
    demands.extend(view.tiles().iter().enumerate().filter_map(number));
    let subsets = std::iter::successors(Some(hidden), |&subset| {
        (subset != 0).then(|| (subset - 1) & hidden)
    });
    subsets
        .filter(|mines| {
            demands
                .iter()
                .all(|&(cells, due)| (mines & cells).count_ones() == due)
        })
        .collect()
}

fn assert_matches_brute_force(view: &View) {
    let layouts = layouts(view);
    let Ok(odds) = Odds::of(view) else {
        return assert!(layouts.is_empty(), "{view}");
    };
    assert!(odds.is_exact() && !layouts.is_empty(), "{view}");
    for (id, tile) in view.tiles().iter().enumerate() {
        let truth = layouts
            .iter()
            .filter(|&&mines| mines >> id & 1 == 1)
            .count() as f64
            / layouts.len() as f64;
        let risk = odds.risk(view.grid().point(id));
        assert_eq!(risk.is_some(), tile.is_hidden());
        let agrees = |risk: f64| {
            (risk - truth).abs() < 1e-12
                && (risk == 0.0, risk == 1.0) == (truth == 0.0, truth == 1.0)
        };
        assert!(
            risk.is_none_or(agrees),
            "{view}cell {id}: {risk:?}, not {truth}"
        );
    }
    let counted = Census::take(&Clues::of(view).unwrap(), &mut Budget::default())
        .unwrap()
        .ln_layouts()
        .unwrap();
    assert!(
        (counted - (layouts.len() as f64).ln()).abs() < 1e-9,
        "{view}"
    );
}

#[test]
fn odds_certainties_and_counts_match_brute_force() {
    (0..4000).for_each(|seed| assert_matches_brute_force(&small_position(seed)));
}

#[test]
fn a_changed_number_or_count_is_refused_just_when_nothing_fits() {
    for seed in 0..3000 {
        let (view, mut dice) = (small_position(seed), Dealer::new(!seed));
        let (grid, mut tiles, mut mines) =
            (view.grid(), view.tiles().to_vec(), view.spec().mines());
        match &mut tiles[dice.below(grid.cells())] {
            Tile::Open(number) => {
                *number = (*number + dice.below(3) as u8).saturating_sub(1).min(8)
            }
            _ => mines = dice.below(grid.cells()),
        }
        assert_matches_brute_force(&View::new(
            Spec::new(grid.width, grid.height, mines).unwrap(),
            tiles,
        ));
    }
}

#[test]
fn past_the_budget_the_answer_is_an_estimate_that_calls_nothing_uncertain_safe() {
    let mut estimates = 0;
    for seed in 0..1500 {
        let view = small_position(seed);
        let (exact, rough) = (
            Odds::of(&view).unwrap(),
            Odds::within(&view, &mut Budget::of(seed)).unwrap(),
        );
        estimates += usize::from(!rough.is_exact());
        for cell in (0..view.grid().cells()).map(|id| view.grid().point(id)) {
            assert_eq!(rough.risk(cell).is_some(), exact.risk(cell).is_some());
            assert!(
                rough
                    .risk(cell)
                    .is_none_or(|risk| (risk > 0.0 && risk < 1.0) || Some(risk) == exact.risk(cell)),
                "{view}"
            );
        }
    }
    assert!(estimates > 50);
}

/// Thousands of separate pairs of 1s, each with one mine or two, and a count that is far from the usual.
#[test]
fn a_huge_position_is_exact_however_the_count_presses() {
    const PAIRS: usize = 3000;
    let rows = ["HHHHH", "H1H1H", "HHHHH"]
        .map(|row| row.repeat(PAIRS))
        .join("\n");
    for doubled in [0, 1, 40, PAIRS / 2, PAIRS - 1, PAIRS] {
        let view: View = format!("{}x3x{}\n{rows}", 5 * PAIRS, PAIRS + doubled)
            .parse()
            .unwrap();
        let odds = Odds::of(&view).unwrap();
        let (shared, own) = (
            odds.risk(Point::new(2, 0)).unwrap(),
            odds.risk(Point::new(0, 0)).unwrap(),
        );
        let share = doubled as f64 / PAIRS as f64;
        assert!(
            odds.is_exact()
                && (shared - (1.0 - share) / 3.0).abs() < 1e-9
                && (own - share / 5.0).abs() < 1e-9,
            "{doubled}"
        );
        assert_eq!(
            (own == 0.0, shared == 0.0),
            (doubled == 0, doubled == PAIRS)
        );
    }
}

#[test]
fn a_tangle_past_counting_gets_an_estimate_that_meets_its_numbers() {
    let rows = ["HH".repeat(150), "H2".repeat(150)].join("\n") + "\n";
    let view: View = format!("300x300x22500\n{}", rows.repeat(150))
        .parse()
        .unwrap();
    let (odds, grid) = (Odds::of(&view).unwrap(), view.grid());
    let round = grid
        .neighbours(grid.id(Point::new(151, 151)))
        .filter_map(|id| odds.risk(grid.point(id)));
    assert!(!odds.is_exact() && (round.sum::<f64>() - 2.0).abs() < 0.01);
}

#[test]
fn memory_that_is_held_is_free_again_after_its_scope() {
    let mut budget = Budget::default();
    assert!(
        budget.scope(|budget| budget.hold(500 << 20).is_ok() && budget.hold(500 << 20).is_err())
    );
    assert!(budget.hold(500 << 20).is_ok());
}
