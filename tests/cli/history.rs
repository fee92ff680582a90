//! Tests of `minesweeper history`, `import`, `export` and `stats`.

use crate::harness::{Folder, shared};
use serde_json::json;
use std::fs;

#[test]
fn with_no_history_the_list_is_empty_and_nothing_is_made() {
    let folder = Folder::new();
    assert_eq!(folder.run("history").ok(), "No games yet.\n");
    assert_eq!(folder.run("history --json").ok(), "");
    let csv = folder.run("history --csv").ok();
    assert!(
        csv.starts_with("id,date,replay,imported,format,") && csv.lines().count() == 1,
        "{csv}"
    );
    assert!(!folder.file("data").exists());
}

#[test]
fn folders_are_searched_and_a_bad_file_stops_nothing() {
    let folder = Folder::new();
    folder.write_win("games/a.rawvf", "Ann", 1);
    folder.write_win("games/deeper/b.RAWVF", "Bo", 2);
    folder.write_win("games/deeper/copy.txt", "Ann", 1);
    fs::write(folder.file("games/broken.avf"), "?").unwrap();
    fs::write(folder.file("games/notes.txt"), "My games").unwrap();
    fs::write(folder.file("games/._a.rawvf"), "?").unwrap();
    fs::File::create(folder.file("games/huge.txt"))
        .unwrap()
        .set_len(65 << 20)
        .unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.file("games/deeper/loop")).unwrap();
    let first = folder.run("import games missing.evf --json");
    first.fails(1, "broken.avf: ");
    first.fails(1, "missing.evf: ");
    assert_eq!(
        first.out,
        "{\"added\":2,\"duplicates\":1,\"failed\":2,\"passed_over\":3}\n"
    );
    assert_eq!(
        folder.run("import games/a.rawvf").ok(),
        "Games added: 0. Already in the history: 1.\n"
    );
    let games = folder.run("history --json").json();
    let fields =
        ["id", "replay", "imported", "player", "outcome", "time_ms"].map(|name| &games[1][name]);
    assert_eq!(
        json!(fields),
        json!([2, "history:2", true, "Bo", "won", 2000])
    );
}

#[test]
fn a_false_start_is_listed_as_one_and_counted_as_played() {
    let folder = Folder::new();
    // Eleven safe cells with mines between them make a 3BV of 11.
    let head = format!(
        "Width: 22\nHeight: 1\nMines: 11\nBoard:\n{}\nEvents:\n",
        "0*".repeat(11)
    );
    for (name, seconds) in [("a.rawvf", "4.99"), ("b.rawvf", "5.50")] {
        let events =
            format!("0.00 lc (8 8)\n0.00 lr (8 8)\n{seconds} lc (24 8)\n{seconds} lr (24 8)\n");
        fs::write(folder.file(name), format!("{head}{events}")).unwrap();
    }
    folder.run("import --own a.rawvf b.rawvf").ok();

    let games = folder.run("history --json").json();
    assert_eq!(
        json!([games[0]["false_start"], games[1]["false_start"]]),
        json!([true, false])
    );
    let csv = folder.run("history --csv").ok();
    // Scripts may count columns, so this one keeps its place.
    let column: Vec<_> = csv
        .lines()
        .map(|line| line.split(',').nth(43).unwrap())
        .collect();
    assert_eq!(column, ["false_start", "true", "false"]);
    let text = folder.run("history").ok();
    let marked: Vec<_> = text
        .lines()
        .map(|line| line.ends_with("(false start)"))
        .collect();
    assert_eq!(marked, [false, true, false]);
    let stats = &folder.run("stats --json").json()[0];
    assert_eq!(
        json!([stats["played"], stats["false_starts"]]),
        json!([2, 1])
    );
}

#[test]
fn a_name_stays_text() {
    let folder = Folder::new();
    for (seconds, player) in (1..).zip(["=1+1", "'; --", "a,\"b\"", "\u{1b}[2J"]) {
        folder.write_win(&format!("{seconds}.rawvf"), player, seconds);
    }
    folder.run("import .").ok();
    let csv = folder.run("history --csv").ok();
    assert!(
        [",'=1+1,", ",'; --,", ",\"a,\"\"b\"\"\","]
            .iter()
            .all(|cell| csv.contains(cell)),
        "{csv}"
    );
    assert_eq!(folder.run("history --json").json()[0]["player"], "=1+1");
    assert!(!(csv + &folder.run("history").ok()).contains('\u{1b}'));
}

#[test]
fn a_damaged_history_is_reported_and_a_newer_one_refused() {
    let folder = Folder::new();
    let database = folder.file("data/history.sqlite");
    fs::write(&database, "not a database").unwrap();
    let mending = folder.run("history");
    assert!(
        mending
            .err
            .contains("None could be read. The damaged file was set aside as"),
        "{}",
        mending.err
    );
    rusqlite::Connection::open(database)
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    folder
        .run("history")
        .fails(1, "history.sqlite: it comes from a newer version");
}

#[test]
fn an_empty_variable_names_no_folder() {
    let folder = Folder::new();
    let mut command = folder.command("history");
    command
        .env("MINESWEEPER_DATA_DIR", "")
        .env("XDG_DATA_HOME", folder.file("share"));
    assert!(command.output().unwrap().status.success());
}

#[test]
fn a_stored_game_goes_by_its_address_and_its_exports_are_not_added_again() {
    let folder = Folder::new();
    folder.write_win("a.rawvf", "Ann", 1);
    folder
        .run("inspect history:1")
        .fails(1, "history:1: there is no history");
    folder.run("import a.rawvf").ok();
    assert_eq!(
        folder.run("inspect history:1 --json").json()[0]["player"],
        "Ann"
    );
    folder
        .run("inspect history:2")
        .fails(1, "there is no game 2");
    folder.run("convert history:1 b.evf").ok();
    assert_eq!(folder.run("import b.evf --json").json()[0]["duplicates"], 1);
}

#[test]
fn the_samples_are_listed_as_they_are_inspected() {
    let Some(samples) = shared("replays") else {
        return;
    };
    let folder = Folder::new();
    folder.command("import").arg(samples).output().unwrap();
    let games = folder.run("history --json").json();
    assert!(games.len() > 40);
    for game in games {
        let inspected = folder
            .run(&format!(
                "inspect --json {}",
                game["replay"].as_str().unwrap()
            ))
            .json();
        let fields = inspected[0]
            .as_object()
            .unwrap()
            .iter()
            .filter(|(name, _)| *name != "file");
        for (name, value) in fields {
            assert_eq!(&game[name], value, "{name}");
        }
    }
}

#[test]
fn a_damaged_replay_is_named_even_if_it_is_called_txt() {
    let folder = Folder::new();
    fs::create_dir(folder.file("games")).unwrap();
    fs::write(
        folder.file("games/cut.txt"),
        "Width: 2\nHeight: 2\nMines: 1\nBoard:\n0*\n",
    )
    .unwrap();
    folder.run("import games").fails(1, "cut.txt");
}

#[test]
fn filters_pick_the_same_games_for_every_subcommand_and_an_export_replaces_nothing() {
    let folder = Folder::new();
    folder.write_win("a.rawvf", "Ann", 1);
    folder.write_win("b.rawvf", "Ann%", 2);
    folder.write_win("c.rawvf", "Bo", 3);
    folder.run("import .").ok();
    assert_eq!(folder.run("stats --json").ok(), "");
    folder.run("import --own b.rawvf c.rawvf").ok();
    assert_eq!(
        folder
            .run("history --json")
            .json()
            .iter()
            .map(|game| game["own"] == true)
            .collect::<Vec<_>>(),
        [false, true, true]
    );
    for (filter, games) in [
        ("--player Ann%", 1),
        ("--size 3x3 --mines 1 --no-flags --bbbv 1-", 3),
        ("--outcome lost", 0),
        ("--level expert", 0),
    ] {
        assert_eq!(
            folder.run(&format!("history --json {filter}")).json().len(),
            games,
            "{filter}"
        );
        assert_eq!(
            folder
                .run(&format!("export out --json {filter}"))
                .json()
                .len(),
            games,
            "{filter}"
        );
    }
    let stats = &folder.run("stats --json").json()[0];
    assert_eq!(
        json!(
            ["played", "won", "win_rate", "best_time_ms", "best_by_bbbv"].map(|name| &stats[name])
        ),
        json!([2, 2, null, 2000, { "1": 2000 }])
    );
    fs::write(folder.file("mine/3x3-1_3.000s_3bv1_won.evf"), "kept").unwrap();
    folder.run("export mine --player Bo").ok();
    assert_eq!(
        fs::read_to_string(folder.file("mine/3x3-1_3.000s_3bv1_won.evf")).unwrap(),
        "kept"
    );
    assert_eq!(
        folder
            .run("import mine/3x3-1_3.000s_3bv1_won_2.evf --json")
            .json()[0]["duplicates"],
        1
    );
    folder.run("export a.rawvf").fails(1, "a.rawvf");
    folder
        .run("history --since 2025-02-30")
        .fails(2, "a day that exists");
    folder
        .run("stats --since 2025-02-02 --until 2025-02-01")
        .fails(2, "--since is later");
}

#[test]
fn an_archive_has_records_dates_and_habits() {
    let Some(archive) = shared("archive") else {
        return;
    };
    let folder = Folder::new();
    folder.import_as_own(&[archive]);
    let games = folder.run("history --json --level expert").json();
    let best = games
        .iter()
        .map(|game| game["time_ms"].as_u64())
        .min()
        .unwrap();
    assert_eq!(
        folder.run("stats --json --level expert").json()[0]["best_time_ms"].as_u64(),
        best
    );
    let day = &games[0]["date"].as_str().unwrap()[..10];
    let on_the_day = games
        .iter()
        .filter(|game| game["date"].as_str().unwrap().starts_with(day))
        .count();
    assert_eq!(
        folder
            .run(&format!(
                "history --json --level expert --since {day} --until {day}"
            ))
            .json()
            .len(),
        on_the_day
    );
    let lost: Vec<_> = folder
        .run("habits --json --level expert")
        .json()
        .iter()
        .map(|habit| habit["lost_ms"].as_u64())
        .collect();
    assert!(lost.is_sorted_by(|a, b| a >= b) && lost[0] > Some(0));
}
