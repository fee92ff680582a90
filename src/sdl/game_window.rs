//! The game's own window. It is given the size, the title and the mode, fullscreen or not, that each frame asks for.

use super::density::{Density, display_zoom};
use super::placement::{Panel, Placement};
use super::platform::Platform;
use super::renderer::{Renderer, sdl_rect};
use super::screen_reader::ScreenReader;
use super::{display, identity};
use crate::app::{Desktop, Frame, OpeningSize};
use crate::catalogue::message;
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, WindowPos};
use std::time::{Duration, Instant};

/// When the game resizes its window, the platform reports that back, just as it reports a resize by the player. Such an
/// echo is expected within this time.
const ECHO_TIME: Duration = Duration::from_millis(500);

pub struct GameWindow {
    pub renderer: Renderer,
    pub density: Density,
    placement: Placement,
    /// The size that the game last asked for or the player last dragged it to, in the platform's units. The window
    /// manager has the last word, so the same size is not asked for twice in a row. It is zero when it has to be asked
    /// for anew.
    requested_size: Size,
    /// The area, in real pixels, that the pointer may not leave.
    pointer_confinement: Option<Rect>,
    is_fullscreen: bool,
    is_maximised: bool,
    position_before_fullscreen: Option<Pos>,
    /// The sizes, in the platform's units, that the game has lately gone from or to, each with the time of that change.
    expected_echoes: Vec<(Size, Instant)>,
}

impl GameWindow {
    pub fn open(
        video: &VideoSubsystem,
        opening: OpeningSize,
        is_fullscreen: bool,
        saved_position: Option<(i32, i32)>,
        screen_reader: &mut ScreenReader,
    ) -> Result<Self> {
        // It opens at its final size. If it grew afterwards, a pointer that rests on it would be misplaced.
        let area = if is_fullscreen {
            display::whole(video, 0)?
        } else {
            let corner = display::opening_position(
                video,
                opening.window,
                opening.room_for_panel,
                saved_position,
            )?;
            opening.window.at(corner)
        };
        let mut builder = video.window(&message!("window-title"), area.w as u32, area.h as u32);
        if is_fullscreen {
            builder.fullscreen_desktop();
        }
        let mut window = builder
            .position(area.x, area.y)
            .resizable()
            .allow_highdpi()
            .hidden()
            .build()?;
        // The icon is set while the window is hidden, or the window manager may use one of its own.
        identity::set_icon(&mut window)?;
        let mut renderer = Renderer::new(window)?;
        screen_reader.attach(renderer.window());
        renderer.window_mut().show();
        Ok(Self {
            renderer,
            density: Density(1.0),
            placement: Placement::new((!is_fullscreen).then_some(area.corner())),
            requested_size: area.size(),
            pointer_confinement: None,
            is_fullscreen,
            is_maximised: false,
            position_before_fullscreen: None,
            expected_echoes: Vec::new(),
        })
    }

    fn video(&self) -> &VideoSubsystem {
        self.renderer.window().subsystem()
    }

    fn display_index(&self) -> i32 {
        self.renderer.window().display_index().unwrap_or(0)
    }

    fn size_in_units(&self) -> Size {
        let (width, height) = self.renderer.window().size();
        Size::new(width as i32, height as i32)
    }

    /// Returns where the window stands, in the platform's units, or `None` if the platform does not tell.
    pub fn position(&self) -> Option<Pos> {
        let (x, y) = self.renderer.window().position();
        display::has_positions(self.video()).then_some(Pos::new(x, y))
    }

    /// Returns the real pixel at a position in the platform's units. It uses the exact ratio of the
    /// window's present size, from which `density` may differ a little.
    pub fn pixel_at(&self, units: Pos) -> Pos {
        let ratio = f64::from(self.renderer.pixels().w) / f64::from(self.size_in_units().w.max(1));
        Density(ratio).pixel_at(units)
    }

    /// Measures the window and its display for the app, in real pixels.
    pub fn desktop(&mut self) -> Result<Desktop> {
        let pixels = self.renderer.pixels();
        self.density.update(self.size_in_units().w, pixels.w);
        let density = self.density;
        let index = self.display_index();
        let whole = display::whole(self.video(), index)?;
        let usable = display::usable(self.video(), index)?;
        let corner = self
            .position()
            .unwrap_or(usable.centre(self.requested_size));
        Ok(Desktop {
            window: pixels,
            display: density.pixels(whole.size()),
            room: density.pixels(display::room(usable).size()),
            bounds: density
                .pixels(usable.size())
                .at(density.pixel_at(usable.corner() - corner)),
            places_windows: self.position().is_some(),
            allows_menu_windows: Platform::CURRENT.allows_menu_windows(),
            density: (density.0.round() as i32).max(display_zoom(self.video(), index)),
            maximised: self.is_maximised,
        })
    }

    /// Returns the x and y to open at next time, in the platform's units. Returns `None` if the player has not moved
    /// the window, if it is maximised or was opened fullscreen, or if the platform tells no positions.
    pub fn moved_to(&self) -> Option<(i32, i32)> {
        if self.is_maximised {
            return None;
        }
        let current = if self.is_fullscreen {
            self.position_before_fullscreen
        } else {
            self.position()
        };
        let position = self.placement.position_to_save(current?)?;
        Some((position.x, position.y))
    }

    /// Call this when the window has appeared, or has come out from under another.
    pub fn note_exposed(&mut self) {
        self.renderer.invalidate();
        if !self.is_fullscreen {
            self.placement.note_shown_at(self.position());
        }
    }

    fn expect_echo_of(&mut self, size: Size) {
        self.expected_echoes
            .retain(|(_, since)| since.elapsed() < ECHO_TIME);
        self.expected_echoes.push((size, Instant::now()));
    }

    /// Takes the report of a new size. If the player has resized the window, other than to fill the display, it returns
    /// that size in real pixels.
    pub fn note_resized(&mut self, units: Size) -> Option<Size> {
        let is_echo = self
            .expected_echoes
            .iter()
            .any(|&(size, since)| size == units && since.elapsed() < ECHO_TIME);
        let is_our_own_doing = is_echo || units == self.requested_size;
        let fills_display = self.is_fullscreen || self.renderer.window().is_maximized();
        if is_our_own_doing || fills_display {
            return None;
        }
        self.requested_size = units;
        Some(self.renderer.pixels())
    }

    /// Makes the window what the frame asks for. Returns whether its size or its mode has changed,
    /// in which case the frame is out of date.
    pub fn match_frame(&mut self, frame: &Frame) -> Result<bool> {
        if self.renderer.window().title() != frame.game.title {
            self.renderer.window_mut().set_title(&frame.game.title)?;
        }
        if frame.confine_pointer_to != self.pointer_confinement {
            self.confine_pointer(frame.confine_pointer_to);
        }

        let mut has_changed = false;
        if frame.fullscreen != self.is_fullscreen {
            self.set_fullscreen(frame.fullscreen)?;
            has_changed = true;
        }
        let is_maximised = self.renderer.window().is_maximized();
        if is_maximised != self.is_maximised {
            self.note_maximised(is_maximised);
            has_changed = true;
        }
        if !has_changed && self.can_resize() && self.size_for(frame) != self.requested_size {
            self.resize(frame)?;
            has_changed = true;
        }
        if has_changed {
            self.renderer.invalidate();
        }
        Ok(has_changed)
    }

    /// A minimised window is left alone. If it shrank, it would grow again on its way back, and SDL
    /// would then take a point of the window manager's animation for its position.
    fn can_resize(&self) -> bool {
        !self.is_fullscreen && !self.is_maximised && !self.renderer.window().is_minimized()
    }

    fn confine_pointer(&mut self, pixels: Option<Rect>) {
        self.pointer_confinement = pixels;
        let units = pixels.map(|area| {
            self.density
                .units(area.size())
                .at(self.density.unit_at(area.corner()))
        });
        // Where the platform cannot do this, the pointer simply stays free.
        _ = self.renderer.window().set_mouse_rect(units.map(sdl_rect));
    }

    fn note_maximised(&mut self, is_maximised: bool) {
        self.is_maximised = is_maximised;
        if !is_maximised {
            // The window manager restores the old size, which may not suit the board that shows now.
            self.expect_echo_of(self.requested_size);
            self.requested_size = Size::default();
        }
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<()> {
        if is_fullscreen {
            self.position_before_fullscreen = self.position();
        }
        self.is_fullscreen = is_fullscreen;
        self.expect_echo_of(self.size_in_units());
        let mode = if is_fullscreen {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        };
        self.renderer
            .window_mut()
            .set_fullscreen(mode)
            .map_err(Error::msg)
    }

    /// Returns the size, in the platform's units, that the frame needs.
    fn size_for(&self, frame: &Frame) -> Size {
        let pixels = frame.game.area.size();
        let already_fits =
            pixels == self.renderer.pixels() && self.requested_size != Size::default();
        if already_fits {
            self.requested_size
        } else {
            self.density.units(pixels)
        }
    }

    fn resize(&mut self, frame: &Frame) -> Result<()> {
        let old_size = self.requested_size;
        let new_size = self.size_for(frame);
        let old_position = self.position();
        self.expect_echo_of(old_size);
        self.expect_echo_of(new_size);
        self.requested_size = new_size;
        self.renderer
            .window_mut()
            .set_size(new_size.w as u32, new_size.h as u32)?;

        let Some(from) = old_position else {
            return Ok(());
        };
        let in_units = |width: i32| self.density.unit_at(Pos::new(width, 0)).x;
        let panel = Panel {
            full: in_units(frame.panel.full),
            left: in_units(frame.panel.left),
            right: in_units(frame.panel.right),
        };
        let usable = display::usable(self.video(), self.display_index())?;
        let to = self
            .placement
            .position_after_resize(old_size.at(from), new_size, panel, usable);
        if to != from {
            self.renderer
                .window_mut()
                .set_position(WindowPos::Positioned(to.x), WindowPos::Positioned(to.y));
        }
        Ok(())
    }
}
