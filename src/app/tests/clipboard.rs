//! Copying and pasting, and the ways in which a screenshot is opened.

use super::*;
use anyhow::Result;
use std::path::PathBuf;

/// The size and the total of the board in [`screenshot`].
const SHOWN: &str = "11x9x14";

fn screenshot() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/pictures/custom.png")
}

fn copied_picture() -> Result<Option<Copied>> {
    let picture = image::open(screenshot())?.into_rgba8();
    Ok(Some(Copied::Picture {
        width: picture.width() as usize,
        height: picture.height() as usize,
        rgba: picture.into_raw(),
    }))
}

fn copied_file() -> Result<Option<Copied>> {
    Ok(Some(Copied::File(screenshot())))
}

fn copied_blank_picture() -> Result<Option<Copied>> {
    Ok(Some(Copied::Picture {
        width: 200,
        height: 200,
        rgba: vec![255; 200 * 200 * 4],
    }))
}

fn clipboard(text: &str, fetch_other: fn() -> Result<Option<Copied>>) -> Input {
    Input::Clipboard(Clipboard {
        text: text.into(),
        fetch_other,
    })
}

/// Sends an input to a new game, and returns the board that then shows, such as `8x8x10`.
fn board_after(input: Input) -> String {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, launch(folder.path()));
    driver.send(input);
    driver.settle();
    assert!(!driver.has_dialog(), "{}", driver.text());
    let spec = driver.spec();
    format!("{}x{}x{}", spec.width(), spec.height(), spec.mines())
}

#[test]
fn a_screenshot_opens_when_it_is_pasted_or_dropped() {
    assert_eq!(board_after(clipboard("", copied_picture)), SHOWN);
    assert_eq!(board_after(clipboard("custom.png", copied_file)), SHOWN);
    assert_eq!(board_after(Input::Dropped(screenshot())), SHOWN);
}

#[test]
fn text_is_pasted_in_place_of_a_picture_only_if_it_can_be_read() {
    let from_a_spreadsheet = clipboard("4x3x2\n1HHH\n11HH\n001F", copied_picture);
    assert_eq!(board_after(from_a_spreadsheet), "4x3x2");
    let from_a_browser = clipboard("https://example.org/stuck.png", copied_picture);
    assert_eq!(board_after(from_a_browser), SHOWN);
}

#[test]
fn a_paste_that_opens_nothing_says_why_and_leaves_the_game() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, on_board(folder.path(), "*../.../..*"));
    driver.click(Button::Left, 1, 1);
    for (input, words) in [
        (clipboard("", copied_blank_picture), "No Minesweeper board"),
        (
            clipboard("2C01-NPGH", || Ok(None)),
            "Type or paste the code",
        ),
    ] {
        driver.send(input);
        driver.settle();
        assert!(driver.reads(words), "{}", driver.text());
        driver.press(Key::Escape);
        assert_eq!(driver.opened(), 1);
    }
}

#[test]
fn copying_is_confirmed_only_once_it_has_worked() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, at_level(&folder, Level::Beginner));
    driver.click(Button::Left, 5, 6);
    driver.settle();
    driver.finish(Outcome::Lost, 10);
    driver.press(Keystroke {
        ctrl: true,
        ..Key::Char('c').into()
    });
    let Some(Effect::Copy { confirmation, .. }) = driver.take_effects().pop() else {
        panic!("nothing was copied")
    };
    assert!(!driver.has_dialog());

    driver.send(Input::CopyFailed);
    assert!(driver.reads("Nothing was copied"));
    driver.press(Key::Escape);
    driver.send(Input::Copied { confirmation });
    assert!(driver.reads("is on the clipboard"));
}
