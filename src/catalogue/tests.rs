//! Checks the catalogue against the code, as the compiler knows nothing of ids and arguments.

use super::sources::ENGLISH_FILES;
use super::*;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

type Names = BTreeSet<String>;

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
        .map(|(name, _)| name.trim().into());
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

fn add_variables(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    add_variables(&variant.value, names);
                }
                selector
            }
        };
        assert!(
            !matches!(inline, InlineExpression::MessageReference { .. }),
            "a message is parsed alone, so it cannot refer to another: {inline:?}"
        );
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.into());
        }
    }
}

/// Each message's id, with the names of the arguments that it uses.
fn messages() -> BTreeMap<String, Names> {
    let resource = match fluent_syntax::parser::parse(ENGLISH_FILES) {
        Ok(resource) => resource,
        Err((_, errors)) => {
            let faulty: Vec<_> = errors
                .iter()
                .map(|error| &ENGLISH_FILES[error.slice.clone().unwrap()])
                .collect();
            panic!("these are not valid Fluent: {faulty:#?}");
        }
    };
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let mut names = Names::new();
            add_variables(message.value.as_ref().unwrap(), &mut names);
            let earlier = messages.insert(message.id.name.to_string(), names);
            assert!(earlier.is_none(), "{} is there twice", message.id.name);
        }
    }
    messages
}

#[test]
fn the_code_and_the_catalogue_agree_on_every_id_and_argument() {
    let messages = messages();
    let calls = calls_in_the_code();
    for (id, arguments) in &calls {
        assert_eq!(messages.get(id), Some(arguments), "the arguments of {id}");
    }
    // The lessons and Help name their messages in data files, and their own tests look each one up.
    let data = [
        include_str!("../../assets/lessons.toml"),
        include_str!("../../assets/help.txt"),
    ]
    .concat();
    let mut used: BTreeSet<&str> = data.split([' ', '"', '\n']).collect();
    used.extend(calls.iter().map(|(id, _)| id.as_str()));
    let unused: Vec<_> = messages
        .keys()
        .filter(|id| !used.contains(id.as_str()) && !id.starts_with("term-"))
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
    let ids = messages().into_keys().filter(|id| id.starts_with("term-"));
    assert_eq!(ids.count(), 2 * Term::all().count());
    let names: Names = Term::all().map(Term::name).collect();
    assert_eq!(names.len(), Term::all().count(), "two terms have one name");
}

#[test]
fn every_tag_is_a_term_and_is_closed_on_its_line() {
    for line in ENGLISH_FILES.lines().filter(|line| !line.starts_with('#')) {
        let mut tags = line
            .split('<')
            .skip(1)
            .filter_map(|piece| Some(piece.split_once('>')?.0))
            .filter(|tag| !tag.is_empty() && !tag.contains(' '));
        while let Some(tag) = tags.next() {
            assert!(TermEdge::of_tag(tag).is_some(), "{tag} is no term: {line}");
            assert_eq!(tags.next(), Some(format!("/{tag}").as_str()), "{line}");
        }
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
