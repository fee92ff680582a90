//! Checks rankings against a plain search of every layout, and playouts against `autoplay`.

use super::tally::Playout;
use super::*;
use crate::model::{FirstClick, Layout, Level, Shape, Tiling};
use crate::solver::tests::{layouts, small_position_on};
use crate::solver::{autoplay, best_move};
use rustc_hash::FxHashMap;

/// Perfect play by trying every cell against every layout, with none of the solver's short cuts.
struct BruteForce<'v> {
    view: &'v View,
    known: FxHashMap<Vec<u64>, usize>,
}

impl BruteForce<'_> {
    /// The layouts in which a cell is safe, grouped by the number that it shows.
    fn split(&self, layouts: &[u64], id: usize) -> Vec<Vec<u64>> {
        let neighbours: u64 = self.view.grid().neighbours(id).map(|id| 1 << id).sum();
        let mut parts = vec![Vec::new(); Shape::MOST_NEIGHBOURS + 1];
        for &mines in layouts.iter().filter(|&mines| mines & (1 << id) == 0) {
            parts[(mines & neighbours).count_ones() as usize].push(mines);
        }
        parts.retain(|part| !part.is_empty());
        parts
    }

    fn wins_after(&mut self, layouts: &[u64], id: usize) -> usize {
        let parts = self.split(layouts, id);
        parts.iter().map(|part| self.wins(part)).sum()
    }

    fn wins(&mut self, layouts: &[u64]) -> usize {
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let mut best = 1;
        for id in 0..self.view.grid().cells() {
            let changes_nothing = self.split(layouts, id) == [layouts];
            if !changes_nothing {
                best = best.max(self.wins_after(layouts, id));
            }
        }
        self.known.insert(layouts.to_vec(), best);
        best
    }
}

fn ranked(view: &View, shortlist: Shortlist, playouts: usize) -> Ranking {
    let budget = &mut Budget::of(u64::MAX);
    let mut ranking = Ranking::new(view, shortlist, budget).unwrap();
    ranking.play_out(playouts, budget);
    ranking
}

/// A ranking that takes its chances from playouts, although the position could be searched.
fn ranked_by_playouts(view: &View, shortlist: Shortlist, playouts: usize) -> Ranking {
    let budget = &mut Budget::of(u64::MAX);
    let mut ranking = Ranking::new(view, shortlist, budget).unwrap();
    // With no steps, the search for exact chances fails.
    ranking.search_endgame(&mut Budget::of(0));
    ranking.play_out(playouts, budget);
    ranking
}

/// Small positions of every tiling that have an open cell, and from 2 to 60 layouts.
fn endgames() -> impl Iterator<Item = View> {
    let seeds_and_tilings = (0..).zip(Tiling::all().cycle());
    let views = seeds_and_tilings.map(|(seed, tiling)| small_position_on(tiling, seed));
    views.filter(|view| {
        let is_started = view.tiles().iter().any(|tile| !tile.is_hidden());
        is_started && (2..=60).contains(&layouts(view).len())
    })
}

const CORNER_OF_BEGINNER: &str =
    "8x8x10\n1HHHHHHH\nHHHHHHHH\nHHHHHHHH\nHHHHHHHH\nHHHHHHHH\nHHHHHHHH\nHHHHHHHH\nHHHHHHHH";

#[test]
fn exact_chances_risks_and_dead_cells_match_brute_force() {
    let mut with_safe_cells = 0;
    let mut dead_cells = 0;
    for view in endgames().take(150) {
        let layouts = layouts(&view);
        let mut brute_force = BruteForce {
            view: &view,
            known: FxHashMap::default(),
        };
        let share = |count: usize| count as f64 / layouts.len() as f64;
        let last_hidden = view.tiles().iter().rposition(|tile| tile.is_hidden());
        let shortlist = Shortlist {
            also: last_hidden.map(|id| view.grid().point(id)),
            ..Shortlist::of(4)
        };
        let moves = ranked(&view, shortlist, 1).moves();
        let best = share(brute_force.wins(&layouts));
        assert_eq!(Some(moves[0].cell), best_move(&view).unwrap(), "{view}");
        assert_eq!(moves[0].win, Some(Estimate::exact(best)), "{view}");
        assert!(moves.is_sorted_by_key(|row| -row.win.unwrap().value));
        for row in &moves {
            let id = view.grid().id(row.cell);
            let parts = brute_force.split(&layouts, id);
            let win = share(brute_force.wins_after(&layouts, id));
            let safety = share(parts.iter().map(Vec::len).sum());
            assert_eq!(row.win, Some(Estimate::exact(win)), "{view}{row:?}");
            assert_eq!(row.cost.map_or(0.0, |cost| cost.value), best - win);
            assert_eq!(row.is_dead, parts.len() == 1, "{view}{row:?}");
            assert!((row.risk + safety - 1.0).abs() < 1e-9, "{view}{row:?}");
            dead_cells += usize::from(row.is_dead);
        }
        with_safe_cells += usize::from(moves[0].risk == 0.0);
    }
    assert!((20..130).contains(&with_safe_cells), "{with_safe_cells}");
    assert!(dead_cells > 20);
}

#[test]
fn intervals_cover_the_exact_chances_and_claim_no_false_cost() {
    let mut rows = 0;
    let mut covered = 0;
    let mut costs = 0;
    for (view, seed) in endgames().take(200).zip(0..) {
        let shortlist = Shortlist {
            seed,
            ..Shortlist::of(4)
        };
        let exact_chance = |cell| {
            let with_cell = Shortlist {
                also: Some(cell),
                ..Shortlist::of(1)
            };
            let moves = ranked(&view, with_cell, 1).moves();
            let row = moves.iter().find(|row| row.cell == cell).unwrap();
            row.win.unwrap().value
        };
        let moves = ranked_by_playouts(&view, shortlist, 100).moves();
        for row in &moves {
            let win = row.win.unwrap();
            let truth = exact_chance(row.cell);
            // A cell that always wins once it is safe would be covered by any interval.
            if truth < 1.0 - row.risk - 1e-9 {
                rows += 1;
                covered += usize::from((win.value - truth).abs() <= win.error);
            }
            if row.cost.is_some() {
                costs += 1;
                assert!(truth < exact_chance(moves[0].cell), "{view}{row:?}");
            }
        }
    }
    let coverage = covered as f64 / rows as f64;
    println!("{covered} of {rows} covered, {costs} costs");
    assert!(rows > 200 && costs > 5, "{rows} rows, {costs} costs");
    assert!((0.92..0.995).contains(&coverage), "{coverage}");
}

#[test]
fn a_playout_ends_as_autoplay_does_on_the_same_layout() {
    let spec = Level::Beginner.spec();
    let view = View::new(spec, vec![Tile::Covered; spec.grid().cells()]);
    let budget = &mut Budget::of(u64::MAX);
    let position = Position::seen(&view, budget).unwrap();
    let cells = [Point::new(0, 0), Point::new(3, 4)];
    let mut player = Player::default();
    let mut losses = 0;
    for seed in 0..40 {
        let layout: Layout = Dealer::new(seed).deal(spec, FirstClick::Any, cells[0]);
        let results = player.play_each(&view, &position, cells.into_iter(), &layout, budget);
        for (cell, result) in cells.into_iter().zip(results.unwrap()) {
            let is_won = autoplay(spec, cell, |cell, _| layout.number(cell)).unwrap();
            assert_eq!(result == Playout::Won, is_won, "seed {seed}");
            losses += usize::from(result == Playout::LostLater);
        }
    }
    assert!(losses > 3);
}

#[test]
fn the_chances_do_not_depend_on_how_the_work_was_divided() {
    let view: View = CORNER_OF_BEGINNER.parse().unwrap();
    let mut in_steps = ranked(&view, Shortlist::of(3), 4);
    let cancel = Cancel::default();
    cancel.cancel();
    in_steps.sharpen(&cancel);
    assert!(in_steps.playouts() == 4 && !in_steps.is_final());
    in_steps.play_out(12, &mut Budget::default());
    let at_once = ranked(&view, Shortlist::of(3), 12);
    assert_eq!(in_steps.moves(), at_once.moves());
    assert_eq!(at_once.playouts(), 12);
}

#[test]
fn the_solvers_choice_stays_first_until_another_is_measurably_better() {
    let view: View = CORNER_OF_BEGINNER.parse().unwrap();
    let first_when_rival_wins = |extra_wins: usize| {
        let mut ranking = Ranking::new(&view, Shortlist::of(2), &mut Budget::default()).unwrap();
        let tally = |wins| {
            let mut tally = Tally::new(1.0);
            for layout in 0..200 {
                tally.add(if layout < wins {
                    Playout::Won
                } else {
                    Playout::LostLater
                });
            }
            tally
        };
        ranking.evidence = Evidence::Playouts(vec![tally(100), tally(100 + extra_wins)]);
        ranking.moves()[0].chosen_by
    };
    assert_eq!(first_when_rival_wins(5), Some(Choice::Lookahead));
    // The two intervals still overlap here, but the rival did better on every layout where they differ.
    assert_eq!(first_when_rival_wins(15), None);
}

#[test]
fn the_first_click_counts_as_safe() {
    let moves = ranked(
        &"3x3x2\nHHH\nHHH\nHHH".parse().unwrap(),
        Shortlist::of(1),
        1,
    )
    .moves();
    assert_eq!(moves[0].risk, 0.0);
    assert_eq!(moves[0].win, Some(Estimate::exact(24.0 / 28.0)));
}

#[test]
fn a_fifty_fifty_is_marked_unless_a_trusted_flag_settles_it() {
    let view: View = "2x2x1\nFH\n11".parse().unwrap();
    let moves = ranked(&view, Shortlist::of(5), 1).moves();
    assert_eq!(moves.len(), 2);
    assert!(moves.iter().all(|row| row.is_fifty_fifty && row.is_dead));

    let moves = ranked(&trusting_flags(&view), Shortlist::of(5), 1).moves();
    assert_eq!(moves.len(), 1);
    assert_eq!(moves[0].cell, Point::new(1, 0));
    assert_eq!(moves[0].win, Some(Estimate::exact(1.0)));
}

#[test]
fn past_the_budget_the_cells_are_listed_with_no_chances() {
    let view: View = CORNER_OF_BEGINNER.parse().unwrap();
    let mut ranking = Ranking::new(&view, Shortlist::of(3), &mut Budget::default()).unwrap();
    ranking.play_out(100, &mut Budget::of(2000));
    assert!(ranking.is_final());
    let chances: Vec<_> = ranking.moves().iter().map(|row| row.win).collect();
    assert_eq!(chances, [None; 3]);
}
