//! Reads and writes `settings.toml`.
//!
//! People edit this file by hand, which sets two rules. A mistake costs only its own line, and is reported with its
//! line number, unless the file is so far gone that it counts as damaged. A save changes only the values that differ
//! and the version, and keeps all other text.
//!
//! `statement` splits the text into keys and values, and `setting` knows what each key means. `parse` uses them
//! to make [`Settings`] of the text, and `edit` to change the text.

mod complaint;
mod edit;
mod parse;
mod setting;
mod statement;
mod template;
mod values;

use super::folders::Folders;
use super::settings::Settings;
use super::{files, system_error};
use crate::catalogue::message;
use crate::formats::{decode_text, lines, read_file};
use anyhow::{Context, Result, bail};
use setting::Setting;
use statement::{Statement, statements};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

/// The version of the file's format. Every earlier version is read by the same code.
const VERSION: i64 = 4;
/// A larger file than this counts as damaged.
const MAX_BYTES: usize = 256 << 10;
/// A file with more unreadable lines than this counts as damaged.
const MAX_BAD_LINES: usize = 50;

#[derive(Clone)]
pub struct SettingsFile {
    path: PathBuf,
}

/// What the file turned out to hold.
enum FileState {
    /// There is no file until the first save.
    Missing,
    Readable {
        /// Every line of this ends in LF, whatever it ends in on disk.
        text: String,
        /// The ending that a save gives every line. It is CRLF if any line on disk has that.
        line_end: &'static str,
    },
    /// It no longer looks like a settings file at all.
    Damaged,
    /// A newer version of the game wrote it, so it is neither used nor changed.
    Newer,
}

impl SettingsFile {
    pub fn new(folders: &Folders) -> Self {
        Self {
            path: folders.settings.join("settings.toml"),
        }
    }

    /// Returns the settings, with the default for any that cannot be read. If anything is wrong, it also returns a
    /// notice for the player: the file's path, and then a line for each problem. A damaged file is moved aside.
    pub fn load(&self) -> (Settings, Option<String>) {
        let mut settings = Settings::default();
        let problems = match self.read() {
            Ok(FileState::Missing) => Vec::new(),
            Ok(FileState::Readable { text, .. }) => {
                let complaints = parse::apply(&text, &mut settings);
                complaints.iter().map(ToString::to_string).collect()
            }
            Ok(FileState::Newer) => vec![message!("settings-file-newer")],
            Ok(FileState::Damaged) => vec![self.set_aside()],
            Err(error) => vec![message!(
                "settings-file-unreadable",
                reason = error.to_string()
            )],
        };
        if problems.is_empty() {
            return (settings, None);
        }
        let notice = format!("{}\n{}", self.path.display(), problems.join("\n"));
        (settings, Some(notice))
    }

    /// Saves the settings that differ between `before` and `after`.
    ///
    /// The file is read again first, so that edits by hand or from another window survive. If a newer version of the
    /// game wrote it, nothing is saved, and that is no error.
    pub fn save(&self, before: &Settings, after: &Settings) -> Result<()> {
        self.write_changes(before, after).with_context(|| {
            message!(
                "settings-file-not-saved",
                path = self.path.display().to_string()
            )
        })
    }

    fn write_changes(&self, before: &Settings, after: &Settings) -> Result<()> {
        let (mut text, line_end) = match self.read()? {
            FileState::Missing => (template::new_file(VERSION), "\n"),
            FileState::Readable { text, line_end } => (text, line_end),
            FileState::Newer => return Ok(()),
            FileState::Damaged => bail!(message!("settings-file-not-saved-damaged")),
        };
        for setting in Setting::all() {
            let value = setting.get(after);
            // TOML values cannot be compared, but their text can.
            if value.to_string() != setting.get(before).to_string() {
                edit::set_value(&mut text, setting, &value);
            }
        }
        edit::set_version(&mut text, VERSION);
        self.write(&text.replace('\n', line_end))
            .map_err(system_error::without_number)?;
        Ok(())
    }

    fn write(&self, text: &str) -> io::Result<()> {
        fs::create_dir_all(self.path.parent().expect("the file is in a folder"))?;
        files::replace(&self.path, text.as_bytes())
    }

    fn read(&self) -> io::Result<FileState> {
        match read_file(&self.path) {
            Ok(bytes) if bytes.len() > MAX_BYTES => Ok(FileState::Damaged),
            Ok(bytes) => Ok(FileState::of(&decode_text(&bytes))),
            Err(error) => match error.kind() {
                ErrorKind::NotFound => Ok(FileState::Missing),
                ErrorKind::FileTooLarge => Ok(FileState::Damaged),
                _ => Err(system_error::without_number(error)),
            },
        }
    }

    /// Moves a damaged file out of the way, and returns the sentence that tells the player how that went.
    fn set_aside(&self) -> String {
        match files::set_aside(&self.path).map_err(system_error::without_number) {
            Ok(aside) => message!(
                "settings-file-set-aside",
                path = aside.display().to_string()
            ),
            Err(error) => message!("settings-file-not-set-aside", reason = error.to_string()),
        }
    }
}

impl FileState {
    fn of(text_on_disk: &str) -> Self {
        let line_end = if text_on_disk.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        let text: String = lines(text_on_disk).flat_map(|line| [line, "\n"]).collect();
        let statements = statements(&text);

        let is_binary = text_on_disk
            .chars()
            .any(|character| character.is_control() && !character.is_whitespace());
        let bad_lines = statements
            .iter()
            .filter(|statement| statement.value.is_none())
            .count();
        if is_binary || bad_lines > MAX_BAD_LINES {
            Self::Damaged
        } else if stated_version(&statements).is_some_and(|version| version > VERSION) {
            Self::Newer
        } else {
            Self::Readable { text, line_end }
        }
    }
}

fn stated_version(statements: &[Statement]) -> Option<i64> {
    let statement = statements.iter().find(|statement| statement.is_version())?;
    statement.value.as_ref()?.as_integer()
}

#[cfg(test)]
mod tests;
