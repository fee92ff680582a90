//! Tests of choosing a language, and of the numbers and the access keys of each. `fit.rs` checks that the words fit.

use super::*;
use crate::app::command::{Command, Offer};
use crate::app::menus;
use crate::catalogue::{self, LanguageChoice};
use crate::store::NO_NAME;
use crate::ui::menu::Item;
use crate::ui::{Role, font};

/// A message that has no arguments, as it shows in this thread's language.
fn words(id: &str) -> String {
    font::plain(&catalogue::format(id, None))
}

fn choose_in_menu(driver: &mut Driver, entry: &str) {
    driver.click_on(&words("menu-help"));
    driver.click_on(&words("menu-language"));
    driver.click_on(entry);
    driver.settle();
}

fn in_language(language: Language, folder: &TempDir) -> Launch {
    Launch {
        language: Some(LanguageChoice::Fixed(language)),
        ..launch(folder.path())
    }
}

/// A game in progress, with a hint in the side panel.
fn game_with_a_hint<'a>(arena: &'a Arena<'a>, launch: Launch) -> Driver<'a> {
    std::fs::write(launch.folders.settings.join("settings.toml"), "name = Zoe").unwrap();
    let mut driver = Driver::start(arena, launch);
    driver.click(Button::Left, 4, 4);
    driver.settle();
    driver.type_in("h");
    driver.settle();
    driver
}

#[test]
fn the_menu_gives_at_once_the_window_that_a_launch_in_that_language_would() {
    for language in Language::all() {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let expected = game_with_a_hint(&arena, in_language(language, &folder));
        let expected_text = expected.text();

        let folder = TempDir::new().unwrap();
        let on_another_system = Launch {
            system_language: Language::Pseudo,
            ..launch(folder.path())
        };
        let mut driver = game_with_a_hint(&arena, on_another_system);
        let earlier_text = driver.text();
        assert_ne!(earlier_text, expected_text);

        choose_in_menu(&mut driver, language.name());
        assert_eq!(driver.text(), expected_text);
        assert_eq!(driver.title(), expected.title());
        assert_eq!(driver.size(), expected.size());

        choose_in_menu(&mut driver, &words("command-language-automatic"));
        assert_eq!(driver.text(), earlier_text);
    }
}

#[test]
fn a_choice_in_the_menu_is_saved_and_an_option_holds_for_one_run() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let start = |language| {
        let launch = Launch {
            language,
            system_language: Language::Pseudo,
            ..launch(folder.path())
        };
        Driver::start(&arena, launch)
    };
    let mut driver = start(None);
    assert_ne!(driver.title(), "Minesweeper");
    choose_in_menu(&mut driver, "English");
    driver.quit();

    let mut driver = start(Some(LanguageChoice::Automatic));
    assert_ne!(driver.title(), "Minesweeper");
    driver.menu("gm");
    driver.quit();
    assert!(!saved(&folder).marks);
    assert_eq!(start(None).title(), "Minesweeper");
}

#[test]
fn a_mistake_in_the_settings_is_told_in_the_language_that_they_choose() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    std::fs::write(
        folder.path().join("settings.toml"),
        "language = EN\nmarks = 7",
    )
    .unwrap();
    let launch = Launch {
        system_language: Language::Pseudo,
        ..launch(folder.path())
    };
    assert!(Driver::start(&arena, launch).reads("expected true or false"));
}

#[test]
fn each_language_shows_a_time_with_its_own_mark_and_stores_the_same_lack_of_a_name() {
    for language in Language::all().chain([Language::Pseudo]) {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(&arena, in_language(language, &folder));
        driver.finish(Outcome::Won, 12_340);
        let time = format!("12{}34", words("language-decimal-mark"));
        assert!(driver.title().contains(&time), "{}", driver.title());

        assert!(driver.reads(&words("best-times-no-name")));
        driver.press(Key::Enter);
        driver.quit();
        assert_eq!(games(&folder)[0].player, NO_NAME);
    }
}

#[test]
fn the_access_key_of_each_menu_works_in_a_latin_layout_and_in_that_of_the_language() {
    for language in Language::all() {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(&arena, in_language(language, &folder));
        for title in menus::titles() {
            let (_, from_letter) = title.split_once('&').unwrap();
            let letter = from_letter.to_lowercase().chars().next().unwrap();
            let latin = match words("language-keyboard")
                .chars()
                .position(|key| key == letter)
            {
                Some(place) => ('a'..='z').nth(place).unwrap(),
                None => letter,
            };
            let mut presses = vec![(latin, None)];
            if !letter.is_ascii() {
                // In an unusual layout, the letter is on some other key.
                presses.extend([latin, 'q'].map(|key| (key, Some(Key::Char(letter)))));
            }
            for (key, alias) in presses {
                let stroke = Keystroke {
                    alt: true,
                    ..Key::Char(key).into()
                };
                driver.send(Input::Key {
                    stroke,
                    alias,
                    repeat: false,
                });
                let nodes = driver.nodes();
                let is_open = nodes
                    .iter()
                    .any(|(node, _)| node.name == title && node.state.on);
                assert!(is_open, "{title} by {key} and {alias:?}");
                driver.press(Key::Escape);
            }
        }
    }
}

fn assert_no_clash<'l>(labels: impl IntoIterator<Item = &'l String>) {
    let mut earlier_labels: Vec<&String> = Vec::new();
    for label in labels.into_iter().filter(|label| label.contains('&')) {
        for earlier in &earlier_labels {
            assert_ne!(
                font::access_key(label),
                font::access_key(earlier),
                "{label} and {earlier}"
            );
        }
        earlier_labels.push(label);
    }
}

/// Checks a menu and its submenus, and the dialogs that they open. `path` has the labels that lead to the menu.
fn check_access_keys(driver: &mut Driver, items: &[Item<Command>], path: &[String]) {
    assert_no_clash(items.iter().map(|item| &item.label));
    for item in items.iter().filter(|item| item.enabled) {
        let path = [path, &[font::plain(&item.label)]].concat();
        if !item.children().is_empty() {
            check_access_keys(driver, item.children(), &path);
            continue;
        }
        for label in &path {
            driver.click_on(label);
        }
        driver.settle();
        let nodes = driver.nodes();
        let dialog = nodes
            .iter()
            .position(|(node, _)| node.role == Role::Caption);
        assert_no_clash(nodes[dialog.unwrap()..].iter().map(|(node, _)| &node.name));
        driver.press(Key::Escape);
    }
}

#[test]
fn no_two_entries_of_a_menu_or_controls_of_a_dialog_share_an_access_key() {
    for language in Language::all() {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(&arena, in_language(language, &folder));
        let only_dialogs = |command| Offer::enabled_if(matches!(command, Command::Dialog(_)));
        check_access_keys(
            &mut driver,
            &menus::all(&Settings::default(), &only_dialogs),
            &[],
        );
    }
}

#[test]
fn nor_do_controls_that_no_menu_leads_straight_to() {
    const HISTORY: &str = "history-columns history-delete history-export history-import history-race history-replay \
        dates-from dates-to dialog-show-false-starts";
    let groups = [
        "confirm-yes confirm-no",
        "closing-close-anyway closing-keep-open",
        "summary-play summary-again",
        "good-start-lessons good-start-switch-off",
        "file-name file-types file-folders file-drives file-are-own file-whole-folder",
        "mistakes-filter-kind mistakes-filter-pattern mistakes-filter-whose dialog-start",
        &format!("{HISTORY} history-claim"),
        &format!("{HISTORY} history-disown"),
    ];
    for language in Language::all() {
        language.use_on_this_thread();
        for ids in groups {
            let labels: Vec<String> = ids
                .split(' ')
                .map(|id| catalogue::format(id, None))
                .collect();
            assert_no_clash(&labels);
        }
    }
}
