//! Checks which wasted clicks are called avoidable, and that the better clicks are better.

use super::avoidable::Fault;
use super::tests::{deal, drawn, event_on, random_click, wastes};
use super::{BetterClick, Waste};
use crate::model::Action::{self, Chord, LeftDown, LeftUp, Mark, Open, RightDown, RightUp};
use crate::model::{Arena, Click, Dealer, Event, Game, Layout, Outcome, Point, Shape, Tiling};

fn wastes_of(board: &str, actions: &[(Action, usize, usize)]) -> Vec<Waste> {
    let events = actions
        .iter()
        .map(|&(action, x, y)| Event::on_cell(0, action, Point::new(x, y), Shape::Square));
    wastes(&drawn(board), events.collect())
}

/// The waste of the last action, which must have one.
fn last_waste(board: &str, actions: &[(Action, usize, usize)]) -> Waste {
    let waste = wastes_of(board, actions).pop().unwrap();
    assert_eq!(waste.event, actions.len() - 1);
    waste
}

#[test]
fn a_click_that_is_wasted_while_the_right_button_is_held_gets_the_blame() {
    let actions = [
        (Open, 1, 0),
        (Mark, 1, 1),
        (RightDown, 1, 0),
        (Open, 1, 0),
        (LeftDown, 1, 0),
        (LeftUp, 1, 0),
        (RightUp, 1, 0),
    ];
    let found = wastes_of(".../.*./...", &actions);
    let events: Vec<usize> = found.iter().map(|waste| waste.event).collect();
    assert_eq!(events, [3]);
}

#[test]
fn each_fault_that_the_board_shows_is_named() {
    // The first click proves the mine at 1, and the second number then proves that 3 is safe.
    let start = [(Open, 0, 0), (Open, 2, 0)];
    for (actions, fault) in [
        (&[(Open, 0, 0)][..], Fault::EmptyClick),
        (&[(Mark, 0, 0)], Fault::EmptyClick),
        (&[(Open, 40, 0)], Fault::EmptyClick),
        (&[(Chord, 2, 0)], Fault::EarlyChord),
        (&[(Mark, 1, 0)], Fault::NeedlessFlag),
        (&[(Mark, 1, 0), (Chord, 0, 0)], Fault::EmptyChord),
        (&[(Mark, 1, 0), (Mark, 1, 0)], Fault::FlagTakenOff),
        (&[(Mark, 3, 0)], Fault::FlagOnSafeCell),
    ] {
        let waste = last_waste(".*..*..*.", &[&start, actions].concat());
        assert_eq!(waste.fault, Some(fault), "{actions:?}");
        let better = BetterClick::plain(Click::Open, Point::new(3, 0));
        assert_eq!(waste.better, Some(better), "{actions:?}");
    }
}

#[test]
fn a_chord_is_missed_only_once_the_numbers_have_proved_it() {
    let board = ".../.*./...";
    let unproved = last_waste(board, &[(Open, 1, 0), (Mark, 1, 1), (Open, 0, 0)]);
    assert_eq!(unproved.fault, None);

    // The opening at the top proves the mine, and with it the cells below.
    let board = ".../.../.*./.../.*.";
    let proved = last_waste(
        board,
        &[(Open, 0, 0), (Open, 0, 2), (Mark, 1, 2), (Open, 0, 3)],
    );
    assert_eq!(proved.fault, Some(Fault::MissedChord));
    let better = proved.better.unwrap();
    assert_eq!((better.kind, better.cell), (Click::Chord, Point::new(0, 2)));
    assert_eq!(better.opens, [Point::new(0, 3), Point::new(1, 3)]);
}

#[test]
fn a_better_click_never_loses_and_one_from_hindsight_wastes_nothing() {
    let mut dealer = Dealer::new(7);
    let mut from_hindsight = 0;
    for tiling in Tiling::all() {
        let layout = deal(&mut dealer, 6, 6, 6).with_tiling(tiling).unwrap();
        let arena = Arena::new();
        let mut game = Game::with_layout(&arena, layout.clone());
        let mut events = vec![event_on(&layout, Open, first_safe_cell(&layout))];
        game.feed(events[0]);
        while game.outcome().is_none() && events.len() < 25 {
            let event = random_click(&mut dealer, &layout, &game);
            game.feed(event);
            events.push(event);
        }
        for waste in wastes(&layout, events.clone()) {
            let Some(better) = &waste.better else {
                assert!(waste.is_avoidable());
                continue;
            };
            let mut improved = events[..waste.event].to_vec();
            for &mine in &better.flags_first {
                improved.push(event_on(&layout, Mark, mine));
            }
            improved.push(event_on(&layout, better.kind.action(), better.cell));

            let mut game = Game::with_layout(&arena, layout.clone());
            let changes: Vec<_> = improved.iter().map(|&event| game.feed(event)).collect();
            assert!(changes.last().unwrap().is_some(), "{waste:?}");
            assert_ne!(game.outcome(), Some(Outcome::Lost), "{waste:?}");
            if !waste.is_avoidable() {
                from_hindsight += 1;
                let later = wastes(&layout, improved);
                assert!(later.iter().all(|other| other.event < waste.event));
            }
        }
    }
    assert!(from_hindsight > 10);
}

fn first_safe_cell(layout: &Layout) -> Point {
    let mut cells = layout.grid().points();
    cells.find(|&cell| !layout.is_mine(cell)).unwrap()
}
