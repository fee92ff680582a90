//! Tests of fair and strict guesses, of grades, and of limits on 3BV.

use super::*;
use crate::formats::{Format, write_replay};
use crate::model::{Figures, Grade, Replay, bbbv};
use crate::ui::widgets::mark::Mark;

/// On this board, once 0,0 is open, no cell is safe, and 1,0 is a mine.
const FORCED: &str = ".*..../.....*/......";
/// On this board, once 0,0 is open, the count of mines shows that all but its neighbours are safe.
const NEEDLESS: &str = ".*..../......";

#[test]
fn a_forgiven_game_says_so_and_resumes_and_exports_like_any_other() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, under(Guesses::Fair, &folder, FORCED));
    driver.click(Button::Left, 0, 0);
    driver.click(Button::Left, 1, 0);
    assert!(driver.reads("Guess forgiven") && driver.look(0, 0) == Look::Number(1));
    let looks = driver.looks();
    driver.quit();

    let mut driver = Driver::start(&arena, launch(folder.path()));
    assert_eq!(driver.looks(), looks);
    driver.finish(Outcome::Won, 1000);
    let stored = history(&folder).replay(1).unwrap();
    assert_eq!(
        (
            stored.rules.guesses,
            stored.redraws.len(),
            stored.layout.spec().mines()
        ),
        (Guesses::Fair, 1, 2)
    );
    for format in [Format::Evf, Format::Rawvf] {
        let read = Replay::from_bytes(&write_replay(&stored, format).unwrap(), format).unwrap();
        assert_eq!(
            (Figures::of(&read).outcome, read.rules.guesses),
            (Some(Outcome::Won), Guesses::Fair)
        );
        assert!(!read.tags.is_assisted());
    }
}

#[test]
fn clicks_wait_in_order_while_a_guess_is_judged() {
    let play = |is_slow: bool| {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(&arena, under(Guesses::Strict, &folder, FORCED));
        let stall = if is_slow { Some(driver.stall()) } else { None };
        for (button, x, y) in [
            (Button::Left, 0, 0),
            (Button::Left, 1, 0),
            (Button::Right, 5, 2),
            (Button::Left, 5, 2),
        ] {
            driver.click(button, x, y);
            driver.wait(100);
            if !is_slow {
                driver.settle();
            }
        }
        drop(stall);
        driver.press(Key::Function(2));
        driver.settle();
        history(&folder)
            .replay(1)
            .map(|game| (game.layout, game.events))
            .unwrap()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn a_needless_guess_loses_under_strict_and_the_safe_cell_shows() {
    for (guesses, outcome) in [
        (Guesses::Fair, None),
        (Guesses::Strict, Some(Outcome::Lost)),
    ] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(&arena, under(guesses, &folder, NEEDLESS));
        driver.click(Button::Left, 0, 0);
        driver.click(Button::Left, 0, 1);
        driver.settle();
        assert_eq!(driver.outcome(), outcome);
        assert_eq!(
            driver.marks().contains(&(Point::new(2, 1), Mark::Safe)),
            outcome.is_some()
        );
        if outcome.is_some() {
            driver.press(Key::Char('u'));
            assert_eq!((driver.outcome(), driver.opened()), (None, 1));
        }
    }
}

#[test]
fn the_dialogs_choose_the_rules_and_each_has_its_own_records() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("guf\n");
    assert!(driver.reads("Forced guesses are safe."));
    driver.menu("gune\n");
    driver.menu("css");
    driver.click_on("Beginner, least 3BV");
    driver.type_in("24\t23\n");
    assert!(driver.reads("above the most"));
    driver.type_in("22\n");
    driver.finish(Outcome::Won, 1000);
    let game = history(&folder).replay(1).unwrap();
    let settings = saved(&folder);
    assert!((22..=23).contains(&bbbv(&game.layout)) && game.rules == settings.rules());
    assert_eq!(
        (game.rules.grade(), game.rules.guesses),
        (Some(Grade::Easy), Guesses::Luck)
    );
    let has_a_record = |rules| {
        history(&folder)
            .best_time(game.layout.spec(), rules)
            .unwrap()
            .is_some()
    };
    assert!(
        has_a_record(game.rules)
            && !has_a_record(Rules {
                guesses: Guesses::Fair,
                ..game.rules
            })
    );
}

#[test]
fn a_review_and_its_aids_say_that_the_rules_made_a_forced_guess_safe() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, under(Guesses::Fair, &folder, "*......./.......*"));
    for (x, y) in [(4, 0), (0, 0), (7, 1)] {
        driver.click(Button::Left, x, y);
        driver.settle();
    }
    driver.press(Key::Char('r'));
    assert!(driver.reads("Each guess was forced, so the rules made it safe."));
    driver.press(Key::PageUp);
    assert!(driver.reads("So the rules made it safe.") && !driver.reads("%"));
    driver.press(Key::Char('h'));
    assert!(driver.reads("The rules make a forced guess safe.") && !driver.reads("%"));
    driver.press(Key::Char('o'));
    assert!(driver.reads("by the numbers alone"));
}
