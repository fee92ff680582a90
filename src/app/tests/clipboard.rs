//! Copying and pasting, and the ways in which a screenshot is opened.

use super::*;
use anyhow::Result;
use std::path::PathBuf;

/// The size and the mine counter of the board in [`screenshot`].
const SHOWN: &str = "11x9x5";

fn screenshot() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/pictures/custom.png")
}

fn copied_picture() -> Result<Option<CopiedPicture>> {
    let picture = image::open(screenshot())?.into_rgba8();
    Ok(Some(CopiedPicture {
        width: picture.width() as usize,
        height: picture.height() as usize,
        rgba: picture.into_raw(),
    }))
}

fn blank_picture() -> Result<Option<CopiedPicture>> {
    Ok(Some(CopiedPicture {
        width: 200,
        height: 200,
        rgba: vec![255; 200 * 200 * 4],
    }))
}

const EMPTY: Clipboard = Clipboard {
    picture: || Ok(None),
    text: || None,
    file: || None,
};

/// Sends an input to a new game, and returns the size and the mine counter that then show, such as `8x8x10`.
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
    let from_a_browser = Clipboard {
        picture: copied_picture,
        text: || Some("not a board".into()),
        ..EMPTY
    };
    assert_eq!(board_after(Input::Clipboard(from_a_browser)), SHOWN);
    assert_eq!(board_after(Input::Dropped(screenshot())), SHOWN);
}

#[test]
fn a_picture_with_no_board_gives_way_to_a_text_or_a_file() {
    let from_a_spreadsheet = Clipboard {
        picture: blank_picture,
        text: || Some("4x3x2\n1HHH\n11HH\n001F".into()),
        ..EMPTY
    };
    assert_eq!(board_after(Input::Clipboard(from_a_spreadsheet)), "4x3x1");
    let from_a_file_manager = Clipboard {
        picture: blank_picture,
        text: || Some("custom.png".into()),
        file: || Some(screenshot()),
    };
    assert_eq!(board_after(Input::Clipboard(from_a_file_manager)), SHOWN);
}

#[test]
fn a_paste_that_opens_nothing_says_why_and_leaves_the_game() {
    let (arena, folder) = (Arena::new(), TempDir::new().unwrap());
    let mut driver = Driver::start(&arena, on_board(folder.path(), "*../.../..*"));
    driver.click(Button::Left, 1, 1);
    driver.send(Input::Clipboard(Clipboard {
        picture: blank_picture,
        ..EMPTY
    }));
    driver.settle();
    assert!(driver.reads("No Minesweeper board"), "{}", driver.text());
    driver.press(Key::Escape);
    assert_eq!(driver.opened(), 1);

    driver.send(Input::Clipboard(EMPTY));
    driver.settle();
    assert!(driver.take_effects().contains(&Effect::PasteText));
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
