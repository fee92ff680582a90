//! Tests of `minesweeper inspect`.

use crate::harness::{BOARD, Folder, game_by, shared, test_file};
use serde_json::{Value, json};
use std::fs;

#[test]
fn every_sample_has_its_expected_figures() {
    let Some(samples) = shared("replays") else {
        return;
    };
    let table = fs::read_to_string(samples.join("expected.tsv")).unwrap();
    let mut rows = table
        .lines()
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let columns = rows
        .next()
        .unwrap()
        .into_iter()
        .take_while(|&column| column != "oracle");
    let fields: Vec<_> = columns
        .map(|name| {
            name.replace("_eff", "_effective")
                .replace("hzini", "human_zini")
        })
        .collect();
    let folder = Folder::new();
    let mut wrong = Vec::new();
    for row in rows {
        fs::copy(samples.join(row[0]), folder.file(row[0])).unwrap();
        let record = &folder.run(&format!("inspect --json {}", row[0])).json()[0];
        for (field, &expected) in fields
            .iter()
            .zip(&row)
            .filter(|(_, expected)| **expected != "-")
        {
            let found = match &record[field] {
                Value::String(text) => text.clone(),
                Value::Number(path) if field == "path" => format!("{:.2}", path.as_f64().unwrap()),
                other => other.to_string(),
            };
            if found != expected {
                wrong.push(format!("{}: {field} is {found}, not {expected}", row[0]));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_board_has_only_the_fields_that_apply() {
    let expected = json!({
        "file": "-", "format": "text", "format_version": "text", "width": 4, "height": 3, "mines": 2,
        "shape": "square", "wrap": false,
        "bbbv": 3, "openings": 2, "islands": 1, "zini": 3, "human_zini": 3,
    });
    assert_eq!(
        Folder::new().feed("inspect - --json", BOARD).json(),
        [expected]
    );
    assert_eq!(
        Folder::new()
            .feed("inspect - --json", [3, 1, 0, 1, 1, 0])
            .json()[0]["format"],
        "mbf"
    );
}

#[test]
fn a_board_with_a_bad_first_line_is_still_taken_for_a_board() {
    for (first, message) in [("4x3", "a header has"), ("2024", "use * for a mine")] {
        Folder::new()
            .feed("inspect -", format!("{first}\n.*..\n....\n...*"))
            .fails(1, message);
    }
    assert!(
        Folder::new()
            .feed("inspect -", "Level 1\n.*..\n....\n...*")
            .ok()
            .contains("4x3/2")
    );
}

#[test]
fn a_win_in_no_time_has_no_speed() {
    let record = &Folder::new()
        .feed("inspect - --json", game_by("Ann"))
        .json()[0];
    let found = ["outcome", "time_ms", "bbbv_per_second", "ioe"].map(|field| record[field].clone());
    assert_eq!(found, [json!("won"), json!(0), Value::Null, json!(1.0)]);
}

#[test]
fn a_bad_file_is_named_and_the_rest_go_on() {
    let folder = Folder::new();
    for (name, text) in [("a.txt", BOARD), ("bad.avf", "?"), ("c.txt", BOARD)] {
        fs::write(folder.file(name), text).unwrap();
    }
    let run = folder.run("inspect c.txt bad.avf a.txt");
    run.fails(1, "bad.avf: ");
    let titles: Vec<_> = run
        .out
        .lines()
        .filter(|line| !line.starts_with(' '))
        .collect();
    assert_eq!(titles, ["c.txt (text)", "a.txt (text)"]);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::new();
    let name = "a\u{1b}[2J\u{7f}\u{9b}z";
    for call in ["inspect -", "inspect - --json"] {
        let out = folder.feed(call, game_by(name)).ok();
        assert!(
            out.contains("[2J") && !out.replace('\n', "").contains(char::is_control),
            "{out:?}"
        );
    }
    assert_eq!(
        folder.feed("inspect - --json", game_by(name)).json()[0]["player"],
        name
    );
}

#[test]
fn min_clicks_adds_a_plan_to_boards_and_replays() {
    let folder = Folder::new();
    let record = &folder
        .feed("inspect - --json --min-clicks", "...\n.*.\n...")
        .json()[0];
    assert_eq!(
        [&record["min_clicks"], &record["min_clicks_exact"]],
        [&json!(5), &json!(true)]
    );
    let kinds: Vec<_> = record["plan"]
        .as_array()
        .unwrap()
        .iter()
        .map(|click| &click[0])
        .collect();
    assert_eq!(kinds, ["open", "flag", "chord", "chord", "open"]);
    assert_eq!(record["plan"][1], json!(["flag", 1, 1]));
    let record = &folder
        .feed("inspect - --json --min-clicks", game_by("Ann"))
        .json()[0];
    assert_eq!(record["plan"], json!([["open", 0, 0]]));
    assert!(
        folder
            .feed("inspect - --min-clicks", BOARD)
            .ok()
            .contains("  Fewest   3 clicks\n")
    );
    assert!(!folder.feed("inspect -", BOARD).ok().contains("Fewest"));
}

#[test]
fn min_clicks_equals_the_known_answers() {
    let folder = Folder::new();
    let text = fs::read_to_string(test_file("data/clicks.jsonl")).unwrap();
    let known: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let mut call = String::from("inspect --json --min-clicks");
    for (number, known) in known.iter().enumerate() {
        fs::write(
            folder.file(&format!("{number}.txt")),
            known["board"].as_str().unwrap(),
        )
        .unwrap();
        call += &format!(" {number}.txt");
    }
    let records = folder.run(&call).json();
    assert_eq!(records.len(), known.len());
    for (record, known) in records.iter().zip(&known) {
        assert_eq!(
            record["min_clicks"], known["min_clicks"],
            "{}",
            record["file"]
        );
        assert_eq!(record["min_clicks_exact"], true);
    }
}
