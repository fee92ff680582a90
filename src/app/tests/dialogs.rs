//! Tests of dialogs, and of the answers that they wait for.

mod exports;

use super::*;
use crate::model::{Action, Event, Replay, Shape};
use crate::store::Entry;

/// Fills the history with games. Game `n` takes `n` seconds, and the odd ones are lost.
fn with_games(folder: &TempDir, count: u32) {
    let game = |n: u32| {
        let open =
            |ms, cell| Event::on_cell(ms, Action::Open, Point::new(cell, cell), Shape::Square);
        let events = vec![open(0, 1), open(1000 * n, if n % 2 == 1 { 0 } else { 2 })];
        Entry::of(&Replay {
            date_ms: Some(n.into()),
            ..Replay::new("*..\n...\n...".parse().unwrap(), events)
        })
    };
    history(folder)
        .import(&(1..=count).map(game).collect::<Vec<_>>(), false)
        .unwrap();
}

#[test]
fn an_answer_that_comes_late_opens_nothing() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.click(Button::Left, 0, 0);
    let layout = driver.layout();
    let stall = driver.stall();
    for cell in layout.grid().points().filter(|&cell| !layout.is_mine(cell)) {
        driver.click(Button::Left, cell.x, cell.y);
    }
    for key in [Key::Function(2), Key::Function(4), Key::Escape] {
        driver.press(key);
    }
    drop(stall);
    driver.settle();
    assert!(!driver.has_dialog() && games(&folder).len() == 1);
}

#[test]
fn the_name_is_asked_once_and_clear_of_the_field() {
    let ways = [
        (display(1280, 1024), false),
        (display(1280, 1024), true),
        (
            Desktop {
                places_windows: false,
                ..display(1280, 800)
            },
            false,
        ),
    ];
    for ((desktop, fullscreen), level) in ways
        .into_iter()
        .flat_map(|way| [(way, Level::Beginner), (way, Level::Expert)])
    {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start_on(
            &arena,
            Launch {
                fullscreen,
                cell: None,
                ..at_level(&folder, level)
            },
            desktop,
        );
        driver.finish(Outcome::Won, 5000);
        let Frame { game, others, .. } = driver.frame();
        let prompt = others.first().map_or_else(
            || game.layers[1].place.project(game.layers[1].tree.area),
            |surface| surface.area,
        );
        assert_eq!(prompt.overlap(driver.area_of("Field").unwrap()), None);
        driver.type_in("Al\n");
        assert!(driver.reads("5.00 s\nAl"));
        driver.press(Key::Function(2));
        driver.finish(Outcome::Won, 4000);
        assert!(!driver.has_dialog() && driver.reads("Best time: 4.00 s"));
    }
}

#[test]
fn history_puts_the_best_wins_first_and_is_as_it_was_after_a_replay() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    with_games(&folder, 60);
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.press(Key::Function(3));
    driver.click_on("Source");
    driver.type_in("i\n");
    driver.click_at(Button::Left, Pos::new(240, 40));
    assert!(driver.reads("Imported") && driver.reads("Game 2:") && !driver.reads("Lost"));
    for _ in 0..3 {
        driver.press(Key::PageDown);
    }
    assert!(driver.reads("Game 11:"), "{}", driver.text());
    let rows = |driver: &Driver| driver.text().split_once("History").unwrap().1.to_string();
    let before = rows(&driver);
    driver.press(Key::Enter);
    assert!(driver.reads("of 11.00 s") && !driver.has_dialog());
    driver.press(Key::Escape);
    driver.settle();
    assert_eq!(rows(&driver), before);
}

#[test]
fn history_says_when_it_is_waiting_and_when_it_cannot_be_read() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    std::fs::create_dir(folder.path().join("history.sqlite")).unwrap();
    let stall = driver.stall();
    driver.press(Key::Function(3));
    assert!(driver.text().contains("Reading..."));
    drop(stall);
    assert!(driver.reads("cannot be opened") && !driver.reads("No games"));
}

#[test]
fn a_touchpads_small_steps_add_up_in_a_list_and_a_larger_history_shows_more() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    with_games(&folder, 60);
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.press(Key::Function(3));
    driver.settle();
    for _ in 0..8 {
        driver.send(Input::Wheel {
            by: Pos::new(0, 4),
            held: Held::default(),
        });
    }
    assert!(!driver.reads(" 59.00") && driver.reads(" 58.00") && !driver.reads(" 30.00"));
    driver.send(Input::Resized(WindowId::Dialog(0), Size::new(600, 700)));
    assert!(driver.reads(" 30.00"));
}

#[test]
fn the_file_dialog_opens_a_board_and_imports_a_folder() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let files = folder.path().join("files");
    std::fs::create_dir(&files).unwrap();
    std::fs::write(files.join("board.txt"), "*..\n..*").unwrap();
    std::fs::write(files.join("bad.avf"), "?").unwrap();
    std::fs::write(
        files.join("game.rawvf"),
        "Width: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0.00 lc (5 5)\n0.10 lr (5 5)",
    )
    .unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gao");
    driver.settle();
    driver.type_in(&format!("{}\n", files.display()));
    assert!(driver.reads("bad.avf\nboard.txt\ngame.rawvf"));
    for key in [Key::Tab, Key::Down, Key::Enter] {
        driver.press(key);
    }
    driver.settle();
    assert_eq!(driver.spec(), Spec::new(3, 2, 2).unwrap());
    driver.menu("gri");
    driver.settle();
    driver.click_on("Whole Folder");
    assert!(driver.reads("1 game added") && driver.reads("bad.avf") && games(&folder).len() == 1);
}

/// Opens the file dialog, and enters a name without waiting for its folder to be read.
fn enter_file_name(driver: &mut Driver, name: &Path) {
    driver.menu("gao");
    driver.type_in(&format!("{}\n", name.display()));
    driver.settle();
}

#[test]
fn the_file_dialog_reaches_the_end_of_a_large_folder_and_remembers_it() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let files = folder.path().join("files");
    std::fs::create_dir(&files).unwrap();
    for number in 0..2000 {
        std::fs::write(files.join(format!("{number:04}.avf")), "").unwrap();
    }
    std::fs::write(files.join("a.txt"), "*...").unwrap();
    std::fs::write(files.join("Last.txt"), "*..\n..*").unwrap();
    std::fs::write(files.join("song.mp3"), "").unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    enter_file_name(&mut driver, &files);
    assert!(driver.reads("0000.avf\n0001.avf") && !driver.reads("1999.avf"));
    driver.press(Key::Tab);
    driver.press(Key::End);
    assert!(driver.reads("1999.avf\na.txt\nLast.txt") && !driver.reads("song.mp3"));
    driver.press(Key::Enter);
    driver.settle();
    assert_eq!(driver.spec(), Spec::new(3, 2, 2).unwrap());

    enter_file_name(&mut driver, Path::new("a.txt"));
    assert_eq!(driver.spec(), Spec::new(4, 1, 1).unwrap());
}

#[test]
fn the_file_dialog_says_in_plain_words_that_a_name_leads_nowhere() {
    let too_long = "x".repeat(300);
    for name in ["missing.avf", "board.txt/game.avf", &too_long] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("board.txt"), "*..").unwrap();
        let mut driver = Driver::start(&arena, launch(folder.path()));
        enter_file_name(&mut driver, &folder.path().join(name));
        assert!(
            driver.reads("There is no file or folder") && !driver.reads("os error"),
            "{}",
            driver.text()
        );
    }
}

#[test]
fn the_one_selected_game_is_the_one_that_is_replayed() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    with_games(&folder, 9);
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.press(Key::Function(3));
    driver.settle();
    let (list, place) = driver
        .nodes()
        .into_iter()
        .find(|(node, _)| matches!(node.role, crate::ui::Role::List(_)))
        .unwrap();
    let list = place.project(list.area);
    let third_row = Pos::new(list.x + 20, list.y + 56);
    let ctrl = Held {
        ctrl: true,
        ..Held::default()
    };
    for are_two_selected in [true, false] {
        driver.point_with(Pointer::Down(Button::Left), third_row, ctrl);
        driver.point_with(Pointer::Up(Button::Left), third_row, ctrl);
        assert_eq!(driver.reads("2 games selected"), are_two_selected);
    }
    driver.click_on("Replay");
    assert!(driver.reads("of 9.00 s"), "{}", driver.text());
}
