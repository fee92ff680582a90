//! Tests of `minesweeper generate`.

use crate::harness::{Folder, run};
use std::io::Read;

#[test]
fn seeds_deal_the_boards_that_they_always_have() {
    assert_same_boards(include_str!("../fixtures/seeds-1.txt"));
}

#[test]
fn seeds_keep_their_boards_on_the_other_tilings_too() {
    assert_same_boards(include_str!("../fixtures/seeds-2.txt"));
}

/// Each block of a fixture is a command and its output, which no later version may change.
fn assert_same_boards(fixture: &str) {
    let blocks: Vec<&str> = fixture.split("$ minesweeper ").skip(1).collect();
    assert!(!blocks.is_empty());
    for (args, board) in blocks.iter().map(|block| block.split_once('\n').unwrap()) {
        assert_eq!(run(args).ok(), board, "{args}");
    }
}

#[test]
fn board_k_is_the_board_of_seed_plus_k() {
    let boards = |seed, count| {
        run(&format!(
            "generate --level expert --at 3,4 --seed {seed} --count {count}"
        ))
        .ok()
    };
    assert_eq!(
        boards(u64::MAX, 2),
        [boards(u64::MAX, 1), boards(0, 1)].join("\n")
    );
}

#[test]
fn without_a_seed_every_board_is_new_and_its_seed_is_told() {
    let deal = |seed: &str| {
        run(&format!("generate --level expert --at 0,0 --json {seed}"))
            .json()
            .remove(0)
    };
    let first = deal("");
    assert_ne!(first["rows"], deal("")["rows"]);
    assert_eq!(first, deal(&format!("--seed {}", first["seed"])));
}

#[test]
fn a_first_click_off_the_board_is_a_wrong_call() {
    run("generate --at 8,0").fails(2, "last cell is 7,7");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = Folder::new();
    let mut child = folder
        .command("generate --at 0,0 --count 1000000000")
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_range_of_3bv_is_met_or_refused() {
    let folder = Folder::new();
    for (range, least, most) in [("-8", 1, 8), ("25-", 25, 54), ("12-12", 12, 12)] {
        let board = run(&format!("generate --at 0,0 --grade medium --bbbv {range}")).ok();
        let bbbv = folder.feed("inspect - --json", board).json()[0]["bbbv"]
            .as_u64()
            .unwrap();
        assert!((least..=most).contains(&bbbv), "{range}: {bbbv}");
    }
    run("generate --at 0,0 --bbbv 60-").fails(1, "try a wider one");
    run("generate --at 0,0 --bbbv 9-8").fails(2, "above the most");
    run("generate --at 0,0 --grade easy --first-click safe")
        .fails(2, "--grade starts with an opening");
}
