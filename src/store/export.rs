//! Writes games from the history as files. A classic game gets a format that other programs can read. None of those
//! has shapes, so any other game gets the game's own.

use super::history::History;
use super::{files, system_error};
use crate::catalogue::message;
use crate::formats::{Format, write_replay};
use crate::model::{Figures, Outcome, Replay};
use anyhow::Result;
use std::fs;
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// How many games an export saved, and how many it could not.
#[derive(Clone, Debug, Default)]
pub struct Exported {
    pub exported: usize,
    pub failed: usize,
}

/// Saves the games with these `ids` as files in `folder`. A game whose very file is there already counts as exported.
///
/// `on_game` is given each game's id with its file or its error, and may stop the export there. A game that
/// cannot be read or encoded is counted as failed, and the export goes on. A file that cannot be written ends
/// the export with an error, since the next file would fare no better.
pub fn export_all(
    history: &History,
    ids: &[i64],
    folder: &Path,
    mut on_game: impl FnMut(i64, &Result<PathBuf>) -> ControlFlow<()>,
) -> Result<Exported> {
    let mut counts = Exported::default();
    for &id in ids {
        let encoded = history
            .replay(id)
            .and_then(|replay| ExportFile::of(&replay));
        let outcome = match encoded {
            Ok(file) => {
                let path = file.save_in(folder).map_err(|error| {
                    let unsaved = ids.len() - counts.exported;
                    error.context(message!(
                        "store-export-stopped",
                        unsaved = unsaved,
                        total = ids.len()
                    ))
                })?;
                counts.exported += 1;
                Ok(path)
            }
            Err(error) => {
                counts.failed += 1;
                Err(error)
            }
        };
        if on_game(id, &outcome).is_break() {
            break;
        }
    }
    Ok(counts)
}

/// A game that is encoded and ready to be saved.
struct ExportFile {
    /// The file's name without its extension.
    stem: String,
    format: Format,
    bytes: Vec<u8>,
}

impl ExportFile {
    /// A classic game is encoded as EVF, or as RAWVF if that fails, as when the board is too large.
    fn of(replay: &Replay) -> Result<Self> {
        let (format, bytes) = if !replay.layout.spec().tiling().is_classic() {
            (Format::Minegame, write_replay(replay, Format::Minegame)?)
        } else if let Ok(bytes) = write_replay(replay, Format::Evf) {
            (Format::Evf, bytes)
        } else {
            (Format::Rawvf, write_replay(replay, Format::Rawvf)?)
        };
        Ok(Self {
            stem: file_stem(&Figures::of(replay)),
            format,
            bytes,
        })
    }

    /// Saves the file and returns its path. No file is ever replaced: if another has the name, this one gets a
    /// number. If the very same file is there already, nothing is written.
    fn save_in(&self, folder: &Path) -> Result<PathBuf> {
        fs::create_dir_all(folder).map_err(|error| system_error::at_path(folder, error))?;
        let mut number = 1;
        loop {
            let path = folder.join(self.name(number));
            match files::create(&path, &self.bytes) {
                Ok(()) => return Ok(path),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    if fs::read(&path).is_ok_and(|existing| existing == self.bytes) {
                        return Ok(path);
                    }
                }
                Err(error) => return Err(system_error::at_path(&path, error)),
            }
            number += 1;
        }
    }

    fn name(&self, number: usize) -> String {
        let stem = &self.stem;
        let extension = self.format.name();
        if number == 1 {
            format!("{stem}.{extension}")
        } else {
            format!("{stem}_{number}.{extension}")
        }
    }
}

/// Names a game by its board, time, 3BV and outcome, such as `expert_61.250s_3bv142_won` or
/// `9x8-12-hexagon-wrap_4.100s_3bv20_lost`.
fn file_stem(figures: &Figures) -> String {
    let spec = figures.spec;
    let mut board = match spec.level() {
        Some(level) => level.name().to_string(),
        None => format!("{}x{}-{}", spec.width(), spec.height(), spec.mines()),
    };
    for word in spec.tiling().to_string().split_whitespace() {
        board.push('-');
        board.push_str(word);
    }
    let seconds = figures.time_ms / 1000;
    let thousandths = figures.time_ms % 1000;
    let bbbv = figures.board.bbbv;
    let outcome = Outcome::name_of(figures.outcome);
    format!("{board}_{seconds}.{thousandths:03}s_3bv{bbbv}_{outcome}")
}

#[cfg(test)]
mod tests;
