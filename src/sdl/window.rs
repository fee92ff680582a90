//! Keeps the real window the size, mode and title that the frame asks for.

use crate::app::{Frame, Screen};
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;
use sdl2::render::WindowCanvas;
use sdl2::video::{FullscreenType, WindowPos};

/// Allowance for the window manager's frame, whose size is unknown before the window shows.
const TITLE_BAR: i32 = 36;
const BORDER: i32 = 4;

pub struct Window {
    pub canvas: WindowCanvas,
    /// What was drawn stays in the canvas from frame to frame.
    pub keeps_picture: bool,
    /// The picture on the screen was lost.
    pub exposed: bool,
    saved_position: Option<(i32, i32)>,
    /// Where the game last put the window. `None` until it first shows.
    placed_at: Option<Pos>,
    /// What the last frame asked for.
    game_size: Size,
    size: Size,
    fullscreen: bool,
    /// Where the window stood before it went fullscreen.
    windowed_at: Pos,
}

fn rect(area: sdl2::rect::Rect) -> Rect {
    Rect::new(area.x, area.y, area.w, area.h)
}

fn size((width, height): (u32, u32)) -> Size {
    Size::new(width as i32, height as i32)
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
    Ok(Screen { window: display, display, desktop, room: desktop, density: 1 })
}

impl Window {
    /// The window stays hidden until the first frame has given it a size.
    pub fn new(video: &VideoSubsystem, saved_position: Option<(i32, i32)>) -> Result<Self> {
        // Loading OpenGL would take five times as long and ten times the memory. Other platforms
        // have no plain frame buffer to draw into.
        let software = ["x11", "windows", "dummy", "offscreen"].contains(&video.current_video_driver());
        if software {
            sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
        }
        let builder = video.window("Minesweeper", 152, 232).hidden().allow_highdpi().build()?.into_canvas();
        let canvas = if software { builder.software() } else { builder }.build()?;
        Ok(Self {
            keeps_picture: canvas.info().name == "software",
            canvas,
            exposed: true,
            saved_position,
            placed_at: None,
            game_size: Size::default(),
            size: Size::default(),
            fullscreen: false,
            windowed_at: Pos::default(),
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

    fn position(&self) -> Pos {
        let (x, y) = self.canvas.window().position();
        Pos::new(x, y)
    }

    fn desktop(&self) -> Result<Rect> {
        let window = self.canvas.window();
        desktop(window.subsystem(), window.display_index().unwrap_or(0))
    }

    pub fn screen(&self) -> Result<Screen> {
        let window = self.canvas.window();
        let display =
            window.subsystem().display_bounds(window.display_index().unwrap_or(0)).map_err(Error::msg)?;
        let (desktop, corner) = (self.desktop()?, self.position());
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
        })
    }

    /// Where the player has moved the window, if they have.
    pub fn moved_to(&self) -> Option<(i32, i32)> {
        let now = if self.fullscreen { self.windowed_at } else { self.position() };
        self.placed_at.is_some_and(|placed| placed != now).then_some((now.x, now.y))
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
        let resized = !self.fullscreen && !toggled && frame.size != self.size;
        if resized {
            self.resize(frame)?;
        }
        self.exposed |= toggled || resized;
        Ok(toggled || resized)
    }

    fn set_fullscreen(&mut self, fullscreen: bool) -> Result<()> {
        if fullscreen {
            self.windowed_at = self.position();
        }
        self.fullscreen = fullscreen;
        let window = self.canvas.window_mut();
        window
            .set_fullscreen(if fullscreen { FullscreenType::Desktop } else { FullscreenType::Off })
            .map_err(Error::msg)?;
        if fullscreen {
            window.show();
        }
        Ok(())
    }

    fn resize(&mut self, frame: &Frame) -> Result<()> {
        let Size { w, h } = self.to_units(frame.size);
        self.canvas.window_mut().set_size(w as u32, h as u32)?;
        self.size = frame.size;
        if std::mem::replace(&mut self.game_size, frame.game_size) != frame.game_size {
            self.keep_on_screen(self.to_units(frame.game_size))?;
        }
        Ok(())
    }

    /// Gives the window its first place, or moves it back if a larger board has left the screen.
    fn keep_on_screen(&mut self, size: Size) -> Result<()> {
        let first = self.placed_at.is_none();
        let video = self.canvas.window().subsystem();
        let desktops = (0..video.num_video_displays().map_err(Error::msg)?)
            .filter_map(|display| desktop(video, display).ok());
        let saved = self.saved_position.map(|(x, y)| Pos::new(x, y));
        let saved = saved.and_then(|at| {
            desktops.into_iter().find(|desktop| desktop.inset(-TITLE_BAR).contains(at)).zip(Some(at))
        });
        let here = self.desktop()?;
        let (desktop, wish) =
            if first { saved.unwrap_or((here, here.centre(size))) } else { (here, self.position()) };
        let at = Pos::new(
            wish.x.min(desktop.right() - size.w).max(desktop.x.min(wish.x)),
            wish.y.min(desktop.bottom() - size.h).max(desktop.y.min(wish.y)),
        );
        if first || at != wish {
            self.canvas.window_mut().set_position(WindowPos::Positioned(at.x), WindowPos::Positioned(at.y));
            self.canvas.window_mut().show();
            self.placed_at = Some(self.position());
        }
        Ok(())
    }
}
