//! Tests of the rescue. They damage real files, and also try sound files that could be taken for damaged.

use super::tests::undamaged;
use super::*;
use crate::model::{Action, Event, Figures};
use crate::store::samples::{fixture, folders, lost, won};
use crate::words::notices;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rusqlite::types::Value;
use std::cell::RefCell;
use std::fs;
use std::ops::ControlFlow;
use tempfile::TempDir;

const PAGE_BYTES: usize = 4096;
const GAMES: usize = 65;
/// The games up to this one were played before the scores were reset.
const LAST_BEFORE_RESET: i64 = 20;

/// For each kind of progress, this has a query that shows it. None depends on the games' ids, which an import changes.
const PROGRESS_QUERIES: [(Progress, &str); 4] = [
    (Progress::Lessons, "SELECT name FROM lessons ORDER BY name"),
    (Progress::Drills, "SELECT * FROM tries ORDER BY date_ms"),
    (
        Progress::Mistakes,
        "SELECT position, date_ms, event, cell, due_ms, streak, kind, pattern, own FROM mistakes JOIN games ON id = game
        WHERE due_ms IS NOT 0 ORDER BY position",
    ),
    (
        Progress::Reset,
        "SELECT date_ms FROM games WHERE ranked_win AND id > (SELECT coalesce(max(last_game), 0) FROM resets)
        ORDER BY date_ms",
    ),
];
const OWNERSHIP_QUERY: &str =
    "SELECT date_ms, imported, claimed, player FROM games ORDER BY date_ms";

/// Makes the sample game with this id, which is its date too. The replay of every tenth is longer than a page.
fn game(id: i64) -> Replay {
    let mut game = if id % 3 == 0 {
        lost(id, 100 * id as u32)
    } else {
        won(id, 100 * id as u32)
    };
    let motions = if id % 10 == 0 { 2500 } else { 100 };
    let motion = |step| Event {
        time_ms: 0,
        action: Action::Motion,
        x: step * 37 % 48,
        y: step % 48,
    };
    game.events.splice(1..1, (0..motions).map(motion));
    if id % 2 == 0 {
        game.format = "avf".into();
    }
    game
}

/// A history in a folder of its own, and the report of each time that it was mended.
struct TestHistory {
    folder: TempDir,
    folders: Folders,
    mended: RefCell<Vec<Mended>>,
}

impl TestHistory {
    fn empty() -> Self {
        let (folder, folders) = folders();
        Self {
            folder,
            folders,
            mended: RefCell::default(),
        }
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        let subject = Self::empty();
        fs::write(subject.path(), bytes).unwrap();
        subject
    }

    /// Makes the history that the tests damage. The odd games were played here. The even ones were imported, and half of those are claimed.
    fn original() -> Self {
        let subject = Self::empty();
        let fill = |connection: &Connection| {
            for id in 1..=GAMES as i64 {
                if id % 2 == 0 {
                    adding::add_imported(connection, &Entry::of(&game(id)), id % 4 == 0)?;
                } else {
                    adding::add_played(connection, &Entry::of(&game(id)), None)?;
                }
            }
            connection.execute_batch(&format!(
                "UPDATE games SET player = 'Renamed' WHERE id = 7;
                INSERT INTO resets VALUES ({LAST_BEFORE_RESET});
                INSERT INTO lessons VALUES ('flags', 5), ('chords', 6);
                INSERT INTO tries VALUES (7, '1-1', 800, 1, 900, 'mixed', 850), (8, '1-2', 900, 0, 700, 'own', NULL);
                INSERT INTO mistakes (position, game, event, cell, due_ms, streak, kind, pattern) VALUES
                    (101, 3, 1, 0, 5000, 1, 'blunder', '1-2'), (102, 6, 1, 0, NULL, 4, 'blunder', '1-1'),
                    (103, 9, 1, 0, 0, NULL, 'blunder', '1-1')"
            ))
        };
        undamaged(&subject.folders).write(fill).unwrap();
        subject
    }

    fn path(&self) -> std::path::PathBuf {
        self.folder.path().join("history.sqlite")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    /// Changes the file directly, as another program would.
    fn alter(&self, sql: &str) {
        Connection::open(self.path())
            .unwrap()
            .execute_batch(sql)
            .unwrap();
    }

    fn select(&self, sql: &str) -> Vec<Vec<Value>> {
        let connection = Connection::open(self.path()).unwrap();
        let mut select = connection.prepare(sql).unwrap();
        let columns = select.column_count();
        let rows = select.query_map([], |row| {
            (0..columns).map(|column| row.get(column)).collect()
        });
        rows.unwrap().map(Result::unwrap).collect()
    }

    /// Gives the name of the table or index that each page belongs to.
    fn page_owners(&self) -> Vec<String> {
        let name = |row: Vec<Value>| match &row[0] {
            Value::Text(name) => name.clone(),
            other => panic!("{other:?}"),
        };
        self.select("SELECT name FROM dbstat ORDER BY pageno")
            .into_iter()
            .map(name)
            .collect()
    }

    /// Lists the games as a subcommand would list them.
    fn list(&self) -> Result<Vec<Listing>> {
        let on_mended = |news| self.mended.borrow_mut().push(news);
        History::new(&self.folders, &on_mended)
            .for_reading()
            .games_after(0, &Filter::default())
    }

    /// Counts the games whose replays still have all their events.
    fn whole_replays(&self) -> usize {
        let listed = self.list().unwrap();
        let history = undamaged(&self.folders);
        let is_whole = |id: i64| {
            let replay = history.replay_if_any(id).unwrap();
            replay.is_some_and(|replay| replay.events == game(replay.date_ms.unwrap()).events)
        };
        listed
            .iter()
            .filter(|listing| is_whole(listing.summary.id))
            .count()
    }

    /// Checks that the history was mended exactly once, and returns the report.
    fn rescued(&self) -> Rescued {
        let mended = self.mended.borrow();
        assert_eq!(mended.len(), 1);
        mended[0].rescued.clone()
    }

    fn import(&self, path: &Path) -> Rescued {
        undamaged(&self.folders)
            .import_history(path, false)
            .unwrap()
    }

    #[track_caller]
    fn assert_holds_the_same_as(&self, other: &Self) {
        assert_eq!(self.select(OWNERSHIP_QUERY), other.select(OWNERSHIP_QUERY));
        for (_, select) in PROGRESS_QUERIES {
            assert_eq!(self.select(select), other.select(select));
        }
    }
}

fn has_true_figures(listing: &Listing) -> bool {
    listing.figures == Figures::of(&game(listing.summary.date_ms.unwrap()))
}

#[test]
fn a_zeroed_page_costs_no_game_and_no_mark_and_any_other_loss_is_told() {
    let original = TestHistory::original();
    let owners = original.page_owners();
    assert_eq!(owners.len() * PAGE_BYTES, original.bytes().len());
    for (page, owner) in owners.iter().enumerate() {
        let mut bytes = original.bytes();
        bytes[page * PAGE_BYTES..][..PAGE_BYTES].fill(0);
        let damaged = TestHistory::from_bytes(&bytes);
        let listed = damaged.list().unwrap();
        if damaged.mended.borrow().is_empty() {
            // The last page of a long replay holds nothing that SQLite can check.
            assert_eq!(
                (owner.as_str(), damaged.whole_replays()),
                ("replays", GAMES - 1),
                "page {page}"
            );
            continue;
        }
        let rescued = damaged.rescued();
        let place = format!("page {page} of {owner}: {rescued:?}");

        assert!(
            listed.len() == GAMES && listed.iter().all(has_true_figures),
            "{place}"
        );
        assert_eq!(
            damaged.select(OWNERSHIP_QUERY),
            original.select(OWNERSHIP_QUERY),
            "{place}"
        );
        assert_eq!(
            (rescued.games, rescued.missing),
            (GAMES, Some(0)),
            "{place}"
        );
        assert_eq!(
            rescued.without_replay,
            GAMES - damaged.whole_replays(),
            "{place}"
        );
        assert!(
            rescued.without_replay == 0 || (owner == "replays" && rescued.without_replay < 12),
            "{place}"
        );
        for (part, select) in PROGRESS_QUERIES {
            if damaged.select(select) != original.select(select) {
                assert!(rescued.in_doubt.contains(&part), "{place}");
                assert!(
                    ["tries", "mistakes", "resets"].contains(&owner.as_str()),
                    "{place}"
                );
            }
        }
        assert_eq!(fs::read(&damaged.mended.borrow()[0].aside).unwrap(), bytes);
    }
}

#[test]
fn a_flipped_bit_is_mended_exactly_when_sqlite_finds_it_and_leaves_no_false_figure() {
    let original = TestHistory::original();
    let sound_bytes = original.bytes();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(18);
    // These first places are fields of the file's header. The rest are drawn from the bytes that are in use.
    let mut places: Vec<usize> = vec![16, 18, 20, 31, 47, 59, 63, 71];
    for (page, owner) in original.page_owners().iter().enumerate() {
        let used: Vec<usize> = (page * PAGE_BYTES..(page + 1) * PAGE_BYTES)
            .filter(|&at| sound_bytes[at] != 0)
            .collect();
        let flips = if owner == "games" {
            8
        } else if page % 3 == 0 {
            1
        } else {
            0
        };
        for _ in 0..flips {
            places.push(used[random.random_range(0..used.len())]);
        }
    }
    let mut mendings = 0;
    for at in places {
        let mut bytes = sound_bytes.clone();
        bytes[at] ^= 1 << random.random_range(0..8);
        let damaged = TestHistory::from_bytes(&bytes);
        let verdict = integrity::check(&Connection::open(damaged.path()).unwrap());
        let listed = damaged.list();
        if !matches!(verdict, Err(HistoryError::Damaged)) {
            assert!(damaged.mended.borrow().is_empty(), "byte {at}");
            if let Err(error) = listed {
                assert!(
                    format!("{error:#}").contains("`minesweeper import`"),
                    "byte {at}: {error:#}"
                );
                assert_eq!(
                    TestHistory::empty().import(&damaged.path()).games,
                    GAMES,
                    "byte {at}"
                );
            }
            continue;
        }
        mendings += 1;
        let listed = listed.unwrap();
        assert!(
            listed.len() == GAMES && listed.iter().all(has_true_figures),
            "byte {at}"
        );
        assert_eq!(
            damaged.select(OWNERSHIP_QUERY),
            original.select(OWNERSHIP_QUERY),
            "byte {at}"
        );
        assert_eq!(
            damaged.rescued().without_replay,
            GAMES - damaged.whole_replays(),
            "byte {at}"
        );
    }
    assert!(mendings > 15);
}

/// Gives the file's bytes with the time of game 1 changed in its row, but not in the indexes.
fn with_a_false_time(subject: &TestHistory) -> Vec<u8> {
    let mut bytes = subject.bytes();
    subject.alter("UPDATE games SET time_ms = time_ms - 4 WHERE id = 1");
    let changed = subject.bytes();
    for (page, owner) in subject.page_owners().iter().enumerate() {
        if owner == "games" {
            bytes[page * PAGE_BYTES..][..PAGE_BYTES]
                .copy_from_slice(&changed[page * PAGE_BYTES..][..PAGE_BYTES]);
        }
    }
    bytes
}

#[test]
fn damage_is_found_though_the_file_passed_before_and_has_kept_its_date() {
    let subject = TestHistory::original();
    let bytes = with_a_false_time(&TestHistory::from_bytes(&subject.bytes()));
    subject.list().unwrap();
    assert!(subject.folder.path().join("history.checked").exists());
    let date = subject.path().metadata().unwrap().modified().unwrap();
    fs::write(subject.path(), bytes).unwrap();
    fs::File::options()
        .write(true)
        .open(subject.path())
        .unwrap()
        .set_modified(date)
        .unwrap();
    assert!(subject.list().unwrap().iter().all(has_true_figures));
    assert_eq!(subject.rescued().games, GAMES);
}

#[test]
fn an_upgrade_does_not_hide_damage_behind_new_indexes() {
    let old = TestHistory::from_bytes(&fs::read(fixture("history-1.sqlite")).unwrap());
    let damaged = TestHistory::from_bytes(&with_a_false_time(&old));
    assert_eq!(damaged.list().unwrap()[0].figures.time_ms, 100);
    assert_eq!(damaged.rescued().games, 4);
}

#[test]
fn a_file_that_is_cut_short_says_what_it_lost() {
    let original = TestHistory::original();
    let bytes = original.bytes();
    for length in [
        0,
        1,
        50,
        PAGE_BYTES,
        bytes.len() / 3,
        bytes.len() / 2,
        bytes.len() - PAGE_BYTES,
    ] {
        let damaged = TestHistory::from_bytes(&bytes[..length]);
        let listed = damaged.list().unwrap();
        let rescued = damaged.rescued();
        assert!(listed.len() == rescued.games && listed.iter().all(has_true_figures));
        assert!(
            rescued
                .missing
                .is_none_or(|missing| missing == GAMES - listed.len()),
            "{length}: {rescued:?}"
        );
        let notice = notices::mended(&damaged.mended.borrow()[0]);
        assert!(
            listed.len() == GAMES || !notice.contains("No game is known"),
            "{length}: {notice}"
        );
        assert_eq!(notice.contains("its file was empty"), length == 0);

        damaged.import(&original.path());
        damaged.assert_holds_the_same_as(&original);
        assert_eq!(damaged.whole_replays(), GAMES);
    }
}

#[test]
fn a_lost_mark_is_told_where_the_indexes_are_lost_too() {
    let original = TestHistory::original();
    let mut bytes = original.bytes();
    for (page, owner) in original.page_owners().iter().enumerate() {
        if owner == "games" || page == 0 {
            bytes[page * PAGE_BYTES..][..PAGE_BYTES].fill(0);
        }
    }
    let damaged = TestHistory::from_bytes(&bytes);
    assert_eq!(damaged.list().unwrap().len(), GAMES);
    assert!(
        notices::mended(&damaged.mended.borrow()[0]).contains("For 32 imported games, the mark")
    );
}

#[test]
fn a_broken_header_costs_nothing_at_any_page_size() {
    let original = TestHistory::original();
    for size in [512, 1024, 8192, 65536] {
        let damaged = TestHistory::from_bytes(&original.bytes());
        damaged.alter(&format!("PRAGMA page_size = {size}; VACUUM"));
        let mut bytes = damaged.bytes();
        bytes[..100].fill(0);
        fs::write(damaged.path(), bytes).unwrap();
        assert_eq!(damaged.whole_replays(), GAMES, "{size}");
        damaged.assert_holds_the_same_as(&original);
    }
}

#[test]
fn a_sound_file_that_another_program_has_changed_is_used_as_it_is() {
    let original = TestHistory::original();
    for change in [
        "PRAGMA page_size = 8192; VACUUM; DROP INDEX best_times",
        "DROP INDEX best_times; CREATE INDEX best_times ON games (flags)",
        "DROP TRIGGER forget_mistakes; DROP TABLE paces",
        "ALTER TABLE games ADD COLUMN note TEXT; CREATE TABLE mine (x); ANALYZE",
        "PRAGMA journal_mode = WAL; PRAGMA application_id = 7",
    ] {
        let changed = TestHistory::from_bytes(&original.bytes());
        changed.alter(change);
        let elsewhere = TestHistory::empty();
        assert_eq!(elsewhere.import(&changed.path()).games, GAMES, "{change}");
        elsewhere.assert_holds_the_same_as(&original);

        let history = undamaged(&changed.folders);
        history.check().unwrap();
        let best = history
            .best_time(game(1).layout.spec(), Rules::default())
            .unwrap();
        assert_eq!(best.unwrap().id, 23, "{change}");
        changed.assert_holds_the_same_as(&original);
    }
}

#[test]
fn an_old_file_without_one_of_its_indexes_is_upgraded() {
    let old = TestHistory::from_bytes(&fs::read(fixture("history-1.sqlite")).unwrap());
    old.alter("DROP INDEX by_date");
    assert_eq!(
        undamaged(&old.folders)
            .games_after(0, &Filter::default())
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn a_sound_file_that_cannot_be_used_is_left_alone_and_can_be_imported() {
    let original = TestHistory::original();
    for change in [
        "PRAGMA user_version = 0",
        "PRAGMA user_version = 1",
        "PRAGMA user_version = 69",
        "PRAGMA user_version = -5",
        "ALTER TABLE games RENAME COLUMN path TO bath",
        "UPDATE games SET islands = -1 WHERE id = 2",
    ] {
        let changed = TestHistory::from_bytes(&original.bytes());
        changed.alter(change);
        let bytes = changed.bytes();
        let error = changed.list().err().unwrap();
        assert!(
            format!("{error:#}").contains("`minesweeper import`"),
            "{change}: {error:#}"
        );
        assert!(
            changed.bytes() == bytes && changed.mended.borrow().is_empty(),
            "{change}"
        );

        let elsewhere = TestHistory::empty();
        elsewhere.import(&changed.path());
        elsewhere.assert_holds_the_same_as(&original);
    }
}

#[test]
fn a_replay_that_fails_its_checksum_starts_no_rescue_and_a_backup_puts_it_back() {
    let original = TestHistory::original();
    let changed = TestHistory::from_bytes(&original.bytes());
    changed.alter("UPDATE replays SET bytes = x'00' WHERE id = 5");
    let error = undamaged(&changed.folders).replay(5).unwrap_err();
    assert!(format!("{error:#}").ends_with("the replay of game 5 was lost to damage"));
    changed.import(&original.path());
    assert_eq!(changed.whole_replays(), GAMES);
}

#[test]
fn a_backup_restores_progress_once_and_leaves_newer_records_standing() {
    let original = TestHistory::original();
    let subject = TestHistory::empty();
    let history = undamaged(&subject.folders);
    let newer = history
        .add_played(&Entry::of(&won(1000, 1234)), &mut None)
        .unwrap();
    let first = subject.import(&original.path());
    assert_eq!(
        (first.games, first.restored),
        (GAMES, PROGRESS_QUERIES.map(|(part, _)| part).to_vec())
    );
    let second = subject.import(&original.path());
    assert_eq!(
        (second.games, second.known, second.restored),
        (0, GAMES, Vec::new())
    );
    let best = || {
        history
            .best_time(game(1).layout.spec(), Rules::default())
            .unwrap()
            .unwrap()
            .id
    };
    assert_eq!(best(), newer.id);

    // The reset outlives a rescue too.
    let mut bytes = subject.bytes();
    let index = subject
        .page_owners()
        .iter()
        .position(|owner| owner == "by_rate")
        .unwrap();
    bytes[index * PAGE_BYTES..][..PAGE_BYTES].fill(0);
    fs::write(subject.path(), bytes).unwrap();
    subject.list().unwrap();
    assert_eq!(best(), newer.id);
    history.delete(&[newer.id]).unwrap();
    subject.assert_holds_the_same_as(&original);
}

#[test]
fn two_games_with_the_same_moves_both_come_back_from_a_backup() {
    let backup = TestHistory::empty();
    for date_ms in [1, 2] {
        undamaged(&backup.folders)
            .add_played(&Entry::of(&won(date_ms, 100)), &mut None)
            .unwrap();
    }
    let subject = TestHistory::empty();
    assert_eq!(subject.import(&backup.path()).games, 2);
    assert_eq!(subject.import(&backup.path()).games, 0);
}

#[test]
fn a_backup_of_each_released_version_imports_whatever_its_name() {
    let released = |name| fs::read(fixture(name)).unwrap();
    let second = TestHistory::from_bytes(&released("history-1.sqlite"));
    second.alter(concat!(
        include_str!("migrations/2.sql"),
        "PRAGMA user_version = 2"
    ));
    let versions = [
        released("history-1.sqlite"),
        second.bytes(),
        released("history-3.sqlite"),
        released("history-4.sqlite"),
        released("history-5.sqlite"),
        released("history-6.sqlite"),
    ];
    let names = [
        "backup",
        "old.avf",
        "games.txt",
        "my games.bak",
        "history",
        "a.db",
    ];
    for (bytes, name) in versions.iter().zip(names) {
        let upgraded = TestHistory::from_bytes(bytes);
        let games = upgraded.list().unwrap().len();
        let subject = TestHistory::empty();
        let backup = subject.folder.path().join(name);
        fs::write(&backup, bytes).unwrap();
        for added in [games, 0] {
            let history = undamaged(&subject.folders);
            let fail = |error| panic!("{error:#}");
            let paths = [backup.clone()];
            let tally = crate::store::import(&history, &paths, false, fail, |_, _| {
                ControlFlow::Continue(())
            });
            assert_eq!(tally.unwrap().added, added, "{name}");
            subject.assert_holds_the_same_as(&upgraded);
        }
        assert_eq!(&fs::read(backup).unwrap(), bytes);
    }
}

#[test]
fn a_file_that_was_set_aside_can_be_imported_and_is_never_overwritten() {
    let mut bytes = TestHistory::original().bytes();
    bytes[..PAGE_BYTES].fill(0);
    let damaged = TestHistory::from_bytes(&bytes);
    damaged.list().unwrap();
    let aside = damaged.mended.borrow()[0].aside.clone();
    let elsewhere = TestHistory::empty();
    let first = elsewhere.import(&aside);
    assert_eq!((first.games, first.known), (GAMES, 0));
    let second = elsewhere.import(&aside);
    assert_eq!((second.games, second.known), (0, GAMES));

    fs::write(damaged.path(), "no database").unwrap();
    assert!(damaged.list().unwrap().is_empty());
    assert_eq!(fs::read(aside).unwrap(), bytes);
    assert_eq!(
        fs::read(damaged.folder.path().join("history.sqlite.damaged-2")).unwrap(),
        b"no database"
    );
}
