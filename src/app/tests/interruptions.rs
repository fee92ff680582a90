//! Tests that nothing that the player did is lost to a stray key, a dialog, a sleep or the closing of the window.

use super::*;
use crate::model::{BbbvRange, bbbv};
use crate::ui::widgets::mark::Mark;
use crate::words::closing::Unsaved;

const BOARD: &str = ".*.*./...../.*.*.";
const DAY_MS: u32 = 24 * 60 * 60 * 1000;

/// Starts an Intermediate game, and lets it run for two seconds.
fn running_game<'a>(arena: &'a Arena<'a>, folder: &TempDir) -> Driver<'a> {
    let mut driver = Driver::start(arena, at_level(folder, Level::Intermediate));
    driver.click(Button::Left, 5, 5);
    driver.wait(2000);
    let layout = driver.layout();
    let mine = layout
        .grid()
        .points()
        .find(|&cell| layout.is_mine(cell))
        .unwrap();
    driver.click(Button::Right, mine.x, mine.y);
    driver
}

/// Holds the history as another program would, until the result is dropped.
fn lock_history(folder: &TempDir) -> rusqlite::Connection {
    let rival = rusqlite::Connection::open(folder.path().join("history.sqlite")).unwrap();
    rival.execute_batch("BEGIN IMMEDIATE").unwrap();
    rival
}

#[test]
fn undo_brings_back_a_game_however_it_was_left() {
    let ways: [fn(&mut Driver); 7] = [
        |driver| driver.type_in("1"),
        |driver| driver.type_in("312"),
        |driver| driver.press(Key::Function(2)),
        |driver| driver.click_on("New game"),
        |driver| driver.menu("guf\n"),
        |driver| {
            driver.type_in("3");
            driver.click(Button::Left, 1, 1);
        },
        |driver| {
            driver.menu("cl");
            driver.settle();
            driver.press(Key::Enter);
            driver.type_in("1");
        },
    ];
    for (index, leave) in ways.into_iter().enumerate() {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = running_game(&arena, &folder);
        let standing = driver.looks();
        leave(&mut driver);
        assert_ne!(driver.looks(), standing, "way {index}");
        driver.wait(1000);
        driver.type_in("u");
        assert_eq!(driver.looks(), standing, "way {index}");
        driver.wait(9000);
        driver.finish(Outcome::Won, 500);
        let title = driver.title();
        assert!(
            title.contains("You win! 2.50 s") && title.ends_with("resumed"),
            "way {index}: {title}"
        );
        let stored = games(&folder);
        let same_level: Vec<_> = stored
            .iter()
            .filter(|game| game.spec == Level::Intermediate.spec())
            .collect();
        assert_eq!(same_level.len(), 1, "way {index} stores the game once");
        driver.press(Key::Function(2));
        assert_eq!(
            driver.spec(),
            Level::Intermediate.spec(),
            "way {index} gets the level back too"
        );
    }
}

#[test]
fn undo_leaves_a_game_alone_once_it_is_under_way() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = running_game(&arena, &folder);
    driver.type_in("3");
    assert!(driver.reads("You left a game."));
    driver.click(Button::Left, 1, 1);
    driver.wait(5000);
    driver.type_in("u");
    assert_eq!(driver.spec(), Level::Expert.spec());
}

#[test]
fn a_dialog_pauses_the_game_until_it_closes() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = running_game(&arena, &folder);
    driver.press(Key::Function(1));
    driver.wait(60_000);
    assert!(driver.reads("Paused"));
    driver.press(Key::Escape);
    driver.finish(Outcome::Won, 500);
    assert_eq!(driver.title(), "Minesweeper - You win! 2.50 s, paused");
}

#[test]
fn suspending_the_computer_pauses_the_game() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = running_game(&arena, &folder);
    driver.send(Input::Suspended);
    driver.wait(60_000);
    assert!(driver.reads("Paused"));
    driver.type_in("p");
    driver.finish(Outcome::Won, 500);
    assert_eq!(driver.title(), "Minesweeper - You win! 2.50 s, paused");
}

#[test]
fn a_game_is_timed_rightly_after_weeks_with_no_event() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    for days in [25, 49, 30] {
        driver.now_ms = driver.now_ms.wrapping_add(days * DAY_MS);
        driver.finish(Outcome::Won, 5000);
        assert_eq!(games(&folder)[0].time_ms, 5000);
        driver.type_in("b");
    }
}

#[test]
fn closing_waits_for_a_deletion_and_says_what_would_be_lost() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.finish(Outcome::Lost, 6000);
    driver.press(Key::Function(3));
    driver.settle();
    let rival = lock_history(&folder);
    driver.click_on("Delete...");
    driver.click_on("Yes");
    driver.send(Input::Closed(WindowId::Game));
    assert!(driver.reads("The games that you deleted will stay"));
    driver.click_on("Keep Open");
    assert!(!driver.reads("will stay") && !driver.has_quit());

    driver.send(Input::Closed(WindowId::Game));
    drop(rival);
    // The write is tried again each second.
    for _ in 0..100 {
        std::thread::sleep(std::time::Duration::from_millis(if driver.has_quit() {
            0
        } else {
            100
        }));
        driver.settle();
    }
    assert!(driver.has_quit() && driver.lost.is_empty() && games(&folder).is_empty());
}

#[test]
fn closing_asks_about_a_game_that_cannot_be_saved_and_a_signal_reports_it() {
    for (is_won, is_signal) in [(true, false), (false, false), (true, true), (false, true)] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver =
            Driver::start(&arena, on_board(&folder.path().join("data"), "..*/.../..."));
        std::fs::write(
            folder.path().join("data"),
            "a file stands where the folder should be",
        )
        .unwrap();
        driver.click(Button::Left, usize::from(!is_won), 0);
        if is_signal {
            driver.send(Input::Terminated);
        } else {
            driver.send(Input::Closed(WindowId::Game));
            assert!(driver.reads("A game that you played will be lost."));
            driver.click_on("Close Anyway");
        }
        assert!(driver.has_quit());
        assert_eq!(driver.lost, [Unsaved::Game]);
    }
}

#[test]
fn clicks_that_wait_for_the_mines_to_move_are_played_before_the_game_is_left() {
    let ways = [
        Input::Closed(WindowId::Game),
        Input::Terminated,
        Input::Key {
            stroke: Key::Function(2).into(),
            alias: None,
            repeat: false,
        },
    ];
    for leave in ways {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(&arena, under(Guesses::Strict, &folder, "..*/.../..."));
        let stall = driver.stall();
        driver.click(Button::Left, 0, 2);
        driver.send(leave);
        assert!(!driver.has_quit());
        drop(stall);
        driver.settle();
        history(&folder).recover().unwrap();
        assert_eq!(games(&folder).len(), 1);
    }
}

#[test]
fn an_unfinished_game_that_is_deleted_stays_deleted() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut first = Driver::start(
        &arena,
        Launch {
            seed: Some(1),
            ..at_level(&folder, Level::Expert)
        },
    );
    first.click(Button::Left, 5, 5);
    first.quit();
    history(&folder).recover().unwrap();
    history(&folder).delete(&[games(&folder)[0].id]).unwrap();

    let mut second = Driver::start(&arena, launch(folder.path()));
    second.settle();
    assert_eq!((second.opened(), games(&folder).len()), (0, 0));
}

#[test]
fn a_limit_on_3bv_is_said_to_hold_for_the_deal_and_its_game_is_resumed() {
    let limit = BbbvRange {
        least: 10,
        most: 11,
    };
    let rules = Some(Rules {
        guesses: Guesses::Fair,
        ..Rules::default()
    });
    for _ in 0..200 {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let command = || Launch {
            rules,
            bbbv: Some(limit),
            ..launch(folder.path())
        };
        let mut driver = Driver::start(&arena, command());
        assert!(driver.reads("3BV limit: first deal only."));
        driver.click(Button::Left, 3, 3);
        let layout = driver.layout();
        let mine = layout
            .grid()
            .points()
            .find(|&cell| layout.is_mine(cell))
            .unwrap();
        driver.click(Button::Left, mine.x, mine.y);
        driver.settle();
        if driver.outcome().is_none() && !limit.contains(bbbv(&driver.layout())) {
            let standing = driver.looks();
            driver.quit();
            assert_eq!(Driver::start(&arena, command()).looks(), standing);
            return;
        }
    }
    panic!("no forgiven guess changed the 3BV");
}

#[test]
fn a_pasted_link_says_that_it_is_shared_and_its_first_click_cannot_lose() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let layout: Layout = "*.*..\n.*...\n..*..".parse().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.send(Input::Pasted(crate::formats::link(&layout).unwrap()));
    assert!(driver.reads("Shared board") && driver.title().contains("Shared board"));
    assert_eq!(driver.marks(), [(Point::new(4, 1), Mark::Subject)]);
    driver.click(Button::Left, 0, 0);
    assert_eq!((driver.outcome(), driver.opened()), (None, 0));
    driver.click(Button::Left, 4, 1);
    assert_eq!((driver.opened(), driver.marks()), (6, Vec::new()));
}

#[test]
fn the_review_of_a_first_record_shows_the_name_that_was_just_typed() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = running_game(&arena, &folder);
    driver.finish(Outcome::Won, 500);
    driver.type_in("Ada\n");
    driver.press(Key::Escape);
    driver.type_in("r");
    assert_eq!(driver.title(), "Minesweeper - Replay by Ada");
}

#[test]
fn a_flipped_bit_in_a_best_time_is_found_and_mended_when_the_window_opens() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut first = running_game(&arena, &folder);
    first.finish(Outcome::Won, 90_090);
    first.quit();
    // The time is stored in three bytes. Only one copy changes, so the table and its indexes disagree.
    let path = folder.path().join("history.sqlite");
    let mut bytes = std::fs::read(&path).unwrap();
    let time = &92_090_u32.to_be_bytes()[1..];
    let place = bytes.windows(3).rposition(|window| window == time).unwrap();
    bytes[place] ^= 1;
    std::fs::write(&path, bytes).unwrap();

    let mut second = Driver::start(&arena, launch(folder.path()));
    assert!(second.reads("damaged"));
    second.press(Key::Escape);
    second.menu("gt");
    assert!(second.reads("92.09 s"));
}

#[test]
fn a_hint_in_a_game_with_fair_guesses_says_that_the_rules_make_the_guess_safe() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, under(Guesses::Fair, &folder, "..*/..."));
    driver.click(Button::Left, 0, 0);
    driver.settle();
    driver.type_in("h");
    assert!(
        driver.reads("rules") && !driver.reads("50%"),
        "{}",
        driver.text()
    );
}
