//! `history` and `import`.

use super::Folder;
use serde_json::json;
use std::fs;
use std::path::PathBuf;

impl Folder {
    fn file(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// Writes a game that is won in two clicks.
    fn win(&self, name: &str, player: &str, seconds: u32) {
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
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", folder.file("games/deeper/loop")).unwrap();
    let first = folder.run("import games missing.evf --json");
    first.fails(1, "broken.avf: ");
    first.fails(1, "missing.evf: ");
    assert_eq!(first.out, "{\"added\":2,\"duplicates\":1,\"failed\":2}\n");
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
    folder.run("history").fails(0, "set aside as");
    rusqlite::Connection::open(database).unwrap().pragma_update(None, "user_version", 99).unwrap();
    folder.run("history").fails(1, "history.sqlite: it comes from a newer version");
}
