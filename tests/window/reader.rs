//! The game through AT-SPI. These need dbus, at-spi2-core and Debian's python3-pyatspi.

use crate::harness::{BEGINNER, Desktop};
use std::thread::sleep;
use std::time::Duration;
use tempfile::TempDir;

#[test]
fn a_game_is_won_by_what_is_said_and_by_keys_alone() {
    let Some(desktop) = Desktop::start() else { return };
    let (data, script) =
        (TempDir::new().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reader/play.py"));
    let game = [
        env!("CARGO_BIN_EXE_minesweeper"),
        "--grade",
        "easy",
        "--seed",
        "4",
        "--data-dir",
        data.path().to_str().unwrap(),
    ];
    let said = desktop.run("dbus-run-session", &[&["/usr/bin/python3", script][..], &game].concat()).unwrap();
    assert!(String::from_utf8_lossy(&said).contains("You win!"));
}

#[test]
fn with_a_bus_but_no_screen_reader_the_game_never_wakes() {
    let Some(mut desktop) = Desktop::start() else { return };
    // The shell gives way to the game, so that the process which is watched is the game's.
    let script = r#"DBUS_SESSION_BUS_ADDRESS=$(dbus-daemon --session --fork --print-address --print-pid=3 3>bus.pid) exec "$@""#;
    desktop.entrance = ["sh", "-c", script, "sh"].map(String::from).into();
    let game = desktop.launch(BEGINNER, "--level beginner");
    sleep(Duration::from_secs(2));
    let before = game.usage().wakeups;
    sleep(Duration::from_secs(2));
    let after = game.usage().wakeups;
    let bus = std::fs::read_to_string(game.data_file("bus.pid")).unwrap();
    desktop.run("sh", &["-c", &format!("kill {bus}")]).unwrap();
    assert!(after <= before, "it woke {} times", after - before);
}
