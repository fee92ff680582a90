//! Checks that the desktop entry and the metainfo file have the words of every language.
//!
//! Those files are installed straight from `packaging/`, so they are kept in the project. `UPDATE_GOLDEN=1` rewrites
//! their words from the catalogue.

use crate::catalogue::{Language, format};
use std::path::Path;
use std::{env, fs};

/// A message, and the locale that is to have it. English has no locale, as it is the default.
struct Localised {
    locale: Option<&'static str>,
    text: String,
}

fn in_every_locale(id: &str) -> Vec<Localised> {
    let mut all = Vec::new();
    for language in Language::all() {
        language.use_on_this_thread();
        let text = format(id, None).replace('\n', " ");
        if language == Language::English {
            all.push(Localised { locale: None, text });
            continue;
        }
        for locale in language.folder().locales.split_whitespace() {
            all.push(Localised {
                locale: Some(locale),
                text: text.clone(),
            });
        }
    }
    all
}

/// Puts `new_lines` in the place of the lines of `file` that are old ones.
fn replace_lines(file: &str, is_old: impl Fn(&str) -> bool, new_lines: &[String]) -> String {
    let mut lines: Vec<&str> = file.lines().collect();
    let first = lines.iter().position(|line| is_old(line)).unwrap();
    lines.retain(|line| !is_old(line));
    lines.splice(first..first, new_lines.iter().map(String::as_str));
    lines.join("\n") + "\n"
}

fn assert_up_to_date(name: &str, update: impl Fn(String) -> String) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("packaging")
        .join(name);
    let kept = fs::read_to_string(&path).unwrap();
    let updated = update(kept.clone());
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(path, updated).unwrap();
    } else {
        assert_eq!(kept, updated, "UPDATE_GOLDEN=1 rewrites {name}");
    }
}

#[test]
fn the_desktop_entry_has_the_words_of_every_language() {
    assert_up_to_date("minesweeper.desktop", |mut file| {
        for (key, id) in [
            ("Name", "desktop-name"),
            ("GenericName", "desktop-generic-name"),
            ("Comment", "desktop-comment"),
            ("Keywords", "desktop-keywords"),
        ] {
            let mut lines = Vec::new();
            for Localised { locale, text } in in_every_locale(id) {
                lines.push(match locale {
                    Some(locale) => format!("{key}[{locale}]={text}"),
                    None => format!("{key}={text}"),
                });
            }
            let has_the_key = |line: &str| line.split(['[', '=']).next() == Some(key);
            file = replace_lines(&file, has_the_key, &lines);
        }
        file
    });
}

#[test]
fn the_metainfo_file_has_the_words_of_every_language() {
    assert_up_to_date("minesweeper.metainfo.xml", |mut file| {
        for (indent, element, id) in [
            ("  ", "name", "desktop-name"),
            ("  ", "summary", "desktop-comment"),
            ("    ", "p", "desktop-description"),
        ] {
            let mut lines = Vec::new();
            for Localised { locale, text } in in_every_locale(id) {
                let attribute = locale.map(|locale| format!(r#" xml:lang="{locale}""#));
                let attribute = attribute.unwrap_or_default();
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                lines.push(format!("{indent}<{element}{attribute}>{text}</{element}>"));
            }
            let is_the_element = |line: &str| line.ends_with(&format!("</{element}>"));
            file = replace_lines(&file, is_the_element, &lines);
        }
        file
    });
}
