//! Asks the platform where the pointer is. The `sdl2` crate tells only where its last event was.

use crate::ui::Pos;
use sdl2::sys;

/// Returns the pointer's position on the desktop, in the platform's units.
pub fn pointer_on_desktop() -> Pos {
    let mut position = Pos::default();
    // SAFETY: SDL writes one integer through each pointer, and keeps neither.
    unsafe { sys::SDL_GetGlobalMouseState(&raw mut position.x, &raw mut position.y) };
    position
}
