//! What is on the field: a game to play, or a position to study.

use super::advisor::Question;
use super::play::{Deal, Play};
use crate::formats::{Contents, read_contents};
use crate::model::{Arena, FirstClick, Game, Look, Point, Spec, View};
use crate::solver::{Budget, Odds};
use crate::store::Settings;
use anyhow::{Context, Result};
use std::path::Path;

/// A table before it has any cells.
pub enum Subject {
    Game(Deal),
    Position(View),
}

impl Subject {
    pub fn from_file(path: &Path) -> Result<Self> {
        let read = || match read_contents(path)? {
            Contents::Board(layout) => anyhow::Ok(Self::Game(Deal::Known(layout))),
            Contents::Replay(_) => anyhow::bail!("a replay is not a board or a position"),
            // A contradiction that takes longer to find is reported in the window.
            Contents::Position(view) => {
                Ok(Odds::within(&view, &mut Budget::of(50_000_000)).map(|_| Self::Position(view))?)
            }
        };
        read().with_context(|| path.display().to_string())
    }

    pub fn spec(&self, settings: &Settings) -> Spec {
        match self {
            Self::Game(Deal::Known(layout)) => layout.spec(),
            Self::Game(_) => settings.spec(),
            Self::Position(view) => view.spec(),
        }
    }
}

pub enum Table<'a> {
    Play(Box<Play<'a>>),
    Study(View),
}

impl<'a> Table<'a> {
    pub fn new(arena: &'a Arena<'a>, subject: Subject, settings: &Settings, now_ms: u32) -> Self {
        match subject {
            Subject::Game(deal) => Self::Play(Box::new(Play::new(arena, deal, settings, now_ms))),
            Subject::Position(view) => Self::Study(view),
        }
    }

    pub fn play(&self) -> Option<&Play<'a>> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn play_mut(&mut self) -> Option<&mut Play<'a>> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn game(&self) -> Option<&Game<'a>> {
        self.play().map(|play| &play.game)
    }

    pub fn spec(&self) -> Spec {
        match self {
            Self::Play(play) => play.game.spec(),
            Self::Study(view) => view.spec(),
        }
    }

    pub fn look(&self, cell: Point) -> Look {
        match self {
            Self::Play(play) => play.game.look(cell),
            Self::Study(view) => view.look(cell),
        }
    }

    /// Whether there is anything left to advise on.
    pub fn is_open(&self) -> bool {
        self.game().is_none_or(|game| game.outcome().is_none())
    }

    pub fn question(&self) -> Question {
        match self {
            Self::Play(play) => {
                Question { view: play.game.view(), rule: play.rules.first_click, near: play.attention }
            }
            Self::Study(view) => {
                Question { view: view.clone(), rule: FirstClick::Safe, near: Point::default() }
            }
        }
    }
}
