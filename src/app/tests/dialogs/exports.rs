//! Games that are played at the window, exported, and imported into an empty history.

use super::*;
use crate::formats::{Format, write_replay};
use crate::model::{Boards, Dealer, Figures, FirstClick, Grade, Guesses};
use crate::store::import;
use crate::ui::widgets::mark::Mark;
use std::fs;
use std::ops::ControlFlow;

/// Every third game uses one of these: a pause, a hint, the odds and the solver.
const TAGGING_KEYS: [&str; 4] = ["pp", "h", "oo", "w"];

/// Plays a game by mouse and keys, under rules that the seed picks. Most games are won.
fn play(folder: &TempDir, seed: u64) {
    let mut dice = Dealer::new(seed);
    let boards = [
        Boards::Any,
        Boards::Any,
        Boards::NoGuess(None),
        Boards::NoGuess(Some(Grade::Easy)),
    ];
    let first_click = FirstClick::ALL[dice.below(3)];
    let rules = Rules::new(
        first_click,
        boards[dice.below(4)],
        Guesses::ALL[dice.below(3)],
    );
    let arena = Arena::new();
    let mut driver = Driver::start(
        &arena,
        Launch {
            rules: Some(rules),
            seed: Some(seed),
            ..launch(folder.path())
        },
    );
    driver.click(Button::Left, 3, 3);
    let mut layout = driver.layout();
    if seed.is_multiple_of(3) && driver.outcome().is_none() {
        driver.type_in(TAGGING_KEYS[seed as usize / 3 % TAGGING_KEYS.len()]);
    }
    for _ in 0..400 {
        driver.wait(1 + dice.below(700) as u32);
        driver.settle();
        if driver.outcome().is_some() {
            break;
        }
        let cell = layout.grid().point(dice.below(layout.grid().cells()));
        match dice.below(12) {
            0 => driver.press([Key::Left, Key::Right, Key::Up, Key::Down][dice.below(4)]),
            1 => driver.type_in("fdf"),
            _ if layout.is_mine(cell) && dice.below(40) > 0 => {
                driver.click(Button::Right, cell.x, cell.y);
            }
            _ => driver.click(Button::Left, cell.x, cell.y),
        }
        if rules.guesses != Guesses::Luck {
            layout = driver.layout();
        }
    }
    driver.settle();
    driver.quit();
}

fn play_the_board_of_the_day(folder: &TempDir) {
    let arena = Arena::new();
    let mut driver = Driver::start(
        &arena,
        Launch {
            seed: Some(0),
            ..launch(folder.path())
        },
    );
    driver.menu("gdb");
    let (start, _) = driver
        .marks()
        .into_iter()
        .find(|&(_, mark)| mark == Mark::Subject)
        .unwrap();
    driver.click(Button::Left, start.x, start.y);
    driver.settle();
    driver.finish(Outcome::Won, 1000);
    driver.quit();
}

/// All that a history knows of each game but where it came from, from the oldest.
fn known_games(folder: &TempDir) -> Vec<(Replay, Figures, Summary)> {
    let history = history(folder);
    let mut known = Vec::new();
    for game in history.games_after(0, &Filter::default()).unwrap() {
        let replay = history.replay(game.summary.id).unwrap();
        let replay = Replay {
            format: String::new(),
            program: String::new(),
            ..replay
        };
        known.push((
            replay,
            game.figures,
            Summary {
                id: 0,
                imported: false,
                // A file holds no verdict. The analysis finds it again later.
                verdict: None,
                ..game.summary
            },
        ));
    }
    known.sort_by_key(|(replay, ..)| replay.date_ms);
    known
}

fn assert_imports_as_it_was(home: &TempDir, files: &Path) {
    let away = TempDir::new().unwrap();
    let before = history(home);
    let after = history(&away);
    for history in [&after, &after, &before] {
        let go_on = |_, _| ControlFlow::Continue(());
        import(
            history,
            &[files.into()],
            true,
            |fault| panic!("{fault:#}"),
            go_on,
        )
        .unwrap();
    }
    assert_eq!(known_games(&away), known_games(home));
    assert_eq!(after.won_days().unwrap(), before.won_days().unwrap());
    assert_eq!(after.categories().unwrap(), before.categories().unwrap());
    for (spec, rules) in before.categories().unwrap() {
        let totals = |history: &History| {
            let statistics = history.statistics(spec, rules, &Filter::default()).unwrap();
            let best_ms = history
                .best_time(spec, rules)
                .unwrap()
                .map(|game| game.time_ms);
            (
                statistics.games.len(),
                statistics.assisted,
                statistics.win_rate(),
                statistics.streaks(),
                best_ms,
            )
        };
        assert_eq!(totals(&after), totals(&before), "{rules:?}");
    }
}

#[test]
fn played_games_come_back_from_an_export_as_the_history_knew_them() {
    let window = TempDir::new().unwrap();
    let settings = "left_click_chords = true\nname = \"Zoë\"\n";
    fs::write(window.path().join("settings.toml"), settings).unwrap();
    play_the_board_of_the_day(&window);
    for seed in 0..13 {
        play(&window, seed);
    }
    history(&window).recover().unwrap();
    let mut played: Vec<Replay> = known_games(&window)
        .into_iter()
        .map(|(replay, ..)| replay)
        .collect();
    let home = TempDir::new().unwrap();
    for (number, game) in played.iter_mut().enumerate() {
        // A seed makes a board known, which would leave every game out of the statistics.
        game.tags.known = number.is_multiple_of(5);
        history(&home)
            .add_played(&Entry::of(game), &mut None)
            .unwrap();
    }
    let any = |test: fn(&Replay) -> bool| played.iter().any(test);
    assert!(
        any(|game| game.tags.paused) && any(|game| game.tags.hint) && any(|game| game.tags.watch)
    );
    assert!(any(|game| game.rules.grade().is_some()) && any(|game| !game.redraws.is_empty()));
    assert!(any(|game| game
        .events
        .iter()
        .any(|event| event.action == Action::ChordingLeftDown)));
    assert!(any(|game| game
        .events
        .iter()
        .any(|event| event.action == Action::Chord)));
    assert!(any(
        |game| game.tags.is_ranked() && Figures::of(game).outcome == Some(Outcome::Won)
    ));
    assert_eq!(history(&home).won_days().unwrap().len(), 1);

    let arena = Arena::new();
    let mut driver = Driver::start(
        &arena,
        Launch {
            seed: Some(99),
            ..launch(home.path())
        },
    );
    driver.press(Key::Function(3));
    driver.settle();
    driver.press(Keystroke {
        ctrl: true,
        ..Key::Char('a').into()
    });
    driver.click_on("Export");
    assert!(
        driver.reads(&format!("{} games are saved", played.len())),
        "{}",
        driver.text()
    );
    assert_imports_as_it_was(&home, &home.path().join("exports"));

    let texts = TempDir::new().unwrap();
    for (number, game) in played.iter().enumerate() {
        let path = texts.path().join(format!("{number}.rawvf"));
        fs::write(path, write_replay(game, Format::Rawvf).unwrap()).unwrap();
    }
    assert_imports_as_it_was(&home, texts.path());
}
