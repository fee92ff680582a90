//! Tests of the path from drills to a game, of the drills that are cut from games, and of the daily streak.

use super::*;
use crate::coach::course::{Course, Task};
use crate::coach::run::Run;
use crate::keys::Keystroke;
use crate::model::{Recipe, Tile, View};
use crate::solver::{Odds, Pattern};
use crate::store::progress;
use crate::training::{Drill, SET_SIZE};
use crate::ui::widgets::mark::Mark;

/// Clicks every cell that is sure to be safe, by what shows.
pub fn click_safe_cells(driver: &mut Driver) {
    driver.settle();
    let shown = driver.spec();
    let looks = driver.looks();
    let flags = looks.iter().filter(|&&look| look == Look::Flag).count();
    let spec = Spec::new(shown.width(), shown.height(), shown.mines() + flags).unwrap();
    let tiles = looks.iter().map(|&look| match look {
        Look::Number(number) => Tile::Open(number),
        _ => Tile::Covered,
    });
    let odds = Odds::of(&View::new(spec, tiles.collect())).unwrap();
    for cell in odds.safe() {
        driver.click(Button::Left, cell.x, cell.y);
    }
}

fn marked(driver: &mut Driver, wanted: Mark) -> Option<Point> {
    let marks = driver.marks();
    let (cell, _) = marks.into_iter().find(|&(_, mark)| mark == wanted)?;
    Some(cell)
}

pub fn win_from_boxed_cell(driver: &mut Driver) {
    let start = marked(driver, Mark::Subject).unwrap();
    driver.click(Button::Left, start.x, start.y);
    for _ in 0..driver.grid().cells() {
        if driver.outcome().is_none() {
            click_safe_cells(driver);
        }
    }
    assert_eq!(driver.outcome(), Some(Outcome::Won));
}

/// Plays a set of drills, of which the first `missed` are failed by asking for a hint.
fn play_set(driver: &mut Driver, missed: usize) {
    for place in 1..=SET_SIZE {
        assert!(driver.reads(&format!("drill {place} of 10")));
        let is_missed = place <= missed;
        if is_missed {
            driver.type_in("h");
        }
        click_safe_cells(driver);
        let has_sunglasses = driver.outcome() == Some(Outcome::Won);
        assert_eq!(has_sunglasses, !is_missed);
        assert_eq!(
            driver.text().lines().filter(|&line| line == "Next").count(),
            1
        );
        driver.settle();
        driver.type_in("\n");
    }
}

#[test]
fn a_passed_set_leads_to_a_game_and_its_win_to_mastery() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    for id in ["opening", "numbers"] {
        progress::lessons::finish(&history(&folder), id, 0).unwrap();
    }
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("cg");
    assert!(driver.reads("Mastered: 1 of 12") && driver.reads("Practise lesson 2"));
    driver.type_in("\n");
    play_set(&mut driver, 4);
    assert!(driver.reads("You solved 6 of 10") && driver.reads("It takes 7 to pass"));
    assert_eq!(progress::lessons::done(&history(&folder)).unwrap().len(), 2);
    driver.type_in("\n");
    play_set(&mut driver, 3);
    assert!(driver.reads("you have passed"));
    driver.type_in("\n");
    assert!(driver.reads("you will need lesson 2") && !driver.reads("sets no record"));
    win_from_boxed_cell(&mut driver);
    assert!(driver.reads("You won!") && !driver.reads("sets no record"));
    driver.type_in("\n");
    assert!(driver.reads("Mastered: 2 of 12") && driver.reads("Take lesson 3"));
}

/// Loses a game by a click that could have been avoided.
fn after_a_mistake<'a>(arena: &'a Arena<'a>, folder: &TempDir) -> Driver<'a> {
    let mut driver = Driver::start(arena, on_board(folder.path(), ".*...*.*"));
    for x in [0, 2, 5] {
        driver.wait(1500);
        driver.click(Button::Left, x, 0);
    }
    driver.settle();
    driver
}

#[test]
fn a_mistake_shows_its_move_proves_the_better_one_and_links_to_its_lesson() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_mistake(&arena, &folder);
    driver.menu("cm");
    driver.settle();
    driver.type_in("\n");
    // The drill may be mirrored.
    assert!(matches!(marked(&mut driver, Mark::Arrow).unwrap().x, 2 | 5));
    click_safe_cells(&mut driver);
    assert!(driver.reads("a 50% chance") && driver.reads("sure to be safe"));
    driver.click_on("More");
    assert!(marked(&mut driver, Mark::Named).is_some());
    driver.click_on("Lesson 2");
    assert!(driver.title().contains("Lesson 2"));
}

#[test]
fn backspace_turns_back_the_pages_of_a_hint_and_of_a_review() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*...*.*"));
    let turn_on_and_back = |driver: &mut Driver| {
        driver.settle();
        let first_page = driver.text();
        driver.type_in("h");
        assert_ne!(driver.text(), first_page);
        driver.press(Key::Backspace);
        assert_eq!(driver.text(), first_page);
    };
    for x in [0, 2] {
        driver.click(Button::Left, x, 0);
    }
    driver.type_in("hh");
    turn_on_and_back(&mut driver);
    driver.click(Button::Left, 5, 0);
    driver.settle();
    driver.click_on("Review");
    turn_on_and_back(&mut driver);
}

#[test]
fn the_keyboard_reaches_both_tabs_of_habits() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("csh");
    for shows_patterns in [true, false] {
        driver.press(Keystroke {
            ctrl: true,
            ..Key::Tab.into()
        });
        assert_eq!(driver.reads("Drill These Moves"), shows_patterns);
    }
}

#[test]
fn a_speed_drill_is_timed_against_its_move_but_not_behind_a_dialog() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let pattern = Pattern::OneOne;
    let task = Task {
        run: Run::new(Course::Stalls {
            pattern,
            level: None,
            tiling: crate::model::Tiling::CLASSIC,
            done: 1,
        }),
        drill: Drill::dealt_where(pattern, 1, |drill| drill.puzzle.answers().len() == 1),
        mistake: None,
        stall: Some((1, 3000)),
    };
    let first = Some(Start::Drill(Box::new(task)));
    let mut driver = Driver::start(
        &arena,
        Launch {
            first,
            ..launch(folder.path())
        },
    );
    driver.wait(1200);
    driver.menu("cg");
    driver.wait(9000);
    driver.press(Key::Escape);
    assert_eq!(driver.timer(), 1);
    click_safe_cells(&mut driver);
    assert!(driver.reads("took you 1.20 s now") && driver.reads("1.80 s faster"));
}

#[test]
fn thinking_before_another_answer_counts_in_a_speed_drill() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let other_answer = |drill: &Drill| {
        let is_key_move = |cell| {
            drill
                .proof
                .last()
                .settled()
                .any(|(settled, _)| settled == cell)
        };
        let mut answers = drill.puzzle.answers().to_vec();
        answers.retain(|&cell| !is_key_move(cell));
        answers.pop()
    };
    let pattern = Pattern::OneOne;
    let drill = Drill::dealt_where(pattern, 1, |drill| other_answer(drill).is_some());
    let first_answer = other_answer(&drill).unwrap();
    let answers = drill.puzzle.answers().to_vec();
    let task = Task {
        run: Run::new(Course::Stalls {
            pattern,
            level: None,
            tiling: crate::model::Tiling::CLASSIC,
            done: 1,
        }),
        drill,
        mistake: None,
        stall: Some((1, 3000)),
    };
    let first = Some(Start::Drill(Box::new(task)));
    let mut driver = Driver::start(
        &arena,
        Launch {
            first,
            ..launch(folder.path())
        },
    );
    driver.wait(4000);
    driver.click(Button::Left, first_answer.x, first_answer.y);
    driver.wait(100);
    for cell in answers {
        if cell != first_answer {
            driver.click(Button::Left, cell.x, cell.y);
        }
    }
    assert!(driver.reads("took you 4.10 s now") && driver.reads("no faster"));
}

#[test]
fn my_mistakes_says_when_its_filters_hide_what_is_waiting() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_mistake(&arena, &folder);
    driver.menu("cm");
    assert!(!driver.reads("hide"));
    // This chooses other people's games.
    driver.menu("g");
    driver.press(Key::Down);
    assert!(driver.reads("hide 1 waiting mistake") && !driver.reads("No mistake is waiting"));
}

#[test]
fn a_win_shows_the_streak_only_on_the_board_of_today() {
    for days_ago in [0, 3] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let recipe = Recipe::of_the_day(Level::Beginner, crate::date::today() - days_ago);
        let first = Some(Start::Game(Origin::Shared(recipe)));
        let mut driver = Driver::start(
            &arena,
            Launch {
                first,
                ..launch(folder.path())
            },
        );
        win_from_boxed_cell(&mut driver);
        assert_eq!(driver.reads("Streak: 1 day"), days_ago == 0);
    }
}
