//! Tests of lessons and drills, and of what the coach says to a newcomer.

use super::*;
use crate::model::{Recipe, Tile, View};
use crate::solver::Odds;
use crate::ui::widgets::mark::Mark;

/// The cells that are sure to be safe, by what shows.
fn safe_cells(driver: &mut Driver) -> Vec<Point> {
    driver.settle();
    let spec = driver.spec();
    let looks = driver.looks();
    let flags = looks.iter().filter(|&&look| look == Look::Flag).count();
    let tile = |look: &Look| {
        if let Look::Number(number) = *look {
            Tile::Open(number)
        } else {
            Tile::Covered
        }
    };
    let spec = Spec::new(spec.width(), spec.height(), spec.mines() + flags).unwrap();
    Odds::of(&View::new(spec, looks.iter().map(tile).collect()))
        .unwrap()
        .safe()
        .collect()
}

fn open_all(driver: &mut Driver) {
    for cell in safe_cells(driver) {
        driver.click(Button::Left, cell.x, cell.y);
    }
}

fn marked(driver: &mut Driver, mark: Mark) -> Vec<Point> {
    driver
        .marks()
        .into_iter()
        .filter(|&(_, found)| found == mark)
        .map(|(cell, _)| cell)
        .collect()
}

#[test]
fn a_hint_tells_where_to_look_then_why_then_the_cell_and_warns_only_the_first_time() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let first = Some(Start::Game(Origin::Shared(Recipe::of_the_day(
        Level::Beginner,
        20_812,
    ))));
    let mut driver = Driver::start(
        &arena,
        Launch {
            first,
            ..launch(folder.path())
        },
    );
    assert_eq!(driver.title(), "Minesweeper - Board of the Day, 2026-12-25");
    let start = marked(&mut driver, Mark::Subject)[0];
    driver.click(Button::Left, start.x, start.y);
    driver.settle();
    driver.type_in("h");
    assert!(
        driver.reads("Where to look")
            && driver.reads("with a hint is assisted")
            && driver.marks().len() == 1
    );
    driver.type_in("h");
    assert!(
        driver.reads("The circled 1 needs 1 mine") && marked(&mut driver, Mark::Mine).len() == 1
    );
    driver.type_in("h");
    assert!(
        driver.reads("already touches 1 known mine")
            && marked(&mut driver, Mark::Subject).is_empty()
    );
    driver.click_on("More");
    assert!(driver.reads("So the boxed cell is safe") && driver.reads("Flag the mines"));
    assert!(safe_cells(&mut driver).contains(&marked(&mut driver, Mark::Subject)[0]));
    driver.type_in("hh");
    assert!(driver.reads("Where to look") && !driver.reads("assisted"));
}

#[test]
fn the_first_launch_invites_to_the_lessons_and_one_that_is_done_is_remembered() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    assert!(!driver.has_dialog());
    driver.menu("cl\n");
    driver.type_in("\n\n\n");
    driver.click(Button::Left, 3, 3);
    driver.type_in("\n\n\n\n\n\n");
    driver.click(Button::Left, 6, 6);
    assert!(driver.reads("That is a mine") && driver.outcome().is_none());
    driver.click_on("More");
    assert!(marked(&mut driver, Mark::Mine).contains(&Point::new(6, 6)));
    open_all(&mut driver);
    driver.type_in("\n");
    open_all(&mut driver);
    driver.settle();
    driver.quit();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    assert!(!driver.reads("New to this?") && games(&folder).is_empty());
    driver.menu("cl");
    assert!(driver.reads("how a game is won Yes"));
    driver.type_in("\n");
    assert!(driver.title().contains("Lesson 2: Numbers"));
}

#[test]
fn only_the_first_try_at_a_drill_counts_and_the_game_waits_behind() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(
        &arena,
        Launch {
            seed: Some(1),
            ..at_level(&folder, Level::Expert)
        },
    );
    driver.click(Button::Left, 0, 0);
    let game = driver.looks();
    driver.menu("ci\n");
    open_all(&mut driver);
    assert!(driver.reads("Solved in") && driver.reads("Your rating: ") && driver.reads("(+"));
    driver.type_in("\nh");
    open_all(&mut driver);
    assert!(driver.reads("Not on the first try") && driver.reads("(-"));
    driver.menu("ci");
    assert!(driver.reads("Mixed 2 50%"));
    for _ in 0..2 {
        driver.press(Key::Escape);
    }
    assert_eq!(driver.looks(), game);
}

#[test]
fn the_figures_of_a_drill_start_with_no_clicks() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("ci\n");
    driver.settle();
    driver.click_on("Figures");
    let clicks = |driver: &mut Driver| -> Vec<String> {
        let text = driver.text();
        let from_left = text.lines().skip_while(|line| !line.starts_with("Left"));
        from_left
            .skip(1)
            .step_by(2)
            .take(3)
            .map(String::from)
            .collect()
    };
    assert_eq!(clicks(&mut driver), ["0", "0", "0"]);
    let cell = safe_cells(&mut driver)[0];
    driver.click(Button::Left, cell.x, cell.y);
    assert_eq!(clicks(&mut driver), ["1", "0", "0"]);
}

/// Plays a game that is lost on a guess, while another cell was sure to be safe.
fn after_a_needless_guess<'a>(arena: &'a Arena<'a>, folder: &TempDir) -> Driver<'a> {
    let mut driver = Driver::start(arena, on_board(folder.path(), ".*...*.*"));
    for x in [0, 2, 5] {
        // A quicker guess so early in a game would be a blind click.
        driver.wait(1500);
        driver.click(Button::Left, x, 0);
    }
    driver.settle();
    driver
}

#[test]
fn a_review_asks_for_the_better_move_before_it_tells() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_needless_guess(&arena, &folder);
    driver.type_in("r");
    assert!(driver.reads("Find the better move") && marked(&mut driver, Mark::Safe).is_empty());
    driver.click(Button::Left, 1, 0);
    assert!(driver.reads("No: that one is a mine"));
    driver.click(Button::Left, 3, 0);
    assert!(driver.reads("You have it!"));
}

#[test]
fn a_review_still_takes_the_better_move_during_the_proof() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_needless_guess(&arena, &folder);
    driver.type_in("r");
    assert!(driver.reads("Find the better move"));
    driver.click_on("More");
    assert!(driver.reads("circled"));
    driver.click(Button::Left, 3, 0);
    assert!(driver.reads("You have it!"));
}

#[test]
fn a_mistake_becomes_a_drill_and_says_when_it_will_come_back() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_needless_guess(&arena, &folder);
    driver.menu("cm");
    assert!(driver.reads("New\n1"));
    driver.type_in("\n");
    assert!(driver.reads("from your game 1"));
    driver.type_in("h");
    open_all(&mut driver);
    assert!(driver.reads("It will come back in 10 minutes."));
    driver.type_in("\n");
    assert!(driver.reads("No position of this kind is waiting"));
}

#[test]
fn each_further_undo_goes_back_a_move_as_far_as_the_first_click() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_needless_guess(&arena, &folder);
    let opened = [(); 3].map(|()| {
        driver.type_in("u");
        driver.opened()
    });
    assert_eq!(opened, [2, 1, 1]);
}

#[test]
fn the_cures_for_bad_luck_are_mentioned_once() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), "......*./........"));
    for is_first in [true, false] {
        for x in [0, 6] {
            driver.click(Button::Left, x, 0);
        }
        assert!(driver.reads("Bad luck") && driver.reads("There is a cure") == is_first);
        if is_first {
            driver.click_on("There is a cure");
            assert!(driver.reads("No guessing") && driver.reads("Fair guesses"));
            driver.press(Key::Escape);
        }
        driver.type_in("b");
    }
}

#[test]
fn the_solvers_loss_is_not_the_players() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    // The solver loses about one game in five, and needs at most one move for each of the 64 cells.
    for _game in 0..100 {
        driver.press(Key::Function(2));
        driver.type_in("hw");
        for _move in 0..64 {
            if driver.outcome().is_some() {
                break;
            }
            driver.settle();
            driver.wait(2000);
        }
        if driver.outcome() == Some(Outcome::Lost) {
            break;
        }
    }
    assert!(driver.reads("The solver lost"));
    let figures = history(&folder)
        .statistics(Level::Beginner.spec(), Rules::default(), &Filter::default())
        .unwrap();
    assert!(figures.games.is_empty() && figures.assisted == figures.assisted_won + 1);
}

#[test]
fn a_won_board_of_the_day_has_its_tick_and_starts_a_streak() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gdb");
    let start = marked(&mut driver, Mark::Subject)[0];
    driver.click(Button::Left, start.x, start.y);
    driver.settle();
    driver.finish(Outcome::Won, 1000);
    driver.menu("gdc");
    assert!(driver.reads("Streak: 1 day.") && driver.node("Won").is_some());
}

#[test]
fn help_explains_every_figure_that_the_side_panel_shows() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.press(Key::Function(5));
    let panel = driver.text();
    driver.press(Key::Function(1));
    driver.click_on("Terms");
    let help = driver
        .text()
        .split_once("Minesweeper Help")
        .unwrap()
        .1
        .to_string();
    let figures: Vec<&str> = panel
        .lines()
        .skip_while(|&line| line != "3BV")
        .step_by(2)
        .take_while(|&line| line != "Coach")
        .collect();
    assert!(figures.len() > 10);
    for name in figures {
        assert!(help.contains(name), "{name}");
    }
}
