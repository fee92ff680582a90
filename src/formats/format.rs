//! Lists the formats of files, with the extensions that name them.

use std::path::Path;

/// A kind of file that holds a replay, a board or a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A replay from Minesweeper Arbiter.
    Avf,
    /// A replay from Vienna MineSweeper.
    Rmv,
    /// A replay from Metasweeper.
    Evf,
    /// A replay from Minesweeper Clone.
    Mvf,
    /// A replay as text.
    Rawvf,
    /// A board, in an `.mbf` or `.abf` file.
    Mbf,
    /// A board or a position as text. A file that is read in this format may hold another too, even a binary replay, as
    /// its content decides. Only an MVF file that lacks the usual signature is not recognised so.
    Text,
    /// A set of EVF replays.
    Evfs,
    /// A replay in this game's own encoding. It is the only format for a game on hexagons or triangles, or on a board
    /// that wraps.
    Minegame,
}

impl Format {
    /// The format that the extension of `path` names, in either letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "avf" => Some(Self::Avf),
            "rmv" => Some(Self::Rmv),
            "evf" => Some(Self::Evf),
            "mvf" => Some(Self::Mvf),
            "rawvf" => Some(Self::Rawvf),
            "mbf" | "abf" => Some(Self::Mbf),
            "evfs" => Some(Self::Evfs),
            "minegame" => Some(Self::Minegame),
            "txt" | "mine" | "board" => Some(Self::Text),
            _ => None,
        }
    }

    /// The format's name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avf => "avf",
            Self::Rmv => "rmv",
            Self::Evf => "evf",
            Self::Mvf => "mvf",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Text => "text",
            Self::Evfs => "evfs",
            Self::Minegame => "minegame",
        }
    }
}
