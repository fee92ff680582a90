//! Sends only some parts of a software canvas to the screen, so that a click costs no more in a large window, and
//! frees a texture that a canvas no longer needs.

use sdl2::rect::Rect;
use sdl2::render::{Texture, WindowCanvas};
use sdl2::sys;

/// Finishes the drawing, and shows `areas`. The crate's `present` always sends the whole window, and its other way
/// needs the event pump, which is busy when a window is drawn during a drag.
///
/// As with `present`, a failure is ignored. It means that the window has just been resized, and will be drawn again.
pub fn show_areas(canvas: &mut WindowCanvas, areas: &[Rect]) {
    // SAFETY: the renderer and its window are alive, as the canvas is borrowed. SDL reads just that many rectangles.
    unsafe {
        sys::SDL_RenderFlush(canvas.raw());
        sys::SDL_UpdateWindowSurfaceRects(
            canvas.window().raw(),
            Rect::raw_slice(areas),
            areas.len() as i32,
        );
    }
}

/// Frees a texture that was made by this canvas. The crate would keep it for as long as the canvas lives.
pub fn free_texture(_canvas: &WindowCanvas, texture: Texture) {
    // SAFETY: the texture's renderer is alive, as the canvas is borrowed.
    unsafe { texture.destroy() }
}
