//! Checks the catalogue against the code, as the compiler knows nothing of ids and arguments.

mod desktop;
mod files;
mod translations;

use super::*;
use files::{Names, messages_of};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The id and the names of the arguments of one call, from the code that follows its opening bracket.
fn read_call(code: &str) -> (String, Names) {
    let mut parts = vec![String::new()];
    let mut depth = 0;
    let mut is_in_string = false;
    for character in code.chars() {
        match character {
            '"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                parts.push(String::new());
                continue;
            }
            _ => {}
        }
        parts.last_mut().unwrap().push(character);
    }
    let names = parts[1..]
        .iter()
        .filter_map(|part| part.split_once(" ="))
        .map(|(name, _)| files::without_case(name.trim()));
    (parts[0].trim().trim_matches('"').into(), names.collect())
}

/// Every use of `message!` outside this folder.
fn calls_in_the_code() -> Vec<(String, Names)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut calls = Vec::new();
    for path in rust_files(&source) {
        if !path.starts_with(source.join("catalogue")) {
            let code = fs::read_to_string(path).unwrap();
            calls.extend(code.split("message!(").skip(1).map(read_call));
        }
    }
    calls
}

#[test]
fn the_code_and_the_catalogue_agree_on_every_id_and_argument() {
    let messages = messages_of(Language::English);
    let calls = calls_in_the_code();
    for (id, arguments) in &calls {
        let in_message = messages.get(id).map(|message| &message.arguments);
        assert_eq!(in_message, Some(arguments), "the arguments of {id}");
    }
    // The lessons and Help name their messages in data files, and their own tests look each one up.
    let data = [
        include_str!("../../../assets/lessons.toml"),
        include_str!("../../../assets/help.txt"),
    ]
    .concat();
    let mut used: BTreeSet<&str> = data.split([' ', '"', '\n']).collect();
    used.extend(calls.iter().map(|(id, _)| id.as_str()));
    // The build script reads the first three, and this module the last.
    used.extend([
        "language-name",
        "language-locales",
        "language-decimal-mark",
        "language-keyboard",
    ]);
    let unused: Vec<_> = messages
        .keys()
        .filter(|id| !used.contains(id.as_str()))
        .filter(|id| !id.starts_with("term-") && !id.starts_with("desktop-"))
        .collect();
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn the_made_up_language_is_two_fifths_longer_and_keeps_access_letters() {
    assert_eq!(pseudo::transform("&Close now"), "&Clóséñññ nówñ");
    assert_eq!(pseudo::transform("E&xit..."), "É&xítññ...");
}

#[test]
fn every_term_has_a_name_and_a_meaning() {
    let ids = messages_of(Language::English)
        .into_keys()
        .filter(|id| id.starts_with("term-"));
    assert_eq!(ids.count(), 2 * Term::all().count());
    for language in Language::all() {
        language.use_on_this_thread();
        let names: Names = Term::all().map(Term::name).collect();
        assert_eq!(
            names.len(),
            Term::all().count(),
            "two terms have one name in {}",
            language.tag()
        );
    }
}

#[test]
fn tags_are_dropped_unless_the_thread_keeps_terms() {
    let source = "If 1 < 2, <chord>chords</chord> beat <other> clicks.";
    let plain = "If 1 < 2, chords beat <other> clicks.";
    assert_eq!(terms::replace_tags(source), plain);

    keep_terms();
    let marked = terms::replace_tags(source);
    let names: Vec<String> = terms_in(&marked).map(Term::name).collect();
    assert_eq!(names, ["Chord"]);
    assert_eq!(without_terms(&marked), plain);
}

#[test]
fn an_argument_that_looks_like_a_tag_stays_as_it_is() {
    let label = message!("widget-label", name = "<chord>Ann</chord>");
    assert_eq!(label, "<chord>Ann</chord>:");
}

/// A bundle of one message, `only`, in the language with this tag.
fn bundle_with(tag: &'static str, source: &'static str) -> Bundle {
    let whole = 0..source.len() as u32;
    let folder = sources::Folder {
        tag,
        text: source,
        ranges: vec![whole].leak(),
        ..*Language::English.folder()
    };
    Bundle::new(Box::leak(Box::new(folder)), terms::replace_tags)
}

#[test]
fn whole_numbers_and_decimals_choose_plurals_by_the_rules_of_the_language() {
    let source =
        "only = { $n } { $n ->\n [one] one\n [few] few\n [many] many\n *[other] other\n}\n";
    let written = |tag, number: fluent_bundle::FluentValue| {
        let arguments = FluentArgs::from_iter([("n", number)]);
        bundle_with(tag, source)
            .format("only", Some(&arguments))
            .unwrap()
    };
    assert_eq!(written("ru", argument(21)), "21 one");
    assert_eq!(written("ru", argument(3)), "3 few");
    assert_eq!(written("ru", argument(11)), "11 many");
    assert_eq!(written("ru", argument("21.00")), "21.00 other");
    assert_eq!(written("zh-Hans", argument(1)), "1 other");
    assert_eq!(written("fr", argument("1.50")), "1.50 one");
    assert_eq!(written("en", argument("1.0")), "1.0 other");
}

#[test]
fn a_text_that_only_looks_like_a_decimal_stays_as_it_is() {
    for name in [
        "007.5",
        "+1.2",
        "1.",
        ".5",
        "1.5e3",
        "1.2.3",
        "0.1234567890123456789012",
    ] {
        assert_eq!(message!("widget-label", name = name), format!("{name}:"));
    }
}

#[test]
fn a_message_that_is_missing_or_spoilt_is_left_to_english() {
    for source in [
        "other = Text\n",
        "only = { Text\n",
        "only = { $unknown }\n",
        "only =\n",
    ] {
        assert_eq!(
            bundle_with("de", source).format("only", None),
            None,
            "{source}"
        );
    }
    let sound = bundle_with("de", "only = Text\n").format("only", None);
    assert_eq!(sound.as_deref(), Some("Text"));
}
