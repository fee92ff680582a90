#[path = "../../../tests/toollib/mod.rs"]
mod toollib;

use super::*;
use crate::formats::{Contents, read_contents};
use crate::model::Action::*;
use crate::model::{
    Action, Arena, BbbvRange, Dealer, Event, Figures, FirstClick, Game, Guesses, Playback, Point,
    Recipe, Rules, Spec, Tags, Tile,
};
use std::fs;
use tempfile::TempDir;

const MOUSE: &[Action] = &[
    Motion, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp,
];
const OTHERS: &[Action] = &[
    ShiftLeftDown,
    ChordingLeftDown,
    Open,
    Open,
    Mark,
    Chord,
    Cancel,
    ToggleMarks,
];

/// Random actions on and off the board, by a player who seldom opens a mine.
fn random_game(seed: u64, actions: &[Action]) -> Replay {
    let mut dice = Dealer::new(seed);
    let spec = Spec::new(4 + dice.below(4), 4 + dice.below(3), 1 + dice.below(6)).unwrap();
    let layout = dice.deal(spec, FirstClick::Any, Point::default());
    let arena = Arena::new();
    let mut game = Game::with_layout(&arena, layout.clone());
    let (mut events, mut time_ms) = (Vec::new(), 0);
    for _ in 0..dice.below(400) {
        let longest_ms = [1, 50, 600, 600, 140_000][dice.below(5)];
        time_ms += dice.below(longest_ms) as u32;
        let [x, y] = [spec.width(), spec.height()].map(|side| dice.below(side * 16 + 8) as i32 - 4);
        let event = Event {
            time_ms,
            action: actions[dice.below(actions.len())],
            x,
            y,
        };
        if !game
            .would_open(event)
            .iter()
            .any(|&cell| layout.is_mine(cell))
            || dice.below(8) == 0
        {
            game.feed(event);
            events.push(event);
        }
    }
    Replay::new(layout, events)
}

fn games_of_every_action() -> impl Iterator<Item = Replay> {
    (0..600).map(|seed| random_game(seed, &[MOUSE, OTHERS].concat()))
}

fn read_back(replay: &Replay, name: &str) -> Contents {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::write(
        &path,
        write_replay(replay, Format::of_path(&path).unwrap()).unwrap(),
    )
    .unwrap();
    read_contents(&path).unwrap()
}

fn round_trip(replay: &Replay, name: &str) -> Replay {
    let Contents::Replay(read) = read_back(replay, name) else {
        panic!("{name} is no replay")
    };
    *read
}

/// The game as other programs find it in the file.
fn without_exact_lines(replay: &Replay, name: &str) -> Replay {
    let format = Format::of_path(name.as_ref()).unwrap();
    let mut bytes = write_replay(replay, format).unwrap();
    for at in 0..bytes.len() {
        if bytes[at..].starts_with(b"Exact_") {
            bytes[at] = b'_';
        }
    }
    Replay::from_bytes(&bytes, format).unwrap()
}

/// Fills all the other fields of a game at random.
fn with_random_heading(game: Replay, seed: u64) -> Replay {
    let mut dice = Dealer::new(!seed);
    let all_rules: Vec<Rules> = (0..=u8::MAX).filter_map(Rules::from_byte).collect();
    let rules = all_rules[dice.below(all_rules.len())];
    let [
        hint,
        odds,
        watch,
        helped,
        known,
        paused,
        resumed,
        marks,
        is_zoneless,
        is_dealt,
    ] = std::array::from_fn(|_| dice.below(3) == 0);
    let spec = game.layout.spec();
    let bbbv = [
        BbbvRange::ANY,
        BbbvRange {
            least: 3,
            most: 70_000,
        },
    ][dice.below(2)];
    let start = spec.grid().point(dice.below(spec.grid().cells()));
    Replay {
        rules,
        tags: Tags {
            hint,
            odds,
            watch,
            helped,
            known,
            paused,
            resumed,
        },
        marks,
        is_zoneless,
        recipe: is_dealt.then_some(Recipe {
            spec,
            rules,
            bbbv,
            seed: !seed,
            start,
        }),
        redraws: (0..game.events.len())
            .filter(|_| dice.below(40) == 0)
            .collect(),
        cell_pixels: [16, 16, 5, 24][dice.below(4)],
        player: ["", "Zoë 地雷", " spaced ", "none", "a\tb\nExact_Tags: none"][dice.below(5)]
            .into(),
        date_ms: [None, Some(0), Some(-5), Some(1_700_000_000_123)][dice.below(4)],
        dealt_on: [None, Some(20_812)][dice.below(2)],
        stated_time_ms: [None, None, Some(0), Some(987_654)][dice.below(4)],
        ..game
    }
}

#[test]
fn any_game_comes_back_exactly() {
    for (seed, game) in (0..).zip(games_of_every_action()) {
        let mut game = with_random_heading(game, seed);
        for format in [Format::Evf, Format::Rawvf, Format::Evf] {
            let read = Replay::from_bytes(&write_replay(&game, format).unwrap(), format).unwrap();
            let expected = Replay {
                format: read.format.clone(),
                program: header::PROGRAM.into(),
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
        let game = with_random_heading(random_game(seed, MOUSE), seed);
        for game in [round_trip(&game, "game.evf"), game] {
            for name in ["game.evf", "game.rawvf"] {
                let tags = without_exact_lines(&game, name).tags;
                assert_eq!(
                    tags.is_ranked(),
                    game.tags.is_ranked(),
                    "{name} of seed {seed}"
                );
                assert_eq!(
                    tags.is_assisted(),
                    game.tags.is_assisted(),
                    "{name} of seed {seed}"
                );
            }
        }
    }
}

#[test]
fn a_name_may_be_corrected_by_hand_but_a_changed_game_is_refused() {
    let open = |time_ms, at| Event::on_cell(time_ms, Open, Point::new(at, at));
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
            vec![open(0, 1), open(900, 0)],
        )
    };
    let text = String::from_utf8(write_replay(&game, Format::Rawvf).unwrap()).unwrap();
    assert!(text.contains("\nLevel: Custom\n"), "{text}");
    let read = |text: &str| Replay::from_bytes(text.as_bytes(), Format::Rawvf);
    let renamed = read(&text.replace("Ann", "Bo").replace('\n', " \r\n")).unwrap();
    assert_eq!(
        (renamed.player.as_str(), renamed.tags, renamed.events),
        ("Bo", game.tags, game.events)
    );
    let cut = &text[..text.len() - 8];
    for changed in [
        cut,
        &text.replace("*00", "00*"),
        &text.replace("paused", "none"),
    ] {
        assert!(
            read(changed)
                .unwrap_err()
                .to_string()
                .contains("cut short or changed"),
            "{changed}"
        );
    }
}

fn final_tiles(replay: &Replay) -> Vec<Tile> {
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    playback.seek(replay, usize::MAX);
    let bare = |&tile: &Tile| {
        if tile == Tile::Questioned {
            Tile::Covered
        } else {
            tile
        }
    };
    playback.game.view().tiles().iter().map(bare).collect()
}

#[test]
fn other_programs_find_the_same_board_time_and_path() {
    for (seed, game) in games_of_every_action().enumerate() {
        for name in ["game.evf", "game.rawvf"] {
            let read = without_exact_lines(&game, name);
            let figures = Figures::of(&read);
            assert_eq!(
                final_tiles(&read),
                final_tiles(&game),
                "{name} of seed {seed}"
            );
            assert_eq!(
                figures,
                Figures {
                    clicks: figures.clicks,
                    ..Figures::of(&game)
                },
                "{name} of seed {seed}"
            );
        }
    }
}

#[test]
fn a_game_of_plain_clicks_keeps_its_counts() {
    for seed in 0..300 {
        let mut game = random_game(seed, MOUSE);
        let safe = game.layout.mines().iter().position(|&mine| !mine).unwrap();
        let start =
            [LeftDown, LeftUp].map(|edge| Event::on_cell(0, edge, game.layout.grid().point(safe)));
        game.events.splice(..0, start);
        for (name, format) in [("game.evf", Format::Evf), ("game.rawvf", Format::Rawvf)] {
            assert_eq!(
                Figures::of(&without_exact_lines(&game, name)),
                Figures::of(&game),
                "{name} of seed {seed}"
            );
            assert!(!clicks_may_differ(&game, format));
        }
    }
}

#[test]
fn ms_toollib_reads_any_game_as_we_do() {
    let folder = TempDir::new().unwrap();
    let (mut files, mut ours) = (Vec::new(), Vec::new());
    for (seed, game) in games_of_every_action()
        .enumerate()
        .filter(|(_, game)| Figures::of(game).time_ms > 0)
    {
        files.push(folder.path().join(format!("{seed}.evf")));
        fs::write(
            &files[ours.len()],
            write_replay(&game, Format::Evf).unwrap(),
        )
        .unwrap();
        let Figures {
            time_ms,
            board,
            clicks,
            ..
        } = Figures::of(&without_exact_lines(&game, "game.evf"));
        let counts = [
            time_ms,
            board.bbbv as u32,
            clicks.left,
            clicks.right,
            clicks.double,
        ];
        ours.push(counts.map(u64::from));
    }
    let Some(theirs) = toollib::read(&files) else {
        return;
    };
    let differences: Vec<_> = (0..files.len())
        .filter(|&i| ours[i] != theirs[i])
        .map(|i| (&files[i], ours[i], theirs[i]))
        .collect();
    assert_eq!(differences, []);
}

#[test]
fn boards_come_back_the_same() {
    for game in games_of_every_action().take(50) {
        for name in ["board.mbf", "board.txt"] {
            assert!(
                matches!(read_back(&game, name), Contents::Board(layout, _) if layout == game.layout)
            );
        }
    }
}

#[test]
fn the_mode_owns_up_to_aids_known_boards_and_no_guess() {
    let game = random_game(1, MOUSE);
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
    for name in ["game.evf", "game.rawvf"] {
        assert!(
            without_exact_lines(&assisted, name).tags.is_assisted(),
            "{name}"
        );
        assert!(without_exact_lines(&known, name).tags.known, "{name}");
        assert!(
            without_exact_lines(&no_guess, name).rules.is_no_guess(),
            "{name}"
        );
    }
}

#[test]
fn the_date_and_the_first_click_rule_come_back() {
    let (date_ms, rules) = (Some(1_700_000_000_123), Rules::plain(FirstClick::Opening));
    for name in ["game.evf", "game.rawvf"] {
        let read = without_exact_lines(
            &Replay {
                date_ms,
                rules,
                ..random_game(1, MOUSE)
            },
            name,
        );
        assert_eq!((read.date_ms, read.rules), (date_ms, rules), "{name}");
    }
}

#[test]
fn a_name_cannot_break_out_of_its_field() {
    let game = Replay {
        player: "王\0\nBoard:".into(),
        ..random_game(1, MOUSE)
    };
    for name in ["game.evf", "game.rawvf"] {
        assert_eq!(without_exact_lines(&game, name).player, "王  Board:");
    }
}
