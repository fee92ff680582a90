//! The calls to Windows that SDL2 lacks.

use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use sdl2::video::Window;
use winsafe::{HWND, co};

fn handle_of(window: &Window) -> Option<HWND> {
    let RawWindowHandle::Win32(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    let pointer = std::ptr::with_exposed_provenance_mut(handle.hwnd.get().cast_unsigned());
    // SAFETY: it is the handle of a window, and dropping an `HWND` does not close its window.
    Some(unsafe { HWND::from_ptr(pointer) })
}

/// Makes a dialog belong to the game's window, which is `parent` or the owner of that. The dialog then has no button
/// on the task bar, stays over the game, and is minimised only together with it. Call this before the dialog shows.
pub fn set_owner(dialog: &Window, parent: &Window) {
    let (Some(dialog), Some(parent)) = (handle_of(dialog), handle_of(parent)) else {
        return;
    };
    // A window that is minimised hides only the windows that it owns directly.
    let game = parent.GetAncestor(co::GA::ROOTOWNER).unwrap_or(parent);
    let owner = game.ptr().expose_provenance().cast_signed();
    // SAFETY: both windows are alive, as no window of ours is ever closed. Windows has no other call to set an owner.
    unsafe { dialog.SetWindowLongPtr(co::GWLP::HWNDPARENT, owner) };
    // SDL lets every window be minimised, and a dialog has no button that would bring it back.
    dialog.set_style(dialog.style() & !co::WS::MINIMIZEBOX);
}
