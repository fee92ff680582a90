//! Checks the judge against every layout of small positions. A set of cells is a `u64` with a bit for each id.

use super::{Ground, Kind, MoveJudge};
use crate::model::{Dealer, FirstClick, Level, Point, Tiling, View};
use crate::solver::clues::bits;
use crate::solver::tests::{layouts, other_tilings, small_positions};
use crate::solver::{Budget, autoplay, first_move};

fn kind_of(view: &View, cell: Point) -> Kind {
    let stakes = MoveJudge::of(view).stakes(&[cell], &mut Budget::default());
    stakes.cells[0].kind
}

/// Whether these cells hold the same number of mines in every layout.
fn has_a_known_count(cells: u64, layouts: &[u64]) -> bool {
    let count = (layouts[0] & cells).count_ones();
    layouts
        .iter()
        .all(|mines| (mines & cells).count_ones() == count)
}

/// Whether a region meets the definition of a sealed one.
fn is_sealed(region: u64, view: &View, layouts: &[u64]) -> bool {
    let grid = view.grid();
    let tells_nothing = |id: usize| {
        let is_inside = region & (1 << id) != 0;
        let is_always_a_mine = layouts.iter().all(|mines| mines & (1 << id) != 0);
        let neighbours: u64 = grid.neighbours(id).map(|other| 1 << other).sum();
        is_inside || is_always_a_mine || has_a_known_count(neighbours & region, layouts)
    };
    has_a_known_count(region, layouts) && (0..grid.cells()).all(tells_nothing)
}

/// The uncertain cells that are in some sealed region.
fn sealed_cells(view: &View, layouts: &[u64], uncertain: u64) -> u64 {
    let mut sealed = 0;
    let mut region = uncertain;
    while region != 0 {
        if is_sealed(region, view, layouts) {
            sealed |= region;
        }
        // This steps down through every subset of `uncertain`.
        region = (region - 1) & uncertain;
    }
    sealed
}

#[test]
fn a_guess_beside_a_safe_cell_is_needless_just_when_it_is_in_no_sealed_region() {
    let mut sealed_guesses = 0;
    let mut needless_guesses = 0;
    for (_, view) in small_positions(12_000) {
        let layouts = layouts(&view);
        let ever_mines = layouts.iter().fold(0, |set, mines| set | mines);
        let always_mines = layouts.iter().fold(u64::MAX, |set, mines| set & mines);
        let uncertain = ever_mines & !always_mines;
        let is_safe = |id: usize| view.tiles()[id].is_hidden() && ever_mines & (1 << id) == 0;
        if !(0..view.grid().cells()).any(is_safe) || uncertain.count_ones() > 10 {
            continue;
        }
        let sealed = sealed_cells(&view, &layouts, uncertain);
        for id in bits(uncertain) {
            let cell = view.grid().point(id);
            if sealed & (1 << id) != 0 {
                assert_ne!(kind_of(&view, cell), Kind::NeedlessGuess, "{view}{cell}");
                sealed_guesses += 1;
            } else {
                assert_eq!(kind_of(&view, cell), Kind::NeedlessGuess, "{view}{cell}");
                needless_guesses += 1;
            }
        }
    }
    assert!(sealed_guesses > 500, "{sealed_guesses}");
    assert!(needless_guesses > 500, "{needless_guesses}");
}

#[test]
fn the_solver_is_never_blamed_for_its_own_move() {
    let classic_games = (0..300).map(|seed| (Tiling::CLASSIC, seed));
    let other_games = other_tilings().flat_map(|tiling| (0..10).map(move |seed| (tiling, seed)));
    let mut excused_guesses = 0;
    for (tiling, seed) in classic_games.chain(other_games) {
        let spec = Level::Intermediate.spec_on(tiling);
        let first = first_move(spec, FirstClick::Safe);
        let layout = Dealer::new(seed).deal(spec, FirstClick::Safe, first);
        let mut judge = MoveJudge::new(spec);
        let open = |cell, _: Option<&View>| {
            let stake = judge.stakes(&[cell], &mut Budget::default()).cells[0];
            assert!(
                stake.kind <= Kind::ForcedGuess,
                "{spec}, seed {seed}, {cell}"
            );
            if matches!(
                stake.ground,
                Ground::Best(_) | Ground::Sealed(..) | Ground::Endgame(_)
            ) {
                excused_guesses += 1;
            }
            let number = layout.number(cell)?;
            judge.see(cell, number);
            Some(number)
        };
        autoplay(spec, first, open).unwrap();
    }
    assert!(excused_guesses > 0);
}

#[test]
fn a_chord_is_a_blunder_just_when_no_layout_leaves_all_its_cells_safe() {
    let mut losses_with_no_sure_mine = 0;
    for (seed, view) in small_positions(3000) {
        let grid = view.grid();
        let mut hidden: Vec<Point> = grid
            .points()
            .filter(|&cell| view.number(cell).is_none())
            .collect();
        if hidden.len() < 3 {
            continue;
        }
        let cells = Dealer::new(!seed).choose(&mut hidden, 2 + seed as usize % 2);
        let opened: u64 = cells.iter().map(|&cell| 1 << grid.id(cell)).sum();
        let must_lose = layouts(&view).iter().all(|mines| mines & opened != 0);

        let stakes = MoveJudge::of(&view).rough_stakes(cells, &mut Budget::default());
        for stake in stakes.cells.iter().filter(|stake| stake.risk > 0.0) {
            assert_eq!(stake.kind == Kind::Blunder, must_lose, "{view}{cells:?}");
        }
        if must_lose && stakes.cells.iter().all(|stake| stake.risk < 1.0) {
            losses_with_no_sure_mine += 1;
        }
    }
    assert!(losses_with_no_sure_mine > 20, "{losses_with_no_sure_mine}");
}
