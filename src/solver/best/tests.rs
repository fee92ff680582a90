//! Checks the search against brute force. A layout here is the set of its mines, with one bit for each id.

use super::dead::is_dead;
use super::*;
use crate::model::{Dealer, Grid, Level, Spec, Tile, Tiling};
use crate::solver::clues::bits;
use crate::solver::tests::{layouts, small_positions, view_of};
use crate::solver::{Cancel, Kind, MoveJudge, Odds, autoplay};
use std::collections::{BTreeMap, HashMap};

/// What a cell shows, or `None` for a mine.
fn shown(grid: Grid, mines: u64, id: usize) -> Option<usize> {
    let is_mine = |cell: usize| mines & (1 << cell) != 0;
    if is_mine(id) {
        return None;
    }
    Some(grid.neighbours(id).filter(|&other| is_mine(other)).count())
}

fn hidden_cells(view: &View) -> usize {
    view.tiles().iter().filter(|tile| tile.is_hidden()).count()
}

/// Splits the layouts in which a cell is safe by the number that it shows.
fn parts(grid: Grid, layouts: &[u64], id: usize) -> Vec<Vec<u64>> {
    let mut parts = BTreeMap::<usize, Vec<u64>>::new();
    for &mines in layouts {
        if let Some(number) = shown(grid, mines, id) {
            parts.entry(number).or_default().push(mines);
        }
    }
    parts.into_values().collect()
}

/// Finds how many layouts perfect play wins. It tries every order of moves, with no short cuts.
struct PerfectPlayer {
    grid: Grid,
    known: HashMap<Vec<u64>, usize>,
}

impl PerfectPlayer {
    fn new(grid: Grid) -> Self {
        Self {
            grid,
            known: HashMap::new(),
        }
    }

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

/// The positions at which a player who opens every safe cell is stuck, in small dense games. Each other tiling has
/// a fifth as many games as the classic, or fewer where not every size can wrap.
fn stuck_positions(games: u64) -> Vec<View> {
    let on_each_tiling = Tiling::all().map(|tiling| {
        stuck_positions_on(
            tiling,
            if tiling.is_classic() {
                games
            } else {
                games / 5
            },
        )
    });
    on_each_tiling.flatten().collect()
}

fn stuck_positions_on(tiling: Tiling, games: u64) -> Vec<View> {
    let mut views = Vec::new();
    for seed in 0..games {
        let mut dice = Dealer::new(seed);
        let width = 3 + dice.below(5);
        let height = 2 + dice.below(4);
        let spec = Spec::new(width, height, 1 + width * height / 5 + dice.below(2)).unwrap();
        let Ok(spec) = spec.with_tiling(tiling) else {
            continue;
        };
        let layout = dice.deal(spec, FirstClick::Any, Point::default());
        let mut open: Vec<bool> = (0..width * height).map(|_| dice.below(4) == 0).collect();
        let view = loop {
            let view = view_of(&layout, |id| open[id]);
            let Some(safe) = Odds::of(&view).unwrap().safe().next() else {
                break view;
            };
            open[spec.grid().id(safe)] = true;
        };
        let hidden = hidden_cells(&view);
        let is_under_way = spec.mines() < hidden && hidden < width * height;
        let suits_brute_force = hidden <= 13;
        if is_under_way && suits_brute_force {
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
        let grid = view.grid();
        let layouts = layouts(&view);
        let mut perfect = PerfectPlayer::new(grid);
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
    for (_, view) in small_positions(2000) {
        let odds = Odds::of(&view).unwrap();
        let Some(cell) = best_move(&view).unwrap() else {
            assert_eq!(hidden_cells(&view), view.spec().mines(), "{view}");
            continue;
        };
        let risk = odds.risk(cell).unwrap();
        assert!(risk < 1.0, "{view}");
        assert_eq!(risk == 0.0, odds.safe().next().is_some(), "{view}");
    }
}

#[test]
fn a_search_that_is_cut_short_still_gives_a_hidden_cell() {
    let cancel = Cancel::default();
    cancel.cancel();
    for (view, steps) in stuck_positions(500).into_iter().zip((0..).step_by(150)) {
        for mut budget in [Budget::of(steps), Budget::default().until(cancel.clone())] {
            let position = Position::seen(&view, &mut budget).unwrap();
            let (cell, _) = choose(&position, FirstClick::Safe, &mut budget).unwrap();
            assert!(view.tile(cell).unwrap().is_hidden(), "{view}");
        }
    }
}

#[test]
fn a_cell_that_is_taken_for_dead_can_show_only_one_number() {
    let mut dead = 0;
    for view in stuck_positions(1500) {
        let grid = view.grid();
        let layouts = layouts(&view);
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

/// Whether a set of cells has just two ways to be, each the opposite of the other, and turning one into
/// the other gives a layout in which every other cell shows the same.
fn is_fifty_fifty(grid: Grid, layouts: &[u64], cells: u64) -> bool {
    layouts.iter().all(|&mines| {
        let swapped = mines ^ cells;
        let first_way = layouts[0] & cells;
        let has_two_ways = mines & cells == first_way || swapped & cells == first_way;
        let mut other_cells = (0..grid.cells()).filter(|id| cells & (1 << id) == 0);
        let shows_the_same = |id| shown(grid, mines, id) == shown(grid, swapped, id);
        has_two_ways && layouts.contains(&swapped) && other_cells.all(shows_the_same)
    })
}

/// The cells that are in some 50/50. Each 50/50 is the difference between the first layout and another.
fn fifty_fifties_by_brute_force(view: &View) -> Vec<Point> {
    let grid = view.grid();
    let layouts = layouts(view);
    let mut cells = 0;
    for mines in &layouts {
        let difference = mines ^ layouts[0];
        if is_fifty_fifty(grid, &layouts, difference) {
            cells |= difference;
        }
    }
    bits(cells).map(|id| grid.point(id)).collect()
}

/// The cells that the solver finds to be in some 50/50.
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
    // Each case is the side of a square board, its mines, and the layouts that perfect play wins.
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

#[test]
fn on_any_tiling_a_tiny_board_starts_at_a_cell_that_wins_the_most() {
    for tiling in Tiling::all() {
        let Ok(spec) = Spec::new(3, 4, 2).unwrap().with_tiling(tiling) else {
            continue;
        };
        let grid = spec.grid();
        let layouts = layouts(&View::new(spec, vec![Tile::Covered; grid.cells()]));
        let mut perfect = PerfectPlayer::new(grid);
        let first = grid.id(first_move(spec, FirstClick::Safe));
        assert_eq!(
            perfect.wins_after(&layouts, first),
            perfect.wins(&layouts),
            "{spec}"
        );
    }
}

#[test]
fn the_worked_example_of_the_endgame_is_right() {
    let view: View = "3x1x1\nHHH".parse().unwrap();
    let position = Position::seen(&view, &mut Budget::default()).unwrap();
    let wins = wins_of_each_cell(&position, &mut Budget::default()).unwrap();
    let expected = [
        (Point::new(0, 0), 2),
        (Point::new(1, 0), 1),
        (Point::new(2, 0), 2),
    ];
    assert_eq!(wins, expected);
}

/// How many of some layouts the solver wins, once it has opened `cell`.
fn wins(spec: Spec, tiles: &mut [Tile], cell: Point, layouts: &[u64]) -> usize {
    let grid = spec.grid();
    let id = grid.id(cell);
    let mut total = 0;
    for part in parts(grid, layouts, id) {
        if part.len() == 1 {
            total += 1;
            continue;
        }
        tiles[id] = Tile::Open(shown(grid, part[0], id).unwrap() as u8);
        let next = best_move(&View::new(spec, tiles.to_vec()))
            .unwrap()
            .unwrap();
        total += wins(spec, tiles, next, &part);
    }
    tiles[id] = Tile::Covered;
    total
}

#[test]
fn the_fifty_fifties_match_brute_force() {
    let mut sizes = Vec::new();
    for view in stuck_positions(3000)
        .into_iter()
        .chain(small_positions(1500).map(|(_, view)| view))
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
        let flagged = View::new(view.spec(), view.tiles().iter().map(flag).collect());
        assert_eq!(best_move(&flagged), best_move(&view));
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
        let is_cleared = open
            .iter()
            .zip(layout.mines())
            .all(|(is_open, is_mine)| is_open != is_mine);
        assert_eq!(won, Ok(is_cleared));
    }
}

#[test]
fn an_endgame_guess_is_poor_just_when_it_wins_under_nine_tenths_as_often_as_the_best() {
    let mut poor_though_safest = 0;
    let mut forced_though_risky = 0;
    for view in stuck_positions(700) {
        let grid = view.grid();
        let layouts = layouts(&view);
        let mut player = PerfectPlayer::new(grid);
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
            if expected == Kind::PoorGuess && is_safest {
                poor_though_safest += 1;
            }
            if expected == Kind::ForcedGuess && is_risky {
                forced_though_risky += 1;
            }
        }
    }
    assert!(
        poor_though_safest > 20 && forced_though_risky > 20,
        "{poor_though_safest} {forced_though_risky}"
    );
}

#[test]
fn a_region_whose_mean_is_whole_by_chance_is_no_island() {
    // Each end of the row holds 1, 2 or 3 of four mines, so 2 on average. The board has 6 layouts in all.
    let view: View = "17x1x6\nHH1H1HH101HH1H1HH".parse().unwrap();
    let budget = &mut Budget::default();
    let position = Position::seen(&view, budget).unwrap();
    let (_, merit) = region::perfect_move(&position, budget).unwrap();
    assert!(
        matches!(merit, Merit::Endgame { layouts: 6, .. }),
        "{merit:?}"
    );
}
