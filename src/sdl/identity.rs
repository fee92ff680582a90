//! The name, the class and the icon by which a desktop knows the game, and the platform's box for an alert.

use crate::catalogue::message;
use crate::theme::Theme;
use crate::ui::atlas::Sprite;
use anyhow::{Error, Result};
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

/// The X11 class and the Wayland app id, which must match the name of the desktop entry. SDL2
/// takes it from the name of the program's file, and only sdl2-compat has to be told.
pub const CLASS: &str = "minesweeper";

/// Sets the class even if the program's file has been renamed. SDL2 reads it only from the environment, where a class
/// that the player has set is kept. Call this before any thread starts.
#[cfg(target_os = "linux")]
pub fn claim_class() {
    // Despite its name, the Wayland driver reads this variable too.
    super::raw::set_variable_if_unset("SDL_VIDEO_X11_WMCLASS", CLASS);
}

/// Shows a message in the platform's own box, for when there is no console to print it on. It needs no window of ours.
pub fn alert(text: &str) {
    let title = message!("window-title");
    // SDL takes a C string, which cannot hold a NUL. If the box fails, there is nowhere left to say so.
    _ = show_simple_message_box(
        MessageBoxFlag::WARNING,
        &title,
        &text.replace('\0', ""),
        None,
    );
}

pub fn set_icon(window: &mut sdl2::video::Window) -> Result<()> {
    let rows = Sprite::Icon.rows(Theme::Classic);
    let side = rows.len() as u32;
    let mut bytes: Vec<u8> = rows
        .into_iter()
        .flatten()
        .flat_map(u32::to_ne_bytes)
        .collect();
    let icon = Surface::from_data(&mut bytes, side, side, side * 4, PixelFormatEnum::ARGB8888);
    window.set_icon(icon.map_err(Error::msg)?);
    Ok(())
}
