//! Turns a file, a link, or a pasted text or picture into the [`Start`] of the screen that shows it. Reading can be slow, so once
//! the window is open this runs on a worker.

use super::jobs::PlayedGame;
use super::start::{Entrance, Origin, Start};
use super::study::{Study, Total};
use crate::formats::{Contents, read_text};
use crate::model::{Replay, Spec, View};
use crate::picture::{self, Reading};
use crate::store::{Mended, load};
use crate::words::notices;
use anyhow::{Context, Result};
use std::cell::Cell;
use std::path::Path;

pub struct Loaded {
    pub start: Start,
    /// Anything that the player should be told about it.
    pub notice: Option<FileNotice>,
}

/// It is put into words only when it is shown, as a file on the command line is read before the language is known.
pub enum FileNotice {
    /// Reading a stored game found the history damaged.
    HistoryMended(Mended),
    FirstOfASet {
        games: usize,
    },
    DoubtfulSize {
        width: usize,
        height: usize,
    },
}

impl FileNotice {
    pub fn text(&self) -> String {
        match *self {
            Self::HistoryMended(ref mended) => notices::mended(mended),
            Self::FirstOfASet { games } => notices::first_of_a_set(games),
            Self::DoubtfulSize { width, height } => notices::doubtful_size(width, height),
        }
    }
}

/// Reads a file. `path` may also be a link to a board, `-` for standard input, or `history:ID` for a game of the
/// history in `data_folder`.
pub fn load_file(path: &Path, data_folder: Option<&Path>) -> Result<Loaded> {
    // Reading a stored game may find the history damaged, and mend it. The player must hear of that in any case. A
    // stored game has no notice of its own, so the two never compete.
    let mending = Cell::new(None);
    let contents = load(path, data_folder, &|mended| {
        mending.set(Some(FileNotice::HistoryMended(mended)));
    });
    let is_a_link = !path.exists() && path != Path::new("-");
    let loaded = contents.and_then(if is_a_link {
        from_shared
    } else {
        from_contents
    });
    match (
        loaded.with_context(|| path.display().to_string()),
        mending.take(),
    ) {
        (Ok(Loaded { start, notice }), mending) => Ok(Loaded {
            start,
            notice: notice.or(mending),
        }),
        (Err(error), Some(mending)) => Err(error.context(mending.text())),
        (Err(error), None) => Err(error),
    }
}

pub fn load_text(text: &str) -> Result<Loaded> {
    from_shared(read_text(text)?)
}

/// Reads a picture from the clipboard, which has four bytes for each pixel.
pub fn load_pixels(width: usize, height: usize, rgba: &[u8]) -> Result<Loaded> {
    analyse(picture::read_rgba(width, height, rgba)?)
}

/// A board that was pasted or linked to would look like a new game, so it opens with a safe cell marked. Other contents
/// open as they do from a file.
fn from_shared(contents: Contents) -> Result<Loaded> {
    let Contents::Board(layout, _) = contents else {
        return from_contents(contents);
    };
    let first_cell = layout.safe_start();
    Ok(Loaded {
        start: Start::Game(Origin::Pasted(layout, first_cell)),
        notice: None,
    })
}

fn from_contents(contents: Contents) -> Result<Loaded> {
    let mut notice = None;
    let start = match contents {
        Contents::Board(layout, _) => Start::Game(Origin::Known(layout)),
        Contents::Replay(replay) => watch(*replay),
        Contents::Set(set) => {
            if set.len() > 1 {
                notice = Some(FileNotice::FirstOfASet { games: set.len() });
            }
            watch(set.games().next().expect("a set has a game")?)
        }
        Contents::Position(view) => Start::analysis(Study::of(view)),
        Contents::Picture(bytes) => return analyse(picture::read(&bytes)?),
    };
    Ok(Loaded { start, notice })
}

/// Where a picture does not tell its total of mines, the analysis board says what it assumes, or asks the player.
fn analyse(reading: Reading) -> Result<Loaded> {
    let mines = reading.mines();
    let total = match (reading.counted_mines(), mines) {
        (Some(_), _) => Total::Known,
        (None, Some(_)) => Total::Assumed,
        (None, None) => Total::Unknown,
    };
    let spec = Spec::new(reading.width, reading.height, mines.unwrap_or(0))?;
    let view = View::from_tiles(spec, reading.tiles)?;
    let study = Study::of_picture(view, reading.doubtful, total);
    let mut notice = None;
    if reading.is_size_doubtful {
        notice = Some(FileNotice::DoubtfulSize {
            width: reading.width,
            height: reading.height,
        });
    }
    Ok(Loaded {
        start: Start::analysis(study),
        notice,
    })
}

fn watch(replay: Replay) -> Start {
    Start::Replay(PlayedGame::of(replay), Entrance::Beginning)
}
