//! The class and the icon by which a desktop knows the window.

use crate::theme::Theme;
use crate::ui::atlas::Sprite;
use anyhow::{Error, Result};
use sdl2::pixels::PixelFormatEnum;
use sdl2::surface::Surface;

/// The X11 class and the Wayland app id, which must match the name of the desktop entry.
pub const CLASS: &str = "minesweeper";

/// SDL2 takes the class from a variable, or else from the name of the program's file. A process cannot
/// safely set its own variables, so one that goes by another name starts over with this one set.
/// It must do so before it reads any input.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn claim_class() {
    use std::env;
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    // Wayland's driver reads it too.
    const VARIABLE: &str = "SDL_VIDEO_X11_WMCLASS";
    if let Ok(program) = env::current_exe()
        && !program.ends_with(CLASS)
        && env::var_os(VARIABLE).is_none()
    {
        // It returns only on failure, and the game plays as well under another class.
        drop(Command::new(program).args(env::args_os().skip(1)).env(VARIABLE, CLASS).exec());
    }
}

/// Windows have no class to match here.
#[cfg(not(all(unix, not(target_os = "macos"))))]
pub fn claim_class() {}

pub fn set_icon(window: &mut sdl2::video::Window) -> Result<()> {
    let rows = Sprite::Icon.rows(Theme::Classic);
    let side = rows.len() as u32;
    let mut bytes: Vec<u8> = rows.into_iter().flatten().flat_map(u32::to_ne_bytes).collect();
    let icon = Surface::from_data(&mut bytes, side, side, side * 4, PixelFormatEnum::ARGB8888);
    window.set_icon(icon.map_err(Error::msg)?);
    Ok(())
}
