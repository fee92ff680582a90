//! The name, the class and the icon by which a desktop knows the game.

use crate::theme::Theme;
use crate::ui::atlas::Sprite;
use anyhow::{Error, Result};
use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

/// The X11 class and the Wayland app id, which must match the name of the desktop entry. SDL2
/// takes it from the name of the program's file, and only sdl2-compat has to be told.
pub const CLASS: &str = "minesweeper";

/// Where the file has another name, SDL2 takes the class only from the environment.
#[cfg(target_os = "linux")]
pub fn claim_class() {
    // The Wayland driver reads it too.
    super::raw::set_variable_if_unset("SDL_VIDEO_X11_WMCLASS", CLASS);
}

/// A message in the platform's own box, which needs no window.
pub fn alert(message: &str) {
    drop(show_simple_message_box(
        MessageBoxFlag::WARNING,
        "Minesweeper",
        &message.replace('\0', ""),
        None,
    ));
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
