//! Tests of Hint, Odds and Autoplay, and of no-guess boards.

use super::*;

fn at_beginner(folder: &TempDir) -> Launch {
    Launch {
        rules: Some(Rules::NO_GUESS),
        ..launch(folder.path())
    }
}

#[test]
fn a_game_with_any_aid_sets_no_record_and_the_next_game_starts_without() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, at_beginner(&folder));
    for aid in ["h", "o", "ww"] {
        driver.type_in(aid);
        driver.finish(Outcome::Won, 100);
        assert!(
            driver.title().contains("assisted") && !driver.has_dialog(),
            "{aid}"
        );
        driver.press(Key::Function(2));
    }
    driver.finish(Outcome::Won, 100);
    driver.type_in("Al");
    assert!(!driver.title().contains("assisted") && driver.has_dialog());
}

#[test]
fn autoplay_clears_a_no_guess_board_a_step_at_a_time_whatever_the_flags() {
    for seed in 0..10 {
        let arena = Arena::new();
        let folder = TempDir::new().unwrap();
        let mut driver = Driver::start(
            &arena,
            Launch {
                seed: Some(seed),
                ..at_beginner(&folder)
            },
        );
        for x in 0..8 {
            driver.click(Button::Right, x, x);
        }
        driver.type_in("w");
        for _ in 0..200 {
            driver.settle();
            let looks = driver.looks();
            driver.wait(200);
            assert_eq!(driver.looks(), looks);
            driver.wait(300);
            driver.settle();
        }
        assert_eq!(driver.outcome(), Some(Outcome::Won), "seed {seed}");
    }
}

#[test]
fn a_click_that_ends_the_game_as_the_solvers_move_falls_due_is_the_last_move() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), ".*...*."));
    for x in [0, 2] {
        driver.click(Button::Left, x, 0);
    }
    let mine = driver.cell_area(Point::new(5, 0)).corner();
    driver.point(Pointer::Down(Button::Left), mine);
    driver.type_in("w");
    driver.settle();
    driver.now_ms += 1000;
    driver.point(Pointer::Up(Button::Left), mine);
    assert_eq!(
        (driver.outcome(), driver.look(1, 0)),
        (Some(Outcome::Lost), Look::Mine)
    );
}

#[test]
fn clicks_made_while_a_board_is_dealt_all_count_and_its_time_does_not() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(
        &arena,
        Launch {
            seed: Some(5),
            ..at_beginner(&folder)
        },
    );
    let layout = crate::deal_no_guess(driver.spec(), Point::new(4, 4), 5).unwrap();
    let mine = layout
        .grid()
        .point(layout.mines().iter().position(|&mine| mine).unwrap());
    let stall = driver.stall();
    driver.click(Button::Left, 4, 4);
    driver.click(Button::Right, mine.x, mine.y);
    driver.wait(3000);
    drop(stall);
    driver.settle();
    assert_eq!(
        (driver.layout(), driver.look(mine.x, mine.y)),
        (layout, Look::Flag)
    );
    assert_eq!(driver.timer(), 1);
}

#[test]
fn where_no_board_is_found_it_says_so_and_deals_no_other() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let size = Some(BoardSize::Exactly(Spec::new(3, 2, 1).unwrap()));
    let mut driver = Driver::start(
        &arena,
        Launch {
            size,
            ..at_beginner(&folder)
        },
    );
    driver.click(Button::Left, 0, 0);
    driver.settle();
    assert!(driver.has_dialog() && driver.timer() == 0);
    assert_eq!(driver.look(0, 0), Look::Covered);
}

#[test]
fn a_position_opens_with_its_odds_and_hint() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("study.MINE");
    std::fs::write(&path, "8x4x7\n001HHHHH\n113HHHHH\nHH2HHFHH\nHHHHHHHH").unwrap();
    let first = Some(load_file(&path, None).unwrap().start);
    let mut driver = Driver::start_on(
        &arena,
        Launch {
            first,
            ..launch(folder.path())
        },
        display(800, 600),
    );
    driver.settle();
    driver.picture().assert_golden("position");
}

#[test]
fn a_hint_that_has_nothing_to_say_can_be_switched_off() {
    let arena = Arena::new();
    let folder = TempDir::new().unwrap();
    let mut driver = Driver::start(&arena, on_board(folder.path(), "..*/.../..."));
    driver.finish(Outcome::Won, 100);
    driver.type_in("r");
    for is_ticked in [true, false] {
        driver.type_in("h");
        driver.settle();
        driver.menu("c");
        assert_eq!(driver.node("Hint").unwrap().0.state.on, is_ticked);
        driver.press(Key::Escape);
    }
}
