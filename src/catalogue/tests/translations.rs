//! Checks each language against English. `src/app/tests/languages.rs` checks that no two access keys clash.

use super::files::{Message, Names, Selection, messages_of, text_of};
use crate::catalogue::bundle::Bundle;
use crate::catalogue::sources::Folder;
use crate::catalogue::{FluentArgs, Language, TermEdge, latin_key_of, message, terms};
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse_runtime;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Compares each message of each language with the English one, and reports every fault that `check` finds.
fn check_each_message(check: impl Fn(&Message, &Message) -> Option<String>) {
    let english = messages_of(Language::English);
    let mut faults = Vec::new();
    for language in Language::all() {
        language.use_on_this_thread();
        for (id, message) in messages_of(language) {
            if let Some(original) = english.get(&id)
                && let Some(fault) = check(&message, original)
            {
                faults.push(format!("{} {id}: {fault}", language.tag()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_language_has_the_ids_of_english() {
    let english: Names = messages_of(Language::English).into_keys().collect();
    for language in Language::all() {
        let ids: Names = messages_of(language).into_keys().collect();
        let differing: Vec<_> = ids.symmetric_difference(&english).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.tag());
    }
}

#[test]
fn each_message_parses_alone_as_it_does_among_the_others() {
    for language in Language::all() {
        let text = text_of(language).replace("\r\n", "\n");
        for entry in parse_runtime(text.as_str()).unwrap().body {
            let Entry::Message(message) = &entry else {
                panic!("only messages are looked up: {entry:?}");
            };
            let source = language.folder().source(message.id.name).unwrap();
            assert_eq!(parse_runtime(source).unwrap().body, [entry]);
        }
    }
}

fn is_by_number(selection: &Selection) -> bool {
    let is_a_number =
        |key: &String| key.parse::<u32>().is_ok() || PLURAL_FORMS.contains(&key.as_str());
    selection.keys.iter().all(is_a_number)
}

/// A number that English uses only to choose a variant, and never shows, may be of no use to another language.
#[test]
fn each_message_has_the_arguments_of_the_english_one() {
    check_each_message(|message, original| {
        let unknown = message.arguments.difference(&original.arguments);
        let lost = original.shown_arguments.difference(&message.arguments);
        let wrong: Vec<_> = unknown.chain(lost).collect();
        (!wrong.is_empty()).then_some(format!("{wrong:?}"))
    });
}

/// The code gives words such as `hexagon-wrap`, and a misspelt one would silently get the default variant.
#[test]
fn each_choice_by_a_word_has_the_keys_of_the_english_one() {
    let choices_by_words = |message: &Message| -> Names {
        let mut choices = Names::new();
        for selection in &message.selections {
            if !is_by_number(selection) {
                let keys = selection.keys.iter();
                choices.extend(keys.map(|key| format!("{} [{key}]", selection.argument)));
            }
        }
        choices
    };
    check_each_message(|message, original| {
        let choices = choices_by_words(message);
        let expected = choices_by_words(original);
        let differing: Vec<_> = choices.symmetric_difference(&expected).collect();
        (!differing.is_empty()).then_some(format!("{differing:?}"))
    });
}

/// The plural forms that whole numbers take in a language, which Fluent is asked for.
fn forms_of(language: Language) -> Names {
    const PROBE: &str = "probe = { $n ->\n[zero] zero\n[one] one\n[two] two\n[few] few\n[many] many\n*[other] other\n}";
    let whole = 0..PROBE.len() as u32;
    let folder = Folder {
        text: PROBE,
        ranges: vec![whole].leak(),
        ..*language.folder()
    };
    let mut bundle = Bundle::new(Box::leak(Box::new(folder)), terms::replace_tags);
    let mut forms = Names::new();
    for number in 0..=111 {
        let arguments = FluentArgs::from_iter([("n", number)]);
        forms.insert(bundle.format("probe", Some(&arguments)).unwrap());
    }
    forms
}

#[test]
fn each_plural_has_the_forms_that_the_language_needs() {
    assert_eq!(
        Vec::from_iter(forms_of(Language::English)),
        ["one", "other"]
    );
    let mut faults = Vec::new();
    for language in Language::all() {
        let forms = forms_of(language);
        for (id, message) in messages_of(language) {
            for selection in message
                .selections
                .iter()
                .filter(|selection| is_by_number(selection))
            {
                let mut given = selection.keys.clone();
                given.retain(|key| PLURAL_FORMS.contains(&key.as_str()) && key != "other");
                // Exact numbers and `other` alone, as in "[1] it" and "[other] they", are no plural.
                if given.is_empty() {
                    continue;
                }
                // The default, `other`, may stand for one more form, such as the `many` of Russian.
                if !given.is_subset(&forms) || forms.difference(&given).count() > 1 {
                    faults.push(format!(
                        "{} {id} has {given:?} of {forms:?}",
                        language.tag()
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_tag_is_a_term_and_is_closed_in_its_variant() {
    check_each_message(|message, _| message.lines.iter().find_map(|line| faulty_tag(line)));
    assert!(faulty_tag("<chord>a</flag>").is_some());
    assert!(faulty_tag("<cord>a</cord>").is_some());
}

fn faulty_tag(line: &str) -> Option<String> {
    let mut tags = line
        .split('<')
        .skip(1)
        .filter_map(|piece| Some(piece.split_once('>')?.0))
        .filter(|tag| !tag.is_empty() && !tag.contains(' '));
    while let Some(tag) = tags.next() {
        let is_a_start = matches!(TermEdge::of_tag(tag), Some(TermEdge::Start(_)));
        if !is_a_start || tags.next() != Some(format!("/{tag}").as_str()) {
            return Some(format!("<{tag}>"));
        }
    }
    None
}

#[test]
fn a_label_has_an_access_key_that_can_be_typed_wherever_english_has_one() {
    let access_letters = |message: &Message| -> Vec<char> {
        let text = message.lines.concat();
        let after_marks = text.split('&').skip(1);
        after_marks
            .map(|rest| rest.chars().next().unwrap_or(' '))
            .collect()
    };
    check_each_message(|message, original| {
        let letters = access_letters(message);
        let can_be_typed = letters
            .iter()
            .all(|&letter| latin_key_of(letter).is_ascii_graphic());
        let is_right = can_be_typed && letters.len() == access_letters(original).len();
        (!is_right).then_some(format!("{letters:?}"))
    });
}

#[test]
fn each_language_describes_itself_in_a_form_that_the_game_can_use() {
    for language in Language::all() {
        language.use_on_this_thread();
        let tag = language.tag();
        let folder = language.folder();
        assert_eq!(folder.name, message!("language-name"), "{tag}");
        assert_eq!(folder.decimal_mark.chars().count(), 1, "{tag}");
        assert_eq!(message!("language-keyboard").chars().count(), 26, "{tag}");
        let weekday: u8 = message!("language-first-weekday").parse().unwrap();
        assert!((1..=7).contains(&weekday), "{tag}");
        for locale in folder.locales.split_whitespace() {
            assert_eq!(Language::for_locales([locale.into()]), language, "{tag}");
        }
    }
}
