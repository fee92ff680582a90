//! Tests of other ways to play: keys, one button, touch, pausing, sound and options.

use super::*;
use crate::theme::Theme;
use crate::ui::sound::Sound;

const BOARD: &str = "*..*/..../...*/*.*.";

fn with_settings<'a>(arena: &'a Arena<'a>, folder: &TempDir, settings: &str) -> Driver<'a> {
    std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
    Driver::start(arena, on_board(folder.path(), BOARD))
}

#[test]
fn keys_act_under_the_pointer_until_the_cursor_is_in_use_and_can_be_rebound() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = with_settings(&arena, &folder, "key_flag = ['x', 'Ctrl+F']");
    driver.point(Pointer::Move, driver.cell_area(Point::new(1, 1)).corner());
    driver.type_in("f ");
    driver.press(Key::Up);
    driver.press(Key::Left);
    driver.type_in("x");
    assert_eq!(
        (driver.look(1, 1), driver.look(0, 0)),
        (Look::Number(1), Look::Flag)
    );
    driver.point(
        Pointer::Move,
        driver.cell_area(Point::new(1, 1)).corner() + Pos::new(1, 1),
    );
    driver.type_in("d");
    assert_eq!(driver.look(2, 2), Look::Number(2));
}

#[test]
fn holding_the_flag_key_toggles_the_flag_once() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = with_settings(&arena, &folder, "");
    driver.press(Key::Right);
    for repeat in [false, true, true, true, true] {
        driver.send(Input::Key {
            stroke: Key::Char('f').into(),
            alias: None,
            repeat,
        });
    }
    assert_eq!(driver.look(1, 0), Look::Flag);
}

#[test]
fn a_left_click_on_a_number_chords_only_if_asked_and_only_once_its_mines_are_flagged() {
    for chords in [false, true] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = with_settings(&arena, &folder, &format!("left_click_chords = {chords}"));
        for _ in 0..3 {
            driver.click(Button::Left, 1, 1);
        }
        assert_eq!((driver.outcome(), driver.opened()), (None, 1));
        driver.click(Button::Right, 0, 0);
        driver.click(Button::Left, 1, 1);
        assert_eq!(driver.look(2, 2) == Look::Number(2), chords);
    }
}

#[test]
fn a_long_touch_flags_and_a_tap_opens_or_chords() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = with_settings(&arena, &folder, "");
    for (cell, ms) in [
        (Point::new(1, 1), 100),
        (Point::new(0, 0), 500),
        (Point::new(1, 1), 100),
    ] {
        let pos = driver.cell_area(cell).corner();
        driver.point_with(
            Pointer::Down(Button::Left),
            pos,
            Held {
                touch: true,
                ..Held::default()
            },
        );
        assert!(driver.sleep_ms().is_some_and(|ms| ms <= 400));
        driver.wait(ms);
        driver.point(Pointer::Up(Button::Left), pos);
    }
    assert_eq!(
        (driver.look(0, 0), driver.look(2, 2), driver.outcome()),
        (Look::Flag, Look::Number(2), None)
    );
}

#[test]
fn a_pause_stops_the_clock_hides_the_field_and_marks_the_game() {
    type Toggle = fn(&mut Driver, bool);
    let toggles: [Toggle; 2] = [
        |driver, _| driver.type_in("p"),
        |driver, on| driver.send(Input::Minimised(on)),
    ];
    for toggle in toggles {
        let pictures = [(1, 1), (2, 2)].map(|(x, y)| {
            let arena = Arena::new();
            let folder = TempDir::new().unwrap();
            let mut driver = with_settings(&arena, &folder, "");
            driver.click(Button::Left, x, y);
            driver.type_in("o");
            driver.wait(300);
            driver.settle();
            toggle(&mut driver, true);
            driver.wait(5000);
            let picture = driver.picture();
            let sleep_ms = driver.sleep_ms();
            toggle(&mut driver, false);
            driver.wait(200);
            driver.click(Button::Left, 0, 0);
            assert_eq!(
                (driver.title().as_str(), sleep_ms),
                ("Minesweeper - You lose. 0.50 s, assisted, paused", None)
            );
            picture
        });
        assert!(pictures[0] == pictures[1]);
    }
}

#[test]
fn sound_is_off_by_default_and_otherwise_ticks_and_explodes() {
    for (settings, sounds) in [
        ("", &[][..]),
        (
            "sound = true",
            &[Sound::Tick, Sound::Tick, Sound::Explosion],
        ),
    ] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = with_settings(&arena, &folder, settings);
        driver.click(Button::Left, 1, 1);
        for ms in [500, 600] {
            driver.wait(ms);
        }
        driver.click(Button::Left, 0, 0);
        driver.wait(3000);
        assert_eq!(
            driver.take_effects(),
            sounds.iter().copied().map(Effect::Play).collect::<Vec<_>>()
        );
    }
}

#[test]
fn options_and_rules_save_what_was_changed_in_them_and_nothing_else() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(
        &arena,
        Launch {
            theme: Some(Theme::Dark),
            ..launch(folder.path())
        },
    );
    driver.menu("go");
    driver.type_in("Zoe\t \n");
    driver.menu("guo\n");
    driver.quit();
    let first_click = crate::FirstClick::Opening;
    assert_eq!(
        saved(&folder),
        Settings {
            name: "Zoe".into(),
            first_click,
            left_click_chords: true,
            ..Settings::default()
        }
    );
}
