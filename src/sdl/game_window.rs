//! The game's own window. It is given the size, the title and the mode, fullscreen or not, that each frame asks for.

mod sizing;

use super::density::{Density, display_zoom};
use super::display::{self, Display};
use super::identity;
use super::placement::{Panel, Placement};
use super::platform::Platform;
use super::raw::pointer::pointer_on_desktop;
use super::raw::x11::X11Window;
use super::renderer::{Renderer, sdl_rect};
use super::screen_reader::ScreenReader;
use crate::app::{Desktop, Frame, OpeningSize};
use crate::catalogue::message;
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, WindowPos};
use sizing::{Report, Sizing};
use std::time::{Duration, Instant};

/// An X11 window manager gets this long to grant a size. The window counts as held from then until it does.
const ANSWER_TIME: Duration = Duration::from_millis(100);
const ANSWER_POLL_INTERVAL: Duration = Duration::from_millis(1);
/// A Wayland compositor tiles a window only after it has shown, but within this time of giving it the focus.
const PLACING_TIME: Duration = Duration::from_secs(1);

pub struct GameWindow {
    pub renderer: Renderer,
    pub density: Density,
    placement: Placement,
    sizing: Sizing,
    /// Where the window stood when the game asked for a size, until it has that size and has been moved to suit it.
    area_before_request: Option<Rect>,
    /// The area, in real pixels, that the pointer may not leave.
    pointer_confinement: Option<Rect>,
    is_fullscreen: bool,
    is_maximised: bool,
    /// What the app was last told by [`Self::desktop`].
    is_reported_held: bool,
    moved_to_before_fullscreen: Option<(i32, i32)>,
    /// When the window first got the focus, or last left fullscreen.
    arrived: Option<Instant>,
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
        // Wayland tells no position for that to spoil, and gives this size back when fullscreen ends.
        let area = if is_fullscreen && display::has_positions(video) {
            Display::numbered(video, 0)?.whole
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
        let mut sizing = Sizing::new(area.size());
        // An X11 window manager has made up its mind by the time that the window shows.
        if !is_fullscreen
            && let Some(given) = X11Window::of(renderer.window()).and_then(|x11| x11.size())
        {
            sizing.note_answer(area.size(), given);
        }
        Ok(Self {
            renderer,
            density: Density(1.0),
            placement: Placement::new((!is_fullscreen).then_some(area.corner())),
            sizing,
            area_before_request: None,
            pointer_confinement: None,
            is_fullscreen,
            is_maximised: false,
            is_reported_held: false,
            moved_to_before_fullscreen: None,
            arrived: None,
        })
    }

    fn video(&self) -> &VideoSubsystem {
        self.renderer.window().subsystem()
    }

    fn display(&self) -> Result<Display> {
        Display::under(self.renderer.window())
    }

    fn x11(&self) -> Option<X11Window<'_>> {
        X11Window::of(self.renderer.window())
    }

    fn size_in_units(&self) -> Size {
        let (width, height) = self.renderer.window().size();
        Size::new(width as i32, height as i32)
    }

    /// Returns the size that the window has at this moment, which under X11 may be ahead of SDL's events.
    fn true_size(&self) -> Size {
        let from_server = self.x11().and_then(|x11| x11.size());
        from_server.unwrap_or(self.size_in_units())
    }

    /// Returns whether the window manager, and not the game or the player, has chosen the window's size.
    fn is_held(&self) -> bool {
        self.is_maximised || self.sizing.is_held()
    }

    /// Returns where the window stands, in the platform's units, or `None` if the platform does not tell.
    pub fn position(&self) -> Option<Pos> {
        let (x, y) = self.renderer.window().position();
        display::has_positions(self.video()).then_some(Pos::new(x, y))
    }

    /// Returns where the pointer is on the desktop at this moment, in the platform's units.
    pub fn pointer_on_desktop(&self) -> Pos {
        let from_server = self.x11().and_then(|x11| x11.pointer_on_screen());
        from_server.unwrap_or_else(pointer_on_desktop)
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
        let index = self.renderer.window().display_index().unwrap_or(0);
        let display = self.display()?;
        let usable = display.usable;
        let corner = self
            .position()
            .unwrap_or(usable.centre(self.size_in_units()));
        self.is_reported_held = self.is_held();
        Ok(Desktop {
            window: pixels,
            display: density.pixels(display.whole.size()),
            room: density.pixels(display.largest_window()),
            bounds: density
                .pixels(usable.size())
                .at(density.pixel_at(usable.corner() - corner)),
            places_windows: self.position().is_some(),
            allows_menu_windows: Platform::CURRENT.allows_menu_windows(),
            density: (density.0.round() as i32).max(display_zoom(self.video(), index)),
            maximised: self.is_reported_held,
        })
    }

    /// Returns the x and y to open at next time, in the platform's units. Returns `None` if the player has not moved
    /// the window, if the manager holds it or it was opened fullscreen, or if the platform tells no positions.
    pub fn moved_to(&self) -> Option<(i32, i32)> {
        if self.is_fullscreen {
            return self.moved_to_before_fullscreen;
        }
        if self.is_held() {
            return None;
        }
        let frame_offset = self.x11().and_then(|x11| x11.frame_offset());
        let position = self
            .placement
            .position_to_save(self.position()?, frame_offset)?;
        Some((position.x, position.y))
    }

    /// Call this when the window has appeared, or has come out from under another.
    pub fn note_exposed(&mut self) {
        self.renderer.invalidate();
        if !self.is_fullscreen {
            self.placement.note_shown_at(self.position());
        }
    }

    pub fn note_focused(&mut self) {
        self.arrived.get_or_insert_with(Instant::now);
    }

    /// Call this when the window has a new size. If the player gave it that size, it returns it in real pixels.
    pub fn note_resized(&mut self) -> Result<Option<Size>> {
        let size = self.true_size();
        if self.is_fullscreen || self.is_maximised || self.renderer.window().is_maximized() {
            self.sizing.note_filling(size);
            return Ok(None);
        }
        let largest = self.display()?.largest_window();
        let has_just_arrived = self
            .arrived
            .is_none_or(|time| time.elapsed() < PLACING_TIME);
        let is_by_player = self.sizing.note_report(Report {
            size,
            fills_display: size.min(largest) == largest,
            hides_refusals: !display::has_positions(self.video()),
            is_first_placing: has_just_arrived,
        });
        if !is_by_player {
            return Ok(None);
        }
        self.area_before_request = None;
        // Under X11 a unit is a pixel, and SDL may not have heard of the latest size yet.
        if self.x11().is_some() {
            Ok(Some(size))
        } else {
            Ok(Some(self.renderer.pixels()))
        }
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
        if !has_changed && self.can_resize() {
            has_changed = self.match_size(frame)?;
        }
        if has_changed || self.is_held() != self.is_reported_held {
            self.renderer.invalidate();
            return Ok(true);
        }
        Ok(false)
    }

    /// A minimised window is left alone. If it shrank, it would grow again on its way back, and SDL
    /// would then take a point of the window manager's animation for its position.
    fn can_resize(&self) -> bool {
        !self.is_fullscreen && !self.renderer.window().is_minimized()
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
            self.sizing.forget_wish();
        }
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) -> Result<()> {
        if is_fullscreen {
            self.moved_to_before_fullscreen = self.moved_to();
        } else {
            self.arrived = Some(Instant::now());
            self.sizing.forget_wish();
        }
        self.is_fullscreen = is_fullscreen;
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

    /// Asks for the size that the frame wants, and moves the window once it has it. Returns whether it did either.
    fn match_size(&mut self, frame: &Frame) -> Result<bool> {
        let wish = self.size_for(frame);
        let is_new_wish = self.sizing.wish() != Some(wish);
        if self.is_maximised {
            let should_restore = is_new_wish && self.was_maximised_for_its_size()?;
            if should_restore {
                self.renderer.window_mut().restore();
            }
            return Ok(should_restore);
        }
        if is_new_wish {
            self.area_before_request = self.position().map(|corner| self.sizing.size().at(corner));
            self.request_size(wish)?;
        }
        // While the app takes the window for held, the frame does not have the panel where it will be.
        let is_granted = !self.is_held() && !self.is_reported_held;
        if is_granted && let Some(old_area) = self.area_before_request.take() {
            self.move_to_suit_size(old_area, frame)?;
            return Ok(true);
        }
        Ok(is_new_wish)
    }

    /// Returns the size, in the platform's units, that the frame wants.
    fn size_for(&self, frame: &Frame) -> Size {
        if frame.wanted_size == self.renderer.pixels() {
            self.size_in_units()
        } else {
            self.density.units(frame.wanted_size)
        }
    }

    /// mutter maximises a window that opens at over four fifths of the display. The player never asked for that, so it
    /// should last only as long as the board that caused it.
    fn was_maximised_for_its_size(&self) -> Result<bool> {
        let Some(wish) = self.sizing.wish() else {
            return Ok(false);
        };
        let usable = self.display()?.usable;
        // The title bar counts too, so the contents alone may cover a little less.
        let covers_most = 4 * wish.w * wish.h > 3 * usable.w * usable.h;
        Ok(covers_most && self.sizing.is_tiled())
    }

    fn request_size(&mut self, wish: Size) -> Result<()> {
        if let Some(x11) = self.x11() {
            x11.request_size(wish);
            // A tile is likely to be refused again, and waiting for that would hold up the game.
            let given = if self.sizing.is_tiled() {
                self.true_size()
            } else {
                self.wait_for_size(wish)
            };
            self.sizing.note_answer(wish, given);
        } else if self.sizing.is_tiled() {
            // Wayland would let the window outgrow its tile, and cut off the rest.
            self.sizing.note_answer(wish, self.size_in_units());
        } else {
            self.renderer
                .window_mut()
                .set_size(wish.w as u32, wish.h as u32)?;
            if display::has_positions(self.video()) {
                self.sizing.note_answer(wish, self.size_in_units());
            } else {
                self.sizing.note_unconfirmed(wish);
            }
        }
        Ok(())
    }

    /// Waits until the window has this size or the time is up, and returns the size that it has then.
    fn wait_for_size(&self, wish: Size) -> Size {
        let deadline = Instant::now() + ANSWER_TIME;
        loop {
            let size = self.true_size();
            if size == wish || Instant::now() >= deadline {
                return size;
            }
            std::thread::sleep(ANSWER_POLL_INTERVAL);
        }
    }

    fn move_to_suit_size(&mut self, old_area: Rect, frame: &Frame) -> Result<()> {
        let in_units = |width: i32| self.density.unit_at(Pos::new(width, 0)).x;
        let panel = Panel {
            full: in_units(frame.panel.full),
            left: in_units(frame.panel.left),
            right: in_units(frame.panel.right),
        };
        let display = self.display()?;
        let to = self
            .placement
            .position_after_resize(old_area, self.sizing.size(), panel, display);
        if to != old_area.corner() {
            self.renderer
                .window_mut()
                .set_position(WindowPos::Positioned(to.x), WindowPos::Positioned(to.y));
        }
        Ok(())
    }
}
