//! Real damage, to each page of a history.

use super::tests::sound;
use super::*;
use crate::model::{Action, Event, Figures};
use crate::store::samples::{folders, lost, won};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use std::cell::RefCell;
use std::fs;
use tempfile::TempDir;

const PAGE: usize = 4096;
const GAMES: usize = 65;

/// Every tenth is longer than a page.
fn game(id: i64) -> Replay {
    let mut game = if id % 3 == 0 { lost(id, 100 * id as u32) } else { won(id, 100 * id as u32) };
    let motions = if id % 10 == 0 { 2500 } else { 100 };
    let motion = |step| Event { time_ms: 0, action: Action::Motion, x: step * 37 % 48, y: step % 48 };
    game.events.splice(1..1, (0..motions).map(motion));
    game
}

/// A sound file, and for each page the table that it belongs to.
fn specimen() -> (Vec<u8>, Vec<String>) {
    let (_folder, folders) = folders();
    let history = sound(&folders);
    let add = |connection: &Connection, id| Entry::of(&game(id)).add_played(connection, None).map(drop);
    history.write(|connection| (1..=GAMES as i64).try_for_each(|id| add(connection, id))).unwrap();
    history.rename(7, "Renamed").unwrap();
    history.reset_best_times().unwrap();
    let owners = history.read(|connection| {
        let select = "SELECT name FROM dbstat ORDER BY pageno";
        connection.prepare(select)?.query_map([], |row| row.get(0))?.collect()
    });
    (fs::read(&history.file.path).unwrap(), owners.unwrap())
}

/// What is left once a player has used every part of a damaged file.
struct Aftermath {
    folder: TempDir,
    listed: Vec<Listing>,
    replays: usize,
    mended: Vec<Mended>,
}

fn use_all_of(bytes: &[u8]) -> Aftermath {
    let ((folder, folders), mended) = (folders(), RefCell::new(Vec::new()));
    let told = |news| mended.borrow_mut().push(news);
    let history = History::new(&folders, &told);
    fs::write(&history.file.path, bytes).unwrap();
    for sort in [
        Sort::Date,
        Sort::Board,
        Sort::Outcome,
        Sort::Time,
        Sort::Rate,
        Sort::Player,
        Sort::Bbbv,
        Sort::Ioe,
        Sort::NoFlags,
    ] {
        history.page(&Query { sort, limit: GAMES, ..Query::default() }).unwrap();
    }
    history.statistics(game(1).layout.spec(), Rules::default(), &Filter::default()).unwrap();
    let is_whole = |id: &i64| history.replay(*id).is_ok_and(|replay| replay.events == game(*id).events);
    (1..=GAMES as i64).for_each(|id| _ = is_whole(&id));
    history.add_played(&Entry::of(&won(1000, 7)), &mut None).unwrap();
    let mut listed = history.games_after(0, &Filter::default()).unwrap();
    listed.retain(|game| game.summary.date_ms != Some(1000));
    Aftermath { folder, listed, replays: (1..=GAMES as i64).filter(is_whole).count(), mended: mended.take() }
}

#[test]
fn a_zeroed_page_costs_no_game_that_either_table_still_has() {
    let (sound, owners) = specimen();
    assert_eq!(owners.len() * PAGE, sound.len());
    for (page, owner) in owners.iter().enumerate() {
        let mut bytes = sound.clone();
        bytes[page * PAGE..][..PAGE].fill(0);
        let Aftermath { listed, replays, mended, .. } = &use_all_of(&bytes);
        assert_eq!(listed.len(), GAMES, "page {page} of {owner}");
        assert!(listed.iter().all(|listing| listing.figures == Figures::of(&game(listing.summary.id))));
        assert!(*replays == GAMES || (owner == "replays" && *replays > GAMES - 12), "page {page} of {owner}");
        assert!(listed[6].summary.player == "Renamed" || owner == "games");
        assert!(mended.len() == 1 || !["games", "replays", "sqlite_schema"].contains(&owner.as_str()));
        for Mended { aside, rescued } in mended {
            assert_eq!((rescued.games, rescued.without_replay), (GAMES, GAMES - replays));
            assert_eq!(fs::read(aside).unwrap(), bytes);
        }
    }
}

#[test]
fn a_flipped_bit_in_any_page_costs_at_most_one_replay_and_later_games_are_kept() {
    let ((sound, _), mut random) = (specimen(), Xoshiro256PlusPlus::seed_from_u64(18));
    let in_use =
        |page: usize| (page * PAGE..(page + 1) * PAGE).filter(|&at| sound[at] != 0).collect::<Vec<_>>();
    // The version's own bytes are left out: a higher number there means a newer game.
    let mut places: Vec<usize> = (16..60).chain(68..72).collect();
    for used in (0..sound.len() / PAGE).map(in_use) {
        places.extend([(); 2].map(|()| used[random.random_range(0..used.len())]));
    }
    for at in places {
        let mut bytes = sound.clone();
        bytes[at] ^= 1 << random.random_range(0..8);
        let Aftermath { listed, replays, .. } = use_all_of(&bytes);
        assert!(listed.len() >= GAMES && replays >= GAMES - 1, "byte {at}: {}, {replays}", listed.len());
    }
}

#[test]
fn a_file_that_was_set_aside_can_be_imported_and_is_never_overwritten() {
    let (mut bytes, _) = specimen();
    bytes[..PAGE].fill(0);
    let Aftermath { folder, mended, .. } = use_all_of(&bytes);
    let (_other, elsewhere) = folders();
    let import = || sound(&elsewhere).import_history(&mended[0].aside, false).unwrap();
    assert_eq!([import(), import()].map(|rescued| (rescued.games, rescued.known)), [(GAMES, 0), (0, GAMES)]);

    fs::write(folder.path().join("history.sqlite"), "no database").unwrap();
    let folders = Folders::find(Some(folder.path().into())).unwrap();
    assert!(History::new(&folders, &|_| ()).games_after(0, &Filter::default()).unwrap().is_empty());
    assert_eq!(fs::read(&mended[0].aside).unwrap(), bytes);
    assert_eq!(fs::read(folder.path().join("history.sqlite.damaged-2")).unwrap(), b"no database");
}
