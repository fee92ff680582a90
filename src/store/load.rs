//! `history:ID`, which names a stored game wherever a file can be named.

use super::{Folders, History, Mended};
use crate::formats::{Contents, read_contents};
use anyhow::{Result, ensure};
use std::path::Path;

const PREFIX: &str = "history:";

/// The name that [`load`] knows a stored game by.
pub fn address(id: i64) -> String {
    format!("{PREFIX}{id}")
}

/// Reads a stored game or a file. The caller adds `path` to an error.
pub fn load(path: &Path, data_dir: Option<&Path>, told: &dyn Fn(Mended)) -> Result<Contents> {
    let Some(id) = path
        .to_str()
        .and_then(|name| name.strip_prefix(PREFIX)?.parse().ok())
    else {
        return Ok(read_contents(path)?);
    };
    let folders = Folders::find(data_dir.map(Path::to_path_buf))?;
    ensure!(
        History::exists(&folders),
        "there is no history in {}",
        folders.data.display()
    );
    History::new(&folders, told)
        .replay(id)
        .map(Box::new)
        .map(Contents::Replay)
}
