//! Where things are stored, and how a file is replaced without risk.

use crate::formats::is_a_folder;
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
            return Ok(Self {
                settings: folder.clone(),
                data: folder,
            });
        }
        let base = choose_native_strategy()
            .context("there is no home folder: name one with --data-dir")?;
        Ok(Self {
            settings: base.config_dir().join("minesweeper"),
            data: base.data_dir().join("minesweeper"),
        })
    }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Writes a file beside `path`, has `publish` give it its name, and leaves nothing else behind.
fn by_way_of_a_copy(
    path: &Path,
    bytes: &[u8],
    publish: impl FnOnce(&Path) -> io::Result<()>,
) -> io::Result<()> {
    let temporary = with_suffix(path, &format!(".{}.tmp", std::process::id()));
    let write = || {
        let mut file = File::create(&temporary)?;
        if let Ok(old) = fs::metadata(path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.sync_all()
    };
    // The file is closed by then, as some file systems of Windows will not rename one that is open.
    let outcome = write().and_then(|()| publish(&temporary));
    drop(fs::remove_file(&temporary));
    outcome
}

/// What a path stands for in the end, even if that is not there yet.
pub fn behind_links(path: &Path) -> PathBuf {
    let next = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_path_buf()), next)
        .take(40)
        .last()
        .expect("it starts with one")
}

/// After a crash there is the old file or the new one, never half of either. The file keeps its mode,
/// and a link to it stays a link.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_dir() {
        return Err(is_a_folder());
    }
    let path = behind_links(path);
    by_way_of_a_copy(&path, bytes, |copy| fs::rename(copy, &path))
}

/// As [`replace`], but fails if the name is taken, even by another process a moment before.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    // Not every file system has hard links.
    by_way_of_a_copy(path, bytes, |copy| {
        fs::hard_link(copy, path).or_else(|_| {
            File::create_new(path)
                .map(drop)
                .and_then(|()| fs::rename(copy, path))
        })
    })
}

/// A name for a damaged file that is not taken.
pub fn aside_name(path: &Path) -> PathBuf {
    (1..)
        .map(|number| with_suffix(path, &format!(".damaged-{number}")))
        .find(|name| !name.exists())
        .expect("the names never run out")
}

/// Moves a damaged file out of the way, and returns its new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = aside_name(path);
    fs::rename(path, &aside).map(|()| aside)
}
