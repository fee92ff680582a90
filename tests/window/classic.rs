//! Tests of the classic game, from the first click to the last.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::harness::Button::{Left, Middle, Right};
use crate::harness::{
    BEGINNER, Board, Desktop, EXPERT, Field, Game, INTERMEDIATE, Minefield, wait_for_value,
};

const SEEDED_BEGINNER: &str = "--level beginner --seed 1";
const SEEDED_EXPERT: &str = "--level expert --seed 1";

/// Makes the first click of a game that was started with `options`, and tells where its mines are.
#[track_caller]
fn begin(game: &Game, options: &str) -> Minefield {
    let deal = Minefield::dealt(options, (3, 4));
    game.click(Left, &[deal.first_click]);
    game.expect_field(&deal.after_first_click());
    deal
}

#[track_caller]
fn win(game: &Game, options: &str) {
    let deal = begin(game, options);
    game.click(Left, &deal.safe_cells());
    game.expect_field(&deal.after_win());
    game.expect_face("cool");
    game.expect_counter("000");
    game.expect_title_with("You win");
}

/// Loses with one right flag and one wrong one.
#[track_caller]
fn lose(game: &Game, options: &str) {
    let deal = begin(game, options);
    let opened = deal.after_first_click();
    let flagged = deal.mines[0];
    let hit = deal.mines[1];
    let mistaken = deal
        .safe_cells()
        .into_iter()
        .find(|&cell| opened[cell] == '#')
        .unwrap();
    game.click(Right, &[flagged, mistaken]);
    game.click(Left, &[hit]);
    let mines_shown = opened.with('*', &deal.mines).with('!', &[hit]);
    game.expect_field(&mines_shown.with('F', &[flagged]).with('X', &[mistaken]));
    game.expect_face("dead");
    game.expect_title_with("You lose");
}

#[track_caller]
fn expect_new_game(game: &Game, counter: &str) {
    game.expect_field(&Field::covered(game.layout.board));
    game.expect_face("smile");
    game.expect_counter(counter);
    wait_for_value("the timer", "000", || game.screenshot().timer());
    wait_for_value("the title", "Minesweeper", || game.title());
}

/// Plays Expert to its end, once in a window and once fullscreen.
fn play_expert_in_both_modes(play: fn(&Game, &str)) {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    for mode in ["--scale 2", "--fullscreen --scale 2"] {
        play(
            &desktop.launch(EXPERT, &format!("{SEEDED_EXPERT} {mode}")),
            SEEDED_EXPERT,
        );
    }
}

#[test]
fn expert_is_won_windowed_and_fullscreen() {
    play_expert_in_both_modes(win);
}

#[test]
fn expert_is_lost_windowed_and_fullscreen() {
    play_expert_in_both_modes(lose);
}

#[test]
fn f2_starts_a_new_game_after_a_win() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, SEEDED_BEGINNER);
    win(&game, SEEDED_BEGINNER);
    assert_ne!(game.screenshot().timer(), "000");
    game.keys("F2");
    expect_new_game(&game, "010");
}

#[test]
fn the_face_starts_a_new_game_after_a_loss() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, SEEDED_BEGINNER);
    lose(&game, SEEDED_BEGINNER);
    game.point_at(game.centre_of_face());
    game.press(Left);
    game.expect_face("sunk");
    game.release(Left);
    expect_new_game(&game, "010");
}

#[test]
fn a_narrow_board_from_a_file_is_centred_and_won_by_a_chord() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("board.txt"), "*..\n...\n...\n").unwrap();
    let board = Board::new(3, 3);
    let game = desktop.launch_in(data, board, "board.txt");
    game.click(Left, &[(1, 1)]);
    game.click(Right, &[(0, 0)]);
    game.expect_field(
        &Field::covered(board)
            .with('1', &[(1, 1)])
            .with('F', &[(0, 0)]),
    );
    game.click(Middle, &[(1, 1)]);
    game.expect_title_with("You win");
}

#[test]
fn the_keyboard_changes_the_level() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--scale 1");
    for (letter, board, counter) in [
        ("i", INTERMEDIATE, "040"),
        ("e", EXPERT, "099"),
        ("b", BEGINNER, "010"),
    ] {
        game.keys(&format!("alt+g {letter}"));
        game.expect_window(board);
        expect_new_game(&game, counter);
    }
}

#[test]
fn the_mouse_changes_the_level() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--scale 2");
    // The first click opens the Game menu, and the second is at the height of the level's entry.
    for (board, counter, entry_y) in [(INTERMEDIATE, "040", 82), (EXPERT, "099", 98)] {
        game.click_at(Left, &[game.layout.to_window((27, 9))]);
        game.popup();
        game.click_at(Left, &[game.layout.to_window((40, entry_y))]);
        game.expect_window(board);
        expect_new_game(&game, counter);
    }
}

#[test]
fn the_custom_dialog_takes_typed_numbers() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--scale 1");
    game.keys("alt+g c");
    game.type_text("10\t12\t21");
    game.keys("Return");
    game.expect_window(Board::new(12, 10));
    expect_new_game(&game, "021");
}

#[test]
fn exit_ends_the_program() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    game.keys("alt+g x");
    game.expect_clean_exit();
}

#[test]
fn leaving_fullscreen_restores_the_window_and_keeps_the_game() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, &format!("{SEEDED_BEGINNER} --scale 2"));
    game.move_window((100, 150));
    let window = game.geometry();
    let deal = begin(&game, SEEDED_BEGINNER);
    let mut field = deal.after_first_click();
    for (key, &mine) in ["F11", "alt+Return"].into_iter().zip(&deal.mines) {
        game.keys(key);
        game.expect_fullscreen(BEGINNER);
        game.click(Right, &[mine]);
        field = field.with('F', &[mine]);
        game.expect_field(&field);
        assert_eq!(game.screenshot().pixel((0, 0)), Some(0x000000));

        game.keys(key);
        wait_for_value("the window", window, || game.geometry());
        game.expect_window(BEGINNER);
        game.expect_field(&field);
    }
}

#[test]
fn a_game_started_fullscreen_leaves_it_for_a_window_of_its_scale() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--fullscreen --scale 2");
    game.keys("F11");
    game.expect_window(BEGINNER);
    assert_eq!(game.layout.scale, 2);
}

#[test]
fn hundreds_of_clicks_a_millisecond_apart_each_hit_their_own_cell() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(EXPERT, "--level expert --scale 1");
    // Some cells are left out, so that a stray click shows. A click that is lost or doubled leaves no flag.
    let cells: Vec<_> = EXPERT
        .cells()
        .filter(|(x, y)| (x + 2 * y) % 5 != 0)
        .collect();
    game.click(Right, &cells);
    game.expect_field(&Field::covered(EXPERT).with('F', &cells));
}

/// Right-clicks each corner pixel of each corner cell, and the pixels just off the field.
#[track_caller]
fn expect_corner_pixels_to_hit_their_cells(game: &Game) {
    let layout = game.layout;
    let corners = layout.board.corners();
    let last = 16 * layout.scale - 1;
    let pixel = |cell, (x, y)| {
        let (left, top) = layout.to_window(layout.cell(cell));
        (left + x, top + y)
    };
    let [first_cell, _, _, last_cell] = corners;
    for outside in [
        [
            pixel(first_cell, (-1, 0)),
            pixel(last_cell, (last + 1, last)),
        ],
        [
            pixel(first_cell, (0, -1)),
            pixel(last_cell, (last, last + 1)),
        ],
    ] {
        game.click_at(Right, &outside);
    }
    // Each right click takes a cell one step round the cycle of flag, question mark and nothing.
    for (offset, mark) in [
        ((0, 0), 'F'),
        ((last, 0), '?'),
        ((0, last), '#'),
        ((last, last), 'F'),
    ] {
        game.click_at(Right, &corners.map(|cell| pixel(cell, offset)));
        game.expect_field(&Field::covered(layout.board).with(mark, &corners));
    }
}

#[test]
fn corner_pixels_hit_their_cells_at_each_scale_in_a_window() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    for scale in 1..=4 {
        let game = desktop.launch(BEGINNER, &format!("--scale {scale}"));
        assert_eq!(game.layout.scale, scale);
        expect_corner_pixels_to_hit_their_cells(&game);
    }
}

#[test]
fn corner_pixels_hit_their_cells_at_each_scale_in_fullscreen() {
    // Odd sizes leave margins that do not halve evenly.
    for (scale, (width, height)) in (1..).zip([(400, 300), (640, 480), (1023, 767)]) {
        let Some(desktop) = Desktop::with_size(width, height) else {
            return;
        };
        let game = desktop.launch(BEGINNER, &format!("--fullscreen --scale {scale}"));
        assert_eq!(game.layout.scale, scale);
        expect_corner_pixels_to_hit_their_cells(&game);
    }
}

/// Launches a seeded game, and then a second game beside it, which takes the focus. It gives them in that order.
fn game_beside_focused_window(desktop: &Desktop) -> (Game<'_>, Game<'_>) {
    let game = desktop.launch(BEGINNER, &format!("{SEEDED_BEGINNER} --scale 1"));
    game.move_window((100, 100));
    let other = desktop.launch(BEGINNER, "--scale 1");
    other.move_window((600, 100));
    (game, other)
}

/// Holds left on a cell and gives the focus to the other window.
#[track_caller]
fn lose_focus_with_left_held(game: &Game, other: &Game) {
    let held = (7, 7);
    game.activate();
    game.point_at(game.centre_of(held));
    game.press(Left);
    game.expect_field(&Field::covered(BEGINNER).with('.', &[held]));
    game.expect_face("worried");

    other.activate();
    game.expect_field(&Field::covered(BEGINNER));
    game.expect_face("smile");
}

#[test]
fn left_released_over_the_field_after_losing_the_focus_opens_nothing() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let (game, other) = game_beside_focused_window(&desktop);
    lose_focus_with_left_held(&game, &other);
    game.release(Left);
    game.activate();
    begin(&game, SEEDED_BEGINNER);
}

#[test]
fn the_next_click_works_after_left_is_released_in_another_window() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let (game, other) = game_beside_focused_window(&desktop);
    lose_focus_with_left_held(&game, &other);
    other.point_at(other.centre_of((0, 0)));
    game.release(Left);
    game.activate();
    begin(&game, SEEDED_BEGINNER);
}

#[test]
fn left_released_outside_the_window_opens_nothing_however_quickly() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, SEEDED_BEGINNER);
    for pause in ["", "sleep 0.1"] {
        game.point_at(game.centre_of((0, 7)));
        desktop.xdotool(&format!(
            "mousedown 1 {pause} mousemove_relative -- -150 0 mouseup 1"
        ));
    }
    begin(&game, SEEDED_BEGINNER);
}

#[test]
fn the_click_that_focuses_the_window_counts() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let (game, _other) = game_beside_focused_window(&desktop);
    let deal = Minefield::dealt(SEEDED_BEGINNER, (3, 4));
    game.point_at(game.centre_of(deal.first_click));
    game.focus_by_click();
    game.expect_field(&deal.after_first_click());
}

/// Launches a game under a resting pointer, and clicks without moving it.
fn expect_first_click_to_count(mode: &str) {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let options = format!("{SEEDED_BEGINNER} {mode}");
    let mut game = desktop.launch(BEGINNER, &options);
    let deal = Minefield::dealt(SEEDED_BEGINNER, (3, 4));
    game.point_at(game.centre_of(deal.first_click));
    game.restart(BEGINNER, &options);
    game.press(Left);
    game.release(Left);
    game.expect_field(&deal.after_first_click());
}

#[test]
fn the_first_click_after_launch_counts_in_a_window() {
    expect_first_click_to_count("--scale 2");
}

#[test]
fn the_first_click_after_launch_counts_in_fullscreen() {
    expect_first_click_to_count("--fullscreen --scale 2");
}

#[test]
fn a_resting_pointer_clicks_the_cell_that_has_slid_under_it() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, &format!("{SEEDED_BEGINNER} --scale 1"));
    let deal = Minefield::dealt(SEEDED_BEGINNER, (3, 4));
    game.move_window((100, 100));
    game.point_at(game.centre_of((5, 4)));
    game.move_window((132, 100));
    game.press(Left);
    game.release(Left);
    game.expect_field(&deal.after_first_click());
}

#[test]
fn a_minimised_game_uses_next_to_no_cpu() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, SEEDED_BEGINNER);
    let deal = begin(&game, SEEDED_BEGINNER);
    game.minimise();

    // A spinning loop would take 200 ticks, and one that polls each frame 120 wake-ups.
    // Load on the machine adds to neither count.
    let before = game.usage();
    sleep(Duration::from_secs(2));
    let after = game.usage();
    let ticks = after.cpu_ticks - before.cpu_ticks;
    let wakeups = after.wakeups.saturating_sub(before.wakeups);
    assert!(
        ticks <= 20 && wakeups <= 40,
        "{ticks} ticks and {wakeups} wake-ups"
    );

    game.activate();
    game.expect_field(&deal.after_first_click());
}

#[test]
fn the_level_and_marks_survive_a_restart() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    game.keys("alt+g m alt+g i");
    game.expect_window(INTERMEDIATE);
    wait_for_value("the level's presence in the settings file", true, || {
        let settings = fs::read_to_string(game.data_file("settings.toml"));
        settings.is_ok_and(|settings| settings.contains("= \"intermediate\""))
    });

    game.restart(INTERMEDIATE, "");
    // With Marks off, a second right click leaves no question mark.
    game.click(Right, &[(0, 0), (0, 0), (1, 0)]);
    game.expect_field(&Field::covered(INTERMEDIATE).with('F', &[(1, 0)]));
}

#[test]
fn options_leave_the_saved_settings_alone() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(EXPERT, "--level expert --scale 1");
    // Switching Marks makes the game save.
    game.keys("alt+g m alt+g x");
    game.expect_clean_exit();

    game.restart(BEGINNER, "");
    game.click(Right, &[(0, 0), (0, 0), (1, 0)]);
    game.expect_field(&Field::covered(BEGINNER).with('F', &[(1, 0)]));
}
