//! Checks that progress outlasts upgrades, damage and a wrong clock.

use super::mistakes::{self, Counts};
use super::{drills, lessons};
use crate::coach::course::{self, Course};
use crate::coach::run::Run;
use crate::coach::tests::{
    EVERYONES, analyse_all, clicks, first_try, history_in, history_with_two_mistakes, paced_games,
    two_mistakes,
};
use crate::model::{Action, DAY_MS, Event, Level, Recipe, Replay, Shape, Tags};
use crate::solver::{Cancel, Pattern};
use crate::store::samples::fixture;
use crate::store::{Entry, History};
use std::path::PathBuf;
use tempfile::TempDir;

const YEAR_MS: i64 = 365 * DAY_MS;
const NOW_MS: i64 = 55 * YEAR_MS;

fn history_file(folder: &TempDir) -> PathBuf {
    folder.path().join("history.sqlite")
}

/// Makes a folder whose history is a copy of one that an earlier version wrote.
fn folder_with(fixture_name: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::copy(fixture(fixture_name), history_file(&folder)).unwrap();
    folder
}

fn run_sql(history: &History, sql: &str) {
    history
        .write(|connection| connection.execute_batch(sql))
        .unwrap();
}

#[test]
fn progress_outlives_damage_to_the_history() {
    let folder = TempDir::new().unwrap();
    let history = history_with_two_mistakes(&folder);
    lessons::finish(&history, "flags", 5).unwrap();
    drills::rate(&history, first_try(1, true), false).unwrap();
    drills::rate(&history, first_try(2, false), false).unwrap();
    let mistakes_before = mistakes::counts(&history, EVERYONES, 1).unwrap();

    // The first 16 bytes are SQLite's signature.
    let mut bytes = std::fs::read(history_file(&folder)).unwrap();
    bytes[..16].fill(0);
    std::fs::write(history_file(&folder), bytes).unwrap();

    analyse_all(&history);
    assert_eq!(lessons::done(&history).unwrap(), ["flags"]);
    assert_eq!(drills::results(&history).unwrap().ratings, [800, 1027, 967]);
    assert_eq!(
        mistakes::counts(&history, EVERYONES, 1).unwrap(),
        mistakes_before
    );
}

/// A win on Beginner's board of a day, played on that day.
fn win_of_the_day(day: i64) -> Replay {
    let recipe = Recipe::of_the_day(Level::Beginner, day);
    let layout = crate::deal::deal(recipe, &Cancel::default()).unwrap();
    let mut events = vec![Event::on_cell(0, Action::Open, recipe.start, Shape::Square)];
    for cell in layout.grid().points() {
        if !layout.is_mine(cell) {
            events.push(Event::on_cell(0, Action::Open, cell, Shape::Square));
        }
    }
    Replay {
        recipe: Some(recipe),
        rules: recipe.rules,
        tags: Tags {
            known: true,
            ..Tags::default()
        },
        date_ms: Some(day * DAY_MS + 5),
        ..Replay::new(layout, events)
    }
}

#[test]
fn a_won_board_of_the_day_is_found_also_in_a_history_from_before_days_were_kept() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    history
        .add_played(&Entry::of(&win_of_the_day(20_000)), &mut None)
        .unwrap();
    let won = history.won_days().unwrap();
    assert_eq!(won.len(), 1);
    assert_eq!(won[0].day, 20_000);
    assert_eq!(won[0].level, Level::Beginner);
    assert!(won[0].is_on_time);

    let migration = include_str!("../history/migrations/3.sql")
        .lines()
        .find(|line| line.starts_with("UPDATE"))
        .unwrap();
    run_sql(&history, "UPDATE games SET day = NULL");
    run_sql(&history, migration);
    assert_eq!(history.won_days().unwrap(), won);
}

#[test]
fn a_history_of_version_3_or_4_opens_with_its_progress() {
    for (name, first_gaps_ms) in [
        ("history-3.sqlite", vec![]),
        ("history-4.sqlite", vec![1500]),
    ] {
        let folder = folder_with(name);
        let history = history_in(&folder);
        assert_eq!(lessons::done(&history).unwrap(), ["opening"]);
        assert_eq!(drills::results(&history).unwrap().ratings, [800, 779]);
        assert_eq!(history.replay(1).unwrap().player, "Ann");
        let task =
            course::next(&history, Run::new(Course::Mistakes(EVERYONES)), 0, i64::MAX).unwrap();
        assert_eq!(task.unwrap().mistake.unwrap().streak, Some(0));
        assert!(
            paced_games(&history).is_empty(),
            "paces by the old rules are dropped"
        );

        let due_before = mistakes::counts(&history, EVERYONES, i64::MAX).unwrap().due;
        analyse_all(&history);
        let gaps_ms: Vec<u32> = paced_games(&history)
            .iter()
            .map(|game| game.moves[0].gap_ms)
            .collect();
        assert_eq!(gaps_ms, first_gaps_ms);
        assert_eq!(
            mistakes::counts(&history, EVERYONES, i64::MAX).unwrap().due,
            due_before
        );
    }
}

#[test]
fn a_history_of_version_5_opens_with_its_progress_and_its_analysis() {
    let folder = folder_with("history-5.sqlite");
    let history = history_in(&folder);
    assert_eq!(lessons::done(&history).unwrap(), ["opening"]);
    assert_eq!(drills::results(&history).unwrap().ratings, [800, 779]);
    assert_eq!(history.replay(1).unwrap().player, "Ann");
    assert_eq!(paced_games(&history)[0].moves[0].gap_ms, 1500);
}

#[test]
fn a_history_of_version_6_opens_with_its_progress_and_its_accounts() {
    let folder = folder_with("history-6.sqlite");
    let history = history_in(&folder);
    assert_eq!(lessons::done(&history).unwrap(), ["opening"]);
    assert_eq!(drills::results(&history).unwrap().ratings, [800, 779]);
    assert_eq!(history.replay(1).unwrap().player, "Ann");
    let select = "SELECT moving_ms FROM accounts WHERE id = 2";
    let moving_ms: u32 = history
        .read(|connection| connection.query_row(select, [], |row| row.get(0)))
        .unwrap();
    assert_eq!(moving_ms, 537);
}

#[test]
fn the_upgrade_drops_untried_mistakes_and_keeps_those_that_were_drilled() {
    let folder = folder_with("history-4.sqlite");
    let untried_learnt_and_failed = "DELETE FROM mistakes;
        INSERT INTO mistakes VALUES (1, 1, 1, 1, 0, NULL), (2, 1, 1, 1, NULL, NULL), (3, 1, 1, 1, 5000, 2)";
    rusqlite::Connection::open(history_file(&folder))
        .unwrap()
        .execute_batch(untried_learnt_and_failed)
        .unwrap();
    let counts = mistakes::counts(&history_in(&folder), EVERYONES, 1).unwrap();
    assert_eq!(
        counts,
        Counts {
            new: 0,
            due: 0,
            later: 1,
            learnt: 1,
            next_ms: Some(5000)
        }
    );
}

#[test]
fn the_analysis_gives_each_loss_the_verdict_of_its_review() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    let sure_mine = clicks(&".*.".repeat(20), &[0, 1], 100);
    let needless_guess = clicks(".*...*.*", &[0, 2, 5], 1500);
    // Next to the 1 the risk is a half, and further away it is a ninth.
    let poor_guess = clicks("*..*........", &[1, 0], 1500);
    history
        .import(
            &[&sure_mine, &needless_guess, &poor_guess].map(Entry::of),
            true,
        )
        .unwrap();
    // A verdict that older rules gave is replaced.
    run_sql(&history, "UPDATE games SET verdict = 'bad_luck'");
    analyse_all(&history);
    let select = "SELECT verdict FROM games ORDER BY id";
    let verdicts: Vec<String> = history
        .read(|connection| {
            connection
                .prepare(select)?
                .query_map([], |row| row.get(0))?
                .collect()
        })
        .unwrap();
    assert_eq!(verdicts, ["blunder", "needless_guess", "poor_guess"]);
}

/// Solves a drill on each of these dates, and returns all the ratings that the player has had.
fn ratings_after_drills_on(dates_ms: [i64; 4]) -> Vec<i32> {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    for date_ms in dates_ms {
        drills::rate(&history, first_try(date_ms, true), false).unwrap();
    }
    let ratings = drills::results(&history).unwrap().ratings;
    assert_eq!(ratings.last(), Some(&drills::rating(&history).unwrap()));
    ratings
}

#[test]
fn a_drill_under_a_wrong_clock_counts_like_any_other() {
    let on_time = ratings_after_drills_on([NOW_MS, NOW_MS + 10, NOW_MS + 20, NOW_MS + 30]);
    assert!(on_time.is_sorted_by(|before, after| before < after));
    for wrong_ms in [NOW_MS + YEAR_MS, NOW_MS - YEAR_MS] {
        let ratings = ratings_after_drills_on([NOW_MS, wrong_ms, NOW_MS + 20, NOW_MS + 30]);
        assert_eq!(ratings, on_time);
    }
}

#[test]
fn a_mistake_that_was_failed_under_a_clock_a_year_ahead_does_not_wait_a_year() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    history
        .import(&[Entry::of(&clicks(".*...*.*", &[0, 2, 5], 1500))], true)
        .unwrap();
    analyse_all(&history);
    let fail = |now_ms| {
        let mistake = mistakes::next(&history, EVERYONES, now_ms)
            .unwrap()
            .unwrap();
        mistakes::schedule(&history, mistake, first_try(now_ms, false)).unwrap();
    };
    fail(NOW_MS + YEAR_MS);
    assert_eq!(
        mistakes::counts(&history, EVERYONES, NOW_MS).unwrap(),
        Counts {
            due: 1,
            ..Counts::default()
        }
    );
    fail(NOW_MS);
    assert_eq!(
        mistakes::counts(&history, EVERYONES, NOW_MS)
            .unwrap()
            .next_ms,
        Some(NOW_MS + 600_000)
    );
}

#[test]
fn the_score_of_the_mixed_course_leaves_out_drills_of_a_chosen_pattern() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    drills::rate(&history, first_try(1, false), false).unwrap();
    drills::rate(&history, first_try(2, true), true).unwrap();
    let results = drills::results(&history).unwrap();
    assert_eq!((results.mixed.tried, results.mixed.solved), (1, 0));
    assert_eq!(results.scores[Pattern::Hole as usize].tried, 2);
}

#[test]
fn a_drilled_mistake_outlasts_the_import_of_a_fuller_copy_of_its_game() {
    let folder = TempDir::new().unwrap();
    let history = history_in(&folder);
    let poorer = Replay {
        format: "evf 4".into(),
        program: "minesweeper 0.1.0".into(),
        ..two_mistakes()
    };
    let mut fuller = poorer.clone();
    let time_ms = crate::model::Figures::of(&poorer).time_ms;
    let poorer = Replay {
        stated_time_ms: Some(time_ms),
        ..poorer
    };
    fuller.events.insert(
        0,
        Event {
            action: Action::Motion,
            ..fuller.events[0]
        },
    );

    history.import(&[Entry::of(&poorer)], true).unwrap();
    analyse_all(&history);
    let failed = mistakes::next(&history, EVERYONES, NOW_MS)
        .unwrap()
        .unwrap();
    mistakes::schedule(&history, failed, first_try(1, false)).unwrap();
    history.import(&[Entry::of(&fuller)], true).unwrap();
    analyse_all(&history);

    let repeat = mistakes::next(&history, EVERYONES, NOW_MS)
        .unwrap()
        .unwrap();
    assert_eq!((repeat.position, repeat.streak), (failed.position, Some(0)));
    assert_eq!(repeat.event, failed.event + 1);
}

#[test]
fn mistakes_from_before_the_filters_get_their_kind_and_keep_their_schedule() {
    let folder = folder_with("history-5.sqlite");
    let history = history_in(&folder);
    let before = mistakes::counts(&history, EVERYONES, i64::MAX).unwrap();
    assert!(before.due > 0);
    analyse_all(&history);
    assert_eq!(
        mistakes::counts(&history, EVERYONES, i64::MAX).unwrap(),
        before
    );
    let select = "SELECT count(*) FROM mistakes WHERE kind IS NULL OR pattern IS NULL";
    let unnamed: u32 = history
        .read(|connection| connection.query_row(select, [], |row| row.get(0)))
        .unwrap();
    assert_eq!(unnamed, 0);
}
