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
    let transposed = || (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
    let mut rows: Vec<Vec<T>> = if way & 1 == 0 { rows.to_vec() } else { transposed() };
    if way & 2 != 0 {
        rows.reverse();
    }
    if way & 4 != 0 {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    rows
}

fn assert_known_answers(name: &str, count: usize, ways: &[usize]) {
    let Some(folder) = shared("solver") else { return };
    let read = |extension| fs::read_to_string(folder.join(name).with_extension(extension)).unwrap();
    let (positions, answers) = (read("txt"), read("jsonl"));
    assert_eq!(answers.lines().count(), count);
    for (position, answer) in positions.split("\n\n").zip(answers.lines()) {
        let (header, rows) = position.split_once('\n').unwrap();
        let rows: Vec<Vec<char>> = rows.lines().map(|row| row.chars().collect()).collect();
        let answer: Value = serde_json::from_str(answer).unwrap();
        let truth: Vec<Vec<&Value>> =
            answer["p"].as_array().unwrap().chunks(rows[0].len()).map(|row| row.iter().collect()).collect();
        for &way in ways {
            let rows: Vec<String> = turned(&rows, way).iter().map(String::from_iter).collect();
            let text = format!(
                "{}x{}x{}\n{}",
                rows[0].len(),
                rows.len(),
                header.rsplit('x').next().unwrap(),
                rows.join("\n")
            );
            let ours = Folder::new().feed("solve - --json --no-best", text).json().remove(0);
            assert_eq!(ours["exact"], true, "{}", answer["name"]);
            for (risk, truth) in rows_of(&ours).concat().into_iter().zip(turned(&truth, way).concat()) {
                assert_eq!(risk.is_none(), truth.is_null());
                let agrees = |risk: f64| {
                    (risk - truth.as_f64().unwrap()).abs() < 1e-9
                        && (risk == 0.0 || risk == 1.0) == truth.is_u64()
                };
                assert!(risk.is_none_or(agrees), "{} way {way}: {risk:?}, not {truth}", answer["name"]);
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
    let Some(folder) = shared("solver/impossible") else { return };
    for file in fs::read_dir(folder).unwrap() {
        Folder::new().feed("solve -", fs::read(file.unwrap().path()).unwrap()).fails(1, "no layout");
    }
}

#[test]
fn each_answer_comes_while_the_pipe_is_still_open() {
    let folder = Folder::new();
    let mut child = folder.command("solve - --json").spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |position: &str| {
        child.stdin.as_mut().unwrap().write_all(position.as_bytes()).unwrap();
        serde_json::from_str::<Value>(&answers.next().unwrap().unwrap()).unwrap()
    };
    let first = ask(EXAMPLE);
    assert_eq!((&first["mines"], &first["safe"]), (&json!([[1, 0]]), &json!([[2, 0], [3, 0], [2, 1]])));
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
        Folder::new().feed("solve - --json", format!("{EXAMPLE}{after}")).fails(1, message);
    }
}
