//! What is on the field: a game to play, a replay to watch or a position to study.

use super::advisor::Question;
use super::play::last_second;
use super::play::{Deal, Play};
use super::viewer::Viewer;
use crate::formats::Contents;
use crate::model::{Arena, FirstClick, Game, Look, Outcome, Point, Replay, Spec, View};
use crate::solver::{Budget, Odds};
use crate::store::{Settings, load};
use anyhow::{Context, Result};
use std::path::Path;
use std::sync::Arc;

/// A table before it has any cells.
pub enum Subject {
    Game(Deal),
    Replay(Arc<Replay>),
    /// A replay that opens, stopped, at its fatal move.
    Review(Arc<Replay>),
    Position(View),
}

impl Subject {
    pub fn load(path: &Path, data_dir: Option<&Path>) -> Result<Self> {
        let read = || match load(path, data_dir)? {
            Contents::Board(layout, _) => anyhow::Ok(Self::Game(Deal::Known(layout))),
            Contents::Replay(replay) => Ok(Self::Replay(replay.into())),
            // A contradiction that takes longer to find is reported in the window.
            Contents::Position(view) => {
                Ok(Odds::within(&view, &mut Budget::of(50_000_000)).map(|_| Self::Position(view))?)
            }
        };
        read().with_context(|| path.display().to_string())
    }

    pub fn spec(&self, settings: &Settings) -> Spec {
        match self {
            Self::Game(deal) => deal.spec(settings),
            Self::Replay(replay) | Self::Review(replay) => replay.layout.spec(),
            Self::Position(view) => view.spec(),
        }
    }
}

pub enum Table<'a> {
    Play(Box<Play<'a>>),
    Watch(Box<Viewer<'a>>),
    Study(View),
}

impl<'a> Table<'a> {
    pub fn new(arena: &'a Arena<'a>, subject: Subject, settings: &Settings, now_ms: u32) -> Self {
        match subject {
            Subject::Game(deal) => Self::Play(Box::new(Play::new(arena, deal, settings))),
            Subject::Replay(replay) => Self::Watch(Box::new(Viewer::new(arena, replay, now_ms))),
            Subject::Review(replay) => {
                let mut viewer = Viewer::new(arena, replay, now_ms);
                viewer.stop_at_the_crux();
                Self::Watch(Box::new(viewer))
            }
            Subject::Position(view) => Self::Study(view),
        }
    }

    pub fn play(&self) -> Option<&Play<'a>> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play<'a>> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn viewer(&self) -> Option<&Viewer<'a>> {
        if let Self::Watch(viewer) = self { Some(viewer) } else { None }
    }

    pub fn game(&self) -> Option<&Game<'a>> {
        match self {
            Self::Play(play) => Some(play.game()),
            Self::Watch(viewer) => Some(&viewer.playback.game),
            Self::Study(_) => None,
        }
    }

    /// Reads the game, or else the position that stands in for one.
    fn read<T>(&self, of_game: impl FnOnce(&Game<'a>) -> T, of_view: impl FnOnce(&View) -> T) -> T {
        match self {
            Self::Play(play) => of_game(play.game()),
            Self::Watch(viewer) => of_game(&viewer.playback.game),
            Self::Study(view) => of_view(view),
        }
    }

    pub fn spec(&self) -> Spec {
        self.read(Game::spec, View::spec)
    }

    pub fn look(&self, cell: Point) -> Look {
        self.read(|game| game.look(cell), |view| view.look(cell))
    }

    pub fn mines_left(&self) -> i64 {
        self.read(Game::mines_left, View::mines_left)
    }

    pub fn is_lost(&self) -> bool {
        self.game().and_then(Game::outcome) == Some(Outcome::Lost)
    }

    pub fn elapsed_ms(&self, now_ms: u32) -> u32 {
        match self {
            Self::Play(play) => play.elapsed_ms(now_ms),
            Self::Watch(viewer) => viewer.elapsed_ms(),
            Self::Study(_) => 0,
        }
    }

    /// The time on the LED digits, which round up and so show 1 at once.
    pub fn seconds(&self, now_ms: u32) -> u32 {
        self.elapsed_ms(now_ms)
            .div_ceil(1000)
            .clamp(self.game().is_some_and(Game::has_started).into(), last_second(self.spec()))
    }

    pub fn sleep_ms(&self, now_ms: u32) -> Option<u32> {
        match self {
            Self::Play(play) => play.next_tick_ms(now_ms),
            Self::Watch(viewer) => viewer.sleep_ms(),
            Self::Study(_) => None,
        }
    }

    /// A paused game shows nothing of its field.
    pub fn is_hidden(&self) -> bool {
        self.play().is_some_and(Play::is_paused)
    }

    /// Whether there is anything left to advise on.
    pub fn is_open(&self) -> bool {
        self.game().is_none_or(|game| game.outcome().is_none())
    }

    pub fn question(&self) -> Question {
        let view = self.read(Game::view, View::clone);
        let (rule, near) = self
            .play()
            .map_or((FirstClick::Safe, Point::default()), |play| (play.rules.first_click, play.attention));
        Question { view, rule, near, start: self.play().and_then(Play::marked_start) }
    }
}
