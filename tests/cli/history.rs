//! `history` and `import`.

use super::{Folder, shared};
use serde_json::json;
use std::fs;
use std::path::PathBuf;

impl Folder {
    pub fn file(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// Writes a game that is won in two clicks.
    pub fn win(&self, name: &str, player: &str, seconds: u32) {
        let head =
            format!("Player: {player}\nWidth: 3\nHeight: 3\nMines: 1\nBoard:\n*00\n000\n000\nEvents:\n");
        let first = "0.00 lc 2 2 (24 24)\n0.00 lr 2 2 (24 24)\n";
        let last = format!("{seconds}.00 lc 3 3 (40 40)\n{seconds}.00 lr 3 3 (40 40)\n");
        fs::write(self.file(name), head + first + &last).unwrap();
    }
}

#[test]
fn with_no_history_the_list_is_empty_and_nothing_is_made() {
    let folder = Folder::new();
    assert_eq!(folder.run("history").ok(), "No games yet.\n");
    assert_eq!(folder.run("history --json").ok(), "");
    let csv = folder.run("history --csv").ok();
    assert!(csv.starts_with("id,date,replay,imported,format,") && csv.lines().count() == 1, "{csv}");
    assert!(!folder.file("data").exists());
}

#[test]
fn folders_are_searched_and_a_bad_file_stops_nothing() {
    let folder = Folder::new();
    folder.win("games/a.rawvf", "Ann", 1);
    folder.win("games/deeper/b.RAWVF", "Bo", 2);
    folder.win("games/deeper/copy.txt", "Ann", 1);
    fs::write(folder.file("games/broken.avf"), "?").unwrap();
    fs::write(folder.file("games/notes.txt"), "My games").unwrap();
    fs::write(folder.file("games/._a.rawvf"), "?").unwrap();
    fs::File::create(folder.file("games/huge.txt")).unwrap().set_len(65 << 20).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.file("games/deeper/loop")).unwrap();
    let first = folder.run("import games missing.evf --json");
    first.fails(1, "broken.avf: ");
    first.fails(1, "missing.evf: ");
    assert_eq!(first.out, "{\"added\":2,\"duplicates\":1,\"failed\":2,\"passed_over\":3}\n");
    assert_eq!(folder.run("import games/a.rawvf").ok(), "Games added: 0. Already in the history: 1.\n");
    let games = folder.run("history --json").json();
    let fields = ["id", "replay", "imported", "player", "outcome", "time_ms"].map(|name| &games[1][name]);
    assert_eq!(json!(fields), json!([2, "history:2", true, "Bo", "won", 2000]));
}

#[test]
fn a_name_stays_text() {
    let folder = Folder::new();
    for (seconds, player) in (1..).zip(["=1+1", "'; --", "a,\"b\"", "\u{1b}[2J"]) {
        folder.win(&format!("{seconds}.rawvf"), player, seconds);
    }
    folder.run("import .").ok();
    let csv = folder.run("history --csv").ok();
    assert!([",'=1+1,", ",'; --,", ",\"a,\"\"b\"\"\","].iter().all(|cell| csv.contains(cell)), "{csv}");
    assert_eq!(folder.run("history --json").json()[0]["player"], "=1+1");
    assert!(!(csv + &folder.run("history").ok()).contains('\u{1b}'));
}

#[test]
fn a_damaged_history_is_reported_and_a_newer_one_refused() {
    let folder = Folder::new();
    let database = folder.file("data/history.sqlite");
    fs::write(&database, "not a database").unwrap();
    let mending = folder.run("history");
    assert!(mending.err.contains("None could be read. The damaged file was set aside as"), "{}", mending.err);
    rusqlite::Connection::open(database).unwrap().pragma_update(None, "user_version", 99).unwrap();
    folder.run("history").fails(1, "history.sqlite: it comes from a newer version");
}

#[test]
fn an_empty_variable_names_no_folder() {
    let folder = Folder::new();
    let mut command = folder.command("history");
    command.env("MINESWEEPER_DATA_DIR", "").env("XDG_DATA_HOME", folder.file("share"));
    assert!(command.output().unwrap().status.success());
}

#[test]
fn a_stored_game_goes_by_its_address_and_its_exports_are_not_added_again() {
    let folder = Folder::new();
    folder.win("a.rawvf", "Ann", 1);
    folder.run("inspect history:1").fails(1, "history:1: there is no history");
    folder.run("import a.rawvf").ok();
    assert_eq!(folder.run("inspect history:1 --json").json()[0]["player"], "Ann");
    folder.run("inspect history:2").fails(1, "there is no game 2");
    folder.run("convert history:1 b.evf").ok();
    assert_eq!(folder.run("import b.evf --json").json()[0]["duplicates"], 1);
}

#[test]
fn the_samples_are_listed_as_they_are_inspected() {
    let Some(samples) = shared("replays") else { return };
    let folder = Folder::new();
    folder.command("import").arg(samples).output().unwrap();
    let games = folder.run("history --json").json();
    assert!(games.len() > 40);
    for game in games {
        let inspected = folder.run(&format!("inspect --json {}", game["replay"].as_str().unwrap())).json();
        let fields = inspected[0].as_object().unwrap().iter().filter(|(name, _)| *name != "file");
        fields.for_each(|(name, value)| assert_eq!(&game[name], value, "{name}"));
    }
}

#[test]
fn a_damaged_replay_is_named_even_if_it_is_called_txt() {
    let folder = Folder::new();
    fs::create_dir(folder.file("games")).unwrap();
    fs::write(folder.file("games/cut.txt"), "Width: 2\nHeight: 2\nMines: 1\nBoard:\n0*\n").unwrap();
    folder.run("import games").fails(1, "cut.txt");
}
