//! What the clipboard holds when the player pastes, and which part of that is opened.

use super::loading::{self, Loaded};
use anyhow::Result;
use std::path::PathBuf;

/// A clipboard can hold the same thing in several forms at once.
#[derive(Clone, Debug)]
pub struct Clipboard {
    /// It is empty if the clipboard holds no text.
    pub text: String,
    /// Fetches what the clipboard holds besides text. That can be slow, so only a worker calls this.
    pub fetch_other: fn() -> Result<Option<Copied>>,
}

/// Something other than text that the player has copied.
pub enum Copied {
    File(PathBuf),
    Picture {
        width: usize,
        height: usize,
        /// Four bytes for each pixel, in reading order.
        rgba: Vec<u8>,
    },
}

/// What came of a paste.
pub enum Paste {
    Loaded(Box<Loaded>),
    /// The clipboard holds only this text, which is no board, position or replay. It may be a mistyped code.
    UnreadableText(String),
}

impl Clipboard {
    /// Reads the text if it makes sense, and else the file or the picture. The text comes first because a spreadsheet
    /// also offers a picture of the cells that were copied. It cannot be all, because a browser offers a picture's
    /// address as text.
    pub fn load(self) -> Result<Paste> {
        if let Ok(loaded) = loading::load_text(&self.text) {
            return Ok(Paste::Loaded(Box::new(loaded)));
        }
        let loaded = match (self.fetch_other)()? {
            Some(Copied::File(path)) => loading::load_file(&path, None)?,
            Some(Copied::Picture {
                width,
                height,
                rgba,
            }) => loading::load_pixels(width, height, &rgba)?,
            None => return Ok(Paste::UnreadableText(self.text)),
        };
        Ok(Paste::Loaded(Box::new(loaded)))
    }
}
