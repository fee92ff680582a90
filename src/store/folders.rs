//! Finds the folders that the game's files are kept in.

use crate::catalogue::message;
use anyhow::{Context, Result};
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use std::path::PathBuf;

const FOLDER_VARIABLE: &str = "MINESWEEPER_DATA_DIR";
const FOLDER_NAME: &str = "minesweeper";

/// Where the game's files are. The folders need not exist yet, and may be one and the same.
#[derive(Clone, Debug)]
pub struct Folders {
    /// The folder of `settings.toml`.
    pub settings: PathBuf,
    /// The folder of the history and of the games in progress.
    pub data: PathBuf,
}

impl Folders {
    /// Puts everything in `chosen`, or else in the folder that the environment names. If there is neither, it
    /// uses the platform's usual folders.
    pub fn find(chosen: Option<PathBuf>) -> Result<Self> {
        if let Some(folder) = chosen.or_else(folder_from_environment) {
            return Ok(Self {
                settings: folder.clone(),
                data: folder,
            });
        }
        let platform =
            choose_native_strategy().with_context(|| message!("store-no-home-folder"))?;
        Ok(Self {
            settings: platform.config_dir().join(FOLDER_NAME),
            data: platform.data_dir().join(FOLDER_NAME),
        })
    }
}

fn folder_from_environment() -> Option<PathBuf> {
    std::env::var_os(FOLDER_VARIABLE)
        .filter(|name| !name.is_empty())
        .map(PathBuf::from)
}
