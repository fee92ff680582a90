//! Copies and pastes. SDL knows only text, so files and pictures are fetched by the crate `arboard`.

use super::raw;
use crate::app::{Clipboard, Copied, Input};
use crate::catalogue::message;
use anyhow::{Result, bail};
use sdl2::VideoSubsystem;

/// Puts a text on the clipboard, and returns the input that tells the app whether that worked.
pub fn copy(video: &VideoSubsystem, text: &str, confirmation: String) -> Input {
    match video.clipboard().set_clipboard_text(text) {
        Ok(()) => Input::Copied { confirmation },
        Err(_) => Input::CopyFailed,
    }
}

/// Returns the input that hands the clipboard to the app.
pub fn paste(video: &VideoSubsystem) -> Input {
    Input::Clipboard(Clipboard {
        text: raw::clipboard_text(video),
        fetch_other: fetch_file_or_picture,
    })
}

/// The connection to the clipboard lasts only for this call, so it costs nothing while nobody pastes.
fn fetch_file_or_picture() -> Result<Option<Copied>> {
    // A Wayland desktop without XWayland has no clipboard that this crate can reach. Text can still be pasted there.
    let Ok(mut clipboard) = arboard::Clipboard::new() else {
        return Ok(None);
    };
    // Files come first, as a file manager may also offer the file's icon as a picture.
    let files = clipboard.get().file_list().unwrap_or_default();
    if let Some(file) = files.into_iter().next() {
        return Ok(Some(Copied::File(file)));
    }
    match clipboard.get_image() {
        Ok(picture) => Ok(Some(Copied::Picture {
            width: picture.width,
            height: picture.height,
            rgba: picture.bytes.into_owned(),
        })),
        Err(arboard::Error::ConversionFailure) => bail!(message!("clipboard-unreadable-picture")),
        Err(_) => Ok(None),
    }
}
