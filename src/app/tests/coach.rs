//! Tests of verdicts, reviews, Undo and the sharing of boards.

use super::*;
use crate::model::{Action, Event, Recipe, Replay, Shape, Verdict};
use crate::store::Entry;

/// Plays a game that is lost on a mine that the 1 at 0,0 proves, after one guess.
fn after_a_blunder<'a>(arena: &'a Arena<'a>, folder: &TempDir) -> Driver<'a> {
    let mut driver = Driver::start(arena, on_board(folder.path(), ".*...*.*."));
    for x in [0, 6, 1] {
        driver.click(Button::Left, x, 0);
        driver.wait(1000);
    }
    driver.settle();
    driver
}

#[test]
fn a_click_on_the_verdict_opens_the_fatal_move_and_the_marks_lead_to_the_summary() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_blunder(&arena, &folder);
    assert!(driver.reads("Avoidable mine") && driver.look(1, 0) == Look::MineHit);
    driver.click_on("Why?");
    assert!(driver.reads("The cell at the arrow had to be a mine."));
    driver.click_on("More");
    assert!(driver.reads("The circled 1 needs 1 mine"));
    assert_eq!(driver.look(1, 0), Look::Covered);
    driver.press(Key::PageUp);
    assert!(driver.reads("Forced guess"));
    driver.press(Key::PageDown);
    driver.press(Key::PageDown);
    assert!(driver.reads("the last cell was a mine"));
}

#[test]
fn the_verdict_can_be_switched_off() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("settings.toml"), "verdict = false").unwrap();
    assert!(!after_a_blunder(&arena, &folder).reads("Avoidable mine"));
}

#[test]
fn a_loss_can_be_undone_and_every_earlier_game_remains() {
    for (keys, open_at_takeover) in [
        (&[Key::Char('u')][..], true),
        (&[Key::Char('r'), Key::PageUp, Key::Char('u')], false),
    ] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = after_a_blunder(&arena, &folder);
        let original = (
            games(&folder).remove(0),
            history(&folder).replay(1).unwrap(),
        );
        for &key in keys {
            driver.press(key);
            driver.settle();
        }
        assert_eq!(
            (driver.outcome(), driver.look(6, 0) == Look::Number(2)),
            (None, open_at_takeover)
        );
        driver.click(Button::Left, 3, 0);
        driver.press(Key::Function(2));
        driver.quit();
        Driver::start(&arena, launch(folder.path())).quit();
        let kept = games(&folder);
        assert!(kept.len() == 2 && kept[0].tags.is_assisted());
        assert_eq!(
            (kept[1].clone(), history(&folder).replay(1).unwrap()),
            original
        );
    }
}

#[test]
fn trying_again_from_the_start_keeps_the_first_click_and_stores_nothing_without_a_move() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = after_a_blunder(&arena, &folder);
    for key in [Key::Char('r'), Key::Home, Key::Char('u')] {
        driver.press(key);
    }
    assert_eq!(
        (driver.look(0, 0), driver.look(6, 0)),
        (Look::Number(1), Look::Covered)
    );
    driver.press(Key::Function(2));
    driver.settle();
    assert!(
        games(&folder).len() == 1 && !crate::store::Journal::any(&launch(folder.path()).folders)
    );
}

#[test]
fn each_loss_counts_towards_the_trends_and_an_undone_one_only_once() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    let mut verdicts: Vec<Verdict> = Vec::new();
    for _ in 0..6 {
        driver.press(Key::Function(2));
        driver.finish(Outcome::Lost, 10);
        let shown = Verdict::LOSSES
            .into_iter()
            .find(|verdict| driver.reads(&crate::words::reviews::verdict(*verdict)));
        verdicts.push(shown.expect("a verdict shows"));
        driver.type_in("u");
        driver.finish(Outcome::Lost, 10);
    }
    assert_eq!(
        history(&folder)
            .statistics(Level::Beginner.spec(), Rules::default(), &Filter::default())
            .unwrap()
            .games
            .iter()
            .filter_map(|game| game.verdict)
            .collect::<Vec<_>>(),
        verdicts
    );
}

#[test]
fn a_copied_code_deals_the_same_board_from_its_marked_cell_only() {
    for rules in [None, Some(Rules::NO_GUESS)] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(
            &arena,
            Launch {
                rules,
                size: Some(BoardSize::Exactly(Level::Expert.spec())),
                ..launch(folder.path())
            },
        );
        driver.click(Button::Left, 5, 6);
        driver.settle();
        driver.finish(Outcome::Lost, 10);
        let layout = driver.layout();
        driver.press(Keystroke {
            ctrl: true,
            ..Key::Char('c').into()
        });
        let [Effect::Copy { text: code, .. }] = &driver.take_effects()[..] else {
            panic!("nothing was copied")
        };
        assert_eq!(
            history(&folder).replay(1).unwrap().recipe,
            code.parse::<Recipe>().ok()
        );

        let mut other = Driver::start(&arena, launch(&folder.path().join("elsewhere")));
        other.send(Input::Pasted(code[1..].into()));
        assert!(other.has_dialog() && other.spec() == Level::Beginner.spec());
        other.press(Key::Escape);
        other.send(Input::Pasted(format!("minesweeper --code {code}\n")));
        for (x, y, opens) in [(0, 0, false), (5, 6, true)] {
            other.click(Button::Left, x, y);
            other.settle();
            assert_eq!(other.timer() > 0, opens);
        }
        assert_eq!(other.layout(), layout);
        other.finish(Outcome::Won, 10);
        assert!(!other.has_dialog(), "a known board sets no record");
    }
}

#[test]
fn an_endgame_error_asks_for_the_cell_that_wins_more_often() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*./***/.../..."));
    driver.click(Button::Left, 0, 3);
    driver.click(Button::Left, 1, 0);
    assert!(driver.reads("Poor guess"));
    driver.press(Key::Char('r'));
    assert!(driver.reads("You had to guess.") && driver.reads("Another cell wins in 2."));
    driver.click(Button::Left, 1, 0);
    assert!(driver.reads("wins in only 1 of the 3 ways"));
    driver.click(Button::Left, 2, 0);
    assert!(driver.reads("You have it!") && driver.reads("wins in 2 of them"));
}

#[test]
fn a_stored_game_says_you_only_once_it_is_claimed() {
    for is_claimed in [false, true] {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let moves = [(0, 0), (1000, 2), (9000, 4)];
        let events = moves.map(|(time_ms, x)| {
            Event::on_cell(time_ms, Action::Open, Point::new(x, 0), Shape::Square)
        });
        let replay = Replay::new(".*..*.".parse().unwrap(), events.into());
        history(&folder)
            .import(&[Entry::of(&replay)], is_claimed)
            .unwrap();
        let first = Some(
            load_file(Path::new("history:1"), Some(folder.path()))
                .unwrap()
                .start,
        );
        let mut driver = Driver::start(
            &arena,
            Launch {
                first,
                ..launch(folder.path())
            },
        );
        driver.settle();
        for key in [Key::End, Key::PageUp, Key::PageUp] {
            driver.press(key);
            assert!(driver.reads("guess"));
            assert_eq!(
                driver.text().to_lowercase().contains("you"),
                is_claimed,
                "{}",
                driver.text()
            );
        }
    }
}
