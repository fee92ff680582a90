//! Tests of `minesweeper review`.

use crate::harness::{Folder, run};
use serde_json::json;

const LOST: &str = "Width: 4\nHeight: 1\nMines: 1\nBoard:\n0*00\nEvents:\n0.00 lc (5 5)\n0.10 lr (5 5)\n1.00 lc (20 5)\n1.60 lr (20 5)\n";

#[test]
fn a_review_has_the_promised_fields() {
    let fatal = json!({ "time_ms": 1500, "cell": [1, 0], "risk": 1.0, "least_risk": 0.0, "kind": "blunder", "pattern": "single", "exact": true });
    let review = Folder::new().feed("review - --json", LOST).json();
    assert_eq!(
        review,
        [
            json!({ "verdict": "blunder", "slip": false, "exact": true, "luck": 0.0, "moves": [fatal] })
        ]
    );
    assert!(
        Folder::new()
            .feed("review -", LOST)
            .ok()
            .starts_with("Avoidable mine.")
    );
}

#[test]
fn a_board_has_nothing_to_review() {
    Folder::new()
        .feed("review -", "*.\n..")
        .fails(1, "no moves");
}

#[test]
fn a_mistyped_code_is_a_wrong_call() {
    let code = include_str!("../fixtures/codes-1.txt")
        .split(' ')
        .next()
        .unwrap();
    run(&format!("--code 3{}", &code[1..])).fails(2, "mistyped");
    run("--daily --size 9x9 --mines 3").fails(2, "--daily");
}

#[test]
fn the_best_move_and_a_guess_in_a_sealed_region_are_bad_luck() {
    let folder = Folder::with_cases();
    for case in ["best-move-called-poor", "sealed-region-called-needless"] {
        assert_eq!(
            folder.run(&format!("review {case}.rawvf --json")).json()[0]["verdict"],
            "bad_luck",
            "{case}"
        );
    }
}

/// A game of left clicks, one a second. Each move's time ends in 0.006 s.
fn rawvf(header: &str, rows: &[&str], cells: &[(usize, usize)]) -> String {
    let board = rows.join("\n");
    let width = rows[0].len();
    let height = rows.len();
    let mines = board.matches('*').count();
    let mut text = format!(
        "{header}Width: {width}\nHeight: {height}\nMines: {mines}\nBoard:\n{board}\nEvents:\n"
    );
    for (second, (x, y)) in cells.iter().enumerate() {
        let time = if second == 0 {
            "0.000".into()
        } else {
            format!("{second}.006")
        };
        let place = format!("({} {})", 16 * x + 8, 16 * y + 8);
        text += &format!("{time} lc {place}\n{time} lr {place}\n");
    }
    text
}

fn lost_in_the_middle_of_three(header: &str) -> String {
    rawvf(header, &["0*0", "***", "000", "000"], &[(0, 3), (1, 0)])
}

#[test]
fn an_endgame_error_is_a_poor_guess_and_names_the_best_cell() {
    let game = lost_in_the_middle_of_three("");
    let review = &Folder::new().feed("review - --json", &game).json()[0];
    assert_eq!(
        (&review["verdict"], &review["moves"][0]["best"]),
        (&json!("poor_guess"), &json!([0, 0]))
    );
    assert!(
        Folder::new()
            .feed("review -", &game)
            .ok()
            .contains("poor guess (wins 1 in 3, and the best cell 2)")
    );
}

#[test]
fn a_time_is_cut_as_it_is_in_the_window() {
    assert!(
        Folder::new()
            .feed("review -", lost_in_the_middle_of_three(""))
            .ok()
            .contains(" 1.00 ")
    );
}

#[test]
fn a_chord_that_opens_both_cells_of_a_fifty_fifty_is_an_avoidable_mine() {
    let folder = Folder::with_cases();
    assert_eq!(
        folder.run("review sure-loss-chord.rawvf --json").json()[0]["verdict"],
        "blunder"
    );
    assert!(
        folder
            .run("review sure-loss-chord.rawvf")
            .ok()
            .contains("the last chord had to hit a mine")
    );
}

#[test]
fn only_the_players_own_game_says_you() {
    let folder = Folder::new();
    let says_you = |file: &str| {
        folder
            .run(&format!("review {file}"))
            .ok()
            .to_lowercase()
            .contains("you")
    };
    std::fs::write(
        folder.file("game.rawvf"),
        lost_in_the_middle_of_three("Player: Al\n"),
    )
    .unwrap();
    folder.run("import game.rawvf").ok();
    assert!(!says_you("game.rawvf") && !says_you("history:1"));

    std::fs::write(folder.file("data/settings.toml"), "name = 'Al'").unwrap();
    assert!(says_you("game.rawvf") && !says_you("history:1"));

    folder.run("import --own game.rawvf").ok();
    assert!(says_you("history:1"));
}
