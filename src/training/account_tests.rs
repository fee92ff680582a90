//! Tests of a game's account, and of the trends over many.

use super::{Account, AccountedGame, Direction, Measure, TimeSplit, whole_game};
use crate::model::Action::{self, Chord, LeftDown, LeftUp, Mark, Motion, Open};
use crate::model::{Event, Point, Replay, Shape, Transcript};

/// Each safe cell of this row takes a click of its own.
const ROW: &str = ".*..*..*.";

fn account(board: &str, events: Vec<Event>) -> Account {
    let replay = Replay::new(board.replace('/', "\n").parse().unwrap(), events);
    Account::of(&replay, &Transcript::of(&replay))
}

fn at(time_ms: u32, action: Action, x: i32) -> Event {
    Event {
        time_ms,
        action,
        x,
        y: 8,
    }
}

fn split(moving_ms: u32, clicking_ms: u32, thinking_ms: u32) -> TimeSplit {
    TimeSplit {
        moving_ms,
        clicking_ms,
        thinking_ms,
    }
}

/// The player opens the third cell, does `meanwhile` for a second, and takes 160 ms to go to the fourth.
fn one_trip(meanwhile: impl Iterator<Item = Event>, press_ms: u32) -> Account {
    let mut events = vec![at(0, LeftDown, 40), at(0, LeftUp, 40)];
    events.extend(meanwhile);
    for step in 0..=16 {
        events.push(at(1000 + 10 * step, Motion, 40 + step as i32));
    }
    events.extend([at(1160, LeftDown, 56), at(1160 + press_ms, LeftUp, 56)]);
    account(ROW, events)
}

#[test]
fn a_rest_a_trip_and_a_press_are_told_apart() {
    let account = one_trip([].into_iter(), 90);
    assert_eq!(account.time, split(160, 90, 1000));
    assert_eq!(account.path, Some(16.0));
}

#[test]
fn travel_is_moving_however_early_the_button_goes_down() {
    for press_step in [0, 8, 16] {
        let mut events = vec![at(0, LeftDown, 40), at(0, LeftUp, 40)];
        for step in 0..=16 {
            let (time_ms, x) = (1000 + 10 * step, 40 + step as i32);
            events.push(at(time_ms, Motion, x));
            if step == press_step {
                events.push(at(time_ms, LeftDown, x));
            }
        }
        events.push(at(1190, LeftUp, 56));
        assert_eq!(account(ROW, events).time, split(160, 30, 1000));
    }
}

#[test]
fn a_wandering_pointer_and_a_held_button_are_mostly_thinking() {
    let wandering = (0..100).map(|step| at(10 * step, Motion, 40 + step as i32 % 2));
    assert_eq!(one_trip(wandering, 3000).time, split(400, 200, 3560));
}

#[test]
fn a_game_by_keys_has_estimated_parts_and_no_path() {
    // The quick gaps have 100 ms for each unit of difficulty, so the long one is given 150 ms of moving.
    let events = [(0, 2), (175, 3), (450, 0), (725, 3), (3725, 2)]
        .map(|(time_ms, x)| Event::on_cell(time_ms, Open, Point::new(x, 0), Shape::Square));
    let account = account(ROW, events.into());
    assert_eq!(account.time, split(650, 300, 2775));
    assert_eq!(account.path, None);
}

#[test]
fn a_break_counts_as_one_minute() {
    let events = vec![at(0, Open, 40), at(3_600_000, Open, 56)];
    assert_eq!(account(ROW, events).time, split(250, 75, 59_675));
}

fn untimed(board: &str, actions: &[(Action, usize, usize)]) -> Account {
    let events = actions
        .iter()
        .map(|&(action, x, y)| Event::on_cell(0, action, Point::new(x, y), Shape::Square));
    account(board, events.collect())
}

#[test]
fn clicks_that_did_nothing_and_flags_without_a_chord_are_counted() {
    let actions = [
        (Open, 0, 0),
        (Chord, 0, 0),
        (Mark, 1, 0),
        (Mark, 1, 0),
        (Mark, 1, 0),
        (Open, 2, 0),
        (Chord, 2, 0),
        (Chord, 2, 0),
        (Open, 2, 0),
        (Mark, 4, 0),
    ];
    // The last flag may yet get its chord.
    let left = untimed(ROW, &actions);
    assert_eq!((left.empty_chords, left.empty_clicks), (2, 1));
    assert_eq!((left.clicks, left.unused_flags), (10, 1));

    let ending = [(Open, 5, 0), (Open, 6, 0), (Open, 8, 0)];
    let won = untimed(ROW, &[&actions[..], &ending].concat());
    assert_eq!(won.unused_flags, 2);
}

/// The trend of clicks, in games that each have a 3BV and a number of clicks. The latest is first.
fn trend_of_clicks(games: &[(u32, u32)], date_ms: Option<i64>) -> Option<Direction> {
    let games: Vec<AccountedGame> = games
        .iter()
        .map(|&(solved_bbbv, clicks)| AccountedGame {
            date_ms,
            account: Account {
                solved_bbbv,
                clicks,
                ..Account::default()
            },
        })
        .collect();
    let clicks = whole_game(&games)[Measure::Clicks as usize];
    Some(clicks.trend?.direction)
}

#[test]
fn a_trend_goes_by_3bv_and_needs_enough_dated_games() {
    let older = [(100, 150); 5];
    for (newer, direction) in [
        ([(100, 120); 5], Direction::Better),
        ([(50, 100); 5], Direction::Worse),
        ([(200, 300); 5], Direction::Steady),
        (
            [(100, 150), (100, 150), (100, 150), (100, 150), (100, 400)],
            Direction::Unclear,
        ),
    ] {
        let games = [newer, older].concat();
        assert_eq!(trend_of_clicks(&games, Some(0)), Some(direction));
        assert_eq!(trend_of_clicks(&games, None), None);
        assert_eq!(trend_of_clicks(&games[1..], Some(0)), None);
    }
}
