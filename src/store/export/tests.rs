//! Tests that games are exported whole, and are recognised when they are imported again.

use super::*;
use crate::model::{Rules, Shape, Tags, Tiling};
use crate::store::samples::{elaborate, fixture, folders, won, won_on};
use crate::store::{Entry, Filter, Folders, import};
use std::fs;

fn history_of(folders: &Folders, games: &[Replay]) -> History<'static> {
    let history = History::new(folders, &|_| panic!("it was taken for damaged"));
    for game in games {
        history.add_played(&Entry::of(game), &mut None).unwrap();
    }
    history
}

/// Imports a file or a folder as the player's own games, and returns how many were added.
fn import_as_own(history: &History, path: &Path) -> usize {
    let go_on = |_, _| ControlFlow::Continue(());
    import(
        history,
        &[path.into()],
        true,
        |error| panic!("{error:#}"),
        go_on,
    )
    .unwrap()
    .added
}

fn never_stop(_id: i64, _outcome: &Result<PathBuf>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn read(path: &Path) -> Replay {
    Replay::from_bytes(&fs::read(path).unwrap(), Format::of_path(path).unwrap()).unwrap()
}

#[test]
fn games_with_the_same_moves_and_time_stay_apart_and_each_is_added_once() {
    let (_home, home) = folders();
    let history = history_of(&home, &[won(1000, 500), won(2000, 500), won(3000, 505)]);
    let exports = home.data.join("exports");
    export_all(&history, &[1, 2, 3], &exports, never_stop).unwrap();
    assert_eq!(import_as_own(&history, &exports), 0);

    let (_away, away) = folders();
    let other = history_of(&away, &[]);
    assert_eq!(import_as_own(&other, &exports), 3);
    assert_eq!(import_as_own(&other, &exports), 0);
}

#[test]
fn of_two_exports_of_a_game_the_whole_one_is_kept() {
    let game = Replay {
        tags: Tags {
            paused: true,
            ..Tags::default()
        },
        ..won(1000, 500)
    };
    let whole = String::from_utf8(write_replay(&game, Format::Rawvf).unwrap()).unwrap();
    let is_usual = |line: &&str| !line.starts_with("Exact_") && !line.starts_with("Mode");
    let without_exact_lines: String = whole.split_inclusive('\n').filter(is_usual).collect();
    for [first, second] in [
        [&without_exact_lines, &whole],
        [&whole, &without_exact_lines],
    ] {
        let (_folder, folders) = folders();
        let history = history_of(&folders, &[]);
        let path = folders.data.join("game.rawvf");
        for (text, added) in [(first, 1), (second, 0)] {
            fs::write(&path, text).unwrap();
            assert_eq!(import_as_own(&history, &path), added);
        }
        let games = history.games_after(0, &Filter::default()).unwrap();
        assert_eq!(games.len(), 1);
        assert_eq!(games[0].summary.tags, game.tags);
        assert!(games[0].summary.is_own);
        assert!(
            history
                .best_time(game.layout.spec(), Rules::default())
                .unwrap()
                .is_none()
        );
    }
}

#[test]
fn a_lost_replay_is_named_and_a_failed_write_says_how_many_games_are_not_saved() {
    let (_folder, folders) = folders();
    let history = history_of(&folders, &[won(1, 100), won(2, 200), won(3, 300)]);
    history
        .write(|connection| connection.execute("DELETE FROM replays WHERE id = 2", []))
        .unwrap();
    let mut failed = Vec::new();
    let note_failure = |id, written: &Result<PathBuf>| {
        if written.is_err() {
            failed.push(id);
        }
        ControlFlow::Continue(())
    };
    let counts = export_all(
        &history,
        &[1, 2, 3],
        &folders.data.join("exports"),
        note_failure,
    )
    .unwrap();
    assert_eq!(counts.exported, 2);
    assert_eq!(counts.failed, 1);
    assert_eq!(failed, [2]);

    let no_folder = folders.data.join("history.sqlite");
    let error = export_all(&history, &[1, 3], &no_folder, never_stop).unwrap_err();
    assert!(
        error.to_string().contains("2 of the 2 games are not saved"),
        "{error}"
    );
}

#[test]
fn exports_without_exact_lines_open_and_are_known_for_the_same_game() {
    let (_folder, folders) = folders();
    let history = history_of(&folders, &[elaborate()]);
    for name in ["export-1.evf", "export-1.rawvf"] {
        let game = read(&fixture(name));
        assert_eq!(
            (&game.player, game.date_ms),
            (&elaborate().player, elaborate().date_ms),
            "{name}"
        );
        assert_eq!(import_as_own(&history, &fixture(name)), 0, "{name}");
    }
}

#[test]
fn exact_lines_keep_their_meaning() {
    for name in ["export-2.evf", "export-2.rawvf"] {
        let game = read(&fixture(name));
        assert_eq!(
            game,
            Replay {
                format: game.format.clone(),
                ..elaborate()
            },
            "{name}"
        );
    }
}

/// Leaves out what a file says of itself, which a game that was played here lacks.
fn as_played(game: Replay) -> Replay {
    Replay {
        format: String::new(),
        program: String::new(),
        ..game
    }
}

#[test]
fn a_game_on_any_tiling_comes_back_whole_from_its_export() {
    let games: Vec<Replay> = Tiling::all().map(won_on).collect();
    let (_home, home) = folders();
    let history = history_of(&home, &games);
    let (_away, away) = folders();
    let other = history_of(&away, &[]);
    let exports = home.data.join("exports");
    for (game, id) in games.iter().zip(1..) {
        export_all(&history, &[id], &exports, never_stop).unwrap();
        assert_eq!(import_as_own(&history, &exports), 0);
        assert_eq!(import_as_own(&other, &exports), 1);
        assert_eq!(&as_played(other.replay(id).unwrap()), game);
        let statistics = other.statistics(game.layout.spec(), game.rules, &Filter::default());
        assert_eq!(statistics.unwrap().win_rate(), Some(1.0));
    }
    for name in [
        "6x4-18_0.500s_3bv6_won.evf",
        "6x4-18-wrap_0.500s_3bv6_won.minegame",
        "6x4-18-hexagon-wrap_0.500s_3bv6_won.minegame",
    ] {
        assert!(exports.join(name).exists(), "{name}");
    }
}

#[test]
fn an_export_of_version_3_opens_whole() {
    let game = read(&fixture("export-3.minegame"));
    assert_eq!(as_played(game), won_on(Tiling::new(Shape::Triangle, true)));
}
