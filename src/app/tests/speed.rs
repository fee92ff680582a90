//! Tests of what speed players use, such as races, habits and the fewest clicks.

use super::*;
use crate::app::jobs::PlayedGame;
use crate::app::start::Entrance;
use crate::model::{Action, Event, Replay, Shape};
use crate::store::Entry;
use crate::ui::widgets::mark::Mark;

/// On this board, every safe cell takes a click of its own.
const BOARD: &str = ".*..*..*..*.";
const SAFE: [usize; 8] = [0, 2, 3, 5, 6, 8, 9, 11];

fn ghost(step_ms: u32) -> Replay {
    let events = (0..).zip(SAFE).map(|(index, x)| {
        Event::on_cell(
            index * step_ms,
            Action::Open,
            Point::new(x, 0),
            Shape::Square,
        )
    });
    Replay {
        player: "Ann".into(),
        date_ms: Some(step_ms.into()),
        ..Replay::new(BOARD.parse().unwrap(), events.collect())
    }
}

fn with_games<'a>(arena: &'a Arena<'a>, folder: &TempDir, steps_ms: &[u32]) -> Driver<'a> {
    history(folder)
        .import(
            &steps_ms
                .iter()
                .map(|&ms| Entry::of(&ghost(ms)))
                .collect::<Vec<_>>(),
            false,
        )
        .unwrap();
    let mut driver = Driver::start(arena, on_board(folder.path(), BOARD));
    driver.press(Key::Function(3));
    driver.settle();
    driver
}

fn alt(letter: char) -> Keystroke {
    Keystroke {
        alt: true,
        ..Key::Char(letter).into()
    }
}

#[test]
fn many_games_are_claimed_exported_and_after_a_question_deleted() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = with_games(&arena, &folder, &[100, 200, 300]);
    driver.press(Keystroke {
        shift: true,
        ..Key::Down.into()
    });
    assert!(driver.reads("2 games selected"));
    driver.press(alt('o'));
    driver.press(alt('e'));
    assert!(driver.reads("2 games are saved"));
    assert_eq!(
        games(&folder)
            .iter()
            .map(|game| game.is_own && game.imported)
            .collect::<Vec<_>>(),
        [true, true, false]
    );
    driver.press(Key::Escape);
    for (answer, left) in [("n", 3), ("y", 1)] {
        driver.press(alt('d'));
        assert!(driver.reads("Delete 2 games") && driver.reads("2 games selected"));
        driver.type_in(answer);
        driver.settle();
        assert_eq!(games(&folder).len(), left);
    }
    assert!(!driver.reads("selected"));
}

#[test]
fn a_race_shows_the_lead_starts_again_at_once_and_sets_no_record() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = with_games(&arena, &folder, &[1000]);
    driver.press(alt('a'));
    assert!(
        driver.reads("Race against Ann, 7.00 s")
            && driver.marks() == [(Point::new(0, 0), Mark::Subject)]
    );
    driver.click(Button::Left, 0, 0);
    driver.wait(2500);
    assert!(driver.reads("1.5 s behind"));
    driver.type_in("b");
    assert_eq!(driver.opened(), 0);
    for x in SAFE {
        driver.click(Button::Left, x, 0);
        driver.wait(500);
    }
    assert!(
        driver.reads("3.5 s ahead") && driver.reads("3BV 7 to 8: -1.0 s") && !driver.reads("Best")
    );
    assert!(driver.marks().ends_with(&[
        (Point::new(8, 0), Mark::Box(4, 1)),
        (Point::new(9, 0), Mark::Cost(-2))
    ]));
}

#[test]
fn the_rows_of_a_lost_race_add_up_to_its_lead() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = with_games(&arena, &folder, &[1000]);
    driver.press(alt('a'));
    driver.settle();
    driver.click(Button::Left, 0, 0);
    driver.wait(1500);
    driver.click(Button::Left, 2, 0);
    driver.wait(4000);
    driver.click(Button::Left, 1, 0);
    assert!(driver.reads("3.5 s behind"));
    assert!(driver.reads("3BV 2: +0.5 s") && driver.reads("After that: +3.0 s"));
    assert_eq!(driver.text().matches("Again").count(), 1);
}

#[test]
fn the_clicks_of_a_game_with_autoplay_are_not_called_the_players() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut replay = ghost(1000);
    replay.tags.watch = true;
    let game = PlayedGame::of(replay);
    let first = Some(Start::Replay(game, Entrance::Clicks));
    let mut driver = Driver::start(
        &arena,
        Launch {
            first,
            ..launch(folder.path())
        },
    );
    assert!(driver.reads("This game with Autoplay took 8 clicks."));
}

#[test]
fn a_known_board_starts_again_with_its_first_cell_and_its_earlier_times() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.finish(Outcome::Won, 1230);
    driver.type_in("b");
    assert!(
        driver.reads("Best here: 1.23 s") && driver.marks() == [(Point::new(0, 0), Mark::Subject)]
    );
    driver.click(Button::Left, 3, 0);
    driver.type_in("b");
    assert_eq!(
        (driver.opened(), driver.marks()),
        (0, vec![(Point::new(3, 0), Mark::Subject)])
    );
    driver.press(Key::Function(2));
    driver.click(Button::Left, 0, 0);
    driver.type_in("b");
    assert!(
        driver.opened() > 0,
        "a fresh board is not given a second try by a stray key"
    );
}

#[test]
fn a_second_win_on_a_board_joins_its_times_and_stays_out_of_the_habits() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.finish(Outcome::Won, 1230);
    driver.type_in("b");
    driver.finish(Outcome::Won, 900);
    driver.press(Key::Function(5));
    driver.click_on("Coach");
    assert!(
        driver.reads("Best: 0.90 s")
            && driver.reads("0.90, 1.23")
            && driver.reads("sets no record")
    );
    driver.menu("csh");
    assert!(
        driver.reads("your time went in 1 game."),
        "{}",
        driver.text()
    );
    driver.click_on("Patterns");
    assert!(driver.reads("slowed you down in 1 game.") && driver.reads("Drill These Moves"));
}

#[test]
fn a_pointer_that_has_not_moved_chooses_nothing_in_a_menu_opened_by_keys() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.point(Pointer::Move, driver.cell_area(Point::new(0, 0)).corner());
    driver.press(alt('c'));
    // The window has moved since, so the pointer is not where it was last seen.
    driver.point(
        Pointer::Move,
        driver.area_of("Lessons...").unwrap().inset(2).corner(),
    );
    driver.type_in("sh");
    assert!(driver.reads("Whole Game"));
}

#[test]
fn a_wasted_click_is_marked_and_the_fewest_are_played_back() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), BOARD));
    driver.click(Button::Left, 0, 0);
    driver.click(Button::Left, 0, 0);
    for &x in SAFE[1..].iter() {
        driver.click(Button::Left, x, 0);
    }
    driver.menu("csf");
    assert!(driver.reads("You won in 9 clicks. No way of winning takes fewer than 8."));
    let first = Point::new(0, 0);
    let boxed_cost = [(first, Mark::Subject), (first, Mark::Cost(1))];
    assert_eq!(driver.marks(), boxed_cost);
    assert!(driver.reads("1 was avoidable"));
    driver.press(Key::PageUp);
    assert!(driver.reads("The click at the arrow did nothing."));
    assert_eq!(driver.marks(), [(first, Mark::Arrow)]);
    driver.click_on("Solution");
    driver.wait(5000);
    assert!(driver.reads("Click 8 of 8") && driver.outcome() == Some(Outcome::Won));
    driver.click_on("Back");
    assert!(driver.reads("You won in 9 clicks."));
    driver.click_on("Solution");
    driver.press(Key::Escape);
    assert_eq!(driver.marks(), boxed_cost);
    driver.press(Key::Escape);
    assert!(driver.title().contains("You win!"), "{}", driver.title());
}

#[test]
fn the_figures_follow_the_playhead() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = with_games(&arena, &folder, &[1000]);
    driver.type_in("\n");
    driver.settle();
    driver.press(Key::Function(5));
    driver.wait(2000);
    assert!(driver.reads("3BV\n3/8\n3BV/s\n1.50"), "{}", driver.text());
}

#[test]
fn the_comforts_change_nothing_until_they_are_asked_for() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.type_in("3");
    driver.click(Button::Left, 0, 0);
    assert!(driver.spec() == Level::Expert.spec() && driver.frame().confine_pointer_to.is_none());
    driver.menu("css");
    driver.press(Key::Down);
    driver.press(alt('k'));
    driver.click_on("ZiNi");
    driver.click_on("OK");
    assert_eq!(driver.frame().confine_pointer_to, driver.area_of("Field"));
    let layout = driver.layout();
    let mine = layout
        .grid()
        .points()
        .find(|&cell| layout.is_mine(cell))
        .unwrap();
    driver.click(Button::Left, mine.x, mine.y);
    driver.press(Key::Function(5));
    assert!(driver.reads("STNB") && !driver.reads("ZiNi"));
    assert_eq!(
        (
            driver.opened(),
            driver.frame().confine_pointer_to,
            games(&folder)[0].outcome
        ),
        (0, None, Some(Outcome::Lost))
    );
}
