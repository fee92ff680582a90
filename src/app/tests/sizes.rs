//! Tests of the size of the cells, and of windows that are given a size.

use super::*;
use crate::model::Dealer;
use crate::theme::Theme;
use crate::ui::Ink;

const FULL_HD: Size = Size::new(1920, 1080);

fn start<'a>(
    arena: &'a Arena<'a>,
    folder: &TempDir,
    level: Level,
    cell: Option<i32>,
) -> Driver<'a> {
    let launch = Launch {
        cell,
        ..at_level(folder, level)
    };
    Driver::start_on(arena, launch, display(FULL_HD.w, FULL_HD.h))
}

fn zoom(driver: &mut Driver, key: char) {
    driver.press(Keystroke {
        ctrl: true,
        ..Key::Char(key).into()
    });
}

fn menu_scale(driver: &Driver) -> i32 {
    driver.node("Menu bar").unwrap().1.scale
}

fn shows_whole_board(driver: &Driver) -> bool {
    driver.field().area == driver.field().whole_board()
}

/// The light and dark corners in the picture tell where a cell is really drawn.
#[test]
fn a_click_on_any_pixel_marks_the_cell_that_is_drawn_there() {
    let mut dealer = Dealer::new(1);
    let folder = TempDir::new().unwrap();
    for side in (12..=41).chain([47, 49]) {
        let arena = Arena::new();
        // Most of these boards scroll, one way or both.
        let spec = Spec::new(5 + dealer.below(30), 3 + dealer.below(20), 1).unwrap();
        let launch = Launch {
            cell: Some(side),
            size: Some(BoardSize::Exactly(spec)),
            ..launch(folder.path())
        };
        let mut driver = Driver::start_on(&arena, launch, display(521, 601));
        driver.send(Input::Wheel {
            by: Pos::new(dealer.below(99) as i32, dealer.below(99) as i32),
            held: Held::default(),
        });
        let field = driver.field();
        assert_eq!(field.cell_side, side);

        // The second row and column always show whole.
        let area = field.cell_area(
            field
                .cell_at(field.area.corner() + Pos::new(side, side))
                .unwrap(),
        );
        let covered = driver.picture();
        let light = Ink::Light.rgb(Theme::Classic);
        let shadow = Ink::Shadow.rgb(Theme::Classic);
        let last = Pos::new(area.right() - 1, area.bottom() - 1);
        assert_eq!(covered.pixel(area.corner()), light, "{side}");
        assert_eq!(
            covered.pixel(area.corner() - Pos::new(1, 1)),
            shadow,
            "{side}"
        );
        assert_eq!(covered.pixel(last), shadow, "{side}");
        assert_eq!(covered.pixel(last + Pos::new(1, 1)), light, "{side}");

        let unmarked = driver.looks();
        for offset in -1..=side {
            let pixel = area.corner() + Pos::new(offset, offset);
            driver.click_at(Button::Right, pixel);
            let index = driver.looks().iter().position(|&look| look == Look::Flag);
            let flagged = field.visible_cells().nth(index.unwrap()).unwrap();
            assert!(
                field.cell_area(flagged).contains(pixel),
                "{pixel:?} at {side}"
            );
            driver.click_at(Button::Right, pixel);
            driver.click_at(Button::Right, pixel);
            assert_eq!(driver.looks(), unmarked);
        }
    }
}

#[test]
fn the_bevel_touches_the_cells_on_every_side() {
    let folder = TempDir::new().unwrap();
    for side in [12, 21, 33, 35, 49, 50] {
        let arena = Arena::new();
        let launch = Launch {
            cell: Some(side),
            ..on_board(folder.path(), "*../.../...")
        };
        let driver = Driver::start(&arena, launch);
        let picture = driver.picture();
        let cells = driver.field().area;
        let middle = cells.centre(Size::default());
        let depth = 3 * menu_scale(&driver);
        for distance in 1..=depth + 1 {
            let colour = |ink: Ink| {
                let ink = if distance <= depth { ink } else { Ink::Face };
                ink.rgb(Theme::Classic)
            };
            let ring = cells.inset(-distance);
            assert_eq!(
                picture.pixel(Pos::new(ring.x, middle.y)),
                colour(Ink::Shadow)
            );
            assert_eq!(
                picture.pixel(Pos::new(middle.x, ring.y)),
                colour(Ink::Shadow)
            );
            assert_eq!(
                picture.pixel(Pos::new(ring.right() - 1, middle.y)),
                colour(Ink::Light)
            );
            assert_eq!(
                picture.pixel(Pos::new(middle.x, ring.bottom() - 1)),
                colour(Ink::Light)
            );
        }
    }
}

#[test]
fn a_game_is_recorded_in_sixteenths_of_a_cell_at_any_size() {
    for side in [12, 16, 24, 28, 50] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let launch = Launch {
            cell: Some(side),
            ..on_board(folder.path(), ".*.")
        };
        let mut driver = Driver::start(&arena, launch);
        driver.finish(Outcome::Won, 1000);
        let replay = history(&folder).replay(games(&folder)[0].id).unwrap();
        let last = replay.events.last().unwrap();
        assert_eq!((replay.cell_pixels, last.x, last.y), (16, 40, 8), "{side}");
    }
}

#[test]
fn a_size_from_the_menu_or_a_zoom_is_remembered_and_holds_in_fullscreen() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = start(&arena, &folder, Level::Expert, None);
    driver.menu("gvz");
    driver.click_on("24 Pixels");
    assert_eq!(driver.field().cell_side, 24);
    zoom(&mut driver, '+');
    driver.quit();

    let mut driver = start(&arena, &folder, Level::Expert, None);
    assert_eq!(driver.field().cell_side, 26);
    driver.press(Key::Function(11));
    assert_eq!(driver.field().cell_side, 26);
    driver.menu("gvz");
    assert!(driver.node("26 Pixels").unwrap().0.state.on);
    driver.click_on("Automatic");
    assert_eq!(driver.field().cell_side, 54);
}

#[test]
fn a_chosen_size_shrinks_in_fullscreen_if_it_does_not_fit_but_a_zoom_there_scrolls() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = start(&arena, &folder, Level::Expert, Some(72));
    driver.press(Key::Function(11));
    assert_eq!(driver.field().cell_side, 54);
    zoom(&mut driver, '+');
    assert_eq!((driver.field().cell_side, menu_scale(&driver)), (56, 2));
    assert!(!shows_whole_board(&driver));
}

#[test]
fn maximised_on_full_hd_the_cells_are_large_and_the_menus_are_not() {
    for task_bar in [0, 32, 40, 48] {
        for (level, least_side) in [(Level::Expert, 50), (Level::Beginner, 100)] {
            let arena = Arena::new();
            let folder = TempDir::new().unwrap();
            let mut driver = start(&arena, &folder, level, None);
            driver.hold_window_at(Size::new(FULL_HD.w, FULL_HD.h - 37 - task_bar));
            let cells = driver.field().area;
            assert!(
                (cells.x - (FULL_HD.w - cells.right())).abs() <= 2,
                "{cells:?}"
            );
            for keys in ["", "h"] {
                driver.type_in(keys);
                assert!(driver.field().cell_side >= least_side);
                assert!(shows_whole_board(&driver));
                assert_eq!(menu_scale(&driver), 2);
            }
        }
    }
}

#[test]
fn the_whole_field_and_the_panel_show_inside_a_tile() {
    for screen in [Size::new(1366, 768), FULL_HD] {
        let tile = Size::new(screen.w / 2 - 4, screen.h - 42);
        for level in Level::ALL {
            for cell in [None, Some(24), Some(32)] {
                let arena = Arena::new();
                let folder = TempDir::new().unwrap();
                let launch = Launch {
                    cell,
                    ..at_level(&folder, level)
                };
                let mut driver = Driver::start_on(&arena, launch, display(screen.w, screen.h));
                driver.hold_window_at(tile);
                driver.type_in("h");
                let panel = driver.area_of("Side panel").unwrap();
                let case = format!("{level:?} at {cell:?} in {tile:?}");
                assert_eq!(driver.size(), tile, "{case}");
                assert!(shows_whole_board(&driver), "{case}");
                assert!(driver.field().area.right() < panel.x, "{case}");
                assert!(panel.right() < tile.w + menu_scale(&driver), "{case}");
            }
        }
    }
}

#[test]
fn fit_takes_as_many_cells_of_the_chosen_size_as_the_screen_holds() {
    for (side, columns, rows) in [(12, 158, 81), (24, 79, 40), (40, 46, 21)] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let launch = Launch {
            cell: Some(side),
            size: Some(BoardSize::FitScreen { mines: None }),
            ..launch(folder.path())
        };
        let driver = Driver::start_on(&arena, launch, display(FULL_HD.w, FULL_HD.h));
        assert_eq!((driver.grid().width, driver.grid().height), (columns, rows));
        assert!(shows_whole_board(&driver));
    }
}
