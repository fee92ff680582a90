//! Checks the odds against brute force. The solver's other tests use the helpers here too.

use super::census::Census;
use super::clues::{Clues, Status};
use super::*;
use crate::model::{Dealer, FirstClick, Layout, Level, Point, Shape, Spec, Tile, Tiling, View};

/// The position in which those safe cells are open whose ids `is_open` picks.
pub fn view_of(layout: &Layout, mut is_open: impl FnMut(usize) -> bool) -> View {
    let grid = layout.grid();
    let mines = layout.mines();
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

/// Every tiling but the classic.
pub fn other_tilings() -> impl Iterator<Item = Tiling> + Clone {
    Tiling::all().filter(|tiling| !tiling.is_classic())
}

/// A small position of classic squares with cells open at random, and few enough hidden for [`layouts`].
pub fn small_position(seed: u64) -> View {
    small_position_on(Tiling::CLASSIC, seed)
}

/// The same on any tiling. The smallest boards that can wrap come up often.
pub fn small_position_on(tiling: Tiling, seed: u64) -> View {
    let mut dice = Dealer::new(seed);
    loop {
        let width = 1 + dice.below(7);
        let height = 1 + dice.below(5);
        let spec = Spec::new(width, height, dice.below(width * height) / 2).unwrap();
        let Ok(spec) = spec.with_tiling(tiling) else {
            continue;
        };
        let layout = dice.deal(spec, FirstClick::Any, Point::default());
        let tenths_open = dice.below(8);
        let view = view_of(&layout, |_| dice.below(10) < tenths_open);
        if view.tiles().iter().filter(|tile| tile.is_hidden()).count() <= 16 {
            return view;
        }
    }
}

/// `count` small positions of classic squares, and a tenth as many on each other tiling. Each comes with its seed.
pub fn small_positions(count: u64) -> impl Iterator<Item = (u64, View)> {
    Tiling::all().flat_map(move |tiling| {
        let seeds = if tiling.is_classic() {
            count
        } else {
            count / 10
        };
        (0..seeds).map(move |seed| (seed, small_position_on(tiling, seed)))
    })
}

/// A set of cells, with one bit for each id.
fn set_of(ids: impl Iterator<Item = usize>) -> u64 {
    ids.map(|id| 1 << id).sum()
}

/// Every layout that fits, as the set of its mines with one bit for each id. It simply tries every
/// subset of the hidden cells.
pub fn layouts(view: &View) -> Vec<u64> {
    let grid = view.grid();
    let hidden = set_of((0..grid.cells()).filter(|&id| view.tiles()[id].is_hidden()));
    // Each of these pairs a set of cells with the number of mines that it must hold.
    let mut demands = vec![(hidden, view.spec().mines() as u32)];
    for (id, &tile) in view.tiles().iter().enumerate() {
        if let Tile::Open(number) = tile {
            demands.push((set_of(grid.neighbours(id)), u32::from(number)));
        }
    }
    let mut layouts = Vec::new();
    let mut mines = hidden;
    loop {
        if demands
            .iter()
            .all(|&(cells, count)| (mines & cells).count_ones() == count)
        {
            layouts.push(mines);
        }
        if mines == 0 {
            return layouts;
        }
        // This steps down to the next smaller subset of the hidden cells.
        mines = (mines - 1) & hidden;
    }
}

fn count_layouts(view: &View) -> f64 {
    let census = Census::take(&Clues::of(view).unwrap(), &mut Budget::default()).unwrap();
    census.ln_layouts().unwrap().exp()
}

fn assert_matches_brute_force(view: &View) {
    let layouts = layouts(view);
    let Ok(odds) = Odds::of(view) else {
        assert!(layouts.is_empty(), "{view}");
        return;
    };
    assert!(odds.is_exact() && !layouts.is_empty(), "{view}");
    for (id, tile) in view.tiles().iter().enumerate() {
        let with_mine = layouts
            .iter()
            .filter(|&&mines| mines & (1 << id) != 0)
            .count();
        let truth = with_mine as f64 / layouts.len() as f64;
        let risk = odds.risk(view.grid().point(id));
        assert_eq!(risk.is_some(), tile.is_hidden());
        if let Some(risk) = risk {
            assert!(
                (risk - truth).abs() < 1e-12,
                "{view}cell {id}: {risk}, not {truth}"
            );
            assert_eq!(risk == 0.0, truth == 0.0, "{view}cell {id}");
            assert_eq!(risk == 1.0, truth == 1.0, "{view}cell {id}");
        }
    }
    let ratio = count_layouts(view) / layouts.len() as f64;
    assert!((ratio - 1.0).abs() < 1e-9, "{view}");
}

#[test]
fn the_worked_example_of_the_census_is_right() {
    let view: View = "7x1x2\nH1H1HHH".parse().unwrap();
    assert!((count_layouts(&view) - 3.0).abs() < 1e-9);
    let odds = Odds::of(&view).unwrap();
    for (x, thirds) in [(0, 1.0), (2, 2.0), (4, 1.0), (5, 1.0), (6, 1.0)] {
        let risk = odds.risk(Point::new(x, 0)).unwrap();
        assert!((risk - thirds / 3.0).abs() < 1e-12, "column {x}");
    }
}

#[test]
fn odds_certainties_and_counts_match_brute_force() {
    for (_, view) in small_positions(4000) {
        assert_matches_brute_force(&view);
    }
}

#[test]
fn odds_match_brute_force_round_triangles_that_need_more_than_seven_mines() {
    let mut high_numbers = 0;
    for seed in 0..200 {
        let mut dice = Dealer::new(seed);
        let spec = Spec::new(6, 3, 10 + dice.below(5)).unwrap();
        let spec = spec
            .with_tiling(Tiling::new(Shape::Triangle, false))
            .unwrap();
        let layout = dice.deal(spec, FirstClick::Safe, Point::new(2, 1));
        let view = view_of(&layout, |id| id == 8 || dice.below(2) == 0);
        assert_matches_brute_force(&view);
        let clues = Clues::of(&view).unwrap();
        let is_high = |&clue: &usize| matches!(clues.demand(clue), (_, 8..));
        high_numbers += clues.frontier().filter(is_high).count();
    }
    assert!(high_numbers > 50, "{high_numbers}");
}

#[test]
fn the_sites_round_a_cell_are_its_neighbours_in_the_grid() {
    for tiling in Tiling::all() {
        for (width, height) in (1..=14).flat_map(|width| (1..=8).map(move |height| (width, height)))
        {
            let Ok(spec) = Spec::new(width, height, 0).unwrap().with_tiling(tiling) else {
                continue;
            };
            let clues = Clues::covered(spec);
            for cell in spec.points() {
                let mut sites: Vec<usize> =
                    clues.around(clues.site(cell), Status::Unknown).collect();
                sites.sort_unstable();
                let found = sites.into_iter().map(|site| clues.point(site));
                assert!(found.eq(spec.neighbours(cell)), "{spec}: {cell}");
            }
        }
    }
}

/// These boards are too large for brute force, but have cells of every class.
#[test]
fn on_a_level_the_odds_meet_every_number_and_prove_only_what_is_so() {
    for tiling in Tiling::all() {
        let spec = Level::Intermediate.spec_on(tiling);
        for seed in 0..5 {
            let mut dice = Dealer::new(seed);
            let layout = dice.deal(spec, FirstClick::Any, Point::default());
            let view = view_of(&layout, |_| dice.below(2) == 0);
            let odds = Odds::of(&view).unwrap();
            assert!(odds.is_exact(), "{view}");
            assert!(odds.mines().all(|cell| layout.is_mine(cell)), "{view}");
            assert!(!odds.safe().any(|cell| layout.is_mine(cell)), "{view}");
            for cell in spec.points() {
                if let Some(number) = view.number(cell) {
                    let mines: f64 = spec
                        .neighbours(cell)
                        .filter_map(|other| odds.risk(other))
                        .sum();
                    assert!((mines - f64::from(number)).abs() < 1e-9, "{view}{cell}");
                }
            }
        }
    }
}

#[test]
fn on_any_tiling_a_tangle_past_the_budget_gets_an_estimate_that_proves_only_what_is_so() {
    for tiling in Tiling::all() {
        let spec = Spec::new(40, 40, 560).unwrap().with_tiling(tiling).unwrap();
        let layout = Dealer::new(1).deal(spec, FirstClick::Any, Point::default());
        let view = view_of(&layout, |id| {
            id.is_multiple_of(2) && (id / 40).is_multiple_of(2)
        });
        let odds = Odds::within(&view, &mut Budget::of(100_000)).unwrap();
        assert!(!odds.is_exact(), "{spec}");
        assert!(odds.mines().all(|cell| layout.is_mine(cell)), "{spec}");
        assert!(!odds.safe().any(|cell| layout.is_mine(cell)), "{spec}");
    }
}

#[test]
fn a_changed_number_or_count_is_refused_just_when_nothing_fits() {
    for (seed, view) in small_positions(3000) {
        let grid = view.grid();
        let highest = grid.shape().neighbour_count() as u8;
        let mut dice = Dealer::new(!seed);
        let mut tiles = view.tiles().to_vec();
        let mut mines = view.spec().mines();
        // If the cell that is drawn is a number, it changes by at most one. Otherwise the total changes.
        if let Tile::Open(number) = &mut tiles[dice.below(grid.cells())] {
            *number = (*number + dice.below(3) as u8)
                .saturating_sub(1)
                .min(highest);
        } else {
            mines = dice.below(grid.cells());
        }
        let spec = Spec::of_grid(grid, mines).unwrap();
        assert_matches_brute_force(&View::new(spec, tiles));
    }
}

#[test]
fn past_the_budget_the_answer_is_an_estimate_that_calls_nothing_uncertain_safe() {
    let mut estimates = 0;
    for (seed, view) in small_positions(1500) {
        let exact = Odds::of(&view).unwrap();
        // The seed also serves as the number of steps, so that budgets of every small size are tried.
        let rough = Odds::within(&view, &mut Budget::of(seed)).unwrap();
        if !rough.is_exact() {
            estimates += 1;
        }
        for cell in view.grid().points() {
            assert_eq!(rough.risk(cell).is_some(), exact.risk(cell).is_some());
            if let Some(risk) = rough.risk(cell) {
                let is_uncertain = risk > 0.0 && risk < 1.0;
                assert!(is_uncertain || Some(risk) == exact.risk(cell), "{view}");
            }
        }
    }
    assert!(estimates > 50);
}

/// The board has thousands of separate pairs of 1s. A pair has either one mine in the three cells that
/// it shares, or one in each number's own five. The total says how many pairs are `doubled` like that.
#[test]
fn a_huge_position_is_exact_whatever_the_total_of_mines() {
    const PAIRS: usize = 3000;
    let rows = ["HHHHH", "H1H1H", "HHHHH"]
        .map(|row| row.repeat(PAIRS))
        .join("\n");
    for doubled in [0, 1, 40, PAIRS / 2, PAIRS - 1, PAIRS] {
        let view: View = format!("{}x3x{}\n{rows}", 5 * PAIRS, PAIRS + doubled)
            .parse()
            .unwrap();
        let odds = Odds::of(&view).unwrap();
        let shared_risk = odds.risk(Point::new(2, 0)).unwrap();
        let own_risk = odds.risk(Point::new(0, 0)).unwrap();
        let chance_doubled = doubled as f64 / PAIRS as f64;
        assert!(odds.is_exact(), "{doubled}");
        assert!(
            (shared_risk - (1.0 - chance_doubled) / 3.0).abs() < 1e-9,
            "{doubled}"
        );
        assert!((own_risk - chance_doubled / 5.0).abs() < 1e-9, "{doubled}");
        assert_eq!(own_risk == 0.0, doubled == 0);
        assert_eq!(shared_risk == 0.0, doubled == PAIRS);
    }
}

#[test]
fn a_tangle_past_counting_gets_an_estimate_that_meets_its_numbers() {
    let rows = ["HH".repeat(150), "H2".repeat(150)].join("\n") + "\n";
    let view: View = format!("300x300x22500\n{}", rows.repeat(150))
        .parse()
        .unwrap();
    let odds = Odds::of(&view).unwrap();
    let round_a_two = view.spec().neighbours(Point::new(151, 151));
    let expected_mines: f64 = round_a_two.filter_map(|cell| odds.risk(cell)).sum();
    assert!(!odds.is_exact());
    assert!((expected_mines - 2.0).abs() < 0.01);
}

#[test]
fn memory_that_is_held_is_free_again_after_its_scope() {
    const OVER_HALF_THE_LIMIT: usize = 500 * 1024 * 1024;
    let mut budget = Budget::default();
    budget.scope(|budget| {
        assert!(budget.hold(OVER_HALF_THE_LIMIT).is_ok());
        assert!(budget.hold(OVER_HALF_THE_LIMIT).is_err());
    });
    assert!(budget.hold(OVER_HALF_THE_LIMIT).is_ok());
}
