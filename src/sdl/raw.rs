//! The few calls of SDL's that the `sdl2` crate has no safe way to make.

#![allow(unsafe_code, reason = "sdl2 0.38 wraps neither hit tests nor modal windows")]

use sdl2::sys::{self, SDL_HitTestResult, SDL_Point, SDL_Window};
use sdl2::video::Window;
use std::ffi::c_void;

/// Has the window manager keep a dialog over its parent. Where it cannot, nothing happens.
pub fn keep_over(dialog: &Window, parent: &Window) {
    // SAFETY: both windows are alive, as they are borrowed.
    unsafe { sys::SDL_SetWindowModalFor(dialog.raw(), parent.raw()) };
}

/// Has the window manager move a dialog by the caption that the game draws, and resize it by its
/// frame if it is resizable. On Wayland there is no other way. `unit` is a pixel of the dialog, in
/// sixteenths of the platform's unit.
pub fn hand_over_frame(dialog: &Window, unit: usize) {
    // SAFETY: the window is alive, and the callback's data is a number that is never dereferenced.
    unsafe {
        sys::SDL_SetWindowHitTest(dialog.raw(), Some(hit_test), std::ptr::without_provenance_mut(unit))
    };
}

unsafe extern "C" fn hit_test(
    window: *mut SDL_Window,
    point: *const SDL_Point,
    unit: *mut c_void,
) -> SDL_HitTestResult {
    use crate::ui::widgets::frame::{BORDER, CAPTION_HEIGHT};
    use SDL_HitTestResult::*;
    let (mut width, mut height) = (0, 0);
    // SAFETY: SDL calls this with a live window and a valid point.
    let (SDL_Point { x, y }, flags) = unsafe {
        sys::SDL_GetWindowSize(window, &mut width, &mut height);
        (*point, sys::SDL_GetWindowFlags(window))
    };
    let [left, top, right, bottom] =
        [x, y, width - x, height - y].map(|units| 16 * units / unit.addr() as i32);
    let (is_resizable, past_the_box) =
        (flags & sys::SDL_WindowFlags::SDL_WINDOW_RESIZABLE as u32 != 0, BORDER + CAPTION_HEIGHT + 2);
    match [left, top, right, bottom].map(|distance| is_resizable && distance < BORDER) {
        _ if is_resizable && right.max(bottom) < BORDER + 9 => SDL_HITTEST_RESIZE_BOTTOMRIGHT,
        [true, true, ..] => SDL_HITTEST_RESIZE_TOPLEFT,
        [_, true, true, _] => SDL_HITTEST_RESIZE_TOPRIGHT,
        [true, .., true] => SDL_HITTEST_RESIZE_BOTTOMLEFT,
        [true, ..] => SDL_HITTEST_RESIZE_LEFT,
        [_, true, ..] => SDL_HITTEST_RESIZE_TOP,
        [.., true, _] => SDL_HITTEST_RESIZE_RIGHT,
        [.., true] => SDL_HITTEST_RESIZE_BOTTOM,
        _ if top < past_the_box && left >= past_the_box => SDL_HITTEST_DRAGGABLE,
        _ => SDL_HITTEST_NORMAL,
    }
}
