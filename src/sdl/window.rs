//! Keeps the real window the size, mode and title that the frame asks for.

use super::identity;
use crate::app::{Frame, Screen};
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;
use sdl2::render::WindowCanvas;
use sdl2::video::{FullscreenType, WindowPos};
use std::time::{Duration, Instant};

/// Allowance for the window manager's frame, whose size is unknown before the window shows.
const TITLE_BAR: i32 = 36;
const BORDER: i32 = 4;
const ECHO: Duration = Duration::from_millis(500);

pub struct Window {
    pub canvas: WindowCanvas,
    /// What was drawn stays in the canvas from frame to frame.
    pub keeps_picture: bool,
    /// The picture on the screen was lost.
    pub exposed: bool,
    /// The position that the window was opened with, unless it opened fullscreen.
    asked_at: Option<Pos>,
    /// It opened fullscreen, and has had no place as a window yet.
    unplaced: bool,
    /// Where that turned out to be, as some platforms place the frame there and some the contents.
    opened_at: Option<Pos>,
    /// How far the game itself has moved the window since.
    nudged: Pos,
    /// What the last frame asked for, in the platform's units.
    game_size: Size,
    size: Size,
    fullscreen: bool,
    maximised: bool,
    /// Where the window stood before it went fullscreen.
    windowed_at: Option<Pos>,
    /// The sizes that the game itself has lately gone from and to, whose echoes are still to come.
    own_sizes: Vec<(Size, Instant)>,
}

fn rect(area: sdl2::rect::Rect) -> Rect {
    Rect::new(area.x, area.y, area.w, area.h)
}

fn size((width, height): (u32, u32)) -> Size {
    Size::new(width as i32, height as i32)
}

/// Wayland neither tells a window where it stands nor lets it move. SDL makes its positions up.
fn has_positions(video: &VideoSubsystem) -> bool {
    video.current_video_driver() != "wayland"
}

/// The part of a display that a window's contents can cover.
fn desktop(video: &VideoSubsystem, display: i32) -> Result<Rect> {
    let usable = rect(video.display_usable_bounds(display).map_err(Error::msg)?);
    Ok(Rect::new(
        usable.x + BORDER,
        usable.y + TITLE_BAR,
        usable.w - 2 * BORDER,
        usable.h - TITLE_BAR - BORDER,
    ))
}

/// The screen as far as it is known before there is a window.
pub fn first_screen(video: &VideoSubsystem) -> Result<Screen> {
    let display = rect(video.display_bounds(0).map_err(Error::msg)?).size();
    let desktop = desktop(video, 0)?.size();
    Ok(Screen { window: display, display, desktop, room: desktop, density: 1, maximised: false })
}

/// The nearest place to `wish` from which `size` does not run off the right or the bottom.
fn keep_within(desktop: Rect, size: Size, wish: Pos) -> Pos {
    let last = Pos::new(desktop.right() - size.w, desktop.bottom() - size.h);
    Pos::new(wish.x.min(last.x.max(desktop.x)), wish.y.min(last.y.max(desktop.y)))
}

/// Where it last stood if that is still on a display, or else in the middle of the first.
fn opening_position(video: &VideoSubsystem, size: Size, saved: Option<(i32, i32)>) -> Result<Pos> {
    // X11 takes a new window's position for the corner of its frame.
    let frame =
        if video.current_video_driver() == "x11" { Pos::new(BORDER, TITLE_BAR) } else { Pos::default() };
    let displays = 0..video.num_video_displays().map_err(Error::msg)?;
    let mut desktops = displays.filter_map(|display| desktop(video, display).ok());
    let saved = saved.map(|(x, y)| Pos::new(x, y) + frame);
    let saved =
        saved.and_then(|at| desktops.find(|desktop| desktop.inset(-TITLE_BAR).contains(at)).zip(Some(at)));
    let first = desktop(video, 0)?;
    let (desktop, wish) = saved.unwrap_or((first, first.centre(size)));
    Ok(keep_within(desktop, size, wish) - frame)
}

impl Window {
    pub fn new(
        video: &VideoSubsystem,
        size: Size,
        fullscreen: bool,
        saved_position: Option<(i32, i32)>,
    ) -> Result<Self> {
        // Loading OpenGL would take five times as long and ten times the memory. Other platforms
        // have no plain frame buffer to draw into.
        let software = ["x11", "windows", "dummy", "offscreen"].contains(&video.current_video_driver());
        if software {
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        // A window that grew after it opened would misplace a pointer that rests on it.
        let display = rect(video.display_bounds(0).map_err(Error::msg)?);
        let area = if fullscreen { display } else { size.at(opening_position(video, size, saved_position)?) };
        let (at, size) = (area.corner(), area.size());
        let mut window = video.window("Minesweeper", size.w as u32, size.h as u32);
        if fullscreen {
            window.fullscreen_desktop();
        }
        let mut window = window.position(at.x, at.y).resizable().allow_highdpi().hidden().build()?;
        // Before it shows, or the window manager may put an icon of its own in its place.
        identity::set_icon(&mut window)?;
        let builder = window.into_canvas();
        let mut canvas = if software { builder.software() } else { builder }.build()?;
        canvas.window_mut().show();
        Ok(Self {
            keeps_picture: canvas.info().name == "software",
            canvas,
            exposed: true,
            asked_at: (!fullscreen).then_some(at),
            unplaced: fullscreen,
            opened_at: None,
            nudged: Pos::default(),
            game_size: size,
            size,
            fullscreen,
            maximised: false,
            windowed_at: None,
            own_sizes: Vec::new(),
        })
    }

    pub fn pixels(&self) -> Size {
        size(self.canvas.output_size().unwrap_or(self.canvas.window().size()))
    }

    /// Real pixels to one of the platform's units.
    fn density(&self) -> f64 {
        let window = self.canvas.window();
        f64::from(window.drawable_size().0.max(1)) / f64::from(window.size().0.max(1))
    }

    /// The real pixel at a position in the platform's units.
    pub fn pixel_at(&self, x: i32, y: i32) -> Pos {
        let convert = |units: i32| (f64::from(units) * self.density()).floor() as i32;
        Pos::new(convert(x), convert(y))
    }

    fn to_units(&self, pixels: Size) -> Size {
        let convert = |pixels: i32| (f64::from(pixels) / self.density()).ceil() as i32;
        Size::new(convert(pixels.w), convert(pixels.h))
    }

    /// Where it stands, if the platform tells.
    pub fn position(&self) -> Option<Pos> {
        let window = self.canvas.window();
        let (x, y) = window.position();
        has_positions(window.subsystem()).then_some(Pos::new(x, y))
    }

    fn desktop(&self) -> Result<Rect> {
        let window = self.canvas.window();
        desktop(window.subsystem(), window.display_index().unwrap_or(0))
    }

    pub fn screen(&self) -> Result<Screen> {
        let window = self.canvas.window();
        let display =
            window.subsystem().display_bounds(window.display_index().unwrap_or(0)).map_err(Error::msg)?;
        let desktop = self.desktop()?;
        // The middle is where most compositors put a window.
        let corner = self.position().unwrap_or(desktop.centre(self.game_size));
        let room = Size::new(desktop.right() - corner.x, desktop.bottom() - corner.y).min(desktop.size());
        let pixels = |units: Size| {
            let Pos { x, y } = self.pixel_at(units.w, units.h);
            Size::new(x, y)
        };
        Ok(Screen {
            window: pixels(size(window.size())),
            display: pixels(rect(display).size()),
            desktop: pixels(desktop.size()),
            room: pixels(room),
            density: (self.density().round() as i32).max(1),
            maximised: self.maximised,
        })
    }

    /// Where the player has moved the window, if they have.
    pub fn moved_to(&self) -> Option<(i32, i32)> {
        if self.maximised {
            return None;
        }
        let now = if self.fullscreen { self.windowed_at } else { self.position() };
        let moved = now? - self.opened_at?;
        let Pos { x, y } = self.asked_at? + moved;
        (moved != self.nudged).then_some((x, y))
    }

    pub fn expose(&mut self) {
        self.exposed = true;
        if !self.fullscreen {
            self.opened_at = self.opened_at.or(self.position());
        }
    }

    fn expect_echo_of(&mut self, size: Size) {
        self.own_sizes.retain(|(_, since)| since.elapsed() < ECHO);
        self.own_sizes.push((size, Instant::now()));
    }

    /// The new size in real pixels, unless it is only the echo of the game's own doing.
    pub fn resized_from_outside(&mut self, size: Size) -> Option<Size> {
        let is_echo = self.own_sizes.iter().any(|&(own, since)| own == size && since.elapsed() < ECHO);
        if self.fullscreen || self.canvas.window().is_maximized() || is_echo || size == self.size {
            return None;
        }
        (self.size, self.game_size) = (size, size);
        let Pos { x, y } = self.pixel_at(size.w, size.h);
        Some(Size::new(x, y))
    }

    /// Returns whether the window changed, in which case the frame is out of date.
    pub fn conform(&mut self, frame: &Frame) -> Result<bool> {
        if self.canvas.window().title() != frame.title {
            self.canvas.window_mut().set_title(&frame.title)?;
        }
        let toggled = frame.fullscreen != self.fullscreen;
        if toggled {
            self.set_fullscreen(frame.fullscreen)?;
        }
        let toggled = self.follow_maximising() || toggled;
        // A minimised window that shrank would grow again on its way back, and SDL would then take a
        // point of the window manager's animation for its place.
        let is_free = !self.fullscreen && !self.maximised && !self.canvas.window().is_minimized();
        let resized = is_free && !toggled && self.to_units(frame.size) != self.size;
        if resized {
            self.resize(frame)?;
        }
        self.exposed |= toggled || resized;
        Ok(toggled || resized)
    }

    /// Returns whether the window has been maximised or restored since the last frame.
    fn follow_maximising(&mut self) -> bool {
        let was_maximised = std::mem::replace(&mut self.maximised, self.canvas.window().is_maximized());
        if was_maximised && !self.maximised {
            // It is given its old size back, which may not suit the board that it now shows.
            let old_size = std::mem::take(&mut self.size);
            self.expect_echo_of(old_size);
        }
        was_maximised != self.maximised
    }

    fn set_fullscreen(&mut self, fullscreen: bool) -> Result<()> {
        if fullscreen {
            self.windowed_at = self.position();
        }
        self.fullscreen = fullscreen;
        self.expect_echo_of(size(self.canvas.window().size()));
        let mode = if fullscreen { FullscreenType::Desktop } else { FullscreenType::Off };
        self.canvas.window_mut().set_fullscreen(mode).map_err(Error::msg)
    }

    /// The window moves only if a new board with its messages, or a dialog at its smallest, would leave
    /// the screen.
    fn resize(&mut self, frame: &Frame) -> Result<()> {
        let (size, game_size) = (self.to_units(frame.size), self.to_units(frame.game_size));
        [self.size, size].into_iter().for_each(|own| self.expect_echo_of(own));
        self.canvas.window_mut().set_size(size.w as u32, size.h as u32)?;
        let new_board = game_size != self.game_size;
        (self.size, self.game_size) = (size, game_size);
        let needed = |now: i32, game: i32| if now > game { now } else { 0 };
        let needed = match new_board {
            true => size.max(self.to_units(frame.roomy_size)),
            false => Size::new(needed(size.w, game_size.w), needed(size.h, game_size.h)),
        };
        let Some(from) = self.position() else { return Ok(()) };
        let desktop = self.desktop()?;
        let wish = if std::mem::take(&mut self.unplaced) { desktop.centre(size) } else { from };
        let to = keep_within(desktop, needed, wish);
        if to != from {
            self.canvas.window_mut().set_position(WindowPos::Positioned(to.x), WindowPos::Positioned(to.y));
            self.nudged = self.nudged + to - from;
        }
        Ok(())
    }
}
