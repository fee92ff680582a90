use super::course::{self, Course};
use super::drills::{self, Try};
use super::mistakes::{self, Counts};
use super::{analysis, paces};
use crate::model::{Action, DAY_MS, Event, Level, Point, Recipe, Replay, Tags, Verdict};
use crate::solver::{Cancel, Pattern};
use crate::store::{Entry, Filter, Folders, History};
use crate::training::{PacedGame, Standing};
use tempfile::TempDir;

const YEAR_MS: i64 = 365 * DAY_MS;
const NOW_MS: i64 = 55 * YEAR_MS;

fn history(folder: &TempDir) -> History<'static> {
    History::new(&Folders::find(Some(folder.path().into())).unwrap(), &|_| ())
}

fn first_try(date_ms: i64, is_solved: bool) -> Try {
    Try {
        date_ms,
        pattern: Pattern::Hole,
        drill_rating: 1200,
        is_solved,
        time_ms: 4000,
    }
}

fn analyse_all(history: &History) {
    while analysis::analyse_some(history).unwrap() > 0 {}
}

fn paced_games(history: &History) -> Vec<PacedGame> {
    paces::games(history, &Filter::default(), paces::RECENT).unwrap()
}

/// A game on a board of one row, at an even pace.
fn clicks(board: &str, columns: &[usize], step_ms: u32) -> Replay {
    let click = |(index, &x): (u32, &usize)| {
        Event::on_cell(index * step_ms, Action::Open, Point::new(x, 0))
    };
    Replay::new(
        board.parse().unwrap(),
        (0..).zip(columns).map(click).collect(),
    )
}

/// A needless guess that was survived, and then a sure mine.
fn two_mistakes() -> Replay {
    clicks(".*..*..*", &[0, 2, 5, 1], 1000)
}

#[test]
fn mistakes_are_found_once_and_a_failed_one_comes_back_later_each_time() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    history
        .import(
            &[
                Entry::of(&two_mistakes()),
                Entry::of(&two_mistakes().branch(3)),
            ],
            false,
        )
        .unwrap();
    assert_eq!(
        [(); 2].map(|()| analysis::analyse_some(&history).unwrap()),
        [2, 0]
    );
    assert_eq!(mistakes::counts(&history, 1).unwrap().new, 2);
    let attempt = |now_ms, is_solved| {
        let task = course::next(&history, Course::Mistakes, 0, now_ms).unwrap()?;
        Some(
            course::record(
                &history,
                task.course,
                task.mistake,
                first_try(now_ms, is_solved),
            )
            .unwrap()
            .unwrap(),
        )
    };
    assert_eq!(attempt(1, true), Some(Standing::Learnt));
    let (mut now_ms, mut intervals) = (1, Vec::new());
    while let Some(Standing::ComesBack { in_ms }) = attempt(now_ms, !intervals.is_empty()) {
        assert_eq!(attempt(now_ms + in_ms - 1, true), None);
        now_ms += in_ms;
        intervals.push(in_ms / DAY_MS);
    }
    assert_eq!(
        (
            intervals,
            mistakes::counts(&history, now_ms).unwrap().learnt
        ),
        (vec![0, 1, 3, 7, 21], 2)
    );
}

#[test]
fn progress_outlives_damage_to_the_history() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    history
        .import(&[Entry::of(&two_mistakes())], false)
        .unwrap();
    analysis::analyse_some(&history).unwrap();
    super::lessons::finish(&history, "flags", 5).unwrap();
    for (date_ms, is_solved) in [(1, true), (2, false)] {
        drills::rate(&history, first_try(date_ms, is_solved), false).unwrap();
    }
    let all = || {
        (
            super::lessons::done(&history).unwrap(),
            drills::record(&history).unwrap().ratings,
            mistakes::counts(&history, 1).unwrap(),
        )
    };
    let (before, path) = (all(), folder.path().join("history.sqlite"));
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[..16].fill(0);
    std::fs::write(&path, bytes).unwrap();
    analyse_all(&history);
    assert_eq!(
        (all(), &before.1[..]),
        (before.clone(), &[800, 945, 924][..])
    );
}

#[test]
fn a_won_board_of_the_day_is_found_also_in_a_history_from_before_days_were_kept() {
    let folder = TempDir::new().unwrap();
    let (history, recipe) = (
        history(&folder),
        Recipe::of_the_day(Level::Beginner, 20_000),
    );
    let layout = crate::deal::deal(recipe, &Cancel::default()).unwrap();
    let safe = [recipe.start]
        .into_iter()
        .chain(layout.grid().points().filter(|&cell| !layout.is_mine(cell)));
    let events = safe
        .map(|cell| Event::on_cell(0, Action::Open, cell))
        .collect();
    let (tags, date_ms) = (
        Tags {
            known: true,
            ..Tags::default()
        },
        Some(20_000 * DAY_MS + 5),
    );
    let game = Replay {
        recipe: Some(recipe),
        rules: recipe.rules,
        tags,
        date_ms,
        ..Replay::new(layout.clone(), events)
    };
    history.add_played(&Entry::of(&game), &mut None).unwrap();
    let won = history.won_days().unwrap();
    assert_eq!(
        won.iter()
            .map(|won| (won.day, won.level, won.is_on_time))
            .collect::<Vec<_>>(),
        [(20_000, Level::Beginner, true)]
    );
    let migration = include_str!("../history/migrations/3.sql")
        .lines()
        .find(|line| line.starts_with("UPDATE"))
        .unwrap();
    history
        .write(|connection| {
            connection.execute_batch(&format!("UPDATE games SET day = NULL; {migration}"))
        })
        .unwrap();
    assert_eq!(history.won_days().unwrap(), won);
}

#[test]
fn a_history_of_version_3_or_4_opens_with_its_progress() {
    for (name, own_paces) in [("history-3.sqlite", &[][..]), ("history-4.sqlite", &[1500])] {
        let folder = TempDir::new().unwrap();
        std::fs::copy(
            crate::store::samples::fixture(name),
            folder.path().join("history.sqlite"),
        )
        .unwrap();
        let history = history(&folder);
        assert_eq!(super::lessons::done(&history).unwrap(), ["opening"]);
        assert_eq!(drills::record(&history).unwrap().ratings, [800, 779]);
        let task = course::next(&history, Course::Mistakes, 0, i64::MAX)
            .unwrap()
            .unwrap();
        assert_eq!(
            (
                task.mistake.unwrap().streak,
                history.replay(1).unwrap().player
            ),
            (Some(0), "Ann".into())
        );
        let schedule = mistakes::counts(&history, i64::MAX).unwrap();
        assert!(
            paced_games(&history).is_empty(),
            "paces by the old rules are dropped"
        );
        analyse_all(&history);
        let gaps: Vec<u32> = paced_games(&history)
            .iter()
            .map(|game| game.moves[0].gap_ms)
            .collect();
        assert_eq!(gaps, own_paces);
        assert_eq!(
            mistakes::counts(&history, i64::MAX).unwrap().due,
            schedule.due
        );
    }
}

#[test]
fn the_upgrade_drops_untried_mistakes_and_keeps_those_that_were_drilled() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("history.sqlite");
    std::fs::copy(crate::store::samples::fixture("history-4.sqlite"), &path).unwrap();
    let untried_learnt_and_failed = "DELETE FROM mistakes;
        INSERT INTO mistakes VALUES (1, 1, 1, 1, 0, NULL), (2, 1, 1, 1, NULL, NULL), (3, 1, 1, 1, 5000, 2)";
    rusqlite::Connection::open(&path)
        .unwrap()
        .execute_batch(untried_learnt_and_failed)
        .unwrap();
    let counts = mistakes::counts(&history(&folder), 1).unwrap();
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
fn blind_clicks_at_the_start_are_neither_mistakes_nor_moves_but_the_same_guess_after_a_look_is() {
    for (step_ms, mistakes, paced) in [(150, 0, 0), (600, 0, 0), (1500, 1, 1)] {
        let folder = TempDir::new().unwrap();
        let history = history(&folder);
        let game = clicks(".*...*.*", &[0, 2, 5], step_ms);
        history.import(&[Entry::of(&game)], true).unwrap();
        analyse_all(&history);
        assert_eq!(
            mistakes::counts(&history, 1).unwrap().new,
            mistakes,
            "{step_ms} ms"
        );
        assert_eq!(paced_games(&history).len(), paced, "{step_ms} ms");
    }
}

#[test]
fn a_quick_guess_after_the_start_is_a_mistake() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    // Cells 3, 6 and 9 are read. Then 14 is a guess while 12 is safe.
    let mut game = clicks(".*..*..*..*..*..*.", &[0, 2, 3, 5, 6, 8, 9, 11, 14], 800);
    game.events[8].time_ms = game.events[7].time_ms + 100;
    history.import(&[Entry::of(&game)], true).unwrap();
    analyse_all(&history);
    assert_eq!(
        mistakes::next(&history, 1)
            .unwrap()
            .map(|mistake| mistake.cell),
        Some(14)
    );
}

#[test]
fn one_lucky_click_does_not_make_a_real_game_of_a_quick_restart() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    // Cell 3 happens to be safe, and 1 is a sure mine. On so small a board this is no false start.
    history
        .import(&[Entry::of(&clicks(".*..*..*", &[0, 2, 3, 1], 400))], true)
        .unwrap();
    analyse_all(&history);
    assert_eq!(mistakes::counts(&history, 1).unwrap().new, 0);
    assert!(paced_games(&history).is_empty());
}

#[test]
fn false_starts_give_no_mistakes_and_push_no_game_out_of_the_habits() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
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
    assert_eq!(mistakes::counts(&history, 1).unwrap().new, 0);
}

#[test]
fn a_slow_move_is_found_again_behind_the_blind_clicks() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    let mut game = clicks(".*..*..*..*.", &[0, 2, 3, 5], 400);
    game.events[2].time_ms = 3400;
    game.events[3].time_ms = 3800;
    history.import(&[Entry::of(&game)], true).unwrap();
    analyse_all(&history);
    let course = Course::Stalls {
        pattern: Pattern::Single,
        level: None,
        done: 0,
    };
    assert_eq!(
        course::next(&history, course, 0, 0).unwrap().unwrap().stall,
        Some((1, 3000))
    );
}

#[test]
fn the_analysis_gives_each_loss_the_verdict_of_its_review() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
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
    for id in 1..=3 {
        history.set_verdict(id, Verdict::BadLuck).unwrap();
    }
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

#[test]
fn a_drill_under_a_wrong_clock_counts_like_any_other() {
    let ratings = |dates_ms: [i64; 4]| {
        let folder = TempDir::new().unwrap();
        let history = history(&folder);
        for date_ms in dates_ms {
            drills::rate(&history, first_try(date_ms, true), false).unwrap();
        }
        (
            drills::record(&history).unwrap().ratings,
            drills::rating(&history).unwrap(),
        )
    };
    let on_time = ratings([NOW_MS, NOW_MS + 10, NOW_MS + 20, NOW_MS + 30]);
    assert!(on_time.0.is_sorted_by(|before, after| before < after));
    for wrong_ms in [NOW_MS + YEAR_MS, NOW_MS - YEAR_MS] {
        assert_eq!(
            ratings([NOW_MS, wrong_ms, NOW_MS + 20, NOW_MS + 30]),
            on_time
        );
    }
}

#[test]
fn a_mistake_that_was_failed_under_a_clock_a_year_ahead_does_not_wait_a_year() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    history
        .import(&[Entry::of(&clicks(".*...*.*", &[0, 2, 5], 1500))], true)
        .unwrap();
    analyse_all(&history);
    let fail = |now_ms| {
        let mistake = mistakes::next(&history, now_ms).unwrap().unwrap();
        mistakes::schedule(&history, mistake, first_try(now_ms, false)).unwrap();
    };
    fail(NOW_MS + YEAR_MS);
    assert_eq!(
        mistakes::counts(&history, NOW_MS).unwrap(),
        Counts {
            due: 1,
            ..Counts::default()
        }
    );
    fail(NOW_MS);
    assert_eq!(
        mistakes::counts(&history, NOW_MS).unwrap().next_ms,
        Some(NOW_MS + 600_000)
    );
}

#[test]
fn the_score_of_the_mixed_course_leaves_out_drills_of_a_chosen_pattern() {
    let folder = TempDir::new().unwrap();
    let history = history(&folder);
    drills::rate(&history, first_try(1, false), false).unwrap();
    drills::rate(&history, first_try(2, true), true).unwrap();
    let record = drills::record(&history).unwrap();
    assert_eq!((record.mixed.tried, record.mixed.solved), (1, 0));
    assert_eq!(record.scores[Pattern::Hole as usize].tried, 2);
}

#[test]
fn a_history_of_version_5_opens_with_its_progress_and_its_analysis() {
    let folder = TempDir::new().unwrap();
    let fixture = crate::store::samples::fixture("history-5.sqlite");
    std::fs::copy(fixture, folder.path().join("history.sqlite")).unwrap();
    let history = history(&folder);
    assert_eq!(super::lessons::done(&history).unwrap(), ["opening"]);
    assert_eq!(drills::record(&history).unwrap().ratings, [800, 779]);
    assert_eq!(history.replay(1).unwrap().player, "Ann");
    assert_eq!(paced_games(&history)[0].moves[0].gap_ms, 1500);
}
