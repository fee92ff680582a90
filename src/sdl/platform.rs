//! The ways in which SDL behaves differently from one system to the next.
//!
//! The platform is a value, so that the tests of any system can feed in the events that SDL sends on another.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Windows,
    MacOs,
    /// Linux or a BSD, under X11 or Wayland.
    Unix,
}

impl Platform {
    pub const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::Unix
    };

    /// Returns whether a menu can have a window of its own. On macOS, SDL2 gives such a window the focus, which closes
    /// the menu, and sdl2-compat makes it ignore the mouse.
    pub fn allows_menu_windows(self) -> bool {
        self != Self::MacOs
    }

    /// Returns whether the system keeps the program's thread for as long as the player drags or resizes a window.
    pub fn blocks_during_drags(self) -> bool {
        self != Self::Unix
    }
}
