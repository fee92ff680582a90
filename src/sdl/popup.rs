//! A window for a menu or a dialog. It has no frame from the window manager, as the game draws its own.
//!
//! A popup is never closed. It is hidden, and shown again for the next menu or dialog. SDL wakes
//! itself by sending a message to its newest window, and Xlib would end the process if that window
//! closed while a message was on its way.

use super::game_window::GameWindow;
use super::hit_test::FrameScale;
use super::raw;
use super::renderer::Renderer;
use crate::app::{Surface, WindowId};
use crate::ui::{Pos, Size};
use anyhow::Result;
use sdl2::sys::SDL_WindowFlags;
use sdl2::video::{Window, WindowPos};
use sdl2::{EventPump, VideoSubsystem};
use std::collections::HashMap;

/// Rounding can make a window differ by up to this many pixels from the size that was asked for.
const ROUNDING_PIXELS: i32 = 2;

/// What a popup was last told to show.
#[derive(Clone, Copy)]
struct Contents {
    /// The `serial` of the surface, which is the app's description of one window.
    serial: u64,
    size: Size,
    /// Where a menu is to stand, in real pixels from the corner of the game's window. It is `None` for a dialog, which
    /// the player is free to move.
    menu_corner: Option<Pos>,
}

pub struct Popup {
    pub id: WindowId,
    pub renderer: Renderer,
    /// This is `None` while the popup is hidden.
    contents: Option<Contents>,
    is_resizable: bool,
    /// Where the player left each resizable dialog, by its title. It opens there again.
    saved_positions: HashMap<String, Pos>,
}

impl Popup {
    pub fn new(surface: &Surface, game: &GameWindow) -> Result<Self> {
        let video = game.renderer.window().subsystem();
        let size = game.density.units(surface.area.size());
        // SDL has no flag for X11's dialogs. The flags of a menu take precedence over this hint.
        sdl2::hint::set("SDL_X11_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_DIALOG");
        let window = video
            .window("", size.w as u32, size.h as u32)
            .set_window_flags(window_flags(surface.id, video))
            .borderless()
            .allow_highdpi()
            .hidden()
            .build()?;
        Ok(Self {
            id: surface.id,
            renderer: Renderer::new(window)?,
            contents: None,
            is_resizable: false,
            saved_positions: HashMap::new(),
        })
    }

    pub fn is_shown(&self) -> bool {
        self.contents.is_some()
    }

    pub fn is_dialog(&self) -> bool {
        matches!(self.id, WindowId::Dialog(_))
    }

    /// Returns where the window stands on the desktop, in the platform's units.
    pub fn position(&self) -> Pos {
        let (x, y) = self.renderer.window().position();
        Pos::new(x, y)
    }

    pub fn hide(&mut self) {
        if !self.is_shown() {
            return;
        }
        if self.is_resizable {
            let title = self.renderer.window().title().into();
            self.saved_positions.insert(title, self.position());
        }
        self.contents = None;
        self.renderer.window_mut().hide();
    }

    /// Returns the greater of the differences in width and in height between the window and `size`, in real pixels.
    fn difference_from(&self, size: Size) -> i32 {
        let actual = self.renderer.pixels();
        (actual.w - size.w).abs().max((actual.h - size.h).abs())
    }

    /// Returns whether the window shows, and differs by more than rounding from the size that the game gave it.
    pub fn was_resized(&self) -> bool {
        self.contents
            .is_some_and(|contents| self.difference_from(contents.size) > ROUNDING_PIXELS)
    }

    /// Gives the window the size that a surface needs, and shows it if the surface is new to it. A dialog is placed
    /// only as it opens, and is kept over `parent`. After that, it stays wherever the player moves it.
    pub fn match_surface(
        &mut self,
        surface: &Surface,
        game: &GameWindow,
        parent: &Window,
        sdl_events: &mut EventPump,
    ) -> Result<()> {
        let wanted = Contents {
            serial: surface.serial,
            size: surface.area.size(),
            menu_corner: (!self.is_dialog()).then_some(surface.area.corner()),
        };
        let previous = self.contents.replace(wanted);
        match previous {
            Some(old) if old.serial == wanted.serial && old.menu_corner == wanted.menu_corner => {
                let already_fits = self.difference_from(wanted.size) < scale_of(surface);
                if old.size != wanted.size && !already_fits {
                    self.resize(surface, game)?;
                }
            }
            _ => {
                self.prepare(surface, game)?;
                // SDL would misread the report of the move if it first saw it after the window had shown.
                sdl_events.pump_events();
                self.show(parent);
            }
        }
        Ok(())
    }

    fn resize(&mut self, surface: &Surface, game: &GameWindow) -> Result<()> {
        let size = game.density.units(surface.area.size());
        self.renderer
            .window_mut()
            .set_size(size.w as u32, size.h as u32)?;
        if self.is_dialog() {
            raw::enable_frame_dragging(
                self.renderer.window(),
                FrameScale::new(scale_of(surface), game.density),
            );
        }
        self.renderer.invalidate();
        Ok(())
    }

    /// Hides the window, and gives it the title, the size and the position of a new surface.
    fn prepare(&mut self, surface: &Surface, game: &GameWindow) -> Result<()> {
        let least = game.density.units(surface.least.unwrap_or(Size::new(1, 1)));
        let window = self.renderer.window_mut();
        window.hide();
        window.set_title(&surface.title)?;
        // The limits of the last surface are lifted while the new size is set.
        window.set_resizable(true);
        window.set_minimum_size(least.w as u32, least.h as u32)?;
        self.resize(surface, game)?;

        self.is_resizable = surface.least.is_some();
        let window = self.renderer.window_mut();
        window.set_resizable(self.is_resizable);
        if let Some(game_position) = game.position() {
            let usual = game_position + game.density.unit_at(surface.area.corner());
            let position = self
                .saved_positions
                .get(&surface.title)
                .copied()
                .unwrap_or(usual);
            window.set_position(
                WindowPos::Positioned(position.x),
                WindowPos::Positioned(position.y),
            );
        }
        Ok(())
    }

    fn show(&mut self, parent: &Window) {
        let is_dialog = self.is_dialog();
        // A menu that took the focus from the game would close at once.
        if cfg!(windows) {
            sdl2::hint::set(
                "SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN",
                if is_dialog { "0" } else { "1" },
            );
        }
        let window = self.renderer.window_mut();
        if is_dialog {
            #[cfg(windows)]
            raw::win32::set_owner(window, parent);
            // X11 needs to know the parent before the window shows, and Wayland accepts it only afterwards.
            raw::keep_over(window, parent);
            window.show();
            raw::keep_over(window, parent);
        } else {
            window.show();
        }
    }
}

fn scale_of(surface: &Surface) -> i32 {
    surface.layers[0].place.scale
}

/// Returns the flags that tell the window manager what kind of window this is.
fn window_flags(id: WindowId, video: &VideoSubsystem) -> u32 {
    match id {
        // SDL has no menu windows on Windows, and would give each one a button on the task bar.
        WindowId::Menu(_) if cfg!(windows) => {
            SDL_WindowFlags::SDL_WINDOW_SKIP_TASKBAR as u32
                | SDL_WindowFlags::SDL_WINDOW_ALWAYS_ON_TOP as u32
        }
        // SDL3 gives the focus to a menu window, which would close the menu.
        WindowId::Menu(_) if is_sdl2_compat() => SDL_WindowFlags::SDL_WINDOW_TOOLTIP as u32,
        WindowId::Menu(_) => SDL_WindowFlags::SDL_WINDOW_POPUP_MENU as u32,
        // KWin would hide a utility window whenever another program had the focus.
        WindowId::Dialog(_) if video.current_video_driver() == "x11" => {
            SDL_WindowFlags::SDL_WINDOW_SKIP_TASKBAR as u32
        }
        WindowId::Game | WindowId::Dialog(_) => SDL_WindowFlags::SDL_WINDOW_UTILITY as u32,
    }
}

/// sdl2-compat provides SDL2's interface on top of SDL3. It numbers its patch releases from 50.
fn is_sdl2_compat() -> bool {
    sdl2::version::version().patch >= 50
}
