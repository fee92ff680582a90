//! Hexagons, triangles and boards that wrap: choosing them, their records, and every way to play on each tiling.

use super::*;
use crate::model::{BbbvRange, Boards, FirstClick, Grade, Shape, Tiling, View, bbbv};
use crate::store::import;
use crate::ui::widgets::mark::Mark;
use crate::words::names;
use std::ops::ControlFlow;

const HEXAGONS: Tiling = Tiling::new(Shape::Hexagon, false);
const WRAPPING_HEXAGONS: Tiling = Tiling::new(Shape::Hexagon, true);
const F2: Key = Key::Function(2);
const F5: Key = Key::Function(5);

fn on_spec(folder: &TempDir, spec: Spec) -> Launch {
    Launch {
        size: Some(BoardSize::Exactly(spec)),
        ..launch(folder.path())
    }
}

fn custom(width: usize, height: usize, mines: usize, tiling: Tiling) -> Spec {
    let spec = Spec::new(width, height, mines).unwrap();
    spec.with_tiling(tiling).unwrap()
}

/// A small board with so many mines that no first click wins it.
fn crowded(tiling: Tiling) -> Spec {
    custom(6, 6, 9, tiling)
}

fn click(driver: &mut Driver, button: Button, cell: Point) {
    driver.click(button, cell.x, cell.y);
    driver.settle();
}

fn look(driver: &Driver, cell: Point) -> Look {
    driver.look(cell.x, cell.y)
}

/// Every cell's look, in reading order.
fn board(driver: &Driver) -> Vec<Look> {
    driver
        .grid()
        .points()
        .map(|cell| look(driver, cell))
        .collect()
}

fn cells_marked(driver: &mut Driver, wanted: Mark) -> Vec<Point> {
    let marks = driver.marks().into_iter();
    marks
        .filter(|&(_, mark)| mark == wanted)
        .map(|(cell, _)| cell)
        .collect()
}

fn copied_text(driver: &mut Driver) -> String {
    match driver.take_effects().pop() {
        Some(Effect::Copy { text, .. }) => text,
        other => panic!("nothing was copied: {other:?}"),
    }
}

fn is_ticked(driver: &mut Driver, entry: &str) -> bool {
    driver.menu("gs");
    let (node, _) = driver.node(entry).unwrap();
    driver.press(Key::Escape);
    driver.press(Key::Escape);
    node.state.on
}

#[test]
fn the_menu_reaches_every_tiling_at_the_same_level_and_the_choice_is_kept() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gi");
    for (entry, shape, wraps, title) in [
        ("gsh", Shape::Hexagon, false, "Minesweeper - Hexagons"),
        (
            "gsw",
            Shape::Hexagon,
            true,
            "Minesweeper - Wrapping hexagons",
        ),
        ("gss", Shape::Square, true, "Minesweeper - Wrapping squares"),
        ("gsw", Shape::Square, false, "Minesweeper"),
        ("gst", Shape::Triangle, false, "Minesweeper - Triangles"),
        (
            "gsw",
            Shape::Triangle,
            true,
            "Minesweeper - Wrapping triangles",
        ),
    ] {
        driver.menu(entry);
        assert_eq!(
            driver.spec(),
            Level::Intermediate.spec_on(Tiling::new(shape, wraps))
        );
        assert_eq!(driver.title(), title);
        assert_eq!(is_ticked(&mut driver, "Wrap"), wraps);
    }
    driver.menu("gb");
    driver.quit();
    let driver = Driver::start(&arena, launch(folder.path()));
    assert_eq!(
        driver.spec(),
        Level::Beginner.spec_on(Tiling::new(Shape::Triangle, true))
    );
}

#[test]
fn a_size_that_cannot_wrap_leads_to_the_custom_dialog_with_the_reason() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, on_spec(&folder, custom(7, 5, 6, HEXAGONS)));
    driver.menu("gsw");
    assert!(driver.reads("Wrapping hexagons") && driver.reads("its height must be even"));
    driver.press(Key::Escape);
    assert_eq!(driver.spec(), custom(7, 5, 6, HEXAGONS));
    assert!(!is_ticked(&mut driver, "Wrap"));

    driver.menu("gsw");
    driver.type_in("6\n");
    assert_eq!(driver.spec(), custom(7, 6, 6, WRAPPING_HEXAGONS));

    // Only the width is wrong for triangles, so a refusal puts the focus there.
    driver.menu("gst");
    driver.type_in("\n8\n");
    let wrapping_triangles = custom(8, 6, 6, Tiling::new(Shape::Triangle, true));
    assert_eq!(driver.spec(), wrapping_triangles);
    driver.menu("gc");
    driver.click_on("Fit Screen");
    driver.click_on("OK");
    assert!(!driver.has_dialog(), "{}", driver.text());
    assert_eq!(driver.grid().tiling, wrapping_triangles.tiling());
}

#[test]
fn the_board_of_the_day_and_a_lesson_leave_the_chosen_shape_alone() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gsh");
    for detour in ["gdb", "cl\n"] {
        driver.menu(detour);
        assert_eq!(driver.grid().tiling, Tiling::CLASSIC);
        assert!(is_ticked(&mut driver, "Hexagons"));
        driver.press(F2);
        assert_eq!(driver.spec(), Level::Beginner.spec_on(HEXAGONS));
    }
}

#[test]
fn the_status_bar_and_the_menu_lead_to_each_shapes_lesson() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    for (choice, lesson) in [("gsh", "gslh"), ("gst", "gslt"), ("gsw", "gslw")] {
        driver.menu("gss");
        driver.menu(choice);
        let tiling = driver.grid().tiling;
        driver.click_on("Lesson");
        let title = driver.title();
        assert!(title.contains("Lesson"), "{title}");
        assert_eq!(driver.grid().tiling, tiling);
        driver.press(Key::Escape);
        driver.menu(lesson);
        assert_eq!(driver.title(), title);
    }
}

#[test]
fn each_tiling_has_its_own_records_and_the_dialogs_say_which() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.finish(Outcome::Won, 5000);
    driver.press(F2);
    driver.menu("grh");
    assert!(!driver.reads("All shapes"));
    driver.press(Key::Escape);

    driver.menu("gsh");
    driver.finish(Outcome::Won, 8000);
    assert!(driver.reads("Best Time!") && driver.reads("Hexagons"));
    driver.type_in("Ada\n");
    assert!(driver.reads("Fastest wins on hexagons") && driver.reads("Ada"));
    assert!(!driver.reads("5.00 s"));
    driver.press(Key::Escape);

    driver.press(F5);
    assert!(driver.reads("IOE") && !driver.reads("ZiNi") && !driver.reads("STNB"));
    driver.menu("grs");
    assert!(driver.reads("Beginner, hexagons, safe start") && !driver.reads("5.00"));
    driver.press(Key::Escape);

    driver.menu("grh");
    assert!(driver.reads("Beg. hexagons Won 8.00") && driver.reads("Beginner Won 5.00"));
    assert!(driver.reads("Beginner, hexagons, safe start"));
    driver.click_on("Shape");
    driver.press(Key::Down);
    driver.press(Key::Enter);
    assert!(!driver.reads("Beg. hexagons") && driver.reads("Beginner Won 5.00"));
    driver.press(Key::Escape);

    driver.menu("gsw");
    driver.menu("gt");
    assert!(driver.reads("Fastest wins on wrapping hexagons") && !driver.reads("Ada"));
    driver.press(Key::Escape);
    driver.menu("gsw");
    driver.menu("gss");
    assert!(driver.reads("ZiNi"));
}

#[test]
fn keys_flag_and_chord_the_cells_that_a_number_touches() {
    for tiling in Tiling::all() {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let spec = crowded(tiling);
        let mut driver = Driver::start(&arena, on_spec(&folder, spec));
        click(&mut driver, Button::Left, Point::new(3, 3));
        let layout = driver.layout();
        let is_a_number = |&cell: &Point| {
            !layout.is_mine(cell) && spec.neighbours(cell).any(|other| layout.is_mine(other))
        };
        let number = spec.points().find(is_a_number).unwrap();
        let press_on = |driver: &mut Driver, cell, letter| {
            driver.point(
                Pointer::Move,
                driver.cell_area(cell).centre(Size::default()),
            );
            driver.press(Key::Char(letter));
        };
        press_on(&mut driver, number, ' ');
        for cell in spec.neighbours(number).filter(|&cell| layout.is_mine(cell)) {
            press_on(&mut driver, cell, 'f');
        }
        press_on(&mut driver, number, 'd');
        for cell in spec.neighbours(number) {
            let mines = spec.neighbours(cell).filter(|&other| layout.is_mine(other));
            let expected = if layout.is_mine(cell) {
                Look::Flag
            } else {
                Look::Number(mines.count() as u8)
            };
            assert_eq!(look(&driver, cell), expected, "{cell} of {spec}");
        }
    }
}

#[test]
fn hints_and_odds_are_true_and_autoplay_wins_a_graded_board_within_its_limit_on_3bv() {
    let limit = BbbvRange::between("12", "40").unwrap();
    for tiling in Tiling::all() {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let spec = Level::Beginner.spec_on(tiling);
        let boards = Boards::NoGuess(Some(Grade::Medium));
        let launch = Launch {
            rules: Some(Rules::new(FirstClick::Opening, boards, Guesses::Luck)),
            bbbv: Some(limit),
            ..on_spec(&folder, spec)
        };
        let mut driver = Driver::start(&arena, launch);
        click(&mut driver, Button::Left, Point::new(0, 0));
        let layout = driver.layout();
        assert!(limit.contains(bbbv(&layout)), "{spec}");

        driver.type_in("o");
        let safe_cells = cells_marked(&mut driver, Mark::Safe);
        assert!(!safe_cells.is_empty(), "{spec}");
        assert!(
            !safe_cells.iter().any(|&cell| layout.is_mine(cell)),
            "{spec}"
        );
        driver.type_in("oh");
        driver.settle();
        while driver.area_of("More").is_some() {
            driver.type_in("h");
        }
        let hinted = cells_marked(&mut driver, Mark::Subject);
        assert!(safe_cells.contains(&hinted[0]), "{spec}");

        driver.type_in("w");
        for _ in 0..2 * spec.safe_cells() {
            if driver.outcome().is_none() {
                driver.wait(2000);
                driver.settle();
            }
        }
        assert_eq!(driver.outcome(), Some(Outcome::Won), "{spec}");
    }
}

#[test]
fn fair_guesses_forgive_a_forced_guess() {
    for tiling in Tiling::all() {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        // The first cell shows a number, which proves no other cell safe.
        let rows = format!("6x4x8 {tiling}/.*..../..*.*./*..*.*/..*.*.");
        let mut driver = Driver::start(&arena, under(Guesses::Fair, &folder, &rows));
        click(&mut driver, Button::Left, Point::new(0, 0));
        click(&mut driver, Button::Left, Point::new(1, 0));
        assert_eq!(driver.grid().tiling, tiling);
        assert!(
            driver.reads("Guess forgiven"),
            "{tiling}: {}",
            driver.text()
        );
    }
}

#[test]
fn a_game_is_resumed_reviewed_undone_and_raced() {
    for tiling in Tiling::all() {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut driver = Driver::start(&arena, on_spec(&folder, crowded(tiling)));
        click(&mut driver, Button::Left, Point::new(0, 0));
        let begun = board(&driver);
        driver.quit();
        let mut driver = Driver::start(&arena, launch(folder.path()));
        assert_eq!(
            (driver.spec(), board(&driver)),
            (crowded(tiling), begun.clone())
        );

        driver.finish(Outcome::Lost, 6000);
        let lost = board(&driver);
        driver.type_in("r");
        assert_eq!(cells_marked(&mut driver, Mark::Arrow).len(), 1, "{tiling}");
        driver.press(Key::End);
        assert_eq!(board(&driver), lost);
        assert!(tiling.is_classic() || driver.title().ends_with(&names::tiling(tiling)));
        driver.press(Key::Escape);

        driver.type_in("u");
        assert_eq!(board(&driver), begun);
        driver.finish(Outcome::Won, 1000);
        let won = board(&driver);
        driver.menu("csf");
        driver.settle();
        driver.click_on("Solution");
        driver.press(Key::End);
        assert_eq!(board(&driver), won);
        driver.press(Key::Escape);

        driver.menu("csr");
        driver.finish(Outcome::Won, 500);
        assert_eq!(board(&driver), won);
        assert!(driver.reads("s ahead"), "{}", driver.text());
    }
}

#[test]
fn a_board_is_passed_on_by_its_code_and_a_game_by_its_file_but_neither_by_a_link() {
    for tiling in Tiling::all().filter(|tiling| !tiling.is_classic()) {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let mut driver = Driver::start(&arena, on_spec(&folder, crowded(tiling)));
        driver.finish(Outcome::Won, 6000);
        let won = board(&driver);
        driver.menu("gal");
        assert!(driver.reads("A link can hold only squares") && driver.take_effects().is_empty());
        driver.press(Key::Escape);
        driver.menu("gac");
        let code = copied_text(&mut driver);
        driver.menu("grh");
        driver.settle();
        driver.click_on("Export");
        driver.settle();
        let exports = folder.path().join("exports");
        let file = std::fs::read_dir(&exports)
            .unwrap()
            .next()
            .unwrap()
            .unwrap()
            .path();

        let elsewhere = TempDir::new().unwrap();
        let go_on = |_, _| ControlFlow::Continue(());
        import(
            &history(&elsewhere),
            &[exports],
            true,
            |fault| panic!("{fault}"),
            go_on,
        )
        .unwrap();
        let imported = &games(&elsewhere)[0];
        assert_eq!((imported.spec, imported.time_ms), (crowded(tiling), 6000));

        let mut driver = Driver::start(&arena, launch(elsewhere.path()));
        driver.send(Input::Dropped(file));
        driver.settle();
        driver.press(Key::End);
        assert_eq!(
            (driver.grid().tiling, board(&driver)),
            (tiling, won.clone())
        );
        driver.send(Input::Pasted(code));
        driver.finish(Outcome::Won, 1000);
        assert_eq!((driver.grid().tiling, board(&driver)), (tiling, won));
    }
}

#[test]
fn the_analysis_board_takes_every_number_that_a_cell_can_show_and_no_higher() {
    for tiling in Tiling::all() {
        let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
        let spec = custom(8, 6, 14, tiling);
        let mut driver = Driver::start(&arena, on_spec(&folder, spec));
        driver.menu("cn");
        let cell = Point::new(3, 3);
        let highest = tiling.shape.neighbour_count() as u8;
        driver.point(
            Pointer::Move,
            driver.cell_area(cell).centre(Size::default()),
        );
        for (number, key) in (0..).zip("0123456789abc".chars()) {
            driver.press(Key::Char(key));
            assert_eq!(
                look(&driver, cell),
                Look::Number(highest.min(number)),
                "{spec}"
            );
        }
        assert_eq!(driver.area_of(&format!("Number {}", highest + 1)), None);
        driver.press(Key::Delete);
        driver.click_on(&format!("Number {highest}"));
        click(&mut driver, Button::Left, cell);
        let neighbours: Vec<Point> = spec.neighbours(cell).collect();
        assert_eq!(cells_marked(&mut driver, Mark::Mine), neighbours);

        let edited = board(&driver);
        driver.menu("ctc");
        let text = copied_text(&mut driver);
        assert_eq!(text.parse::<View>().unwrap().spec(), spec);
        driver.menu("cte");
        driver.send(Input::Pasted(text));
        driver.settle();
        assert_eq!(board(&driver), edited);

        driver.menu("cts");
        driver.type_in("8\n");
        driver.settle();
        assert_eq!(driver.spec(), custom(8, 8, 14, tiling));
        driver.menu("ctp");
        driver.settle();
        assert_eq!(look(&driver, cell), Look::Number(highest));
        driver.finish(Outcome::Won, 1000);
        assert_eq!(games(&folder)[0].spec, custom(8, 8, 14, tiling));
    }
}

#[test]
fn the_analysis_board_refuses_a_size_that_cannot_wrap() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, on_spec(&folder, crowded(WRAPPING_HEXAGONS)));
    driver.menu("cn");
    driver.menu("cts");
    driver.type_in("5\n");
    assert!(driver.reads("its height must be even"));
    assert_eq!(driver.spec(), crowded(WRAPPING_HEXAGONS));
}
