//! Tests of the field on every tiling: its size, the keyboard's cursor, sliding, and pressing a number.

use super::*;
use crate::app::input::NOTCH;
use crate::model::{Shape, Tiling};
use crate::ui::widgets::mark::Mark;
use std::collections::HashSet;

/// Launches on a board of 6 by 4 with two mines, on which 1,0 shows a number whatever the tiling.
fn small_board(folder: &TempDir, tiling: Tiling) -> Launch {
    let rows = format!("6x4x2 {tiling}/*...../....../...*../......");
    on_board(folder.path(), &rows.replace(" /", "/"))
}

fn cursor(driver: &Driver) -> Point {
    let marks = driver.shown_cells().marks;
    let found = marks.iter().find(|&&(_, mark)| mark == Mark::Cursor);
    found.expect("the cursor shows").0
}

fn middle_of_slot(driver: &Driver, x: i32, y: i32) -> Pos {
    let tile = driver.field().tile(Pos::new(x, y));
    tile.area.centre(Size::default())
}

fn shifted(key: Key) -> Keystroke {
    Keystroke {
        shift: true,
        ..key.into()
    }
}

#[test]
fn every_level_shows_whole_on_a_small_laptop_and_a_board_that_fills_it_does_too() {
    let desktop = Desktop {
        room: Size::new(1366, 690),
        ..display(1366, 768)
    };
    for tiling in Tiling::all() {
        let levels =
            [Level::Beginner, Level::Expert].map(|level| BoardSize::Exactly(level.spec_on(tiling)));
        for size in levels
            .into_iter()
            .chain([BoardSize::FitScreen { mines: None }])
        {
            let folder = TempDir::new().unwrap();
            let launch = Launch {
                size: Some(size),
                tiling: Some(tiling),
                cell: None,
                ..launch(folder.path())
            };
            let arena = Arena::new();
            let driver = Driver::start_on(&arena, launch, desktop);
            let field = driver.field();
            assert_eq!(field.grid.tiling, tiling);
            assert!(!field.scrolls() && field.cell_side >= 16, "{field:?}");
            assert!(driver.size().times_into(desktop.room) > 0, "{field:?}");
        }
    }
}

#[test]
fn the_arrows_lead_to_a_neighbour_reach_every_cell_and_cross_only_edges_that_join() {
    for tiling in Tiling::all() {
        let folder = TempDir::new().unwrap();
        let arena = Arena::new();
        let mut driver = Driver::start(&arena, small_board(&folder, tiling));
        let grid = driver.grid();
        driver.press(Key::Home);
        let mut reached = HashSet::from([cursor(&driver)]);
        let mut keys = Vec::new();
        for along_row in [Key::Right, Key::Left, Key::Right, Key::Left] {
            keys.extend([along_row; 5]);
            keys.push(Key::Down);
        }
        keys.pop();
        for key in keys {
            let before = cursor(&driver);
            driver.press(key);
            assert!(grid.touches(before, cursor(&driver)), "{tiling:?}");
            reached.insert(cursor(&driver));
        }
        assert_eq!(reached.len(), grid.cells());

        driver.press(Key::Left);
        driver.press(Key::Down);
        let expected = if tiling.wraps {
            Point::new(5, 0)
        } else {
            Point::new(0, 3)
        };
        assert_eq!(cursor(&driver), expected);
    }
}

#[test]
fn keys_the_wheel_and_a_drag_slide_a_board_that_wraps_and_make_no_move() {
    for shape in Shape::ALL {
        let folder = TempDir::new().unwrap();
        let arena = Arena::new();
        let mut driver = Driver::start(&arena, small_board(&folder, Tiling::new(shape, true)));
        let (columns, rows) = shape.table().period;
        let top_left = |driver: &Driver| {
            driver
                .field()
                .cell_at(middle_of_slot(driver, 0, 0))
                .unwrap()
        };

        driver.press(shifted(Key::Left));
        assert_eq!(top_left(&driver), Point::new(columns, 0));
        for _ in 0..3 {
            driver.send(Input::Wheel {
                by: Pos::new(0, NOTCH / 3),
                held: Held::default(),
            });
        }
        assert_eq!(top_left(&driver), Point::new(columns, rows));

        let ctrl = Held {
            ctrl: true,
            ..Held::default()
        };
        let from = middle_of_slot(&driver, 0, 0);
        let to = middle_of_slot(&driver, columns as i32, rows as i32);
        driver.point_with(Pointer::Down(Button::Left), from, ctrl);
        driver.point_with(Pointer::Move, to, ctrl);
        driver.point_with(Pointer::Up(Button::Left), to, ctrl);
        assert_eq!(top_left(&driver), Point::new(0, 0));
        assert_eq!(driver.opened(), 0);
    }
}

#[test]
fn a_click_on_a_copy_of_a_slid_board_acts_on_the_cell_itself() {
    for shape in Shape::ALL {
        let folder = TempDir::new().unwrap();
        let arena = Arena::new();
        let mut driver = Driver::start(&arena, small_board(&folder, Tiling::new(shape, true)));
        driver.press(shifted(Key::Right));
        let (columns, _) = shape.table().period;
        driver.click_at(Button::Right, middle_of_slot(&driver, -1, -1));
        assert_eq!(driver.look(5 - columns, 3), Look::Flag);
    }
}

#[test]
fn pressing_a_number_points_out_its_neighbours_on_every_tiling_but_the_classic_one() {
    for tiling in Tiling::all() {
        let folder = TempDir::new().unwrap();
        let arena = Arena::new();
        let mut driver = Driver::start(&arena, small_board(&folder, tiling));
        let expected = (!tiling.is_classic()).then_some(Point::new(1, 0));
        let pressed = |driver: &Driver| driver.shown_cells().pressed_number;
        driver.click(Button::Left, 1, 0);
        assert_eq!(pressed(&driver), None);

        let number = middle_of_slot(&driver, 1, 0);
        driver.point(Pointer::Down(Button::Left), number);
        assert_eq!(pressed(&driver), expected);
        driver.point(Pointer::Up(Button::Left), number);
        assert_eq!(pressed(&driver), None);

        driver.press(Key::Char(' '));
        assert_eq!(pressed(&driver), expected);
        driver.press(Key::Down);
        assert_eq!(pressed(&driver), None);
    }
}
