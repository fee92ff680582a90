//! Tests of `minesweeper convert`, and of games that are exported and imported again.

#[path = "../toollib/mod.rs"]
mod toollib;

use crate::harness::{BOARD, Folder, game_by, shared};
use serde_json::Value;
use std::fs;

const GAME_FIELDS: [&str; 5] = ["time_ms", "bbbv", "left", "right", "double"];

fn file_count(folder: &Folder) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

/// A game's record, less the fields that say where it came from.
fn without_origin(record: &Value) -> Value {
    let mut fields = record.as_object().unwrap().clone();
    for name in ["id", "replay", "file", "format", "format_version"] {
        fields.remove(name);
    }
    fields.into()
}

fn reading(record: &Value) -> toollib::Reading {
    GAME_FIELDS.map(|field| record[field].as_u64().unwrap())
}

#[test]
fn every_sample_game_converts_and_ms_toollib_agrees() {
    let Some(samples) = shared("replays") else {
        return;
    };
    let folder = Folder::new();
    let mut exports = Vec::new();
    let mut ours = Vec::new();
    for entry in fs::read_dir(&samples).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".tsv") || name.ends_with(".abf") {
            continue;
        }
        fs::copy(samples.join(&name), folder.file(&name)).unwrap();
        let original = &folder.run(&format!("inspect --json {name}")).json()[0];
        for format in ["rawvf", "evf"] {
            let copy = format!("{name}.{format}");
            let run = folder.run(&format!("convert {name} {copy}"));
            let record = &folder.run(&format!("inspect --json {copy}")).json()[0];
            assert_eq!(without_origin(record), without_origin(original), "{copy}");
            if format == "evf" {
                // If the click counts may differ, only the time and the 3BV are compared.
                let same = if run.err.contains("click counts may differ") {
                    2
                } else {
                    GAME_FIELDS.len()
                };
                exports.push(folder.file(&copy));
                ours.push(reading(record)[..same].to_vec());
            }
        }
    }
    let Some(theirs) = toollib::read(&exports) else {
        return;
    };
    for (export, (ours, theirs)) in exports.iter().zip(ours.iter().zip(&theirs)) {
        assert_eq!(ours[..], theirs[..ours.len()], "{export:?}");
    }
}

#[test]
fn a_history_of_real_games_is_the_same_after_an_export_and_an_import() {
    let (Some(archive), Some(replays)) = (shared("archive"), shared("replays")) else {
        return;
    };
    let folder = Folder::new();
    folder.import_as_own(&[archive, replays]);
    let contents = |data: &str| {
        let games = folder
            .run(&format!("history --json --data-dir {data}"))
            .json();
        let mut games: Vec<String> = games
            .iter()
            .map(|game| without_origin(game).to_string())
            .collect();
        games.sort();
        (
            games,
            folder
                .run(&format!("stats --json --data-dir {data}"))
                .json(),
        )
    };
    let before = contents("data");
    assert!(before.0.len() > 100);
    folder.run("export out").ok();
    folder.run("import --own out --data-dir other").ok();
    assert_eq!(contents("other"), before);
    assert_eq!(folder.run("import out --json").json()[0]["added"], 0);
}

#[test]
fn only_force_overwrites() {
    let folder = Folder::new();
    let written = || fs::read_to_string(folder.file("out.txt")).unwrap();
    folder.feed("convert - out.txt", BOARD).ok();
    folder
        .feed("convert - out.txt", game_by("Ann"))
        .fails(1, "out.txt exists: --force");
    assert_eq!(written(), BOARD);
    folder
        .feed("convert - out.txt --force", game_by("Ann"))
        .ok();
    assert_eq!(
        (written().as_str(), file_count(&folder)),
        ("3x1x1\n..*\n", 1)
    );
}

#[test]
fn a_refusal_says_why_and_leaves_no_file() {
    let folder = Folder::new();
    folder
        .feed("convert - out.evf", BOARD)
        .fails(1, "a board alone has no moves");
    folder
        .feed("convert - out.mbf", ".".repeat(256))
        .fails(1, "MBF holds at most 255 cells a side");
    folder
        .feed("convert - out.avf", BOARD)
        .fails(2, "only .evf, .rawvf, .minegame, .mbf and .txt");
    folder
        .run("convert missing.avf out.evf")
        .fails(1, "missing.avf: ");
    assert_eq!(file_count(&folder), 0);
}

#[test]
fn a_move_that_the_format_lacks_is_noted() {
    let game = game_by("Ann").replace("00*", "0*0") + "0.100 sc (5 7)\n0.200 lr (5 7)\n";
    Folder::new()
        .feed("convert - out.evf", &game)
        .fails(0, "click counts may differ");
    Folder::new().feed("convert - out.rawvf", &game).ok();
}
