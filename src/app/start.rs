//! What the window can show, before it has any cells.

use super::services::Record;
use crate::formats::Contents;
use crate::model::{Layout, Level, Recipe, Replay, Spec, View};
use crate::solver::{Budget, Odds};
use crate::store::{Journal, Settings, load};
use anyhow::{Context, Result};
use std::path::Path;
use std::sync::Arc;

/// Where a new game gets its mines.
#[derive(Clone)]
pub enum Origin {
    Random,
    Seeded(u64),
    Known(Layout),
    /// The first cell is given, and no other opens before it.
    Shared(Recipe),
}

impl Origin {
    pub fn today(level: Level) -> Self {
        Self::Shared(Recipe::of_the_day(level, jiff::Timestamp::now().as_second().div_euclid(24 * 60 * 60)))
    }
}

/// How a replay was come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    Beginning,
    /// It opens, stopped, at the fatal move.
    Review,
    /// Leaving it brings the list back.
    History,
}

pub enum Start {
    Game(Origin),
    /// A game that goes on from the end of a replay.
    Continued(Box<Replay>, Option<Journal>),
    /// A game that is over, as it was left.
    Finished(Arc<Record>),
    Replay(Arc<Record>, Entrance),
    Position(View),
}

impl Start {
    pub const NEW_GAME: Self = Self::Game(Origin::Random);

    pub fn load(path: &Path, data_dir: Option<&Path>) -> Result<Self> {
        let read = || match load(path, data_dir)? {
            Contents::Board(layout, _) => anyhow::Ok(Self::Game(Origin::Known(layout))),
            Contents::Replay(replay) => Ok(Self::Replay(Record::of(replay), Entrance::Beginning)),
            // A contradiction that takes longer to find is reported in the window.
            Contents::Position(view) => {
                Ok(Odds::within(&view, &mut Budget::of(50_000_000)).map(|_| Self::Position(view))?)
            }
        };
        read().with_context(|| path.display().to_string())
    }

    pub fn spec(&self, settings: &Settings) -> Spec {
        match self {
            Self::Game(Origin::Random | Origin::Seeded(_)) => settings.spec(),
            Self::Game(Origin::Known(layout)) => layout.spec(),
            Self::Game(Origin::Shared(recipe)) => recipe.spec,
            Self::Continued(replay, _) => replay.layout.spec(),
            Self::Finished(record) | Self::Replay(record, _) => record.replay.layout.spec(),
            Self::Position(view) => view.spec(),
        }
    }

    /// Whether it is no use without the side panel.
    pub fn needs_panel(&self) -> bool {
        matches!(self, Self::Replay(..) | Self::Position(_))
    }
}
