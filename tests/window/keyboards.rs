//! Tests of keyboards other than the American one, and of text from other programs.

use crate::harness::{BEGINNER, Desktop, Field, Process, wait_for, wait_for_value};
use std::io::Write;
use std::process::Stdio;

// These are X11's key codes, which name a key's place and not its letter. Our names are the American keyboard's.
const F: u8 = 41;
const G: u8 = 42;
const SIX: u8 = 15;
const KEYPAD_RIGHT: u8 = 85;
const LEFT_ALT: u8 = 64;
const LEFT_CTRL: u8 = 37;

fn with_layout(layout: &str) -> Option<Desktop> {
    let desktop = Desktop::start()?;
    // The first key that xdotool sends puts the server's own layout back, so send one before changing the layout.
    desktop.xdotool("key shift");
    desktop.run("setxkbmap", &[layout]).unwrap();
    Some(desktop)
}

#[test]
fn keys_work_by_their_place_where_the_layout_has_no_latin_letters() {
    for layout in ["ru", "ru,us", "gr", "il"] {
        let Some(desktop) = with_layout(layout) else {
            return;
        };
        let game = desktop.launch(BEGINNER, "");
        game.point_at(game.centre_of((2, 3)));
        game.keys(&F.to_string());
        game.expect_field(&Field::covered(BEGINNER).with('F', &[(2, 3)]));
        game.keys(&format!("{LEFT_ALT}+{G}"));
        game.popup();
    }
}

#[test]
fn the_french_minus_zooms_out_and_the_keypad_moves_the_cursor() {
    let Some(desktop) = with_layout("fr") else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "--scale 2");
    let width = game.geometry().size.0;
    // Each step takes 2 pixels from cells of 32.
    for _ in 0..8 {
        game.keys(&format!("{LEFT_CTRL}+{SIX}"));
    }
    wait_for_value("the width", width / 2, || game.geometry().size.0);
    game.expect_window(BEGINNER);
    game.point_at(game.centre_of((2, 3)));
    game.keys(&format!("{KEYPAD_RIGHT} {KEYPAD_RIGHT} {F}"));
    game.expect_counter("009");
    game.point_at(game.centre_of_face());
    game.expect_field(&Field::covered(BEGINNER).with('F', &[(4, 3)]));
}

#[test]
fn a_clipboard_that_is_not_utf_8_gets_a_message() {
    let Some(desktop) = Desktop::start() else {
        return;
    };
    let mut game = desktop.launch(BEGINNER, "");
    let mut xclip = desktop.command("xclip");
    xclip
        .args(["-quiet", "-selection", "clipboard"])
        .stdin(Stdio::piped())
        .stderr(Stdio::null());
    let mut xclip = Process::spawn(&mut xclip);
    xclip
        .child
        .stdin
        .take()
        .unwrap()
        .write_all(b"caf\xe9")
        .unwrap();
    wait_for("the clipboard", || {
        desktop.run("xclip", &["-o", "-selection", "clipboard"])
    });
    game.keys("ctrl+v");
    game.popup();
    game.terminate();
}
