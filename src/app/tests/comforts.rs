//! Tests of the good start, the Rules dialog, the comforts, and the figures that run during play.

use super::*;
use crate::formats::{Format, write_replay};
use crate::model::{Figures, FirstClick, Guesses, Replay};
use crate::ui::Role;

/// On this board, every safe cell takes a click of its own.
const BOARD: &str = ".*..*..*..*.";

fn folder_with(settings: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("settings.toml"), settings).unwrap();
    folder
}

fn dimmed(driver: &Driver) -> Vec<Point> {
    for (node, _) in driver.nodes() {
        if let Role::Field(cells) = node.role {
            return cells.dimmed;
        }
    }
    panic!("the field does not show");
}

#[test]
fn the_good_start_takes_one_click_shows_its_rules_and_is_undone_by_another() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.click_on("Start here");
    driver.click_on("Play with These");
    driver.settle();
    assert_eq!(saved(&folder).rules(), Rules::NO_GUESS);
    assert!(saved(&folder).left_click_chords);
    assert_eq!(driver.title(), "Minesweeper - No guessing");

    driver.click_on("Change");
    driver.click_on("Back to Classic");
    driver.settle();
    assert_eq!(saved(&folder), Settings::default());
    assert_eq!(driver.title(), "Minesweeper");
}

#[test]
fn the_good_start_is_on_for_one_who_takes_the_lessons_first() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.click_on("Start here");
    driver.click_on("Lessons...");
    assert!(driver.reads("First steps"));
    driver.press(Key::Escape);
    driver.settle();
    assert!(saved(&folder).left_click_chords);
    assert_eq!(driver.title(), "Minesweeper - No guessing");
}

#[test]
fn rules_that_contradict_each_other_cannot_be_chosen() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gu");
    for name in ["Fair guesses", "Unprotected", "No guessing"] {
        driver.click_on(name);
    }
    let chosen: Vec<String> = driver
        .nodes()
        .into_iter()
        .filter(|(node, _)| node.role == Role::Radio && node.state.on)
        .map(|(node, _)| node.name.replace('&', ""))
        .collect();
    assert_eq!(chosen, ["No guessing", "Any logic"]);
    for name in ["Hard logic", "Luck decides", "Unprotected", "OK"] {
        driver.click_on(name);
    }
    driver.settle();
    assert_eq!(saved(&folder).rules(), Rules::plain(FirstClick::Any));
}

#[test]
fn the_arrows_choose_within_a_group_of_rules_and_tab_goes_to_the_next_group() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gu");
    for key in [Key::Up, Key::Left, Key::Tab, Key::Down, Key::Enter] {
        driver.press(key);
    }
    driver.settle();
    let rules = saved(&folder).rules();
    assert_eq!(rules.guesses, Guesses::Fair);
    assert_eq!(rules.first_click, FirstClick::Opening);
}

#[test]
fn stored_fair_guesses_on_no_guess_boards_show_and_are_kept() {
    let (arena, folder) = (
        Arena::new(),
        folder_with("no_guess = true\nguesses = \"fair\""),
    );
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.menu("gu");
    assert!(driver.reads("Fair guesses are on as well"));
    driver.click_on("OK");
    driver.settle();
    let rules = saved(&folder).rules();
    assert!(rules.is_no_guess());
    assert_eq!(rules.guesses, Guesses::Fair);
}

#[test]
fn flags_from_a_click_on_a_number_resume_and_export_and_rule_out_a_record() {
    let rows = "..*../*...*/.....";
    for button in [Button::Left, Button::Middle] {
        let (arena, folder) = (Arena::new(), folder_with("click_flags = true"));
        let mut driver = Driver::start(&arena, on_board(folder.path(), rows));
        driver.click(Button::Left, 1, 0);
        driver.click(button, 1, 0);
        assert!(!driver.looks().contains(&Look::Flag), "nothing is sure yet");
        for (x, y) in [(0, 0), (1, 1), (2, 1)] {
            driver.click(Button::Left, x, y);
        }
        driver.click(Button::Right, 2, 0);
        driver.click(Button::Right, 2, 0);
        assert_eq!(driver.look(2, 0), Look::Question);
        driver.click(button, 1, 0);
        assert_eq!([driver.look(2, 0), driver.look(0, 1)], [Look::Flag; 2]);
        assert!(driver.reads("no record"));
        let looks = driver.looks();
        driver.quit();

        std::fs::remove_file(folder.path().join("settings.toml")).unwrap();
        let mut driver = Driver::start(&arena, launch(folder.path()));
        assert_eq!(driver.looks(), looks);
        driver.finish(Outcome::Won, 1000);
        assert!(driver.title().contains("assisted"));
        let stored = history(&folder).replay(1).unwrap();
        for format in [Format::Evf, Format::Rawvf] {
            let read = Replay::from_bytes(&write_replay(&stored, format).unwrap(), format).unwrap();
            assert_eq!(Figures::of(&read), Figures::of(&stored));
            assert!(read.tags.helped);
        }
    }
}

#[test]
fn the_comforts_are_off_by_default_and_cost_no_record_until_flags_are_placed() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.click(Button::Left, 0, 0);
    driver.click(Button::Left, 0, 0);
    assert_eq!(driver.look(1, 0), Look::Covered);
    driver.click(Button::Right, 1, 0);
    assert_eq!(dimmed(&driver), []);

    let folder = folder_with("click_flags = true\ndim_finished = true");
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.click(Button::Left, 0, 0);
    driver.click(Button::Left, 2, 0);
    assert_eq!(dimmed(&driver), []);
    driver.click(Button::Right, 1, 0);
    assert_eq!(
        dimmed(&driver),
        [Point::new(0, 0)],
        "2,0 still has a cell to open"
    );
    for x in [0, 3, 5, 6, 8, 9, 11] {
        driver.click(Button::Left, x, 0);
    }
    assert_eq!(driver.title(), "Minesweeper - You win! 0.00 s");
}

#[test]
fn live_figures_keep_the_boards_3bv_secret_and_wake_the_game_only_while_they_show() {
    let (arena, folder) = (Arena::new(), folder_with("live_figures = true"));
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    for x in [0, 2, 3] {
        driver.click(Button::Left, x, 0);
    }
    driver.wait(1500);
    assert_eq!(driver.sleep_ms(), Some(501));
    driver.press(Key::Function(5));
    assert!(
        driver.reads("Time\n1.50\n3BV\n3/?\n3BV/s\n2.00"),
        "{}",
        driver.text()
    );
    assert!(driver.reads("Correctness\n-") && driver.reads("Path\n48"));
    assert_eq!(driver.sleep_ms(), Some(100));
}

#[test]
fn a_loss_restarts_only_under_the_chosen_share() {
    for (safe_cells, outcome) in [(&[0][..], None), (&[0, 2], Some(Outcome::Lost))] {
        let (arena, folder) = (Arena::new(), folder_with("restart_below = 25%"));
        let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
        for &x in safe_cells {
            driver.click(Button::Left, x, 0);
        }
        driver.wait(60_000);
        driver.click(Button::Left, 1, 0);
        assert_eq!(driver.outcome(), outcome);
    }
}

#[test]
fn speed_records_are_announced_only_to_those_who_ask() {
    for asks in [false, true] {
        let settings = format!("name = Ada\nspeed_records = {asks}");
        let (arena, folder) = (Arena::new(), folder_with(&settings));
        let mut driver = Driver::start(&arena, at_level(&folder, Level::Expert));
        driver.finish(Outcome::Won, 5000);
        assert!(driver.reads("Best time: 5.00 s"));
        assert_eq!(driver.reads("more records"), asks);
    }
}

#[test]
fn the_figures_best_goes_by_the_rules_of_the_game_that_shows() {
    let (arena, folder) = (Arena::new(), folder_with("name = Ada\nfigures = true"));
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.finish(Outcome::Won, 5000);
    driver.press(Key::Function(2));
    assert!(driver.reads("Time\n-\n5.00"), "{}", driver.text());
    driver.menu("gdb");
    assert!(!driver.reads("5.00"));
}

#[test]
fn what_the_coach_answers_comes_in_front_of_the_figures() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.finish(Outcome::Lost, 1000);
    driver.type_in("v");
    for key in [Key::Char('r'), Key::PageUp, Key::PageDown, Key::Char('h')] {
        driver.press(Key::Function(5));
        assert!(driver.reads("Throughput"));
        driver.press(key);
        assert!(!driver.reads("Throughput"), "{key:?}");
    }
}
