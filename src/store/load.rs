//! `history:ID`, which names a stored game wherever a file can be named.

use super::{Folders, History};
use crate::formats::{Contents, read_contents};
use crate::model::Replay;
use anyhow::{Result, bail, ensure};
use std::path::Path;

const PREFIX: &str = "history:";

/// The name that [`load`] knows a stored game by.
pub fn address(id: i64) -> String {
    format!("{PREFIX}{id}")
}

/// Reads a stored game or a file. The caller adds `path` to an error.
pub fn load(path: &Path, data_dir: Option<&Path>) -> Result<Contents> {
    Ok(match load_stored(path, data_dir)? {
        Some(replay) => Contents::Replay(replay),
        None => read_contents(path)?,
    })
}

/// `None` if `path` is not the address of a stored game.
fn load_stored(path: &Path, data_dir: Option<&Path>) -> Result<Option<Replay>> {
    let Some(id) = path.to_str().and_then(|name| name.strip_prefix(PREFIX)?.parse().ok()) else {
        return Ok(None);
    };
    let folders = Folders::find(data_dir.map(Path::to_path_buf))?;
    ensure!(History::exists(&folders), "there is no history in {}", folders.data.display());
    match History::open(&folders)? {
        (history, None) => history.replay(id).map(Some),
        (_, Some(notice)) => bail!(notice),
    }
}
