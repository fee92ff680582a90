//! UI Automation. Each window has the whole tree, so whichever has the keyboard can speak.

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

    /// Each adapter sees that for itself.
    pub fn set_focused(&mut self, _: bool) {}

    pub fn show(&mut self, tree: &Tree, _: Rect) {
        let changes = self
            .adapters
            .iter_mut()
            .filter_map(|adapter| adapter.update_if_active(|| tree.update()));
        changes.for_each(|events| events.raise());
    }
}
