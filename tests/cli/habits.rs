//! Tests of `minesweeper habits`.

use crate::harness::{Folder, shared};
use serde_json::Value;

const LEVELS: [&str; 3] = ["beginner", "intermediate", "expert"];

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

/// The archive has the wins of one strong player, who got faster over three years.
#[test]
fn a_strong_player_is_told_nothing_that_they_would_laugh_at() {
    let Some(archive) = shared("archive") else {
        return;
    };
    let folder = Folder::new();
    folder.import_as_own(&[archive]);
    for level in LEVELS {
        let games = folder
            .run(&format!("history --json --level {level}"))
            .json();
        let mean_time_ms = games
            .iter()
            .map(|game| number(&game["time_ms"]))
            .sum::<u64>()
            / games.len() as u64;
        let habits = folder.run(&format!("habits --json --level {level}")).json();
        let lost_ms: u64 = habits.iter().map(|habit| number(&habit["lost_ms"])).sum();
        assert!(
            lost_ms < mean_time_ms / 10,
            "{level}: {lost_ms} ms of {mean_time_ms}"
        );
        for habit in &habits {
            assert_eq!(number(&habit["games"]), games.len() as u64);
            assert_ne!(habit["trend"], "worse", "{level}: {habit}");
            if habit["pattern"] == "single" {
                assert_eq!(habit["lost_ms"], 0, "{level}");
            }
        }
    }
    let expert = folder.run("habits --json --level expert").json();
    let one_one = expert
        .iter()
        .find(|habit| habit["pattern"] == "1-1")
        .unwrap();
    assert!(
        (600..1100).contains(&number(&one_one["lost_ms"])),
        "{one_one}"
    );
}

/// Writes a game on one row, which is `.*.` twenty times over. Each click is a column and a time in milliseconds.
fn write_game(folder: &Folder, name: &str, clicks: &[(usize, u32)]) {
    let board = "0*0".repeat(20);
    let mut text =
        format!("RawVF_Version: Rev6\nWidth: 60\nHeight: 1\nMines: 20\nBoard:\n{board}\nEvents:\n");
    for &(x, ms) in clicks {
        for action in ["lc", "lr"] {
            text += &format!(
                "{}.{:03} {action} {} 1 ({} 8)\n",
                ms / 1000,
                ms % 1000,
                x + 1,
                16 * x + 8
            );
        }
    }
    std::fs::write(folder.file(name), text).unwrap();
}

#[test]
fn quick_restarts_change_nothing_in_the_habits() {
    let folder = Folder::new();
    let safe_columns = (0..60).filter(|x| x % 3 != 1);
    let win: Vec<(usize, u32)> = safe_columns.zip((0..).step_by(500)).collect();
    write_game(&folder, "win.rawvf", &win);
    folder.run("import --own win.rawvf").ok();
    let before = folder.run("habits").ok();
    assert!(before.contains("in 1 game."), "{before}");

    for restart in 0..10 {
        let name = format!("restart-{restart}.rawvf");
        write_game(
            &folder,
            &name,
            &[(0, 0), (2, 200), (3, 900), (3 * restart + 4, 1500)],
        );
        folder.run(&format!("import --own {name}")).ok();
    }
    assert_eq!(folder.run("history --json").json().len(), 11);
    assert_eq!(folder.run("habits").ok(), before);
}

#[test]
fn the_parts_of_a_strong_players_games_add_up_to_their_time_and_clicks() {
    let Some(archive) = shared("archive") else {
        return;
    };
    let folder = Folder::new();
    folder.import_as_own(&[archive]);
    let games = folder.run("history --json --level expert").json();
    let mean = |field: &str| {
        let total: u64 = games.iter().map(|game| number(&game[field])).sum();
        total as f64 / games.len() as f64
    };
    let habits = folder.run("habits --json --level expert").json();
    let whole_game = &habits[0]["whole_game"];
    let per_game = |measure: &str| whole_game[measure]["per_game"].as_f64().unwrap();

    let parts_ms = per_game("moving") + per_game("clicking") + per_game("thinking");
    assert!((parts_ms - mean("time_ms")).abs() < 0.001);
    let empty_chords = mean("double") - mean("double_effective");
    assert!((per_game("empty_chords") - empty_chords).abs() < 0.001);
    for (part, expected) in [("moving", 0.53), ("clicking", 0.13), ("thinking", 0.34)] {
        let share = whole_game[part]["share"].as_f64().unwrap();
        assert!((share - expected).abs() < 0.01, "{part}: {share}");
    }
    assert_eq!(whole_game["time"]["trend"], "better");
}
