//! Polling, in place of sleeps that are too long on one machine and too short on another.

use std::fmt::Debug;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Polls until `probe` succeeds, or panics with what it saw last.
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
    wait_for(&format!("{what} to be {expected:?}"), || match read() {
        seen if seen == expected => Ok(()),
        seen => Err(seen),
    });
}
