//! Tests that no game is lost to a full disk, a locked history or a signal.

use crate::harness::Button::{Left, Right};
use crate::harness::{BEGINNER, Desktop, Disk, EXPERT, Game, Minefield, wait_for_value};
use tempfile::TempDir;

const SEEDED: &str = "--level beginner --first-click opening --seed 6";

/// Waits until the title does, or does not, say that something is not saved.
#[track_caller]
fn expect_notice(game: &Game, is_shown: bool) {
    wait_for_value("the notice", is_shown, || {
        game.title().contains("Not saved")
    });
}

#[test]
fn games_played_on_a_full_disk_are_kept_once_there_is_room() {
    let data = TempDir::new().unwrap();
    let Some(mut desktop) = Desktop::start() else {
        return;
    };
    let Some(disk) = Disk::mount(data.path()) else {
        return;
    };
    desktop.command_prefix = disk.command_prefix();
    let mut game = desktop.launch_in(data, BEGINNER, SEEDED);
    let deal = Minefield::dealt(SEEDED, (4, 4));
    disk.fill();
    game.click(Left, &[deal.first_click]);
    expect_notice(&game, true);
    disk.free();
    expect_notice(&game, false);
    game.click(Right, &deal.mines[..1]);
    let field_so_far = deal.after_first_click().with('F', &deal.mines[..1]);
    game.expect_field(&field_so_far);
    game.terminate();

    game.restart(BEGINNER, "");
    game.expect_field(&field_so_far);
    disk.fill();
    game.click(Left, &deal.safe_cells());
    game.expect_title_with("You win");
    expect_notice(&game, true);
    disk.free();
    expect_notice(&game, false);
    assert_eq!(game.history(), ["won"]);
}

#[test]
fn a_locked_history_holds_up_no_exit_and_gets_its_games_later() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let deal = Minefield::dealt(SEEDED, (4, 4));
    for lock in ["BEGIN EXCLUSIVE", "BEGIN; SELECT count(*) FROM games"] {
        let mut game = desktop.launch(BEGINNER, SEEDED);
        let fixture = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/fixtures/history-1.sqlite"
        );
        std::fs::copy(fixture, game.data_file("history.sqlite")).unwrap();
        let other_program = rusqlite::Connection::open(game.data_file("history.sqlite")).unwrap();
        other_program.execute_batch(lock).unwrap();
        game.click(Left, &[deal.first_click, deal.mines[0]]);
        game.expect_title_with("You lose");
        game.keys("F2 F3");
        game.popup();
        game.terminate();
        drop(other_program);
        // The fixture has four games.
        assert_eq!(game.history().len(), 5, "{lock}");
    }
}

#[test]
fn an_unfinished_game_goes_to_the_history_when_the_next_launch_asks_for_another_board() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(EXPERT, "--level expert --seed 1");
    for seed in 2..5 {
        game.click(Right, &[(0, 0)]);
        game.click(Left, &[(9, 9)]);
        game.click(Right, &[(0, 0)]);
        game.click(Right, &[(29, 0), (29, 15)]);
        game.expect_counter("097");
        game.terminate();
        game.restart(EXPERT, &format!("--level expert --seed {seed}"));
    }
    assert_eq!(game.history(), ["unfinished"; 3]);
}
