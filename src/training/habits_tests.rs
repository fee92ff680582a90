//! Checks the habits of scripted players, whose true costs are known.

use super::{Habit, PacedGame, Trend, habits};
use crate::model::{
    Action, Arena, CELL_PIXELS, Dealer, Event, Game, Level, Outcome, Point, Replay, Shape,
};
use crate::review::{Pace, Review};
use crate::solver::{Budget, Known, Odds, Pattern, prove};

const STALL_MS: usize = 1500;

/// A win by a player who takes longer for a longer way, with some chance in it, and stalls on one pattern.
fn scripted_win(seed: u64, stalls_on: Option<Pattern>, random: &mut Dealer) -> PacedGame {
    let spec = Level::Intermediate.spec();
    let mut pointer = Point::new(8, 8);
    let layout = crate::deal_no_guess(spec, pointer, seed).unwrap();
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    let mut known = Known::covered(spec);
    let mut time_ms = 0;
    let mut events = Vec::new();
    // Each turn opens a cell, so the game cannot take more turns than it has cells.
    for _ in 0..spec.grid().cells() {
        events.push(Event::on_cell(
            time_ms as u32,
            Action::Open,
            pointer,
            Shape::Square,
        ));
        game.open(pointer);
        let view = game.view();
        for cell in spec.grid().points() {
            if let Some(number) = view.number(cell) {
                known.see(cell, number);
            }
        }
        let nearest_safe = Odds::of(&view)
            .unwrap()
            .safe()
            .min_by_key(|&cell| spec.grid().distance_squared(cell, pointer));
        let Some(cell) = nearest_safe else { break };
        let mut pattern = Pattern::Single;
        if known.is_unknown(cell) {
            let proof = prove(&known, &[cell], false, cell, &mut Budget::default()).unwrap();
            known.learn(&proof);
            pattern = proof.pattern();
        }
        let pixels = spec.grid().distance_squared(cell, pointer).isqrt() as usize;
        time_ms += 200 + 30 * (pixels / CELL_PIXELS as usize) + random.below(150);
        if stalls_on == Some(pattern) {
            time_ms += STALL_MS;
        }
        pointer = cell;
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    let moves = Review::of(&Replay::new(layout, events))
        .moves
        .iter()
        .map(|timed| timed.pace)
        .collect();
    PacedGame::new(0, None, None, moves)
}

/// The patterns that are said to cost time.
fn costly(habits: &[Habit]) -> Vec<Pattern> {
    habits
        .iter()
        .filter(|habit| habit.lost_ms > 0)
        .map(|habit| habit.pattern)
        .collect()
}

#[test]
fn a_player_who_stalls_on_one_pattern_is_told_that_one_and_one_who_never_stalls_none() {
    for stalls_on in [
        None,
        Some(Pattern::Single),
        Some(Pattern::OneOne),
        Some(Pattern::OneTwo),
        Some(Pattern::Hole),
    ] {
        let mut random = Dealer::new(1);
        let games: Vec<PacedGame> = (0..16)
            .map(|seed| scripted_win(seed, stalls_on, &mut random))
            .collect();
        let habits = habits(&games);
        assert_eq!(costly(&habits), stalls_on.as_slice());
        if stalls_on.is_some() {
            let lost_on_a_move_ms = habits[0].lost_ms as usize * games.len() / habits[0].moves;
            assert!(lost_on_a_move_ms.abs_diff(STALL_MS) < 150, "{habits:?}");
        }
    }
}

/// So many moves that are all alike.
fn moves(count: usize, pattern: Pattern, travel: u8, gap_ms: u32) -> Vec<Pace> {
    vec![
        Pace {
            pattern,
            is_reduced: false,
            travel,
            gap_ms
        };
        count
    ]
}

/// Twenty games of the same moves. They are dated a millisecond apart, from `first_date_ms` on.
fn games_of(moves: &[Vec<Pace>], first_date_ms: Option<i64>) -> Vec<PacedGame> {
    let game = |index| {
        PacedGame::new(
            index,
            first_date_ms.map(|ms| ms + index),
            None,
            moves.concat(),
        )
    };
    (0..20).map(game).collect()
}

#[test]
fn quick_guesses_do_not_make_easy_moves_look_slow() {
    let easy = moves(60, Pattern::Single, 2, 400);
    let guesses = moves(8, Pattern::Guess, 6, 100);
    let lucky_hits = moves(1, Pattern::Hole, 6, 100);
    assert_eq!(
        costly(&habits(&games_of(&[easy, guesses, lucky_hits], None))),
        []
    );
}

#[test]
fn a_pattern_is_not_blamed_for_the_way_to_it() {
    let near = moves(60, Pattern::Single, 1, 200);
    let far = moves(5, Pattern::Single, 8, 900);
    let far_pattern = moves(3, Pattern::OneTwo, 8, 900);
    assert_eq!(
        costly(&habits(&games_of(&[near, far, far_pattern], None))),
        []
    );
}

/// Twenty games that each have `length` times forty easy moves and two 1-2s.
fn period(
    first_date_ms: Option<i64>,
    length: usize,
    easy_ms: u32,
    pattern_ms: u32,
) -> Vec<PacedGame> {
    let easy = moves(40 * length, Pattern::Single, 1, easy_ms);
    games_of(
        &[easy, moves(2 * length, Pattern::OneTwo, 1, pattern_ms)],
        first_date_ms,
    )
}

/// The habit of the 1-2, over both periods. The newer games come first, as if they had been imported first.
fn one_two(older: Vec<PacedGame>, mut newer: Vec<PacedGame>) -> Habit {
    newer.extend(older);
    let habit = habits(&newer)[0];
    assert_eq!(habit.pattern, Pattern::OneTwo);
    habit
}

#[test]
fn the_trend_follows_the_dates_and_the_time_of_the_moves() {
    let older = || period(Some(0), 1, 400, 1000);
    let newer = |easy_ms, pattern_ms| period(Some(1000), 1, easy_ms, pattern_ms);
    let faster = one_two(older(), newer(300, 700));
    assert_eq!(faster.trend, Some(Trend::Better { by_ms: 300 }));
    assert_eq!(
        (faster.lost_ms, faster.lost_by_half_ms),
        (1000, [1200, 800])
    );
    assert_eq!(
        one_two(older(), newer(500, 1300)).trend,
        Some(Trend::Worse { by_ms: 300 })
    );
    // The cost has risen, but only because the easy moves have gained even more.
    assert_eq!(
        one_two(older(), newer(200, 900)).trend,
        Some(Trend::Better { by_ms: 100 })
    );
}

#[test]
fn a_player_who_gets_further_in_each_game_is_no_worse() {
    let habit = one_two(
        period(Some(0), 1, 400, 1000),
        period(Some(1000), 3, 400, 1000),
    );
    assert_eq!(
        (habit.trend, habit.lost_by_half_ms),
        (Some(Trend::Steady), [2400, 2400])
    );
}

#[test]
fn one_long_break_is_neither_a_trend_nor_steady() {
    let mut newer = period(Some(1000), 1, 400, 1000);
    newer[0].moves.extend(moves(1, Pattern::OneTwo, 1, 10_000));
    assert_eq!(one_two(period(Some(0), 1, 400, 1000), newer).trend, None);
}

#[test]
fn games_without_a_date_show_no_trend() {
    assert_eq!(
        one_two(period(None, 1, 400, 1000), period(None, 1, 400, 2000)).trend,
        None
    );
}

#[test]
fn a_cost_that_would_print_as_nothing_has_no_trend() {
    let mut games = period(Some(0), 1, 400, 460);
    for _ in 0..20 {
        games.extend(games_of(&[moves(40, Pattern::Single, 1, 400)], Some(0)));
    }
    assert!(
        habits(&games)
            .iter()
            .all(|habit| habit.lost_ms == 0 && habit.trend.is_none())
    );
}
