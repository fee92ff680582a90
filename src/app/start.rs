//! Descriptions of the screens that the window can show.
//!
//! A *screen* is what is on the field, such as a game or a replay. It borrows its cells from an arena, so it cannot
//! outlast its board or go to another thread. A [`Start`] is plain data that says how to open one. It is what a dialog
//! asks for, what a worker loads, and what waits behind a replay.

use super::jobs::PlayedGame;
use super::study::Study;
use crate::coach::course::Task;
use crate::date::today;
use crate::model::{Layout, Level, Point, Recipe, Replay, Spec};
use crate::store::{Journal, Settings};
use crate::training::lessons;
use std::sync::Arc;

/// Where a new game gets its mines.
#[derive(Clone)]
pub enum Origin {
    /// It is dealt by the settings, from a fresh seed.
    Random,
    /// It is dealt by the settings, from this seed.
    Seeded(u64),
    /// The mines are given, by a file.
    Known(Layout),
    /// The mines are given, by a link or a pasted text. The cell is a safe one to start from.
    Pasted(Layout, Point),
    /// It is dealt from a code or a date. That gives the first cell too, and no other opens before it.
    Shared(Recipe),
    /// The board was played before, starting from this cell. There is none if that game had no click, or its first
    /// click hit a mine.
    Again(Layout, Option<Point>),
    /// The board is that of a replay, which runs beside the game as a ghost.
    Race(Arc<PlayedGame>),
}

impl Origin {
    pub fn today(level: Level) -> Self {
        Self::Shared(Recipe::of_the_day(level, today()))
    }

    /// The board of a played game once more. A board of the day is dealt again, so that it still counts as one.
    pub fn again(game: &PlayedGame) -> Self {
        match game.replay.recipe {
            Some(recipe) if recipe.day().is_some() => Self::Shared(recipe),
            Some(_) | None => Self::Again(game.replay.layout.clone(), game.start()),
        }
    }

    /// The mines, if they are given and not still to be dealt.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Known(layout) | Self::Pasted(layout, _) | Self::Again(layout, _) => Some(layout),
            Self::Race(record) => Some(&record.replay.layout),
            Self::Random | Self::Seeded(_) | Self::Shared(_) => None,
        }
    }
}

/// How a replay opens.
pub enum Entrance {
    /// It plays from its beginning.
    Beginning,
    /// It stands still at the fatal move, or at the end of a game that had none.
    Review,
    /// It plays from its beginning, and leaving it brings the History dialog back.
    History,
    /// It plays from its beginning, and leaving it brings the Statistics dialog back.
    Statistics,
    /// It stands at its end, with the wasted clicks marked.
    Clicks,
    /// It is no real game, but the fewest clicks for the board of the game that is given here.
    Solution(Arc<PlayedGame>),
}

pub enum Start {
    Game(Origin),
    /// A game that goes on from the end of a replay: one that is taken up when the program starts, after a detour or by
    /// Undo, or one that the player takes over from a replay. It keeps its journal, if it has one.
    Continued(Box<Replay>, Option<Journal>),
    /// A game that is over, as it was left.
    Finished(Arc<PlayedGame>),
    Replay(Arc<PlayedGame>, Entrance),
    /// A replay as it was left for the analysis board: it stands still after so many of its events.
    PausedReplay(Arc<PlayedGame>, Entrance, usize),
    /// The analysis board.
    Analysis(Box<Study>),
    /// The index of a lesson.
    Lesson(usize),
    Drill(Box<Task>),
}

impl Start {
    pub const NEW_GAME: Self = Self::Game(Origin::Random);

    pub fn analysis(study: Study) -> Self {
        Self::Analysis(Box::new(study))
    }

    /// The size and the number of mines of the board that it shows.
    pub fn spec(&self, settings: &Settings) -> Spec {
        match self {
            Self::Game(Origin::Shared(recipe)) => recipe.spec,
            Self::Game(origin) => origin.layout().map_or(settings.spec(), Layout::spec),
            Self::Continued(replay, _) => replay.layout.spec(),
            Self::Finished(record) | Self::Replay(record, _) | Self::PausedReplay(record, ..) => {
                record.replay.layout.spec()
            }
            Self::Analysis(study) => study.spec(),
            Self::Lesson(lesson) => lessons()[*lesson].boards[0].puzzle.view.spec(),
            Self::Drill(task) => task.drill.puzzle.view.spec(),
        }
    }

    /// Whether the screen is of no use without the side panel, which therefore opens with it.
    pub fn needs_panel(&self) -> bool {
        self.is_a_detour() || matches!(self, Self::Game(Origin::Race(_)))
    }

    /// Whether it is a *detour*, behind which an earlier screen can wait to be gone back to. See `navigator.rs`.
    pub fn is_a_detour(&self) -> bool {
        matches!(
            self,
            Self::Replay(..)
                | Self::PausedReplay(..)
                | Self::Analysis(_)
                | Self::Lesson(..)
                | Self::Drill(_)
        )
    }
}
