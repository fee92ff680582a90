//! Waits for the game by polling. A fixed sleep would be too long on one machine and too short on another.

use std::fmt::Debug;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Polls until `probe` succeeds, and gives its value. A probe that fails returns what it saw instead, and the
/// last such sight is in the panic if the time runs out.
#[track_caller]
pub fn wait_for<T, Seen: Debug>(what: &str, mut probe: impl FnMut() -> Result<T, Seen>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match probe() {
            Ok(value) => return value,
            Err(seen) => assert!(Instant::now() < deadline, "waited for {what}, saw {seen:?}"),
        }
        sleep(POLL_INTERVAL);
    }
}

/// Polls until `read` gives `expected`.
#[track_caller]
pub fn wait_for_value<T, Seen>(what: &str, expected: T, mut read: impl FnMut() -> Seen)
where
    T: Debug,
    Seen: Debug + PartialEq<T>,
{
    wait_for(&format!("{what} to be {expected:?}"), || {
        let seen = read();
        if seen == expected { Ok(()) } else { Err(seen) }
    });
}
