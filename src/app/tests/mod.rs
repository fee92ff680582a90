//! Tests of the whole program but for SDL. A [`Driver`] sends it inputs, and reads the frames that come out.
//!
//! Each test has a data folder of its own. This file has the helpers that launch the program on such a folder, and
//! that read what it has stored there.

mod aids;
mod analysis;
mod boards;
mod classic;
mod clipboard;
mod coach;
mod comforts;
mod dialogs;
pub mod driver;
mod field;
mod fit;
mod guess_costs;
mod guesses;
mod interruptions;
mod languages;
mod launch_tilings;
mod learning;
mod lesson_pages;
mod long_menus;
mod monkey;
mod path;
mod players;
mod records;
mod shapes;
mod sizes;
mod speed;
mod statistics;
mod window;
mod workers;

use super::jobs::SeedSource;
use super::*;
use crate::catalogue::Language;
use crate::model::{Arena, Guesses, Layout, Level, Look, Outcome, Point, Rules, Spec, Tags};
use crate::store::{Filter, Folders, History, Query, Settings, SettingsFile, Summary};
use crate::ui::{Button, Held, Key, Keystroke, Pointer, Pos, Rect, Size};
use driver::Driver;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use tempfile::TempDir;

/// Gives the seeds `first`, `first + 1` and so on, so that a test meets the same boards in every run.
fn seeds_from(first: u64) -> SeedSource {
    let next = AtomicU64::new(first);
    Arc::new(move || next.fetch_add(1, Ordering::Relaxed))
}

/// The options of a plain launch at scale 1, with `folder` as the data folder.
fn launch(folder: &Path) -> Launch {
    let folders = Folders::find(Some(folder.into())).unwrap();
    Launch {
        folders,
        size: None,
        tiling: None,
        rules: None,
        bbbv: None,
        seed: None,
        seeds: seeds_from(1),
        cell: Some(16),
        theme: None,
        language: None,
        system_language: Language::of_this_thread(),
        fullscreen: false,
        first: None,
        notice: None,
    }
}

fn at_level(folder: &TempDir, level: Level) -> Launch {
    Launch {
        size: Some(BoardSize::Exactly(level.spec())),
        ..launch(folder.path())
    }
}

/// Launches on a given board. In `rows`, `*` is a mine, `.` is a safe cell, and `/` starts the next row.
pub fn on_board(folder: &Path, rows: &str) -> Launch {
    Launch {
        first: Some(Start::Game(Origin::Known(
            rows.replace('/', "\n").parse().unwrap(),
        ))),
        ..launch(folder)
    }
}

/// A launch on this board, under this rule for guesses.
fn under(guesses: Guesses, folder: &TempDir, rows: &str) -> Launch {
    Launch {
        rules: Some(Rules {
            guesses,
            ..Rules::default()
        }),
        ..on_board(folder.path(), rows)
    }
}

fn history(folder: &TempDir) -> History<'static> {
    History::new(&launch(folder.path()).folders, &|_| {
        panic!("the history was damaged")
    })
}

/// The settings as they are on the disk.
fn saved(folder: &TempDir) -> Settings {
    SettingsFile::new(&launch(folder.path()).folders).load().0
}

/// The stored games, from the newest.
fn games(folder: &TempDir) -> Vec<Summary> {
    history(folder)
        .page(&Query {
            descending: true,
            limit: 100,
            ..Query::default()
        })
        .unwrap()
        .rows
}

/// A desktop of this size, with the window in its top left corner.
pub fn display(w: i32, h: i32) -> Desktop {
    let size = Size::new(w, h);
    Desktop {
        window: size,
        display: size,
        room: size,
        bounds: size.area(),
        places_windows: true,
        allows_menu_windows: true,
        density: 1,
        maximised: false,
    }
}
