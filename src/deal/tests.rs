use super::*;
use crate::model::{
    Arena, FirstClick, Game, Grade, Guesses, Level, Outcome, Point, Rules, Spec, Tile, View, bbbv,
};
use crate::solver::tests::{layouts, small_position};
use crate::solver::{Kind, MoveJudge, Odds};
use std::collections::BTreeMap;

fn layout_of(view: &View, mines: u64) -> Layout {
    Layout::new(
        view.grid(),
        (0..view.grid().cells())
            .map(|id| mines >> id & 1 == 1)
            .collect(),
    )
    .unwrap()
}

/// How many standard deviations a chi-squared statistic lies from its mean.
fn unevenness(counts: &BTreeMap<String, usize>) -> f64 {
    let (expected, freedom) = (
        counts.values().sum::<usize>() as f64 / counts.len() as f64,
        counts.len() as f64 - 1.0,
    );
    let chi: f64 = counts
        .values()
        .map(|&count| (count as f64 - expected).powi(2) / expected)
        .sum();
    (chi - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn redraws_are_uniform_over_the_layouts_that_fit_and_keep_the_promise() {
    let mut deviations = [Vec::new(), Vec::new()];
    for seed in 0..3000 {
        let (view, mut dice) = (small_position(seed), Dealer::new(!seed));
        let all: Vec<Layout> = layouts(&view)
            .into_iter()
            .map(|mines| layout_of(&view, mines))
            .collect();
        let mut hidden: Vec<Point> = view
            .grid()
            .points()
            .filter(|&cell| view.number(cell).is_none())
            .collect();
        if !(8..60).contains(&all.len()) {
            continue;
        }
        let cells = dice.choose(&mut hidden, 1 + seed as usize % 2);
        let stakes = MoveJudge::of(&view).stakes(cells, &mut Budget::default());
        let kind = stakes.cells.iter().map(|stake| stake.kind).max().unwrap();
        let is_needless = kind == Kind::NeedlessGuess;
        let needless = || {
            cells
                .iter()
                .zip(&stakes.cells)
                .filter(|(_, stake)| !is_needless || stake.kind == kind)
        };
        let hits = |layout: &Layout| cells.iter().any(|&cell| layout.is_mine(cell));
        let Some(real) = all.iter().find(|layout| hits(layout) != is_needless) else {
            continue;
        };
        let draw = |rule, seed| redraw(rule, (&view, real), cells, seed, &Budget::default());
        let promised = all
            .iter()
            .filter(|layout| needless().any(|(&cell, _)| layout.is_mine(cell)) == is_needless);
        let mut counts: BTreeMap<String, usize> =
            promised.map(|layout| (layout.to_string(), 0)).collect();
        if kind == Kind::Blunder || counts.is_empty() {
            assert_eq!(draw(Guesses::Strict, 0), None);
        } else if counts.len() > 3 && deviations[usize::from(is_needless)].len() < 60 {
            assert_eq!(
                draw(Guesses::Fair, 0),
                draw(Guesses::Strict, 0).filter(|_| !is_needless)
            );
            for seed in 0..20 * counts.len() as u64 {
                *counts
                    .get_mut(&draw(Guesses::Strict, seed).unwrap().to_string())
                    .unwrap() += 1;
            }
            deviations[usize::from(is_needless)].push(unevenness(&counts));
        }
    }
    for deviations in deviations {
        let together = deviations.iter().sum::<f64>() / (deviations.len() as f64).sqrt();
        assert!(
            deviations.len() == 60 && together.abs() < 3.0,
            "{} positions, {together}",
            deviations.len()
        );
    }
}

#[test]
fn a_guess_is_forgiven_also_where_the_board_is_past_counting() {
    let spec = Spec::new(200, 200, 9000).unwrap();
    let is_open = |id: usize| id.is_multiple_of(2) && (id / 200).is_multiple_of(2);
    let layout = Dealer::new(1).deal(spec, FirstClick::Any, Point::default());
    let view = crate::solver::tests::view_of(&layout, is_open);
    let (budget, odds) = (
        Budget::of(5_000_000),
        Odds::within(&view, &mut Budget::of(5_000_000)).unwrap(),
    );
    let is_a_guess = |&cell: &Point| layout.is_mine(cell) && odds.risk(cell) < Some(0.3);
    let cell = view.grid().points().skip(20_000).find(is_a_guess).unwrap();
    let moved = redraw(Guesses::Fair, (&view, &layout), &[cell], 1, &budget).unwrap();
    assert!(!odds.is_exact() && !moved.is_mine(cell) && moved.spec() == spec);
    assert!(view.grid().points().all(|cell| {
        view.number(cell)
            .is_none_or(|shown| moved.number(cell) == Some(shown))
    }));
}

/// The definition: whether taking so many numbers at a time clears a board.
fn clears(layout: &Layout, start: Point, at_a_time: usize) -> bool {
    let (arena, grid) = (Arena::new(), layout.grid());
    let mut game = Game::with_layout(&arena, layout.clone());
    game.open(start);
    loop {
        let view = game.view();
        let round = |id, tile| {
            grid.neighbours(id)
                .filter(|&other| view.tiles()[other] == tile)
                .collect::<Vec<_>>()
        };
        let demand = |id| {
            Some((
                round(id, Tile::Covered),
                usize::from(view.number(grid.point(id))?) - round(id, Tile::Flagged).len(),
            ))
        };
        let demands: Vec<_> = (0..grid.cells())
            .filter_map(demand)
            .filter(|(cells, _)| !cells.is_empty())
            .collect();
        let pairs = demands
            .iter()
            .flat_map(|a| demands.iter().map(move |b| [a, b]));
        for pair in pairs.filter(|[a, b]| {
            a == b || (at_a_time == 2 && a.0.iter().any(|cell| b.0.contains(cell)))
        }) {
            let mut cells = [&pair[0].0[..], &pair[1].0].concat();
            cells.sort_unstable();
            cells.dedup();
            let set = |own: &[usize]| {
                own.iter()
                    .map(|cell| 1 << cells.binary_search(cell).unwrap())
                    .sum::<u32>()
            };
            let sets = pair.map(|(own, due)| (set(own), *due as u32));
            let ways = (0..1 << cells.len()).filter(|mines| {
                sets.iter()
                    .all(|(own, due)| (mines & own).count_ones() == *due)
            });
            let (ever, always) = ways.fold((0, u32::MAX), |(ever, always), mines| {
                (ever | mines, always & mines)
            });
            for (bit, cell) in cells.iter().map(|&id| grid.point(id)).enumerate() {
                if ever >> bit & 1 == 0 {
                    game.open(cell);
                } else if always >> bit & 1 == 1 && game.tile(cell) == Some(Tile::Covered) {
                    game.mark(cell);
                }
            }
        }
        if game.outcome().is_some() || game.view() == view {
            return game.outcome() == Some(Outcome::Won);
        }
    }
}

fn grade_of(layout: &Layout, start: Point) -> Grade {
    Grade::ALL[(1..=2)
        .position(|at_a_time| clears(layout, start, at_a_time))
        .unwrap_or(2)]
}

fn wish(spec: Spec, grade: Option<Grade>, bbbv: &str, seed: u64) -> Recipe {
    let rules = Rules {
        boards: grade.map_or(Boards::Any, |grade| Boards::NoGuess(Some(grade))),
        ..Rules::NO_GUESS
    };
    Recipe {
        spec,
        rules,
        bbbv: bbbv.parse().unwrap(),
        seed,
        start: Point::new(3, 3),
    }
}

#[test]
fn a_standard_board_is_the_first_deal_of_its_seed_that_qualifies() {
    for (grade, seed) in [None]
        .into_iter()
        .chain(Grade::ALL.map(Some))
        .flat_map(|grade| (0..12).map(move |seed| (grade, seed)))
    {
        let recipe @ Recipe { spec, start, .. } = wish(
            Level::Beginner.spec(),
            grade,
            ["", "-9", "15-18"][seed % 3],
            seed as u64,
        );
        let is_no_guess = |layout: &Layout| {
            crate::solver::autoplay(spec, start, |cell, guess| {
                layout
                    .number(cell)
                    .filter(|_| guess.is_none() || cell == start)
            })
        };
        let qualifies = |layout: &Layout| {
            recipe.bbbv.contains(bbbv(layout))
                && grade.is_none_or(|grade| {
                    is_no_guess(layout) == Ok(true) && grade_of(layout, start) == grade
                })
        };
        let mut dealer = Dealer::new(recipe.seed);
        let first = std::iter::repeat_with(|| dealer.deal(spec, FirstClick::Opening, start))
            .find(qualifies);
        assert_eq!(deal(recipe, &Cancel::default()).ok(), first);
    }
}

#[test]
fn a_dense_custom_board_has_its_grade_too() {
    for grade in Grade::ALL {
        let recipe = wish(Spec::new(20, 12, 66).unwrap(), Some(grade), "", 1);
        assert_eq!(
            grade_of(&deal(recipe, &Cancel::default()).unwrap(), recipe.start),
            grade
        );
    }
}

#[test]
fn a_wish_that_cannot_be_met_is_refused() {
    let (beginner, bare) = (Level::Beginner.spec(), Spec::new(5, 5, 0).unwrap());
    let refusal = |recipe| deal(recipe, &Cancel::default()).unwrap_err();
    assert_eq!(
        refusal(wish(beginner, None, "55-", 0)),
        NoBoard::NoneInRange(beginner)
    );
    assert_eq!(
        refusal(wish(bare, Some(Grade::Hard), "", 0)),
        NoBoard::NoneOfGrade(bare)
    );
}
