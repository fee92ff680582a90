use super::*;
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader};

const EXAMPLE: &str = "4x3x2\n1HHH\n11HH\n001F\n";

fn rows_of(answer: &Value) -> Vec<Vec<Option<f64>>> {
    serde_json::from_value(answer["probabilities"].clone()).unwrap()
}

/// One of the eight ways to turn or mirror a table.
fn turned<T: Copy>(rows: &[Vec<T>], way: usize) -> Vec<Vec<T>> {
    let transposed = || {
        (0..rows[0].len())
            .map(|x| rows.iter().map(|row| row[x]).collect())
            .collect()
    };
    let mut rows: Vec<Vec<T>> = if way & 1 == 0 {
        rows.to_vec()
    } else {
        transposed()
    };
    if way & 2 != 0 {
        rows.reverse();
    }
    if way & 4 != 0 {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    rows
}

fn assert_known_answers(name: &str, count: usize, ways: &[usize]) {
    let Some(folder) = shared("solver") else {
        return;
    };
    let read = |extension| fs::read_to_string(folder.join(name).with_extension(extension)).unwrap();
    let (positions, answers) = (read("txt"), read("jsonl"));
    assert_eq!(answers.lines().count(), count);
    for (position, answer) in positions.split("\n\n").zip(answers.lines()) {
        let (header, rows) = position.split_once('\n').unwrap();
        let rows: Vec<Vec<char>> = rows.lines().map(|row| row.chars().collect()).collect();
        let answer: Value = serde_json::from_str(answer).unwrap();
        let truth: Vec<Vec<&Value>> = answer["p"]
            .as_array()
            .unwrap()
            .chunks(rows[0].len())
            .map(|row| row.iter().collect())
            .collect();
        for &way in ways {
            let rows: Vec<String> = turned(&rows, way).iter().map(String::from_iter).collect();
            let text = format!(
                "{}x{}x{}\n{}",
                rows[0].len(),
                rows.len(),
                header.rsplit('x').next().unwrap(),
                rows.join("\n")
            );
            let ours = Folder::new()
                .feed("solve - --json --no-best", text)
                .json()
                .remove(0);
            assert_eq!(ours["exact"], true, "{}", answer["name"]);
            for (risk, truth) in rows_of(&ours)
                .concat()
                .into_iter()
                .zip(turned(&truth, way).concat())
            {
                assert_eq!(risk.is_none(), truth.is_null());
                let agrees = |risk: f64| {
                    (risk - truth.as_f64().unwrap()).abs() < 1e-9
                        && (risk == 0.0 || risk == 1.0) == truth.is_u64()
                };
                assert!(
                    risk.is_none_or(agrees),
                    "{} way {way}: {risk:?}, not {truth}",
                    answer["name"]
                );
            }
        }
    }
}

#[test]
fn the_ordinary_positions_have_their_known_answers() {
    assert_known_answers("ordinary", 240, &[0]);
}

#[test]
fn the_hard_positions_have_their_known_answers_turned_or_not() {
    assert_known_answers("hard", 20, &[0, 3]);
}

#[test]
fn the_impossible_positions_are_refused() {
    Folder::new()
        .feed("solve -", format!("{EXAMPLE}\n2x1x1\n0H\n"))
        .fails(1, "line 6: no layout of mines fits");
    let Some(folder) = shared("solver/impossible") else {
        return;
    };
    for file in fs::read_dir(folder).unwrap() {
        Folder::new()
            .feed("solve -", fs::read(file.unwrap().path()).unwrap())
            .fails(1, "no layout");
    }
}

#[test]
fn each_answer_comes_while_the_pipe_is_still_open() {
    let folder = Folder::new();
    let mut child = folder.command("solve - --json").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |position: &str| {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(position.as_bytes())
            .unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    let first = ask(EXAMPLE);
    assert_eq!(
        (&first["mines"], &first["safe"]),
        (&json!([[1, 0]]), &json!([[2, 0], [3, 0], [2, 1]]))
    );
    assert!(first["safe"].as_array().unwrap().contains(&first["best"]));
    assert_eq!(
        ask("\n2x1x1\n1F\n"),
        json!({ "probabilities": [[null, 1]], "exact": true, "safe": [], "mines": [[1, 0]], "best": null })
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn positions_are_read_as_people_type_them() {
    let solve = |bytes: Vec<u8>| Folder::new().feed("solve - --json", bytes);
    let plain = solve(EXAMPLE.into()).ok();
    let notepad = format!("\u{FEFF}{}", EXAMPLE.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for typed in [
        notepad,
        format!("Title\n{EXAMPLE}Game created by JSMinesweeper").into(),
        "4X3X2\n1 h h h\n# note\n1 1 h h\n0 0 1 f".into(),
    ] {
        assert_eq!(solve(typed).ok(), plain);
    }
    solve(format!("{EXAMPLE}HHHH\n").into()).fails(1, "line 5: a row too many");
    solve("1HHH\n11HH\n".into()).fails(1, "line 1: rows need a header");
    solve("4x3x2\n1HHH\n19HH\n".into()).fails(1, "line 3: '9' is not a cell");
}

#[test]
fn a_mistyped_position_is_never_passed_over_as_remarks() {
    for (after, message) in [
        ("19HH\n", "line 5: '9' is not a cell"),
        ("\n30x16", "line 6: a header has"),
        ("\n2x1\n1H\n", "line 6: a header has"),
        ("\n1H#H\n11#H\n\n2x1x1\n1H\n", "line 6: '#' is not a cell"),
    ] {
        Folder::new()
            .feed("solve - --json", format!("{EXAMPLE}{after}"))
            .fails(1, message);
    }
}

#[test]
fn a_refused_position_gets_one_line_and_the_next_is_answered() {
    for (bad, message) in [
        (
            "3x1x1\n2HH\n",
            "line 1: no layout of mines fits this position: the 2 at 0,0 touches too few",
        ),
        ("3x3x1\n1HH\nHqH\nHHH\n", "line 3: 'q' is not a cell"),
        ("3x3x1\n1HH\nHH\nHHH\n", "line 3: the row is 2 wide"),
        ("3x3x1\n1HH\n", "the rows end after 1"),
        ("3x3x1\n1HH\n\nHHH\nHHH\n", "line 3: the rows end after 1"),
        (
            "3x3x99\n1HH\nHHH\nHHH\n",
            "line 1: a board of 3x3 holds at most 8 mines",
        ),
        ("3x3\n1HH\nHHH\nHHH\n", "line 1: a header has"),
        ("1HH\nHHH\n", "line 1: rows need a header"),
        ("# # 1\n# # 1\n", "line 1: rows need a header"),
        ("3x1x1\n0H1\n", "cannot be met along with"),
    ] {
        for gap in ["\n", ""] {
            let run = Folder::new().feed("solve - --json", format!("{bad}{gap}3x1x1\n1HH\n\n"));
            run.fails(1, message);
            let lines: Vec<Value> = run
                .out
                .lines()
                .map(|line| serde_json::from_str(line).unwrap())
                .collect();
            assert_eq!(lines.len(), 2, "{bad:?}: {}", run.out);
            assert!(
                lines[0]["error"].as_str().unwrap().contains(message),
                "{bad:?}: {}",
                run.out
            );
            assert_eq!(lines[1]["mines"], json!([[1, 0]]));
        }
    }
}

#[test]
fn a_number_that_cannot_be_met_is_named() {
    let solve = |position: &str| Folder::new().feed("solve -", position);
    solve("3x3x1\nHHH\nH2H\nHHH\n").fails(1, "the 2 at 1,1 needs more mines than the board has");
    solve("5x3x7\nHHHHH\nH16HH\nHHHHH\n")
        .fails(1, "the 6 at 2,1 cannot be met along with the 1 at 1,1");
    solve("3x2x4\n# # #\n# # 4\n").fails(
        1,
        "if '#' is covered, no layout of mines fits this position: the 4 at 2,1",
    );
}

#[test]
fn errors_and_other_alphabets_are_answered_while_the_pipe_is_still_open() {
    let folder = Folder::new();
    let mut child = folder.command("solve - --json").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |position: &str| {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(position.as_bytes())
            .unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert!(ask("3x1x1\n2HH\n")["error"].is_string());
    let answer = ask("\n4x3x2\n# # # 1\n# # 1 1\n# 1 . .\n");
    assert_eq!(
        (&answer["mines"], &answer["safe"]),
        (&json!([[2, 0]]), &json!([[0, 0], [1, 0], [1, 1]]))
    );
    assert_eq!(ask("\n2x2x1\n1#\n##\n")["safe"], json!([]));
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
