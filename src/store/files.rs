//! Where things are stored, and how a file is replaced without risk.

use anyhow::{Context, Result};
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// Everything in `chosen`, or in the folder that the environment names, or else in the platform's usual folders.
    pub fn find(chosen: Option<PathBuf>) -> Result<Self> {
        let named = || std::env::var_os("MINESWEEPER_DATA_DIR").filter(|name| !name.is_empty());
        if let Some(folder) = chosen.or_else(|| named().map(PathBuf::from)) {
            return Ok(Self { settings: folder.clone(), data: folder });
        }
        let base = choose_native_strategy().context("there is no home folder: name one with --data-dir")?;
        Ok(Self {
            settings: base.config_dir().join("minesweeper"),
            data: base.data_dir().join("minesweeper"),
        })
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// After a crash there is the old file or the new one, never half of either.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, it is the file linked to that changes.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let temporary = with_suffix(&path, &format!(".{}.tmp", std::process::id()));
    let write = || {
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        // Some file systems of Windows will not rename a file that is open.
        drop(file);
        fs::rename(&temporary, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&temporary)))
}

/// As [`replace`], but fails if the name is taken, even by another process a moment before.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::create_new(path)?;
    replace(path, bytes).inspect_err(|_| drop(fs::remove_file(path)))
}

/// Moves a damaged file to a name that is not taken, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| with_suffix(path, &format!(".damaged-{number}")));
    let aside = names.find(|name| !name.exists()).expect("the names never run out");
    fs::rename(path, &aside)?;
    Ok(aside)
}
