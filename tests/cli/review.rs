use super::*;
use serde_json::json;

const LOST: &str = "Width: 4\nHeight: 1\nMines: 1\nBoard:\n0*00\nEvents:\n0.00 lc (5 5)\n0.10 lr (5 5)\n1.00 lc (20 5)\n1.60 lr (20 5)\n";

#[test]
fn a_review_has_the_promised_fields() {
    let fatal = json!({ "time_ms": 1500, "cell": [1, 0], "risk": 1.0, "least_risk": 0.0, "kind": "blunder", "pattern": "single", "exact": true });
    let review = Folder::new().feed("review - --json", LOST).json();
    assert_eq!(
        review,
        [json!({ "verdict": "blunder", "slip": false, "exact": true, "luck": 0.0, "moves": [fatal] })]
    );
    assert!(Folder::new().feed("review -", LOST).ok().starts_with("Avoidable mine."));
}

#[test]
fn a_board_has_nothing_to_review() {
    Folder::new().feed("review -", "*.\n..").fails(1, "no moves");
}

#[test]
fn a_mistyped_code_is_a_wrong_call() {
    let code = include_str!("../fixtures/codes-1.txt").split(' ').next().unwrap();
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
