//! What the clipboard holds when the player pastes, and which part of that is opened.

use super::dialogs::code::is_code;
use super::loading::{self, Loaded};
use anyhow::Result;
use std::path::PathBuf;

/// The platform's functions for fetching each form that the clipboard can hold. They can be slow, so only a worker
/// calls them.
#[derive(Clone, Copy, Debug)]
pub struct Clipboard {
    pub picture: fn() -> Result<Option<CopiedPicture>>,
    pub text: fn() -> Option<String>,
    pub file: fn() -> Option<PathBuf>,
}

pub struct CopiedPicture {
    pub width: usize,
    pub height: usize,
    /// Four bytes for each pixel, in reading order.
    pub rgba: Vec<u8>,
}

/// What came of a paste.
pub enum Paste {
    Loaded(Box<Loaded>),
    /// Nothing was loaded, so the clipboard is to be pasted as plain text. That may be a code, or a mistyped one.
    AsText,
}

impl Clipboard {
    /// Reads the first form that makes sense. A picture with no board is no fault yet, as a spreadsheet offers one
    /// beside its text, and a file manager may offer a file's icon.
    ///
    /// The picture has to be asked for first. If xclip holds a large one and is asked for anything else, it starts to
    /// send the picture in parts that nobody takes, and then answers no more.
    pub fn load(self) -> Result<Paste> {
        let picture_fault = match self.load_picture() {
            Ok(Some(loaded)) => return Ok(Paste::Loaded(Box::new(loaded))),
            Ok(None) => None,
            Err(fault) => Some(fault),
        };
        let text = (self.text)().unwrap_or_default();
        if is_code(&text) {
            return Ok(Paste::AsText);
        }
        if let Ok(loaded) = loading::load_text(&text) {
            return Ok(Paste::Loaded(Box::new(loaded)));
        }
        if let Some(path) = (self.file)() {
            return Ok(Paste::Loaded(Box::new(loading::load_file(&path, None)?)));
        }
        match picture_fault {
            Some(fault) => Err(fault),
            None => Ok(Paste::AsText),
        }
    }

    fn load_picture(self) -> Result<Option<Loaded>> {
        let Some(picture) = (self.picture)()? else {
            return Ok(None);
        };
        loading::load_pixels(picture.width, picture.height, &picture.rgba).map(Some)
    }
}
