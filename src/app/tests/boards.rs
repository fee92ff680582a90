//! Tests of boards that do not fit the window.

use super::*;

fn sized(folder: &TempDir, width: usize, height: usize) -> Launch {
    Launch {
        size: Some(BoardSize::Exactly(
            Spec::new(width, height, width * height / 6).unwrap(),
        )),
        seed: Some(1),
        ..launch(folder.path())
    }
}

fn shows(driver: &Driver, x: usize, y: usize) -> bool {
    let cell = driver.cell_area(Point::new(x, y));
    cell.overlap(driver.area_of("Field").unwrap()) == Some(cell)
}

fn scroll_bars(driver: &Driver) -> Vec<Rect> {
    ["Scroll across", "Scroll down"]
        .into_iter()
        .filter_map(|name| driver.area_of(name))
        .collect()
}

fn drag(driver: &mut Driver, from: Pos, to: Pos, held: Held) {
    for (pointer, pos) in [
        (Pointer::Down(Button::Left), from),
        (Pointer::Move, to),
        (Pointer::Up(Button::Left), to),
    ] {
        driver.point_with(pointer, pos, held);
    }
}

/// Drags each scroll bar's thumb, which has to be at one end of its bar.
fn drag_thumbs(driver: &mut Driver, by: Pos) {
    let scroll = driver.field().scroll;
    for bar in scroll_bars(driver) {
        let thickness = bar.w.min(bar.h);
        let (to_thumb, is_at_start) = if bar.w > bar.h {
            (Pos::new(thickness * 3 / 2, thickness / 2), scroll.x == 0)
        } else {
            (Pos::new(thickness / 2, thickness * 3 / 2), scroll.y == 0)
        };
        let thumb = if is_at_start {
            bar.corner() + to_thumb
        } else {
            Pos::new(bar.right(), bar.bottom()) - to_thumb
        };
        drag(driver, thumb, thumb + by, Held::default());
    }
}

const CTRL: Held = Held {
    ctrl: true,
    shift: false,
    touch: false,
};

#[test]
fn every_corner_is_reached_by_wheel_drag_bars_map_and_keys_and_none_opens_a_cell() {
    type Way = fn(&mut Driver, Pos);
    let ways: [Way; 5] = [
        |driver, far| {
            driver.send(Input::Wheel {
                by: far,
                held: Held::default(),
            });
        },
        |driver, far| drag(driver, Pos::new(200, 200), Pos::new(200, 200) - far, CTRL),
        drag_thumbs,
        |driver, far| {
            let map = driver.area_of("Map").unwrap().corner();
            drag(driver, map, map + far, Held::default());
        },
        |driver, far| {
            driver.press(Keystroke {
                ctrl: true,
                ..if far.y < 0 { Key::Home } else { Key::End }.into()
            });
            driver.press(if far.x < 0 { Key::Home } else { Key::End });
        },
    ];
    for (width, height, cell) in [
        (41, 41, 16),
        (99, 99, 13),
        (41, 41, 35),
        (16_384, 4, 25),
        (3, 16_384, 16),
    ] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let launch = Launch {
            cell: Some(cell),
            ..sized(&folder, width, height)
        };
        let mut driver = Driver::start_on(&arena, launch, display(640, 480));
        assert_eq!(driver.size().min(Size::new(640, 480)), driver.size());
        for (index, way) in ways
            .iter()
            .enumerate()
            .filter(|&(index, _)| width == height || index > 1)
        {
            for (x, y) in [
                (width - 1, height - 1),
                (0, height - 1),
                (width - 1, 0),
                (0, 0),
            ] {
                let far = |at| if at == 0 { -300_000 } else { 300_000 };
                way(&mut driver, Pos::new(far(x), far(y)));
                assert!(
                    shows(&driver, x, y),
                    "way {index} to {x},{y} of {width}x{height}"
                );
                let before = driver.look(x, y);
                driver.click(Button::Right, x, y);
                assert_ne!(driver.look(x, y), before);
            }
        }
        assert!(driver.timer() == 0);
    }
}

#[test]
fn scroll_bars_come_and_go_with_the_size_of_the_window() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, sized(&folder, 30, 16));
    for (w, h, bars) in [(504, 360, 0), (503, 420, 1), (400, 300, 2), (900, 700, 0)] {
        driver.send(Input::Resized(WindowId::Game, Size::new(w, h)));
        assert_eq!(
            (scroll_bars(&driver).len(), driver.size()),
            (bars, Size::new(w, h))
        );
    }
}

#[test]
fn a_release_over_a_scroll_bar_opens_no_hidden_cell() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start_on(&arena, sized(&folder, 99, 99), display(640, 480));
    let bar = driver.area_of("Scroll down").unwrap();
    drag(
        &mut driver,
        Pos::new(200, 200),
        Pos::new(bar.x + 3, 200),
        Held::default(),
    );
    assert!(driver.timer() == 0);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_changes_nothing_in_the_game() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, sized(&folder, 200, 200));
    driver.send(Input::Wheel {
        by: Pos::new(700, 900),
        held: Held::default(),
    });
    let pointer = Pos::new(700, 600);
    let seen = |driver: &Driver| {
        let first = driver.cell_area(Point::default());
        let under = pointer - first.corner();
        let cell = (under.x / first.w, under.y / first.h);
        (
            cell,
            driver.size(),
            driver.look(cell.0 as usize, cell.1 as usize),
            driver.timer(),
        )
    };
    for (button, pos) in [(Button::Right, Pos::new(100, 200)), (Button::Left, pointer)] {
        driver.click_at(button, pos);
        driver.point(Pointer::Move, pointer);
        let before = seen(&driver);
        for (notches, side) in [(-1, 18), (-9, 40), (12, 12), (-2, 16)] {
            driver.send(Input::Wheel {
                by: Pos::new(0, notches * NOTCH),
                held: CTRL,
            });
            assert_eq!(driver.cell_area(Point::default()).w, side);
            assert!(seen(&driver) == before);
        }
    }
}

#[test]
fn a_scrolled_board_has_bars_a_map_and_longer_counters() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start_on(&arena, sized(&folder, 120, 80), display(420, 300));
    driver.send(Input::Wheel {
        by: Pos::new(700, 500),
        held: Held::default(),
    });
    for x in 46..60 {
        driver.click(Button::Right, x, 35);
    }
    driver.click(Button::Left, 50, 37);
    driver.wait(1_234_000);
    driver.picture().assert_golden("scrolled");
}
