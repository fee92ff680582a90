//! Shows every screen and dialog in every language, at Beginner on a small display, and looks for words that do not
//! fit. A made-up language that is 40% longer than English also shows up any words that bypass the catalogue.
//!
//! `FIT_LANGUAGES=ru,de cargo test --lib tests::fit` looks at only some languages. The made-up one is `pseudo`.

mod inspector;
mod misfits;

use super::*;
use crate::app::study::{Study, Total};
use crate::catalogue::message;
use crate::store::progress;
use crate::training::{SET_SIZE, lessons};
use crate::ui::font::Glyph;
use crate::ui::{Font, Node, Role, font};
use inspector::{Faults, Inspector};
use std::collections::BTreeSet;

fn name_of(language: Language) -> &'static str {
    if language == Language::Pseudo {
        "pseudo"
    } else {
        language.tag()
    }
}

/// The made-up language stands for English, as it is the same but longer.
fn chosen_languages() -> Vec<Language> {
    let all = Language::all().chain([Language::Pseudo]);
    let Ok(names) = std::env::var("FIT_LANGUAGES") else {
        return all
            .filter(|&language| language != Language::English)
            .collect();
    };
    let all: Vec<Language> = all.collect();
    let called = |name: &str| {
        let language = all.iter().find(|&&language| name_of(language) == name);
        *language.unwrap_or_else(|| panic!("no language is called {name}"))
    };
    names.split(',').map(called).collect()
}

/// Makes a tour of the window in each language, and then fails with all the faults that were found.
fn in_each_language(tour: impl Fn(&Faults)) {
    let faults = Faults::default();
    for language in chosen_languages() {
        language.use_on_this_thread();
        tour(&faults);
    }
    let faults = Vec::from_iter(faults.into_inner());
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The text of a language's Fluent files, without their comments.
fn words_of(language: Language) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/lang");
    let mut words = String::new();
    for entry in std::fs::read_dir(folder.join(language.tag())).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            let text = std::fs::read_to_string(path).unwrap();
            let lines = text.trim_start_matches('\u{FEFF}').lines();
            words.extend(lines.filter(|line| !line.starts_with('#')));
        }
    }
    words
}

fn has_tall_letters() -> bool {
    Font::Light.line() > Font::Light.own_line()
}

/// Unifont's letters would look out of place among the game's own, so only a language of tall letters may use them.
#[test]
fn every_character_of_every_language_has_a_glyph() {
    let mut faults = BTreeSet::new();
    for language in Language::all() {
        language.use_on_this_thread();
        // This label is also meant for players who cannot read the language, so it has a word in another script.
        let words = words_of(language).replace(&message!("menu-language"), "");
        for character in BTreeSet::from_iter(words.chars()) {
            for font in [Font::Menu, Font::Bold, Font::Light] {
                let glyph = font.glyph(character);
                let is_missing = glyph == font.glyph(char::REPLACEMENT_CHARACTER);
                let is_borrowed = !matches!(glyph, Glyph::Own(_));
                let needs_own_glyph = !has_tall_letters() || character < '\u{2000}';
                if is_missing || (is_borrowed && needs_own_glyph) {
                    faults.insert(format!(
                        "{}: {character} {}",
                        language.tag(),
                        character.escape_unicode()
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "assets/fonts lacks {faults:#?}");
}

const F2: Key = Key::Function(2);
const F5: Key = Key::Function(5);

fn letters(text: &str) -> Vec<Key> {
    text.chars().map(Key::Char).collect()
}

#[test]
fn every_dialog_fits_before_any_game() {
    in_each_language(|faults| {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut inspector = Inspector::start(&arena, &folder, None, faults);
        inspector.visit_dialogs();
    });
}

#[test]
fn every_dialog_fits_with_games_in_the_history() {
    in_each_language(|faults| {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut inspector = Inspector::start(&arena, &folder, None, faults);
        for (outcome, ms) in [
            (Outcome::Won, 123_450),
            (Outcome::Lost, 9000),
            (Outcome::Won, 8000),
        ] {
            inspector.driver.finish(outcome, ms);
            inspector.look();
            inspector.look_after(&[F2]);
        }
        inspector.visit_dialogs();
    });
}

#[test]
fn shaped_games_their_records_and_their_dialogs_fit() {
    in_each_language(|faults| {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut inspector = Inspector::start(&arena, &folder, None, faults);
        // These are Wrap, Hexagons and Triangles.
        for entry in ["gsw", "gsh", "gst"] {
            inspector.menu(entry);
            inspector.driver.finish(Outcome::Won, 9000);
            inspector.look_after(&[F5, F5]);
            // These are Copy Link, Best Times, Custom, History, Statistics, Analyse, and Size and Mines.
            for entry in ["gal", "gt", "gc", "grh", "grs", "cn", "cts"] {
                inspector.menu(entry);
                if inspector.driver.has_dialog() {
                    inspector.driver.press(Key::Escape);
                }
            }
        }
    });
}

#[test]
fn games_their_hints_and_their_reviews_fit() {
    in_each_language(|faults| {
        // The solver makes these games slow, so a real language gets only one loss and one win.
        let is_made_up = Language::of_this_thread() == Language::Pseudo;
        let games = if is_made_up { 6 } else { 2 };
        for seed in 0..games {
            let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
            let mut inspector = Inspector::start(
                &arena,
                &folder,
                Some(Start::Game(Origin::Seeded(seed))),
                faults,
            );
            inspector.look();
            inspector.driver.click(Button::Left, 3, 3);
            inspector.look_after(&letters("ppmmhhhhhow"));
            for _ in 0..4 {
                inspector.driver.wait(1500);
                inspector.look();
            }
            inspector.look_after(&letters("w"));
            if inspector.driver.outcome().is_none() {
                let outcome = if seed % 2 == 0 {
                    Outcome::Lost
                } else {
                    Outcome::Won
                };
                inspector.driver.finish(outcome, 7000);
            }
            inspector.look_after(&[F5, F5]);
            inspector.look_after(&letters("rhhhhho"));
            inspector.look_after(&[Key::PageUp, Key::PageDown, Key::End, F5, F5]);
            // These are Fewest Clicks, Race This Game and Copy Code.
            for entry in ["csf", "gac", "csr"] {
                inspector.menu(entry);
                if inspector.driver.has_dialog() {
                    inspector.driver.press(Key::Escape);
                }
            }
            inspector.driver.click(Button::Left, 3, 3);
            inspector.look();
            if inspector.driver.outcome().is_none() {
                inspector.driver.finish(Outcome::Won, 9000);
            }
            inspector.look();
            inspector.look_after(&letters("b"));
        }
    });
}

#[test]
fn every_board_of_every_lesson_fits() {
    in_each_language(|faults| {
        for (index, lesson) in lessons().iter().enumerate() {
            let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
            let mut inspector =
                Inspector::start(&arena, &folder, Some(Start::Lesson(index)), faults);
            inspector.look();
            for (board_index, board) in lesson.boards.iter().enumerate() {
                if board_index > 0 {
                    inspector.look_after(&[Key::Enter]);
                }
                inspector.look_after(&vec![Key::Enter; board.example.len()]);
                inspector.look_after(&letters("hhh"));
                inspector.driver.click(Button::Left, 0, 0);
                inspector.look();
                lesson_pages::solve(&mut inspector.driver, board);
                inspector.look();
                let title = inspector.driver.title();
                assert!(title.contains(&solved_title(index, board_index)), "{title}");
            }
        }
    });
}

fn solved_title(lesson_index: usize, board_index: usize) -> String {
    let lesson = &lessons()[lesson_index];
    message!(
        "title-lesson",
        page = "solved",
        lesson = lesson_index + 1,
        name = lesson.title(),
        board = board_index + 1,
        boards = lesson.boards.len()
    )
}

#[test]
fn sets_of_drills_their_summaries_and_the_practice_game_fit() {
    in_each_language(|faults| {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        for id in ["opening", "numbers"] {
            progress::lessons::finish(&history(&folder), id, 0).unwrap();
        }
        let mut inspector = Inspector::start(&arena, &folder, None, faults);
        inspector.menu("cg");
        // A hint fails a drill, so the first set is not passed and the second is.
        for missed in [4, 0] {
            inspector.look_after(&[Key::Enter]);
            for place in 0..SET_SIZE {
                if place < missed {
                    inspector.look_after(&letters("h"));
                }
                super::path::click_safe_cells(&mut inspector.driver);
                inspector.look();
                inspector.look_after(&[Key::Enter]);
            }
            assert!(inspector.driver.has_dialog(), "the set has no summary");
        }
        inspector.look_after(&[Key::Enter]);
        super::path::win_from_boxed_cell(&mut inspector.driver);
        inspector.look();
        inspector.look_after(&[Key::Enter]);
        assert!(
            inspector.driver.has_dialog(),
            "the win leads to no Progress page"
        );
    });
}

#[test]
fn rules_drills_positions_and_messages_fit() {
    in_each_language(|faults| {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut inspector = Inspector::start(&arena, &folder, None, faults);
        let sets_of_rules = [
            vec![message!("rules-fair")],
            vec![message!("rules-strict")],
            vec![message!("rules-luck"), message!("rules-opening")],
            vec![message!("rules-unprotected")],
            vec![message!("rules-no-guessing")],
        ];
        for labels in sets_of_rules {
            inspector.menu("gu");
            for label in labels {
                inspector.driver.click_on(&font::plain(&label));
            }
            inspector.look_after(&[Key::Enter]);
        }
        // These are the board of the day and Drills.
        for entry in ["gdb", "ci"] {
            inspector.menu(entry);
        }
        inspector.look_after(&[Key::Enter]);
        inspector.look_after(&letters("hhh"));
        let texts = [
            "4x3x2\n1HHH\n11HH\n001F",
            "3x1x1\n2HH",
            "4x3x2\n.*..\n..§.\n...*",
            ".*..\n....\n...*",
            "2C01-NPGH-P2HD-9MT0-X8G1-GYXX",
        ];
        for text in texts {
            inspector.driver.send(Input::Pasted(text.into()));
            inspector.look();
            inspector.look_after(&[F2]);
        }
        inspector.driver.send(Input::CopyFailed);
        inspector.look();
        inspector.look_after(&[Key::Escape]);
        let damaged = folder.path().join("1.avf");
        std::fs::write(&damaged, [0; 3]).unwrap();
        for path in [damaged, folder.path().join("missing")] {
            inspector.driver.send(Input::Dropped(path));
            inspector.look();
            inspector.look_after(&[F2]);
        }
    });
}

#[test]
fn an_assumed_total_fits() {
    in_each_language(|faults| {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let picture = format!("8x8x10\n0HHHHHHH{}", "\nHHHHHHHH".repeat(7));
        let study = Study::of_picture(picture.parse().unwrap(), Vec::new(), Total::Assumed);
        let mut inspector = Inspector::start(&arena, &folder, Some(Start::analysis(study)), faults);
        inspector.look();
    });
}

#[test]
fn the_analysis_board_fits() {
    in_each_language(|faults| {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let picture = "3x2x0\n1HH\nHHH".parse().unwrap();
        let study = Study::of_picture(picture, vec![Point::new(0, 0)], Total::Unknown);
        let mut inspector = Inspector::start(&arena, &folder, Some(Start::analysis(study)), faults);
        inspector.look();
        inspector.look_after(&[Key::Escape]);
        // These have a 50/50, guesses that take playouts, a safe cell, only mines, and four ways to be impossible.
        let positions = [
            "2x2x1\n11\nHH".into(),
            format!("8x8x10\n1HHHHHHH{}", "\nHHHHHHHH".repeat(7)),
            "4x2x2\n11HH\nHHHH".into(),
            "2x1x1\n1H".into(),
            "3x1x1\n2HH".into(),
            "3x2x3\n03H\nHHH".into(),
            "3x2x1\n2HH\nHHH".into(),
            "3x2x5\n1FH\nHHH".into(),
        ];
        for position in positions {
            inspector.driver.send(Input::Pasted(position));
            inspector.look();
            inspector.look();
        }
        // These are Trust Flags, Clear, and Size and Mines.
        for entry in ["ctt", "cte", "cts"] {
            inspector.menu(entry);
        }
        inspector.look_after(&[Key::Escape, Key::Right, Key::Char('1')]);
        let board_tab = message!("analysis-tab-board");
        inspector.driver.click_on(&board_tab);
        inspector.look();
    });
}

#[test]
fn the_inspector_finds_english_and_each_kind_of_misfit() {
    Language::Pseudo.use_on_this_thread();
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let faults = Faults::default();
    let mut inspector = Inspector::start(&arena, &folder, None, &faults);
    let nodes = [
        Node::button((), "Clósé thé wíndów").wide(40),
        Node::text(Font::Bold, "Close").at(Pos::new(30, 0)),
        Node::paragraph(Font::Light, "Á lóñññññññg wórd", 30).at(Pos::new(100, 0)),
        Node::check((), "地雷", false).at(Pos::new(150, 0)),
        Node::text(Font::Bold, "Lów").at(Pos::new(0, 95)),
    ];
    inspector.check_tree(&Node::new(Role::Group, Rect::new(0, 0, 200, 100)).holding(nodes));
    let expected = [
        "pseudo: bare English: Close",
        "pseudo: clipped: Clósé thé wíndów",
        "pseudo: outside its box: Lów",
        "pseudo: overlapping: Clósé thé wíndów / Close",
        "pseudo: too low for its letters: 地雷",
        "pseudo: word wider than its 30 pixels: lóñññññññg",
    ];
    assert_eq!(Vec::from_iter(faults.take()), expected);
}
