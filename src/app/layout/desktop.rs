//! What the layout knows of the world outside the game.

use crate::ui::{Rect, Size};

/// What the platform reports of the window and its display, in real pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Desktop {
    pub window: Size,
    pub display: Size,
    /// The largest window that fits on the display, beside its title bar and any task bars.
    pub room: Size,
    /// The display without its task bars. It is measured from the window's top left corner, so its `x` and `y` are
    /// usually negative.
    pub bounds: Rect,
    /// This is false on Wayland, where no program can place a window.
    pub places_windows: bool,
    /// This is false on macOS, where a menu does not work in a window of its own.
    pub allows_menu_windows: bool,
    /// How many real pixels make one of the platform's units. It is 2 on most HiDPI displays.
    pub density: i32,
    /// The window manager holds the window at its size, as it does one that is maximised or tiled.
    pub maximised: bool,
}

impl Desktop {
    /// Whether menus are drawn inside the game's window even when that is not fullscreen.
    pub fn keeps_menus_inside(self) -> bool {
        !self.places_windows || !self.allows_menu_windows
    }
}
