use super::field::Field;
use super::groups::cost;
use super::search::{bound, exact};
use super::{Plan, Waste, fewest_clicks, wasted_clicks};
use crate::model::{
    Action, Arena, BoardFigures, Click, Dealer, Event, FirstClick, Game, Layout, Outcome, Point,
    Replay, Spec, Tile,
};
use crate::solver::{Budget, Cancel};
use std::collections::HashSet;

fn deal(dealer: &mut Dealer, width: usize, height: usize, mines: usize) -> Layout {
    dealer.deal(
        Spec::new(width, height, mines).unwrap(),
        FirstClick::Any,
        Point::new(0, 0),
    )
}

fn drawn(rows: &str) -> Layout {
    rows.replace('/', "\n").parse().unwrap()
}

fn events(plan: &Plan) -> Vec<Event> {
    let action = |click| match click {
        Click::Open => Action::Open,
        Click::Flag => Action::Mark,
        Click::Chord => Action::Chord,
    };
    plan.clicks
        .iter()
        .map(|&(click, cell)| Event::on_cell(0, action(click), cell))
        .collect()
}

fn assert_wins(layout: &Layout, plan: &Plan) {
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    events(plan)
        .into_iter()
        .for_each(|event| assert!(game.feed(event).is_some()));
    assert_eq!(game.outcome(), Some(Outcome::Won));
    assert_eq!(game.clicks().total() as usize, plan.clicks.len());
}

/// A click of any kind that does not lose, useful or not.
fn random_click(dealer: &mut Dealer, layout: &Layout, game: &Game) -> Event {
    loop {
        let cell = layout.grid().point(dealer.below(layout.grid().cells()));
        let event = Event::on_cell(
            0,
            [Action::Open, Action::Mark, Action::Chord][dealer.below(3)],
            cell,
        );
        if !game
            .would_open(event)
            .into_iter()
            .any(|cell| layout.is_mine(cell))
        {
            return event;
        }
    }
}

/// Tries every sequence of clicks, shortest first. A position is its open cells and its flags.
fn brute_force(layout: &Layout, game: &Game) -> usize {
    let grid = layout.grid();
    let set = |has: &dyn Fn(Point) -> bool| -> u32 {
        grid.points()
            .enumerate()
            .map(|(id, cell)| u32::from(has(cell)) << id)
            .sum()
    };
    let (mines, safe) = (
        set(&|cell| layout.is_mine(cell)),
        set(&|cell| !layout.is_mine(cell)),
    );
    let blocks: Vec<u32> = grid
        .points()
        .map(|cell| set(&|other| other.is_near(cell)))
        .collect();
    let reveal = |mut open: u32, flags: u32, mut cells: u32| {
        while let id @ 0..32 = (cells & !open & !flags).trailing_zeros() as usize {
            open |= 1 << id;
            cells |= if blocks[id] & mines == 0 {
                blocks[id]
            } else {
                0
            };
        }
        (open, flags)
    };
    let open = set(&|cell| matches!(game.tile(cell), Some(Tile::Open(_))));
    let mut layer = vec![(open, set(&|cell| game.tile(cell) == Some(Tile::Flagged)))];
    let (mut seen, mut clicks) = (HashSet::new(), 0);
    while layer.iter().all(|&(open, _)| open != safe) {
        for (open, flags) in std::mem::take(&mut layer) {
            for (id, &block) in blocks.iter().enumerate() {
                let next = match 1 << id {
                    cell if cell & (mines ^ flags) != 0 => (open, flags ^ cell),
                    cell if cell & safe & !open != 0 => reveal(open, flags, cell),
                    cell if cell & open != 0 && block & (mines ^ flags) == 0 => {
                        reveal(open, flags, block)
                    }
                    _ => continue,
                };
                layer.extend(seen.insert(next).then_some(next));
            }
        }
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
            let field = Field::new(&layout, |cell| game.tile(cell));
            let chords = exact(&field, &mut Budget::default()).unwrap();
            assert_eq!(
                cost(&field, &chords),
                brute_force(&layout, &game),
                "round {round}"
            );
            for _ in 0..3 {
                game.feed(random_click(&mut dealer, &layout, &game));
            }
        }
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
        let (field, figures) = (Field::covered(&layout), BoardFigures::of(&layout));
        let start = cost(&field, &bound(&layout, &field, &mut Budget::of(0)));
        assert!(start <= figures.zini.min(figures.bbbv));
        for steps in [0, 5_000_000, 100_000_000] {
            let plan = Plan::new(
                &field,
                &bound(&layout, &field, &mut Budget::of(steps)),
                false,
            );
            assert!(plan.clicks.len() <= start);
            assert_wins(&layout, &plan);
        }
    }
}

fn wastes(layout: &Layout, events: Vec<Event>) -> Vec<Waste> {
    wasted_clicks(&Replay::new(layout.clone(), events), &Cancel::default()).unwrap()
}

#[test]
fn a_shortest_plan_wastes_nothing() {
    let layout = deal(&mut Dealer::new(5), 16, 16, 40);
    assert_eq!(wastes(&layout, events(&fewest_clicks(&layout))), []);
}

#[test]
fn the_wastes_of_a_win_add_up_to_its_excess() {
    let mut dealer = Dealer::new(6);
    for _ in 0..20 {
        let layout = deal(&mut dealer, 9, 9, 14);
        let arena = Arena::new();
        let (mut game, mut events) = (Game::with_layout(&arena, layout.clone()), Vec::new());
        while game.outcome().is_none() {
            events.push(random_click(&mut dealer, &layout, &game));
            game.feed(events[events.len() - 1]);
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
    use Action::*;
    let fiddling = [(Mark, 2, 2), (Mark, 2, 2)];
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
        &fiddling[..],
        &[(Open, 1, 0), (Mark, 1, 1)],
        &chord_from_the_right,
        &wrong_flag_then_loss,
    ];
    let events = clicks
        .concat()
        .into_iter()
        .map(|(action, x, y)| Event::on_cell(0, action, Point::new(x, y)));
    let found = wastes(&drawn(".../.*./..."), events.collect());
    let found: Vec<_> = found
        .iter()
        .map(|waste| (waste.event, waste.cost))
        .collect();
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
