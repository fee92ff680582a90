//! Keeps the game's window the size, mode and title that the frame asks for.

use super::density::{Density, zoom};
use super::renderer::Renderer;
use super::{display, identity};
use crate::app::{Desktop, Frame, OpeningSize};
use crate::ui::{Pos, Rect, Size};
use anyhow::{Error, Result};
use sdl2::VideoSubsystem;
use sdl2::video::{FullscreenType, WindowPos};
use std::time::{Duration, Instant};

const ECHO: Duration = Duration::from_millis(500);

pub struct Window {
    pub renderer: Renderer,
    pub density: Density,
    /// The position that the window was opened with, unless it opened fullscreen.
    asked_at: Option<Pos>,
    /// It opened fullscreen, and has had no place as a window yet.
    unplaced: bool,
    /// Where that turned out to be, as some platforms place the frame there and some the contents.
    opened_at: Option<Pos>,
    /// How far the game itself has moved the window since.
    nudged: Pos,
    /// Where it was last pushed to so as to stay on the screen, and how far that is from its own place.
    pushed: Option<(Pos, Pos)>,
    /// What was last asked for, in the platform's units. It is never asked for twice.
    size: Size,
    /// How much of that is a side panel at the left.
    lead: i32,
    pen: Option<Rect>,
    fullscreen: bool,
    maximised: bool,
    /// Where the window stood before it went fullscreen.
    windowed_at: Option<Pos>,
    /// The sizes that the game itself has lately gone from and to, whose echoes are still to come.
    own_sizes: Vec<(Size, Instant)>,
}

fn size((width, height): (u32, u32)) -> Size {
    Size::new(width as i32, height as i32)
}

impl Window {
    /// `spare` is the room to leave beside it.
    pub fn new(
        video: &VideoSubsystem,
        OpeningSize {
            window: size,
            room_for_panel: spare,
        }: OpeningSize,
        fullscreen: bool,
        saved_position: Option<(i32, i32)>,
        before_it_shows: impl FnOnce(&sdl2::video::Window),
    ) -> Result<Self> {
        // A window that grew after it opened would misplace a pointer that rests on it.
        let area = if fullscreen {
            display::whole(video, 0)?
        } else {
            size.at(display::opening_position(
                video,
                size,
                spare,
                saved_position,
            )?)
        };
        let (at, size) = (area.corner(), area.size());
        let mut window = video.window("Minesweeper", size.w as u32, size.h as u32);
        if fullscreen {
            window.fullscreen_desktop();
        }
        let mut window = window
            .position(at.x, at.y)
            .resizable()
            .allow_highdpi()
            .hidden()
            .build()?;
        // Before it shows, or the window manager may put an icon of its own in its place.
        identity::set_icon(&mut window)?;
        let mut renderer = Renderer::new(window)?;
        before_it_shows(renderer.window());
        renderer.window_mut().show();
        Ok(Self {
            renderer,
            density: Density(1.0),
            asked_at: (!fullscreen).then_some(at),
            unplaced: fullscreen,
            opened_at: None,
            nudged: Pos::default(),
            pushed: None,
            size,
            lead: 0,
            pen: None,
            fullscreen,
            maximised: false,
            windowed_at: None,
            own_sizes: Vec::new(),
        })
    }

    /// Where it stands, if the platform tells.
    pub fn position(&self) -> Option<Pos> {
        let window = self.renderer.window();
        let (x, y) = window.position();
        display::has_positions(window.subsystem()).then_some(Pos::new(x, y))
    }

    /// The real pixel at a position in the platform's units. It goes by this size's own ratio.
    pub fn pixel_at(&self, units: Pos) -> Pos {
        Density(
            f64::from(self.renderer.pixels().w) / f64::from(self.renderer.window().size().0.max(1)),
        )
        .pixel_at(units)
    }

    fn usable(&self) -> Result<Rect> {
        let window = self.renderer.window();
        display::usable(window.subsystem(), window.display_index().unwrap_or(0))
    }

    pub fn desktop(&mut self) -> Result<Desktop> {
        let (window, usable, pixels) = (
            self.renderer.window(),
            self.usable()?,
            self.renderer.pixels(),
        );
        self.density.follow(window.size().0 as i32, pixels.w);
        let corner = self.position().unwrap_or(usable.centre(self.size));
        Ok(Desktop {
            window: pixels,
            display: self.density.pixels(
                display::whole(window.subsystem(), window.display_index().unwrap_or(0))?.size(),
            ),
            room: self.density.pixels(display::room(usable).size()),
            bounds: self
                .density
                .pixels(usable.size())
                .at(self.density.pixel_at(usable.corner() - corner)),
            places_windows: self.position().is_some(),
            density: (self.density.0.round() as i32).max(zoom(
                window.subsystem(),
                window.display_index().unwrap_or(0),
            )),
            maximised: self.maximised,
        })
    }

    /// Where the player has moved the window, if they have.
    pub fn moved_to(&self) -> Option<(i32, i32)> {
        if self.maximised {
            return None;
        }
        let now = if self.fullscreen {
            self.windowed_at
        } else {
            self.position()
        };
        let moved = now? - self.opened_at? + Pos::new(self.lead, 0);
        let Pos { x, y } = self.asked_at? + moved;
        (moved != self.nudged).then_some((x, y))
    }

    pub fn expose(&mut self) {
        self.renderer.exposed = true;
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
        let is_echo = self
            .own_sizes
            .iter()
            .any(|&(own, since)| own == size && since.elapsed() < ECHO);
        if self.fullscreen || self.renderer.window().is_maximized() || is_echo || size == self.size
        {
            return None;
        }
        self.size = size;
        Some(self.renderer.pixels())
    }

    /// Returns whether the window changed, in which case the frame is out of date.
    pub fn conform(&mut self, frame: &Frame) -> Result<bool> {
        if self.renderer.window().title() != frame.game.title {
            self.renderer.window_mut().set_title(&frame.game.title)?;
        }
        if std::mem::replace(&mut self.pen, frame.confine_pointer_to) != frame.confine_pointer_to {
            self.confine_pointer();
        }
        let toggled = frame.fullscreen != self.fullscreen;
        if toggled {
            self.set_fullscreen(frame.fullscreen)?;
        }
        let toggled = self.follow_maximising() || toggled;
        // A minimised window that shrank would grow again on its way back, and SDL would then take a
        // point of the window manager's animation for its place.
        let is_free = !self.fullscreen && !self.maximised && !self.renderer.window().is_minimized();
        let resized = is_free && !toggled && self.wanted(frame) != self.size;
        if resized {
            self.resize(frame)?;
        }
        self.renderer.exposed |= toggled || resized;
        Ok(toggled || resized)
    }

    /// Where the platform cannot, the pointer stays free.
    fn confine_pointer(&self) {
        let in_units = self.pen.map(|pen| {
            let (corner, size) = (
                self.density.unit_at(pen.corner()),
                self.density.units(pen.size()),
            );
            sdl2::rect::Rect::new(corner.x, corner.y, size.w as u32, size.h as u32)
        });
        drop(self.renderer.window().set_mouse_rect(in_units));
    }

    /// Returns whether the window has been maximised or restored since the last frame.
    fn follow_maximising(&mut self) -> bool {
        let was_maximised =
            std::mem::replace(&mut self.maximised, self.renderer.window().is_maximized());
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
        self.expect_echo_of(size(self.renderer.window().size()));
        let mode = if fullscreen {
            FullscreenType::Desktop
        } else {
            FullscreenType::Off
        };
        self.renderer
            .window_mut()
            .set_fullscreen(mode)
            .map_err(Error::msg)
    }

    fn wanted(&self, frame: &Frame) -> Size {
        let wish = frame.game.area.size();
        if wish == self.renderer.pixels() && self.size != Size::default() {
            self.size
        } else {
            self.density.units(wish)
        }
    }

    /// The window moves only to keep the field still for a panel at the left, or to stay on the screen.
    fn resize(&mut self, frame: &Frame) -> Result<()> {
        let size = self.wanted(frame);
        let [width, lead, trail] = [frame.panel.full, frame.panel.left, frame.panel.right]
            .map(|pixels| self.density.unit_at(Pos::new(pixels, 0)).x);
        let is_panel_alone = (size.w - self.size.w).abs() == width;
        [self.size, size]
            .into_iter()
            .for_each(|own| self.expect_echo_of(own));
        let shift = Pos::new(std::mem::replace(&mut self.lead, lead) - lead, 0);
        self.size = size;
        let from = self.position();
        self.renderer
            .window_mut()
            .set_size(size.w as u32, size.h as u32)?;
        let (Some(from), usable) = (from, self.usable()?) else {
            return Ok(());
        };
        let wish = if std::mem::take(&mut self.unplaced) {
            display::room(usable).centre(size)
        } else {
            from + shift
        };
        let back = self
            .pushed
            .filter(|&(at, _)| at == from)
            .map_or(Pos::default(), |(_, by)| by);
        let to = match is_panel_alone {
            true => Pos::new(display::keep_within(usable, size, 0, wish).x, wish.y),
            false => display::keep_within(usable, size, width - lead - trail, wish - back),
        };
        self.pushed = Some((to, to - wish + back));
        if to != from {
            self.renderer
                .window_mut()
                .set_position(WindowPos::Positioned(to.x), WindowPos::Positioned(to.y));
            self.nudged = self.nudged + to - from - shift;
        }
        Ok(())
    }
}
