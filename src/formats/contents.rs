//! The result of reading a file, which may hold any of several things.

use super::evfs::Set;
use super::format::Format;
use crate::model::{Layout, Replay, View};

/// What a file or a pasted text holds.
pub enum Contents {
    /// A board, and the format that it was found in. That is [`Format::Text`] for a link too.
    Board(Layout, Format),
    Position(View),
    /// The whole of a PNG, JPEG or WebP file, which may show a position.
    Picture(Vec<u8>),
    Replay(Box<Replay>),
    /// The replays of an EVFS file, which may be just one.
    Set(Set),
}

impl From<Replay> for Contents {
    fn from(replay: Replay) -> Self {
        Self::Replay(Box::new(replay))
    }
}
