//! Tests of the classic game: its field, its face, its timer and its menus.

use super::*;
fn best_time(folder: &TempDir, level: Level) -> Option<(u32, String)> {
    history(folder)
        .best_time(level.spec(), Rules::default())
        .unwrap()
        .map(|game| (game.time_ms, game.player))
}

#[test]
fn every_corner_pixel_of_every_corner_cell_hits_that_cell() {
    let folder = TempDir::new().unwrap();
    for (scale, density, fullscreen) in [
        (1, 1, false),
        (2, 1, false),
        (3, 1, false),
        (2, 2, false),
        (1, 1, true),
        (1, 2, true),
    ] {
        let arena = Arena::new();
        let launch = Launch {
            cell: Some(16 * scale),
            fullscreen,
            ..at_level(&folder, Level::Expert)
        };
        let mut driver = Driver::start_on(
            &arena,
            launch,
            Desktop {
                density,
                ..display(2561, 1601)
            },
        );
        let side = 16 * scale * density;
        for (x, y) in [(0, 0), (29, 0), (0, 15), (29, 15)] {
            let area = driver.cell_area(Point::new(x, y));
            assert_eq!(area.size(), Size::new(side, side));
            for (dx, dy) in [(0, 0), (side - 1, 0), (0, side - 1), (side - 1, side - 1)] {
                for look in [Look::Flag, Look::Question, Look::Covered] {
                    driver.click_at(Button::Right, area.corner() + Pos::new(dx, dy));
                    assert_eq!(driver.look(x, y), look);
                }
            }
        }
    }
}

#[test]
fn the_digits_round_up_hold_at_999_and_the_result_has_the_true_time() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*."));
    let digits = |driver: &Driver| (driver.timer(), driver.sleep_ms());
    driver.wait(5000);
    assert_eq!(digits(&driver), (0, None));
    driver.click(Button::Left, 0, 0);
    assert_eq!(digits(&driver), (1, Some(1001)));
    driver.wait(1001);
    assert_eq!(digits(&driver), (2, Some(1000)));
    driver.wait(1_199_119);
    assert_eq!(driver.sleep_ms(), None);
    driver.click(Button::Left, 2, 0);
    driver.wait(9000);
    assert_eq!(driver.title(), "Minesweeper - You win! 1200.12 s");
    driver.press(Key::Function(2));
    assert_eq!(
        (digits(&driver), driver.title().as_str()),
        ((0, None), "Minesweeper")
    );
}

#[test]
fn a_faster_win_asks_for_a_name_and_nothing_else_touches_the_record() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Expert));
    driver.finish(Outcome::Won, 50_000);
    driver.type_in("'; -- 地雷\n");
    driver.settle();
    driver.press(Key::Escape);
    let record = Some((50_000, "'; -- 地雷".into()));
    assert_eq!(best_time(&folder, Level::Expert), record);

    for (outcome, ms) in [(Outcome::Lost, 10), (Outcome::Won, 50_000)] {
        driver.press(Key::Function(2));
        driver.finish(outcome, ms);
        assert!(!driver.has_dialog());
    }
    let mut seeded = Driver::start(
        &arena,
        Launch {
            seed: Some(1),
            ..at_level(&folder, Level::Expert)
        },
    );
    seeded.finish(Outcome::Won, 10);
    assert!(!seeded.has_dialog());
    assert_eq!(best_time(&folder, Level::Expert), record);
}

#[test]
fn the_custom_dialog_refuses_an_impossible_board_and_takes_a_possible_one() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gc");
    driver.type_in("5\t5\t99\n");
    assert_eq!(driver.spec(), Level::Beginner.spec());
    driver.picture().assert_golden("custom-refused");
    driver.type_in("24\n");
    assert_eq!(driver.spec(), Spec::new(5, 5, 24).unwrap());
}

#[test]
fn options_hold_for_one_run_and_choices_for_the_next() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Expert));
    driver.menu("gm");
    driver.quit();
    assert_eq!(
        saved(&folder),
        Settings {
            marks: false,
            ..Settings::default()
        }
    );
}

#[test]
fn escape_leaves_a_submenu_and_a_pointer_that_only_rests_chooses_nothing() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gv");
    driver.press(Key::Escape);
    driver.type_in("e");
    assert_eq!(
        (driver.spec(), driver.reads("boxed cell")),
        (Level::Expert.spec(), false)
    );
    driver.menu("g");
    driver.point(Pointer::Move, Pos::new(50, 70));
    driver.press(Key::Enter);
    assert!(driver.spec() == Level::Expert.spec() && !driver.has_menu());
}

#[test]
fn f2_restarts_at_once_after_a_record_which_is_kept() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Expert));
    driver.finish(Outcome::Won, 1000);
    assert!(driver.has_dialog());
    driver.press(Key::Function(2));
    assert!(
        !driver.has_dialog()
            && driver.outcome().is_none()
            && best_time(&folder, Level::Expert).is_some()
    );
}

#[test]
fn losing_the_focus_forgets_the_held_buttons() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*."));
    let pos = driver.cell_area(Point::new(0, 0)).corner();
    driver.point(Pointer::Down(Button::Left), pos);
    assert_eq!(driver.look(0, 0), Look::Sunk);
    driver.send(Input::FocusLost(WindowId::Game));
    driver.point(Pointer::Up(Button::Left), pos);
    assert_eq!(driver.look(0, 0), Look::Covered);
    driver.click(Button::Left, 0, 0);
    assert_eq!(driver.look(0, 0), Look::Number(1));
}
