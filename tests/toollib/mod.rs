//! Asks the Python package ms_toollib, the reader that the ranking sites use, what it finds in EVF files.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

/// One line of what figures.py prints: the time in milliseconds, the 3BV, and the left, right and double clicks.
pub type Reading = [u64; 5];

/// Returns a reading for each file. If the package is absent, it says that the test is skipped and returns `None`.
pub fn read(files: &[PathBuf]) -> Option<Vec<Reading>> {
    if !is_installed() {
        // The test harness would hide what `eprintln!` prints, but not this.
        let notice = b"SKIPPED: python3 has no ms_toollib\n";
        io::stderr().write_all(notice).unwrap();
        return None;
    }
    let output = run_python(include_str!("figures.py"), files).unwrap();
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    let readings: Vec<Reading> = lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    // The script stops at the first file that it cannot read.
    if let Some(unread) = files.get(readings.len()) {
        let error = String::from_utf8_lossy(&output.stderr);
        panic!("ms_toollib cannot read {unread:?}: {error}");
    }
    Some(readings)
}

fn is_installed() -> bool {
    run_python("import ms_toollib", &[]).is_ok_and(|output| output.status.success())
}

fn run_python(script: &str, arguments: &[PathBuf]) -> io::Result<Output> {
    Command::new("python3")
        .args(["-c", script])
        .args(arguments)
        .output()
}
