//! Talks to screen readers on Windows, through UI Automation. Each window is given the whole tree,
//! so that whichever has the keyboard can speak.

use super::handler::Handler;
use crate::reader::Tree;
use crate::ui::Rect;
use accesskit_windows::{HWND, SubclassingAdapter};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use sdl2::video::Window;

pub struct Adapters {
    handler: Handler,
    adapters: Vec<SubclassingAdapter>,
}

impl Adapters {
    pub fn new(handler: Handler) -> Self {
        Self {
            handler,
            adapters: Vec::new(),
        }
    }

    pub fn attach(&mut self, window: &Window) {
        if let Ok(RawWindowHandle::Win32(handle)) =
            window.window_handle().map(|handle| handle.as_raw())
        {
            let window = HWND(std::ptr::with_exposed_provenance_mut(
                handle.hwnd.get().cast_unsigned(),
            ));
            self.adapters.push(SubclassingAdapter::new(
                window,
                self.handler.clone(),
                self.handler.clone(),
            ));
        }
    }

    /// There is nothing to do, as each adapter follows the focus of its own window.
    pub fn set_focused(&mut self, _: bool) {}

    pub fn show(&mut self, tree: &Tree, _: Rect) {
        for adapter in &mut self.adapters {
            if let Some(events) = adapter.update_if_active(|| tree.update()) {
                events.raise();
            }
        }
    }
}
