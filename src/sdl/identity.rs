//! The class and the icon by which a desktop knows the window.

use crate::theme::Theme;
use crate::ui::atlas::Sprite;
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

/// The X11 class and the Wayland app id, which must match the name of the desktop entry. SDL2
/// takes it from the name of the program's file, and only sdl2-compat has to be told.
pub const CLASS: &str = "minesweeper";

pub fn set_icon(window: &mut sdl2::video::Window) -> Result<()> {
    let rows = Sprite::Icon.rows(Theme::Classic);
    let side = rows.len() as u32;
    let mut bytes: Vec<u8> = rows.into_iter().flatten().flat_map(u32::to_ne_bytes).collect();
    let icon = Surface::from_data(&mut bytes, side, side, side * 4, PixelFormatEnum::ARGB8888);
    window.set_icon(icon.map_err(Error::msg)?);
    Ok(())
}
