//! Writes stored games as files for other programs.

use super::{History, files};
use crate::formats::{Format, write_replay};
use crate::model::{Figures, Level, Outcome, Replay};
use anyhow::{Context, Result};
use std::io::ErrorKind;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Exported {
    pub exported: usize,
    pub failed: usize,
}

/// `each` is told of every game, and may stop the work there. A file that cannot be written stops it
/// too, with an error that says how many games are left.
pub fn export_all(
    history: &History,
    ids: &[i64],
    folder: &Path,
    mut each: impl FnMut(i64, &Result<PathBuf>) -> ControlFlow<()>,
) -> Result<Exported> {
    let mut tally = Exported::default();
    for &id in ids {
        let written = match history
            .replay(id)
            .and_then(|replay| export(&replay, folder))
        {
            Err(error) if error.is::<std::io::Error>() => {
                let (left, total) = (ids.len() - tally.exported, ids.len());
                return Err(error.context(format!(
                    "the export stopped, and {left} of the {total} games are not saved"
                )));
            }
            written => written,
        };
        if written.is_ok() {
            tally.exported += 1;
        } else {
            tally.failed += 1;
        }
        if each(id, &written).is_break() {
            break;
        }
    }
    Ok(tally)
}

/// Writes a game as EVF, or as RAWVF where the board is too large for that, under a name that tells
/// its board, time and 3BV. A file that has the name is never replaced.
fn export(replay: &Replay, folder: &Path) -> Result<PathBuf> {
    let write = |format: Format| write_replay(replay, format).map(|bytes| (format.name(), bytes));
    let (extension, bytes) = write(Format::Evf).or_else(|_| write(Format::Rawvf))?;
    let Figures {
        spec,
        outcome,
        time_ms,
        board,
        ..
    } = Figures::of(replay);
    let size = format!("{}x{}-{}", spec.width(), spec.height(), spec.mines());
    let (level, result) = (
        spec.level().map(Level::name).unwrap_or(&size),
        Outcome::name_of(outcome),
    );
    let stem = format!(
        "{level}_{}.{:03}s_3bv{}_{result}",
        time_ms / 1000,
        time_ms % 1000,
        board.bbbv
    );
    std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for copy in 1.. {
        let path = folder.join(format!(
            "{stem}{}.{extension}",
            if copy == 1 {
                String::new()
            } else {
                format!("_{copy}")
            }
        ));
        match files::create(&path, &bytes) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                if std::fs::read(&path).is_ok_and(|there| there == bytes) {
                    return Ok(path);
                }
            }
            written => {
                return written
                    .with_context(|| path.display().to_string())
                    .map(|()| path);
            }
        }
    }
    unreachable!("the names never run out")
}

#[cfg(test)]
mod tests;
