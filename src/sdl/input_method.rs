//! Decides when text input is on, and where an input method is to show its candidates.
//!
//! An input method makes text, such as Japanese, out of several keys. It is on only while a text box has the focus, as
//! it would otherwise swallow the game's keys.

use super::platform::Platform;
use crate::app::Frame;
use crate::ui::{Rect, Role};

/// A call to make to SDL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextInputCall {
    Start,
    Stop,
    /// The candidates are to show beside this area of the window that has the focus, in real pixels.
    PlaceBeside(Rect),
}

pub struct InputMethod {
    platform: Platform,
    /// The text box that SDL was last told of. With `None`, text input is off.
    text_box: Option<Rect>,
    /// A window has got the focus since SDL was last told anything. SDL acts only on the window that has the focus, so
    /// it may have ignored what it was told before.
    has_new_focus: bool,
}

impl InputMethod {
    /// Text input must be off at first.
    pub fn new(platform: Platform) -> Self {
        Self {
            platform,
            text_box: None,
            // On Windows, SDL can only ever turn the input method off for the first window that it is asked about. That
            // has to be the game's, and the first frame may open a dialog before any event has been read.
            has_new_focus: true,
        }
    }

    pub fn is_on(&self) -> bool {
        self.text_box.is_some()
    }

    pub fn note_focus_gained(&mut self) {
        self.has_new_focus = true;
    }

    /// Takes the text box that has the focus now, if one has. Returns the calls that bring SDL up to date.
    pub fn follow(&mut self, text_box: Option<Rect>) -> Vec<TextInputCall> {
        let previous = std::mem::replace(&mut self.text_box, text_box);
        let has_new_focus = std::mem::take(&mut self.has_new_focus);
        // A window of Windows has its input method on until it is stopped while that window has the focus.
        let may_still_be_on = has_new_focus && self.platform == Platform::Windows;
        match (previous, text_box) {
            (None, Some(area)) => vec![TextInputCall::Start, TextInputCall::PlaceBeside(area)],
            (Some(old), Some(area)) if area != old || has_new_focus => {
                vec![TextInputCall::PlaceBeside(area)]
            }
            (Some(_), None) => vec![TextInputCall::Stop],
            (None, None) if may_still_be_on => vec![TextInputCall::Stop],
            (Some(_), Some(_)) | (None, None) => Vec::new(),
        }
    }
}

/// Returns the text box that has the focus, in real pixels of the window that it is in.
pub fn focused_text_box(frame: &Frame) -> Option<Rect> {
    if !frame.is_typing {
        return None;
    }
    let surfaces = frame.others.iter().chain([&frame.game]);
    for layer in surfaces.flat_map(|surface| &surface.layers) {
        for node in layer.tree.walk() {
            if node.state.focused && matches!(node.role, Role::Edit(_)) {
                return Some(layer.place.project(node.area));
            }
        }
    }
    None
}
