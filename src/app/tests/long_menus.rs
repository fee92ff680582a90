//! Tests of menus that are too tall for their room. The Game menu is, inside the window of a small board.

use super::*;
use crate::ui::Role;

fn open_game_menu<'a>(arena: &'a Arena<'a>, folder: &TempDir, cell: i32) -> Driver<'a> {
    let desktop = Desktop {
        places_windows: false,
        ..display(1280, 800)
    };
    let launch = Launch {
        cell: Some(cell),
        ..on_board(folder.path(), "*..")
    };
    let mut driver = Driver::start_on(arena, launch, desktop);
    driver.click_on("Game");
    assert!(
        shows(&driver, "New") && !shows(&driver, "Exit"),
        "{}",
        driver.text()
    );
    driver
}

fn shows(driver: &Driver, name: &str) -> bool {
    driver.area_of(name).is_some()
}

/// The middles of the upper arrow and of the lower one.
fn arrows(driver: &Driver) -> Vec<Pos> {
    let nodes = driver.nodes();
    nodes
        .iter()
        .filter(|(node, _)| matches!(node.role, Role::MenuArrow(_)))
        .map(|(node, place)| place.project(node.area).centre(Size::default()))
        .collect()
}

fn turn_wheel(driver: &mut Driver, pixels: i32) {
    driver.send(Input::Wheel {
        by: Pos::new(0, pixels),
        held: Held::default(),
    });
}

#[test]
fn resting_on_an_arrow_scrolls_to_the_end_and_then_lets_the_program_sleep() {
    for cell in [16, 32] {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut driver = open_game_menu(&arena, &folder, cell);
        for (arrow, shown, hidden) in [(1, "Exit", "New"), (0, "New", "Exit")] {
            driver.point(Pointer::Move, arrows(&driver)[arrow]);
            for _ in 0..20 {
                if let Some(ms) = driver.sleep_ms() {
                    driver.wait(ms);
                }
            }
            assert!(shows(&driver, shown) && !shows(&driver, hidden));
            assert_eq!(driver.sleep_ms(), None);
        }
    }
}

#[test]
fn a_click_on_an_arrow_scrolls_by_one_row_and_leaving_the_arrow_stops_it() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = open_game_menu(&arena, &folder, 16);
    let first_row = driver.area_of("New").unwrap();
    driver.click_at(Button::Left, arrows(&driver)[1]);
    driver.point(Pointer::Move, first_row.centre(Size::default()));
    driver.wait(1000);
    assert_eq!(driver.area_of("Pause"), Some(first_row));
}

#[test]
fn the_wheel_scrolls_a_menu_whose_rows_and_submenus_then_work() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = open_game_menu(&arena, &folder, 16);
    // A touchpad sends many small steps.
    for _ in 0..100 {
        turn_wheel(&mut driver, 3);
    }
    assert!(shows(&driver, "Exit"));
    turn_wheel(&mut driver, -300);
    assert!(shows(&driver, "New"));
    turn_wheel(&mut driver, 300);
    driver.click_on("Records");
    driver.click_on("History...");
    assert!(driver.has_dialog());
}

#[test]
fn the_row_that_the_keys_choose_is_always_in_sight() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = open_game_menu(&arena, &folder, 16);
    driver.press(Key::Up);
    let last_row = driver.area_of("Exit").unwrap();
    driver.press(Key::Up);
    assert_eq!(driver.area_of("Exit"), Some(last_row));
    for key in [[Key::Up; 20], [Key::Down; 20]].concat() {
        driver.press(key);
        let nodes = driver.nodes();
        let (row, place) = nodes.iter().find(|(node, _)| node.state.focused).unwrap();
        let area = place.project(row.area);
        assert_eq!(area.overlap(driver.size().area()), Some(area));
    }
}

#[test]
fn the_wheel_leaves_the_field_alone_under_an_open_menu() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let launch = Launch {
        size: Some(BoardSize::Exactly(Spec::new(200, 200, 10).unwrap())),
        ..launch(folder.path())
    };
    let mut driver = Driver::start(&arena, launch);
    let place_of_cell = |driver: &Driver| driver.cell_area(Point::new(10, 10));
    let before = place_of_cell(&driver);
    driver.menu("g");
    turn_wheel(&mut driver, 48);
    driver.press(Key::Escape);
    assert_eq!(place_of_cell(&driver), before);
    turn_wheel(&mut driver, 48);
    assert_ne!(place_of_cell(&driver), before);
}
