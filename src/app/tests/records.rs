//! Tests of what is recorded of a game, and of replays, records and the history.

use super::*;
use crate::model::{Action, Dealer, Event, Figures, Playback, Replay, Shape};
use crate::store::Entry;
use crate::ui::Role;
use crate::ui::widgets::chart::Chart;

const BOARD: &str = ".*.*./...../.*.*.";

/// Lets a little time pass, and then does one random thing on or near a Beginner field.
fn send_random_input(driver: &mut Driver, dice: &mut Dealer) {
    let pos = Pos::new(dice.below(152) as i32, 66 + dice.below(145) as i32);
    let button = [Button::Left, Button::Middle, Button::Right, Button::Right][dice.below(4)];
    driver.now_ms += dice.below(12) as u32;
    match dice.below(40) {
        0 => driver.menu("gm"),
        1 => driver.send(Input::FocusLost(WindowId::Game)),
        2..12 => driver.point_with(
            Pointer::Down(button),
            pos,
            Held {
                shift: dice.below(5) == 0,
                ..Held::default()
            },
        ),
        12..24 => driver.point(Pointer::Up(button), pos),
        _ => driver.point(Pointer::Move, pos),
    }
}

#[test]
fn whatever_is_played_comes_back_from_the_history_as_the_same_game() {
    let folder = TempDir::new().unwrap();
    for seed in 0..25 {
        let arena = Arena::new();
        let mut dice = Dealer::new(seed);
        let mut driver = Driver::start(
            &arena,
            Launch {
                seed: Some(seed),
                ..launch(folder.path())
            },
        );
        for step in 0.. {
            if driver.outcome().is_some() {
                break;
            }
            assert!(step < 10_000, "the game with seed {seed} does not end");
            send_random_input(&mut driver, &mut dice);
        }
        driver.settle();
        let replay = history(&folder).replay(games(&folder)[0].id).unwrap();
        let again = Arena::new();
        let mut playback = Playback::new(&again, &replay);
        playback.seek(&replay, usize::MAX);
        let grid = replay.layout.grid();
        assert!(
            (0..grid.cells())
                .map(|id| playback.game.look(grid.point(id)))
                .eq(driver.looks())
        );
        let stored = &history(&folder)
            .games_after(games(&folder)[0].id - 1, &Filter::default())
            .unwrap()[0];
        assert_eq!(stored.figures, Figures::of(&replay));
        assert_eq!(
            history(&folder)
                .import(&[Entry::of(&replay)], false)
                .unwrap(),
            0,
            "its turns are the same too"
        );
        assert!(
            driver
                .title()
                .contains(&crate::words::seconds(stored.figures.time_ms))
        );
        let motions: Vec<u32> = replay
            .events
            .iter()
            .filter(|event| event.action == Action::Motion)
            .map(|event| event.time_ms)
            .collect();
        assert!(motions.windows(2).all(|pair| pair[1] - pair[0] >= 8));
    }
    assert_eq!(games(&folder).len(), 25);
}

#[test]
fn a_game_left_for_another_is_kept_and_one_never_begun_is_not() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.click(Button::Left, 0, 0);
    driver.wait(700);
    driver.press(Key::Function(2));
    driver.click(Button::Right, 0, 0);
    driver.press(Key::Function(2));
    driver.quit();
    assert_eq!(
        games(&folder)
            .iter()
            .map(|game| (game.outcome, game.time_ms))
            .collect::<Vec<_>>(),
        [(None, 700)]
    );
}

#[test]
fn a_plain_start_takes_the_game_up_with_the_clock_stopped() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut first = Driver::start(&arena, on_board(folder.path(), BOARD));
    first.click(Button::Left, 0, 0);
    first.wait(1500);
    first.click(Button::Right, 1, 0);
    // A start looks through the journals in the background, and locks them for a moment. So each is left to settle.
    let mut second_window = Driver::start(&arena, launch(folder.path()));
    second_window.settle();
    assert_eq!(second_window.spec(), Level::Beginner.spec());
    // As in a crash, the program gets no chance to finish.
    drop(first);

    let with_seed = Launch {
        seed: Some(1),
        ..launch(folder.path())
    };
    let mut seeded_window = Driver::start(&arena, with_seed);
    seeded_window.settle();
    assert_eq!(seeded_window.spec(), Level::Beginner.spec());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.point(Pointer::Move, Pos::new(70, 90));
    driver.wait(60_000);
    assert_eq!(
        (driver.look(0, 0), driver.look(1, 0)),
        (Look::Number(1), Look::Flag)
    );
    driver.finish(Outcome::Won, 250);
    assert_eq!(driver.title(), "Minesweeper - You win! 1.75 s, resumed");
    assert!(matches!(
        games(&folder)[..],
        [Summary {
            tags: Tags { resumed: true, .. },
            ..
        }]
    ));
    driver.quit();
    assert_eq!(
        Driver::start(&arena, launch(folder.path())).spec(),
        Level::Beginner.spec()
    );
}

#[test]
fn the_player_is_told_of_a_game_that_is_too_damaged_to_resume() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    std::fs::create_dir(folder.path().join("playing")).unwrap();
    std::fs::write(folder.path().join("playing/1.game"), "not a game").unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.settle();
    assert!(driver.has_dialog() && folder.path().join("playing/1.game.damaged-1").exists());
}

#[test]
fn a_game_in_progress_waits_behind_a_replay_and_is_kept_if_it_is_not_come_back_to() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.finish(Outcome::Lost, 5000);
    driver.type_in("b");
    driver.click(Button::Left, 4, 2);
    let standing = driver.looks();
    driver.press(Key::Function(3));
    for leave in [Key::Escape, Key::Function(2)] {
        assert!(driver.reads("Lost") && games(&folder).len() == 1);
        driver.press(Key::Enter);
        assert!(!driver.reads("Lost") && driver.title().contains("Replay"));
        driver.press(leave);
        if leave == Key::Escape {
            driver.press(Key::Escape);
            assert_eq!(driver.looks(), standing);
            driver.press(Key::Function(3));
        }
    }
    driver.settle();
    assert_eq!(games(&folder).len(), 2);
}

#[test]
fn a_dropped_replay_is_shown_and_a_bad_file_costs_nothing() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.click(Button::Left, 0, 0);
    let path = folder.path().join("game.RAWVF");
    for (text, watches) in [
        ("Width: 2", false),
        (
            "Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0.00 lc (5 5)\n0.10 lr (5 5)",
            true,
        ),
    ] {
        assert_eq!(driver.look(0, 0), Look::Number(1));
        std::fs::write(&path, text).unwrap();
        driver.send(Input::Dropped(path.clone()));
        driver.settle();
        assert_eq!(
            (driver.title().contains("Replay"), driver.has_dialog()),
            (watches, !watches)
        );
        driver.press(Key::Escape);
    }
}

#[test]
fn where_nothing_can_be_stored_play_goes_on_with_a_notice() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(&folder.path().join("data"), BOARD));
    std::fs::write(
        folder.path().join("data"),
        "a file stands where the folder should be",
    )
    .unwrap();
    driver.click(Button::Left, 0, 0);
    driver.click(Button::Left, 1, 0);
    assert!(driver.reads("Not saved") && !driver.has_dialog());
    driver.click_on("Why?");
    assert!(driver.reads("Games are not being kept"));
}

#[test]
fn the_panel_gives_nothing_away_until_the_end() {
    let pictures = ["*.../..../...*", "..*./..../.*.."].map(|rows| {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(&arena, on_board(folder.path(), rows));
        driver.press(Key::Function(5));
        driver.click(Button::Right, 3, 2);
        driver.click(Button::Left, 1, 0);
        driver.settle();
        driver.picture()
    });
    assert!(pictures[0] == pictures[1]);
}

#[test]
fn a_replay_plays_steps_seeks_and_hands_the_board_over() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    for x in [0, 2, 4, 1] {
        driver.click(Button::Left, x, 0);
        driver.wait(1000);
    }
    driver.settle();
    driver.press(Key::Function(3));
    driver.settle();
    driver.press(Key::Enter);
    driver.settle();
    driver.wait(1100);
    assert_eq!(driver.opened(), 2);
    driver.press(Key::Up);
    driver.wait(500);
    assert_eq!(driver.opened(), 3);
    driver.press(Key::Left);
    driver.wait(9000);
    assert_eq!((driver.opened(), driver.sleep_ms()), (2, None));
    driver.press(Key::Right);
    assert_eq!(driver.opened(), 3);
    let bar = driver.area_of("Time").unwrap();
    driver.click_at(Button::Left, Pos::new(bar.right() - 1, bar.y + 8));
    assert_eq!(driver.opened(), 4);
    driver.type_in("b");
    assert_eq!(driver.opened(), 0);
    driver.click(Button::Left, 0, 0);
    assert_eq!(driver.layout(), history(&folder).replay(1).unwrap().layout);
}

/// A row of safe cells with mines between them, so that each safe cell is one of its 3BV of 11.
const ROW: &str = ".*.*.*.*.*.*.*.*.*.*.*";

/// The first cell's number proves this mine.
const PROVED_MINE: usize = 1;
const UNKNOWN_MINE: usize = 5;

/// Stores a game on that row that opens its first cell, and after `time_ms` the mine in column `mine`.
fn store_loss(folder: &TempDir, time_ms: u32, mine: usize) {
    let open = |ms, x| Event::on_cell(ms, Action::Open, Point::new(x, 0), Shape::Square);
    let events = vec![open(0, 0), open(time_ms, mine)];
    let game = Replay {
        date_ms: Some(time_ms.into()),
        ..Replay::new(ROW.parse().unwrap(), events)
    };
    history(folder)
        .add_played(&Entry::of(&game), &mut None)
        .unwrap();
}

#[test]
fn history_leaves_false_starts_out_until_asked_and_says_so_if_there_is_nothing_else() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    store_loss(&folder, 1230, UNKNOWN_MINE);
    let mut driver = Driver::start(&arena, on_board(folder.path(), ROW));
    driver.press(Key::Function(3));
    assert!(driver.reads("Nothing to list but 1 false start.") && !driver.reads("1.23"));
    driver.press(Key::Escape);

    store_loss(&folder, 7890, PROVED_MINE);
    driver.press(Key::Function(3));
    assert!(driver.reads("7.89") && !driver.reads("1.23"));
    driver.click_on("Show false starts");
    assert!(driver.reads("7.89") && driver.reads("1.23"));
}

#[test]
fn the_chart_of_losses_leaves_false_starts_out_until_asked_but_the_totals_count_them() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    store_loss(&folder, 1230, UNKNOWN_MINE);
    store_loss(&folder, 7890, PROVED_MINE);
    let mut driver = Driver::start(&arena, on_board(folder.path(), ROW));
    driver.press(Key::Function(4));
    assert!(
        driver.reads("Played\n2\nOf which false starts\n1\n"),
        "{}",
        driver.text()
    );
    driver.click_on("Chart");
    driver.type_in("w\n");
    let has_row = |driver: &Driver, label: &str| {
        driver.nodes().iter().any(|(node, _)| {
            matches!(&node.role, Role::Chart(Chart::Bars(bars)) if bars.rows.iter().any(|row| row.label == label))
        })
    };
    assert!(has_row(&driver, "Avoidable mine 100%"));
    driver.click_on("Show false starts");
    assert!(has_row(&driver, "Avoidable mine 50%"));
}

#[test]
fn ctrl_a_selects_every_listed_game_wherever_the_focus_is() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    store_loss(&folder, 6000, UNKNOWN_MINE);
    store_loss(&folder, 7000, UNKNOWN_MINE);
    let mut driver = Driver::start(&arena, launch(folder.path()));
    let select_all = Keystroke {
        ctrl: true,
        ..Key::Char('a').into()
    };
    driver.press(Key::Function(3));
    driver.click_on("Result");
    driver.type_in("l\n");
    for tabs in 0..14 {
        assert!(!driver.reads("selected"));
        for _ in 0..tabs {
            driver.press(Key::Tab);
        }
        driver.press(select_all);
        assert!(
            driver.reads("2 games selected") && !driver.reads("All results"),
            "{tabs}"
        );
        driver.press(Key::Home);
    }
    // A list that has dropped down closes.
    driver.click_on("Board");
    driver.press(select_all);
    assert!(driver.reads("2 games selected"));
}
