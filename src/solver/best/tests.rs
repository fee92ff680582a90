//! The search against brute force.

use super::dead::is_dead;
use super::*;
use crate::model::{Dealer, Grid, Level, Spec, Tile};
use crate::solver::clues::bits;
use crate::solver::tests::{layouts, small_position, view_of};
use crate::solver::{Cancel, Kind, MoveJudge, Odds, autoplay};
use std::collections::{BTreeMap, HashMap};

/// What a cell shows, or `None` for a mine.
fn shown(grid: Grid, mines: u64, id: usize) -> Option<usize> {
    (mines >> id & 1 == 0).then(|| {
        grid.neighbours(id)
            .filter(|&other| mines >> other & 1 == 1)
            .count()
    })
}

/// The layouts in which a cell is safe, by what it shows.
fn parts(grid: Grid, layouts: &[u64], id: usize) -> Vec<Vec<u64>> {
    let mut parts = BTreeMap::<usize, Vec<u64>>::new();
    for &mines in layouts {
        if let Some(number) = shown(grid, mines, id) {
            parts.entry(number).or_default().push(mines);
        }
    }
    parts.into_values().collect()
}

/// Tries every order of moves, with no short cuts.
struct PerfectPlayer {
    grid: Grid,
    known: HashMap<Vec<u64>, usize>,
}

impl PerfectPlayer {
    fn wins(&mut self, layouts: &[u64]) -> usize {
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let grid = self.grid;
        let changes_something = |&id: &usize| parts(grid, layouts, id) != [layouts];
        let moves = (0..grid.cells()).filter(changes_something);
        let wins = moves
            .map(|id| self.wins_after(layouts, id))
            .fold(1, usize::max);
        self.known.insert(layouts.to_vec(), wins);
        wins
    }

    fn wins_after(&mut self, layouts: &[u64], id: usize) -> usize {
        parts(self.grid, layouts, id)
            .iter()
            .map(|part| self.wins(part))
            .sum()
    }
}

/// The positions at which a player who opens every safe cell is stuck, in small dense games.
fn stuck_positions(games: u64) -> Vec<View> {
    let mut views = Vec::new();
    for seed in 0..games {
        let mut dice = Dealer::new(seed);
        let (width, height) = (3 + dice.below(5), 2 + dice.below(4));
        let spec = Spec::new(width, height, 1 + width * height / 5 + dice.below(2)).unwrap();
        let layout = dice.deal(spec, FirstClick::Any, Point::default());
        let mut open: Vec<bool> = (0..width * height).map(|_| dice.below(4) == 0).collect();
        let view = loop {
            let view = view_of(&layout, |id| open[id]);
            let Some(safe) = Odds::of(&view).unwrap().safe().next() else {
                break view;
            };
            open[spec.grid().id(safe)] = true;
        };
        let hidden = view.tiles().iter().filter(|tile| tile.is_hidden()).count();
        if hidden > spec.mines() && hidden <= 13 && hidden < width * height {
            views.push(view);
        }
    }
    views
}

#[test]
fn in_an_endgame_the_move_wins_as_often_as_perfect_play() {
    let views = stuck_positions(2500);
    assert!(views.len() > 500);
    for view in views {
        let (grid, layouts) = (view.grid(), layouts(&view));
        let mut perfect = PerfectPlayer {
            grid,
            known: HashMap::new(),
        };
        let cell = best_move(&view).unwrap().unwrap();
        assert_eq!(
            perfect.wins_after(&layouts, grid.id(cell)),
            perfect.wins(&layouts),
            "{view}{cell}"
        );
    }
}

#[test]
fn the_move_is_a_safe_cell_if_there_is_one_and_never_a_proved_mine() {
    for view in (0..2000).map(small_position) {
        let odds = Odds::of(&view).unwrap();
        let hidden = view.tiles().iter().filter(|tile| tile.is_hidden()).count();
        match best_move(&view)
            .unwrap()
            .map(|cell| odds.risk(cell).unwrap())
        {
            None => assert_eq!(hidden, view.spec().mines(), "{view}"),
            Some(risk) => assert!(
                risk < 1.0 && (risk == 0.0) == odds.safe().next().is_some(),
                "{view}"
            ),
        }
    }
}

#[test]
fn a_search_that_is_cut_short_still_gives_a_hidden_cell() {
    let cancel = Cancel::default();
    cancel.cancel();
    for (view, steps) in stuck_positions(500).into_iter().zip((0..).step_by(150)) {
        for mut budget in [Budget::of(steps), Budget::default().until(cancel.clone())] {
            let cell = choose(
                &Position::seen(&view, &mut budget).unwrap(),
                FirstClick::Safe,
                &mut budget,
            )
            .unwrap()
            .0;
            assert!(view.tile(cell).unwrap().is_hidden(), "{view}");
        }
    }
}

#[test]
fn a_cell_that_is_taken_for_dead_can_show_only_one_number() {
    let mut dead = 0;
    for view in stuck_positions(1500) {
        let (grid, layouts) = (view.grid(), layouts(&view));
        let position = Position::seen(&view, &mut Budget::default()).unwrap();
        for (site, _) in position
            .risks()
            .filter(|&(site, _)| is_dead(&position.clues, site))
        {
            assert_eq!(
                parts(grid, &layouts, grid.id(position.clues.point(site))).len(),
                1,
                "{view}"
            );
            dead += 1;
        }
    }
    assert!(dead > 200);
}

/// The sets of cells that can be inverted in every layout with no change to any other cell's number,
/// and that have no other way to be.
fn fifty_fifties_by_brute_force(view: &View) -> Vec<Point> {
    let (grid, layouts) = (view.grid(), layouts(view));
    let is_fifty_fifty = |&cells: &u64| {
        layouts.iter().all(|&mines| {
            let looks_the_same = |id: usize| {
                cells >> id & 1 == 1 || shown(grid, mines, id) == shown(grid, mines ^ cells, id)
            };
            [0, cells].contains(&((mines ^ layouts[0]) & cells))
                && layouts.contains(&(mines ^ cells))
                && (0..grid.cells()).all(looks_the_same)
        })
    };
    let cells = layouts
        .iter()
        .map(|mines| mines ^ layouts[0])
        .filter(is_fifty_fifty)
        .fold(0, |a, b| a | b);
    bits(cells).map(|id| grid.point(id)).collect()
}

fn fifty_fifties_of(view: &View) -> Vec<Point> {
    let position = Position::seen(view, &mut Budget::default()).unwrap();
    let is_in_one =
        |&site: &usize| fifty_fifty_at(&position, site, &mut Budget::default()).is_some();
    let mut sites: Vec<usize> = position
        .risks()
        .map(|(site, _)| site)
        .filter(is_in_one)
        .collect();
    sites.sort_unstable();
    sites
        .into_iter()
        .map(|site| position.clues.point(site))
        .collect()
}

#[test]
fn tiny_boards_are_played_perfectly_from_the_first_cell() {
    for (side, mines, perfect) in [
        (3, 2, 24),
        (4, 4, 961),
        (4, 5, 1461),
        (4, 8, 859),
        (5, 4, 8236),
    ] {
        let spec = Spec::new(side, side, mines).unwrap();
        let first = first_move(spec, FirstClick::Safe);
        let sets = (0_u64..1 << (side * side)).filter(|set| set.count_ones() as usize == mines);
        let mut tiles = vec![Tile::Covered; side * side];
        assert_eq!(
            wins(spec, &mut tiles, first, &sets.collect::<Vec<_>>()),
            perfect,
            "{spec}"
        );
    }
}

/// How many of some layouts the solver wins, once it has opened `cell`.
fn wins(spec: Spec, tiles: &mut [Tile], cell: Point, layouts: &[u64]) -> usize {
    let (grid, id) = (spec.grid(), spec.grid().id(cell));
    let after = |part: Vec<u64>| {
        tiles[id] = Tile::Open(shown(grid, part[0], id).unwrap() as u8);
        let next = (part.len() > 1).then(|| {
            best_move(&View::new(spec, tiles.to_vec()))
                .unwrap()
                .unwrap()
        });
        next.map_or(1, |next| wins(spec, tiles, next, &part))
    };
    let total = parts(grid, layouts, id).into_iter().map(after).sum();
    tiles[id] = Tile::Covered;
    total
}

#[test]
fn the_fifty_fifties_match_brute_force() {
    let mut sizes = Vec::new();
    for view in stuck_positions(3000)
        .into_iter()
        .chain((0..1500).map(small_position))
    {
        let found = fifty_fifties_of(&view);
        assert_eq!(found, fifty_fifties_by_brute_force(&view), "{view}");
        sizes.push(found.len());
    }
    assert!([2, 4, 6].iter().all(|size| sizes.contains(size)));
}

#[test]
fn a_fifty_fifty_is_taken_before_a_safer_guess() {
    let view: View = format!("2x40x8\nHH\n11\n22\nHH\n{}", "HH\n".repeat(36))
        .parse()
        .unwrap();
    assert_eq!(
        fifty_fifties_of(&view),
        [Point::new(0, 0), Point::new(1, 0)]
    );
    assert_eq!(best_move(&view).unwrap().unwrap().y, 0);
}

#[test]
fn flags_change_nothing() {
    for view in stuck_positions(300) {
        let flag = |&tile: &Tile| {
            if tile.is_hidden() {
                Tile::Flagged
            } else {
                tile
            }
        };
        assert_eq!(
            best_move(&View::new(
                view.spec(),
                view.tiles().iter().map(flag).collect()
            )),
            best_move(&view)
        );
    }
}

#[test]
fn autoplay_guesses_only_when_it_must_and_then_plays_the_best_move() {
    let spec = Level::Expert.spec();
    for seed in 0..12 {
        let first = first_move(spec, FirstClick::Safe);
        let layout = Dealer::new(seed).deal(spec, FirstClick::Safe, first);
        let mut open = vec![false; spec.grid().cells()];
        let won = autoplay(spec, first, |cell, _| {
            let view = view_of(&layout, |id| open[id]);
            if Odds::of(&view).unwrap().risk(cell) != Some(0.0) {
                assert_eq!(best_move(&view), Ok(Some(cell)), "{view}");
            }
            open[spec.grid().id(cell)] = true;
            layout.number(cell)
        });
        assert_eq!(
            won,
            Ok(open
                .iter()
                .zip(layout.mines())
                .all(|(open, mine)| open != mine))
        );
    }
}

#[test]
fn an_endgame_guess_is_poor_just_when_it_wins_under_nine_tenths_as_often_as_the_best() {
    let mut poor_though_safest = 0;
    let mut forced_though_risky = 0;
    for view in stuck_positions(700) {
        let grid = view.grid();
        let layouts = layouts(&view);
        let mut player = PerfectPlayer {
            grid,
            known: HashMap::new(),
        };
        let best_wins = player.wins(&layouts);
        for id in (0..grid.cells()).filter(|&id| view.tiles()[id].is_hidden()) {
            let stakes = MoveJudge::of(&view).stakes(&[grid.point(id)], &mut Budget::default());
            let stake = stakes.cells[0];
            let expected = match player.wins_after(&layouts, id) {
                0 => Kind::Blunder,
                wins if 10 * wins < 9 * best_wins => Kind::PoorGuess,
                _ => Kind::ForcedGuess,
            };
            assert_eq!(stake.kind, expected, "{view}{}", grid.point(id));
            let is_safest = stake.risk < stakes.least_risk + ROUNDING;
            let is_risky = 1.0 - stake.risk < 0.89 * (1.0 - stakes.least_risk);
            poor_though_safest += usize::from(expected == Kind::PoorGuess && is_safest);
            forced_though_risky += usize::from(expected == Kind::ForcedGuess && is_risky);
        }
    }
    assert!(
        poor_though_safest > 20 && forced_though_risky > 20,
        "{poor_though_safest} {forced_though_risky}"
    );
}
