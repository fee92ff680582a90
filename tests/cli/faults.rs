//! Kills, signals and rivals.

use super::{Folder, sample};
use rusqlite::Connection;
use std::fs;
use std::thread::yield_now;

/// The released fixture, with its imported game copied so often that an upgrade takes a while.
fn old_history(copies: usize) -> Folder {
    let folder = Folder::new();
    fs::copy(sample("fixtures/history-1.sqlite"), folder.file("data/history.sqlite")).unwrap();
    let grow = format!(
        "CREATE TEMP TABLE one AS SELECT * FROM games WHERE id = 4;
        UPDATE one SET id = NULL, journal = NULL;
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {copies})
        INSERT INTO games SELECT one.* FROM one, n"
    );
    database(&folder).execute_batch(&grow).unwrap();
    folder
}

fn database(folder: &Folder) -> Connection {
    Connection::open(folder.file("data/history.sqlite")).unwrap()
}

fn version(folder: &Folder) -> u32 {
    database(folder).pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

#[test]
fn a_kill_in_the_middle_of_an_upgrade_loses_nothing() {
    let folder = old_history(1000);
    // A reader keeps the upgrade from its commit, so the kill is sure to come in the middle.
    let reader = database(&folder);
    reader.execute_batch("BEGIN; SELECT count(*) FROM games").unwrap();
    let mut upgrade = folder.command("history").spawn().unwrap();
    while !folder.file("data/history.sqlite-journal").exists() {
        assert_eq!(upgrade.try_wait().unwrap(), None);
        yield_now();
    }
    upgrade.kill().and_then(|()| upgrade.wait()).unwrap();
    drop(reader);
    assert_eq!(version(&folder), 1);
    assert_eq!(folder.run("history --json").json().len(), 1004);
    assert!(version(&folder) > 1);
}

#[test]
fn programs_that_start_at_once_share_one_upgrade() {
    let folder = old_history(5000);
    std::thread::scope(|scope| {
        let runs = [(); 3].map(|()| scope.spawn(|| folder.run("history").ok().lines().count()));
        assert_eq!(runs.map(|run| run.join().unwrap()), [5005; 3]);
    });
}

#[test]
#[cfg(unix)]
fn an_interrupted_conversion_leaves_a_whole_file_or_none() {
    let folder = Folder::new();
    fs::write(folder.file("in.txt"), folder.run("generate --size 2000x2000 --mines 9 --at 0,0").ok())
        .unwrap();
    let others = || fs::read_dir(&folder.0).unwrap().flatten().filter(|file| file.file_name() != "in.txt");
    let mut convert = folder.command("convert in.txt out.txt").spawn().unwrap();
    // It waits for the word, so that the signal follows the first sign of a file at once.
    let mut signal = std::process::Command::new("sh");
    signal.args(["-c", &format!("read _; kill -INT {}", convert.id())]).stdin(std::process::Stdio::piped());
    let mut signal = signal.spawn().unwrap();
    while others().next().is_none() {
        yield_now();
    }
    signal.wait().and_then(|_| convert.wait()).unwrap();
    for file in others() {
        assert!(file.file_name() == "out.txt" && file.metadata().unwrap().len() > 4_000_000, "{file:?}");
    }
}
