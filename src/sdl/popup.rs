//! A window for a menu or a dialog.

use super::raw;
use super::renderer::Renderer;
use super::window::Window;
use crate::app::{Surface, WindowId};
use crate::ui::{Pos, Size};
use anyhow::Result;
use sdl2::EventPump;
use sdl2::sys::SDL_WindowFlags::*;
use sdl2::video::WindowPos;
use std::collections::HashMap;

/// It is hidden when it is done with, and shown again for the next. SDL wakes itself by a message to
/// its newest window, and Xlib would end the process if that window went while one was under way.
pub struct Popup {
    pub id: WindowId,
    pub renderer: Renderer,
    /// The serial, the size and the corner of what it shows.
    shows: Option<(u64, Size, Pos)>,
    /// Where each dialog that can be resized was left, by its title. It opens there again.
    places: HashMap<String, Pos>,
    has_a_place: bool,
}

/// SDL2's interface over SDL3. It counts its patch releases from 50.
fn is_sdl2_compat() -> bool {
    sdl2::version::version().patch >= 50
}

impl Popup {
    pub fn new(&Surface { id, area, .. }: &Surface, game: &Window) -> Result<Self> {
        let kind = match id {
            // SDL knows no menus on Windows, and would give each a button on the task bar.
            WindowId::Menu(_) if cfg!(windows) => {
                SDL_WINDOW_SKIP_TASKBAR as u32 | SDL_WINDOW_ALWAYS_ON_TOP as u32
            }
            // SDL3 gives a menu the focus, at which it would close.
            WindowId::Menu(_) if is_sdl2_compat() => SDL_WINDOW_TOOLTIP as u32,
            WindowId::Menu(_) => SDL_WINDOW_POPUP_MENU as u32,
            _ => SDL_WINDOW_UTILITY as u32,
        };
        let size = game.density.units(area.size());
        let mut window =
            game.renderer
                .window()
                .subsystem()
                .window("", size.w as u32, size.h as u32);
        let window = window
            .set_window_flags(kind)
            .borderless()
            .allow_highdpi()
            .hidden()
            .build()?;
        Ok(Self {
            id,
            renderer: Renderer::new(window)?,
            shows: None,
            places: HashMap::new(),
            has_a_place: false,
        })
    }

    pub fn is_shown(&self) -> bool {
        self.shows.is_some()
    }

    pub fn position(&self) -> Pos {
        let (x, y) = self.renderer.window().position();
        Pos::new(x, y)
    }

    pub fn hide(&mut self) {
        if self.shows.take().is_some() {
            if self.has_a_place {
                self.places
                    .insert(self.renderer.window().title().into(), self.position());
            }
            self.renderer.window_mut().hide();
        }
    }

    /// Whether the window has another size than the game gave it.
    pub fn was_resized(&self) -> bool {
        let size = self.renderer.pixels();
        self.shows
            .is_some_and(|(_, given, _)| (size.w - given.w).abs().max((size.h - given.h).abs()) > 2)
    }

    /// A dialog is placed once. After that, where it stands and how large it is are the player's affair.
    pub fn conform(
        &mut self,
        surface: &Surface,
        game: &Window,
        parent: &sdl2::video::Window,
        queue: &mut EventPump,
    ) -> Result<()> {
        let (size, is_dialog) = (surface.area.size(), matches!(self.id, WindowId::Dialog(_)));
        let corner = if is_dialog {
            Pos::default()
        } else {
            surface.area.corner()
        };
        let before = self.shows.replace((surface.serial, size, corner));
        let is_new =
            before.is_none_or(|(serial, _, was)| (serial, was) != (surface.serial, corner));
        let scale = surface.layers[0].place.scale;
        let actual = self.renderer.pixels();
        let is_near = (actual.w - size.w).abs().max((actual.h - size.h).abs()) < scale;
        if !is_new && (before.is_some_and(|(_, was, _)| was == size) || is_near) {
            return Ok(());
        }
        let (window, units) = (self.renderer.window_mut(), game.density.units(size));
        if is_new {
            window.hide();
            window.set_title(&surface.title)?;
            window.set_resizable(true);
            let least = game.density.units(surface.least.unwrap_or(Size::new(1, 1)));
            window.set_minimum_size(least.w as u32, least.h as u32)?;
        }
        window.set_size(units.w as u32, units.h as u32)?;
        if is_dialog {
            raw::hand_over_frame(window, (16.0 * f64::from(scale) / game.density.0) as usize);
        }
        if is_new {
            self.has_a_place = surface.least.is_some();
            window.set_resizable(self.has_a_place);
            if let Some(at) = game
                .position()
                .map(|at| at + game.density.unit_at(surface.area.corner()))
            {
                let at = self.places.get(&surface.title).copied().unwrap_or(at);
                window.set_position(WindowPos::Positioned(at.x), WindowPos::Positioned(at.y));
            }
            // SDL would misread the news of that move, if it did not see it until the window had a frame.
            queue.pump_events();
            // X11 reads this as the window shows, and Wayland takes it only after.
            is_dialog.then(|| raw::keep_over(window, parent));
            // A menu that took the focus from the game would close at once.
            #[cfg(windows)]
            sdl2::hint::set(
                "SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN",
                if is_dialog { "0" } else { "1" },
            );
            window.show();
            is_dialog.then(|| raw::keep_over(window, parent));
        }
        self.renderer.exposed = true;
        Ok(())
    }
}
