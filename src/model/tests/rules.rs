//! Tests of opening, marking, winning and losing, and of the clock.

use super::Action::{
    Cancel, Chord, ChordingLeftDown, LeftDown, LeftUp, Mark, MiddleDown, MiddleUp, Motion, Open,
    RightDown, RightUp, ShiftLeftDown, ToggleMarks,
};
use super::*;

#[test]
fn a_flood_stops_at_numbers_and_flags() {
    let arena = Arena::new();
    let mut game = game(&arena, "....*./....*./....*.").with_marks(true);
    act(&mut game, (0, 2), &[Mark]);
    act(&mut game, (1, 2), &[Mark, Mark]);
    act(&mut game, (0, 0), &[Open]);
    assert_eq!(picture(&game), "0002##/0003##/F002##");
}

#[test]
fn marks_cycle_with_or_without_the_question_mark() {
    let arena = Arena::new();
    let mut game = game(&arena, "*.").with_marks(true);
    let mut after = |actions: &[Action]| {
        act(&mut game, (0, 0), actions);
        (picture(&game), game.mines_left())
    };
    assert_eq!(after(&[Mark, Open]), ("F#".into(), 0));
    assert_eq!(after(&[Mark]), ("?#".into(), 1));
    assert_eq!(after(&[Mark]), ("##".into(), 1));
    assert_eq!(after(&[ToggleMarks, Mark, Mark]), ("##".into(), 1));
}

#[test]
fn a_chord_needs_matching_flags() {
    for flags in [&[][..], &[0], &[0, 1, 2]] {
        let arena = Arena::new();
        let mut game = game(&arena, "*.*/.../...");
        for &x in flags {
            game.mark(Point::new(x, 0));
        }
        act(&mut game, (1, 1), &[Open, Chord]);
        assert_eq!((game.safe_cells_left(), game.outcome()), (6, None));
    }
}

#[test]
fn a_misplaced_flag_loses_and_the_field_then_ignores_clicks() {
    let arena = Arena::new();
    let mut game = game(&arena, "*..*/..../...*/*.*.");
    act(&mut game, (3, 0), &[Mark]);
    act(&mut game, (1, 0), &[Mark]);
    act(&mut game, (1, 1), &[Open, Chord]);
    act(&mut game, (3, 3), &[Open, Mark, LeftDown]);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(picture(&game), "!X1F/112#/122*/*#*#");
}

#[test]
fn a_win_needs_no_flags_and_supplies_them() {
    let arena = Arena::new();
    let mut game = game(&arena, "*../.../...");
    act(&mut game, (2, 2), &[Open]);
    assert_eq!((game.outcome(), game.mines_left()), (Some(Outcome::Won), 0));
    assert_eq!(picture(&game), "F10/110/000");
}

#[test]
fn a_flag_set_before_the_deal_is_effective_if_a_mine_lands_under_it() {
    let arena = Arena::new();
    let mut game = Game::new(&arena, Spec::new(3, 1, 2).unwrap(), FirstClick::Safe, 0);
    act(&mut game, (0, 0), &[Mark]);
    act(&mut game, (2, 0), &[Open]);
    assert_eq!(game.clicks().right_effective, 1);
}

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end() {
    let arena = Arena::new();
    let mut game = game(&arena, ".*.");
    game.feed(Event::on_cell(100, Mark, Point::new(1, 0), Shape::Square));
    assert_eq!(game.elapsed_ms(400), 0);
    game.feed(Event::on_cell(500, Open, Point::new(0, 0), Shape::Square));
    assert_eq!(game.elapsed_ms(750), 250);
    game.feed(Event::on_cell(
        1_200_500,
        Open,
        Point::new(2, 0),
        Shape::Square,
    ));
    game.feed(Event::on_cell(
        1_300_000,
        Motion,
        Point::new(2, 0),
        Shape::Square,
    ));
    assert_eq!(game.elapsed_ms(2_000_000), 1_200_000);
}

#[test]
fn one_click_opens_the_largest_board_on_a_small_stack() {
    let play = || {
        let arena = Arena::new();
        let mut game = Game::new(
            &arena,
            Spec::new(2048, 2048, 0).unwrap(),
            FirstClick::Safe,
            0,
        );
        game.open(Point::new(1000, 1000));
        game.outcome()
    };
    let outcome = std::thread::Builder::new()
        .stack_size(64 << 10)
        .spawn(play)
        .unwrap()
        .join()
        .unwrap();
    assert_eq!(outcome, Some(Outcome::Won));
}

#[test]
fn random_input_keeps_the_counts_and_numbers_true() {
    let actions = [
        Motion,
        LeftDown,
        LeftUp,
        RightDown,
        RightUp,
        MiddleDown,
        MiddleUp,
        ShiftLeftDown,
        ChordingLeftDown,
        Cancel,
        ToggleMarks,
    ];
    for seed in 0..300 {
        let mut dice = Dealer::new(seed);
        let width = 1 + dice.below(9);
        let height = 1 + dice.below(9);
        let spec = Spec::new(width, height, dice.below(width * height) / 4).unwrap();
        let arena = Arena::new();
        let mut game = Game::new(&arena, spec, FirstClick::Safe, seed);
        for _ in 0..300 {
            // One column in the range is off the board.
            let x = dice.below(width + 1);
            let y = dice.below(height);
            let action = actions[dice.below(actions.len())];
            act(&mut game, (x, y), &[action]);
        }
        let grid = spec.grid();
        let Some(layout) = game.layout() else {
            continue;
        };
        let mut open = 0;
        for id in 0..grid.cells() {
            if let Some(Tile::Open(number)) = game.tile(grid.point(id)) {
                assert!(!layout.mines()[id]);
                assert_eq!(
                    usize::from(number),
                    grid.neighbours(id).filter(|&id| layout.mines()[id]).count()
                );
                open += 1;
            }
        }
        assert_eq!(game.safe_cells_left(), spec.safe_cells() - open);
    }
}

#[test]
fn seeking_back_and_forth_gives_what_playing_from_the_start_does() {
    const EVENTS: usize = 30_000;
    let mut dice = Dealer::new(3);
    let spec = Spec::new(90, 90, 900).unwrap();
    let layout = dice.deal(spec, FirstClick::Any, Point::default());
    let mut events = Vec::new();
    for time_ms in 0..EVENTS as u32 {
        let cell = spec.grid().point(dice.below(spec.grid().cells()));
        let is_mark = layout.is_mine(cell) || dice.below(4) > 0;
        let action = if is_mark { Mark } else { Open };
        events.push(Event::on_cell(time_ms, action, cell, Shape::Square));
    }
    let replay = Replay {
        marks: true,
        ..Replay::new(layout, events)
    };
    let arena = Arena::new();
    let mut reused = Playback::new(&arena, &replay);
    for _ in 0..12 {
        let count = dice.below(EVENTS);
        let mut fresh = Playback::new(&arena, &replay);
        reused.seek(&replay, count);
        fresh.seek(&replay, count);
        // `assert_eq` would print thousands of tiles and turns.
        assert!(reused.game.view() == fresh.game.view());
        assert!(reused.turns == fresh.turns);
        assert_eq!(reused.game.clicks(), fresh.game.clicks());
    }
}
