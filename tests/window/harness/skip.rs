//! The notice that a test gives when this machine cannot run it.

use std::io::{self, Write};
use std::thread;

/// Says that the running test is skipped, and why.
pub fn say_skipped(reason: &str) {
    let thread = thread::current();
    let test = thread.name().unwrap_or("a window test");
    // The test runner hides what `eprintln!` prints in a test that passes, but not what is written directly.
    let notice = format!("SKIPPED {test}: {reason}\n");
    io::stderr().write_all(notice.as_bytes()).unwrap();
}
