//! Made-up games for the store's tests.

use super::Folders;
use crate::model::{Action, Event, Point, Replay, Rules, Shape, Tags};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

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

/// Makes the event that opens the cell at `x`, `y`.
pub fn open(time_ms: u32, x: usize, y: usize) -> Event {
    Event::on_cell(time_ms, Action::Open, Point::new(x, y), Shape::Square)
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

/// Makes an unfinished game with most fields away from their defaults, and every action and shape of event that
/// version 1 of the encoding has. The fixtures hold it, so it never changes.
pub fn elaborate() -> Replay {
    let event = |time_ms, action, x, y| Event {
        time_ms,
        action,
        x,
        y,
    };
    let mut events = vec![
        event(0, Action::Open, 30, 30),
        event(8, Action::Motion, 22, 37),
        event(900, Action::Motion, -500, 70_000),
    ];
    let actions = [
        Action::LeftDown,
        Action::ShiftLeftDown,
        Action::LeftUp,
        Action::RightDown,
        Action::RightUp,
        Action::MiddleDown,
        Action::MiddleUp,
        Action::Mark,
        Action::Chord,
        Action::Cancel,
        Action::ToggleMarks,
    ];
    for (action, time_ms) in actions.into_iter().zip(1000..) {
        events.push(event(time_ms, action, -1, -1));
    }
    Replay {
        cell_pixels: 24,
        marks: true,
        rules: Rules::NO_GUESS,
        tags: Tags {
            hint: true,
            watch: true,
            known: true,
            resumed: true,
            ..Tags::default()
        },
        player: "Zoë 地雷".into(),
        date_ms: Some(1_700_000_000_123),
        stated_time_ms: Some(1234),
        format: "evf 4".into(),
        program: "Made up".into(),
        ..Replay::new("*...\n....\n...*".parse().unwrap(), events)
    }
}
