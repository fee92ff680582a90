//! Tests of `minesweeper autoplay`.

use crate::harness::run;
use serde_json::{Value, json};

fn tally(args: &str) -> Value {
    run(&format!("autoplay --json {args}")).json().remove(0)
}

fn wins(args: &str) -> u64 {
    tally(args)["wins"].as_u64().unwrap()
}

#[test]
fn game_k_is_the_one_for_seed_plus_k_at_any_thread_count() {
    let play = |seed, games, threads| {
        wins(&format!(
            "--seed {seed} --games {games} --threads {threads}"
        ))
    };
    assert_eq!(play(7, 200, 1), play(7, 200, 5));
    assert_eq!(play(7, 200, 2), play(7, 80, 2) + play(87, 120, 2));
}

#[test]
fn the_rate_is_a_fraction_with_its_wilson_interval() {
    let tally = tally("--size 3x3 --mines 0 --games 10");
    assert_eq!(
        (&tally["games"], &tally["wins"], &tally["win_rate"]),
        (&json!(10), &json!(10), &json!(1.0))
    );
    let [low, high]: [f64; 2] = serde_json::from_value(tally["interval"].clone()).unwrap();
    assert!((low - 0.722_467).abs() < 1e-6 && high == 1.0 && tally["seconds"].is_f64());
    assert!(
        run("autoplay --size 1x1 --mines 0 --games 3")
            .ok()
            .contains("won 3 of 3")
    );
}

#[test]
fn the_solver_wins_most_beginner_games_and_every_no_guess_one() {
    assert!(wins("--level beginner --games 400 --seed 1") > 300);
    assert_eq!(wins("--level expert --no-guess --games 30 --seed 1"), 30);
}

#[test]
fn the_first_click_rule_is_kept() {
    assert_eq!(wins("--size 4x4 --mines 15 --games 50 --seed 1"), 50);
    assert!(wins("--size 4x4 --mines 15 --games 50 --seed 1 --first-click any") < 15);
}

#[test]
fn senseless_counts_are_a_wrong_call() {
    run("autoplay").fails(2, "--games");
    run("autoplay --games 0").fails(2, "--games");
    run("autoplay --games 1 --threads 0").fails(2, "1..=1024");
    run("autoplay --games 1 --threads 1000000").fails(2, "1..=1024");
    run("autoplay --games 1 --no-guess --first-click any").fails(2, "--no-guess");
}

#[test]
fn with_fair_guesses_every_game_is_won() {
    for rules in [
        "--guesses fair",
        "--guesses strict",
        "--guesses fair --first-click any",
    ] {
        let tally = &run(&format!(
            "autoplay --size 9x9 --mines 25 {rules} --games 30 --seed 1 --json"
        ))
        .json()[0];
        assert_eq!(tally["wins"], 30, "{rules}");
    }
}
