//! Tests of `minesweeper drill`, and of the hints that `solve` gives.

use crate::harness::{Folder, run};
use serde_json::json;

#[test]
fn solve_finds_each_drills_answers_and_gives_its_pattern_as_the_hint() {
    let drills = run("drill --count 60 --seed 7 --json").json();
    assert_eq!(drills[1], run("drill --seed 8 --json").json()[0]);
    let answers = Folder::new()
        .feed(
            "solve - --hint --no-best --json",
            run("drill --count 60 --seed 7").ok(),
        )
        .json();
    assert_eq!(answers.len(), 60);
    for (drill, answer) in drills.iter().zip(&answers) {
        let hint = &answer["hint"];
        assert_eq!(
            [&drill["safe"], &drill["mines"], &drill["pattern"]],
            [&answer["safe"], &answer["mines"], &hint["pattern"]]
        );
        assert!(
            drill["safe"].as_array().unwrap().contains(&hint["cell"])
                && drill["rating"].as_i64() > Some(0)
        );
    }
}

#[test]
fn a_guess_cannot_be_drilled() {
    assert_eq!(
        run("drill --pattern HOLE --json").json()[0]["pattern"],
        "hole"
    );
    run("drill --pattern guess").fails(2, "1-2-2-1");
}

#[test]
fn a_hints_numbers_need_no_flag_and_there_is_no_hint_without_a_safe_cell() {
    let answers = Folder::new()
        .feed(
            "solve - --hint --json",
            "4x2x2\n1FHH\n11HH\n\n2x2x1\n1H\n1H\n",
        )
        .json();
    assert_eq!(
        (&answers[0]["hint"]["numbers"], &answers[1]["hint"]),
        (&json!([[0, 0], [1, 1]]), &json!(null))
    );
}

#[test]
fn a_rating_gives_drills_that_are_about_two_hundred_easier() {
    for rating in [700, 1300] {
        for drill in run(&format!(
            "drill --rating {rating} --count 10 --seed 1 --json"
        ))
        .json()
        {
            let lead = rating - drill["rating"].as_i64().unwrap();
            assert!((100..300).contains(&lead), "{drill}");
        }
    }
    run("drill --rating 700 --pattern hole").fails(2, "--pattern");
}

#[test]
fn a_run_of_drills_repeats_none() {
    let drills = run("drill --pattern corner --count 200 --seed 1 --json").json();
    let positions: std::collections::HashSet<_> = drills
        .iter()
        .map(|drill| drill["position"].as_str())
        .collect();
    assert_eq!(positions.len(), 200);
}
