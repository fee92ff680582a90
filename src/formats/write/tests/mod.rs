//! Tests that a written game comes back exactly, and that other programs find in it what they should.

mod random_games;
#[path = "../../../../tests/toollib/mod.rs"]
mod toollib;

use super::header::PROGRAM;
use super::{clicks_may_differ, write_replay};
use crate::formats::{Contents, Format, read_contents};
use crate::model::{
    Action, Arena, Event, Figures, FirstClick, Guesses, Playback, Point, Replay, Rules, Shape,
    Tags, Tile,
};
use random_games::{PLAIN_MOUSE_ACTIONS, games_of_every_action, random_game, with_random_details};
use std::fs;
use tempfile::TempDir;

const REPLAY_FORMATS: [Format; 2] = [Format::Evf, Format::Rawvf];

fn round_trip(replay: &Replay, format: Format) -> Replay {
    Replay::from_bytes(&write_replay(replay, format).unwrap(), format).unwrap()
}

/// Returns the game as other programs find it in the file. The `Exact_` lines are hidden by spoiling their prefix.
fn without_exact_lines(replay: &Replay, format: Format) -> Replay {
    let mut bytes = write_replay(replay, format).unwrap();
    for offset in 0..bytes.len() {
        if bytes[offset..].starts_with(b"Exact_") {
            bytes[offset] = b'_';
        }
    }
    Replay::from_bytes(&bytes, format).unwrap()
}

#[test]
fn any_game_comes_back_exactly() {
    for (seed, game) in (0..).zip(games_of_every_action()) {
        let mut game = with_random_details(game, seed);
        for format in [Format::Evf, Format::Rawvf, Format::Evf] {
            let read = round_trip(&game, format);
            let expected = Replay {
                format: read.format.clone(),
                program: PROGRAM.into(),
                ..game
            };
            assert_eq!(read, expected, "{format:?} of seed {seed}");
            game = read;
        }
    }
}

#[test]
fn a_game_that_sets_no_record_is_marked_for_other_programs_too() {
    for seed in 0..200 {
        let game = with_random_details(random_game(seed, PLAIN_MOUSE_ACTIONS), seed);
        for game in [round_trip(&game, Format::Evf), game] {
            for format in REPLAY_FORMATS {
                let tags = without_exact_lines(&game, format).tags;
                assert_eq!(
                    tags.is_ranked(),
                    game.tags.is_ranked(),
                    "{format:?} of seed {seed}"
                );
                assert_eq!(
                    tags.is_assisted(),
                    game.tags.is_assisted(),
                    "{format:?} of seed {seed}"
                );
            }
        }
    }
}

#[test]
fn a_name_may_be_corrected_by_hand_but_a_changed_game_is_refused() {
    let open =
        |time_ms, x, y| Event::on_cell(time_ms, Action::Open, Point::new(x, y), Shape::Square);
    let game = Replay {
        player: "Ann".into(),
        tags: Tags {
            paused: true,
            ..Tags::default()
        },
        rules: Rules {
            guesses: Guesses::Fair,
            ..Rules::default()
        },
        ..Replay::new(
            "*..\n...\n...".parse().unwrap(),
            vec![open(0, 1, 1), open(900, 0, 0)],
        )
    };
    let text = String::from_utf8(write_replay(&game, Format::Rawvf).unwrap()).unwrap();
    assert!(text.contains("\nLevel: Custom\n"), "{text}");
    let read = |text: &str| Replay::from_bytes(text.as_bytes(), Format::Rawvf);
    let renamed = read(&text.replace("Ann", "Bo").replace('\n', " \r\n")).unwrap();
    assert_eq!(renamed.player, "Bo");
    assert_eq!(renamed.tags, game.tags);
    assert_eq!(renamed.events, game.events);

    let cut = &text[..text.len() - 8];
    for changed in [
        cut,
        &text.replace("*00", "00*"),
        &text.replace("paused", "none"),
    ] {
        let error = read(changed).unwrap_err().to_string();
        assert!(error.contains("cut short or changed"), "{changed}");
    }
}

/// Returns the tiles at the end of the game, without question marks, which are always off in the EVF that we write.
fn final_tiles(replay: &Replay) -> Vec<Tile> {
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    playback.seek(replay, usize::MAX);
    let unmarked = |&tile: &Tile| {
        if tile == Tile::Questioned {
            Tile::Covered
        } else {
            tile
        }
    };
    playback.game.view().tiles().iter().map(unmarked).collect()
}

#[test]
fn other_programs_find_the_same_board_time_and_path() {
    for (seed, game) in games_of_every_action().enumerate() {
        for format in REPLAY_FORMATS {
            let read = without_exact_lines(&game, format);
            let figures = Figures::of(&read);
            assert_eq!(
                final_tiles(&read),
                final_tiles(&game),
                "{format:?} of seed {seed}"
            );
            assert_eq!(
                figures,
                Figures {
                    clicks: figures.clicks,
                    ..Figures::of(&game)
                },
                "{format:?} of seed {seed}"
            );
        }
    }
}

#[test]
fn a_game_of_plain_clicks_keeps_its_counts() {
    for seed in 0..300 {
        let mut game = random_game(seed, PLAIN_MOUSE_ACTIONS);
        // Clicks before the first cell opens are left out of EVF, so this game opens one at once.
        let safe = game.layout.mines().iter().position(|&mine| !mine).unwrap();
        let start = [Action::LeftDown, Action::LeftUp]
            .map(|action| Event::on_cell(0, action, game.layout.grid().point(safe), Shape::Square));
        game.events.splice(..0, start);
        for format in REPLAY_FORMATS {
            assert_eq!(
                Figures::of(&without_exact_lines(&game, format)),
                Figures::of(&game),
                "{format:?} of seed {seed}"
            );
            assert!(!clicks_may_differ(&game, format));
        }
    }
}

#[test]
fn ms_toollib_reads_any_game_as_we_do() {
    let folder = TempDir::new().unwrap();
    let mut files = Vec::new();
    let mut ours = Vec::new();
    for (seed, game) in games_of_every_action().enumerate() {
        if Figures::of(&game).time_ms == 0 {
            continue;
        }
        let path = folder.path().join(format!("{seed}.evf"));
        fs::write(&path, write_replay(&game, Format::Evf).unwrap()).unwrap();
        files.push(path);
        ours.push(our_reading(&without_exact_lines(&game, Format::Evf)));
    }
    let Some(theirs) = toollib::read(&files) else {
        return;
    };
    for (index, file) in files.iter().enumerate() {
        assert_eq!(ours[index], theirs[index], "{file:?}");
    }
}

fn our_reading(replay: &Replay) -> toollib::Reading {
    let figures = Figures::of(replay);
    let clicks = figures.clicks;
    let bbbv = figures.board.bbbv as u32;
    [
        figures.time_ms,
        bbbv,
        clicks.left,
        clicks.right,
        clicks.double,
    ]
    .map(u64::from)
}

#[test]
fn boards_come_back_the_same() {
    let folder = TempDir::new().unwrap();
    for game in games_of_every_action().take(50) {
        for file_name in ["board.mbf", "board.txt"] {
            let path = folder.path().join(file_name);
            let format = Format::of_path(&path).unwrap();
            fs::write(&path, write_replay(&game, format).unwrap()).unwrap();
            let Ok(Contents::Board(layout, _)) = read_contents(&path) else {
                panic!("{file_name} is not read as a board");
            };
            assert_eq!(layout, game.layout);
        }
    }
}

#[test]
fn the_mode_tells_of_aids_known_boards_and_no_guess() {
    let game = random_game(1, PLAIN_MOUSE_ACTIONS);
    let assisted = Replay {
        tags: Tags {
            hint: true,
            known: true,
            ..Tags::default()
        },
        ..game.clone()
    };
    let known = Replay {
        tags: Tags {
            known: true,
            ..Tags::default()
        },
        ..game.clone()
    };
    let no_guess = Replay {
        rules: Rules::NO_GUESS,
        ..game
    };
    for format in REPLAY_FORMATS {
        assert!(
            without_exact_lines(&assisted, format).tags.is_assisted(),
            "{format:?}"
        );
        assert!(without_exact_lines(&known, format).tags.known, "{format:?}");
        assert!(
            without_exact_lines(&no_guess, format).rules.is_no_guess(),
            "{format:?}"
        );
    }
}

#[test]
fn the_date_and_the_first_click_rule_come_back() {
    let date_ms = Some(1_700_000_000_123);
    let rules = Rules::plain(FirstClick::Opening);
    for format in REPLAY_FORMATS {
        let read = without_exact_lines(
            &Replay {
                date_ms,
                rules,
                ..random_game(1, PLAIN_MOUSE_ACTIONS)
            },
            format,
        );
        assert_eq!(read.date_ms, date_ms, "{format:?}");
        assert_eq!(read.rules, rules, "{format:?}");
    }
}

#[test]
fn a_name_cannot_break_out_of_its_field() {
    let game = Replay {
        player: "王\0\nBoard:".into(),
        ..random_game(1, PLAIN_MOUSE_ACTIONS)
    };
    for format in REPLAY_FORMATS {
        assert_eq!(without_exact_lines(&game, format).player, "王  Board:");
    }
}
