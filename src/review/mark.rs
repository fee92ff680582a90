//! The moments of a game that the coach comments on. The replay's timeline shows each as a mark.

use super::pace::Pace;
use super::reveal::Reveal;
use crate::model::Point;

/// A moment that is worth stopping at.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The index of the replay's event that it is about.
    pub event: usize,
    pub topic: Topic,
    /// How long the player stopped before the move. It is `None` unless that was a stall: a long pause for this game.
    pub pause_ms: Option<u32>,
}

/// What a mark is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    /// The player opened a cell that was not sure to be safe.
    Risk(Reveal),
    /// The player flagged this cell, which had no mine.
    WrongFlag(Point),
    /// The move on this cell took a long time, and was neither a risk nor a wrong flag.
    Stall(Point, Pace),
}

impl Mark {
    /// The judgement of the move, if the mark is about a risk.
    pub fn risk(&self) -> Option<&Reveal> {
        match &self.topic {
            Topic::Risk(reveal) => Some(reveal),
            Topic::WrongFlag(_) | Topic::Stall(..) => None,
        }
    }

    /// The cell that the mark is about.
    pub fn cell(&self) -> Point {
        match &self.topic {
            Topic::Risk(reveal) => reveal.cell,
            Topic::WrongFlag(cell) | Topic::Stall(cell, _) => *cell,
        }
    }
}
