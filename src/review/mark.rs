//! The moments of a game that there is something to say about.

use super::pace::Pace;
use super::reveal::Reveal;
use crate::model::Point;

/// A moment worth stopping at.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// The index of the event that it is about.
    pub event: usize,
    pub topic: Topic,
    /// How long the player stopped before it, if that was long.
    pub pause_ms: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Risk(Reveal),
    WrongFlag(Point),
    /// Nothing but the time that the move on this cell took.
    Stall(Point, Pace),
}
