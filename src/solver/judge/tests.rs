use super::*;
use crate::model::{Dealer, FirstClick, Level, Point, View};
use crate::solver::clues::bits;
use crate::solver::tests::{layouts, small_position};
use crate::solver::{Budget, autoplay, first_move};

fn stake(view: &View, cell: Point) -> Stake {
    MoveJudge::of(view)
        .stakes(&[cell], &mut Budget::default())
        .cells[0]
}

/// The cells of every set that meets the definition of a sealed region.
fn sealed_by_brute_force(view: &View, layouts: &[u64], uncertain: u64) -> u64 {
    let grid = view.grid();
    let is_known = |cells: u64| {
        layouts
            .iter()
            .all(|mines| (mines & cells).count_ones() == (layouts[0] & cells).count_ones())
    };
    let is_sealed = |&region: &u64| {
        let tells_nothing = |id: usize| {
            region >> id & 1 == 1
                || layouts.iter().all(|mines| mines >> id & 1 == 1)
                || is_known(grid.neighbours(id).map(|other| 1 << other & region).sum())
        };
        is_known(region) && (0..grid.cells()).all(tells_nothing)
    };
    let subsets = std::iter::successors(Some(uncertain), |&subset| {
        (subset != 0).then(|| (subset - 1) & uncertain)
    });
    subsets
        .filter(is_sealed)
        .fold(0, |all, region| all | region)
}

#[test]
fn a_guess_beside_a_safe_cell_is_needless_just_when_it_is_in_no_sealed_region() {
    let mut seen = [0, 0];
    for view in (0..12_000).map(small_position) {
        let layouts = layouts(&view);
        let (ever, always) = layouts.iter().fold((0, u64::MAX), |(ever, always), mines| {
            (ever | mines, always & mines)
        });
        let has_safe_cell =
            (0..view.grid().cells()).any(|id| view.tiles()[id].is_hidden() && ever >> id & 1 == 0);
        if has_safe_cell && (ever & !always).count_ones() <= 10 {
            let sealed = sealed_by_brute_force(&view, &layouts, ever & !always);
            for id in bits(ever & !always) {
                let (cell, is_sealed) = (view.grid().point(id), sealed >> id & 1 == 1);
                assert_eq!(
                    stake(&view, cell).kind != Kind::NeedlessGuess,
                    is_sealed,
                    "{view}{cell}"
                );
                seen[usize::from(is_sealed)] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
}

#[test]
fn the_solver_is_never_blamed_for_its_own_move() {
    let (spec, mut on_merit) = (Level::Intermediate.spec(), 0);
    for seed in 0..300 {
        let first = first_move(spec, FirstClick::Safe);
        let (layout, mut move_judge) = (
            Dealer::new(seed).deal(spec, FirstClick::Safe, first),
            MoveJudge::new(spec),
        );
        let open = |cell, _: Option<&View>| {
            let stake = move_judge.stakes(&[cell], &mut Budget::default()).cells[0];
            assert!(stake.kind <= Kind::ForcedGuess, "seed {seed}, {cell}");
            on_merit += usize::from(matches!(
                stake.ground,
                Ground::Best(_) | Ground::Sealed(..) | Ground::Endgame(_)
            ));
            layout
                .number(cell)
                .inspect(|&number| move_judge.see(cell, number))
        };
        autoplay(spec, first, open).unwrap();
    }
    assert!(on_merit > 0);
}

#[test]
fn a_chord_is_a_blunder_just_when_no_layout_leaves_all_its_cells_safe() {
    let mut with_no_sure_mine = 0;
    for seed in 0..3000 {
        let view = small_position(seed);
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
        let stakes = MoveJudge::of(&view)
            .rough_kinds(cells, &mut Budget::default())
            .cells;
        for stake in stakes.iter().filter(|stake| stake.risk > 0.0) {
            assert_eq!(stake.kind == Kind::Blunder, must_lose, "{view}{cells:?}");
        }
        with_no_sure_mine += usize::from(must_lose && stakes.iter().all(|stake| stake.risk < 1.0));
    }
    assert!(with_no_sure_mine > 20, "{with_no_sure_mine}");
}
