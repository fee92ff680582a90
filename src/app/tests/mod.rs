//! The whole program but for SDL: inputs go in, and frames are looked at.

mod aids;
mod boards;
mod classic;
mod coach;
mod driver;
mod monkey;
mod players;
mod records;

use super::*;
use crate::model::{Arena, Layout, Level, Look, Outcome, Point, Replay, Spec, Tags};
use crate::store::{History, Query, Sort, Summary};
use crate::ui::golden::Picture;
use crate::ui::{Button, Key, Keystroke, Pointer, Pos, Rect, Size};
use driver::Driver;
use std::path::Path;
use std::sync::Arc;
use tempfile::TempDir;

fn launch(folder: &Path) -> Launch {
    Launch {
        folders: Folders::find(Some(folder.into())).unwrap(),
        size: None,
        first_click: None,
        seed: None,
        scale: Some(1),
        theme: None,
        fullscreen: false,
        no_guess: false,
        subject: None,
    }
}

fn on_board(folder: &Path, rows: &str) -> Launch {
    Launch {
        subject: Some(Subject::Game(play::Deal::Known(rows.replace('/', "\n").parse().unwrap()))),
        ..launch(folder)
    }
}

fn history(folder: &TempDir) -> History {
    History::open(&launch(folder.path()).folders).unwrap().0
}

fn saved(folder: &TempDir) -> Settings {
    SettingsFile::new(&launch(folder.path()).folders).load().0
}

/// The stored games, from the newest.
fn games(folder: &TempDir) -> Vec<Summary> {
    let query = Query {
        level: None,
        outcome: None,
        imported: None,
        sort: Sort::Date,
        descending: true,
        offset: 0,
        limit: 100,
    };
    history(folder).page(&query).unwrap().rows
}

fn display(w: i32, h: i32) -> Screen {
    let size = Size::new(w, h);
    Screen { window: size, display: size, desktop: size, room: size, density: 1, maximised: false }
}
