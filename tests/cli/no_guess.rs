//! Tests of `minesweeper generate --no-guess`.

use crate::harness::{Folder, run, say_skipped, test_file};
use std::io::Write;
use std::process::{Command, Stdio};

/// This Python script reads lines of a column, a row and a board as JSON, and prints the checker's verdict on each.
const CHECK: &str = r#"
import exact, json, sys
for line in sys.stdin:
    x, y, board = line.split(maxsplit=2)
    board = json.loads(board)
    text = "\n".join(["{width}x{height}x{mines}".format(**board), *board["rows"]])
    print(exact.no_guess(text, (int(x), int(y))))
"#;

#[test]
fn the_independent_checker_clears_every_board() {
    const BOARDS_PER_GAME: usize = 5;
    // Each game has its options, and the column and the row of its first click.
    let games = [
        ("--level beginner", 0, 0),
        ("--level intermediate", 15, 7),
        ("--level expert", 15, 8),
        ("--size 30x16 --mines 130", 0, 15),
        ("--size 30x16 --mines 170", 15, 8),
        ("--size 9x9 --mines 60", 4, 4),
        ("--size 2x30 --mines 10", 1, 3),
        ("--size 40x40 --mines 330", 20, 20),
    ];
    let mut checker = Command::new("python3");
    checker
        .args(["-B", "-c", CHECK])
        .current_dir(test_file("checker"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let Ok(checker) = checker.spawn() else {
        say_skipped("there is no python3");
        return;
    };
    for (game, x, y) in games {
        let call = format!(
            "generate --no-guess {game} --at {x},{y} --seed 1 --count {BOARDS_PER_GAME} --json"
        );
        for board in run(&call).json() {
            writeln!(checker.stdin.as_ref().unwrap(), "{x} {y} {board}").unwrap();
        }
    }
    let verdicts = String::from_utf8(checker.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(
        verdicts.lines().collect::<Vec<_>>(),
        vec!["True"; games.len() * BOARDS_PER_GAME]
    );
}

#[test]
fn boards_come_in_the_order_of_their_seeds_on_any_number_of_cores() {
    let call = "generate --no-guess --size 12x12 --mines 45 --at 3,4";
    let one_by_one: Vec<String> = (0..12)
        .map(|seed| run(&format!("{call} --seed {seed}")).ok())
        .collect();
    for threads in ["1", "5"] {
        let folder = Folder::new();
        let mut command = folder.command(&format!("{call} --seed 0 --count 12"));
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert_eq!(
            String::from_utf8(output.stdout).unwrap(),
            one_by_one.join("\n")
        );
    }
}

#[test]
fn where_no_board_is_found_none_is_printed() {
    let refusal = run("generate --no-guess --size 2x9 --mines 3 --at 0,0 --seed 4 --count 1000000");
    refusal.fails(
        1,
        "seed 4: found no 2x9/3 board that can be cleared without guessing",
    );
    assert_eq!(refusal.out, "");
}

#[test]
fn it_goes_with_no_first_click_but_an_opening() {
    let call = "generate --no-guess --at 0,0 --seed 1";
    assert_eq!(
        run(&format!("{call} --first-click opening")).ok(),
        run(call).ok()
    );
    for rule in ["safe", "any"] {
        run(&format!("{call} --first-click {rule}")).fails(2, "--no-guess starts with an opening");
    }
}
