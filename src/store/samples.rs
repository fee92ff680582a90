//! Made-up games for the store's tests.

use super::Folders;
use crate::model::Replay;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub use crate::formats::native::samples::{elaborate, lost_on, open, won_on};

/// Makes an empty folder for all of the game's files. It lasts until the `TempDir` is dropped.
pub fn folders() -> (TempDir, Folders) {
    let folder = TempDir::new().unwrap();
    let folders = Folders::find(Some(folder.path().into())).unwrap();
    (folder, folders)
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// Makes a game on a 3x3 board with one move played. Opening 2,2 would win it, and opening 0,0 would lose it.
pub fn begun(date_ms: i64) -> Replay {
    Replay {
        date_ms: Some(date_ms),
        ..Replay::new("*..\n...\n...".parse().unwrap(), vec![open(0, 1, 1)])
    }
}

pub fn won(date_ms: i64, time_ms: u32) -> Replay {
    Replay {
        events: vec![open(0, 1, 1), open(time_ms, 2, 2)],
        ..begun(date_ms)
    }
}

pub fn lost(date_ms: i64, time_ms: u32) -> Replay {
    Replay {
        events: vec![open(0, 1, 1), open(time_ms, 0, 0)],
        ..begun(date_ms)
    }
}
