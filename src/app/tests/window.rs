//! Tests that the window stays still, and that everything in it is whole.

use super::*;
use crate::ui::Role;
use crate::ui::widgets::mark::Mark;

/// Each menu, submenu and dialog, by its access letters.
const EVERYTHING: [&str; 22] = [
    "g", "c", "h", "ga", "gu", "gv", "gvz", "gr", "gd", "gc", "go", "gt", "gtr", "grh", "grs",
    "gri", "gao", "gat", "hp", "ha", "cs", "css",
];

fn wayland(w: i32, h: i32) -> Desktop {
    Desktop {
        places_windows: false,
        ..display(w, h)
    }
}

#[test]
fn every_menu_and_dialog_is_whole_at_one_scale_and_changes_nothing_of_the_window() {
    let folder = TempDir::new().unwrap();
    let ways = [
        (display(640, 480), true),
        (display(1920, 1080), true),
        (display(1366, 728), false),
        (wayland(1280, 800), false),
    ];
    for ((desktop, fullscreen), rows) in ways
        .into_iter()
        .flat_map(|way| ["*..", "*......./......../......../........"].map(|rows| (way, rows)))
    {
        let mut scales = Vec::new();
        for letters in EVERYTHING {
            let arena = Arena::new();
            let mut driver = Driver::start_on(
                &arena,
                Launch {
                    fullscreen,
                    cell: None,
                    ..on_board(folder.path(), rows)
                },
                desktop,
            );
            let before = (driver.size(), driver.area_of("Field"));
            driver.menu(letters);
            driver.settle();
            let frame = driver.frame();
            let title = driver.area_of("Game").unwrap();
            assert_eq!(
                (driver.size(), driver.area_of("Field")),
                before,
                "{letters}"
            );
            let inside = frame.game.layers[1..]
                .iter()
                .map(|layer| (layer.place.project(layer.tree.area), frame.game.area));
            let areas: Vec<_> = inside
                .chain(
                    frame
                        .others
                        .iter()
                        .map(|surface| (surface.area, desktop.bounds)),
                )
                .collect();
            assert!(
                !areas.is_empty()
                    && areas
                        .iter()
                        .all(|&(area, room)| area.overlap(room) == Some(area)),
                "{letters}: {areas:?}"
            );
            assert!(
                !driver.has_menu() || areas[0].0.y >= title.bottom(),
                "{letters}"
            );
            assert_eq!(
                frame.others.is_empty(),
                fullscreen || (driver.has_menu() && !desktop.places_windows)
            );
            scales.extend(
                driver
                    .nodes()
                    .iter()
                    .filter(|(node, _)| node.role == Role::Caption)
                    .map(|(_, place)| place.scale),
            );
        }
        assert!(scales.iter().all(|&scale| scale == scales[0]), "{scales:?}");
    }
}

#[test]
fn the_click_that_opens_a_menu_in_fullscreen_chooses_nothing() {
    for (w, h) in [(1280, 1024), (1920, 1080), (1366, 768)] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start_on(
            &arena,
            Launch {
                seed: Some(1),
                ..launch(folder.path())
            },
            display(w, h),
        );
        driver.click(Button::Left, 3, 3);
        driver.press(Key::Function(11));
        driver.click_on("Game");
        assert!(
            driver.has_menu()
                && driver.nodes().iter().all(|(node, _)| !node.state.focused)
                && driver.opened() > 0
        );
    }
}

#[test]
fn inside_a_small_window_a_submenu_waits_for_a_click_and_then_works() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start_on(&arena, launch(folder.path()), wayland(1280, 800));
    driver.click_on("Game");
    driver.point(
        Pointer::Move,
        driver.area_of("View").unwrap().centre(Size::default()),
    );
    assert!(driver.area_of("Dark").is_none());
    driver.click_on("View");
    driver.click_on("Dark");
    assert_eq!(driver.frame().theme, crate::theme::Theme::Dark);
}

#[test]
fn beginner_opens_at_scale_2_on_a_laptop() {
    for (w, h) in [(1366, 768), (1280, 800)] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let desktop = Desktop {
            room: Size::new(w - 8, h - 80),
            ..display(w, h)
        };
        assert_eq!(
            Driver::start_on(
                &arena,
                Launch {
                    cell: None,
                    ..launch(folder.path())
                },
                desktop
            )
            .size(),
            Size::new(304, 464)
        );
    }
}

#[test]
fn the_panel_opens_once_stays_until_it_is_closed_and_never_moves_the_field() {
    for (level, fullscreen) in [
        (Level::Beginner, false),
        (Level::Expert, false),
        (Level::Beginner, true),
        (Level::Intermediate, true),
    ] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start_on(
            &arena,
            Launch {
                cell: None,
                fullscreen,
                ..at_level(&folder, level)
            },
            display(1920, 1080),
        );
        let plain = driver.size();
        let field = driver.area_of("Field");
        driver.type_in("h");
        let wide = driver.size();
        assert_eq!((wide.h, wide.w > plain.w), (plain.h, !fullscreen));
        driver.finish(Outcome::Lost, 10);
        for key in [
            Key::Char('r'),
            Key::Char('o'),
            Key::End,
            Key::Function(5),
            Key::Escape,
            Key::Function(2),
        ] {
            driver.press(key);
            driver.settle();
            assert_eq!(
                (driver.size(), driver.area_of("Field")),
                (wide, field),
                "{key:?}"
            );
            assert_eq!(
                driver.node("Side panel").unwrap().1.scale,
                driver.node("Field").unwrap().1.scale
            );
        }
        driver.click_on("Close");
        assert_eq!((driver.size(), driver.area_of("Field")), (plain, field));
    }
}

#[test]
fn a_window_of_any_size_is_covered_by_the_game() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(
        &arena,
        Launch {
            cell: None,
            ..launch(folder.path())
        },
    );
    for size in [Size::new(777, 501), Size::new(305, 900)] {
        driver.send(Input::Resized(WindowId::Game, size));
        let bar = driver.area_of("Menu bar").unwrap();
        let status = driver.area_of("Status bar").unwrap();
        assert!(
            bar.corner() == Pos::default()
                && status.extent().max(size) == status.extent()
                && driver.size() == size
        );
    }
}

#[test]
fn the_status_bar_says_all_of_its_first_pane_at_beginner() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    for outcome in [Outcome::Won, Outcome::Lost, Outcome::Lost] {
        driver.finish(outcome, 123_450);
        for keys in ["", "u", "p", "pm", "m"] {
            driver.type_in(keys);
            assert!(!driver.reads("…"), "{}", driver.text());
        }
        driver.press(Key::Function(2));
    }
}

#[test]
fn a_symbol_has_a_tip_after_the_pointer_has_rested_on_it() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*.*."));
    driver.finish(Outcome::Lost, 10);
    driver.type_in("r");
    driver.point(
        Pointer::Move,
        driver
            .area_of("One move back")
            .unwrap()
            .centre(Size::default()),
    );
    assert!(!driver.reads("(Left)"));
    driver.wait(driver.sleep_ms().unwrap());
    assert!(driver.reads("One move back (Left)") && driver.sleep_ms().is_none());
}

#[test]
fn escape_from_a_review_brings_the_lost_board_back_in_its_place() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "tip_on_luck = false").unwrap();
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Expert));
    driver.finish(Outcome::Lost, 1230);
    let lost = (driver.picture(), driver.title());
    driver.type_in("r");
    driver.press(Key::Escape);
    driver.settle();
    assert!((driver.picture(), driver.title()) == lost && games(&folder).len() == 1);
}

#[test]
fn no_stale_hint_covers_the_explosion_and_the_aids_still_work() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*...*.*."));
    driver.finish(Outcome::Lost, 10);
    driver.type_in("roh");
    assert!(driver.reads("means safe") && !driver.marks().is_empty());
    driver.press(Key::End);
    assert_eq!((driver.marks(), driver.look(1, 0)), (vec![], Look::MineHit));
    driver.type_in("o");
    driver.press(Key::Left);
    assert!(!driver.reads("means safe"));
    driver.type_in("oh");
    assert!(driver.reads("means safe") && driver.reads("Hint"));
}

#[test]
fn odds_label_only_the_frontier_and_leave_flags_in_sight() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*../..../...*"));
    driver.click(Button::Left, 0, 0);
    driver.click(Button::Right, 1, 1);
    driver.type_in("o");
    let marks = [
        ((1, 0), Mark::Risk(33)),
        ((0, 1), Mark::Risk(33)),
        ((1, 1), Mark::Doubt),
    ];
    assert_eq!(
        driver.marks(),
        marks.map(|((x, y), mark)| (Point::new(x, y), mark))
    );
    assert!(driver.reads("Risk in unmarked cells: 13%"));
}

#[test]
fn a_window_that_was_zoomed_past_the_screen_shrinks_again() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Expert));
    let size = driver.size();
    for key in ("+".repeat(14) + &"-".repeat(14)).chars() {
        driver.press(Keystroke {
            ctrl: true,
            ..Key::Char(key).into()
        });
    }
    assert_eq!(driver.size(), size);
}
