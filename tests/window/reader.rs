//! The game through AT-SPI. These need dbus, at-spi2-core and Debian's python3-pyatspi.

use crate::harness::{BEGINNER, Desktop, Process, wait_for_value};
use std::thread::sleep;
use std::time::Duration;
use tempfile::TempDir;

#[test]
fn a_game_is_won_by_what_is_said_and_by_keys_alone() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let (data, script) = (
        TempDir::new().unwrap(),
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reader/play.py"),
    );
    let game = [
        env!("CARGO_BIN_EXE_minesweeper"),
        "--grade",
        "easy",
        "--seed",
        "4",
        "--data-dir",
        data.path().to_str().unwrap(),
    ];
    let said = desktop
        .run(
            "dbus-run-session",
            &[&["/usr/bin/python3", script][..], &game].concat(),
        )
        .unwrap();
    assert!(String::from_utf8_lossy(&said).contains("You win!"));
}

#[test]
fn with_a_bus_but_no_screen_reader_the_game_never_wakes() {
    let Some(mut desktop) = Desktop::start() else {
        return;
    };
    let folder = TempDir::new().unwrap();
    let address = format!("unix:path={}/bus", folder.path().display());
    let _bus =
        Process::spawn(
            desktop
                .command("dbus-daemon")
                .args(["--session", "--address", &address]),
        );
    wait_for_value("the bus", true, || folder.path().join("bus").exists());
    desktop.entrance = vec!["env".into(), format!("DBUS_SESSION_BUS_ADDRESS={address}")];
    let game = desktop.launch(BEGINNER, "--level beginner");
    sleep(Duration::from_secs(2));
    let before = game.usage().wakeups;
    sleep(Duration::from_secs(2));
    let after = game.usage().wakeups;
    assert!(after <= before, "it woke {} times", after - before);
}
