//! Stores small games in a history, and checks the mistakes, paces and drills that come of them.
//!
//! The tests of `store::progress` use the helpers here too.

use super::analysis;
use super::course::{self, Course};
use super::run::Run;
use crate::model::{
    Action, Arena, DAY_MS, Dealer, Event, FirstClick, Game, Level, Point, Replay, Shape, Tiling,
};
use crate::solver::{Odds, Pattern};
use crate::store::progress::drills::Try;
use crate::store::progress::mistakes::{self, MistakeFilter, MistakeKind, Players};
use crate::store::progress::{drills, paces};
use crate::store::{Entry, Filter, Folders, History};
use crate::training::{PacedGame, TryOutcome};
use tempfile::TempDir;

/// This lets every mistake pass.
pub const EVERYONES: MistakeFilter = MistakeFilter {
    pattern: None,
    kind: None,
    players: Players::All,
};

pub fn history_in(folder: &TempDir) -> History<'static> {
    History::new(&Folders::find(Some(folder.path().into())).unwrap(), &|_| ())
}

pub fn first_try(date_ms: i64, is_solved: bool) -> Try {
    Try {
        date_ms,
        pattern: Pattern::Hole,
        drill_rating: 1200,
        is_solved,
        time_ms: 4000,
    }
}

/// No test has more games than one batch holds.
pub fn analyse_all(history: &History) {
    analysis::analyse_some(history).unwrap();
    assert_eq!(analysis::unanalysed(history).unwrap(), 0);
}

pub fn paced_games(history: &History) -> Vec<PacedGame> {
    paces::games(history, &Filter::default(), paces::RECENT).unwrap()
}

/// A game on a board of one row, in which these columns are opened at an even pace.
pub fn clicks(board: &str, columns: &[usize], step_ms: u32) -> Replay {
    let mut events = Vec::new();
    for (step, &x) in (0..).zip(columns) {
        events.push(Event::on_cell(
            step * step_ms,
            Action::Open,
            Point::new(x, 0),
            Shape::Square,
        ));
    }
    Replay::new(board.parse().unwrap(), events)
}

/// A game in which a needless guess is survived, and then a sure mine is opened.
pub fn two_mistakes() -> Replay {
    clicks(".*..*..*", &[0, 2, 5, 1], 1000)
}

/// A history in which [`two_mistakes`] is analysed, as someone else's game.
pub fn history_with_two_mistakes(folder: &TempDir) -> History<'static> {
    let history = history_in(folder);
    history
        .import(&[Entry::of(&two_mistakes())], false)
        .unwrap();
    analyse_all(&history);
    history
}

/// Tries the drill of the next mistake. Returns `None` if no mistake is due.
fn try_next_mistake(history: &History, now_ms: i64, is_solved: bool) -> Option<TryOutcome> {
    let task = course::next(history, Run::new(Course::Mistakes(EVERYONES)), 0, now_ms).unwrap()?;
    let tried = first_try(now_ms, is_solved);
    let outcome = course::record(history, &task, tried).unwrap();
    Some(outcome.expect("a try at a mistake has an outcome"))
}

#[test]
fn mistakes_are_found_once_and_a_failed_one_comes_back_later_each_time() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    let game = two_mistakes();
    let undone = game.branch(3);
    history
        .import(&[Entry::of(&game), Entry::of(&undone)], false)
        .unwrap();
    assert_eq!(analysis::analyse_some(&history).unwrap(), 2);
    assert_eq!(analysis::analyse_some(&history).unwrap(), 0);
    assert_eq!(mistakes::counts(&history, EVERYONES, 1).unwrap().new, 2);

    // One mistake is solved at once. The other is failed, and then solved each time that it comes back.
    let mut now_ms = 1;
    assert_eq!(
        try_next_mistake(&history, now_ms, true),
        Some(TryOutcome::Learnt)
    );
    let mut outcome = try_next_mistake(&history, now_ms, false);
    for in_ms in [600_000, DAY_MS, 3 * DAY_MS, 7 * DAY_MS, 21 * DAY_MS] {
        assert_eq!(outcome, Some(TryOutcome::ComesBack { in_ms }));
        assert_eq!(try_next_mistake(&history, now_ms + in_ms - 1, true), None);
        now_ms += in_ms;
        outcome = try_next_mistake(&history, now_ms, true);
    }
    assert_eq!(outcome, Some(TryOutcome::Learnt));
    assert_eq!(
        mistakes::counts(&history, EVERYONES, now_ms)
            .unwrap()
            .learnt,
        2
    );
}

#[test]
fn blind_clicks_at_the_start_are_neither_mistakes_nor_moves_but_the_same_guess_after_a_look_is() {
    for (step_ms, mistakes, paced) in [(150, 0, 0), (600, 0, 0), (1500, 1, 1)] {
        let folder = TempDir::new().unwrap();
        let history = history_in(&folder);
        let game = clicks(".*...*.*", &[0, 2, 5], step_ms);
        history.import(&[Entry::of(&game)], true).unwrap();
        analyse_all(&history);
        assert_eq!(
            mistakes::counts(&history, EVERYONES, 1).unwrap().new,
            mistakes,
            "{step_ms} ms"
        );
        assert_eq!(paced_games(&history).len(), paced, "{step_ms} ms");
    }
}

#[test]
fn a_quick_guess_after_the_start_is_a_mistake() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    // Cells 3, 6 and 9 are read. Then 14 is a guess while 12 is safe.
    let mut game = clicks(".*..*..*..*..*..*.", &[0, 2, 3, 5, 6, 8, 9, 11, 14], 800);
    game.events[8].time_ms = game.events[7].time_ms + 100;
    history.import(&[Entry::of(&game)], true).unwrap();
    analyse_all(&history);
    assert_eq!(
        mistakes::next(&history, EVERYONES, 1)
            .unwrap()
            .map(|mistake| mistake.cell),
        Some(14)
    );
}

#[test]
fn one_lucky_click_does_not_make_a_real_game_of_a_quick_restart() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    // Cell 3 happens to be safe, and 1 is a sure mine. On so small a board this is no false start.
    history
        .import(&[Entry::of(&clicks(".*..*..*", &[0, 2, 3, 1], 400))], true)
        .unwrap();
    analyse_all(&history);
    assert_eq!(mistakes::counts(&history, EVERYONES, 1).unwrap().new, 0);
    assert!(paced_games(&history).is_empty());
}

#[test]
fn false_starts_give_no_mistakes_and_push_no_game_out_of_the_habits() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    let board = ".*.".repeat(20);
    let real = Replay {
        date_ms: Some(0),
        ..clicks(&board, &[0, 2, 3, 5, 6], 2000)
    };
    let mut entries = vec![Entry::of(&real)];
    for restart in 0..5 {
        // Each is lost on a sure mine, after a look.
        let game = clicks(&board, &[0, 1], 1500 + 500 * restart);
        entries.push(Entry::of(&Replay {
            date_ms: Some(DAY_MS),
            ..game
        }));
    }
    assert_eq!(history.import(&entries, true).unwrap(), 6);
    analyse_all(&history);
    let latest = paces::games(&history, &Filter::default(), 2).unwrap();
    assert_eq!(latest.iter().map(|game| game.id).collect::<Vec<_>>(), [1]);
    assert_eq!(mistakes::counts(&history, EVERYONES, 1).unwrap().new, 0);
}

#[test]
fn a_slow_move_is_found_again_behind_the_blind_clicks() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    let mut game = clicks(".*..*..*..*.", &[0, 2, 3, 5], 400);
    game.events[2].time_ms = 3400;
    game.events[3].time_ms = 3800;
    history.import(&[Entry::of(&game)], true).unwrap();
    analyse_all(&history);
    let course = Course::Stalls {
        pattern: Pattern::Single,
        level: None,
        tiling: Tiling::CLASSIC,
        done: 0,
    };
    assert_eq!(
        course::next(&history, Run::new(course), 0, 0)
            .unwrap()
            .unwrap()
            .stall,
        Some((1, 3000))
    );
}

#[test]
fn mistakes_are_filtered_by_kind_and_pattern_and_are_ones_own_only_once_claimed() {
    let folder = TempDir::new().unwrap();
    let history = history_with_two_mistakes(&folder);
    let new = |filter| mistakes::counts(&history, filter, 1).unwrap().new;
    let own = MistakeFilter::default();
    let others = MistakeFilter {
        players: Players::Others,
        ..own
    };
    assert_eq!([new(own), new(others)], [0, 2]);
    assert_eq!(mistakes::next(&history, own, 1).unwrap(), None);
    history.claim(&[1], true).unwrap();
    assert_eq!([new(own), new(others)], [2, 0]);

    for (pattern, count) in [(Pattern::Single, 2), (Pattern::Hole, 0)] {
        assert_eq!(
            new(MistakeFilter {
                pattern: Some(pattern),
                ..own
            }),
            count
        );
    }
    for (kind, cell) in [
        (MistakeKind::NeedlessGuess, 5),
        (MistakeKind::AvoidableMine, 1),
    ] {
        let filter = MistakeFilter {
            kind: Some(kind),
            ..own
        };
        assert_eq!(new(filter), 1);
        let run = Run::new(Course::Mistakes(filter));
        let task = course::next(&history, run, 0, 1).unwrap().unwrap();
        assert_eq!(task.drill.original_move.unwrap().cell, Point::new(cell, 0));
    }
}

#[test]
fn mixed_drills_get_easier_for_a_player_who_fails_them() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    let mut ratings = Vec::new();
    for seed in 0..10 {
        let run = Run::new(Course::Mixed);
        let task = course::next(&history, run, seed, 1).unwrap().unwrap();
        let drill_rating = task.drill.rating;
        assert!(drill_rating < 700, "{drill_rating}");
        course::record(
            &history,
            &task,
            Try {
                drill_rating,
                ..first_try(1, false)
            },
        )
        .unwrap();
        ratings.push(drill_rating);
    }
    assert!(
        ratings[5..].iter().all(|&rating| rating < ratings[0] - 100),
        "{ratings:?}"
    );
    assert!(drills::rating(&history).unwrap() < 400);
}

/// A Beginner game of two slow safe moves and one far slower, which is then lost on a sure mine.
fn slow_game_with_a_blunder(tiling: Tiling, seed: u64) -> Option<Replay> {
    let start = Point::default();
    let layout =
        Dealer::new(seed).deal(Level::Beginner.spec_on(tiling), FirstClick::Opening, start);
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    game.open(start);
    let mut events = vec![Event::on_cell(0, Action::Open, start, tiling.shape)];
    for time_ms in [2000, 4000, 9000] {
        let safe = Odds::of(&game.view()).unwrap().safe().next()?;
        game.open(safe);
        events.push(Event::on_cell(time_ms, Action::Open, safe, tiling.shape));
    }
    if game.outcome().is_some() {
        return None;
    }
    let mine = Odds::of(&game.view()).unwrap().mines().next()?;
    events.push(Event::on_cell(11_000, Action::Open, mine, tiling.shape));
    Some(Replay::new(layout, events))
}

#[test]
fn a_game_of_any_tiling_gives_drills_of_that_tiling_and_slow_moves_for_no_other() {
    for tiling in Tiling::all() {
        let folder = TempDir::new().unwrap();
        let history = history_in(&folder);
        let game = (0..)
            .find_map(|seed| slow_game_with_a_blunder(tiling, seed))
            .unwrap();
        history.import(&[Entry::of(&game)], true).unwrap();
        analyse_all(&history);
        let tiling_of_drill = |course| {
            let task = course::next(&history, Run::new(course), 5, 1).unwrap()?;
            Some(task.drill.puzzle.view.spec().tiling())
        };
        assert_eq!(tiling_of_drill(Course::Mistakes(EVERYONES)), Some(tiling));

        let pattern = paced_games(&history)[0].moves[0].pattern;
        for wanted in Tiling::all() {
            let stalls = Course::Stalls {
                pattern,
                level: Some(Level::Beginner),
                tiling: wanted,
                done: 0,
            };
            let expected = if wanted == tiling { Some(tiling) } else { None };
            assert_eq!(tiling_of_drill(stalls), expected);
        }
    }
}
