//! What the window can show, before it has any cells.

use super::jobs::PlayedGame;
use crate::date::today;
use crate::formats::Contents;
use crate::model::{Layout, Level, Point, Recipe, Replay, Spec, View};
use crate::solver::{Budget, Odds};
use crate::store::progress::course::Task;
use crate::store::{Journal, Settings, load};
use crate::training::lessons;
use crate::words::notices;
use anyhow::{Context, Result};
use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

/// Where a new game gets its mines.
#[derive(Clone)]
pub enum Origin {
    Random,
    Seeded(u64),
    Known(Layout),
    /// A board that someone shared as a link or as text, with a safe cell to start from.
    Pasted(Layout, Point),
    /// The first cell is given, and no other opens before it.
    Shared(Recipe),
    /// A board that was played before, with the cell that it was started from.
    Again(Layout, Option<Point>),
    Race(Arc<PlayedGame>),
}

impl Origin {
    pub fn today(level: Level) -> Self {
        Self::Shared(Recipe::of_the_day(level, today()))
    }

    /// A board of the day stays one.
    pub fn again(record: &PlayedGame) -> Self {
        let daily = record.replay.recipe.filter(|recipe| recipe.day().is_some());
        daily.map_or_else(
            || Self::Again(record.replay.layout.clone(), record.start()),
            Self::Shared,
        )
    }

    /// Where the mines are given.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Known(layout) | Self::Pasted(layout, _) | Self::Again(layout, _) => Some(layout),
            Self::Race(record) => Some(&record.replay.layout),
            _ => None,
        }
    }
}

/// How a replay was come to.
pub enum Entrance {
    Beginning,
    /// It opens, stopped, at the fatal move.
    Review,
    /// Leaving it brings the list back.
    History,
    /// It opens at its end, with the clicks that cost marked.
    Clicks,
    /// It is no game, but the fewest clicks for the board of this one.
    Solution(Arc<PlayedGame>),
}

pub enum Start {
    Game(Origin),
    /// A game that goes on from the end of a replay.
    Continued(Box<Replay>, Option<Journal>),
    /// A game that is over, as it was left.
    Finished(Arc<PlayedGame>),
    Replay(Arc<PlayedGame>, Entrance),
    Position(View),
    /// A lesson, and which of its boards.
    Lesson(usize, usize),
    Drill(Box<Task>),
}

impl Start {
    pub const NEW_GAME: Self = Self::Game(Origin::Random);

    /// With anything that the player should be told about it.
    pub fn of(contents: Contents) -> Result<(Self, Option<String>)> {
        let replay = |replay| Self::Replay(PlayedGame::of(replay), Entrance::Beginning);
        Ok(match contents {
            Contents::Board(layout, _) => (Self::Game(Origin::Known(layout)), None),
            Contents::Replay(game) => (replay(*game), None),
            Contents::Set(set) => (
                replay(set.games().next().expect("a set has a game")?),
                (set.len() > 1).then(|| notices::first_of_a_set(set.len())),
            ),
            // A contradiction that takes longer to find is reported in the window.
            Contents::Position(view) => (
                Odds::within(&view, &mut Budget::of(50_000_000)).map(|_| Self::Position(view))?,
                None,
            ),
        })
    }

    /// The same for what was pasted. A board would look like a new game, so it is shown as a shared one.
    pub fn pasted(contents: Contents) -> Result<(Self, Option<String>)> {
        match contents {
            Contents::Board(layout, _) => {
                let start = layout.safe_start();
                Ok((Self::Game(Origin::Pasted(layout, start)), None))
            }
            other => Self::of(other),
        }
    }

    /// The same for a file, or for a link in place of a file's name.
    pub fn load(path: &Path, data_dir: Option<&Path>) -> Result<(Self, Option<String>)> {
        let mending = Cell::new(None);
        let contents = load(path, data_dir, &|mended| {
            mending.set(Some(notices::mended(&mended)))
        });
        let is_a_link = !path.exists() && path != Path::new("-");
        let loaded = contents.and_then(if is_a_link { Self::pasted } else { Self::of });
        match (
            loaded.with_context(|| path.display().to_string()),
            mending.take(),
        ) {
            (Err(error), Some(mending)) => Err(error.context(mending)),
            (loaded, mending) => loaded.map(|(start, notice)| (start, notice.or(mending))),
        }
    }

    pub fn spec(&self, settings: &Settings) -> Spec {
        match self {
            Self::Game(Origin::Shared(recipe)) => recipe.spec,
            Self::Game(origin) => origin.layout().map_or(settings.spec(), Layout::spec),
            Self::Continued(replay, _) => replay.layout.spec(),
            Self::Finished(record) | Self::Replay(record, _) => record.replay.layout.spec(),
            Self::Position(view) => view.spec(),
            Self::Lesson(lesson, board) => lessons()[*lesson].boards[*board].puzzle.view.spec(),
            Self::Drill(task) => task.drill.puzzle.view.spec(),
        }
    }

    /// Whether it is no use without the side panel.
    pub fn needs_panel(&self) -> bool {
        self.is_a_detour() || matches!(self, Self::Position(_) | Self::Game(Origin::Race(_)))
    }

    /// Whether the game in progress waits behind it.
    pub fn is_a_detour(&self) -> bool {
        matches!(self, Self::Replay(..) | Self::Lesson(..) | Self::Drill(_))
    }
}
