//! The game's window as the player has arranged it: its size, its zoom, fullscreen, and room for the side panel.
//!
//! This type holds the wishes and changes them. `layout/` works out what follows from them.

use super::cell_sizes;
use super::command::CurrentBoard;
use super::context::Context;
use super::frame::PanelWidths;
use super::input::NOTCH;
use super::layout::{Arrangement, Desktop, Layout, Sizes, TextWidths};
use crate::model::Spec;
use crate::store::Settings;
use crate::ui::Size;

pub struct GameWindow {
    arrangement: Arrangement,
    /// The size and the number of mines of the board that shows.
    spec: Spec,
    /// Movement of the wheel that is not yet a whole step of zoom.
    wheel_remainder: i32,
    /// The window keeps its size only because the zoomed board does not fit, and not by the player's wish.
    is_sized_by_zoom: bool,
}

/// What the platform needs to open the window.
pub struct OpeningSize {
    /// In real pixels, when it is not fullscreen.
    pub window: Size,
    /// The real pixels to leave beside the window, so that the side panel can open later without moving it. It is zero
    /// if the panel is open already.
    pub room_for_panel: i32,
}

impl GameWindow {
    pub fn new(arrangement: Arrangement, spec: Spec) -> Self {
        Self {
            arrangement,
            spec,
            wheel_remainder: 0,
            is_sized_by_zoom: false,
        }
    }

    pub fn layout(&self, settings: &Settings) -> Layout {
        self.arrangement.lay_out(settings, self.spec)
    }

    /// The size that the window would have if it were neither fullscreen nor held by the window manager.
    pub fn wanted_size(&self, settings: &Settings) -> Size {
        let mut free = self.arrangement;
        free.fullscreen = false;
        free.desktop.maximised = false;
        free.lay_out(settings, self.spec).window_size
    }

    pub fn opening_size(&self, settings: &Settings) -> OpeningSize {
        let windowed = Arrangement {
            fullscreen: false,
            ..self.arrangement
        };
        let layout = windowed.lay_out(settings, self.spec);
        let room_for_panel = if layout.panel.is_some() {
            0
        } else {
            self.arrangement.widths.panel * layout.place.scale
        };
        OpeningSize {
            window: layout.window_size,
            room_for_panel,
        }
    }

    /// Makes room for the words of another language.
    pub fn set_text_widths(&mut self, widths: TextWidths) {
        self.arrangement.widths = widths;
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn current_board(&self, settings: &Settings) -> CurrentBoard {
        CurrentBoard {
            spec: self.spec,
            filling_the_screen: self.arrangement.board_that_fits(settings, None).ok(),
        }
    }

    /// Shows another board. One of another size gets the window's own size back.
    pub fn set_spec(&mut self, spec: Spec) {
        if spec.grid() == self.spec.grid() {
            self.spec = spec;
        } else {
            *self = Self::new(
                Arrangement {
                    resized: None,
                    zoom: None,
                    ..self.arrangement
                },
                spec,
            );
        }
    }

    pub fn desktop(&self) -> Desktop {
        self.arrangement.desktop
    }

    /// Whether `desktop` tells of a window that has been moved, and not resized.
    pub fn is_moved_by(&self, desktop: Desktop) -> bool {
        let before = self.desktop();
        let is_elsewhere = desktop.bounds != before.bounds;
        is_elsewhere && desktop.window == before.window && !self.is_fullscreen()
    }

    pub fn set_desktop(&mut self, desktop: Desktop) {
        if desktop.maximised != self.desktop().maximised {
            self.arrangement.zoom = None;
        }
        self.arrangement.desktop = desktop;
    }

    /// Takes the size that the player or the window manager has given the window.
    pub fn resize(&mut self, size: Size) {
        self.arrangement.resized = Some(size);
        self.is_sized_by_zoom = false;
    }

    pub fn is_fullscreen(&self) -> bool {
        self.arrangement.fullscreen
    }

    pub fn toggle_fullscreen(&mut self) {
        self.arrangement.fullscreen = !self.arrangement.fullscreen;
        self.arrangement.zoom = None;
    }

    pub fn has_panel(&self) -> bool {
        self.arrangement.panel.is_some()
    }

    pub fn set_panel(&mut self, is_open: bool, settings: &Settings) {
        let scale = self.layout(settings).place.scale;
        self.arrangement.set_panel(is_open, scale);
    }

    pub fn panel_widths(&self, layout: &Layout) -> PanelWidths {
        let full = self.arrangement.widths.panel * layout.place.scale;
        match layout.panel {
            None => PanelWidths {
                full,
                left: 0,
                right: 0,
            },
            Some(panel) if panel.x == 0 => PanelWidths {
                full,
                left: full,
                right: 0,
            },
            Some(_) => PanelWidths {
                full,
                left: 0,
                right: full,
            },
        }
    }

    /// Adds up a touchpad's small movements, and returns the whole steps of zoom that they have come to.
    pub fn zoom_steps_for(&mut self, wheel_down: i32) -> i32 {
        let turned = self.wheel_remainder - wheel_down;
        self.wheel_remainder = turned % NOTCH;
        turned / NOTCH
    }

    /// The choice that is so many `steps` of zoom from the cells that show.
    pub fn zoomed_cell(&self, steps: i32, settings: &Settings) -> i32 {
        let shown = self.layout(settings).cell_side / self.desktop().density;
        cell_sizes::zoomed(shown, steps)
    }

    /// Changes the size of the cells, and saves the choice. `None` is automatic. While the whole board fits, the window
    /// grows and shrinks with it. Once the board has to scroll, the window keeps its size.
    pub fn choose_cell(&mut self, cell: Option<i32>, cx: &mut Context) {
        let before = self.layout(cx.settings());
        let can_choose_size = !self.is_fullscreen() && !self.desktop().maximised;
        if before.chrome.scrolls() && can_choose_size {
            if self.arrangement.resized.is_none() {
                self.is_sized_by_zoom = true;
            }
            self.arrangement.resized = Some(before.window_size);
        }
        cx.change_settings(|settings| settings.choose_cell(cell));

        let at_own_size = Arrangement {
            resized: None,
            ..self.arrangement
        };
        let scrolls_at_own_size = at_own_size
            .lay_out(cx.settings(), self.spec)
            .chrome
            .scrolls();
        if self.is_sized_by_zoom && (cell.is_none() || !scrolls_at_own_size) {
            self.arrangement = at_own_size;
            self.is_sized_by_zoom = false;
        }
        self.remember_zoom(cell, before.place.scale);
    }

    /// In a window that was given a size, the menus keep the scale that they had before the first zoom.
    fn remember_zoom(&mut self, cell: Option<i32>, scale_before: i32) {
        let earlier = self.arrangement.zoom.take();
        if let Some(cell) = cell
            && self.arrangement.given_size().is_some()
        {
            self.arrangement.zoom = Some(Sizes {
                cell_side: cell * self.desktop().density,
                scale: earlier.map_or(scale_before, |zoom| zoom.scale),
            });
        }
    }
}
