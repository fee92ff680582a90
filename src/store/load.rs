//! Loads a replay, a board or a position by its name. That is `history:ID` for a game in the history, or else the path
//! of a file, `-` for standard input, a link to a board, or a board in hex.

use super::folders::Folders;
use super::history::{History, Mended};
use crate::catalogue::message;
use crate::formats::{Contents, read_contents};
use anyhow::{Result, bail};
use std::path::Path;

const PREFIX: &str = "history:";

/// Gives the name by which [`load`] finds a game in the history, such as `history:12`.
pub fn address(id: i64) -> String {
    format!("{PREFIX}{id}")
}

/// Reads whatever a name stands for in `data_dir`. An error does not name `path`, so the caller should.
///
/// `on_mended` is called if the history turns out to be damaged and is mended on the way.
pub fn load(path: &Path, data_dir: Option<&Path>, on_mended: &dyn Fn(Mended)) -> Result<Contents> {
    let Some(id) = id_in_address(path) else {
        return Ok(read_contents(path)?);
    };
    let folders = Folders::find(data_dir.map(Path::to_path_buf))?;
    if !History::exists(&folders) {
        let folder = folders.data.display().to_string();
        bail!(message!("store-no-history", folder = folder));
    }
    let replay = History::new(&folders, on_mended).replay(id)?;
    Ok(Contents::Replay(Box::new(replay)))
}

fn id_in_address(path: &Path) -> Option<i64> {
    path.to_str()?.strip_prefix(PREFIX)?.parse().ok()
}
