//! Tests of the questions that a player can put to Statistics and History.

use super::*;
use crate::model::{Action, DAY_MS, Event, Replay, Shape};
use crate::store::Entry;
use crate::ui::Role;

/// Each of the three safe cells is one of this board's 3BV.
const ROW: &str = ".*.*.*";
const TIMES_CHART: &str = "Time of each win, and average of 12";

/// Makes a game that opens these columns of the row, and that ends after `time_ms`. Day 0 is 1970-01-01.
fn game(day: i64, time_ms: u32, columns: &[usize]) -> Replay {
    let open = |x| {
        let ms = if x == 0 { 0 } else { time_ms };
        Event::on_cell(ms, Action::Open, Point::new(x, 0), Shape::Square)
    };
    Replay {
        date_ms: Some(day * DAY_MS),
        is_zoneless: true,
        ..Replay::new(
            ROW.parse().unwrap(),
            columns.iter().copied().map(open).collect(),
        )
    }
}

/// Stores wins of 30, 10 and 20 s on the first three days of 1970, and then a loss on a proved mine.
fn folder_with_games() -> TempDir {
    let folder = TempDir::new().unwrap();
    let games = [
        game(0, 30_000, &[0, 2, 4]),
        game(1, 10_000, &[0, 2, 4]),
        game(2, 20_000, &[0, 2, 4]),
        game(3, 7000, &[0, 1]),
    ];
    for game in games {
        history(&folder)
            .add_played(&Entry::of(&game), &mut None)
            .unwrap();
    }
    folder
}

fn open_statistics<'a>(arena: &'a Arena<'a>, folder: &TempDir) -> Driver<'a> {
    let mut driver = Driver::start(arena, on_board(folder.path(), ROW));
    driver.press(Key::Function(4));
    driver.settle();
    driver
}

fn chart_area(driver: &Driver) -> Rect {
    let (chart, place) = driver
        .nodes()
        .into_iter()
        .find(|(node, _)| matches!(node.role, Role::Chart(_)))
        .unwrap();
    place.project(chart.area)
}

#[test]
fn pointing_at_a_win_reads_it_out_and_a_click_opens_it_and_escape_comes_back() {
    let arena = Arena::new();
    let folder = folder_with_games();
    let mut driver = open_statistics(&arena, &folder);
    assert!(driver.reads("Point at the chart") && driver.reads(TIMES_CHART));
    let chart = chart_area(&driver);
    let right_edge = Pos::new(chart.right() - 3, chart.y + chart.h / 2);
    driver.point(Pointer::Move, right_edge);
    assert!(
        driver.reads("1970-01-03 00:00: won in 20.00 s"),
        "{}",
        driver.text()
    );
    assert!(driver.reads("ranks 2 of 3 by time"));

    driver.click_at(Button::Left, right_edge);
    assert!(driver.reads("of 20.00 s") && !driver.has_dialog());
    driver.press(Key::Escape);
    assert!(driver.reads("won in 20.00 s"));
    driver.press(Key::Left);
    assert!(driver.reads("won in 10.00 s") && driver.reads("ranks 1 of 3"));
}

#[test]
fn the_keyboard_reads_a_chart_and_opens_its_games() {
    let arena = Arena::new();
    let folder = folder_with_games();
    let mut driver = open_statistics(&arena, &folder);
    for _ in 0..3 {
        driver.press(Key::Tab);
    }
    let steps = [
        (Key::Left, "20.00"),
        (Key::Right, "20.00"),
        (Key::Home, "30.00"),
        (Key::Down, "10.00"),
        (Key::Up, "30.00"),
    ];
    for (key, seconds) in steps {
        driver.press(key);
        assert!(driver.reads(&format!("won in {seconds} s")), "{key:?}");
    }
    driver.press(Key::Enter);
    assert!(driver.reads("of 30.00 s") && !driver.has_dialog());
}

#[test]
fn a_bar_of_losses_opens_its_latest_loss_and_an_empty_one_opens_nothing() {
    let arena = Arena::new();
    let folder = folder_with_games();
    let mut driver = open_statistics(&arena, &folder);
    driver.click_on("Chart");
    driver.type_in("w\n");
    driver.settle();
    for key in [Key::Tab, Key::End, Key::Enter] {
        driver.press(key);
    }
    assert!(driver.reads("Bad luck: 0 of 1 loss") && driver.has_dialog());
    driver.press(Key::Home);
    driver.press(Key::Enter);
    assert!(driver.reads("of 7.00 s") && !driver.has_dialog());
}

#[test]
fn the_table_of_best_times_opens_the_best_win() {
    let arena = Arena::new();
    let folder = folder_with_games();
    let mut driver = open_statistics(&arena, &folder);
    driver.click_on("Chart");
    driver.type_in("t\n");
    assert!(
        driver.reads("You won 3 games on boards with 3BV 3."),
        "{}",
        driver.text()
    );
    assert!(driver.reads("Your best took 10.00 s (1970-01-02)."));
    driver.press(Key::Tab);
    driver.press(Key::Enter);
    assert!(driver.reads("of 10.00 s") && !driver.has_dialog());
}

#[test]
fn typed_dates_narrow_the_statistics_and_a_bad_date_says_why_it_does_not() {
    let arena = Arena::new();
    let folder = folder_with_games();
    let mut driver = open_statistics(&arena, &folder);
    driver.click_on("Date");
    driver.type_in("f\n");
    assert!(driver.reads("Played\n0\n"), "{}", driver.text());
    driver.press(Key::Tab);
    driver.type_in("1970-01-03");
    assert!(driver.reads("Played\n2\n") && driver.reads("Best in these dates"));
    assert!(driver.reads("20.00") && !driver.reads("10.00"));
    driver.type_in("3");
    assert!(driver.reads("The calendar has no such day.") && driver.reads("Played\n2\n"));
}

#[test]
fn history_shows_how_far_each_game_got_and_sorts_by_it() {
    let arena = Arena::new();
    let folder = folder_with_games();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.press(Key::Function(3));
    driver.click_on("Columns");
    driver.press(Key::Down);
    driver.press(Key::Enter);
    for words in ["33%", "21.00", "Avoidable mine"] {
        assert!(driver.reads(words), "{}", driver.text());
    }
    // Ctrl+A leads to the table. There the last column but one is the estimated time.
    driver.press(Keystroke {
        ctrl: true,
        ..Key::Char('a').into()
    });
    driver.press(Key::Left);
    driver.press(Key::Left);
    assert!(driver.reads("Game 2:"), "{}", driver.text());
}

#[test]
fn the_side_panel_ranks_a_win_once_there_is_another() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "name = \"Ann\"").unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.type_in("h");
    driver.press(Key::Function(2));
    driver.finish(Outcome::Won, 5000);
    assert!(!driver.reads("ranks"));
    driver.press(Key::Function(2));
    driver.finish(Outcome::Won, 9000);
    assert!(driver.reads("Among your 2 wins"), "{}", driver.text());
    assert!(driver.reads("ranks 2 by time"));
}

#[test]
fn today_does_not_deny_an_assisted_game() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Beginner));
    driver.click(Button::Left, 0, 0);
    driver.type_in("h");
    driver.finish(Outcome::Won, 5000);
    driver.press(Key::Function(4));
    assert!(driver.reads("1 won of 1") && driver.reads("Today: no unassisted games yet"));
}
