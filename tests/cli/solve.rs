//! Tests of `minesweeper solve`.

use crate::harness::{Folder, test_file};
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

const EXAMPLE: &str = "4x3x2\n1HHH\n11HH\n001F\n";

/// A `solve` whose input stays open between positions.
struct RunningSolver {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl RunningSolver {
    fn start(folder: &Folder) -> Self {
        let mut child = folder.command("solve - --json").spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, answers }
    }

    fn ask(&mut self, position: &str) -> Value {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(position.as_bytes()).unwrap();
        serde_json::from_str(&self.answers.next().unwrap().unwrap()).unwrap()
    }
}

fn rows_of(answer: &Value) -> Vec<Vec<Option<f64>>> {
    serde_json::from_value(answer["probabilities"].clone()).unwrap()
}

/// A way to lay a position down. The answers must turn with it.
#[derive(Clone, Copy, Debug)]
enum Orientation {
    AsGiven,
    /// The position is turned a quarter turn anticlockwise.
    Turned,
}

impl Orientation {
    fn apply<T: Copy>(self, rows: &[Vec<T>]) -> Vec<Vec<T>> {
        let column = |x: usize| rows.iter().map(|row| row[x]).collect();
        match self {
            Self::AsGiven => rows.to_vec(),
            Self::Turned => (0..rows[0].len()).rev().map(column).collect(),
        }
    }
}

/// Solves the `count` positions of a file in `tests/data/solver`, and compares them with the known answers beside it.
fn assert_known_answers(name: &str, count: usize, orientation: Orientation) {
    let read = |extension| {
        fs::read_to_string(test_file(&format!("data/solver/{name}.{extension}"))).unwrap()
    };
    let positions = read("txt");
    let answers = read("jsonl");
    assert_eq!(answers.lines().count(), count);
    for (position, answer) in positions.split("\n\n").zip(answers.lines()) {
        assert_known_answer(
            position,
            &serde_json::from_str(answer).unwrap(),
            orientation,
        );
    }
}

fn assert_known_answer(position: &str, answer: &Value, orientation: Orientation) {
    let name = format!("{}, {orientation:?}", answer["name"]);
    let (header, rows) = position.split_once('\n').unwrap();
    let mines = header.rsplit('x').next().unwrap();
    let cells: Vec<Vec<char>> = rows.lines().map(|row| row.chars().collect()).collect();
    let known_rows = answer["p"].as_array().unwrap().chunks(cells[0].len());
    let known_risks: Vec<Vec<&Value>> = known_rows.map(|row| row.iter().collect()).collect();

    let rows: Vec<String> = orientation
        .apply(&cells)
        .iter()
        .map(String::from_iter)
        .collect();
    let text = format!(
        "{}x{}x{mines}\n{}",
        rows[0].len(),
        rows.len(),
        rows.join("\n")
    );
    let ours = Folder::new()
        .feed("solve - --json --no-best", text)
        .json()
        .remove(0);
    assert_eq!(ours["exact"], true, "{name}");

    let our_risks = rows_of(&ours).concat();
    for (risk, known) in our_risks
        .into_iter()
        .zip(orientation.apply(&known_risks).concat())
    {
        assert_eq!(risk.is_none(), known.is_null(), "{name}");
        if let Some(risk) = risk {
            assert!(
                (risk - known.as_f64().unwrap()).abs() < 1e-9,
                "{name}: {risk}, not {known}"
            );
            // The known answers give a certain cell as a whole number, and ours must be exactly 0 or 1 just there.
            let is_certain = risk == 0.0 || risk == 1.0;
            assert_eq!(is_certain, known.is_u64(), "{name}: {risk}, not {known}");
        }
    }
}

#[test]
fn the_ordinary_positions_have_their_known_answers() {
    assert_known_answers("ordinary", 240, Orientation::AsGiven);
}

#[test]
fn the_hard_positions_have_their_known_answers_turned_or_not() {
    assert_known_answers("hard", 20, Orientation::AsGiven);
    assert_known_answers("hard", 20, Orientation::Turned);
}

#[test]
fn the_impossible_positions_are_refused() {
    Folder::new()
        .feed("solve -", format!("{EXAMPLE}\n2x1x1\n0H\n"))
        .fails(1, "line 6: no layout of mines fits");
    for file in fs::read_dir(test_file("data/solver/impossible")).unwrap() {
        Folder::new()
            .feed("solve -", fs::read(file.unwrap().path()).unwrap())
            .fails(1, "no layout");
    }
}

#[test]
fn each_answer_comes_while_the_pipe_is_still_open() {
    let folder = Folder::new();
    let mut solver = RunningSolver::start(&folder);
    let first = solver.ask(EXAMPLE);
    assert_eq!(
        (&first["mines"], &first["safe"]),
        (&json!([[1, 0]]), &json!([[2, 0], [3, 0], [2, 1]]))
    );
    assert!(first["safe"].as_array().unwrap().contains(&first["best"]));
    assert_eq!(
        solver.ask("\n2x1x1\n1F\n"),
        json!({ "probabilities": [[null, 1]], "exact": true, "safe": [], "mines": [[1, 0]], "best": null })
    );
    assert!(solver.child.wait().unwrap().success());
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
    let mut solver = RunningSolver::start(&folder);
    assert!(solver.ask("3x1x1\n2HH\n")["error"].is_string());
    let answer = solver.ask("\n4x3x2\n# # # 1\n# # 1 1\n# 1 . .\n");
    assert_eq!(
        (&answer["mines"], &answer["safe"]),
        (&json!([[2, 0]]), &json!([[0, 0], [1, 0], [1, 1]]))
    );
    assert_eq!(solver.ask("\n2x2x1\n1#\n##\n")["safe"], json!([]));
    assert_eq!(solver.child.wait().unwrap().code(), Some(1));
}
