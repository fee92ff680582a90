#[path = "../../../tests/toollib/mod.rs"]
mod toollib;

use super::*;
use crate::formats::{Contents, read_contents};
use crate::model::Action::*;
use crate::model::{
    Action, Arena, Dealer, Event, Figures, FirstClick, Game, Playback, Point, Rules, Spec, Tags, Tile,
};
use std::fs;
use tempfile::TempDir;

const MOUSE: &[Action] = &[Motion, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp];
const OTHERS: &[Action] = &[ShiftLeftDown, ChordingLeftDown, Open, Open, Mark, Chord, Cancel, ToggleMarks];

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
        let event = Event { time_ms, action: actions[dice.below(actions.len())], x, y };
        if !game.would_open(event).iter().any(|&cell| layout.is_mine(cell)) || dice.below(8) == 0 {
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
    fs::write(&path, write_replay(replay, Format::of_path(&path).unwrap()).unwrap()).unwrap();
    read_contents(&path).unwrap()
}

fn round_trip(replay: &Replay, name: &str) -> Replay {
    let Contents::Replay(read) = read_back(replay, name) else { panic!("{name} is no replay") };
    *read
}

fn final_tiles(replay: &Replay) -> Vec<Tile> {
    let arena = Arena::new();
    let mut playback = Playback::new(&arena, replay);
    playback.seek(replay, usize::MAX);
    let bare = |&tile: &Tile| if tile == Tile::Questioned { Tile::Covered } else { tile };
    playback.game.view().tiles().iter().map(bare).collect()
}

#[test]
fn any_game_comes_back_with_the_same_board_time_and_path() {
    for (seed, game) in games_of_every_action().enumerate() {
        for name in ["game.evf", "game.rawvf"] {
            let read = round_trip(&game, name);
            let figures = Figures::of(&read);
            assert_eq!(final_tiles(&read), final_tiles(&game), "{name} of seed {seed}");
            assert_eq!(
                figures,
                Figures { clicks: figures.clicks, ..Figures::of(&game) },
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
        let start = [LeftDown, LeftUp].map(|edge| Event::on_cell(0, edge, game.layout.grid().point(safe)));
        game.events.splice(..0, start);
        for (name, format) in [("game.evf", Format::Evf), ("game.rawvf", Format::Rawvf)] {
            assert_eq!(Figures::of(&round_trip(&game, name)), Figures::of(&game), "{name} of seed {seed}");
            assert!(!clicks_may_differ(&game, format));
        }
    }
}

#[test]
fn ms_toollib_reads_any_game_as_we_do() {
    let folder = TempDir::new().unwrap();
    let (mut files, mut ours) = (Vec::new(), Vec::new());
    for (seed, game) in games_of_every_action().enumerate().filter(|(_, game)| Figures::of(game).time_ms > 0)
    {
        files.push(folder.path().join(format!("{seed}.evf")));
        fs::write(&files[ours.len()], write_replay(&game, Format::Evf).unwrap()).unwrap();
        let Figures { time_ms, board, clicks, .. } = Figures::of(&round_trip(&game, "game.evf"));
        let counts = [time_ms, board.bbbv as u32, clicks.left, clicks.right, clicks.double];
        ours.push(counts.map(u64::from));
    }
    let Some(theirs) = toollib::read(&files) else { return };
    let differences: Vec<_> =
        (0..files.len()).filter(|&i| ours[i] != theirs[i]).map(|i| (&files[i], ours[i], theirs[i])).collect();
    assert_eq!(differences, []);
}

#[test]
fn boards_come_back_the_same() {
    for game in games_of_every_action().take(50) {
        for name in ["board.mbf", "board.txt"] {
            assert!(matches!(read_back(&game, name), Contents::Board(layout, _) if layout == game.layout));
        }
    }
}

#[test]
fn the_mode_owns_up_to_aids_known_boards_and_no_guess() {
    let game = random_game(1, MOUSE);
    let assisted = Replay { tags: Tags { hint: true, known: true, ..Tags::default() }, ..game.clone() };
    let known = Replay { tags: Tags { known: true, ..Tags::default() }, ..game.clone() };
    let no_guess = Replay { rules: Rules::NO_GUESS, ..game };
    for name in ["game.evf", "game.rawvf"] {
        assert!(round_trip(&assisted, name).tags.is_assisted(), "{name}");
        assert!(round_trip(&known, name).tags.known, "{name}");
        assert!(round_trip(&no_guess, name).rules.is_no_guess(), "{name}");
    }
}

#[test]
fn the_date_and_the_first_click_rule_come_back() {
    let (date_ms, rules) = (Some(1_700_000_000_123), Rules::plain(FirstClick::Opening));
    for name in ["game.evf", "game.rawvf"] {
        let read = round_trip(&Replay { date_ms, rules, ..random_game(1, MOUSE) }, name);
        assert_eq!((read.date_ms, read.rules), (date_ms, rules), "{name}");
    }
}

#[test]
fn a_name_cannot_break_out_of_its_field() {
    let game = Replay { player: "王\0\nBoard:".into(), ..random_game(1, MOUSE) };
    for name in ["game.evf", "game.rawvf"] {
        assert_eq!(round_trip(&game, name).player, "王  Board:");
    }
}
