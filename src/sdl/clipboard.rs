//! Copies and pastes. SDL knows only text, so files and pictures are fetched by the crate `arboard`.

use crate::app::{Clipboard, CopiedPicture, Input};
use crate::catalogue::message;
use anyhow::{Result, bail};
use sdl2::VideoSubsystem;
use std::path::PathBuf;

/// Puts a text on the clipboard, and returns the input that tells the app whether that worked.
pub fn copy(video: &VideoSubsystem, text: &str, confirmation: String) -> Input {
    match video.clipboard().set_clipboard_text(text) {
        Ok(()) => Input::Copied { confirmation },
        Err(_) => Input::CopyFailed,
    }
}

/// Each of these connects to the clipboard only while it runs, so they cost nothing until a paste. They find nothing on a
/// Wayland desktop that lacks XWayland, and the app then asks SDL for the text.
pub const FETCHERS: Clipboard = Clipboard {
    picture: fetch_picture,
    text: fetch_text,
    file: fetch_file,
};

fn fetch_picture() -> Result<Option<CopiedPicture>> {
    match arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get_image()) {
        Ok(picture) => Ok(Some(CopiedPicture {
            width: picture.width,
            height: picture.height,
            rgba: picture.bytes.into_owned(),
        })),
        Err(arboard::Error::ConversionFailure) => bail!(message!("clipboard-unreadable-picture")),
        Err(_) => Ok(None),
    }
}

fn fetch_text() -> Option<String> {
    arboard::Clipboard::new().ok()?.get_text().ok()
}

/// Returns the first of the files that were copied.
fn fetch_file() -> Option<PathBuf> {
    let files = arboard::Clipboard::new().ok()?.get().file_list().ok()?;
    files.into_iter().next()
}
