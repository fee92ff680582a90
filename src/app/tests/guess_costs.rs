//! Tests that a review says what a guess cost.

use super::*;
use std::time::{Duration, Instant};

/// Loses a game by opening these cells of a board of one row, and waits until its review says `sentence`.
fn assert_the_review_comes_to_say(board: &str, columns: &[usize], sentence: &str) {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), board));
    for &x in columns {
        driver.click(Button::Left, x, 0);
        driver.wait(1000);
    }
    driver.settle();
    driver.press(Key::Char('r'));
    driver.settle();
    if driver.reads("Find the better move") {
        driver.click_on("More");
    }
    // The driver does not wait for playouts, as they can go on for a minute.
    let started = Instant::now();
    while !driver.reads(sentence) {
        assert!(started.elapsed() < Duration::from_secs(60), "{sentence}");
        std::thread::sleep(Duration::from_millis(10));
        driver.settle();
    }
}

#[test]
fn a_poor_guess_is_told_what_it_gave_away() {
    // One mine is left in three cells. An end would show where it is, and the middle would not.
    assert_the_review_comes_to_say(
        ".*.*.",
        &[0, 3],
        "cut the chance of winning from 67% to 33%",
    );
}

#[test]
fn the_best_guess_costs_nothing() {
    assert_the_review_comes_to_say(".*..*", &[0, 4], "was 67%, and no move would have won more");
}
