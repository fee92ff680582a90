//! The part of the build script that packs each folder of `assets/lang/`, so that a new language needs no line of code.
//!
//! It writes a file `TAG.ftl` with all the messages of each language, and `languages.rs`, which has a `Folder` of
//! `src/catalogue/sources.rs` for each. English comes first.

use super::files_in;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const ROOT: &str = "assets/lang";

/// The Fluent source of each message, by its id.
type Messages = BTreeMap<String, String>;

pub fn write(out: &Path) -> Result<()> {
    let mut folders = Vec::new();
    for tag in tags()? {
        folders.push(pack(&tag, out).with_context(|| format!("in {ROOT}/{tag}"))?);
    }
    fs::write(
        out.join("languages.rs"),
        format!("&[{}]", folders.join(", ")),
    )?;
    Ok(())
}

fn tags() -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for entry in fs::read_dir(ROOT)? {
        let entry = entry?;
        if entry.path().is_dir() {
            tags.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    Ok(tags)
}

/// Writes the messages of one language in the order of their ids, and returns the code of its `Folder`.
fn pack(tag: &str, out: &Path) -> Result<String> {
    let mut messages = Messages::new();
    for path in files_in(&Path::new(ROOT).join(tag), "ftl")? {
        add_messages(&fs::read_to_string(path)?, &mut messages);
    }

    let mut text = String::new();
    let mut ranges = Vec::new();
    for source in messages.values() {
        ranges.push(text.len()..text.len() + source.len());
        text += source;
    }
    fs::write(out.join(format!("{tag}.ftl")), text)?;

    let name = plain_value(&messages, "language-name").unwrap_or(tag);
    let locales = plain_value(&messages, "language-locales").unwrap_or(tag);
    let decimal_mark = plain_value(&messages, "language-decimal-mark").unwrap_or(".");
    Ok(format!(
        r#"Folder {{
            tag: {tag:?},
            name: {name:?},
            locales: {locales:?},
            decimal_mark: {decimal_mark:?},
            text: include_str!(concat!(env!("OUT_DIR"), "/{tag}.ftl")),
            ranges: &{ranges:?},
        }}"#
    ))
}

/// Splits a Fluent file into its messages, and drops its comments.
///
/// In Fluent, only the first line of a message starts with a letter. A message runs from there to the next such line.
fn add_messages(file: &str, messages: &mut Messages) {
    let mut id = None;
    // Some editors start a file with a byte order mark.
    for line in file.trim_start_matches('\u{FEFF}').lines() {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            id = line.split([' ', '=']).next();
        } else if line.starts_with('#') {
            id = None;
        }
        if let Some(id) = id {
            let source = messages.entry(id.into()).or_default();
            source.push_str(line);
            source.push('\n');
        }
    }
}

/// The text of a message that is one plain line.
fn plain_value<'a>(messages: &'a Messages, id: &str) -> Option<&'a str> {
    let (_, value) = messages.get(id)?.split_once('=')?;
    Some(value.trim())
}
