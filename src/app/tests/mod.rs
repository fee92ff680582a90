//! The whole program but for SDL: inputs go in, and frames are looked at.

mod aids;
mod boards;
mod classic;
mod coach;
mod dialogs;
mod driver;
mod guesses;
mod interruptions;
mod learning;
mod monkey;
mod players;
mod records;
mod speed;
mod window;

use super::*;
use crate::model::{Arena, Layout, Level, Look, Outcome, Point, Rules, Spec, Tags};
use crate::store::{Filter, Folders, History, Query, Settings, SettingsFile, Summary};
use crate::ui::{Button, Held, Key, Keystroke, Pointer, Pos, Rect, Size};
use driver::Driver;
use std::path::Path;
use tempfile::TempDir;

fn launch(folder: &Path) -> Launch {
    let folders = Folders::find(Some(folder.into())).unwrap();
    Launch {
        folders,
        size: None,
        rules: None,
        bbbv: None,
        seed: None,
        scale: Some(1),
        theme: None,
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

fn on_board(folder: &Path, rows: &str) -> Launch {
    Launch {
        first: Some(Start::Game(Origin::Known(
            rows.replace('/', "\n").parse().unwrap(),
        ))),
        ..launch(folder)
    }
}

fn history(folder: &TempDir) -> History<'static> {
    History::new(&launch(folder.path()).folders, &|_| {
        panic!("the history was damaged")
    })
}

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

/// With the window in its top left corner.
fn display(w: i32, h: i32) -> Desktop {
    let size = Size::new(w, h);
    Desktop {
        window: size,
        display: size,
        room: size,
        bounds: size.area(),
        places_windows: true,
        density: 1,
        maximised: false,
    }
}
