//! Tests of `solve --moves`, `solve --trust-flags` and `review --cost`.

use crate::harness::{Folder, test_file};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::process::Command;

/// One mine is left in the last three cells. An end would show where it is, and the middle would not.
const THREE_IN_A_ROW: &str = "5x1x2\n1HHHH\n";
const TOO_MANY_LAYOUTS: &str = "7x6x6\n1HHHHHH\nHHHHHHH\nHHHHHHH\nHHHHHHH\nHHHHHHH\nHHHHHHH\n";

fn solve(options: &str, position: &str) -> Value {
    let args = format!("solve - --json {options}");
    Folder::new().feed(&args, position).json().remove(0)
}

#[test]
fn an_endgame_is_ranked_exactly() {
    let answer = solve("--moves 9", THREE_IN_A_ROW);
    let moves = answer["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 3);
    assert_eq!(moves[0]["cell"], answer["best"]);
    assert_eq!(moves[0]["win"], 2.0 / 3.0);
    assert_eq!(moves[2]["cell"], json!([3, 0]));
    assert_eq!(moves[2]["win"], 1.0 / 3.0);
    assert_eq!(moves[2]["win_error"], 0.0);
    assert_eq!(moves[2]["dead"], true);
    assert_eq!(answer["playouts"], 0);

    let text = Folder::new().feed("solve - --moves 3", THREE_IN_A_ROW).ok();
    assert!(
        text.contains("3,0          33.3%  33.3%          33.3%          dead"),
        "{text}"
    );
}

#[test]
fn the_same_playouts_give_the_same_answer_and_another_seed_does_not() {
    let answer = solve("--moves 2 --playouts 12", TOO_MANY_LAYOUTS);
    assert_eq!(answer["playouts"], 12);
    assert_eq!(answer["best"], solve("", TOO_MANY_LAYOUTS)["best"]);
    assert!(answer["moves"][1]["win_error"].as_f64().unwrap() > 0.1);
    assert_eq!(answer, solve("--moves 2 --playouts 12", TOO_MANY_LAYOUTS));
    assert_ne!(
        answer,
        solve("--moves 2 --playouts 12 --playout-seed 1", TOO_MANY_LAYOUTS)
    );
}

#[test]
fn the_list_is_empty_where_only_mines_are_left_and_absent_unless_asked_for() {
    assert_eq!(solve("--moves 3", "2x1x1\n1H\n")["moves"], json!([]));
    assert_eq!(solve("", THREE_IN_A_ROW).get("moves"), None);
    let folder = Folder::new();
    folder.run("solve none --playouts 5").fails(2, "--moves");
    folder.run("solve none --moves 0").fails(2, "--moves");
}

#[test]
fn trusted_flags_are_mines_and_a_wrong_one_is_refused() {
    let fifty_fifty = "2x2x1\nFH\n11\n";
    assert_eq!(solve("", fifty_fifty)["safe"], json!([]));
    let answer = solve("--trust-flags --hint", fifty_fifty);
    assert_eq!(answer["probabilities"][0], json!([1, 0]));
    assert_eq!(answer["hint"]["cell"], json!([1, 0]));
    Folder::new()
        .feed("solve - --trust-flags", "3x2x2\nFFH\n11H\n")
        .fails(1, "each flag taken for a mine");
}

#[test]
fn a_review_gives_the_cost_of_a_guess_when_asked() {
    let replay = "Width: 5\nHeight: 1\nMines: 2\nBoard:\n0*0*0\nEvents:\n0.00 lc (5 5)\n0.10 lr (5 5)\n1.00 lc (55 5)\n1.60 lr (55 5)\n";
    let guess = |args| Folder::new().feed(args, replay).json()[0]["moves"][0].clone();
    assert_eq!(guess("review - --json").get("cost"), None);
    let costed = guess("review - --json --cost");
    assert_eq!(costed["cost"], 1.0 / 3.0);
    assert_eq!(costed["cost_error"], 0.0);
    assert_eq!(costed["better"], costed["best"]);
}

#[test]
fn exact_chances_agree_with_a_search_that_counts_by_the_independent_checker() {
    let status = Command::new("python3")
        .arg("-B")
        .arg(test_file("checker/wins.py"))
        .arg(env!("CARGO_BIN_EXE_minesweeper"))
        .status();
    match status {
        Ok(status) => assert!(status.success()),
        // This goes straight to the terminal, as the test harness hides what a passing test prints.
        Err(_) => writeln!(io::stderr(), "SKIPPED: there is no python3").unwrap(),
    }
}
