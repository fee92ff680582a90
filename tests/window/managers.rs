//! Tests of all that depends on the window manager. They run under openbox, and `scripts/desktops` runs them under the
//! others.

use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::harness::Button::{Left, Right};
use crate::harness::{
    BEGINNER, BINARY, Board, Desktop, EXPERT, Field, Game, Geometry, INTERMEDIATE, Manager, Point,
    Process, Screenshot, say_skipped, wait_for, wait_for_value,
};

const SCREEN: (i32, i32) = (1280, 1024);
/// The scale that the game chooses on that screen.
const USUAL_SCALE: i32 = 2;
const PANEL_WIDTH: i32 = 136;
/// The colour of the open menu's title.
const NAVY: u32 = 0x000080;
const GREY: u32 = 0xC0C0C0;
const MENU_KEYS: [&str; 3] = ["alt+g", "alt+c", "alt+h"];

/// Starts a desktop on which windows have their own sizes, even if the manager would tile them.
fn floating_desktop() -> Option<Desktop> {
    let mut desktop = Desktop::under(Manager::chosen(), SCREEN.0, SCREEN.1)?;
    // SDL takes the Wayland app id from this variable too.
    desktop.set_variable("SDL_VIDEO_X11_WMCLASS", "floating");
    Some(desktop)
}

fn tiling_desktop() -> Option<Desktop> {
    if is_skipped(!Manager::chosen().tiles(), "has no tiles") {
        return None;
    }
    Desktop::under(Manager::chosen(), SCREEN.0, SCREEN.1)
}

/// If a test cannot apply to this manager, says so with the reason.
fn is_skipped(cannot_apply: bool, reason: &str) -> bool {
    if cannot_apply {
        say_skipped(&format!("{:?} {reason}", Manager::chosen()));
    }
    cannot_apply
}

fn launch_unmeasured<'a>(desktop: &'a Desktop, options: &str) -> Game<'a> {
    desktop.launch_unmeasured(TempDir::new().unwrap(), options)
}

/// Starts a second copy of the game, and waits until it has the focus.
fn start_another_program(desktop: &Desktop) -> Process {
    let program = Process::spawn(&mut desktop.command(BINARY));
    let window = wait_for("its window", || desktop.windows_of(program.id()));
    wait_for_value("the focus", Ok(window), || desktop.focused_window());
    program
}

/// Gives a wrong size or place the time to show. No event says that a manager has finished.
fn let_the_manager_finish() {
    sleep(Duration::from_millis(500));
}

#[track_caller]
fn expect_own_size(game: &mut Game, board: Board) {
    game.expect_window(board);
    let_the_manager_finish();
    game.expect_window(board);
    assert_eq!(game.layout.scale, USUAL_SCALE);
}

#[track_caller]
fn expect_width(game: &Game, is_right: impl Fn(i32) -> bool) -> Geometry {
    wait_for("another width", || {
        let seen = game.geometry();
        if is_right(seen.size.0) {
            Ok(seen)
        } else {
            Err(seen)
        }
    })
}

/// Waits until every cell of a board shows at scale 1, anywhere in the window, and notes where.
#[track_caller]
fn expect_whole_field(game: &mut Game, board: Board) {
    game.layout = wait_for("the whole field", || {
        let mut seen = game.screenshot();
        seen.layout = seen.find_picture(board).ok_or("no face")?;
        if seen.field() == Field::covered(board) {
            Ok(seen.layout)
        } else {
            Err("a part of it")
        }
    });
}

/// The top right corner of the window has the white menu bar, or else the grey of the panel.
#[track_caller]
fn expect_panel(game: &Game, is_open: bool) {
    wait_for_value("the panel's presence", is_open, || {
        let seen = game.screenshot();
        let (width, _) = seen.geometry.size;
        seen.pixel((width - 3, 8)) == Some(GREY)
    });
}

/// The point of the screen just under the left end of the open menu's title.
fn foot_of_open_title(seen: &Screenshot) -> Option<Point> {
    let (left, top) = seen.points_of(NAVY).next()?;
    let bottom = (top..).find(|&y| seen.pixel((left, y)) != Some(NAVY))?;
    let (window_x, window_y) = seen.geometry.position;
    Some((window_x + left, window_y + bottom))
}

#[track_caller]
fn expect_menus_under_their_titles(game: &Game) {
    for key in MENU_KEYS {
        game.keys(key);
        wait_for("an open title", || {
            foot_of_open_title(&game.screenshot()).ok_or("none")
        });
        if game.desktop.manager == Manager::Sway {
            assert_eq!(
                game.popups().len(),
                0,
                "under Wayland, menus open inside the window"
            );
        } else {
            wait_for("a menu under its title", || {
                let corner = game.popup().geometry.position;
                let foot = foot_of_open_title(&game.screenshot());
                if foot == Some(corner) {
                    Ok(())
                } else {
                    Err((foot, corner))
                }
            });
        }
        game.keys("Escape Escape");
        wait_for_value("the open title", None, || {
            foot_of_open_title(&game.screenshot())
        });
    }
}

#[track_caller]
fn expect_dialog_beside_the_window(game: &Game) {
    game.keys("F3");
    wait_for("a dialog that overlaps the window", || {
        let window = game.geometry();
        let dialog = game.popup().geometry;
        if dialog.overlaps(window) {
            Ok(())
        } else {
            Err((window, dialog))
        }
    });
}

#[test]
fn the_mouse_plays_and_chooses_from_a_menu() {
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--level beginner");
    let_the_manager_finish();
    let corners = [(0, 0), (7, 7)];
    game.click(Right, &corners);
    game.expect_field(&Field::covered(BEGINNER).with('F', &corners));
    // The first item of the Game menu is New.
    game.click_at(Left, &[game.layout.to_window((27, 9))]);
    let_the_manager_finish();
    game.click_at(Left, &[game.layout.to_window((40, 28))]);
    game.expect_field(&Field::covered(BEGINNER));
    game.keys("3");
    expect_own_size(&mut game, EXPERT);
}

#[test]
fn seven_starts_leave_the_window_where_the_player_put_it() {
    if is_skipped(
        Manager::chosen().is_sway(),
        "lets no window choose its place",
    ) {
        return;
    }
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    game.move_window((200, 150));
    let_the_manager_finish();
    let chosen = game.geometry();
    for _ in 0..7 {
        game.terminate();
        game.restart(BEGINNER, "");
        wait_for_value("the window", chosen, || game.geometry());
    }
}

#[test]
fn a_window_that_ends_at_the_bottom_of_the_screen_stays_there_whatever_its_title_bar() {
    if is_skipped(
        Manager::chosen().tiles(),
        "does not tell the size of its frame",
    ) {
        return;
    }
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    let (title_bar, bottom_border) = game.frame_above_and_below();
    let height = title_bar + game.geometry().size.1 + bottom_border;
    game.move_window((200, SCREEN.1 - height));
    let_the_manager_finish();
    let chosen = game.geometry();
    game.terminate();
    game.restart(BEGINNER, "");
    wait_for_value("the window", chosen, || game.geometry());

    game.keys("2");
    expect_own_size(&mut game, INTERMEDIATE);
    let grown = game.geometry();
    assert_eq!(grown.position.1 + grown.size.1 + bottom_border, SCREEN.1);
}

#[test]
fn a_dialog_is_a_dialog_and_stays_when_another_program_has_the_focus() {
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let game = desktop.launch(BEGINNER, "--scale 1");
    expect_dialog_beside_the_window(&game);
    let dialog = game.popups();
    if desktop.manager != Manager::Sway {
        let printed = desktop.run("xprop", &["-id", &dialog[0], "_NET_WM_WINDOW_TYPE"]);
        let window_type = String::from_utf8(printed.unwrap()).unwrap();
        assert!(window_type.contains("_TYPE_DIALOG"), "{window_type}");
    }
    let _other_program = start_another_program(&desktop);
    let_the_manager_finish();
    assert_eq!(game.popups(), dialog);
}

#[test]
fn a_board_that_fills_the_screen_gives_way_to_a_window_of_beginners_size() {
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = launch_unmeasured(&desktop, "--fit");
    expect_width(&game, |width| width > SCREEN.0 - 50);
    let_the_manager_finish();
    game.keys("1");
    expect_own_size(&mut game, BEGINNER);
}

#[test]
fn a_game_started_fullscreen_leaves_it_for_a_window_of_beginners_size() {
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = launch_unmeasured(&desktop, "--fullscreen");
    wait_for_value("the size", SCREEN, || game.geometry().size);
    let_the_manager_finish();
    game.keys("F11");
    expect_own_size(&mut game, BEGINNER);
    expect_menus_under_their_titles(&game);
}

#[test]
fn a_level_chosen_in_fullscreen_gets_its_own_size_afterwards() {
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    game.keys("F11");
    wait_for_value("the size", SCREEN, || game.geometry().size);
    game.keys("3 F11");
    expect_own_size(&mut game, EXPERT);
}

#[test]
fn a_maximised_window_stays_so_and_is_restored_to_its_own_size() {
    if is_skipped(Manager::chosen().tiles(), "does not maximise") {
        return;
    }
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    for (key, board) in [("1", BEGINNER), ("3", EXPERT)] {
        game.toggle_maximised();
        expect_width(&game, |width| width == SCREEN.0);
        game.keys(key);
        let_the_manager_finish();
        assert_eq!(game.geometry().size.0, SCREEN.0);
        game.toggle_maximised();
        expect_own_size(&mut game, board);
    }
}

#[test]
fn the_panel_widens_a_free_window_and_gives_the_width_back() {
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    let_the_manager_finish();
    let (plain_width, _) = game.geometry().size;
    game.keys("h");
    expect_width(&game, |width| {
        width == plain_width + PANEL_WIDTH * USUAL_SCALE
    });
    game.keys("Escape");
    expect_own_size(&mut game, BEGINNER);
}

#[test]
fn menus_and_dialogs_follow_the_window_into_a_screen_that_has_grown() {
    if is_skipped(Manager::chosen().is_sway(), "has no X11 screen of its own") {
        return;
    }
    let Some(mut desktop) = Desktop::under(Manager::chosen(), 1920, 1200) else {
        return;
    };
    desktop.set_variable("SDL_VIDEO_X11_WMCLASS", "floating");
    desktop.set_resolution((800, 600));
    let_the_manager_finish();
    let game = desktop.launch(BEGINNER, "--scale 1");
    desktop.set_resolution((1920, 1200));
    let_the_manager_finish();
    game.move_window((1300, 650));
    expect_menus_under_their_titles(&game);
    expect_dialog_beside_the_window(&game);
}

#[test]
fn a_tile_holds_the_field_and_the_panel_and_its_menus_drop_under_their_titles() {
    let Some(desktop) = tiling_desktop() else {
        return;
    };
    let _neighbour = start_another_program(&desktop);
    let mut game = launch_unmeasured(&desktop, "--scale 1");
    expect_width(&game, |width| (SCREEN.0 / 2 - width).abs() < 10);
    let_the_manager_finish();
    let tile = game.geometry();
    for (key, board) in [("1", BEGINNER), ("2", INTERMEDIATE)] {
        game.keys(key);
        expect_whole_field(&mut game, board);
        game.keys("F5");
        expect_panel(&game, true);
        expect_whole_field(&mut game, board);
        // The Close button is in the corner that would be cut off first.
        game.click_at(Left, &[(tile.size.0 - 20, tile.size.1 - 11)]);
        expect_panel(&game, false);
        expect_menus_under_their_titles(&game);
        assert_eq!(game.geometry(), tile);
    }
    expect_whole_field(&mut game, INTERMEDIATE);
    game.click(Right, &[(15, 15)]);
    game.expect_field(&Field::covered(INTERMEDIATE).with('F', &[(15, 15)]));
}

#[test]
fn a_tile_that_is_set_free_takes_the_size_of_the_board_that_shows() {
    let Some(desktop) = tiling_desktop() else {
        return;
    };
    let mut game = launch_unmeasured(&desktop, "");
    expect_width(&game, |width| width > SCREEN.0 - 10);
    game.keys("2");
    let_the_manager_finish();
    desktop.command_tiling_manager("floating enable");
    expect_own_size(&mut game, INTERMEDIATE);
}

#[test]
fn a_free_window_that_becomes_a_tile_keeps_the_panel_inside() {
    if is_skipped(!Manager::chosen().tiles(), "has no tiles") {
        return;
    }
    let Some(desktop) = floating_desktop() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--scale 1");
    // A size that comes in the first second is known to be the manager's, which is the easy case.
    sleep(Duration::from_millis(1500));
    desktop.command_tiling_manager("floating disable; gaps right current set 600");
    expect_width(&game, |width| (600..700).contains(&width));
    let_the_manager_finish();
    let tile = game.geometry();
    expect_whole_field(&mut game, BEGINNER);
    game.keys("F5");
    expect_panel(&game, true);
    game.click_at(Left, &[(tile.size.0 - 20, tile.size.1 - 11)]);
    expect_panel(&game, false);
    game.keys("2");
    expect_whole_field(&mut game, INTERMEDIATE);
    expect_menus_under_their_titles(&game);
    assert_eq!(game.geometry(), tile);
}
