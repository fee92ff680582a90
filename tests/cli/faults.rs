//! Tests of what can go wrong round the history: a killed process, Ctrl+C, two programs at once, a read-only
//! folder and a damaged file.

use crate::harness::{Folder, test_file};
use rusqlite::Connection;
use std::fs;
use std::thread::yield_now;

/// The released fixture, with its imported game copied so often that an upgrade takes a while.
fn old_history(copies: usize) -> Folder {
    let folder = Folder::new();
    fs::copy(
        test_file("fixtures/history-1.sqlite"),
        folder.file("data/history.sqlite"),
    )
    .unwrap();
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
    database(folder)
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .unwrap()
}

#[test]
fn a_kill_in_the_middle_of_an_upgrade_loses_nothing() {
    let folder = old_history(1000);
    // A reader keeps the upgrade from its commit, so the kill is sure to come in the middle.
    let reader = database(&folder);
    reader
        .execute_batch("BEGIN; SELECT count(*) FROM games")
        .unwrap();
    let mut upgrade = folder.command("history").spawn().unwrap();
    while !folder.file("data/history.sqlite-journal").exists() {
        assert_eq!(upgrade.try_wait().unwrap(), None);
        yield_now();
    }
    upgrade.kill().unwrap();
    upgrade.wait().unwrap();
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
    fs::write(
        folder.file("in.txt"),
        folder
            .run("generate --size 2000x2000 --mines 9 --at 0,0")
            .ok(),
    )
    .unwrap();
    let others = || {
        fs::read_dir(folder.path())
            .unwrap()
            .flatten()
            .filter(|file| file.file_name() != "in.txt")
    };
    let mut convert = folder.command("convert in.txt out.txt").spawn().unwrap();
    // The shell is started ahead and waits for a cue, so that the signal comes as soon as a file appears.
    let mut signal = std::process::Command::new("sh");
    signal
        .args(["-c", &format!("read _; kill -INT {}", convert.id())])
        .stdin(std::process::Stdio::piped());
    let mut signal = signal.spawn().unwrap();
    while others().next().is_none() {
        yield_now();
    }
    // Waiting for the shell closes its input, which is its cue.
    signal.wait().unwrap();
    convert.wait().unwrap();
    for file in others() {
        assert!(
            file.file_name() == "out.txt" && file.metadata().unwrap().len() > 4_000_000,
            "{file:?}"
        );
    }
}

/// The subcommands that print what a history holds.
const READERS: [&str; 3] = ["history --json", "stats --json", "habits --json"];

fn released_history(version: u32) -> Folder {
    let folder = Folder::new();
    fs::copy(
        test_file(&format!("fixtures/history-{version}.sqlite")),
        folder.file("data/history.sqlite"),
    )
    .unwrap();
    folder
}

#[test]
#[cfg(unix)]
fn every_reading_subcommand_works_on_an_old_history_in_a_read_only_folder() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;
    for version in [1, 3, 4] {
        let writable = released_history(version);
        let folder = released_history(version);
        let path = folder.file("data/history.sqlite");
        let bytes = fs::read(&path).unwrap();
        let set_mode = |name, mode| {
            fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(mode))
                .unwrap();
        };
        set_mode(".", 0o777);
        set_mode("data/history.sqlite", 0o444);
        set_mode("data", 0o555);
        for reader in READERS
            .into_iter()
            .chain(["inspect history:1 --json", "export out --json"])
        {
            let mut command = folder.command(reader);
            // Permissions do not stop the superuser.
            if path.metadata().unwrap().uid() == 0 {
                command.uid(NOBODY);
            }
            let output = command.output().unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{reader}");
            assert_eq!(
                String::from_utf8_lossy(&output.stdout),
                writable.run(reader).ok(),
                "{reader}"
            );
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
        set_mode("data", 0o755);
    }
}

#[test]
fn no_subcommand_prints_figures_before_it_has_looked_for_damage() {
    for reader in READERS {
        let folder = released_history(4);
        let figures = folder.run(reader).ok();
        // No figure is read from this index, so only a full check meets the damage.
        let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'by_rate'";
        let page: u32 = database(&folder)
            .query_row(root, [], |row| row.get(0))
            .unwrap();
        let path = folder.file("data/history.sqlite");
        let mut bytes = fs::read(&path).unwrap();
        bytes[(page as usize - 1) * 4096..][..4096].fill(0);
        fs::write(&path, bytes).unwrap();
        let run = folder.run(reader);
        assert!(
            run.err.contains("No game is known to be lost"),
            "{reader}: {}",
            run.err
        );
        assert_eq!(run.out, figures);
    }
}

#[test]
fn an_import_names_what_is_wrong_with_a_file_in_plain_words() {
    let folder = released_history(4);
    folder
        .run("import data/history.sqlite")
        .fails(1, "it is the history itself");
    Connection::open(folder.file("other.db"))
        .unwrap()
        .execute_batch("CREATE TABLE notes (text)")
        .unwrap();
    folder
        .run("import other.db")
        .fails(1, "other.db: it is a database, but not a history of games");
    for call in [
        "import absent.avf",
        "--data-dir other.db/data import other.db",
    ] {
        let run = folder.run(call);
        assert!(
            run.status == 1 && !run.err.contains("os error"),
            "{}",
            run.err
        );
    }
}
