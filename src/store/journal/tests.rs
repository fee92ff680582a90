//! Tests that journals are resumed, left alone or set aside, each when they should be.

use super::*;
use crate::model::{Shape, Tiling};
use crate::store::samples::{begun, elaborate, fixture, folders, open, won, won_on};
use std::time::SystemTime;

/// Puts a file with these bytes in the folder of journals, and returns its path.
fn write_journal(folders: &Folders, bytes: &[u8]) -> PathBuf {
    fs::create_dir_all(folder::path(folders)).unwrap();
    let path = folder::path(folders).join("test.game");
    fs::write(&path, bytes).unwrap();
    path
}

/// Gives the game that the next start would resume.
fn resumed(folders: &Folders) -> Option<Replay> {
    Journal::take_unfinished(folders, |_| true).map(|(replay, _)| replay)
}

#[test]
fn a_live_game_is_left_alone_until_its_window_goes() {
    let (_folder, folders) = folders();
    assert!(!Journal::any(&folders));
    let mut replay = begun(0);
    let mut journal = Journal::begin(&folders, &replay).unwrap();
    replay.events.push(open(5, 1, 0));
    replay.tags.hint = true;
    journal.append(&replay).unwrap();
    assert!(Journal::any(&folders));
    assert_eq!(resumed(&folders), None);
    drop(journal);
    assert_eq!(resumed(&folders), Some(replay));
}

#[test]
fn the_newest_unfinished_game_is_resumed() {
    let (_folder, folders) = folders();
    for (replay, age) in [(begun(1), 30), (begun(2), 20), (won(3, 10), 10)] {
        let journal = Journal::begin(&folders, &replay).unwrap();
        journal
            .file
            .set_modified(SystemTime::now() - Duration::from_secs(age))
            .unwrap();
    }
    assert_eq!(resumed(&folders), Some(begun(2)));
}

#[test]
fn play_goes_on_after_an_unfinished_frame() {
    let (_folder, folders) = folders();
    write_journal(
        &folders,
        &[native::encode(&begun(0)), vec![9, 0, 0]].concat(),
    );
    let (mut replay, mut journal) = Journal::take_unfinished(&folders, |_| true).unwrap();
    replay.events.push(open(5, 1, 0));
    journal.append(&replay).unwrap();
    drop(journal);
    assert_eq!(resumed(&folders), Some(replay));
}

#[test]
fn a_damaged_journal_is_set_aside() {
    let (_folder, folders) = folders();
    let path = write_journal(&folders, b"not a game");
    assert_eq!(resumed(&folders), None);
    let aside = path.with_extension("game.damaged-1");
    assert_eq!(Journal::set_aside_damaged(&folders), [aside.as_path()]);
    assert_eq!(fs::read(aside).unwrap(), b"not a game");
    assert!(!Journal::any(&folders));
}

#[test]
fn a_newer_journal_and_one_just_created_are_left_alone() {
    for bytes in [&b"MINEGAME\xff and so on"[..], b""] {
        let (_folder, folders) = folders();
        let path = write_journal(&folders, bytes);
        assert_eq!(resumed(&folders), None);
        assert!(Journal::set_aside_damaged(&folders).is_empty());
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn a_journal_of_version_1_opens_whole() {
    let (_folder, folders) = folders();
    write_journal(&folders, &fs::read(fixture("journal-1.game")).unwrap());
    assert_eq!(resumed(&folders), Some(elaborate()));
}

#[test]
fn a_journal_of_version_1_keeps_the_code_of_its_board() {
    let (_folder, folders) = folders();
    write_journal(
        &folders,
        &fs::read(fixture("journal-1-dealt.game")).unwrap(),
    );
    let replay = resumed(&folders).unwrap();
    let recipe = replay.recipe.unwrap();
    assert_eq!(recipe.to_string(), "2C01-NPGH-P2HD-9MT0-X8G1-GYXN");
    assert_eq!(
        replay.layout,
        crate::deal_no_guess(recipe.spec, recipe.start, recipe.seed).unwrap()
    );
    assert_eq!(
        replay.events[0].action,
        crate::model::Action::ChordingLeftDown
    );
}

#[test]
fn a_journal_of_version_2_keeps_its_rules_and_the_guess_that_was_forgiven() {
    let (_folder, folders) = folders();
    write_journal(&folders, &fs::read(fixture("journal-2.game")).unwrap());
    let replay = resumed(&folders).unwrap();
    assert_eq!(replay.rules.guesses.name(), "fair");
    assert_eq!(replay.redraws.len(), 1);
    let recipe = replay.recipe.unwrap();
    assert_eq!(recipe.seed, 54);
    assert_eq!(recipe.bbbv.to_string(), "2-60");
}

#[test]
fn a_journal_of_version_3_keeps_its_tiling() {
    let (_folder, folders) = folders();
    write_journal(&folders, &fs::read(fixture("journal-3.game")).unwrap());
    let mut game = won_on(Tiling::new(Shape::Hexagon, true));
    game.events.truncate(4);
    assert_eq!(resumed(&folders), Some(game));
}
