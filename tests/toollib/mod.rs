//! Asks the Python package ms_toollib, the reader that the ranking sites use, about EVF files.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

/// Milliseconds, 3BV, and left, right and double clicks.
pub type Reading = [u64; 5];

/// Where the package is absent, the test says that it skips.
pub fn read(files: &[PathBuf]) -> Option<Vec<Reading>> {
    let python = |script| {
        Command::new("python3")
            .args(["-c", script])
            .args(files)
            .output()
    };
    if !python("import ms_toollib").is_ok_and(|output| output.status.success()) {
        // Written past the test harness, which would hide it.
        std::io::stderr()
            .write_all(b"SKIPPED: python3 has no ms_toollib\n")
            .unwrap();
        return None;
    }
    let output = python(include_str!("figures.py")).unwrap();
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    let readings: Vec<_> = lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        files.get(readings.len()),
        None,
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Some(readings)
}
