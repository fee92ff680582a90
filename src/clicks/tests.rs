//! Checks the fewest clicks against brute force on tiny boards, and plays each plan as a real game.

use super::board::ClickBoard;
use super::groups::clicks_with;
use super::search::{best_chords, good_chords};
use super::{Plan, Waste, fewest_clicks, wasted_clicks};
use crate::model::{
    Action, Arena, BoardFigures, Click, Dealer, Event, FirstClick, Game, Layout, Level, Outcome,
    Point, Replay, Shape, Spec, Tile, Tiling,
};
use crate::solver::{Budget, Cancel};
use std::collections::HashSet;

pub(super) fn deal(dealer: &mut Dealer, width: usize, height: usize, mines: usize) -> Layout {
    dealer.deal(
        Spec::new(width, height, mines).unwrap(),
        FirstClick::Any,
        Point::new(0, 0),
    )
}

/// An event on a cell of this layout.
pub(super) fn event_on(layout: &Layout, action: Action, cell: Point) -> Event {
    Event::on_cell(0, action, cell, layout.grid().shape())
}

/// Reads a layout that is written with a `/` between its rows.
pub(super) fn drawn(rows: &str) -> Layout {
    rows.replace('/', "\n").parse().unwrap()
}

fn events(layout: &Layout, plan: &Plan) -> Vec<Event> {
    let action = |click| match click {
        Click::Open => Action::Open,
        Click::Flag => Action::Mark,
        Click::Chord => Action::Chord,
    };
    plan.clicks
        .iter()
        .map(|&(click, cell)| event_on(layout, action(click), cell))
        .collect()
}

/// Asserts that a real game takes every click of the plan, counts each once, and is won by them.
fn assert_wins(layout: &Layout, plan: &Plan) {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    for event in events(layout, plan) {
        assert!(game.feed(event).is_some());
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(game.clicks().total() as usize, plan.clicks.len());
}

/// Picks a click of any kind that does not lose, whether it is useful or not.
pub(super) fn random_click(dealer: &mut Dealer, layout: &Layout, game: &Game) -> Event {
    const ACTIONS: [Action; 3] = [Action::Open, Action::Mark, Action::Chord];
    loop {
        let cell = layout.grid().point(dealer.below(layout.grid().cells()));
        let action = ACTIONS[dealer.below(ACTIONS.len())];
        let event = event_on(layout, action, cell);
        let loses = game
            .would_open(event)
            .into_iter()
            .any(|cell| layout.is_mine(cell));
        if !loses {
            return event;
        }
    }
}

/// The open cells and the flags of a tiny game, with a bit for each cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Marks {
    open: u32,
    flags: u32,
}

/// The rules of the game on one tiny layout, written afresh with sets of bits.
struct TinyGame {
    mines: u32,
    safe: u32,
    /// For each cell, the set of itself and its neighbours.
    blocks: Vec<u32>,
}

fn cells_where(layout: &Layout, is_wanted: impl Fn(Point) -> bool) -> u32 {
    let grid = layout.grid();
    (0..grid.cells())
        .filter(|&id| is_wanted(grid.point(id)))
        .map(|id| 1 << id)
        .sum()
}

impl TinyGame {
    fn new(layout: &Layout) -> Self {
        let grid = layout.grid();
        let block_of =
            |cell| cells_where(layout, |other| other == cell || grid.touches(cell, other));
        Self {
            mines: cells_where(layout, |cell| layout.is_mine(cell)),
            safe: cells_where(layout, |cell| !layout.is_mine(cell)),
            blocks: layout.grid().points().map(block_of).collect(),
        }
    }

    /// Opens those of `cells` that have no flag, and floods on from each zero.
    fn reveal(&self, mut marks: Marks, mut cells: u32) -> Marks {
        loop {
            let pending = cells & !marks.open & !marks.flags;
            if pending == 0 {
                return marks;
            }
            let id = pending.trailing_zeros() as usize;
            marks.open |= 1 << id;
            if self.blocks[id] & self.mines == 0 {
                cells |= self.blocks[id];
            }
        }
    }

    /// Makes the one sensible click on a cell: putting its flag right, opening it, or a chord. There may be none.
    fn click(&self, marks: Marks, id: usize) -> Option<Marks> {
        let cell = 1 << id;
        let wrongly_marked = self.mines ^ marks.flags;
        if cell & wrongly_marked != 0 {
            Some(Marks {
                flags: marks.flags ^ cell,
                ..marks
            })
        } else if cell & self.safe & !marks.open != 0 {
            Some(self.reveal(marks, cell))
        } else if cell & marks.open != 0 && self.blocks[id] & wrongly_marked == 0 {
            Some(self.reveal(marks, self.blocks[id]))
        } else {
            None
        }
    }
}

/// The fewest clicks that finish a game, by a breadth-first search of every sequence of clicks.
fn brute_force(layout: &Layout, game: &Game) -> usize {
    let tiny = TinyGame::new(layout);
    let mut reached = vec![Marks {
        open: cells_where(layout, |cell| {
            matches!(game.tile(cell), Some(Tile::Open(_)))
        }),
        flags: cells_where(layout, |cell| game.tile(cell) == Some(Tile::Flagged)),
    }];
    let mut seen = HashSet::new();
    let mut clicks = 0;
    while reached.iter().all(|marks| marks.open != tiny.safe) {
        let mut reached_next = Vec::new();
        for marks in reached {
            for id in 0..tiny.blocks.len() {
                if let Some(next) = tiny.click(marks, id)
                    && seen.insert(next)
                {
                    reached_next.push(next);
                }
            }
        }
        reached = reached_next;
        clicks += 1;
    }
    clicks
}

#[test]
fn drawn_boards_have_their_known_minimum() {
    for (rows, clicks) in [
        (".", 1),
        ("..*..", 2),
        (".*.*.*.", 4),
        (".../.*./...", 5),
        ("***/*.*/***", 1),
    ] {
        let plan = fewest_clicks(&drawn(rows));
        assert_eq!((plan.clicks.len(), plan.is_exact), (clicks, true), "{rows}");
    }
}

#[test]
fn tiny_boards_equal_brute_force_at_every_stage_of_play() {
    let mut dealer = Dealer::new(1);
    for round in 0..160 {
        let (width, height) = [(4, 4), (5, 3), (2, 7), (3, 4)][round % 4];
        let layout = deal(&mut dealer, width, height, 1 + round / 4 % 4);
        let arena = Arena::new();
        let mut game = Game::with_layout(&arena, layout.clone());
        assert_wins(&layout, &fewest_clicks(&layout));
        for _ in 0..5 {
            let board = ClickBoard::new(&layout, &game.view());
            let chords = best_chords(&board, &mut Budget::default()).unwrap();
            assert_eq!(
                clicks_with(&board, &chords),
                brute_force(&layout, &game),
                "round {round}"
            );
            for _ in 0..3 {
                game.feed(random_click(&mut dealer, &layout, &game));
            }
        }
    }
}

/// The smallest wrapping board of triangles is too large to search from its start, so these games are begun first.
#[test]
fn every_tiling_equals_brute_force_at_every_stage_of_play() {
    const MOST_COVERED_CELLS: usize = 14;
    let mut dealer = Dealer::new(8);
    for tiling in Tiling::all() {
        let (width, height) = match (tiling.shape, tiling.wraps) {
            (Shape::Triangle, true) => (6, 4),
            (Shape::Triangle, false) => (5, 3),
            (Shape::Square | Shape::Hexagon, _) => (4, 4),
        };
        let mut positions = 0;
        while positions < 60 {
            let layout = deal(&mut dealer, width, height, 2 + positions % 3);
            let layout = layout.with_tiling(tiling).unwrap();
            let arena = Arena::new();
            let mut game = Game::with_layout(&arena, layout.clone());
            while game.outcome().is_none() {
                if game.safe_cells_left() <= MOST_COVERED_CELLS {
                    let board = ClickBoard::new(&layout, &game.view());
                    let chords = best_chords(&board, &mut Budget::default()).unwrap();
                    let fewest = brute_force(&layout, &game);
                    assert_eq!(clicks_with(&board, &chords), fewest, "{:?}", game.view());
                    positions += 1;
                }
                for _ in 0..4 {
                    game.feed(random_click(&mut dealer, &layout, &game));
                }
            }
        }
    }
}

/// The price of the cheapest set of up to `most` further chords, which are taken from `cells`.
fn cheapest_set(board: &ClickBoard, chords: &[usize], cells: &[usize], most: usize) -> usize {
    let mut cheapest = clicks_with(board, chords);
    if most > 0 {
        for (place, &cell) in cells.iter().enumerate() {
            let with_cell = [chords, &[cell]].concat();
            let price = cheapest_set(board, &with_cell, &cells[place + 1..], most - 1);
            cheapest = cheapest.min(price);
        }
    }
    cheapest
}

#[test]
fn no_small_set_of_chords_beats_an_exact_plan_on_any_tiling() {
    let mut dealer = Dealer::new(9);
    for tiling in Tiling::all() {
        for mines in 2..6 {
            let layout = deal(&mut dealer, 6, 4, mines).with_tiling(tiling).unwrap();
            let plan = fewest_clicks(&layout);
            assert!(plan.is_exact);
            assert_wins(&layout, &plan);
            let board = ClickBoard::covered(&layout);
            let cells: Vec<usize> = (0..24).filter(|&id| board.can_chord(id)).collect();
            assert!(plan.clicks.len() <= cheapest_set(&board, &[], &cells, 4));
        }
    }
}

#[test]
fn on_every_tiling_a_bound_wins_and_a_beginners_shortest_plan_wastes_nothing() {
    let mut dealer = Dealer::new(10);
    for tiling in Tiling::all() {
        let spec = Level::Beginner.spec_on(tiling);
        let layout = dealer.deal(spec, FirstClick::Any, Point::default());
        let shortest = fewest_clicks(&layout);
        assert_eq!(wastes(&layout, events(&layout, &shortest)), []);

        let layout = deal(&mut dealer, 20, 18, 60).with_tiling(tiling).unwrap();
        let board = ClickBoard::covered(&layout);
        let chords = good_chords(&layout, &board, &mut Budget::of(10_000_000));
        let bound = Plan::new(&board, &chords, false);
        assert!(bound.clicks.len() <= BoardFigures::of(&layout).bbbv);
        assert_wins(&layout, &bound);
    }
}

#[test]
fn expert_boards_are_exact_and_their_plans_win() {
    let mut dealer = Dealer::new(2);
    for _ in 0..10 {
        let layout = deal(&mut dealer, 30, 16, 99);
        let plan = fewest_clicks(&layout);
        assert!(plan.is_exact);
        assert_wins(&layout, &plan);
    }
}

#[test]
fn thin_and_empty_boards_are_exact_at_any_length() {
    let mut dealer = Dealer::new(3);
    for (width, height, mines) in [
        (1, 5000, 1000),
        (2000, 3, 900),
        (200, 200, 0),
        (200, 200, 300),
    ] {
        let layout = deal(&mut dealer, width, height, mines);
        let plan = fewest_clicks(&layout);
        assert!(plan.is_exact, "{width}x{height}");
        assert_wins(&layout, &plan);
    }
}

#[test]
fn a_bound_starts_from_zini_and_only_improves() {
    let mut dealer = Dealer::new(4);
    for mines in (20..400).step_by(20) {
        let layout = deal(&mut dealer, 33, 21, mines);
        let board = ClickBoard::covered(&layout);
        let figures = BoardFigures::of(&layout);
        let start = clicks_with(&board, &good_chords(&layout, &board, &mut Budget::of(0)));
        assert!(start <= figures.zini.min(figures.bbbv));
        for steps in [0, 5_000_000, 100_000_000] {
            let chords = good_chords(&layout, &board, &mut Budget::of(steps));
            let plan = Plan::new(&board, &chords, false);
            assert!(plan.clicks.len() <= start);
            assert_wins(&layout, &plan);
        }
    }
}

pub(super) fn wastes(layout: &Layout, events: Vec<Event>) -> Vec<Waste> {
    wasted_clicks(&Replay::new(layout.clone(), events), &Cancel::default()).unwrap()
}

#[test]
fn a_shortest_plan_wastes_nothing() {
    let layout = deal(&mut Dealer::new(5), 16, 16, 40);
    assert_eq!(
        wastes(&layout, events(&layout, &fewest_clicks(&layout))),
        []
    );
}

#[test]
fn the_wastes_of_a_win_add_up_to_its_excess() {
    let mut dealer = Dealer::new(6);
    for tiling in Tiling::all().cycle().take(18) {
        let layout = deal(&mut dealer, 8, 6, 8).with_tiling(tiling).unwrap();
        let arena = Arena::new();
        let mut game = Game::with_layout(&arena, layout.clone());
        let mut events = Vec::new();
        while game.outcome().is_none() {
            let event = random_click(&mut dealer, &layout, &game);
            game.feed(event);
            events.push(event);
        }
        let wasted: usize = wastes(&layout, events).iter().map(|waste| waste.cost).sum();
        assert_eq!(
            wasted,
            game.clicks().total() as usize - fewest_clicks(&layout).clicks.len()
        );
    }
}

#[test]
fn only_clicks_that_stay_counted_are_wasted() {
    use Action::{LeftDown, LeftUp, Mark, Open, RightDown, RightUp};
    let flag_on_and_off = [(Mark, 2, 2), (Mark, 2, 2)];
    let chord_from_the_right = [
        (RightDown, 1, 0),
        (LeftDown, 1, 0),
        (LeftUp, 1, 0),
        (RightUp, 1, 0),
    ];
    let wrong_flag_then_loss = [
        (Mark, 2, 2),
        (Mark, 2, 2),
        (Open, 1, 0),
        (Mark, 1, 1),
        (Open, 1, 1),
    ];
    let clicks = [
        &flag_on_and_off[..],
        &[(Open, 1, 0), (Mark, 1, 1)],
        &chord_from_the_right,
        &wrong_flag_then_loss,
    ];
    let events = clicks
        .concat()
        .into_iter()
        .map(|(action, x, y)| Event::on_cell(0, action, Point::new(x, y), Shape::Square));
    let found = wastes(&drawn(".../.*./..."), events.collect());
    let found: Vec<_> = found
        .iter()
        .map(|waste| (waste.event, waste.cost))
        .collect();
    // These are the wrong flag, the click that opens an open cell, and the one that takes a right flag off.
    assert_eq!(found, [(8, 2), (10, 1), (11, 2)]);
}

#[test]
fn cancelled_work_has_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(
        wasted_clicks(&Replay::new(drawn("..*"), Vec::new()), &cancel),
        None
    );
}
