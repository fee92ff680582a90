//! Tests that the window stays still, and that menus and dialogs have windows of their own.

use crate::harness::Button::Left;
use crate::harness::{BEGINNER, Desktop, EXPERT, Field, Game, wait_for, wait_for_value};
use std::thread::sleep;
use std::time::Duration;

const PANEL_WIDTH: i32 = 136;
/// The colour of the frame of the dialog that has the focus.
const NAVY: u32 = 0x000080;

fn open_the_panel(game: &Game) {
    let plain = game.geometry();
    game.keys("h");
    wait_for_value(
        "the width",
        plain.size.0 + PANEL_WIDTH * game.layout.scale,
        || game.geometry().size.0,
    );
}

#[test]
fn a_window_with_its_panel_comes_back_from_minimising_where_it_was() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, "--seed 1");
    game.click(Left, &[(3, 3)]);
    open_the_panel(&game);
    let grown = game.geometry();
    game.minimise();
    game.activate();
    // The window manager's animation has to be over, for a wrong place to show.
    sleep(Duration::from_millis(500));
    wait_for_value("the window", grown, || game.geometry());
}

#[test]
fn at_the_right_edge_the_panel_opens_to_the_left_and_the_field_stays() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, "--scale 1");
    game.move_window((desktop.size.0 - 170, 100));
    let plain = game.geometry();
    open_the_panel(&game);
    wait_for_value(
        "the corner",
        (plain.position.0 - PANEL_WIDTH, plain.position.1),
        || game.geometry().position,
    );
    game.keys("Escape");
    wait_for_value("the window", plain, || game.geometry());
}

#[test]
fn expert_opens_with_room_for_its_panel() {
    let Some(desktop) = Desktop::with_size(1366, 768) else {
        return;
    };
    let game = desktop.launch(EXPERT, "--level expert");
    let plain = game.geometry();
    open_the_panel(&game);
    assert_eq!(game.geometry().position, plain.position);
    assert_eq!(game.layout.scale, 2);
    let width_with_panel = 1280;
    assert!(plain.position.0 + width_with_panel <= 1366);
}

#[test]
fn a_menu_overhangs_the_window_and_a_click_elsewhere_closes_it() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, "--scale 1");
    let plain = game.geometry();
    game.click_at(Left, &[(27, 9)]);
    let menu = game.popup().geometry;
    assert_eq!(menu.position, (plain.position.0, plain.position.1 + 18));
    assert!(menu.size.1 > plain.size.1);
    assert_eq!(game.geometry(), plain);
    game.click_at(Left, &[(-200, -100)]);
    wait_for_value("the other windows", 0, || game.popups().len());
    game.expect_field(&Field::covered(BEGINNER));
}

#[test]
fn a_dialog_is_moved_by_its_caption_resized_by_its_corner_and_closed_by_its_control_box() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let game = desktop.launch(BEGINNER, "--scale 1");
    let plain = game.geometry();
    game.keys("F3");
    let position = game.popup().geometry.position;
    let size = game.popup().geometry.size;
    // Each drag goes 40 pixels to the right and 30 down.
    let drag = |(x, y): (i32, i32)| {
        let to_x = x + 40;
        let to_y = y + 30;
        desktop.xdotool(&format!(
            "mousemove {x} {y} sleep 0.3 mousedown 1 sleep 0.5 mousemove {to_x} {to_y} sleep 0.3 mouseup 1"
        ));
    };
    drag((position.0 + 200, position.1 + 14));
    let position = (position.0 + 40, position.1 + 30);
    wait_for_value("the dialog's corner", position, || {
        game.popup().geometry.position
    });
    drag((position.0 + size.0 - 8, position.1 + size.1 - 8));
    wait_for("a larger dialog, drawn to its corner", || {
        let seen = game.popup();
        let has_grown = seen.geometry.size == (size.0 + 40, size.1 + 30);
        let has_frame_in_corner = seen.pixel((size.0 + 37, size.1 + 27)) == Some(NAVY);
        if has_grown && has_frame_in_corner {
            Ok(())
        } else {
            Err(seen.geometry)
        }
    });
    desktop.xdotool(&format!(
        "mousemove {} {} click 1",
        position.0 + 14,
        position.1 + 14
    ));
    wait_for_value("the other windows", 0, || game.popups().len());
    assert_eq!(game.geometry(), plain);
    game.expect_focus();
}
