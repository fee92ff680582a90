//! Tests that presses and releases of the buttons make the moves that players expect.

use super::Action::{
    Cancel, Chord, ChordingLeftDown, LeftDown, LeftUp, Mark, MiddleDown, MiddleUp, Motion, Open,
    RightDown, RightUp, ShiftLeftDown,
};
use super::*;

/// Makes a game that has a flagged mine at 0,0, and an open 1 beside it at 1,1.
fn satisfied_one<'a>(arena: &'a Arena<'a>) -> Game<'a> {
    let mut game = game(arena, "*..*/..../...*/*.*.");
    act(&mut game, (1, 1), &[Open]);
    act(&mut game, (0, 0), &[Mark]);
    game
}

#[test]
fn every_chord_opens_the_same_cells_once_and_leaves_none_sunk() {
    for chord in [
        &[LeftDown, RightDown, LeftUp, RightUp][..],
        &[LeftDown, RightDown, RightUp, LeftUp],
        &[RightDown, LeftDown, LeftUp, RightUp],
        &[RightDown, LeftDown, RightUp, LeftUp],
        &[MiddleDown, MiddleUp],
        &[ShiftLeftDown, LeftUp],
        &[ChordingLeftDown, LeftUp],
        &[Chord],
    ] {
        let arena = Arena::new();
        let mut game = satisfied_one(&arena);
        act(&mut game, (1, 1), chord);
        assert_eq!(picture(&game), "F11#/112#/122#/####", "{chord:?}");
        let clicks = game.clicks();
        assert_eq!(
            (clicks.left, clicks.right, clicks.double),
            (1, 1, 1),
            "{chord:?}"
        );
        assert!(!game.is_pressed());
    }
}

/// In a one-and-a-half click, the right button stays down after it has placed a flag, and a left click then chords.
#[test]
fn the_one_and_a_half_click_flags_and_then_chords() {
    let arena = Arena::new();
    let mut game = game(&arena, "*..*/..../...*/*.*.");
    act(&mut game, (1, 1), &[Open]);
    act(&mut game, (0, 0), &[RightDown]);
    act(&mut game, (1, 1), &[Motion, LeftDown]);
    assert_eq!(picture(&game), "F__#/_1_#/___#/####");
    act(&mut game, (1, 1), &[LeftUp, LeftDown, LeftUp, RightUp]);
    assert_eq!(picture(&game), "F11#/112#/122#/####");
    assert_eq!((game.clicks().right, game.clicks().double), (1, 2));
}

#[test]
fn the_left_release_after_a_chord_opens_nothing() {
    let arena = Arena::new();
    let mut game = satisfied_one(&arena);
    act(&mut game, (3, 0), &[LeftDown, RightDown, RightUp, LeftUp]);
    assert_eq!(picture(&game), "F###/#1##/####/####");
}

#[test]
fn a_press_follows_the_pointer_and_opens_where_it_ends() {
    let arena = Arena::new();
    let mut game = game(&arena, ".*..*").with_marks(true);
    act(&mut game, (3, 0), &[Mark, Mark]);
    act(&mut game, (4, 0), &[Mark, LeftDown]);
    assert_eq!(picture(&game), "###?F");
    act(&mut game, (3, 0), &[Motion]);
    assert_eq!(picture(&game), "###¿F");
    act(&mut game, (9, 0), &[Motion]);
    assert_eq!(picture(&game), "###?F");
    act(&mut game, (0, 0), &[Motion]);
    assert_eq!(picture(&game), "_##?F");
    act(&mut game, (2, 0), &[LeftUp]);
    assert_eq!(picture(&game), "##1?F");
}

#[test]
fn a_release_just_off_the_board_or_after_a_cancel_opens_nothing() {
    let arena = Arena::new();
    let mut game = game(&arena, ".*.");
    act(&mut game, (0, 0), &[LeftDown]);
    game.feed(Event {
        time_ms: 0,
        action: LeftUp,
        x: -1,
        y: 3,
    });
    act(&mut game, (0, 0), &[LeftDown, Cancel, LeftUp]);
    assert_eq!(picture(&game), "###");
    act(&mut game, (0, 0), &[LeftDown, LeftUp]);
    assert_eq!(picture(&game), "1##");
}

#[test]
fn a_chord_begun_on_the_border_never_takes_a_count_below_zero() {
    let arena = Arena::new();
    let mut game = game(&arena, "*..*/..../...*/*.*.");
    let from_the_border = |game: &mut Game| {
        act(game, (9, 9), &[RightDown]);
        act(game, (1, 1), &[Motion, LeftDown, LeftUp, RightUp]);
    };
    from_the_border(&mut game);
    assert_eq!(game.clicks(), Clicks::default());
    act(&mut game, (1, 1), &[Open]);
    act(&mut game, (0, 0), &[Mark]);
    from_the_border(&mut game);
    let clicks = game.clicks();
    assert_eq!(
        (clicks.right, clicks.right_effective, clicks.double),
        (1, 1, 1)
    );
}
