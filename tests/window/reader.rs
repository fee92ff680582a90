//! Tests of the game through AT-SPI, which is how Linux's screen readers see it.
//!
//! They need dbus, at-spi2-core and Debian's python3-pyatspi.

use crate::harness::{BEGINNER, BINARY, Desktop, Process, wait_for_value};
use std::thread::sleep;
use std::time::Duration;
use tempfile::TempDir;

#[test]
fn a_game_is_won_by_what_is_said_and_by_keys_alone() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let data = TempDir::new().unwrap();
    // The script starts the game, plays it as a screen reader's user would, and prints all that was said.
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reader/play.py");
    let mut command = vec!["/usr/bin/python3", script, BINARY];
    command.extend(["--grade", "easy", "--seed", "4"]);
    command.extend(["--data-dir", data.path().to_str().unwrap()]);
    let said = desktop.run("dbus-run-session", &command).unwrap();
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
    desktop.command_prefix = vec!["env".into(), format!("DBUS_SESSION_BUS_ADDRESS={address}")];
    let game = desktop.launch(BEGINNER, "--level beginner");
    sleep(Duration::from_secs(2));
    let before = game.usage().wakeups;
    sleep(Duration::from_secs(2));
    let after = game.usage().wakeups;
    assert!(after <= before, "it woke {} times", after - before);
}
