//! `settings.toml`, which people edit by hand: a mistake costs one line, and a save touches only
//! the values that changed.

mod entries;

use super::files::{self, Folders};
use super::settings::Settings;
use crate::formats::{decode_text, lines, read_file};
use crate::model::{Spec, SpecError};
use anyhow::{Context, Result, bail};
use entries::{Entry, entries};
use std::io::ErrorKind;
use std::path::PathBuf;
use toml_edit::{Document, DocumentMut, Item};

const VERSION: i64 = 1;
/// A file past either of these is no longer a settings file.
const MAX_BYTES: usize = 256 << 10;
const MAX_BAD_LINES: usize = 50;
/// Hides a bad line from the parser as a comment, and comes off again before a save.
const MASK: &str = "#\u{E000}";

enum Contents {
    /// The document, and the numbers of the lines that had to be masked.
    Readable(Box<Document<String>>, Vec<usize>),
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
            Ok(Contents::Readable(document, masked)) => apply(&document, &masked, &mut settings),
            Ok(Contents::Newer) => {
                vec!["It comes from a newer version of the game, and is left as it is.".into()]
            }
            Ok(Contents::Damaged) => vec![match files::set_aside(&self.0) {
                Ok(aside) => format!("It is damaged, and was set aside as {}.", aside.display()),
                Err(error) => format!("It is damaged, and could not be set aside: {error}."),
            }],
            Err(error) => vec![format!("It could not be read: {error}.")],
        };
        let notice = (!faults.is_empty()).then(|| format!("{}\n{}", self.0.display(), faults.join("\n")));
        (settings, notice)
    }

    /// Writes what differs between `before` and `after` into the file as it is now, so that edits
    /// by hand or from another window survive.
    pub fn save(&self, before: &Settings, after: &Settings) -> Result<()> {
        let write = || {
            let mut document = match self.read()? {
                Contents::Readable(document, _) => document.into_mut(),
                Contents::Newer => return Ok(()),
                Contents::Damaged => bail!("the file is damaged"),
            };
            let differs = |entry: &Entry| entry.get(before).to_string() != entry.get(after).to_string();
            let changed: Vec<Entry> = entries().filter(differs).collect();
            changed.iter().for_each(|entry| put(&mut document, entry, after));
            if !document.contains_key("version") {
                document["version"] = toml_edit::value(VERSION);
            }
            std::fs::create_dir_all(self.0.parent().expect("it was joined to a folder"))?;
            Ok(files::replace(&self.0, unmask(&document.to_string(), &changed).as_bytes())?)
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
    let mut text =
        format!("# Minesweeper's settings. Edit them freely: your comments are kept.\nversion = {VERSION}\n");
    for entry in entries() {
        if !entry.help.is_empty() {
            text += &format!("\n# {}\n", entry.help);
        }
        text += &format!("{} = {}\n", entry.key, entry.get(&Settings::default()));
    }
    text
}

fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// There are no sections, and a heading would swallow every key below it.
fn first_heading(document: &Document<String>) -> Option<usize> {
    let (key, _) = document.iter().find(|(_, item)| !item.is_value())?;
    Some(document.key(key)?.span()?.start)
}

fn parse(text: &str) -> Contents {
    if text.chars().any(|character| character.is_control() && !character.is_whitespace()) {
        return Contents::Damaged;
    }
    let mut lines: Vec<String> = lines(text).map(String::from).collect();
    let mut masked = Vec::new();
    while masked.len() <= MAX_BAD_LINES {
        let text = lines.join("\n") + "\n";
        let offset = match Document::parse(text.clone()) {
            Ok(document) if document.get("version").and_then(Item::as_integer) > Some(VERSION) => {
                return Contents::Newer;
            }

            Ok(document) => match first_heading(&document) {
                Some(offset) => offset,
                None => return Contents::Readable(Box::new(document), masked),
            },
            Err(error) => error.span().map_or(0, |span| span.start),
        };
        // An unclosed bracket or quote is noticed some lines after the one at fault.
        let is_bad = |line: &usize| {
            !lines[*line]
                .parse::<DocumentMut>()
                .is_ok_and(|alone| alone.iter().all(|(_, item)| item.is_value()))
        };
        let noticed = line_at(&text, offset).min(lines.len() - 1);
        let line = (0..=noticed).rfind(is_bad).unwrap_or(noticed);
        lines[line].insert_str(0, MASK);
        masked.push(line);
    }
    Contents::Damaged
}

fn is_key(typed: &str, entry: &Entry) -> bool {
    typed.trim().replace(['-', ' '], "_").eq_ignore_ascii_case(entry.key)
}

/// The key that a line was meant to set, however broken it is.
fn key_of(line: &str) -> &str {
    line.trim_start_matches(MASK).split(['=', ':']).next().unwrap_or("").trim()
}

fn apply(document: &Document<String>, masked: &[usize], settings: &mut Settings) -> Vec<String> {
    let text = document.raw();
    let unreadable = |&line: &usize| {
        let key = key_of(text.lines().nth(line).unwrap_or("")).to_string();
        (line, key, "expected key = value, once for each key, with words in \"quotes\"".to_string())
    };
    let mut faults: Vec<_> = masked.iter().map(unreadable).collect();
    let line_of =
        |key: &str| line_at(text, document.key(key).and_then(|key| key.span()).map_or(0, |span| span.start));
    let mut seen = Vec::new();
    for (key, value) in document.iter().filter_map(|(key, item)| Some((key, item.as_value()?))) {
        let outcome = match entries().find(|entry| is_key(key, entry)) {
            Some(entry) if seen.contains(&entry.key) => Err("it is set twice".into()),
            Some(entry) => {
                seen.push(entry.key);
                entry.set(settings, value).map_err(|expected| format!("expected {expected}"))
            }
            None if key.eq_ignore_ascii_case("version") => Ok(()),
            None => Err("there is no such setting".into()),
        };
        faults.extend(outcome.err().map(|fault| (line_of(key), key.to_string(), fault)));
    }
    let [width, height, mines] = settings.custom;
    if let Err(error) = Spec::new(width, height, mines) {
        let key = match error {
            SpecError::Mines { .. } => "mines",
            _ if height == 0 || (height > width && width > 0) => "height",
            _ => "width",
        };
        faults.push((line_of(key), key.into(), error.to_string()));
    }
    for (loser, stroke, winner) in settings.keys.clashes() {
        let key = [loser, winner]
            .map(|binding| binding.setting())
            .into_iter()
            .find(|key| document.contains_key(key));
        let fault =
            format!("{stroke} is in both {} and {}, and the first has it", winner.setting(), loser.setting());
        faults.extend(key.map(|key| (line_of(key), key.into(), fault)));
    }
    faults.sort();
    faults.iter().map(|(line, key, fault)| format!("Line {}, {key}: {fault}.", line + 1)).collect()
}

fn put(document: &mut DocumentMut, entry: &Entry, settings: &Settings) {
    let mut value = entry.get(settings);
    let typed =
        document.iter().map(|(key, _)| key).find(|key| is_key(key, entry)).unwrap_or(entry.key).to_string();
    if let Some(old) = document.get(&typed).and_then(Item::as_value) {
        *value.decor_mut() = old.decor().clone();
    }
    document[&typed] = Item::Value(value);
}

/// Gives bad lines back as they were, or as comments where their key has now been set properly.
fn unmask(text: &str, changed: &[Entry]) -> String {
    let restore = |line: &str| match line.strip_prefix(MASK) {
        Some(bad) if changed.iter().any(|entry| is_key(key_of(bad), entry)) => format!("# {bad}\n"),
        bad => format!("{}\n", bad.unwrap_or(line)),
    };
    text.lines().map(restore).collect()
}

#[cfg(test)]
mod tests;
