//! `settings.toml`, which people edit by hand: a mistake costs one line, and a save touches only
//! the values that changed.

mod entries;
mod statement;

use super::files::{self, Folders};
use super::settings::Settings;
use crate::formats::{decode_text, lines, read_file};
use crate::model::{Spec, SpecError};
use anyhow::{Context, Result, bail};
use entries::{Entry, RECENT_FIELDS, entries};
use statement::{Statement, heading_of, statements};
use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::PathBuf;
use toml_edit::Value;

const VERSION: i64 = 2;
/// A file past either of these is no longer a settings file.
const MAX_BYTES: usize = 256 << 10;
const MAX_BAD_LINES: usize = 50;

enum Contents {
    /// Every line of `text` ends in LF, whatever it ends in on disk.
    Readable {
        text: String,
        line_end: &'static str,
    },
    Damaged,
    Newer,
}

#[derive(Clone)]
pub struct SettingsFile(PathBuf);

impl SettingsFile {
    pub fn new(folders: &Folders) -> Self {
        Self(folders.settings.join("settings.toml"))
    }

    /// The settings, and what the player should be told about them.
    pub fn load(&self) -> (Settings, Option<String>) {
        let mut settings = Settings::default();
        let faults = match self.read() {
            Ok(Contents::Readable { text, .. }) => apply(&text, &mut settings),
            Ok(Contents::Newer) => {
                vec!["It comes from a newer version of the game, and is left as it is.".into()]
            }
            Ok(Contents::Damaged) => vec![match files::set_aside(&self.0) {
                Ok(aside) => format!("It is damaged, and was set aside as {}.", aside.display()),
                Err(error) => format!("It is damaged, and could not be set aside: {error}."),
            }],
            Err(error) => vec![format!("It could not be read: {error}.")],
        };
        let notice =
            (!faults.is_empty()).then(|| format!("{}\n{}", self.0.display(), faults.join("\n")));
        (settings, notice)
    }

    /// Writes what differs between `before` and `after` into the file as it is now, so that edits
    /// by hand or from another window survive.
    pub fn save(&self, before: &Settings, after: &Settings) -> Result<()> {
        let write = || {
            let (mut text, line_end) = match self.read()? {
                Contents::Readable { text, line_end } => (text, line_end),
                Contents::Newer => return Ok(()),
                Contents::Damaged => bail!("the file is damaged"),
            };
            let differs =
                |entry: &Entry| entry.get(before).to_string() != entry.get(after).to_string();
            entries()
                .filter(differs)
                .for_each(|entry| put(&mut text, entry, &entry.get(after)));
            match statements(&text).into_iter().find(is_version) {
                None => add(&mut text, "version", &VERSION.into()),
                Some(Statement {
                    value: Some(_),
                    span,
                    ..
                }) if RECENT_FIELDS.iter().any(differs) => {
                    text.replace_range(span, &VERSION.to_string())
                }
                Some(_) => {}
            }
            std::fs::create_dir_all(self.0.parent().expect("it was joined to a folder"))?;
            Ok(files::replace(
                &self.0,
                text.replace('\n', line_end).as_bytes(),
            )?)
        };
        write().with_context(|| format!("the settings could not be saved in {}", self.0.display()))
    }

    fn read(&self) -> std::io::Result<Contents> {
        match read_file(&self.0) {
            Ok(bytes) if bytes.len() <= MAX_BYTES => Ok(parse(&decode_text(&bytes))),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(parse(&template())),
            Err(error) if error.kind() != ErrorKind::FileTooLarge => Err(error),
            _ => Ok(Contents::Damaged),
        }
    }
}

fn template() -> String {
    let mut text = format!(
        "# Minesweeper's settings. Edit them freely: your comments are kept.\nversion = {VERSION}\n"
    );
    for entry in entries() {
        if !entry.help.is_empty() {
            text += &format!("\n# {}\n", entry.help);
        }
        text += &format!("{} = {}\n", entry.key, entry.get(&Settings::default()));
    }
    text
}

fn parse(text: &str) -> Contents {
    let has_controls = text
        .chars()
        .any(|character| character.is_control() && !character.is_whitespace());
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let text: String = lines(text).flat_map(|line| [line, "\n"]).collect();
    let statements = statements(&text);
    let version = statements.iter().find(|statement| is_version(statement));
    if has_controls
        || statements
            .iter()
            .filter(|statement| statement.value.is_none())
            .count()
            > MAX_BAD_LINES
    {
        Contents::Damaged
    } else if version.and_then(|version| version.value.as_ref()?.as_integer()) > Some(VERSION) {
        Contents::Newer
    } else {
        Contents::Readable { text, line_end }
    }
}

fn is_version(statement: &Statement) -> bool {
    statement.key.eq_ignore_ascii_case("version")
}

/// Headings only group lines, but for `[keys]`, under which `flag` is `key_flag`.
fn entry_of(statement: &Statement) -> Option<Entry> {
    let (heading, key) = statement
        .key
        .rsplit_once('.')
        .unwrap_or((statement.heading, statement.key));
    let key = key.to_lowercase().replace(['-', ' '], "_");
    let named = |key: &str| entries().find(|entry| entry.key == key);
    let fits = |entry: &Entry| {
        statement
            .value
            .as_ref()
            .is_some_and(|value| entry.set(&mut Settings::default(), value).is_ok())
    };
    let binding = heading
        .to_lowercase()
        .starts_with("key")
        .then(|| named(&format!("key_{key}")))
        .flatten();
    // `figures` is both a key and a switch.
    binding.filter(fits).or(named(&key)).or(binding)
}

/// Returns what is wrong, line by line.
fn apply(text: &str, settings: &mut Settings) -> Vec<String> {
    let mut lines = HashMap::new();
    let mut faults = Vec::new();
    for statement in statements(text)
        .iter()
        .filter(|statement| !is_version(statement))
    {
        let first = entry_of(statement)
            .map(|entry| (entry, *lines.entry(entry.key).or_insert(statement.line)));
        let outcome = match (first, &statement.value) {
            (_, None) => Err("expected key = value, with any quote or bracket closed".into()),
            (None, _) => Err("there is no such setting".into()),
            (Some((_, line)), _) if line != statement.line => {
                Err(format!("it is already set on line {line}"))
            }
            (Some((entry, _)), Some(value)) => entry
                .set(settings, value)
                .map_err(|expected| format!("expected {expected}")),
        };
        faults.extend(
            outcome
                .err()
                .map(|fault| (statement.line, statement.key, fault)),
        );
    }
    for (suspects, fault) in conflicts(settings) {
        let blamed = suspects
            .into_iter()
            .find_map(|key| lines.get_key_value(key));
        faults.extend(blamed.map(|(&key, &line)| (line, key, fault)));
    }
    faults.sort();
    faults
        .iter()
        .map(|(line, key, fault)| format!("Line {line}, {key}: {fault}."))
        .collect()
}

/// The faults that lie between settings, each with the keys that may be to blame, likeliest first.
fn conflicts(settings: &Settings) -> impl Iterator<Item = (Vec<&'static str>, String)> {
    let [width, height, mines] = settings.custom;
    let board = Spec::new(width, height, mines).err().map(|error| {
        let suspects = match error {
            SpecError::Mines { .. } => vec!["mines", "width", "height"],
            _ if height == 0 || (height > width && width > 0) => vec!["height", "width"],
            _ => vec!["width", "height"],
        };
        (suspects, error.to_string())
    });
    board
        .into_iter()
        .chain(settings.keys.clashes().into_iter().map(|clash| {
            let stroke = clash.stroke;
            let (loser, winner) = (clash.loser.setting(), clash.winner.setting());
            (
                vec![loser, winner],
                format!("{stroke} is in both {winner} and {loser}, and the first has it"),
            )
        }))
}

/// Changes a value where it stands. A line that cannot be read becomes a comment above the new one.
fn put(text: &mut String, entry: Entry, value: &Value) {
    let sets_entry =
        |statement: &Statement| entry_of(statement).is_some_and(|other| other.key == entry.key);
    match statements(text).into_iter().find(sets_entry) {
        Some(Statement {
            value: Some(_),
            span,
            ..
        }) => text.replace_range(span, &value.to_string()),
        Some(Statement { span, .. }) => {
            text.insert_str(span.end, &format!("\n{} = {value}", entry.key));
            text.insert_str(
                text[..span.start].rfind('\n').map_or(0, |end| end + 1),
                "# ",
            );
        }
        None => add(text, entry.key, value),
    }
}

/// A new line goes above any heading.
fn add(text: &mut String, key: &str, value: &Value) {
    let above_headings = text
        .split_inclusive('\n')
        .take_while(|line| heading_of(line).is_none());
    text.insert_str(
        above_headings.map(str::len).sum(),
        &format!("{key} = {value}\n"),
    );
}

#[cfg(test)]
mod tests;
