#[path = "../toollib/mod.rs"]
mod toollib;

use crate::inspect::{BOARD, game_by};
use crate::{Folder, shared};
use serde_json::Value;
use std::fs;

const GAME_FIELDS: [&str; 5] = ["time_ms", "bbbv", "left", "right", "double"];

fn file_count(folder: &Folder) -> usize {
    fs::read_dir(&folder.0).unwrap().count()
}

fn reading(record: &Value) -> toollib::Reading {
    GAME_FIELDS.map(|field| record[field].as_u64().unwrap())
}

#[test]
fn every_sample_game_converts_and_ms_toollib_agrees() {
    let Some(samples) = shared("replays") else { return };
    let (folder, mut exports, mut ours) = (Folder::new(), Vec::new(), Vec::new());
    for entry in fs::read_dir(&samples).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if name.ends_with(".tsv") || name.ends_with(".abf") {
            continue;
        }
        fs::copy(samples.join(&name), folder.0.path().join(&name)).unwrap();
        let [_, evf] = ["rawvf", "evf"].map(|format| {
            let run = folder.run(&format!("convert {name} {name}.{format}"));
            let same = if run.err.contains("click counts may differ") { 2 } else { GAME_FIELDS.len() };
            let records = folder.run(&format!("inspect --json {name} {name}.{format}")).json();
            assert_eq!(reading(&records[0])[..same], reading(&records[1])[..same], "{name} as {format}");
            assert_eq!(records[0]["outcome"], records[1]["outcome"], "{name} as {format}");
            reading(&records[1])
        });
        exports.push(folder.0.path().join(format!("{name}.evf")));
        ours.push(evf);
    }
    let Some(theirs) = toollib::read(&exports) else { return };
    for (export, (ours, theirs)) in exports.iter().zip(ours.iter().zip(&theirs)) {
        assert_eq!(ours, theirs, "{export:?}");
    }
}

#[test]
fn only_force_overwrites() {
    let folder = Folder::new();
    let written = || fs::read_to_string(folder.0.path().join("out.txt")).unwrap();
    folder.feed("convert - out.txt", BOARD).ok();
    folder.feed("convert - out.txt", game_by("Ann")).fails(1, "out.txt exists: --force");
    assert_eq!(written(), BOARD);
    folder.feed("convert - out.txt --force", game_by("Ann")).ok();
    assert_eq!((written().as_str(), file_count(&folder)), ("3x1x1\n..*\n", 1));
}

#[test]
fn a_refusal_says_why_and_leaves_no_file() {
    let folder = Folder::new();
    folder.feed("convert - out.evf", BOARD).fails(1, "a board alone has no moves");
    folder.feed("convert - out.mbf", ".".repeat(256)).fails(1, "MBF holds at most 255 cells a side");
    folder.feed("convert - out.avf", BOARD).fails(2, "only .evf, .rawvf, .mbf and .txt");
    folder.run("convert missing.avf out.evf").fails(1, "missing.avf: ");
    assert_eq!(file_count(&folder), 0);
}

#[test]
fn a_move_that_the_format_lacks_is_noted() {
    let game = game_by("Ann").replace("00*", "0*0") + "0.100 sc (5 7)\n0.200 lr (5 7)\n";
    Folder::new().feed("convert - out.evf", &game).fails(0, "click counts may differ");
    Folder::new().feed("convert - out.rawvf", &game).ok();
}
